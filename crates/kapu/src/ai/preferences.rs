//! All that was found for one response, and what it adds up to.

use super::statement::{Answers, Statement, Use, quote};
use super::warning::{Warning, WarningKind};

/// What a site says may be done with one response.
/// [`Policy::ai_preferences`](crate::Policy::ai_preferences) makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub(super) statements: Vec<Statement>,
    pub(super) tdm_policy: Option<String>,
    pub(super) not_consulted: Vec<&'static str>,
    pub(super) is_blocked: bool,
    warnings: Vec<Warning>,
}

impl Preferences {
    /// Whether `usage` is allowed. `None` means that it is unstated, which is no permission.
    ///
    /// Any "no" beats any "yes". A "yes" does not count for a URL that robots.txt blocks.
    pub fn allows(&self, usage: Use) -> Option<bool> {
        self.decided_by(usage)?.allows(usage)
    }

    /// The first statement that gives that answer.
    pub fn decided_by(&self, usage: Use) -> Option<&Statement> {
        let first_with = |answer| {
            let mut applying = self.statements.iter().filter(|statement| statement.applies);
            applying.find(|statement| statement.allows(usage) == Some(answer))
        };
        let refusal = first_with(false);
        if refusal.is_some() || self.is_blocked {
            return refusal;
        }
        first_with(true)
    }

    /// Every statement about this URL for this crawler, in the order of
    /// [`Source::ALL`](super::Source::ALL).
    pub fn statements(&self) -> &[Statement] {
        &self.statements
    }

    /// The URL of TDMRep's `tdm-policy`, as the site wrote it. `None` if rights are stated not to be
    /// reserved.
    pub fn tdm_policy(&self) -> Option<&str> {
        self.tdm_policy.as_deref()
    }

    /// What could not be read, or did not count. Any of it may have been meant as a "no".
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Where else the site may state a preference.
    ///
    /// | Name | Listed |
    /// |---|---|
    /// | `tdmrep.json` | Always: `/.well-known/tdmrep.json` is not fetched |
    /// | `license` | If robots.txt gives the crawler a License line |
    /// | `__usage_ai-training` | If robots.txt has a group of that name |
    /// | `html` | If the response may be a page, and its HTML was not given |
    /// | `embedded-metadata` | If it is something else, such as a PDF or an image |
    pub fn not_consulted(&self) -> &[&str] {
        &self.not_consulted
    }

    pub(super) fn new() -> Self {
        Self {
            statements: Vec::new(),
            tdm_policy: None,
            not_consulted: Vec::new(),
            is_blocked: false,
            warnings: Vec::new(),
        }
    }

    /// Keeps `statement` if it says anything.
    pub(super) fn add(&mut self, statement: Statement) {
        if statement.answers != Answers::default() {
            self.statements.push(statement);
        }
    }

    pub(super) fn warn(&mut self, kind: WarningKind, message: &str) {
        self.warnings.push(Warning { kind, message: message.to_owned() });
    }

    /// Warns of a site's `text`. `fault` is the rest of the sentence.
    pub(super) fn warn_of(&mut self, kind: WarningKind, text: &str, fault: &str) {
        self.warn(kind, &format!("`{}` {fault}", quote(text)));
    }

    pub(super) fn warn_of_line(&mut self, kind: WarningKind, line: u32, text: &str, fault: &str) {
        self.warn(kind, &format!("`{}` in line {line} of robots.txt {fault}", quote(text)));
    }
}
