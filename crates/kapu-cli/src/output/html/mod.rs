//! The look that all HTML reports share. `maud` escapes every value, so users' text stays text.

use std::fmt::Display;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Safe;

const SCRIPT: &str = include_str!("filter.js");

/// A whole document that needs no other file.
pub fn page(title: &str, subtitle: &str, body: &Markup) -> String {
    let document = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
                title { (title) ": " (subtitle) }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body {
                header { h1 { (title) } p { (subtitle) } }
                main { (body) }
                footer { "Made with kapu " (env!("CARGO_PKG_VERSION")) " on " (jiff::Timestamp::now().strftime("%Y-%m-%d")) }
                script { (PreEscaped(SCRIPT)) }
            }
        }
    };
    document.into_string().lines().map(|line| format!("{}\n", Safe(line))).collect()
}

pub fn tile(number: impl Display, label: &str, tone: &str) -> Markup {
    let number = number.to_string();
    html! { .tile.(if number == "0" { "plain" } else { tone }) { strong { (number) } span { (label) } } }
}

/// A bar chart of labels, values and tones.
pub fn bars(rows: impl Iterator<Item = (String, u64, &'static str)>) -> Markup {
    let rows = Vec::from_iter(rows);
    let most = rows.iter().map(|row| row.1).max().unwrap_or(0).max(1);
    html! {
        .bars {
            @for (label, value, tone) in rows {
                span.url { (label) }
                svg role="img" aria-label=(value) { rect.(tone) height="100%" rx="3" width={ (format!("{:.1}%", (100.0 * value as f64 / most as f64).max(0.3))) } {} }
                span.number { (value) }
            }
        }
    }
}

/// `rows` hold the cells of each row.
pub fn table(headings: &[&str], rows: impl Iterator<Item = Markup>) -> Markup {
    html! {
        .scroll { table {
            thead { tr { @for heading in headings { th { (heading) } } } }
            tbody { @for cells in rows { tr { (cells) } } }
        } }
    }
}

pub fn filtered_table(headings: &[&str], rows: impl Iterator<Item = Markup>) -> Markup {
    html! {
        input type="search" placeholder="Filter, for example: blocked /shop" aria-label="Filter the table";
        (table(headings, rows))
    }
}

/// A link, if `url` is one that is safe to follow.
pub fn link(url: &str) -> Markup {
    html! { @if crate::input::network::has_http_scheme(url) { a href=(url) rel="noreferrer" { (url) } } @else { (url) } }
}

/// Text in which backticks mark code.
pub fn prose(text: &str) -> Markup {
    html! { @for (index, part) in text.split('`').enumerate() { @if index % 2 == 1 { code { (part) } } @else { (part) } } }
}
