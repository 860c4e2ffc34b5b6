### Game nights: rounds of small tables. $stage is final for the round that breaks a tie.

night-card = Game night: { $game }
night-mixed-card = Game night: mixed
# $title is one of the two above.
night-standings-card = { $title }, standings
night-final-standings-card = { $title }, final standings
night-table-thread = Game night, table { $number }
night-skip-break-label = Skip the break
night-again-label = Play again
# $points may be a half, and is $count as this language writes it.
night-points = { $count ->
    [one] { $points } point
   *[other] { $points } points
}

## The lobby

night-format = { $count ->
    [one] { $count } round at tables of up to five, each in its own thread.
   *[other] { $count } rounds at tables of up to five, each in its own thread.
}
night-scoring = You score a point for each opponent you beat, and half for each tie.
# $date has the day of the week and the time.
night-scheduled = Game night is on { $date }, { $when }. Tap **{ join-label }** to sign up.
night-may-begin-early = { $host } can begin it early.
night-call = { lobby-call } The lobby closes { $when }.
night-is-due = It's time for game night!
night-overdue = Game night was set for { $date }, but I could not call you then. Is it still on? Anyone who signed up can tap **{ begin-label }**. The lobby closes { $when }.
night-first-round = Round 1 begins { $when }, or when one of you taps **{ begin-label }**.
night-needs-one-more = It needs one more to tap **{ join-label }**. The lobby closes { $when }.

## A round

night-round = { $stage ->
   *[round] Round { $round } of { $rounds }: { $game }.
    [final] The final: { $game }.
}
night-tap-table = Tap your table to play.
night-threads-delayed = Waiting for Discord to let me open the tables' threads. The round begins by itself when it does.
night-threads-refused = Discord refuses to let me open the tables' threads. The round begins by itself once I have **{ permission-create-threads }** here, and the server has room for them.
# Beside a table.
night-table-finished = finished
night-not-in-round = Not in this round
night-tables-finished = { $count } of { $tables } tables finished.
night-way-in = Not seated? Tap **{ join-label }** for the next round.
night-welcome = { $stage ->
   *[round] **Round { $round } of { $rounds } of the night:** { $names }, this is your table.
    [final] **The final of the night:** { $names }, this is your table.
}
night-way-back = Back again? Use `/night join` for the next round.
night-goes-on = The game night goes on in { $channel }, with the standings.
night-last-table = That was the last round. See who won the night in { $channel }.
night-time-left = { $count ->
    [one] Out? At this pace, the game ends in about { $count } minute.
   *[other] Out? At this pace, the game ends in about { $count } minutes.
}

## Breaks and standings

night-not-begun = The night has not begun yet.
night-still-playing = { $stage ->
   *[round] { $count ->
        [one] Round { $round } of { $rounds }, with { $count } table still playing.
       *[other] Round { $round } of { $rounds }, with { $count } tables still playing.
    }
    [final] { $count ->
        [one] The final, with { $count } table still playing.
       *[other] The final, with { $count } tables still playing.
    }
}
night-round-over = { $stage ->
   *[round] Round { $round } of { $rounds } is over.
    [final] The final is over.
}
night-final-next = The lead is tied, so a final of { $game } begins { $when } for { $names }
night-round-next = Round { $round } is { $game }, and begins { $when }.
night-needs-people = The night ends { $when }, unless more people tap **{ join-label }**.
night-sit-out = { $count ->
   *[other] { $names }: you made no move, so you sit out until you tap **{ join-label }**.
}

## The end. Who won is said after one of the first two.

night-over = The night is over.
night-thanks = Thanks for playing: { $names }
night-over-early = The night is over, since too few are left for another round.
night-conceded = The night was stopped early, and the standings stand.
night-final-tied = The final did not part them.
night-final-decided = The final broke the tie.
night-opponents-decided = The lead was tied, so the crown goes to whoever faced stronger rivals: theirs scored { $more }, against { $fewer }.
night-no-final = No other leader stayed for a final.
night-nobody-scored = Nobody scored, so nobody is crowned.
night-stopped = The game night was stopped, and nobody is crowned.
night-games-played-out = Any game that already counts for ratings is played to its end.
night-lobby-expired = The game night's lobby closed after 10 idle minutes.
night-deserted = Everyone has left the game night.
night-unreachable = This game night's channel is out of my reach, so the night has ended.

## Private answers

night-joined = You're in.
night-joined-later = You're in, from the next round.
night-joined-while-seated = You're in for the next round. Your table now is { $thread }.
night-left-lobby = You have left the night.
night-left = You have left the night, and any game of it. Your points stand.
night-opening-tables = Opening the tables.
night-stop-received = The night is stopped.
night-none-here = There is no game night here. Start one with `/night start`.
night-needs-text-channel = Start a game night in a text channel, where I can open a thread for each table.
night-busy = This channel already has a game night: { $link }
night-already-over = That game night is over.
night-already-in = You are already in.
night-not-in = You are not in this game night.
night-full = This game night is full: it takes { $most }.
night-last-round = The last round has begun, so it is too late to join.
night-crown-at-stake = The last round has begun, so the night is played to its end. You can leave with `/night leave`.
night-already-begun = This round has already begun.
night-not-host = Only the host, { $host }, can begin early, skip a break or stop the night. A member with Manage Messages can stop it too.
night-too-few = It takes at least { $needed } people. Ask a friend to tap **{ join-label }**.
