### O que todo jogo tem: sala, turnos, votações, resultado e recusas.

invite-yourself = Não dá para se convidar. Para jogar sem mais ninguém, escolha um `computer`.
invite-bot = Não dá para convidar um bot. Para jogar contra mim, escolha um `computer`.
allowance-spent = Você abriu muitos convites e tópicos em pouco tempo. Tente de novo em um minuto.
invite-unseen = { $guest } não vê este canal. Convide em um canal que essa pessoa veja.
invite-and-computer = Escolha `opponent` ou `computer`, não os dois.
invite-in-bot-chat = Mais ninguém vê este chat. Faça o convite em um servidor ou na sua conversa com a pessoa.
invitation = { $guest }, { $host } chamou você para jogar { $game }.
invitation-to-rematch = { $guest }, { $host } chamou você para uma revanche de { $game }.
invitation-ends = O convite expira { $when }.
invitation-unpinged = Enviado sem notificação, porque o convite já foi feito antes.
invitation-thread = { $game }: { $host } e { $guest }
own-game-thread = { $game }: { $host }
own-game-label = Começar a minha
lobby-is-open = Uma partida de { $game } está juntando gente aqui: { $link }
game-in-thread = Sua partida está em { $thread }. `/games` lista todas as suas.

lobby-call = Toque em **{ join-label }** para jogar, e em **{ begin-label }** quando todo mundo entrar.
lobby-call-alone = Mais ninguém pode entrar aqui. Adicione um computador se quiser um rival, e toque em **{ begin-label }**.
lobby-rematch = { $count ->
    [one] { $names }: topa uma revanche? Toque em **{ join-label }**. Ela começa quando todo mundo voltar.
   *[other] { $names }: topam uma revanche? Toquem em **{ join-label }**. Ela começa quando todo mundo voltar.
}
lobby-closes = A sala fecha { $when }.
lobby-rematch-card = Revanche de { $game }
lobby-players = **Participantes** ({ $count } de até { $most })
lobby-host = { $name } (organiza)
lobby-solo-clock = Jogando só contra computadores, você tem { $time } por turno.
time-a-turn = { $time } por turno
add-computer-placeholder = Adicionar computador
remove-computer-option = Remover o último computador
stop-votes = Votos para encerrar: { $count } de { $needed } (`/{ $command } stop`).

your-turn = { $count ->
    [one] { $names }, sua vez.
   *[other] { $names }, é a vez de vocês.
}
turn-clock = { $time } por turno. O tempo acaba { $when }.
turn-paused = ⏸️ O relógio está pausado e volta sozinho { $when }. Você ainda pode responder.
pause-label = Pausar
resume-label = Retomar
move-on-label = Próxima palavra
time-left = Só mais { $time }!
board-moved = A partida continua abaixo.
may-stall = Se o tempo acabar e nada acontecer, toque em qualquer botão.
move-received = Jogada anotada.
more-about-game = Mais sobre este jogo:
more-letters = As outras letras e mais opções:
series = Série: { $scores }
player-left = { $name } saiu da partida.
players-dropped = { $count ->
    [one] { $names } estourou o tempo duas vezes seguidas e está fora.
   *[other] { $names } estouraram o tempo duas vezes seguidas e estão fora.
}
last-chance = Quem perde a vez duas vezes seguidas está fora.

vote-call = { $count ->
   *[other] { $names }, a palavra **{ $word }** vale?
}
vote-on-listed = Jogada de { $name }. Está na lista de palavras.
vote-on-unlisted = Jogada de { $name }. **Não** está na lista de palavras.
vote-tally = { accept-word-label }: { $accepting } · { reject-label }: { $rejecting } · precisa de { $needed }. Se a votação não resolver, a lista decide.
not-listed = { $word } não está na lista de palavras.
list-decided = A votação não resolveu, então a lista de palavras decidiu.
voted-in = A palavra { $word } foi aceita na votação.
vote-called-off = A votação foi cancelada.
word-rejected = A palavra { $word } foi rejeitada.
one-more-try = Mais uma tentativa.
try-another-word = Tente outra palavra.

