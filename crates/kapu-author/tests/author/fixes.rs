use fastrand::Rng;
use kapu::{Agent, Outcome, Profile, Robots};
use kapu_author::lint::{Safety, Selection, fix, lint};
use kapu_author::{Refusal, format, minimize};
use kapu_testkit::generate::awkward_file;

fn fixed(text: &str, safety: Safety) -> String {
    String::from_utf8(fix(text.as_bytes(), &Selection::default(), safety).unwrap().bytes).unwrap()
}

#[test]
fn safe_fixes_keep_comments_and_line_endings() {
    let text = "# Top\r\nuser agent: * # all\r\nDisalow: /a\r\nDisallow: /a/b # old\r\nDisallow: b\r\n\r\n# Bad\r\nUser-agent: x\r\nDisallow /\r\n\r\nUser-agent: *\r\nDisallow: /c";
    let expected = "# Top\r\n# Bad\r\nUser-agent: x\r\nDisallow: /\r\n\r\nUser-agent: * # all\r\nDisallow: /a\r\n# old\r\nDisallow: b\r\nDisallow: /c\r\n\r\n";
    assert_eq!(fixed(text, Safety::Safe).trim_end(), expected.trim_end());
}

#[test]
fn a_fix_that_fails_its_proof_is_left_out() {
    // Moving the `*` group down would put the second Crawl-delay for `a` first.
    let text = "User-agent: *\nUser-agent: a\nCrawl-delay: 1\nDisallow: /a\n\nUser-agent: a\nCrawl-delay: 2\nDisallow: /b\n";
    assert!(
        lint(text.as_bytes(), &Selection::default())
            .iter()
            .any(|f| f.fix.as_ref().is_some_and(|fix| fix.safety == Safety::Safe))
    );
    assert_eq!(fixed(text, Safety::Safe), text);
}

#[test]
fn of_two_equal_rules_one_stays() {
    assert_eq!(
        fixed("User-agent: *\nDisallow: /a\nDisallow: /a\n", Safety::Safe),
        "User-agent: *\nDisallow: /a\n"
    );
}

#[test]
fn an_exception_to_a_broken_rule_is_not_deleted() {
    let text = "User-agent: *\nDisallow: a/\nAllow: /a/b\n";
    assert_eq!(fixed(text, Safety::Safe), text);
    assert_eq!(fixed(text, Safety::Unsafe), text.replace(" a/", " /a/"));
}

#[test]
fn utf16_is_converted_only_on_request() {
    let text = "User-agent: *\r\nDisallow: /é\r\n";
    let saved: Vec<_> =
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(fix(&saved, &Selection::default(), Safety::Safe).err(), Some(Refusal::Utf16));
    assert_eq!(fix(&saved, &Selection::default(), Safety::Unsafe).unwrap().bytes, text.as_bytes());
}

#[test]
fn rewrites_of_awkward_files_settle_and_mean_the_same() {
    let safe =
        |bytes: &[u8]| fix(bytes, &Selection::default(), Safety::Safe).map(|fixed| fixed.bytes);
    let daring =
        |bytes: &[u8]| fix(bytes, &Selection::default(), Safety::Unsafe).map(|fixed| fixed.bytes);
    for seed in 0..1_000 {
        let file = awkward_file(&mut Rng::with_seed(seed));
        let context = format!("seed {seed}: {}", file.escape_ascii()).replace("    ", "");
        let rewrites: [&dyn Fn(&[u8]) -> _; 4] = [&safe, &format, &minimize, &daring];
        for (index, rewrite) in rewrites.into_iter().enumerate() {
            let Ok(new) = rewrite(&file) else { continue };
            assert!(
                rewrite(&new).ok().is_none_or(|again| again == new),
                "rewrite {index}, {context}"
            );
            let (old, new) = (Robots::parse(&file), Robots::parse(&new));
            for profile in [Profile::Google, Profile::Rfc9309].into_iter().filter(|_| index < 3) {
                let agents = Agent::everyone(&[&old, &new], Some(profile));
                assert_eq!(
                    old.diff(&new, &agents).outcome(),
                    Outcome::Same,
                    "rewrite {index}, {context}"
                );
            }
        }
    }
}

#[test]
fn a_rule_that_is_dead_only_by_another_mistake_stays() {
    let text = "User-agent: *\nDisallow: /admin/\n\nUser_agent: badbot\nDisallow: /\n";
    assert_eq!(fixed(text, Safety::Safe), text);
}

#[test]
fn unsafe_fixes_do_not_hide_what_they_cannot_mend() {
    for value in ["/a // old", "/tmp/ *", "/admin /", "all"] {
        let text = format!("User-agent: *\nDisallow: {value}\n");
        assert_eq!(fixed(&text, Safety::Unsafe), text);
    }
    for text in ["User-agent: *\\nDisallow: /a\\n\n", "User-agent: *\nDisallow: example.com/a\n"] {
        assert_eq!(fixed(text, Safety::Unsafe), "User-agent: *\nDisallow: /a\n");
    }
}

#[test]
fn bytes_that_are_not_utf8_move_no_fix_and_no_column() {
    let file = b"User-agent: *\nDisallow: /a\nal\x95ow";
    let fixed = fix(file, &Selection::default(), Safety::Unsafe).unwrap().bytes;
    assert_eq!(fixed, b"User-agent: *\nDisallow: /a\nAllow:");

    let findings = lint(b"User-agent: *\nDisallow: /\xE9\xE9$/abcde", &Selection::default());
    let dollar = findings.iter().find(|finding| finding.rule.name == "misplaced-dollar").unwrap();
    assert_eq!((dollar.column, &*dollar.excerpt.marked), (14, "$"));
}
