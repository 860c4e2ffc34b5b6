### Ce que Discord affiche pendant la saisie d'une commande.

choice = { $value } : { $help }
with-default = { $help } (par défaut : { $value })

ghost-name = GHOST
superghost-name = Superghost
wordwars-name = Word Wars
wordwars-together-name = Word Wars Ensemble
spelling-name = Quiz d'ortho

ghost-description = Ajoute une lettre à ton tour, sans jamais terminer un mot
wordwars-description = Forme de longs mots, à un point la lettre, tant qu'il reste des consonnes
spelling-description = Dis si chaque mot est mal écrit, ou tape sa bonne orthographe

start-description = Lancer une partie de { $game } dans ce salon
join-description = Prendre place dans la salle d'attente de ce salon
leave-description = Quitter la partie
begin-description = Lancer la partie que tu as rejointe
board-description = Réafficher le plateau
stop-description = Arrêter la partie sans résultat, ou voter pour l'arrêter
rules-description = Voir les règles
opponent-description = Inviter quelqu'un à t'affronter
language-description = La langue des mots et des plateaux (par défaut : celle du serveur)
words-language-description = La langue des mots (par défaut : celle du serveur)
computer-description = Jouer tout de suite contre l'ordi
computer-easy-choice = Connaît les mots les plus courants et n'anticipe pas
computer-medium-choice = Connaît les mots de tous les jours et anticipe un peu
computer-hard-choice = A beaucoup lu et anticipe jusqu'au bout
computer-perfect-choice = Connaît tous les mots et anticipe jusqu'au bout

ghost-lives-description = Le nombre de vies (par défaut : selon la table ; 1 donne une seule manche)
ghost-until-description = Quand la partie finit (par défaut : last-standing, ou first-out avec lives:1)
ghost-first-out-choice = La partie finit dès que quelqu'un n'a plus de vie
ghost-last-standing-choice = La partie finit quand il ne reste qu'une personne en vie
ghost-min-length-description = La longueur minimale d'un mot qui fait perdre la manche
ghost-seconds-description = Secondes par tour (par défaut : 60)
ghost-variant-description = Où placer les lettres
ghost-classic-choice = Les lettres vont à la fin et doivent commencer un mot
ghost-superghost-choice = Les lettres vont des deux côtés et doivent figurer dans un mot
ghost-proof-description = Qui répond à une contestation
ghost-dictionary-choice = La liste de mots tranche aussitôt
ghost-player-choice = La personne contestée doit citer un mot
ghost-rare-words-description = Si un mot rare fait perdre sur le chemin d'un mot connu
ghost-skip-choice = Un mot rare ne compte pas s'il mène à un mot connu
ghost-lose-choice = Tous les mots comptent, même rares
ghost-play-description = Ajouter une lettre
ghost-letter-description = Une lettre de A à Z (les accents sont ignorés)
ghost-side-description = À Superghost, où placer la lettre
ghost-challenge-description = Contester la dernière lettre, si tu crois à un bluff
ghost-prove-description = Citer ton mot après une contestation
ghost-word-description = Un mot avec ces lettres
ghost-start-choice = Avant les lettres
ghost-end-choice = Après les lettres

wordwars-mode-description = À tour de rôle, ou tout le monde à la fois (par défaut : à tour de rôle à deux ou trois)
wordwars-turns-choice = Une personne à la fois
wordwars-together-choice = Tout le monde envoie un mot en même temps, en secret
wordwars-judge-description = Qui valide les mots, à tour de rôle
wordwars-players-choice = Chaque mot est soumis au vote
wordwars-both-choice = Un mot de la liste est validé d'office, les autres vont au vote
wordwars-dictionary-choice = Seule la liste de mots décide
wordwars-ending-description = Ce qui termine une manche, à tour de rôle
wordwars-first-pass-choice = La manche finit dès que quelqu'un passe
wordwars-all-pass-choice = On continue jusqu'à ce que tout le monde ait passé
wordwars-rounds-description = Le nombre de manches (par défaut : une par personne à tour de rôle, 3 ensemble)
wordwars-seconds-description = Secondes par tour et par vote (par défaut : 90, ou 45 ensemble)
wordwars-play-description = Jouer un mot
wordwars-word-description = Ton mot, ou ??? pour passer
wordwars-pass-description = Passer pour le reste de la manche, ou juste ce tour si on joue ensemble

