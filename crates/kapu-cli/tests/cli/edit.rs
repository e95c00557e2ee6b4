use insta::assert_snapshot;

use crate::support::Folder;

const ROBOTS: &str = "User-agent: *\nDisallow: /cart/\nAllow: /*.stylesheet$\n";

#[test]
fn the_file_is_printed_and_the_summary_goes_to_standard_error() {
    let folder = Folder::with_robots(ROBOTS);
    let ran = folder.kapu("edit robots.txt --agent googlebot --disallow /beta/");
    assert_snapshot!(format!("{}---\n{}", ran.out, ran.err));
    assert_eq!((ran.status, folder.read("robots.txt").as_str()), (0, ROBOTS));
}

#[test]
fn blocking_training_names_those_that_may_not_obey() {
    let folder = Folder::with_robots(ROBOTS);
    assert_snapshot!(folder.kapu("edit robots.txt --block ai-training --write --no-backup").err);
    let status =
        |agent| folder.kapu(&format!("check / --robots robots.txt --agent {agent}")).status;
    assert_eq!(
        ["GPTBot", "ClaudeBot", "CCBot", "Google-Extended", "Applebot-Extended"].map(status),
        [1; 5]
    );
    assert_eq!(["Googlebot", "Applebot", "OAI-SearchBot", "ChatGPT-User"].map(status), [0; 4]);
}

#[test]
fn a_value_cannot_break_out_of_its_line() {
    let folder = Folder::with_robots(ROBOTS);
    let edits = [
        "--disallow '/a\nDisallow: /'",
        "--allow /a#b",
        "--disallow admin",
        "--block 'a\nAllow: /'",
        "--block a,b",
        "--block ai-trainng",
        "--sitemap /s.xml",
        "--crawl-delay slowly",
        "--content-signal ai-train=maybe",
    ];
    for edit in edits {
        folder.kapu(&format!("edit robots.txt --write {edit}")).refused("invalid value");
    }
    folder.kapu("edit robots.txt").refused("no edit");
    folder.kapu("edit robots.txt --block a --unblock a").refused("both");
    assert_eq!(folder.read("robots.txt"), ROBOTS);
}

/// A limit on file size stands in for a full disk. Its signal, if not ignored, kills kapu mid-write.
#[cfg(unix)]
#[test]
fn a_full_disk_or_an_interruption_leaves_the_original_whole() {
    let original = format!("{ROBOTS}{}", "# A long comment.\n".repeat(500));
    for (signal, status) in [("trap '' XFSZ", Some(2)), (":", None)] {
        let folder = Folder::with_robots(&original);
        let script = format!(
            "{signal}; ulimit -c 0; ulimit -f 4; exec \"$0\" edit robots.txt --block GPTBot --write"
        );
        let mut shell = std::process::Command::new("sh");
        let ran = shell
            .current_dir(folder.path(""))
            .args(["-c", &script, env!("CARGO_BIN_EXE_kapu")])
            .output()
            .unwrap();
        assert_eq!((ran.status.code(), folder.read("robots.txt")), (status, original.clone()));
    }
}

#[test]
fn new_combines_presets_and_edits() {
    let arguments = "new --preset woocommerce --block GPTBot --disallow /beta/ --content-signal ai-train=no --sitemap https://example.com/s.xml";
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
