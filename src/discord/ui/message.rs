//! A message as every route takes it. It pings nobody unless [`Message::with_pings`] says whom.

use serde::Serialize;
use serde_json::{Value, json};
use serenity::{
    builder::CreateAllowedMentions,
    model::prelude::{ComponentType, InputTextStyle, UserId},
};

use super::components;
use crate::{
    basics::{Language, PersonId},
    discord::api::rest::{Attachment, Body, Sound},
    engine::{Form, Row},
    lexicon::MAX_LETTERS,
    text::{markdown::mention, tr},
};

/// Discord's limits for a form.
const TITLE_LENGTH: usize = 45;
const HINT_LENGTH: usize = 100;
const FIELD_LENGTH: usize = 4000;
const LARGE_LENGTH: usize = 16;
const COLOUR: u32 = 0x8e_7c_c3;
/// Discord allows 4,096 characters.
const CARD_LENGTH: usize = 4000;

/// Every part is always sent, so that an edit replaces the whole message.
#[derive(Clone, Default, Serialize)]
pub struct Message {
    content: String,
    embeds: Vec<Card>,
    #[serde(serialize_with = "components::serialize")]
    components: Vec<Row>,
    attachments: Vec<Attachment>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nonce: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    enforce_nonce: bool,
}

#[derive(Clone, Serialize)]
#[serde(tag = "type", rename = "rich")]
struct Card {
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    description: String,
    color: u32,
}

impl Body for Message {
    fn files(&self) -> &[Attachment] {
        &self.attachments
    }
}

impl Message {
    /// The flag of a message that only its recipient sees.
    pub const PRIVATE: u64 = 1 << 6;

    const VOICE: u64 = 1 << 13;

    /// The text is all that a notification shows, or that a person with embeds off sees.
    pub fn text(content: impl Into<String>) -> Self {
        Self { content: content.into(), ..Self::default() }
    }

    /// An edit that changes nothing.
    pub fn unchanged() -> impl Body {
        serde_json::json!({ "allowed_mentions": CreateAllowedMentions::new() })
    }

    pub fn without_controls() -> impl Body {
        serde_json::json!({ "components": [], "allowed_mentions": CreateAllowedMentions::new() })
    }

    pub fn line(mut self, line: &str) -> Self {
        if !line.is_empty() {
            self.content.extend(["\n", line]);
        }
        self
    }

    /// A line in type as large as a phone has room for.
    pub fn heading(self, text: &str) -> Self {
        match text.chars().count() {
            0 => self,
            1..=LARGE_LENGTH => self.line(&format!("# {text}")),
            _ => self.line(&format!("### {text}")),
        }
    }

    /// A line in small type, if there is one.
    pub fn note(self, note: Option<String>) -> Self {
        self.line(&note.map(|note| format!("-# {note}")).unwrap_or_default())
    }

    pub fn card(mut self, title: impl Into<String>, body: impl Into<String>) -> Self {
        let mut body: String = body.into();
        if let Some((end, _)) = body.char_indices().nth(CARD_LENGTH) {
            body.truncate(end);
        }
        self.embeds.push(Card { title: Some(title.into()), description: body, color: COLOUR });
        self
    }

    /// A card that runs on into a second, since one holds 4,096 characters and a message 6,000.
    pub fn long_card(self, title: String, lines: &[String]) -> Self {
        let mut length = 0;
        let fitting = lines.iter().take_while(|line| {
            length += line.chars().count() + 1;
            length <= CARD_LENGTH
        });
        let (first, rest) = lines.split_at(fitting.count());
        let mut message = self.card(title, first.join("\n").trim());
        message.embeds.extend((!rest.is_empty()).then(|| Card {
            title: None,
            description: rest.join("\n"),
            color: COLOUR,
        }));
        message
    }

    /// A picture has a `description`, which is its alt text.
    pub fn file(mut self, name: &str, bytes: Vec<u8>, description: Option<String>) -> Self {
        let (id, filename) = (self.attachments.len().to_string(), name.to_owned());
        self.attachments.push(Attachment { id, filename, description, sound: None, bytes });
        self
    }

    /// It can hold nothing else, and a phone plays it with one tap.
    pub fn voice(ogg: Vec<u8>, sound: Sound) -> Self {
        let mut message = Self { flags: Some(Self::VOICE), ..Self::default() }.file(
            "voice-message.ogg",
            ogg,
            None,
        );
        message.attachments[0].sound = Some(sound);
        message
    }

    pub fn controls(mut self, rows: Vec<Row>) -> Self {
        self.components.extend(rows);
        self
    }

    /// For an edit, which cannot change who sees a message.
    pub fn without_flags(self) -> Self {
        Self { flags: None, ..self }
    }

    pub fn private(self) -> Self {
        Self { flags: Some(self.flags.unwrap_or(0) | Self::PRIVATE), ..self }
    }

    /// Its plain text's first line, with any heading that follows it.
    pub fn in_one_line(&self) -> Self {
        let mut lines = self.content.lines();
        let first = lines.next().unwrap_or_default();
        let heading =
            lines.next().and_then(|line| line.strip_prefix("# ").or(line.strip_prefix("### ")));
        Self::text(
            heading.map_or_else(|| first.to_owned(), |heading| format!("{first} **{heading}**")),
        )
    }

    /// Pings `people`, and mentions those whom its text does not.
    pub fn with_pings(self, people: &[PersonId]) -> Self {
        let to_ping = people.iter().filter(|person| person.0 != 0);
        let unnamed =
            to_ping.clone().map(|&person| mention(person)).filter(|it| !self.content.contains(it));
        let unnamed = Vec::from_iter(unnamed).join(" ");
        let allowed_mentions =
            CreateAllowedMentions::new().users(to_ping.map(|person| UserId::new(person.0)));
        Self { allowed_mentions, ..self.line(&unnamed) }
    }

    /// Makes Discord drop a repeat of this post.
    pub fn once(self, nonce: String) -> Self {
        Self { nonce: Some(nonce), enforce_nonce: true, ..self }
    }
}

/// A form for one word.
pub fn modal(form: Form, language: Language) -> Value {
    form_with_field(form, tr!(language, word_field_form), InputTextStyle::Short, MAX_LETTERS)
}

pub fn modal_for_lines(form: Form, label: String) -> Value {
    form_with_field(form, label, InputTextStyle::Paragraph, FIELD_LENGTH)
}

/// serenity cannot put a field in a label.
fn form_with_field(
    Form { id, title, hint }: Form,
    label: String,
    style: InputTextStyle,
    length: usize,
) -> Value {
    const LABEL: u8 = 18;
    let cut = |text: String, length| text.chars().take(length).collect::<String>();
    let field = json!({
        "type": ComponentType::InputText, "style": style, "custom_id": "word", "max_length": length,
    });
    // A placeholder would vanish at the first key.
    let hint = Some(cut(hint, HINT_LENGTH)).filter(|it| !it.is_empty());
    let labelled =
        json!({ "type": LABEL, "label": label, "description": hint, "component": field });
    json!({ "custom_id": id.0, "title": cut(title, TITLE_LENGTH), "components": [labelled] })
}
