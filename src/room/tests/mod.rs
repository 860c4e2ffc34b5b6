//! What a room must get right, on a simulated clock.

mod faults;
mod world;

use std::{sync::Arc, time::Duration};

use self::world::{Fault, Message, World};
use super::{
    night::{Night, NightEnding, NightPlan},
    table::{Action, Ending, Stage, Table},
    *,
};
use crate::{
    games::{AnyMove, AnyOptions, ghost},
    testing::{lexicon, person, started_table},
};

const HOUR: u64 = 60 * 60;
const DAY: u64 = 24 * HOUR;
const OUTAGE: Option<Fault> = Some(Fault::Fails(Failure::Outage));

fn options(seconds: u64) -> AnyOptions {
    let seconds = Some(seconds as u32);
    AnyOptions::Ghost(ghost::Options { seconds, ..ghost::Options::new(Some(1), None, None) })
}

/// Person 1 is to move, against person 2.
fn game(seconds: u64) -> World {
    World::new(Activity::Table(Arc::new(started_table(options(seconds), 2))))
}

fn pinged(world: &World) -> Vec<u64> {
    world.pings.iter().map(|(_, person)| person.0).collect()
}

fn messages(world: &World) -> Vec<Message> {
    world.channel.values().copied().collect()
}

#[test]
fn a_game_of_taps_keeps_one_board_pings_once_a_turn_and_leaves_no_trail() {
    let mut world = game(60);
    let board = world.boards();
    for _ in 0..3 {
        world.add_letter(world.tap()).unwrap();
        world.wait(1);
        assert_eq!((world.boards(), world.channel.len()), (board.clone(), 2));
    }
    world.act(2, Action::Move(AnyMove::Ghost(ghost::Move::Challenge)), world.tap()).unwrap();
    world.wait(DAY);
    assert!(world.room.is_finished() && world.shows_turn());
    assert_eq!((pinged(&world), world.channel.len()), (vec![1, 2, 1, 2], 1));
}

#[test]
fn a_buried_board_comes_down_and_is_deleted_unless_something_replies_to_it() {
    for is_replied_to in [false, true] {
        let mut world = game(60);
        if is_replied_to {
            world.tell(Event::Replied(world.boards()[0]));
        }
        world.chat();
        world.add_letter(world.tap()).unwrap();
        world.wait(1);
        let board = Message::Board { turn: world.turn(), is_known: true };
        let all = [Message::Stub, Message::Chat, board];
        assert_eq!(messages(&world), all[usize::from(!is_replied_to)..]);
    }
}

#[test]
fn a_board_that_was_given_up_for_gone_is_never_deleted_under_its_replies() {
    let mut world = game(60);
    let board = world.boards()[0];
    world.add_letter(world.tap()).unwrap();
    world.finish(0, Some(Fault::Fails(Failure::MessageGone)));
    world.channel.insert(100, Message::Ping { reply_to: board });
    world.add_letter(Via::Board(board)).unwrap();
    world.wait(1);
    assert!(world.shows_turn());
    assert_eq!(world.channel.get(&board), Some(&Message::Stub));
}

#[test]
fn a_board_that_another_room_has_buried_comes_down_after_a_kill() {
    let mut world = game(60);
    let buried = world.boards();
    world.delays_saves = true;
    world.tell(Event::Buried);
    world.room.request(world.now, Input::Save, None, lexicon()).unwrap();
    world.poll();
    world.kill_for(1);
    world.wait(1);
    assert!(world.shows_turn() && world.boards() > buried, "{:?}", world.channel);
}

#[test]
fn an_edit_warns_when_a_quarter_of_the_turn_is_left() {
    let mut world = game(60);
    world.wait(44);
    let requests = world.requests_made;
    assert!(!world.room.is_warned);
    world.wait(1);
    assert!(world.room.is_warned);
    assert_eq!((world.requests_made - requests, pinged(&world)), (1, vec![1]));
}

#[test]
fn no_outage_ends_a_game_or_runs_its_clock() {
    let mut world = game(60);
    world.wait(20);
    world.tell(Event::Offline(world.now));
    world.wait(100 * DAY);
    world.fault = OUTAGE;
    world.tell(Event::Online);
    world.wait(2 * DAY);
    world.fault = None;
    world.tell(Event::Online);
    world.wait(0);
    assert_eq!((world.table().is_over(), world.seconds_left()), (false, 40));
}

#[test]
fn a_deadline_that_passes_while_the_api_is_down_costs_nobody_the_game() {
    let mut world = game(60);
    world.wait(50);
    world.fault = OUTAGE;
    world.wait(HOUR);
    assert_eq!((world.table().is_over(), world.seconds_left()), (false, 15));
}

