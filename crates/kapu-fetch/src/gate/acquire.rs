//! The way from a URL to its turn: the rules, this process's queue, and then the fleet's.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use kapu_politeness::{FileState, Moment, Pace, Turn, Wait, delay_asked_by};
use tokio::time::{Instant, sleep_until, timeout_at};
use url::Url;

use super::Gate;
use super::blocked::Blocked;
use super::hosts::HostHandle;
use super::slot::{Reservation, Slot};
use crate::clock;
use crate::error::{Error, Symptom};
use crate::random;
use crate::site::{Site, path_of};
use crate::store::Lease;
use crate::sync::lock;

/// When to look again at a turn whose end this process will not be told of.
const POLL_INTERVAL: Duration = Duration::from_millis(25);

/// Another worker may give its turn back, and then no delay follows.
const MAX_POLL_INTERVAL: Duration = Duration::from_secs(2);

/// Workers wake up to this much after a turn is due, so that the fastest does not get them all.
const MAX_JITTER: Duration = Duration::from_millis(4);

/// When a caller that does not wait should ask again while the store is away.
const STORE_RETRY_WAIT: Duration = Duration::from_secs(1);

/// A wait that has been to the store and back is too long by the time of those trips.
const STORE_CLOCK_SLACK: Duration = Duration::from_secs(1);

/// What [`Gate::try_acquire`] has for an allowed URL.
#[derive(Debug)]
#[must_use]
pub enum Attempt<T = Slot> {
    /// Its turn.
    Now(T),
    /// No turn yet. Ask again at this time.
    Later(Instant),
}

/// What is asked of the gate.
#[derive(Clone, Copy)]
struct Ask<'a> {
    url: &'a Url,
    /// If the caller has judged the URL itself: the delay that it found.
    own_delay: Option<Duration>,
}

/// Why a step towards a turn gave none.
enum Setback {
    Blocked(Blocked),
    StoreAway,
    /// For this process's own turns.
    Wait(Wait),
    WaitForFleet(Wait),
}

impl Gate {
    /// Waits until `url` may be fetched. A blocked URL is refused without waiting for a turn.
    ///
    /// A caller that gives up costs the host no turn.
    pub async fn acquire(&self, url: &Url) -> Result<Slot, Blocked> {
        self.reserve(url).await.map(Reservation::begin)
    }

    /// Like [`acquire`](Self::acquire), for a turn that is handed to another thread or a queue.
    /// The delay starts only when it is begun.
    pub async fn reserve(&self, url: &Url) -> Result<Reservation, Blocked> {
        self.wait_for_turn(Ask { url, own_delay: None }).await
    }

    /// Like [`reserve`](Self::reserve), for a caller that has judged `url` itself, and has found
    /// that the site asks for `delay`. The rules are not applied.
    pub async fn reserve_unchecked(
        &self,
        url: &Url,
        delay: Duration,
    ) -> Result<Reservation, Blocked> {
        self.wait_for_turn(Ask { url, own_delay: Some(delay) }).await
    }

    /// Like [`acquire`](Self::acquire), but never waits for a turn, so that a queue can put the URL
    /// back and take another. It does wait for a robots.txt that is not cached, and for the store.
    pub async fn try_acquire(&self, url: &Url) -> Result<Attempt, Blocked> {
        match self.try_reserve(url).await? {
            Attempt::Now(reservation) => Ok(Attempt::Now(reservation.begin())),
            Attempt::Later(instant) => Ok(Attempt::Later(instant)),
        }
    }

    /// Like [`try_acquire`](Self::try_acquire), but the delay starts only when the turn is begun.
    pub async fn try_reserve(&self, url: &Url) -> Result<Attempt<Reservation>, Blocked> {
        match self.try_now(Ask { url, own_delay: None }).await {
            Ok(reservation) => Ok(Attempt::Now(reservation)),
            Err(Setback::Blocked(blocked)) => Err(self.refuse(blocked)),
            Err(Setback::StoreAway) => Ok(Attempt::Later(Instant::now() + STORE_RETRY_WAIT)),
            Err(Setback::Wait(wait) | Setback::WaitForFleet(wait)) => {
                Ok(Attempt::Later(next_look(wait)))
            }
        }
    }

