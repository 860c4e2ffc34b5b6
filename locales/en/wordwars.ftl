### Word Wars. In $letters, several letters are listed or spaced.

# Name the "vowels" of this language's language.json.
wordwars-rules-page =
    Spell words from the letters left, for a point a letter, up to 12 a word. Each round begins without three consonants. Consonants (Y is one) get used up, but A, E, I, O and U stay. A letter may repeat within a word. No word from an earlier turn may be played again. The highest score wins, and between equal scores the longer words.

    {"**"}Taking turns** (two or three players)
    Each player opens a round. Each word's consonants leave the alphabet for everyone. A word that is not in the list goes to a vote of the other players. If they reject it, try again; a third lost vote in one turn is a pass. Pass when you cannot go on.

    {"**"}Together** (four or more)
    Each turn, everyone sends one listed word in secret, or passes. It needs a consonant. Then all are shown and all score, and the longest word's consonants leave the alphabet. The round ends when nobody plays a word, or few good words are left.

    Running out of time costs the turn. Tap the buttons, or use `/wordwars play` and `/wordwars pass`. `/wordwars start` can change the mode, the judge, the ending, the rounds and the clock. `mode:turns rounds:1` is the plain game: the whole alphabet, and no limit on points.
wordwars-unranked = Unranked: games with `judge:players` move no ratings.

## The line of options, whose items stand between " · "

wordwars-rounds-together = { $count ->
    [one] { $count } round, all playing at once
   *[other] { $count } rounds, all playing at once
}
wordwars-rounds-first-pass = { $count ->
    [one] { $count } round, until the first pass
   *[other] { $count } rounds, until the first pass
}
wordwars-rounds-all-pass = { $count ->
    [one] { $count } round, taking turns
   *[other] { $count } rounds, taking turns
}
wordwars-judge-players = every word goes to a vote
wordwars-judge-both = unlisted words go to a vote
wordwars-judge-dictionary = listed words only
wordwars-most-points = a word scores at most { $most }

## The board

wordwars-goal-plain = Spell long words for a point a letter, before the consonants run out.
wordwars-goal-turns = Spell a word for a point a letter, up to { $most }. Its consonants are then gone for everyone. If you pass, you sit out the rest of the round.
wordwars-goal-together = Everyone sends a word in secret, for a point a letter up to { $most }. The longest uses up its consonants.
wordwars-play-label = Play a word
wordwars-pass-label = Pass
wordwars-play-form = Play a word
wordwars-round = Round { $round } of { $rounds }
wordwars-letters-left = Letters left:
wordwars-letters-gone = Gone: { $letters }
wordwars-exhausted = The word list has no playable word left.
# These two stand beside a player's name.
wordwars-has-passed = passed
wordwars-no-word = no word
# These two head the list of players.
wordwars-scores-heading = Points and last words.
wordwars-answered-key = A ✅ marks those who have answered.
wordwars-last-turn = Last turn
wordwars-last-turn-in-review = **{ review-label }** has the last turn's words.
wordwars-longest-word = Longest word: **{ $word }**
wordwars-tie-break = Between equal scores, the longer words win.

## News

wordwars-scored = { $count ->
    [one] { $name } played **{ $word }** for { $count } point.
   *[other] { $name } played **{ $word }** for { $count } points.
}
wordwars-passed = { $name } passed.
wordwars-out-of-time = { $name } ran out of time, and misses the turn.
wordwars-out-of-tries = { $name } had a third word rejected, which is a pass.
wordwars-round-began = Round { $round } begins with the whole alphabet.
wordwars-round-began-without = { $round ->
    [1] Word Wars begins without { $letters }.
   *[other] Round { $round } of Word Wars begins without { $letters }.
}
# In these two, $count is the number of letters.
wordwars-longest = { $count ->
   *[other] { $word } was the longest word, and used up { $letters }.
}
wordwars-longest-by-draw = { $count ->
   *[other] { $word } tied for the longest word, won the draw, and used up { $letters }.
}
wordwars-no-word-played = Nobody played a word, which ends the round.
wordwars-no-word-left = The letters left make too few good words, which ends the round.

## Private answers

wordwars-stays-secret = It stays secret until all have answered or time is up.
wordwars-word-received = **{ $word }** is in. { wordwars-stays-secret }
wordwars-pass-received = You pass this turn. { wordwars-stays-secret }
wordwars-used-letters = { $count ->
    [one] { $letters } is not among the letters left. { try-another-word }
   *[other] { $letters } are not among the letters left. { try-another-word }
}
wordwars-already-played = { $word } has already been played in this game. { try-another-word }
wordwars-not-listed = { $word } is not in the word list. { try-another-word }
wordwars-no-consonant = A word needs at least one consonant. { try-another-word }
