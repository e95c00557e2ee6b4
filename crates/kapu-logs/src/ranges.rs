//! The addresses that an operator says it crawls from.

use std::net::IpAddr;

use ipnet::IpNet;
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
                Value::String(text) => networks
                    .extend(text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from))),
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

    /// `None` if `address` is no address, as when a log has host names.
    pub(crate) fn contains(&self, address: &str) -> Option<bool> {
        let address = address.parse::<IpAddr>().ok()?.to_canonical();
        let before = &self.0[..self.0.partition_point(|network| network.network() <= address)];
        Some(before.last().is_some_and(|network| network.contains(&address)))
    }
}
