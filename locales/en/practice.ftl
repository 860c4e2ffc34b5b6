### Practice, and a class's progress.

practise-label = Practise
practice-ask-type = Put this word right:
practice-progress = { $done } of { $words } done.
practice-missed = Not yet, so it will come back. It is spelled:
practice-next-label = Next
practice-again-label = Practise more
practice-moved-on = That question is no longer open, and your answers so far are saved. Use `/practice` to go on.
practice-right-at-once = You had { $right } of { $words } right at once.
practice-put-right = You have put right: { $words }.
practice-learned = { $count ->
    [one] You have learned { $count } word.
   *[other] You have learned { $count } words.
}
practice-due = The next words are due { $when }.
practice-due-now = More words are waiting now.
progress-card = All lists
progress-lead = This is from quizzes and practice. It holds people's names, so share it with care.
progress-none = There are no answers yet. They are kept from `/spelling start` and `/practice` with a `list`.
progress-hardest = Hardest words
progress-word = { $word } · missed { $missed } of { $all }
progress-pupils = Right answers, by week
progress-italics = A score in *italics* is from practice, in a week with no quiz.
