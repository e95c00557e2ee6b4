//! Says in words which URLs a pattern stands for.

use kapu_author::lint::extension_of;
use kapu_author::readable_spelling;
use kapu_messages::{Argument, Message, message, value};

/// The kinds of pattern that have plain words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape<'a> {
    /// `/` and `/*`
    WholeSite,
    /// `/$`
    HomePage,
    /// `/?`
    HomePageWithQuery,
    /// `/about$`
    OneUrl,
    /// `/cart/`
    Folder,
    /// `/*/`
    AnyFolder,
    /// `/search`
    Start(&'a str),
    /// `/*.pdf$` and `/docs/*.pdf$`
    Ending { folder: &'a str, ending: &'a str },
    /// `/*?sort=` and `/shop/*?sort=`
    Containing { folder: &'a str, text: &'a str },
    /// `/*/print/*.html`
    Other,
}

impl<'a> Shape<'a> {
    pub fn of(pattern: &'a str) -> Self {
        let (body, is_anchored) = split_anchor(pattern);
        let Some((head, tail)) = body.split_once('*') else {
            return Self::of_literal(body, is_anchored);
        };
        let tail = tail.trim_start_matches('*');
        if (head, tail, is_anchored) == ("/", "/", false) {
            return Self::AnyFolder;
        }
        let has_whole_folder = head.is_empty() || head.ends_with('/');
        // `/*/print` needs two slashes, so it misses `/print`, although that has `/print` in it.
        let needs_another_slash = !head.is_empty() && tail.starts_with('/');
        if !has_whole_folder || needs_another_slash || tail.contains('*') {
            return Self::Other;
        }
        let folder = if head.is_empty() { "/" } else { head };
        match tail {
            _ if is_anchored => Self::Ending { folder, ending: tail },
            "/" => Self::WholeSite,
            text => Self::Containing { folder, text },
        }
    }

    fn of_literal(path: &'a str, is_anchored: bool) -> Self {
        match path {
            "/" if is_anchored => Self::HomePage,
            _ if is_anchored => Self::OneUrl,
            "" | "/" => Self::WholeSite,
            "/?" => Self::HomePageWithQuery,
            _ if path.ends_with('/') && !path.contains('?') => Self::Folder,
            _ => Self::Start(path),
        }
    }

    /// A URL that the pattern matches although its author may not expect it: `/search-page` for
    /// `/search`, and `/?p=120` for `/?p=12`.
    pub fn longer_url(self) -> Option<String> {
        let Self::Start(start) = self else { return None };
        if is_file(start) || start.contains(' ') {
            return None;
        }
        match start.chars().next_back()? {
            last if last.is_ascii_digit() && start.contains('?') => Some(format!("{start}0")),
            last if last.is_alphanumeric() => Some(format!("{start}-page")),
            _ => None,
        }
    }

    /// Such as "everything in this folder". `example` is a URL that the pattern matches.
    pub fn describe(self, example: &str) -> Message {
        match self {
            Self::WholeSite => message!(pattern_whole_site),
            Self::HomePage => message!(pattern_home_page),
            Self::HomePageWithQuery => message!(pattern_home_page_with_query),
            Self::OneUrl => message!(pattern_one_url),
            Self::AnyFolder => message!(pattern_any_folder),
            Self::Folder => message!(pattern_folder),
            Self::Start(start) if is_file(start) => message!(pattern_file),
            Self::Start(_) => message!(pattern_start),
            Self::Ending { folder: "/", ending } => {
                message!(pattern_ending, ending = shown(ending))
            }
            Self::Ending { folder, ending } => {
                message!(pattern_ending_in_folder, folder = shown(folder), ending = shown(ending))
            }
            Self::Containing { folder: "/", text } => {
                message!(pattern_containing, text = shown(text))
            }
            Self::Containing { folder, text } => {
                message!(pattern_containing_in_folder, folder = shown(folder), text = shown(text))
            }
            Self::Other => message!(pattern_other, example = shown(example)),
        }
    }
}

fn is_file(path: &str) -> bool {
    !path.contains('?') && extension_of(path).is_some()
}

/// The pattern without the `*` or `$` at its end, and whether a URL must end there.
pub(crate) fn split_anchor(pattern: &str) -> (&str, bool) {
    match pattern.strip_suffix('$') {
        Some(body) if !body.ends_with('*') => (body, true),
        Some(body) => (body.trim_end_matches('*'), false),
        None => (pattern.trim_end_matches('*'), false),
    }
}

/// A path as a browser's address bar shows it: `/kosár/` for `/kos%C3%A1r/`.
pub(crate) fn shown(path: &str) -> Argument {
    value(readable_spelling(path))
}

/// A pattern or a rule for the user to copy. Unlike [`code`](kapu_messages::code), it is never cut.
pub(crate) fn to_copy(text: &str) -> Argument {
    Argument::Code(readable_spelling(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_pattern_have_one_shape() {
        for pattern in ["/", "*", "/*", "/*$", "/**", "*/"] {
            assert_eq!(Shape::of(pattern), Shape::WholeSite, "{pattern}");
        }
        for pattern in ["/*.pdf$", "*.pdf$", "/**.pdf$"] {
            assert_eq!(Shape::of(pattern), Shape::Ending { folder: "/", ending: ".pdf" });
        }
        assert_eq!(Shape::of("/cart/*"), Shape::Folder);
    }

    #[test]
    fn a_pattern_that_the_simple_words_would_overstate_gets_an_example() {
        for pattern in ["/*/print", "/*/$", "/shop*.pdf$", "/*a*b"] {
            assert_eq!(Shape::of(pattern), Shape::Other, "{pattern}");
        }
    }
}
