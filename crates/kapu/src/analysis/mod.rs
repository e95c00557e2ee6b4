//! Answers about all URLs, and about many crawlers, at once.
//!
//! | Question | Module |
//! |---|---|
//! | Is any URL of a kind allowed, or blocked? | [`search`] |
//! | On which URLs do two policies differ? | [`compare`] |
//! | Which rules can be deleted? | [`pruner`] |
//! | What does each rule do? | [`rule_analysis`] |
//! | Which crawlers does a file treat alike? | [`agent_class`] |
//! | How do two files differ, for every crawler? | [`differ`] |
//!
//! All of them rest on [`proof`]. Every step is charged to a work budget. The constants named
//! `STEPS_PER_…` are rough costs, in the budget's unit of looking at one byte; changing one moves
//! the point at which an answer becomes "undecided".

pub(crate) mod agent_class;
mod agent_index;
mod compare;
pub(crate) mod comparison;
pub(crate) mod diff;
pub(crate) mod differ;
pub(crate) mod effects;
mod everyone;
pub(crate) mod other_changes;
mod partition;
mod proof;
mod pruner;
pub(crate) mod rule_analysis;
pub(crate) mod search;
pub(crate) mod summary;
