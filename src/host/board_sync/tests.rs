//! Deliveries that overlap, and the clock that waits for them.

use super::*;

const NOW: Timestamp = Timestamp(0);
const TURN: CurrentTurn = CurrentTurn { number: 1, deadline: Some(Timestamp(60_000)) };

fn board(id: u64) -> BoardMessage {
    BoardMessage { id: Some(id), turn: TURN.number, ..BoardMessage::default() }
}

/// Its first board, message 1, arrived at `time`.
fn shown_at(time: Timestamp) -> BoardSync {
    let mut sync = BoardSync::new(NOW);
    let attempt = sync.begin(TURN);
    assert_eq!(sync.next_task(TURN), None);
    sync.finish(&attempt, DeliveryOutcome::Posted(board(1)), TURN, time);
    sync
}

fn two_attempts(sync: &mut BoardSync) -> [DeliveryAttempt; 2] {
    [(); 2].map(|()| {
        sync.want_board();
        sync.begin(TURN)
    })
}

#[test]
fn a_clock_waits_for_its_board_and_gains_the_delay() {
    assert_eq!(
        shown_at(Timestamp(700)).next_task(TURN),
        Some((Timestamp(60_700), DueTask::RunOutClock))
    );
}

#[test]
fn of_two_boards_the_later_version_stays_whichever_arrives_first() {
    let mut sync = shown_at(NOW);
    let [earlier, later] = two_attempts(&mut sync);
    let mut post = |attempt, id| {
        sync.finish(attempt, DeliveryOutcome::Posted(board(id)), TURN, NOW).unwrap().id
    };
    assert_eq!([post(&later, 3), post(&earlier, 2)], [Some(1), Some(2)]);
    assert_eq!(sync.board_ref().unwrap().message, 3);
}

#[test]
fn a_ping_that_fails_behind_a_later_board_is_sent_again() {
    let mut sync = BoardSync::new(NOW);
    let [pinging, silent] = two_attempts(&mut sync);
    sync.finish(&silent, DeliveryOutcome::Posted(board(1)), TURN, NOW);
    sync.finish(&pinging, DeliveryOutcome::Missed, TURN, NOW);
    assert_eq!(sync.next_task(TURN), Some((NOW, DueTask::Post)));
    assert!(sync.begin(TURN).pings);
}

#[test]
fn edits_that_cross_are_followed_by_one_more() {
    let mut sync = shown_at(NOW);
    for attempt in &two_attempts(&mut sync) {
        sync.finish(attempt, DeliveryOutcome::Edited(board(1)), TURN, NOW);
    }
    assert_eq!(sync.next_task(TURN), Some((NOW, DueTask::Edit)));
}
