//! The addresses that an operator says it crawls from.

use std::net::IpAddr;

use ipnet::IpNet;
use kapu::Agent;
use serde_json::Value;

/// The published addresses of one crawler, or of all an operator's crawlers.
#[derive(Clone, Debug)]
pub struct Ranges {
    name: String,
    /// Sorted, and without overlaps.
    networks: Vec<IpNet>,
}

/// Why a document gives no [`Ranges`].
#[derive(Debug, thiserror::Error)]
pub enum RangesError {
    /// It cannot be parsed.
    #[error("it is not JSON: {0}")]
    NotJson(serde_json::Error),
    /// A string is nearly a range, such as `192.0.2.0/33`. If it were skipped, the crawler's
    /// requests from that range would be reported as forged.
    #[error("`{0}` is no valid address range")]
    InvalidRange(String),
    /// No string in it is a range.
    #[error("it holds no address range")]
    NoRanges,
}

/// Where a request came from.
pub(crate) enum AddressCheck {
    Inside,
    Outside,
    /// The log has a host name there, or nothing.
    NoAddress,
}

impl Ranges {
    /// Takes every network or address in a JSON document, such as Google's `googlebot.json`.
    /// `name` is a crawler's token, or an operator.
    pub fn parse(name: &str, json: &str) -> Result<Self, RangesError> {
        let document = serde_json::from_str(json).map_err(RangesError::NotJson)?;
        let mut networks = IpNet::aggregate(&networks_in(document)?);
        if networks.is_empty() {
            return Err(RangesError::NoRanges);
        }
        networks.sort();
        Ok(Self { name: name.to_owned(), networks })
    }

    /// The token or the operator that they belong to.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether their name is the token of `agent`, or its operator.
    pub fn are_for(&self, agent: Agent<'_>) -> bool {
        let is_own_name = |name: &str| name.eq_ignore_ascii_case(&self.name);
        is_own_name(agent.token())
            || agent.crawler().is_some_and(|crawler| is_own_name(crawler.operator()))
    }

    pub(crate) fn check(&self, address: &str) -> AddressCheck {
        let Ok(address) = address.parse::<IpAddr>() else { return AddressCheck::NoAddress };
        let address = address.to_canonical();
        // Only the last network that starts at or before the address can hold it.
        let end = self.networks.partition_point(|network| network.network() <= address);
        match self.networks[..end].last() {
            Some(network) if network.contains(&address) => AddressCheck::Inside,
            _ => AddressCheck::Outside,
        }
    }
}

/// Operators each have a layout of their own, so every string at any depth is looked at.
fn networks_in(document: Value) -> Result<Vec<IpNet>, RangesError> {
    let mut networks = Vec::new();
    let mut unvisited = vec![document];
    while let Some(value) = unvisited.pop() {
        match value {
            Value::Array(items) => unvisited.extend(items),
            Value::Object(fields) => unvisited.extend(fields.into_values()),
            Value::String(text) => networks.extend(parse_network(text.trim())?),
            _ => {}
        }
    }
    Ok(networks)
}

/// `None` for other text, such as a date.
fn parse_network(text: &str) -> Result<Option<IpNet>, RangesError> {
    if let Ok(network) = text.parse::<IpNet>() {
        return Ok(Some(network));
    }
    if let Ok(address) = text.parse::<IpAddr>() {
        return Ok(Some(IpNet::from(address)));
    }
    if looks_like_a_range(text) {
        return Err(RangesError::InvalidRange(text.to_owned()));
    }
    Ok(None)
}

fn looks_like_a_range(text: &str) -> bool {
    let (address, _prefix_length) = text.split_once('/').unwrap_or((text, ""));
    let address = address.trim_end();
    let is_four_numbers = address.split('.').count() == 4
        && address.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
    is_four_numbers || address.parse::<IpAddr>().is_ok()
}
