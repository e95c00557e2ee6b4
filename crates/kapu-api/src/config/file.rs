//! The file as a whole, and its tables for linting and audits.

use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;

use super::expect::ExpectTable;
use super::watch::WatchTable;
use crate::error::{ConfigFault, Error};
use crate::text;

/// The name under which front ends look for the file.
pub const FILE_NAME: &str = "kapu.toml";

/// A watched site takes 15, so this is twice what the most sites need. The size of the file is no
/// bound on memory, since the two bytes of `.a` make a table of a kilobyte.
const MAX_TOKENS: usize = 3_000_000;

/// A string of the file, and where it stands.
pub type Located = Spanned<String>;

/// A `kapu.toml` whose keys and types are right. Each operation checks the values that it uses.
#[derive(Clone, Debug)]
pub struct Config {
    name: String,
    text: String,
    tables: Tables,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Tables {
    robots: Option<String>,
    expect: Vec<Spanned<ExpectTable>>,
    lint: LintTable,
    audit: AuditTable,
    watch: WatchTable,
}

/// `[lint]`
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct LintTable {
    pub select: Option<Vec<Located>>,
    pub extend_select: Vec<Located>,
    pub ignore: Vec<Located>,
    pub fail_on: Option<Located>,
}

/// `[audit]`
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct AuditTable {
    select: Option<Vec<Located>>,
    ignore: Vec<Located>,
    fail_on: Option<Located>,
}

/// The `[audit]` table. Only an audit knows its rules, so the names are not checked yet.
#[derive(Debug)]
pub struct AuditSettings {
    /// Report only these rules.
    pub select: Option<Vec<Setting>>,
    /// Do not report these.
    pub ignore: Vec<Setting>,
    /// The least severity that makes a site fail.
    pub fail_on: Option<Setting>,
}

/// A string of the file.
#[derive(Debug)]
pub struct Setting {
    /// As it is written.
    pub value: String,
    /// Such as `kapu.toml:3:7`.
    pub position: String,
}

impl Config {
    /// Parses the content of the file at the path `name`.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let text = text::read(name, bytes)?;
        let unparsed = Self { name: name.to_owned(), text, tables: Tables::default() };
        if let Some(token) = toml_parser::Source::new(&unparsed.text).lex().nth(MAX_TOKENS) {
            let span = token.span().start()..token.span().end();
            return Err(unparsed.fault(span, ConfigFault::TooLarge(MAX_TOKENS)));
        }
        match toml::from_str(&unparsed.text) {
            Ok(tables) => Ok(Self { tables, ..unparsed }),
            Err(error) => {
                let fault = ConfigFault::Syntax(without_quoted_value(error.message().trim()));
                Err(unparsed.fault(error.span().unwrap_or_default(), fault))
            }
        }
    }

    /// The robots.txt that the file names: a URL, or a path from the file's own folder.
    pub fn robots(&self) -> Option<&str> {
        self.tables.robots.as_deref()
    }

    /// What the file says about audits.
    pub fn audit(&self) -> AuditSettings {
        let setting = |located: &Located| Setting {
            value: located.get_ref().clone(),
            position: self.position(located.span()),
        };
        let table = &self.tables.audit;
        AuditSettings {
            select: table.select.as_ref().map(|names| names.iter().map(setting).collect()),
            ignore: table.ignore.iter().map(setting).collect(),
            fail_on: table.fail_on.as_ref().map(setting),
        }
    }

    /// What the file says about watching sites.
    pub fn watch(&self) -> &WatchTable {
        &self.tables.watch
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn lint(&self) -> &LintTable {
        &self.tables.lint
    }

    /// The `[[expect]]` tables that belong to no watched site.
    pub fn expect_tables(&self) -> &[Spanned<ExpectTable>] {
        &self.tables.expect
    }

    /// Where `span` starts, as `kapu.toml:3:7`.
    pub fn position(&self, span: Range<usize>) -> String {
        let text_before = &self.text[..self.text.floor_char_boundary(span.start)];
        let line = text_before.matches('\n').count() + 1;
        let column = text_before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        format!("{}:{line}:{column}", self.name)
    }

    pub(crate) fn fault(&self, span: Range<usize>, fault: ConfigFault) -> Error {
        Error::Config { position: self.position(span), fault }
    }
}

/// The parser repeats a string that stands in the wrong place, and that may be a webhook's secret URL.
fn without_quoted_value(message: &str) -> String {
    let is_about_string = message.starts_with("invalid type: string ");
    match message.rsplit_once(", expected ") {
        Some((_, expected)) if is_about_string => {
            format!("invalid type: string, expected {expected}")
        }
        _ => message.to_owned(),
    }
}
