//! Settles a question about infinitely many URLs with a few calls to the matcher.
//!
//! The trick is to give the matcher a pattern in place of a path. `/shop/*` matches the text
//! `/shop/*.pdf`, and therefore every URL that `/shop/*.pdf` matches. This holds because a wildcard
//! is stored as a byte that only another wildcard can match.
//!
//! A *word* is such a text: a path that may hold wildcards, and stands for all that it matches.
//!
//! Each question comes down to whether two entries both decide some URL. A [`view`] picks the
//! entries that might, [`overlap`] looks for a word that both decide, and [`domain`] turns that
//! word into a real path.

pub(super) mod domain;
pub(super) mod overlap;
pub(super) mod view;
