//! Has several threads read pages, and hands their visits to the frontier in the pages' order.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;

use super::frontier::Frontier;
use super::reader::{Reader, Visit};
use crate::survey::{Answer, PageId};
use crate::sync::lock;

/// How far the threads may read on while an earlier page is slow to answer.
const MAX_PAGES_AHEAD: usize = 1_024;

type Job = (PageId, Arc<str>);
type Done = (PageId, thread::Result<Visit>);

/// Visits the pages from index `first` on, including those that are found along the way.
/// `on_progress` gets the number of pages that are done, and of those that are known.
pub fn visit_from(
    first: usize,
    frontier: &mut Frontier<'_>,
    reader: &Reader<'_>,
    threads: NonZeroUsize,
    on_progress: &mut impl FnMut(usize, usize),
) {
    let (job_sender, job_receiver) = mpsc::channel();
    let (done_sender, done_receiver) = mpsc::channel();
    let job_receiver = Mutex::new(job_receiver);
    thread::scope(|scope| {
        for _ in 0..threads.get() {
            let (jobs, done) = (&job_receiver, done_sender.clone());
            scope.spawn(move || work(reader, jobs, &done));
        }
        // The threads end when the dispatcher, and with it the sender of jobs, is dropped.
        let dispatcher =
            Dispatcher { jobs: job_sender, done: done_receiver, early: HashMap::new() };
        dispatcher.run(first, frontier, on_progress);
    });
}

fn work(reader: &Reader<'_>, jobs: &Mutex<Receiver<Job>>, done: &Sender<Done>) {
    loop {
        let Ok((id, url)) = lock(jobs).recv() else { return };
        // Only the probe for missing pages needs the text, and many visits may wait in memory.
        let visit_without_text = || Visit { text: String::new(), ..reader.visit(&url) };
        // A panic must reach the dispatcher, which would otherwise wait for this page for ever.
        let visit = catch_unwind(AssertUnwindSafe(visit_without_text));
        if done.send((id, visit)).is_err() {
            return;
        }
    }
}

struct Dispatcher {
    jobs: Sender<Job>,
    done: Receiver<Done>,
    /// The visits that wait for an earlier page.
    early: HashMap<PageId, Visit>,
}

impl Dispatcher {
    fn run(
        mut self,
        first: usize,
        frontier: &mut Frontier<'_>,
        on_progress: &mut impl FnMut(usize, usize),
    ) {
        let mut recorded = first;
        let mut dispatched = first;
        while recorded < frontier.pages.len() {
            on_progress(recorded, frontier.pages.len());
            while dispatched < frontier.pages.len().min(recorded + MAX_PAGES_AHEAD) {
                self.dispatch(PageId::at(dispatched), frontier);
                dispatched += 1;
            }
            let id = PageId::at(recorded);
            frontier.record(id, self.wait_for(id));
            recorded += 1;
        }
    }

    fn dispatch(&mut self, id: PageId, frontier: &Frontier<'_>) {
        let Some(url) = frontier.url_to_visit(id) else {
            self.early.insert(id, Answer::NotAsked.into());
            return;
        };
        self.jobs.send((id, url)).expect("the receiver outlives the dispatcher");
    }

    fn wait_for(&mut self, wanted: PageId) -> Visit {
        loop {
            if let Some(visit) = self.early.remove(&wanted) {
                return visit;
            }
            let (id, visit) = self.done.recv().expect("the threads outlive the dispatcher");
            self.early.insert(id, visit.unwrap_or_else(|panic| resume_unwind(panic)));
        }
    }
}
