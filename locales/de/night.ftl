### Spieleabende: mehrere Runden an kleinen Tischen.

night-card = Spieleabend: { $game }
night-mixed-card = Spieleabend: gemischt
night-standings-card = { $title }, Zwischenstand
night-final-standings-card = { $title }, Endstand
night-table-thread = Spieleabend, Tisch { $number }
night-skip-break-label = Pause beenden
night-again-label = Noch mal spielen
night-points = { $count ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}

night-format = { $count ->
    [one] { $count } Runde mit bis zu fünf Leuten pro Tisch. Jeder Tisch hat seinen eigenen Thread.
   *[other] { $count } Runden mit bis zu fünf Leuten pro Tisch. Jeder Tisch hat seinen eigenen Thread.
}
night-scoring = Für jede Person, die du schlägst, gibt es einen Punkt, bei Gleichstand einen halben.
night-scheduled = Der Spieleabend startet am { $date }, also { $when }. Melde dich mit **{ join-label }** an.
night-may-begin-early = { $host } kann auch früher starten.
night-call = { lobby-call } Die Lobby schließt { $when }.
night-is-due = Zeit für den Spieleabend!
night-overdue = Der Spieleabend war für { $date } geplant, aber ich konnte euch da nicht rufen. Bleibt es dabei? Wer angemeldet ist, kann auf **{ begin-label }** tippen. Die Lobby schließt { $when }.
night-first-round = Runde 1 beginnt { $when } oder sobald jemand von euch auf **{ begin-label }** tippt.
night-needs-one-more = Es muss noch jemand auf **{ join-label }** tippen. Die Lobby schließt { $when }.

night-round = { $stage ->
   *[round] Runde { $round } von { $rounds }: { $game }.
    [final] Finale: { $game }.
}
night-tap-table = Tipp zum Spielen auf deinen Tisch.
night-threads-delayed = Ich warte, bis Discord mich die Threads der Tische öffnen lässt. Dann beginnt die Runde von selbst.
night-threads-refused = Discord lässt mich die Threads der Tische nicht öffnen. Die Runde beginnt von selbst, sobald ich hier **{ permission-create-threads }** darf und der Server Platz dafür hat.
night-table-finished = fertig
night-not-in-round = In dieser Runde nicht dabei
night-tables-finished = Fertige Tische: { $count } von { $tables }.
night-way-in = Noch ohne Platz? Tipp für die nächste Runde auf **{ join-label }**.
night-welcome = { $stage ->
   *[round] **Runde { $round } von { $rounds } des Abends:** { $names }, hier ist euer Tisch.
    [final] **Das Finale des Abends:** { $names }, hier ist euer Tisch.
}
night-way-back = Wieder da? Mit `/night join` bist du in der nächsten Runde dabei.
night-goes-on = Der Spieleabend geht in { $channel } weiter, dort gibt es auch den Zwischenstand.
night-last-table = Das war die letzte Runde. Wer den Abend gewinnt, steht in { $channel }.
night-time-left = { $count ->
    [one] Schon raus? Bei diesem Tempo endet das Spiel in etwa { $count } Minute.
   *[other] Schon raus? Bei diesem Tempo endet das Spiel in etwa { $count } Minuten.
}

night-not-begun = Der Spieleabend hat noch nicht begonnen.
night-still-playing = { $stage ->
   *[round] { $count ->
        [one] Runde { $round } von { $rounds }: { $count } Tisch spielt noch.
       *[other] Runde { $round } von { $rounds }: { $count } Tische spielen noch.
    }
    [final] { $count ->
        [one] Finale: { $count } Tisch spielt noch.
       *[other] Finale: { $count } Tische spielen noch.
    }
}
night-round-over = { $stage ->
   *[round] Runde { $round } von { $rounds } ist vorbei.
    [final] Das Finale ist vorbei.
}
night-final-next = Gleichstand an der Spitze! Das Finale ({ $game }) beginnt { $when } für { $names }
night-round-next = Runde { $round } ({ $game }) beginnt { $when }.
night-needs-people = Der Spieleabend endet { $when }, wenn nicht noch mehr Leute auf **{ join-label }** tippen.
night-sit-out = { $count ->
    [one] { $names }: Du hast keinen Zug gemacht und setzt aus, bis du auf **{ join-label }** tippst.
   *[other] { $names }: Ihr habt keinen Zug gemacht und setzt aus, bis ihr auf **{ join-label }** tippt.
}

night-over = Der Spieleabend ist vorbei.
night-thanks = Danke fürs Mitspielen: { $names }
night-over-early = Der Spieleabend ist vorbei, denn für eine weitere Runde sind zu wenige übrig.
night-conceded = Der Spieleabend wurde vorzeitig beendet, der Stand gilt.
night-final-tied = Auch das Finale brachte keine Entscheidung.
night-final-decided = Das Finale hat entschieden.
night-opponents-decided = Vorne stand es gleich, also gewinnt, wer stärkere Konkurrenz hatte: Sie holte { $more } statt { $fewer } Punkte.
night-no-final = Sonst ist von der Spitze niemand für ein Finale geblieben.
night-nobody-scored = Niemand hat gepunktet, also wird niemand gekrönt.
night-stopped = Der Spieleabend wurde abgebrochen, niemand wird gekrönt.
night-games-played-out = Partien, die schon für die Wertung zählen, werden zu Ende gespielt.
night-lobby-expired = Die Lobby des Spieleabends wurde nach 10 Minuten ohne Aktivität geschlossen.
night-deserted = Alle haben den Spieleabend verlassen.
night-unreachable = Ich erreiche den Kanal dieses Spieleabends nicht, deshalb ist er beendet.

night-joined = Du bist dabei.
night-joined-later = Du bist ab der nächsten Runde dabei.
night-joined-while-seated = Du bist in der nächsten Runde dabei. Dein aktueller Tisch ist { $thread }.
night-left-lobby = Du hast den Spieleabend verlassen.
night-left = Du hast den Spieleabend und seine Spiele verlassen. Deine Punkte bleiben.
night-opening-tables = Die Tische werden eröffnet.
night-stop-received = Der Spieleabend ist abgebrochen.
night-none-here = Hier läuft kein Spieleabend. Starte einen mit `/night start`.
night-needs-text-channel = Starte den Spieleabend in einem Textkanal, in dem ich für jeden Tisch einen Thread öffnen kann.
night-busy = In diesem Kanal läuft schon ein Spieleabend: { $link }
night-already-over = Dieser Spieleabend ist vorbei.
night-already-in = Du bist schon dabei.
night-not-in = Du bist bei diesem Spieleabend nicht dabei.
night-full = Dieser Spieleabend ist voll: Es gibt { $most } Plätze.
night-last-round = Die letzte Runde läuft schon, zum Einsteigen ist es zu spät.
night-crown-at-stake = Die letzte Runde hat begonnen, also wird der Abend zu Ende gespielt. Mit `/night leave` kannst du gehen.
night-already-begun = Diese Runde hat schon begonnen.
night-not-host = Nur { $host } kann als Host früher beginnen, eine Pause überspringen oder den Spieleabend abbrechen. Abbrechen kann auch, wer „Nachrichten verwalten“ hat.
night-too-few = Ihr müsst mindestens { $needed } Leute sein. Bitte noch jemanden, auf **{ join-label }** zu tippen.
