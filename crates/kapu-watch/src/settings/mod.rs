//! What `kapu.toml` tells the watcher to do.

mod addition;
mod site;
mod watch;

pub use addition::Addition;
pub use site::Site;
pub use watch::Settings;
