//! The connection to the server. It is made again when it breaks, and the crawler is told.

use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use kapu_politeness::{ClockShift, Moment};
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, timeout};

use super::driver::{Connection, Driver};
use super::event::StoreEvent;
use super::exchange::{Reading, Swap};
use crate::clock;
use crate::counts::{Counter, Counts};
use crate::error::Error;
use crate::sync::lock;

const PAUSE_BETWEEN_TRIES: Duration = Duration::from_millis(250);
const REMINDER_INTERVAL: Duration = Duration::from_mins(1);
const WATCH_INTERVAL: Duration = Duration::from_secs(1);
const MAX_FLUSH_TIME: Duration = Duration::from_secs(2);

/// A server that has not answered once in this time is taken for a mistake in the URL.
const PATIENCE_AT_FIRST: Duration = Duration::from_secs(20);

/// Further callers wait here, where it does not count against the timeout.
const MAX_TRIPS_AT_ONCE: usize = 256;

/// Nothing is stored under it.
const PROBE_KEY: &str = "kapu:probe";

pub(super) type Listener = Arc<dyn Fn(&StoreEvent) + Send + Sync>;

pub(super) struct Link {
    driver: Driver,
    /// With the number of the connection, so that a late failure of an old one ends no new one.
    connection: tokio::sync::Mutex<Option<(u64, Connection)>>,
    connections: Counter,
    free_trips: Semaphore,
    /// Held by the one caller that tries the server while it is away.
    probing: tokio::sync::Mutex<()>,
    health: Mutex<Health>,
    watch: Mutex<Option<Watch>>,
    /// Each turn whose last step is still on its way holds a receiver.
    unsent_last_words: watch::Sender<()>,
    listener: Mutex<Option<Listener>>,
    trips: Counter,
    outages: Counter,
}

#[derive(Default)]
struct Health {
    /// From the latest reply.
    start_micros: Option<i64>,
    outage: Option<Outage>,
}

struct Outage {
    cause: Error,
    since: Instant,
    told_at: Instant,
    next_try: Instant,
}

/// The task that notices a restart while this worker only waits.
struct Watch {
    task: JoinHandle<()>,
    until: Moment,
}

impl Link {
    pub fn new(url: &str) -> Result<Self, Error> {
        Ok(Self {
            driver: Driver::new(url)?,
            connection: tokio::sync::Mutex::default(),
            connections: Counter::default(),
            free_trips: Semaphore::new(MAX_TRIPS_AT_ONCE),
            probing: tokio::sync::Mutex::default(),
            health: Mutex::default(),
            watch: Mutex::default(),
            unsent_last_words: watch::Sender::new(()),
            listener: Mutex::default(),
            trips: Counter::default(),
            outages: Counter::default(),
        })
    }

    pub fn address(&self) -> &str {
        self.driver.address()
    }

    pub fn set_listener(&self, listener: Listener) {
        *lock(&self.listener) = Some(listener);
    }

    pub fn server_start(&self) -> Option<Moment> {
        lock(&self.health).start_micros.map(Moment::from_micros)
    }

    pub fn counts(&self) -> Counts {
        Counts {
            store_trips: self.trips.get(),
            store_outages: self.outages.get(),
            ..Counts::default()
        }
    }

    pub async fn read(&self, key: &str) -> Result<Reading, Error> {
        self.exchange(key, None).await
    }

    /// A swap may be sent twice. So a reply that is not swapped can hold the caller's own value.
    pub async fn swap(&self, key: &str, swap: Swap<'_>) -> Result<Reading, Error> {
        self.exchange(key, Some(swap)).await
    }

    async fn exchange(&self, key: &str, swap: Option<Swap<'_>>) -> Result<Reading, Error> {
        let _trip = self.free_trips.acquire().await.expect("the semaphore is never closed");
        let mut is_first_try = true;
        loop {
            let (number, mut connection) = self.connect().await?;
            let known_start = lock(&self.health).start_micros;
            let sent_at = clock::now();
            self.trips.add_one();
            let error = match connection.exchange(key, swap, known_start).await {
                Ok(reply) => {
                    self.note_reply(reply.start_micros);
                    let to_server = ClockShift::between(sent_at, reply.now);
                    let to_local = ClockShift::between(reply.now, clock::now());
                    return Ok(Reading { reply, to_server, to_local });
                }
                Err(error) if error.is_store_away() => error,
                Err(error) => return Err(error),
            };
            self.connection.lock().await.take_if(|(current, _)| *current == number);
            // Servers and firewalls close idle connections, and that is no outage.
            if !is_first_try {
                return Err(self.note_failure(error));
            }
            is_first_try = false;
        }
    }

