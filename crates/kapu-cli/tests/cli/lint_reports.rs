//! What the reports of `kapu lint` say: folded advice, SARIF, and the reach of safe fixes.

use serde_json::Value;

use crate::support::Folder;

const TWO_OF_EACH: &str = "\
User-agent: *
Disallow: admin/
Disallow: tmp/
Dsallow: /x/
Alow: /y/
Alow: /z/
";

#[test]
fn folded_findings_keep_their_own_advice() {
    let out = Folder::with_robots(TWO_OF_EACH).kapu("lint robots.txt").out;
    assert_eq!(out.matches("error[").count(), 2, "{out}");
    assert!(out.contains("help: write `Disallow: /admin/`"), "{out}");
    assert!(out.contains("help: on line 3, write `Disallow: /tmp/`"), "{out}");
    assert!(out.contains("help: on line 5, write `Allow`"), "{out}");
    assert!(!out.contains("likewise"), "{out}");
}

#[test]
fn likewise_is_said_only_of_the_same_advice() {
    let folder = Folder::with_robots("User-agent: *\nAlow: /x/\nAlow: /y/\n");
    assert!(folder.kapu("lint robots.txt").out.contains("likewise on line 3"));
}

#[test]
fn a_long_fold_counts_the_advice_that_it_leaves_out() {
    let rules: String = (0..30).map(|number| format!("Disallow: f{number}/\n")).collect();
    let out = Folder::with_robots(format!("User-agent: *\n{rules}")).kapu("lint robots.txt").out;
    assert!(out.contains("9 more lines need other advice; --unfold lists all"), "{out}");
}

#[test]
fn an_audit_gives_each_line_its_own_advice() {
    let folder =
        Folder::with_robots("").and("site/robots.txt", TWO_OF_EACH).and("site/index.html", "Hello");
    for format in ["text", "html"] {
        let out = folder.kapu(&format!("audit site --format {format}")).out;
        let out = out.replace("<code>", "`").replace("</code>", "`");
        for advice in ["`Disallow: /admin/`", "`Disallow: /tmp/`", "`Disallow`", "`Allow`"] {
            assert!(out.contains(&format!("write {advice}")), "{advice} in {out}");
        }
    }
}

fn sarif_run(robots: &str) -> Value {
    Folder::with_robots(robots).kapu("lint robots.txt --format sarif").json()["runs"][0].take()
}

#[test]
fn sarif_messages_hold_no_placeholder_or_link() {
    let run = sarif_run("User-agent: *\nDisallow: x{0}[a](1)\\\n");
    let text = run["results"][0]["message"]["text"].as_str().unwrap();
    assert!(text.ends_with(r"write `Disallow: /x{{0}}\[a\](1)\\`"), "{text}");
}

#[test]
fn each_sarif_rule_has_the_texts_that_github_requires() {
    const MAX_DESCRIPTION_CHARACTERS: usize = 1_000;
    let run = sarif_run("");
    for rule in run["tool"]["driver"]["rules"].as_array().unwrap() {
        for property in ["shortDescription", "fullDescription", "help"] {
            let text = rule[property]["text"].as_str().unwrap();
            let unescaped = text.replace("{{", "").replace("}}", "").replace("\\[", "");
            assert!(!text.is_empty() && !unescaped.contains(['{', '}', '[']), "{text}");
            assert!(property == "help" || text.chars().count() <= MAX_DESCRIPTION_CHARACTERS);
        }
    }
}

#[test]
fn every_format_names_a_file_that_was_not_read() {
    let folder = Folder::with_robots("User-agent: *\nDisallow: /a\n");
    for format in ["text", "json", "sarif", "github"] {
        let ran = folder.kapu(&format!("lint robots.txt gone.txt --format {format}"));
        assert_eq!(ran.status, 2);
        assert!(ran.out.contains("gone.txt"), "{format}: {}", ran.out);
    }
}

#[test]
fn the_help_says_for_whom_safe_fixes_are_proved() {
    let help = Folder::with_robots("").kapu("lint --help").out;
    for engine in ["Google", "9309", "Bing", "Yandex"] {
        assert!(help.contains(engine), "{help}");
    }
}

#[test]
fn a_safe_fix_says_when_it_changes_what_other_engines_do() {
    let fix = |robots| Folder::with_robots(robots).kapu("lint robots.txt --fix").err;
    let err = fix("User-agent: *\nDisalow: /cart/\n");
    assert!(err.contains("what Bing and Yandex may crawl, for example `/cart/`"), "{err}");

    let err = fix("User-agent: *\nDisallow: /a\nDisallow: /a/b\n");
    assert!(err.contains("fixed 1 finding") && !err.contains("Bing"), "{err}");
}
