//! What rules know about a file. The costly parts are worked out once, when first asked for.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::ops::Deref;

use kapu::internal::{Key, Work, blanket_line, classes};
use kapu::{Agent, Policy, Profile};

use crate::document::{Document, Group, Line};

pub(crate) struct Context<'a> {
    document: &'a Document<'a>,
    /// The file as saved, which differs from the document's text if it is UTF-16.
    pub saved: &'a [u8],
    names: OnceCell<HashSet<String>>,
    audiences: OnceCell<Vec<Policy>>,
}

impl<'a> Deref for Context<'a> {
    type Target = Document<'a>;

    fn deref(&self) -> &Document<'a> {
        self.document
    }
}

impl<'a> Context<'a> {
    pub(super) fn new(document: &'a Document<'a>, saved: &'a [u8]) -> Self {
        Self { document, saved, names: OnceCell::new(), audiences: OnceCell::new() }
    }

    /// Whether a User-agent line has exactly this name.
    pub fn names(&self, token: &str) -> bool {
        let all = || {
            self.lines_with(Key::UserAgent).map(|l| l.agent_name().to_ascii_lowercase()).collect()
        };
        self.names.get_or_init(all).contains(&token.to_ascii_lowercase())
    }

    /// As Google reads them, the policies of `*` and of every name in a group with several rules.
    /// These are where rules can get in each other's way.
    pub fn audiences(&self) -> &[Policy] {
        self.audiences.get_or_init(|| {
            let groups = self.groups().filter(|group| group.rules().nth(1).is_some());
            let tokens = groups.flat_map(|group| tokens(group, Profile::Google)).chain(["*"]);
            let agents =
                Vec::from_iter(tokens.map(|token| Agent::raw(token).with_profile(Profile::Google)));
            let work = &mut self.work();
            let classes = classes(&self.robots, &agents, work);
            // Half of them would prove nothing.
            classes.into_iter().filter(|_| !work.is_spent()).map(|class| class.policy).collect()
        })
    }

    /// The policy of `agent` and the line that closes the site to it by default, if one does.
    pub fn blanket_for(&self, agent: &str) -> Option<(Policy, u32)> {
        let policy = self.lines.iter().any(Line::is_blanket).then(|| self.robots.policy(agent))?;
        blanket_line(&policy).map(|line| (policy, line))
    }

    /// A budget in proportion to the file, so that linting takes linear time.
    pub fn work(&self) -> Work {
        Work::new(5_000_000 + 8_000 * self.lines.len().min(30_000))
    }
}

/// The tokens that select `group` under `profile`.
pub(crate) fn tokens<'a>(group: Group<'a>, profile: Profile) -> impl Iterator<Item = &'a str> {
    group.agents().map(move |line| match line.agent_name() {
        name if name != "*" && profile == Profile::Google => token_for_google(name),
        name => name,
    })
}

/// What Google's matcher keeps of a name.
pub(crate) fn token_for_google(name: &str) -> &str {
    &name[..name
        .find(|c: char| !c.is_ascii_alphabetic() && !matches!(c, '-' | '_'))
        .unwrap_or(name.len())]
}

/// A plain URL that `pattern` matches.
pub(crate) fn sample_url(pattern: &str) -> String {
    let pattern = pattern.strip_suffix('$').unwrap_or(pattern).trim_end_matches('*');
    let slash = if pattern.starts_with('/') { "" } else { "/" };
    format!("{slash}{}", pattern.replace('*', "x"))
}
