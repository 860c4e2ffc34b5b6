### GHOST. $variant is classic, where a word begins with the letters, or superghost, where it
### contains them.

# Name this language's own example, and the letters of "rarest" in its language.json.
ghost-rules-page =
    Take turns adding one letter. If yours completes a word of four or more letters, you lose the round. A rare word doesn't count on the way to a familiar one, so GUES passes for GUESS, unless you play `rare_words:lose`.

    You may bluff with a letter that leads to no word. Instead of adding a letter, you may **challenge** the player before you: if any word begins with the letters you lose the round, and if none does they lose it. Running out of time loses it too.

    Each lost round costs a life, and the last player left wins. Tap a letter (J, Q and Z are under **{ more-label }**), or use `/ghost play` and `/ghost challenge`. `/ghost start` can change the lives, the shortest word and the clock.

    In `variant:superghost` a letter goes at either end, and the letters must occur inside a word. With `proof:player`, whoever is challenged must name a word, and the others vote on one that is not listed.

## The line of options, whose items stand between " · "

ghost-either-end = Superghost: either end
ghost-one-round = one round, with one loser
ghost-lives-first-out = { $count } lives each, and the game ends when someone has none
ghost-lives-last-standing = { $count ->
    [one] { $count } life each, and the last player left wins
   *[other] { $count } lives each, and the last player left wins
}
ghost-words-lose = finishing a word of { $length } or more letters costs a life
ghost-all-words-lose = finishing a word of { $length } or more letters costs a life, however rare the word
ghost-player-proves = the challenged name a word

## The goal, in up to three sentences on the first board

ghost-goal = { $variant ->
   *[classic] Add a letter, heading for a word, but don't complete one of { $length }+ letters.
    [superghost] Add a letter at either end, heading for a word, but don't complete one of { $length }+ letters.
}
ghost-goal-rare-words = A rare word doesn't count on the way to a familiar one.
ghost-goal-challenge = { $variant ->
   *[classic] Challenge if you think no word begins with the letters.
    [superghost] Challenge if you think no word contains the letters.
}

## The board

# It shares a row with four other buttons.
ghost-challenge-label = Challenge
ghost-name-word-label = Name your word
ghost-give-up-label = Give up
ghost-add-at-start-placeholder = Add at the start, { $first } to { $last }
ghost-add-at-end-placeholder = Add at the end, { $first } to { $last }
ghost-name-word-form = Name your word
ghost-proof-placeholder = { $variant ->
   *[classic] A word that begins with { $letters }
    [superghost] A word that contains { $letters }
}
ghost-no-letters = No letters yet: open with any.
ghost-letters = The letters are:
ghost-you-are-challenged = { $variant ->
   *[classic] You are challenged. Name a word that begins with:
    [superghost] You are challenged. Name a word that contains:
}
ghost-challenged-by = { $challenger } challenged { $name }.
# These two are items in a list of the latest moves.
ghost-added = { $name } added **{ $letter }**
ghost-added-at-start = { $name } added **{ $letter }** at the start
# Beside the player whose turn comes next.
ghost-next = next
ghost-out = out
ghost-stuck = Stuck? **{ hint-label }** is under **{ more-label }**.
ghost-word-skipped = { $word } is a rare word, so it doesn't count.
ghost-word-too-short = { $word } itself is too short to count.
word-skipped-in-ghost = In GHOST it doesn't count, since it is rare and leads on to a familiar word.

## How a round ended, and what it cost

ghost-fresh-round = A fresh round begins.
ghost-letters-challenged = { $letters } was challenged.
ghost-completed-word = { $word } is a word.
ghost-wrong-challenge = { $variant ->
   *[classic] { $word } begins with those letters.
    [superghost] { $word } contains those letters.
}
ghost-caught-bluffing = { $variant ->
   *[classic] No word begins with those letters.
    [superghost] No word contains those letters.
}
ghost-unproved = No word was named, though { $word } would have done.
ghost-out-of-time = Time ran out.
ghost-loses = { $name } loses!
ghost-is-out = { $name } is out.
ghost-loses-life = { $name } loses a life, and has { $count } left.

