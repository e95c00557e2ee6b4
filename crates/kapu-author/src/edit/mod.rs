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
mod who;

use kapu::internal::Work;

pub use request::{Request, parse_delay, parse_path, parse_signal, parse_sitemap};
pub use who::{Who, crawlers_for, is_list};

use crate::Refusal;
use crate::document::Document;
use crate::splice::{self, Splice};
use groups::Placement;
use request::Round;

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
    if make_all(&mut edited, request, Round::First)? > 1 {
        settle(&mut edited, request)?;
    }
    let mut seen = std::collections::HashSet::new();
    edited.notes.retain(|note| seen.insert(note.clone()));
    Ok(edited)
}

/// An edit that was not needed at its turn may be needed after a later one, as `--disallow /a/b`
/// is once `--allow /a` has opened the way.
fn settle(edited: &mut Edited, request: &Request) -> Result<(), Refusal> {
    for _ in 0..3 {
        let before = edited.bytes.clone();
        make_all(edited, request, Round::Later)?;
        if edited.bytes == before {
            return Ok(());
        }
    }
    Err(Refusal::WrongEffect("these edits undo each other; make them one at a time".into()))
}

/// Returns how many edits there are. One that is made again has news only if it changes something.
fn make_all(edited: &mut Edited, request: &Request, round: Round) -> Result<usize, Refusal> {
    let mut count = 0;
    request.for_each_edit(round, |edit| {
        count += 1;
        let Edited { bytes, notes } = make(&edited.bytes, edit)?;
        if round == Round::First || bytes != edited.bytes {
            edited.bytes = bytes;
            edited.notes.extend(notes);
        }
        Ok(())
    })?;
    Ok(count)
}

fn make(old: &[u8], edit: Edit<'_>) -> Result<Edited, Refusal> {
    let work = &mut Work::default();
    let mut try_at = |placement| {
        let mut draft = Draft { text: old.to_vec(), placement, work };
        draft.apply(edit);
        let bytes = draft.text;
        verify::verify(old, &bytes, edit, work).map(|notes| Edited { bytes, notes })
    };
    // Where misspelt lines make engines see different groups, only some places are safe.
    let [usual, others @ ..] = Placement::ALL;
    try_at(usual)
        .or_else(|refusal| others.into_iter().find_map(|other| try_at(other).ok()).ok_or(refusal))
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
