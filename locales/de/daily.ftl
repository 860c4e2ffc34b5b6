daily-choose-page =
    Die Rätsel des Tages. **Word Wars**: Hol das meiste aus elf Konsonanten und erreiche das Par.
    {"**"}GHOST**: Finde den einen Buchstaben, der gewinnt.
daily-game-description = Welches Rätsel
puzzle-card = Word Wars des Tages, { $date }
puzzle-heading = Word Wars des Tages
puzzle-lead = Du hast { $score }, das Par ist { $par }. Übrige Konsonanten:
puzzle-vowels = Vokale sind frei: { $letters }
puzzle-task = Spiel bis zu fünf Wörter. Jedes bringt einen Punkt pro Buchstabe, danach sind seine Konsonanten weg. Ein Buchstabe darf im Wort mehrmals vorkommen. Plane voraus: Das längste Wort ist nicht der beste Anfang. Das Par, { $par }, ist das Beste, was mit geläufigen Wörtern geht. Du hast einen Versuch und kannst kein Wort zurücknehmen.
puzzle-words-left = { $count ->
    [one] Du darfst noch { $count } Wort spielen.
   *[other] Du darfst noch { $count } Wörter spielen.
}
puzzle-stop-label = Fertig
puzzle-under-par = Du hast { $score } erreicht, das Par ist { $par }.
puzzle-at-par = Du hast das Par erreicht: { $par }!
puzzle-over-par = Du hast { $score } erreicht und das Par von { $par } geschlagen!
puzzle-par-words = Ein Weg zum Par: { $words }
puzzle-share-lists = Wenn du nicht über **{ post-play-label }** gekommen bist, wirst du hier erst mit **{ daily-share-label }** gelistet.
puzzle-shared = Word Wars des Tages, { $date }: { $name } hat { $score } erreicht, das Par ist { $par }.
puzzle-count = { $count } Rätsel
stats-at-par = { $count } mit Par oder besser

post-lead = Das Worträtsel des Tages ist da. Tipp auf **{ post-play-label }**. Deine Wörter bleiben bis zum Rückblick morgen geheim.
post-is-up = Das Worträtsel des Tages ist da: { $link }
post-play-label = Spielen
post-be-first = Noch hat niemand gespielt.
post-crown = 👑 Die Krone geht an { $names }, mit { $score } bei Par { $par }.
post-others = { $count } weitere
post-recap-card = Rückblick auf { $date }
post-best-word = {"**"}{ $word }** von { $name }
post-nobody-played = Niemand hat gespielt.
post-streak = { $count ->
    [one] 🔥 Serie dieses Servers: { $count } Tag.
   *[other] 🔥 Serie dieses Servers: { $count } Tage.
}
post-week-card = Die Woche ab { $date }
post-champion = 🏆 Sieg der Woche: { $names }
post-lapsed = Seit einer Woche hat niemand das Tagesrätsel gespielt, deshalb poste ich es nicht mehr. Wer „Server verwalten“ hat, startet es mit `/schedule daily` wieder.

ping-me-label = Ping mich
ping-me-on = Deine Pings sind auf diesem Server an: für das Tagesrätsel, einen geplanten Spieleabend und höchstens alle vier Stunden eine offene Lobby. Tipp noch mal auf **{ ping-me-label }**, um sie auszuschalten.
ping-me-off = Deine Pings sind auf diesem Server aus.
ping-me-not-allowed = Deine Pings sind an, aber du bekommst keine, bis dieser Server Pings unter `/settings` erlaubt.
night-is-open = Hier sucht gerade ein Spieleabend Leute: { $link }

schedule-description = Ein tägliches Rätsel oder ein wöchentlicher Spieleabend
schedule-daily-description = Das Tagesrätsel ab jetzt jeden Tag in diesem Kanal posten
schedule-night-description = Jede Woche in diesem Kanal die Anmeldung zum Spieleabend öffnen
schedule-show-description = Geplantes ansehen oder absagen
schedule-day-description = Der Wochentag
schedule-hour-description = Die Stunde, von 0 bis 23
schedule-timezone-description = Eure Zeitzone, nach dem englischen Namen ihrer Stadt, etwa Berlin oder Vienna
schedule-unknown-zone = Die Zeitzone { $zone } kenne ich nicht. Jede heißt auf Englisch nach einer Stadt, wie Europe/Vienna. Tipp den Anfang ein und wähl einen Vorschlag.
schedule-daily = Das Tagesrätsel kommt in { $channel } um { $time }. Der nächste Tag beginnt am { $next }.
schedule-night = Die Anmeldung zum Spieleabend öffnet in { $channel } jede Woche um { $time }, als Nächstes am { $next }. { $wait } später geht es los.
schedule-none = Es ist nichts geplant. Nutze `/schedule daily` oder `/schedule night`.
schedule-cancel-daily-label = Tagesrätsel absagen
schedule-cancel-night-label = Spieleabend absagen
monday-choice = Montag
tuesday-choice = Dienstag
wednesday-choice = Mittwoch
thursday-choice = Donnerstag
friday-choice = Freitag
saturday-choice = Samstag
sunday-choice = Sonntag
