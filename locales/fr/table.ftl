### Ce que tous les jeux partagent : salle d'attente, tours, votes, résultat et refus.

invite-yourself = Tu ne peux pas t'inviter toi-même. Pour jouer en solo, choisis plutôt `computer`.
invite-bot = On ne peut pas inviter un bot. Pour jouer contre moi, choisis plutôt `computer`.
allowance-spent = Tu as ouvert beaucoup d'invitations et de fils en peu de temps. Réessaie dans une minute.
invite-unseen = { $guest } ne voit pas ce salon. Envoie l'invitation dans un salon que cette personne voit.
invite-and-computer = Choisis `opponent` ou `computer`, pas les deux.
invite-in-bot-chat = Personne d'autre ne voit cette conversation. Invite cette personne sur un serveur, ou dans tes messages privés avec elle.
invitation = { $guest }, { $host } t'invite à une partie de { $game }.
invitation-to-rematch = { $guest }, { $host } te propose une revanche de { $game }.
invitation-ends = L'invitation expire { $when }.
invitation-unpinged = Envoyée sans mention, car ce n'est pas la première.
invitation-thread = { $game } : { $host } et { $guest }
own-game-thread = { $game } : { $host }
own-game-label = Lancer la mienne
lobby-is-open = Une partie de { $game } cherche du monde ici : { $link }
game-in-thread = Ta partie est dans { $thread }. `/games` liste toutes tes parties.

lobby-call = Appuie sur **{ join-label }** pour jouer, puis sur **{ begin-label }** quand tout le monde est là.
lobby-call-alone = Personne d'autre ne peut jouer ici. Ajoute un ordi si tu veux un adversaire, puis appuie sur **{ begin-label }**.
lobby-rematch = { $names } : une revanche ? Appuie sur **{ join-label }**. Elle commence quand tout le monde est revenu.
lobby-closes = La salle d'attente ferme { $when }.
lobby-rematch-card = { $game } : revanche
lobby-players = **À table** ({ $count } sur { $most } max.)
lobby-host = { $name } (hôte)
lobby-solo-clock = En solo contre l'ordi, tu as { $time } par tour.
time-a-turn = { $time } par tour
add-computer-placeholder = Ajouter un ordi
remove-computer-option = Retirer le dernier ordi
stop-votes = Votes pour arrêter : { $count } sur { $needed } requis (`/{ $command } stop`).

your-turn = { $count ->
    [one] { $names }, à toi.
   *[other] { $names }, à vous.
}
turn-clock = { $time } par tour. Fin du chrono { $when }.
turn-paused = ⏸️ Le chrono est en pause et repartira tout seul { $when }. Tu peux toujours répondre.
pause-label = Pause
resume-label = Reprendre
move-on-label = Mot suivant
time-left = Plus que { $time } !
board-moved = La partie continue plus bas.
may-stall = Si rien ne se passe à la fin du chrono, appuie sur n'importe quel bouton.
move-received = Ton coup est noté.
more-about-game = Plus d'infos sur cette partie :
more-letters = Les autres lettres, et plus encore :
series = Série : { $scores }
player-left = { $name } a quitté la partie.
players-dropped = { $count ->
    [one] { $names } a dépassé le temps deux fois de suite et sort de la partie.
   *[other] { $names } ont dépassé le temps deux fois de suite et sortent de la partie.
}
last-chance = Qui manque deux tours de suite sort de la partie.

vote-call = { $names }, le mot **{ $word }** existe-t-il ?
vote-on-listed = Joué par { $name }. Il est dans la liste de mots.
vote-on-unlisted = Joué par { $name }. Il n'est **pas** dans la liste de mots.
vote-tally = { accept-word-label } : { $accepting } · { reject-label } : { $rejecting } · il faut { $needed } voix. Si le vote ne tranche pas, la liste décide.
not-listed = { $word } n'est pas dans la liste de mots.
list-decided = Le vote n'a pas tranché, alors la liste de mots a décidé.
voted-in = { $word } a été accepté au vote.
vote-called-off = Le vote est annulé.
word-rejected = { $word } a été refusé.
one-more-try = Encore un essai.
try-another-word = Essaie un autre mot.

