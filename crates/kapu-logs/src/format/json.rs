//! JSON lines, under the names that nginx set-ups, Caddy and Cloudflare use.

use serde_json::Value;

use super::{Clock, Hit, target_of};

const TIME: &[&str] = &[
    "/time_iso8601",
    "/time_local",
    "/ts",
    "/EdgeStartTimestamp",
    "/time",
    "/timestamp",
    "/@timestamp",
    "/msec",
];
const ADDRESS: &[&str] = &[
    "/remote_addr",
    "/request/client_ip",
    "/request/remote_ip",
    "/ClientIP",
    "/client_ip",
    "/remote_ip",
    "/ip",
];
const TARGET: &[&str] = &["/request_uri", "/request/uri", "/ClientRequestURI"];
const PATH: &[&str] = &["/uri", "/path", "/url", "/ClientRequestPath"];
const STATUS: &[&str] = &["/status", "/EdgeResponseStatus", "/status_code"];
const BYTES: &[&str] =
    &["/body_bytes_sent", "/bytes_sent", "/size", "/EdgeResponseBytes", "/bytes"];
const USER_AGENT: &[&str] = &[
    "/http_user_agent",
    "/request/headers/User-Agent/0",
    "/ClientRequestUserAgent",
    "/user_agent",
    "/useragent",
    "/agent",
    "/ua",
];

pub(super) fn parse(line: &str, clock: &mut Clock) -> Option<Hit<'static>> {
    let object: Value = serde_json::from_str(line).ok()?;
    let text = |names: &[&str]| {
        names.iter().find_map(|name| match object.pointer(name)? {
            Value::String(text) => Some(text.clone()),
            Value::Number(number) => Some(number.to_string()),
            _ => None,
        })
    };
    let target = text(TARGET)
        .or_else(|| Some(target_of(&text(&["/request"])?).into()))
        .or_else(|| text(PATH))?;
    let mut hit = Hit {
        time: text(TIME).and_then(|time| clock.read(&time)),
        address: text(ADDRESS).unwrap_or_default().into(),
        target: target.into(),
        status: text(STATUS).and_then(|status| status.parse().ok()).unwrap_or(0),
        bytes: text(BYTES).and_then(|bytes| bytes.parse().ok()).unwrap_or(0),
        user_agent: text(USER_AGENT).map(Into::into),
    };
    hit.add_query(&text(&["/args", "/query_string"]).unwrap_or_default());
    Some(hit)
}
