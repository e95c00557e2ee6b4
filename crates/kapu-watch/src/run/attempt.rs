//! One try at a site: its record is loaded, and a look is taken and judged.

use std::sync::Arc;

use kapu::FetchOutcome;
use kapu_fetch::Fetcher;
use tokio::sync::Semaphore;

use super::shared_store::SharedStore;
use crate::background::in_background;
use crate::error::Error;
use crate::judge::{Judgement, Suspicions, judge};
use crate::look::{Downloads, FileLook, Look, Outage, look_at, without_keep_alive};
use crate::record::Digest;
use crate::settings::{Settings, Site};
use crate::store::{Store, StoredFile, Update};

/// It takes so many stalled sites to hold up the others.
const MAX_LOOKS_AT_ONCE: u64 = 1_000;

/// A look has one connection under way, but those to other hosts stay open for a few seconds.
const FILES_FOR_A_LOOK_THAT_KEEPS_CONNECTIONS: u64 = 8;
const FILES_FOR_A_LOOK: u64 = 2;

/// What the tries at all sites share.
pub struct Looker {
    pub settings: Arc<Settings>,
    pub store: SharedStore,
    pub downloads: Downloads,
    turns: Semaphore,
}

/// A try that is not saved yet.
pub struct Attempt {
    pub update: Update,
    pub suspicions: Suspicions,
    /// That of the request for robots.txt. `None` if the failure was on this side.
    pub outcome: Option<FetchOutcome>,
    /// Set if no server answered at all.
    pub silence: Option<Outage>,
}

impl Looker {
    pub fn new(
        settings: Arc<Settings>,
        mut fetcher: Fetcher,
        max_open_files: u64,
    ) -> Result<Self, Error> {
        let looks_at_once = MAX_LOOKS_AT_ONCE.min(settings.sites.len() as u64);
        if max_open_files < looks_at_once * FILES_FOR_A_LOOK_THAT_KEEPS_CONNECTIONS {
            fetcher = without_keep_alive(fetcher);
        }
        let turns = looks_at_once.min(max_open_files / FILES_FOR_A_LOOK).max(1);
        Ok(Self {
            store: SharedStore::new(Store::open(&settings.database)?),
            downloads: Downloads::new(fetcher),
            turns: Semaphore::new(turns as usize),
            settings,
        })
    }

    /// `earlier` are the suspicions of the try before.
    pub async fn attempt(&self, site: &Arc<Site>, earlier: Suspicions) -> Result<Attempt, Error> {
        let _turn = self.turns.acquire().await.expect("the semaphore is never closed");
        let name = site.name.clone();
        let (loaded, versions) = self.store.with(move |store| store.load_for_look(&name)).await?;
        // Boxed, or each waiting site would hold the memory of a look.
        let look = Box::pin(look_at(site, &loaded.record, &versions, &self.downloads)).await;

        let settings = Arc::clone(&self.settings);
        let site = Arc::clone(site);
        in_background(move || {
            let last_version = loaded.record.memo.file.as_ref().map(|file| &file.digest);
            let new_version = new_version(&look, last_version);
            let Judgement { record, events, suspicions } =
                judge(&settings, &site, loaded.record, &versions, &look, &earlier)?;
            let site = site.name.clone();
            let update = Update { site, based_on: loaded.json, record, new_version, events };
            Ok(Attempt { update, suspicions, outcome: look.outcome, silence: look.into_silence() })
        })
        .await
    }
}

fn new_version(look: &Look, last_version: Option<&Digest>) -> Option<StoredFile> {
    match &look.file {
        FileLook::Present(file) if last_version != Some(&file.digest) => {
            Some(StoredFile { body: file.content.bytes().to_vec(), is_cut: file.is_cut })
        }
        _ => None,
    }
}
