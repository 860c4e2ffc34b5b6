### Word Wars.

wordwars-rules-page =
    Forme des mots avec les lettres restantes, à un point la lettre, jusqu'à 12 par mot. Chaque manche commence avec trois consonnes en moins. Les consonnes s'épuisent, mais A, E, I, O, U et Y restent. Les accents et la cédille sont ignorés (É vaut E, Ç vaut C), et Œ vaut OE. Une lettre peut revenir plusieurs fois dans un mot. On ne rejoue pas un mot d'un tour précédent. Le meilleur score gagne, et à égalité les mots les plus longs.

    {"**"}À tour de rôle** (à deux ou trois)
    Chaque personne ouvre une manche. Les consonnes de chaque mot quittent l'alphabet pour tout le monde. Un mot absent de la liste est soumis au vote des autres. S'il est refusé, réessaie ; au troisième refus dans le même tour, tu passes. Passe quand tu ne trouves plus rien.

    {"**"}Ensemble** (à quatre ou plus)
    À chaque tour, tout le monde envoie en secret un mot de la liste, avec au moins une consonne, ou passe. Puis tous les mots sont dévoilés et rapportent leurs points, et les consonnes du plus long quittent l'alphabet. La manche finit quand personne ne joue de mot, ou qu'il en reste peu de bons.

    Dépasser le temps fait perdre son tour. Appuie sur les boutons, ou utilise `/wordwars play` et `/wordwars pass`. `/wordwars start` permet de régler le mode, la validation des mots, la fin de manche, le nombre de manches et le chrono. `mode:turns rounds:1` est le jeu simple : tout l'alphabet, sans limite de points.
wordwars-unranked = Partie non classée : les parties avec `judge:players` ne changent pas les cotes.

wordwars-rounds-together = { $count ->
    [one] { $count } manche, tout le monde à la fois
   *[other] { $count } manches, tout le monde à la fois
}
wordwars-rounds-first-pass = { $count ->
    [one] { $count } manche, jusqu'à ce que quelqu'un passe
   *[other] { $count } manches, jusqu'à ce que quelqu'un passe
}
wordwars-rounds-all-pass = { $count ->
    [one] { $count } manche, à tour de rôle
   *[other] { $count } manches, à tour de rôle
}
wordwars-judge-players = vote sur chaque mot
wordwars-judge-both = vote sur les mots hors liste
wordwars-judge-dictionary = mots de la liste uniquement
wordwars-most-points = un mot vaut au plus { $most } points

wordwars-goal-plain = Forme de longs mots, à un point la lettre, tant qu'il reste des consonnes.
wordwars-goal-turns = Forme un mot, à un point la lettre jusqu'à { $most }. Ses consonnes disparaissent ensuite pour tout le monde. Si tu passes, tu ne joues plus de la manche.
wordwars-goal-together = Tout le monde envoie un mot en secret, à un point la lettre jusqu'à { $most }. Le plus long épuise ses consonnes.
wordwars-play-label = Jouer un mot
wordwars-pass-label = Passer
wordwars-play-form = Joue un mot
wordwars-round = Manche { $round } sur { $rounds }
wordwars-letters-left = Lettres restantes :
wordwars-letters-gone = Retirées : { $letters }
wordwars-exhausted = Il ne reste aucun mot jouable dans la liste.
wordwars-has-passed = a passé
wordwars-no-word = aucun mot
wordwars-scores-heading = Points et derniers mots.
wordwars-answered-key = Un ✅ indique qui a répondu.
wordwars-last-turn = Tour précédent
wordwars-last-turn-in-review = Les mots du dernier tour sont dans **{ review-label }**.
wordwars-longest-word = Mot le plus long : **{ $word }**
wordwars-tie-break = À égalité de points, les mots les plus longs l'emportent.

wordwars-scored = { $count ->
    [one] { $name } a joué **{ $word }** pour { $count } point.
   *[other] { $name } a joué **{ $word }** pour { $count } points.
}
wordwars-passed = { $name } a passé.
wordwars-out-of-time = { $name } a dépassé le temps, et perd son tour.
wordwars-out-of-tries = Troisième mot refusé : { $name } passe.
wordwars-round-began = La manche { $round } commence avec tout l'alphabet.
wordwars-round-began-without = { $round ->
    [1] Word Wars commence sans { $letters }.
   *[other] La manche { $round } de Word Wars commence sans { $letters }.
}
wordwars-longest = { $word }, le mot le plus long, a épuisé { $letters }.
wordwars-longest-by-draw = { $word }, tiré au sort parmi les mots les plus longs, a épuisé { $letters }.
wordwars-no-word-played = Personne n'a joué de mot : fin de la manche.
wordwars-no-word-left = Les lettres restantes donnent trop peu de bons mots : fin de la manche.

wordwars-stays-secret = Ça reste secret jusqu'à la dernière réponse ou la fin du chrono.
wordwars-word-received = **{ $word }** est enregistré. { wordwars-stays-secret }
wordwars-pass-received = Tu passes ce tour. { wordwars-stays-secret }
wordwars-used-letters = { $count ->
    [one] { $letters } n'est plus disponible. { try-another-word }
   *[other] { $letters } ne sont plus disponibles. { try-another-word }
}
wordwars-already-played = { $word } a déjà été joué dans cette partie. { try-another-word }
wordwars-not-listed = { $word } n'est pas dans la liste de mots. { try-another-word }
wordwars-no-consonant = Il faut au moins une consonne dans le mot. { try-another-word }
