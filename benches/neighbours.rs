//! A hundred servers with dictionaries of their own, on the release binary and the built-in list.

#[allow(dead_code, unused_imports)]
#[path = "../tests/fake_discord/mod.rs"]
mod fake_discord;

use std::{
    fs,
    ops::Range,
    thread,
    time::{Duration, Instant},
};

use fake_discord::*;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

const SERVERS: u64 = 100;
const SERVERS_AT_ONCE: usize = 2;
const LEVELS: [&str; 4] = ["easy", "medium", "hard", "perfect"];
const LANGUAGES: [&str; 5] = ["en", "de", "es", "fr", "pt"];
const VARIANTS: [&str; 2] = ["classic", "superghost"];

/// Each move's wait, under the name of its game.
type Waits = Vec<(&'static str, Duration)>;

fn main() {
    let scene = &Harness::with(&[("WORDS_FILE", ""), ("LOG_LEVEL", "info")]);
    let list: &Vec<&str> = &include_str!("../data/words.txt").lines().collect();

    phase(scene, "One unchanged server, building the shared tables", 0..1, |server| {
        for min_length in 3..=6 {
            server.play_everything(list, min_length);
        }
    });
    phase(scene, "100 servers that have each changed 50 words", 1..SERVERS + 1, |server| {
        let removed: Vec<_> = list.choose_multiple(&mut server.chance, 25).copied().collect();
        server.does(&format!("/dictionary remove words:{}", removed.join(" ")));
        server.add_words(25, 9);
        server.play_everything(list, 3 + server.user.guild % 4);
    });
    phase(scene, "The same with 5,000 changes, of 64 letters", 1..SERVERS + 1, |server| {
        (0..5).for_each(|_| server.add_words(990, 64));
        let level = LEVELS[server.user.guild as usize % LEVELS.len()];
        server.play_ghost(list, "superghost", &format!("computer:{level}"));
        let began = Instant::now();
        assert!(server.does("taps Review").0.text().contains("Round 1"));
        server.waits.push(("review", began.elapsed()));
    });
    phase(scene, "The first games in each language", 101..106, |it| it.play_own_language());
    phase(scene, "100 servers that take five languages in turn", 106..206, |it| {
        it.play_own_language()
    });
}

fn phase(scene: &Harness, title: &str, guilds: Range<u64>, play: impl Fn(&mut Server) + Sync) {
    let (began, cpu_before) = (Instant::now(), cpu_time(scene));
    let run = |guild| {
        let user = User { guild: 1000 + guild, ..MOD.at(2000 + guild) };
        let chance = ChaCha8Rng::seed_from_u64(guild);
        let mut server = Server { scene, user, chance, added: Vec::new(), waits: Vec::new() };
        play(&mut server);
        server.waits
    };
    let mut waits: Waits = thread::scope(|scope| {
        let share = |first| guilds.clone().skip(first).step_by(SERVERS_AT_ONCE).flat_map(run);
        let threads: [_; SERVERS_AT_ONCE] =
            std::array::from_fn(|first| scope.spawn(move || share(first).collect::<Waits>()));
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });

    println!("{title} ({:.0?}), from interaction to answer:", began.elapsed());
    waits.sort();
    for game in waits.chunk_by(|a, b| a.0 == b.0) {
        report(game[0].0, game.to_vec());
    }
    waits.retain(|&(game, _)| game != "review");
    let cpu = (cpu_time(scene) - cpu_before) / waits.len() as u32;
    report("all moves", waits);
    println!("  the bot's CPU time for everything, per move: {cpu:.1?}");
    println!("  peak memory so far: {} MiB", peak_kibibytes(scene) / 1024);
}

fn report(what: &str, mut waits: Waits) {
    waits.sort_by_key(|&(_, wait)| wait);
    let [median, p99, slowest] = [50, 99, 100].map(|rank| waits[(waits.len() - 1) * rank / 100].1);
    println!(
        "  {what} ({}): median {median:.1?}, p99 {p99:.1?}, slowest {slowest:.1?}",
        waits.len()
    );
}

/// Of all its threads, ended ones too, which Linux counts in hundredths of a second.
fn cpu_time(scene: &Harness) -> Duration {
    let stat = fs::read_to_string(format!("/proc/{}/stat", scene.bot.id())).unwrap();
    let ticks = stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap());
    Duration::from_millis(10 * ticks.sum::<u64>())
}

