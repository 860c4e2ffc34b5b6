//! A spoken word as a message.

use base64::{Engine, prelude::BASE64_STANDARD};
use tokio::sync::Semaphore;

use super::message::Message;
use crate::{
    basics::Language, discord::api::rest::Sound, host::in_background, lexicon::Term, speech,
    text::tr,
};

/// Speech has a queue of its own, so that no game's computer waits behind it.
static VOICES: Semaphore = Semaphore::const_new(2);

pub struct Clip {
    pub voice: Message,
    /// For where a voice message is refused.
    pub file: Message,
}

pub async fn say(word: Term, language: Language) -> Clip {
    let _turn = VOICES.acquire().await;
    in_background(move || {
        let clip = speech::say(&word);
        let sound = Sound {
            duration_secs: clip.seconds(),
            waveform: BASE64_STANDARD.encode(clip.waveform()),
        };
        let ogg = clip.ogg();
        let file =
            Message::text(tr!(language, spelling_clip)).file("listen.ogg", ogg.clone(), None);
        Clip { voice: Message::voice(ogg, sound), file }
    })
    .await
}
