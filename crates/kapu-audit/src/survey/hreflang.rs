//! What is wrong with a set of hreflang entries by itself, whatever the pages that it names say.

use std::collections::HashMap;

use super::language_codes::is_supported;
use crate::document::Alternate;
use crate::urls::are_equivalent;

/// A template repeats its mistake for every language, and a few show it.
const MAX_FAULTS_PER_SET: usize = 10;

#[derive(PartialEq, Eq)]
pub enum HreflangFault {
    OutsideHead { head_ended_by: String },
    NotFullUrl { written: String },
    UnknownCode { code: String },
    TwoUrls { code: String },
}

pub fn is_default_language(code: &str) -> bool {
    code.trim().eq_ignore_ascii_case("x-default")
}

/// `entries` are those of one page, or of one entry of a sitemap.
pub fn faults_in(entries: &[Alternate]) -> Vec<HreflangFault> {
    let mut faults = Vec::new();
    if let Some(head_ended_by) = entries.iter().find_map(|entry| entry.head_ended_by.clone()) {
        faults.push(HreflangFault::OutsideHead { head_ended_by });
    }
    if let Some(entry) = entries.iter().find(|entry| !has_full_url(entry)) {
        faults.push(HreflangFault::NotFullUrl { written: entry.written.clone() });
    }

    let mut url_by_code = HashMap::new();
    for entry in entries {
        let Some(fault) = fault_of_code(entry, &mut url_by_code) else { continue };
        if faults.len() < MAX_FAULTS_PER_SET && !faults.contains(&fault) {
            faults.push(fault);
        }
    }
    faults
}

fn has_full_url(entry: &Alternate) -> bool {
    entry.url.is_some() && kapu_input::has_http_scheme(entry.written.trim())
}

fn fault_of_code<'a>(
    entry: &'a Alternate,
    url_by_code: &mut HashMap<String, &'a str>,
) -> Option<HreflangFault> {
    let code = entry.language.trim();
    if !is_default_language(code) && !is_supported(code) {
        return Some(HreflangFault::UnknownCode { code: code.to_owned() });
    }
    let url = entry.url.as_deref()?;
    let first_url = url_by_code.entry(code.to_ascii_lowercase()).or_insert(url);
    if are_equivalent(first_url, url) {
        return None;
    }
    Some(HreflangFault::TwoUrls { code: code.to_owned() })
}
