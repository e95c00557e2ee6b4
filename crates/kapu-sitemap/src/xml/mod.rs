//! Reads XML sitemaps, indexes, RSS and Atom.
//!
//! `events` takes the text apart, and `builder` puts entries together from its elements. Elements
//! go by their local names, since real files get namespaces wrong in every way.

mod builder;
mod dates;
mod dialect;
mod events;
mod fields;
mod namespaces;
mod tag;

pub use events::XmlParser;
