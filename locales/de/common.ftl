### Buttons, Listen, Namen und Fehler, die viele Nachrichten gemeinsam haben.

join-label = Mitspielen
leave-label = Verlassen
begin-label = Start
rules-label = Regeln
accept-invitation-label = Annehmen
decline-label = Ablehnen
accept-word-label = Gilt
reject-label = Gilt nicht
more-label = Mehr
hint-label = Tipp
back-label = Zurück
rematch-label = Revanche
review-label = Rückblick
previous-label = Zurück
next-label = Weiter
add-to-dictionary-label = Ins Wörterbuch: { $word }
word-field-form = Dein Wort

list-and = { $others } und { $last }
list-or = { $others } oder { $last }
more-words = { $count ->
    [one] { $count } weiteres
   *[other] { $count } weitere
}
other-people = { $count ->
    [one] { $count } weitere Person
   *[other] { $count } weitere
}
and-more = und noch { $count }
points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
and-a-half = { $whole },5
seconds = { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
}
minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
hours = { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}

computer-name = { $number ->
    [1] Computer ({ $level })
   *[other] Computer { $number } ({ $level })
}
level-easy = leicht
level-medium = mittel
level-hard = schwer
level-perfect = perfekt
erased-name = Jemand von früher
unknown-name = Dieses Mitglied
has-left = gegangen
has-timed-out = Zeit abgelaufen
winners = { $count ->
    [one] { $names } gewinnt!
   *[other] { $names } gewinnen!
}

unknown-request = Diesen Befehl oder Button kenne ich nicht. Probier `/help`.
unknown-game = Dieses Spiel kenne ich nicht.
number-out-of-range = `{ $option }` muss zwischen { $least } und { $most } liegen.
unknown-choice = Für `{ $option }` geht nur { $values }.
only-in-server = Das geht nur auf einem Server.
needs-manage-server = Dafür brauchst du die Berechtigung „Server verwalten“.
needs-manage-messages = Dafür brauchst du die Berechtigung „Nachrichten verwalten“.
database-unreachable = Ich erreiche meine Datenbank gerade nicht. Versuch es gleich noch mal.
not-saved = Das wurde nicht gespeichert, weil meine Datenbank Probleme macht. Es hat sich nichts geändert. Versuch es gleich noch mal.
too-busy = Ich bin gerade überlastet, deshalb hat das nicht gezählt. Versuch es gleich noch mal.
done-late = Erledigt. Sorry, dass es gedauert hat.
form-too-late = Das Öffnen hat zu lange gedauert. Tipp bitte noch mal drauf.
board-rejected = Das hat gezählt, aber Discord wollte es so nicht anzeigen.
apology = Sorry, bei mir ist etwas schiefgelaufen.
game-broke = Sorry, dieses Spiel ist abgestürzt und endet ohne Ergebnis. Der Kanal ist frei für ein neues.
thread-is-private = Ich kann diesen privaten Thread nicht sehen und könnte hier nicht auf die Zeit achten. Erwähne { $bot } hier, um mich hereinzulassen, und starte dann neu.

unsolved-too-large = Die Wortliste ist zu groß zum Durchrechnen, denn ihre Wörter enthalten über { $millions } Mio. verschiedene Buchstabenfolgen

permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-send-in-threads = Nachrichten in Threads senden
permission-embed-links = Links einbetten
permission-create-threads = Öffentliche Threads erstellen
game-lacks-permissions = { $count ->
    [one] Für ein Spiel fehlt mir hier eine Berechtigung: { $permissions }. Wer den Kanal verwaltet, kann sie mir geben.
   *[other] Für ein Spiel fehlen mir hier Berechtigungen: { $permissions }. Wer den Kanal verwaltet, kann sie mir geben.
}
night-lacks-permissions = { $count ->
    [one] Für einen Spieleabend fehlt mir hier eine Berechtigung: { $permissions }. Wer den Kanal verwaltet, kann sie mir geben.
   *[other] Für einen Spieleabend fehlen mir hier Berechtigungen: { $permissions }. Wer den Kanal verwaltet, kann sie mir geben.
}
bot-is-absent = Damit ihr hier spielen könnt, muss ich auf dem Server sein. Wer „Server verwalten“ hat, kann [mich einladen](<{ $link }>). In Direktnachrichten geht es auch ohne.
wrong-channel = Auf diesem Server starten Spiele nur in { $channels }.
