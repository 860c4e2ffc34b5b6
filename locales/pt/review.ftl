### A análise de uma partida terminada, em texto sem formatação.

review-card = { $game }: análise
review-lead = Veja como foi a partida.
review-move-by-move-label = Lance a lance
review-export-label = Exportar
review-too-old = Essa partida é antiga demais para analisar.
review-unfinished = Só dá para analisar uma partida que já terminou.
review-empty-heading = Nada para analisar
review-empty = Nada foi jogado até o fim.
review-unsolved-heading = Sem análise
review-unsolved = Não consigo analisar esta partida, porque { $cause }.

review-round-lost = Rodada { $round }: derrota de { $name }
review-completed = { $name } completou { $letters }.
review-wrong-challenge = { $name } desafiou em { $letters } e perdeu para { $word }.
review-bluffed = { $name } formou { $letters }, que era blefe.
review-unproved = { $name } não disse nenhuma palavra para { $letters }.
review-out-of-time = { $name } estourou o tempo.
lesson-prove = Bastava dizer { $word } para vencer o desafio.
lesson-challenge = Não dava para formar nenhuma palavra com { $letters }, então { $name } teria vencido se desafiasse.
lesson-missed-way-out = { $length ->
    [0] { $name } podia ter vencido começando com a letra { $letter }.
   *[other] { $name } podia ter vencido acrescentando { $letter } a { $letters }, o que dá { $better }.
}
lesson-right-move = { $length ->
    [0] { $name } acertou ao começar com a letra { $letter }.
   *[other] { $name } acertou ao acrescentar { $letter }, o que deu { $letters }.
}
lesson-risk = { $length ->
    [0] { $name } se arriscou ao começar com { $letters }. Era mais seguro começar com { $letter }.
   *[other] { $name } se arriscou com { $letters }. Era mais seguro acrescentar { $letter } no lugar, o que dá { $better }.
}
lesson-reason = Isso leva a { $word }. Outra pessoa teria de completar essa palavra ou outra, e quem completa uma palavra perde.
lesson-beaten-by-rare-word = Essa jogada só perdia para uma palavra menos comum.
lesson-no-way-out = Com palavras conhecidas, nenhuma letra garantia a { $name } que outra pessoa completaria a palavra.
lesson-no-sure-win = { $name } não tinha letra que garantisse a vitória com palavras conhecidas, e venceu mesmo assim.

moves-heading = Rodada { $round }, para quem sabe todas as palavras
moves-faced-bluff = { $length ->
    [0] Na abertura, { $name } estava diante de um blefe.
   *[other] Em { $letters }, { $name } estava diante de um blefe.
}
moves-none-safe = { $length ->
    [0] Na abertura, { $name } não tinha letra segura.
   *[other] Em { $letters }, { $name } não tinha letra segura.
}
moves-safe = { $length ->
    [0] Na abertura, { $name } podia ter formado sem risco { $moves }.
   *[other] Em { $letters }, { $name } podia ter formado sem risco { $moves }.
}
moves-kept-win = { $action ->
   *[added] { $name } formou { $letters }, uma jogada vencedora.
    [challenged] { $name } desafiou, uma jogada vencedora.
    [unproved] { $name } não disse nenhuma palavra, uma jogada vencedora.
    [late] { $name } estourou o tempo, uma jogada vencedora.
}
moves-already-lost = { $action ->
   *[added] { $name } formou { $letters }, e não tinha jogada vencedora.
    [challenged] { $name } desafiou, e não tinha jogada vencedora.
    [unproved] { $name } não disse nenhuma palavra, e não tinha jogada vencedora.
    [late] { $name } estourou o tempo, e não tinha jogada vencedora.
}
moves-mistake = { $action ->
   *[added] { $name } formou { $letters }.
    [challenged] { $name } desafiou.
    [unproved] { $name } não disse nenhuma palavra.
    [late] { $name } estourou o tempo.
}
moves-deciding-mistake = { $action ->
   *[added] { $name } formou { $letters }, o que decidiu a rodada.
    [challenged] { $name } desafiou, o que decidiu a rodada.
    [unproved] { $name } não disse nenhuma palavra, o que decidiu a rodada.
    [late] { $name } estourou o tempo, o que decidiu a rodada.
}
moves-better-letters = Teria vencido se formasse { $moves }.
moves-better-word = Teria vencido se dissesse { $word }.
moves-better-challenge = Teria vencido se desafiasse.
moves-toward = { $letters } (rumo a { $word })
moves-toward-unusual = { $letters } (rumo a { $word }, menos comum)
moves-unusual = { $word } (menos comum)

review-round = Rodada { $round }
review-round-turn = Rodada { $round }, turno { $turn }
review-played = { $missed ->
    [0] { $name } jogou { $word }.
    [one] { $name } jogou { $word } e deixou escapar { $missed } ponto.
   *[other] { $name } jogou { $word } e deixou escapar { $missed } pontos.
}
review-passed = { $missed ->
    [0] { $name } passou.
    [one] { $name } passou e deixou escapar { $missed } ponto.
   *[other] { $name } passou e deixou escapar { $missed } pontos.
}
review-best-word = Melhor palavra conhecida: { $word }.
review-no-word-left = Não restava nenhuma palavra conhecida.

review-words-missed = Palavras que alguém errou
review-your-misses = Seus erros
review-no-answers = Você não respondeu a nenhuma palavra.
review-scores = Pontuações
review-score = { $right } de { $words } certas
review-none-missed = Não houve nenhum erro.
review-gave-no-answer = Você não respondeu.
review-was-right = { $word } estava certa.
review-was-misspelled = { $word } estava errada.
review-should-be = { $word }: o certo é { $correction }.
review-miss-counts = Quantas pessoas erraram cada palavra
review-miss-count = { $silent ->
    [0] { $word }: { $missed } de { $players }
   *[other] { $word }: { $missed } de { $players } ({ $silent } sem resposta)
}

export-lead = Aqui tem uma linha por pessoa e palavra. O arquivo traz nomes, então cuidado ao compartilhar.
export-needs-files = Para exportar os resultados, preciso da permissão **Anexar arquivos** aqui.
export-name = nome
export-player = participante
export-word = palavra
export-shown = exibida
export-answer = resposta
export-result = resultado
export-week = semana
export-list = lista
export-source = origem
export-quiz = quiz
export-practice = prática
export-only-moderators = Só os moderadores deste servidor podem exportar as respostas.
export-said-right = grafia certa
export-said-misspelled = grafia errada
export-right = acertou
export-wrong = errou
export-unanswered = sem resposta
