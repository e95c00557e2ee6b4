//! The addresses that an operator says it crawls from.

use std::net::IpAddr;

use ipnet::IpNet;
use kapu::Agent;
use serde_json::Value;

/// Sorted networks that do not overlap.
#[derive(Clone, Debug)]
pub struct Ranges(Vec<IpNet>);

impl Ranges {
    /// Takes every network or address in a JSON document, such as Google's `googlebot.json`.
    pub fn parse(json: &str) -> Result<Self, String> {
        let mut pending =
            vec![serde_json::from_str(json).map_err(|error| format!("it is not JSON: {error}"))?];
        let mut networks = Vec::new();
        while let Some(value) = pending.pop() {
            match value {
                Value::Array(items) => pending.extend(items),
                Value::Object(fields) => pending.extend(fields.into_values()),
                Value::String(text) => networks.extend(network(text.trim())?),
                _ => {}
            }
        }
        let mut networks = IpNet::aggregate(&networks);
        networks.sort();
        if networks.is_empty() {
            Err("it holds no address range".into())
        } else {
            Ok(Self(networks))
        }
    }

    /// Whether ranges that go by `name`, a token or an operator, are those of `agent`.
    pub fn are_for(name: &str, agent: Agent<'_>) -> bool {
        name.eq_ignore_ascii_case(agent.token())
            || agent.crawler().is_some_and(|crawler| crawler.operator().eq_ignore_ascii_case(name))
    }

    /// `None` if `address` is no address, as when a log has host names.
    pub(crate) fn contains(&self, address: &str) -> Option<bool> {
        let address = address.parse::<IpAddr>().ok()?.to_canonical();
        let before = &self.0[..self.0.partition_point(|network| network.network() <= address)];
        Some(before.last().is_some_and(|network| network.contains(&address)))
    }
}

/// `None` for other text. To skip a broken range would brand the real crawler an impostor.
fn network(text: &str) -> Result<Option<IpNet>, String> {
    let address = text.split('/').next().unwrap_or(text).trim_end();
    let is_dotted =
        address.split('.').count() == 4 && address.bytes().all(|b| b == b'.' || b.is_ascii_digit());
    match text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from)) {
        Err(_) if is_dotted || address.parse::<IpAddr>().is_ok() => {
            Err(format!("`{text}` is no valid address range"))
        }
        network => Ok(network.ok()),
    }
}
