//! Reads the values of a table, and fills in the environment variables that they name.

use kapu_api::config::{Config, Located};
use kapu_messages::{Message, message, value};
use toml::{Spanned, Value};

use super::error::InvalidAlert;

/// The file and the environment in which a table is read.
pub(super) struct Settings<'a> {
    pub config: &'a Config,
    pub variable: &'a dyn Fn(&str) -> Option<String>,
}

impl Settings<'_> {
    /// An error that points at `place`.
    pub fn invalid<T>(&self, place: &Spanned<T>, fault: Message) -> InvalidAlert {
        InvalidAlert { position: self.config.position(place.span()), fault }
    }

    /// A string alone, or those of a list. There is at least one, and the first is not blank.
    pub fn strings(&self, written: &Spanned<Value>) -> Result<Vec<String>, InvalidAlert> {
        let strings = match written.get_ref() {
            Value::String(only) => vec![only.clone()],
            list => list.clone().try_into().unwrap_or_default(),
        };
        match strings.first() {
            Some(first) if !first.trim().is_empty() => Ok(strings),
            _ => Err(self.invalid(written, message!(alert_not_strings))),
        }
    }

    /// Replaces each `${NAME}` by the variable's value, which is not searched again.
    pub fn fill_in(&self, written: &Located) -> Result<String, InvalidAlert> {
        let bad_syntax = || self.invalid(written, message!(alert_variable_syntax));
        let mut rest = written.get_ref().as_str();
        if is_variable_in_other_syntax(rest) {
            return Err(bad_syntax());
        }

        let mut filled = String::new();
        while let Some((before, reference)) = rest.split_once("${") {
            let (name, after) = reference.split_once('}').ok_or_else(bad_syntax)?;
            if !is_name(name) {
                return Err(bad_syntax());
            }
            let content = (self.variable)(name).unwrap_or_default();
            if content.is_empty() {
                let fault = message!(alert_variable_unset, name = value(name));
                return Err(self.invalid(written, fault));
            }
            filled.push_str(before);
            filled.push_str(&content);
            rest = after;
        }
        Ok(filled + rest)
    }

    /// A password, which must be one variable and nothing else.
    pub fn password(&self, written: &Spanned<Value>) -> Result<String, InvalidAlert> {
        let text = written.get_ref().as_str().unwrap_or_default();
        let name = text.strip_prefix("${").and_then(|rest| rest.strip_suffix('}'));
        if !name.is_some_and(is_name) {
            return Err(self.invalid(written, message!(alert_literal_password)));
        }
        self.fill_in(&Spanned::new(written.span(), text.to_owned()))
    }
}

/// `$NAME` or `env:NAME`, as other programs have it.
fn is_variable_in_other_syntax(text: &str) -> bool {
    let name = text.strip_prefix('$').or(text.strip_prefix("env:"));
    name.is_some_and(is_name)
}

fn is_name(text: &str) -> bool {
    let starts_well = text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_');
    starts_well && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}
