//! All that the watcher knows of one site between two looks.
//!
//! A record is stored as JSON, so the names here are part of the history's format. A new field
//! needs a default, and any other change needs a migration.

mod accepted;
mod file_life;
mod incident;
mod memo;
mod page_state;
mod recent;
mod remark;
mod site_record;

pub use accepted::{AcceptedFile, AcceptedSitemap, Change, Digest, SitemapSize};
pub use incident::{Incident, Problem, agents_of, describe};
pub use memo::{KeptFile, Memo, PageText, SitemapFile, UnnamedSitemap, Validator};
pub use page_state::{Destination, PageState};
pub use recent::{Opening, Recent, Sighting};
pub use remark::{Remark, RemarkKind};
pub use site_record::Record;
