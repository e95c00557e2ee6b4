//! The messages for chat services. The limits are those that docs/alerts.md gives.

use kapu_testkit::{Reply, Request, Server};
use kapu_watch::{ALL_SITES, Event, Kind, Severity};
use serde_json::{Value, json};
use strum::VariantArray;

use crate::support::{HOSTILE, NOTICE, event, event_quoting, has_controls, receiver};

const TITLE: &str = "The site is closed to search";

async fn post(style: &str, event: &Event) -> Request {
    let server = Server::always(Reply::ok(""));
    let webhook = receiver(&format!("webhook = '{}'\nstyle = '{style}'", server.url("/hook?a=1")));
    webhook.send(event).await.unwrap();
    server.requests().remove(0)
}

async fn post_json(style: &str, event: &Event) -> Value {
    serde_json::from_slice(&post(style, event).await.body).unwrap()
}

/// The text in which a service shows the event's message and facts.
async fn shown(style: &str, event: &Event) -> String {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    match style {
        "slack" => text(&post_json(style, event).await["blocks"][1]["text"]["text"]),
        "discord" => text(&post_json(style, event).await["content"]),
        "teams" => {
            let message = post_json(style, event).await;
            let blocks = message["attachments"][0]["content"]["body"].as_array().unwrap();
            blocks[1..].iter().map(|block| text(&block["inlines"][0]["text"]) + "\n").collect()
        }
        _ => String::from_utf8(post(style, event).await.body).unwrap(),
    }
}

#[tokio::test]
async fn slack_gets_plain_text() {
    let plain = |text| json!({ "type": "plain_text", "text": text, "emoji": false });
    let expected = json!({
        "text": format!("https://example.com: {TITLE}"),
        "mrkdwn": false,
        "unfurl_links": false,
        "unfurl_media": false,
        "blocks": [
            { "type": "header", "text": plain(TITLE) },
            { "type": "section", "text": plain(NOTICE) },
        ],
    });
    assert_eq!(post_json("slack", &event()).await, expected);

    let hostile = post_json("slack", &event_quoting(HOSTILE)).await.to_string();
    assert!(hostile.contains("&lt;!channel&gt;") && !hostile.contains(['<', '>']), "{hostile}");
}

#[tokio::test]
async fn discord_gets_a_code_block_that_mentions_nobody() {
    let expected = json!({
        "content": format!("**{TITLE}**\n```\n{NOTICE}\n```"),
        "allowed_mentions": { "parse": [] },
        "flags": 4,
    });
    assert_eq!(post_json("discord", &event()).await, expected);
    assert_eq!(post("discord", &event()).await.path, "/hook?a=1&wait=true");

    let hostile = shown("discord", &event_quoting(HOSTILE)).await;
    assert_eq!(hostile.matches('`').count(), 6, "{hostile}");
}

#[tokio::test]
async fn teams_gets_a_card_of_text_runs() {
    let message = post_json("teams", &event_quoting(HOSTILE)).await;
    let attachment = &message["attachments"][0];
    assert_eq!(message["type"], "message");
    assert_eq!(attachment["contentType"], "application/vnd.microsoft.card.adaptive");
    let blocks = attachment["content"]["body"].as_array().unwrap();
    assert_eq!(blocks[0]["text"], TITLE);
    assert!(blocks[1..].iter().all(|block| block["inlines"][0]["type"] == "TextRun"));

    let hostile = shown("teams", &event_quoting(HOSTILE)).await;
    assert!(!hostile.contains("<at>") && !hostile.contains("{{"), "{hostile}");
    assert_eq!(shown("teams", &event()).await.trim_end(), NOTICE.replace("\n\n", "\n"));
}

#[tokio::test]
async fn ntfy_gets_a_title_that_stays_one_header() {
    let request = post("ntfy", &event()).await;
    assert_eq!(request.header("x-title").unwrap(), format!("https://example.com: {TITLE}"));
    assert_eq!(request.header("x-priority"), Some("high"));
    assert_eq!(request.body, NOTICE.as_bytes());

    let hostile = post("ntfy", &event_quoting(HOSTILE)).await;
    let title = hostile.header("x-title").unwrap();
    assert!(title.contains(r"bücher\r\nBcc") && title.ends_with(TITLE), "{title}");
    assert!(!title.contains("=?"), "{title}");
    assert_eq!(hostile.header("bcc"), None);
}

#[tokio::test]
async fn an_event_about_all_sites_says_so() {
    let site = ALL_SITES.to_owned();
    let recovery = Event { site, kind: Kind::Recovered, severity: Severity::Note, ..event() };
    let request = post("ntfy", &recovery).await;
    assert_eq!(request.header("x-title"), Some("All sites: An incident is over"));
    assert_eq!(request.header("x-priority"), Some("default"));
}

#[tokio::test]
async fn controls_are_spelt_out() {
    for style in ["slack", "discord", "teams", "ntfy"] {
        let text = shown(style, &event_quoting(HOSTILE)).await;
        assert!(!has_controls(&text) && text.contains(r"\u{202e}bücher"), "{style}: {text}");
    }
}

#[tokio::test]
async fn a_long_text_is_cut_and_keeps_the_id() {
    for filler in ["a", "&", "<", "\"", "\n", "\u{1b}", "🦀"] {
        let event = event_quoting(&filler.repeat(30_000));
        for (style, limit) in [("slack", 3000), ("discord", 2000), ("teams", 7000), ("ntfy", 4095)]
        {
            let text = shown(style, &event).await;
            assert!(text.len() <= limit, "{style}: {} bytes of {filler:?}", text.len());
            assert_eq!(text.matches("…\n").count(), 4, "{style}: {text}");
            assert!(text.contains("Event: 0123abcd"), "{style}: {text}");
        }
        assert!(post("teams", &event).await.body.len() < 14_000);
    }
}

#[tokio::test]
async fn a_cut_does_not_split_an_escape() {
    let text = shown("slack", &event_quoting(&"&".repeat(3_000))).await;
    assert_eq!(text.matches('&').count(), text.matches("&amp;").count());
}

#[tokio::test]
async fn every_title_fits_beside_the_longest_notice_in_discord() {
    for &kind in Kind::VARIANTS {
        let event = Event { kind, ..event_quoting(&"a".repeat(3_000)) };
        assert!(shown("discord", &event).await.len() <= 2_000, "{kind:?}");
    }
}