#[test]
fn daily_restarts_do_not_keep_a_slow_turn_alive() {
    let mut world = game(DAY);
    world.wait(23 * HOUR);
    world.kill_for(HOUR);
    world.wait(HOUR - 1);
    assert!(!world.table().is_over());
    world.wait(1);
    assert!(world.table().is_over());
}

#[test]
fn after_a_pause_there_is_time_to_see_the_board() {
    let mut world = game(60);
    world.wait(59);
    world.kill_for(5);
    world.wait(0);
    assert_eq!(world.seconds_left(), GRACE.as_secs());
}

#[test]
fn a_short_rate_limit_wins_a_player_no_time() {
    let mut world = game(60);
    world.fault = Some(Fault::Fails(Failure::RateLimited(Duration::from_secs(2))));
    world.ask(Input::Repost(table::Address::Stamp(world.table().stamp())), Via::Command).unwrap();
    world.wait(30);
    assert_eq!(world.seconds_left(), 30);
}

#[test]
fn a_locked_channel_waits_for_a_month_and_is_seldom_asked() {
    for (days, survives) in [(29, true), (32, false)] {
        let mut world = game(DAY);
        world.fault = Some(Fault::Fails(Failure::Denied));
        world.wait(days * DAY);
        assert!(world.requests_made < 150 * days as usize);
        world.fault = None;
        world.wait(HOUR);
        assert_eq!(world.table().is_over(), !survives);
        assert_eq!(pinged(&world), [1, 1][..=usize::from(survives)]);
    }
}

#[test]
fn a_lock_that_comes_after_the_reminder_brings_another() {
    let mut world = game(DAY);
    world.wait(23 * HOUR);
    world.fault = Some(Fault::Fails(Failure::ThreadLocked));
    world.wait(3 * DAY);
    world.fault = None;
    world.wait(HOUR);
    assert_eq!((world.table().is_over(), pinged(&world)), (false, vec![1, 1, 1]));
}

#[test]
fn a_reminder_that_came_during_an_outage_comes_again() {
    let mut world = game(DAY);
    world.wait(22 * HOUR);
    world.tell(Event::Offline(Timestamp(0)));
    world.tell(Event::Online);
    world.wait(22 * HOUR);
    assert_eq!((world.table().is_over(), pinged(&world)), (false, vec![1, 1, 1]));
}

#[test]
fn a_locked_thread_holds_up_its_night_for_minutes() {
    let mut night = Night::open(
        GameId(1),
        NightPlan { options: options(60), other_games: Vec::new(), rounds: 1, wait: None },
        Some(person(1)),
        Timestamp(0),
    );
    for (number, action) in [(2, night::Action::Join), (1, night::Action::Begin)] {
        night.act(Timestamp(0), &person(number), action).unwrap();
    }
    let table = night.table_for(&night.tables[0], 7, Timestamp(0), lexicon()).unwrap();
    let mut world = World::new(Activity::Table(Arc::new(table)));
    world.fault = Some(Fault::Fails(Failure::ThreadLocked));
    world.wait(5 * 60);
    assert!(!world.table().is_over());
    world.wait(20 * 60);
    assert!(world.room.is_finished());
}

#[test]
fn a_deleted_channel_closes_its_game_at_once_with_no_result() {
    let mut world = game(60);
    world.fault = Some(Fault::Fails(Failure::ChannelGone));
    world.add_letter(Via::Command).unwrap();
    world.wait(0);
    assert!(world.room.is_finished());
    assert!(matches!(world.table().stage(), Stage::Over { ending: Ending::Unreachable, .. }));
}

#[test]
fn a_result_is_posted_in_the_end() {
    let mut world = game(60);
    world.fault = OUTAGE;
    world.act(1, Action::Leave, Via::Command).unwrap();
    world.wait(DAY);
    world.kill_for(90 * DAY);
    assert!(!world.room.is_finished());
    world.fault = None;
    world.wait(60);
    assert!(world.room.is_finished() && world.shows_turn());
}

#[test]
fn a_reminder_outlives_a_kill_and_comes_once() {
    for has_landed in [false, true] {
        let mut world = game(DAY);
        world.now = world.room.wake_at().unwrap();
        world.poll();
        if has_landed {
            world.land(&world.under_way[0].clone());
        }
        world.kill_for(60);
        world.wait(60);
        assert_eq!((pinged(&world), world.boards().len()), (vec![1, 1], 1));
    }
}

#[test]
fn an_old_board_goes_however_often_deleting_it_fails() {
    let mut world = game(DAY);
    world.add_letter(Via::Command).unwrap();
    world.finish(0, None);
    world.fault = OUTAGE;
    world.wait(HOUR);
    world.kill_for(1);
    assert_eq!(world.boards().len(), 2);
    world.fault = None;
    world.wait(60);
    assert_eq!(world.boards().len(), 1);
}

