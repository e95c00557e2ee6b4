//! The AI preferences of one response.
//!
//! "vocab" is draft-ietf-aipref-vocab-07, and "attach" is draft-ietf-aipref-attach-05.

use kapu::ai::{Preferences, Source, Statement, Use, Warning, WarningKind};
use kapu::{Agent, Robots};

const YES: Option<bool> = Some(true);
const NO: Option<bool> = Some(false);

const RESERVED_TAG: &str = r#"<meta name="tdm-reservation" content="1">"#;
const NOT_RESERVED_TAG: &str = r#"<meta name="tdm-reservation" content="0">"#;
const NOAI_TAG: &str = r#"<meta name="robots" content="noai">"#;

/// `headers` are written as they are sent, one to a line.
fn ask(robots: &Robots, agent: Agent<'_>, url: &str, headers: &str, html: &[u8]) -> Preferences {
    let headers = headers.lines().map(|line| line.split_once(':').unwrap());
    robots.policy_for(agent).ai_preferences(agent, url, headers, Some(html))
}

/// For `/a`, with `lines` in the group of `*`.
fn read(lines: &str, headers: &str, html: impl AsRef<[u8]>) -> Preferences {
    let robots = Robots::parse(format!("User-agent: *\n{lines}").as_bytes());
    ask(&robots, Agent::new("TestBot"), "/a", headers, html.as_ref())
}

/// Training, AI input and search.
fn answers(found: &Preferences) -> [Option<bool>; 3] {
    [Use::Training, Use::AiInput, Use::Search].map(|usage| found.allows(usage))
}

fn training(found: &Preferences) -> Option<(bool, Source)> {
    Some((found.allows(Use::Training)?, found.decided_by(Use::Training)?.source()))
}

fn warnings(found: &Preferences) -> Vec<WarningKind> {
    found.warnings().iter().map(Warning::kind).collect()
}

fn applying(found: &Preferences) -> Vec<bool> {
    found.statements().iter().map(Statement::applies).collect()
}

/// vocab §3, and clause (c) of the Content Signals Policy.
#[test]
fn silence_is_no_permission() {
    let found = read("Allow: /", "Content-Type: text/html", "<title>A page</title>");
    assert_eq!(answers(&found), [None; 3]);
    assert_eq!((found.statements(), found.warnings()), (&[][..], &[][..]));
    assert_eq!(found.not_consulted(), ["tdmrep.json"]);
}

/// vocab §5.1.
#[test]
fn a_refusal_from_any_source_beats_permissions_from_all_others() {
    let file = "Content-Signal: ai-train=yes\nContent-Usage: train-ai=y\n";
    let refusals = [
        ("Content-Signal: ai-train=no", "", "", Source::ContentSignalFile),
        ("Content-Usage: train-ai=n", "", "", Source::ContentUsageFile),
        ("", "content-signal: ai-train=no", "", Source::ContentSignalHeader),
        ("", "CONTENT-USAGE: train-ai=n", "", Source::ContentUsageHeader),
        ("", "TDM-Reservation: 1", "", Source::TdmrepHeader),
        ("", "", RESERVED_TAG, Source::TdmrepTag),
        ("", "X-Robots-Tag: noai", "", Source::XRobotsTag),
        ("", "", NOAI_TAG, Source::MetaRobots),
    ];
    assert_eq!(training(&read(file, "", "")), Some((true, Source::ContentSignalFile)));
    for (line, header, html, source) in refusals {
        let headers = format!("Content-Signal: ai-train=yes\ntdm-reservation: 0\n{header}");
        let found = read(&format!("{file}{line}"), &headers, html);
        assert_eq!(training(&found), Some((false, source)));
        assert_eq!(found.warnings(), []);
    }
}

/// attach §3.4.
#[test]
fn the_example_file_of_the_draft() {
    let robots = Robots::parse(
        b"User-Agent: *\nAllow: /\nDisallow: /never/\n\
          Content-Usage: train-ai=n\nContent-Usage: /ai-ok/ train-ai=y\n\n\
          User-Agent: ExampleBot\nAllow: /\nContent-Usage: train-ai=y\n",
    );
    let cases = [
        ("OtherBot", "/test", NO, Some(4)),
        ("OtherBot", "/never/test", None, None),
        ("OtherBot", "https://example.com/ai-ok/test", YES, Some(5)),
        ("ExampleBot", "/never/test", YES, Some(9)),
    ];
    for (name, url, answer, line) in cases {
        let found = ask(&robots, Agent::new(name), url, "", b"");
        assert_eq!(found.allows(Use::Training), answer, "{name} {url}");
        assert_eq!(found.decided_by(Use::Training).and_then(Statement::line), line);
    }
}

