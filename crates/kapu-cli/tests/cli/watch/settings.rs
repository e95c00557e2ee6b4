//! `kapu watch add`, and mistakes in `[watch]`.

use kapu_testkit::Reply;

use super::site::Site;
use crate::support::{Folder, utf16};

#[test]
fn add_and_run_are_all_the_set_up() {
    let site = Site::start();
    let folder = Folder::with_robots("");
    folder.kapu("watch run --once").refused("`kapu watch add URL` writes one");
    let added = folder.kapu(&format!("watch add {0} {0}/ {0}/robots.txt", site.name()));
    assert!(added.out.contains("6 pages"), "{}", added.out);
    assert_eq!(folder.read("kapu.toml").matches("[[watch.site]]").count(), 1);
    assert!(folder.kapu(&format!("watch add {}", site.name())).err.contains("watched already"));

    let ran = folder.kapu("watch run --once");
    assert_eq!((ran.status, ran.err.as_str()), (0, "The site is fine.\n"));
}

#[test]
fn add_keeps_the_rest_of_the_file_however_it_was_saved() {
    let site = Site::start();
    let old = "# Ours\r\nrobots = '../robots.txt'\r\n[[expect]]\r\nallow = ['/']";
    for saved in [old.into(), utf16(&format!("\u{FEFF}{old}"))] {
        let folder = Folder::with_robots("").and("seo/kapu.toml", saved);
        let ran = folder.kapu(&format!("watch --config seo/kapu.toml add {}", site.name()));
        assert_eq!(ran.status, 0, "{}", ran.err);
        let new_table = format!("\r\n\r\n[[watch.site]]\r\nurl = \"{}\"\r\n", site.name());
        assert_eq!(folder.read("seo/kapu.toml"), format!("{old}{new_table}"));
        assert!(folder.path("seo/kapu.db").exists());
        assert_eq!(folder.kapu("test seo/kapu.toml").status, 0);
    }
}

#[test]
fn add_writes_nothing_if_any_url_is_refused() {
    let folder = Folder::with_robots("");
    folder.kapu("watch add https://a.example ftp://b.example").refused("ftp://b.example");
    let ran = folder.kapu("watch add https://me:s3cret@a.example");
    assert!(ran.status == 2 && !ran.err.contains("s3cret"), "{}", ran.err);
    assert!(!folder.path("kapu.toml").exists());

    let inline = "[watch]\nsite = [{ url = 'https://a.example' }]\n";
    let folder = folder.and("kapu.toml", inline);
    folder.kapu("watch add https://b.example").refused("cannot be added to");
    assert_eq!(folder.read("kapu.toml"), inline);
}

#[test]
fn a_mistake_is_refused_with_its_position() {
    let site = "[[watch.site]]\nurl = 'https://a.example'\n";
    let cases = [
        (format!("[watch]\nevery = '5'\n{site}"), "kapu.toml:2:9: give a time with its unit"),
        (format!("[watch]\nevery = '5ms'\n{site}"), "from 1s to 7days"),
        (format!("[watch]\nevry = '5m'\n{site}"), "kapu.toml:2:1: unknown field `evry`"),
        (format!("[watch]\ndatabase = ''\n{site}"), "the path is empty"),
        (format!("{site}{site}"), "kapu.toml:4:7: https://a.example is listed twice"),
        (format!("{site}pages = ['shop']"), "kapu.toml:3:10: this is not a URL"),
        (format!("{site}pages = ['https://www.a.example/']"), "has another robots.txt"),
        (format!("{site}[[watch.site.expect]]\nallow = []"), "kapu.toml:3:1"),
        ("[watch]\n".to_owned(), "has no site to watch"),
    ];
    for (text, cause) in cases {
        Folder::with_robots("").and("kapu.toml", text).kapu("watch status").refused(cause);
    }
}

#[test]
fn only_a_run_needs_the_secrets() {
    let site = Site::start();
    let text = format!(
        "[[watch.site]]\nurl = '{}'\n[[watch.alert]]\nwebhook = '${{UNSET_HOOK}}'",
        site.name()
    );
    let folder = Folder::with_robots("").and("kapu.toml", text);
    folder.kapu("watch run --once").refused("UNSET_HOOK");
    assert_eq!(folder.kapu("watch status").status, 3);
}

#[test]
fn a_secret_in_the_wrong_place_is_not_repeated() {
    for value in ["['https://hooks.example/s3cret']", "'https://hooks.example/s3cret'"] {
        let folder = Folder::with_robots("").and("kapu.toml", format!("[watch]\nalert = {value}"));
        let ran = folder.kapu("watch status");
        ran.refused("kapu.toml:2:");
        assert!(!ran.err.contains("s3cret") && !ran.err.contains("AlertTable"), "{}", ran.err);
    }
}

#[test]
fn what_is_not_compared_or_not_watched_is_said() {
    let site = Site::start();
    site.set("/robots.txt", Reply::ok(""));
    site.set("/sitemap.xml", Reply::new(404, ""));
    let text = format!(
        "robots = 'https://other.example'\n[[expect]]\nallow = ['/']\n[[watch.site]]\nurl = '{}'",
        site.name()
    );
    let folder = Folder::with_robots("").and("kapu.toml", text);
    let first = folder.kapu("watch run --once").err;
    assert!(
        first.contains("nothing to compare") && first.contains("No sitemap is watched"),
        "{first}"
    );
    assert!(!folder.kapu("watch run --once").err.contains("nothing to compare"));
    assert!(folder.kapu("watch status").err.contains("the expectations are not checked"));
}

#[test]
fn a_sitemap_that_was_guessed_and_could_not_be_read_is_mentioned() {
    for reply in [Reply::ok("<urlset><url><loc>"), Reply::new(503, "")] {
        let site = Site::start();
        site.set("/robots.txt", Reply::ok(""));
        site.set("/sitemap.xml", reply);
        let text = format!("[[watch.site]]\nurl = '{}'", site.name());
        let folder = Folder::with_robots("").and("kapu.toml", text);
        let first = folder.kapu("watch run --once").err;
        assert!(first.contains("none could be read at /sitemap.xml"), "{first}");
    }
}
