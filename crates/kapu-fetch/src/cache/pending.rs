//! The downloads under way. Any number of callers share one, and it outlives those who give up.

use std::collections::HashMap;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::thread;

use tokio::runtime::Handle;
use tokio::sync::SetOnce;

use crate::site::Site;
use crate::sync::lock;

/// Set when a download ends. `None` if it was dropped, as with its runtime.
type Ending = Arc<SetOnce<Option<Site>>>;

/// By origin.
#[derive(Debug, Default)]
pub(super) struct Pending(Mutex<HashMap<Box<str>, Ending>>);

enum Role {
    Leader(Entry),
    Follower(Ending),
}

impl Pending {
    /// Waits for the download of `origin`. If none is under way, it is the one that `start` makes.
    pub async fn share<F>(self: &Arc<Self>, origin: &str, start: impl FnOnce() -> F) -> Site
    where
        F: Future<Output = Site> + Send + 'static,
    {
        let entry = loop {
            match self.join(origin) {
                Role::Leader(entry) => break entry,
                Role::Follower(ending) => {
                    if let Some(site) = ending.wait().await {
                        return site.clone();
                    }
                }
            }
        };
        let download = start();
        let announced = async move { entry.end_with(download.await) };
        HandedOn(Some(Box::pin(announced))).finish().await
    }

    fn join(self: &Arc<Self>, origin: &str) -> Role {
        let mut endings = lock(&self.0);
        if let Some(ending) = endings.get(origin) {
            return Role::Follower(Arc::clone(ending));
        }
        endings.insert(origin.into(), Ending::default());
        Role::Leader(Entry { pending: Arc::clone(self), origin: origin.into(), site: None })
    }
}

/// A download's place in the table. Dropping it tells the followers.
struct Entry {
    pending: Arc<Pending>,
    origin: Box<str>,
    site: Option<Site>,
}

impl Entry {
    fn end_with(mut self, site: Site) -> Site {
        self.site = Some(site.clone());
        site
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        let ending = lock(&self.pending.0).remove(&self.origin);
        if let Some(ending) = ending {
            // Only this entry sets it.
            let _ = ending.set(self.site.take());
        }
    }
}

/// A download that goes on in a task of its own if its caller is cancelled. Otherwise callers whose
/// timeout is shorter than the site's answer would each start it anew, and none would finish.
struct HandedOn(Option<Pin<Box<dyn Future<Output = Site> + Send>>>);

impl HandedOn {
    async fn finish(mut self) -> Site {
        let site = self.0.as_mut().expect("it is there until it ends").await;
        self.0 = None;
        site
    }
}

impl Drop for HandedOn {
    fn drop(&mut self) {
        if let Some(download) = self.0.take()
            && !thread::panicking()
            && let Ok(runtime) = Handle::try_current()
        {
            runtime.spawn(download);
        }
    }
}
