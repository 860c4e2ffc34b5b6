### Was jedes Spiel hat: Lobby, Züge, Abstimmungen, Ergebnis und Absagen.

invite-yourself = Du kannst dich nicht selbst einladen. Wähle `computer`, um allein zu spielen.
invite-bot = Bots kann man nicht einladen. Wähle `computer`, um gegen mich zu spielen.
allowance-spent = Du hast in kurzer Zeit viele Einladungen und Threads eröffnet. Versuch es in einer Minute noch einmal.
invite-unseen = { $guest } kann diesen Kanal nicht sehen. Lade die Person in einem Kanal ein, den sie sieht.
invite-and-computer = Wähle `opponent` oder `computer`, nicht beides.
invite-in-bot-chat = Diesen Chat sieht sonst niemand. Lade die Person auf einem Server oder in eurem eigenen Chat ein.
invitation = { $guest }, { $host } lädt dich zu einer Partie { $game } ein.
invitation-to-rematch = { $guest }, { $host } lädt dich zur Revanche ein: { $game }.
invitation-ends = Die Einladung endet { $when }.
invitation-unpinged = Ohne Ping gesendet, weil es schon eine Einladung gab.
invitation-thread = { $game }: { $host } und { $guest }
own-game-thread = { $game }: { $host }
own-game-label = Eigenes starten
lobby-is-open = Hier sucht gerade ein Spiel { $game } Leute: { $link }
game-in-thread = Dein Spiel ist in { $thread }. `/games` zeigt alle deine Spiele.

lobby-call = Tippt auf **{ join-label }** und, wenn alle da sind, auf **{ begin-label }**.
lobby-call-alone = Hier kann sonst niemand mitspielen. Hol einen Computer dazu, wenn du Konkurrenz willst, und tipp auf **{ begin-label }**.
lobby-rematch = { $count ->
   *[other] { $names }: Revanche? Tippt auf **{ join-label }**. Sie beginnt, wenn alle zurück sind.
}
lobby-closes = Die Lobby schließt { $when }.
lobby-rematch-card = { $game }: Revanche
lobby-players = **Dabei** ({ $count } von max. { $most })
lobby-host = { $name } (Host)
lobby-solo-clock = Allein gegen Computer hast du { $time } pro Zug.
time-a-turn = { $time } pro Zug
add-computer-placeholder = Computer hinzufügen
remove-computer-option = Letzten Computer entfernen
stop-votes = Stimmen für den Abbruch: { $count } von { $needed } nötigen (`/{ $command } stop`).

your-turn = { $count ->
    [one] { $names }, du bist dran.
   *[other] { $names }, ihr seid dran.
}
turn-clock = { $time } pro Zug. Die Zeit läuft { $when } ab.
turn-paused = ⏸️ Die Uhr ist angehalten und läuft { $when } von selbst weiter. Antworten geht weiterhin.
pause-label = Pause
resume-label = Fortsetzen
move-on-label = Nächstes Wort
time-left = Nur noch { $time }!
board-moved = Das Spiel geht unten weiter.
may-stall = Wenn die Zeit um ist und nichts passiert, tipp auf irgendeinen Button.
move-received = Dein Zug ist angekommen.
more-about-game = Mehr zu diesem Spiel:
more-letters = Die übrigen Buchstaben und mehr:
series = Gesamtstand: { $scores }
player-left = { $name } hat das Spiel verlassen.
players-dropped = { $count ->
    [one] { $names } hat zweimal in Folge die Zeit überschritten und ist raus.
   *[other] { $names } haben zweimal in Folge die Zeit überschritten und sind raus.
}
last-chance = Wer zwei Züge in Folge verpasst, ist raus.

vote-call = { $count ->
   *[other] { $names }, gilt **{ $word }** als Wort?
}
vote-on-listed = { $name } hat es gespielt. Es steht in der Wortliste.
vote-on-unlisted = { $name } hat es gespielt. Es steht **nicht** in der Wortliste.
vote-tally = { accept-word-label }: { $accepting } · { reject-label }: { $rejecting } · { $needed } nötig. Ohne klares Ergebnis entscheidet die Liste.
not-listed = { $word } steht nicht in der Wortliste.
list-decided = Die Abstimmung blieb offen, also hat die Wortliste entschieden.
voted-in = { $word } gilt per Abstimmung.
vote-called-off = Die Abstimmung fällt aus.
word-rejected = { $word } wurde abgelehnt.
one-more-try = Noch ein Versuch.
try-another-word = Probier ein anderes Wort.

