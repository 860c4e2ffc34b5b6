### Wörter nachschlagen, das Wörterbuch eines Servers und seine Listen fürs Quiz.

word-while-playing = Nachschlagen gilt nicht, solange du hier mitspielst. Frag nach dem Spiel noch mal.
word-removed = { $word } gilt hier nicht: Dieser Server hat es entfernt.
word-unknown = { $word } gilt hier nicht als Wort.
word-added = { $word } gilt hier: Dieser Server hat es hinzugefügt. Anderswo ist es selten oder unbekannt.
word-very-common = { $word } gilt hier und ist ein sehr häufiges Wort.
word-common = { $word } gilt hier und ist ein häufiges Wort.
word-uncommon = { $word } gilt hier, ist aber kein häufiges Wort.
word-rare = { $word } gilt hier, ist aber ein seltenes Wort.
word-on-wiktionary = { $word } im Wiktionary
not-a-word = Das ist kein Wort: { $cause }. Versuch es noch mal.

cause-no-letters = Es hat keine Buchstaben
cause-non-letter = Es enthält andere Zeichen als A bis Z, Ä, Ö, Ü und ß
cause-too-many-letters = Es hat mehr als { $most } Buchstaben
cause-on-line = Zeile { $number }, „{ $text }“: { $cause }
cause-in-entry = Eintrag { $number }, „{ $text }“: { $cause }
cause-and = { $first }; { $next }
cause-character = „{ $character }“ ({ $code }) darf dort nicht stehen, also tippe es ohne das neu
cause-in-both = { $word } ist sowohl als richtig als auch als falsch eingetragen
cause-reversed = Die Korrektur steht zuerst
cause-too-many-words = Sie enthält mehr als { $most } Wörter
cause-too-many-misspellings = { $word } hat mehr als { $most } Fehlschreibungen
cause-blocked = Dort steht ein Wort, das nie gezeigt wird
cause-several = Dort steht mehr als ein Eintrag; gib jedem eine eigene Zeile
cause-not-misspelled = Dort steht kein Fehler, und eine Korrektur schreibst du als falsch=richtig
cause-unalike = Die beiden Seiten sind für einen Fehler und seine Korrektur zu verschieden
cause-unclosed-quote = Ein Anführungszeichen wird nicht geschlossen
cause-not-text = Sie ist kein gültiger Text; speichere sie als CSV oder reinen Text in UTF-8
cause-empty = Sie ist leer
cause-columns = Es ist unklar, welche Spalte gemeint ist: { $columns }
cause-columns-unalike = Ihre Spalten sind für Fehler und ihre Korrekturen zu verschieden: { $columns }
cause-head-a-column = Schreib einen Eintrag pro Zeile oder überschreib die richtige Spalte mit „Wort“
cause-head-two-columns = Schreib jeden als falsch=richtig oder überschreib die Spalten mit „falsch“ und „richtig“
cause-choose-a-column = oder gib ihre Nummer bei { $option } an
cause-no-such-column = Sie hat keine Spalte „{ $name }“ mit Wörtern

dictionary-card = Das Wörterbuch dieses Servers
dictionary-unchanged = Nichts wurde geändert, denn die Liste ist nicht brauchbar: { $cause }.
dictionary-full = Das wären { $changes } Änderungen, pro Server gehen aber nur 5.000. Es wurde nichts geändert. Schaff Platz mit `/dictionary reset`.
dictionary-added = { $count ->
   *[other] Hinzugefügt: { $words }.
}
dictionary-removed = { $count ->
   *[other] Entfernt: { $words }.
}
dictionary-reset = { $count ->
   *[other] Zurückgesetzt: { $words }.
}
dictionary-games-keep = Laufende Spiele behalten das Wörterbuch, mit dem sie begonnen haben.
dictionary-already-listed = { $count ->
   *[other] Schon in der Liste: { $words }.
}
dictionary-not-listed = { $count ->
   *[other] Ohnehin nicht in der Liste: { $words }.
}
dictionary-never-changed = { $count ->
   *[other] Nie geändert: { $words }.
}
dictionary-added-heading = Hinzugefügt
dictionary-removed-heading = Entfernt
dictionary-changes = { $count } von höchstens 5.000 Änderungen.

wordlist-card = Wortliste
wordlist-overview-card = Die Wortlisten dieses Servers
wordlist-size = { $count ->
    [one] { $count } Wort
   *[other] { $count } Wörter
}
wordlist-saved = **{ $name }** gespeichert: { $size }.
wordlist-replaced = **{ $name }** ersetzt: { $size }.
wordlist-shown = **{ $name }**: { $size }.
wordlist-how-to-use = Zum Abfragen wählst du die Liste bei `/spelling start` unter `list` aus.
wordlist-as-read = So habe ich die Wörter gelesen: { $words }
wordlist-is-private = 🔒 Sie ist privat: Nur Moderatoren können sie sehen, starten oder üben, und Punkte sehen nur sie und die jeweilige Person.
wordlist-rest-in-file = Der Rest steht in der Datei.
wordlist-deleted = **{ $name }** wurde samt Ergebnissen gelöscht.
wordlist-none = Dieser Server hat noch keine Listen. Leg eine mit `/wordlist save` an.
wordlist-count = { $count } von höchstens { $most } Listen.
wordlist-no-room = Pro Server gehen nur { $most } Listen, deshalb wurde diese nicht gespeichert. Schaff Platz mit `/wordlist delete`.
wordlist-unknown = Dieser Server hat keine Liste namens **{ $name }**. Wer „Nachrichten verwalten“ hat, kann mit `/wordlist save` eine anlegen.
wordlist-bad-name = Der Name einer Liste muss 1 bis { $most } Zeichen haben.
wordlist-not-saved = Die Liste wurde nicht gespeichert: { $cause }.
wordlist-lines-form = Die Wörter
wordlist-lines-placeholder = Ein Wort oder Ausdruck pro Zeile. Du kannst aus einem Dokument oder einer Tabelle einfügen.
wordlist-words-or-file = Gib entweder `words` oder `file` an.
wordlist-file-too-large = Die Datei ist größer als die erlaubten { $most } KiB.
wordlist-file-not-fetched = Discord hat mir die Datei nicht gegeben, also wurde nichts gespeichert. Versuch es noch einmal.
wordlist-skipped = Als Überschriften weggelassen: { $lines }.
wordlist-misspelled = ⚠️ Diese sehen falsch geschrieben aus. Korrigiere sie, bevor sie abgefragt werden: { $words }
wordlist-capitals-ignored = Großschreibung zählt in Antworten nicht. Damit sie zählt, speichere die Liste mit `capitals:True`.
wordlist-always-right = Für diese Wörter ließ sich keine Fehlschreibung bilden. Sie erscheinen immer richtig geschrieben, außer du gibst eine als falsch=richtig an: { $words }
wordlist-unlisted = Diese Wörter stehen nicht im Wörterbuch, prüf sie lieber: { $words }
wordlist-unlisted-names = Diese Wörter stehen nicht im Wörterbuch, was bei Namen in Ordnung ist: { $words }
wordlist-real-misspellings = Diese Fehlschreibungen sind echte Wörter, zählen aber als falsch: { $words }
