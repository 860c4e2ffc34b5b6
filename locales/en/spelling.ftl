### The spelling quiz. A party is the way to play in which the whole channel answers.

spelling-rules-page =
    Say whether each word is spelled right or misspelled. A right answer gains a point. US and UK spellings are both right.

    In a server the quiz is a party: anyone in the channel answers each word in secret, and the highest score wins. A word closes when time is up, or a moment after everyone who answered the last one has answered. With `mode:turns` each player takes a turn of five words, and a wrong answer loses a point, down to zero.

    Tap the buttons, or use `/spelling answer`. With `answer:type` you type the right spelling instead: tap **{ spelling-spell-it-label }**, or use `/spelling type`. With `answer:listen` the word is spoken and never shown. The words that you miss come back in `/practice`.

    To quiz your own words, save them with `/wordlist save` and pick them under `list`. Or paste them into `correct` and `misspelled` on `/spelling start`, writing `recieve=receive` to give a correction.
spelling-unranked = Unranked: parties and pasted or saved lists move no ratings.

## The line of options, whose items stand between " · "

spelling-words-each = { $count ->
    [one] { $count } word each
   *[other] { $count } words each
}
spelling-party-words = { $count ->
    [one] { $count } word
   *[other] { $count } words
}
spelling-saved-list = a saved list of { $count }, each asked once
spelling-pasted-lists = pasted lists
spelling-level-easy = level easy
spelling-level-medium = level medium
spelling-level-hard = level hard
spelling-level-mixed = level mixed
spelling-english-words = the built-in words are English
spelling-typed = type the right spelling
spelling-listened = spell what you hear
# $time is a length of time, such as "20 seconds".
spelling-time-a-word = { $time } a word

## The board

spelling-goal-tap = Say whether each word is spelled right or misspelled.
spelling-goal-type = The word may be misspelled. Type it right, even if it is right already.
spelling-right-label = Spelled right
spelling-misspelled-label = Misspelled
spelling-spell-it-label = Spell it
spelling-type-form = Spell it right: { $word }
spelling-type-placeholder = If it is right already, type it as it is
spelling-progress = Word { $number } of { $words }
spelling-ask-tap = Is this spelled right?
spelling-ask-type = Type the right spelling of:
spelling-ask-type-with-clue = Type the right spelling of this word ({ $clue }):
spelling-anyone = Anyone may answer, once and in secret.
spelling-moderators-see = This server's moderators can see your answers.
spelling-goal-listen = Play the clip below, and type the word.
spelling-ask-listen = 🔊 Spell the word that you hear.
spelling-ask-listen-with-clue = { spelling-ask-listen } ({ $clue })
spelling-listen-form = Spell the word that you heard
spelling-clip = 🔊 Open this file to hear the word.
spelling-capitals-count = Capitals count.

## News

spelling-shortened = { $count ->
    [one] The lists are short, so everyone gets { $count } word.
   *[other] The lists are short, so everyone gets { $count } words.
}
spelling-correct = Correct!
spelling-incorrect = Incorrect!
spelling-unanswered = No answer.
spelling-is-right = **{ $word }** is spelled right.
spelling-is-wrong = { $word } is misspelled.
spelling-was = The last word was **{ $word }**.
spelling-answered = Answers: { $count }.
spelling-should-be = { $word } is misspelled: it should be **{ $correction }**.
spelling-nobody-answered = Nobody answered.
spelling-got-it = { $count } of { $answers } got it.
spelling-turn-ended = { $count ->
    [one] { $name } got { $count } point.
   *[other] { $name } got { $count } points.
}
spelling-fell-silent = Two words went unanswered, so the quiz ends here.

## Private answers

spelling-wait = You'll see how you did when the word closes.
spelling-right-received = Your answer is in: spelled right. { spelling-wait }
spelling-misspelled-received = Your answer is in: misspelled. { spelling-wait }
spelling-word-received = Your answer is in: { $word }. { spelling-wait }
spelling-not-a-word = That did not count. Type up to { $most } letters, with any apostrophe, hyphen or space.
spelling-already-answered = You have already answered this word, and your first answer stands.
spelling-answer-by-tap = In this quiz you only say whether the word is misspelled. Tap a button, or use `/spelling answer`.
spelling-answer-by-typing = In this quiz you type the word. Tap **{ spelling-spell-it-label }**, or use `/spelling type`.
spelling-no-corrections = My list of misspellings has no corrections, so it can't be typed. Use `answer:tap`, or a saved list.
spelling-too-few-words = { $words ->
    [one] { $players ->
        [one] The lists have only { $words } word, which is too few for { $players } player.
       *[other] The lists have only { $words } word, which is too few for { $players } players.
    }
   *[other] { $players ->
        [one] The lists have only { $words } words, which is too few for { $players } player.
       *[other] The lists have only { $words } words, which is too few for { $players } players.
    }
}
spelling-bad-lists = I can't use those lists: { $cause }.
spelling-bad-list = I can't use the list in `{ $option }`: { $cause }.
spelling-looks-misspelled = These look misspelled, so the quiz has not begun: { $words }. If they are right as they are, save them with `/wordlist save`.
spelling-needs-correction = To be typed, { $word } needs its right spelling. Write it as `wrong=right`.
spelling-list-or-pasted = Give either `list`, or `correct` and `misspelled`.
spelling-other-word = That word fits too, but it is not the one that I mean. It did not count, so try again.
spelling-no-voice = I have a voice only for English. Choose another way to answer, or English words.
spelling-needs-voice = To say words aloud, I need **Send Voice Messages** or **Attach Files** here.
spelling-private-is-party = A private list is played only as a party, since taking turns would show how everyone did.
