//! Messages come out as a reader expects, whatever their arguments hold.

use kapu_messages::{
    Argument, Language, Span, alternatives, code, count, decimal, list, message, value,
};

#[test]
fn a_count_has_its_plural_and_grouped_digits() {
    let findings = |number: u64| message!(count_findings, number = count(number)).to_string();
    assert_eq!(findings(0), "0 findings");
    assert_eq!(findings(1), "1 finding");
    assert_eq!(findings(1_000), "1,000 findings");
    assert_eq!(findings(12_003_456), "12,003,456 findings");
}

#[test]
fn a_line_number_is_not_grouped() {
    assert_eq!(message!(about, subject = 1200_u32, what = "here").to_string(), "1200: here");
}

#[test]
fn a_list_counts_what_it_leaves_out() {
    let names = ["a", "b", "c", "d"];
    assert_eq!(list(names, 4).to_string(), "a, b, c and d");
    assert_eq!(list(names, 2).to_string(), "a, b and 2 more");
    assert_eq!(list(["a"], 2).to_string(), "a");
    assert_eq!(list([""; 0], 2).to_string(), "");
}

#[test]
fn long_text_is_cut_between_characters() {
    let text = "é".repeat(200);
    assert_eq!(code(&text).to_string(), format!("`{}…`", "é".repeat(50)));
    assert_eq!(value(&text).to_string(), format!("{}…", "é".repeat(150)));
}

#[test]
fn a_message_is_shortened_in_its_texts_and_keeps_its_own_words() {
    let long = "a".repeat(400);
    let what = message!(about, subject = list([&long], 1), what = message!(verdict_blocked));
    assert_eq!(what.with_short_texts().to_string(), format!("{}…: blocked", &long[..300]));
}

#[test]
fn a_users_text_stays_text() {
    let hostile = "`{ $what }\0what\0";
    let message = message!(about, subject = value(hostile), what = list([code("a"), code("`")], 2));
    assert_eq!(message.to_string(), format!("{hostile}: `a` and `` ` ``"));
    assert_eq!(
        message.spans(),
        [
            Span::Value(hostile.into()),
            Span::Words(": ".into()),
            Span::Code("a".into()),
            Span::Words(" and ".into()),
            Span::Code("`".into()),
        ]
    );
}

#[test]
fn json_has_the_words() {
    let message = message!(count_findings, number = count(2));
    assert_eq!(serde_json::to_string(&message).unwrap(), r#""2 findings""#);
}

fn in_each_language(argument: &Argument) -> [String; 4] {
    let word = |tag: &str| tag.parse::<Language>().unwrap().speak(|| argument.to_string());
    ["en", "id", "hu", "nl"].map(word)
}

#[test]
fn numbers_and_lists_follow_the_language() {
    let grouped = ["1,234,567", "1.234.567", "1\u{a0}234\u{a0}567", "1.234.567"];
    assert_eq!(in_each_language(&count(1_234_567)), grouped);
    assert_eq!(in_each_language(&decimal(0.5)), ["0.5", "0,5", "0,5", "0,5"]);
    let joined = ["a, b and c", "a, b, dan c", "a, b és c", "a, b en c"];
    assert_eq!(in_each_language(&list(["a", "b", "c"], 3)), joined);
    let either = ["a or b", "a atau b", "a vagy b", "a of b"];
    assert_eq!(in_each_language(&alternatives(["a", "b"], 3)), either);
}

#[cfg(feature = "dates")]
#[test]
fn dates_follow_the_language() {
    let moment = "2026-03-01T09:30:00Z".parse().unwrap();
    let days = ["2026-03-01", "1 Mar 2026", "2026. márc. 1.", "1 mrt 2026"];
    assert_eq!(in_each_language(&kapu_messages::day(moment)), days);
    let [english, .., dutch] = in_each_language(&kapu_messages::time(moment));
    assert_eq!([english, dutch], ["2026-03-01 09:30:00 UTC", "1 mrt 2026, 09:30:00 UTC"]);
}

#[test]
fn plurals_follow_the_language() {
    let dutch: Language = "nl".parse().unwrap();
    let findings = |number| message!(count_findings, number = count(number)).in_language(dutch);
    assert_eq!([findings(1), findings(1_000)], ["1 bevinding", "1.000 bevindingen"]);
}

#[test]
fn the_first_preference_that_has_a_catalogue_is_chosen() {
    let best = |tags: &[&str]| Language::best_for(tags).tag();
    assert_eq!(best(&["tlh", "nl-BE", "hu"]), "nl");
    assert_eq!(best(&["en-US", "id"]), "en");
    assert_eq!(best(&["HU"]), "hu");
    assert_eq!(best(&["", "no such tag", "en-XA"]), "en");
    assert_eq!(best(&[]), "en");
}

#[test]
fn a_language_ends_with_its_work_even_if_that_panics() {
    let outcome = std::panic::catch_unwind(|| Language::PSEUDO.speak(|| panic!("on purpose")));
    assert!(outcome.is_err());
    assert_eq!(Language::current(), Language::ENGLISH);
}

#[test]
fn code_that_has_backticks_stands_between_more_of_them() {
    assert_eq!(code("/a").to_string(), "`/a`");
    assert_eq!(code("/a`b").to_string(), "`` /a`b ``");
    assert_eq!(code("``/a`").to_string(), "``` ``/a` ```");
}
