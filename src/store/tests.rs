//! One set of tests for both databases.

use std::{collections::HashSet, sync::Arc, time::Duration};

use sqlx::{AssertSqlSafe, Executor};

use super::{
    db::query::{for_rows, row, sql},
    *,
};
use crate::{
    basics::{Day, GuildSettings, Language, PersonId, Place, Shards, Timestamp},
    engine::{GameId, Verdict},
    games::{AnyMove, AnyOptions, GameKind, ghost, wordwars},
    lexicon::{Change, Changes},
    ranking::Period,
    room::{
        Activity, Effect, Event, Input, Outcome, Room, Sent,
        night::{self, Night, NightPlan},
        table::{Action, Address, RankingOutcome, Table, Unranked},
    },
    testing::{act, ghost_options, lexicon, person, started_table, word},
};

const GUILD: u64 = i64::MAX as u64;
const PLACE: Place = Place { guild: Some(GUILD), channel: 2, parent: None, answers_only: false };
const ALL: Shards = Shards { count: 3, first: 0, last: 2 };
/// A Friday.
const NOW: Timestamp = Timestamp(1_798_200_000_000);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

async fn open(location: Location) -> Store {
    // Opened twice, since an existing database takes another path than a new one.
    Store::open(&location).await.unwrap().close().await;
    Store::open(&location).await.unwrap()
}

async fn new_postgres() -> Location {
    let server =
        std::env::var("WORDHAUNT_TEST_POSTGRES").expect("WORDHAUNT_TEST_POSTGRES is not set");
    let (mut url, name): (url::Url, _) =
        (server.parse().unwrap(), format!("test_{:x}", rand::random::<u64>()));
    let mut admin = connection::connect(&Location::Postgres(url.clone())).await.unwrap();
    admin.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await.unwrap();
    url.set_path(&name);
    Location::Postgres(url)
}

/// Makes two tests of a function that takes a store.
macro_rules! on_each_database {
    ($test:ident) => {
        mod $test {
            use super::*;

            #[tokio::test]
            async fn sqlite() {
                let folder = tempfile::TempDir::new().unwrap();
                $test(&open(Location::Sqlite(folder.path().join("odd name?#%+/games.db"))).await)
                    .await;
            }

            #[tokio::test]
            #[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
            async fn postgres() {
                $test(&open(new_postgres().await).await).await;
            }
        }
    };
}

fn room(table: Table) -> Room {
    Room::new(PLACE, Activity::Table(Arc::new(table)), 0, 9, NOW)
}

async fn show_result(store: &Store, room: &mut Room) {
    room.handle(NOW, Event::Saved(room.ranking.clone()));
    let Effect::Start { mut tasks, .. } = room.poll(NOW) else { panic!() };
    let sent = Sent { message: u64::MAX, ..Sent::default() };
    room.handle(NOW, Event::Done(tasks.remove(0), Outcome::Sent(sent)));
    store.save_soon(Arc::new(room.clone()), NOW);
    store.flush().await;
}

fn record_of(player: u64) -> RecordOf {
    RecordOf { scope: PLACE.scope(), language: Language::ENGLISH, player: PersonId(player) }
}

fn after(table: Table, steps: impl IntoIterator<Item = (u64, Action)>) -> Table {
    steps
        .into_iter()
        .fold(table, |table, (person, action)| act(&table, NOW, person, action).unwrap())
}

/// Person 1 opens, and person 2 challenges: rightly if the letter is X.
fn ghost_game(letter: char) -> Table {
    let moves = [
        ghost::Move::Add(crate::testing::letter(letter), ghost::Side::End),
        ghost::Move::Challenge,
    ];
    after(
        started_table(ghost_options(), 2),
        (1..).zip(moves.map(|action| Action::Move(AnyMove::Ghost(action)))),
    )
}

