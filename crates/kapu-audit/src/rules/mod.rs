//! One file for each audit rule. Its words are in the catalogue of `kapu-messages`, under ids that
//! start with its name. Its tests are in `tests/audit/rules/`, in a file of the same name.

mod blocked_asset;
mod blocked_but_linked;
mod blocked_in_sitemap;
mod broken_sitemap;
mod conflicting_directives;
mod dead_in_sitemap;
mod garbled_directive;
mod hidden_noindex;
mod misplaced_file;
mod missing_comma;
mod noindex_in_sitemap;
mod obsolete_directive;
mod origin_without_file;
mod staging_open;
mod unreachable_file;
mod wrong_content_type;

use crate::rule::AuditRule;

/// Every audit rule: errors, then warnings, then notes.
pub static ALL_RULES: &[&AuditRule] = &[
    &hidden_noindex::RULE,
    &unreachable_file::RULE,
    &misplaced_file::RULE,
    &staging_open::RULE,
    &broken_sitemap::RULE,
    &blocked_in_sitemap::RULE,
    &noindex_in_sitemap::RULE,
    &garbled_directive::RULE,
    &blocked_asset::RULE,
    &conflicting_directives::RULE,
    &missing_comma::RULE,
    &wrong_content_type::RULE,
    &origin_without_file::RULE,
    &blocked_but_linked::RULE,
    &dead_in_sitemap::RULE,
    &obsolete_directive::RULE,
];
