//! Which mail server a table names, and how the way to it is protected.

use std::net::IpAddr;

use kapu_api::config::{AlertTable, Located};
use kapu_messages::{Message, message};
use lettre::transport::smtp::authentication::Credentials;
use lettre::transport::smtp::{SMTP_PORT, SUBMISSION_PORT, SUBMISSIONS_PORT};
use url::{Host, Url};

use super::error::InvalidAlert;
use super::settings::Settings;

/// The server that takes kapu's mail.
pub(super) struct Relay {
    /// A name or an address, without brackets.
    pub host: String,
    pub port: u16,
    pub security: Security,
    pub login: Option<Credentials>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Security {
    /// TLS from the first byte.
    Tls,
    /// TLS after the greeting, or else no mail.
    StartTls,
    Plain,
}

impl Relay {
    pub fn of(
        smtp: &Located,
        table: &AlertTable,
        settings: &Settings<'_>,
    ) -> Result<Self, InvalidAlert> {
        let address = settings.fill_in(smtp)?;
        let wants_tls = table.smtp_tls.as_ref().map(|flag| *flag.get_ref());
        let login = read_login(table, settings)?;
        Self::new(&address, wants_tls, login).map_err(|fault| settings.invalid(smtp, fault))
    }

    fn new(
        address: &str,
        wants_tls: Option<bool>,
        login: Option<Credentials>,
    ) -> Result<Self, Message> {
        if address.contains('@') {
            return Err(message!(alert_login_in_smtp));
        }
        let url = parse_address(address).ok_or(message!(alert_bad_smtp))?;
        let host = host_of(&url).ok_or(message!(alert_bad_smtp))?;
        let starts_with_tls = url.scheme() == "smtps" || url.port() == Some(SUBMISSIONS_PORT);

        let security = match wants_tls {
            Some(false) if starts_with_tls => return Err(message!(alert_tls_conflict)),
            Some(false) if login.is_some() => return Err(message!(alert_password_without_tls)),
            Some(false) => Security::Plain,
            _ if starts_with_tls => Security::Tls,
            None if is_loopback(&host) => Security::Plain,
            _ => Security::StartTls,
        };
        let usual_port = match security {
            Security::Tls => SUBMISSIONS_PORT,
            Security::StartTls => SUBMISSION_PORT,
            Security::Plain => SMTP_PORT,
        };
        Ok(Self { host, port: url.port().unwrap_or(usual_port), security, login })
    }
}

fn read_login(
    table: &AlertTable,
    settings: &Settings<'_>,
) -> Result<Option<Credentials>, InvalidAlert> {
    match (&table.smtp_user, &table.smtp_password) {
        (Some(user), Some(password)) => {
            Ok(Some(Credentials::new(settings.fill_in(user)?, settings.password(password)?)))
        }
        (Some(user), None) => Err(settings.invalid(user, message!(alert_half_login))),
        (None, Some(password)) => Err(settings.invalid(password, message!(alert_half_login))),
        (None, None) => Ok(None),
    }
}

/// `host` or `host:port`, perhaps after `smtp://` or `smtps://`.
fn parse_address(address: &str) -> Option<Url> {
    let default_scheme = if address.contains("://") { "" } else { "smtp://" };
    let url = Url::parse(&format!("{default_scheme}{address}")).ok()?;
    let is_smtp = matches!(url.scheme(), "smtp" | "smtps");
    let is_bare = matches!(url.path(), "" | "/") && url.query().or(url.fragment()).is_none();
    (is_smtp && is_bare).then_some(url)
}

fn host_of(url: &Url) -> Option<String> {
    // `Url` leaves the host of an unknown scheme unchecked, and in any case of letters.
    match Host::parse(url.host_str()?).ok()? {
        Host::Ipv6(address) => Some(address.to_string()),
        host => Some(host.to_string()),
    }
}

fn is_loopback(host: &str) -> bool {
    host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::Security::{Plain, StartTls, Tls};
    use super::*;

    fn login() -> Option<Credentials> {
        Some(Credentials::new("user".to_owned(), "password".to_owned()))
    }

    #[test]
    fn the_address_decides_the_port_and_the_security() {
        for (address, host, port, security) in [
            ("mail.example", "mail.example", 587, StartTls),
            ("mail.example:25", "mail.example", 25, StartTls),
            ("smtp://mail.example/", "mail.example", 587, StartTls),
            ("mail.example:465", "mail.example", 465, Tls),
            ("smtps://mail.example", "mail.example", 465, Tls),
            ("smtps://127.0.0.1:2465", "127.0.0.1", 2465, Tls),
            ("LocalHost", "localhost", 25, Plain),
            ("127.0.0.2:1025", "127.0.0.2", 1025, Plain),
            ("smtp://[::1]:1025", "::1", 1025, Plain),
        ] {
            let relay = Relay::new(address, None, None).unwrap();
            assert_eq!((relay.host.as_str(), relay.port, relay.security), (host, port, security));
        }
    }

    #[test]
    fn a_relay_can_be_used_without_tls() {
        let relay = Relay::new("relay.example", Some(false), None).unwrap();
        assert_eq!((relay.port, relay.security), (25, Plain));
    }

    #[test]
    fn a_password_never_leaves_the_machine_without_tls() {
        for address in ["mail.example:25", "localhost.example", "127.0.0.1.example", "192.0.2.1"] {
            for wants_tls in [None, Some(true)] {
                assert_eq!(Relay::new(address, wants_tls, login()).unwrap().security, StartTls);
            }
            let fault = Relay::new(address, Some(false), login()).err().unwrap();
            assert_eq!(fault.id(), "alert_password_without_tls");
        }
    }
}
