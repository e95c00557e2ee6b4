//! The `_headers` file of Netlify and Cloudflare Pages.

use kapu_fetch::Url;
use kapu_messages::{Message, message};

use super::host_file;
use super::route::{Route, count_placeholders, fill_in};
use super::route_table::RouteTable;

pub const FILE_NAME: &str = "_headers";

/// In all values together. Each can grow to the length of a URL, in the same response.
const MAX_PLACEHOLDERS: usize = 20_000;

#[derive(Default)]
pub struct HeaderRules {
    table: RouteTable<Vec<Change>>,
    unread_lines: Vec<usize>,
}

/// A URL pattern, and the lines below it.
struct Block {
    /// `None` if the pattern cannot be read. Its lines must not go to the block before.
    route: Option<Route>,
    /// Whether the placeholders in its values are filled in.
    can_capture: bool,
    changes: Vec<Change>,
}

/// Names are in lower case.
enum Change {
    Add {
        name: String,
        value: String,
    },
    /// Cloudflare's `! Name` takes back what earlier blocks have added.
    Remove {
        name: String,
    },
}

impl HeaderRules {
    pub fn parse(text: &str) -> Self {
        let mut blocks = Vec::new();
        let mut rules = Self::default();
        let mut placeholders_left = MAX_PLACEHOLDERS;
        for (number, line) in host_file::lines(text) {
            if add_line(&mut blocks, line, &mut placeholders_left).is_none() {
                rules.unread_lines.push(number);
            }
        }
        for Block { route, changes, .. } in blocks {
            if let Some(route) = route {
                rules.table.add(route, changes);
            }
        }
        rules
    }

    /// The names and values that the file adds to the response for `url`.
    pub fn headers_for(&self, url: &Url) -> Vec<(String, String)> {
        let mut headers: Vec<(String, String)> = Vec::new();
        for (_, changes, captures) in self.table.matches(url) {
            for change in changes {
                match change {
                    Change::Add { name, value } => {
                        headers.push((name.clone(), fill_in(value, &captures)));
                    }
                    Change::Remove { name } => headers.retain(|(added, _)| added != name),
                }
            }
        }
        headers
    }

    pub fn note(&self) -> Option<Message> {
        if self.unread_lines.is_empty() {
            return None;
        }
        let lines = host_file::name_lines(&self.unread_lines);
        Some(message!(audit_note_host_lines_unread, file = FILE_NAME, lines))
    }
}

/// `None` if the line cannot be read.
fn add_line(blocks: &mut Vec<Block>, line: &str, placeholders_left: &mut usize) -> Option<()> {
    if line.starts_with(['/', '*']) || kapu_input::has_http_scheme(line) {
        let route = Route::parse(line);
        let is_read = route.is_some();
        let can_capture = route.as_ref().is_some_and(Route::can_capture);
        blocks.push(Block { route, can_capture, changes: Vec::new() });
        return is_read.then_some(());
    }
    let change = parse_change(line)?;
    let block = blocks.last_mut()?;
    if let Change::Add { value, .. } = &change
        && block.can_capture
    {
        *placeholders_left = placeholders_left.checked_sub(count_placeholders(value))?;
    }
    block.changes.push(change);
    Some(())
}

fn parse_change(line: &str) -> Option<Change> {
    if let Some(name) = line.strip_prefix('!') {
        return Some(Change::Remove { name: name.trim().to_ascii_lowercase() });
    }
    let (name, value) = line.split_once(':')?;
    Some(Change::Add { name: name.trim().to_ascii_lowercase(), value: value.trim().to_owned() })
}
