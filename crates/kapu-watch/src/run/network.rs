//! Tells a site that is down from a watcher that is cut off, by asking the other sites.

use std::sync::Arc;
use std::time::Duration;

use kapu_fetch::Fetcher;
use kapu_messages::{Message, choice, message, value};
use tokio::sync::{Mutex, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};
use url::Url;

use super::attempt::Looker;
use crate::error::Error;
use crate::event::ALL_SITES;
use crate::judge::event_of_network;
use crate::look::Outage;
use crate::settings::Site;
use crate::store::Update;

/// So many other sites must be silent too, besides the one that answered last.
const MAX_WITNESSES: usize = 40;
const GAP_BETWEEN_WITNESSES: Duration = Duration::from_millis(50);

pub struct Network {
    looker: Arc<Looker>,
    last_answer: watch::Sender<Option<Answer>>,
    /// When the witnesses were last asked in vain. It is held while they are asked.
    last_inquiry: Mutex<Option<Instant>>,
    /// Since when the incident is open.
    down_since: Mutex<Option<Instant>>,
}

struct Answer {
    /// When the request began.
    asked_at: Instant,
    robots_url: Url,
}

impl Network {
    pub async fn new(looker: Arc<Looker>) -> Result<Self, Error> {
        let stored = looker.store.with(|store| store.load(ALL_SITES)).await?;
        let down_since =
            if stored.record.incidents.is_empty() { None } else { Some(Instant::now()) };
        Ok(Self {
            looker,
            last_answer: watch::Sender::new(None),
            last_inquiry: Mutex::new(None),
            down_since: Mutex::new(down_since),
        })
    }

    /// A site has answered a request that began at `asked_at`.
    pub async fn note_answer(&self, robots_url: Url, asked_at: Instant) -> Result<(), Error> {
        if !self.has_answer_since(asked_at) {
            self.last_answer.send_replace(Some(Answer { asked_at, robots_url }));
        }
        let mut down_since = self.down_since.lock().await;
        if down_since.is_some_and(|since| asked_at >= since) {
            self.save_incident(None).await?;
            *down_since = None;
        }
        Ok(())
    }

    /// Whether the incident is open.
    pub async fn is_down(&self) -> bool {
        self.down_since.lock().await.is_some()
    }

    pub fn has_answer_since(&self, time: Instant) -> bool {
        self.last_answer.borrow().as_ref().is_some_and(|answer| answer.asked_at >= time)
    }

    /// Whether the `silence` of `site`, which ended at `time`, is the site's own.
    pub async fn is_sites_fault(
        &self,
        site: &Site,
        silence: &Outage,
        time: Instant,
    ) -> Result<bool, Error> {
        let mut last_inquiry = self.last_inquiry.lock().await;
        if self.has_answer_since(time) {
            return Ok(true);
        }
        if last_inquiry.is_some_and(|began| began >= time) {
            return Ok(false);
        }
        let witnesses = self.witnesses_for(site).await?;
        if witnesses.is_empty() {
            return Ok(!silence.seems_local);
        }

        let began = Instant::now();
        let Some(witness) = first_to_answer(&self.looker.downloads.fetcher, witnesses).await else {
            *last_inquiry = Some(began);
            return Ok(self.has_answer_since(time));
        };
        self.note_answer(witness, began).await?;
        Ok(true)
    }

    /// Opens the incident, unless it is open. `site` is one of those that are silent.
    pub async fn report_outage(&self, site: &Site, silence: &Outage) -> Result<(), Error> {
        let mut down_since = self.down_since.lock().await;
        if down_since.is_none() {
            let sites =
                choice(if self.looker.settings.sites.len() == 1 { "one" } else { "several" });
            let url = value(site.robots_url());
            let outage = message!(watch_network_is_down, sites, url, cause = &silence.cause);
            self.save_incident(Some(&outage)).await?;
            *down_since = Some(Instant::now());
        }
        Ok(())
    }

    /// The URLs of the robots.txt of some other sites. The first is the likeliest to answer. One
    /// that is known to be down would prove nothing by its silence.
    async fn witnesses_for(&self, site: &Site) -> Result<Vec<Url>, Error> {
        let own_origin = site.home.origin();
        let others = self.looker.settings.sites.iter().filter(|it| it.home.origin() != own_origin);
        let mut urls = Vec::new();
        for other in fastrand::choose_multiple(others.cloned(), MAX_WITNESSES) {
            let name = other.name.clone();
            if !self.looker.store.with(move |store| store.load(&name)).await?.record.has_outage() {
                urls.push(other.robots_url());
            }
        }
        if urls.is_empty() {
            return Ok(urls);
        }

        if let Some(answer) = &*self.last_answer.borrow()
            && answer.robots_url.origin() != own_origin
        {
            urls.retain(|url| *url != answer.robots_url);
            urls.insert(0, answer.robots_url.clone());
        }
        Ok(urls)
    }

    async fn save_incident(&self, outage: Option<&Message>) -> Result<(), Error> {
        let store = &self.looker.store;
        let mut stored = store.with(|store| store.load(ALL_SITES)).await?;
        let events = event_of_network(&mut stored.record, outage).into_iter().collect();
        let site = ALL_SITES.to_owned();
        let record = stored.record;
        store
            .save(Update { site, based_on: stored.json, record, new_version: None, events })
            .await?;
        Ok(())
    }
}

/// Any status will do, since it shows that the network works. Each further witness is asked only
/// if those before it have kept silent for a moment.
async fn first_to_answer(fetcher: &Fetcher, urls: Vec<Url>) -> Option<Url> {
    let mut downloads = JoinSet::new();
    for (place, url) in (0..).zip(urls) {
        let fetcher = fetcher.clone().with_redirects(false);
        downloads.spawn(async move {
            sleep(GAP_BETWEEN_WITNESSES * place).await;
            fetcher.download(&url).await
        });
    }
    while let Some(finished) = downloads.join_next().await {
        if let Ok(download) = finished
            && download.status().is_some()
        {
            return Some(download.url().clone());
        }
    }
    None
}
