//! The columns about a robots.txt as a whole.

use arrow_array::builder::{BooleanBuilder, Int32Builder};
use kapu::Robots;
use kapu::internal::{Key, values};
use kapu_author::lint::{self, Selection};

use super::{Column, Strings, column};

#[derive(Default)]
pub struct FileColumns {
    rules: Int32Builder,
    agents: Strings,
    sitemaps: Strings,
    content_signals: Strings,
    content_usage: Strings,
    ai_train: BooleanBuilder,
    lint: Option<(Selection, Strings)>,
}

impl FileColumns {
    pub fn new(lints: bool) -> Self {
        Self { lint: lints.then(Default::default), ..Self::default() }
    }

    pub fn push(&mut self, robots: &Robots, body: &[u8]) {
        let rules = values(robots, Key::Allow).count() + values(robots, Key::Disallow).count();
        self.rules.append_value(rules as i32);
        let agents = distinct(values(robots, Key::UserAgent).map(str::to_ascii_lowercase));
        self.agents.append_value(agents.into_iter().map(Some));
        self.sitemaps.append_value(robots.sitemaps().map(Some));

        let [signals, usage] =
            [Key::ContentSignal, Key::ContentUsage].map(|key| distinct(values(robots, key)));
        let policy = (signals.len() + usage.len() > 0).then(|| robots.policy("*"));
        self.ai_train.append_option(policy.and_then(|policy| {
            let answers =
                [policy.content_signal("/").ai_train(), policy.content_usage("/").train_ai()];
            answers.into_iter().flatten().min()
        }));
        self.content_signals.append_value(signals.into_iter().map(Some));
        self.content_usage.append_value(usage.into_iter().map(Some));

        if let Some((selection, column)) = &mut self.lint {
            let rules = distinct(lint::lint(body, selection).iter().map(|found| found.rule.name));
            column.append_value(rules.into_iter().map(Some));
        }
    }

    pub fn push_none(&mut self) {
        self.rules.append_null();
        self.ai_train.append_null();
        let lists = [
            &mut self.agents,
            &mut self.sitemaps,
            &mut self.content_signals,
            &mut self.content_usage,
        ];
        lists
            .into_iter()
            .chain(self.lint.as_mut().map(|(_, column)| column))
            .for_each(Strings::append_null);
    }

    pub fn finish(mut self) -> impl Iterator<Item = Column> {
        let always = [
            column("rules", &mut self.rules),
            column("agents", &mut self.agents),
            column("sitemaps", &mut self.sitemaps),
            column("content_signals", &mut self.content_signals),
            column("content_usage", &mut self.content_usage),
            column("ai_train", &mut self.ai_train),
        ];
        always.into_iter().chain(self.lint.map(|(_, mut rules)| column("lint", &mut rules)))
    }
}

fn distinct<T: Ord>(values: impl Iterator<Item = T>) -> Vec<T> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    values.dedup();
    values
}
