//! The right to download one robots.txt for the whole fleet.

use std::sync::Arc;

use tokio::runtime::Handle;
use tokio::task::JoinHandle;
use tokio::time::sleep;

use super::exchange::{LEASE_TIME, RENEWAL_INTERVAL, Swap};
use super::link::Link;
use crate::error::Error;
use crate::random;

/// Once taken, it is renewed until it is dropped. A dead worker's claim runs out.
pub(crate) struct Claim {
    ticket: Arc<Ticket>,
    runtime: Handle,
    /// Also while the answer is on its way, since the caller may be cancelled then.
    may_be_held: bool,
    renewal: Option<JoinHandle<()>>,
}

struct Ticket {
    link: Arc<Link>,
    key: String,
    holder: String,
}

impl Claim {
    pub(super) fn new(link: Arc<Link>, key: String) -> Self {
        let ticket = Arc::new(Ticket { link, key, holder: random::number().to_string() });
        Self { ticket, runtime: Handle::current(), may_be_held: false, renewal: None }
    }

    /// Returns false if another worker holds it.
    pub(super) async fn try_take(&mut self) -> Result<bool, Error> {
        self.may_be_held = true;
        self.may_be_held = self.ticket.take().await?;
        if self.may_be_held {
            self.renewal = Some(tokio::spawn(keep_renewing(Arc::clone(&self.ticket))));
        }
        Ok(self.may_be_held)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some(renewal) = &self.renewal {
            renewal.abort();
        }
        if self.may_be_held {
            let ticket = Arc::clone(&self.ticket);
            // If this fails, the claim runs out.
            self.runtime.spawn(async move { ticket.swap(ticket.holder.as_bytes(), b"").await });
        }
    }
}

async fn keep_renewing(ticket: Arc<Ticket>) {
    loop {
        sleep(RENEWAL_INTERVAL).await;
        let holder = ticket.holder.as_bytes();
        // A server that has restarted knows of no claim.
        if ticket.swap(holder, holder).await == Ok(false) {
            let _ = ticket.take().await;
        }
    }
}

impl Ticket {
    async fn take(&self) -> Result<bool, Error> {
        self.swap(b"", self.holder.as_bytes()).await
    }

    /// Returns whether the value is now `new`.
    async fn swap(&self, expected: &[u8], new: &[u8]) -> Result<bool, Error> {
        let swap = Swap { expected, new, keep_for: LEASE_TIME };
        let reading = self.link.swap(&self.key, swap).await?;
        Ok(reading.reply.value == new)
    }
}
