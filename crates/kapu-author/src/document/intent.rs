//! Guesses what a faulty line was meant to say.

use kapu::internal::{Key, Leniency};

use super::Line;

/// The key that a line has, or comes close to having.
pub(super) fn meant_key(line: &Line<'_>) -> Option<Key> {
    if line.key.is_some() && line.needs == Leniency::NONE {
        return line.key;
    }
    let start = line.content.trim_start_matches(|c: char| !c.is_ascii());
    let is_word_part = |c: char| {
        c.is_alphabetic() || matches!(c, '-' | '_' | ' ' | '–' | '‑' | '\u{200B}' | '\u{AD}')
    };
    let (word, rest) = start.split_at(start.find(|c| !is_word_part(c)).unwrap_or(start.len()));
    if rest.starts_with([':', '：']) && !rest.starts_with("://") {
        let is_one_word = !word.trim().contains(' ');
        return nearest_key(word)
            .or(line.key.filter(|_| is_one_word))
            .or_else(|| key_before_value(start));
    }
    key_before_value(start)
}

/// The key of a line that lacks its colon. Prose may begin with a key too, so the rest must fit.
fn key_before_value(content: &str) -> Option<Key> {
    let (key, rest) = split_leading_key(content)?;
    let value = rest.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, ';' | '='));
    let fits = match key {
        Key::Allow | Key::Disallow => value.is_empty() || value.starts_with(['/', '*']),
        Key::UserAgent => value.split_whitespace().count() == 1 || value.starts_with('*'),
        Key::Sitemap | Key::License => value.starts_with("http") || value.starts_with('/'),
        Key::ContentSignal | Key::ContentUsage => value.contains('='),
        Key::Host | Key::CleanParam => value.split_whitespace().count() == 1,
        Key::CrawlDelay | Key::RequestRate | Key::VisitTime => {
            value.starts_with(|c: char| c.is_ascii_digit())
        }
    };
    fits.then_some(key)
}

/// The key that the first word or two of `content` spell, and the rest.
pub(crate) fn split_leading_key(content: &str) -> Option<(Key, &str)> {
    let ends = content
        .char_indices()
        .filter(|&(_, c)| !c.is_ascii_alphabetic() && !matches!(c, '-' | '_'));
    let mut ends = ends.map(|(end, _)| end).chain([content.len()]).take(2);
    ends.find_map(|end| Some((nearest_key(&content[..end])?, &content[end..])))
}

fn nearest_key(word: &str) -> Option<Key> {
    if !(4..=20).contains(&word.len()) || !word.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let letters = |text: &str| -> String {
        text.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect()
    };
    let word = letters(word);
    let slips = |key: Key| {
        let name = key.name();
        let most = [0, 1, 2][usize::from(name.len() > 4) + usize::from(name.len() > 7)];
        let is_near = name.len().abs_diff(word.len()) <= most + 1;
        is_near.then(|| strsim::osa_distance(&word, &letters(name))).filter(|&slips| slips <= most)
    };
    Key::ALL.into_iter().filter_map(|key| Some((slips(key)?, key))).min().map(|(_, key)| key)
}

/// A character that looks like nothing, or like something else.
pub(crate) struct Hidden {
    /// Within the line's content.
    pub at: usize,
    pub character: char,
    pub name: &'static str,
    pub replacement: &'static str,
}

pub(crate) fn hidden_characters<'a>(line: &'a Line<'_>) -> impl Iterator<Item = Hidden> + 'a {
    let is_plain =
        line.content.bytes().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~' | b'\t'));
    let content = if is_plain { "" } else { &line.content };
    let colon = content.find([':', '：']).unwrap_or(content.len());
    let value = content[colon..].trim_start_matches([':', '：']).trim_start();
    let value_start = content.len() - value.len();
    let is_quoted = value.starts_with(['“', '”', '‘', '’', '„']);
    content.char_indices().filter_map(move |(at, character)| {
        // Inside a path or prose, some of these are ordinary text.
        let is_at_an_edge = at <= value_start || at + character.len_utf8() == content.len();
        let (name, replacement) = match character {
            '\u{A0}' | '\u{202F}' => ("a no-break space", " "),
            '\u{2000}'..='\u{200A}' | '\u{3000}' if is_at_an_edge => ("an unusual space", " "),
            '\u{200B}' | '\u{2060}' => ("a zero-width space", ""),
            '\u{200C}'..='\u{200F}' | '\u{202A}'..='\u{202E}' if is_at_an_edge => {
                ("an invisible mark", "")
            }
            '\u{FEFF}' => ("a byte order mark", ""),
            '\u{AD}' => ("a soft hyphen", ""),
            'ï' | '»' | '¿' if content.starts_with("ï»¿") && at < 6 => {
                ("a mangled byte order mark", "")
            }
            '：' if at == colon && line.meant.is_some() => ("a full-width colon", ":"),
            '–' | '‑' if at < colon && line.meant.is_some() => ("a typographic dash", "-"),
            '“' | '”' | '‘' | '’' | '„' if is_quoted && is_at_an_edge && line.meant.is_some() => {
                ("a curly quote", "")
            }
            '\0'..='\x08' | '\x0E'..='\x1F' | '\x7F' => ("a control character", ""),
            _ => return None,
        };
        Some(Hidden { at, character, name, replacement })
    })
}

/// Where further directives start within the line's content.
pub(crate) fn joined_directives(line: &Line<'_>) -> Vec<usize> {
    let content = &*line.content;
    if line.meant.is_none()
        || (line.needs == Leniency::NONE && line.key.is_some() && !line.value.contains(':'))
    {
        return Vec::new();
    }
    let keys = [Key::Disallow, Key::Allow, Key::UserAgent, Key::Sitemap, Key::CrawlDelay];
    let key_ending_at = |(colon, _): (usize, _)| {
        let before = content[..colon].trim_end();
        let start = keys.iter().find_map(|key| {
            let start = before.len().checked_sub(key.name().len())?;
            before.get(start..)?.eq_ignore_ascii_case(key.name()).then_some(start)
        })?;
        // A wiki can have a page called `/Sitemap:Main`.
        let stands_apart = content[..start].ends_with([' ', '\t'])
            || content[colon + 1..].starts_with([' ', '/', '*']);
        (stands_apart && content[..start].contains([':', '/', '*'])).then_some(start)
    };
    content.match_indices(':').filter_map(key_ending_at).collect()
}
