### El repaso de una partida terminada. Es texto sin formato.

review-card = { $game }: repaso
review-lead = Así fue la partida.
review-move-by-move-label = Jugada a jugada
review-export-label = Exportar
review-too-old = Esa partida es demasiado antigua para repasarla.
review-unfinished = Solo se pueden repasar partidas terminadas.
review-empty-heading = Nada que repasar
review-empty = No se jugó nada hasta el final.
review-unsolved-heading = Sin repaso
review-unsolved = No puedo repasar esta partida porque { $cause }.

review-round-lost = Ronda { $round }: perdió { $name }
review-completed = { $name } completó { $letters }.
review-wrong-challenge = { $name } desafió en { $letters } y perdió por { $word }.
review-bluffed = { $name } formó { $letters }, que era un farol.
review-unproved = { $name } no dijo ninguna palabra para { $letters }.
review-out-of-time = { $name } se quedó sin tiempo.
lesson-prove = Con { $word } habría ganado el desafío.
lesson-challenge = Con { $letters } no se podía formar ninguna palabra, así que { $name } habría ganado al desafiar.
lesson-missed-way-out = { $length ->
    [0] { $name } podía haber ganado empezando con la letra { $letter }.
   *[other] { $name } podía haber ganado añadiendo { $letter } a { $letters }, lo que da { $better }.
}
lesson-right-move = { $length ->
    [0] { $name } acertó al empezar con la letra { $letter }.
   *[other] { $name } acertó al añadir { $letter }, lo que dio { $letters }.
}
lesson-risk = { $length ->
    [0] { $name } se arriesgó al empezar con { $letters }. Era más seguro empezar con { $letter }.
   *[other] { $name } se arriesgó con { $letters }. Era más seguro añadir { $letter } en su lugar, lo que da { $better }.
}
lesson-reason = Eso lleva a { $word }. A otra persona le tocaría terminar esa palabra u otra, y quien termina una palabra pierde.
lesson-beaten-by-rare-word = Esa jugada solo podía perder ante una palabra menos habitual.
lesson-no-way-out = Con palabras conocidas, ninguna letra aseguraba a { $name } que otra persona terminara la palabra.
lesson-no-sure-win = { $name } no tenía ninguna letra que asegurara la victoria con palabras conocidas, y aun así ganó.

moves-heading = Ronda { $round }, para quienes se saben todas las palabras
moves-faced-bluff = { $length ->
    [0] Al abrir, { $name } estaba ante un farol.
   *[other] En { $letters }, { $name } estaba ante un farol.
}
moves-none-safe = { $length ->
    [0] Al abrir, { $name } no tenía ninguna letra segura.
   *[other] En { $letters }, { $name } no tenía ninguna letra segura.
}
moves-safe = { $length ->
    [0] Al abrir, { $name } podía formar sin peligro { $moves }.
   *[other] En { $letters }, { $name } podía formar sin peligro { $moves }.
}
moves-kept-win = { $action ->
   *[added] { $name } formó { $letters }: jugada ganadora.
    [challenged] { $name } desafió: jugada ganadora.
    [unproved] { $name } no dijo ninguna palabra: jugada ganadora.
    [late] { $name } se quedó sin tiempo: jugada ganadora.
}
moves-already-lost = { $action ->
   *[added] { $name } formó { $letters }; no tenía jugada ganadora.
    [challenged] { $name } desafió; no tenía jugada ganadora.
    [unproved] { $name } no dijo ninguna palabra; no tenía jugada ganadora.
    [late] { $name } se quedó sin tiempo; no tenía jugada ganadora.
}
moves-mistake = { $action ->
   *[added] { $name } formó { $letters }.
    [challenged] { $name } desafió.
    [unproved] { $name } no dijo ninguna palabra.
    [late] { $name } se quedó sin tiempo.
}
moves-deciding-mistake = { $action ->
   *[added] { $name } formó { $letters }, y eso decidió la ronda.
    [challenged] { $name } desafió, y eso decidió la ronda.
    [unproved] { $name } no dijo ninguna palabra, y eso decidió la ronda.
    [late] { $name } se quedó sin tiempo, y eso decidió la ronda.
}
moves-better-letters = Habría ganado formando { $moves }.
moves-better-word = Habría ganado diciendo { $word }.
moves-better-challenge = Habría ganado desafiando.
moves-toward = { $letters } (hacia { $word })
moves-toward-unusual = { $letters } (hacia { $word }, menos habitual)
moves-unusual = { $word } (menos habitual)

review-round = Ronda { $round }
review-round-turn = Ronda { $round }, turno { $turn }
review-played = { $missed ->
    [0] { $name } jugó { $word }.
    [one] { $name } jugó { $word } y dejó escapar { $missed } punto.
   *[other] { $name } jugó { $word } y dejó escapar { $missed } puntos.
}
review-passed = { $missed ->
    [0] { $name } pasó.
    [one] { $name } pasó y dejó escapar { $missed } punto.
   *[other] { $name } pasó y dejó escapar { $missed } puntos.
}
review-best-word = Mejor palabra conocida: { $word }.
review-no-word-left = No quedaba ninguna palabra conocida.

review-words-missed = Palabras falladas
review-your-misses = Tus errores
review-no-answers = No respondiste a ninguna palabra.
review-scores = Puntuaciones
review-score = { $right } de { $words } bien
review-none-missed = No hubo ningún error.
review-gave-no-answer = No respondiste.
review-was-right = { $word } estaba bien escrita.
review-was-misspelled = { $word } estaba mal escrita.
review-should-be = { $word } se escribe { $correction }.
review-miss-counts = Cuánta gente falló cada palabra
review-miss-count = { $silent ->
    [0] { $word }: { $missed } de { $players }
   *[other] { $word }: { $missed } de { $players } ({ $silent } sin responder)
}

export-lead = Aquí tienes una fila por persona y palabra. El archivo incluye nombres, así que compártelo con cuidado.
export-needs-files = Para exportar los resultados necesito aquí el permiso **Adjuntar archivos**.
export-name = nombre
export-player = participante
export-word = palabra
export-shown = mostrada
export-answer = respuesta
export-result = resultado
export-week = semana
export-list = lista
export-source = origen
export-quiz = prueba
export-practice = práctica
export-only-moderators = Solo quienes moderan este servidor pueden exportar las respuestas.
export-said-right = bien escrita
export-said-misspelled = mal escrita
export-right = acierto
export-wrong = error
export-unanswered = sin respuesta
