//! `noai`, and the other directives of X-Robots-Tag and meta robots that refuse a use.

use super::headers::Headers;
use super::page::{Meta, Page};
use super::preferences::Preferences;
use super::statement::{Answers, Source, Statement};
use super::warning::WarningKind;
use crate::agent::Agent;
use crate::profile::naming::is_token_byte;
use crate::tags::Directive;
use crate::tags::page_tags::name_addresses;
use crate::tags::parse;

const HEADER: &str = "X-Robots-Tag";

/// The letters of the directives that are read here, by which a misspelt one is noticed.
const HINTS: [&str; 5] = ["noai", "noimageai", "noindex", "aitraining", "aigrounding"];

/// A word processor puts these in. HTML takes them for part of a value, which a space then ends.
const CURLY_QUOTES: [char; 6] = ['“', '”', '„', '‘', '’', '″'];

pub(super) fn read(found: &mut Preferences, agent: Agent<'_>, headers: &Headers, page: &Page) {
    // A client that gives several lines does not join them.
    let may_be_joined = headers.values(HEADER).count() == 1;
    for value in headers.values(HEADER) {
        read_header(found, agent, value, may_be_joined);
    }
    for meta in page.named_metas() {
        read_meta(found, agent, meta);
    }
}

fn read_meta(found: &mut Preferences, agent: Agent<'_>, meta: &Meta) {
    let is_addressed = name_addresses(&meta.name, agent);
    let mut words = meta.name.split(|character| !u8::try_from(character).is_ok_and(is_token_byte));
    let is_meant = |word| word == "tdm-reservation" || name_addresses(word, agent);
    if !is_addressed && !words.any(is_meant) {
        return;
    }

    let mut refusals = Refusals::default();
    for item in parse::items(&meta.content) {
        refusals.add(item);
    }
    let may_refuse = refusals.has_misspelling || refusals.answers != Answers::default();
    if meta.name.starts_with(CURLY_QUOTES) || meta.content.starts_with(CURLY_QUOTES) {
        let fault = "has curly quotes, so it is not read as it was meant";
        found.warn_of(WarningKind::Malformed, &meta.text(), fault);
    } else if !is_addressed && may_refuse {
        let fault = "does not count, since its name must be `robots` or one crawler's";
        found.warn_of(WarningKind::Malformed, &meta.text(), fault);
    }
    if is_addressed {
        refusals.report(found, Source::MetaRobots, &meta.text());
    }
}

fn read_header(found: &mut Preferences, agent: Agent<'_>, value: &str, may_be_joined: bool) {
    let mut own = Refusals::default();
    // In `otherbot: nofollow, noai`, the `noai` may have been a line of its own, for everyone.
    let mut doubtful = Refusals::default();
    let mut is_addressed = true;
    for item in parse::items(value) {
        match split_agent(item) {
            Some((name, rest)) => {
                is_addressed = name_addresses(name, agent);
                if is_addressed {
                    own.add(rest);
                }
            }
            None if is_addressed => own.add(item),
            None => doubtful.add(item),
        }
    }

    let text = format!("{HEADER}: {value}");
    let is_in_doubt = doubtful.answers.refusals().any(|usage| own.answers.get(usage).is_none());
    if may_be_joined && is_in_doubt {
        let fault = "has a refusal after another crawler's name. It does not count, \
                     but if two header lines were joined, it is meant for all";
        found.warn_of(WarningKind::Ignored, &text, fault);
    }
    own.report(found, Source::XRobotsTag, &text);
}

/// Splits `examplebot: noai`. In `noai: true`, there is no crawler's name.
fn split_agent(item: &str) -> Option<(&str, &str)> {
    let (name, rest) = item.split_once(':')?;
    let name = name.trim();
    let is_name = parse::is_agent(name) && !HINTS.contains(&letters(name).as_str());
    is_name.then_some((name, rest))
}

/// What one header or tag refuses.
#[derive(Default)]
struct Refusals {
    answers: Answers,
    has_misspelling: bool,
}

impl Refusals {
    /// Adds what stands between two commas.
    fn add(&mut self, item: &str) {
        let mut other_letters = String::new();
        for word in parse::words(item) {
            if !self.add_word(&word) {
                other_letters += &letters(&word);
            }
        }
        self.has_misspelling |= HINTS.iter().any(|hint| other_letters.contains(hint));
    }

    /// Whether `word` is a directive.
    fn add_word(&mut self, word: &str) -> bool {
        // DeviantArt asks that content with either of the two be left out.
        if word.eq_ignore_ascii_case("noai") || word.eq_ignore_ascii_case("noimageai") {
            self.answers.training = Some(false);
            self.answers.ai_input = Some(false);
            return true;
        }
        let directives = parse::directives(word);
        for directive in &directives {
            match directive {
                Directive::NoAiTraining => self.answers.training = Some(false),
                Directive::NoAiGrounding | Directive::NoExtendedAiGrounding => {
                    self.answers.ai_input = Some(false);
                }
                Directive::NoIndex => self.answers.search = Some(false),
                _ => {}
            }
        }
        !directives.is_empty()
    }

    fn report(self, found: &mut Preferences, source: Source, text: &str) {
        if self.has_misspelling {
            let fault =
                "has a word that looks like a refusal but is no directive, so it is skipped";
            found.warn_of(WarningKind::Malformed, text, fault);
        }
        found.add(Statement::new(source, text, self.answers));
    }
}

/// `No-AI` gives `noai`.
fn letters(text: &str) -> String {
    let letters = text.chars().filter(char::is_ascii_alphabetic);
    letters.map(|letter| letter.to_ascii_lowercase()).collect()
}
