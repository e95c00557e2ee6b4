//! The one connection to the history that all tasks of a watcher use.

use std::sync::Arc;
use std::time::Duration;
use std::{mem, thread};

use tokio::sync::{Mutex, oneshot, watch};
use tokio::time::sleep;

use crate::background::in_background;
use crate::error::Error;
use crate::store::{Store, Update};

/// The updates of this long share one transaction, since each has to wait for the disk.
const GATHERING_TIME: Duration = Duration::from_millis(50);

/// A transaction needs a file descriptor for its journal, and idle connections can hold them all
/// for a few seconds.
const MAX_TRIES: usize = 10;
const PAUSE_BETWEEN_TRIES: Duration = Duration::from_millis(500);

pub struct SharedStore {
    store: Arc<Mutex<Store>>,
    /// Each with the one who waits to hear whether it was saved.
    unsaved: Mutex<Vec<(Update, oneshot::Sender<bool>)>>,
    new_events: watch::Sender<()>,
}

impl SharedStore {
    pub fn new(store: Store) -> Self {
        Self {
            store: Arc::new(Mutex::new(store)),
            unsaved: Mutex::default(),
            new_events: watch::Sender::new(()),
        }
    }

    /// Once begun, `work` runs to its end, even if the caller is dropped.
    pub async fn with<T: Send + 'static>(
        &self,
        work: impl Fn(&mut Store) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let mut store = Arc::clone(&self.store).lock_owned().await;
        in_background(move || {
            for _ in 1..MAX_TRIES {
                match work(&mut store) {
                    Err(error) if error.may_pass() => thread::sleep(PAUSE_BETWEEN_TRIES),
                    result => return result,
                }
            }
            work(&mut store)
        })
        .await
    }

    /// Returns whether it was saved. See [`Store::save`].
    pub async fn save(&self, update: Update) -> Result<bool, Error> {
        let (sender, was_saved) = oneshot::channel();
        let is_first = {
            let mut unsaved = self.unsaved.lock().await;
            unsaved.push((update, sender));
            unsaved.len() == 1
        };
        // The first to come saves for all.
        if is_first {
            sleep(GATHERING_TIME).await;
            self.save_all().await?;
        }
        Ok(was_saved.await.unwrap_or(false))
    }

    async fn save_all(&self) -> Result<(), Error> {
        // While an earlier transaction is under way, more updates can join this one.
        self.wait_until_idle().await;
        let unsaved = mem::take(&mut *self.unsaved.lock().await);
        let (updates, senders): (Vec<_>, Vec<_>) = unsaved.into_iter().unzip();
        let has_events = updates.iter().any(|update| !update.events.is_empty());

        let results = self.with(move |store| store.save(&updates)).await?;
        for (sender, was_saved) in senders.into_iter().zip(results) {
            // Its task may have been stopped.
            let _ = sender.send(was_saved);
        }
        if has_events {
            self.new_events.send_replace(());
        }
        Ok(())
    }

    /// It changes whenever events have been stored.
    pub fn new_events(&self) -> watch::Receiver<()> {
        self.new_events.subscribe()
    }

    pub async fn wait_until_idle(&self) {
        drop(self.store.lock().await);
    }
}
