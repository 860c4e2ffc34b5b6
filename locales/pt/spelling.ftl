### O quiz de grafia. No modo festa, o canal inteiro responde.

spelling-rules-page =
    Diga se a grafia de cada palavra está certa ou errada. Acertar vale um ponto. As palavras do bot são em inglês, e valem tanto a grafia americana quanto a britânica. Em uma lista em português, os acentos e a cedilha contam.

    Em um servidor, o quiz é uma festa: qualquer pessoa do canal responde a cada palavra em segredo, e vence quem fizer mais pontos. A resposta sai quando o tempo acaba, ou pouco depois de responder todo mundo que respondeu à anterior. Com `mode:turns`, cada pessoa joga um turno de cinco palavras, e errar tira um ponto, até zero.

    Toque nos botões ou use `/spelling answer`. Com `answer:type`, você digita a grafia correta: toque em **{ spelling-spell-it-label }** ou use `/spelling type`. Com `answer:listen`, a palavra em inglês é falada e nunca mostrada. As que você errar voltam no `/practice`.

    Para usar suas próprias palavras, salve com `/wordlist save` e escolha a lista em `list`. Ou cole as palavras em `correct` e `misspelled` no `/spelling start`, escrevendo `excessão=exceção` para dar a correção.
spelling-unranked = Partida casual: festas e listas coladas ou salvas não mexem no rating.

spelling-words-each = { $count ->
    [one] { $count } palavra por pessoa
   *[other] { $count } palavras por pessoa
}
spelling-party-words = { $count ->
    [one] { $count } palavra
   *[other] { $count } palavras
}
spelling-saved-list = { $count ->
    [one] lista salva de { $count } palavra
   *[other] lista salva de { $count } palavras, sem repetir
}
spelling-pasted-lists = listas coladas
spelling-level-easy = nível fácil
spelling-level-medium = nível médio
spelling-level-hard = nível difícil
spelling-level-mixed = nível misto
spelling-english-words = as palavras do bot são em inglês
spelling-typed = digite a grafia correta
spelling-listened = escreva o que ouvir
spelling-time-a-word = { $time } por palavra

spelling-goal-tap = Diga se a grafia de cada palavra está certa ou errada.
spelling-goal-type = A palavra pode estar errada. Digite a grafia correta, mesmo que ela já esteja certa.
spelling-right-label = Certa
spelling-misspelled-label = Errada
spelling-spell-it-label = Digitar
spelling-type-form = Escreva certo: { $word }
spelling-type-placeholder = Se já estiver certa, digite como está
spelling-progress = Palavra { $number } de { $words }
spelling-ask-tap = Esta palavra está certa?
spelling-ask-type = Digite a grafia correta de:
spelling-ask-type-with-clue = Digite a grafia correta desta palavra ({ $clue }):
spelling-anyone = Qualquer pessoa pode responder, uma vez só e em segredo.
spelling-moderators-see = Os moderadores deste servidor podem ver suas respostas.
spelling-goal-listen = Ouça o áudio abaixo e digite a palavra.
spelling-ask-listen = 🔊 Escreva a palavra que você ouvir.
spelling-ask-listen-with-clue = { spelling-ask-listen } ({ $clue })
spelling-listen-form = Escreva a palavra que você ouviu
spelling-clip = 🔊 Abra este arquivo para ouvir a palavra.
spelling-capitals-count = As maiúsculas contam.

spelling-shortened = { $count ->
    [one] As listas são curtas, então cada pessoa recebe { $count } palavra.
   *[other] As listas são curtas, então cada pessoa recebe { $count } palavras.
}
spelling-correct = Acertou!
spelling-incorrect = Errou!
spelling-unanswered = Sem resposta.
spelling-is-right = A palavra **{ $word }** está certa.
spelling-is-wrong = A palavra { $word } está errada.
spelling-was = A palavra anterior era **{ $word }**.
spelling-answered = Respostas: { $count }.
spelling-should-be = A palavra { $word } está errada: o certo é **{ $correction }**.
spelling-nobody-answered = Ninguém respondeu.
spelling-got-it = Acertos: { $count } de { $answers }.
spelling-turn-ended = { $count ->
    [0] { $name } não pontuou.
    [one] { $name } fez { $count } ponto.
   *[other] { $name } fez { $count } pontos.
}
spelling-fell-silent = Duas palavras ficaram sem resposta, então o quiz acaba aqui.

spelling-wait = Você vai saber se acertou quando sair a resposta.
spelling-right-received = Resposta anotada: grafia certa. { spelling-wait }
spelling-misspelled-received = Resposta anotada: grafia errada. { spelling-wait }
spelling-word-received = Resposta anotada: { $word }. { spelling-wait }
spelling-not-a-word = Isso não contou. Digite até { $most } letras, com apóstrofo, hífen ou espaço se houver.
spelling-already-answered = Você já respondeu a esta palavra, e vale a primeira resposta.
spelling-answer-by-tap = Neste quiz, você só diz se a palavra está certa ou errada. Toque em um botão ou use `/spelling answer`.
spelling-answer-by-typing = Neste quiz, você digita a palavra. Toque em **{ spelling-spell-it-label }** ou use `/spelling type`.
spelling-no-corrections = Minha lista de grafias erradas não tem as correções, então não dá para jogar digitando. Use `answer:tap` ou uma lista salva.
spelling-too-few-words = { $words ->
    [0] { $players ->
        [one] As listas não têm palavras para { $players } pessoa.
       *[other] As listas não têm palavras para { $players } pessoas.
    }
    [one] { $players ->
        [one] As listas só têm { $words } palavra, o que é pouco para { $players } pessoa.
       *[other] As listas só têm { $words } palavra, o que é pouco para { $players } pessoas.
    }
   *[other] { $players ->
        [one] As listas só têm { $words } palavras, o que é pouco para { $players } pessoa.
       *[other] As listas só têm { $words } palavras, o que é pouco para { $players } pessoas.
    }
}
spelling-bad-lists = Não consigo usar essas listas: { $cause }.
spelling-bad-list = Não posso usar a lista de `{ $option }`: { $cause }.
spelling-looks-misspelled = Estas parecem escritas errado, então o quiz não começou: { $words }. Se estiverem certas, salve-as com `/wordlist save`.
spelling-needs-correction = Para jogar digitando, falta a grafia correta de { $word }. Escreva no formato `errada=certa`.
spelling-list-or-pasted = Use `list`, ou então `correct` e `misspelled`.
spelling-other-word = Essa palavra também serve, mas não é a que procuro. Não valeu, então tente de novo.
spelling-no-voice = Só tenho voz em inglês. Escolha outra forma de responder, ou palavras em inglês (`language:en`).
spelling-needs-voice = Para falar as palavras, preciso de **Enviar mensagens de voz** ou **Anexar arquivos** aqui.
spelling-private-is-party = Uma lista privada só é jogada no modo `party`, pois em turnos todos veriam os resultados.
