//! The lines that differ between two versions of a file.

use std::time::Duration;

use kapu_messages::{count, message, shortened};
use maud::{Markup, html};
use similar::{ChangeTag, TextDiff};

/// The unchanged lines around each change.
const CONTEXT_LINES: usize = 2;

/// The whole file can be downloaded.
const MAX_LINES: usize = 200;

/// Past this, the diff is still right, but may mark more lines than it must.
const PATIENCE: Duration = Duration::from_millis(100);

pub fn text_diff(old: &[u8], new: &[u8]) -> Markup {
    let (old, new) = (String::from_utf8_lossy(old), String::from_utf8_lossy(new));
    let diff = TextDiff::configure().timeout(PATIENCE).diff_lines(&old, &new);

    let mut lines = Vec::new();
    let mut left_out = 0;
    for (place, hunk) in diff.grouped_ops(CONTEXT_LINES).iter().enumerate() {
        if place > 0 && lines.len() < MAX_LINES {
            lines.push(html! { span { "⋯" } });
        }
        for change in hunk.iter().flat_map(|operation| diff.iter_changes(operation)) {
            if lines.len() < MAX_LINES {
                lines.push(line(change.tag(), change.value()));
            } else {
                left_out += 1;
            }
        }
    }
    html! {
        .diff tabindex="0" { @for line in lines { (line) } }
        @if left_out > 0 { p { small { (message!(watch_html_lines_left_out, number = count(left_out))) } } }
    }
}

fn line(tag: ChangeTag, text: &str) -> Markup {
    let text = shortened(text.trim_end_matches(['\r', '\n'])).replace('\t', "    ");
    match tag {
        ChangeTag::Delete => html! { del { "- " (text) } },
        ChangeTag::Insert => html! { ins { "+ " (text) } },
        ChangeTag::Equal => html! { span { "  " (text) } },
    }
}
