### Consulta de palabras, diccionario del servidor y listas de ortografía.

word-while-playing = Nada de buscar palabras mientras juegas aquí. Pregunta cuando termine la partida.
word-removed = { $word } no vale aquí: este servidor la quitó.
word-unknown = { $word } no vale aquí.
word-added = { $word } vale aquí: este servidor la añadió. En otros sitios es rara o desconocida.
word-very-common = { $word } vale aquí, y es una palabra muy común.
word-common = { $word } vale aquí, y es una palabra común.
word-uncommon = { $word } vale aquí, aunque es una palabra poco común.
word-rare = { $word } vale aquí, aunque es una palabra rara.
word-on-wiktionary = { $word } en Wikcionario
not-a-word = Eso no es una palabra: { $cause }. Inténtalo de nuevo.

cause-no-letters = no tiene letras
cause-non-letter = contiene algo que no es una letra del abecedario
cause-too-many-letters = tiene más de { $most } letras
cause-bad-entry = { $fault ->
   *[not-a-word] la entrada { $position }, “{ $text }”, no es una palabra: { $cause }
    [not-misspelled] la entrada { $position }, “{ $text }”, no tiene ninguna forma errónea distinta de su corrección
    [reversed] la entrada { $position }, “{ $text }”, tiene primero la corrección
}
cause-bad-entry-of-list = { $fault ->
   *[not-a-word] la entrada { $position } de la lista { $list }, “{ $text }”, no es una palabra: { $cause }
    [not-misspelled] la entrada { $position } de la lista { $list }, “{ $text }”, no tiene ninguna forma errónea distinta de su corrección
    [reversed] la entrada { $position } de la lista { $list }, “{ $text }”, tiene primero la corrección
}
cause-in-both = { $word } figura a la vez como bien y mal escrita
cause-reversed = la lista misspelled tiene primero las correcciones; pon cada error antes de su corrección
cause-empty-list = la lista { $list } no tiene palabras
cause-no-words = no tiene palabras
cause-too-many-words = tiene más de { $most } palabras
cause-too-many-misspellings = { $word } tiene más de { $most } formas erróneas
cause-blocked = contiene { $word }, una palabra que nunca se muestra; quítala

dictionary-card = Diccionario de este servidor
dictionary-bad-entry = La entrada { $position }, “{ $text }”, no es una palabra: { $cause }.
dictionary-more-bad-entries = Pasa lo mismo con { $count } más.
dictionary-unchanged = No se cambió nada.
dictionary-no-words = Escribe al menos una palabra.
dictionary-full = Serían { $changes } cambios, y el máximo por servidor es 5000. No se cambió nada. Libera espacio con `/dictionary reset`.
dictionary-added = { $count ->
    [one] Se añadió { $words }.
   *[other] Se añadieron { $words }.
}
dictionary-removed = { $count ->
    [one] Se quitó { $words }.
   *[other] Se quitaron { $words }.
}
dictionary-reset = { $count ->
    [one] Se restableció { $words }.
   *[other] Se restablecieron { $words }.
}
dictionary-games-keep = Las partidas en curso siguen con el diccionario con el que empezaron.
dictionary-already-listed = { $count ->
    [one] Ya estaba en la lista: { $words }.
   *[other] Ya estaban en la lista: { $words }.
}
dictionary-not-listed = { $count ->
    [one] No estaba en la lista: { $words }.
   *[other] No estaban en la lista: { $words }.
}
dictionary-never-changed = { $count ->
    [one] No tenía cambios: { $words }.
   *[other] No tenían cambios: { $words }.
}
dictionary-added-heading = Añadidas
dictionary-removed-heading = Quitadas
dictionary-changes = { $count ->
    [one] { $count } cambio, de un máximo de 5000.
   *[other] { $count } cambios, de un máximo de 5000.
}

wordlist-card = Lista de palabras
wordlist-overview-card = Listas de palabras de este servidor
wordlist-size = { $count ->
    [one] { $count } palabra
   *[other] { $count } palabras
}
wordlist-saved = Se guardó **{ $name }**: { $size }.
wordlist-replaced = Se reemplazó **{ $name }**: { $size }.
wordlist-shown = **{ $name }**: { $size }.
wordlist-how-to-use = Para jugar con ella, elígela en `list` al usar `/spelling start`.
wordlist-as-read = Las palabras, tal como las leí: { $words }
wordlist-rest-in-file = El resto está en el archivo.
wordlist-deleted = Se borró **{ $name }**.
wordlist-none = Este servidor aún no tiene listas. Crea una con `/wordlist save`.
wordlist-count = { $count ->
    [one] { $count } lista, de un máximo de { $most }.
   *[other] { $count } listas, de un máximo de { $most }.
}
wordlist-no-room = Un servidor puede tener hasta { $most } listas, así que esta no se guardó. Libera espacio con `/wordlist delete`.
wordlist-unknown = Este servidor no tiene ninguna lista llamada **{ $name }**. Quien tenga el permiso Gestionar mensajes puede crearla con `/wordlist save`.
wordlist-bad-name = El nombre de una lista debe tener entre 1 y { $most } caracteres.
wordlist-not-saved = La lista no se guardó: { $cause }.
wordlist-always-right = No pude inventar errores para estas, así que siempre saldrán bien escritas, salvo que añadas uno con el formato mal=bien: { $words }
wordlist-unlisted = Estas no están en el diccionario, así que revísalas: { $words }
wordlist-unlisted-names = Estas no están en el diccionario, pero no importa si son nombres propios: { $words }
wordlist-real-misspellings = Estas formas erróneas son palabras reales, pero contarán como mal escritas: { $words }
