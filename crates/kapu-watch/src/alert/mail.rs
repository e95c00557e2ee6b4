//! Makes a mail of an event.

use std::time::UNIX_EPOCH;

use kapu_api::config::{AlertTable, Located};
use kapu_messages::{Message, code, list, message, value};
use lettre::address::Envelope;
use lettre::message::Mailbox;
use lettre::message::header::{ContentType, HeaderName, HeaderValue, MIME_VERSION_1_0};
use toml::{Spanned, Value};

use super::error::{Delivered, InvalidAlert, Undelivered};
use super::notice::{Notice, headline};
use super::relay::Relay;
use super::settings::Settings;
use super::smtp;
use crate::event::Event;

/// Far more than anyone reads, and far less than a server refuses.
const MAX_BODY_BYTES: usize = 50_000;

const MAX_NAMED_ADDRESSES: usize = 3;

pub(super) struct Mail {
    /// The recipients before variables are filled in, which may be shown.
    written_to: Vec<String>,
    to: Vec<Mailbox>,
    from: Mailbox,
    relay: Relay,
}

impl Mail {
    pub fn of(
        email: &Spanned<Value>,
        table: &AlertTable,
        settings: &Settings<'_>,
    ) -> Result<Self, InvalidAlert> {
        let written_to = settings.strings(email)?;
        let mut to = Vec::new();
        for address in &written_to {
            to.push(read_mailbox(&Spanned::new(email.span(), address.clone()), settings)?);
        }
        let from = match &table.from {
            Some(address) => read_mailbox(address, settings)?,
            None => Mailbox::new(Some("kapu".to_owned()), to[0].email.clone()),
        };
        let Some(smtp) = &table.smtp else {
            return Err(settings.invalid(email, message!(alert_no_smtp)));
        };
        Ok(Self { written_to, to, from, relay: Relay::of(smtp, table, settings)? })
    }

    pub fn name(&self) -> Message {
        let addresses = list(self.written_to.iter().map(value), MAX_NAMED_ADDRESSES);
        message!(alert_name_mail, addresses)
    }

    pub async fn send(&self, event: &Event) -> Result<Delivered, Undelivered> {
        smtp::deliver(&self.relay, &self.compose(event)).await
    }

    /// Every try gives the same mail, so that a mailbox can drop one that it gets twice.
    fn compose(&self, event: &Event) -> lettre::Message {
        let auto_submitted = HeaderName::new_from_ascii_str("Auto-Submitted");
        let mut mail = lettre::Message::builder()
            .envelope(self.envelope())
            .from(self.from.clone())
            .subject(headline(event, &[]))
            .date(UNIX_EPOCH + event.time.as_duration().unsigned_abs())
            .message_id(Some(message_id(&event.id)))
            .raw_header(HeaderValue::new(auto_submitted, "auto-generated".to_owned()))
            .header(MIME_VERSION_1_0)
            .header(ContentType::TEXT_PLAIN);
        for recipient in &self.to {
            mail = mail.to(recipient.clone());
        }
        if event.incident != event.id {
            let first_mail = message_id(&event.incident);
            mail = mail.in_reply_to(first_mail.clone()).references(first_mail);
        }
        let body = Notice::of(event, MAX_BODY_BYTES, &[]).text();
        mail.body(body).expect("it has a sender and a recipient")
    }

    fn envelope(&self) -> Envelope {
        let recipients = self.to.iter().map(|mailbox| mailbox.email.clone()).collect();
        Envelope::new(Some(self.from.email.clone()), recipients).expect("it has a recipient")
    }
}

/// `name@example.com`, or `A Name <name@example.com>`.
fn read_mailbox(written: &Located, settings: &Settings<'_>) -> Result<Mailbox, InvalidAlert> {
    let address = settings.fill_in(written)?;
    match address.parse() {
        Ok(mailbox) if !address.contains(char::is_control) => Ok(mailbox),
        _ => {
            let fault = message!(alert_bad_address, address = code(written.get_ref()));
            Err(settings.invalid(written, fault))
        }
    }
}

/// The domain is fixed, so that a thread outlasts a change of sender or machine.
fn message_id(event_id: &str) -> String {
    format!("<{event_id}@kapu.invalid>")
}
