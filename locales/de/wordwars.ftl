### Word Wars.

wordwars-rules-page =
    Bilde Wörter aus den übrigen Buchstaben, jeder Buchstabe bringt einen Punkt, bis zu 12 pro Wort. Jede Runde beginnt ohne drei Konsonanten. Konsonanten (auch Y) werden verbraucht, A, E, I, O, U, Ä, Ö und Ü bleiben. Umlaute sind eigene Buchstaben, ß wird zu SS, Akzente zählen nicht. Ein Buchstabe darf im Wort mehrmals vorkommen. Wörter aus früheren Zügen sind tabu. Wer die meisten Punkte hat, gewinnt, bei Gleichstand zählen die längeren Wörter.

    {"**"}Reihum** (zu zweit oder dritt)
    Alle eröffnen je eine Runde. Die Konsonanten jedes Wortes sind danach für alle weg. Steht ein Wort nicht in der Liste, stimmen die anderen ab. Lehnen sie es ab, versuchst du es noch mal; die dritte verlorene Abstimmung in einem Zug zählt als Passen. Passe, wenn du nicht weiterweißt.

    {"**"}Gleichzeitig** (ab vier Personen)
    In jedem Zug schicken alle verdeckt ein Wort, das in der Liste steht, oder passen. Es braucht einen Konsonanten. Dann wird aufgedeckt, alle punkten, und die Konsonanten des längsten Wortes sind weg. Die Runde endet, wenn niemand ein Wort spielt oder kaum noch gute übrig sind.

    Abgelaufene Zeit kostet den Zug. Tipp auf die Buttons oder nutze `/wordwars play` und `/wordwars pass`. Mit `/wordwars start` lassen sich Modus, Wortprüfung, Rundenende, Rundenzahl und Zeit ändern. `mode:turns rounds:1` ist das einfache Spiel: ganzes Alphabet, keine Punktgrenze.
wordwars-unranked = Ungewertet: Spiele mit `judge:players` ändern keine Wertung.

wordwars-rounds-together = { $count ->
    [one] { $count } Runde, alle gleichzeitig
   *[other] { $count } Runden, alle gleichzeitig
}
wordwars-rounds-first-pass = { $count ->
    [one] { $count } Runde, bis jemand passt
   *[other] { $count } Runden, bis jemand passt
}
wordwars-rounds-all-pass = { $count ->
    [one] { $count } Runde, reihum
   *[other] { $count } Runden, reihum
}
wordwars-judge-players = Abstimmung über jedes Wort
wordwars-judge-both = Abstimmung über unbekannte Wörter
wordwars-judge-dictionary = nur Wörter aus der Liste
wordwars-most-points = ein Wort bringt höchstens { $most } Punkte

wordwars-goal-plain = Bilde lange Wörter für einen Punkt pro Buchstabe, bevor die Konsonanten ausgehen.
wordwars-goal-turns = Bilde ein Wort für einen Punkt pro Buchstabe (bis { $most }). Seine Konsonanten sind dann für alle weg. Wer passt, setzt den Rest der Runde aus.
wordwars-goal-together = Alle schicken verdeckt ein Wort, jeder Buchstabe bringt einen Punkt (bis { $most }). Das längste verbraucht seine Konsonanten.
wordwars-play-label = Wort spielen
wordwars-pass-label = Passen
wordwars-play-form = Spiel ein Wort
wordwars-round = Runde { $round } von { $rounds }
wordwars-letters-left = Übrige Buchstaben:
wordwars-letters-gone = Weg: { $letters }
wordwars-exhausted = Die Wortliste hat kein spielbares Wort mehr.
wordwars-has-passed = gepasst
wordwars-no-word = kein Wort
wordwars-scores-heading = Punkte und zuletzt gespielte Wörter.
wordwars-answered-key = Ein ✅ zeigt, wer geantwortet hat.
wordwars-last-turn = Letzter Zug
wordwars-last-turn-in-review = Die Wörter des letzten Zugs stehen im **{ review-label }**.
wordwars-longest-word = Längstes Wort: **{ $word }**
wordwars-tie-break = Bei Gleichstand gewinnen die längeren Wörter.

wordwars-scored = { $count ->
    [one] { $name } holt mit **{ $word }** { $count } Punkt.
   *[other] { $name } holt mit **{ $word }** { $count } Punkte.
}
wordwars-passed = { $name } passt.
wordwars-out-of-time = { $name } war zu langsam und verpasst den Zug.
wordwars-out-of-tries = Das dritte Wort wurde abgelehnt, damit passt { $name }.
wordwars-round-began = Runde { $round } beginnt mit dem ganzen Alphabet.
wordwars-round-began-without = { $round ->
    [1] Word Wars beginnt ohne { $letters }.
   *[other] Runde { $round } von Word Wars beginnt ohne { $letters }.
}
wordwars-longest = { $count ->
   *[other] { $word } war das längste Wort und hat { $letters } verbraucht.
}
wordwars-longest-by-draw = { $count ->
   *[other] { $word } wurde unter den längsten Wörtern ausgelost und hat { $letters } verbraucht.
}
wordwars-no-word-played = Niemand hat ein Wort gespielt, damit endet die Runde.
wordwars-no-word-left = Die übrigen Buchstaben ergeben zu wenige gute Wörter, damit endet die Runde.

wordwars-stays-secret = Das bleibt geheim, bis alle geantwortet haben oder die Zeit um ist.
wordwars-word-received = **{ $word }** ist drin. { wordwars-stays-secret }
wordwars-pass-received = Du passt in diesem Zug. { wordwars-stays-secret }
wordwars-used-letters = { $count ->
    [one] { $letters } ist schon weg. { try-another-word }
   *[other] { $letters } sind schon weg. { try-another-word }
}
wordwars-already-played = { $word } kam in diesem Spiel schon vor. { try-another-word }
wordwars-not-listed = { $word } steht nicht in der Wortliste. { try-another-word }
wordwars-no-consonant = Ein Wort braucht mindestens einen Konsonanten. { try-another-word }
