//! What the people in one channel do, as gateway frames.

use std::sync::Arc;

/// One game: three deeds to begin it, then six letters of which the last loses.
pub const GAME: [&str; 9] = ["start", "join", "begin", "r", "h", "y", "t", "h", "m"];

/// A channel plays on until this step of its next game and then waits its turn, so that a slice has
/// the same mix of moves and results however many channels there are.
pub const RESTING_STEP: u64 = 4;

/// As long as a real id.
const FIRST_USER: u64 = 100_000_000_000_000_000;

#[derive(Clone)]
pub struct Channel {
    pub id: u64,
    /// How many interactions it has had.
    pub steps: u64,
    /// The bot's latest message and its id, as Discord would send it back with a tap.
    pub board: Option<(u64, Arc<str>)>,
}

impl Channel {
    pub fn step(&self) -> usize {
        self.steps as usize % GAME.len()
    }

    pub fn is_resting(&self) -> bool {
        self.steps % GAME.len() as u64 == RESTING_STEP
    }

    pub fn next_deed(&self, interaction: u64) -> String {
        let (games, step) = (self.steps / GAME.len() as u64, self.step());
        // The pairs change from game to game, so that results are ranked and move ratings.
        let pair = self.id * 1000 + games % 100 * 2;
        let user = pair + u64::from(step == 1 || step > 2 && step % 2 == 0);
        // A game cannot be started by a tap. Every other deed after that is one.
        let board = self.board.as_ref().filter(|_| (self.id + self.steps).is_multiple_of(2));
        let deed = match (GAME[step], board) {
            ("start", _) => command(
                "start",
                r#"{"name":"lives","type":4,"value":1},{"name":"seconds","type":4,"value":86400}"#,
            ),
            (name @ ("join" | "begin"), None) => command(name, ""),
            (letter, None) => {
                command("play", &format!(r#"{{"name":"letter","type":3,"value":"{letter}"}}"#))
            }
            (button, Some((_, board))) => tap(board, button),
        };
        frame(interaction, self.id, user, &deed)
    }
}

/// People join and leave one lobby without end, so that most of what they do has to be saved.
pub fn join_and_leave(interaction: u64, channel: u64, number: u64) -> String {
    let name = match number {
        0 => "start",
        _ if number % 2 == 1 => "join",
        _ => "leave",
    };
    frame(interaction, channel, number.div_ceil(2), &command(name, ""))
}

/// `parts` is the JSON object that the bot sent.
pub fn message(id: u64, parts: &str) -> String {
    let missing = |name| match parts.contains(&format!(r#""{name}":"#)) {
        true => String::new(),
        false => format!(r#""{name}":[],"#),
    };
    let (attachments, embeds) = (missing("attachments"), missing("embeds"));
    format!(
        r#"{{"id":"{id}","channel_id":"1","author":{{"id":"1","username":"bot"}},"type":0,"tts":false,
        "timestamp":"2026-01-01T00:00:00Z","mention_everyone":false,"mentions":[],"mention_roles":[],
        {attachments}{embeds}"pinned":false,{}"#,
        parts.strip_prefix('{').unwrap()
    )
}

/// One person starts a spelling party, and then each of the others answers.
pub fn party(interaction: u64, channel: u64, number: u64) -> String {
    let deed = match number {
        0 => command_of(
            "spelling",
            "start",
            r#"{"name":"mode","type":3,"value":"party"},{"name":"seconds","type":4,"value":600}"#,
        ),
        _ => command_of("spelling", "answer", r#"{"name":"misspelled","type":5,"value":true}"#),
    };
    frame(interaction, channel, number, &deed)
}

fn command(name: &str, options: &str) -> String {
    command_of("ghost", name, options)
}

fn command_of(game: &str, name: &str, options: &str) -> String {
    format!(
        r#""type":2,"data":{{"id":"1","name":"{game}","type":1,"options":[{{"type":1,"name":"{name}","options":[{options}]}}]}}"#
    )
}

fn tap(board: &str, control: &str) -> String {
    // The baseline's message has no controls, and any id will do.
    let before = board.split_once(&format!(":{control}\"")).map(|(before, _)| before);
    let stamp = before.and_then(|before| before.rsplit('"').next()).unwrap_or_default();
    format!(
        r#""type":3,"message":{board},"data":{{"custom_id":"{stamp}:{control}","component_type":2}}"#
    )
}

pub fn guild_of(channel: u64) -> u64 {
    channel / 10 + 1
}

fn frame(id: u64, channel: u64, user: u64, deed: &str) -> String {
    let (guild, user, token) = (guild_of(channel), FIRST_USER + user, format!("{id:t<200}"));
    format!(
        r#"{{"op":0,"s":{id},"t":"INTERACTION_CREATE","d":{{"id":"{id}","application_id":"1",
        "token":"{token}","version":1,"locale":"en-US","entitlements":[],"attachment_size_limit":1,
        "guild_id":"{guild}","channel_id":"{channel}","channel":{{"id":"{channel}","type":0,"name":"games"}},
        "app_permissions":"8","member":{{"user":{{"id":"{user}","username":"player","global_name":"Player"}},
        "roles":[],"deaf":false,"mute":false,"flags":0,"permissions":"0"}},{deed}}}}}"#
    )
}
