### Ajuda, privacidade, configurações e históricos.

help-lead = Eu organizo jogos de palavras. Toque em um para começar aqui.
help-daily-label = Enigma do dia
help-computer-label = Contra o computador
help-more-label = Todos os comandos
help-post-label = Publicar para todos
help-not-posted = Não consegui publicar aqui. Tente de novo daqui a pouco.
help-posted = Publicado. Fixe a mensagem para todo mundo achar.
help-channels = Se o canal já tiver uma partida, a sua abre em um tópico.
help-page =
    Todo jogo também tem `rules`, `join`, `leave`, `begin`, `board` e `stop`.
    Sem companhia? Tente `/ghost start computer:easy`, o enigma do `/daily` ou `/practice`.
    A dois? Tente `/ghost start opponent:`, com `seconds:86400` para ter um dia por turno. `/games` lista suas partidas.
    Com a galera? Tente `/night start`. `/word` consulta uma palavra, e `/halloffame` e `/stats` mostram quem anda vencendo.
    Quem gerencia tem `/schedule`, `/settings`, `/dictionary` e `/wordlist`. Eu nunca leio o chat; `/privacy` diz o que eu guardo.
help-add-to-account = Para jogar em qualquer mensagem direta ou grupo, [me adicione à sua conta]({ $link }).
help-allow-user-installs = Para liberar partidas em qualquer mensagem direta, quem mantém este bot pode ativar User Install no Developer Portal, em Installation, e reiniciar o bot.

privacy-card = Privacidade
privacy-lead = Eu nunca leio suas mensagens, e você pode apagar tudo o que guardo sobre você.
privacy-page =
    Quando você joga, eu guardo:
    - seu ID do Discord e seu nome exibido naquele momento
    - o servidor ou a conversa, as jogadas e as respostas digitadas da partida, até 30 dias depois do fim dela
    - seus resultados, ratings e recordes ali, até você apagar
    - seus palpites e palavras nos enigmas do dia, e onde você quis aparecer, até você apagar
    - as palavras que você errou ou praticou, seu nível e sua prática aberta, até você apagar
    - suas respostas às listas salvas de um servidor, até você apagar ou a lista ser excluída
    - onde você ligou **{ ping-me-label }**, até você desligar
    - quem você convidou ou quem convidou você, até 30 dias depois do fim do convite ou da partida

    Os moderadores de um servidor veem os nomes e as respostas dos quizzes e das práticas com as listas salvas dele. Ninguém vê o resto da sua prática. Os dados de um servidor, com suas listas de palavras, são apagados 30 dias depois de me removerem dele, e os de uma conversa, um ano depois da última partida. Para outros assuntos, fale com quem mantém este bot.
privacy-delete-label = Apagar meus dados
privacy-confirm-label = Sim, apagar meus dados
privacy-cancel-label = Cancelar
privacy-confirm = Tem certeza? Isso apaga seus resultados, ratings, recordes, práticas e respostas em todos os servidores e conversas, e tira você de qualquer partida em andamento. Não dá para desfazer. Mensagens já postadas e arquivos já exportados permanecem.
privacy-kept = Nada foi apagado.
privacy-deleted = Seus dados foram apagados.
privacy-pending = Seus registros foram apagados. Resta uma última cópia em uma parte do meu armazenamento que não consigo alterar agora. Vou apagá-la assim que puder, e você não precisa fazer mais nada.
privacy-failed = Meu banco de dados está com problemas, então nem todos os seus dados foram apagados. Tente de novo em breve.

games-card = Suas partidas
games-none = Você não tem partidas em andamento. Convide alguém com `/ghost start opponent:`.
games-lead = { $count ->
    [one] { $waiting ->
        [0] Você tem { $count } partida em andamento, e não é sua vez.
       *[other] Você tem { $count } partida em andamento, e é sua vez.
    }
   *[other] { $waiting ->
        [0] Você tem { $count } partidas em andamento, nenhuma à sua espera.
       *[other] Você tem { $count } partidas em andamento, { $waiting } à sua espera.
    }
}
games-waiting-for-you = Esperando você
games-waiting-for-others = Esperando outras pessoas
games-entry = { $game }: { $clock }
games-entry-with-rivals = { $game } com { $rivals }: { $clock }
games-no-clock = sem limite de tempo
games-paused = o tempo está pausado
games-invitation-ends = o convite expira { $when }
games-lobby-closes = a sala fecha { $when }
games-time-runs-out = o tempo acaba { $when }

