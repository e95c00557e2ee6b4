//! One turn in the store: reserved there, kept alive, and ended.

use std::sync::Arc;
use std::time::Duration;

use kapu_politeness::{Moment, Turn, Turns, Wait};
use tokio::runtime::Handle;
use tokio::sync::{Notify, watch};
use tokio::time::timeout;

use super::Store;
use super::exchange::{LEASE_TIME, RECOVERY_TIME, RENEWAL_INTERVAL, Reading, Reply, Swap};
use super::format;
use super::link::Link;
use crate::clock;
use crate::error::Error;

/// Tells the store of a turn's steps. A task does that, so that none of them has to wait.
pub(crate) struct Lease {
    host: SharedHost,
    runtime: Handle,
    /// Whether the store may list the turn. That is so from when it is asked to, since the caller
    /// may be cancelled before the answer.
    may_be_open: bool,
    told_next_turn: Moment,
    /// To the task, while there is one.
    steps: Option<watch::Sender<Step>>,
}

#[derive(Clone)]
struct Step {
    turn: Turn,
    /// Keeps a flush waiting until this step is stored.
    _unsent: Option<watch::Receiver<()>>,
}

#[derive(Clone)]
struct SharedHost {
    link: Arc<Link>,
    key: Arc<str>,
    /// Wakes this process's next caller.
    changed: Arc<Notify>,
}

impl Lease {
    pub fn new(store: &Store, host_name: &str, changed: Arc<Notify>) -> Self {
        let key = format!("kapu:host:{host_name}").into();
        let host = SharedHost { link: Arc::clone(&store.link), key, changed };
        Self {
            host,
            runtime: Handle::current(),
            may_be_open: false,
            told_next_turn: Moment::LONG_AGO,
            steps: None,
        }
    }

    /// Gives the host to `turn`, or returns the wait, on the local clock.
    pub async fn reserve(&mut self, turn: &Turn) -> Result<Option<Wait>, Error> {
        let mut reading = self.host.link.read(&self.host.key).await?;
        // If the server was away for long, the leases of living workers have run out.
        let recovers_until = self.host.link.recovers_until();
        if clock::now() < recovers_until {
            return Ok(Some(Wait::ForOthers(recovers_until)));
        }
        loop {
            let mut turns = self.host.decode(&reading)?;
            if let Err(wait) = reserve_in(&mut turns, turn, &reading.reply) {
                return Ok(Some(self.host.wait_locally(wait, &reading)));
            }
            if !turn.is_open() {
                return Ok(None);
            }
            self.may_be_open = true;
            let server_start = reading.reply.start();
            reading = self.host.swap(&reading, &turns).await?;
            self.may_be_open = reading.reply.is_swapped;
            // A server that has restarted in between may have lost another worker's turn.
            if reading.reply.is_swapped && reading.reply.start() == server_start {
                self.start_task(Step { turn: *turn, _unsent: None }, Some(reading));
                return Ok(None);
            }
        }
    }

    /// Passes on that `turn` has begun or ended, if that is news to other workers.
    pub fn tell(&mut self, turn: &Turn) {
        let has_news = self.may_be_open || turn.next_turn() > self.told_next_turn;
        if !has_news {
            return;
        }
        self.may_be_open = turn.is_open();
        self.told_next_turn = turn.next_turn();

        let unsent = (!turn.is_open()).then(|| self.host.link.note_unsent_step());
        let step = Step { turn: *turn, _unsent: unsent };
        match &self.steps {
            Some(steps) => {
                steps.send_replace(step);
            }
            None => self.start_task(step, None),
        }
        // The task ends with such a step. A pause that is reported later gets another.
        if !turn.is_open() {
            self.steps = None;
        }
    }

    /// With a `reading`, the store has the `first` step already.
    fn start_task(&mut self, first: Step, reading: Option<Reading>) {
        let (steps, mut receiver) = watch::channel(first);
        if reading.is_none() {
            receiver.mark_changed();
        }
        self.runtime.spawn(self.host.clone().follow(receiver, reading));
        self.steps = Some(steps);
    }
}

fn reserve_in(turns: &mut Turns, turn: &Turn, reply: &Reply) -> Result<(), Wait> {
    let first_turn = first_safe_turn(turn.pace().delay, reply);
    if reply.now < first_turn {
        return Err(Wait::ForOthers(first_turn));
    }
    turns.reserve(turn, reply.now, reply.now + LEASE_TIME)
}

/// The server knows of no turn before its start, though there may have been one just then.
fn first_safe_turn(delay: Duration, reply: &Reply) -> Moment {
    if reply.has_restarted {
        return reply.start() + delay.max(RECOVERY_TIME);
    }
    // It looks new. If it is not, a worker that knows better will say so within this time.
    reply.start() + delay.min(RECOVERY_TIME)
}

impl SharedHost {
    fn decode(&self, reading: &Reading) -> Result<Turns, Error> {
        if reading.reply.value.is_empty() {
            return Ok(Turns::default());
        }
        let (turns, _) = format::decode(&self.key, &reading.reply.value)?;
        Ok(turns)
    }

    /// Puts `turns` in the place of what was read. They are kept only while they matter.
    async fn swap(&self, reading: &Reading, turns: &Turns) -> Result<Reading, Error> {
        let keep_for = turns.matters_until().since(reading.reply.now);
        let new = if keep_for.is_zero() { Vec::new() } else { format::encode(turns, b"") };
        let swap = Swap { expected: &reading.reply.value, new: &new, keep_for };
        self.link.swap(&self.key, swap).await
    }

    fn wait_locally(&self, wait: Wait, reading: &Reading) -> Wait {
        let (Wait::Until(on_server) | Wait::ForOthers(on_server)) = wait;
        let moment = on_server.shifted(reading.to_local);
        self.link.watch_until(moment);
        match wait {
            Wait::Until(_) => Wait::Until(moment),
            Wait::ForOthers(_) => Wait::ForOthers(moment),
        }
    }

    /// Stores each step, and renews the lease between them, for as long as the turn is open.
    async fn follow(self, mut steps: watch::Receiver<Step>, mut last: Option<Reading>) {
        loop {
            let _ = timeout(RENEWAL_INTERVAL, steps.changed()).await;
            let turn = steps.borrow_and_update().turn;
            self.link.watch_until(turn.next_turn());
            match self.record(&turn, last.take()).await {
                Ok(reading) => last = Some(reading),
                Err(error) if error.is_store_away() => {
                    self.link.wait_until_back().await;
                    steps.mark_changed();
                    continue;
                }
                // The host's next caller meets the same error, and is told.
                Err(_) => return,
            }
            self.changed.notify_one();
            if !turn.is_open() {
                return;
            }
        }
    }

    /// `last` saves a trip if no other worker has been at the host since.
    async fn record(&self, turn: &Turn, last: Option<Reading>) -> Result<Reading, Error> {
        let mut reading = match last {
            Some(reading) => reading,
            None => self.link.read(&self.key).await?,
        };
        loop {
            let lease_end = (clock::now() + LEASE_TIME).shifted(reading.to_server);
            let mut turns = self.decode(&reading)?;
            turns.record(&turn.shifted(reading.to_server), lease_end);
            reading = self.swap(&reading, &turns).await?;
            if reading.reply.is_swapped {
                return Ok(reading);
            }
        }
    }
}
