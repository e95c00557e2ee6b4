//! `kapu fmt`, and with it how any file is saved.

use std::fs;
use std::process::Command;

use crate::support::Folder;

const UNTIDY: &str = "user-agent:*\r\ndisallow:/a\r\n";
const TIDY: &str = "User-agent: *\r\nDisallow: /a\r\n";

#[test]
fn it_prints_unless_told_to_write() {
    let folder = Folder::with_robots(UNTIDY);
    assert_eq!(folder.kapu("fmt robots.txt").out, TIDY);
    assert_eq!(folder.kapu("fmt robots.txt --check").status, 1);
    assert_eq!(folder.read("robots.txt"), UNTIDY);

    assert_eq!(folder.kapu("fmt robots.txt --write").out, "");
    assert_eq!(folder.read("robots.txt"), TIDY);
    assert_eq!(folder.read("robots.txt.bak"), UNTIDY);
    assert_eq!(folder.kapu("fmt robots.txt --check").status, 0);
}

#[test]
fn no_backup_is_made_on_request() {
    let folder = Folder::with_robots(UNTIDY);
    folder.kapu("fmt robots.txt --write --no-backup");
    assert_eq!(folder.read("robots.txt"), TIDY);
    assert!(!folder.path("robots.txt.bak").exists());
}

#[test]
fn no_backup_is_made_when_git_has_the_content() {
    let folder = Folder::with_robots(UNTIDY).and("edited.txt", "");
    git(&folder, &["init", "-q"]);
    git(&folder, &["add", "."]);
    let folder = folder.and("edited.txt", UNTIDY);

    folder.kapu("fmt robots.txt --write");
    assert_eq!(folder.read("robots.txt"), TIDY);
    assert!(!folder.path("robots.txt.bak").exists());

    // git has only an older content of this one.
    folder.kapu("fmt edited.txt --write");
    assert_eq!(folder.read("edited.txt"), TIDY);
    assert_eq!(folder.read("edited.txt.bak"), UNTIDY);
}

fn git(folder: &Folder, arguments: &[&str]) {
    let output = Command::new("git").current_dir(folder.path("")).args(arguments).output();
    assert!(output.unwrap().status.success());
}

#[cfg(unix)]
#[test]
fn permissions_and_links_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::with_robots(UNTIDY);
    fs::set_permissions(folder.path("robots.txt"), fs::Permissions::from_mode(0o664)).unwrap();
    symlink("robots.txt", folder.path("link.txt")).unwrap();
    folder.kapu("fmt link.txt --write");
    assert!(folder.path("link.txt").is_symlink());
    assert_eq!(folder.read("robots.txt"), TIDY);
    let permissions = fs::metadata(folder.path("robots.txt")).unwrap().permissions();
    assert_eq!(permissions.mode() & 0o777, 0o664);
}

#[test]
fn a_web_page_is_never_rewritten() {
    let page = "<html>\nuser agent:*\n";
    let folder = Folder::with_robots(page);
    folder.kapu("fmt robots.txt --write").refused("is a web page");
    assert_eq!(folder.kapu("lint robots.txt --unsafe-fixes").status, 1);
    assert_eq!(folder.read("robots.txt"), page);
}
