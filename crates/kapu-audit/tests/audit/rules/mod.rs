//! One file for each audit rule, with sites that break it and sites that do not.

mod access_denied;
mod agent_treated_differently;
mod bad_canonical;
mod bad_hreflang;
mod blocked_asset;
mod blocked_but_linked;
mod blocked_in_sitemap;
mod broken_link;
mod broken_sitemap;
mod canonicalised_in_sitemap;
mod conflicting_directives;
mod dead_in_sitemap;
mod foreign_canonical;
mod garbled_directive;
mod hidden_noindex;
mod misplaced_file;
mod missing_comma;
mod missing_from_sitemap;
mod noindex_in_sitemap;
mod obsolete_directive;
mod origin_without_file;
mod orphan_page;
mod redirect_chain;
mod redirect_in_sitemap;
mod server_error;
mod site_nofollow;
mod site_noindex;
mod soft_404;
mod staging_open;
mod unreachable_file;
mod wrong_content_type;

use std::path::Path;

use kapu_audit::ALL_RULES;

#[test]
fn every_rule_has_its_own_words_and_its_own_tests() {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/audit/rules");
    for rule in ALL_RULES {
        let name = rule.name.replace('-', "_");
        assert_eq!(rule.summary.id(), format!("{name}_summary"));
        assert_eq!(rule.explanation.id(), format!("{name}_explanation"));
        // This one needs a browser, so its tests are in `kapu-cli/tests/cli/audit/render.rs`.
        if rule.name != "rendered-differently" {
            assert!(tests.join(format!("{name}.rs")).exists(), "{} has no tests", rule.name);
        }
    }
}
