//! Several edits in one request, where one could undo another.

use indoc::indoc;
use kapu_author::edit::Request;

use super::{assert_edit, crawlers, paths};

#[test]
fn a_disallow_holds_inside_an_allow() {
    let before = indoc! {"
        User-agent: *
        Disallow: /a
    "};
    let request =
        Request { disallow: paths(["/a/b/c"]), allow: paths(["/a/b"]), ..Request::default() };
    let after = indoc! {"
        User-agent: *
        Disallow: /a
        Allow: /a/b
        Disallow: /a/b/c
    "};
    assert_edit(before, &request, after);
}

#[test]
fn a_block_holds_when_the_site_is_opened() {
    let before = indoc! {"
        User-agent: *
        Disallow: /
    "};
    let request =
        Request { block: crawlers(["GPTBot"]), allow: paths(["/"]), ..Request::default() };
    let after = indoc! {"
        User-agent: GPTBot
        Disallow: /

        User-agent: *
        Allow: /
    "};
    assert_edit(before, &request, after);
}

#[test]
fn a_block_holds_when_its_fallback_is_opened() {
    let before = indoc! {"
        User-agent: *
        Disallow: /
    "};
    let request = Request {
        block: crawlers(["Googlebot-Image"]),
        unblock: crawlers(["Googlebot"]),
        ..Request::default()
    };
    let after = indoc! {"
        User-agent: Googlebot
        Allow: /

        User-agent: Googlebot-Image
        Disallow: /

        User-agent: *
        Disallow: /
    "};
    assert_edit(before, &request, after);
}

#[test]
fn a_block_can_have_an_exception() {
    let before = indoc! {"
        User-agent: *
        Disallow: /a
    "};
    let request = Request {
        block: crawlers(["x"]),
        agents: crawlers(["x"]),
        allow: paths(["/b"]),
        ..Request::default()
    };
    let after = indoc! {"
        User-agent: x
        Disallow: /
        Allow: /b

        User-agent: *
        Disallow: /a
    "};
    assert_edit(before, &request, after);
}
