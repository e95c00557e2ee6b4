//! Where the watcher speaks.

use std::io;

use kapu_messages::Message;

use crate::event::Event;
use crate::record::Remark;

/// The front end's side of a running watcher.
pub trait Output: Send + Sync {
    /// Prints an event that has been stored. After a kill, it may be given the same one again.
    fn event(&self, event: &Event) -> io::Result<()>;
    /// Tells what holds for the site called `site`, though it is no incident.
    fn remark(&self, site: &str, remark: &Remark);
    /// Tells of something else that is no event, such as an alert that could not be sent.
    fn warning(&self, warning: &Message);
}
