### Consulta de palavras, o dicionário do servidor e as listas para o quiz.

word-while-playing = Nada de consultar palavras enquanto você joga aqui. Pergunte de novo quando a partida acabar.
word-removed = { $word } não vale aqui: este servidor removeu a palavra.
word-unknown = { $word } não vale aqui.
word-added = { $word } vale aqui: este servidor incluiu a palavra. Fora daqui, ela é rara ou desconhecida.
word-very-common = { $word } vale aqui, e é uma palavra muito comum.
word-common = { $word } vale aqui, e é uma palavra comum.
word-uncommon = { $word } vale aqui, mas é uma palavra pouco comum.
word-rare = { $word } vale aqui, mas é uma palavra rara.
word-on-wiktionary = { $word } no Wikcionário
not-a-word = Isso não é uma palavra: { $cause }. Tente de novo.

cause-no-letters = não tem nenhuma letra
cause-non-letter = tem algo além das letras de A a Z e Ç, com ou sem acento
cause-too-many-letters = tem mais de { $most } letras
cause-on-line = linha { $number }, “{ $text }”: { $cause }
cause-in-entry = entrada { $number }, “{ $text }”: { $cause }
cause-and = { $first }; { $next }
cause-character = contém “{ $character }” ({ $code }), então digite de novo sem isso
cause-in-both = { $word } aparece como certa e também como errada
cause-reversed = a correção vem primeiro
cause-too-many-words = ela tem mais de { $most } palavras
cause-too-many-misspellings = { $word } tem mais de { $most } grafias erradas
cause-blocked = contém uma palavra que nunca é mostrada
cause-several = contém mais de uma entrada, então ponha cada uma em sua linha
cause-not-misspelled = não tem nenhum erro, e uma correção se escreve errado=certo
cause-unalike = os dois lados são diferentes demais para serem um erro e sua correção
cause-unclosed-quote = ali se abrem aspas que não se fecham
cause-not-text = não é texto válido; salve-a como CSV ou texto simples, em UTF-8
cause-empty = está vazia
cause-columns = nada indica qual das colunas usar: { $columns }
cause-columns-unalike = as colunas são diferentes demais para serem erros e suas correções: { $columns }
cause-head-a-column = ponha uma entrada em cada linha ou dê à coluna certa o título “palavra”
cause-head-two-columns = escreva cada um como errado=certo ou dê às colunas os títulos “errado” e “certo”
cause-choose-a-column = ou informe o número dela em { $option }
cause-no-such-column = não tem nenhuma coluna “{ $name }” com palavras

dictionary-card = Dicionário deste servidor
dictionary-unchanged = Nada foi alterado, pois não posso usar essa lista: { $cause }.
dictionary-full = Isso daria { $changes } alterações, e o limite por servidor é 5.000. Nada foi alterado. Abra espaço com `/dictionary reset`.
dictionary-added = { $count ->
   *[other] Incluí { $words }.
}
dictionary-removed = { $count ->
   *[other] Removi { $words }.
}
dictionary-reset = { $count ->
   *[other] Desfiz as alterações em { $words }.
}
dictionary-games-keep = As partidas em andamento mantêm o dicionário com que começaram.
dictionary-already-listed = { $count ->
    [one] Já estava na lista: { $words }.
   *[other] Já estavam na lista: { $words }.
}
dictionary-not-listed = { $count ->
    [one] Já não estava na lista: { $words }.
   *[other] Já não estavam na lista: { $words }.
}
dictionary-never-changed = { $count ->
    [one] Nunca foi alterada: { $words }.
   *[other] Nunca foram alteradas: { $words }.
}
dictionary-added-heading = Incluídas
dictionary-removed-heading = Removidas
dictionary-changes = { $count ->
    [0] Nenhuma alteração, de no máximo 5.000.
    [one] { $count } alteração, de no máximo 5.000.
   *[other] { $count } alterações, de no máximo 5.000.
}

wordlist-card = Lista de palavras
wordlist-overview-card = Listas de palavras deste servidor
wordlist-size = { $count ->
    [0] { $count } palavras
    [one] { $count } palavra
   *[other] { $count } palavras
}
wordlist-saved = Salvei **{ $name }**: { $size }.
wordlist-replaced = Substituí **{ $name }**: { $size }.
wordlist-shown = **{ $name }**: { $size }.
wordlist-how-to-use = Para jogar com ela, escolha a lista em `list` no `/spelling start`.
wordlist-as-read = As palavras, como eu entendi: { $words }
wordlist-is-private = 🔒 Ela é privada: só moderadores podem vê-la, iniciá-la ou praticá-la, e cada pontuação só aparece para eles e para o aluno.
wordlist-rest-in-file = O resto está no arquivo.
wordlist-deleted = **{ $name }** foi excluída, com seus resultados.
wordlist-none = Este servidor ainda não tem listas. Crie uma com `/wordlist save`.
wordlist-count = { $count ->
    [0] Nenhuma lista, de no máximo { $most }.
    [one] { $count } lista, de no máximo { $most }.
   *[other] { $count } listas, de no máximo { $most }.
}
wordlist-no-room = O limite é de { $most } listas por servidor, então esta não foi salva. Abra espaço com `/wordlist delete`.
wordlist-unknown = Este servidor não tem uma lista chamada **{ $name }**. Quem tem a permissão Gerenciar mensagens pode criar uma com `/wordlist save`.
wordlist-bad-name = O nome da lista deve ter de 1 a { $most } caracteres.
wordlist-not-saved = A lista não foi salva: { $cause }.
wordlist-lines-form = As palavras
wordlist-lines-placeholder = Uma palavra ou expressão em cada linha. Você pode colar de um documento ou de uma planilha.
wordlist-words-or-file = Informe `words` ou `file`, não os dois.
wordlist-file-too-large = Esse arquivo passa do limite de { $most } KiB.
wordlist-file-not-fetched = O Discord não me entregou esse arquivo, então nada foi salvo. Tente de novo.
wordlist-skipped = Ignorado por ser título: { $lines }.
wordlist-misspelled = ⚠️ Estas parecem escritas errado. Corrija-as antes de perguntá-las: { $words }
wordlist-capitals-ignored = As respostas não precisam de maiúsculas. Para que contem, salve a lista com `capitals:True`.
wordlist-always-right = Não consegui criar grafias erradas para estas, então elas sempre aparecem certas, a não ser que você inclua uma como errada=certa: { $words }
wordlist-unlisted = Estas não estão no dicionário, então é bom conferir: { $words }
wordlist-unlisted-names = Estas não estão no dicionário, mas tudo bem se forem nomes próprios: { $words }
wordlist-real-misspellings = Estas grafias erradas são palavras que existem, mas contam como erro: { $words }
