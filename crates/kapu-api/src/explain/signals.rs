//! Content-Signal and Content-Usage lines in words.

use kapu::syntax::Key;
use kapu::{ContentUse, Robots};
use kapu_messages::{Argument, Message, alternatives, choice, code, list, message};

/// What some lines say that content may be used for. `None` where they do not say.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Signals {
    search: Option<bool>,
    ai_answers: Option<bool>,
    ai_training: Option<bool>,
    reuse: Option<ContentUse>,
}

/// Splits `/blog/ ai-train=no` into the pattern that it is limited to, and its statement.
pub(super) fn split_scope(value: &str) -> (Option<&str>, &str) {
    if !value.starts_with('/') {
        return (None, value);
    }
    let (scope, statement) = value.split_once([' ', '\t']).unwrap_or((value, ""));
    (if scope == "/" { None } else { Some(scope) }, statement)
}

impl Signals {
    /// What one statement says.
    pub fn read(key: Key, statement: &str) -> Self {
        let file = format!("User-agent: *\n{}: {statement}", key.name());
        let policy = Robots::parse(file.as_bytes()).policy("*");
        let signal = policy.content_signal("/");
        let usage = policy.content_usage("/");
        Self {
            search: signal.search().or(usage.search()),
            ai_answers: signal.ai_input().or(usage.ai_use()),
            ai_training: signal.ai_train().or(usage.train_ai()),
            reuse: signal.content_use(),
        }
    }

    /// What holds when both are said of the same pages: "no" beats "yes".
    pub fn and(self, other: Self) -> Self {
        Self {
            search: stricter(self.search, other.search),
            ai_answers: stricter(self.ai_answers, other.ai_answers),
            ai_training: stricter(self.ai_training, other.ai_training),
            reuse: stricter(self.reuse, other.reuse),
        }
    }

    /// Such as "this site may be used for search, but not for AI training". `None` if nothing is said.
    pub fn describe(&self, scope: Option<&str>) -> Option<Message> {
        let pages = match scope {
            Some(scope) => message!(signals_some_pages, scope = code(scope)),
            None => message!(signals_whole_site),
        };
        let permitted = self.uses_with(true);
        let forbidden = self.uses_with(false);
        let (has_permitted, has_forbidden) = (!permitted.is_empty(), !forbidden.is_empty());
        let permitted = list(permitted, usize::MAX);
        let forbidden = alternatives(forbidden, usize::MAX);
        let reuse = self.reuse.map(|reuse| code(format!("use={}", reuse.name())));

        let uses = match (has_permitted, has_forbidden) {
            (true, true) => message!(signals_both, pages, permitted, forbidden),
            (true, false) => message!(signals_permitted, pages, permitted),
            (false, true) => message!(signals_forbidden, pages, forbidden),
            (false, false) => return Some(message!(signals_only_reuse, pages, reuse = reuse?)),
        };
        match reuse {
            Some(reuse) => Some(message!(signals_with_reuse, uses, reuse)),
            None => Some(uses),
        }
    }

    fn uses_with(&self, answer: bool) -> Vec<Argument> {
        let answers = [
            ("search", self.search),
            ("ai-answers", self.ai_answers),
            ("ai-training", self.ai_training),
        ];
        let matching = answers.into_iter().filter(|(_, given)| *given == Some(answer));
        matching.map(|(name, _)| message!(signals_use, name = choice(name)).into()).collect()
    }
}

fn stricter<T: Ord>(one: Option<T>, other: Option<T>) -> Option<T> {
    one.into_iter().chain(other).min()
}
