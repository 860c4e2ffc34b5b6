### Help, privacy, settings and records.

## /help. The games are listed between help-channels and help-page.

help-lead = I host word games. Tap one to start it here.
help-daily-label = Daily puzzle
help-computer-label = Play the computer
help-more-label = All commands
help-post-label = Post this for everyone
help-not-posted = I could not post it here. Try again soon.
help-posted = It is posted. Pin it, so that everyone can find it.
help-channels = If a channel has a game already, yours opens in a thread.
help-page =
    Each game also has `rules`, `join`, `leave`, `begin`, `board` and `stop`.
    Alone? Try `/ghost start computer:easy`, the `/daily` puzzle or `/practice`.
    A friend? Try `/ghost start opponent:`, with `seconds:86400` for a day a turn. `/games` lists your games.
    A crowd? Try `/night start`. `/word` looks a word up, and `/halloffame` and `/stats` show who wins.
    Managers have `/schedule`, `/settings`, `/dictionary` and `/wordlist`. I never read your chat; `/privacy` says what I store.
help-add-to-account = To play in any direct message or group chat, [add me to your account]({ $link }).
# The Developer Portal is in English.
help-allow-user-installs = For games in any direct message, whoever runs this bot can turn on User Install in the Developer Portal, under Installation, and restart the bot.

## /privacy

privacy-card = Privacy
privacy-lead = I never read your messages, and you can delete all that I store about you.
privacy-page =
    When you play, I store:
    - your Discord id, and your display name at the time
    - the game's server or conversation, moves and typed answers, until 30 days after it ends
    - your results, ratings and records there, until you delete them
    - your guesses and words at the daily puzzles, and where you chose to be listed, until you delete them
    - the words that you have missed or practised, your level and your open practice, until you delete them
    - your answers to a server's saved lists, until you delete them or the list goes
    - where you have turned on **{ ping-me-label }**, until you turn it off
    - whom you have invited, or been invited by, until 30 days after the invitation or its game ends

    A server's moderators see names and answers from quizzes and practice on its saved lists. Nobody sees your other practice. A server's data, with its word lists, is deleted 30 days after I am removed from it, and a conversation's a year after its last game. For anything else, ask whoever runs this bot.
privacy-delete-label = Delete my data
privacy-confirm-label = Yes, delete my data
privacy-cancel-label = Cancel
privacy-confirm = Are you sure? This erases your results, ratings, records, practice and answers in every server and conversation, and takes you out of any game you are playing. It cannot be undone. Messages already in a channel, and files already exported, stay.
privacy-kept = Nothing was deleted.
privacy-deleted = Your data has been deleted.
privacy-pending = Your records are erased. A last copy is in a part of my storage that I can't change just now. It will go as soon as I can, and you need do nothing more.
privacy-failed = My database is in trouble, so not all of your data was deleted. Try again soon.

## /games

games-card = Your games
games-none = You have no live games. Invite a friend with `/ghost start opponent:`.
games-lead = { $count ->
    [one] { $waiting ->
        [0] You have { $count } live game, with none waiting for you.
       *[other] You have { $count } live game, with { $waiting } waiting for you.
    }
   *[other] { $waiting ->
        [0] You have { $count } live games, with none waiting for you.
       *[other] You have { $count } live games, with { $waiting } waiting for you.
    }
}
games-waiting-for-you = Waiting for you
games-waiting-for-others = Waiting for others
# $clock is one of the five that follow these two.
games-entry = { $game }: { $clock }
games-entry-with-rivals = { $game } with { $rivals }: { $clock }
games-no-clock = no clock
games-paused = the clock is paused
games-invitation-ends = the invitation ends { $when }
games-lobby-closes = the lobby closes { $when }
games-time-runs-out = time runs out { $when }

## /halloffame. $period is one of the first three.

