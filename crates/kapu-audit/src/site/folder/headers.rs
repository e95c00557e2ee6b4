//! The `_headers` file of Netlify and Cloudflare Pages.

use kapu_fetch::Url;
use kapu_messages::{Message, message};

use super::host_file;
use super::route::{Route, fill_in};

pub const FILE_NAME: &str = "_headers";

#[derive(Default)]
pub struct HeaderRules {
    blocks: Vec<Block>,
    unread_lines: Vec<usize>,
}

/// A URL pattern, and the lines below it.
struct Block {
    /// `None` if the pattern cannot be read. Its lines must not go to the block before.
    route: Option<Route>,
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
        let mut rules = Self::default();
        for (number, line) in host_file::lines(text) {
            if rules.add_line(line).is_none() {
                rules.unread_lines.push(number);
            }
        }
        rules
    }

    /// The names and values that the file adds to the response for `url`.
    pub fn headers_for(&self, url: &Url) -> Vec<(String, String)> {
        let mut headers: Vec<(String, String)> = Vec::new();
        for block in &self.blocks {
            let Some(route) = &block.route else { continue };
            let Some(captures) = route.captures(url) else { continue };
            for change in &block.changes {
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

    fn add_line(&mut self, line: &str) -> Option<()> {
        if line.starts_with(['/', '*']) || kapu_input::has_http_scheme(line) {
            let route = Route::parse(line);
            let is_read = route.is_some();
            self.blocks.push(Block { route, changes: Vec::new() });
            return is_read.then_some(());
        }
        let change = parse_change(line)?;
        self.blocks.last_mut()?.changes.push(change);
        Some(())
    }
}

fn parse_change(line: &str) -> Option<Change> {
    if let Some(name) = line.strip_prefix('!') {
        return Some(Change::Remove { name: name.trim().to_ascii_lowercase() });
    }
    let (name, value) = line.split_once(':')?;
    Some(Change::Add { name: name.trim().to_ascii_lowercase(), value: value.trim().to_owned() })
}