spelling-mode-description = À tour de rôle, ou avec tout le salon
spelling-turns-choice = On répond à tour de rôle
spelling-party-choice = Quiz collectif : tout le salon répond à chaque mot, en secret
spelling-words-description = Mots par quiz collectif ou par tour (par défaut : 10 ou 5, ou jusqu'à 20 d'une liste)
spelling-level-description = La difficulté des mots intégrés
spelling-easy-choice = Des mots courts, de tous les jours
spelling-medium-choice = Des mots plus longs ou moins courants
spelling-hard-choice = Des mots longs et rares, des fautes subtiles
spelling-mixed-choice = Des mots de tous niveaux
spelling-seconds-description = Secondes par mot (par défaut : 20, ou 30 s'il faut le taper)
spelling-answering-description = Répondre avec les boutons, ou taper la bonne orthographe
spelling-tap-choice = Dire si le mot est mal écrit
spelling-type-choice = Taper la bonne orthographe
spelling-list-description = Jouer uniquement avec une des listes enregistrées sur ce serveur
spelling-correct-description = Tes mots bien écrits, séparés par des espaces ou des virgules
spelling-misspelled-description = Tes mots mal écrits, séparés par des espaces ou des virgules ; faux=juste donne la correction
spelling-language-description = Langue des plateaux et de tes listes (par défaut : celle du serveur). Mots intégrés en anglais
spelling-answer-description = Dire si le mot est mal écrit
spelling-verdict-description = True s'il est mal écrit
spelling-type-description = Taper la bonne orthographe du mot
spelling-word-description = La bonne orthographe

night-description = Des manches par petites tables, jusqu'à 60 personnes
night-start-description = Ouvrir une soirée jeux dans ce salon
night-game-description = À quoi jouer
night-mixed-choice = Mix : chaque jeu à son tour
night-rounds-description = Le nombre de manches
night-seconds-description = Secondes par tour (par défaut : selon le jeu)
night-starts-in-description = Ouvrir les inscriptions et commencer dans ce nombre de minutes (un jour = 1440)
night-join-description = Jouer dès la prochaine manche
night-leave-description = Quitter la soirée et ta table
night-begin-description = Lancer la soirée ou, pour l'hôte, sauter la pause
night-standings-description = Voir le classement provisoire
night-stop-description = Arrêter la soirée et ses tables, sans couronner personne

help-description = Les jeux de ce bot, et comment commencer
games-description = Tes parties en cours, et celles qui t'attendent
daily-description = Les énigmes du jour : Word Wars contre le par, et la lettre gagnante de GHOST
privacy-description = Ce que ce bot conserve sur toi, et comment le supprimer
settings-description = Réglages par défaut, salons, mentions et mode famille de ce serveur
word-description = Ce mot existe-t-il ici, et est-il courant ?
word-word-description = Le mot à chercher
stats-description = Le palmarès de quelqu'un ici
stats-member-description = Le palmarès de qui (par défaut : le tien)
hall-description = Le panthéon : qui joue le mieux ici
hall-game-description = Quel jeu (par défaut : tous)
hall-language-description = La langue des parties à compter (par défaut : celle du serveur)
hall-period-description = Quels résultats compter
hall-week-choice = Depuis lundi
hall-month-choice = Depuis le 1er du mois
hall-all-choice = Depuis toujours
dictionary-description = Changer les mots valables sur ce serveur
dictionary-add-description = Accepter ces mots sur ce serveur
dictionary-remove-description = Ne plus accepter ces mots sur ce serveur
dictionary-reset-description = Annuler les modifications de ce serveur pour ces mots
dictionary-list-description = Voir les modifications de ce serveur
dictionary-words-description = Des mots, séparés par des espaces ou des virgules
wordlist-description = Les listes de ce serveur pour le quiz d'ortho
wordlist-save-description = Enregistrer une liste, ou remplacer celle du même nom
wordlist-save-name-description = Son nom, visible par tout le monde
wordlist-words-description = Mots bien écrits, séparés par des espaces ou des virgules ; faux=juste ajoute ta propre faute
wordlist-show-description = Voir les listes enregistrées, ou les mots de l'une d'elles
wordlist-show-name-description = La liste à afficher
wordlist-delete-description = Supprimer une liste
wordlist-delete-name-description = La liste à supprimer
