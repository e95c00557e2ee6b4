//! Loads a page in the user's Chromium. The browser has no network of its own: each of its requests
//! comes back to the caller, who answers or withholds it.

mod browser;
mod devtools;
mod error;
mod tab;

pub use browser::Browser;
pub use error::BrowserError;
pub use tab::{FileRequest, Snapshot, View};
