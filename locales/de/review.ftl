### Der Rückblick auf ein beendetes Spiel. Reiner Text, ohne Markdown.

review-card = { $game }: Rückblick
review-lead = So ist das Spiel gelaufen.
review-move-by-move-label = Zug für Zug
review-export-label = Export
review-too-old = Dieses Spiel ist zu alt für einen Rückblick.
review-unfinished = Einen Rückblick gibt es nur für zu Ende gespielte Spiele.
review-empty-heading = Nichts zu sehen
review-empty = Es wurde nichts zu Ende gespielt.
review-unsolved-heading = Kein Rückblick
review-unsolved = Ich kann dieses Spiel nicht auswerten: { $cause }.

review-round-lost = Runde { $round }: { $name } verliert
review-completed = { $name } hat { $letters } vollendet.
review-wrong-challenge = { $name } hat { $letters } angezweifelt und gegen { $word } verloren.
review-bluffed = { $name } hat mit { $letters } geblufft.
review-unproved = { $name } hat für { $letters } kein Wort genannt.
review-out-of-time = { $name } hat die Zeit überschritten.
lesson-prove = { $word } zu nennen hätte die Runde gewonnen.
lesson-challenge = Aus { $letters } ließ sich kein Wort bilden, { $name } hätte also durch Anzweifeln gewonnen.
lesson-missed-way-out = { $length ->
    [0] { $name } hätte mit { $letter } als erstem Buchstaben gewinnen können.
   *[other] { $name } hätte gewinnen können: { $letter } an { $letters } anfügen, das ergibt { $better }.
}
lesson-right-move = { $length ->
    [0] { $name } hat zu Recht mit dem Buchstaben { $letter } begonnen.
   *[other] { $name } hat zu Recht { $letter } angefügt, das ergab { $letters }.
}
lesson-risk = { $length ->
    [0] { $name } ist mit { $letters } als erstem Buchstaben ein Risiko eingegangen. Sicherer war { $letter }.
   *[other] { $name } ist mit { $letters } ein Risiko eingegangen. Sicherer war es, stattdessen { $letter } anzufügen, das ergibt { $better }.
}
lesson-reason = Das führt zu { $word }. Jemand anderes müsste dieses oder ein anderes Wort vollenden, und wer ein Wort vollendet, verliert.
lesson-beaten-by-rare-word = Gegen diesen Zug kam nur ein selteneres Wort an.
lesson-no-way-out = Mit geläufigen Wörtern konnte { $name } durch keinen Buchstaben erzwingen, dass jemand anderes das Wort vollendet.
lesson-no-sure-win = { $name } hatte mit geläufigen Wörtern keinen sicheren Gewinnzug und hat trotzdem gewonnen.

moves-heading = Runde { $round }, wenn alle jedes Wort kennen
moves-faced-bluff = { $length ->
    [0] Am Anfang hatte { $name } einen Bluff vor sich.
   *[other] Bei { $letters } hatte { $name } einen Bluff vor sich.
}
moves-none-safe = { $length ->
    [0] Am Anfang hatte { $name } keinen sicheren Buchstaben.
   *[other] Bei { $letters } hatte { $name } keinen sicheren Buchstaben.
}
moves-safe = { $length ->
    [0] Am Anfang hätte { $name } gefahrlos { $moves } spielen können.
   *[other] Bei { $letters } hätte { $name } gefahrlos { $moves } spielen können.
}
moves-kept-win = { $action ->
   *[added] { $name } hat { $letters } gespielt, ein Gewinnzug.
    [challenged] { $name } hat angezweifelt, ein Gewinnzug.
    [unproved] { $name } hat kein Wort genannt, ein Gewinnzug.
    [late] { $name } hat die Zeit überschritten, ein Gewinnzug.
}
moves-already-lost = { $action ->
   *[added] { $name } hat { $letters } gespielt, einen Gewinnzug gab es nicht.
    [challenged] { $name } hat angezweifelt, einen Gewinnzug gab es nicht.
    [unproved] { $name } hat kein Wort genannt, einen Gewinnzug gab es nicht.
    [late] { $name } hat die Zeit überschritten, einen Gewinnzug gab es nicht.
}
moves-mistake = { $action ->
   *[added] { $name } hat { $letters } gespielt.
    [challenged] { $name } hat angezweifelt.
    [unproved] { $name } hat kein Wort genannt.
    [late] { $name } hat die Zeit überschritten.
}
moves-deciding-mistake = { $action ->
   *[added] { $name } hat { $letters } gespielt, das hat die Runde entschieden.
    [challenged] { $name } hat angezweifelt, das hat die Runde entschieden.
    [unproved] { $name } hat kein Wort genannt, das hat die Runde entschieden.
    [late] { $name } hat die Zeit überschritten, das hat die Runde entschieden.
}
moves-better-letters = Gewonnen hätte stattdessen { $moves }.
moves-better-word = Stattdessen { $word } zu nennen hätte gewonnen.
moves-better-challenge = Stattdessen anzuzweifeln hätte gewonnen.
moves-toward = { $letters } (Richtung { $word })
moves-toward-unusual = { $letters } (Richtung { $word }, eher selten)
moves-unusual = das seltenere Wort { $word }

review-round = Runde { $round }
review-round-turn = Runde { $round }, Zug { $turn }
review-played = { $missed ->
    [0] { $name } hat { $word } gespielt.
    [one] { $name } hat { $word } gespielt und { $missed } Punkt verschenkt.
   *[other] { $name } hat { $word } gespielt und { $missed } Punkte verschenkt.
}
review-passed = { $missed ->
    [0] { $name } hat gepasst.
    [one] { $name } hat gepasst und { $missed } Punkt verschenkt.
   *[other] { $name } hat gepasst und { $missed } Punkte verschenkt.
}
review-best-word = Bestes geläufiges Wort: { $word }.
review-no-word-left = Es war kein geläufiges Wort mehr übrig.

review-words-missed = Nicht gewusste Wörter
review-your-misses = Deine Fehler
review-no-answers = Du hast bei keinem Wort geantwortet.
review-scores = Punkte
review-score = { $right } von { $words } richtig
review-none-missed = Kein einziger Fehler.
review-gave-no-answer = Du hast nicht geantwortet.
review-was-right = { $word } war richtig geschrieben.
review-was-misspelled = { $word } war falsch geschrieben.
review-should-be = Statt { $word } muss es { $correction } heißen.
review-miss-counts = Wie viele pro Wort danebenlagen
review-miss-count = { $silent ->
    [0] { $word }: { $missed } von { $players }
   *[other] { $word }: { $missed } von { $players } ({ $silent } ohne Antwort)
}

export-lead = Hier ist die Tabelle, mit einer Zeile pro Person und Wort. Sie enthält Namen, also teile sie mit Bedacht.
export-needs-files = Für den Export der Ergebnisse brauche ich hier **Dateien anhängen**.
export-name = Name
export-player = Person
export-word = Wort
export-shown = Angezeigt
export-answer = Antwort
export-result = Ergebnis
export-week = Woche
export-list = Liste
export-source = Quelle
export-quiz = Quiz
export-practice = Übung
export-only-moderators = Nur Moderatoren dieses Servers können die Antworten exportieren.
export-said-right = richtig geschrieben
export-said-misspelled = falsch geschrieben
export-right = richtig
export-wrong = falsch
export-unanswered = keine Antwort
