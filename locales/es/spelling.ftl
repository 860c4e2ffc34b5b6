### El juego de ortografía. En el modo fiesta responde todo el canal.

spelling-rules-page =
    Di si cada palabra está bien o mal escrita. Un acierto suma un punto. Las palabras incluidas están en inglés, y vale tanto la ortografía estadounidense como la británica. En una lista propia en español, las tildes cuentan.

    En un servidor se juega en modo fiesta: cualquiera del canal responde a cada palabra en secreto, y gana quien sume más puntos. La solución sale al acabarse el tiempo, o poco después de que respondan quienes respondieron a la anterior. Con `mode:turns`, cada persona juega un turno de cinco palabras y un error resta un punto, hasta cero.

    Toca los botones o usa `/spelling answer`. Con `answer:type` lo que haces es escribir bien la palabra: toca **{ spelling-spell-it-label }** o usa `/spelling type`. Con `answer:listen`, la palabra inglesa se oye y nunca se muestra. Las que falles volverán en `/practice`.

    Para jugar con tus palabras, guárdalas con `/wordlist save` y elígelas en `list`. O pégalas en `correct` y `misspelled` al usar `/spelling start`; escribe `resibir=recibir` para dar una corrección.
spelling-unranked = Amistosa: las fiestas y las listas pegadas o guardadas no cambian el rating.

spelling-words-each = { $count ->
    [one] { $count } palabra por persona
   *[other] { $count } palabras por persona
}
spelling-party-words = { $count ->
    [one] { $count } palabra
   *[other] { $count } palabras
}
spelling-saved-list = { $count ->
    [one] lista guardada de { $count } palabra
   *[other] lista guardada de { $count } palabras, sin repetir
}
spelling-pasted-lists = listas pegadas
spelling-level-easy = nivel fácil
spelling-level-medium = nivel medio
spelling-level-hard = nivel difícil
spelling-level-mixed = nivel variado
spelling-english-words = las palabras incluidas están en inglés
spelling-typed = escribe la forma correcta
spelling-listened = escribe lo que oigas
spelling-time-a-word = { $time } por palabra

spelling-goal-tap = Di si cada palabra está bien o mal escrita.
spelling-goal-type = La palabra puede estar mal escrita. Escríbela bien, aunque ya sea correcta.
spelling-right-label = Bien escrita
spelling-misspelled-label = Mal escrita
spelling-spell-it-label = Escribir
spelling-type-form = Escríbela bien: { $word }
spelling-type-placeholder = Si ya está bien, escríbela tal cual
spelling-progress = Palabra { $number } de { $words }
spelling-ask-tap = ¿Está bien escrita?
spelling-ask-type = Escribe correctamente:
spelling-ask-type-with-clue = Escribe correctamente esta palabra ({ $clue }):
spelling-anyone = Cualquiera puede responder, una vez y en secreto.
spelling-moderators-see = Quienes moderan este servidor pueden ver tus respuestas.
spelling-goal-listen = Reproduce el audio de abajo y escribe la palabra.
spelling-ask-listen = 🔊 Escribe la palabra que oigas.
spelling-ask-listen-with-clue = { spelling-ask-listen } ({ $clue })
spelling-listen-form = Escribe la palabra que oíste
spelling-clip = 🔊 Abre este archivo para oír la palabra.
spelling-capitals-count = Las mayúsculas cuentan.

spelling-shortened = { $count ->
    [one] Las listas son cortas, así que hay { $count } palabra por persona.
   *[other] Las listas son cortas, así que hay { $count } palabras por persona.
}
spelling-correct = ¡Correcto!
spelling-incorrect = ¡Incorrecto!
spelling-unanswered = Sin respuesta.
spelling-is-right = **{ $word }** está bien escrita.
spelling-is-wrong = { $word } está mal escrita.
spelling-was = La palabra anterior era **{ $word }**.
spelling-answered = Respuestas: { $count }.
spelling-should-be = { $word } está mal: se escribe **{ $correction }**.
spelling-nobody-answered = Nadie respondió.
spelling-got-it = { $count ->
    [one] Acertó { $count } de { $answers }.
   *[other] Acertaron { $count } de { $answers }.
}
spelling-turn-ended = { $count ->
    [one] { $name } consiguió { $count } punto.
   *[other] { $name } consiguió { $count } puntos.
}
spelling-fell-silent = Dos palabras quedaron sin respuesta, así que la partida termina aquí.

spelling-wait = Sabrás si acertaste cuando salga la solución.
spelling-right-received = Tengo tu respuesta: bien escrita. { spelling-wait }
spelling-misspelled-received = Tengo tu respuesta: mal escrita. { spelling-wait }
spelling-word-received = Tengo tu respuesta: { $word }. { spelling-wait }
spelling-not-a-word = Eso no contó. Escribe hasta { $most } letras, con su apóstrofo, guion o espacio si lo lleva.
spelling-already-answered = Ya respondiste a esta palabra, y cuenta tu primera respuesta.
spelling-answer-by-tap = En esta partida solo dices si la palabra está mal escrita. Toca un botón o usa `/spelling answer`.
spelling-answer-by-typing = En esta partida hay que escribir la palabra. Toca **{ spelling-spell-it-label }** o usa `/spelling type`.
spelling-no-corrections = Mi lista de errores no trae correcciones, así que no sirve para jugar escribiendo. Usa `answer:tap` o una lista guardada.
spelling-too-few-words = { $words ->
    [one] { $players ->
        [one] Las listas solo tienen { $words } palabra, y no alcanza para { $players } persona.
       *[other] Las listas solo tienen { $words } palabra, y no alcanza para { $players } personas.
    }
   *[other] { $players ->
        [one] Las listas solo tienen { $words } palabras, y no alcanzan para { $players } persona.
       *[other] Las listas solo tienen { $words } palabras, y no alcanzan para { $players } personas.
    }
}
spelling-bad-lists = No puedo usar esas listas: { $cause }.
spelling-bad-list = No puedo usar la lista de `{ $option }`: { $cause }.
spelling-looks-misspelled = Estas parecen mal escritas, así que la prueba no ha empezado: { $words }. Si están bien así, guárdalas con `/wordlist save`.
spelling-needs-correction = Para jugar escribiendo, falta la forma correcta de { $word }. Usa el formato `mal=bien`.
spelling-list-or-pasted = Usa o bien `list`, o bien `correct` y `misspelled`.
spelling-other-word = Esa palabra también encaja, pero no es la que busco. No contó, así que inténtalo de nuevo.
spelling-no-voice = Solo tengo voz en inglés. Elige otra forma de responder, o palabras en inglés (`language:en`).
spelling-needs-voice = Para decir las palabras necesito aquí **Enviar mensajes de voz** o **Adjuntar archivos**.
spelling-private-is-party = Una lista privada solo se juega en modo `party`, porque por turnos se vería cómo le fue a cada cual.