    /// The earliest time at which the host of `url` could give a turn, from what this process knows
    /// already. It asks neither the site nor the store, so the turn may come later.
    pub fn ready_at(&self, url: &Url) -> Instant {
        let host = self.host(url);
        let wait = lock(&host.turns).wait(self.pace, clock::now());
        wait.map_or_else(Instant::now, next_look)
    }

    /// Waits up to two seconds for the store to learn of the turns that have ended. Call it before
    /// the program ends, or their hosts stay closed to the fleet for ten seconds more.
    pub async fn flush(&self) {
        if let Some(store) = self.cache.store() {
            store.flush().await;
        }
    }

    async fn wait_for_turn(&self, ask: Ask<'_>) -> Result<Reservation, Blocked> {
        // A refusal does not queue.
        let Permit { site, .. } = loop {
            match self.permit(ask, None).await {
                Ok(permit) => break permit,
                Err(setback) => self.recover(setback, None).await?,
            }
        };
        let host = self.host(ask.url);
        let _head_of_queue = host.queue.lock().await;
        loop {
            // The rules are asked again after each wait, since they may have changed.
            let outcome = match self.permit(ask, Some(&site)).await {
                Ok(permit) => self.try_turn(ask.url, permit, &host).await,
                Err(setback) => Err(setback),
            };
            match outcome {
                Ok(reservation) => return Ok(reservation),
                Err(setback) => self.recover(setback, Some(&host)).await?,
            }
        }
    }

    async fn try_now(&self, ask: Ask<'_>) -> Result<Reservation, Setback> {
        let permit = self.permit(ask, None).await?;
        let host = self.host(ask.url);
        let Ok(_head_of_queue) = host.queue.try_lock() else {
            let now = clock::now();
            let wait = lock(&host.turns).wait(permit.pace, now);
            return Err(Setback::Wait(wait.unwrap_or(Wait::ForOthers(now))));
        };
        self.try_turn(ask.url, permit, &host).await
    }

    /// `known` spares a download if the cache has dropped the site while its caller waited.
    async fn permit(&self, ask: Ask<'_>, known: Option<&Site>) -> Result<Permit, Setback> {
        let Ask { url, own_delay } = ask;
        let site = match known {
            Some(site) if site.is_fresh() => site.clone(),
            _ => self.cache.site(url).await,
        };
        if let Some(error) = site.download().local_failure()
            && error.symptom() == Some(Symptom::Store)
        {
            return Err(store_setback(error.clone(), site, url));
        }
        if own_delay.is_none() && !site.policy().is_allowed(path_of(url)) {
            return Err(Setback::Blocked(Blocked::by_rules(site, url)));
        }
        let asked = own_delay.unwrap_or_else(|| delay_asked_by(site.policy(), SystemTime::now()));
        if asked > self.max_delay {
            return Err(Setback::Blocked(Blocked::by_delay(site, url, asked)));
        }
        Ok(Permit { site, pace: Pace { delay: asked.max(self.pace.delay), ..self.pace } })
    }

    /// Reserves a turn in this process, and then in the store. The caller heads the host's queue.
    async fn try_turn(
        &self,
        url: &Url,
        permit: Permit,
        host: &HostHandle,
    ) -> Result<Reservation, Setback> {
        let Permit { site, pace } = permit;
        self.cache.restore(&site).await;
        let turn = Turn::new(self.first_turn_id.wrapping_add(self.turn_ids.add_one()), pace);
        if let Err(wait) = reserve_locally(host, &turn, &site) {
            return Err(self.refusal_of(wait, site, url).unwrap_or(Setback::Wait(wait)));
        }

        let new_lease = |store| Lease::new(store, host_name(url), Arc::clone(&host.changed));
        let mut reservation = Reservation {
            turn,
            site: site.clone(),
            host: host.clone(),
            lease: self.cache.store().map(new_lease),
            counters: Arc::clone(&self.turn_counters),
        };
        let setback = match reservation.confirm().await {
            Ok(None) => return Ok(reservation),
            Ok(Some(wait)) => {
                if let Wait::Until(next_turn) = wait {
                    lock(&host.turns).postpone(next_turn);
                }
                self.refusal_of(wait, site, url).unwrap_or(Setback::WaitForFleet(wait))
            }
            Err(error) => store_setback(error, site, url),
        };
        reservation.withdraw();
        Err(setback)
    }

