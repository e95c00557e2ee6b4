//! Finds characters that look like nothing, or like something else.

use kapu::syntax::Key;
use kapu_messages::{Message, message};

const COLONS: [char; 2] = [':', '：'];
const CURLY_QUOTES: [char; 5] = ['“', '”', '‘', '’', '„'];

/// A UTF-8 byte order mark that was read as Latin-1 and saved again.
const MANGLED_BYTE_ORDER_MARK: &str = "ï»¿";

pub(crate) struct HiddenCharacter {
    /// In bytes, from the start of the line's content.
    pub offset: usize,
    pub character: char,
    /// A phrase such as "a no-break space".
    pub name: Message,
    /// What the author took it for, which is often nothing.
    pub replacement: &'static str,
}

/// The hidden characters in `content`, which is a line without its comment.
pub(super) fn find(content: &str, meant_key: Option<Key>) -> impl Iterator<Item = HiddenCharacter> {
    // Printable ASCII hides nothing, so for most lines there is no text to search.
    let suspect_text = if is_printable_ascii(content) { "" } else { content };
    let layout = Layout::new(suspect_text, meant_key);
    suspect_text.char_indices().filter_map(move |(offset, c)| layout.identify(offset, c))
}

fn is_printable_ascii(text: &str) -> bool {
    // This runs on every line. Unlike `all`, a fold has no early exit, so it can be vectorised.
    text.bytes().fold(true, |so_far, byte| so_far & matches!(byte, b' '..=b'~' | b'\t'))
}

/// Where the parts of a line are. Some characters are faults only in some places.
struct Layout<'a> {
    content: &'a str,
    is_directive: bool,
    /// The offset of the first colon, or else the end.
    colon: usize,
    value_start: usize,
}

impl<'a> Layout<'a> {
    fn new(content: &'a str, meant_key: Option<Key>) -> Self {
        let colon = content.find(COLONS).unwrap_or(content.len());
        let value = content[colon..].trim_start_matches(COLONS).trim_start();
        let value_start = content.len() - value.len();
        Self { content, is_directive: meant_key.is_some(), colon, value_start }
    }

    fn identify(&self, offset: usize, character: char) -> Option<HiddenCharacter> {
        // In the middle of a path or of prose, some of these are ordinary text.
        let is_last = offset + character.len_utf8() == self.content.len();
        let is_inside_value = offset > self.value_start && !is_last;

        let (name, replacement) = match character {
            '\u{A0}' | '\u{202F}' => (message!(invisible_character_no_break_space), " "),
            '\u{2000}'..='\u{200A}' | '\u{3000}' if !is_inside_value => {
                (message!(invisible_character_unusual_space), " ")
            }
            '\u{200B}' | '\u{2060}' => (message!(invisible_character_zero_width_space), ""),
            // Joiners, and marks of writing direction.
            '\u{200C}'..='\u{200F}' | '\u{202A}'..='\u{202E}' if !is_inside_value => {
                (message!(invisible_character_invisible_mark), "")
            }
            '\u{FEFF}' => (message!(invisible_character_byte_order_mark), ""),
            '\u{AD}' => (message!(invisible_character_soft_hyphen), ""),
            '\0'..='\x08' | '\x0E'..='\x1F' | '\x7F' => (message!(invisible_character_control), ""),
            '：' if self.is_directive && offset == self.colon => {
                (message!(invisible_character_full_width_colon), ":")
            }
            '–' | '‑' if self.is_directive && offset < self.colon => {
                (message!(invisible_character_typographic_dash), "-")
            }
            _ if CURLY_QUOTES.contains(&character) && !is_inside_value && self.is_quoted() => {
                (message!(invisible_character_curly_quote), "")
            }
            _ if self.is_in_mangled_mark(offset) => {
                (message!(invisible_character_mangled_byte_order_mark), "")
            }
            _ => return None,
        };
        Some(HiddenCharacter { offset, character, name, replacement })
    }

    /// As in `Disallow: “/cart/”`.
    fn is_quoted(&self) -> bool {
        self.is_directive && self.content[self.value_start..].starts_with(CURLY_QUOTES)
    }

    fn is_in_mangled_mark(&self, offset: usize) -> bool {
        offset < MANGLED_BYTE_ORDER_MARK.len() && self.content.starts_with(MANGLED_BYTE_ORDER_MARK)
    }
}