async fn hall(
    store: &Store,
    game: Option<GameKind>,
    period: Period,
    now: Timestamp,
) -> Vec<String> {
    let page = store
        .hall_of_fame(
            PLACE.scope(),
            HallQuery { game, language: Language::ENGLISH, period, page: 0 },
            now,
        )
        .await
        .unwrap();
    let line =
        |list, row: &HallRow| format!("{list} {} {} {:?}", row.name, row.wins, row.best_score);
    let ranked = page.ranked.iter().map(|row| line("ranked", row));
    ranked.chain(page.unranked.iter().map(|row| line("unranked", row))).collect()
}

on_each_database!(a_game_comes_back_until_its_end_has_been_shown);
async fn a_game_comes_back_until_its_end_has_been_shown(store: &Store) {
    let mut room = room(started_table(ghost_options(), 2));
    let stored = |room: &Room| -> Room { serde_json::from_value(serde_json::json!(room)).unwrap() };
    store.save(room.clone(), None, NOW).await.unwrap();
    assert_eq!(store.open_rooms(ALL, NOW).await.unwrap(), [stored(&room)]);

    let (before, address) = (room.activity.clone(), Address::Game(GameKind::Ghost));
    let leave = Input::Table { person: person(1), address, action: Action::Leave };
    room.request(NOW, leave, None, lexicon()).unwrap();
    room.ranking = store.save(room.clone(), Some(before), NOW).await.unwrap();
    assert_eq!(store.open_rooms(ALL, NOW).await.unwrap(), [stored(&room)]);

    show_result(store, &mut room).await;
    assert_eq!(store.open_rooms(ALL, NOW).await.unwrap(), []);

    store.sweep(ALL, NOW + DAY * 29).await.unwrap();
    assert_eq!(store.room(room.id()).await.unwrap(), Some(stored(&room)));
    store.sweep(ALL, NOW + DAY * 30).await.unwrap();
    assert_eq!(store.room(room.id()).await.unwrap(), None);
    assert_eq!(hall(store, None, Period::All, NOW).await, ["unranked P2 1 None"]);
}

on_each_database!(a_result_cannot_be_recorded_twice);
async fn a_result_cannot_be_recorded_twice(store: &Store) {
    let finished = room(ghost_game('s'));
    store.save(finished.clone(), None, NOW).await.unwrap();
    store.save(finished, None, NOW).await.unwrap_err();
    assert_eq!(hall(store, None, Period::All, NOW).await, ["ranked P1 1 None", "ranked P2 0 None"]);
}

on_each_database!(a_result_that_cannot_be_recorded_costs_no_other_game_its_save);
async fn a_result_that_cannot_be_recorded_costs_no_other_game_its_save(store: &Store) {
    let recorded = room(ghost_game('s'));
    store.save(recorded.clone(), None, NOW).await.unwrap();
    let mut seatless = serde_json::to_value(ghost_game('s')).unwrap();
    seatless["phase"]["Over"]["ending"]["Finished"][0]["seat"] = 9.into();
    let panicking = room(serde_json::from_value(seatless).unwrap());
    let together = [room(ghost_game('s')), recorded, panicking, room(ghost_game('s'))];
    let saved =
        futures_util::future::join_all(together.map(|game| store.save(game, None, NOW))).await;
    assert_eq!(saved.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, false, true]);
    assert_eq!(hall(store, None, Period::All, NOW).await[0], "ranked P1 3 None");
}

