//! What the answer to a request for robots.txt means.

use std::time::Duration;

use kapu::{FetchOutcome, Guidance, Profile};

const NO_COPY: bool = false;
const HAS_COPY: bool = true;

#[test]
fn each_outcome_has_its_guidance() {
    let cases = [
        (FetchOutcome::Status(200_u16), Guidance::UseBody),
        (FetchOutcome::Status(404), Guidance::AllowAll),
        (FetchOutcome::Status(503), Guidance::DisallowAll),
        (FetchOutcome::TooManyRedirects, Guidance::AllowAll),
        (FetchOutcome::NoAnswer, Guidance::DisallowAll),
    ];
    for (outcome, expected) in cases {
        let guidance: Guidance = Profile::Rfc9309.after_fetch(outcome, Duration::ZERO, NO_COPY);
        assert_eq!(guidance, expected, "after {outcome:?}");
    }
}

#[test]
fn google_goes_back_to_its_copy_after_twelve_hours() {
    let after = |time| Profile::Google.after_fetch(FetchOutcome::Status(503), time, HAS_COPY);
    assert_eq!(after(Duration::from_hours(11)), Guidance::DisallowAll);
    assert_eq!(after(Duration::from_hours(13)), Guidance::UseLastGoodCopy);
}

#[test]
fn an_outage_is_a_failure_but_a_missing_file_is_not() {
    const FAILURES: [bool; 3] = [
        FetchOutcome::NoAnswer.is_failure(),
        FetchOutcome::Status(503).is_failure(),
        FetchOutcome::Status(404).is_failure(),
    ];
    assert_eq!(FAILURES, [true, true, false]);
}
