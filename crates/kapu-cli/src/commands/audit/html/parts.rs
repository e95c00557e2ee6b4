//! Links and lists that several sections use. The script draws the same ones.

use std::sync::Arc;

use kapu_input::has_http_scheme;
use kapu_messages::{count, message};
use maud::{Markup, html};
use percent_encoding::percent_decode_str;

/// A link that shows `café` for `caf%C3%A9`. Anything but http(s) stays plain text.
pub fn readable_link(url: &str) -> Markup {
    let decoded = percent_decode_str(url).decode_utf8();
    let text = decoded.as_deref().unwrap_or(url);
    html! {
        @if has_http_scheme(url) {
            a href=(url) rel="noreferrer" { (text) }
        } @else {
            (url)
        }
    }
}

/// Up to `max_shown` of `urls`, which are the first of `total`.
pub fn url_list(urls: &[Arc<str>], total: usize, max_shown: usize) -> Markup {
    let shown = &urls[..urls.len().min(max_shown)];
    html! {
        ul.urls {
            @for url in shown { li { (readable_link(url)) } }
            @if total > shown.len() { li { (and_more(total - shown.len())) } }
        }
    }
}

pub fn and_more(number: usize) -> Markup {
    html! { small { (message!(audit_html_and_more, number = count(number))) } }
}
