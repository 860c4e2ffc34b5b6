### GHOST, as dicas e o enigma do dia.

ghost-rules-page =
    Cada pessoa põe uma letra na sua vez. Se a sua completar uma palavra de quatro letras ou mais, você perde a rodada. Palavra rara no caminho de uma conhecida não conta, a não ser com `rare_words:lose`. Acentos são ignorados, mas Ç é uma letra à parte.

    Vale blefar com uma letra que não leva a palavra nenhuma. Em vez de pôr uma letra, você pode **desafiar** quem jogou antes: se alguma palavra começar com as letras, você perde a rodada; se não, perde quem blefou. Quem estoura o tempo também perde.

    Cada rodada perdida custa uma vida, e vence quem sobrar. Toque em uma letra (K, W, Y e Z ficam em **{ more-label }**) ou use `/ghost play` e `/ghost challenge`. Em `/ghost start` dá para mudar as vidas, o tamanho mínimo da palavra e o tempo.

    Com `variant:superghost`, a letra entra em qualquer ponta, e a sequência tem que aparecer dentro de uma palavra. Com `proof:player`, quem recebe o desafio tem que dizer uma palavra; se ela não estiver na lista, o resto do grupo vota.

ghost-either-end = Superghost: nas duas pontas
ghost-one-round = uma rodada, que uma pessoa perde
ghost-lives-first-out = { $count } vidas por pessoa, e a partida acaba quando alguém perde todas
ghost-lives-last-standing = { $count ->
    [one] { $count } vida por pessoa, e vence quem sobrar
   *[other] { $count } vidas por pessoa, e vence quem sobrar
}
ghost-words-lose = completar uma palavra de { $length } letras ou mais custa uma vida
ghost-all-words-lose = completar uma palavra de { $length } letras ou mais custa uma vida, mesmo que seja rara
ghost-player-proves = quem recebe o desafio diz a palavra

ghost-goal = { $variant ->
   *[classic] Ponha uma letra rumo a uma palavra, mas sem completar nenhuma de { $length }+ letras.
    [superghost] Ponha uma letra em qualquer ponta, rumo a uma palavra, mas sem completar nenhuma de { $length }+ letras.
}
ghost-goal-rare-words = Palavra rara no caminho de uma conhecida não conta.
ghost-goal-challenge = { $variant ->
   *[classic] Desafie se achar que nenhuma palavra começa assim.
    [superghost] Desafie se achar que nenhuma palavra contém a sequência.
}

ghost-challenge-label = Desafiar
ghost-name-word-label = Dizer a palavra
ghost-give-up-label = Desistir
ghost-add-at-start-placeholder = Pôr no início, de { $first } a { $last }
ghost-add-at-end-placeholder = Pôr no fim, de { $first } a { $last }
ghost-name-word-form = Diga sua palavra
ghost-proof-placeholder = { $variant ->
   *[classic] Uma palavra que comece com { $letters }
    [superghost] Uma palavra que contenha { $letters }
}
ghost-no-letters = Ainda sem letras: abra com qualquer uma.
ghost-letters = Letras em jogo:
ghost-you-are-challenged = { $variant ->
   *[classic] Desafiaram você. Diga uma palavra que comece com:
    [superghost] Desafiaram você. Diga uma palavra que contenha:
}
ghost-challenged-by = { $challenger } desafiou { $name }.
ghost-added = { $name } pôs **{ $letter }**
ghost-added-at-start = { $name } pôs **{ $letter }** no início
ghost-next = a seguir
ghost-out = fora
ghost-stuck = Travou? Tem **{ hint-label }** em **{ more-label }**.
ghost-word-skipped = { $word } é uma palavra rara, então não conta.
ghost-word-too-short = { $word } é curta demais para contar.
word-skipped-in-ghost = No GHOST ela não conta, porque é rara e leva a uma palavra conhecida.

ghost-fresh-round = Começa uma nova rodada.
ghost-letters-challenged = Houve desafio em { $letters }.
ghost-completed-word = { $word } é uma palavra.
ghost-wrong-challenge = { $variant ->
   *[classic] { $word } começa assim.
    [superghost] { $word } contém essa sequência.
}
ghost-caught-bluffing = { $variant ->
   *[classic] Nenhuma palavra começa assim.
    [superghost] Nenhuma palavra contém essa sequência.
}
ghost-unproved = Nenhuma palavra foi dita, mas { $word } serviria.
ghost-out-of-time = O tempo acabou.
ghost-loses = { $name } perdeu!
ghost-is-out = { $name } está fora.
ghost-loses-life = { $name } perdeu uma vida e ficou com { $count }.

