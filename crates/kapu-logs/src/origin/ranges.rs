//! Lists of addresses: those that an operator says it crawls from, and those of a site's proxies.

use std::net::IpAddr;

use ipnet::{IpNet, IpSubnets, Ipv4Subnets, Ipv6Subnets};
use kapu::Agent;

use super::json_strings::for_each_string;

/// What may stand between two ranges in a plain list or a table.
const SEPARATORS: [char; 7] = [' ', '\t', ',', ';', '|', '"', '\''];

/// A table whose heading has one of these words gives each range as two addresses.
const WORDS_FOR_LAST_ADDRESS: [&str; 3] = ["end", "last", "to"];

/// One range that is given by its first and last address can come to 254 of them.
const MAX_NETWORKS: usize = 2_000_000;

/// A set of addresses.
#[derive(Clone, Debug, Default)]
pub struct Networks {
    /// Sorted, and without overlaps.
    sorted: Vec<IpNet>,
}

/// Why a document gives no [`Networks`].
#[derive(Debug, thiserror::Error)]
pub enum RangesError {
    /// It begins like JSON, but cannot be parsed.
    #[error("it is not JSON: {0}")]
    NotJson(serde_json::Error),
    /// Versions and other numbers in it could pass for addresses.
    #[error("it is a web page; save only the list of addresses")]
    WebPage,
    /// A string is nearly a range, such as `192.0.2.0/33`. If it were skipped, the crawler's
    /// requests from that range would be reported as forged.
    #[error("`{0}` is no valid address range")]
    InvalidRange(String),
    /// No string in it is a range.
    #[error("it holds no address range")]
    NoRanges,
    /// Its ranges are over the limit.
    #[error("it holds more than {MAX_NETWORKS} networks; is it the right file?")]
    TooManyNetworks,
}

impl Networks {
    /// Takes every network or address in a plain list, a CSV file, or JSON of any layout.
    pub fn parse(text: &str) -> Result<Self, RangesError> {
        let networks = match text.trim_start().chars().next() {
            Some('{' | '[') => in_json(text)?,
            Some('<') => return Err(RangesError::WebPage),
            _ => in_lines(text)?,
        };
        if networks.is_empty() {
            return Err(RangesError::NoRanges);
        }
        let mut all = Self::default();
        all.add(&Self { sorted: networks });
        Ok(all)
    }

    /// Unites these with `more`.
    pub fn add(&mut self, more: &Self) {
        self.sorted.extend(&more.sorted);
        self.sorted = IpNet::aggregate(&self.sorted);
        self.sorted.sort();
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.sorted.is_empty()
    }

    pub(crate) fn contains(&self, address: IpAddr) -> bool {
        // Only the last network that starts at or before the address can hold it.
        let end = self.sorted.partition_point(|network| network.network() <= address);
        self.sorted[..end].last().is_some_and(|network| network.contains(&address))
    }
}

/// The published addresses of one crawler, or of all an operator's crawlers.
#[derive(Clone, Debug)]
pub struct Ranges {
    /// A crawler's token, or an operator.
    pub name: String,
    /// Where it crawls from.
    pub networks: Networks,
}

impl Ranges {
    /// Whether their name is the token of `agent`, or its operator.
    pub(crate) fn are_for(&self, agent: Agent<'_>) -> bool {
        let is_own_name = |name: &str| name.eq_ignore_ascii_case(&self.name);
        is_own_name(agent.token())
            || agent.crawler().is_some_and(|crawler| is_own_name(crawler.operator()))
    }
}

/// Operators each have a layout of their own, so every string at any depth is looked at.
fn in_json(document: &str) -> Result<Vec<IpNet>, RangesError> {
    let mut networks = Vec::new();
    let mut outcome = Ok(());
    for_each_string(document, &mut |text| {
        if outcome.is_ok() {
            outcome = add_range(&mut networks, &text.replace(' ', ""));
        }
    })
    .map_err(RangesError::NotJson)?;
    outcome?;
    Ok(networks)
}

fn in_lines(text: &str) -> Result<Vec<IpNet>, RangesError> {
    let heading = text.split(['\n', '#']).next().unwrap_or_default().to_ascii_lowercase();
    let mut words_of_heading = heading.split(|character: char| !character.is_alphabetic());
    let has_pairs = words_of_heading.any(|word| WORDS_FOR_LAST_ADDRESS.contains(&word));

    let mut networks = Vec::new();
    for line in text.lines() {
        let (content, _comment) = line.split_once('#').unwrap_or((line, ""));
        let content = content.replace(" - ", "-");
        let words = content.split(SEPARATORS);
        let addresses: Vec<IpAddr> = words.clone().filter_map(|word| word.parse().ok()).collect();
        if has_pairs && let [first, last] = addresses[..] {
            add_range(&mut networks, &format!("{first}-{last}"))?;
            continue;
        }
        for word in words {
            add_range(&mut networks, word)?;
        }
    }
    Ok(networks)
}

fn add_range(networks: &mut Vec<IpNet>, text: &str) -> Result<(), RangesError> {
    networks.extend(parse_range(text)?);
    if networks.len() > MAX_NETWORKS {
        return Err(RangesError::TooManyNetworks);
    }
    Ok(())
}

/// Reads `192.0.2.1`, `192.0.2.0/24` or `192.0.2.1-192.0.2.9`. Other text, such as a date, gives none.
fn parse_range(text: &str) -> Result<Vec<IpNet>, RangesError> {
    if let Ok(network) = text.parse::<IpNet>() {
        return Ok(vec![network]);
    }
    if let Ok(address) = text.parse::<IpAddr>() {
        return Ok(vec![IpNet::from(address)]);
    }
    if let Some(subnets) = parse_first_and_last(text) {
        return Ok(subnets.collect());
    }
    if looks_like_a_range(text) {
        return Err(RangesError::InvalidRange(text.to_owned()));
    }
    Ok(Vec::new())
}

fn parse_first_and_last(text: &str) -> Option<IpSubnets> {
    let (first, last) = text.split_once('-')?;
    match (first.parse().ok()?, last.parse().ok()?) {
        (IpAddr::V4(first), IpAddr::V4(last)) if first <= last => {
            Some(Ipv4Subnets::new(first, last, 0).into())
        }
        (IpAddr::V6(first), IpAddr::V6(last)) if first <= last => {
            Some(Ipv6Subnets::new(first, last, 0).into())
        }
        _ => None,
    }
}

fn looks_like_a_range(text: &str) -> bool {
    let address = text.split(['/', '-']).next().unwrap_or_default();
    let is_four_numbers = address.split('.').count() == 4
        && address.bytes().all(|byte| matches!(byte, b'.' | b'*' | b'0'..=b'9'));
    is_four_numbers || address.parse::<IpAddr>().is_ok()
}
