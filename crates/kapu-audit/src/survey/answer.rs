//! What came of asking for one page.

use kapu::tags::{PageRules, PageTags, Statement};
use kapu_messages::Message;
use strum::IntoStaticStr;

use crate::document::Canonical;
use crate::site::OutOfReach;

pub enum Answer {
    /// It is blocked, or the audit has not come to it.
    NotAsked,
    OutOfReach(OutOfReach),
    /// No answer came. The message is the network's.
    Failed(Message),
    /// The server turned kapu away, which says nothing of the page.
    Denied {
        status: u16,
        is_challenge: bool,
    },
    /// Any other 4xx or 5xx, or a 3xx that leads nowhere.
    Error {
        status: u16,
    },
    Redirect {
        status: u16,
        redirect: Redirect,
    },
    Content(Box<Content>),
}

pub struct Redirect {
    pub target: String,
    pub means: RedirectMeans,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RedirectMeans {
    Status,
    Refresh,
    Script,
}

/// A page that answered with a 2xx status.
pub struct Content {
    pub status: u16,
    pub is_html: bool,
    /// Whether only its start was read.
    pub is_cut: bool,
    /// Whether a link was too long to be followed.
    pub has_overlong_link: bool,
    /// Whether it names more URLs than were followed.
    pub has_too_many_urls: bool,
    pub blank: Option<Blank>,
    pub tags: PageTags,
    /// What `tags` add up to for the crawler.
    pub rules: PageRules,
    /// What keeps the page out of the crawler's index at present.
    pub noindex: Option<Statement>,
    pub redirect: Option<Redirect>,
    /// All that it has, valid or not.
    pub canonicals: Vec<Canonical>,
    /// The one that counts.
    pub canonical: Option<String>,
    pub not_found: Option<NotFound>,
    pub text_hash: u64,
    pub rendering: Option<Box<Rendering>>,
}

/// Why kapu has seen no text and no link on a page.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Blank {
    /// Its body is empty, as after a fatal error in PHP.
    NoBytes,
    /// It has markup, but no script that could draw it.
    Bare,
    /// It has scripts that may draw it, and they were not run.
    Shell,
    /// They were run, and drew nothing.
    AfterScripts,
}

/// Why a page that gives a 2xx is taken for a missing one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NotFound {
    /// It is the host's `404.html`.
    ErrorPage,
    /// HTTP 204.
    NoContent,
    LikeMadeUpUrl,
}

pub enum Rendering {
    Failed(Message),
    Done(ScriptEffects),
}

/// How a page in the crawler's browser differs from its HTML, and from what a visitor gets.
#[derive(Default)]
pub struct ScriptEffects {
    pub adds_noindex: bool,
    pub removes_noindex: bool,
    /// The canonical before and after, if they differ.
    pub canonical_change: Option<(Option<String>, Option<String>)>,
    pub lost_text: Option<LostText>,
    /// Whether it asked for something that kapu did not fetch, though robots.txt allows it.
    pub lacks_files: bool,
    pub screenshots: Option<Screenshots>,
}

/// The text that a visitor sees and the crawler does not.
pub struct LostText {
    pub percent: usize,
    /// The blocked files that may be the cause, the likeliest first.
    pub withheld: Vec<String>,
}

/// Two JPEG pictures of a page, in Base64.
#[derive(Clone, Debug)]
pub struct Screenshots {
    /// With all its files.
    pub visitor: String,
    /// Without those that robots.txt blocks.
    pub crawler: String,
}

impl Answer {
    pub fn status(&self) -> Option<u16> {
        match self {
            Self::NotAsked | Self::OutOfReach(_) | Self::Failed(_) => None,
            Self::Denied { status, .. }
            | Self::Error { status }
            | Self::Redirect { status, .. } => Some(*status),
            Self::Content(content) => Some(content.status),
        }
    }

    pub fn content(&self) -> Option<&Content> {
        match self {
            Self::Content(content) => Some(content),
            _ => None,
        }
    }

    pub fn redirect(&self) -> Option<&Redirect> {
        match self {
            Self::Redirect { redirect, .. } => Some(redirect),
            Self::Content(content) => content.redirect.as_ref(),
            _ => None,
        }
    }

    /// The status, if it is a 4xx that says the page is not there.
    pub fn missing_status(&self) -> Option<u16> {
        match self {
            Self::Error { status: status @ 400..500 } => Some(*status),
            _ => None,
        }
    }

    /// Whether the server has failed, so that nobody knows what the page would say.
    pub fn is_server_failure(&self) -> bool {
        matches!(self, Self::Failed(_) | Self::Error { .. }) && self.missing_status().is_none()
    }
}

impl Content {
    /// Whether kapu may have missed some of its tags or links.
    pub fn is_seen_in_part(&self) -> bool {
        let lacks_urls = self.has_overlong_link || self.has_too_many_urls;
        self.is_cut || lacks_urls || self.render_failure().is_some()
    }

    pub fn script_effects(&self) -> Option<&ScriptEffects> {
        match self.rendering.as_deref()? {
            Rendering::Done(effects) => Some(effects),
            Rendering::Failed(_) => None,
        }
    }

    pub fn render_failure(&self) -> Option<&Message> {
        match self.rendering.as_deref()? {
            Rendering::Done(_) => None,
            Rendering::Failed(cause) => Some(cause),
        }
    }
}
