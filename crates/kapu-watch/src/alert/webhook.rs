//! Posts events to a URL.

use std::time::SystemTime;

use kapu_api::config::{AlertTable, Located};
use kapu_messages::{Message, list, message, value};
use kapu_politeness::retry_after;
use reqwest::header::{AUTHORIZATION, HeaderMap, HeaderValue};
use reqwest::{Client, Response};
use strum::VariantNames;
use url::Url;

use super::error::{InvalidAlert, Undelivered, root_cause};
use super::settings::Settings;
use super::style::Style;
use crate::event::Event;

const USER_AGENT: &str = concat!("kapu/", env!("CARGO_PKG_VERSION"));

pub(super) struct Webhook {
    /// All but its host is secret.
    url: Url,
    style: Style,
    client: Client,
}

impl Webhook {
    pub fn of(
        written_url: &Located,
        table: &AlertTable,
        settings: &Settings<'_>,
    ) -> Result<Self, InvalidAlert> {
        let mut url = read_url(written_url, settings)?;
        let style = match &table.style {
            Some(name) => read_style(name, settings)?,
            None => Style::Json,
        };
        // Without `wait`, Discord answers 204 even for a message that it then fails to save.
        if style == Style::Discord && !url.query_pairs().any(|(name, _)| name == "wait") {
            url.query_pairs_mut().append_pair("wait", "true");
        }

        let mut headers = HeaderMap::new();
        if let Some(written) = &table.authorization {
            headers.insert(AUTHORIZATION, read_authorization(written, settings)?);
        }
        let client = client(headers).map_err(|error| {
            settings.invalid(written_url, message!(alert_no_tls, cause = root_cause(&error)))
        })?;
        Ok(Self { url, style, client })
    }

    pub fn name(&self) -> Message {
        message!(alert_name_webhook, host = value(self.url.host_str().unwrap_or_default()))
    }

    pub fn is_for_a_program(&self) -> bool {
        self.style == Style::Json
    }

    pub async fn send(&self, event: &Event) -> Result<(), Undelivered> {
        let post = self.style.compose(self.client.post(self.url.clone()), event);
        let response = post.send().await.map_err(|error| {
            let cause = root_cause(&error.without_url());
            Undelivered::unavailable(message!(alert_connection_failed, cause))
        })?;
        judge(&response)
    }
}

fn read_url(written: &Located, settings: &Settings<'_>) -> Result<Url, InvalidAlert> {
    // Even a variable will not do there: a `/` in its value would turn the user into the host.
    if has_login(written.get_ref()) {
        return Err(settings.invalid(written, message!(alert_login_in_url)));
    }
    match Url::parse(&settings.fill_in(written)?) {
        Ok(url) if matches!(url.scheme(), "http" | "https") => Ok(url),
        _ => Err(settings.invalid(written, message!(alert_bad_url))),
    }
}

/// As in `https://user:password@example.com/`.
fn has_login(url: &str) -> bool {
    let Some((_, after_scheme)) = url.split_once("://") else { return false };
    let authority = after_scheme.split(['/', '?', '#']).next().unwrap_or_default();
    authority.contains('@')
}

fn read_style(name: &Located, settings: &Settings<'_>) -> Result<Style, InvalidAlert> {
    name.get_ref().parse().map_err(|_| {
        let styles = list(Style::VARIANTS.iter().copied(), Style::VARIANTS.len());
        settings.invalid(name, message!(alert_unknown_style, styles))
    })
}

fn read_authorization(
    written: &Located,
    settings: &Settings<'_>,
) -> Result<HeaderValue, InvalidAlert> {
    if !written.get_ref().contains("${") {
        return Err(settings.invalid(written, message!(alert_literal_token)));
    }
    let Ok(mut header) = HeaderValue::try_from(settings.fill_in(written)?) else {
        return Err(settings.invalid(written, message!(alert_bad_authorization)));
    };
    header.set_sensitive(true);
    Ok(header)
}

fn client(headers: HeaderMap) -> reqwest::Result<Client> {
    kapu_fetch::client_builder()
        .user_agent(USER_AGENT)
        .default_headers(headers)
        // Alerts are far apart, and a connection that has died in between would cost a try.
        .pool_max_idle_per_host(0)
        .build()
}

/// The status decides. The body is never read.
fn judge(response: &Response) -> Result<(), Undelivered> {
    let status = response.status().as_u16();
    let answered = message!(alert_http_status, status);
    let failure = match status {
        200..=299 => return Ok(()),
        300..=399 => Undelivered::unavailable(message!(alert_http_redirect, status)),
        400 | 413 | 422 => Undelivered::refused(answered),
        401 | 403 | 404 | 410 => Undelivered::unavailable(message!(alert_http_denied, status)),
        429 | 503 => {
            let retry_after = retry_after(response.headers(), SystemTime::now());
            Undelivered { retry_after, ..Undelivered::unavailable(answered) }
        }
        _ => Undelivered::unavailable(answered),
    };
    Err(failure)
}
