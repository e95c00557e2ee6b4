//! The values that an edit takes, and those that it does not.

use kapu::Purpose;
use kapu_author::edit::{InvalidValue, Who, parse_delay, parse_path, parse_signal, parse_sitemap};

#[test]
fn a_path_is_spelt_as_crawlers_send_it() {
    assert_eq!(parse_path(" /é ").unwrap(), "/%C3%A9");
    assert_eq!(parse_path("*.pdf$").unwrap(), "/*.pdf$");
    assert_eq!(parse_path("https://example.com/a?b").unwrap(), "/a?b");
}

#[test]
fn a_path_without_a_slash_is_shown_with_one() {
    let invalid = parse_path("admin/").unwrap_err();
    assert_eq!(invalid.to_string(), "a path starts with `/`, as in /admin/");
}

#[test]
fn a_path_has_at_most_2000_bytes() {
    assert!(parse_path(&"/".repeat(2_000)).is_ok());
    assert_eq!(parse_path(&"/".repeat(2_001)), Err(InvalidValue::PathTooLong));
}

#[test]
fn no_value_can_start_another_line_or_a_comment() {
    assert_eq!(parse_path("/a\nAllow: /"), Err(InvalidValue::PathWithForbiddenCharacter));
    assert_eq!(parse_path("/a#b"), Err(InvalidValue::PathWithForbiddenCharacter));
    assert_eq!(parse_delay("5\nAllow: /"), Err(InvalidValue::Delay));
    assert_eq!(parse_signal("search=yes\nAllow: /"), Err(InvalidValue::Signal));
    assert_eq!(parse_sitemap("https://example.com/\nAllow: /"), Err(InvalidValue::Sitemap));
    assert_eq!(Who::parse("GPTBot\nAllow: /"), Err(InvalidValue::Token));
}

#[test]
fn a_name_is_one_crawler_or_a_purpose() {
    assert_eq!(Who::parse("gptbot"), Ok(Who::Token("GPTBot".into())));
    assert_eq!(Who::parse("AI training"), Ok(Who::Purpose(Purpose::AiTraining)));
    assert_eq!(Who::parse("ai-traning"), Err(InvalidValue::MisspelledPurpose));
    assert_eq!(Who::parse("everyone"), Err(InvalidValue::WordForEveryone));
    assert_eq!(Who::parse("GPTBot, CCBot"), Err(InvalidValue::Token));
}
