//! The starting files for common kinds of site.

use kapu::Robots;
use kapu_author::edit::{Request, edit};
use kapu_author::lint::{Selection, Severity, lint};
use kapu_author::preset::{Preset, starting_file};
use kapu_author::shop_pages::ShopPages;

use crate::edit::{crawlers, paths};

/// Every subset of `presets`, the empty one included.
fn combinations(presets: impl Iterator<Item = Preset>) -> Vec<Vec<Preset>> {
    let mut combinations = vec![Vec::new()];
    for preset in presets {
        for mut combination in combinations.clone() {
            combination.push(preset);
            combinations.push(combination);
        }
    }
    combinations
}

#[test]
fn no_combination_of_presets_gets_a_warning_before_or_after_edits() {
    let request = Request {
        block: crawlers(["ai-training"]),
        agents: crawlers(["Googlebot"]),
        disallow: paths(["/beta/"]),
        sitemaps: vec!["https://example.com/s.xml".into()],
        ..Request::default()
    };
    // A staging file closes the site, and lint rightly warns of that.
    let live_presets = Preset::ALL.iter().copied().filter(|&preset| preset != Preset::Staging);
    for presets in combinations(live_presets) {
        let plain = starting_file(&presets, &ShopPages::default()).into_bytes();
        let edited = edit(&plain, &request).unwrap().bytes;
        for file in [plain, edited] {
            for finding in lint(&file, &Selection::default()) {
                assert_eq!(finding.severity, Severity::Note, "{presets:?}: {finding:?}");
            }
        }
    }
}

#[test]
fn the_shop_preset_spares_pages_with_similar_names() {
    let policy = Robots::parse(starting_file(&[Preset::Shop], &ShopPages::default()).as_bytes())
        .policy("Googlebot");
    for url in ["/cart", "/search?q=a", "/hats?size=2&sort=up"] {
        assert!(!policy.is_allowed(url), "{url}");
    }
    for url in ["/cartoons", "/accounting", "/hats?page=2"] {
        assert!(policy.is_allowed(url), "{url}");
    }
}