game-stopped = Das Spiel wurde ohne Ergebnis abgebrochen.
test-over = Das war das letzte Wort. Tippe auf **{ review-label }**, um deine Punkte zu sehen.
nobody-played = Niemand hat gespielt, deshalb endet das Spiel ohne Ergebnis.
invitation-declined = Die Einladung wurde abgelehnt.
invitation-unanswered = Die Einladung blieb ohne Antwort.
lobby-expired = { $minutes ->
    [one] Die Lobby wurde nach { $minutes } Minute ohne Aktivität geschlossen.
   *[other] Die Lobby wurde nach { $minutes } Minuten ohne Aktivität geschlossen.
}
game-deserted = Alle sind gegangen, deshalb endet das Spiel ohne Ergebnis.
game-unreachable = Ich konnte das Spiel hier nicht anzeigen, deshalb endet es ohne Ergebnis.
lobby-closed = { $game }: { $reason } Starte neu mit `/{ $command } start`.
game-tied = Das Spiel endet unentschieden.
nobody-wins = Niemand gewinnt.
result-card = { $game }: Ergebnis
rating-change = Wertung { $rating } ({ $change })
ranked = Ein gewertetes Spiel.
unranked-options = Ungewertet: Mit diesen Optionen ändert sich keine Wertung.
unranked-computer = Ungewertet: Ein Computer hat mitgespielt.
unranked-too-few = Ungewertet: Weniger als zwei Personen haben einen Zug gemacht.
unranked-nobody-scored = Ungewertet: Niemand hat gepunktet.
unranked-daily-limit = Ungewertet: Zwei von euch hatten in diesem Spiel heute schon { $games } gewertete Partien miteinander.
rematch-too-old = Dieses Spiel ist zu alt für eine Revanche. Wie du ein neues startest, zeigt `/help`.

rules-card = { $game }: Regeln
shared-rules-page = Wenn du gehst oder zweimal in Folge die Zeit überschreitest, landest du auf dem letzten Platz. `/{ $command } stop` bricht ein Spiel ohne Ergebnis ab, sobald mehr als die Hälfte von euch das will. Zählt es für die Wertung, müssen alle zustimmen. `/{ $command } board` holt das Spielfeld zurück, wenn es im Chat untergegangen ist.

no-game = In diesem Kanal läuft kein Spiel. Starte eins mit `/{ $command } start`.
game-over = Dieses Spiel ist vorbei.
move-outdated = Das Spiel war schon weiter, als das bei mir ankam, deshalb hat es nicht gezählt. Schau aufs neueste Spielfeld.
computer-cannot-play = Hier kann kein Computer mitspielen: { $cause }.
chat-busy =
    In diesem Chat läuft schon eine Partie { $game }: { $link }
    Spiel sie erst zu Ende oder brich sie mit `/{ $command } stop` ab.
channel-busy =
    In diesem Kanal läuft schon eine Partie { $game }: { $link }
    In einem Thread oder einem anderen Kanal kannst du eine weitere starten.
other-game = In diesem Kanal läuft eine Partie { $game }. Nutze die Befehle unter `/{ $command }`.
stale-control = Das war für einen früheren Zug, das Spiel ist schon weiter. Nimm das neueste Spielfeld.
not-seated = Du spielst hier nicht mit.
already-left = Du hast dieses Spiel verlassen und kannst nicht mehr mitbestimmen.
already-out = Du bist in diesem Spiel schon raus, deine Platzierung bleibt.
already-seated = Du bist schon dabei.
game-full = Dieses Spiel ist voll: Es gibt { $seats } Plätze.
no-lobby = Bei diesem Spiel musst du dich nicht anmelden. Antworte einfach!
only-invited = Diese Einladung gilt für { $guest }, sonst kann sie niemand annehmen.
open-to-all = Dieses Spiel ist offen für den ganzen Kanal, `opponent` geht da nicht.
no-computer = Es spielt kein Computer mit, den du entfernen könntest.
hint-among-people = Tipps gibt es nur, wenn du allein gegen Computer spielst.
already-begun = Dieses Spiel hat schon begonnen.
not-begun = Dieses Spiel hat noch nicht begonnen. { lobby-call }
too-few-players = Ihr müsst mindestens { $needed } sein. Bitte noch jemanden, auf **{ join-label }** zu tippen, oder hol einen Computer dazu.
not-your-turn = Du bist nicht dran, sondern { $name }.
already-moved = Dein Zug ist schon angekommen, und er gilt.
may-not-stop = Abbrechen kann dieses Spiel nur, wer mitspielt oder „Nachrichten verwalten“ hat.
not-running-it = Das kann nur, wer dieses Quiz gestartet hat oder moderiert.
already-asked-to-stop = Du hast schon für den Abbruch gestimmt.
vote-in-progress = Gerade wird über ein Wort abgestimmt. Danach geht es weiter.
no-vote = Gerade wird über kein Wort abgestimmt.
own-word = Über dein eigenes Wort kannst du nicht abstimmen.
already-voted = Du hast über dieses Wort schon abgestimmt.