    async fn connect(&self) -> Result<(u64, Connection), Error> {
        let mut current = self.connection.lock().await;
        if let Some(numbered) = &*current {
            return Ok(numbered.clone());
        }
        if let Some(outage) = &lock(&self.health).outage
            && Instant::now() < outage.next_try
        {
            return Err(outage.cause.clone());
        }
        let connection = self.driver.connect().await.map_err(|error| self.note_failure(error))?;
        Ok(current.insert((self.connections.add_one(), connection)).clone())
    }

    fn note_reply(&self, start_micros: i64) {
        let mut health = lock(&self.health);
        let was_away = health.outage.take().is_some();
        let known_start = health.start_micros.replace(start_micros);
        drop(health);
        if was_away {
            self.tell(&StoreEvent::Back);
        }
        if known_start.is_some_and(|known| known != start_micros) {
            self.tell(&StoreEvent::Restarted);
        }
    }

    /// Returns the error for the caller.
    fn note_failure(&self, mut cause: Error) -> Error {
        let now = Instant::now();
        let mut health = lock(&self.health);
        let earlier = health.outage.take();
        let since = earlier.as_ref().map_or(now, |outage| outage.since);
        let has_never_answered = health.start_micros.is_none();
        if has_never_answered && cause.is_store_away() && now - since > PATIENCE_AT_FIRST {
            cause = Error::store_unusable(format!("{cause}; it has never answered"));
        }

        let last_told_at = earlier.as_ref().map(|outage| outage.told_at);
        let told_lately_at = last_told_at.filter(|&told_at| now - told_at < REMINDER_INTERVAL);
        let told_at = told_lately_at.unwrap_or(now);
        let next_try = now + PAUSE_BETWEEN_TRIES;
        health.outage = Some(Outage { cause: cause.clone(), since, told_at, next_try });
        drop(health);

        if earlier.is_none() {
            self.outages.add_one();
        }
        if told_lately_at.is_none() && cause.is_store_away() {
            self.tell(&StoreEvent::Away(cause.clone()));
        }
        cause
    }

    fn tell(&self, event: &StoreEvent) {
        match event {
            StoreEvent::Back => tracing::info!("{event}"),
            StoreEvent::Away(_) | StoreEvent::Restarted => tracing::warn!("{event}"),
        }
        let listener = lock(&self.listener).clone();
        if let Some(listener) = listener {
            listener(event);
        }
    }

    /// Waits until the server answers, or until it is plain that it never will.
    pub async fn wait_until_back(&self) {
        // A key can fail while the probe works, and its caller must not spin.
        sleep(PAUSE_BETWEEN_TRIES).await;
        let _probing = self.probing.lock().await;
        while self.is_away() {
            if self.read(PROBE_KEY).await.is_err_and(|error| error.is_store_away()) {
                sleep(PAUSE_BETWEEN_TRIES).await;
            } else {
                return;
            }
        }
    }

    fn is_away(&self) -> bool {
        lock(&self.health).outage.as_ref().is_some_and(|outage| outage.cause.is_store_away())
    }

    /// Keeps in touch with the server until a host's delay is over, at `until` on the local clock.
    /// If it restarts meanwhile, a new worker must learn that turns were lost.
    pub fn watch_until(self: &Arc<Self>, until: Moment) {
        let mut watch = lock(&self.watch);
        match &mut *watch {
            Some(watch) if !watch.task.is_finished() => watch.until = watch.until.max(until),
            _ if until > clock::now() => {
                let task = tokio::spawn(keep_in_touch(Arc::downgrade(self)));
                *watch = Some(Watch { task, until });
            }
            _ => {}
        }
    }

    /// [`flush`](Self::flush) waits until the result is dropped.
    pub fn announce_last_word(&self) -> watch::Receiver<()> {
        self.unsent_last_words.subscribe()
    }

    pub async fn flush(&self) {
        let _ = timeout(MAX_FLUSH_TIME, self.unsent_last_words.closed()).await;
    }
}

async fn keep_in_touch(link: Weak<Link>) {
    loop {
        sleep(WATCH_INTERVAL).await;
        let Some(link) = link.upgrade() else { return };
        let is_over = lock(&link.watch).take_if(|watch| watch.until <= clock::now()).is_some();
        if is_over {
            return;
        }
        // The link itself tells of a failure.
        let _ = link.read(PROBE_KEY).await;
    }
}
