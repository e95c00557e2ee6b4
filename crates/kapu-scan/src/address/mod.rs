//! Says whose robots.txt a capture is, and spells its URL so that a join finds it.

mod file_name;
mod key;
mod redirect;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use url::{Host, Position, Url};

pub(crate) use file_name::host_in_file_name;
pub(crate) use key::key_of_text;
pub(crate) use redirect::Redirect;

const ROBOTS_TXT: &str = "/robots.txt";

/// What a capture's `url` tells.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Address<'a> {
    /// The scheme, host and port of `url` itself.
    pub origin: Option<Cow<'a, str>>,
    /// The URL in its one spelling. That of a file named after its host has no scheme.
    pub key: Option<Cow<'a, str>>,
    /// In lower case and Punycode, without a last dot.
    pub host: Option<Cow<'a, str>>,
    /// Unless it is the scheme's default.
    port: Option<u16>,
    is_ip_address: bool,
    pub is_robots_txt: bool,
}

impl<'a> Address<'a> {
    pub fn of(url: Option<&'a str>, is_given_as_robots_txt: bool) -> Self {
        let Some(url) = url else {
            return Self { is_robots_txt: is_given_as_robots_txt, ..Self::default() };
        };
        Self::of_plain_url(url).unwrap_or_else(|| Self::of_any_text(url, is_given_as_robots_txt))
    }

    /// Nearly every URL is like `https://example.com/robots.txt`, and is its own key. To parse
    /// those would take a twentieth of a scan's time.
    fn of_plain_url(url: &'a str) -> Option<Self> {
        let origin = url.strip_suffix(ROBOTS_TXT)?;
        let host = origin.strip_prefix("https://").or_else(|| origin.strip_prefix("http://"))?;
        let is_plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.');
        let (_, last_label) = host.rsplit_once('.')?;
        let is_domain = last_label.starts_with(|initial: char| initial.is_ascii_lowercase());
        if !host.bytes().all(is_plain) || !is_domain || host.contains("xn--") {
            return None;
        }
        Some(Self {
            origin: Some(origin.into()),
            key: Some(url.into()),
            host: Some(host.into()),
            is_robots_txt: true,
            ..Self::default()
        })
    }

    fn of_any_text(text: &str, is_given_as_robots_txt: bool) -> Self {
        let url = Url::parse(text).ok();
        let on_the_web = url.as_ref().and_then(Self::on_the_web).unwrap_or_default();
        if on_the_web.is_robots_txt || !is_given_as_robots_txt {
            return on_the_web;
        }
        let stood_for = url.and_then(|url| Self::of_origin(&url)).or_else(|| Self::of_name(text));
        Self { origin: on_the_web.origin, is_robots_txt: true, ..stood_for.unwrap_or_default() }
    }

    fn on_the_web(url: &Url) -> Option<Self> {
        let host = key::without_last_dot(url.host_str()?);
        let origin = url.origin();
        let key = key::key_of(url);
        let path_and_query = key.splitn(4, '/').nth(3);
        Some(Self {
            origin: if origin.is_tuple() {
                Some(origin.ascii_serialization().into())
            } else {
                None
            },
            is_robots_txt: path_and_query == ROBOTS_TXT.strip_prefix('/'),
            key: Some(key.into()),
            host: Some(host.to_owned().into()),
            port: url.port(),
            is_ip_address: !matches!(url.host(), Some(Host::Domain(_))),
        })
    }

    /// The robots.txt of a URL that is only an origin.
    fn of_origin(url: &Url) -> Option<Self> {
        if &url[Position::BeforePath..] != "/" {
            return None;
        }
        Self::on_the_web(&url.join(ROBOTS_TXT).ok()?)
    }

    /// The robots.txt of a bare host, or of the host that a file is named after.
    fn of_name(text: &str) -> Option<Self> {
        let (host, port) = bare_host(text).or_else(|| host_in_file_name(text))?;
        let name = host.to_string();
        Some(Self {
            origin: None,
            key: Some(format!("//{}{ROBOTS_TXT}", with_port(&name, port)).into()),
            host: Some(name.into()),
            port,
            is_ip_address: !matches!(host, Host::Domain(_)),
            is_robots_txt: true,
        })
    }

    /// The name that somebody has registered: `example.co.uk` for `shop.example.co.uk`.
    pub fn domain(&self) -> Option<&str> {
        if self.is_ip_address {
            return None;
        }
        psl::domain_str(self.host.as_deref()?)
    }

    /// What `http://example.com` and `https://www.example.com` have in common.
    pub fn site(&self) -> Option<Cow<'_, str>> {
        let host = self.host.as_deref()?;
        let name = match host.strip_prefix("www.") {
            // `www.com` is no twin of `com`.
            Some(rest) if rest.contains('.') => rest,
            _ => host,
        };
        Some(with_port(name, self.port))
    }
}

/// The host and port in `localhost:8080` or `example.com/robots.txt`.
fn bare_host(text: &str) -> Option<(Host, Option<u16>)> {
    let name = text.strip_suffix(ROBOTS_TXT).unwrap_or(text).trim_end_matches(['/', '.']);
    let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
    if is_number || name.contains(['/', '\\', '@']) || name.ends_with(".txt") {
        return None;
    }
    let url = Url::parse(&format!("https://{name}")).ok()?;
    Some((url.host()?.to_owned(), url.port()))
}

fn with_port(host: &str, port: Option<u16>) -> Cow<'_, str> {
    match port {
        Some(port) => format!("{host}:{port}").into(),
        None => host.into(),
    }
}

/// In a table of bodies, a host or an origin such as `https://example.com` stands for the site's
/// robots.txt. With a slash after it, it is the home page.
pub(crate) fn stands_for_robots_txt(url: &str) -> bool {
    let after_scheme = url.split_once("://").map_or(url, |(_scheme, rest)| rest);
    let host = after_scheme.strip_suffix(ROBOTS_TXT).unwrap_or(after_scheme);
    !host.contains('/')
}
