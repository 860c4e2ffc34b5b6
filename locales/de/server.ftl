### Hilfe, Datenschutz, Einstellungen und Bestenlisten.

help-lead = Ich leite Wortspiele. Tipp auf eins, um es hier zu starten.
help-daily-label = Tagesrätsel
help-computer-label = Gegen den Computer
help-more-label = Alle Befehle
help-post-label = Für alle posten
help-not-posted = Ich konnte es hier nicht posten. Versuch es gleich noch mal.
help-posted = Gepostet. Pinn die Nachricht an, damit alle sie finden.
help-channels = Läuft im Kanal schon ein Spiel, bekommt deins einen Thread.
help-page =
    Zu jedem Spiel gibt es auch `rules`, `join`, `leave`, `begin`, `board` und `stop`.
    Allein? Probier `/ghost start computer:easy`, das Tagesrätsel `/daily` oder `/practice`.
    Zu zweit? Probier `/ghost start opponent:`, mit `seconds:86400` habt ihr einen Tag pro Zug. `/games` zeigt deine Spiele.
    Viele Leute? Probier `/night start`. `/word` schlägt ein Wort nach, `/halloffame` und `/stats` zeigen, wer gewinnt.
    Zum Verwalten gibt es `/schedule`, `/settings`, `/dictionary` und `/wordlist`. Ich lese euren Chat nie; was ich speichere, steht unter `/privacy`.
help-add-to-account = Um in allen Direktnachrichten und Gruppenchats zu spielen, [füg mich deinem Account hinzu]({ $link }).
help-allow-user-installs = Für Spiele in allen Direktnachrichten kann, wer diesen Bot betreibt, im Developer Portal unter „Installation“ die Option „User Install“ einschalten und den Bot neu starten.

privacy-card = Datenschutz
privacy-lead = Ich lese deine Nachrichten nie, und du kannst alles löschen, was ich über dich speichere.
privacy-page =
    Wenn du spielst, speichere ich:
    - deine Discord-ID und deinen Anzeigenamen zu dem Zeitpunkt
    - Server oder Chat des Spiels, Züge und eingegebene Antworten, bis 30 Tage nach Spielende
    - deine Ergebnisse, Wertungen und Rekorde dort, bis du sie löschst
    - deine Versuche und Wörter bei den Tagesrätseln und wo du gelistet sein wolltest, bis du sie löschst
    - die Wörter, die du falsch hattest oder geübt hast, deine Stufe und deine offene Übung, bis du sie löschst
    - deine Antworten zu gespeicherten Listen eines Servers, bis du sie löschst oder die Liste entfällt
    - wo du **{ ping-me-label }** eingeschaltet hast, bis du es ausschaltest
    - wen du eingeladen hast und wer dich, bis 30 Tage nach Ende der Einladung oder ihres Spiels

    Die Moderatoren eines Servers sehen Namen und Antworten aus Quiz und Übungen mit seinen gespeicherten Listen. Deine übrigen Übungen sieht niemand. Die Daten eines Servers samt Wortlisten werden 30 Tage, nachdem ich dort entfernt wurde, gelöscht, die eines Chats ein Jahr nach dem letzten Spiel. Für alles andere wende dich an die Person, die diesen Bot betreibt.
privacy-delete-label = Meine Daten löschen
privacy-confirm-label = Ja, Daten löschen
privacy-cancel-label = Abbrechen
privacy-confirm = Bist du sicher? Das löscht deine Ergebnisse, Wertungen, Rekorde, Übungen und Antworten auf allen Servern und in allen Chats und nimmt dich aus allen laufenden Spielen. Es lässt sich nicht rückgängig machen. Schon gepostete Nachrichten und schon exportierte Dateien bleiben.
privacy-kept = Es wurde nichts gelöscht.
privacy-deleted = Deine Daten wurden gelöscht.
privacy-pending = Deine Einträge sind gelöscht. Eine letzte Kopie liegt in einem Teil meines Speichers, den ich gerade nicht ändern kann. Ich entferne sie, sobald es geht. Du musst nichts weiter tun.
privacy-failed = Meine Datenbank macht Probleme, deshalb wurden nicht alle deine Daten gelöscht. Versuch es bald noch mal.

games-card = Deine Spiele
games-none = Du hast keine laufenden Spiele. Lade jemanden mit `/ghost start opponent:` ein.
games-lead = { $count ->
    [one] { $waiting ->
        [0] Du hast { $count } laufendes Spiel und bist gerade nicht dran.
       *[other] Du hast { $count } laufendes Spiel, und es wartet auf dich.
    }
   *[other] { $waiting ->
        [0] Du hast { $count } laufende Spiele, keins wartet auf dich.
        [one] Du hast { $count } laufende Spiele, { $waiting } wartet auf dich.
       *[other] Du hast { $count } laufende Spiele, { $waiting } warten auf dich.
    }
}
games-waiting-for-you = Du bist dran
games-waiting-for-others = Andere sind dran
games-entry = { $game }: { $clock }
games-entry-with-rivals = { $game } gegen { $rivals }: { $clock }
games-no-clock = kein Zeitlimit
games-paused = die Zeit ist angehalten
games-invitation-ends = die Einladung endet { $when }
games-lobby-closes = die Lobby schließt { $when }
games-time-runs-out = die Zeit läuft { $when } ab

