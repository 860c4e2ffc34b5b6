//! A bot, its stand-in, and people who use it.

use std::{
    fs::File,
    process::Command,
    time::{Duration, Instant, UNIX_EPOCH},
};

use serde_json::Value;
use tempfile::TempDir;

use super::{
    Act, BOT_TOKEN, Discord, DiscordState, Fault, Gateway, Message, Process, Route, Venue,
    database::Database, state::Interaction, wordhaunt,
};

pub const GUILD: u64 = 500;
pub const CHANNEL: u64 = 600;
const WORDS: &str = "aa aargh cat cats dumb eau fill ghost java logic shit sign signal why zest";
/// View Channel, Send Messages, Embed Links, Create Public Threads and Send Messages in Threads.
pub const LEAST_PERMISSIONS: u64 = 1 << 10 | 1 << 11 | 1 << 14 | 1 << 35 | 1 << 38;
pub const SEND_VOICE_MESSAGES: u64 = 1 << 46;

/// Someone in some channel.
#[derive(Clone, Copy)]
pub struct User<'a> {
    pub id: u64,
    pub name: &'a str,
    pub permissions: u64,
    pub venue: Venue,
    pub guild: u64,
    pub channel: u64,
    /// Makes the channel a thread.
    pub parent: Option<u64>,
    pub bot_permissions: u64,
}

pub const fn user(id: u64, name: &str) -> User<'_> {
    let id = 100_000_000_000_000_000 + id;
    User {
        id,
        name,
        permissions: 0,
        venue: Venue::Server,
        guild: GUILD,
        channel: CHANNEL,
        parent: None,
        bot_permissions: LEAST_PERMISSIONS,
    }
}

pub const ANN: User = user(1, "Ann");
pub const BOB: User = user(2, "Bob");
pub const CAT: User = user(3, "Cat");
pub const DEE: User = user(4, "Dee");
/// Has Manage Messages and Manage Server.
pub const MOD: User = User { permissions: 1 << 13 | 1 << 5, ..user(5, "Mod") };
/// Another bot.
pub const ROBOT: User = user(6, "Robot");
pub const PEOPLE: [User; 6] = [ANN, BOB, CAT, DEE, MOD, ROBOT];

impl User<'_> {
    pub fn at(self, channel: u64) -> Self {
        Self { channel, ..self }
    }

    pub fn within(self, venue: Venue, channel: u64) -> Self {
        Self { venue, channel, ..self }
    }
}

pub struct Harness {
    pub discord: Discord,
    pub bot: Process,
    pub folder: TempDir,
    pub database_url: String,
    settings: Vec<(String, String)>,
    /// Set by tests in which the bot cannot answer everything.
    pub may_miss_answers: bool,
    pub may_panic: bool,
    /// Set by tests that tap a board after the bot has deleted it.
    pub may_orphan: bool,
}

impl Harness {
    /// On a tiny word list and a new SQLite file.
    pub fn new() -> Self {
        Self::with(&[])
    }

    pub fn with(settings: &[(&str, &str)]) -> Self {
        Self::against(Discord::start(), settings)
    }

    /// The application allows user installs, and Ann has added it to her account.
    pub fn with_user_installs(settings: &[(&str, &str)]) -> Self {
        let discord = Discord::start();
        discord.change(|world| (world.user_installs, world.installed_by) = (true, vec![ANN.id]));
        Self::against(discord, settings)
    }

    fn against(discord: Discord, settings: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("words.txt"), WORDS.replace(' ', "\n")).unwrap();

