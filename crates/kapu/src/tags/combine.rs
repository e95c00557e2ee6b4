//! Each engine's way of adding statements up.

use std::mem::discriminant;
use std::time::SystemTime;

use super::directive::Directive;
use super::statement::{Place, Statement};
use crate::profile::Profile;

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
        let mut rules = Self { statements: Vec::new() };
        let mut overridden = Vec::new();
        for statement in all {
            if is_yandex && statement.place == Place::Body {
                continue;
            }
            match statement.directive.contradicts() {
                None => rules.keep_strictest(statement),
                Some(prohibition) if is_yandex && statement.place == Place::Head => {
                    overridden.push(prohibition);
                }
                Some(_) => {}
            }
        }
        // To Bing, `nocache` prevails over `noarchive`.
        if profile == Profile::Bing && rules.has(Directive::NoCache) {
            overridden.push(Directive::NoArchive);
        }
        // `indexifembedded` is an exception to `noindex`, and means nothing alone.
        if !rules.has(Directive::NoIndex) {
            overridden.push(Directive::IndexIfEmbedded);
        }
        rules.statements.retain(|statement| !overridden.contains(&statement.directive));
        rules.statements.sort_by_key(|statement| statement.directive);
        rules
    }

    /// One for each directive that holds.
    pub fn statements(&self) -> &[Statement] {
        &self.statements
    }

    /// What keeps the page out of the index at the time `now`, if anything does. It reads no clock.
    ///
    /// ```
    /// use std::time::{Duration, SystemTime};
    ///
    /// let mut tags = kapu::tags::PageTags::default();
    /// tags.add_header("unavailable_after: 2030-01-01");
    /// let rules = tags.for_agent(kapu::Agent::new("Googlebot"));
    ///
    /// let in_2027 = SystemTime::UNIX_EPOCH + Duration::from_secs(1_800_000_000);
    /// let in_2033 = SystemTime::UNIX_EPOCH + Duration::from_secs(2_000_000_000);
    /// assert!(rules.noindex_at(in_2027).is_none());
    /// assert!(rules.noindex_at(in_2033).is_some());
    /// ```
    pub fn noindex_at(&self, now: SystemTime) -> Option<&Statement> {
        self.statements.iter().find(|statement| match statement.directive {
            Directive::UnavailableAfter(time) => time <= now,
            other => other == Directive::NoIndex,
        })
    }

    /// Whether the page may be indexed now.
    ///
    /// # Panics
    ///
    /// On a target without a clock, such as `wasm32-unknown-unknown`. Use
    /// [`noindex_at`](Self::noindex_at) there.
    #[cfg_attr(
        all(target_family = "wasm", target_os = "unknown"),
        deprecated(note = "this target has no clock; give the time to `noindex_at`")
    )]
    pub fn is_indexable(&self) -> bool {
        self.noindex_at(SystemTime::now()).is_none()
    }

    /// Whether its links may be followed.
    pub fn may_follow_links(&self) -> bool {
        !self.has(Directive::NoFollow)
    }

    fn has(&self, directive: Directive) -> bool {
        self.statements.iter().any(|statement| statement.directive == directive)
    }

    /// Adds `statement`, unless one of its kind is held that is at least as strict.
    fn keep_strictest(&mut self, statement: &Statement) {
        let kind = discriminant(&statement.directive);
        match self.statements.iter_mut().find(|held| discriminant(&held.directive) == kind) {
            None => self.statements.push(statement.clone()),
            Some(held) if is_stricter(statement.directive, held.directive) => {
                *held = statement.clone();
            }
            Some(_) => {}
        }
    }
}

/// For two directives of one kind. A lower limit or an earlier date is stricter.
fn is_stricter(a: Directive, b: Directive) -> bool {
    // No limit is the most lenient, though `None` sorts first.
    if is_unlimited(a) {
        return false;
    }
    is_unlimited(b) || a < b
}

fn is_unlimited(directive: Directive) -> bool {
    matches!(directive, Directive::MaxSnippet(None) | Directive::MaxVideoPreview(None))
}
