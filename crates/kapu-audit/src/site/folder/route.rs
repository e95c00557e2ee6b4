//! The URL patterns of `_headers` and `_redirects`, such as `/blog/:year/*`.

use kapu_fetch::Url;
use percent_encoding::percent_decode_str;

/// What `*` matched goes by this name.
const SPLAT: &str = "splat";

/// A pattern for the path of a URL, and perhaps for its host.
pub struct Route {
    /// `http` or `https`, and the labels of the host. `None` for a bare path.
    site: Option<(String, Segments)>,
    /// The path up to the segment with the `*`, or all of it.
    start: Segments,
    /// What stands before the `*` in its segment, and all that follows the `*`.
    splat: Option<(String, String)>,
}

/// Each is literal, or a placeholder such as `:year`.
type Segments = Vec<String>;

/// The placeholders' names, and the text of the URL that each matched.
pub type Captures<'a> = Vec<(&'a str, String)>;

impl Route {
    /// `None` if it is neither a path nor a URL, or has more than the one `*` that hosts allow.
    pub fn parse(pattern: &str) -> Option<Self> {
        let (site, path) = split_site(pattern)?;
        let Some((before_star, after_star)) = path.split_once('*') else {
            return Some(Self { site, start: segments_of(path), splat: None });
        };
        if after_star.contains('*') {
            return None;
        }
        let (folder, start_of_segment) = before_star.rsplit_once('/')?;
        let splat = Some((decode(start_of_segment), decode(after_star)));
        Some(Self { site, start: segments_of(folder), splat })
    }

    /// The segments that every matching path starts with: `blog` for `/blog/:year/*`.
    pub fn fixed_start(&self) -> &[String] {
        let placeholder = self.start.iter().position(|segment| placeholder_name(segment).is_some());
        &self.start[..placeholder.unwrap_or(self.start.len())]
    }

    /// Whether it has a placeholder or a `*`, whose text can be filled in elsewhere.
    pub fn can_capture(&self) -> bool {
        let labels = self.site.iter().flat_map(|(_, labels)| labels);
        let mut segments = labels.chain(&self.start);
        self.splat.is_some() || segments.any(|segment| placeholder_name(segment).is_some())
    }

    /// Whether it is for another scheme than that of `url`. Cloudflare ignores that in `_headers`.
    pub fn has_other_scheme(&self, url: &Url) -> bool {
        self.site.as_ref().is_some_and(|(scheme, _)| scheme != url.scheme())
    }

    /// As on Netlify, a closing slash makes no difference.
    pub fn captures(&self, url: &Url) -> Option<Captures<'_>> {
        let mut captures = Vec::new();
        if let Some((_, labels)) = &self.site {
            let mut host = url.host_str()?.split('.');
            match_segments(labels, &mut host, &mut captures)?;
            if host.next().is_some() {
                return None;
            }
        }
        let mut path = url.path().trim_start_matches('/').split('/');
        match_segments(&self.start, &mut path, &mut captures)?;
        let rest = path.collect::<Vec<_>>().join("/");

        match &self.splat {
            Some((before, after)) => captures.push((SPLAT, between(&rest, before, after)?)),
            None if rest.is_empty() => {}
            None => return None,
        }
        Some(captures)
    }
}

/// `template` with the captured text in the place of each `:name`.
pub fn fill_in(template: &str, captures: &Captures<'_>) -> String {
    let mut pieces = template.split(':');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let name_length = piece.find(|c| !is_name_character(c)).unwrap_or(piece.len());
        let (name, rest) = piece.split_at(name_length);
        match captures.iter().find(|(captured, _)| *captured == name) {
            Some((_, text)) => filled.extend([text, rest]),
            None => filled.extend([":", piece]),
        }
    }
    filled
}

/// How many times `template` has something like `:name`.
pub fn count_placeholders(template: &str) -> usize {
    template.split(':').skip(1).filter(|piece| piece.starts_with(is_name_character)).count()
}

fn split_site(pattern: &str) -> Option<(Option<(String, Segments)>, &str)> {
    if pattern.starts_with('/') {
        return Some((None, pattern));
    }
    if !kapu_input::has_http_scheme(pattern) {
        return None;
    }
    let (scheme, rest) = pattern.split_once("://")?;
    let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    let labels = host.split('.').map(str::to_ascii_lowercase).collect();
    Some((Some((scheme.to_ascii_lowercase(), labels)), path))
}

/// Without escapes.
pub fn segments_of(path: &str) -> Segments {
    path.split('/').filter(|segment| !segment.is_empty()).map(decode).collect()
}

fn match_segments<'a, 'u>(
    patterns: &'a Segments,
    actual: &mut impl Iterator<Item = &'u str>,
    captures: &mut Captures<'a>,
) -> Option<()> {
    for pattern in patterns {
        let segment = actual.next().filter(|segment| !segment.is_empty())?;
        match placeholder_name(pattern) {
            Some(name) => captures.push((name, segment.to_owned())),
            None if decode(segment) == *pattern => {}
            None => return None,
        }
    }
    Some(())
}

/// What `rest` has between `before` and `after`. It keeps its escapes if they are not in the way.
fn between(rest: &str, before: &str, after: &str) -> Option<String> {
    let middle_of = |text: &str| Some(text.strip_prefix(before)?.strip_suffix(after)?.to_owned());
    middle_of(rest).or_else(|| middle_of(&decode(rest)))
}

fn placeholder_name(segment: &str) -> Option<&str> {
    segment.strip_prefix(':').filter(|name| !name.is_empty() && name.chars().all(is_name_character))
}

fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}
