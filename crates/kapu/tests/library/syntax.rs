//! The line reader that tools share with the matcher.

use kapu::syntax::{AgentListTracker, Directive, FileKind, Key, Leniency, Lines};

fn read(line: &str) -> Option<Directive> {
    Directive::read(line.as_bytes(), 0..line.len())
}

#[test]
fn cr_lf_and_crlf_each_end_a_line() {
    let text = "a\rb\nc\r\n\nd";
    let lines = Lines::new(text.as_bytes());
    let contents: Vec<_> = lines.map(|line| (line.number, &text[line.content])).collect();
    assert_eq!(contents, [(1, "a"), (2, "b"), (3, "c"), (4, ""), (5, "d")]);
}

#[test]
fn a_line_leaves_out_the_byte_order_mark_and_its_comment() {
    let text = "\u{FEFF}Allow: /a # one # two\r\nAllow: /b";
    let line = Lines::new(text.as_bytes()).next().unwrap();
    assert_eq!(&text[line.content.clone()], "Allow: /a ");
    assert_eq!(&text[line.content.end..line.end], "# one # two");
    assert_eq!(&text[line.next..], "Allow: /b");
}

#[test]
fn every_key_is_read_from_its_name_in_any_letter_case() {
    for &key in Key::ALL {
        let line = format!("  {} : value ", key.name().to_uppercase());
        let directive = read(&line).unwrap();
        assert_eq!(directive.key, Some(key));
        assert_eq!(directive.needs, Leniency::NONE);
        assert_eq!(&line[directive.value], "value");
    }
}

#[test]
fn a_faulty_line_says_which_leniency_it_needs() {
    let cases = [
        ("Disalow: /a", Leniency::TYPO),
        ("Disallowed: /a", Leniency::TYPO),
        ("Disallow-ai: /a", Leniency::KEY_SUFFIX),
        ("Disallow /a", Leniency::NO_COLON),
        ("Disalow /a", Leniency::TYPO.and(Leniency::NO_COLON)),
    ];
    for (line, needs) in cases {
        let directive = read(line).unwrap();
        assert_eq!(directive.key, Some(Key::Disallow), "{line}");
        assert_eq!(directive.needs, needs, "{line}");
    }
}

#[test]
fn a_line_without_a_word_and_a_value_is_no_directive() {
    for line in ["", "Disallow", ": /a", "Disallow /a /b"] {
        assert_eq!(read(line), None, "{line}");
    }
}

#[test]
fn a_rule_or_a_setting_ends_an_agent_list_but_a_sitemap_does_not() {
    let text = b"\
User-agent: a
Sitemap: /map.xml
User-agent: b
Crawl-delay: 5
User-agent: c
Disallow: /
User-agent: d
";
    let mut tracker = AgentListTracker::default();
    let mut first_lines = Vec::new();
    for line in Lines::new(text) {
        let key = Directive::read(text, line.content).unwrap().key.unwrap();
        if tracker.starts_list(key) {
            first_lines.push(line.number);
        }
    }
    assert_eq!(first_lines, [1, 5, 7]);
}

#[test]
fn a_file_is_judged_by_how_it_begins() {
    let cases: [(&[u8], FileKind); 8] = [
        (b"", FileKind::Text),
        (b"User-agent: *\n\0\0\0\0\0\0", FileKind::Text),
        (b"<!-- generated -->\nUser-agent: *\n", FileKind::Text),
        (b"\xEF\xBB\xBF <!-- generated --> <html>", FileKind::Html),
        (br"{\rtf1 User-agent: *}", FileKind::Rtf),
        (b"%PDF-1.7", FileKind::Binary),
        (b"\x1F\x8B\x08", FileKind::Binary),
        (b"\x01\x02\x03 and some text", FileKind::Binary),
    ];
    for (bytes, kind) in cases {
        assert_eq!(FileKind::of(bytes), kind, "{}", bytes.escape_ascii());
    }
}

#[test]
fn utf16_is_recognised_with_or_without_its_byte_order_mark() {
    let from_windows = FileKind::of(b"\xFF\xFEU\0s\0e\0r\0");
    assert!(matches!(from_windows, FileKind::Utf16 { has_bom: true, is_big_endian: false, .. }));

    let unmarked = FileKind::of(b"\0U\0s\0e\0r");
    assert!(matches!(unmarked, FileKind::Utf16 { has_bom: false, is_big_endian: true, .. }));
}
