//! Yandex's Clean-param: query parameters that do not change a page.

use std::borrow::Cow;

use super::scope_weight;

/// A Clean-param line, as in `Clean-param: ref&sid /shop/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CleanParam<'a> {
    parameters: &'a str,
    path: Option<&'a str>,
}

impl<'a> CleanParam<'a> {
    /// Yandex's limit on the length of the value.
    const MOST_CHARACTERS: usize = 500;

    pub(crate) fn parse(value: &'a str) -> Option<Self> {
        let mut words = value.split_ascii_whitespace();
        let (parameters, path) = (words.next()?, words.next());
        let is_well_formed = words.next().is_none()
            && value.chars().count() <= Self::MOST_CHARACTERS
            && !parameters.contains(['/', '?', '=', ','])
            && path.is_none_or(|path| path.starts_with(['/', '*']));
        is_well_formed.then_some(Self { parameters, path })
    }

    /// The names of the parameters. Letter case matters.
    pub fn parameters(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.parameters.split('&').filter(|name| !name.is_empty())
    }

    /// The path prefix to which the line applies, or `None` for the whole site.
    pub fn path(&self) -> Option<&'a str> {
        self.path
    }
}

pub(crate) fn clean_url<'a, 'b>(
    url: &'a str,
    lines: impl Iterator<Item = CleanParam<'b>>,
) -> Cow<'a, str> {
    let (request, fragment) = url.split_at(url.find('#').unwrap_or(url.len()));
    let Some((page, query)) = request.split_once('?') else { return url.into() };
    let irrelevant: Vec<_> = lines
        .filter(|line| scope_weight(line.path, page).is_some())
        .flat_map(|line| line.parameters())
        .collect();
    let matters = |pair: &&str| !irrelevant.contains(&pair.split('=').next().unwrap_or(pair));
    if query.split('&').all(|pair| matters(&pair)) {
        return url.into();
    }
    let kept = query.split('&').filter(matters).collect::<Vec<_>>().join("&");
    let mark = if kept.is_empty() { "" } else { "?" };
    format!("{page}{mark}{kept}{fragment}").into()
}
