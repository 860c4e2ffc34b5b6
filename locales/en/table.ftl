### What every game has: its lobby, turns, votes, result and refusals.

## Invitations

invite-yourself = You can't invite yourself. To play alone, choose a `computer` instead.
invite-bot = A bot can't be invited. To play against me, choose a `computer` instead.
allowance-spent = You have opened a lot of invitations and threads in a short time. Try again in a minute.
invite-unseen = { $guest } can't see this channel. Invite them in one that they can.
invite-and-computer = Choose an `opponent` or a `computer`, not both.
invite-in-bot-chat = Nobody else can see this chat. Invite them in a server, or in your own chat with them.
invitation = { $guest }, { $host } invites you to { $game }.
invitation-to-rematch = { $guest }, { $host } invites you to a rematch of { $game }.
invitation-ends = The invitation ends { $when }.
invitation-unpinged = Sent without a ping, since it was asked before.
invitation-thread = { $game }: { $host } and { $guest }
own-game-thread = { $game }: { $host }
own-game-label = Start my own
lobby-is-open = A game of { $game } is gathering players here: { $link }
game-in-thread = Your game is in { $thread }. `/games` lists all of yours.

## The lobby. $begin is one or two buttons' labels, in bold.

lobby-call = Tap **{ join-label }** to play, and **{ begin-label }** when everyone is in.
lobby-call-alone = Nobody else can join here. Add a computer if you want a rival, and tap **{ begin-label }**.
lobby-rematch = { $count ->
   *[other] { $names }: a rematch? Tap **{ join-label }**. It begins when all are back.
}
lobby-closes = The lobby closes { $when }.
lobby-rematch-card = { $game } rematch
lobby-players = **Players** ({ $count } of up to { $most })
lobby-host = { $name } (host)
# $time is a length of time, such as "10 minutes".
lobby-solo-clock = Alone against computers, you have { $time } a turn.
# An item in a game's line of options.
time-a-turn = { $time } a turn
add-computer-placeholder = Add computer
remove-computer-option = Remove the last computer
stop-votes = Votes to stop: { $count } of the { $needed } needed (`/{ $command } stop`).

## Turns

your-turn = { $count ->
   *[other] { $names }, your turn.
}
turn-clock = { $time } a turn. Time runs out { $when }.
turn-paused = ⏸️ The clock is paused, and starts again by itself { $when }. You can still answer.
pause-label = Pause
resume-label = Resume
move-on-label = Next word
time-left = { $time } left!
# All that is left of a board that cannot be deleted.
board-moved = The game goes on below.
may-stall = If time runs out and nothing happens, tap any button.
move-received = Your move is in.
more-about-game = More about this game:
more-letters = The other letters, and more:
# The score of a run of rematches.
series = Series: { $scores }
player-left = { $name } left the game.
players-dropped = { $count ->
    [one] { $names } ran out of time twice in a row and is out.
   *[other] { $names } ran out of time twice in a row and are out.
}
last-chance = Whoever misses two turns in a row is out.

## Votes on a word

vote-call = { $count ->
   *[other] { $names }, is **{ $word }** a word?
}
vote-on-listed = Played by { $name }. It is in the word list.
vote-on-unlisted = Played by { $name }. It is **not** in the word list.
vote-tally = { accept-word-label }: { $accepting } · { reject-label }: { $rejecting } · { $needed } needed. If the vote is not settled, the list decides.
not-listed = { $word } is not in the word list.
list-decided = No vote settled it, so the word list decided.
voted-in = { $word } was voted in.
vote-called-off = The vote is off.
word-rejected = { $word } was rejected.
one-more-try = One more try.
try-another-word = Try another word.

## The end

game-stopped = The game was stopped, with no result.
test-over = That was the last word. Tap **{ review-label }** to see your score.
nobody-played = Nobody played, so the game is closed with no result.
invitation-declined = The invitation was declined.
invitation-unanswered = The invitation was not answered.
lobby-expired = The lobby closed after { $minutes } idle minutes.
game-deserted = Everyone has left, so the game is closed with no result.
game-unreachable = I could not show the game here, so it is closed with no result.
# $reason is one of the sentences above.
lobby-closed = { $game }: { $reason } Start again with `/{ $command } start`.
game-tied = The game is tied.
nobody-wins = Nobody wins.
result-card = { $game }: result
# Beside a player's name. $change has its sign: +12.
rating-change = rating { $rating } ({ $change })
ranked = A ranked game.
unranked-options = Unranked: these options move no ratings.
unranked-computer = Unranked: a computer played.
unranked-too-few = Unranked: fewer than two people moved.
unranked-nobody-scored = Unranked: nobody scored.
unranked-daily-limit = Unranked: two of you have had your { $games } ranked games of it together today.
rematch-too-old = That game is too old for a rematch. See `/help` to start a new one.

## The rules

rules-card = { $game }: rules
shared-rules-page = If you leave, or run out of time twice in a row, you are placed last. `/{ $command } stop` ends a game with no result once more than half of its players ask, or all of them if it counts for ratings. `/{ $command } board` brings the board back if chat has buried it.

## Refusals, which only the person who asked sees

no-game = There is no game in this channel. Start one with `/{ $command } start`.
game-over = That game is over.
move-outdated = The game moved on before that reached me, so it did not count. Look at the latest board.
computer-cannot-play = A computer can't play this game, because { $cause }.
chat-busy =
    This chat already has a game of { $game }: { $link }
    Finish it first, or end it with `/{ $command } stop`.
channel-busy =
    This channel already has a game of { $game }: { $link }
    You can start another in a thread or in another channel.
other-game = The game in this channel is { $game }. Use the `/{ $command }` commands.
stale-control = That was for an earlier turn, and the game has moved on. Use the latest board.
not-seated = You don't have a seat in this game.
already-left = You have left this game, so you have no say in it.
already-out = You are out of this game, and your place stands.
already-seated = You already have a seat.
game-full = This game is full: it seats { $seats }.
no-lobby = There is no need to join this game. Just answer!
only-invited = This invitation is for { $guest }, and only they can accept it.
open-to-all = That game is open to the whole channel, so it takes no `opponent`.
no-computer = There is no computer to remove.
hint-among-people = Hints are only for playing alone against computers.
already-begun = This game has already begun.
not-begun = This game has not begun yet. { lobby-call }
too-few-players = It takes at least { $needed } players. Ask a friend to tap **{ join-label }**, or add a computer.
not-your-turn = It's not your turn. It's { $name }'s.
already-moved = Your move for this turn is already in, and it stands.
may-not-stop = Only its players, or a member with Manage Messages, can stop this game.
not-running-it = Only whoever started this quiz, or a moderator, can do that.
already-asked-to-stop = You have already voted to stop.
vote-in-progress = A word is being voted on. Play goes on after the vote.
no-vote = No word is being voted on.
own-word = You can't vote on your own word.
already-voted = You have already voted on this word.