#[test]
fn a_blocked_url_keeps_its_refusals_and_loses_its_permissions() {
    let lines = "Disallow: /a\nContent-Signal: search=yes, ai-input=no\nContent-Usage: train-ai=n";
    let found = read(lines, "Content-Usage: train-ai=y", "");
    assert_eq!(answers(&found), [None, NO, None]);
    assert_eq!(applying(&found), [true, false, true]);
    assert_eq!(warnings(&found), [WarningKind::Blocked]);
}

#[test]
fn a_file_that_was_not_read_whole_is_told_of() {
    let agent = Agent::new("TestBot");
    let found = ask(&Robots::unreachable(), agent, "/a", "Content-Usage: train-ai=y", b"");
    assert_eq!(answers(&found), [None; 3]);
    assert!(found.warnings()[0].to_string().contains("could not be fetched"));

    let long = format!("{}Content-Usage: train-ai=n", "\n".repeat(Robots::SIZE_LIMIT));
    assert_eq!(warnings(&read(&long, "", "")), [WarningKind::Unreadable]);
}

#[test]
fn a_refusal_in_the_file_that_does_not_count_is_told_of() {
    let above_groups = Robots::parse(b"Content-Signal: ai-train=no\nUser-agent: *\nAllow: /\n");
    let found = ask(&above_groups, Agent::new("TestBot"), "/a", "", b"");
    assert_eq!((training(&found), warnings(&found)), (None, vec![WarningKind::Ignored]));

    // attach §3.1: only the longest path counts.
    let found = read("Content-Usage: train-ai=n\nContent-Usage: /a search=y", "", "");
    assert_eq!(answers(&found), [None, None, YES]);
    assert_eq!(applying(&found), [false, true]);
    assert_eq!(warnings(&found), [WarningKind::Ignored]);

    let found = read("Content-Signal: ai-train=no search=yes", "", "");
    assert_eq!(warnings(&found), [WarningKind::Malformed]);
    assert!(found.warnings()[0].to_string().contains("line 2"));
}

#[test]
fn a_refusal_in_the_file_that_cannot_be_read_is_told_of() {
    let cases = [
        ("Content-Signal: /a,ai-train=no", true),
        ("Content-Signal: /a, ai-train=no", true),
        ("Content-Signal: /a\u{A0}ai-train=no", true),
        ("Content-Usage: /a;train-ai=n", true),
        ("DisallowAITraining: /", true),
        ("Disallow-AI-Training: /a", true),
        ("DisallowAITraining: /b", false),
        ("Content-Signal: /a,b?search=c ai-train=no", false),
    ];
    for (line, warns) in cases {
        let found = read(&format!("Content-Signal: ai-train=yes\n{line}"), "", "");
        let expected = if warns { vec![WarningKind::Malformed] } else { vec![] };
        assert_eq!((found.allows(Use::Training), warnings(&found)), (YES, expected), "{line}");
    }
}

#[test]
fn a_file_that_is_no_plain_text_is_told_of() {
    let cases: [(&[u8], bool); 6] = [
        (b"\x1F\x8B\x08\x00", true),
        (b"<!DOCTYPE html>\n<style>\nhost: a", true),
        (b"U\0s\0e\0r\0-\0a\0g\0e\0n\0t\0:\0*\0", true),
        (b"", false),
        (b"# Welcome\nSitemap: /a.xml", false),
        (b"<pre>\nUser-agent: *\nAllow: /", false),
    ];
    for (file, warns) in cases {
        let found = ask(&Robots::parse(file), Agent::new("TestBot"), "/a", "", b"");
        let expected = if warns { vec![WarningKind::Unreadable] } else { vec![] };
        assert_eq!(warnings(&found), expected, "{}", file.escape_ascii());
    }
}

