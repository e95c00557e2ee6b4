//! One robots.txt in the store. One worker downloads it, and the others wait for that.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;
use url::{Position, Url};

use super::Store;
use super::claim::Claim;
use super::exchange::{MAX_KEEPING_TIME, Swap};
use super::link::Link;
use super::stored_site::StoredSite;
use crate::clock;
use crate::error::Error;
use crate::site::Site;

/// How often a worker looks whether another's download has ended. The pauses double.
const FIRST_PAUSE: Duration = Duration::from_millis(10);
const LONGEST_PAUSE: Duration = Duration::from_millis(500);

pub(crate) struct SharedSite {
    link: Arc<Link>,
    key: String,
    claim_key: String,
}

pub(crate) enum Found {
    Fresh(StoredSite),
    /// The caller is to download the file. An expired one may come with that.
    Claimed(Claim, Option<StoredSite>),
}

impl SharedSite {
    /// Workers that give the same `crawler` share the site.
    pub fn new(store: &Store, crawler: &str, file_url: &Url) -> Self {
        let origin = &file_url[..Position::BeforePath];
        Self {
            link: Arc::clone(&store.link),
            key: format!("kapu:site:{crawler}:{origin}"),
            claim_key: format!("kapu:claim:{crawler}:{origin}"),
        }
    }

    /// Waits until the store has a fresh site, or this worker has the claim to download one.
    pub async fn find_or_claim(&self) -> Result<Found, Error> {
        let mut claim = Claim::new(Arc::clone(&self.link), self.claim_key.clone());
        let mut is_claimed = false;
        let mut pause = FIRST_PAUSE;
        loop {
            let reading = self.link.read(&self.key).await?;
            let mut stored = StoredSite::decode(&self.key, &reading)?;
            if let Some(fresh) = stored.take_if(|site| clock::now() < site.state().fresh_until()) {
                return Ok(Found::Fresh(fresh));
            }
            if is_claimed {
                return Ok(Found::Claimed(claim, stored));
            }
            // After a restart, another worker may be about to give the file back.
            let is_recovering = reading.reply.now < reading.reply.recovers_until();
            // The key is read once more with the claim, since a download may just have ended.
            is_claimed = !is_recovering && claim.try_take().await?;
            if !is_claimed {
                sleep(pause).await;
                pause = (2 * pause).min(LONGEST_PAUSE);
            }
        }
    }

    /// Stores `site`, unless the store has a later one. If that fails, the site is marked so, and
    /// is offered again before its host's next turn.
    pub async fn offer(&self, site: &Site) {
        if self.try_offer(site).await.is_err() {
            site.mark_unstored();
        }
    }

    async fn try_offer(&self, site: &Site) -> Result<(), Error> {
        let mut reading = self.link.read(&self.key).await?;
        loop {
            let Some(new) = StoredSite::encode(site, reading.to_server) else { return Ok(()) };
            let stored_at =
                StoredSite::decode(&self.key, &reading)?.map(|it| it.state().asked_at());
            if stored_at >= site.file_state().map(|state| state.asked_at()) {
                break;
            }
            let swap =
                Swap { expected: &reading.reply.value, new: &new, keep_for: MAX_KEEPING_TIME };
            reading = self.link.swap(&self.key, swap).await?;
            if reading.reply.is_swapped {
                break;
            }
        }
        site.mark_stored(reading.reply.start());
        Ok(())
    }
}
