//! An interaction's first answer, which Discord takes once and within three seconds.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use serde::Serialize;
use tokio::time::Instant;

use super::rest::{Attachment, Body, MessageRef, Reply, Rest, RestError, Route};

const ANSWER_WITHIN: Duration = Duration::from_secs(3);

const FIRST_RETRY: Duration = Duration::from_millis(100);

/// Discord's callback types.
#[derive(Clone, Copy)]
pub enum Callback {
    NewMessage = 4,
    Defer = 5,
    DeferUpdate = 6,
    Update = 7,
    Suggestions = 8,
    Modal = 9,
}

#[derive(Serialize)]
struct Answer<'a, T> {
    r#type: u8,
    data: &'a T,
}

impl<T: Body> Body for Answer<'_, T> {
    fn files(&self) -> &[Attachment] {
        self.data.files()
    }
}

/// What it takes to answer one interaction.
pub struct Responder {
    pub id: u64,
    pub token: String,
    pub received: Instant,
}

impl Responder {
    /// Safe to repeat, since Discord takes only one callback.
    pub async fn call_back(
        &self,
        rest: &Rest,
        kind: Callback,
        data: &impl Body,
    ) -> Result<Reply, RestError> {
        // Only a new message has an id that the bot does not know yet.
        let with_response = matches!(kind, Callback::NewMessage);
        let route = Route::Callback { interaction: self.id, token: &self.token, with_response };
        metrics::histogram!("wordhaunt_response_seconds").record(self.received.elapsed());
        let (answer, deadline) =
            (Answer { r#type: kind as u8, data }, self.received + ANSWER_WITHIN);
        (|| rest.send(route, &answer))
            .retry(ExponentialBuilder::new().with_min_delay(FIRST_RETRY).with_factor(3.0))
            .when(RestError::is_transient)
            .adjust(|error, pause| {
                Some(pause?.max(error.wait())).filter(|&pause| Instant::now() + pause < deadline)
            })
            .await
    }

    /// Edits the message that the callback made or updated.
    pub fn original(&self) -> Route<'_> {
        Route::Edit(MessageRef::Original { token: &self.token })
    }
}