hall-this-week = this week
hall-this-month = this month
hall-all-time = all time
hall-lead = { $place ->
   *[server] This server's best players at { $game }, { $period }.
    [conversation] This conversation's best players at { $game }, { $period }.
}
hall-lead-all-games = { $place ->
   *[server] This server's best players at all games, { $period }.
    [conversation] This conversation's best players at all games, { $period }.
}
hall-card = Hall of fame: { $game }, { $period }
hall-all-games-card = Hall of fame: all games, { $period }
hall-by-rating = By rating
hall-by-wins = By ranked wins
hall-unranked = Unranked wins
hall-nights = Game nights won
hall-empty = Nobody is here yet. See `/help` to start a game.
# These two stand beside a player's name.
wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}
hall-best-score = best score { $score }

## /stats

stats-card = Stats
stats-lead = { $name }'s record here.
stats-none = { $name } has not finished a game here yet.
stats-nights = { $count ->
    [one] { $count } game night won
   *[other] { $count } game nights won
}
stats-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
stats-wins-with-unranked = { $count ->
    [one] { $count } win ({ $unranked } unranked)
   *[other] { $count } wins ({ $unranked } unranked)
}
# $trend is an arrow and a signed number.
stats-rating = { $count ->
    [one] Rating { $rating } { $trend } over { $count } recent game
   *[other] Rating { $rating } { $trend } over { $count } recent games
}
stats-streak = Winning streak: { $count }
stats-computer-beaten = Hardest computer beaten without hints: { $level }
stats-best-score = Best score: { $score }
stats-longest-word = Longest word: { $word }
stats-rivalry = { $name } against { $rival }
stats-head-to-head = { $tied ->
    [0] { $game }: { $won } won, { $lost } lost
   *[other] { $game }: { $won } won, { $lost } lost, { $tied } tied
}
# These two are a picture's alt text.
chart-lead = A line chart of ratings.
chart-line = { $count ->
    [one] { $game } went from { $first } to { $last } in { $count } ranked game.
   *[other] { $game } went from { $first } to { $last } in { $count } ranked games.
}

## /settings

settings-card = Settings
settings-lead = This server's settings. Change them with the menus below.
settings-any-channel = **Games may start in** any channel
settings-channels = { $count ->
   *[other] **Games may start in** { $channels }, and their threads
}
settings-pings-on = **Turn pings** are on
settings-pings-off = **Turn pings** are off
settings-family-on = **Family mode** is on. It masks offensive words that players type.
settings-family-off = **Family mode** is off. It masks offensive words that players type.
# $language is a language's name in that language.
settings-language = **Language**: { $language }
settings-language-option = Language
settings-any-language-option = As in Discord: the server's, or else the starter's
settings-language-help-option = For games that name none, and for people whose own language I don't speak
settings-defaults-placeholder = Change a game's default
settings-value-placeholder = Choose this server's default
settings-standard-option = The standard default
settings-start-wins = An option given to `start` still wins.
settings-channels-placeholder = Choose all the channels for games
settings-any-channel-label = Allow any channel
settings-pings-placeholder = Turn pings
settings-pings-on-option = Turn pings on
settings-pings-off-option = Turn pings off
settings-family-placeholder = Family mode
settings-family-on-option = Family mode on
settings-family-off-option = Family mode off

## What a server can set for a game. $setting is one of those that follow.

setting-option = { $game }: { $setting }
setting-lives-choice = lives
setting-until-choice = when the game ends
setting-min-length-choice = shortest word
setting-seconds-a-turn-choice = seconds a turn
setting-variant-choice = classic or Superghost
setting-proof-choice = who answers a challenge
setting-rare-words-choice = rare words
setting-together-choice = turns or together
setting-judge-choice = who judges words
setting-ending-choice = when a round ends
setting-rounds-choice = number of rounds
setting-party-choice = turns or a party
setting-words-choice = number of words
setting-level-choice = difficulty
setting-seconds-a-word-choice = seconds a word
setting-answering-choice = tap or type
