### Aide, confidentialité, paramètres et palmarès.

help-lead = J'anime des jeux de mots. Appuie sur l'un d'eux pour le lancer ici.
help-daily-label = Énigme du jour
help-computer-label = Contre l'ordi
help-more-label = Toutes les commandes
help-post-label = Publier pour tout le monde
help-not-posted = Je n'ai pas pu le publier ici. Réessaie bientôt.
help-posted = C'est publié. Épingle-le pour que tout le monde le retrouve.
help-channels = Si le salon a déjà une partie, la tienne s'ouvre dans un fil.
help-page =
    Chaque jeu a aussi `rules`, `join`, `leave`, `begin`, `board` et `stop`.
    En solo ? Essaie `/ghost start computer:easy`, l'énigme `/daily` ou `/practice`.
    À deux ? Essaie `/ghost start opponent:`, avec `seconds:86400` pour un jour par tour. `/games` liste tes parties.
    En bande ? Essaie `/night start`. `/word` cherche un mot, `/halloffame` et `/stats` montrent qui gagne.
    Les admins ont `/schedule`, `/settings`, `/dictionary` et `/wordlist`. Je ne lis jamais tes messages ; `/privacy` dit ce que je conserve.
help-add-to-account = Pour jouer dans n'importe quel message ou groupe privé, [ajoute-moi à ton compte]({ $link }).
help-allow-user-installs = Pour permettre les parties dans tous les messages privés, la personne qui héberge ce bot peut activer User Install dans le Developer Portal, sous Installation, puis le redémarrer.

privacy-card = Confidentialité
privacy-lead = Je ne lis jamais tes messages, et tu peux supprimer tout ce que je conserve sur toi.
privacy-page =
    Quand tu joues, je conserve :
    - ton identifiant Discord, et ton nom d'affichage du moment
    - le serveur ou la conversation de la partie, ses coups et les réponses tapées, jusqu'à 30 jours après sa fin
    - les résultats, cotes et records que tu y obtiens, jusqu'à ce que tu les supprimes
    - tes essais et tes mots aux énigmes du jour, et où tu as choisi de figurer, jusqu'à ce que tu les supprimes
    - les mots que tu as ratés ou travaillés, ton niveau et ton entraînement en cours, jusqu'à ce que tu les supprimes
    - tes réponses aux listes enregistrées d'un serveur, jusqu'à ce que tu les supprimes ou que la liste disparaisse
    - où tu as activé **{ ping-me-label }**, jusqu'à ce que tu le coupes
    - à qui tu as envoyé une invitation et de qui tu en as reçu, jusqu'à 30 jours après la fin de l'invitation ou de sa partie

    Les modérateurs d'un serveur voient les noms et les réponses des quiz et des entraînements sur ses listes enregistrées. Personne ne voit tes autres entraînements. Les données d'un serveur, listes de mots comprises, sont supprimées 30 jours après mon retrait du serveur, et celles d'une conversation un an après sa dernière partie. Pour tout le reste, adresse-toi à la personne qui héberge ce bot.
privacy-delete-label = Supprimer mes données
privacy-confirm-label = Oui, supprimer mes données
privacy-cancel-label = Annuler
privacy-confirm = Tu confirmes ? Tes résultats, cotes, records, entraînements et réponses seront effacés de tous les serveurs et conversations, et tu quitteras tes parties en cours. C'est irréversible. Les messages déjà publiés dans un salon et les fichiers déjà exportés restent.
privacy-kept = Rien n'a été supprimé.
privacy-deleted = Tes données ont été supprimées.
privacy-pending = Tes données sont effacées. Il en reste une copie dans une partie de mon stockage que je ne peux pas modifier pour l'instant. Je la supprimerai dès que possible, tu n'as rien d'autre à faire.
privacy-failed = Ma base de données a un souci : tes données n'ont pas toutes été supprimées. Réessaie bientôt.

games-card = Tes parties
games-none = Tu n'as aucune partie en cours. Invite quelqu'un avec `/ghost start opponent:`.
games-lead = { $count ->
    [one] { $waiting ->
        [0] Tu as { $count } partie en cours, et ce n'est pas à toi de jouer.
       *[other] Tu as { $count } partie en cours, et elle t'attend.
    }
   *[other] { $waiting ->
        [0] Tu as { $count } parties en cours, et aucune ne t'attend.
        [one] Tu as { $count } parties en cours, dont { $waiting } qui t'attend.
       *[other] Tu as { $count } parties en cours, dont { $waiting } qui t'attendent.
    }
}
games-waiting-for-you = On t'attend
games-waiting-for-others = On attend les autres
games-entry = { $game } : { $clock }
games-entry-with-rivals = { $game } avec { $rivals } : { $clock }
games-no-clock = sans chrono
games-paused = le chrono est en pause
games-invitation-ends = l'invitation expire { $when }
games-lobby-closes = la salle d'attente ferme { $when }
games-time-runs-out = fin du chrono { $when }