on_each_database!(ratings_streaks_and_periods_follow_the_results);
async fn ratings_streaks_and_periods_follow_the_results(store: &Store) {
    let mut entries = Vec::new();
    for (minute, letter) in (0..).zip("sxsssx".chars()) {
        let saved = store
            .save(room(ghost_game(letter)), None, NOW + Duration::from_secs(minute * 60))
            .await;
        entries.push(saved.unwrap().unwrap());
    }
    // Weng-Lin moves two newcomers' means by 2.635 and leaves each an uncertainty of 8.066.
    let RankingOutcome::Ranked(first) = &entries[0] else { panic!("{entries:?}") };
    assert_eq!(
        first.iter().map(|moved| (moved.before, moved.after)).collect::<Vec<_>>(),
        [(1000, 1138), (1000, 927)]
    );
    assert_eq!(entries[5], RankingOutcome::Unranked(Unranked::DailyLimit));

    let [(GameKind::Ghost, stats)] = &store.player_stats(record_of(1)).await.unwrap()[..] else {
        panic!()
    };
    assert_eq!((stats.games, stats.ranked_wins, stats.streak), (6, 4, 3));
    assert_eq!(stats.rating, Some(1000 + stats.trend().0));

    let everything = ["ranked P1 4 None", "ranked P2 1 None", "unranked P2 1 None"];
    assert_eq!(hall(store, Some(GameKind::Ghost), Period::Week, NOW + DAY * 2).await, everything);
    assert_eq!(hall(store, Some(GameKind::Ghost), Period::Week, NOW + DAY * 3).await, [""; 0]);
    assert_eq!(hall(store, None, Period::Month, NOW + DAY * 3).await, everything);
}

on_each_database!(a_large_table_weighs_no_more_than_a_small_one);
async fn a_large_table_weighs_no_more_than_a_small_one(store: &Store) {
    let add = Action::Move(AnyMove::Ghost(ghost::Move::Add(
        crate::testing::letter('x'),
        ghost::Side::End,
    )));
    let steps = (1..=20)
        .map(|person| (person, add.clone()))
        .chain([(1, Action::Move(AnyMove::Ghost(ghost::Move::Challenge)))]);
    let saved = store
        .save(room(after(started_table(ghost_options(), 20), steps)), None, NOW)
        .await
        .unwrap();
    let Some(RankingOutcome::Ranked(moves)) = saved else { panic!() };
    assert!(moves.iter().all(|moved| (920..1140).contains(&moved.after)), "{moves:?}");
}

on_each_database!(a_voted_in_word_sets_no_record);
async fn a_voted_in_word_sets_no_record(store: &Store) {
    let options = wordwars::Options {
        language: Default::default(),
        mode: wordwars::Mode::Turns,
        judge: wordwars::Judge::Both,
        ending: wordwars::RoundEnd::FirstPass,
        rounds: 1,
        seconds: None,
        unchosen: Default::default(),
    };
    let spell = |text| Action::Move(AnyMove::WordWars(wordwars::Move::Spell(word(text))));
    let pass = Action::Move(AnyMove::WordWars(wordwars::Move::Pass));
    let steps = [
        (1, spell("zzzzzzzz")),
        (2, Action::Ballot(Verdict::Accept)),
        (2, spell("aa")),
        (1, spell("java")),
        (2, pass),
    ];
    store
        .save(room(after(started_table(AnyOptions::WordWars(options), 2), steps)), None, NOW)
        .await
        .unwrap();
    let (_, stats) = store.player_stats(record_of(1)).await.unwrap().remove(0);
    assert_eq!((stats.best_score, stats.longest_word), (Some(4), Some(word("java"))));
}

on_each_database!(erasing_a_person_leaves_the_others_whole);
async fn erasing_a_person_leaves_the_others_whole(store: &Store) {
    let mut room = room(ghost_game('s'));
    store.save(room.clone(), None, NOW).await.unwrap();
    show_result(store, &mut room).await;
    let other = store.player_stats(record_of(2)).await.unwrap();
    store.erase(PersonId(1)).await.unwrap();
    assert_eq!(store.player_stats(record_of(1)).await.unwrap(), []);
    assert_eq!(store.player_stats(record_of(2)).await.unwrap(), other);
    let table = store.room(room.id()).await.unwrap().unwrap().activity.table().unwrap().clone();
    assert_eq!(
        (table.known_people().contains(&PersonId(1)), table.known_people().contains(&PersonId(2))),
        (false, true)
    );
}

