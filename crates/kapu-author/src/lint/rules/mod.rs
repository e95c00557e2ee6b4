//! One file for each rule, with its examples, check and fix. Its words are in the catalogue of
//! `kapu-messages`, under ids that start with its name.

mod absolute_url;
pub(super) mod bad_encoding;
mod bad_ignore_comment;
mod bad_value;
mod blocked_sitemap;
mod blocks_assets;
pub(super) mod blocks_everything;
mod conflicting_rules;
mod could_be_wildcard;
mod crawl_delay_ignored;
pub(super) mod dead_rule;
mod engines_disagree;
mod group_hides_star;
mod invisible_character;
mod joined_directives;
pub(super) mod managed_block;
mod merged_groups;
mod misplaced_dollar;
mod missing_colon;
mod missing_slash;
mod misspelled_agent;
mod misspelled_directive;
mod needs_modern_crawler;
mod no_sitemap;
mod noindex_directive;
pub(super) mod not_robots_txt;
mod path_case;
mod regex_syntax;
mod relative_sitemap;
mod repeated_agent;
mod retired_agent;
mod reveals_secret;
mod rule_outside_group;
mod space_in_path;
mod star_group_first;
mod stray_line;
pub(super) mod too_large;
mod truncated_agent;
mod unknown_directive;
pub mod unreachable_sitemap;
pub(super) mod unrendered_template;

// What several rules share.
pub(super) mod file_type;
mod own_host;
mod trial_policy;

use super::rule::Rule;

/// It is made here, since it alone needs the list of all rules.
static BAD_IGNORE_COMMENT: Rule =
    bad_ignore_comment::rule(|file| bad_ignore_comment::check(file, ALL_RULES));

/// Errors, then warnings, then notes. Fixes are tried in this order too.
pub(super) static ALL_RULES: &[&Rule] = &[
    &not_robots_txt::RULE,
    &unrendered_template::RULE,
    &bad_encoding::RULE,
    &invisible_character::RULE,
    &too_large::RULE,
    &misspelled_directive::RULE,
    &missing_colon::RULE,
    &joined_directives::RULE,
    &stray_line::RULE,
    &rule_outside_group::RULE,
    &absolute_url::RULE,
    &missing_slash::RULE,
    &space_in_path::RULE,
    &relative_sitemap::RULE,
    &noindex_directive::RULE,
    &bad_value::RULE,
    &blocks_everything::RULE,
    &blocks_assets::RULE,
    &blocked_sitemap::RULE,
    &unreachable_sitemap::RULE,
    &misplaced_dollar::RULE,
    &regex_syntax::RULE,
    &misspelled_agent::RULE,
    &merged_groups::RULE,
    &conflicting_rules::RULE,
    &group_hides_star::RULE,
    &managed_block::RULE,
    &engines_disagree::RULE,
    &needs_modern_crawler::RULE,
    &star_group_first::RULE,
    &repeated_agent::RULE,
    &dead_rule::RULE,
    &could_be_wildcard::RULE,
    &crawl_delay_ignored::RULE,
    &truncated_agent::RULE,
    &retired_agent::RULE,
    &unknown_directive::RULE,
    &reveals_secret::RULE,
    &BAD_IGNORE_COMMENT,
    &path_case::RULE,
    &no_sitemap::RULE,
];
