### Word Wars, por turnos ou simultâneo.

wordwars-rules-page =
    Forme palavras com as letras que restam, a um ponto por letra, até 12 por palavra. Cada rodada começa sem três consoantes. As consoantes (incluindo Ç e Y) se gastam, mas A, E, I, O e U ficam. Acentos são ignorados, e Ç é uma letra à parte. Vale repetir letras na mesma palavra, mas não repetir palavras de turnos anteriores. Vence quem fizer mais pontos e, no empate, quem tiver palavras mais longas.

    {"**"}Por turnos** (dois ou três participantes)
    Cada pessoa abre uma rodada. As consoantes de cada palavra saem do alfabeto para todo mundo. Se a palavra não estiver na lista, o resto do grupo vota. Se for rejeitada, tente outra; perder três votações no mesmo turno conta como passar. Passe quando não der mais para continuar.

    {"**"}Simultâneo** (quatro ou mais)
    A cada turno, todo mundo manda em segredo uma palavra da lista, com pelo menos uma consoante, ou passa. Depois, todas são reveladas e pontuam, e as consoantes da mais longa saem do alfabeto. A rodada acaba quando ninguém joga uma palavra ou restam poucas boas.

    Estourar o tempo custa a vez. Toque nos botões ou use `/wordwars play` e `/wordwars pass`. Em `/wordwars start` dá para mudar o modo, quem julga, o fim da rodada, o número de rodadas e o tempo. `mode:turns rounds:1` é o jogo simples: o alfabeto inteiro, sem limite de pontos.
wordwars-unranked = Partida casual: jogar com `judge:players` não mexe no rating.

wordwars-rounds-together = { $count ->
    [one] { $count } rodada, todo mundo ao mesmo tempo
   *[other] { $count } rodadas, todo mundo ao mesmo tempo
}
wordwars-rounds-first-pass = { $count ->
    [one] { $count } rodada, até alguém passar
   *[other] { $count } rodadas, até alguém passar
}
wordwars-rounds-all-pass = { $count ->
    [one] { $count } rodada, por turnos
   *[other] { $count } rodadas, por turnos
}
wordwars-judge-players = toda palavra vai a votação
wordwars-judge-both = palavras fora da lista vão a votação
wordwars-judge-dictionary = só palavras da lista
wordwars-most-points = uma palavra vale no máximo { $most } pontos

wordwars-goal-plain = Forme palavras longas, a um ponto por letra, antes que as consoantes acabem.
wordwars-goal-turns = Forme uma palavra, a um ponto por letra até { $most }. As consoantes dela se gastam para todo mundo. Quem passa fica fora do resto da rodada.
wordwars-goal-together = Todo mundo manda uma palavra em segredo, a um ponto por letra até { $most }. A mais longa gasta suas consoantes.
wordwars-play-label = Jogar palavra
wordwars-pass-label = Passar
wordwars-play-form = Jogue uma palavra
wordwars-round = Rodada { $round } de { $rounds }
wordwars-letters-left = Letras restantes:
wordwars-letters-gone = Fora: { $letters }
wordwars-exhausted = Não resta na lista nenhuma palavra que dê para jogar.
wordwars-has-passed = passou
wordwars-no-word = sem palavra
wordwars-scores-heading = Pontos e últimas palavras.
wordwars-answered-key = Um ✅ marca quem já respondeu.
wordwars-last-turn = Turno anterior
wordwars-last-turn-in-review = As palavras do último turno estão em **{ review-label }**.
wordwars-longest-word = Palavra mais longa: **{ $word }**
wordwars-tie-break = Em caso de empate, vencem as palavras mais longas.

wordwars-scored = { $count ->
    [one] { $name } jogou **{ $word }** e fez { $count } ponto.
   *[other] { $name } jogou **{ $word }** e fez { $count } pontos.
}
wordwars-passed = { $name } passou.
wordwars-out-of-time = { $name } estourou o tempo e perde a vez.
wordwars-out-of-tries = { $name } teve a terceira palavra rejeitada, o que conta como passar.
wordwars-round-began = A rodada { $round } começa com o alfabeto inteiro.
wordwars-round-began-without = { $round ->
    [1] O Word Wars começa sem { $letters }.
   *[other] A rodada { $round } do Word Wars começa sem { $letters }.
}
wordwars-longest = { $count ->
   *[other] { $word } foi a palavra mais longa e gastou { $letters }.
}
wordwars-longest-by-draw = { $count ->
   *[other] { $word } empatou como a mais longa, ganhou o sorteio e gastou { $letters }.
}
wordwars-no-word-played = Ninguém jogou uma palavra, então a rodada acabou.
wordwars-no-word-left = As letras restantes dão poucas palavras boas, então a rodada acabou.

wordwars-stays-secret = Fica em segredo até todo mundo responder ou o tempo acabar.
wordwars-word-received = **{ $word }** foi enviada. { wordwars-stays-secret }
wordwars-pass-received = Você passou neste turno. { wordwars-stays-secret }
wordwars-used-letters = { $count ->
    [one] { $letters } não está entre as letras restantes. { try-another-word }
   *[other] { $letters } não estão entre as letras restantes. { try-another-word }
}
wordwars-already-played = A palavra { $word } já foi jogada nesta partida. { try-another-word }
wordwars-not-listed = { $word } não está na lista de palavras. { try-another-word }
wordwars-no-consonant = A palavra precisa de pelo menos uma consoante. { try-another-word }
