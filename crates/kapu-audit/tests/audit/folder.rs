//! A folder is served as a static host would serve it.

use std::fs;
use std::sync::atomic::AtomicBool;

use kapu_audit::{FolderSite, Resource, ResourceKind, Site};
use kapu_fetch::Url;
use tempfile::TempDir;

static NEVER_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Each file holds its own name.
fn folder_with(names: &[&str]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for name in names {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, name).unwrap();
    }
    folder
}

fn open(folder: &TempDir) -> FolderSite<'static> {
    let base = Url::parse("https://example.com/").unwrap();
    FolderSite::open(folder.path(), Some(base), &NEVER_INTERRUPTED).unwrap()
}

fn get(folder: &TempDir, path: &str) -> Resource {
    let site = open(folder);
    let url = site.base().join(path).unwrap();
    site.get(&url, ResourceKind::Page).unwrap()
}

#[test]
fn a_url_may_leave_out_index_html_or_the_extension() {
    let folder = folder_with(&["index.html", "docs/index.html", "about us.html"]);
    assert_eq!(get(&folder, "/").body, b"index.html");
    assert_eq!(get(&folder, "/docs/").body, b"docs/index.html");
    assert_eq!(get(&folder, "/docs//index.html").body, b"docs/index.html");
    assert_eq!(get(&folder, "/docs/index").body, b"docs/index.html");
    assert_eq!(get(&folder, "/about%20us").body, b"about us.html");
    assert_eq!(get(&folder, "/missing").summary.to_string(), "HTTP 404");
}

#[test]
fn a_folder_without_its_slash_redirects() {
    let folder = folder_with(&["docs/index.html", "genindex/index.html"]);
    for path in ["/docs", "/genindex"] {
        let response = get(&folder, path);
        assert_eq!(response.summary.to_string(), "HTTP 301");
        assert_eq!(
            response.headers,
            [("location".to_owned(), format!("https://example.com{path}/"))]
        );
    }
}

#[test]
fn the_known_pages_are_the_html_files_outside_hidden_folders() {
    let folder = folder_with(&["a.htm", "docs/index.html", "main.css", ".cache/old.html"]);
    let pages: Vec<String> =
        open(&folder).known_pages().iter().map(|urls| urls[0].to_string()).collect();
    assert_eq!(pages, ["https://example.com/a.htm", "https://example.com/docs/"]);
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_counts_only_if_it_leads_to_a_place_inside() {
    use std::os::unix::fs::symlink;

    let folder = folder_with(&["docs/index.html"]);
    let outside = folder_with(&["other.html"]);
    symlink("docs/index.html", folder.path().join("inside.html")).unwrap();
    symlink("docs", folder.path().join("manual")).unwrap();
    symlink(outside.path().join("other.html"), folder.path().join("outside.html")).unwrap();

    assert_eq!(get(&folder, "/inside.html").body, b"docs/index.html");
    assert_eq!(get(&folder, "/manual/").body, b"docs/index.html");
    assert_eq!(get(&folder, "/outside.html").summary.to_string(), "HTTP 404");
    assert_eq!(
        open(&folder).notes()[0].to_string(),
        "These were left out, because they are links to a place outside the site: outside.html."
    );
}
