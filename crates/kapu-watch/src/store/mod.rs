//! The history: one SQLite file, whose tables are in `schema.sql`.
//!
//! A site's record, its events and their places in the outbox are saved in one transaction. So a
//! watcher that is killed at any point has either all of them or none, and then finds them again.

mod database;
mod events;
mod lock;
mod outbox;
mod sites;
mod versions;

pub use database::Store;
pub use lock::WatcherLock;
pub use outbox::{Backlog, OUTPUT_KEY};
pub use sites::Update;
pub use versions::StoredFile;
