### The review of a finished game. It is plain text, so markup would show as written.

review-card = { $game }: review
review-lead = Here is how the game went.
review-move-by-move-label = Move by move
review-export-label = Export
review-too-old = That game is too old to review.
review-unfinished = Only a finished game can be reviewed.
review-empty-heading = Nothing to review
review-empty = Nothing was played to its end.
review-unsolved-heading = No review
review-unsolved = I can't review this game, because { $cause }.

## GHOST. To "make" letters is to add the one that results in them. Where $length is 0, no letter
## had been played.

review-round-lost = Round { $round }, lost by { $name }
review-completed = { $name } completed { $letters }.
review-wrong-challenge = { $name } challenged { $letters }, and lost to { $word }.
review-bluffed = { $name } made { $letters }, which was a bluff.
review-unproved = { $name } named no word for { $letters }.
review-out-of-time = { $name } ran out of time.
lesson-prove = Naming { $word } would have won the challenge.
lesson-challenge = No word could be made from { $letters }, so { $name } could have won by challenging.
lesson-missed-way-out = { $length ->
    [0] { $name } could have won by starting with the letter { $letter }.
   *[other] { $name } could have won by adding { $letter } to { $letters }, which makes { $better }.
}
lesson-right-move = { $length ->
    [0] { $name } was right to start with the letter { $letter }.
   *[other] { $name } was right to add { $letter }, which made { $letters }.
}
lesson-risk = { $length ->
    [0] { $name } took a risk by starting with { $letters }. The surer first letter was { $letter }.
   *[other] { $name } took a risk with { $letters }. It was surer to add { $letter } instead, which makes { $better }.
}
# It follows each of the last three.
lesson-reason = That leads to { $word }. Someone else would have to finish that word or another, and whoever finishes a word loses.
lesson-beaten-by-rare-word = Only a less usual word could beat that move.
lesson-no-way-out = With familiar words, { $name } had no letter that would force someone else to finish a word.
lesson-no-sure-win = With familiar words, { $name } had no letter that was sure to win, and won anyway.

## GHOST, move by move. $moves lists the last three messages' items, with "or" between.

moves-heading = Round { $round }, for players who know every word
moves-faced-bluff = { $length ->
    [0] At the opening, { $name } faced a bluff.
   *[other] At { $letters }, { $name } faced a bluff.
}
moves-none-safe = { $length ->
    [0] At the opening, { $name } had no safe letter.
   *[other] At { $letters }, { $name } had no safe letter.
}
moves-safe = { $length ->
    [0] At the opening, { $name } could safely have made { $moves }.
   *[other] At { $letters }, { $name } could safely have made { $moves }.
}
moves-kept-win = { $action ->
   *[added] { $name } made { $letters }, a winning move.
    [challenged] { $name } challenged, a winning move.
    [unproved] { $name } named no word, a winning move.
    [late] { $name } ran out of time, a winning move.
}
moves-already-lost = { $action ->
   *[added] { $name } made { $letters }, and had no winning move.
    [challenged] { $name } challenged, and had no winning move.
    [unproved] { $name } named no word, and had no winning move.
    [late] { $name } ran out of time, and had no winning move.
}
moves-mistake = { $action ->
   *[added] { $name } made { $letters }.
    [challenged] { $name } challenged.
    [unproved] { $name } named no word.
    [late] { $name } ran out of time.
}
moves-deciding-mistake = { $action ->
   *[added] { $name } made { $letters }, which decided the round.
    [challenged] { $name } challenged, which decided the round.
    [unproved] { $name } named no word, which decided the round.
    [late] { $name } ran out of time, which decided the round.
}
moves-better-letters = Making { $moves } instead would have won.
moves-better-word = Naming { $word } instead would have won.
moves-better-challenge = Challenging instead would have won.
moves-toward = { $letters } (toward { $word })
moves-toward-unusual = { $letters } (toward the less usual { $word })
moves-unusual = the less usual { $word }

## Word Wars. $word has its points after it, and $missed is how many more the best word scores.

review-round = Round { $round }
review-round-turn = Round { $round }, turn { $turn }
review-played = { $missed ->
    [0] { $name } played { $word }.
    [one] { $name } played { $word } and missed { $missed } point.
   *[other] { $name } played { $word } and missed { $missed } points.
}
review-passed = { $missed ->
    [0] { $name } passed.
    [one] { $name } passed and missed { $missed } point.
   *[other] { $name } passed and missed { $missed } points.
}
review-best-word = Best familiar word: { $word }.
review-no-word-left = No familiar word was left.

## The spelling quiz

review-words-missed = Words missed
review-your-misses = Your misses
review-no-answers = You answered no words.
review-scores = Scores
review-score = { $right } of { $words } right
review-none-missed = No word was missed.
review-gave-no-answer = You gave no answer.
review-was-right = { $word } was spelled right.
review-was-misspelled = { $word } was misspelled.
review-should-be = { $word } should be { $correction }.
review-miss-counts = How many missed each word
review-miss-count = { $silent ->
    [0] { $word }: { $missed } of { $players }
   *[other] { $word }: { $missed } of { $players } ({ $silent } gave no answer)
}

## A party's answers as a spreadsheet: its six headings, and then what its cells hold

export-lead = Here is a row for each person and word. It holds people's names, so share it with care.
export-needs-files = To export the results, I need **Attach Files** here.
export-name = name
# A number that tells two people of one name apart.
export-player = player
export-word = word
export-shown = shown
export-answer = answer
export-result = result
export-week = week
export-list = list
export-source = source
export-quiz = quiz
export-practice = practice
export-only-moderators = Only this server's moderators can export a party's answers.
export-said-right = spelled right
export-said-misspelled = misspelled
export-right = right
export-wrong = wrong
export-unanswered = unanswered
