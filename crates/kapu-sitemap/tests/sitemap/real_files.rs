//! The public sitemaps in `KAPU_DATA`.

use std::fs;

use kapu_testkit::Data;
use walkdir::WalkDir;

use crate::support::Sitemap;

#[test]
fn each_public_file_gives_its_urls_or_names_its_fault() {
    let Some(data) = Data::from_env() else { return };
    for file in WalkDir::new(data.path("sitemaps")) {
        let path = file.unwrap().into_path();
        if path.is_dir() {
            continue;
        }
        let bytes = fs::read(&path).unwrap();
        let sitemap = Sitemap::of(&bytes);
        if sitemap.has_faults() {
            continue;
        }

        assert!(!sitemap.entries.is_empty(), "{path:?}");
        let url_elements = String::from_utf8_lossy(&bytes).matches("<url>").count();
        if url_elements > 0 {
            assert_eq!(sitemap.entries.len(), url_elements, "{path:?}");
        }
    }
}
