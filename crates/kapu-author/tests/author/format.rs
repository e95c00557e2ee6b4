use kapu_author::{OtherKind, Refusal, format, minimize};

#[test]
fn spelling_and_spacing_are_made_consistent() {
    let text = "\u{FEFF}\n#   /\\_/\\  \n#  ( o.o )\n\n\n  USER-AGENT :a\ndisallow:\t/é#why\nDisalow: /typo \n# About b\nuser-agent:b\ndisallow:\n\n\n";
    let expected = "#   /\\_/\\  \n#  ( o.o )\n\nUser-agent: a\nDisallow: /é #why\nDisalow: /typo\n\n# About b\nUser-agent: b\nDisallow:\n";
    for newline in ["\n", "\r\n", "\r"] {
        let formatted = format(text.replace('\n', newline).as_bytes()).unwrap();
        assert_eq!(String::from_utf8(formatted).unwrap(), expected.replace('\n', newline));
    }
}

#[test]
fn minimize_drops_dead_rules_and_merges_groups() {
    let text = "User-agent: a\nDisallow: /\n\n# Rude\nUser-agent: b\nDisallow: /\nDisallow: /x\n\nUser-agent: *\nDisallow: /a\n\nUser-agent: *\nDisallow: /a/b\nDisallow: /c\n";
    let expected = "User-agent: a\n# Rude\nUser-agent: b\nDisallow: /\n\nUser-agent: *\nDisallow: /a\nDisallow: /c\n";
    assert_eq!(String::from_utf8(minimize(text.as_bytes()).unwrap()).unwrap(), expected);
}

#[test]
fn what_is_no_robots_txt_is_refused() {
    assert_eq!(format(b"<html>\nuser-agent:*"), Err(Refusal::NotRobotsTxt(OtherKind::WebPage)));
    assert_eq!(minimize(b"404 Not Found"), Err(Refusal::NotRobotsTxt(OtherKind::OtherText)));
    assert_eq!(format("Disallow: /a\n".repeat(40_000).as_bytes()), Err(Refusal::TooLarge));
    assert!(format(b"server:\n  host: localhost\n  allow: all\n").is_err());
    assert_eq!(
        format("User-agent:a\nAllow:/\n".repeat(24_000).as_bytes()),
        Err(Refusal::WouldBeTooLarge)
    );
    assert_eq!(format(b""), Ok(Vec::new()));
}
