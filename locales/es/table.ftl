### Lo que tiene toda partida: sala, turnos, votaciones, resultado y avisos.

invite-yourself = No puedes invitarte a ti. Para jugar a solas, elige una máquina en `computer`.
invite-bot = No se puede invitar a un bot. Para jugar contra mí, elige una máquina en `computer`.
allowance-spent = Abriste muchas invitaciones e hilos en poco tiempo. Inténtalo de nuevo en un minuto.
invite-unseen = { $guest } no puede ver este canal. Envía la invitación en uno que sí pueda ver.
invite-and-computer = Elige `opponent` o `computer`, pero no ambos.
invite-in-bot-chat = Nadie más ve este chat. Invita a esa persona en un servidor o en tu chat con ella.
invitation = { $guest }, { $host } te invita a una partida de { $game }.
invitation-to-rematch = { $guest }, { $host } te invita a una revancha de { $game }.
invitation-ends = La invitación vence { $when }.
invitation-unpinged = Enviada sin notificación, porque ya hubo otra antes.
invitation-thread = { $game }: { $host } contra { $guest }
own-game-thread = { $game }: { $host }
own-game-label = Empezar la mía
lobby-is-open = Aquí se está formando una partida de { $game }: { $link }
game-in-thread = Tu partida está en { $thread }. `/games` muestra todas las tuyas.

lobby-call = Toca **{ join-label }** para jugar, y **{ begin-label }** cuando no falte nadie.
lobby-call-alone = Aquí no puede unirse nadie más. Añade una máquina si quieres rival y toca **{ begin-label }**.
lobby-rematch = { $count ->
   *[other] { $names }: ¿revancha? Toca **{ join-label }**. Empieza cuando vuelva todo el mundo.
}
lobby-closes = La sala se cierra { $when }.
lobby-rematch-card = Revancha de { $game }
lobby-players = **Participantes** ({ $count } de { $most } como máximo)
lobby-host = { $name } (organiza)
lobby-solo-clock = A solas contra máquinas, tienes { $time } por turno.
time-a-turn = { $time } por turno
add-computer-placeholder = Añadir máquina
remove-computer-option = Quitar la última máquina
stop-votes = Votos para detener la partida: { $count } de { $needed } (`/{ $command } stop`).

your-turn = { $count ->
    [one] { $names }, te toca.
   *[other] { $names }, les toca.
}
turn-clock = { $time } por turno. El tiempo se acaba { $when }.
turn-paused = ⏸️ El reloj está en pausa y seguirá solo { $when }. Aún puedes responder.
pause-label = Pausar
resume-label = Reanudar
move-on-label = Otra palabra
time-left = ¡Solo { $time } más!
board-moved = La partida sigue más abajo.
may-stall = Si se acaba el tiempo y no pasa nada, toca cualquier botón.
move-received = Tengo tu jugada.
more-about-game = Más sobre esta partida:
more-letters = Las otras letras, y más:
series = Serie: { $scores }
player-left = { $name } dejó la partida.
players-dropped = { $count ->
    [one] { $names } se quedó sin tiempo dos veces seguidas y sale de la partida.
   *[other] { $names } se quedaron sin tiempo dos veces seguidas y salen de la partida.
}
last-chance = Quien pierde dos turnos seguidos sale de la partida.

vote-call = { $count ->
   *[other] { $names }, ¿vale **{ $word }** como palabra?
}
vote-on-listed = La jugó { $name }. Está en la lista de palabras.
vote-on-unlisted = La jugó { $name }. **No** está en la lista de palabras.
vote-tally = { accept-word-label }: { $accepting } · { reject-label }: { $rejecting } · Votos necesarios: { $needed }. Si la votación no se resuelve, decide la lista.
not-listed = { $word } no está en la lista de palabras.
list-decided = La votación no se resolvió, así que decidió la lista de palabras.
voted-in = Se aceptó { $word } por votación.
vote-called-off = Se cancela la votación.
word-rejected = Se rechazó { $word }.
one-more-try = Queda un intento.
try-another-word = Prueba con otra palabra.

