//! Says an English word aloud. It takes tens of milliseconds, and keeps nothing in memory.

mod ogg_opus;

use flite_rs::{Audio, Engine};

use crate::lexicon::{Term, pronunciation};

const VOICE: &str = "kal16";
/// Players cut off a clip's first and last moments.
const SILENCE_SECONDS: f32 = 0.2;
/// Discord takes up to 256.
const WAVEFORM_BARS: usize = 64;

pub struct Clip(Audio);

/// A word is heard far better within a sentence than alone.
pub fn say(term: &Term) -> Clip {
    let mut engine = Engine::new();
    engine.select_voice(VOICE);
    let words = term.spoken_words();
    for word in &words {
        // The voice guesses at words that it lacks, and reads some out letter by letter.
        if let Some(phones) = pronunciation(word) {
            let _ = engine.add_lex_entries(&format!("{word} : {phones}"));
        }
    }
    let mut audio = engine.synthesize(&format!("The word is: {}.", words.join(" ")));
    let silence = vec![0; (SILENCE_SECONDS * audio.sample_rate as f32) as usize];
    audio.samples = [&silence[..], &audio.samples, &silence].concat();
    Clip(audio)
}

impl Clip {
    pub fn seconds(&self) -> f32 {
        self.0.samples.len() as f32 / self.0.sample_rate as f32
    }

    /// Its loudness over time, for drawing.
    pub fn waveform(&self) -> Vec<u8> {
        let parts = self.0.samples.chunks(self.0.samples.len().div_ceil(WAVEFORM_BARS));
        let peak = |part: &[i16]| part.iter().map(|it| it.unsigned_abs() / 129).max();
        parts.map(|part| peak(part).unwrap_or_default() as u8).collect()
    }

    pub fn ogg(&self) -> Vec<u8> {
        ogg_opus::encode(&self.0.samples, self.0.sample_rate)
    }

    pub fn wav(&self) -> Vec<u8> {
        let mut file = Vec::new();
        flite_rs::write_wav(&self.0, &mut file).expect("memory can be written to");
        file
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::term;

    #[test]
    fn a_word_that_the_voice_would_spell_out_is_said() {
        let uncorrected = Engine::new().synthesize("The word is: mnemonic.");
        let uncorrected = uncorrected.samples.len() as f32 / uncorrected.sample_rate as f32;
        let [corrected, shouted] = ["mnemonic", "MNEMONIC"].map(|it| say(&term(it)).seconds());
        assert!(corrected < uncorrected && corrected == shouted, "{corrected} {uncorrected}");
    }

    #[test]
    fn any_entry_makes_a_clip_whose_pages_add_up_to_its_length() {
        for entry in ["a", "don't", "crème brûlée", "well-known", "zzxq", &"w".repeat(64)] {
            let clip = say(&term(entry));
            let mut pages = ogg::PacketReader::new(std::io::Cursor::new(clip.ogg()));
            let packets = Vec::from_iter(std::iter::from_fn(|| pages.read_packet().unwrap()));
            assert!(packets[0].data.starts_with(b"OpusHead") && packets[1].last_in_page());
            let seconds = packets.last().unwrap().absgp_page() as f32 / 48_000.0;
            assert!((seconds - clip.seconds()).abs() < 0.03 && seconds > 1.0, "{entry}");
            assert!(clip.waveform().iter().any(|&bar| bar > 30), "{entry}");
        }
    }
}
