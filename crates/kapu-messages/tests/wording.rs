//! Messages come out as a reader expects, whatever their arguments hold.

use kapu_messages::{Span, code, count, list, message, value};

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
fn a_users_text_stays_text() {
    let hostile = "`{ $what }\0what\0";
    let message = message!(about, subject = value(hostile), what = list([code("a"), code("`")], 2));
    assert_eq!(message.to_string(), format!("{hostile}: `a` and ```"));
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
