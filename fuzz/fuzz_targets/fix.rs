//! Fixes and formatting settle in one run, and the safe ones change no verdict.
#![no_main]

use kapu::{Agent, Outcome, Profile, Robots};
use kapu_author::lint::{Safety, Selection, fix};
use kapu_author::{Refusal, format, minimize};

fn fixed(file: &[u8], safety: Safety) -> Result<Vec<u8>, Refusal> {
    fix(file, &Selection::default(), safety).map(|fixed| fixed.bytes)
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((choice, file)) = input.split_first() else { return };
    let rewrite = |file: &[u8]| match choice % 4 {
        0 => fixed(file, Safety::Unsafe),
        1 => fixed(file, Safety::Safe),
        2 => format(file),
        _ => minimize(file),
    };
    let Ok(rewritten) = rewrite(file) else { return };
    if let Ok(again) = rewrite(&rewritten) {
        assert_eq!(again.escape_ascii().to_string(), rewritten.escape_ascii().to_string());
    }

    let (old, new) = (Robots::parse(file), Robots::parse(&rewritten));
    for profile in [Profile::Google, Profile::Rfc9309].into_iter().filter(|_| choice % 4 != 0) {
        let agents = Agent::everyone(&[&old, &new], Some(profile));
        assert_ne!(old.diff(&new, &agents).outcome(), Outcome::Different, "{profile}");
    }
});