        let sqlite = format!("sqlite://{}/games.db", folder.path().display());
        let defaults = [
            ("DISCORD_TOKEN", BOT_TOKEN),
            ("DISCORD_API_URL", &discord.url),
            ("DATABASE_URL", &sqlite),
            ("WORDS_FILE", "words.txt"),
            ("WORDHAUNT_TEST_CLOCK", "clock"),
            ("WORDHAUNT_TEST_STEP_FORWARD", "forward"),
            ("WORDHAUNT_TEST_STEP_BACK", "back"),
            ("LOG_LEVEL", "debug"),
            ("METRICS_ADDR", "127.0.0.1:0"),
        ];
        let settings: Vec<_> = defaults
            .iter()
            .chain(settings)
            .map(|&(name, value)| (name.to_owned(), value.to_owned()))
            .collect();
        let database_url =
            settings.iter().rfind(|(name, _)| name == "DATABASE_URL").unwrap().1.clone();
        let bot = Process::spawn(wordhaunt(folder.path()).envs(settings.clone()));
        bot.wait_for_log("ready;");
        Self {
            discord,
            bot,
            folder,
            database_url,
            settings,
            may_miss_answers: false,
            may_panic: false,
            may_orphan: false,
        }
    }

    /// The binary, with the bot's settings.
    pub fn command(&self) -> Command {
        let mut command = wordhaunt(self.folder.path());
        command.envs(self.settings.clone());
        command
    }

    /// Kills the bot, if it is running, and starts it again.
    pub fn restart(&mut self) {
        self.bot.kill();
        self.check_log();
        self.bot = Process::spawn(&mut self.command());
        self.bot.wait_for_log("ready;");
    }

    pub fn database(&self) -> Database {
        Database::connect(&self.database_url)
    }

    pub fn await_board_stored(&self) {
        self.await_stored(&self.board());
    }

    /// Waits until the bot has stored that `board` is its board, and that it owes the channel nothing.
    pub fn await_stored(&self, board: &Message) {
        let mut database = self.database();
        let is_settled = |(json,): (String,)| {
            let outbox = &serde_json::from_str::<Value>(&json).unwrap()["outbox"];
            outbox["board"]["remains"]["message"] == board.id
                && outbox["shown"] == outbox["wanted"]
                && ["to_ping", "retiring"].iter().all(|list| outbox[list][0].is_null())
        };
        super::eventually("the board to be stored", || {
            database.rows("SELECT snapshot FROM games").into_iter().any(is_settled).then_some(())
        });
    }

    /// Stores copies of the latest board's game, each in a channel of its own.
    pub fn copy_live_game(&self, copies: u64) {
        let game = self.board().stamp().unwrap().0;
        let id = game.cast_unsigned();
        self.database().execute(&format!(
            r#"WITH RECURSIVE copies(n) AS (SELECT 1001 UNION ALL SELECT n + 1 FROM copies WHERE n < 1000 + {copies})
               INSERT INTO games (id, guild, status, format, snapshot) SELECT n, guild, status, format,
                   replace(replace(snapshot, '"id":{id}', '"id":' || n), '"channel":{CHANNEL}', '"channel":' || n)
                   FROM copies, games WHERE id = {game}"#
        ));
    }

    /// Moves the bot's clock on. A release build has no such clock, so there the time has to pass.
    pub fn skip(&self, seconds: u64) {
        // Time that passes while a board is on its way is given back to the player.
        std::thread::sleep(Duration::from_millis(100));
        super::eventually("the boards to arrive", || (!self.bot.is_busy()).then_some(()));
        if cfg!(debug_assertions) {
            self.add_to_clock("clock", seconds);
        } else {
            std::thread::sleep(Duration::from_secs(seconds));
        }
    }

    /// Steps the system's clock, as the bot sees it, with no time passing.
    pub fn step_system_clock(&self, seconds: i64) {
        self.add_to_clock(if seconds > 0 { "forward" } else { "back" }, seconds.unsigned_abs());
    }

    fn add_to_clock(&self, name: &str, seconds: u64) {
        if name == "clock" {
            self.discord.change(|world| world.skipped += Duration::from_secs(seconds));
        }
        let file =
            File::options().create(true).append(true).open(self.folder.path().join(name)).unwrap();
        file.set_len(file.metadata().unwrap().len() + seconds).unwrap();
    }

    /// Stops the bot for long enough to count as an outage, while `seconds` pass and `meanwhile` runs.
    pub fn freeze(&self, seconds: u64, meanwhile: impl FnOnce()) {
        self.skip(0);
        self.bot.signal("STOP");
        meanwhile();
        self.add_to_clock("clock", seconds);
        std::thread::sleep(Duration::from_millis(2100));
        self.bot.signal("CONT");
    }

    /// Holds up the gateway while `meanwhile` runs and `seconds` pass. An unrelated event then gets
    /// through, a moment before the rest.
    pub fn stall(&self, seconds: u64, meanwhile: impl FnOnce()) {
        self.discord.change(|world| {
            world.gateway.stall();
            world.gateway.dispatch("TYPING_START", Value::Null);
        });
        meanwhile();
        self.skip(seconds);
        for step in [Gateway::trickle, Gateway::end_stall] {
            std::thread::sleep(Duration::from_millis(600));
            self.discord.change(|world| step(&mut world.gateway));
        }
    }

    /// Lets `seconds` pass, and returns the board that follows.
    #[track_caller]
    pub fn let_time_run_out(&self, seconds: u64) -> Message {
        let before = self.board();
        self.discord.change(|world| world.transcript.push(format!("{seconds} seconds pass")));
        self.skip(seconds + 2);
        self.next_board(&before)
    }

    pub fn fail(&self, route: Route, times: usize, fault: Fault) {
        self.discord.change(|world| world.faults.push((route, times, fault)));
    }

    pub fn board(&self) -> Message {
        self.board_in(CHANNEL)
    }

    /// The channel's latest public message.
    pub fn board_in(&self, channel: u64) -> Message {
        self.discord
            .change(|world| world.public_in(channel).next_back().cloned())
            .expect("the channel is empty")
    }

    /// Waits until the board is no longer as `before`, and the earlier ones have lost their controls.
    #[track_caller]
    pub fn next_board(&self, before: &Message) -> Message {
        let board = self.discord.wait_for("another board", |world| {
            let latest = world.public_in(before.channel).next_back()?;
            ((latest.id, &latest.body) != (before.id, &before.body)
                && is_tidy(world, before.channel))
            .then(|| latest.clone())
        });
        self.settled(board)
    }

    /// Waits until the channel's latest public message holds `part`.
    #[track_caller]
    pub fn await_board(&self, channel: u64, part: &str) -> Message {
        self.settled(self.discord.wait_for(part, |world| {
            world.public_in(channel).next_back().filter(|it| it.text().contains(part)).cloned()
        }))
    }

    /// Gives the bot a moment to finish what follows from `message`, such as its ping. People are
    /// slower than that, and acting sooner would make transcripts vary.
    fn settled(&self, message: Message) -> Message {
        let patience = Instant::now() + Duration::from_secs(1);
        while self.bot.is_busy() && Instant::now() < patience {
            std::thread::sleep(Duration::from_millis(1));
        }
        let later = self.discord.change(|world| world.message(message.id).unwrap().clone());
        if later.stamp() == message.stamp() {
            Message { pinged: later.pinged, ..message }
        } else {
            message
        }
    }

    /// The first reply in a language may be deferred while it loads.
    pub fn load(&self, code: &str) {
        self.play(&format!("Cat /word word:a language:{code}"));
    }

    /// Someone says something, which buries the board.
    pub fn chat(&self, channel: u64) {
        self.discord.change(|world| {
            world.last_messages.insert(channel, world.calls.len() as u64 + 1);
            world.transcript.push("people chat".to_owned());
        });
    }

    /// What the board's countdown shows.
    pub fn seconds_left(&self, board: &Message) -> i64 {
        let skipped = self.discord.change(|world| world.skipped);
        board.deadline() - (UNIX_EPOCH.elapsed().unwrap() + skipped).as_secs().cast_signed()
    }

    /// Waits until the boards have arrived and the bot has stopped sending.
    pub fn await_quiet(&self) {
        super::eventually("the requests to stop", || {
            let calls = self.discord.change(|world| world.calls.len());
            self.skip(0);
            self.discord.change(|world| world.calls.len() == calls).then_some(())
        });
    }

    /// Asserts that Discord has turned no request down.
    #[track_caller]
    pub fn assert_nothing_refused(&self) {
        let calls = self.discord.change(|world| world.calls.clone());
        let refused = calls.iter().find(|call| call.status >= 400);
        assert!(refused.is_none(), "{refused:?}");
    }

    /// Asserts that the bot sends nothing for a moment.
    #[track_caller]
    pub fn assert_quiet(&self) {
        let calls = self.discord.change(|world| world.calls.len());
        let call = self
            .discord
            .watch(Duration::from_millis(1500), |world| world.calls.get(calls).cloned());
        assert!(call.is_none(), "{call:?}");
    }

    pub fn readable(&self, text: &str) -> String {
        self.discord.change(|world| world.readable(text))
    }

    pub fn transcript(&self) -> String {
        self.discord.change(|world| world.transcript.join("\n"))
    }

    /// Plays lines such as `Ann /ghost start`, `Bob taps Join`, `Ann picks s` and `Bob types java`.
    /// Returns the last answer.
    #[track_caller]
    pub fn play(&self, script: &str) -> Message {
        self.play_in(Venue::Server, CHANNEL, script)
    }

    #[track_caller]
    pub fn play_in(&self, venue: Venue, channel: u64, script: &str) -> Message {
        let mut answer = None;
        for line in script.split(['\n', ';']).map(str::trim).filter(|line| !line.is_empty()) {
            let (name, action) = line.split_once(' ').unwrap();
            let user = PEOPLE.into_iter().find(|user| user.name == name).unwrap();
            answer = Some(self.does(user.within(venue, channel), action));
        }
        answer.unwrap()
    }

    /// Returns the answer, or for a form the board under it.
    #[track_caller]
    pub fn does(&self, user: User, action: &str) -> Message {
        if ["picks j", "picks q", "picks z"].contains(&action)
            && self.discord.change(|world| {
                world
                    .seen_by(user.id, user.channel)
                    .find(|message| !message.controls().is_empty())
                    .is_some_and(|message| message.has("Y"))
            })
        {
            self.does(user, "taps More");
        }
        let act = self.prepare(user, action);
        self.send(&act);
        let answer = self.answer_to(&act);
        if !user.venue.has_bot() {
            // One token may bring several messages.
            self.await_quiet();
            return self.answer_to(&act);
        }
        self.settled(answer)
    }

    #[track_caller]
    pub fn answer_to(&self, act: &Act) -> Message {
        self.discord.wait_for(&format!("the answer to {}", act.description), |world| {
            let interaction = &world.interactions[&act.id];
            let message = world.answer(act.id)?;
            // Without the bot, an old board may be beyond the reach of any token.
            let may_be_untidy = message.private_to.is_some() || !act.venue.has_bot();
            let finished = message.text() != "Thinking…"
                && (may_be_untidy || is_tidy(world, interaction.channel));
            finished.then(|| message.clone())
        })
    }

    pub fn send(&self, act: &Act) {
        let number = |value: &Value| value.as_str().map(|id| id.parse::<u64>().unwrap());
        let (payload, member) = (&act.payload, &act.payload["member"]);
        self.discord.change(|world| {
            let (user, name) = match payload.get("user") {
                Some(user) => (user, &user["global_name"]),
                None => (&member["user"], &member["nick"]),
            };
            let user = number(&user["id"]).unwrap();
            let channel = number(&payload["channel"]["id"]).unwrap();
            world.names.insert(user, name.as_str().unwrap().to_owned());
            for (id, named) in
                payload["data"]["resolved"]["users"].as_object().into_iter().flatten()
            {
                world
                    .names
                    .insert(id.parse().unwrap(), named["username"].as_str().unwrap().to_owned());
            }
            world.venues.insert(channel, act.venue);
            let board_before =
                world.public_in(channel).next_back().map(|it| (it.id, it.body.clone()));
            world.interactions.entry(act.id).or_insert(Interaction {
                user,
                channel,
                tapped: number(&payload["message"]["id"]),
                sent: Instant::now(),
                skipped: world.skipped,
                by_user_install: payload["authorizing_integration_owners"].get("0").is_none(),
                answer: None,
                original: None,
                modal: None,
                is_only_acknowledged: false,
                board_before,
                follow_ups: Vec::new(),
                private_follow_up: None,
                original_edited: false,
            });
            world.transcript.push(act.description.clone());
            let shard = (number(&payload["guild_id"]).unwrap_or(0) >> 22) % world.shard_count;
            world.shard(shard).dispatch("INTERACTION_CREATE", payload.clone());
        });
    }

    fn check_log(&self) {
        let log = self.bot.log();
        assert!(!log.contains("secret-"), "a token reached the log");
        assert!(self.may_panic || !log.contains("panicked"), "the bot panicked");
    }
}

impl Drop for Harness {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let transcript = self.transcript();
            return eprintln!(
                "The transcript ends:\n{}",
                &transcript[transcript.ceil_char_boundary(transcript.len().saturating_sub(4000))..]
            );
        }
        self.check_log();
        let (violations, unanswered) = self.discord.change(|world| {
            (
                world.violations.clone(),
                world.interactions.values().filter(|sent| sent.answer.is_none()).count(),
            )
        });
        assert_eq!(violations, [""; 0]);
        let orphan = self.discord.change(|world| world.orphans().pop().cloned());
        assert!(
            self.may_orphan || orphan.is_none(),
            "this replies to a deleted message: {orphan:?}"
        );
        assert!(
            self.may_miss_answers || unanswered == 0,
            "{unanswered} interactions were not answered in time"
        );
    }
}

/// Whether only the latest board, if any, can be played on.
fn is_tidy(world: &DiscordState, channel: u64) -> bool {
    let boards = world
        .public_in(channel)
        .rev()
        .filter(|message| message.stamp().is_some() || !message.text().contains('\n'));
    !boards.skip(1).any(Message::is_live_board)
}
