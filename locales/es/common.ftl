### Botones, listas, nombres y errores comunes a muchos mensajes.

join-label = Unirme
leave-label = Salir
begin-label = Empezar
rules-label = Reglas
accept-invitation-label = Aceptar
decline-label = Rechazar
accept-word-label = Vale
reject-label = No vale
more-label = Más
hint-label = Pista
back-label = Volver
rematch-label = Revancha
review-label = Repaso
previous-label = Anterior
next-label = Siguiente
add-to-dictionary-label = Añadir al diccionario: { $word }
word-field-form = Tu palabra

list-and = { $others } y { $last }
list-or = { $others } o { $last }
more-words = { $count } más
other-people = { $count } más
and-more = y { $count } más
points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
and-a-half = { $whole },5
seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
hours = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
}

computer-name = { $number ->
    [1] Máquina ({ $level })
   *[other] Máquina { $number } ({ $level })
}
level-easy = fácil
level-medium = normal
level-hard = difícil
level-perfect = perfecta
erased-name = Alguien que jugó
unknown-name = Esa persona
has-left = se fue
has-timed-out = sin tiempo
winners = { $count ->
    [one] ¡Gana { $names }!
   *[other] ¡Ganan { $names }!
}

unknown-request = No conozco ese comando o control. Prueba `/help`.
unknown-game = No conozco ese juego.
number-out-of-range = `{ $option }` debe estar entre { $least } y { $most }.
unknown-choice = `{ $option }` admite { $values }.
only-in-server = Eso solo funciona en un servidor.
needs-manage-server = Para eso hace falta el permiso Gestionar servidor.
needs-manage-messages = Para eso hace falta el permiso Gestionar mensajes.
database-unreachable = Ahora no puedo acceder a mi base de datos. Inténtalo de nuevo en un momento.
not-saved = No se guardó porque mi base de datos tiene problemas. Todo sigue igual. Inténtalo de nuevo en un momento.
too-busy = Ahora no doy abasto, así que eso no contó. Inténtalo de nuevo en un momento.
done-late = Listo. Perdón por la espera.
form-too-late = Tardó demasiado en abrirse. Tócalo otra vez.
board-rejected = Sí contó, pero Discord no quiso mostrarlo tal cual.
apology = Perdón, algo falló de mi lado.
game-broke = Perdón, la partida falló y se cierra sin resultado. El canal queda libre para otra.
thread-is-private = No puedo ver este hilo privado, así que no podría llevar el tiempo de una partida. Menciona a { $bot } aquí para dejarme entrar y vuelve a empezar.

unsolved-too-large = la lista es demasiado grande para analizarla: sus palabras tienen más de { $millions } millones de secuencias de letras distintas

permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos
permission-embed-links = Insertar enlaces
permission-create-threads = Crear hilos públicos
game-lacks-permissions = { $count ->
    [one] No puedo organizar una partida aquí sin el permiso { $permissions }. Quien gestione este canal puede dármelo.
   *[other] No puedo organizar una partida aquí sin los permisos { $permissions }. Quien gestione este canal puede dármelos.
}
night-lacks-permissions = { $count ->
    [one] No puedo organizar una noche de juegos aquí sin el permiso { $permissions }. Quien gestione este canal puede dármelo.
   *[other] No puedo organizar una noche de juegos aquí sin los permisos { $permissions }. Quien gestione este canal puede dármelos.
}
bot-is-absent = Para organizar partidas aquí tengo que estar en el servidor. Alguien con el permiso Gestionar servidor puede [invitarme](<{ $link }>). Por mensaje directo puedes jugar sin eso.
wrong-channel = En este servidor solo se pueden empezar partidas en { $channels }.
