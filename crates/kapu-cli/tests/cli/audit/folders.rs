//! Audits of a built site.

use super::site::rules_and_urls;
use crate::support::Folder;

/// The site is in `site/`. Its links try to reach the `robots.txt` beside that folder, which would
/// give a finding of its own if it were read as a page.
fn site_with_links_to_the_outside() -> Folder {
    let home_page = "
        <a href=docs></a>
        <a href=/..%2Frobots.txt></a>
        <a href=/../robots.txt.html></a>
        <a href=/out.html></a>";
    let folder = Folder::with_robots("<meta name=robots content=noodp>")
        .and("site/robots.txt", "User-agent: *\nDisallow: /é")
        .and("site/sitemap.xml", "https://example.com/\nhttps://example.com/docs/")
        .and("site/index.html", home_page)
        .and("site/docs/index.html", "<meta name=robots content=none>")
        .and("site/é unlinked.html", "<meta name=robots content=none>");
    #[cfg(unix)]
    std::os::unix::fs::symlink("../robots.txt", folder.path("site/out.html")).unwrap();
    folder
}

#[test]
fn a_folder_is_audited_without_leaving_it() {
    let ran = site_with_links_to_the_outside().kapu("audit site --fetch-blocked --format json");
    assert_eq!(
        rules_and_urls(&ran),
        [
            "hidden-noindex https://example.com/%C3%A9%20unlinked.html",
            "broken-link https://example.com/..%2Frobots.txt",
            "broken-link https://example.com/robots.txt.html",
            "broken-link https://example.com/out.html",
            "noindex-in-sitemap https://example.com/docs/",
        ]
    );

    let report = ran.json();
    let pages = report["pages"].as_array().unwrap();
    assert_eq!(pages.iter().filter(|page| page["status"] == 404).count(), 3);
    #[cfg(unix)]
    assert!(report["notes"].to_string().contains("outside the site: out.html."));
}

#[test]
fn the_file_of_a_folder_that_is_served_below_the_root_is_misplaced() {
    let folder = site_with_links_to_the_outside();
    let ran = folder.kapu("audit site --base-url https://example.com/blog --format json");
    assert_eq!(rules_and_urls(&ran)[0], "misplaced-file https://example.com/blog/robots.txt");
}

#[test]
fn a_page_is_read_in_its_own_encoding_and_under_its_own_path() {
    let folder = Folder::with_robots("User-agent: *\nDisallow: /*caf%C3%A9")
        .and("site/index.html", b"<meta charset=iso-8859-1><script src=caf\xE9.js></script>")
        .and("site/sitemap.xml", "https://example.com/docs/\nhttps://example.com/docs/café");
    let ran = folder
        .kapu("audit site --base-url https://example.com/docs/ --robots robots.txt --format json");
    assert_eq!(
        rules_and_urls(&ran),
        [
            "blocked-asset https://example.com/docs/caf%C3%A9.js",
            "blocked-in-sitemap https://example.com/docs/caf%C3%A9",
        ]
    );
}

#[test]
fn a_folder_has_no_limit_on_pages_unless_one_is_given() {
    let mut folder = Folder::with_robots("").and("index.html", "<a href=/1.html></a>");
    for number in 1..=1_500 {
        let link = format!("<a href=/{}.html></a>", number + 1);
        folder = folder.and(&format!("{number}.html"), link);
    }
    let ran = folder.kapu("audit . --base-url https://example.com --format json");
    assert_eq!(rules_and_urls(&ran), ["broken-link https://example.com/1501.html"]);
    assert_eq!(ran.json()["findings"][0]["from"][0], "https://example.com/1500.html");
}

#[test]
fn a_folder_below_the_root_says_that_it_lacks_the_hosts_robots_txt() {
    let folder = Folder::with_robots("").and("site/index.html", "Words");
    let audit = "audit site --base-url https://example.com/blog/";
    let note = "https://example.com/robots.txt is not in the folder, so kapu took every page";
    assert!(folder.kapu(audit).out.contains(note));
    assert!(!folder.kapu(&format!("{audit} --robots robots.txt")).out.contains(note));
}
