//! What every game shares: lobby, seats, clock, votes, leaving, stopping and the result.
//!
//! A table is a value. [`Table::handle`] returns the next one and leaves this one as it was, so a
//! caller can save the change before adopting it. A board can be drawn from a table alone.

mod computer;
mod input;
mod invitation;
mod leave;
mod lobby;
mod night;
mod outcome;
mod pace;
mod play;
mod rematch;
mod seats;
mod stop;
#[cfg(test)]
mod tests;
mod vote;

use std::{ops::RangeInclusive, time::Duration};

pub use input::{Action, Address, Authority, Input, Pace, Refusal};
pub use invitation::Invitation;
pub use lobby::Lobby;
pub use night::NightRound;
pub use outcome::{Ending, Placing, RankingOutcome, RatingMove, Unranked};
use serde::{Deserialize, Serialize};
pub use vote::Vote;

use crate::{
    basics::{GuildSettings, Language, Person, PersonId, Timestamp},
    engine::{
        Awaited, GameId, Occupant, Player, RenderContext, Rules, Seat, Solver, Stamp, TableConfig,
        Verdict, review::Reviewer,
    },
    games::{AnyEvent, AnyGame, AnyOptions, AnyRefusal, AnyView, GameKind},
    lexicon::{Lexicon, Word},
};

const SLOW_TURN: Duration = Duration::from_secs(60 * 60);
const BRISK_TURN: Duration = Duration::from_secs(10 * 60);
/// The least and the most time that a warning leaves, unless the game is slow.
const WARNING_LEADS: RangeInclusive<Duration> = Duration::from_secs(3)..=Duration::from_secs(60);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    id: GameId,
    options: AnyOptions,
    /// By seat.
    players: Vec<Player>,
    phase: Phase,
    /// Goes up whenever the table asks something new, which makes earlier controls stale.
    turn: u32,
    /// Whether this turn's board pings those it waits for.
    pings: bool,
    deadline: Option<Timestamp>,
    /// The time that the turn had left when it was paused. The deadline is then that of the pause.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    paused: Option<Duration>,
    /// What has happened since the turn before.
    news: Vec<News>,
    /// The unlisted words that votes have accepted.
    voted_in: Vec<Word>,
    /// Takes the place of the options' clock if one person plays against computers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    solo_seconds: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    night: Option<NightRound>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    invitation: Option<Invitation>,
    /// Who won the series' earlier games, and how many.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier_wins: Vec<(Occupant, u32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Phase {
    Lobby(Lobby),
    Playing {
        game: AnyGame,
        vote: Option<Vote>,
    },
    /// A lobby that closed has no game.
    Over {
        game: Option<AnyGame>,
        ending: Ending,
    },
}

/// Whether a change was made, and if not, why.
type Judged = Result<(), Refusal>;

/// When a change is made, and with which words.
#[derive(Clone, Copy)]
struct Moment<'a> {
    now: Timestamp,
    lexicon: &'a Lexicon,
}

