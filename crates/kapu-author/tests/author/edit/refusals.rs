//! Edits that are not made, because the result would be wrong.

use indoc::indoc;
use kapu_author::edit::{Request, edit};
use kapu_author::{OtherKind, Refusal};

use super::{crawlers, paths};

fn refusal(file: &str, request: &Request) -> Refusal {
    edit(file.as_bytes(), request).unwrap_err()
}

#[test]
fn a_rule_that_would_lose_on_every_url_is_refused() {
    let file = indoc! {"
        User-agent: *
        Allow: /*/*****
    "};
    let request = Request { disallow: paths(["/x/$"]), ..Request::default() };
    assert_eq!(
        refusal(file, &request).message("robots.txt").to_string(),
        "robots.txt was not changed, because the rule would decide nothing: `/x/` stays allowed \
         for crawlers without a group of their own, by the longer `Allow: /*/*****`"
    );
}

#[test]
fn an_allow_that_would_reach_a_crawler_that_is_shut_out_is_refused() {
    let file = indoc! {"
        User-agent: a
        User-agent: b
        Disallow: /x
        User-agent: b
        Disallow: /
    "};
    let request = Request { allow: paths(["/x/y"]), ..Request::default() };
    assert_eq!(
        refusal(file, &request).message("robots.txt").to_string(),
        "robots.txt was not changed, because that would also open `/x/y` to `b`; edit it by hand"
    );
}

#[test]
fn no_edit_makes_a_file_that_the_next_would_refuse() {
    let request = Request { block: crawlers(["GPTBot"]), ..Request::default() };
    let padding = "\0".repeat(80);

    // The new group goes above `*`, so the padding stays at the end.
    let with_group = format!("User-agent: *\r\nDisallow: /a\r\n{padding}");
    assert!(edit(with_group.as_bytes(), &request).is_ok());

    // Here it would go below the padding.
    let without_group = format!("Disallow: /a{padding}");
    assert_eq!(refusal(&without_group, &request), Refusal::WouldLookLike(OtherKind::Binary));
}
