//! What a rule reports, and how.

use std::fmt;
use std::ops::Range;

use super::Rule;
use crate::document::{Document, Line};
use crate::splice::Splice;

/// How bad a finding is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Advice.
    Note,
    /// It probably harms the site.
    Warning,
    /// A line does not do what it says.
    Error,
}

impl Severity {
    /// All three, the worst first.
    pub const ALL: &[Self] = &[Self::Error, Self::Warning, Self::Note];

    /// The name used on the command line and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Note => "note",
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a fix does to verdicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safety {
    /// None changes under `google` and `rfc9309`. That is proved before the fix is applied.
    Safe,
    /// It makes the file do what its author seems to have meant.
    Unsafe,
}

impl Safety {
    /// The name used in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::Unsafe => "unsafe",
        }
    }
}

/// One mistake.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The rule that found it.
    pub rule: &'static Rule,
    /// The rule's severity, unless the context calls for another.
    pub severity: Severity,
    /// Counts from 1.
    pub line: u32,
    /// In characters, counting from 1.
    pub column: usize,
    /// The text of the line before, at and after the fault, each cut to a readable length.
    pub excerpt: [String; 3],
    /// What will happen.
    pub message: String,
    /// What to do instead.
    pub help: String,
    /// Set if kapu can mend it.
    pub fix: Option<Safety>,
    pub(crate) splices: Vec<Splice>,
}

/// Collects the findings of one rule.
pub(crate) struct Report<'a> {
    rule: &'static Rule,
    document: &'a Document<'a>,
    findings: &'a mut Vec<Finding>,
    wants_fixes: bool,
}

impl<'a> Report<'a> {
    pub(super) fn new(
        rule: &'static Rule,
        document: &'a Document<'a>,
        findings: &'a mut Vec<Finding>,
        wants_fixes: bool,
    ) -> Self {
        Self { rule, document, findings, wants_fixes }
    }

    /// Underlines the line without its comment.
    pub fn line(&mut self, line: &Line<'_>, message: impl Into<String>) -> Draft<'_> {
        self.span(line, line.content_span.clone(), message)
    }

    pub fn value(&mut self, line: &Line<'_>, message: impl Into<String>) -> Draft<'_> {
        let span = if line.value.is_empty() { &line.content_span } else { &line.value_span };
        self.span(line, span.clone(), message)
    }

    pub fn span(
        &mut self,
        line: &Line<'_>,
        span: Range<usize>,
        message: impl Into<String>,
    ) -> Draft<'_> {
        let end = span.end.min(line.end);
        let start = span.start.min(end);
        self.at(line.number, [line.start..start, start..end, end..line.end], message.into())
    }

    /// For a finding about the file as a whole, with no text to show.
    pub fn file(&mut self, line: u32, message: impl Into<String>) -> Draft<'_> {
        self.at(line, [0..0, 0..0, 0..0], message.into())
    }

    fn at(&mut self, line: u32, parts: [Range<usize>; 3], message: String) -> Draft<'_> {
        const MOST: usize = 200;
        let [before, at, after] =
            parts.map(|part| String::from_utf8_lossy(&self.document.text[part]));
        let start_of = |text: &str| text[..text.floor_char_boundary(MOST)].to_owned();
        let end_of_before = &before[before.ceil_char_boundary(before.len().saturating_sub(MOST))..];
        let finding = self.findings.push_mut(Finding {
            rule: self.rule,
            severity: self.rule.severity,
            line,
            column: before.chars().count() + 1,
            excerpt: [
                end_of_before.into(),
                start_of(&at),
                if at.len() > MOST { "…".into() } else { start_of(&after) },
            ],
            message,
            help: String::new(),
            fix: None,
            splices: Vec::new(),
        });
        Draft { finding, wants_fixes: self.wants_fixes }
    }
}

/// A finding that has been reported, and can be told more.
pub(crate) struct Draft<'a> {
    finding: &'a mut Finding,
    wants_fixes: bool,
}

impl Draft<'_> {
    pub fn help(self, help: impl Into<String>) -> Self {
        self.finding.help = help.into();
        self
    }

    pub fn lower_if(self, condition: bool, severity: Severity) -> Self {
        if condition {
            self.finding.severity = severity;
        }
        self
    }

    /// `splices` runs only when fixes are wanted, since some are as large as the file.
    pub fn fix<S: IntoIterator<Item = Splice>>(self, safety: Safety, splices: impl FnOnce() -> S) {
        self.finding.fix = Some(safety);
        if self.wants_fixes {
            self.finding.splices = splices().into_iter().collect();
        }
    }

    /// Advises another value for `line`, and offers it as an unsafe fix.
    pub fn rewrite(self, line: &Line<'_>, value: &str) {
        let advice = format!("write {}", crate::words::quoted(&format!("{}: {value}", line.word)));
        let draft = self.help(advice);
        // Bytes that are not UTF-8 would be lost in `value`.
        if !value.contains(char::REPLACEMENT_CHARACTER) {
            draft.fix(Safety::Unsafe, || [line.set_value(value)]);
        }
    }
}
