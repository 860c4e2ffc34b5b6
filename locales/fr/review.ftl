### Le bilan d'une partie terminée, en texte brut.

review-card = { $game } : bilan
review-lead = Voici comment la partie s'est passée.
review-move-by-move-label = Coup par coup
review-export-label = Exporter
review-too-old = Cette partie est trop ancienne pour un bilan.
review-unfinished = Il n'y a de bilan que pour une partie terminée.
review-empty-heading = Rien à analyser
review-empty = Rien n'a été joué jusqu'au bout.
review-unsolved-heading = Pas de bilan
review-unsolved = Je ne peux pas faire le bilan de cette partie, car { $cause }.

review-round-lost = Manche { $round }, perdue par { $name }
review-completed = { $name } a terminé { $letters }.
review-wrong-challenge = { $name } a contesté { $letters }, et perdu face à { $word }.
review-bluffed = { $name } a formé { $letters }, et c'était du bluff.
review-unproved = { $name } n'a cité aucun mot pour { $letters }.
review-out-of-time = { $name } a dépassé le temps.
lesson-prove = Il suffisait de citer { $word } pour gagner.
lesson-challenge = Aucun mot ne pouvait se former avec { $letters } : { $name } aurait gagné en contestant.
lesson-missed-way-out = { $length ->
    [0] { $name } pouvait gagner en commençant par la lettre { $letter }.
   *[other] { $name } pouvait gagner en ajoutant { $letter } à { $letters }, ce qui donne { $better }.
}
lesson-right-move = { $length ->
    [0] { $name } a bien fait de commencer par la lettre { $letter }.
   *[other] { $name } a bien fait d'ajouter { $letter }, ce qui a donné { $letters }.
}
lesson-risk = { $length ->
    [0] { $name } a pris un risque en commençant par { $letters }. Il était plus sûr de commencer par { $letter }.
   *[other] { $name } a pris un risque avec { $letters }. Il était plus sûr d'ajouter plutôt { $letter }, ce qui donne { $better }.
}
lesson-reason = Cela mène à { $word }. Quelqu'un d'autre devrait alors terminer ce mot ou un autre, et qui termine un mot perd.
lesson-beaten-by-rare-word = Seul un mot moins courant pouvait contrer ce coup.
lesson-no-way-out = Avec des mots connus, aucune lettre ne garantissait à { $name } que quelqu'un d'autre terminerait le mot.
lesson-no-sure-win = { $name } n'avait aucune lettre gagnante à coup sûr avec des mots connus, et a gagné quand même.

moves-heading = Manche { $round }, pour qui connaît tous les mots
moves-faced-bluff = { $length ->
    [0] À l'ouverture, { $name } faisait face à un bluff.
   *[other] À { $letters }, { $name } faisait face à un bluff.
}
moves-none-safe = { $length ->
    [0] À l'ouverture, { $name } n'avait aucune lettre sûre.
   *[other] À { $letters }, { $name } n'avait aucune lettre sûre.
}
moves-safe = { $length ->
    [0] À l'ouverture, { $name } pouvait former sans risque { $moves }.
   *[other] À { $letters }, { $name } pouvait former sans risque { $moves }.
}
moves-kept-win = { $action ->
   *[added] { $name } a formé { $letters }, un coup gagnant.
    [challenged] { $name } a contesté, un coup gagnant.
    [unproved] { $name } n'a cité aucun mot, un coup gagnant.
    [late] { $name } a dépassé le temps, un coup gagnant.
}
moves-already-lost = { $action ->
   *[added] { $name } a formé { $letters }, mais n'avait aucun coup gagnant.
    [challenged] { $name } a contesté, mais n'avait aucun coup gagnant.
    [unproved] { $name } n'a cité aucun mot, mais n'avait aucun coup gagnant.
    [late] { $name } a dépassé le temps, mais n'avait aucun coup gagnant.
}
moves-mistake = { $action ->
   *[added] { $name } a formé { $letters }.
    [challenged] { $name } a contesté.
    [unproved] { $name } n'a cité aucun mot.
    [late] { $name } a dépassé le temps.
}
moves-deciding-mistake = { $action ->
   *[added] { $name } a formé { $letters }, ce qui a décidé de la manche.
    [challenged] { $name } a contesté, ce qui a décidé de la manche.
    [unproved] { $name } n'a cité aucun mot, ce qui a décidé de la manche.
    [late] { $name } a dépassé le temps, ce qui a décidé de la manche.
}
moves-better-letters = Pour gagner, il fallait former { $moves }.
moves-better-word = Pour gagner, il fallait citer { $word }.
moves-better-challenge = Pour gagner, il fallait contester.
moves-toward = { $letters } (vers { $word })
moves-toward-unusual = { $letters } (vers { $word }, moins courant)
moves-unusual = { $word } (moins courant)

review-round = Manche { $round }
review-round-turn = Manche { $round }, tour { $turn }
review-played = { $missed ->
    [0] { $name } a joué { $word }.
    [one] { $name } a joué { $word } et laissé filer { $missed } point.
   *[other] { $name } a joué { $word } et laissé filer { $missed } points.
}
review-passed = { $missed ->
    [0] { $name } a passé.
    [one] { $name } a passé et laissé filer { $missed } point.
   *[other] { $name } a passé et laissé filer { $missed } points.
}
review-best-word = Meilleur mot connu : { $word }.
review-no-word-left = Il ne restait aucun mot connu.

review-words-missed = Mots ratés
review-your-misses = Tes erreurs
review-no-answers = Tu n'as répondu à aucun mot.
review-scores = Scores
review-score = { $right } sur { $words } justes
review-none-missed = Aucun mot raté.
review-gave-no-answer = Tu n'as pas répondu.
review-was-right = { $word } était bien écrit.
review-was-misspelled = { $word } était mal écrit.
review-should-be = { $word } devait s'écrire { $correction }.
review-miss-counts = Combien ont raté chaque mot
review-miss-count = { $silent ->
    [0] { $word } : { $missed } sur { $players }
   *[other] { $word } : { $missed } sur { $players } ({ $silent } sans réponse)
}

export-lead = Voici une ligne par personne et par mot. Le fichier contient des noms, alors partage-le avec prudence.
export-needs-files = Pour exporter les résultats, il me faut ici la permission **Joindre des fichiers**.
export-name = nom
export-player = numéro
export-word = mot
export-shown = affiché
export-answer = réponse
export-result = résultat
export-week = semaine
export-list = liste
export-source = source
export-quiz = quiz
export-practice = entraînement
export-only-moderators = Seuls les modérateurs de ce serveur peuvent exporter les réponses.
export-said-right = bien écrit
export-said-misspelled = mal écrit
export-right = juste
export-wrong = faux
export-unanswered = sans réponse
