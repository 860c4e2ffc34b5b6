### What Discord shows while a command is typed. This file is read apart from the others, so it
### can refer to none of their messages, nor they to its.
###
### A key's ending gives its limit in characters: -description 100, -choice 80. A choice is shown
### after its value, as in "easy: …". Names of commands and options, and values such as
### first-out, are typed as they stand and are never translated.

# $help is one of the messages that end in -choice.
choice = { $value }: { $help }
with-default = { $help } (default: { $value })

## The games

ghost-name = GHOST
superghost-name = Superghost
wordwars-name = Word Wars
wordwars-together-name = Word Wars Together
# About 14 characters fit a chart's legend.
spelling-name = Spelling quiz

# These three have no full stop. Lobbies and /help show them too, and add one.
ghost-description = Take turns adding a letter, and don't be the one who completes a word
wordwars-description = Spell long words for a point a letter, before the consonants run out
spelling-description = Say whether each word is misspelled, or type its right spelling

## Every game

start-description = Start a game of { $game } in this channel
join-description = Take a seat in this channel's lobby
leave-description = Give up your seat
begin-description = Begin the game that you have joined
board-description = Post the board again
stop-description = End the game with no result, or vote to
rules-description = Show how to play
opponent-description = Invite one person to play you
language-description = The language of the words and the boards (default: the server's)
words-language-description = The language of the words (default: the server's)
computer-description = Play against the computer, starting at once
computer-easy-choice = Knows the commonest words and does not plan
computer-medium-choice = Knows everyday words and plans a little
computer-hard-choice = Knows what a keen reader knows and plans to the end
computer-perfect-choice = Knows every word and plans to the end

## /ghost

ghost-lives-description = Rounds a player may lose (default: to suit the table; 1 is a single round)
ghost-until-description = When the game ends (default: last-standing, or first-out with lives:1)
ghost-first-out-choice = The game ends when someone is out of lives
ghost-last-standing-choice = The game ends when one player has lives left
ghost-min-length-description = The shortest word that loses a round
ghost-seconds-description = Seconds for each turn (default: 60)
ghost-variant-description = Where letters may go
ghost-classic-choice = Letters go at the end, and must begin a word
ghost-superghost-choice = Letters go at either end, and must occur inside a word
ghost-proof-description = Who answers a challenge
ghost-dictionary-choice = The word list settles a challenge at once
ghost-player-choice = The challenged player must name a word
ghost-rare-words-description = Whether a rare word loses on the way to a familiar one
ghost-skip-choice = A rare word doesn't count on the way to a familiar one
ghost-lose-choice = Every word counts, however rare
ghost-play-description = Add a letter
ghost-letter-description = One letter, A to Z
ghost-side-description = In Superghost, where the letter goes
ghost-challenge-description = Say that the last letter was a bluff
ghost-prove-description = Name your word after a challenge
ghost-word-description = A word with these letters
ghost-start-choice = Before the letters
ghost-end-choice = After the letters

## /wordwars

wordwars-mode-description = Take turns, or all play at once (default: turns for two or three)
wordwars-turns-choice = One player at a time
wordwars-together-choice = Everyone sends a word at once, in secret
wordwars-judge-description = Who decides what is a word, when taking turns
wordwars-players-choice = Every word needs the players' agreement
wordwars-both-choice = A listed word passes at once, and any other goes to a vote
wordwars-dictionary-choice = The word list alone decides
wordwars-ending-description = What ends a round, when taking turns
wordwars-first-pass-choice = The first pass ends the round
wordwars-all-pass-choice = The others play on until each has passed
wordwars-rounds-description = How many rounds (default: one for each player in turns, 3 together)
wordwars-seconds-description = Seconds for each turn and each vote (default: 90, or 45 together)
wordwars-play-description = Play a word
wordwars-word-description = Your word, or ??? to pass
wordwars-pass-description = Play no more words this round or, playing together, none this turn

## /spelling

spelling-mode-description = Take turns, or let the whole channel answer
spelling-turns-choice = Each player takes a turn
spelling-party-choice = Anyone in the channel answers every word, in secret
spelling-words-description = Words in a party or a turn (default: 10 or 5, or up to 20 of a saved list)
spelling-level-description = How hard the built-in words are
spelling-easy-choice = Short, everyday words
spelling-medium-choice = Longer or less common words
spelling-hard-choice = Long, rare words and subtle errors
spelling-mixed-choice = Words of every level
spelling-seconds-description = Seconds for each word (default: 20, or 30 to type)
spelling-answering-description = Tap right or wrong, type the right spelling, or listen and type
spelling-tap-choice = Say whether the word is misspelled
spelling-type-choice = Type the right spelling
spelling-listen-choice = Hear an English word, and type it
spelling-list-description = Quiz only the words of one of this server's saved lists
spelling-correct-description = Your own correctly spelled words, between spaces or commas
spelling-misspelled-description = Your own misspellings, between spaces or commas; wrong=right gives a correction
spelling-language-description = The language of the boards and your own lists (default: the server's). Built-in words are English
spelling-answer-description = Say whether the word is misspelled
spelling-verdict-description = True if it is misspelled
spelling-type-description = Type the word's right spelling
spelling-word-description = The right spelling

## /night

night-description = Rounds of small tables, for up to 60 people
night-start-description = Open a game night in this channel
night-game-description = What to play
# The whole of what is shown, beside the games' names.
night-mixed-choice = Mixed: each game in turn
night-rounds-description = How many rounds
night-seconds-description = Seconds for each turn (default: the game's own)
night-starts-in-description = Take sign-ups now, and start in this many minutes (a day is 1440)
night-join-description = Play from the next round
night-leave-description = Leave the night and your table
night-begin-description = Begin the night, or as its host skip a break
night-standings-description = Show the points so far
night-stop-description = End the night and its tables, crowning nobody

## The other commands

help-description = What this bot plays, and how to start
games-description = Your live games, and which are waiting for you
daily-description = Today's puzzles: Word Wars against par, and GHOST's one winning letter
privacy-description = What this bot stores about you, and how to delete it
settings-description = This server's defaults, channels, pings and family mode
word-description = Is it a word here, and how common?
word-word-description = The word to look up
stats-description = One player's record here
stats-member-description = Whose record (default: yours)
hall-description = The best players here
hall-game-description = Which game (default: all)
hall-language-description = Which language's games to count (default: the server's)
hall-period-description = Which results to count
hall-week-choice = Since Monday
hall-month-choice = Since the first of the month
hall-all-choice = All time
dictionary-description = Change what counts as a word in this server
dictionary-add-description = Make these words count in this server
dictionary-remove-description = Stop these words from counting in this server
dictionary-reset-description = Undo this server's changes to these words
dictionary-list-description = Show this server's changes
dictionary-words-description = Words, between spaces or commas
wordlist-description = This server's own lists for the spelling quiz
wordlist-save-description = Save a list, or replace the one of that name
wordlist-save-name-description = What to call it. Everyone can see this
wordlist-words-description = Words or phrases between commas. Leave it out to paste lines into a form
wordlist-file-description = A text or CSV file of up to 256 KiB, with a word or phrase on each line
wordlist-column-description = Which column has the words, if the list is a table
wordlist-capitals-description = Whether an answer needs the capitals that you wrote, as in Wednesday
wordlist-private-description = Whether it is a test, which only moderators can see, start or practise
wordlist-progress-description = Show the hardest words and each pupil's progress, with a CSV file
wordlist-progress-name-description = The list. Leave it out for all of them
practice-description = Practise spelling in private. The words that you miss come back until you know them
practice-answering-description = How to answer (default: your last choice, at first type)
wordlist-show-description = Show the saved lists, or the words of one
wordlist-show-name-description = The list to show
wordlist-delete-description = Delete a list
wordlist-delete-name-description = The list to delete
