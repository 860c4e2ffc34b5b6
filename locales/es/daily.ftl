daily-choose-page =
    Los retos de hoy. **Word Wars**: saca el máximo de once consonantes e intenta llegar al par.
    {"**"}GHOST**: encuentra la única letra ganadora.
daily-game-description = Qué reto
puzzle-card = Word Wars del día, { $date }
puzzle-heading = Word Wars del día
puzzle-lead = Llevas { $score } y el par es { $par }. Consonantes que quedan:
puzzle-vowels = Las vocales son libres: { $letters }
puzzle-task = Juega hasta cinco palabras. Cada una da un punto por letra, y luego sus consonantes se gastan. Puedes repetir letras en una palabra. Piensa antes: la palabra más larga no es el mejor comienzo. El par, { $par }, es lo máximo que dan las palabras conocidas. Tienes un intento y no puedes retirar palabras.
puzzle-words-left = { $count ->
    [one] Te queda { $count } palabra.
   *[other] Te quedan { $count } palabras.
}
puzzle-stop-label = He terminado
puzzle-under-par = Has hecho { $score }, y el par es { $par }.
puzzle-at-par = ¡Has llegado al par: { $par }!
puzzle-over-par = ¡Has hecho { $score } y superado el par de { $par }!
puzzle-par-words = Una forma de llegar al par: { $words }
puzzle-share-lists = Si no entraste por **{ post-play-label }**, solo apareces aquí cuando tocas **{ daily-share-label }**.
puzzle-shared = Word Wars del día, { $date }: { $name } hizo { $score }, y el par es { $par }.
puzzle-count = { $count ->
    [one] { $count } reto
   *[other] { $count } retos
}
stats-at-par = { $count } con el par o más

post-lead = Ya está el reto de hoy. Toca **{ post-play-label }**. Tus palabras son secretas hasta el resumen de mañana.
post-is-up = Ya está el reto de hoy: { $link }
post-play-label = Jugar
post-be-first = Aún no ha jugado nadie.
post-crown = 👑 La corona es para { $names }, con { $score } y un par de { $par }.
post-others = { $count } más
post-recap-card = Resumen del { $date }
post-best-word = {"**"}{ $word }**, de { $name }
post-nobody-played = No jugó nadie.
post-streak = { $count ->
    [one] 🔥 Racha del servidor: { $count } día.
   *[other] 🔥 Racha del servidor: { $count } días.
}
post-week-card = Semana del { $date }
post-champion = 🏆 Gana la semana: { $names }
post-lapsed = Nadie ha jugado el reto diario en una semana, así que he dejado de publicarlo. Quien tenga el permiso Gestionar servidor puede reanudarlo con `/schedule daily`.

ping-me-label = Avísame
ping-me-on = Tus avisos están activados en este servidor: para el reto diario, una noche de juegos programada y, como mucho cada cuatro horas, una sala abierta. Toca **{ ping-me-label }** otra vez para desactivarlos.
ping-me-off = Tus avisos están desactivados en este servidor.
ping-me-not-allowed = Tus avisos están activados, pero no recibirás ninguno hasta que el servidor los permita en `/settings`.
night-is-open = Aquí se está formando una noche de juegos: { $link }

schedule-description = Un reto diario o una noche de juegos semanal
schedule-daily-description = Publica el reto en este canal cada día, desde ahora
schedule-night-description = Abre cada semana en este canal la inscripción a una noche de juegos
schedule-show-description = Mira o cancela lo programado
schedule-day-description = El día de la semana
schedule-hour-description = La hora, de 0 a 23
schedule-timezone-description = Tu zona horaria, por el nombre en inglés de su ciudad, como Madrid o Mexico City
schedule-unknown-zone = No conozco la zona horaria { $zone }. Cada una lleva el nombre en inglés de una ciudad, como Europe/Madrid. Escribe el principio y elige una sugerencia.
schedule-daily = El reto diario se publica en { $channel } a las { $time }. El próximo día empieza el { $next }.
schedule-night = La inscripción a la noche de juegos se abre en { $channel } cada semana a las { $time }; la próxima, el { $next }. La noche empieza { $wait } después.
schedule-none = No hay nada programado. Usa `/schedule daily` o `/schedule night`.
schedule-cancel-daily-label = Cancelar el reto diario
schedule-cancel-night-label = Cancelar la noche semanal
monday-choice = lunes
tuesday-choice = martes
wednesday-choice = miércoles
thursday-choice = jueves
friday-choice = viernes
saturday-choice = sábado
sunday-choice = domingo
