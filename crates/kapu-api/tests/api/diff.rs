//! For whom two files are compared, and what the summary leaves out.

use kapu::{Outcome, Robots};
use kapu_api::RobotsFile;
use kapu_api::diff::{self, DiffRequest, DiffResponse};
use serde_json::json;

use crate::support::{SHOP, answer, refusal};

#[test]
fn a_purpose_stands_for_its_crawlers() {
    let new = format!("User-agent: CCBot\nDisallow: /\n\n{SHOP}");
    let result_for = |purpose: &str| {
        answer("diff", json!({"old": SHOP, "new": new, "agents": [purpose]}))["result"].clone()
    };
    assert_eq!(result_for("ai-training"), "different");
    assert_eq!(result_for("social"), "same");
}

#[test]
fn a_comparison_for_nobody_is_refused() {
    let cause = refusal("diff", json!({"old": SHOP, "new": "", "agents": []}));
    assert!(cause.starts_with("no agents are given"), "{cause}");
}

#[test]
fn the_changes_that_a_summary_leaves_out_are_counted() {
    let mut new = SHOP.to_owned();
    for number in 10..30 {
        new += &format!("Disallow: /folder-{number}/\n");
    }
    let summary = answer("diff", json!({"old": SHOP, "new": new, "agents": ["Googlebot"]}));
    assert_eq!(summary["headline"], "This blocks more URLs for Google Search.");
    assert_eq!(summary["sections"][0]["changes"].as_array().unwrap().len(), 15);
    assert_eq!(summary["notes"], json!(["… and 5 more changes"]));
}

#[test]
fn two_error_pages_are_not_the_same_without_a_warning() {
    let summary = answer("diff", json!({"old": "<html>", "new": "<html>"}));
    assert_eq!(summary["result"], "same");
    let [old, new] = &summary["warnings"].as_array().unwrap()[..] else { panic!("{summary}") };
    assert!(old.as_str().unwrap().starts_with("the old file looks like an HTML page"));
    assert!(new.as_str().unwrap().starts_with("the new file looks like an HTML page"));
}

/// What changes for Googlebot when the file that was unreachable becomes `new`.
fn after_an_outage(new: RobotsFile) -> DiffResponse {
    let old = RobotsFile::absent(Robots::unreachable());
    let agents = Some(vec!["Googlebot".to_owned()]);
    diff::run(&DiffRequest { old, new, agents, profile: None }).unwrap()
}

#[test]
fn an_unreachable_file_is_compared_as_one_that_blocks_everything() {
    let now_missing = after_an_outage(RobotsFile::absent(Robots::unavailable()));
    assert_eq!(now_missing.result, Outcome::Different);
    assert!(now_missing.changes[0].allowed_after);
    assert_eq!(now_missing.changes[0].line_before, None);

    let now_closed = after_an_outage("User-agent: *\nDisallow: /\n".into());
    assert_eq!(now_closed.result, Outcome::Same);
}

#[test]
fn a_headline_has_words_for_the_token_of_the_training_draft() {
    let new = format!("User-agent: __usage_ai-training\nDisallow: /\n\n{SHOP}");
    let review = answer("review", json!({"old": SHOP, "new": new}));
    assert_eq!(
        review["changes"]["headline"],
        "This shuts out any crawler that follows the IETF's draft on AI training. \
         Google Search is not affected."
    );
}
