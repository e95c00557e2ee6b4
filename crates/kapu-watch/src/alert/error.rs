//! What can go wrong with an alert: its table, or one try to send it.

use std::error::Error;
use std::time::Duration;

use kapu_messages::{Argument, Message, value};

/// A mistake in a `[[watch.alert]]`.
#[derive(Clone, Debug)]
pub struct InvalidAlert {
    /// Such as `kapu.toml:3:7`.
    pub position: String,
    /// The cause, and what to try. It holds no secret.
    pub fault: Message,
}

/// A try that failed.
#[derive(Clone, Debug)]
pub struct Undelivered {
    /// Why. It holds no secret.
    pub cause: Message,
    /// The receiver was reached and refused this event, so it may still take others.
    pub is_about_event: bool,
    /// The pause that the receiver asked for, however long.
    pub retry_after: Option<Duration>,
}

impl Undelivered {
    /// The receiver is down, or would refuse any event.
    pub(super) fn unavailable(cause: Message) -> Self {
        Self { cause, is_about_event: false, retry_after: None }
    }

    /// The receiver refused this event.
    pub(super) fn refused(cause: Message) -> Self {
        Self { cause, is_about_event: true, retry_after: None }
    }
}

/// What the system said, such as "Connection refused". The errors around it may quote a URL.
pub(super) fn root_cause(mut error: &dyn Error) -> Argument {
    while let Some(source) = error.source() {
        error = source;
    }
    value(error)
}

/// An event that has arrived.
#[derive(Debug, Default)]
pub struct Delivered {
    /// Set if it has not reached everyone, and never will.
    pub warning: Option<Message>,
}
