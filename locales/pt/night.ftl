### Noites de jogos: rodadas em mesas pequenas.

night-card = Noite de jogos: { $game }
night-mixed-card = Noite de jogos: mista
night-standings-card = { $title }, classificação
night-final-standings-card = { $title }, classificação final
night-table-thread = Noite de jogos, mesa { $number }
night-skip-break-label = Pular intervalo
night-again-label = Jogar de novo
night-points = { $count ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}

night-format = { $count ->
    [one] { $count } rodada em mesas de até cinco, cada mesa no seu tópico.
   *[other] { $count } rodadas em mesas de até cinco, cada mesa no seu tópico.
}
night-scoring = Você ganha um ponto por rival que superar, e meio por empate.
night-scheduled = Noite de jogos marcada para { $date }, { $when }. Toque em **{ join-label }** para se inscrever.
night-may-begin-early = { $host } pode começar antes.
night-call = { lobby-call } A sala fecha { $when }.
night-is-due = Chegou a hora da noite de jogos!
night-overdue = A noite de jogos estava marcada para { $date }, mas não consegui chamar vocês. Ainda está de pé? Quem se inscreveu pode tocar em **{ begin-label }**. A sala fecha { $when }.
night-first-round = A rodada 1 começa { $when }, ou quando alguém tocar em **{ begin-label }**.
night-needs-one-more = Falta mais uma pessoa tocar em **{ join-label }**. A sala fecha { $when }.

night-round = { $stage ->
   *[round] Rodada { $round } de { $rounds }: { $game }.
    [final] A final: { $game }.
}
night-tap-table = Toque na sua mesa para jogar.
night-threads-delayed = Esperando o Discord me deixar abrir os tópicos das mesas. A rodada começa sozinha assim que der.
night-threads-refused = O Discord não me deixa abrir os tópicos das mesas. A rodada começa sozinha quando eu tiver aqui a permissão **{ permission-create-threads }** e o servidor tiver espaço para eles.
night-table-finished = terminou
night-not-in-round = Fora desta rodada
night-tables-finished = Mesas que já terminaram: { $count } de { $tables }.
night-way-in = Sem mesa? Toque em **{ join-label }** para jogar a próxima rodada.
night-welcome = { $stage ->
   *[round] **Rodada { $round } de { $rounds } da noite:** { $names }, esta é a mesa de vocês.
    [final] **A final da noite:** { $names }, esta é a mesa de vocês.
}
night-way-back = Voltou? Use `/night join` para jogar a próxima rodada.
night-goes-on = A noite de jogos continua em { $channel }, com a classificação.
night-last-table = Essa foi a última rodada. Veja quem venceu a noite em { $channel }.
night-time-left = { $count ->
    [one] Está fora? Neste ritmo, a partida acaba em cerca de { $count } minuto.
   *[other] Está fora? Neste ritmo, a partida acaba em cerca de { $count } minutos.
}

night-not-begun = A noite ainda não começou.
night-still-playing = { $stage ->
   *[round] { $count ->
        [0] Rodada { $round } de { $rounds }, sem nenhuma mesa jogando.
        [one] Rodada { $round } de { $rounds }, com { $count } mesa ainda jogando.
       *[other] Rodada { $round } de { $rounds }, com { $count } mesas ainda jogando.
    }
    [final] { $count ->
        [0] A final, sem nenhuma mesa jogando.
        [one] A final, com { $count } mesa ainda jogando.
       *[other] A final, com { $count } mesas ainda jogando.
    }
}
night-round-over = { $stage ->
   *[round] Fim da rodada { $round } de { $rounds }.
    [final] A final terminou.
}
night-final-next = Deu empate na liderança, então uma final de { $game } começa { $when } para { $names }
night-round-next = A rodada { $round } é de { $game } e começa { $when }.
night-needs-people = A noite acaba { $when }, a não ser que mais gente toque em **{ join-label }**.
night-sit-out = { $count ->
    [one] { $names }: você não jogou, então fica de fora até tocar em **{ join-label }**.
   *[other] { $names }: vocês não jogaram, então ficam de fora até tocarem em **{ join-label }**.
}

night-over = A noite acabou.
night-thanks = Valeu por jogar: { $names }
night-over-early = A noite acabou, porque falta gente para outra rodada.
night-conceded = A noite foi interrompida antes do fim, e vale a classificação.
night-final-tied = Nem a final desempatou.
night-final-decided = O desempate veio na final.
night-opponents-decided = A liderança empatou, então vence quem teve rivais mais fortes: somaram { $more }, contra { $fewer }.
night-no-final = Mais ninguém da liderança ficou para a final.
night-nobody-scored = Ninguém pontuou, então ninguém leva a coroa.
night-stopped = A noite de jogos foi interrompida, e ninguém leva a coroa.
night-games-played-out = As partidas que já valem rating vão até o fim.
night-lobby-expired = A sala da noite de jogos fechou após 10 minutos sem atividade.
night-deserted = Todo mundo saiu da noite de jogos.
night-unreachable = Não consigo chegar ao canal desta noite de jogos, então ela acabou.

night-joined = Você está dentro.
night-joined-later = Você está dentro, a partir da próxima rodada.
night-joined-while-seated = Você está na próxima rodada. Sua mesa agora é { $thread }.
night-left-lobby = Você saiu da noite de jogos.
night-left = Você saiu da noite de jogos e de qualquer partida dela. Seus pontos continuam valendo.
night-opening-tables = Abrindo as mesas.
night-stop-received = A noite foi interrompida.
night-none-here = Não há noite de jogos aqui. Abra uma com `/night start`.
night-needs-text-channel = Abra a noite de jogos em um canal de texto, onde eu possa criar um tópico para cada mesa.
night-busy = Este canal já tem uma noite de jogos: { $link }
night-already-over = Essa noite de jogos já acabou.
night-already-in = Você já está dentro.
night-not-in = Você não está nesta noite de jogos.
night-full = Esta noite de jogos está lotada: cabem { $most } pessoas.
night-last-round = A última rodada já começou, então não dá mais para entrar.
night-crown-at-stake = A última rodada já começou, então a noite vai até o fim. Você pode sair com `/night leave`.
night-already-begun = Esta rodada já começou.
night-not-host = Só { $host }, que organiza, pode começar antes, pular um intervalo ou encerrar a noite. Quem tem a permissão Gerenciar mensagens também pode encerrar.
night-too-few = Precisa de pelo menos { $needed } pessoas. Chame alguém para tocar em **{ join-label }**.
