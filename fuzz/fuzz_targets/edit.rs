//! An edit that is not refused does what was asked, leaves others alone, and needs no second run.
#![no_main]

use kapu::{Access, Outcome, Robots};
use kapu_author::edit::{Request, Who, edit};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((choice, file)) = input.split_first() else { return };
    let who = vec![Who::parse("GPTBot").expect("it is a token")];
    let request = match choice % 5 {
        0 => Request { block: who, ..Request::default() },
        1 => Request { unblock: who, ..Request::default() },
        2 => Request { agents: who, disallow: vec!["/a/".into()], ..Request::default() },
        3 => Request { agents: who, allow: vec!["/a/".into()], ..Request::default() },
        _ => Request { agents: who, crawl_delay: Some("7".into()), ..Request::default() },
    };
    let Ok(edited) = edit(file, &request) else { return };
    assert_eq!(edit(&edited.bytes, &request).map(|again| again.bytes).as_ref(), Ok(&edited.bytes));

    let (old, new) = (Robots::parse(file), Robots::parse(&edited.bytes));
    for other in ["*", "Googlebot"] {
        assert_ne!(old.policy(other).compare(&new.policy(other)).outcome(), Outcome::Different);
    }
    let policy = new.policy("GPTBot");
    match choice % 5 {
        0 => assert_eq!(policy.access(), Access::None),
        1 => assert_ne!(policy.access(), Access::None),
        2 => assert!(!policy.is_allowed("/a/") || !edited.notes.is_empty()),
        3 => assert!(policy.is_allowed("/a/") || !edited.notes.is_empty()),
        _ => assert_eq!(policy.requested_crawl_delay().map(|delay| delay.as_secs()), Some(7)),
    }
});
