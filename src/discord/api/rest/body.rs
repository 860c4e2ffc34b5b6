//! What a request carries: JSON, and perhaps files.

use reqwest::{
    RequestBuilder,
    header::{CONTENT_TYPE, HeaderValue},
    multipart::{Form, Part},
};
use serde::Serialize;
use serde_json::Value;

/// Room for a board with a keyboard, whose buffer would otherwise grow five times.
const USUAL_BYTES: usize = 4096;

/// In JSON it is an entry of a message's `attachments`, and its bytes travel beside that.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Attachment {
    /// Its place among the message's files.
    pub id: String,
    pub filename: String,
    /// A picture's alt text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(flatten)]
    pub sound: Option<Sound>,
    #[serde(skip)]
    pub bytes: Vec<u8>,
}

/// What a voice message says of its file, which is Opus in Ogg.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Sound {
    pub duration_secs: f32,
    /// In base64.
    pub waveform: String,
}

pub trait Body: Serialize {
    fn files(&self) -> &[Attachment] {
        &[]
    }
}

impl Body for () {}
impl Body for Value {}
impl<T: Serialize> Body for &[T] {}

pub(super) fn with_body(request: RequestBuilder, body: &impl Body) -> RequestBuilder {
    if body.files().is_empty() {
        let mut json = Vec::with_capacity(USUAL_BYTES);
        serde_json::to_writer(&mut json, body).expect("every key of a body is a string");
        return request
            .header(CONTENT_TYPE, HeaderValue::from_static("application/json"))
            .body(json);
    }
    let json = Form::new().text("payload_json", serde_json::json!(body).to_string());
    request.multipart(body.files().iter().fold(json, |form, file| {
        let part = Part::bytes(file.bytes.clone()).file_name(file.filename.clone());
        let part = match file.filename.ends_with(".ogg") {
            true => part.mime_str("audio/ogg").expect("it is a media type"),
            false => part,
        };
        form.part(format!("files[{}]", file.id), part)
    }))
}
