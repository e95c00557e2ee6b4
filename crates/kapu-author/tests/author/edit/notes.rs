//! What the user is told about an edit that was made.

use indoc::indoc;
use kapu_author::edit::{Request, edit};

use super::{crawlers, paths};

fn notes(file: &str, request: &Request) -> Vec<String> {
    let edited = edit(file.as_bytes(), request).unwrap();
    edited.notes.iter().map(ToString::to_string).collect()
}

#[test]
fn crawlers_that_fall_back_and_rules_that_make_exceptions_are_named() {
    let file = indoc! {"
        User-agent: *
        Allow: /x/keep
    "};
    let request =
        Request { agents: crawlers(["Googlebot"]), disallow: paths(["/x/"]), ..Request::default() };
    let notes = notes(file, &request);
    assert!(notes[0].contains("Applebot") && notes[0].contains("Googlebot-News"), "{notes:?}");
    assert_eq!(notes[1], "`/x/keep` stays allowed for `Googlebot`, by the longer `Allow: /x/keep`");
}

#[test]
fn blocking_an_unknown_name_warns_of_its_spelling() {
    let request = Request { block: crawlers(["Gogglebot"]), ..Request::default() };
    assert_eq!(notes("", &request), ["not in the catalogue, so check the spelling: Gogglebot"]);
}

#[test]
fn a_delay_for_a_crawler_that_ignores_it_says_so() {
    let request = Request {
        agents: crawlers(["Googlebot"]),
        crawl_delay: Some("5".into()),
        ..Request::default()
    };
    assert_eq!(notes("", &request).last().unwrap(), "Crawl-delay is ignored by Googlebot");
}

#[test]
fn a_disallow_for_everyone_names_the_crawlers_that_it_misses() {
    let request = Request { disallow: paths(["/beta/"]), ..Request::default() };
    let expected = "crawlers that ignore `*`, such as AdsBot-Google and AdIdxBot, \
                    get the rule only if you name them";
    assert_eq!(notes("", &request), [expected]);
}

#[test]
fn an_allow_for_everyone_says_that_a_closed_star_group_stays_closed() {
    let file = indoc! {"
        User-agent: Bingbot
        Disallow: /shop/

        User-agent: *
        Disallow: /
    "};
    let request = Request { allow: paths(["/shop/sale/"]), ..Request::default() };
    assert_eq!(notes(file, &request), ["`*` is shut out, and stays so"]);
}
