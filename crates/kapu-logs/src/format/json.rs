//! Reads JSON lines, under the names that nginx set-ups, Caddy and Cloudflare use.

use serde_json::Value;

use super::request::{Request, target_in};
use super::time::TimeCache;

// Each list holds JSON pointers. The first that a line has is used.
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
const PATH_AND_QUERY: &[&str] = &["/request_uri", "/request/uri", "/ClientRequestURI"];
const REQUEST_LINE: &[&str] = &["/request"];
const PATH: &[&str] = &["/uri", "/path", "/url", "/ClientRequestPath"];
const QUERY: &[&str] = &["/args", "/query_string"];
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

pub(super) fn parse(line: &str, times: &mut TimeCache) -> Option<Request<'static>> {
    let object: Value = serde_json::from_str(line).ok()?;
    let mut request = Request {
        target: target(&object)?.into(),
        time: field(&object, TIME).and_then(|time| times.parse(&time)),
        address: field(&object, ADDRESS).unwrap_or_default().into(),
        status: field(&object, STATUS).and_then(|status| status.parse().ok()).unwrap_or(0),
        bytes: field(&object, BYTES).and_then(|bytes| bytes.parse().ok()).unwrap_or(0),
        user_agent: field(&object, USER_AGENT).map(Into::into),
    };
    if let Some(query) = field(&object, QUERY) {
        request.add_query(&query);
    }
    Some(request)
}

fn target(object: &Value) -> Option<String> {
    if let Some(target) = field(object, PATH_AND_QUERY) {
        return Some(target);
    }
    if let Some(request_line) = field(object, REQUEST_LINE) {
        return Some(target_in(&request_line).to_owned());
    }
    field(object, PATH)
}

/// Numbers become text too, since some servers quote them and others do not.
fn field(object: &Value, pointers: &[&str]) -> Option<String> {
    pointers.iter().find_map(|pointer| match object.pointer(pointer)? {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    })
}
