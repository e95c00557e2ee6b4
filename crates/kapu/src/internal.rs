//! What the other kapu crates share with this one. It may change in any release.

pub use crate::agent::header_products;
pub use crate::census::{Standing, standings};
pub use crate::diff::diff_outside;
pub use crate::exact::Pruner;
pub use crate::policy::memory_size;
#[cfg(feature = "tags")]
pub use crate::tags::html::{Tag, start_tags};

pub use crate::superseded::*;
