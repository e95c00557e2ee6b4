//! One function for each operation.

use std::time::{Duration, SystemTime};

use kapu::Agent;
use kapu::syntax::FileKind;
use kapu_api::diff::{self, DiffRequest};
use kapu_api::edit::{self, EditRequest};
use kapu_api::explain::{self, ExplainRequest};
use kapu_api::lint::{self, LintRequest};
use kapu_api::page_rules::{self, PageRulesRequest};
use kapu_api::{Rewritten, sitemap};
use kapu_messages::{Message, message};
use serde::Serialize;

use super::files::{take_body, take_robots_txt};
use super::json::{answer, fail, in_language, read_options, reply};
use super::options::{
    DiffOptions, EditOptions, ExplainOptions, LanguageOptions, LintOptions, PageOptions,
};
use crate::exchange::{Reply, refuse};

#[unsafe(no_mangle)]
pub extern "C" fn kapu_lint(length: usize) -> Reply {
    let text = take_robots_txt();
    let mut options: LintOptions = read_options(length);
    let lang = options.lang.take();
    in_language(lang.as_deref(), || findings(&LintRequest { text, options: options.into() }))
}

fn findings(request: &LintRequest) -> Reply {
    let response = match lint::run(request) {
        Ok(response) => response,
        Err(error) => return fail(&error),
    };
    // The answer is a plain list, in which a warning has no place: an empty one means "fine".
    match response.warnings.first() {
        Some(warning) => refuse(warning),
        None => answer(&response.findings),
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn kapu_diff(length: usize) -> Reply {
    let old = take_robots_txt();
    let new = take_robots_txt();
    let DiffOptions { agents, profile, lang } = read_options(length);
    let request = DiffRequest { old, new, agents, profile };
    in_language(lang.as_deref(), || reply(diff::run(&request)))
}

#[unsafe(no_mangle)]
pub extern "C" fn kapu_explain(length: usize) -> Reply {
    let text = take_robots_txt();
    let options: ExplainOptions = read_options(length);
    let agents = options.agents.unwrap_or_default();
    let request = ExplainRequest { text, agents, lint: Default::default() };
    in_language(options.lang.as_deref(), || reply(explain::run(&request)))
}

/// [`Rewritten`] with its bytes as they are, since they need not be UTF-8.
#[derive(Serialize)]
struct EditedBytes {
    bytes: Vec<u8>,
    notes: Vec<Message>,
    mistaken_names: Vec<String>,
}

impl From<Rewritten> for EditedBytes {
    fn from(Rewritten { text, notes, mistaken_names }: Rewritten) -> Self {
        Self { bytes: text, notes, mistaken_names }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn kapu_edit(length: usize) -> Reply {
    let text = take_robots_txt();
    let EditOptions { edits, lang } = read_options(length);
    let request = EditRequest { text, edits: edits.into() };
    in_language(lang.as_deref(), || reply(edit::run(&request).map(EditedBytes::from)))
}

#[unsafe(no_mangle)]
pub extern "C" fn kapu_page_rules(length: usize) -> Reply {
    let html = take_body();
    // Node's `http` leaves a body compressed, and no noindex would be found in that.
    if FileKind::of(&html) == FileKind::Binary {
        return refuse(message!(error_binary_page));
    }
    let options: PageOptions = read_options(length);
    answer(&page_rules::run(&PageRulesRequest {
        agent: Agent::new(&options.agent),
        html: &html,
        x_robots_tags: &options.x_robots_tags,
        now: SystemTime::UNIX_EPOCH + Duration::from_millis(options.now),
    }))
}

#[unsafe(no_mangle)]
pub extern "C" fn kapu_parse_sitemap(length: usize) -> Reply {
    let body = take_body();
    let LanguageOptions { lang } = read_options(length);
    in_language(lang.as_deref(), || reply(sitemap::run(&body)))
}
