//! Walks a site as one crawler would, and makes a survey of it.
//!
//! `run` has the steps in their order. Several threads of the `pool` read pages with one `reader`.
//! The `frontier` takes their visits in the order in which the pages were found, so that the
//! result does not depend on which was the quickest.

mod assets;
mod blocked_assets;
mod content;
mod disguise;
mod foreign_folders;
mod frontier;
mod glance;
mod made_up;
mod origins;
mod pace;
mod pool;
mod reader;
mod renderer;
mod robots_file;
mod run;
mod script_effects;
mod sitemaps;
mod user_agent;
mod waiting_list;
mod word_template;

pub use glance::{Glance, glance};
pub use made_up::MADE_UP_NAMES;
pub use run::{Progress, survey};
pub use user_agent::user_agent_of;
pub use word_template::WordTemplate;