hall-this-week = nesta semana
hall-this-month = neste mês
hall-all-time = desde sempre
hall-lead = { $place ->
   *[server] Os destaques deste servidor em { $game }, { $period }.
    [conversation] Os destaques desta conversa em { $game }, { $period }.
}
hall-lead-all-games = { $place ->
   *[server] Os destaques deste servidor em todos os jogos, { $period }.
    [conversation] Os destaques desta conversa em todos os jogos, { $period }.
}
hall-card = Hall da fama: { $game }, { $period }
hall-all-games-card = Hall da fama: todos os jogos, { $period }
hall-by-rating = Por rating
hall-by-wins = Por vitórias ranqueadas
hall-unranked = Vitórias casuais
hall-nights = Noites de jogos vencidas
hall-empty = Ainda não tem ninguém aqui. Veja em `/help` como começar uma partida.
wins = { $count ->
    [0] { $count } vitórias
    [one] { $count } vitória
   *[other] { $count } vitórias
}
hall-best-score = recorde: { $score }

stats-card = Estatísticas
stats-lead = O histórico de { $name } aqui.
stats-none = { $name } ainda não terminou nenhuma partida aqui.
stats-nights = { $count ->
    [0] Nenhuma noite de jogos vencida
    [one] { $count } noite de jogos vencida
   *[other] { $count } noites de jogos vencidas
}
stats-games = { $count ->
    [0] { $count } partidas
    [one] { $count } partida
   *[other] { $count } partidas
}
stats-wins-with-unranked = { $count ->
    [0] { $count } vitórias
    [one] { $count } vitória
   *[other] { $count } vitórias
} ({ $unranked ->
    [one] { $unranked } casual
   *[other] { $unranked } casuais
})
stats-rating = { $count ->
    [one] Rating { $rating } { $trend } em { $count } partida recente
   *[other] Rating { $rating } { $trend } em { $count } partidas recentes
}
stats-streak = Vitórias seguidas: { $count }
stats-computer-beaten = Computador mais forte vencido sem dicas: { $level }
stats-best-score = Melhor pontuação: { $score }
stats-longest-word = Palavra mais longa: { $word }
stats-rivalry = { $name } contra { $rival }
stats-head-to-head = { $tied ->
    [0] { $game }: venceu { $won }, perdeu { $lost }
   *[other] { $game }: venceu { $won }, perdeu { $lost }, empatou { $tied }
}
chart-lead = Um gráfico de linhas dos ratings.
chart-line = { $count ->
    [one] { $game } foi de { $first } a { $last } em { $count } partida ranqueada.
   *[other] { $game } foi de { $first } a { $last } em { $count } partidas ranqueadas.
}

settings-card = Configurações
settings-lead = As configurações deste servidor. Use os menus abaixo para mudar.
settings-any-channel = **As partidas podem começar em** qualquer canal
settings-channels = { $count ->
    [one] **As partidas podem começar em** { $channels } e nos tópicos dele
   *[other] **As partidas podem começar em** { $channels } e nos tópicos deles
}
settings-pings-on = **Menções de turno** ativadas
settings-pings-off = **Menções de turno** desativadas
settings-family-on = **Modo família** ativado. Ele esconde as palavras ofensivas digitadas no jogo.
settings-family-off = **Modo família** desativado. Serve para esconder as palavras ofensivas digitadas no jogo.
settings-language = **Idioma**: { $language }
settings-language-option = Idioma
settings-any-language-option = Como no Discord: o do servidor, ou o de quem começa
settings-language-help-option = Para partidas sem idioma escolhido e para quem usa um idioma que eu não falo
settings-defaults-placeholder = Mudar um padrão de um jogo
settings-value-placeholder = Escolha o padrão deste servidor
settings-standard-option = O padrão original
settings-start-wins = Uma opção passada em `start` continua tendo prioridade.
settings-channels-placeholder = Escolha todos os canais para jogar
settings-any-channel-label = Liberar todos os canais
settings-pings-placeholder = Menções de turno
settings-pings-on-option = Menções de turno ativadas
settings-pings-off-option = Menções de turno desativadas
settings-family-placeholder = Modo família
settings-family-on-option = Modo família ativado
settings-family-off-option = Modo família desativado

setting-option = { $game }: { $setting }
setting-lives-choice = vidas
setting-until-choice = quando a partida acaba
setting-min-length-choice = tamanho mínimo da palavra
setting-seconds-a-turn-choice = segundos por turno
setting-variant-choice = clássico ou Superghost
setting-proof-choice = quem responde ao desafio
setting-rare-words-choice = palavras raras
setting-together-choice = por turnos ou simultâneo
setting-judge-choice = quem julga as palavras
setting-ending-choice = quando a rodada acaba
setting-rounds-choice = número de rodadas
setting-party-choice = por turnos ou festa
setting-words-choice = número de palavras
setting-level-choice = dificuldade
setting-seconds-a-word-choice = segundos por palavra
setting-answering-choice = tocar ou digitar
