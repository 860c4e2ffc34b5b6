### Buttons, lists, names and errors that many messages share.
###
### In every file, a key's ending gives its limit in characters, with 12 allowed for each argument:
### -label (a button) 80, -option (of a menu) 100, -placeholder 100, -form (a form's title or
### field) 45, -thread 100, -card (a title) 100, -page 3,000, and anything else 400.
###
### Whatever is in `backticks` is typed as it stands. $command is a command's name, such as ghost,
### and $game a game's. $when is a countdown that Discord writes, such as "in 2 minutes".
### A translation has the same arguments as the English, but may leave out a $count that it does
### not show. A line cannot begin with *, [ or a full stop: write {"**"} for bold there.

## Buttons. Up to five share a row on a phone, so shorter is better.

join-label = Join
leave-label = Leave
begin-label = Begin
rules-label = Rules
accept-invitation-label = Accept
decline-label = Decline
# These two are votes on a word.
accept-word-label = Accept
reject-label = Reject
# It shares a row with four letters.
more-label = More
hint-label = Hint
back-label = Back
rematch-label = Rematch
# A noun: a look back at the game.
review-label = Review
previous-label = Previous
next-label = Next
add-to-dictionary-label = Add to dictionary: { $word }
word-field-form = Your word

## Lists and amounts

# $others has commas between its items: "A, B and C".
list-and = { $others } and { $last }
list-or = { $others } or { $last }
# The last item of a list of words: "A, B and 3 more".
more-words = { $count } more
# The last item of a list of people: "Ann, Bob and 3 others".
other-people = { $count } others
# The last line of a list that was cut short.
and-more = and { $count } more
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
# A number such as 2.5.
and-a-half = { $whole }.5
seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}

## Players

# $level is one of the four below.
computer-name = { $number ->
    [1] Computer ({ $level })
   *[other] Computer { $number } ({ $level })
}
level-easy = easy
level-medium = medium
level-hard = hard
level-perfect = perfect
# In place of the name of someone who had their data deleted.
erased-name = A former player
# In place of a name that Discord did not send.
unknown-name = That member
# These two stand beside a player's name.
has-left = left
has-timed-out = timed out
winners = { $count ->
    [one] { $names } wins!
   *[other] { $names } win!
}

## Errors

unknown-request = I don't know that command or control. Try `/help`.
unknown-game = I don't know that game.
number-out-of-range = `{ $option }` must be from { $least } to { $most }.
unknown-choice = `{ $option }` takes { $values }.
only-in-server = That works only in a server.
needs-manage-server = Only a member with Manage Server can do that.
needs-manage-messages = Only a member with Manage Messages can do that.
database-unreachable = I can't reach my database right now. Try again in a moment.
not-saved = That was not saved, because my database is in trouble. Nothing has changed. Try again in a moment.
too-busy = I'm too busy right now, so that did not count. Try again in a moment.
done-late = Done. Sorry for the wait.
form-too-late = That took too long to open. Please tap it again.
board-rejected = That counted, but Discord would not show it as written.
apology = Sorry, something went wrong on my side.
game-broke = Sorry, this game broke and is closed with no result. The channel is free for a new one.
thread-is-private = I can't see into this private thread, so I could not keep time for a game. Mention { $bot } here to let me in, and start again.

## Why the solver has no answer. Each follows "because" or a colon, as $cause.

unsolved-too-large = the word list is too large to solve: its words hold more than { $millions } million different runs of letters

## Permissions, as Discord names them

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-embed-links = Embed Links
permission-create-threads = Create Public Threads
game-lacks-permissions = { $count ->
   *[other] I can't host a game here without { $permissions }. Someone who manages this channel can allow it.
}
night-lacks-permissions = { $count ->
   *[other] I can't host a game night here without { $permissions }. Someone who manages this channel can allow it.
}
bot-is-absent = I need to be in this server to host games here. Someone with Manage Server can [invite me](<{ $link }>). You can play in any direct message without that.
wrong-channel = In this server, games start only in { $channels }.
