//! The routes that bring a file into the editor.

use std::sync::Arc;

use anyhow::{Result, bail};
use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::extract::rejection::{BytesRejection, JsonRejection};
use kapu::internal::{Body, Key, decode_utf16};
use kapu::{Crawler, Robots};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::App;
use super::guard::Failure;
use crate::input::network::{body_of, source_url, without_password};

/// A file as text, which is all that an editor can hold.
#[derive(Serialize)]
pub struct Loaded {
    name: String,
    text: String,
    /// How the text differs from what crawlers get.
    note: Option<&'static str>,
}

impl Loaded {
    pub fn new(name: String, bytes: &[u8]) -> Result<Self> {
        if Body::of(bytes) == Body::Binary {
            bail!("{name} is not text; save it as plain text");
        }
        if bytes.len() > Robots::SIZE_LIMIT {
            bail!(
                "{name} is over the 512,000 bytes that crawlers read; `kapu lint` shows what is lost"
            );
        }
        let (text, note) = match (decode_utf16(bytes), str::from_utf8(bytes)) {
            (Some(text), _) => (
                text,
                Some(
                    "The original is UTF-16, in which Google sees no rules. This is its UTF-8 copy: publish that.",
                ),
            ),
            (_, Ok(text)) => (text.strip_prefix('\u{FEFF}').unwrap_or(text).into(), None),
            _ => (
                String::from_utf8_lossy(bytes).into(),
                Some(
                    "The original is not UTF-8. Retype each \u{FFFD} before you publish this copy.",
                ),
            ),
        };
        Ok(Self { name, text, note })
    }
}

pub async fn start(State(app): State<Arc<App>>) -> Json<Value> {
    let mut reply = json!(app.start);
    reply["directives"] = json!(Key::ALL.map(Key::name));
    reply["crawlers"] = Crawler::all().iter().map(Crawler::token).collect();
    Json(reply)
}

#[derive(Deserialize)]
pub struct Address {
    url: String,
}

pub async fn fetch(
    State(app): State<Arc<App>>,
    request: Result<Json<Address>, JsonRejection>,
) -> Result<Json<Loaded>, Failure> {
    let url = request?.0.url;
    let url =
        source_url(&if url.contains("://") { url } else { format!("https://{}", url.trim()) })?;
    let download = app.fetcher.download(&url).await;
    Ok(Json(Loaded::new(without_password(&url).into(), body_of(&download)?)?))
}

pub async fn decode(body: Result<Bytes, BytesRejection>) -> Result<Json<Loaded>, Failure> {
    Ok(Json(Loaded::new("the file".into(), &body?)?))
}
