### Das Schreibquiz. Bei einer Party antwortet der ganze Kanal.

spelling-rules-page =
    Sag bei jedem Wort, ob es richtig oder falsch geschrieben ist. Eine richtige Antwort bringt einen Punkt. Die eingebauten Wörter sind englisch, amerikanische und britische Schreibweise gelten beide. In einer deutschen Liste zählen Umlaute, ß und Akzente.

    Auf einem Server ist das Quiz eine Party: Alle im Kanal antworten verdeckt auf jedes Wort, und wer die meisten Punkte hat, gewinnt. Aufgelöst wird, wenn die Zeit um ist, oder kurz nachdem alle geantwortet haben, die beim letzten Wort dabei waren. Bei `mode:turns` bekommen alle der Reihe nach fünf Wörter, und eine falsche Antwort kostet einen Punkt, bis null.

    Tipp auf die Buttons oder nutze `/spelling answer`. Bei `answer:type` schreibst du das Wort stattdessen selbst richtig: Tipp auf **{ spelling-spell-it-label }** oder nutze `/spelling type`. Bei `answer:listen` wird das englische Wort vorgelesen und nie gezeigt. Falsche Wörter kommen in `/practice` wieder.

    Eigene Wörter speicherst du mit `/wordlist save` und wählst sie unter `list` aus. Oder füg sie bei `/spelling start` in `correct` und `misspelled` ein; mit `Rythmus=Rhythmus` gibst du die Korrektur an.
spelling-unranked = Ungewertet: Partys und eingefügte oder gespeicherte Listen ändern keine Wertung.

spelling-words-each = { $count ->
    [one] je { $count } Wort
   *[other] je { $count } Wörter
}
spelling-party-words = { $count ->
    [one] { $count } Wort
   *[other] { $count } Wörter
}
spelling-saved-list = { $count ->
    [one] gespeicherte Liste mit { $count } Wort, einmal abgefragt
   *[other] gespeicherte Liste mit { $count } Wörtern, keins kommt doppelt
}
spelling-pasted-lists = eingefügte Listen
spelling-level-easy = Stufe leicht
spelling-level-medium = Stufe mittel
spelling-level-hard = Stufe schwer
spelling-level-mixed = Stufe gemischt
spelling-english-words = die eingebauten Wörter sind englisch
spelling-typed = selbst richtig schreiben
spelling-listened = schreib, was du hörst
spelling-time-a-word = { $time } pro Wort

spelling-goal-tap = Sag bei jedem Wort, ob es richtig oder falsch geschrieben ist.
spelling-goal-type = Das Wort kann einen Fehler haben. Schreib es richtig, auch wenn es schon stimmt.
spelling-right-label = Richtig
spelling-misspelled-label = Falsch
spelling-spell-it-label = Schreiben
spelling-type-form = Schreib es richtig: { $word }
spelling-type-placeholder = Wenn es schon stimmt, schreib es einfach ab
spelling-progress = Wort { $number } von { $words }
spelling-ask-tap = Ist das richtig geschrieben?
spelling-ask-type = Schreib dieses Wort richtig:
spelling-ask-type-with-clue = Schreib dieses Wort richtig ({ $clue }):
spelling-anyone = Alle dürfen antworten, einmal und verdeckt.
spelling-moderators-see = Die Moderatoren dieses Servers können deine Antworten sehen.
spelling-goal-listen = Spiel die Aufnahme unten ab und tippe das Wort.
spelling-ask-listen = 🔊 Schreib das Wort, das du hörst.
spelling-ask-listen-with-clue = { spelling-ask-listen } ({ $clue })
spelling-listen-form = Schreib das gehörte Wort
spelling-clip = 🔊 Öffne diese Datei, um das Wort zu hören.
spelling-capitals-count = Großschreibung zählt.

