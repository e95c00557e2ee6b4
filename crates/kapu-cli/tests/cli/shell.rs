//! The help, `kapu completions` and `kapu man`.

use std::process::Command;

use crate::support::Folder;

#[test]
fn the_help_groups_the_commands_by_task() {
    let folder = Folder::with_robots("");
    let help = folder.kapu("--help").out;
    assert!(help.contains("See what a robots.txt does:\n  serve        Test, edit"), "{help}");
    assert!(help.contains("--lang <LANG>"), "{help}");
    assert_eq!(folder.kapu("-h").out, help);
    assert_eq!(folder.kapu("help").out, help);
    assert_eq!(folder.kapu("").err, help);
    assert!(folder.kapu("help watch").out.contains("Commands:\n  add "));
}

#[test]
fn bash_completes_a_flag() {
    let folder = Folder::with_robots("");
    let press_tab = r#"
        COMP_WORDS=(kapu lint --uns)
        COMP_CWORD=2
        _kapu kapu --uns lint
        echo "${COMPREPLY[@]}"
    "#;
    let script = folder.kapu("completions bash").out + press_tab;
    let folder = folder.and("script", script);
    let ran = Command::new("bash").arg(folder.path("script")).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&ran.stdout).trim(), "--unsafe-fixes");
}

#[test]
fn there_is_a_man_page_for_each_command() {
    let folder = Folder::with_robots("");
    assert!(folder.kapu("man").out.contains(r"kapu\-check(1)"));
    assert_eq!(folder.kapu("man --output pages/man1").status, 0);
    assert!(folder.read("pages/man1/kapu-check.1").contains(r"\-\-timeout"));
    assert!(!folder.read("pages/man1/kapu-new.1").contains(r"\-\-timeout"));
    folder.kapu("man --output robots.txt").refused("cannot write to robots.txt");
}
