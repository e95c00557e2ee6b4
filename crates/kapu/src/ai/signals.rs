//! The values of Content-Signal and Content-Usage, in robots.txt or in a header.

use std::slice;

use super::headers::Headers;
use super::preferences::Preferences;
use super::statement::{Answers, Source, Statement};
use super::warning::WarningKind;
use crate::extensions::content_signal::ContentSignal;
use crate::extensions::content_usage::ContentUsage;
use crate::extensions::dictionary::{self, Member};
use crate::reading::key::Key;

/// One of the two formats.
pub(super) struct Format {
    /// Its line in robots.txt, whose name the header has too.
    pub key: Key,
    pub in_file: Source,
    in_header: Source,
    pub read: fn(&str) -> Reading,
}

pub(super) const CONTENT_SIGNAL: Format = Format {
    key: Key::ContentSignal,
    in_file: Source::ContentSignalFile,
    in_header: Source::ContentSignalHeader,
    read: read_signal,
};

pub(super) const CONTENT_USAGE: Format = Format {
    key: Key::ContentUsage,
    in_file: Source::ContentUsageFile,
    in_header: Source::ContentUsageHeader,
    read: read_usage,
};

/// What a value says, and what is wrong with it.
pub(super) struct Reading {
    pub answers: Answers,
    pub fault: Option<&'static str>,
}

pub(super) fn read_headers(found: &mut Preferences, headers: &Headers) {
    read_header(found, headers, &CONTENT_SIGNAL);
    read_header(found, headers, &CONTENT_USAGE);
}

/// Repeated lines are one value, so a fault in one of them voids a whole dictionary (RFC 9651 §4.2).
fn read_header(found: &mut Preferences, headers: &Headers, format: &Format) {
    let Some(value) = headers.joined(format.key.name()) else { return };
    let text = format!("{}: {value}", format.key.name());
    let reading = (format.read)(&value);
    if let Some(fault) = reading.fault {
        found.warn_of(WarningKind::Malformed, &text, fault);
    }
    found.add(Statement::new(format.in_header, &text, reading.answers));
}

fn read_signal(value: &str) -> Reading {
    let signal = ContentSignal::parse(value);
    let answers = Answers {
        training: signal.ai_train(),
        ai_input: signal.ai_input(),
        search: signal.search(),
    };
    if value.is_empty() || ContentSignal::is_understood(value) {
        return Reading { answers, fault: None };
    }
    let fault =
        "has a part that is skipped: it takes ai-train, ai-input and search, with yes or no";
    Reading { answers, fault: Some(fault) }
}

fn read_usage(value: &str) -> Reading {
    let Some(members) = dictionary::parse(value.as_bytes()) else {
        let fault = "is no valid dictionary (RFC 9651), so none of it counts";
        return Reading { answers: Answers::default(), fault: Some(fault) };
    };
    let answers = usage_answers(&members);
    let mut fault = None;
    for member in &members {
        let own = usage_answers(slice::from_ref(member));
        if own == Answers::default() {
            fault = Some(
                "has a part that is skipped: it takes train-ai, ai-use and search, with y or n",
            );
        }
        if own.refusals().any(|usage| answers.get(usage) != Some(false)) {
            let fault = "repeats a key, and its last value takes back an n";
            return Reading { answers, fault: Some(fault) };
        }
    }
    Reading { answers, fault }
}

fn usage_answers(members: &[Member<'_>]) -> Answers {
    let usage = ContentUsage::of_members(members);
    Answers { training: usage.train_ai(), ai_input: usage.ai_use(), search: usage.search() }
}
