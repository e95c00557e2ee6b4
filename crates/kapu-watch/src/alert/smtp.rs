//! The dialogue with a mail server. lettre's own transport does not tell which step was refused,
//! and so whether the fault lies with this mail.

use std::time::Duration;

use kapu_messages::{choice, message};
use lettre::address::{Address, Envelope};
use lettre::transport::smtp::Error;
use lettre::transport::smtp::authentication::{Credentials, DEFAULT_MECHANISMS};
use lettre::transport::smtp::client::{AsyncSmtpConnection, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt};
use lettre::transport::smtp::extension::{ClientId, MailParameter};
use strum::IntoStaticStr;

use super::error::{Delivered, Undelivered, root_cause};
use super::relay::{Relay, Security};

/// The outcome is settled by then, so a server that is slow to say goodbye is not waited for.
const QUIT_DEADLINE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Step {
    Greeting,
    Login,
    Sender,
    Recipient,
    Content,
}

impl Step {
    fn failure(self, error: &Error) -> Undelivered {
        let cause = if let Some(status) = error.status() {
            message!(alert_smtp_refused, step = choice(self.into()), status = u16::from(status))
        } else if error.is_response() {
            message!(alert_smtp_garbled)
        } else {
            message!(alert_connection_failed, cause = root_cause(error))
        };
        if self == Self::Content && error.is_permanent() {
            Undelivered::refused(cause)
        } else {
            Undelivered::unavailable(cause)
        }
    }
}

/// Hands `mail` to the relay, on a connection of its own.
pub(super) async fn deliver(
    relay: &Relay,
    mail: &lettre::Message,
) -> Result<Delivered, Undelivered> {
    let mut connection = connect(relay).await?;
    if let Some(login) = &relay.login {
        log_in(&mut connection, login).await?;
    }
    let outcome = transfer(&mut connection, mail).await;
    let _ = tokio::time::timeout(QUIT_DEADLINE, connection.quit()).await;
    outcome
}

async fn connect(relay: &Relay) -> Result<AsyncSmtpConnection, Undelivered> {
    let failure = |error| Step::Greeting.failure(&error);
    let address = (relay.host.as_str(), relay.port);
    let own_name = ClientId::default();
    let tls_at_once = match relay.security {
        Security::Tls => Some(tls_parameters(relay)?),
        Security::StartTls | Security::Plain => None,
    };
    let connecting =
        AsyncSmtpConnection::connect_tokio1(address, None, &own_name, tls_at_once, None);
    let mut connection = connecting.await.map_err(failure)?;

    if relay.security == Security::StartTls {
        if !connection.can_starttls() {
            return Err(Undelivered::unavailable(message!(alert_smtp_no_starttls)));
        }
        connection.starttls(tls_parameters(relay)?, &own_name).await.map_err(failure)?;
    }
    Ok(connection)
}

fn tls_parameters(relay: &Relay) -> Result<TlsParameters, Undelivered> {
    TlsParameters::new(relay.host.clone()).map_err(|error| {
        Undelivered::unavailable(message!(alert_no_tls, cause = root_cause(&error)))
    })
}

async fn log_in(
    connection: &mut AsyncSmtpConnection,
    login: &Credentials,
) -> Result<(), Undelivered> {
    if connection.server_info().get_auth_mechanism(DEFAULT_MECHANISMS).is_none() {
        return Err(Undelivered::unavailable(message!(alert_smtp_no_login)));
    }
    connection
        .auth(DEFAULT_MECHANISMS, login)
        .await
        .map_err(|error| Step::Login.failure(&error))?;
    Ok(())
}

async fn transfer(
    connection: &mut AsyncSmtpConnection,
    mail: &lettre::Message,
) -> Result<Delivered, Undelivered> {
    let envelope = mail.envelope();
    let sender = Mail::new(envelope.from().cloned(), mail_parameters(envelope));
    connection.command(sender).await.map_err(|error| Step::Sender.failure(&error))?;
    let refused = name_recipients(connection, envelope.to()).await?;
    // The server has seen nothing of the mail yet, so it can only be refusing the recipients.
    connection.command(Data).await.map_err(|error| Step::Recipient.failure(&error))?;
    connection.message(&mail.formatted()).await.map_err(|error| Step::Content.failure(&error))?;

    let warning = message!(alert_smtp_some_refused, refused, total = envelope.to().len());
    Ok(Delivered { warning: if refused > 0 { Some(warning) } else { None } })
}

fn mail_parameters(envelope: &Envelope) -> Vec<MailParameter> {
    let mut addresses = envelope.to().iter().chain(envelope.from());
    if addresses.all(|address| address.to_string().is_ascii()) {
        return Vec::new();
    }
    vec![MailParameter::SmtpUtfEight]
}

/// Leaves out an address that is refused for good, so that a closed mailbox does not keep every
/// alert from the others. Returns how many it has left out.
async fn name_recipients(
    connection: &mut AsyncSmtpConnection,
    recipients: &[Address],
) -> Result<usize, Undelivered> {
    let mut refused = 0;
    for recipient in recipients {
        if let Err(error) = connection.command(Rcpt::new(recipient.clone(), Vec::new())).await {
            refused += 1;
            if !error.is_permanent() || refused == recipients.len() {
                return Err(Step::Recipient.failure(&error));
            }
        }
    }
    Ok(refused)
}
