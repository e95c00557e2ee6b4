//! `kapu test`.

use insta::assert_snapshot;
use kapu_testkit::Data;

use crate::support::{Folder, utf16};

const ROBOTS: &str = "\
User-agent: *
Disallow: /admin/
Disallow: /cart/
Allow: /*.sitemap.xml$
Allow: /cart/help

User-agent: GPTBot
Disallow: /
";

/// Files in this form are stored by users, so it must go on being read.
const EXPECTATIONS: &str = r#"robots = "robots.txt"

[[expect]]
agents = ["Googlebot", "Bingbot"]
allow = ["/", "https://example.com/über uns"]
allow-all = ["/products/*.html$"]
block = ["/cart/1"]
block-all = ["/admin/*.php$"]

[[expect]]
profile = "legacy"
block-all = ["/cart/"]
"#;

#[test]
fn expectations_are_met_however_the_file_was_saved() {
    let marked = format!("\u{FEFF}{EXPECTATIONS}");
    for saved in [
        EXPECTATIONS.into(),
        marked.replace('\n', "\r").into(),
        utf16(&marked.replace('\n', "\r\n")),
    ] {
        let folder =
            Folder::with_robots("").and("site/robots.txt", ROBOTS).and("site/kapu.toml", saved);
        let ran = folder.kapu("test site/kapu.toml");
        assert_eq!(ran.status, 0);
        assert_eq!(ran.out, "site/robots.txt meets 11 of 11 expectations\n");
    }
}

#[test]
fn a_failure_shows_the_counterexample_and_the_line() {
    let folder = Folder::with_robots(ROBOTS)
        .and("kapu.toml", "[[expect]]\nallow = ['/cart/1']\nblock-all = ['/admin/']");
    let ran = folder.kapu("test --robots robots.txt");
    assert_eq!(ran.status, 1);
    assert_snapshot!(ran.out);
}

#[test]
fn a_mistake_in_the_file_is_an_error_with_its_position() {
    let cases = [
        ("[[expect]]\n  blok = ['/']", "kapu.toml:2:3: unknown field `blok`"),
        ("robot = 'robots.txt'", "kapu.toml:1:1: unknown field `robot`"),
        ("[[expect]]\nblock-all = ['/', 'admin/']", "kapu.toml:2:19: a pattern starts with"),
        ("[[expect]]\nagents = []\nblock = ['/']", "kapu.toml:1:1: this table tests nothing"),
        ("[[expect]]\nprofile = 'gogle'", "kapu.toml:2:11: the profiles are"),
        ("[[expect]]\nallow = [“/”]", "kapu.toml:2:10:"),
        ("", "expects nothing"),
    ];
    for (text, message) in cases {
        Folder::with_robots("")
            .and("kapu.toml", text)
            .kapu("test --robots robots.txt")
            .refused(message);
    }
}

#[test]
fn init_writes_a_file_that_passes_and_never_overwrites() {
    let folder = Folder::with_robots(ROBOTS).and("ci/.keep", "");
    assert_eq!(folder.kapu("test ci/kapu.toml --init").status, 0);
    assert_snapshot!(folder.read("ci/kapu.toml"));
    assert_eq!(folder.kapu("test ci/kapu.toml").status, 0);
    folder.kapu("test ci/kapu.toml --init").refused("exists already");
    assert_eq!(folder.piping("", "test ci/kapu.toml --robots -").status, 1);
}

#[test]
fn init_passes_on_real_files() {
    let Some(data) = Data::from_env() else { return };
    for file in data.real_files().iter().step_by(10) {
        let folder = Folder::with_robots(&file.bytes);
        let init = folder.kapu("test --init");
        if folder.kapu("lint robots.txt --select not-robots-txt").status == 1 {
            init.refused("not a robots.txt");
        } else {
            assert_eq!(init.status, 0, "{}", file.name);
            assert_eq!(folder.kapu("test").status, 0, "{}", file.name);
        }
    }
}

#[test]
fn a_purpose_stands_for_its_crawlers_and_a_list_is_refused() {
    let folder = Folder::with_robots("User-agent: GPTBot\nDisallow: /").and(
        "kapu.toml",
        "robots = 'robots.txt'\n[[expect]]\nagents = ['ai-training']\nallow = ['/']",
    );
    assert!(folder.kapu("test").out.contains("/ should be allowed for GPTBot"));
    assert_eq!(folder.kapu("diff robots.txt - --agent ai-training").status, 1);
    assert_eq!(folder.kapu("diff robots.txt - --agent search").status, 0);
    folder.kapu("check / --robots robots.txt --agent ai-training").refused("is a purpose");
    for list in ["GPTBot CCBot", "GPTBot;CCBot", "mine|GPTBot"] {
        folder
            .kapu(&format!("check / --robots robots.txt --agent '{list}'"))
            .refused("like a list");
        folder.kapu(&format!("edit robots.txt --block '{list}'")).refused("one crawler's name");
    }
    assert_eq!(folder.kapu("check / --robots robots.txt --agent 'Sogou web spider'").status, 0);
    folder.kapu("edit robots.txt --block everyone").refused("give '*'");
}

#[test]
fn an_error_message_is_not_taken_for_an_open_site() {
    let folder = Folder::with_robots(r#"{"error": "not found"}"#);
    assert!(folder.kapu("check / --robots robots.txt").err.contains("is not a robots.txt"));
    folder.kapu("test --init").refused("not a robots.txt");
    assert_eq!(folder.piping("# Nothing yet", "check / --robots -").err, "");
}
