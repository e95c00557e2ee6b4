//! What every rewrite of a whole file promises, tried on generated files full of mistakes.

use fastrand::Rng;
use kapu::{Agent, Outcome, Profile, Robots};
use kapu_author::lint::{Safety, Selection, fix};
use kapu_author::{Refusal, format, minimize};
use kapu_testkit::generate::awkward_file;

#[derive(Clone, Copy, Debug)]
pub enum Rewrite {
    SafeFixes,
    UnsafeFixes,
    Format,
    Minimize,
}

impl Rewrite {
    /// Those that promise to change no verdict.
    pub const HARMLESS: [Self; 3] = [Self::SafeFixes, Self::Format, Self::Minimize];

    pub fn apply(self, file: &[u8]) -> Result<Vec<u8>, Refusal> {
        match self {
            Self::SafeFixes => Ok(fix(file, &Selection::default(), Safety::Safe)?.bytes),
            Self::UnsafeFixes => Ok(fix(file, &Selection::default(), Safety::Unsafe)?.bytes),
            Self::Format => format(file),
            Self::Minimize => minimize(file),
        }
    }
}

/// Each with its seed, by which a failure can be repeated.
fn awkward_files() -> impl Iterator<Item = (u64, Vec<u8>)> {
    (0..1_000).map(|seed| (seed, awkward_file(&mut Rng::with_seed(seed))))
}

#[test]
fn a_second_rewrite_changes_nothing() {
    let rewrites = [Rewrite::SafeFixes, Rewrite::UnsafeFixes, Rewrite::Format, Rewrite::Minimize];
    for (seed, file) in awkward_files() {
        for rewrite in rewrites {
            let Ok(once) = rewrite.apply(&file) else { continue };
            let Ok(twice) = rewrite.apply(&once) else { continue };
            assert!(twice == once, "{rewrite:?}, seed {seed}: {}", file.escape_ascii());
        }
    }
}

#[test]
fn harmless_rewrites_change_no_verdict_for_google_or_the_rfc() {
    for (seed, file) in awkward_files() {
        let old = Robots::parse(&file);
        for rewrite in Rewrite::HARMLESS {
            let Ok(rewritten) = rewrite.apply(&file) else { continue };
            let new = Robots::parse(&rewritten);
            for profile in [Profile::Google, Profile::Rfc9309] {
                let agents = Agent::everyone(&[&old, &new], Some(profile));
                let outcome = old.diff(&new, &agents).outcome();
                let file = file.escape_ascii();
                assert_eq!(outcome, Outcome::Same, "{rewrite:?}, seed {seed}: {file}");
            }
        }
    }
}
