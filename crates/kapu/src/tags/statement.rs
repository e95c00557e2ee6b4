//! One directive as a page states it.

use std::fmt;

use super::directive::Directive;

/// One directive, and where it stands. It displays as the tag or header that would state it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub(super) directive: Directive,
    pub(super) agent: Option<Box<str>>,
    pub(super) place: Place,
    pub(super) lacks_comma: bool,
}

/// Where a [`Statement`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// An X-Robots-Tag header.
    Header,
    /// A meta tag in the head.
    Head,
    /// A meta tag in the body.
    Body,
}

impl Statement {
    /// What it says.
    pub fn directive(&self) -> Directive {
        self.directive
    }

    /// Whom it is for, in lower case; `None` for all crawlers.
    pub fn agent(&self) -> Option<&str> {
        self.agent.as_deref()
    }

    /// Where it stands.
    pub fn place(&self) -> Place {
        self.place
    }

    /// Whether it follows another directive without a comma, as in `noindex nofollow`. No engine
    /// promises to read that; kapu obeys both.
    pub fn lacks_comma(&self) -> bool {
        self.lacks_comma
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let directive = self.directive;
        match (self.place, self.agent()) {
            (Place::Header, Some(agent)) => write!(f, "X-Robots-Tag: {agent}: {directive}"),
            (Place::Header, None) => write!(f, "X-Robots-Tag: {directive}"),
            (Place::Head | Place::Body, agent) => {
                let name = agent.unwrap_or("robots");
                write!(f, r#"<meta name="{name}" content="{directive}">"#)
            }
        }
    }
}
