### Word Wars.

wordwars-rules-page =
    Forma palabras con las letras que quedan, a un punto por letra, hasta 12 por palabra. Cada ronda empieza con tres consonantes menos. Las consonantes (también la Ñ y la Y) se gastan, pero A, E, I, O y U se quedan. Las tildes y la diéresis no cuentan, y la Ñ es una letra aparte. Puedes repetir letras en una palabra, pero no palabras de turnos anteriores. Gana quien sume más puntos y, si hay empate, quien tenga palabras más largas.

    {"**"}Por turnos** (dos o tres participantes)
    Cada persona abre una ronda. Las consonantes de cada palabra salen del abecedario para todo el mundo. Si una palabra no está en la lista, el resto vota. Si la rechazan, prueba con otra; perder tres votaciones en un turno cuenta como pasar. Pasa cuando no puedas seguir.

    {"**"}A la vez** (cuatro o más)
    En cada turno, cada persona envía en secreto una palabra de la lista, con al menos una consonante, o pasa. Luego todas las palabras se muestran y puntúan, y las consonantes de la más larga salen del abecedario. La ronda acaba cuando nadie juega una palabra o quedan pocas buenas.

    Si te quedas sin tiempo, pierdes el turno. Toca los botones o usa `/wordwars play` y `/wordwars pass`. Con `/wordwars start` puedes cambiar el modo, quién juzga, el final, las rondas y el tiempo. `mode:turns rounds:1` es el juego sencillo: todo el abecedario, y sin tope de puntos.
wordwars-unranked = Amistosa: las partidas con `judge:players` no cambian el rating.

wordwars-rounds-together = { $count ->
    [one] { $count } ronda, jugando a la vez
   *[other] { $count } rondas, jugando a la vez
}
wordwars-rounds-first-pass = { $count ->
    [one] { $count } ronda, hasta que alguien pase
   *[other] { $count } rondas, hasta que alguien pase
}
wordwars-rounds-all-pass = { $count ->
    [one] { $count } ronda, por turnos
   *[other] { $count } rondas, por turnos
}
wordwars-judge-players = todas las palabras se votan
wordwars-judge-both = se votan las palabras que no estén en la lista
wordwars-judge-dictionary = solo palabras de la lista
wordwars-most-points = una palabra vale como mucho { $most } puntos

wordwars-goal-plain = Forma palabras largas, a un punto por letra, antes de que se acaben las consonantes.
wordwars-goal-turns = Forma una palabra, a un punto por letra hasta { $most }. Sus consonantes se gastan para todo el mundo. Si pasas, no juegas más en esta ronda.
wordwars-goal-together = Cada persona envía una palabra en secreto, a un punto por letra hasta { $most }. La más larga gasta sus consonantes.
wordwars-play-label = Jugar palabra
wordwars-pass-label = Pasar
wordwars-play-form = Juega una palabra
wordwars-round = Ronda { $round } de { $rounds }
wordwars-letters-left = Letras que quedan:
wordwars-letters-gone = Fuera: { $letters }
wordwars-exhausted = En la lista no queda ninguna palabra que se pueda jugar.
wordwars-has-passed = pasó
wordwars-no-word = sin palabra
wordwars-scores-heading = Puntos y última palabra.
wordwars-answered-key = Un ✅ marca a quien ya respondió.
wordwars-last-turn = Último turno
wordwars-last-turn-in-review = Las palabras del último turno están en **{ review-label }**.
wordwars-longest-word = Palabra más larga: **{ $word }**
wordwars-tie-break = A igualdad de puntos, ganan las palabras más largas.

wordwars-scored = { $count ->
    [one] { $name } jugó **{ $word }** y sumó { $count } punto.
   *[other] { $name } jugó **{ $word }** y sumó { $count } puntos.
}
wordwars-passed = { $name } pasó.
wordwars-out-of-time = { $name } se quedó sin tiempo y pierde el turno.
wordwars-out-of-tries = A { $name } le rechazaron la tercera palabra, así que pasa.
wordwars-round-began = La ronda { $round } empieza con todo el abecedario.
wordwars-round-began-without = { $round ->
    [1] Word Wars empieza sin { $letters }.
   *[other] La ronda { $round } de Word Wars empieza sin { $letters }.
}
wordwars-longest = { $count ->
    [one] { $word } fue la palabra más larga y gastó la { $letters }.
   *[other] { $word } fue la palabra más larga y gastó las letras { $letters }.
}
wordwars-longest-by-draw = { $count ->
    [one] { $word } empató como palabra más larga, ganó el sorteo y gastó la { $letters }.
   *[other] { $word } empató como palabra más larga, ganó el sorteo y gastó las letras { $letters }.
}
wordwars-no-word-played = Nadie jugó una palabra, así que se acaba la ronda.
wordwars-no-word-left = Las letras que quedan dan pocas palabras buenas, así que se acaba la ronda.

wordwars-stays-secret = Será un secreto hasta que todo el mundo responda o se acabe el tiempo.
wordwars-word-received = **{ $word }** queda enviada. { wordwars-stays-secret }
wordwars-pass-received = Pasas este turno. { wordwars-stays-secret }
wordwars-used-letters = { $count ->
    [one] La { $letters } no está entre las letras que quedan. { try-another-word }
   *[other] { $letters } no están entre las letras que quedan. { try-another-word }
}
wordwars-already-played = { $word } ya se jugó en esta partida. { try-another-word }
wordwars-not-listed = { $word } no está en la lista de palabras. { try-another-word }
wordwars-no-consonant = La palabra debe tener al menos una consonante. { try-another-word }
