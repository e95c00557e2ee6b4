//! Settles a question about infinitely many URLs with a few calls to the matcher.
//!
//! Read as text, a pattern is its own *generic word*: it holds the wildcard byte, which only a
//! wildcard can match. So whatever matches that word matches all that the pattern does. For
//! example, `/shop/*` matches the word `/shop/*.pdf`, and therefore every PDF in the shop.
//!
//! Each question comes down to whether two entries both decide some URL. A [`view`] picks the
//! entries that might, [`overlap`] looks for a word that both decide, and [`domain`] turns that
//! word into a real path.

pub(super) mod domain;
pub(super) mod overlap;
pub(super) mod view;