#[test]
fn a_slow_games_end_is_told_once_to_whoever_was_not_there() {
    let mut left = game(DAY);
    left.act(1, Action::Leave, Via::Command).unwrap();
    left.wait(DAY);
    assert_eq!(pinged(&left), [1, 2]);

    let mut timed_out = game(DAY);
    timed_out.wait(2 * DAY);
    assert_eq!(pinged(&timed_out), [1, 1, 1, 2]);
}

#[test]
fn a_declined_invitation_pings_whoever_sent_it() {
    let mut table =
        Table::open(GameId(1), 7, options(DAY), person(1), Timestamp(0), lexicon()).unwrap();
    table.invite(PersonId(2)).unwrap();
    table.ping_those_asked();
    let mut world = World::new(Activity::Table(Arc::new(table)));
    world.act(2, Action::Leave, world.tap()).unwrap();
    world.wait(DAY);
    assert_eq!(pinged(&world), [2, 1]);
}

#[test]
fn a_tap_on_a_board_whose_repeat_has_landed_unheard_of_leaves_the_live_board_newest() {
    let mut world = game(60);
    world.add_letter(Via::Command).unwrap();
    let Task::Show(show) = world.under_way[0].clone() else { panic!("no board is under way") };
    // An interaction's answer shares no nonce with its repeat.
    world.land(&Task::Show(Show { nonce: !show.nonce, ..show }));
    let first = world.tap();
    world.kill_for(1);
    world.land(&world.under_way[0].clone());
    world.add_letter(first).unwrap();
    world.kill_for(1);
    world.wait(1);
    assert!(world.shows_turn(), "{:?}", world.channel);
}

#[test]
fn a_request_counts_once_across_a_restart() {
    let mut world = game(60);
    let input = Input::Repost(table::Address::Stamp(world.table().stamp()));
    let origin = Origin {
        id: 77,
        latest_sent_at: world.now,
        sent_at: None,
        via: Via::Command,
        last_message: None,
    };
    world.room.request(world.now, input.clone(), Some(origin), lexicon()).unwrap();
    world.poll();
    world.kill_for(1);
    let again = world.room.request(world.now, input, Some(origin), lexicon());
    assert_eq!(again, Err(Refusal::Repeated));
}

/// Two have signed up for an hour from now.
fn planned_night() -> World {
    let now = Timestamp(0);
    let mut night = Night::open(
        GameId(1),
        NightPlan { options: options(60), other_games: Vec::new(), rounds: 1, wait: None },
        Some(person(1)),
        now,
    );
    night.starts_at = Some(now + Duration::from_secs(HOUR));
    night.act(now, &person(2), night::Action::Join).unwrap();
    World::new(Activity::Night(Arc::new(night)))
}

fn night(world: &World) -> &Night {
    world.room.activity.night().unwrap()
}

#[test]
fn a_night_begins_by_itself_after_a_short_outage() {
    let mut world = planned_night();
    world.kill_for(HOUR + 29 * 60);
    world.wait(119);
    assert_eq!((night(&world).round, pinged(&world)), (0, vec![1, 2]));
    world.wait(1);
    assert_eq!(night(&world).round, 1);
}

#[test]
fn a_night_whose_hour_passed_long_ago_asks_first() {
    let mut world = planned_night();
    world.kill_for(9 * HOUR);
    world.wait(12 * HOUR);
    assert_eq!((night(&world).round, night(&world).is_overdue), (0, true));
    world
        .ask(Input::Night { person: person(2), action: night::Action::Begin }, world.tap())
        .unwrap();
    assert_eq!(night(&world).round, 1);

    let mut ignored = planned_night();
    ignored.kill_for(9 * HOUR);
    ignored.wait(2 * DAY);
    assert_eq!(night(&ignored).ending, Some(NightEnding::LobbyExpired));
}

#[test]
fn a_night_that_was_called_just_before_an_outage_pings_again_to_ask() {
    let mut world = planned_night();
    world.wait(HOUR);
    world.kill_for(5 * HOUR);
    world.wait(HOUR);
    assert_eq!((night(&world).is_overdue, pinged(&world)), (true, vec![1, 2, 1, 2]));
}

#[test]
fn a_nights_board_is_shown_while_its_threads_are_held_up() {
    let mut world = planned_night();
    world.wait(2 * HOUR);
    assert!(night(&world).round == 1 && world.shows_turn());
    assert!(matches!(world.room.thread_failure(), Some(Failure::RateLimited(_))));
}
