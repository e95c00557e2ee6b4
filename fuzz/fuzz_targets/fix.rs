//! Fixes and formatting settle in one run, and the safe ones change no verdict.
#![no_main]

use kapu::{Agent, Outcome, Profile, Robots};
use kapu_author::lint::{Safety, Selection, fix};
use kapu_author::{Refusal, format, minimize};

#[derive(Clone, Copy, PartialEq)]
enum Rewrite {
    UnsafeFixes,
    SafeFixes,
    Format,
    Minimize,
}

impl Rewrite {
    const ALL: [Self; 4] = [Self::UnsafeFixes, Self::SafeFixes, Self::Format, Self::Minimize];

    fn apply(self, file: &[u8]) -> Result<Vec<u8>, Refusal> {
        match self {
            Self::UnsafeFixes => Ok(fix(file, &Selection::default(), Safety::Unsafe)?.bytes),
            Self::SafeFixes => Ok(fix(file, &Selection::default(), Safety::Safe)?.bytes),
            Self::Format => format(file),
            Self::Minimize => minimize(file),
        }
    }
}

fn assert_no_verdict_changes(old: &Robots, new: &Robots) {
    for profile in [Profile::Google, Profile::Rfc9309] {
        let agents = Agent::everyone(&[old, new], Some(profile));
        assert_ne!(old.diff(new, &agents).outcome(), Outcome::Different, "{profile}");
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // The first byte chooses the rewrite, and the rest is the file.
    let Some((&choice, file)) = input.split_first() else { return };
    let rewrite = Rewrite::ALL[usize::from(choice) % Rewrite::ALL.len()];
    let Ok(once) = rewrite.apply(file) else { return };
    if let Ok(twice) = rewrite.apply(&once) {
        assert_eq!(twice.escape_ascii().to_string(), once.escape_ascii().to_string());
    }
    if rewrite != Rewrite::UnsafeFixes {
        assert_no_verdict_changes(&Robots::parse(file), &Robots::parse(&once));
    }
});
