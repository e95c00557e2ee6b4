//! Reads the name of a parameter: `sort`, `?sort=`, `sort=price`, or an address that has only it.

use kapu_author::edit::is_separator;
use kapu_messages::{code, message};

use super::fault::ChangeFault;
use super::plan::Plan;

/// WordPress and Blogger put these on pages, styles or scripts that belong in search.
const VITAL_PARAMETERS: [&str; 8] = ["id", "lang", "m", "p", "page", "page_id", "v", "ver"];

/// Two rules, since `/*?*sort=` would also block `?resort=`.
pub(super) fn block(typed: &str) -> Result<Plan, ChangeFault> {
    let query = typed.split_once('?').map_or(typed, |(_, query)| query);
    let query = query.trim_start_matches("/*").trim_matches('&');
    if typed.contains(is_separator) || query.contains(['&', '?']) {
        return Err(ChangeFault::SeveralParameters);
    }
    let (name, value) = query.split_once('=').unwrap_or((query, ""));
    if !name.contains(char::is_alphanumeric) || name.contains(['/', '\\', '$', '#', '"']) {
        return Err(ChangeFault::NotAParameter { text: typed.to_owned() });
    }

    let mut notes = Vec::new();
    if VITAL_PARAMETERS.contains(&name) {
        notes.push(message!(change_note_vital_parameter, name = code(name)));
    }
    if !matches!(value, "" | "*") {
        notes.push(message!(change_note_any_value, name = code(name), value = code(value)));
    }
    let mut patterns = Vec::new();
    // `utm_` and `utm_*` stand for a family, such as `utm_source` and `utm_medium`.
    let end = if name.ends_with(['_', '*']) { "" } else { "=" };
    for spelling in spellings(name.trim_end_matches('*')) {
        patterns.push(format!("/*?{spelling}{end}"));
        patterns.push(format!("/*&{spelling}{end}"));
    }
    Ok(Plan::disallow(patterns, notes))
}

/// Sites write `filter[size]` also as `filter%5Bsize%5D`, and to Google those are different.
fn spellings(name: &str) -> Vec<String> {
    let plain = name.replace("%5B", "[").replace("%5D", "]");
    let escaped = name.replace('[', "%5B").replace(']', "%5D");
    if plain == escaped { vec![plain] } else { vec![plain, escaped] }
}
