### GHOST, Tipps und das Tagesrätsel.

ghost-rules-page =
    Hängt reihum je einen Buchstaben an. Vollendest du damit ein Wort mit vier oder mehr Buchstaben, verlierst du die Runde. Ein seltenes Wort zählt auf dem Weg zu einem geläufigen nicht, außer ihr spielt mit `rare_words:lose`.

    Du darfst mit einem Buchstaben bluffen, der zu keinem Wort führt. Statt einen anzuhängen, kannst du den Zug vor dir **anzweifeln**: Fängt ein Wort so an, verlierst du die Runde, sonst die Person vor dir. Auch wer die Zeit ablaufen lässt, verliert sie.

    Jede verlorene Runde kostet ein Leben, und wer übrig bleibt, gewinnt. Tipp auf einen Buchstaben (Ä, J, Ö, Q, X und Y findest du unter **{ more-label }**) oder nutze `/ghost play` und `/ghost challenge`. Ä, Ö und Ü sind eigene Buchstaben, ß wird zu SS, Akzente zählen nicht. Mit `/ghost start` lassen sich Leben, Mindestlänge und Zeit ändern.

    Bei `variant:superghost` wird vorne oder hinten angehängt, und die Buchstabenfolge muss in einem Wort stecken. Bei `proof:player` muss ein Wort nennen, wer angezweifelt wird. Steht es nicht in der Liste, stimmen die anderen ab.

ghost-either-end = Superghost: vorne oder hinten
ghost-one-round = eine Runde, eine Person verliert
ghost-lives-first-out = je { $count } Leben, und das Spiel endet, wenn jemand keins mehr hat
ghost-lives-last-standing = je { $count } Leben, und wer übrig bleibt, gewinnt
ghost-words-lose = ein fertiges Wort ab { $length } Buchstaben kostet ein Leben
ghost-all-words-lose = ein fertiges Wort ab { $length } Buchstaben kostet ein Leben, egal wie selten
ghost-player-proves = wer angezweifelt wird, nennt ein Wort

ghost-goal = { $variant ->
   *[classic] Häng einen Buchstaben an, der zu einem Wort führt, aber vollende keins ab { $length } Buchstaben.
    [superghost] Häng vorne oder hinten einen Buchstaben an, der zu einem Wort führt, aber vollende keins ab { $length } Buchstaben.
}
ghost-goal-rare-words = Ein seltenes Wort zählt auf dem Weg zu einem geläufigen nicht.
ghost-goal-challenge = { $variant ->
   *[classic] Du glaubst, kein Wort fängt so an? Dann zweifle den Zug an.
    [superghost] Du glaubst, kein Wort enthält diese Folge? Dann zweifle den Zug an.
}

ghost-challenge-label = Anzweifeln
ghost-name-word-label = Wort nennen
ghost-give-up-label = Aufgeben
ghost-add-at-start-placeholder = Vorne anhängen, { $first } bis { $last }
ghost-add-at-end-placeholder = Hinten anhängen, { $first } bis { $last }
ghost-name-word-form = Nenn dein Wort
ghost-proof-placeholder = { $variant ->
   *[classic] Ein Wort, das mit { $letters } anfängt
    [superghost] Ein Wort, das { $letters } enthält
}
ghost-no-letters = Noch keine Buchstaben: Fang mit irgendeinem an.
ghost-letters = Bisher steht da:
ghost-you-are-challenged = { $variant ->
   *[classic] Du wirst angezweifelt. Nenn ein Wort, das so anfängt:
    [superghost] Du wirst angezweifelt. Nenn ein Wort, das dies enthält:
}
ghost-challenged-by = { $challenger } zweifelt den Zug von { $name } an.
ghost-added = { $name } spielt **{ $letter }**
ghost-added-at-start = { $name } spielt vorne **{ $letter }**
ghost-next = danach dran
ghost-out = raus
ghost-stuck = Keine Idee? Einen **{ hint-label }** findest du unter **{ more-label }**.
ghost-word-skipped = { $word } ist ein seltenes Wort und zählt deshalb nicht.
ghost-word-too-short = { $word } selbst ist zu kurz und zählt nicht.
word-skipped-in-ghost = Bei GHOST zählt es nicht, weil es selten ist und zu einem geläufigen Wort führt.

ghost-fresh-round = Eine neue Runde beginnt.
ghost-letters-challenged = { $letters } wurde angezweifelt.
ghost-completed-word = { $word } ist ein Wort.
ghost-wrong-challenge = { $variant ->
   *[classic] { $word } fängt so an.
    [superghost] { $word } enthält diese Folge.
}
ghost-caught-bluffing = { $variant ->
   *[classic] Kein Wort fängt so an.
    [superghost] Kein Wort enthält diese Folge.
}
ghost-unproved = Es wurde kein Wort genannt, dabei hätte { $word } gepasst.
ghost-out-of-time = Die Zeit ist um.
ghost-loses = { $name } verliert!
ghost-is-out = { $name } ist raus.
ghost-loses-life = { $name } verliert ein Leben und hat noch { $count }.