/// What a table is doing, without its secrets.
pub enum Stage<'a> {
    Lobby(&'a Lobby),
    Playing { view: AnyView, vote: Option<&'a Vote> },
    Over { view: Option<AnyView>, ending: &'a Ending },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    Game(AnyEvent),
    Left(Seat),
    /// Ran out of time twice in a row.
    Dropped(Seat),
    /// The voters did not settle a word.
    ListDecided {
        word: Word,
        verdict: Verdict,
    },
    /// There was nobody to vote on a word that the list lacks.
    NotListed(Word),
    VoteCalledOff,
    /// The voters accepted a word that is not in the list.
    VotedIn(Word),
}

impl Table {
    /// The table after `input`, or why nothing changes.
    pub fn handle(&self, now: Timestamp, input: Input, lexicon: &Lexicon) -> Result<Self, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let (mut next, at) = (self.clone(), Moment { now, lexicon });
        match input {
            Input::Act { person, address, action } => {
                self.check(address)?;
                next.act(at, person, action)?;
            }
            Input::TimeUp(stamp) => {
                self.check(Address::Stamp(stamp))?;
                if self.deadline.is_none_or(|deadline| now < deadline) {
                    return Err(Refusal::Stale);
                }
                next.time_up(at);
            }
            Input::Forget(person) => next.leave_and_forget(at, person),
            Input::Close(ending) => next.close(ending),
        }
        next.stop_if_agreed();
        if next.turn != self.turn {
            next.news.drain(..self.news.len());
        }
        Ok(next)
    }

    fn act(&mut self, at: Moment, person: Person, action: Action) -> Judged {
        if let Some(invitation) = self.open_invitation() {
            return self.answer_invitation(invitation, at, person, action);
        }
        match action {
            Action::Join => self.join(at, person),
            Action::AddComputer(skill) => self.add_computer(at.now, person.id, skill),
            Action::RemoveComputer => self.remove_computer(at.now, person.id),
            Action::Begin => self.begin(at, person.id),
            Action::Leave => self.leave(at, person.id),
            Action::Stop(authority) => self.stop(person.id, authority),
            Action::Move(action) => self.play(at, person, action),
            Action::Pace(pace, authority) => self.pace(at, person.id, pace, authority),
            Action::TakeHint => self.take_hint(person.id),
            Action::Ballot(verdict) => self.cast(at, person.id, verdict),
        }
    }

    /// Whether an input so addressed is meant for this table as it stands.
    pub fn check(&self, address: Address) -> Judged {
        match address {
            Address::Game(kind) if kind != self.kind() => {
                Err(Refusal::Game(AnyRefusal::OtherGame(self.kind())))
            }
            Address::Stamp(stamp) if stamp.game != self.id => Err(Refusal::GameOver),
            Address::Stamp(stamp) if stamp.turn != self.turn => Err(Refusal::Stale),
            _ => Ok(()),
        }
    }

    fn restart_clock(&mut self, now: Timestamp) {
        let allowed = match self.phase {
            Phase::Lobby(_) => Some(self.idle_time()),
            Phase::Playing { .. } => self.turn_length(),
            Phase::Over { .. } => None,
        };
        (self.deadline, self.paused) = (allowed.map(|allowed| now + allowed), None);
    }

    pub fn turn_length(&self) -> Option<Duration> {
        self.solo_clock()
            .or(self.config().seconds)
            .map(|seconds| Duration::from_secs(seconds.into()))
    }

    /// Whether players may be away between their turns.
    pub fn is_slow(&self) -> bool {
        self.turn_length().is_some_and(|turn| turn >= SLOW_TURN)
    }

    /// Whether a turn ends while the token of the interaction that began it still works.
    pub fn is_brisk(&self) -> bool {
        self.turn_length().is_some_and(|turn| turn <= BRISK_TURN)
    }

    /// How long before the deadline the players are told that it is near, if they are.
    pub fn warning_lead(&self) -> Option<Duration> {
        let (Phase::Playing { vote, .. }, Some(turn)) = (&self.phase, self.turn_length()) else {
            return None;
        };
        if self.is_paused() {
            return None;
        } else if self.is_slow() {
            return (vote.is_none() && !self.awaited().is_empty()).then_some(turn / 10);
        }
        Some((turn / 4).min(*WARNING_LEADS.end())).filter(|lead| WARNING_LEADS.contains(lead))
    }

    pub fn set_solo_clock(&mut self, seconds: Option<u32>, now: Timestamp) {
        self.solo_seconds = seconds;
        self.restart_clock(now);
    }

    /// The seconds for a turn, if this is a game of one person against computers that has its own clock.
    pub fn solo_clock(&self) -> Option<u32> {
        self.solo_seconds.filter(|_| self.is_solo())
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn language(&self) -> Language {
        self.config().language
    }

    pub fn kind(&self) -> GameKind {
        self.options.kind()
    }

    pub fn options(&self) -> &AnyOptions {
        &self.options
    }

    pub fn config(&self) -> TableConfig {
        self.options.config()
    }

    pub fn stamp(&self) -> Stamp {
        Stamp { game: self.id, turn: self.turn }
    }

    pub fn deadline(&self) -> Option<Timestamp> {
        self.deadline
    }

    pub fn news(&self) -> &[News] {
        &self.news
    }

    /// The game's own part of the news.
    pub fn events(&self) -> impl Iterator<Item = &AnyEvent> {
        self.news
            .iter()
            .filter_map(|news| if let News::Game(event) = news { Some(event) } else { None })
    }

    pub fn reviewer<'a>(&'a self, solver: &'a Solver, reader: Option<PersonId>) -> Reviewer<'a> {
        Reviewer {
            players: &self.players,
            solver,
            reader,
            is_moderator: false,
            language: self.language(),
        }
    }

    pub fn voted_in(&self) -> &[Word] {
        &self.voted_in
    }

    /// What its game may know of it, to draw a board.
    pub fn context(&self, settings: &GuildSettings) -> RenderContext<'_> {
        RenderContext {
            game: self.kind().name(),
            stamp: self.stamp(),
            players: &self.players,
            language: self.language(),
            is_over: self.is_over(),
            is_solo: self.is_solo(),
            family_mode: settings.family_mode,
            mentions: false,
            redacted: false,
        }
    }

    pub fn stage(&self) -> Stage<'_> {
        match &self.phase {
            Phase::Lobby(lobby) => Stage::Lobby(lobby),
            Phase::Playing { game, vote } => {
                Stage::Playing { view: game.view(), vote: vote.as_ref() }
            }
            Phase::Over { game, ending } => {
                Stage::Over { view: game.as_ref().map(Rules::view), ending }
            }
        }
    }

    /// Whether what was stored is within the game's limits. Other damage shows as a panic, which is contained.
    pub fn is_within_limits(&self) -> bool {
        AnyGame::is_within_limits(&self.options, self.game())
    }

    fn game(&self) -> Option<&AnyGame> {
        match &self.phase {
            Phase::Playing { game, .. } => Some(game),
            Phase::Over { game, .. } => game.as_ref(),
            Phase::Lobby(_) => None,
        }
    }

    /// `None` if no game has begun.
    pub fn view(&self) -> Option<AnyView> {
        self.game().map(Rules::view)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    /// Whether this turn has a word to be said aloud.
    pub fn speaks(&self) -> bool {
        matches!(self.phase, Phase::Playing { .. }) && self.config().speaks
    }

    /// The seats that the table is waiting for. Empty if it waits for nobody in particular.
    pub fn awaited(&self) -> Vec<Seat> {
        match &self.phase {
            Phase::Playing { vote: Some(vote), .. } => vote.undecided().collect(),
            Phase::Playing { game, .. } => game.awaited().map(Awaited::seats).unwrap_or_default(),
            _ => Vec::new(),
        }
    }

    /// Whether `action` is one that the board must not show as it is made.
    pub fn is_secret(&self, action: &Action) -> bool {
        match (&self.phase, action) {
            (Phase::Playing { game, .. }, Action::Move(_)) => {
                matches!(game.awaited(), Some(Awaited::InSecret(_) | Awaited::AnyoneInSecret))
            }
            (_, action) => *action == Action::TakeHint,
        }
    }

    /// The people whom this turn's first board should notify.
    pub fn to_ping(&self) -> Vec<PersonId> {
        if self.gathers_players() && !self.is_over() {
            return self.seated_people().filter_map(|seat| self.player(seat).person_id()).collect();
        }
        match &self.phase {
            Phase::Over { ending, .. } => self.to_tell_of(ending),
            _ if !self.pings => Vec::new(),
            Phase::Lobby(_) => self.asked(),
            _ => self.awaited_people(),
        }
    }

    /// Those who may not be there to see the end.
    fn to_tell_of(&self, ending: &Ending) -> Vec<PersonId> {
        let inviter = self.invitation.map(|invitation| invitation.from);
        match ending {
            Ending::Declined => inviter.into_iter().collect(),
            _ if !self.is_slow() => Vec::new(),
            Ending::LobbyExpired => inviter.into_iter().collect(),
            // A lobby that was stopped had no game to miss.
            _ if self.turn == 0 => Vec::new(),
            _ => {
                let stayed =
                    self.players.iter().filter(|player| !player.has_left() || player.timed_out);
                stayed.filter_map(Player::person_id).take(lobby::PEOPLE_ASKED).collect()
            }
        }
    }

    pub fn awaited_people(&self) -> Vec<PersonId> {
        self.awaited().into_iter().filter_map(|seat| self.player(seat).person_id()).collect()
    }
}
