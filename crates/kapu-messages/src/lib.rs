//! What kapu says to people, as values: the name of a catalogue entry, and its arguments.
//!
//! ```
//! use kapu_messages::{count, message};
//!
//! let findings = message!(count_findings, number = count(1_200));
//! assert_eq!(findings.to_string(), "1,200 findings");
//! ```
//!
//! A library makes a [`Message`] and hands it on. Only a front end words it, by displaying or
//! serializing it, or through [`Message::spans`] for Markdown and HTML. The words are in
//! `catalogue/en`, in the [Fluent](https://projectfluent.org) format.
//!
//! This crate is internal to kapu, and may change in any release.

mod arguments;
mod characters;
mod message;
mod spans;
mod wording;

pub use arguments::{alternatives, choice, code, count, list, shortened, value};
pub use characters::is_unsafe;
pub use message::{Argument, Message};
pub use spans::Span;

/// A struct for each entry of the catalogue, which `build.rs` writes and [`message!`] fills in.
#[expect(missing_docs, non_camel_case_types, reason = "each is named after its entry")]
pub mod signatures {
    include!(concat!(env!("OUT_DIR"), "/signatures.rs"));
}

/// Makes the [`Message`] for an entry of the catalogue: `message!(count_findings, number = 3)`.
///
/// The compiler checks that the entry exists, and that the arguments are exactly its variables:
///
/// ```compile_fail
/// kapu_messages::message!(count_findings, amount = 3);
/// ```
///
/// Without arguments, it can stand in a `static`.
#[macro_export]
macro_rules! message {
    ($entry:ident) => {{
        let _ = $crate::signatures::$entry {};
        $crate::Message::new(stringify!($entry), Vec::new())
    }};
    ($entry:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        let checked = $crate::signatures::$entry {
            $($name: $crate::Argument::from($crate::value_or_name!($name $(= $value)?))),+
        };
        $crate::Message::new(stringify!($entry), vec![$((stringify!($name), checked.$name)),+])
    }};
}

/// Lets [`message!`] take `line` for `line = line`, as `format!` does.
#[macro_export]
macro_rules! value_or_name {
    ($name:ident) => {
        $name
    };
    ($name:ident = $value:expr) => {
        $value
    };
}

/// The [id](Message::id) of an entry that is checked to exist. With it, a front end can know a
/// library's message and add advice of its own, such as a flag.
#[macro_export]
macro_rules! id {
    ($entry:ident) => {{
        let _: Option<$crate::signatures::$entry> = None;
        stringify!($entry)
    }};
}
