### The daily Word Wars puzzle, and what a server can schedule.

## The daily Word Wars puzzle. Par is the most that familiar words can make.

daily-choose-page =
    Today's puzzles. **Word Wars**: make the most of eleven consonants, and try to reach par.
    {"**"}GHOST**: find the one letter that wins.
daily-game-description = Which puzzle
puzzle-card = Daily Word Wars, { $date }
puzzle-heading = Daily Word Wars
puzzle-lead = You have { $score }, and par is { $par }. The consonants left are:
puzzle-vowels = Vowels are free: { $letters }
puzzle-task = Play up to five words. Each scores a point a letter, and then its consonants are gone. A letter may repeat within a word. Plan ahead: the longest word is not the best start. Par, { $par }, is the most that familiar words can make. You have one attempt, and no word can be taken back.
puzzle-words-left = { $count ->
    [one] You may play { $count } more word.
   *[other] You may play { $count } more words.
}
puzzle-stop-label = I'm done
puzzle-under-par = You scored { $score }, and par is { $par }.
puzzle-at-par = You made par: { $par }!
puzzle-over-par = You scored { $score }, and beat the par of { $par }!
puzzle-par-words = One way to make par: { $words }
puzzle-share-lists = Unless you came by a post's **{ post-play-label }**, you are listed here only once you tap **{ daily-share-label }**.
puzzle-shared = Daily Word Wars, { $date }: { $name } scored { $score }, and par is { $par }.
puzzle-count = { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
}
stats-at-par = { $count } at par or better

## A server's daily post. $names may be several people.

post-lead = Today's word puzzle is up. Tap **{ post-play-label }**. Your words stay secret until tomorrow's recap.
post-is-up = Today's word puzzle is up: { $link }
post-play-label = Play
post-be-first = Nobody has played yet.
post-crown = 👑 The crown goes to { $names }, with { $score } against a par of { $par }.
post-others = { $count } others
post-recap-card = Recap of { $date }
post-best-word = {"**"}{ $word }** by { $name }
post-nobody-played = Nobody played.
post-streak = { $count ->
    [one] 🔥 This server's streak: { $count } day.
   *[other] 🔥 This server's streak: { $count } days.
}
post-week-card = The week of { $date }
post-champion = 🏆 The week's champion: { $names }
post-lapsed = Nobody has played the daily puzzle for a week, so I have stopped posting it. A member with Manage Server can resume it with `/schedule daily`.

## Ping me

ping-me-label = Ping me
ping-me-on = Your pings are on in this server: for the daily puzzle, a scheduled game night and, at most every four hours, an open lobby. Tap **{ ping-me-label }** again to turn them off.
ping-me-off = Your pings are off in this server.
ping-me-not-allowed = Your pings are on, but you'll get none until this server allows pings in `/settings`.
night-is-open = A game night is gathering players here: { $link }

## /schedule. $time is an hour and its zone, and $next a date and time.

schedule-description = A daily puzzle post, or a weekly game night
schedule-daily-description = Post the daily puzzle in this channel every day, starting now
schedule-night-description = Open a game night's sign-up in this channel every week
schedule-show-description = See or cancel what is scheduled
schedule-day-description = The day of the week
schedule-hour-description = The hour, from 0 to 23
schedule-timezone-description = Your time zone, by the English name of its city, such as New York or Kolkata
schedule-unknown-zone = I don't know the time zone { $zone }. Each is named after one city, as Europe/London is. Type your continent or capital, and pick a suggestion.
schedule-daily = The daily puzzle is posted in { $channel } at { $time }. The day next turns on { $next }.
schedule-night = A game night's sign-up opens in { $channel } each week at { $time }, next on { $next }. The night begins { $wait } later.
schedule-none = Nothing is scheduled. Use `/schedule daily` or `/schedule night`.
schedule-cancel-daily-label = Cancel the daily post
schedule-cancel-night-label = Cancel the weekly night
monday-choice = Monday
tuesday-choice = Tuesday
wednesday-choice = Wednesday
thursday-choice = Thursday
friday-choice = Friday
saturday-choice = Saturday
sunday-choice = Sunday
