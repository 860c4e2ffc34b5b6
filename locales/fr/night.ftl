### Les soirées jeux : des manches par petites tables.

night-card = Soirée jeux : { $game }
night-mixed-card = Soirée jeux : mix
night-standings-card = { $title }, classement
night-final-standings-card = { $title }, classement final
night-table-thread = Soirée jeux, table { $number }
night-skip-break-label = Sauter la pause
night-again-label = Rejouer
night-points = { $count ->
    [one] { $points } point
   *[other] { $points } points
}

night-format = { $count ->
    [one] { $count } manche par tables de cinq au plus, chaque table dans son fil.
   *[other] { $count } manches par tables de cinq au plus, chaque table dans son fil.
}
night-scoring = Tu marques un point par adversaire que tu bats, et un demi-point par égalité.
night-scheduled = Soirée jeux le { $date }, { $when }. Appuie sur **{ join-label }** pour t'inscrire.
night-may-begin-early = { $host } peut la lancer plus tôt.
night-call = { lobby-call } La salle d'attente ferme { $when }.
night-is-due = C'est l'heure de la soirée jeux !
night-overdue = La soirée jeux était prévue le { $date }, mais je n'ai pas pu vous prévenir. Ça tient toujours ? Toute personne inscrite peut appuyer sur **{ begin-label }**. La salle d'attente ferme { $when }.
night-first-round = La manche 1 commence { $when }, ou quand quelqu'un appuie sur **{ begin-label }**.
night-needs-one-more = Il faut encore qu'une personne appuie sur **{ join-label }**. La salle d'attente ferme { $when }.

night-round = { $stage ->
   *[round] Manche { $round } sur { $rounds } : { $game }.
    [final] La finale : { $game }.
}
night-tap-table = Appuie sur ta table pour jouer.
night-threads-delayed = J'attends que Discord me laisse ouvrir les fils des tables. La manche commencera alors toute seule.
night-threads-refused = Discord refuse que j'ouvre les fils des tables. La manche commencera toute seule quand j'aurai ici la permission **{ permission-create-threads }** et que le serveur aura de la place.
night-table-finished = terminée
night-not-in-round = Hors de cette manche
night-tables-finished = { $count ->
    [one] { $count } table terminée sur { $tables }.
   *[other] { $count } tables terminées sur { $tables }.
}
night-way-in = Pas de table ? Appuie sur **{ join-label }** pour la prochaine manche.
night-welcome = { $stage ->
   *[round] **Manche { $round } sur { $rounds } de la soirée :** { $names }, c'est ici que ça se joue.
    [final] **Finale de la soirée :** { $names }, c'est ici que ça se joue.
}
night-way-back = De retour ? Utilise `/night join` pour la prochaine manche.
night-goes-on = La soirée continue dans { $channel }, avec le classement.
night-last-table = C'était la dernière manche. Découvre qui gagne la soirée dans { $channel }.
night-time-left = { $count ->
    [one] Tu n'es plus en jeu ? À ce rythme, la partie finit dans environ { $count } minute.
   *[other] Tu n'es plus en jeu ? À ce rythme, la partie finit dans environ { $count } minutes.
}

night-not-begun = La soirée n'a pas encore commencé.
night-still-playing = { $stage ->
   *[round] { $count ->
        [one] Manche { $round } sur { $rounds } : { $count } table joue encore.
       *[other] Manche { $round } sur { $rounds } : { $count } tables jouent encore.
    }
    [final] { $count ->
        [one] Finale : { $count } table joue encore.
       *[other] Finale : { $count } tables jouent encore.
    }
}
night-round-over = { $stage ->
   *[round] La manche { $round } sur { $rounds } est terminée.
    [final] La finale est terminée.
}
night-final-next = Égalité en tête ! Une finale de { $game } commence { $when } pour { $names }
night-round-next = La manche { $round } ({ $game }) commence { $when }.
night-needs-people = La soirée se termine { $when }, sauf si d'autres appuient sur **{ join-label }**.
night-sit-out = { $count ->
    [one] { $names } : tu n'as pas joué, tu restes donc sur la touche. Appuie sur **{ join-label }** pour revenir.
   *[other] { $names } : vous n'avez pas joué, vous restez donc sur la touche. Appuyez sur **{ join-label }** pour revenir.
}

night-over = La soirée est terminée.
night-thanks = Merci d'avoir joué : { $names }
night-over-early = La soirée est terminée : il ne reste pas assez de monde pour une autre manche.
night-conceded = La soirée a été arrêtée avant la fin, et le classement compte.
night-final-tied = La finale n'a pas suffi à les départager.
night-final-decided = La finale a tranché.
night-opponents-decided = Il y avait égalité en tête : la couronne va à qui a eu les adversaires les plus forts, avec { $more } points contre { $fewer }.
night-no-final = Personne d'autre en tête n'est resté pour une finale.
night-nobody-scored = Personne n'a marqué, donc pas de couronne.
night-stopped = La soirée jeux a été arrêtée, sans couronner personne.
night-games-played-out = Les parties qui comptent déjà pour le classement se jouent jusqu'au bout.
night-lobby-expired = La salle d'attente de la soirée jeux a fermé après 10 minutes d'inactivité.
night-deserted = Tout le monde a quitté la soirée jeux.
night-unreachable = Le salon de cette soirée jeux m'est inaccessible, donc elle est terminée.

night-joined = Tu es de la partie.
night-joined-later = Tu joues dès la prochaine manche.
night-joined-while-seated = Tu joueras la prochaine manche. Pour l'instant, ta table est { $thread }.
night-left-lobby = Tu as quitté la soirée.
night-left = Tu as quitté la soirée, et ta partie si tu en avais une. Tu gardes tes points.
night-opening-tables = J'ouvre les tables.
night-stop-received = La soirée est arrêtée.
night-none-here = Il n'y a pas de soirée jeux ici. Lances-en une avec `/night start`.
night-needs-text-channel = Lance la soirée jeux dans un salon textuel, où je peux ouvrir un fil par table.
night-busy = Il y a déjà une soirée jeux dans ce salon : { $link }
night-already-over = Cette soirée jeux est terminée.
night-already-in = Tu participes déjà.
night-not-in = Tu ne participes pas à cette soirée jeux.
night-full = Cette soirée jeux est complète : { $most } places au maximum.
night-last-round = La dernière manche a commencé, il est trop tard pour participer.
night-crown-at-stake = La dernière manche a commencé : la soirée ira jusqu'au bout. Tu peux partir avec `/night leave`.
night-already-begun = Cette manche a déjà commencé.
night-not-host = C'est à l'hôte, { $host }, de commencer en avance, de sauter une pause ou d'arrêter la soirée. La permission Gérer les messages permet aussi de l'arrêter.
night-too-few = Il faut au moins { $needed } personnes. Demande à quelqu'un d'appuyer sur **{ join-label }**.
