//! The URLs of `--urls`. What is guessed or skipped is printed as it is met.

use anyhow::{Context, Result, bail};
use kapu_api::url_list::{ListItem, ListWarning, UrlList};
use kapu_messages::{Message, message};

use super::source::Source;
use crate::output;

/// `column` is the value of `--column`.
pub fn read(
    source: &Source,
    column: Option<&str>,
) -> Result<impl Iterator<Item = Result<String>> + Send + use<>> {
    let name = source.to_string();
    if matches!(source, Source::Url(_)) {
        bail!("--urls takes a file or `-`; download {name} first, or pipe it in");
    }
    let bytes = source.open().with_context(|| cannot_read(&name))?;
    let list = UrlList::new(bytes, column).with_context(|| cannot_read(&name))?;

    Ok(list.filter_map(move |item| match item {
        Ok(ListItem::Url(url)) => Some(Ok(url)),
        Ok(ListItem::Warning(warning)) => {
            output::warning(describe(&warning, &name));
            None
        }
        Err(error) => Some(Err(error).with_context(|| cannot_read(&name))),
    }))
}

fn cannot_read(name: &str) -> String {
    format!("cannot read URLs from {name}")
}

fn describe(warning: &ListWarning, name: &str) -> Message {
    let what = warning.message(name);
    match warning {
        ListWarning::MightHaveColumns { .. } | ListWarning::MightBeARow { .. } => {
            message!(hint_for_a_table, what, flag = "--column 1")
        }
        _ => what,
    }
}
