### Looking words up, a server's dictionary, and its lists for the quiz.

## /word

word-while-playing = No looking up words while you are playing here. Ask again when the game is over.
word-removed = { $word } is not a word here: this server has removed it.
word-unknown = { $word } is not a word here.
word-added = { $word } is a word here: this server has added it. Elsewhere it is rare or unknown.
word-very-common = { $word } is a word here, and a very common one.
word-common = { $word } is a word here, and a common one.
word-uncommon = { $word } is a word here, though an uncommon one.
word-rare = { $word } is a word here, though a rare one.
# The text of a link.
word-on-wiktionary = { $word } on Wiktionary
not-a-word = That is not a word: { $cause }. Try again.

## Causes, each of which follows a colon as $cause. They are plain text, with no markup or full
## stop. $list is an option's name: correct or misspelled.

cause-no-letters = it has no letters
cause-non-letter = it holds something other than the letters A to Z
cause-too-many-letters = it has more than { $most } letters
cause-bad-entry = { $fault ->
   *[not-a-word] entry { $position }, “{ $text }”, is not a word: { $cause }
    [not-misspelled] entry { $position }, “{ $text }”, has no misspelling that differs from its correction
    [reversed] entry { $position }, “{ $text }”, has its correction first
}
cause-bad-entry-of-list = { $fault ->
   *[not-a-word] entry { $position } of the { $list } list, “{ $text }”, is not a word: { $cause }
    [not-misspelled] entry { $position } of the { $list } list, “{ $text }”, has no misspelling that differs from its correction
    [reversed] entry { $position } of the { $list } list, “{ $text }”, has its correction first
}
cause-in-both = { $word } is listed both as correct and as misspelled
cause-reversed = the misspelled list has its corrections first; put each misspelling before its correction
cause-empty-list = the { $list } list has no words
# In the rest, "it" is a saved list.
cause-no-words = it has no words
cause-too-many-words = it has more than { $most } words
cause-too-many-misspellings = { $word } has more than { $most } misspellings
cause-blocked = it holds { $word }, a word that is never shown; take that out

## /dictionary

dictionary-card = This server's dictionary
dictionary-bad-entry = Entry { $position }, “{ $text }”, is not a word: { $cause }.
dictionary-more-bad-entries = So too for { $count } more.
dictionary-unchanged = Nothing was changed.
dictionary-no-words = Give at least one word.
dictionary-full = That would make { $changes } changes, and a server may have 5,000. Nothing was changed. Make room with `/dictionary reset`.
dictionary-added = { $count ->
   *[other] Added { $words }.
}
dictionary-removed = { $count ->
   *[other] Removed { $words }.
}
dictionary-reset = { $count ->
   *[other] Reset { $words }.
}
dictionary-games-keep = Games under way keep the dictionary they began with.
dictionary-already-listed = { $count ->
   *[other] Already in the list: { $words }.
}
dictionary-not-listed = { $count ->
   *[other] Not in the list anyway: { $words }.
}
dictionary-never-changed = { $count ->
   *[other] Never changed: { $words }.
}
dictionary-added-heading = Added
dictionary-removed-heading = Removed
dictionary-changes = { $count ->
    [one] { $count } change, of 5,000 at most.
   *[other] { $count } changes, of 5,000 at most.
}

## /wordlist. $size is wordlist-size.

wordlist-card = Word list
wordlist-overview-card = This server's word lists
wordlist-size = { $count ->
    [one] { $count } word
   *[other] { $count } words
}
wordlist-saved = Saved **{ $name }**: { $size }.
wordlist-replaced = Replaced **{ $name }**: { $size }.
wordlist-shown = **{ $name }**: { $size }.
wordlist-how-to-use = To quiz them, pick it under `list` in `/spelling start`.
wordlist-as-read = The words, as I read them: { $words }
wordlist-rest-in-file = The file has the rest.
wordlist-deleted = Deleted **{ $name }**.
wordlist-none = This server has no lists yet. Make one with `/wordlist save`.
wordlist-count = { $count ->
    [one] { $count } list, of { $most } at most.
   *[other] { $count } lists, of { $most } at most.
}
wordlist-no-room = A server may have { $most } lists, so this one was not saved. Make room with `/wordlist delete`.
wordlist-unknown = This server has no list called **{ $name }**. A member with Manage Messages can make one with `/wordlist save`.
wordlist-bad-name = A list's name has 1 to { $most } characters.
wordlist-not-saved = That list was not saved: { $cause }.
wordlist-always-right = No misspelling could be made for these, so they are always shown spelled right unless you add one as wrong=right: { $words }
wordlist-unlisted = These are not in the dictionary, so check them: { $words }
wordlist-unlisted-names = These are not in the dictionary, which is fine if they are names: { $words }
wordlist-real-misspellings = These misspellings are real words, but count as wrong: { $words }
