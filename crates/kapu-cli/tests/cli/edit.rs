//! `kapu edit` and `kapu new`.

#[cfg(unix)]
mod saving;

use insta::assert_snapshot;

use crate::support::Folder;

const ROBOTS: &str = "\
User-agent: *
Disallow: /cart/
Allow: /*.stylesheet$
";

#[test]
fn the_file_is_printed_and_the_summary_goes_to_standard_error() {
    let folder = Folder::with_robots(ROBOTS);
    let ran = folder.kapu("edit robots.txt --agent googlebot --disallow /beta/");
    assert_snapshot!(format!("{}---\n{}", ran.out, ran.err));
    assert_eq!(ran.status, 0);
    assert_eq!(folder.read("robots.txt"), ROBOTS);
}

#[test]
fn blocking_training_names_those_that_may_not_obey() {
    let folder = Folder::with_robots(ROBOTS);
    assert_snapshot!(folder.kapu("edit robots.txt --block ai-training --write --no-backup").err);
    let is_let_in = |agent: &str| {
        let ran =
            folder.kapu(&format!("check / --robots robots.txt --agent {agent} --format jsonl"));
        ran.json()["allowed"].as_bool().unwrap()
    };
    for trainer in ["GPTBot", "ClaudeBot", "CCBot", "Google-Extended", "Applebot-Extended"] {
        assert!(!is_let_in(trainer), "{trainer}");
    }
    for other in ["Googlebot", "Applebot", "OAI-SearchBot", "ChatGPT-User"] {
        assert!(is_let_in(other), "{other}");
    }
}

#[test]
fn a_value_cannot_break_out_of_its_line() {
    let folder = Folder::with_robots(ROBOTS);
    let edits_and_causes = [
        ("--disallow '/a\nDisallow: /'", "a rule cannot hold a line break"),
        ("--allow /a#b", "`/a#b`: a rule cannot hold"),
        ("--disallow admin", "`admin`: "),
        ("--block 'a\nAllow: /'", "one crawler's name"),
        ("--block a,b", "one crawler's name"),
        ("--block ai-trainng", "`ai-trainng`: "),
        ("--sitemap /s.xml", "`/s.xml`: "),
        ("--crawl-delay slowly", "`slowly`: "),
        ("--content-signal ai-train=maybe", "`ai-train=maybe`: "),
    ];
    for (edit, cause) in edits_and_causes {
        folder.kapu(&format!("edit robots.txt --write {edit}")).refused(cause);
    }
    folder.kapu("edit robots.txt").refused("no edit");
    folder.kapu("edit robots.txt --block a --unblock a").refused("both");
    assert_eq!(folder.read("robots.txt"), ROBOTS);
}

/// Runs an edit in a shell that first runs `setup`. A limit on file size stands in for a full disk.
#[cfg(unix)]
fn exit_status_with_a_full_disk(setup: &str) -> Option<i32> {
    let original = format!("{ROBOTS}{}", "# A long comment.\n".repeat(500));
    let folder = Folder::with_robots(&original);
    let edit = r#"exec "$0" edit robots.txt --block GPTBot --write"#;
    let script = format!("{setup}; ulimit -c 0; ulimit -f 4; {edit}");

    let mut shell = std::process::Command::new("sh");
    shell.current_dir(folder.path("")).args(["-c", &script, env!("CARGO_BIN_EXE_kapu")]);
    let status = shell.output().unwrap().status;

    assert_eq!(folder.read("robots.txt"), original);
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1, "a file was left behind");
    status.code()
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_original_whole() {
    assert_eq!(exit_status_with_a_full_disk("trap '' XFSZ"), Some(2));
}

/// Unless the limit's signal is ignored, it kills kapu in the middle of writing.
#[cfg(unix)]
#[test]
fn an_interruption_leaves_the_original_whole() {
    assert_eq!(exit_status_with_a_full_disk("true"), None);
}

#[test]
fn new_combines_presets_and_edits() {
    let arguments = "new --preset woocommerce --block GPTBot --disallow /beta/ \
        --content-signal ai-train=no --sitemap https://example.com/s.xml";
    assert_snapshot!(Folder::with_robots("").kapu(arguments).out);
}

#[test]
fn new_overwrites_only_when_asked() {
    let folder = Folder::with_robots(ROBOTS);
    folder.kapu("new --preset staging --output robots.txt").refused("exists already");
    assert_eq!(folder.read("robots.txt"), ROBOTS);
    folder.kapu("new --preset staging --output robots.txt --force");
    assert_eq!(folder.read("robots.txt.bak"), ROBOTS);
    assert_snapshot!(folder.read("robots.txt"));
    folder.kapu("new --output other.txt");
    assert_eq!(folder.read("other.txt"), folder.kapu("new").out);
}

#[test]
fn a_name_that_no_crawler_has_gets_a_warning_and_no_claim_of_success() {
    let folder = Folder::with_robots(ROBOTS);
    for command in ["edit robots.txt", "new"] {
        let ran = folder.kapu(&format!("{command} --block ChatGPT --block CCBot"));
        assert!(!ran.err.contains("closed to ChatGPT"), "{}", ran.err);
        let warning = ran.err.lines().last().unwrap();
        assert!(warning.starts_with("warning: no known crawler is called `ChatGPT`"));
        assert!(warning.contains("GPTBot, ChatGPT-User or OAI-SearchBot"));
        assert!(ran.out.contains("User-agent: CCBot"));
    }
}

#[test]
fn an_unknown_name_or_a_doubtful_path_is_written_with_a_warning() {
    let folder = Folder::with_robots(ROBOTS);
    for (flag, value) in [("--block", "Zebrabot"), ("--disallow", "/.pdf")] {
        let ran = folder.kapu(&format!("edit robots.txt {flag} {value}"));
        assert!(ran.out.contains(value), "{}", ran.out);
        let last_line = ran.err.lines().last().unwrap();
        assert!(last_line.starts_with("warning: ") && last_line.contains(value), "{last_line}");
    }
}
