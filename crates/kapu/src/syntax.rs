//! The line reader, for tools that work on a file's text. Matching sees a file through it too.
//!
//! ```
//! use kapu::syntax::{Directive, Key, Leniency, Lines};
//!
//! let text = b"Disalow: /cart/ # a typo\n";
//! let line = Lines::new(text).next().unwrap();
//! let directive = Directive::read(text, line.content).unwrap();
//! assert_eq!(directive.key, Some(Key::Disallow));
//! assert_eq!(directive.needs, Leniency::TYPO);
//! assert_eq!(&text[directive.value], b"/cart/");
//! ```

pub use crate::base::escape::escape_invalid_utf8;
pub use crate::extensions::well_formed::is_well_formed;
pub use crate::profile::leniency::Leniency;
pub use crate::profile::naming::names_agent;
pub use crate::reading::agent_list::AgentListTracker;
pub use crate::reading::directive::Directive;
pub use crate::reading::file_kind::FileKind;
pub use crate::reading::key::Key;
pub use crate::reading::lines::{Line, Lines};
pub use crate::reading::utf16::decode_utf16;
