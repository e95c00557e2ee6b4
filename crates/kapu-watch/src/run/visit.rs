//! One visit to a site: a try, and if that finds a change, another to confirm it.

use std::sync::Arc;
use std::time::SystemTime;

use tokio::time::{Instant, sleep};

use super::attempt::{Attempt, Looker};
use super::network::Network;
use crate::error::Error;
use crate::judge::Suspicions;
use crate::look::Outage;
use crate::record::Remark;
use crate::settings::Site;

/// The second try may find something else than the first. If the third does too, the next visit
/// starts anew.
const MAX_TRIES: usize = 3;

/// Returns the remarks that people should hear of, since no incident speaks for the site.
pub async fn visit(
    looker: &Looker,
    network: &Network,
    site: &Arc<Site>,
) -> Result<Vec<Remark>, Error> {
    let mut remarks = Vec::new();
    let mut suspected = Suspicions::new();
    // That of the try before, and when it ended.
    let mut last_silence: Option<(Outage, Instant)> = None;

    for number in 1..=MAX_TRIES {
        if number > 1 {
            sleep(looker.settings.confirm_after).await;
        }
        // The time of that silence, if no other site has answered since.
        let mut cut_off_at = None;
        if let Some((silence, time)) = last_silence.take()
            && !network.is_sites_fault(site, &silence, time).await?
        {
            cut_off_at = Some(time);
        }

        let began = Instant::now();
        let Attempt { mut update, suspicions, outcome, silence } =
            looker.attempt(site, suspected.clone()).await?;
        // A silence is the site's own once it is confirmed, and for as long as the network works.
        let is_sites_own =
            silence.is_none() || (update.record.has_outage() && !network.is_down().await);
        if is_sites_own && let Some(outcome) = outcome {
            update.record.note_outcome(outcome, SystemTime::now());
        }
        match (silence, cut_off_at) {
            (None, _) => network.note_answer(site.robots_url(), began).await?,
            (Some(silence), None) => last_silence = Some((silence, Instant::now())),
            (Some(silence), Some(time)) if network.has_answer_since(time) => {
                // The network came back during this try, so it confirms nothing.
                last_silence = Some((silence, Instant::now()));
                continue;
            }
            (Some(silence), Some(_)) => {
                network.report_outage(site, &silence).await?;
                return Ok(Vec::new());
            }
        }

        remarks.clear();
        if update.record.incidents.is_empty() {
            remarks.extend(update.record.remarks.iter().cloned());
        }
        if looker.store.save(update).await? {
            suspected = suspicions;
            if suspected.is_empty() {
                break;
            }
        }
    }
    Ok(remarks)
}
