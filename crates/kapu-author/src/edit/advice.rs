//! What to tell the user about the names in a request, whatever the edit does to the file.

use kapu::syntax::names_agent;
use kapu::{Crawler, Purpose};
use kapu_messages::{Message, alternatives, choice, code, count, id, list, message};

use super::audience::is_for_any;
use super::request::Request;
use super::who::Who;
use crate::document::Document;
use crate::lookalike::crawlers_meant_by;

/// A note is one sentence, so it names this many crawlers at most and counts the rest.
const MAX_NAMES: usize = 12;

/// An owner who blocks one purpose is not sorry to lose these with it.
const UNMISSED_PURPOSES: [Purpose; 2] = [Purpose::AiTraining, Purpose::Other];

/// Whether `note` says that the edit probably does not do what the user wants.
pub fn is_warning(note: &Message) -> bool {
    let warnings = [
        id!(edit_warning_no_such_crawler),
        id!(edit_warning_unknown_crawler),
        id!(edit_warning_path),
    ];
    warnings.contains(&note.id())
}

/// Says which crawlers were meant, if `name` is a typo, a product such as ChatGPT, or an operator.
pub fn warning_on_name(name: &str) -> Option<Message> {
    let meant: Vec<_> = crawlers_meant_by(name).into_iter().map(Crawler::token).collect();
    // `Sogou` is no token of the catalogue, but `Sogou web spider` answers to it.
    if meant.iter().all(|token| names_agent(name, token)) {
        return None;
    }
    let crawlers = alternatives(meant, MAX_NAMES);
    Some(message!(edit_warning_no_such_crawler, name = code(name), crawlers))
}

/// The names in `request` for which there is a [`warning_on_name`].
pub(super) fn mistaken_names(request: &Request) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for token in tokens_by_name([&request.block, &request.unblock, &request.agents]) {
        let is_new = !names.iter().any(|name| name.eq_ignore_ascii_case(token));
        if is_new && warning_on_name(token).is_some() {
            names.push(token.to_owned());
        }
    }
    names
}

/// Names the tokens that are like nothing in the catalogue. Where the file has one already, that
/// vouches for its spelling.
pub(super) fn warning_on_unknown_names(request: &Request, file: &Document<'_>) -> Option<Message> {
    let mut unknown = tokens_by_name([&request.unblock, &request.agents]);
    unknown.retain(|token| !file.groups().any(|group| is_for_any(&group, &[token])));
    unknown.extend(tokens_by_name([&request.block]));
    unknown.retain(|token| Crawler::find(token).is_none() && crawlers_meant_by(token).is_empty());
    if unknown.is_empty() {
        return None;
    }
    let crawlers = list(unknown.into_iter().map(code), MAX_NAMES);
    Some(message!(edit_warning_unknown_crawler, crawlers))
}

fn tokens_by_name<const N: usize>(lists: [&Vec<Who>; N]) -> Vec<&str> {
    let named = lists.into_iter().flatten().filter(|who| matches!(who, Who::Token(_)));
    named.flat_map(Who::tokens).filter(|&token| token != "*").collect()
}

/// Says what else is lost with a purpose: to block `ai-search` takes the site out of Apple's and
/// Brave's ordinary search too.
pub(super) fn notes_on_other_purposes(request: &Request) -> Vec<Message> {
    let mut notes = notes_on_closing(&request.block, &request.unblock);
    if !request.disallow.is_empty() {
        let on_rules = notes_on_closing(&request.agents, &[]).into_iter();
        notes.extend(on_rules.map(|note| message!(edit_note_other_purpose_of_rule, note)));
    }
    notes
}

fn notes_on_closing(closed: &[Who], spared: &[Who]) -> Vec<Message> {
    // Whoever is given by name was chosen with open eyes.
    let is_chosen = |crawler: &Crawler| {
        let name = Who::Token(crawler.token().to_owned());
        let mut spared = spared.iter().flat_map(Who::tokens);
        closed.contains(&name) || spared.any(|token| token == crawler.token())
    };
    let is_closed = |purpose: &Purpose| closed.contains(&Who::Purpose(*purpose));

    let mut notes = Vec::new();
    for &purpose in Purpose::ALL {
        if is_closed(&purpose) || UNMISSED_PURPOSES.contains(&purpose) {
            continue;
        }
        let tokens: Vec<_> = Crawler::with_purpose(purpose)
            .filter(|crawler| crawler.purposes().iter().any(is_closed))
            .filter(|crawler| !crawler.is_retired() && !is_chosen(crawler))
            .map(Crawler::token)
            .collect();
        if !tokens.is_empty() {
            let (number, purpose) = (count(tokens.len()), choice(purpose.name()));
            let crawlers = list(tokens, MAX_NAMES);
            notes.push(message!(edit_note_other_purpose, crawlers, number, purpose));
        }
    }
    notes
}