game-stopped = La partie a été arrêtée, sans résultat.
test-over = C'était le dernier mot. Appuie sur **{ review-label }** pour voir ton score.
nobody-played = Personne n'a joué : la partie se termine sans résultat.
invitation-declined = L'invitation a été refusée.
invitation-unanswered = L'invitation est restée sans réponse.
lobby-expired = La salle d'attente a fermé après { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
} d'inactivité.
game-deserted = Tout le monde est parti : la partie se termine sans résultat.
game-unreachable = Je n'ai pas pu afficher la partie ici : elle se termine sans résultat.
lobby-closed = { $game } : { $reason } Recommence avec `/{ $command } start`.
game-tied = Égalité.
nobody-wins = Personne ne gagne.
result-card = { $game } : résultat
rating-change = cote { $rating } ({ $change })
ranked = Partie classée.
unranked-options = Partie non classée : ces options ne changent pas les cotes.
unranked-computer = Partie non classée : un ordi a joué.
unranked-too-few = Partie non classée : moins de deux personnes ont joué.
unranked-nobody-scored = Partie non classée : personne n'a marqué.
unranked-daily-limit = Partie non classée : deux d'entre vous ont déjà fait ensemble leurs { $games } parties classées du jour à ce jeu.
rematch-too-old = Cette partie est trop ancienne pour une revanche. Consulte `/help` pour en lancer une autre.

rules-card = { $game } : règles
shared-rules-page = Si tu quittes la partie, ou si tu dépasses le temps deux fois de suite, tu finis à la dernière place. `/{ $command } stop` arrête une partie sans résultat dès que plus de la moitié de la table le demande, ou toute la table si elle compte pour le classement. `/{ $command } board` réaffiche le plateau s'il est noyé sous les messages.

no-game = Il n'y a pas de partie dans ce salon. Lances-en une avec `/{ $command } start`.
game-over = Cette partie est terminée.
move-outdated = La partie a avancé entre-temps, donc ça n'a pas compté. Regarde le dernier plateau.
computer-cannot-play = L'ordi ne peut pas jouer cette partie, car { $cause }.
chat-busy =
    Il y a déjà une partie de { $game } dans cette conversation : { $link }
    Termine-la d'abord, ou arrête-la avec `/{ $command } stop`.
channel-busy =
    Il y a déjà une partie de { $game } dans ce salon : { $link }
    Tu peux en lancer une autre dans un fil ou un autre salon.
other-game = Ce salon accueille une partie de { $game }. Utilise les commandes `/{ $command }`.
stale-control = C'était pour un tour précédent, et la partie a avancé. Utilise le dernier plateau.
not-seated = Tu ne joues pas dans cette partie.
already-left = Tu as quitté cette partie, tu n'as donc plus ton mot à dire.
already-out = Tu n'es plus en jeu, et ta place au classement ne change pas.
already-seated = Tu as déjà une place.
game-full = Cette partie est complète : { $seats } places au maximum.
no-lobby = Pas besoin de rejoindre cette partie. Réponds, c'est tout !
only-invited = Cette invitation est pour { $guest }, et personne d'autre ne peut l'accepter.
open-to-all = Cette partie est ouverte à tout le salon, elle se lance donc sans `opponent`.
no-computer = Il n'y a aucun ordi à retirer.
hint-among-people = Les indices sont réservés aux parties en solo contre l'ordi.
already-begun = Cette partie a déjà commencé.
not-begun = Cette partie n'a pas encore commencé. { lobby-call }
too-few-players = Il faut être au moins { $needed }. Demande à quelqu'un d'appuyer sur **{ join-label }**, ou ajoute un ordi.
not-your-turn = Ce n'est pas ton tour. C'est à { $name }.
already-moved = Tu as déjà joué pour ce tour, et c'est définitif.
may-not-stop = Pour arrêter cette partie, il faut y jouer ou avoir la permission Gérer les messages.
not-running-it = Seule la personne qui a lancé ce quiz, ou un modérateur, peut faire ça.
already-asked-to-stop = Tu as déjà voté pour arrêter.
vote-in-progress = Un mot est soumis au vote. La partie reprend juste après.
no-vote = Aucun vote n'est en cours.
own-word = Tu ne peux pas voter sur ton propre mot.
already-voted = Tu as déjà voté sur ce mot.
