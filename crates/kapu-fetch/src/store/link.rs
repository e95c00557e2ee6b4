//! The connection to the server. It is made again when it breaks, and the crawler is told.

use std::mem;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use kapu_politeness::{ClockShift, Moment};
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::driver::{Connection, Driver};
use super::event::StoreEvent;
use super::exchange::{Reading, Swap};
use super::health::{Health, PAUSE_BETWEEN_TRIES};
use crate::clock;
use crate::counts::{Counter, Counts};
use crate::error::Error;
use crate::sync::lock;

const WATCH_INTERVAL: Duration = Duration::from_secs(1);
const MAX_FLUSH_TIME: Duration = Duration::from_secs(2);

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
    unsent_steps: Mutex<watch::Sender<()>>,
    listener: Mutex<Option<Listener>>,
    trips: Counter,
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
            health: Mutex::new(Health::new()),
            watch: Mutex::default(),
            unsent_steps: Mutex::default(),
            listener: Mutex::default(),
            trips: Counter::default(),
        })
    }

    pub fn address(&self) -> &str {
        self.driver.address()
    }

    pub fn set_listener(&self, listener: Listener) {
        *lock(&self.listener) = Some(listener);
    }

    pub fn server_start(&self) -> Option<Moment> {
        lock(&self.health).server_start_micros.map(Moment::from_micros)
    }

    /// On the local clock.
    pub fn recovers_until(&self) -> Moment {
        lock(&self.health).recovers_until
    }

    pub fn counts(&self) -> Counts {
        Counts {
            store_trips: self.trips.get(),
            store_outages: lock(&self.health).outages,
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
            let known_start = lock(&self.health).server_start_micros;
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
        if let Some(error) = lock(&self.health).recent_failure(clock::now()) {
            return Err(error);
        }
        let connection = self.driver.connect().await.map_err(|error| self.note_failure(error))?;
        Ok(current.insert((self.connections.add_one(), connection)).clone())
    }

    fn note_reply(&self, start_micros: i64) {
        let events = lock(&self.health).note_reply(start_micros, clock::now());
        for event in &events {
            self.tell(event);
        }
    }

    /// Returns the error for the caller.
    fn note_failure(&self, cause: Error) -> Error {
        let (error, warning) = lock(&self.health).note_failure(cause, clock::now());
        if let Some(warning) = warning {
            self.tell(&warning);
        }
        error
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
        while lock(&self.health).is_away() {
            if self.read(PROBE_KEY).await.is_err_and(|error| error.is_store_away()) {
                sleep(PAUSE_BETWEEN_TRIES).await;
            } else {
                return;
            }
        }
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
    pub fn note_unsent_step(&self) -> watch::Receiver<()> {
        lock(&self.unsent_steps).subscribe()
    }

    /// Waits only for the steps so far, since a busy crawler always has further ones.
    pub async fn flush(&self) {
        let (later_steps, _holds_later_flushes) = watch::channel(());
        let earlier_steps = mem::replace(&mut *lock(&self.unsent_steps), later_steps);
        let _ = timeout(MAX_FLUSH_TIME, earlier_steps.closed()).await;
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
