//! Changes a file from intent, and proves that nothing else moved.
//!
//! Each edit rewrites the text in a few small steps, and then `verify` judges the result with
//! the comparison engine. The steps need not foresee every odd file: a wrong result is refused.

mod access;
mod groups;
mod paths;
mod request;
mod settings;
mod verify;

use kapu::internal::Work;

pub use request::{Request, Who, parse_delay, parse_path, parse_signal, parse_sitemap};

use crate::Refusal;
use crate::document::Document;
use crate::splice::{self, Splice};
use groups::Placement;

/// A file after [`edit`].
pub struct Edited {
    /// The new content.
    pub bytes: Vec<u8>,
    /// What the user should know: exceptions that remain, and who else is affected.
    pub notes: Vec<String>,
}

/// One edit. An empty list of tokens stands for everyone.
#[derive(Clone, Copy)]
enum Edit<'a> {
    Block(&'a [&'a str], Option<&'a str>),
    Unblock(&'a [&'a str]),
    Rule { allow: bool, pattern: &'a str, tokens: &'a [&'a str] },
    Setting { key: kapu::internal::Key, value: &'a str, tokens: &'a [&'a str] },
    Sitemap(&'a str),
}

/// Makes the smallest change that does what `request` asks, or refuses.
pub fn edit(bytes: &[u8], request: &Request) -> Result<Edited, Refusal> {
    Document::for_rewriting(bytes)?;
    let mut edited = Edited { bytes: bytes.to_vec(), notes: Vec::new() };
    request.for_each_edit(|edit| {
        let work = &mut Work::default();
        let mut refusal = None;
        // Where misspelt lines make engines see different groups, only some places are safe.
        for placement in Placement::ALL {
            let mut draft = Draft { text: edited.bytes.clone(), placement, work };
            draft.apply(edit);
            let new = draft.text;
            match verify::verify(&edited.bytes, &new, edit, work) {
                Ok(notes) => {
                    edited.bytes = new;
                    edited.notes.extend(notes);
                    return Ok(());
                }
                Err(error) => refusal = refusal.or(Some(error)),
            }
        }
        refusal.map_or(Ok(()), Err)
    })?;
    let mut seen = std::collections::HashSet::new();
    edited.notes.retain(|note| seen.insert(note.clone()));
    Ok(edited)
}

struct Draft<'a> {
    text: Vec<u8>,
    placement: Placement,
    work: &'a mut Work,
}

impl Draft<'_> {
    fn apply(&mut self, edit: Edit<'_>) {
        match edit {
            Edit::Block(tokens, heading) => self.block(tokens, heading),
            Edit::Unblock(tokens) => self.unblock(tokens),
            Edit::Rule { allow, pattern, tokens } => self.add_rule(allow, pattern, tokens),
            Edit::Setting { key, value, tokens } => self.set(key, value, tokens),
            Edit::Sitemap(url) => self.step(|file, _| settings::add_sitemap(file, url)),
        }
    }

    /// Reads the text as it is now, and changes it.
    fn step(&mut self, change: impl FnOnce(&Document<'_>, &mut Work) -> Vec<Splice>) {
        let splices = change(&Document::new(&self.text), self.work);
        self.text = splice::apply(&self.text, &splices);
    }
}