spelling-shortened = { $count ->
    [one] Die Listen sind kurz, deshalb bekommen alle { $count } Wort.
   *[other] Die Listen sind kurz, deshalb bekommen alle { $count } Wörter.
}
spelling-correct = Stimmt!
spelling-incorrect = Daneben!
spelling-unanswered = Keine Antwort.
spelling-is-right = **{ $word }** ist richtig geschrieben.
spelling-is-wrong = { $word } ist falsch geschrieben.
spelling-was = Das letzte Wort war **{ $word }**.
spelling-answered = Antworten: { $count }.
spelling-should-be = { $word } ist falsch geschrieben: Richtig ist **{ $correction }**.
spelling-nobody-answered = Niemand hat geantwortet.
spelling-got-it = { $count ->
    [one] { $count } von { $answers } lag richtig.
   *[other] { $count } von { $answers } lagen richtig.
}
spelling-turn-ended = { $count ->
    [one] { $name } hat { $count } Punkt geholt.
   *[other] { $name } hat { $count } Punkte geholt.
}
spelling-fell-silent = Zwei Wörter blieben ohne Antwort, deshalb endet das Quiz hier.

spelling-wait = Ob das stimmt, siehst du bei der Auflösung.
spelling-right-received = Deine Antwort ist da: richtig geschrieben. { spelling-wait }
spelling-misspelled-received = Deine Antwort ist da: falsch geschrieben. { spelling-wait }
spelling-word-received = Deine Antwort ist da: { $word }. { spelling-wait }
spelling-not-a-word = Das hat nicht gezählt. Tippe bis zu { $most } Buchstaben, wenn nötig mit Apostroph, Bindestrich oder Leerzeichen.
spelling-already-answered = Du hast bei diesem Wort schon geantwortet, und deine erste Antwort gilt.
spelling-answer-by-tap = In diesem Quiz sagst du nur, ob das Wort falsch geschrieben ist. Tipp auf einen Button oder nutze `/spelling answer`.
spelling-answer-by-typing = In diesem Quiz schreibst du das Wort selbst. Tipp auf **{ spelling-spell-it-label }** oder nutze `/spelling type`.
spelling-no-corrections = Meine Liste mit Fehlschreibungen hat keine Korrekturen, selbst schreiben geht also nicht. Nimm `answer:tap` oder eine gespeicherte Liste.
spelling-too-few-words = { $words ->
    [one] { $players ->
        [one] Die Listen haben nur { $words } Wort, das reicht nicht für { $players } Person.
       *[other] Die Listen haben nur { $words } Wort, das reicht nicht für { $players } Personen.
    }
   *[other] { $players ->
        [one] Die Listen haben nur { $words } Wörter, das reicht nicht für { $players } Person.
       *[other] Die Listen haben nur { $words } Wörter, das reicht nicht für { $players } Personen.
    }
}
spelling-bad-lists = Diese Listen kann ich nicht verwenden: { $cause }.
spelling-bad-list = Die Liste in `{ $option }` ist nicht brauchbar: { $cause }.
spelling-looks-misspelled = Diese sehen falsch geschrieben aus, darum hat das Quiz nicht begonnen: { $words }. Falls sie so stimmen, speichere sie mit `/wordlist save`.
spelling-needs-correction = Zum Selbstschreiben fehlt bei { $word } die richtige Schreibweise. Gib sie so an: `falsch=richtig`.
spelling-list-or-pasted = Gib entweder `list` an oder `correct` und `misspelled`.
spelling-other-word = Das Wort passt auch, ist aber nicht das gesuchte. Es hat nicht gezählt, also versuch es noch einmal.
spelling-no-voice = Ich habe nur für Englisch eine Stimme. Wähle eine andere Antwortart oder englische Wörter (`language:en`).
spelling-needs-voice = Um Wörter vorzulesen, brauche ich hier **Sprachnachrichten senden** oder **Dateien anhängen**.
spelling-private-is-party = Eine private Liste wird nur als Party gespielt, denn reihum sähen alle die Ergebnisse.