fn peak_kibibytes(scene: &Harness) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", scene.bot.id())).unwrap();
    status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
}

struct Server<'a> {
    scene: &'a Harness,
    user: User<'static>,
    chance: ChaCha8Rng,
    added: Vec<String>,
    waits: Waits,
}

impl Server<'_> {
    fn does(&self, action: &str) -> (Message, Duration) {
        let act = self.scene.prepare(self.user, action);
        self.scene.send(&act);
        let answer = self.scene.answer_to(&act);
        let wait = self.scene.discord.change(|world| {
            let interaction = &world.interactions[&act.id];
            interaction.answer.unwrap().1 - interaction.sent
        });
        (answer, wait)
    }

    /// The computer's reply is part of the answer.
    fn moves(&mut self, game: &'static str, action: &str) -> Message {
        let (board, wait) = self.does(action);
        assert_eq!(board.private_to, None, "{action}: {}", board.text());
        self.waits.push((game, wait));
        board
    }

    /// The same where the answer may be deferred, and the board then follows it.
    fn waits_for(&mut self, game: &'static str, action: &str) {
        let began = Instant::now();
        if self.does(action).0.private_to.is_some() {
            self.scene.await_quiet();
        }
        self.waits.push((game, began.elapsed()));
    }

    fn add_words(&mut self, count: usize, length: usize) {
        let word = |_| (0..length).map(|_| self.chance.random_range('a'..='z')).collect();
        self.added = (0..count).map(word).collect();
        let (answer, _) = self.does(&format!("/dictionary add words:{}", self.added.join(" ")));
        assert!(answer.text().contains("Added"), "{}", answer.text());
    }

    fn play_everything(&mut self, list: &[&str], min_length: u64) {
        for level in LEVELS {
            for variant in VARIANTS {
                // With two lives, the computer may have to open.
                let options = format!("computer:{level} min_length:{min_length} lives:2");
                self.play_ghost(list, variant, &options);
            }
            self.does(&format!("/wordwars start mode:turns rounds:1 computer:{level}"));
            let word = list.choose(&mut self.chance).unwrap();
            if self.moves("wordwars", &format!("/wordwars play word:{word}")).is_live_board() {
                self.moves("wordwars", "/wordwars pass");
            }
        }
        self.does("/spelling start mode:turns words:1");
        LEVELS.iter().for_each(|level| drop(self.does(&format!("picks {level}"))));
        self.does("taps Begin");
        assert!(!self.moves("spelling", "taps Misspelled").is_live_board());
    }

    fn play_own_language(&mut self) {
        let language = LANGUAGES[self.user.guild as usize % LANGUAGES.len()];
        let options = format!("language:{language} computer:perfect");
        for variant in VARIANTS {
            self.waits_for("starts", &format!("/ghost start lives:1 variant:{variant} {options}"));
            self.waits_for(variant, "/ghost play letter:a");
            self.does("/ghost leave");
        }
        self.waits_for("starts", &format!("/wordwars start mode:turns rounds:1 {options}"));
        self.waits_for("wordwars", "/wordwars pass");
    }

    /// Plays toward a few words, some of them the server's own, and challenges when none fits.
    fn play_ghost(&mut self, list: &[&str], variant: &'static str, options: &str) {
        let mut known: Vec<String> = self.added.iter().take(10).cloned().collect();
        known.extend(list.choose_multiple(&mut self.chance, 20).map(|&word| word.to_owned()));
        let mut board = self.does(&format!("/ghost start lives:1 variant:{variant} {options}")).0;
        while board.is_live_board() {
            let text = board.text().to_lowercase();
            let heading = text.lines().find(|line| line.starts_with("# ")).unwrap_or_default();
            let letters: String = heading.chars().filter(char::is_ascii_lowercase).collect();
            let next_letter = |word: &String| {
                let (before, after) = word.split_once(&letters)?;
                after.chars().next().filter(|_| before.is_empty() || variant == "superghost")
            };
            let fitting: Vec<char> = known.iter().filter_map(next_letter).collect();
            board = match fitting.choose(&mut self.chance) {
                Some(letter) => self.moves(variant, &format!("/ghost play letter:{letter}")),
                None => self.moves(variant, "/ghost challenge"),
            };
        }
    }
}
