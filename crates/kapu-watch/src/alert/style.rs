//! What a webhook posts for an event: its JSON, or a message for a chat service.

use reqwest::RequestBuilder;
use reqwest::header::CONTENT_TYPE;
use serde::Serialize;
use serde_json::{Value, json};
use strum::{EnumString, VariantNames};

use super::notice::{Escapes, Notice, headline};
use crate::event::{Event, Severity};

/// A section of a Slack message holds 3,000 characters.
const MAX_SLACK_BYTES: usize = 3_000;
/// Mentions and links are written between `<` and `>`.
const SLACK_ESCAPES: &Escapes = &[('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;")];

/// A Discord message holds 2,000 characters, with the title and the fences of its code block.
const MAX_DISCORD_BYTES: usize = 1_850;
/// Backticks could end the code block, in which nothing can be escaped.
const DISCORD_ESCAPES: &Escapes = &[('`', "'")];
/// The flag that turns off previews of links.
const DISCORD_SUPPRESS_EMBEDS: u32 = 1 << 2;

/// Teams takes about 28 KB. JSON can double a text's size, and so can UTF-16.
const MAX_TEAMS_BYTES: usize = 6_000;
/// A space of no width breaks up `<at>`, which is a mention, and `{{DATE(…)}}`.
const TEAMS_ESCAPES: &Escapes = &[('<', "<\u{200B}"), ('{', "{\u{200B}")];

/// From 4,096 bytes on, ntfy makes an attachment of a message.
const MAX_NTFY_BYTES: usize = 4_000;

#[derive(Clone, Copy, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Style {
    Json,
    Slack,
    Discord,
    Teams,
    Ntfy,
}

impl Style {
    /// Gives `post` its body, and the headers that go with it.
    pub fn compose(self, post: RequestBuilder, event: &Event) -> RequestBuilder {
        match self {
            Self::Json => with_json(post, event),
            Self::Slack => with_json(post, &slack_message(event)),
            Self::Discord => with_json(post, &discord_message(event)),
            Self::Teams => with_json(post, &teams_message(event)),
            Self::Ntfy => with_ntfy_message(post, event),
        }
    }
}

fn with_json(post: RequestBuilder, body: &impl Serialize) -> RequestBuilder {
    let json = serde_json::to_vec(body).expect("the keys are strings");
    post.header(CONTENT_TYPE, "application/json").body(json)
}

fn slack_message(event: &Event) -> Value {
    let plain = |text: String| json!({ "type": "plain_text", "text": text, "emoji": false });
    let notice = Notice::of(event, MAX_SLACK_BYTES, SLACK_ESCAPES);
    json!({
        // Beside blocks, this is shown only in notifications.
        "text": headline(event, SLACK_ESCAPES),
        "mrkdwn": false,
        "unfurl_links": false,
        "unfurl_media": false,
        "blocks": [
            { "type": "header", "text": plain(event.kind.title_at(event.severity).to_string()) },
            { "type": "section", "text": plain(notice.text()) },
        ],
    })
}

/// Discord has no plain text, so the notice stands in a code block.
fn discord_message(event: &Event) -> Value {
    let notice = Notice::of(event, MAX_DISCORD_BYTES, DISCORD_ESCAPES);
    json!({
        "content": format!("**{}**\n```\n{}\n```", event.kind.title_at(event.severity), notice.text()),
        "allowed_mentions": { "parse": [] },
        "flags": DISCORD_SUPPRESS_EMBEDS,
    })
}

/// An Adaptive Card. Unlike a `TextBlock`, a `TextRun` is not read as Markdown.
fn teams_message(event: &Event) -> Value {
    let paragraph = |text: &str, spacing: &str| {
        let run = json!({ "type": "TextRun", "text": text });
        json!({ "type": "RichTextBlock", "spacing": spacing, "inlines": [run] })
    };
    let notice = Notice::of(event, MAX_TEAMS_BYTES, TEAMS_ESCAPES);
    let mut body = vec![
        json!({ "type": "TextBlock", "text": event.kind.title_at(event.severity), "weight": "bolder", "wrap": true }),
        paragraph(&notice.message, "default"),
    ];
    body.extend(notice.facts.iter().map(|fact| paragraph(fact, "small")));
    json!({
        "type": "message",
        "attachments": [{
            "contentType": "application/vnd.microsoft.card.adaptive",
            "contentUrl": null,
            "content": {
                "$schema": "http://adaptivecards.io/schemas/adaptive-card.json",
                "type": "AdaptiveCard",
                "version": "1.2",
                "body": body,
            },
        }],
    })
}

fn with_ntfy_message(post: RequestBuilder, event: &Event) -> RequestBuilder {
    let priority = match event.severity {
        Severity::Error => "high",
        Severity::Warning | Severity::Note => "default",
    };
    post.header(CONTENT_TYPE, "text/plain; charset=utf-8")
        // ntfy reads headers as UTF-8, which reqwest takes only as bytes.
        .header("X-Title", headline(event, &[]).into_bytes())
        .header("X-Priority", priority)
        .body(Notice::of(event, MAX_NTFY_BYTES, &[]).text())
}
