//! Games under seeded faults and kills, with tasks that finish in any order.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::testing::pick;

const TURN: u64 = 60;
const FAULTS: [Fault; 5] = [
    Fault::LosesAnswer,
    Fault::Fails(Failure::Outage),
    Fault::Fails(Failure::Denied),
    Fault::Fails(Failure::NotSent),
    Fault::Fails(Failure::RateLimited(Duration::from_secs(3))),
];

/// One thing happens. Returns the seconds for which it let this turn be seen and played.
fn stumble(world: &mut World, chance: &mut ChaCha8Rng) -> u64 {
    let task = (!world.under_way.is_empty()).then(|| chance.random_range(0..world.under_way.len()));
    let can_move = world.shows_turn() && !world.table().is_over();
    world.delays_saves = chance.random_bool(0.3);
    match (chance.random_range(0..20), task) {
        (0..=7, Some(task)) => world.finish(task, None),
        (8..=9, Some(task)) => world.finish(task, Some(pick(&FAULTS, chance))),
        (10, _) => {
            world
                .under_way
                .clone()
                .iter()
                .filter(|_| chance.random())
                .for_each(|it| world.land(it));
            let turn = world.turn();
            world.kill_for(pick(&[0, 30, 40 * DAY], chance));
            assert_eq!(world.turn(), turn, "a move was lost");
        }
        (11, _) => world.chat(),
        (12, _) if can_move => drop(world.add_letter(world.tap())),
        (13, _) if can_move => drop(world.add_letter(Via::Command)),
        _ => {
            let seconds = chance.random_range(0..10);
            world.now = world.now + Duration::from_secs(seconds);
            world.poll();
            return if can_move { seconds } else { 0 };
        }
    }
    0
}

#[test]
fn whatever_fails_a_turn_lasts_its_time_and_the_channel_comes_right() {
    let mut timeouts = 0;
    for seed in 0..1500 {
        let (mut world, chance) = (game(TURN), &mut ChaCha8Rng::seed_from_u64(seed));
        let (mut turn, mut playable) = (world.turn(), 0);
        for _ in 0..chance.random_range(1..150) {
            let was_expiring = world.under_way.contains(&Task::Expire);
            playable += stumble(&mut world, chance);
            if world.turn() != turn || world.table().is_over() {
                if was_expiring && world.table().is_over() {
                    assert!(playable >= TURN, "seed {seed}: timed out after {playable} s");
                    timeouts += 1;
                    break;
                }
                (turn, playable) = (world.turn(), 0);
            }
        }
        world.tell(Event::Online);
        world.wait(0);
        world.tell(Event::Online);
        world.wait(0);

        let channel = &world.channel;
        assert!(world.shows_turn(), "seed {seed}: {channel:?}");
        assert_eq!(world.boards().pop(), world.room.board(), "seed {seed}: {channel:?}");
        for (&id, message) in channel {
            match *message {
                Message::Ping { reply_to } => {
                    assert!(channel.contains_key(&reply_to), "seed {seed}: {channel:?}")
                }
                Message::Board { is_known: true, .. } => {
                    assert_eq!(Some(id), world.room.board(), "seed {seed}: {channel:?}")
                }
                _ => {}
            }
        }
        for person in world.table().awaited_people() {
            assert!(world.pings.contains(&(world.turn(), person)), "seed {seed}: no ping");
        }
        world.wait(2 * TURN);
        assert!(world.room.is_finished(), "seed {seed}: the game is stuck");
    }
    assert!(timeouts > 100, "only {timeouts} turns ran out");
}
