//! The `_redirects` file, as Netlify reads it. Cloudflare Pages differs in one way that matters: it
//! applies a rule even where a file exists.

use kapu_fetch::Url;
use kapu_messages::{Message, message};

use super::host_file;
use super::route::{Route, fill_in};
use super::route_table::RouteTable;
use crate::urls::MAX_URL_BYTES;

pub const FILE_NAME: &str = "_redirects";

const DEFAULT_STATUS: u16 = 301;

#[derive(Default)]
pub struct RedirectRules {
    table: RouteTable<Rule>,
    unread_lines: Vec<usize>,
    /// Rules that hold only for some countries, languages, cookies or queries.
    conditional_lines: Vec<usize>,
}

pub struct Rule {
    pub line: usize,
    target: String,
    /// A 3xx redirects. With any other, the target's content is served in place.
    pub status: u16,
    /// A `!` after the status makes it hold even where a file exists.
    pub is_forced: bool,
}

enum Skipped {
    Unreadable,
    Conditional,
}

impl RedirectRules {
    pub fn parse(text: &str) -> Self {
        let mut rules = Self::default();
        for (number, line) in host_file::lines(text) {
            match parse_rule(number, line) {
                Ok((route, rule)) => rules.table.add(route, rule),
                Err(Skipped::Unreadable) => rules.unread_lines.push(number),
                Err(Skipped::Conditional) => rules.conditional_lines.push(number),
            }
        }
        rules
    }

    /// The rules that match `url`, in the order of the file, each with its target filled in.
    pub fn matches(&self, url: &Url) -> impl Iterator<Item = (&Rule, String)> {
        let matches = self.table.matches(url).filter(|(route, ..)| !route.has_other_scheme(url));
        matches.map(|(_, rule, captures)| (rule, fill_in(&rule.target, &captures)))
    }

    pub fn notes(&self) -> Vec<Message> {
        let mut notes = Vec::new();
        if !self.unread_lines.is_empty() {
            let lines = host_file::name_lines(&self.unread_lines);
            notes.push(message!(audit_note_host_lines_unread, file = FILE_NAME, lines));
        }
        if !self.conditional_lines.is_empty() {
            let lines = host_file::name_lines(&self.conditional_lines);
            notes.push(message!(audit_note_conditional_redirects, lines));
        }
        notes
    }
}

impl Rule {
    pub fn is_redirect(&self) -> bool {
        matches!(self.status, 300..400)
    }
}

/// Reads `/from [name=:value]... /to [status[!]] [Condition=value]... [# comment]`.
fn parse_rule(line: usize, text: &str) -> Result<(Route, Rule), Skipped> {
    let words: Vec<&str> =
        text.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
    let [source, target, options @ ..] = words.as_slice() else { return Err(Skipped::Unreadable) };
    let route = Route::parse(source).ok_or(Skipped::Unreadable)?;

    let is_url = |word: &str| word.starts_with('/') || kapu_input::has_http_scheme(word);
    let is_condition = |word: &&str| word.contains('=') && !is_url(word);
    if words[1..].iter().any(is_condition) {
        return Err(Skipped::Conditional);
    }
    let (status, is_forced) = match options {
        [] => (DEFAULT_STATUS, false),
        [status] => parse_status(status).ok_or(Skipped::Unreadable)?,
        _ => return Err(Skipped::Unreadable),
    };
    if !is_url(target) || target.len() > MAX_URL_BYTES {
        return Err(Skipped::Unreadable);
    }
    Ok((route, Rule { line, target: (*target).to_owned(), status, is_forced }))
}

fn parse_status(word: &str) -> Option<(u16, bool)> {
    let status = word.trim_end_matches('!').parse().ok()?;
    matches!(status, 200..600).then_some((status, word.ends_with('!')))
}