on_each_database!(a_server_that_comes_back_keeps_its_data);
async fn a_server_that_comes_back_keeps_its_data(store: &Store) {
    store.save(room(ghost_game('s')), None, NOW).await.unwrap();
    assert!(!store.note_servers(ALL, &HashSet::from([1]), false, NOW).await.unwrap(), "a stranger");
    store.toggle_pings(GUILD + 1, person(1).id).await.unwrap();
    assert!(
        !store.note_servers(ALL, &HashSet::from([GUILD]), false, NOW).await.unwrap(),
        "a test bot"
    );
    store.note_removal(GUILD, Some(NOW)).await.unwrap();
    store.note_servers(ALL, &HashSet::from([GUILD]), true, NOW + DAY).await.unwrap();
    store.note_servers(ALL, &HashSet::new(), true, NOW + DAY * 2).await.unwrap();
    store.sweep(ALL, NOW + DAY * 31).await.unwrap();
    assert_eq!(hall(store, None, Period::All, NOW).await.len(), 2);
    store.sweep(ALL, NOW + DAY * 32).await.unwrap();
    assert_eq!(hall(store, None, Period::All, NOW).await.len(), 0);
}

on_each_database!(every_revision_of_a_dictionary_can_be_read_again);
async fn every_revision_of_a_dictionary_can_be_read_again(store: &Store) {
    let revisions = [
        Changes::from([(word("aa"), Change::Added), (word("bb"), Change::Removed)]),
        Changes::from([(word("aa"), Change::Removed), (word("cc"), Change::Added)]),
        Changes::new(),
        Changes::from([(word("bb"), Change::Removed)]),
    ];
    let settings =
        GuildSettings { pings: false, channels: vec![u64::MAX], ..GuildSettings::default() };
    store.save_settings(GUILD, &settings).await.unwrap();
    for (revision, changes) in (1..).zip(&revisions) {
        assert_eq!(
            store.save_word_changes(GUILD, Arc::new(changes.clone())).await.unwrap(),
            revision
        );
    }
    for (revision, changes) in (1..).zip(&revisions) {
        assert_eq!(store.word_changes(GUILD, revision).await.unwrap(), *changes);
    }

    assert_eq!(
        store.guild_configs(ALL).await.unwrap(),
        [(GUILD, GuildConfig { settings, revision: 4 })]
    );
    store.note_removal(GUILD, Some(NOW)).await.unwrap();
    assert_eq!(store.sweep(ALL, NOW + DAY * 30).await.unwrap(), [GUILD]);
    assert_eq!(
        (store.guild_configs(ALL).await.unwrap(), store.word_changes(GUILD, 1).await.unwrap()),
        Default::default()
    );
}

on_each_database!(a_night_is_crowned_once_however_often_it_is_saved);
async fn a_night_is_crowned_once_however_often_it_is_saved(store: &Store) {
    let mut night = Night::open(
        GameId(1),
        NightPlan { options: ghost_options(), other_games: Vec::new(), rounds: 1, wait: None },
        Some(person(1)),
        NOW,
    );
    night.act(NOW, &person(2), night::Action::Join).unwrap();
    night.act(NOW, &person(1), night::Action::Begin).unwrap();
    night.finish_table(NOW, night.tables[0].game, Some(&ghost_game('s')));
    let room = Room::new(PLACE, Activity::Night(Arc::new(night)), 0, 9, NOW);
    store.save(room.clone(), None, NOW).await.unwrap();
    store.save(room.clone(), Some(room.activity.clone()), NOW).await.unwrap();
    assert_eq!(store.open_rooms(ALL, NOW).await.unwrap()[0].activity, room.activity);
    assert_eq!(store.nights_won(record_of(1)).await.unwrap(), 1);
}

on_each_database!(a_daily_streak_lasts_until_a_day_is_failed_or_missed);
async fn a_daily_streak_lasts_until_a_day_is_failed_or_missed(store: &Store) {
    let mut streaks = Vec::new();
    for (day, guesses) in (1..).zip(["a", "xxya", "x", "a", "xyza", "a", "", "a"]) {
        for guess in guesses.chars() {
            store
                .daily_guess(
                    PersonId(1),
                    Day(day),
                    Day(day),
                    crate::testing::letter(guess),
                    crate::testing::letter('a'),
                )
                .await
                .unwrap();
        }
        streaks.push(
            store
                .daily_attempt(PersonId(1), Language::ENGLISH, Day(day), Day(day))
                .await
                .unwrap()
                .streak,
        );
    }
    assert_eq!(streaks, [1, 2, 2, 1, 0, 1, 1, 1]);
}

