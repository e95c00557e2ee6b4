//! A whole scan on one machine: many inputs, all cores, and Parquet parts that survive a kill.

mod folder;
mod inputs;
mod part;

use std::collections::HashMap;
use std::fs::File;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;

use anyhow::{Context, Result, ensure};

use crate::{Rows, Settings, Tally};
use folder::Folder;
use inputs::Input;
pub use inputs::Inputs;
use part::Part;

/// A part takes inputs until they weigh this much: a second's work, and a table worth a file.
const PART_WEIGHT: u64 = 32 << 20;
/// The size of Common Crawl's robots.txt files, for inputs whose size is not known.
const URL_WEIGHT: u64 = 2 << 20;
const LEAST_WEIGHT: u64 = 4 << 10;
/// After so many inputs have failed in a row, the fault lies elsewhere.
const MOST_FAILURES_IN_A_ROW: usize = 20;

/// What a job needs of the program that runs it.
pub trait Host: Sync {
    /// The whole body of `url`, in a file that is open at its start.
    fn download(&self, url: &str) -> Result<File>;
    /// Tells the user of something that does not stop the job.
    fn warn(&self, message: &str);
    /// The work begins, and is `total` units long.
    fn begin(&self, total: u64);
    /// So many more units are done.
    fn advance(&self, units: u64);
}

/// How a job ended.
pub struct Summary {
    /// For the whole folder, earlier runs included.
    pub tally: Tally,
    /// How many inputs there are.
    pub inputs: usize,
    /// Those that an earlier run had done.
    pub resumed: usize,
    /// Those that could not be opened.
    pub failed: usize,
}

struct Job<'a> {
    settings: &'a Settings,
    folder: Folder,
    host: &'a dyn Host,
    failed: AtomicUsize,
    failed_in_a_row: AtomicUsize,
}

/// Scans the inputs that `output` does not hold yet.
pub fn run(
    inputs: Inputs<'_>,
    output: &Path,
    settings: &Settings,
    threads: NonZeroUsize,
) -> Result<Summary> {
    let (host, inputs) = inputs.finish();
    ensure!(!inputs.is_empty(), "there is nothing to scan; the list is empty");
    let in_output = || format!("cannot use the folder {}", output.display());
    let folder = Folder::claim(output).with_context(in_output)?;
    let count = inputs.len();
    let (left, mut tally) = resume(&folder, inputs, settings).with_context(in_output)?;

    let job = Job { settings, folder, host, failed: 0.into(), failed_in_a_row: 0.into() };
    host.begin(left.iter().map(|input| input.size.unwrap_or(URL_WEIGHT)).sum());
    tally += &job.make(&plan(&left), threads)?;
    Ok(Summary {
        tally,
        inputs: count,
        resumed: count - left.len(),
        failed: job.failed.into_inner(),
    })
}

/// The inputs that are left, and the counts of the others.
fn resume(
    folder: &Folder,
    mut inputs: Vec<Input>,
    settings: &Settings,
) -> Result<(Vec<Input>, Tally)> {
    let mut left: HashMap<_, _> =
        inputs.iter().map(|input| (input.name.clone(), input.size)).collect();
    let mut tally = Rows::new(settings, &[]).tally;
    folder.for_each_receipt(|receipt| {
        let Settings { agents, lint } = &receipt.settings;
        ensure!(
            receipt.settings == *settings,
            "it holds a scan for {}, {} --lint; ask for the same, or choose another folder",
            agents.join(", "),
            if *lint { "with" } else { "without" },
        );
        for Input { name, size, .. } in receipt.inputs {
            let now = left.remove(&name).with_context(|| {
                format!("it holds a scan of {name}, which is not among the inputs; name that too, or choose another folder")
            })?;
            ensure!(now == size, "{name} has changed since it was scanned; choose another folder");
        }
        tally += &receipt.tally;
        Ok(())
    })?;
    inputs.retain(|input| left.contains_key(&input.name));
    Ok((inputs, tally))
}

fn plan(mut inputs: &[Input]) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    while !inputs.is_empty() {
        let mut weight = 0;
        let has_room = |input: &&Input| {
            let before = weight;
            weight += input.size.unwrap_or(URL_WEIGHT).max(LEAST_WEIGHT);
            before < PART_WEIGHT
        };
        let (own, rest) = inputs.split_at(inputs.iter().take_while(has_room).count());
        parts.push(Part::new(own));
        inputs = rest;
    }
    parts
}

impl Job<'_> {
    /// Each thread makes parts of its own while there are any, and then helps with the others'.
    fn make(&self, parts: &[Part<'_>], threads: NonZeroUsize) -> Result<Tally> {
        let (next, must_stop) = (AtomicUsize::new(0), AtomicBool::new(false));
        let worker = || {
            let own = std::iter::from_fn(|| parts.get(next.fetch_add(1, Ordering::Relaxed)));
            let mut tally = Tally::default();
            for part in own.chain(parts).take_while(|_| !must_stop.load(Ordering::Relaxed)) {
                tally +=
                    &part.work(self).inspect_err(|_| must_stop.store(true, Ordering::Relaxed))?;
                let failed = self.failed_in_a_row.load(Ordering::Relaxed);
                ensure!(
                    failed < MOST_FAILURES_IN_A_ROW,
                    "{failed} inputs in a row could not be read; mend that, and run the same command again"
                );
            }
            Ok(tally)
        };
        thread::scope(|scope| {
            let workers = Vec::from_iter((0..threads.get()).map(|_| scope.spawn(worker)));
            workers.into_iter().try_fold(Tally::default(), |mut tally, worker| {
                tally += &worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
                Ok(tally)
            })
        })
    }

    fn input_is_over(&self, input: &Input, damaged: u64) {
        self.failed_in_a_row.store(0, Ordering::Relaxed);
        self.host.advance(if input.size.is_none() { URL_WEIGHT } else { 0 });
        if damaged > 0 {
            self.host.warn(&format!("{}: damaged records skipped: {damaged}", input.name));
        }
    }

    fn input_failed(&self, input: &Input, error: &anyhow::Error) {
        self.failed.fetch_add(1, Ordering::Relaxed);
        self.failed_in_a_row.fetch_add(1, Ordering::Relaxed);
        self.host.advance(input.size.unwrap_or(URL_WEIGHT));
        self.host.warn(&format!("cannot read {}: {error:#}", input.name));
    }
}
