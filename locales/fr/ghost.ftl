### GHOST, ses indices et l'énigme du jour.

ghost-rules-page =
    À tour de rôle, on ajoute une lettre. Si la tienne termine un mot de quatre lettres ou plus, tu perds la manche. Un mot rare ne compte pas s'il mène à un mot connu, sauf avec `rare_words:lose`. Les accents et la cédille sont ignorés (É vaut E, Ç vaut C), et Œ s'écrit O puis E.

    Tu peux bluffer avec une lettre qui ne mène à aucun mot. Au lieu d'ajouter une lettre, tu peux **contester** celle d'avant : si un mot commence par ces lettres, tu perds la manche ; sinon, c'est l'autre qui la perd. Dépasser le temps la fait perdre aussi.

    Chaque manche perdue te coûte une vie, et la dernière personne en jeu gagne. Appuie sur une lettre (K, W et Z sont sous **{ more-label }**), ou utilise `/ghost play` et `/ghost challenge`. `/ghost start` permet de régler les vies, la longueur minimale des mots et le chrono.

    Avec `variant:superghost`, la lettre se place au début ou à la fin, et les lettres doivent se suivre dans un mot. Avec `proof:player`, la personne contestée doit citer un mot, et les autres votent s'il n'est pas dans la liste.

ghost-either-end = Superghost : des deux côtés
ghost-one-round = une seule manche, perdue par une personne
ghost-lives-first-out = { $count } vies par personne, et la partie finit dès que quelqu'un n'en a plus
ghost-lives-last-standing = { $count ->
    [one] { $count } vie par personne, et la dernière en jeu gagne
   *[other] { $count } vies par personne, et la dernière en jeu gagne
}
ghost-words-lose = finir un mot de { $length } lettres ou plus coûte une vie
ghost-all-words-lose = finir un mot de { $length } lettres ou plus coûte une vie, même s'il est rare
ghost-player-proves = mot à citer en cas de contestation

ghost-goal = { $variant ->
   *[classic] Ajoute une lettre en visant un mot, mais sans en terminer un de { $length } lettres ou plus.
    [superghost] Ajoute une lettre au début ou à la fin en visant un mot, mais sans en terminer un de { $length } lettres ou plus.
}
ghost-goal-rare-words = Un mot rare ne compte pas s'il mène à un mot connu.
ghost-goal-challenge = { $variant ->
   *[classic] Conteste si tu penses qu'aucun mot ne commence par ces lettres.
    [superghost] Conteste si tu penses qu'aucun mot ne contient ces lettres.
}

ghost-challenge-label = Contester
ghost-name-word-label = Citer ton mot
ghost-give-up-label = Renoncer
ghost-add-at-start-placeholder = Ajouter au début, de { $first } à { $last }
ghost-add-at-end-placeholder = Ajouter à la fin, de { $first } à { $last }
ghost-name-word-form = Cite ton mot
ghost-proof-placeholder = { $variant ->
   *[classic] Un mot qui commence par { $letters }
    [superghost] Un mot qui contient { $letters }
}
ghost-no-letters = Pas encore de lettre : ouvre avec celle que tu veux.
ghost-letters = Lettres en jeu :
ghost-you-are-challenged = { $variant ->
   *[classic] On te conteste. Cite un mot qui commence par :
    [superghost] On te conteste. Cite un mot qui contient :
}
ghost-challenged-by = { $challenger } a contesté { $name }.
ghost-added = { $name } a ajouté **{ $letter }**
ghost-added-at-start = { $name } a ajouté **{ $letter }** au début
ghost-next = ensuite
ghost-out = hors jeu
ghost-stuck = Tu sèches ? Le bouton **{ hint-label }** est sous **{ more-label }**.
ghost-word-skipped = { $word } est un mot rare : il ne compte pas.
ghost-word-too-short = { $word } lui-même est trop court pour compter.
word-skipped-in-ghost = À GHOST, il ne compte pas, car il est rare et mène à un mot connu.

ghost-fresh-round = Une nouvelle manche commence.
ghost-letters-challenged = Contestation sur { $letters }.
ghost-completed-word = { $word } est un mot.
ghost-wrong-challenge = { $variant ->
   *[classic] { $word } commence par ces lettres.
    [superghost] { $word } contient ces lettres.
}
ghost-caught-bluffing = { $variant ->
   *[classic] Aucun mot ne commence par ces lettres.
    [superghost] Aucun mot ne contient ces lettres.
}
ghost-unproved = Aucun mot cité, alors que { $word } aurait fait l'affaire.
ghost-out-of-time = Temps écoulé.
ghost-loses = { $name } perd !
ghost-is-out = C'est fini pour { $name }.
ghost-loses-life = { $name } perd une vie. Il lui en reste { $count }.

