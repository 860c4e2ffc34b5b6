daily-choose-page =
    Les énigmes du jour. **Word Wars** : tire le meilleur de onze consonnes et vise le par.
    {"**"}GHOST** : trouve la seule lettre gagnante.
daily-game-description = Quelle énigme
puzzle-card = Word Wars du jour, { $date }
puzzle-heading = Word Wars du jour
puzzle-lead = Tu as { $score }, et le par est de { $par }. Consonnes restantes :
puzzle-vowels = Les voyelles sont libres : { $letters }
puzzle-task = Joue jusqu'à cinq mots. Chacun vaut un point par lettre, puis ses consonnes disparaissent. Une lettre peut revenir dans un mot. Anticipe : le mot le plus long n'est pas le meilleur début. Le par, { $par }, est le maximum possible avec des mots connus. Tu as un seul essai, et aucun mot ne se reprend.
puzzle-words-left = { $count ->
    [one] Tu peux encore jouer { $count } mot.
   *[other] Tu peux encore jouer { $count } mots.
}
puzzle-stop-label = J'ai fini
puzzle-under-par = Tu as marqué { $score }, et le par est de { $par }.
puzzle-at-par = Tu as atteint le par : { $par } !
puzzle-over-par = Tu as marqué { $score }, mieux que le par de { $par } !
puzzle-par-words = Une façon d'atteindre le par : { $words }
puzzle-share-lists = Sans passer par **{ post-play-label }**, tu ne figures ici qu'après avoir appuyé sur **{ daily-share-label }**.
puzzle-shared = Word Wars du jour, { $date } : { $name } a marqué { $score }, pour un par de { $par }.
puzzle-count = { $count ->
    [one] { $count } énigme
   *[other] { $count } énigmes
}
stats-at-par = { $count } au par ou mieux

post-lead = L'énigme du jour est là. Appuie sur **{ post-play-label }**. Tes mots restent secrets jusqu'au résumé de demain.
post-is-up = L'énigme du jour est là : { $link }
post-play-label = Jouer
post-be-first = Personne n'a encore joué.
post-crown = 👑 La couronne revient à { $names }, avec { $score } pour un par de { $par }.
post-others = { $count } autres
post-recap-card = Résumé du { $date }
post-best-word = {"**"}{ $word }**, de { $name }
post-nobody-played = Personne n'a joué.
post-streak = { $count ->
    [one] 🔥 Série du serveur : { $count } jour.
   *[other] 🔥 Série du serveur : { $count } jours.
}
post-week-card = Semaine du { $date }
post-champion = 🏆 Victoire de la semaine : { $names }
post-lapsed = Personne n'a joué à l'énigme du jour depuis une semaine : je ne la publie plus. La permission Gérer le serveur permet de la relancer avec `/schedule daily`.

ping-me-label = Me prévenir
ping-me-on = Tes notifications sont activées sur ce serveur : pour l'énigme du jour, une soirée programmée et, au plus toutes les quatre heures, une salle d'attente. Appuie encore sur **{ ping-me-label }** pour les couper.
ping-me-off = Tes notifications sont coupées sur ce serveur.
ping-me-not-allowed = Tes notifications sont activées, mais tu n'en auras aucune tant que ce serveur ne les autorise pas dans `/settings`.
night-is-open = Une soirée jeux cherche du monde ici : { $link }

schedule-description = Une énigme quotidienne ou une soirée jeux hebdomadaire
schedule-daily-description = Publier l'énigme dans ce salon chaque jour, dès maintenant
schedule-night-description = Ouvrir chaque semaine dans ce salon l'inscription à une soirée jeux
schedule-show-description = Voir ou annuler ce qui est programmé
schedule-day-description = Le jour de la semaine
schedule-hour-description = L'heure, de 0 à 23
schedule-timezone-description = Ton fuseau horaire, par le nom anglais de sa ville, comme Paris ou Brussels
schedule-unknown-zone = Je ne connais pas le fuseau { $zone }. Chacun porte le nom anglais d'une ville, comme Europe/Paris. Tape le début, et choisis une suggestion.
schedule-daily = L'énigme du jour est publiée dans { $channel } à { $time }. Le prochain jour commence le { $next }.
schedule-night = L'inscription à la soirée ouvre dans { $channel } chaque semaine à { $time }, la prochaine fois le { $next }. La soirée commence { $wait } plus tard.
schedule-none = Rien n'est programmé. Utilise `/schedule daily` ou `/schedule night`.
schedule-cancel-daily-label = Annuler l'énigme du jour
schedule-cancel-night-label = Annuler la soirée
monday-choice = lundi
tuesday-choice = mardi
wednesday-choice = mercredi
thursday-choice = jeudi
friday-choice = vendredi
saturday-choice = samedi
sunday-choice = dimanche