ghost-not-one-letter = Jogue exatamente uma letra, de A a Z ou Ç. Acentos são ignorados.
ghost-nothing-to-challenge = Ainda não há o que desafiar. Ponha a primeira letra.
ghost-too-many-letters = Nenhuma palavra tem mais de { $most } letras. Só resta desafiar.
ghost-only-at-end = Nesta partida, as letras entram no fim. No Superghost, vale também no início.
ghost-must-prove = Desafiaram você. Diga sua palavra com `/ghost prove` ou desista.
ghost-not-challenged = Ninguém desafiou você, então não há o que provar.
ghost-proof-too-short = Diga uma palavra de { $length } letras ou mais.
ghost-does-not-fit = { $variant ->
   *[classic] Diga uma palavra que comece com { $letters }.
    [superghost] Diga uma palavra que contenha { $letters }.
}

hint-unsolved = Não tenho dica, porque { $cause }.
hint-add = Ponha **{ $letter }**, rumo a **{ $word }**.
hint-add-at-start = Ponha **{ $letter }** no início, rumo a **{ $word }**.
hint-add-at-end = Ponha **{ $letter }** no fim, rumo a **{ $word }**.
hint-no-promise = Por enquanto é seguro, mas não prometo vitória.
hint-challenge = { $variant ->
   *[classic] **Desafie!** Nenhuma palavra começa assim.
    [superghost] **Desafie!** Nenhuma palavra contém essa sequência.
}
hint-cornered = Não vejo letra segura, e desafiar não daria certo.
hint-bluff = Sua melhor chance é blefar: tente **{ $letter }** no fim.
hint-prove = Diga **{ $word }**.
hint-give-up = { $variant ->
   *[classic] Não tenho palavra para sugerir que comece assim. Diga uma sua ou desista.
    [superghost] Não tenho palavra para sugerir que contenha essa sequência. Diga uma sua ou desista.
}

daily-card = GHOST do dia, { $date }
daily-today-label = Hoje
daily-yesterday-label = Ontem
daily-share-label = Compartilhar
daily-todays-letters = As letras de hoje são **{ $letters }**. Ache a única letra que vence.
daily-yesterdays-letters = As letras de ontem são **{ $letters }**. Ache a única letra que vence.
daily-next-puzzle = O próximo enigma sai { $when }.
daily-task = É sua vez em um GHOST a dois, e perde quem completar qualquer palavra de 4+ letras, por mais rara que seja. Só uma letra vence, faça o outro lado o que fizer.
daily-unsolved = Não tem enigma, porque { $cause }.
daily-no-position = Esta lista de palavras não tem nenhuma posição que renda um enigma.
daily-wins = { $guess } vence!
daily-completes = { $guess } completa { $word }.
daily-dead = { $guess } perde para um desafio: nenhuma palavra começa assim.
daily-loses-to = { $guess } perde para { $reply }, e { $word } sobra para você.
daily-tries-left = { $count ->
    [0] Suas tentativas acabaram.
    [one] Resta { $count } tentativa.
   *[other] Restam { $count } tentativas.
}
daily-answer = A letra que vence é { $letter }, formando { $letters }.
daily-line = Se o outro lado puser { $reply }, acaba completando { $word }.
daily-rare-lines = O outro lado também perde com palavras mais raras: { $replies }.
daily-streak = { $count ->
    [0] Sua sequência: { $count } dias.
    [one] Sua sequência: { $count } dia.
   *[other] Sua sequência: { $count } dias.
}
daily-yesterday-open = O enigma de ontem ainda está aberto e conta para ela.
daily-day-over = O dia desse enigma já passou. Use `/daily` para ver o de hoje.
daily-finish-first = Termine o enigma primeiro, com `/daily`.
daily-shared = { $count ->
    [0] GHOST do dia, { $date }: { $name } fez { $result } · sequência de { $count } dias
    [one] GHOST do dia, { $date }: { $name } fez { $result } · sequência de { $count } dia
   *[other] GHOST do dia, { $date }: { $name } fez { $result } · sequência de { $count } dias
}
daily-try-it = Tente você também com `/{ $command }`.
