### Le quiz d'orthographe. En quiz collectif, tout le salon répond.

spelling-rules-page =
    Dis si chaque mot est bien ou mal écrit. Une bonne réponse rapporte un point. Les mots intégrés sont en anglais, et les orthographes américaine et britannique sont toutes deux justes. Dans une liste en français, les accents comptent.

    Sur un serveur, le quiz est collectif : tout le salon peut répondre à chaque mot en secret, et le meilleur score gagne. La réponse s'affiche à la fin du chrono, ou peu après celle de toutes les personnes qui ont répondu au mot précédent. Avec `mode:turns`, on répond à cinq mots à tour de rôle, et une erreur coûte un point, jusqu'à zéro.

    Appuie sur les boutons, ou utilise `/spelling answer`. Avec `answer:type`, tu tapes la bonne orthographe : appuie sur **{ spelling-spell-it-label }**, ou utilise `/spelling type`. Avec `answer:listen`, le mot anglais est prononcé et jamais affiché. Les mots ratés reviennent dans `/practice`.

    Pour jouer avec tes propres mots, enregistre-les avec `/wordlist save` et choisis-les dans `list`. Ou colle-les dans `correct` et `misspelled` de `/spelling start`, en écrivant `acceuil=accueil` pour donner une correction.
spelling-unranked = Partie non classée : les quiz collectifs et les listes collées ou enregistrées ne changent pas les cotes.

spelling-words-each = { $count ->
    [one] { $count } mot par personne
   *[other] { $count } mots par personne
}
spelling-party-words = { $count ->
    [one] { $count } mot
   *[other] { $count } mots
}
spelling-saved-list = { $count ->
    [one] une liste enregistrée de { $count } mot
   *[other] une liste enregistrée de { $count } mots, sans répétition
}
spelling-pasted-lists = listes collées
spelling-level-easy = niveau facile
spelling-level-medium = niveau moyen
spelling-level-hard = niveau difficile
spelling-level-mixed = tous niveaux
spelling-english-words = les mots intégrés sont en anglais
spelling-typed = orthographe à taper
spelling-listened = écris ce que tu entends
spelling-time-a-word = { $time } par mot

spelling-goal-tap = Dis si chaque mot est bien ou mal écrit.
spelling-goal-type = Le mot est peut-être mal écrit. Tape-le sans faute, même s'il est déjà juste.
spelling-right-label = Bien écrit
spelling-misspelled-label = Mal écrit
spelling-spell-it-label = Écrire
spelling-type-form = Écris sans faute : { $word }
spelling-type-placeholder = S'il est déjà juste, tape-le tel quel
spelling-progress = Mot { $number } sur { $words }
spelling-ask-tap = Ce mot est-il bien écrit ?
spelling-ask-type = Écris sans faute :
spelling-ask-type-with-clue = Écris ce mot sans faute ({ $clue }) :
spelling-anyone = Tout le monde peut répondre, une seule fois et en secret.
spelling-moderators-see = Les modérateurs de ce serveur peuvent voir tes réponses.
spelling-goal-listen = Écoute l'audio ci-dessous, puis écris le mot.
spelling-ask-listen = 🔊 Écris le mot que tu entends.
spelling-ask-listen-with-clue = { spelling-ask-listen } ({ $clue })
spelling-listen-form = Écris le mot entendu
spelling-clip = 🔊 Ouvre ce fichier pour entendre le mot.
spelling-capitals-count = Les majuscules comptent.

spelling-shortened = { $count ->
    [one] Les listes sont courtes : ce sera { $count } mot par personne.
   *[other] Les listes sont courtes : ce sera { $count } mots par personne.
}
spelling-correct = Juste !
spelling-incorrect = Raté !
spelling-unanswered = Pas de réponse.
spelling-is-right = **{ $word }** est bien écrit.
spelling-is-wrong = { $word } est mal écrit.
spelling-was = Le mot précédent était **{ $word }**.
spelling-answered = Réponses : { $count }.
spelling-should-be = { $word } est mal écrit : on écrit **{ $correction }**.
spelling-nobody-answered = Personne n'a répondu.
spelling-got-it = { $count ->
    [one] { $count } bonne réponse sur { $answers }.
   *[other] { $count } bonnes réponses sur { $answers }.
}
spelling-turn-ended = { $count ->
    [one] { $name } a marqué { $count } point.
   *[other] { $name } a marqué { $count } points.
}
spelling-fell-silent = Deux mots sont restés sans réponse, alors le quiz s'arrête là.

spelling-wait = Tu auras le verdict avec la réponse.
spelling-right-received = Réponse notée : bien écrit. { spelling-wait }
spelling-misspelled-received = Réponse notée : mal écrit. { spelling-wait }
spelling-word-received = Réponse notée : { $word }. { spelling-wait }
spelling-not-a-word = Cela n'a pas compté. Écris jusqu'à { $most } lettres, avec apostrophe, trait d'union ou espace s'il en faut.
spelling-already-answered = Tu as déjà répondu pour ce mot, et c'est ta première réponse qui compte.
spelling-answer-by-tap = Dans ce quiz, tu dis seulement si le mot est mal écrit. Appuie sur un bouton, ou utilise `/spelling answer`.
spelling-answer-by-typing = Dans ce quiz, tu tapes le mot. Appuie sur **{ spelling-spell-it-label }**, ou utilise `/spelling type`.
spelling-no-corrections = Ma liste de fautes n'a pas de corrections, on ne peut donc pas y répondre au clavier. Utilise `answer:tap`, ou une liste enregistrée.
spelling-too-few-words = Les listes n'ont que { $words } { $words ->
    [one] mot
   *[other] mots
}, c'est trop peu pour { $players } { $players ->
    [one] personne
   *[other] personnes
}.
spelling-bad-lists = Je ne peux pas utiliser ces listes : { $cause }.
spelling-bad-list = Je ne peux pas utiliser la liste de `{ $option }` : { $cause }.
spelling-looks-misspelled = Ces mots semblent mal écrits, donc le quiz n'a pas commencé : { $words }. S'ils sont justes, enregistre-les avec `/wordlist save`.
spelling-needs-correction = Pour répondre au clavier, il faut la correction de { $word }. Écris-la sous la forme `faux=juste`.
spelling-list-or-pasted = Indique soit `list`, soit `correct` et `misspelled`.
spelling-other-word = Ce mot convient aussi, mais ce n'est pas celui que je cherche. Ça n'a pas compté, donc réessaie.
spelling-no-voice = Je n'ai de voix qu'en anglais. Choisis une autre façon de répondre, ou des mots anglais (`language:en`).
spelling-needs-voice = Pour dire les mots, j'ai besoin ici d'**Envoyer des messages vocaux** ou de **Joindre des fichiers**.
spelling-private-is-party = Une liste privée ne se joue qu'en mode `party`, car à tour de rôle chacun verrait les résultats.
