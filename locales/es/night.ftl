### Noches de juegos: rondas en mesas pequeñas.

night-card = Noche de juegos: { $game }
night-mixed-card = Noche de juegos variada
night-standings-card = { $title }, clasificación
night-final-standings-card = { $title }, clasificación final
night-table-thread = Noche de juegos, mesa { $number }
night-skip-break-label = Saltar descanso
night-again-label = Jugar otra vez
night-points = { $count ->
    [one] { $points } punto
   *[other] { $points } puntos
}

night-format = { $count ->
    [one] { $count } ronda en mesas de hasta cinco, cada mesa en su hilo.
   *[other] { $count } rondas en mesas de hasta cinco, cada mesa en su hilo.
}
night-scoring = Sumas un punto por cada rival que superes y medio por cada empate.
night-scheduled = La noche de juegos es el { $date }, { $when }. Toca **{ join-label }** para inscribirte.
night-may-begin-early = { $host } puede empezarla antes.
night-call = { lobby-call } La sala se cierra { $when }.
night-is-due = ¡Llegó la noche de juegos!
night-overdue = La noche de juegos era el { $date }, pero no pude avisarles entonces. ¿Sigue en pie? Cualquiera que se haya apuntado puede tocar **{ begin-label }**. La sala se cierra { $when }.
night-first-round = La ronda 1 empieza { $when }, o cuando alguien toque **{ begin-label }**.
night-needs-one-more = Falta que alguien más toque **{ join-label }**. La sala se cierra { $when }.

night-round = { $stage ->
   *[round] Ronda { $round } de { $rounds }: { $game }.
    [final] La final: { $game }.
}
night-tap-table = Toca tu mesa para jugar.
night-threads-delayed = Esperando a que Discord me deje abrir los hilos de las mesas. La ronda empezará sola en cuanto pueda.
night-threads-refused = Discord no me deja abrir los hilos de las mesas. La ronda empezará sola cuando tenga aquí el permiso **{ permission-create-threads }** y el servidor tenga sitio para ellos.
night-table-finished = terminó
night-not-in-round = No juegan esta ronda
night-tables-finished = Mesas que terminaron: { $count } de { $tables }.
night-way-in = ¿No tienes mesa? Toca **{ join-label }** para la próxima ronda.
night-welcome = { $stage ->
   *[round] **Ronda { $round } de { $rounds } de la noche:** esta es la mesa de { $names }.
    [final] **La final de la noche:** esta es la mesa de { $names }.
}
night-way-back = ¿Ya volviste? Usa `/night join` para la próxima ronda.
night-goes-on = La noche de juegos sigue en { $channel }, con la clasificación.
night-last-table = Era la última ronda. Mira quién gana la noche en { $channel }.
night-time-left = { $count ->
    [one] ¿Quedaste fuera? A este ritmo, falta más o menos { $count } minuto de partida.
   *[other] ¿Quedaste fuera? A este ritmo, faltan unos { $count } minutos de partida.
}

night-not-begun = La noche aún no ha empezado.
night-still-playing = { $stage ->
   *[round] { $count ->
        [one] Ronda { $round } de { $rounds }: queda { $count } mesa en juego.
       *[other] Ronda { $round } de { $rounds }: quedan { $count } mesas en juego.
    }
    [final] { $count ->
        [one] La final: queda { $count } mesa en juego.
       *[other] La final: quedan { $count } mesas en juego.
    }
}
night-round-over = { $stage ->
   *[round] Terminó la ronda { $round } de { $rounds }.
    [final] Terminó la final.
}
night-final-next = Hay empate en el primer puesto, así que { $when } empieza una final de { $game } para { $names }
night-round-next = La ronda { $round } es de { $game } y empieza { $when }.
night-needs-people = La noche termina { $when }, salvo que más gente toque **{ join-label }**.
night-sit-out = { $count ->
    [one] { $names }: no hiciste ninguna jugada, así que descansas hasta que toques **{ join-label }**.
   *[other] { $names }: no hicieron ninguna jugada, así que descansan hasta que toquen **{ join-label }**.
}

night-over = Se acabó la noche.
night-thanks = Gracias por jugar: { $names }
night-over-early = Se acabó la noche: no queda gente suficiente para otra ronda.
night-conceded = La noche se detuvo antes de tiempo y vale la clasificación.
night-final-tied = La final no rompió el empate.
night-final-decided = La final rompió el empate.
night-opponents-decided = Había empate en cabeza, así que gana quien tuvo rivales más fuertes: sumaron { $more }, frente a { $fewer }.
night-no-final = Nadie más del primer puesto se quedó para la final.
night-nobody-scored = Nadie sumó puntos, así que nadie se lleva la corona.
night-stopped = Se detuvo la noche de juegos y nadie se lleva la corona.
night-games-played-out = Las partidas que ya cuentan para el rating se juegan hasta el final.
night-lobby-expired = La sala de la noche de juegos se cerró tras 10 minutos sin actividad.
night-deserted = Todo el mundo se fue de la noche de juegos.
night-unreachable = No puedo llegar al canal de esta noche de juegos, así que terminó.

night-joined = Ya estás dentro.
night-joined-later = Entras en la próxima ronda.
night-joined-while-seated = Entras en la próxima ronda. Ahora tu mesa es { $thread }.
night-left-lobby = Saliste de la noche de juegos.
night-left = Saliste de la noche de juegos y de sus partidas. Conservas tus puntos.
night-opening-tables = Abriendo las mesas.
night-stop-received = Noche detenida.
night-none-here = Aquí no hay noche de juegos. Abre una con `/night start`.
night-needs-text-channel = Abre la noche de juegos en un canal de texto, donde yo pueda crear un hilo por mesa.
night-busy = Este canal ya tiene una noche de juegos: { $link }
night-already-over = Esa noche de juegos ya terminó.
night-already-in = Ya estabas dentro.
night-not-in = No estás en esta noche de juegos.
night-full = Esta noche de juegos está llena: caben { $most }.
night-last-round = Ya empezó la última ronda, así que es tarde para unirse.
night-crown-at-stake = La última ronda ya ha empezado, así que la noche se juega hasta el final. Puedes irte con `/night leave`.
night-already-begun = Esta ronda ya empezó.
night-not-host = Solo { $host }, que organiza, puede empezar antes, saltar un descanso o detener la noche. También puede detenerla quien tenga el permiso Gestionar mensajes.
night-too-few = Hacen falta al menos { $needed } personas. Pídele a alguien que toque **{ join-label }**.
