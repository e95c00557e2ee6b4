//! Reads the endings of files: `pdf`, `.pdf`, `*.pdf`, or a list such as `pdf, doc`.

use kapu_author::edit::{is_file_type, is_separator};
use kapu_messages::{Message, code, message};

use super::fault::ChangeFault;
use super::plan::Plan;

const MAX_FILE_TYPES: usize = 10;

/// As long as `webmanifest`.
const MAX_ENDING_LENGTH: usize = 11;

/// Pages end in these, or what a search engine needs to find and show pages.
const VITAL_ENDINGS: [&str; 9] = ["asp", "aspx", "css", "htm", "html", "js", "jsp", "php", "xml"];

/// Two rules for each ending, since `/*.pdf` alone would also block `/a.pdfx`.
pub(super) fn block(typed: &str) -> Result<Plan, ChangeFault> {
    let words: Vec<_> = typed.split(is_separator).filter(|word| !word.is_empty()).collect();
    if words.is_empty() {
        return Err(ChangeFault::Empty);
    }
    if words.len() > MAX_FILE_TYPES {
        return Err(ChangeFault::TooManyFileTypes { max: MAX_FILE_TYPES });
    }

    let mut endings = Vec::new();
    for word in &words {
        let ending = ending_in(word)?;
        // Whoever types `PDF` means `.pdf` too.
        for spelling in [ending.to_ascii_lowercase(), ending.to_owned()] {
            if !endings.contains(&spelling) {
                endings.push(spelling);
            }
        }
    }

    let mut patterns = Vec::new();
    let mut notes = Vec::new();
    for ending in &endings {
        patterns.push(format!("/*.{ending}$"));
        patterns.push(format!("/*.{ending}?"));
        if VITAL_ENDINGS.contains(&ending.as_str()) {
            notes.push(message!(change_note_vital_file_type, ending = code(format!(".{ending}"))));
        }
    }
    notes.extend(note_on_letter_case(&endings));
    Ok(Plan::disallow(patterns, notes))
}

/// An unknown ending needs its dot, since a rule for `.images` would only seem to block pictures.
fn ending_in(word: &str) -> Result<&str, ChangeFault> {
    let bare = word.trim_start_matches(['/', '*']).trim_end_matches('$');
    let ending = bare.strip_prefix('.').unwrap_or(bare);
    let has_dot = ending != bare;
    let is_one_word = (1..=MAX_ENDING_LENGTH).contains(&ending.len())
        && ending.chars().all(|character| character.is_ascii_alphanumeric());
    if is_file_type(ending) || (is_one_word && has_dot) {
        return Ok(ending);
    }
    Err(ChangeFault::NotAFileType { text: word.to_owned() })
}

/// `None` if each ending is blocked in capitals too.
fn note_on_letter_case(endings: &[String]) -> Option<Message> {
    let mut in_capitals = endings.iter().map(|ending| ending.to_ascii_uppercase());
    let missed = in_capitals.find(|capitals| !endings.contains(capitals))?;
    Some(message!(change_note_file_type_case, ending = code(format!(".{missed}"))))
}
