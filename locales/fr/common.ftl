### Boutons, listes, noms et erreurs communs à de nombreux messages.

join-label = Rejoindre
leave-label = Quitter
begin-label = Lancer
rules-label = Règles
accept-invitation-label = Accepter
decline-label = Refuser
accept-word-label = Accepter
reject-label = Refuser
more-label = Plus
hint-label = Indice
back-label = Retour
rematch-label = Revanche
review-label = Bilan
previous-label = Précédent
next-label = Suivant
add-to-dictionary-label = Ajouter au dico : { $word }
word-field-form = Ton mot

list-and = { $others } et { $last }
list-or = { $others } ou { $last }
more-words = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
other-people = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
and-more = et { $count } de plus
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
and-a-half = { $whole },5
seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}

computer-name = { $number ->
    [1] Ordi ({ $level })
   *[other] Ordi { $number } ({ $level })
}
level-easy = facile
level-medium = moyen
level-hard = difficile
level-perfect = parfait
erased-name = Anonyme
unknown-name = Ce membre
has-left = abandon
has-timed-out = temps écoulé
winners = { $count ->
    [one] { $names } gagne !
   *[other] { $names } gagnent !
}

unknown-request = Je ne connais pas cette commande ou ce bouton. Essaie `/help`.
unknown-game = Je ne connais pas ce jeu.
number-out-of-range = `{ $option }` doit être entre { $least } et { $most }.
unknown-choice = `{ $option }` accepte { $values }.
only-in-server = Ça ne marche que sur un serveur.
needs-manage-server = Il faut la permission Gérer le serveur pour faire ça.
needs-manage-messages = Il faut la permission Gérer les messages pour faire ça.
database-unreachable = Ma base de données ne répond pas. Réessaie dans un instant.
not-saved = Ça n'a pas été enregistré : ma base de données a un souci. Rien n'a changé. Réessaie dans un instant.
too-busy = Je suis débordé, alors ça n'a pas compté. Réessaie dans un instant.
done-late = C'est fait. Désolé pour l'attente.
form-too-late = L'ouverture a pris trop de temps. Appuie encore une fois.
board-rejected = Ça a compté, mais Discord a refusé de l'afficher tel quel.
apology = Désolé, il y a eu un problème de mon côté.
game-broke = Désolé, cette partie a planté et se termine sans résultat. Le salon est libre pour une autre.
thread-is-private = Je ne vois pas ce fil privé, donc je ne pourrais pas y chronométrer une partie. Mentionne { $bot } ici pour m'y faire entrer, puis recommence.

unsolved-too-large = la liste est trop grande à analyser, avec plus de { $millions } { $millions ->
    [one] million
   *[other] millions
} de suites de lettres différentes dans ses mots

permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-in-threads = Envoyer des messages dans les fils
permission-embed-links = Intégrer des liens
permission-create-threads = Créer des fils publics
game-lacks-permissions = { $count ->
    [one] Pour animer une partie ici, il me manque la permission { $permissions }. Quelqu'un qui gère ce salon peut me la donner.
   *[other] Pour animer une partie ici, il me manque les permissions { $permissions }. Quelqu'un qui gère ce salon peut me les donner.
}
night-lacks-permissions = { $count ->
    [one] Pour animer une soirée jeux ici, il me manque la permission { $permissions }. Quelqu'un qui gère ce salon peut me la donner.
   *[other] Pour animer une soirée jeux ici, il me manque les permissions { $permissions }. Quelqu'un qui gère ce salon peut me les donner.
}
bot-is-absent = Je dois être sur ce serveur pour y animer des parties. Quelqu'un qui a la permission Gérer le serveur peut [m'inviter](<{ $link }>). En message privé, tu peux jouer sans ça.
wrong-channel = Sur ce serveur, les parties ne se lancent que dans { $channels }.
