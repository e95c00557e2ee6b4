//! Answers about all URLs, and comparisons of two files.

use kapu::{
    Access, Agent, Change, Comparison, Diff, OtherChange, Outcome, Robots, SharedChange, Undecided,
    WholeSite,
};

const CART: &[u8] = b"\
User-agent: *
Disallow: /cart/
Crawl-delay: 2
";

const WIDER: &[u8] = b"\
User-agent: *
Disallow: /cart
Crawl-delay: 5
";

const CLOSED: &[u8] = b"\
User-agent: *
Disallow: /
";

#[test]
fn a_crawler_gets_all_some_or_none_of_a_site() {
    let access = |file: &[u8]| -> Access { Robots::parse(file).policy("ExampleBot").access() };
    assert_eq!(access(b""), Access::All);
    assert_eq!(access(CART), Access::Some);
    assert_eq!(access(CLOSED), Access::None);
}

#[test]
fn a_search_gives_an_example_or_proves_that_there_is_none() {
    let policy = Robots::parse(CART).policy("ExampleBot");
    let blocked: Result<Option<String>, Undecided> = policy.find_blocked("/");
    let allowed: Result<Option<String>, Undecided> = policy.find_allowed("/cart/");
    assert_eq!(blocked, Ok(Some("/cart/".into())));
    assert_eq!(allowed, Ok(None));
}

#[test]
fn undecided_is_an_error_with_a_message() {
    let error: Box<dyn std::error::Error> = Box::new(Undecided);
    assert!(!error.to_string().is_empty());
}

#[test]
fn two_policies_are_compared() {
    let old = Robots::parse(CART).policy("ExampleBot");
    let new = Robots::parse(WIDER).policy("ExampleBot");
    assert_eq!(old.compare(&old).outcome(), Outcome::Same);

    let comparison: Comparison = old.compare(&new);
    assert_eq!(comparison.outcome(), Outcome::Different);
    assert!(comparison.is_complete());

    let changes: &[Change] = comparison.changes();
    let url: &str = changes[0].url();
    assert_eq!(changes.len(), 1);
    assert_eq!(url, "/cart");
    assert!(changes[0].allowed_before());
    assert!(!changes[0].allowed_after());
    assert_eq!(changes[0].line_before(), None::<u32>);
    assert_eq!(changes[0].line_after(), Some(2_u32));
}

#[test]
fn two_files_are_compared_for_several_agents() {
    let agents = [Agent::new("Googlebot"), Agent::new("Bingbot")];
    let diff: Diff = Robots::parse(CART).diff(&Robots::parse(WIDER), &agents);
    assert_eq!(diff.outcome(), Outcome::Different);
    assert!(diff.is_complete());

    let changes: &[SharedChange] = diff.changes();
    let change: &Change = changes[0].change();
    let affected: &[String] = changes[0].agents();
    assert_eq!(changes.len(), 1);
    assert_eq!(change.url(), "/cart");
    assert_eq!(affected, ["Googlebot", "Bingbot"]);
    assert_eq!(changes[0].whole_site(), None);
}

#[test]
fn a_diff_has_the_changes_of_other_lines() {
    let diff = Robots::parse(CART).diff(&Robots::parse(WIDER), &[Agent::new("Bingbot")]);
    let other: &[OtherChange] = diff.other();
    let directive: &str = other[0].directive();
    let removed: &[String] = other[0].removed();
    let added: &[String] = other[0].added();
    let affected: &[String] = other[0].agents();
    assert_eq!(other.len(), 1);
    assert_eq!(directive, "Crawl-delay");
    assert_eq!(removed, ["2"]);
    assert_eq!(added, ["5"]);
    assert_eq!(affected, ["Bingbot"]);
}

#[test]
fn a_change_that_closes_the_site_is_marked() {
    let diff = Robots::parse(CART).diff(&Robots::parse(CLOSED), &[Agent::new("Googlebot")]);
    assert_eq!(diff.changes()[0].whole_site(), Some(WholeSite::Closed));
}