## Refusals

ghost-not-one-letter = That is not one letter. Play exactly one, from A to Z.
ghost-nothing-to-challenge = There is nothing to challenge yet. Add the first letter.
ghost-too-many-letters = No word has more than { $most } letters. You can only challenge.
ghost-only-at-end = In this game letters go at the end. Superghost allows the start too.
ghost-must-prove = You have been challenged. Name your word with `/ghost prove`, or give up.
ghost-not-challenged = You have not been challenged, so there is nothing to prove.
ghost-proof-too-short = Name a word of { $length } or more letters.
ghost-does-not-fit = { $variant ->
   *[classic] Name a word that begins with { $letters }.
    [superghost] Name a word that contains { $letters }.
}

## Hints

hint-unsolved = I have no hint, because { $cause }.
hint-add = Add **{ $letter }**, heading for **{ $word }**.
hint-add-at-start = Add **{ $letter }** at the start, heading for **{ $word }**.
hint-add-at-end = Add **{ $letter }** at the end, heading for **{ $word }**.
hint-no-promise = It is safe for now, but I can't promise a win.
hint-challenge = { $variant ->
   *[classic] **Challenge!** No word begins with these letters.
    [superghost] **Challenge!** No word contains these letters.
}
hint-cornered = I see no safe letter, and a challenge would fail.
hint-bluff = Your best chance is to bluff: try **{ $letter }** at the end.
hint-prove = Name **{ $word }**.
hint-give-up = { $variant ->
   *[classic] I have no word to offer that begins with these letters. Name one of your own, or give up.
    [superghost] I have no word to offer that contains these letters. Name one of your own, or give up.
}

## The daily puzzle. $date is written 2026-12-31, and $guess and $reply are letters.

daily-card = Daily GHOST, { $date }
daily-today-label = Today
daily-yesterday-label = Yesterday
daily-share-label = Share
daily-todays-letters = Today's letters are **{ $letters }**. Find the one letter that wins.
daily-yesterdays-letters = Yesterday's letters are **{ $letters }**. Find the one letter that wins.
daily-next-puzzle = The next puzzle comes { $when }.
daily-task = It is your turn in a two-player game of GHOST, where completing any word of 4+ letters loses, however rare. Exactly one letter wins, whatever your opponent does.
daily-unsolved = There is no puzzle, because { $cause }.
daily-no-position = This word list has no position that makes a puzzle.
daily-wins = { $guess } wins!
daily-completes = { $guess } completes { $word }.
daily-dead = { $guess } loses to a challenge: no word begins with those letters.
daily-loses-to = { $guess } loses to { $reply }, which leaves you with { $word }.
daily-tries-left = { $count ->
    [one] You have { $count } try left.
   *[other] You have { $count } tries left.
}
daily-answer = The winning letter is { $letter }, making { $letters }.
daily-line = If your opponent adds { $reply }, they end up completing { $word }.
# $replies is a list such as "A (WORD) and B (WORD)".
daily-rare-lines = Rarer words lose for them too: { $replies }.
daily-streak = { $count ->
    [one] Your streak: { $count } day.
   *[other] Your streak: { $count } days.
}
# It follows the streak.
daily-yesterday-open = Yesterday's puzzle is still open, and counts toward it.
daily-day-over = That puzzle's day is over. Use `/daily` for today's.
daily-finish-first = Finish the puzzle first, with `/daily`.
# $result is like "🟥🟩 2/3".
daily-shared = { $count ->
    [one] Daily GHOST, { $date }: { $name } got { $result } · streak { $count } day
   *[other] Daily GHOST, { $date }: { $name } got { $result } · streak { $count } days
}
daily-try-it = Try it with `/{ $command }`.