ghost-not-one-letter = Joue une lettre et une seule, de A à Z. Les accents sont ignorés.
ghost-nothing-to-challenge = Il n'y a encore rien à contester. Ajoute la première lettre.
ghost-too-many-letters = Aucun mot n'a plus de { $most } lettres. Tu ne peux que contester.
ghost-only-at-end = Dans cette partie, les lettres vont à la fin. Superghost permet aussi de jouer au début.
ghost-must-prove = On te conteste. Cite ton mot avec `/ghost prove`, ou renonce.
ghost-not-challenged = Personne ne te conteste, tu n'as donc rien à prouver.
ghost-proof-too-short = Donne un mot d'au moins { $length } lettres.
ghost-does-not-fit = { $variant ->
   *[classic] Cite un mot qui commence par { $letters }.
    [superghost] Cite un mot qui contient { $letters }.
}

hint-unsolved = Je n'ai pas d'indice, car { $cause }.
hint-add = Ajoute **{ $letter }**, en visant **{ $word }**.
hint-add-at-start = Ajoute **{ $letter }** au début, en visant **{ $word }**.
hint-add-at-end = Ajoute **{ $letter }** à la fin, en visant **{ $word }**.
hint-no-promise = C'est sans risque pour l'instant, mais je ne te promets pas la victoire.
hint-challenge = { $variant ->
   *[classic] **Conteste !** Aucun mot ne commence par ces lettres.
    [superghost] **Conteste !** Aucun mot ne contient ces lettres.
}
hint-cornered = Je ne vois aucune lettre sûre, et contester te ferait perdre.
hint-bluff = Ta meilleure chance, c'est le bluff : tente **{ $letter }** à la fin.
hint-prove = Cite **{ $word }**.
hint-give-up = { $variant ->
   *[classic] Je n'ai aucun mot à te proposer qui commence par ces lettres. Trouves-en un, ou renonce.
    [superghost] Je n'ai aucun mot à te proposer qui contienne ces lettres. Trouves-en un, ou renonce.
}

daily-card = GHOST du jour, { $date }
daily-today-label = Aujourd'hui
daily-yesterday-label = Hier
daily-share-label = Partager
daily-todays-letters = Les lettres du jour : **{ $letters }**. Trouve la seule lettre qui gagne.
daily-yesterdays-letters = Les lettres d'hier : **{ $letters }**. Trouve la seule lettre qui gagne.
daily-next-puzzle = Prochaine énigme { $when }.
daily-task = C'est à toi dans une partie de GHOST à deux, où terminer un mot de 4 lettres ou plus, même rare, fait perdre. Une seule lettre gagne, quoi que fasse ton adversaire.
daily-unsolved = Il n'y a pas d'énigme, car { $cause }.
daily-no-position = Cette liste de mots n'offre aucune position dont faire une énigme.
daily-wins = { $guess } gagne !
daily-completes = { $guess } termine { $word }.
daily-dead = { $guess } perd sur contestation : aucun mot ne commence par ces lettres.
daily-loses-to = { $guess } perd face à { $reply }, qui t'oblige à terminer { $word }.
daily-tries-left = { $count ->
    [one] Il te reste { $count } essai.
   *[other] Il te reste { $count } essais.
}
daily-answer = La lettre gagnante est { $letter }, ce qui donne { $letters }.
daily-line = Si ton adversaire ajoute { $reply }, il lui faudra terminer { $word }.
daily-rare-lines = Des mots plus rares font aussi perdre ton adversaire : { $replies }.
daily-streak = { $count ->
    [one] Ta série : { $count } jour.
   *[other] Ta série : { $count } jours.
}
daily-yesterday-open = L'énigme d'hier est encore ouverte, et compte pour ta série.
daily-day-over = Trop tard pour cette énigme. Utilise `/daily` pour celle du jour.
daily-finish-first = Termine d'abord l'énigme, avec `/daily`.
daily-shared = { $count ->
    [one] GHOST du jour, { $date } : { $name } a fait { $result } · série de { $count } jour
   *[other] GHOST du jour, { $date } : { $name } a fait { $result } · série de { $count } jours
}
daily-try-it = Tente ta chance avec `/{ $command }`.