#[test]
fn the_usage_header_is_one_dictionary() {
    let cases = [
        // vocab §6
        ("Content-Usage: train-ai=y, search=n", [YES, None, NO], false),
        // vocab §6.5.1
        (r#"Content-Usage: train-ai=y, train-ai, search=n, search="n""#, [None; 3], true),
        ("Content-Usage: Train-AI=n, search=y", [None; 3], true),
        // vocab §6.5.2
        ("Content-Usage: train-ai;allow=n, train-ai=y", [YES, None, None], true),
        // vocab §6.4. `tdm` is a key of early drafts.
        ("Content-Usage: tdm=n, search=y", [None, None, YES], true),
        // RFC 9651 §4.2: lines are joined first.
        ("Content-Usage: train-ai=n\nContent-Usage: ai-use=y", [NO, YES, None], false),
        ("Content-Usage: train-ai=n\nContent-Usage: train-ai=y", [YES, None, None], true),
        ("Content-Usage: train-ai=n\nContent-Usage: search = y", [None; 3], true),
        // attach §2: only a line of the file has a path.
        ("Content-Usage: /a train-ai=n", [None; 3], true),
    ];
    for (headers, expected, warns) in cases {
        let found = read("", headers, "");
        assert_eq!(answers(&found), expected, "{headers}");
        assert_eq!(warnings(&found) == [WarningKind::Malformed], warns, "{headers}");
    }
}

/// TDMRep, "Processing priority".
#[test]
fn tdmreps_tag_replaces_its_header() {
    let found = read("", "tdm-reservation: 1", NOT_RESERVED_TAG);
    assert_eq!(training(&found), Some((true, Source::TdmrepTag)));
    assert_eq!(answers(&found), [YES, None, None]);
    assert_eq!(applying(&found), [false, true]);

    let found = read("", "tdm-reservation: 1", "<title>No tag</title>");
    assert_eq!(answers(&found), [NO, NO, None]);
}

/// TDMRep, "tdm-reservation": any other value is an error, and leaves it unset.
#[test]
fn a_reservation_is_1_or_0() {
    for value in ["yes", "true", "", "01", "2"] {
        let found = read("", &format!("tdm-reservation: {value}"), "");
        assert_eq!((training(&found), warnings(&found)), (None, vec![WarningKind::Malformed]));

        let tag = format!(r#"<meta name="tdm-reservation" content="{value}">"#);
        let found = read("", "tdm-reservation: 1", tag);
        assert_eq!(training(&found), Some((false, Source::TdmrepHeader)));
    }
}

#[test]
fn of_two_reservations_in_one_place_the_stricter_counts() {
    for headers in ["tdm-reservation: 1\ntdm-reservation: 0", "tdm-reservation: 0, 1"] {
        assert_eq!(read("", headers, "").allows(Use::Training), NO);
    }
    let html = format!("{RESERVED_TAG}{NOT_RESERVED_TAG}");
    assert_eq!(read("", "", html).allows(Use::Training), NO);
}

/// TDMRep, "tdm-policy" and "Processing priority".
#[test]
fn the_policy_comes_from_the_tag_or_else_the_header() {
    let headers = "tdm-reservation: 1\ntdm-policy: https://example.com/a,b.json";
    let tag = r#"<meta name="tdm-policy" content="https://example.com/c.json">"#;
    assert_eq!(read("", headers, RESERVED_TAG).tdm_policy(), Some("https://example.com/a,b.json"));
    assert_eq!(read("", headers, tag).tdm_policy(), Some("https://example.com/c.json"));
    assert_eq!(read("", headers, NOT_RESERVED_TAG).tdm_policy(), None);

    let found = read("", "tdm-policy: ask us\ntdm-policy: /a.json, /b.json", "");
    assert_eq!(found.tdm_policy(), Some("/a.json"));
    assert_eq!(warnings(&found), [WarningKind::Malformed, WarningKind::Ignored]);
}

#[test]
fn outside_the_head_a_tag_can_only_refuse() {
    for tag in [RESERVED_TAG, NOAI_TAG] {
        assert_eq!(read("", "", format!("<body>{tag}")).allows(Use::Training), NO);
    }
    let in_body = read("", "tdm-reservation: 1", format!("<body>{NOT_RESERVED_TAG}"));
    let in_text = read("", "tdm-reservation: 1\nContent-Type: text/plain", NOT_RESERVED_TAG);
    for found in [in_body, in_text] {
        assert_eq!(training(&found), Some((false, Source::TdmrepHeader)));
        assert_eq!(warnings(&found), [WarningKind::Ignored]);
    }
}

#[test]
fn a_comment_a_script_and_a_template_hold_no_tags() {
    let tag = NOT_RESERVED_TAG;
    let html = format!("<head><!-- {tag} --><script>'{tag}'</script><template>{tag}</template>");
    assert_eq!(read("", "", html).statements(), []);
}

/// DeviantArt's announcement has the first two.
#[test]
fn robots_directives_refuse_their_uses() {
    let cases = [
        ("noai", [NO, NO, None]),
        ("noimageai", [NO, NO, None]),
        ("max-image-preview:large, NoAI", [NO, NO, None]),
        ("nofollow noai", [NO, NO, None]),
        ("ai-training:disallow", [NO, None, None]),
        ("ai-grounding:disallow", [None, NO, None]),
        ("none", [None, None, NO]),
        ("index, follow", [None; 3]),
    ];
    for (value, expected) in cases {
        let in_header = read("", &format!("X-Robots-Tag: {value}"), "");
        let in_tag = read("", "", format!(r#"<META NAME="Robots" content="{value}">"#));
        for found in [in_header, in_tag] {
            assert_eq!((answers(&found), warnings(&found)), (expected, vec![]), "{value}");
        }
    }
}

/// As in img2dataset's `is_disallowed`, a name holds for the rest of its line.
#[test]
fn a_named_directive_is_for_that_crawler_alone() {
    let agent = Agent::new("Acme-News").with_fallbacks(&["Acme"]);
    let cases = [
        ("X-Robots-Tag: acme-news: nofollow, noai", "", NO),
        ("X-Robots-Tag: ACME: noai", "", NO),
        ("X-Robots-Tag: other: noai", "", None),
        ("X-Robots-Tag: other: nofollow\nX-Robots-Tag: noai", "", NO),
        ("", r#"<meta name="acme" content="noai">"#, NO),
        ("", r#"<meta name="other" content="noai">"#, None),
        ("", r#"<meta name="other, zebra" content="noai">"#, None),
        ("", r#"<meta name="robots, other" content="index">"#, None),
        ("", r#"<meta name="keywords" content="noai">"#, None),
    ];
    for (headers, html, expected) in cases {
        let found = ask(&Robots::unavailable(), agent, "/", headers, html.as_bytes());
        assert_eq!(found.allows(Use::Training), expected, "{headers}{html}");
        assert_eq!(found.warnings(), []);
    }
    let perhaps_joined = read("", "X-Robots-Tag: other: nofollow, noai", "");
    assert_eq!(training(&perhaps_joined), None);
    assert_eq!(warnings(&perhaps_joined), [WarningKind::Ignored]);
}

#[test]
fn what_was_meant_as_a_refusal_is_told_of() {
    let cases = [
        ("X-Robots-Tag: no-ai", ""),
        ("X-Robots-Tag: no ai", ""),
        ("X-Robots-Tag: noai: true", ""),
        ("X-Robots-Tag: ai-training:no", ""),
        ("Content-Signal: ai-train=disallow", ""),
        ("", r#"<meta name="robots" content="testbot: noai">"#),
        ("", r#"<meta name="noai" content="true">"#),
        ("", r#"<meta name="robots, googlebot" content="noai">"#),
        ("", r#"<meta name="otherbot,testbot" content="noai">"#),
        ("", "<meta name=“robots” content=“noai”>"),
        ("", "<meta name=“robots, googlebot” content=“index, noai”>"),
        ("", r#"<meta name="robots" content=“index, noai”>"#),
        ("", "<meta name=“tdm-reservation” content=“1”>"),
        ("", r#"<meta http-equiv="tdm-reservation" content="1">"#),
        ("", r#"<meta name="tdm:reservation" content="1">"#),
    ];
    for (headers, html) in cases {
        let found = read("", headers, html);
        assert_eq!(training(&found), None, "{headers}{html}");
        assert_eq!(warnings(&found), [WarningKind::Malformed], "{headers}{html}");
    }
}

#[test]
fn html_in_utf16_is_read() {
    let page = format!("\u{FEFF}{NOAI_TAG}");
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let html: Vec<u8> = page.encode_utf16().flat_map(to_bytes).collect();
        let found = read("", "", html);
        assert_eq!(
            (training(&found), warnings(&found)),
            (Some((false, Source::MetaRobots)), vec![])
        );
    }
}

#[test]
fn html_that_cannot_be_read_is_told_of() {
    let gzip = b"\x1F\x8B\x08\x00".as_slice();
    let without_signature = b"\x1B\x22\xF8\x8D\x94\x6E\xDE".as_slice();
    let utf32 = b"\xFF\xFE\0\0<\0\0\0p\0\0\0>\0\0\0".as_slice();
    for html in [gzip, without_signature, utf32] {
        let found = read("", "Content-Type: text/html", html);
        assert_eq!(warnings(&found), [WarningKind::Unreadable]);
    }
}

#[test]
fn what_was_not_consulted_is_listed() {
    assert_eq!(read("", "", "").not_consulted(), ["tdmrep.json", "html"]);

    let lines = "License: /rsl.xml\nAllow: /\nUser-agent: __usage_ai-training\nDisallow: /";
    let found = read(lines, "Content-Type: application/pdf", "%PDF-1.7");
    let expected = ["tdmrep.json", "license", "__usage_ai-training", "embedded-metadata"];
    assert_eq!((found.not_consulted(), found.warnings()), (&expected[..], &[][..]));
}

#[test]
fn a_long_value_is_read_whole_and_quoted_in_part() {
    let found = read("", &format!("X-Robots-Tag: {} noai", "é,".repeat(1000)), "");
    let text = found.decided_by(Use::Training).unwrap().text();
    assert_eq!((text.chars().count(), text.chars().last()), (301, Some('…')));
}
