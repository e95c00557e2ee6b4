//! The sections that only the report of `kapu page` has.

use kapu_audit::{Asset, AuditReport, PageAnswer, Screenshots};
use kapu_messages::{Message, message};
use maud::{Markup, html};

use super::parts::readable_link;
use crate::commands::audit::labels;
use crate::output::html::{Tone, prose, table};

pub fn screenshots(screenshots: &Screenshots, agent: &str) -> Markup {
    html! {
        .screenshots {
            (figure(&screenshots.visitor, &message!(audit_html_visitor)))
            (figure(&screenshots.crawler, &message!(audit_html_crawler, agent)))
        }
    }
}

fn figure(jpeg: &str, caption: &Message) -> Markup {
    html! {
        figure {
            figcaption { (caption) }
            img src={ "data:image/jpeg;base64," (jpeg) } alt=(caption);
        }
    }
}

pub fn answers(report: &AuditReport) -> Markup {
    html! {
        @for page in &report.pages {
            p.subject { (readable_link(&page.url)) }
            dl.answers {
                @for answer in &page.answers {
                    dt { (labels::question(answer)) }
                    dd {
                        span.badge.(tone_of(answer)) { (labels::yes_or_no(answer)) }
                        " " (prose(&answer.reason))
                    }
                }
            }
        }
    }
}

fn tone_of(answer: &PageAnswer) -> Tone {
    match answer.is_yes {
        Some(true) => Tone::Good,
        Some(false) => Tone::Bad,
        None => Tone::Plain,
    }
}

/// `None` if the page needs no file. The blocked ones come first.
pub fn assets(report: &AuditReport) -> Option<Markup> {
    let mut assets: Vec<&Asset> = report.pages.iter().flat_map(|page| &page.assets).collect();
    if assets.is_empty() {
        return None;
    }
    assets.sort_by_key(|asset| asset.blocked_by.is_none());
    let headings = [message!(audit_html_column_url), message!(audit_html_column_verdict)];
    Some(table(&headings, assets.into_iter().map(asset_row)))
}

fn asset_row(asset: &Asset) -> Markup {
    let verdict = match (&asset.blocked_by, asset.allowed) {
        (Some(obstacle), _) => message!(audit_reason_blocked, obstacle),
        (None, Some(_)) => message!(audit_html_asset_allowed),
        (None, None) => message!(audit_html_asset_unknown),
    };
    html! {
        td.url { (readable_link(&asset.url)) }
        td.alarming[asset.blocked_by.is_some()] { (prose(&verdict)) }
    }
}
