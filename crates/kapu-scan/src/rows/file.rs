//! The columns about a robots.txt as a whole.

use std::borrow::Cow;

use arrow_array::builder::{BooleanBuilder, Int32Builder, ListBuilder, StringBuilder};
use kapu::Robots;
use kapu::syntax::Key;
use kapu_author::lint::{self, Selection};

use super::column::Column;
use crate::settings::Settings;

type StringListBuilder = ListBuilder<StringBuilder>;

#[derive(Default)]
pub(super) struct FileColumns {
    rules: Int32Builder,
    agents: StringListBuilder,
    sitemaps: StringListBuilder,
    content_signals: StringListBuilder,
    content_usage: StringListBuilder,
    ai_train: BooleanBuilder,
    lint: Option<LintColumn>,
}

#[derive(Default)]
struct LintColumn {
    selection: Selection,
    broken_rules: StringListBuilder,
}

impl FileColumns {
    pub fn new(settings: &Settings) -> Self {
        let lint = if settings.lint { Some(LintColumn::default()) } else { None };
        Self { lint, ..Self::default() }
    }

    /// `robots` is `body`, parsed.
    pub fn push(&mut self, robots: &Robots, body: &[u8]) {
        let rules = robots.values(Key::Allow).count() + robots.values(Key::Disallow).count();
        self.rules.append_value(rules as i32);
        let agents = robots.values(Key::UserAgent).map(in_lower_case);
        append_list(&mut self.agents, sorted_distinct(agents));
        append_list(&mut self.sitemaps, robots.sitemaps());

        let signals = sorted_distinct(robots.values(Key::ContentSignal));
        let usage = sorted_distinct(robots.values(Key::ContentUsage));
        // Most files have neither, and are spared the cost of a policy.
        if signals.is_empty() && usage.is_empty() {
            self.ai_train.append_null();
        } else {
            self.ai_train.append_option(allows_training(robots));
        }
        append_list(&mut self.content_signals, signals);
        append_list(&mut self.content_usage, usage);

        if let Some(column) = &mut self.lint {
            let findings = lint::lint(body, &column.selection);
            let rule_names = findings.iter().map(|finding| finding.rule.name);
            append_list(&mut column.broken_rules, sorted_distinct(rule_names));
        }
    }

    pub fn push_nulls(&mut self) {
        self.rules.append_null();
        self.agents.append_null();
        self.sitemaps.append_null();
        self.content_signals.append_null();
        self.content_usage.append_null();
        self.ai_train.append_null();
        if let Some(column) = &mut self.lint {
            column.broken_rules.append_null();
        }
    }

    pub fn finish(mut self) -> Vec<Column> {
        let mut columns = vec![
            Column::new("rules", &mut self.rules),
            Column::new("agents", &mut self.agents),
            Column::new("sitemaps", &mut self.sitemaps),
            Column::new("content_signals", &mut self.content_signals),
            Column::new("content_usage", &mut self.content_usage),
            Column::new("ai_train", &mut self.ai_train),
        ];
        if let Some(column) = &mut self.lint {
            columns.push(Column::new("lint", &mut column.broken_rules));
        }
        columns
    }
}

/// Whether an unnamed crawler may train on `/`. Where the two directives differ, "no" prevails.
fn allows_training(robots: &Robots) -> Option<bool> {
    let policy = robots.policy("*");
    let by_signal = policy.content_signal("/").ai_train();
    let by_usage = policy.content_usage("/").train_ai();
    match (by_signal, by_usage) {
        (Some(by_signal), Some(by_usage)) => Some(by_signal && by_usage),
        _ => by_signal.or(by_usage),
    }
}

fn in_lower_case(name: &str) -> Cow<'_, str> {
    if name.bytes().any(|byte| byte.is_ascii_uppercase()) {
        return name.to_ascii_lowercase().into();
    }
    name.into()
}

fn append_list(column: &mut StringListBuilder, items: impl IntoIterator<Item: AsRef<str>>) {
    column.append_value(items.into_iter().map(Some));
}

fn sorted_distinct<T: Ord>(values: impl Iterator<Item = T>) -> Vec<T> {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    values.dedup();
    values
}
