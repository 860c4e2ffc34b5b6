### GHOST y su reto diario.

ghost-rules-page =
    En tu turno, añade una letra. Si completa una palabra de cuatro letras o más, pierdes la ronda. Una palabra rara no cuenta si va de camino a una conocida, salvo con `rare_words:lose`. Las tildes y la diéresis no cuentan, pero la Ñ es una letra aparte.

    Puedes ir de farol con una letra que no lleve a ninguna palabra. En vez de añadir una letra, puedes **desafiar** a quien jugó antes: si alguna palabra empieza así, pierdes tú la ronda; si no, la pierde esa persona. También la pierdes si se te acaba el tiempo.

    Cada ronda perdida te cuesta una vida, y gana quien quede. Toca una letra (K, Ñ, W e Y están en **{ more-label }**) o usa `/ghost play` y `/ghost challenge`. Con `/ghost start` puedes cambiar las vidas, el mínimo de letras y el tiempo.

    En `variant:superghost` la letra va al principio o al final, y las letras deben estar dentro de una palabra. Con `proof:player`, quien recibe el desafío debe decir una palabra y, si no está en la lista, el resto vota.

ghost-either-end = Superghost: a ambos lados
ghost-one-round = una ronda, que pierde una persona
ghost-lives-first-out = { $count } vidas por persona, y la partida acaba cuando alguien las pierde
ghost-lives-last-standing = { $count ->
    [one] { $count } vida por persona, y gana quien quede
   *[other] { $count } vidas por persona, y gana quien quede
}
ghost-words-lose = completar una palabra de { $length } letras o más cuesta una vida
ghost-all-words-lose = completar una palabra de { $length } letras o más cuesta una vida, aunque sea rara
ghost-player-proves = si te desafían, dices tu palabra

ghost-goal = { $variant ->
   *[classic] Añade una letra pensando en una palabra, pero sin completar ninguna de { $length }+ letras.
    [superghost] Añade una letra al principio o al final pensando en una palabra, pero sin completar ninguna de { $length }+ letras.
}
ghost-goal-rare-words = Una palabra rara no cuenta si va de camino a una conocida.
ghost-goal-challenge = { $variant ->
   *[classic] Desafía si crees que ninguna palabra empieza así.
    [superghost] Desafía si crees que ninguna palabra contiene esas letras.
}

ghost-challenge-label = Desafiar
ghost-name-word-label = Decir palabra
ghost-give-up-label = Me rindo
ghost-add-at-start-placeholder = Añadir al principio, de { $first } a { $last }
ghost-add-at-end-placeholder = Añadir al final, de { $first } a { $last }
ghost-name-word-form = Di tu palabra
ghost-proof-placeholder = { $variant ->
   *[classic] Una palabra que empiece por { $letters }
    [superghost] Una palabra que contenga { $letters }
}
ghost-no-letters = Aún no hay letras: abre con cualquiera.
ghost-letters = Letras:
ghost-you-are-challenged = { $variant ->
   *[classic] Te desafían. Di una palabra que empiece por:
    [superghost] Te desafían. Di una palabra que contenga:
}
ghost-challenged-by = { $challenger } desafió a { $name }.
ghost-added = { $name } puso la **{ $letter }**
ghost-added-at-start = { $name } puso la **{ $letter }** al principio
ghost-next = va después
ghost-out = fuera
ghost-stuck = ¿Sin ideas? Busca **{ hint-label }** en **{ more-label }**.
ghost-word-skipped = { $word } es una palabra rara, así que no cuenta.
ghost-word-too-short = { $word } es demasiado corta para contar.
word-skipped-in-ghost = En GHOST no cuenta, porque es rara y lleva a una palabra conocida.

ghost-fresh-round = Empieza otra ronda.
ghost-letters-challenged = Hubo desafío en { $letters }.
ghost-completed-word = { $word } es una palabra.
ghost-wrong-challenge = { $variant ->
   *[classic] { $word } empieza así.
    [superghost] { $word } contiene esas letras.
}
ghost-caught-bluffing = { $variant ->
   *[classic] Ninguna palabra empieza así.
    [superghost] Ninguna palabra contiene esas letras.
}
ghost-unproved = No se dijo ninguna palabra, aunque { $word } habría servido.
ghost-out-of-time = Se acabó el tiempo.
ghost-loses = ¡Pierde { $name }!
ghost-is-out = { $name } queda fuera.
ghost-loses-life = { $count ->
    [one] { $name } pierde una vida y le queda { $count }.
   *[other] { $name } pierde una vida y le quedan { $count }.
}

