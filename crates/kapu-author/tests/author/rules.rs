//! Holds each lint rule to its own examples.

use kapu_author::lint::{Finding, Safety, Selection, all_rules, fix, lint};

/// Spells out what an example can only describe, between `<` and `>`.
fn example_bytes(example: &str) -> Vec<u8> {
    // Comments fill the file as well as rules do, and get no findings of their own.
    let filler = vec!["#".repeat(999); 512].join("\n");
    let text = example.replace("<U+00A0>", "\u{A0}").replace("<500 KiB of rules>", &filler);
    let parts: Vec<_> = text.split("<0xE9>").map(str::as_bytes).collect();
    parts.join(&0xE9)
}

fn describe(finding: &Finding) -> String {
    let Finding { severity, line, column, message, help, .. } = finding;
    let marked = &finding.excerpt.marked;
    format!("{line}:{column} `{marked}`\n{severity}: {message}\nhelp: {help}\n\n")
}

#[test]
fn each_rule_finds_its_bad_example_with_the_severity_and_fix_that_it_declares() {
    for &rule in all_rules() {
        let findings = lint(&example_bytes(rule.bad), &Selection::only([rule]));
        assert!(findings.iter().any(|finding| finding.severity == rule.severity), "{rule:?}");
        let offers_fix = findings.iter().any(|finding| finding.fix.is_some());
        assert_eq!(offers_fix, rule.fix.is_some(), "{rule:?}");
    }
}

#[test]
fn each_rule_passes_its_good_example() {
    for &rule in all_rules() {
        let findings = lint(&example_bytes(rule.good), &Selection::only([rule]));
        assert!(findings.is_empty(), "{findings:?}");
    }
}

#[test]
fn each_rule_words_and_mends_its_bad_example_as_in_its_snapshot() {
    for &rule in all_rules() {
        let file = example_bytes(rule.bad);
        let selection = Selection::only([rule]);
        let mut shown: String = lint(&file, &selection).iter().map(describe).collect();
        if rule.fix.is_some() {
            let fixed = fix(&file, &selection, Safety::Unsafe).unwrap().bytes;
            assert!(lint(&fixed, &selection).is_empty(), "{rule:?}");
            shown += &format!("Fixed:\n{}", String::from_utf8(fixed).unwrap());
        }
        insta::assert_snapshot!(rule.name, shown);
    }
}
