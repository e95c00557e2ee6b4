//! The library through its public interface.

mod agent_classes;
mod agent_lists;
mod agents;
#[cfg(feature = "tags")]
mod ai_preferences;
mod browser_urls;
mod budget;
mod catalogue;
mod conformance;
mod diff;
mod differential;
mod drop_in;
mod excluded_bytes;
mod explanation;
mod extensions;
mod matcher;
mod names;
mod profiles;
mod proofs;
mod rule_analysis;
mod search_patterns;
mod spelling;
mod status;
mod summary;
mod syntax;
#[cfg(feature = "tags")]
mod tags;
mod urls;
mod verdicts;
mod yandex;
