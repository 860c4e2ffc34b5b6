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
## stop.

cause-no-letters = it has no letters
cause-non-letter = it holds something other than the letters A to Z
cause-too-many-letters = it has more than { $most } letters
cause-on-line = line { $number }, “{ $text }”: { $cause }
cause-in-entry = entry { $number }, “{ $text }”: { $cause }
cause-and = { $first }; { $next }
cause-character = it holds “{ $character }” ({ $code }), so retype it without that
cause-in-both = { $word } is listed both as correct and as misspelled
cause-reversed = it has its correction first
cause-too-many-words = it has more than { $most } words
cause-too-many-misspellings = { $word } has more than { $most } misspellings
cause-blocked = it holds a word that is never shown
cause-several = it holds more than one entry, so give each its own line
cause-not-misspelled = it has no misspelling, and a correction goes in as wrong=right
cause-unalike = its two sides are too unalike to be a misspelling and its correction
cause-unclosed-quote = a quote opens there and is never closed
cause-not-text = it is not valid text; save it as CSV or plain text, in UTF-8
cause-empty = it is empty
cause-columns = nothing says which of its columns to use: { $columns }
cause-columns-unalike = its columns are too unalike to be misspellings and their corrections: { $columns }
cause-head-a-column = put one entry on each line, or head the right column “word”
cause-head-two-columns = write each as wrong=right, or head the columns “misspelled” and “correct”
cause-choose-a-column = or give its number to { $option }
cause-no-such-column = it has no column “{ $name }” with words in it

## /dictionary

dictionary-card = This server's dictionary
dictionary-unchanged = Nothing was changed, since I can't use that list: { $cause }.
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
wordlist-is-private = 🔒 It is private: only moderators can see, start or practise it, and a pupil's score is shown only to them and that pupil.
wordlist-rest-in-file = The file has the rest.
wordlist-deleted = Deleted **{ $name }**, with its results.
wordlist-none = This server has no lists yet. Make one with `/wordlist save`.
wordlist-count = { $count ->
    [one] { $count } list, of { $most } at most.
   *[other] { $count } lists, of { $most } at most.
}
wordlist-no-room = A server may have { $most } lists, so this one was not saved. Make room with `/wordlist delete`.
wordlist-unknown = This server has no list called **{ $name }**. A member with Manage Messages can make one with `/wordlist save`.
wordlist-bad-name = A list's name has 1 to { $most } characters.
wordlist-not-saved = That list was not saved: { $cause }.
wordlist-lines-form = The words
wordlist-lines-placeholder = One word or phrase on each line. You can paste from a document or a spreadsheet.
wordlist-words-or-file = Give either `words` or `file`.
wordlist-file-too-large = That file is larger than the limit of { $most } KiB.
wordlist-file-not-fetched = Discord did not give me that file, so nothing was saved. Try again.
wordlist-skipped = Left out as titles: { $lines }.
wordlist-misspelled = ⚠️ These look misspelled. Correct them before anyone is asked: { $words }
wordlist-capitals-ignored = An answer needs no capitals. To test them, save the list with `capitals:True`.
wordlist-always-right = No misspelling could be made for these, so a quiz shows them only spelled right unless you add one as wrong=right: { $words }
wordlist-unlisted = These are not in the dictionary, so check them: { $words }
wordlist-unlisted-names = These are not in the dictionary, which is fine if they are names: { $words }
wordlist-real-misspellings = These misspellings are real words, but count as wrong: { $words }
