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
cause-on-line = línea { $number }, «{ $text }»: { $cause }
cause-in-entry = entrada { $number }, «{ $text }»: { $cause }
cause-and = { $first }; { $next }
cause-character = contiene «{ $character }» ({ $code }), así que reescríbela sin eso
cause-in-both = { $word } figura a la vez como bien y mal escrita
cause-reversed = tiene la corrección primero
cause-too-many-words = tiene más de { $most } palabras
cause-too-many-misspellings = { $word } tiene más de { $most } formas erróneas
cause-blocked = contiene una palabra que nunca se muestra
cause-several = contiene más de una entrada, así que pon cada una en su línea
cause-not-misspelled = no tiene ningún error, y una corrección se escribe mal=bien
cause-unalike = sus dos lados son demasiado distintos para ser un error y su corrección
cause-unclosed-quote = ahí se abren unas comillas que no se cierran
cause-not-text = no es texto válido; guárdala como CSV o texto sin formato, en UTF-8
cause-empty = está vacía
cause-columns = nada indica cuál de sus columnas usar: { $columns }
cause-columns-unalike = sus columnas son demasiado distintas para ser errores y sus correcciones: { $columns }
cause-head-a-column = pon una entrada en cada línea o encabeza la columna correcta con «palabra»
cause-head-two-columns = escribe cada uno como mal=bien o encabeza las columnas con «mal» y «bien»
cause-choose-a-column = o indica su número en { $option }
cause-no-such-column = no tiene ninguna columna «{ $name }» con palabras

dictionary-card = Diccionario de este servidor
dictionary-unchanged = No se cambió nada, porque no puedo usar esa lista: { $cause }.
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
wordlist-is-private = 🔒 Es privada: solo quienes moderan pueden verla, empezarla o practicarla, y cada puntuación solo la ven ellos y esa persona.
wordlist-rest-in-file = El resto está en el archivo.
wordlist-deleted = Se borró **{ $name }**, con sus resultados.
wordlist-none = Este servidor aún no tiene listas. Crea una con `/wordlist save`.
wordlist-count = { $count ->
    [one] { $count } lista, de un máximo de { $most }.
   *[other] { $count } listas, de un máximo de { $most }.
}
wordlist-no-room = Un servidor puede tener hasta { $most } listas, así que esta no se guardó. Libera espacio con `/wordlist delete`.
wordlist-unknown = Este servidor no tiene ninguna lista llamada **{ $name }**. Quien tenga el permiso Gestionar mensajes puede crearla con `/wordlist save`.
wordlist-bad-name = El nombre de una lista debe tener entre 1 y { $most } caracteres.
wordlist-not-saved = La lista no se guardó: { $cause }.
wordlist-lines-form = Las palabras
wordlist-lines-placeholder = Una palabra o frase en cada línea. Puedes pegar desde un documento o una hoja de cálculo.
wordlist-words-or-file = Indica `words` o `file`, no ambos.
wordlist-file-too-large = Ese archivo supera el límite de { $most } KiB.
wordlist-file-not-fetched = Discord no me entregó ese archivo, así que no se guardó nada. Inténtalo de nuevo.
wordlist-skipped = Omitido por ser un título: { $lines }.
wordlist-misspelled = ⚠️ Estas parecen mal escritas. Corrígelas antes de preguntarlas: { $words }
wordlist-capitals-ignored = Las respuestas no necesitan mayúsculas. Para que cuenten, guarda la lista con `capitals:True`.
wordlist-always-right = No pude inventar errores para estas, así que siempre saldrán bien escritas, salvo que añadas uno con el formato mal=bien: { $words }
wordlist-unlisted = Estas no están en el diccionario, así que revísalas: { $words }
wordlist-unlisted-names = Estas no están en el diccionario, pero no importa si son nombres propios: { $words }
wordlist-real-misspellings = Estas formas erróneas son palabras reales, pero contarán como mal escritas: { $words }