hall-this-week = diese Woche
hall-this-month = diesen Monat
hall-all-time = insgesamt
hall-lead = { $place ->
   *[server] Die Besten dieses Servers ({ $game }, { $period }).
    [conversation] Die Besten dieses Chats ({ $game }, { $period }).
}
hall-lead-all-games = { $place ->
   *[server] Die Besten dieses Servers (alle Spiele, { $period }).
    [conversation] Die Besten dieses Chats (alle Spiele, { $period }).
}
hall-card = Hall of Fame: { $game }, { $period }
hall-all-games-card = Hall of Fame: alle Spiele, { $period }
hall-by-rating = Nach Wertung
hall-by-wins = Nach gewerteten Siegen
hall-unranked = Ungewertete Siege
hall-nights = Gewonnene Spieleabende
hall-empty = Hier steht noch niemand. Wie du ein Spiel startest, zeigt `/help`.
wins = { $count ->
    [one] { $count } Sieg
   *[other] { $count } Siege
}
hall-best-score = Punkterekord { $score }

stats-card = Statistik
stats-lead = Die Bilanz von { $name } hier.
stats-none = { $name } hat hier noch kein Spiel beendet.
stats-nights = { $count ->
    [one] { $count } Spieleabend gewonnen
   *[other] { $count } Spieleabende gewonnen
}
stats-games = { $count ->
    [one] { $count } Spiel
   *[other] { $count } Spiele
}
stats-wins-with-unranked = { $count ->
    [one] { $count } Sieg ({ $unranked } ungewertet)
   *[other] { $count } Siege ({ $unranked } ungewertet)
}
stats-rating = { $count ->
    [one] Wertung { $rating } { $trend } im letzten Spiel
   *[other] Wertung { $rating } { $trend } in den letzten { $count } Spielen
}
stats-streak = Siegesserie: { $count }
stats-computer-beaten = Stärkster ohne Tipps besiegter Computer: { $level }
stats-best-score = Punkterekord: { $score }
stats-longest-word = Längstes Wort: { $word }
stats-rivalry = { $name } gegen { $rival }
stats-head-to-head = { $tied ->
    [0] { $game }: { $won } gewonnen, { $lost } verloren
   *[other] { $game }: { $won } gewonnen, { $lost } verloren, { $tied } unentschieden
}
chart-lead = Ein Liniendiagramm der Wertungen.
chart-line = { $count ->
    [one] { $game }: von { $first } auf { $last } in { $count } gewerteten Spiel.
   *[other] { $game }: von { $first } auf { $last } in { $count } gewerteten Spielen.
}

settings-card = Einstellungen
settings-lead = Die Einstellungen dieses Servers. Ändern kannst du sie in den Menüs unten.
settings-any-channel = **Spiele starten in** jedem Kanal
settings-channels = { $count ->
   *[other] **Spiele starten in** { $channels } und den zugehörigen Threads
}
settings-pings-on = **Zug-Pings** sind an
settings-pings-off = **Zug-Pings** sind aus
settings-family-on = **Familienmodus** ist an. Er verdeckt anstößige Wörter, die im Spiel eingegeben werden.
settings-family-off = **Familienmodus** ist aus. Wenn er an ist, verdeckt er anstößige Wörter, die im Spiel eingegeben werden.
settings-language = **Sprache**: { $language }
settings-language-option = Sprache
settings-any-language-option = Wie in Discord: die des Servers, sonst die der Person, die startet
settings-language-help-option = Für Spiele ohne Sprachangabe und für Leute, deren Sprache ich nicht spreche
settings-defaults-placeholder = Standardwert eines Spiels ändern
settings-value-placeholder = Standardwert für diesen Server wählen
settings-standard-option = Der übliche Standardwert
settings-start-wins = Was bei `start` angegeben wird, hat weiter Vorrang.
settings-channels-placeholder = Alle Kanäle für Spiele wählen
settings-any-channel-label = Alle Kanäle erlauben
settings-pings-placeholder = Zug-Pings
settings-pings-on-option = Zug-Pings an
settings-pings-off-option = Zug-Pings aus
settings-family-placeholder = Familienmodus
settings-family-on-option = Familienmodus an
settings-family-off-option = Familienmodus aus

setting-option = { $game }: { $setting }
setting-lives-choice = Leben
setting-until-choice = Spielende
setting-min-length-choice = Mindestlänge
setting-seconds-a-turn-choice = Sekunden pro Zug
setting-variant-choice = klassisch oder Superghost
setting-proof-choice = wer beim Anzweifeln antwortet
setting-rare-words-choice = seltene Wörter
setting-together-choice = reihum oder gleichzeitig
setting-judge-choice = wer über Wörter entscheidet
setting-ending-choice = Rundenende
setting-rounds-choice = Anzahl der Runden
setting-party-choice = reihum oder Party
setting-words-choice = Anzahl der Wörter
setting-level-choice = Schwierigkeit
setting-seconds-a-word-choice = Sekunden pro Wort
setting-answering-choice = antippen oder schreiben
