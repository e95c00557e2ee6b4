//! The characters of a user's text that no terminal, mail or chat may get as they are.

/// Controls, and the marks that reorder or break a line.
pub fn is_unsafe(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