ghost-not-one-letter = Eso no es una sola letra. Juega una de la A a la Z, incluida la Ñ. Las tildes no cuentan.
ghost-nothing-to-challenge = Aún no hay nada que desafiar. Pon la primera letra.
ghost-too-many-letters = Ninguna palabra tiene más de { $most } letras. Solo puedes desafiar.
ghost-only-at-end = En esta partida las letras van al final. En Superghost también pueden ir al principio.
ghost-must-prove = Te desafiaron. Di tu palabra con `/ghost prove` o ríndete.
ghost-not-challenged = Nadie te desafió, así que no tienes nada que demostrar.
ghost-proof-too-short = Di una palabra de { $length } letras o más.
ghost-does-not-fit = { $variant ->
   *[classic] Di una palabra que empiece por { $letters }.
    [superghost] Di una palabra que contenga { $letters }.
}

hint-unsolved = No tengo ninguna pista porque { $cause }.
hint-add = Pon la **{ $letter }**, pensando en **{ $word }**.
hint-add-at-start = Pon la **{ $letter }** al principio, pensando en **{ $word }**.
hint-add-at-end = Pon la **{ $letter }** al final, pensando en **{ $word }**.
hint-no-promise = Por ahora no hay peligro, pero no te prometo que ganes.
hint-challenge = { $variant ->
   *[classic] **¡Desafía!** Ninguna palabra empieza así.
    [superghost] **¡Desafía!** Ninguna palabra contiene estas letras.
}
hint-cornered = No veo ninguna letra segura, y un desafío fallaría.
hint-bluff = Tu mejor opción es un farol: prueba con la **{ $letter }** al final.
hint-prove = Di **{ $word }**.
hint-give-up = { $variant ->
   *[classic] No puedo sugerirte ninguna palabra que empiece así. Di una tuya o ríndete.
    [superghost] No puedo sugerirte ninguna palabra con estas letras. Di una tuya o ríndete.
}

daily-card = GHOST del día, { $date }
daily-today-label = Hoy
daily-yesterday-label = Ayer
daily-share-label = Compartir
daily-todays-letters = Las letras de hoy son **{ $letters }**. Encuentra la única letra que gana.
daily-yesterdays-letters = Las letras de ayer son **{ $letters }**. Encuentra la única letra que gana.
daily-next-puzzle = El próximo reto llega { $when }.
daily-task = Te toca en una partida de GHOST para dos, donde pierde quien completa una palabra de 4+ letras, por rara que sea. Solo hay una letra que gana, haga lo que haga tu rival.
daily-unsolved = No hay reto porque { $cause }.
daily-no-position = Esta lista de palabras no tiene ninguna posición que sirva de reto.
daily-wins = ¡La { $guess } gana!
daily-completes = La { $guess } completa { $word }.
daily-dead = La { $guess } pierde si te desafían: ninguna palabra empieza así.
daily-loses-to = La { $guess } pierde contra la { $reply }, que te lleva a completar { $word }.
daily-tries-left = { $count ->
    [one] Te queda { $count } intento.
   *[other] Te quedan { $count } intentos.
}
daily-answer = La letra ganadora es la { $letter }, que forma { $letters }.
daily-line = Si tu rival pone la { $reply }, acaba completando { $word }.
daily-rare-lines = También pierde con palabras más raras: { $replies }.
daily-streak = { $count ->
    [one] Tu racha: { $count } día.
   *[other] Tu racha: { $count } días.
}
daily-yesterday-open = El reto de ayer sigue abierto y cuenta para la racha.
daily-day-over = Ya pasó el día de ese reto. Usa `/daily` para ver el de hoy.
daily-finish-first = Primero termina el reto, con `/daily`.
daily-shared = { $count ->
    [one] GHOST del día, { $date }: { $name } sacó { $result } · racha de { $count } día
   *[other] GHOST del día, { $date }: { $name } sacó { $result } · racha de { $count } días
}
daily-try-it = Inténtalo con `/{ $command }`.
