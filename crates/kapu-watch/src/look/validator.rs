//! Decides when a server's word that a file has not changed can be trusted.

use std::time::{Duration, SystemTime};

use http::header::{DATE, ETAG, IF_MODIFIED_SINCE, IF_NONE_MATCH, LAST_MODIFIED};
use http::{HeaderMap, HeaderName, HeaderValue};
use jiff::Timestamp;
use kapu_audit::ResourceKind;
use kapu_fetch::Download;

use crate::record::Validator;

/// A server can be wrong, so the whole file is read again after this long.
const TRUSTED_SECONDS: i64 = 60 * 60;

/// A file that had only just changed may change again under the same date (RFC 9110 §8.8.2.2).
const MIN_AGE_FOR_DATE: Duration = Duration::from_mins(1);

/// Real ETags and dates are far shorter.
const MAX_VALUE_BYTES: usize = 200;

/// What to ask with next time, if `download` has anything that can be trusted.
pub fn validator_of(download: &Download, kind: ResourceKind) -> Option<Validator> {
    let headers = &download.response().ok()?.headers;
    let etag = text_of(headers, &ETAG);
    // A deployment can put an older file in place, which many servers then call "not modified".
    // A robots.txt is too small for that risk.
    let date = if kind == ResourceKind::Sitemap { settled_date(headers) } else { None };
    Some(Validator {
        url: download.final_url().to_string(),
        is_etag: etag.is_some(),
        value: etag.or(date)?.to_owned(),
        read_at: Timestamp::now().as_second(),
    })
}

/// The header of a conditional request. `None` once it is time to read the whole file.
pub fn condition_of(validator: &Validator) -> Option<(HeaderName, HeaderValue)> {
    let age = Timestamp::now().as_second() - validator.read_at;
    if !(0..TRUSTED_SECONDS).contains(&age) {
        return None;
    }
    let name = if validator.is_etag { IF_NONE_MATCH } else { IF_MODIFIED_SINCE };
    Some((name, HeaderValue::from_str(&validator.value).ok()?))
}

/// Whether a 304 is about the very file that `validator` came with.
pub fn vouches_for(download: &Download, validator: &Validator) -> bool {
    let Ok(response) = download.response() else { return false };
    let date = text_of(&response.headers, &LAST_MODIFIED);
    let has_other_date = !validator.is_etag && date.is_some_and(|date| date != validator.value);
    download.final_url().as_str() == validator.url && !has_other_date
}

fn settled_date(headers: &HeaderMap) -> Option<&str> {
    let date = text_of(headers, &LAST_MODIFIED)?;
    let modified = httpdate::parse_http_date(date).ok()?;
    let servers_time = text_of(headers, &DATE).and_then(|now| httpdate::parse_http_date(now).ok());
    let age = servers_time.unwrap_or_else(SystemTime::now).duration_since(modified).ok()?;
    if age >= MIN_AGE_FOR_DATE { Some(date) } else { None }
}

fn text_of<'a>(headers: &'a HeaderMap, name: &HeaderName) -> Option<&'a str> {
    let text = headers.get(name)?.to_str().ok()?;
    if text.len() <= MAX_VALUE_BYTES { Some(text) } else { None }
}