    /// The refusal, if `wait` is longer than the crawler accepts.
    fn refusal_of(&self, wait: Wait, site: Site, url: &Url) -> Option<Setback> {
        let Wait::Until(next_turn) = wait else { return None };
        let mut longest = self.max_delay.max(self.pace.delay);
        if self.cache.store().is_some() {
            longest = longest.saturating_add(STORE_CLOCK_SLACK);
        }
        let time = next_turn.since(clock::now());
        (time > longest).then(|| Setback::Blocked(Blocked::by_pause(site, url, time)))
    }

    /// Waits until it is worth trying again, unless the URL is refused.
    async fn recover(&self, setback: Setback, host: Option<&HostHandle>) -> Result<(), Blocked> {
        match (setback, host) {
            (Setback::Blocked(blocked), _) => return Err(self.refuse(blocked)),
            (Setback::StoreAway, _) => {
                if let Some(store) = self.cache.store() {
                    store.wait_until_back().await;
                }
            }
            (Setback::Wait(Wait::ForOthers(_)), Some(host)) => host.changed.notified().await,
            (Setback::WaitForFleet(wait @ Wait::ForOthers(_)), Some(host)) => {
                let look_at = next_look(wait).min(Instant::now() + MAX_POLL_INTERVAL);
                // The other turn may be this process's own, whose end is on its way to the store.
                let _ = timeout_at(self.with_jitter(look_at), host.changed.notified()).await;
            }
            (Setback::Wait(wait) | Setback::WaitForFleet(wait), _) => {
                sleep_until(self.with_jitter(next_look(wait))).await;
            }
        }
        Ok(())
    }

    fn with_jitter(&self, instant: Instant) -> Instant {
        if self.cache.store().is_none() {
            return instant;
        }
        instant + random::time_up_to(MAX_JITTER)
    }

    fn refuse(&self, blocked: Blocked) -> Blocked {
        self.refusals.add_one();
        blocked
    }

    fn host(&self, url: &Url) -> HostHandle {
        self.cache.leave_to_gate(self.hosts.memory_size());
        self.hosts.get(host_name(url))
    }
}

/// A site's rules allow a URL, at a pace that the crawler accepts.
struct Permit {
    site: Site,
    pace: Pace,
}

fn reserve_locally(host: &HostHandle, turn: &Turn, site: &Site) -> Result<(), Wait> {
    let mut turns = lock(&host.turns);
    if let Some(paused_until) = site.file_state().and_then(FileState::paused_until) {
        turns.postpone(paused_until);
    }
    turns.reserve(turn, clock::now(), Moment::NEVER)
}

fn store_setback(error: Error, site: Site, url: &Url) -> Setback {
    if error.is_store_away() {
        return Setback::StoreAway;
    }
    Setback::Blocked(Blocked::by_store(site, url, error))
}

fn next_look(wait: Wait) -> Instant {
    match wait {
        Wait::Until(next_turn) => clock::instant_of(next_turn),
        Wait::ForOthers(earliest) => {
            clock::instant_of(earliest).max(Instant::now() + POLL_INTERVAL)
        }
    }
}

/// `example.com.` is the same host as `example.com`.
fn host_name(url: &Url) -> &str {
    let name = url.host_str().unwrap_or_default();
    name.strip_suffix('.').unwrap_or(name)
}
