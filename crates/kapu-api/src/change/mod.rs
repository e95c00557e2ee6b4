//! Turns what an owner types into a form, such as `private` or `pdf`, into an edit for everyone.

mod ad_crawlers;
mod address;
mod fault;
mod file_type;
mod named_engines;
mod parameter;
mod plan;

use kapu_messages::{Message, id, message};
use serde::Deserialize;

pub(crate) use address::path_of_page;
pub use fault::ChangeFault;
use named_engines::still_blocked;
use plan::Plan;

use crate::edit::{self, EditRequest, Edits};
use crate::error::Error;
use crate::file::RobotsFile;
use crate::rewritten::Rewritten;

/// A file, and one wish of its owner.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub struct ChangeRequest {
    /// The file.
    pub text: RobotsFile,
    /// What `value` is.
    pub kind: ChangeKind,
    /// As it was typed. Opening the site takes none.
    #[serde(default)]
    pub value: String,
}

/// What an owner can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub enum ChangeKind {
    /// Block everything in a folder.
    Folder,
    /// Block the files with an ending, or with one of several.
    FileType,
    /// Block the URLs that have a parameter.
    Parameter,
    /// Allow a folder or a page.
    Exception,
    /// Allow exactly one page, so that its noindex is seen.
    OpenPage,
    /// Let search engines into a site that is closed to them.
    OpenSite,
    /// Name a sitemap.
    Sitemap,
}

/// Makes the edit, with proof that nothing else moves. If none is needed, a note says why.
pub fn run(request: &ChangeRequest) -> Result<Rewritten, Error> {
    let Plan { edits, notes } = request.kind.plan(request.value.trim()).map_err(Error::Change)?;
    let mut response =
        edit::run(&EditRequest { text: request.text.clone(), edits: edits.clone() })?;
    if request.kind == ChangeKind::OpenPage {
        open_to_named_engines(&mut response, &edits)?;
    }
    if request.kind == ChangeKind::OpenSite {
        open_home_page(&mut response)?;
    }

    let mut first_notes = Vec::new();
    if let Some(allow) = edits.allow.first() {
        first_notes.extend(still_blocked(&response.text, allow).into_iter().map(|it| it.note));
    }
    if first_notes.is_empty() && response.text == request.text.bytes() {
        first_notes.push(request.kind.why_nothing_changes());
    }
    if request.kind == ChangeKind::OpenSite {
        first_notes.extend(ad_crawlers::note_on_those_shut_out(&response.text));
    }
    let edit_notes = response.notes.into_iter().map(for_a_form);
    response.notes = first_notes.into_iter().chain(notes).chain(edit_notes).collect();
    Ok(response)
}

/// Google and Bing must fetch the page to see its noindex, even if the file shuts them out by name.
fn open_to_named_engines(response: &mut Rewritten, edits: &Edits) -> Result<(), Error> {
    let engines = edits.allow.iter().flat_map(|allow| still_blocked(&response.text, allow));
    let agents: Vec<_> = engines.map(|engine| engine.token.to_owned()).collect();
    if !agents.is_empty() {
        let text = RobotsFile::new(response.text.clone());
        *response = edit::run(&EditRequest { text, edits: Edits { agents, ..edits.clone() } })?;
    }
    Ok(())
}

/// A rule such as `Disallow: /$` is left when the site as a whole has been opened.
fn open_home_page(response: &mut Rewritten) -> Result<(), Error> {
    if !still_blocked(&response.text, "/").is_empty() {
        let text = RobotsFile::new(response.text.clone());
        *response = run(&ChangeRequest { text, kind: ChangeKind::OpenPage, value: "/".into() })?;
    }
    Ok(())
}

/// A form has no field in which to name a crawler, as a note of `edit` advises.
fn for_a_form(note: Message) -> Message {
    if note.id() == id!(edit_note_star_is_ignored) {
        message!(change_note_ad_crawlers)
    } else {
        note
    }
}

impl ChangeKind {
    fn plan(self, typed: &str) -> Result<Plan, ChangeFault> {
        if typed.is_empty() && self != Self::OpenSite {
            return Err(ChangeFault::Empty);
        }
        match self {
            Self::Folder => address::block_folder(typed),
            Self::FileType => file_type::block(typed),
            Self::Parameter => parameter::block(typed),
            Self::Exception => address::allow_exception(typed),
            Self::OpenPage => address::allow_page(typed),
            Self::OpenSite => Ok(Plan::open_site()),
            Self::Sitemap => address::name_sitemap(typed),
        }
    }

    fn why_nothing_changes(self) -> Message {
        match self {
            Self::Folder | Self::FileType | Self::Parameter => message!(change_blocked_already),
            Self::Exception | Self::OpenPage | Self::OpenSite => message!(change_open_already),
            Self::Sitemap => message!(change_named_already),
        }
    }
}
