//! Reads `kapu.toml`. Each value keeps its place in the file, so that a mistake can be pointed at.

mod alert;
mod expect;
mod file;
mod watch;

pub use alert::AlertTable;
pub use expect::ExpectTable;
pub use file::{AuditSettings, Config, FILE_NAME, Located, Setting};
pub use watch::{SiteTable, WatchTable};
