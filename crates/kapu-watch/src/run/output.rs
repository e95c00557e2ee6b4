//! Where the watcher speaks.

use std::io;

use kapu_messages::Message;

use crate::event::Event;

/// The front end's side of a running watcher.
pub trait Output: Send + Sync {
    /// Prints an event that has been stored. After a kill, it may be given the same one again.
    fn event(&self, event: &Event) -> io::Result<()>;
    /// Tells of something that is no event, such as an alert that could not be sent.
    fn warning(&self, warning: &Message);
}
