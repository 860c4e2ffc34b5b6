### Ayuda, privacidad, ajustes e historiales.

help-lead = Organizo juegos de palabras. Toca uno para empezarlo aquí.
help-daily-label = Reto diario
help-computer-label = Contra la máquina
help-more-label = Todos los comandos
help-post-label = Publicar para todos
help-not-posted = No he podido publicarlo aquí. Inténtalo de nuevo en un rato.
help-posted = Publicado. Fíjalo para que todo el mundo lo encuentre.
help-channels = Si el canal ya tiene una partida, la tuya se abre en un hilo.
help-page =
    Cada juego tiene además `rules`, `join`, `leave`, `begin`, `board` y `stop`.
    ¿A solas? Prueba `/ghost start computer:easy`, el reto de `/daily` o `/practice`.
    ¿Con alguien? Prueba `/ghost start opponent:`, con `seconds:86400` para tener un día por turno. `/games` muestra tus partidas.
    ¿En grupo? Prueba `/night start`. `/word` busca una palabra, y `/halloffame` y `/stats` muestran quién gana.
    Para administrar están `/schedule`, `/settings`, `/dictionary` y `/wordlist`. Nunca leo el chat; `/privacy` explica qué guardo.
help-add-to-account = Para jugar en cualquier mensaje directo o grupo, [añádeme a tu cuenta]({ $link }).
help-allow-user-installs = Para jugar en cualquier mensaje directo, quien administra este bot puede activar User Install en el Developer Portal, en Installation, y reiniciar el bot.

privacy-card = Privacidad
privacy-lead = Nunca leo tus mensajes, y puedes borrar todo lo que guardo sobre ti.
privacy-page =
    Cuando juegas, guardo:
    - tu ID de Discord y el nombre que mostrabas en ese momento
    - el servidor o la conversación de la partida, las jugadas y las respuestas escritas, hasta 30 días después de que termine
    - tus resultados, ratings y récords allí, hasta que los borres
    - tus intentos y palabras en los retos diarios, y dónde quisiste aparecer, hasta que los borres
    - las palabras que fallaste o practicaste, tu nivel y tu práctica abierta, hasta que los borres
    - tus respuestas a las listas guardadas de un servidor, hasta que las borres o se borre la lista
    - dónde activaste **{ ping-me-label }**, hasta que lo desactives
    - a quién invitaste o quién te invitó, hasta 30 días después de que termine la invitación o su partida

    Quienes moderan un servidor ven los nombres y las respuestas de las pruebas y prácticas con sus listas guardadas. Nadie ve el resto de tu práctica. Los datos de un servidor, con sus listas de palabras, se borran 30 días después de que me quiten de él; los de una conversación, un año después de su última partida. Para cualquier otra cosa, pregunta a quien administra este bot.
privacy-delete-label = Borrar mis datos
privacy-confirm-label = Sí, borrar mis datos
privacy-cancel-label = Cancelar
privacy-confirm = ¿Lo confirmas? Se borrarán tus resultados, ratings, récords, prácticas y respuestas en todos los servidores y conversaciones, y saldrás de las partidas que estés jugando. No se puede deshacer. Los mensajes ya publicados en un canal y los archivos ya exportados no se borran.
privacy-kept = No se borró nada.
privacy-deleted = Tus datos se borraron.
privacy-pending = Tu historial está borrado. Queda una última copia en una parte de mi almacenamiento que ahora no puedo modificar. La borraré en cuanto pueda; no tienes que hacer nada más.
privacy-failed = Mi base de datos tiene problemas y no se borraron todos tus datos. Inténtalo de nuevo en un rato.

games-card = Tus partidas
games-none = No tienes partidas en curso. Invita a alguien con `/ghost start opponent:`.
games-lead = { $count ->
    [one] { $waiting ->
        [0] Tienes { $count } partida en curso, y ahora no te toca.
       *[other] Tienes { $count } partida en curso, y te toca.
    }
   *[other] { $waiting ->
        [0] Tienes { $count } partidas en curso, y no te toca en ninguna.
       *[other] Tienes { $count } partidas en curso, y te toca en { $waiting }.
    }
}
games-waiting-for-you = Te toca
games-waiting-for-others = Esperando al resto
games-entry = { $game }: { $clock }
games-entry-with-rivals = { $game } con { $rivals }: { $clock }
games-no-clock = sin límite de tiempo
games-paused = el reloj está en pausa
games-invitation-ends = la invitación vence { $when }
games-lobby-closes = la sala se cierra { $when }
games-time-runs-out = el tiempo se acaba { $when }

