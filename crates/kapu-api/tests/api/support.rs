//! Calls an operation in JSON.

use kapu_api::Limits;
use serde_json::Value;

pub const SHOP: &str = "\
User-agent: *
Disallow: /cart/
Allow: /cart/help
";

/// Small, so that a test can pass them.
const LIMITS: Limits = Limits {
    max_urls: 3,
    max_agents: 2,
    max_value_bytes: 40,
    max_values_of_a_kind: 2,
    max_findings: 2,
};

#[track_caller]
pub fn answer(operation: &str, request: Value) -> Value {
    kapu_api::call(operation, request, &LIMITS).unwrap()
}

#[track_caller]
pub fn refusal(operation: &str, request: Value) -> String {
    kapu_api::call(operation, request, &LIMITS).unwrap_err().to_string()
}
