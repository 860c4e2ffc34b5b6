### Practice, and a class's progress.

practise-label = Practicar
practice-ask-type = Escribe bien esta palabra:
practice-progress = { $done } de { $words } hechas.
practice-missed = Aún no, así que volverá. Se escribe:
practice-next-label = Siguiente
practice-again-label = Practicar más
practice-moved-on = Esa pregunta ya no está abierta y tus respuestas están guardadas. Usa `/practice` para seguir.
practice-right-at-once = Acertaste { $right } de { $words } a la primera.
practice-put-right = Has corregido: { $words }.
practice-learned = { $count ->
    [one] Has aprendido { $count } palabra.
   *[other] Has aprendido { $count } palabras.
}
practice-due = Las próximas palabras tocan { $when }.
practice-due-now = Ya hay más palabras esperando.
progress-card = Todas las listas
progress-lead = Esto sale de las pruebas y las prácticas. Incluye nombres, así que compártelo con cuidado.
progress-none = Aún no hay respuestas. Se guardan las de `/spelling start` y `/practice` con una `list`.
progress-hardest = Palabras más difíciles
progress-word = { $word } · { $missed } fallos de { $all }
progress-pupils = Aciertos por semana
progress-italics = Lo que va en *cursiva* es de la práctica, en una semana sin prueba.
