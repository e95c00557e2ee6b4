//! An edit that is not refused does what was asked, leaves others alone, and needs no second run.
#![no_main]

use std::time::Duration;

use kapu::{Access, Outcome, Robots};
use kapu_author::edit::{Edited, Request, Who, edit};

const CRAWLER: &str = "GPTBot";
const FOLDER: &str = "/a/";
const DELAY: Duration = Duration::from_secs(7);

/// What is asked for [`CRAWLER`].
#[derive(Clone, Copy)]
enum Goal {
    Block,
    Unblock,
    Disallow,
    Allow,
    Delay,
}

const GOALS: [Goal; 5] = [Goal::Block, Goal::Unblock, Goal::Disallow, Goal::Allow, Goal::Delay];

fn request_for(goal: Goal) -> Request {
    let agents = vec![Who::Token(CRAWLER.to_owned())];
    let nothing = Request::default();
    match goal {
        Goal::Block => Request { block: agents, ..nothing },
        Goal::Unblock => Request { unblock: agents, ..nothing },
        Goal::Disallow => Request { agents, disallow: vec![FOLDER.to_owned()], ..nothing },
        Goal::Allow => Request { agents, allow: vec![FOLDER.to_owned()], ..nothing },
        Goal::Delay => {
            Request { agents, crawl_delay: Some(DELAY.as_secs().to_string()), ..nothing }
        }
    }
}

fn assert_reached(goal: Goal, edited: &Edited) {
    let policy = Robots::parse(&edited.bytes).policy(CRAWLER);
    // A longer rule may beat the new one, if a note says so.
    let has_note = !edited.notes.is_empty();
    match goal {
        Goal::Block => assert_eq!(policy.access(), Access::None),
        Goal::Unblock => assert_ne!(policy.access(), Access::None),
        Goal::Disallow => assert!(!policy.is_allowed(FOLDER) || has_note),
        Goal::Allow => assert!(policy.is_allowed(FOLDER) || has_note),
        Goal::Delay => assert_eq!(policy.requested_crawl_delay(), Some(DELAY)),
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // The first byte chooses the edit, and the rest is the file.
    let Some((&choice, file)) = input.split_first() else { return };
    let goal = GOALS[usize::from(choice) % GOALS.len()];
    let request = request_for(goal);
    let Ok(edited) = edit(file, &request) else { return };
    assert_reached(goal, &edited);

    let again = edit(&edited.bytes, &request).expect("what was edited once can be edited again");
    assert_eq!(again.bytes, edited.bytes);

    let old = Robots::parse(file);
    let new = Robots::parse(&edited.bytes);
    for other in ["*", "Googlebot"] {
        assert_ne!(old.policy(other).compare(&new.policy(other)).outcome(), Outcome::Different);
    }
});
