//! Each engine's way of adding statements up.

use std::collections::HashMap;
use std::mem::discriminant;
use std::time::SystemTime;

use super::{Directive, Place, Statement};
use crate::Profile;

/// The directives that hold for one crawler on one page.
#[derive(Clone, Debug)]
pub struct PageRules {
    statements: Vec<Statement>,
}

impl PageRules {
    /// The strictest statement of each kind wins, except that for Yandex a permission in a meta tag
    /// overrides the prohibition.
    pub(super) fn combine<'a>(all: impl Iterator<Item = &'a Statement>, profile: Profile) -> Self {
        let is_yandex = profile == Profile::Yandex;
        let (mut strictest, mut lifted) = (HashMap::<_, &Statement>::new(), Vec::new());
        for statement in all.filter(|statement| !(is_yandex && statement.place == Place::Body)) {
            if let Some(prohibition) = statement.directive.contradicts() {
                lifted.extend(
                    (is_yandex && statement.place == Place::Head && !lifted.contains(&prohibition))
                        .then_some(prohibition),
                );
                continue;
            }
            let held = strictest.entry(discriminant(&statement.directive)).or_insert(statement);
            if leniency(statement.directive) < leniency(held.directive) {
                *held = statement;
            }
        }
        let has = |directive| strictest.contains_key(&discriminant(&directive));
        lifted.extend(
            (profile == Profile::Bing && has(Directive::NoCache)).then_some(Directive::NoArchive),
        );
        lifted.extend((!has(Directive::NoIndex)).then_some(Directive::IndexIfEmbedded));

        let mut statements = Vec::from_iter(
            strictest.into_values().filter(|s| !lifted.contains(&s.directive)).cloned(),
        );
        statements.sort_by_key(|statement| statement.directive);
        Self { statements }
    }

    /// One for each directive that holds.
    pub fn statements(&self) -> &[Statement] {
        &self.statements
    }

    /// What keeps the page out of the index at the time `now`, if anything does.
    pub fn noindex_at(&self, now: SystemTime) -> Option<&Statement> {
        self.statements.iter().find(|statement| match statement.directive {
            Directive::UnavailableAfter(time) => time <= now,
            other => other == Directive::NoIndex,
        })
    }

    /// Whether the page may be indexed now.
    pub fn is_indexable(&self) -> bool {
        self.noindex_at(SystemTime::now()).is_none()
    }

    /// Whether its links may be followed.
    pub fn may_follow_links(&self) -> bool {
        self.statements.iter().all(|statement| statement.directive != Directive::NoFollow)
    }
}

/// Orders the values of one directive. No limit is the most lenient, though `None` sorts first.
fn leniency(directive: Directive) -> (bool, Directive) {
    (matches!(directive, Directive::MaxSnippet(None) | Directive::MaxVideoPreview(None)), directive)
}
