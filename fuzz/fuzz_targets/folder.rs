//! Any page, stylesheet, `_headers`, `_redirects` and baseline can be audited as a folder.
#![no_main]

use std::fs;
use std::sync::atomic::AtomicBool;

use kapu::Agent;
use kapu_audit::{AuditOptions, Baseline, FolderSite, Scope, Selection, audit};
use kapu_fuzz::parts;

const MAX_PAGES: usize = 6;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [page, headers, redirects, stylesheet, baseline] = parts(input);
    let files = [
        ("index.html", page),
        ("_headers", headers),
        ("_redirects", redirects),
        ("a.css", stylesheet),
        ("robots.txt", b"User-agent: *\nDisallow: /b"),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        fs::write(folder.path().join(name), content).unwrap();
    }

    let interrupted = AtomicBool::new(false);
    let site = FolderSite::open(folder.path(), None, &interrupted).unwrap();
    let options = AuditOptions {
        start: site.base().clone(),
        agent: Agent::new("Googlebot"),
        draft: None,
        fetch_blocked: false,
        scope: Scope::Site { max_pages: MAX_PAGES, is_staging: false },
        delay: None,
        concurrency: None,
        browser: None,
        wants_screenshots: false,
        selection: Selection::default(),
    };
    let baseline = Baseline::read(baseline).ok();
    let report = audit(&site, &options, baseline.as_ref(), |_| {});

    assert_eq!(report.standings.values().sum::<usize>(), report.pages.len());
    assert_eq!(report.baseline.is_some(), baseline.is_some());
    // Every report must serve as the next one's baseline.
    let json = serde_json::to_vec(&report).unwrap();
    Baseline::read(json.as_slice()).unwrap();
});