on_each_database!(terminal_winners_are_counted_by_name);
async fn terminal_winners_are_counted_by_name(store: &Store) {
    for letter in "xsx".chars() {
        store.record_terminal_winners(&ghost_game(letter), NOW).await.unwrap();
    }
    let winners = store.terminal_winners().await.unwrap();
    assert_eq!(
        winners.iter().map(|winner| (winner.name.as_str(), winner.wins)).collect::<Vec<_>>(),
        [("P2", 2), ("P1", 1)]
    );
}

on_each_database!(saves_made_together_are_all_kept_and_each_shard_finds_its_own);
async fn saves_made_together_are_all_kept_and_each_shard_finds_its_own(store: &Store) {
    let guilds = (0..40).map(|number: u64| {
        Some(number.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 1).filter(|_| number > 3)
    });
    let saves = guilds.map(|guild| {
        let mut room = room(started_table(ghost_options(), 2));
        room.place = Place { guild, channel: 3 << 22, ..PLACE };
        store.save(room, None, NOW)
    });
    futures_util::future::try_join_all(saves).await.unwrap();
    let mut found = 0;
    for shard in ALL.ids() {
        let games = store.open_rooms(ALL.only(shard), NOW).await.unwrap();
        assert!(games.iter().all(|game| ALL.of(game.place.guild) == shard));
        found += games.len();
    }
    assert_eq!(found, 40);
}

#[tokio::test]
async fn every_commit_to_sqlite_is_synced() {
    const FULL: i64 = 2;
    let folder = tempfile::TempDir::new().unwrap();
    let store = open(Location::Sqlite(folder.path().join("games.db"))).await;
    let level = async |db: &mut sqlx::AnyConnection| sql!("PRAGMA synchronous").numbers(db).await;
    assert_eq!(store.writer.transact(level).await.unwrap(), [FULL]);
}

#[tokio::test]
async fn no_erased_id_is_left_in_sqlites_files() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("games.db");
    let store = open(Location::Sqlite(path.clone())).await;
    let id = |number: u64| 0x1234_5678_9abc_def0 + number * 7919 % 1009 * 1_000_003;
    // Enough that pages pass rows to their neighbours, which leaves copies behind.
    let rows = (0..10_000).map(|day: u64| row![id(day % 200), "en", day, "a", true]).collect();
    let insert = async |db: &mut _| for_rows(db, "INSERT INTO daily VALUES ?", rows).await;
    store.writer.transact(insert).await.unwrap();
    for number in 0..100 {
        store.erase(PersonId(id(number))).await.unwrap();
    }
    assert!(store.scrub().await.unwrap());
    let files = ["", "-wal"]
        .map(|suffix| std::fs::read(db::files::beside(&path, suffix)).unwrap())
        .concat();
    let found: HashSet<&[u8]> = files.windows(8).collect();
    let is_left = |number: &u64| found.contains(&id(*number).to_be_bytes()[..]);
    assert_eq!(((0..100).filter(is_left).count(), (100..200).filter(is_left).count()), (0, 100));
}

on_each_database!(an_allowance_runs_out_and_refills);
async fn an_allowance_runs_out_and_refills(store: &Store) {
    for (minutes, allowed) in [(0, 15), (2, 2), (600, 15)] {
        let mut spent = 0;
        while store
            .spend_allowance(PersonId(1), NOW + Duration::from_secs(60 * minutes))
            .await
            .unwrap()
        {
            spent += 1;
        }
        assert_eq!(spent, allowed);
    }
    assert!(store.spend_allowance(PersonId(2), NOW).await.unwrap());
}