game-stopped = La partida se detuvo sin resultado.
test-over = Esa fue la última palabra. Toca **{ review-label }** para ver tu puntuación.
nobody-played = Nadie jugó, así que la partida se cierra sin resultado.
invitation-declined = La invitación fue rechazada.
invitation-unanswered = La invitación quedó sin respuesta.
lobby-expired = La sala se cerró tras { $minutes } minutos sin actividad.
game-deserted = Se fue todo el mundo, así que la partida se cierra sin resultado.
game-unreachable = No pude mostrar la partida aquí, así que se cierra sin resultado.
lobby-closed = { $game }: { $reason } Empieza otra con `/{ $command } start`.
game-tied = La partida acaba en empate.
nobody-wins = No gana nadie.
result-card = { $game }: resultado
rating-change = rating { $rating } ({ $change })
ranked = Partida clasificatoria.
unranked-options = Amistosa: con estas opciones no cambia el rating.
unranked-computer = Amistosa: jugó una máquina.
unranked-too-few = Amistosa: jugaron menos de dos personas.
unranked-nobody-scored = Amistosa: nadie sumó puntos.
unranked-daily-limit = Amistosa: dos de estas personas ya jugaron hoy entre sí { $games } partidas clasificatorias de este juego.
rematch-too-old = Esa partida es demasiado antigua para una revancha. Mira `/help` para empezar otra.

rules-card = { $game }: reglas
shared-rules-page = Si te vas, o se te acaba el tiempo dos veces seguidas, quedas en último lugar. `/{ $command } stop` detiene la partida sin resultado cuando lo pide más de la mitad de quienes juegan, o todo el mundo si cuenta para el rating. `/{ $command } board` recupera el tablero si se perdió en el chat.

no-game = No hay ninguna partida en este canal. Empieza una con `/{ $command } start`.
game-over = Esa partida ya terminó.
move-outdated = La partida avanzó antes de que me llegara eso, así que no contó. Mira el último tablero.
computer-cannot-play = La máquina no puede jugar esta partida porque { $cause }.
chat-busy =
    En este chat ya hay una partida de { $game }: { $link }
    Termínala primero o detenla con `/{ $command } stop`.
channel-busy =
    En este canal ya hay una partida de { $game }: { $link }
    Puedes empezar otra en un hilo o en otro canal.
other-game = La partida de este canal es de { $game }. Usa los comandos de `/{ $command }`.
stale-control = Eso era de un turno anterior y la partida ya avanzó. Usa el último tablero.
not-seated = No estás en esta partida.
already-left = Dejaste esta partida, así que ya no puedes intervenir.
already-out = Ya quedaste fuera de esta partida, y conservas tu puesto.
already-seated = Ya estás en la partida.
game-full = Esta partida está llena: caben { $seats }.
no-lobby = No hace falta unirse a esta partida. ¡Solo responde!
only-invited = Esta invitación es para { $guest }, y nadie más puede aceptarla.
open-to-all = Esa partida está abierta a todo el canal, así que no admite `opponent`.
no-computer = No hay ninguna máquina que quitar.
hint-among-people = Solo hay pistas cuando juegas a solas contra máquinas.
already-begun = Esta partida ya empezó.
not-begun = Esta partida aún no ha empezado. { lobby-call }
too-few-players = Hacen falta al menos { $needed } participantes. Pídele a alguien que toque **{ join-label }** o añade una máquina.
not-your-turn = No es tu turno. Le toca a { $name }.
already-moved = Ya enviaste tu jugada de este turno y no se puede cambiar.
may-not-stop = Solo pueden detener esta partida quienes la juegan o alguien con el permiso Gestionar mensajes.
not-running-it = Solo quien empezó esta prueba o quien modera puede hacer eso.
already-asked-to-stop = Ya votaste por detener la partida.
vote-in-progress = Se está votando una palabra. La partida sigue tras la votación.
no-vote = No se está votando ninguna palabra.
own-word = No puedes votar tu propia palabra.
already-voted = Ya votaste esta palabra.
