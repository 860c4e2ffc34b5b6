### Practice, and a class's progress.

practise-label = Praticar
practice-ask-type = Escreva esta palavra corretamente:
practice-progress = { $done } de { $words } feitas.
practice-missed = Ainda não, então ela vai voltar. Escreve-se:
practice-next-label = Próxima
practice-again-label = Praticar mais
practice-moved-on = Essa pergunta não está mais aberta, e suas respostas estão salvas. Use `/practice` para continuar.
practice-right-at-once = Você acertou { $right } de { $words } de primeira.
practice-put-right = Você corrigiu: { $words }.
practice-learned = { $count ->
    [one] Você aprendeu { $count } palavra.
   *[other] Você aprendeu { $count } palavras.
}
practice-due = As próximas palavras voltam { $when }.
practice-due-now = Já há mais palavras esperando.
progress-card = Todas as listas
progress-lead = Isto vem dos quizzes e das práticas. Contém nomes, então compartilhe com cuidado.
progress-none = Ainda não há respostas. Elas vêm de `/spelling start` e `/practice` com uma `list`.
progress-hardest = Palavras mais difíceis
progress-word = { $word } · { $missed } erros em { $all }
progress-pupils = Acertos por semana
progress-italics = O que está em *itálico* vem da prática, em uma semana sem quiz.
