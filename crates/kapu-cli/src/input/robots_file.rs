//! A robots.txt that a user named, and warnings about the form that it is in.

use anyhow::Result;
use kapu::internal::Body;
use kapu::{Agent, Profile, Robots};

use super::Source;
use crate::output;

pub struct RobotsFile {
    pub name: String,
    pub bytes: Vec<u8>,
    pub robots: Robots,
}

impl Source {
    pub fn read_robots(&self) -> Result<RobotsFile> {
        Ok(RobotsFile::new(self.to_string(), self.read()?))
    }
}

impl RobotsFile {
    pub fn new(name: String, bytes: Vec<u8>) -> Self {
        Self { name, robots: Robots::parse(&bytes), bytes }
    }

    /// Says what it means for `agents` if the file is no plain text, or is too large.
    pub fn warn_of_its_form(&self, agents: &[Agent<'_>]) {
        let (what, advice) = match Body::of(&self.bytes) {
            Body::Text if self.is_other_text() => {
                ("is no robots.txt", "Is it an error message, or the wrong file?")
            }
            Body::Text => ("", ""),
            Body::Utf16 { .. } => ("is saved as UTF-16", "Save it as UTF-8."),
            Body::Html => ("looks like an HTML page", "Serve plain text at /robots.txt."),
            Body::Rtf => ("is Rich Text", "Save it as plain text."),
            Body::Binary => ("is not text", "Save it as plain text, not packed."),
        };
        if !what.is_empty() {
            self.warn(what, agents, advice, |profile| match self.robots.groups(profile).next() {
                Some(_) => "its rules are read all the same".into(),
                None => "it holds no rules, so everything is allowed".into(),
            });
        }
        if self.robots.is_oversize() {
            let read = kapu::internal::Lines::new(&self.bytes[..=Robots::SIZE_LIMIT]).count();
            self.warn(
                "is over the 512,000 bytes that crawlers read",
                agents,
                "Shorten it.",
                |profile| match profile {
                    Profile::Yandex => "the whole file is ignored, so everything is allowed".into(),
                    _ => format!("it is cut off in line {read}"),
                },
            );
        }
    }

    fn is_other_text(&self) -> bool {
        self.robots.groups(Profile::Rfc9309).next().is_none()
            && kapu_author::what_else_it_is(&self.bytes).is_some()
    }

    fn warn(
        &self,
        what: &str,
        agents: &[Agent<'_>],
        advice: &str,
        effect: impl Fn(Profile) -> String,
    ) {
        let mut effects: Vec<(String, Vec<&str>)> = Vec::new();
        for &profile in Profile::ALL {
            let affected =
                agents.iter().filter(|agent| agent.profile() == profile).map(Agent::token);
            let effect = effect(profile);
            match effects.iter_mut().find(|(known, _)| *known == effect) {
                Some((_, tokens)) => tokens.extend(affected),
                None => effects.push((effect, affected.collect())),
            }
        }
        let sentences: String = (effects.iter().filter(|(_, tokens)| !tokens.is_empty()))
            .map(|(effect, tokens)| format!("For {} {effect}. ", output::some_of(tokens, 3)))
            .collect();
        output::warning(format_args!("{} {what}. {sentences}{advice}", self.name));
    }
}
