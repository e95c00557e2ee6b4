//! One file for each audit rule. Its words are in the catalogue of `kapu-messages`, under ids that
//! start with its name. Its tests are in `tests/audit/rules/`, in a file of the same name.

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
mod rendered_differently;
mod server_error;
mod site_nofollow;
mod site_noindex;
mod soft_404;
mod sources;
mod staging_open;
mod unreachable_file;
mod wrong_content_type;

use crate::rule::AuditRule;

/// Every audit rule, the most urgent first.
pub static ALL_RULES: &[&AuditRule] = &[
    &site_noindex::RULE,
    &unreachable_file::RULE,
    &staging_open::RULE,
    &server_error::RULE,
    &hidden_noindex::RULE,
    &misplaced_file::RULE,
    &bad_canonical::RULE,
    &broken_sitemap::RULE,
    &foreign_canonical::RULE,
    &site_nofollow::RULE,
    &rendered_differently::RULE,
    &access_denied::RULE,
    &agent_treated_differently::RULE,
    &broken_link::RULE,
    &soft_404::RULE,
    &blocked_in_sitemap::RULE,
    &noindex_in_sitemap::RULE,
    &redirect_in_sitemap::RULE,
    &canonicalised_in_sitemap::RULE,
    &bad_hreflang::RULE,
    &garbled_directive::RULE,
    &blocked_asset::RULE,
    &conflicting_directives::RULE,
    &missing_comma::RULE,
    &wrong_content_type::RULE,
    &origin_without_file::RULE,
    &redirect_chain::RULE,
    &dead_in_sitemap::RULE,
    &orphan_page::RULE,
    &missing_from_sitemap::RULE,
    &blocked_but_linked::RULE,
    &obsolete_directive::RULE,
];