hall-this-week = cette semaine
hall-this-month = ce mois-ci
hall-all-time = depuis toujours
hall-lead = { $place ->
   *[server] Les as de ce serveur ({ $game }), { $period }.
    [conversation] Les as de cette conversation ({ $game }), { $period }.
}
hall-lead-all-games = { $place ->
   *[server] Les as de ce serveur, tous jeux confondus, { $period }.
    [conversation] Les as de cette conversation, tous jeux confondus, { $period }.
}
hall-card = Panthéon : { $game }, { $period }
hall-all-games-card = Panthéon : tous les jeux, { $period }
hall-by-rating = Par cote
hall-by-wins = Par victoires classées
hall-unranked = Victoires non classées
hall-nights = Soirées jeux gagnées
hall-empty = Il n'y a encore personne ici. Consulte `/help` pour lancer une partie.
wins = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
hall-best-score = meilleur score { $score }

stats-card = Stats
stats-lead = { $name } : son palmarès ici.
stats-none = { $name } n'a encore terminé aucune partie ici.
stats-nights = { $count ->
    [one] { $count } soirée jeux gagnée
   *[other] { $count } soirées jeux gagnées
}
stats-games = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
stats-wins-with-unranked = { $count ->
    [one] { $count } victoire ({ $unranked } hors classement)
   *[other] { $count } victoires ({ $unranked } hors classement)
}
stats-rating = { $count ->
    [one] Cote { $rating } { $trend } sur { $count } partie récente
   *[other] Cote { $rating } { $trend } sur { $count } parties récentes
}
stats-streak = Victoires d'affilée : { $count }
stats-computer-beaten = Ordi le plus fort battu sans indice : { $level }
stats-best-score = Meilleur score : { $score }
stats-longest-word = Mot le plus long : { $word }
stats-rivalry = { $name } contre { $rival }
stats-head-to-head = { $tied ->
    [0] { $game } : { $won } { $won ->
        [one] victoire
       *[other] victoires
    }, { $lost } { $lost ->
        [one] défaite
       *[other] défaites
    }
   *[other] { $game } : { $won } { $won ->
        [one] victoire
       *[other] victoires
    }, { $lost } { $lost ->
        [one] défaite
       *[other] défaites
    }, { $tied } { $tied ->
        [one] égalité
       *[other] égalités
    }
}
chart-lead = Une courbe des cotes.
chart-line = { $count ->
    [one] { $game } : de { $first } à { $last } en { $count } partie classée.
   *[other] { $game } : de { $first } à { $last } en { $count } parties classées.
}

settings-card = Paramètres
settings-lead = Les paramètres de ce serveur. Modifie-les avec les menus ci-dessous.
settings-any-channel = **On peut jouer dans** tous les salons
settings-channels = { $count ->
    [one] **On peut jouer dans** { $channels } et ses fils
   *[other] **On peut jouer dans** { $channels }, et leurs fils
}
settings-pings-on = Les **mentions de tour** sont activées
settings-pings-off = Les **mentions de tour** sont désactivées
settings-family-on = Le **mode famille** est activé. Il masque les mots grossiers tapés en jeu.
settings-family-off = Le **mode famille** est désactivé. Il sert à masquer les mots grossiers tapés en jeu.
settings-language = **Langue** : { $language }
settings-language-option = Langue
settings-any-language-option = Selon Discord : celle du serveur, sinon de qui lance la partie
settings-language-help-option = Pour les parties sans langue choisie, et les personnes dont je ne parle pas la langue
settings-defaults-placeholder = Changer un réglage par défaut d'un jeu
settings-value-placeholder = Choisir la valeur par défaut du serveur
settings-standard-option = La valeur d'origine
settings-start-wins = Une option donnée à `start` reste prioritaire.
settings-channels-placeholder = Choisir tous les salons de jeu
settings-any-channel-label = Autoriser tous les salons
settings-pings-placeholder = Mentions de tour
settings-pings-on-option = Mentions de tour activées
settings-pings-off-option = Mentions de tour désactivées
settings-family-placeholder = Mode famille
settings-family-on-option = Mode famille activé
settings-family-off-option = Mode famille désactivé

setting-option = { $game } : { $setting }
setting-lives-choice = vies
setting-until-choice = fin de partie
setting-min-length-choice = longueur minimale
setting-seconds-a-turn-choice = secondes par tour
setting-variant-choice = classique ou Superghost
setting-proof-choice = qui répond à une contestation
setting-rare-words-choice = mots rares
setting-together-choice = à tour de rôle ou ensemble
setting-judge-choice = qui valide les mots
setting-ending-choice = fin de manche
setting-rounds-choice = nombre de manches
setting-party-choice = à tour de rôle ou collectif
setting-words-choice = nombre de mots
setting-level-choice = difficulté
setting-seconds-a-word-choice = secondes par mot
setting-answering-choice = boutons ou clavier