game-stopped = A partida foi interrompida, sem resultado.
test-over = Essa foi a última palavra. Toque em **{ review-label }** para ver sua pontuação.
nobody-played = Ninguém jogou, então a partida terminou sem resultado.
invitation-declined = O convite foi recusado.
invitation-unanswered = O convite ficou sem resposta.
lobby-expired = A sala fechou após { $minutes } minutos sem atividade.
game-deserted = Todo mundo saiu, então a partida terminou sem resultado.
game-unreachable = Não consegui mostrar a partida aqui, então ela terminou sem resultado.
lobby-closed = { $game }: { $reason } Comece de novo com `/{ $command } start`.
game-tied = Deu empate.
nobody-wins = Ninguém venceu.
result-card = { $game }: resultado
rating-change = rating { $rating } ({ $change })
ranked = Partida ranqueada.
unranked-options = Partida casual: estas opções não mexem no rating.
unranked-computer = Partida casual: um computador jogou.
unranked-too-few = Partida casual: menos de duas pessoas jogaram.
unranked-nobody-scored = Partida casual: ninguém pontuou.
unranked-daily-limit = Partida casual: duas pessoas do grupo já fizeram juntas as { $games } ranqueadas de hoje neste jogo.
rematch-too-old = Essa partida é antiga demais para uma revanche. Veja em `/help` como começar outra.

rules-card = { $game }: regras
shared-rules-page = Quem sai, ou estoura o tempo duas vezes seguidas, fica em último lugar. `/{ $command } stop` encerra a partida sem resultado quando mais da metade do grupo pede, ou o grupo todo se ela vale rating. `/{ $command } board` traz o tabuleiro de volta se ele sumir no meio da conversa.

no-game = Não há partida neste canal. Abra uma com `/{ $command } start`.
game-over = Essa partida já acabou.
move-outdated = A partida avançou antes de isso chegar até mim, então não valeu. Veja o tabuleiro mais recente.
computer-cannot-play = O computador não pode jogar esta partida, porque { $cause }.
chat-busy =
    Este chat já tem uma partida de { $game }: { $link }
    Termine essa primeiro, ou encerre com `/{ $command } stop`.
channel-busy =
    Este canal já tem uma partida de { $game }: { $link }
    Você pode abrir outra em um tópico ou em outro canal.
other-game = A partida deste canal é de { $game }. Use os comandos `/{ $command }`.
stale-control = Isso era de um turno anterior, e a partida já avançou. Use o tabuleiro mais recente.
not-seated = Você não está nesta partida.
already-left = Você saiu desta partida, então não decide mais nada nela.
already-out = Você já está fora desta partida, e sua colocação fica como está.
already-seated = Você já está na partida.
game-full = Esta partida está lotada: são { $seats } lugares.
no-lobby = Não precisa entrar nesta partida. É só responder!
only-invited = Este convite é para { $guest }, e mais ninguém pode aceitar.
open-to-all = Essa partida é aberta ao canal inteiro, então não aceita `opponent`.
no-computer = Não há computador para remover.
hint-among-people = Só tem dica para quem joga apenas contra computadores.
already-begun = Esta partida já começou.
not-begun = Esta partida ainda não começou. { lobby-call }
too-few-players = Precisa de pelo menos { $needed } participantes. Chame alguém para tocar em **{ join-label }** ou adicione um computador.
not-your-turn = Não é sua vez. Agora é a de { $name }.
already-moved = Você já jogou neste turno, e não dá para trocar.
may-not-stop = Só quem está jogando ou tem a permissão Gerenciar mensagens pode encerrar esta partida.
not-running-it = Só quem começou este quiz, ou um moderador, pode fazer isso.
already-asked-to-stop = Você já votou para encerrar.
vote-in-progress = Tem uma palavra em votação. A partida continua depois.
no-vote = Não há palavra em votação.
own-word = Você não pode votar na sua própria palavra.
already-voted = Você já votou nesta palavra.