ghost-not-one-letter = Spiel genau einen Buchstaben: A bis Z, Ä, Ö oder Ü. Akzente zählen nicht, und ß spielst du als S und S, in zwei Zügen.
ghost-nothing-to-challenge = Es gibt noch nichts anzuzweifeln. Spiel den ersten Buchstaben.
ghost-too-many-letters = Kein Wort hat mehr als { $most } Buchstaben. Du kannst nur noch anzweifeln.
ghost-only-at-end = In diesem Spiel wird nur hinten angehängt. Bei Superghost geht es auch vorne.
ghost-must-prove = Du wirst angezweifelt. Nenn dein Wort mit `/ghost prove` oder gib auf.
ghost-not-challenged = Niemand zweifelt dich an, du musst also nichts beweisen.
ghost-proof-too-short = Nenne ein Wort mit mindestens { $length } Buchstaben.
ghost-does-not-fit = { $variant ->
   *[classic] Nenn ein Wort, das mit { $letters } anfängt.
    [superghost] Nenn ein Wort, das { $letters } enthält.
}

hint-unsolved = Ich habe keinen Tipp: { $cause }.
hint-add = Spiel **{ $letter }**, Richtung **{ $word }**.
hint-add-at-start = Spiel vorne **{ $letter }**, Richtung **{ $word }**.
hint-add-at-end = Spiel hinten **{ $letter }**, Richtung **{ $word }**.
hint-no-promise = Das ist fürs Erste sicher, aber einen Sieg kann ich nicht versprechen.
hint-challenge = { $variant ->
   *[classic] **Anzweifeln!** Kein Wort fängt so an.
    [superghost] **Anzweifeln!** Kein Wort enthält diese Folge.
}
hint-cornered = Ich sehe keinen sicheren Buchstaben, und Anzweifeln würde schiefgehen.
hint-bluff = Deine beste Chance ist ein Bluff: Probier hinten **{ $letter }**.
hint-prove = Nenn **{ $word }**.
hint-give-up = { $variant ->
   *[classic] Ich kann dir kein Wort anbieten, das so anfängt. Nenn selbst eins oder gib auf.
    [superghost] Ich kann dir kein Wort anbieten, das diese Folge enthält. Nenn selbst eins oder gib auf.
}

daily-card = GHOST des Tages, { $date }
daily-today-label = Heute
daily-yesterday-label = Gestern
daily-share-label = Teilen
daily-todays-letters = Die Buchstaben von heute: **{ $letters }**. Finde den einen Buchstaben, der gewinnt.
daily-yesterdays-letters = Die Buchstaben von gestern: **{ $letters }**. Finde den einen Buchstaben, der gewinnt.
daily-next-puzzle = Das nächste Rätsel kommt { $when }.
daily-task = Du spielst GHOST zu zweit und bist dran. Wer ein Wort ab 4 Buchstaben vollendet, verliert, egal wie selten es ist. Genau ein Buchstabe gewinnt, was auch immer dein Gegenüber macht.
daily-unsolved = Es gibt kein Rätsel: { $cause }.
daily-no-position = Diese Wortliste gibt kein Rätsel her.
daily-wins = { $guess } gewinnt!
daily-completes = { $guess } vollendet { $word }.
daily-dead = { $guess } wird angezweifelt und verliert: Kein Wort fängt so an.
daily-loses-to = { $guess } verliert gegen { $reply }, denn dann bleibt { $word } an dir hängen.
daily-tries-left = { $count ->
    [one] Du hast noch { $count } Versuch.
   *[other] Du hast noch { $count } Versuche.
}
daily-answer = Die Lösung ist { $letter }, das ergibt { $letters }.
daily-line = Nach { $reply } muss dein Gegenüber am Ende { $word } vollenden.
daily-rare-lines = Auch mit selteneren Wörtern verliert dein Gegenüber: { $replies }.
daily-streak = { $count ->
    [one] Deine Serie: { $count } Tag.
   *[other] Deine Serie: { $count } Tage.
}
daily-yesterday-open = Das Rätsel von gestern ist noch offen und zählt dafür mit.
daily-day-over = Dieses Rätsel ist abgelaufen. Das von heute gibt es mit `/daily`.
daily-finish-first = Spiel das Rätsel erst mit `/daily` zu Ende.
daily-shared = { $count ->
    [one] GHOST des Tages, { $date }: { $name } mit { $result } · Serie: { $count } Tag
   *[other] GHOST des Tages, { $date }: { $name } mit { $result } · Serie: { $count } Tage
}
daily-try-it = Probier es selbst mit `/{ $command }`.
