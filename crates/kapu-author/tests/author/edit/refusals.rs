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
        "robots.txt was not changed, because the new rule would do nothing: `/x/` stays allowed \
         for crawlers without a group of their own, because `Allow: /*/*****` is longer"
    );
}

#[test]
fn a_refusal_names_the_line_that_stands_in_the_way() {
    let file = indoc! {"
        User-agent: Googlebot2
        Allow: /x
    "};
    let request = Request { block: crawlers(["Googlebot"]), ..Request::default() };
    assert_eq!(
        refusal(file, &request).message("robots.txt").to_string(),
        "robots.txt was not changed, because Googlebot would still be let in. Google reads the \
         name `Googlebot2` on line 1 as `Googlebot`, so the two cannot be told apart. Correct or \
         delete that line first."
    );
}

#[test]
fn a_name_that_google_would_take_for_its_own_is_not_blocked() {
    let request = Request { block: crawlers(["Googlebot2"]), ..Request::default() };
    let message = refusal("", &request).to_string();
    assert!(message.contains("would also close `/` to `Googlebot`"), "{message}");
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
