//! Keeps a public site from steering the fetcher into a private network.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use url::{Host, Url};

use crate::{Error, ErrorKind};

/// Which addresses a [`Fetcher`](crate::Fetcher) will connect to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reach {
    /// Any that the caller names, but no redirect from a public address to a private one.
    #[default]
    AsNamed,
    /// Only public ones. Use this when strangers supply the URLs.
    PublicOnly,
    /// Any at all.
    Anywhere,
}

pub(crate) fn is_public(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => is_public_v4(address),
        IpAddr::V6(address) => is_public_v6(address),
    }
}

fn is_public_v4(address: Ipv4Addr) -> bool {
    // "This network", carrier-grade NAT, protocol assignments, benchmarking, multicast and above.
    let is_special = matches!(
        address.octets(),
        [0, ..] | [100, 64..=127, ..] | [192, 0, 0, _] | [198, 18..=19, ..] | [224..=255, ..]
    );
    !(is_special || address.is_private() || address.is_loopback() || address.is_link_local())
}

fn is_public_v6(address: Ipv6Addr) -> bool {
    let carried = |high: u16, low: u16| {
        is_public_v4(Ipv4Addr::from_bits(u32::from(high) << 16 | u32::from(low)))
    };
    match address.segments() {
        // Mapped, NAT64 and 6to4 addresses each carry an IPv4 one.
        [0, 0, 0, 0, 0, 0xFFFF, high, low]
        | [0x64, 0xFF9B, 0, 0, 0, 0, high, low]
        | [0x2002, high, low, ..] => carried(high, low),
        [0x2001, 0, ..] => false,
        [first, ..] => (0x2000..0x4000).contains(&first),
    }
}

/// Whether the URL shows by itself, without a look-up, that its host is not public.
pub(crate) fn is_evidently_private(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => !is_public_v4(address),
        Some(Host::Ipv6(address)) => !is_public_v6(address),
        Some(Host::Domain(name)) => match name.trim_end_matches('.').rsplit_once('.') {
            Some((_, ending)) => matches!(ending, "localhost" | "local" | "internal"),
            None => true,
        },
        None => true,
    }
}

/// Filters the answer of a look-up. Connecting to just these addresses leaves a hostile name
/// server no second chance.
pub(crate) fn keep_public(
    name: &str,
    found: impl Iterator<Item = SocketAddr>,
) -> Result<Vec<SocketAddr>, Error> {
    let public = Vec::from_iter(found.filter(|address| is_public(address.ip())));
    if public.is_empty() { Err(refusal(name)) } else { Ok(public) }
}

pub(crate) fn refusal(host: &str) -> Error {
    Error::new(ErrorKind::Refused, format!("refused to go to {host}, which is a private address"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn private_hosts_are_known_in_any_spelling() {
        let private = "127.0.0.1 0x7f.1 2130706433 0 10.1.2.3 172.31.0.1 192.168.0.1 169.254.1.1 100.64.0.1 255.255.255.255 \
            [::1] [::] [fe80::1] [fd00::1] [::ffff:10.0.0.1] [64:ff9b::a00:1] [2002:a00:1::] LOCALHOST a.localhost. printer a.internal";
        let public = "192.0.2.1 172.32.0.1 100.128.0.1 [2001:db8::1] [::ffff:192.0.2.1] example.com localhost.example.com";
        for (hosts, expected) in [(private, true), (public, false)] {
            for host in hosts.split_whitespace() {
                assert_eq!(
                    is_evidently_private(&Url::parse(&format!("http://{host}/")).unwrap()),
                    expected,
                    "{host}"
                );
            }
        }
    }

    #[test]
    fn a_look_up_keeps_only_public_addresses() {
        let [private, public]: [SocketAddr; 2] =
            ["10.0.0.1:0", "192.0.2.1:0"].map(|text| text.parse().unwrap());
        assert_eq!(keep_public("a", [private, public].into_iter()), Ok(vec![public]));
        assert_eq!(keep_public("a", [private].into_iter()).unwrap_err().kind(), ErrorKind::Refused);
    }
}