hall-this-week = esta semana
hall-this-month = este mes
hall-all-time = desde siempre
hall-lead = { $place ->
   *[server] Quiénes destacan en { $game } en este servidor, { $period }.
    [conversation] Quiénes destacan en { $game } en esta conversación, { $period }.
}
hall-lead-all-games = { $place ->
   *[server] Quiénes destacan en todos los juegos en este servidor, { $period }.
    [conversation] Quiénes destacan en todos los juegos en esta conversación, { $period }.
}
hall-card = Salón de la fama: { $game }, { $period }
hall-all-games-card = Salón de la fama: todos los juegos, { $period }
hall-by-rating = Por rating
hall-by-wins = Por victorias clasificatorias
hall-unranked = Victorias amistosas
hall-nights = Noches de juegos ganadas
hall-empty = Aún no hay nadie. Mira `/help` para empezar una partida.
wins = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
}
hall-best-score = récord: { $score }

stats-card = Estadísticas
stats-lead = El historial de { $name } aquí.
stats-none = { $name } aún no ha terminado ninguna partida aquí.
stats-nights = { $count ->
    [one] { $count } noche de juegos ganada
   *[other] { $count } noches de juegos ganadas
}
stats-games = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
stats-wins-with-unranked = { $count ->
    [one] { $count } victoria (amistosas: { $unranked })
   *[other] { $count } victorias (amistosas: { $unranked })
}
stats-rating = { $count ->
    [one] Rating { $rating } { $trend } en { $count } partida reciente
   *[other] Rating { $rating } { $trend } en { $count } partidas recientes
}
stats-streak = Racha de victorias: { $count }
stats-computer-beaten = Máquina más fuerte vencida sin pistas: { $level }
stats-best-score = Récord de puntos: { $score }
stats-longest-word = Palabra más larga: { $word }
stats-rivalry = { $name } contra { $rival }
stats-head-to-head = { $tied ->
    [0] { $game }: ganó { $won }, perdió { $lost }
   *[other] { $game }: ganó { $won }, perdió { $lost }, empató { $tied }
}
chart-lead = Gráfico de líneas de los ratings.
chart-line = { $count ->
    [one] { $game } pasó de { $first } a { $last } en { $count } partida clasificatoria.
   *[other] { $game } pasó de { $first } a { $last } en { $count } partidas clasificatorias.
}

settings-card = Ajustes
settings-lead = Los ajustes de este servidor. Cámbialos con los menús de abajo.
settings-any-channel = **Se pueden empezar partidas en** cualquier canal
settings-channels = { $count ->
   *[other] **Se pueden empezar partidas en** { $channels }, y en sus hilos
}
settings-pings-on = **Menciones de turno** activadas
settings-pings-off = **Menciones de turno** desactivadas
settings-family-on = **Modo familiar** activado. Oculta las palabras ofensivas que se escriben al jugar.
settings-family-off = **Modo familiar** desactivado. Sirve para ocultar las palabras ofensivas que se escriben al jugar.
settings-language = **Idioma**: { $language }
settings-language-option = Idioma
settings-any-language-option = Según Discord: el del servidor o el de quien empieza
settings-language-help-option = Para las partidas que no indiquen uno y las personas cuyo idioma no hablo
settings-defaults-placeholder = Cambia una opción por defecto de un juego
settings-value-placeholder = Elige el valor por defecto del servidor
settings-standard-option = El valor estándar
settings-start-wins = Lo que se indique en `start` tiene prioridad.
settings-channels-placeholder = Elige todos los canales para jugar
settings-any-channel-label = Permitir cualquier canal
settings-pings-placeholder = Menciones de turno
settings-pings-on-option = Activar menciones de turno
settings-pings-off-option = Desactivar menciones de turno
settings-family-placeholder = Modo familiar
settings-family-on-option = Activar modo familiar
settings-family-off-option = Desactivar modo familiar

setting-option = { $game }: { $setting }
setting-lives-choice = vidas
setting-until-choice = cuándo acaba la partida
setting-min-length-choice = mínimo de letras
setting-seconds-a-turn-choice = segundos por turno
setting-variant-choice = clásico o Superghost
setting-proof-choice = quién responde a un desafío
setting-rare-words-choice = palabras raras
setting-together-choice = por turnos o a la vez
setting-judge-choice = quién juzga las palabras
setting-ending-choice = cuándo acaba una ronda
setting-rounds-choice = número de rondas
setting-party-choice = por turnos o modo fiesta
setting-words-choice = número de palabras
setting-level-choice = dificultad
setting-seconds-a-word-choice = segundos por palabra
setting-answering-choice = tocar o escribir
