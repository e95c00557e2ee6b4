//! Cuts a large WARC file into *segments*, each of which becomes a part of its own. So all cores
//! can unpack one file, and a scan resumes within it.

use std::ops::Range;

use super::input::Input;
use crate::warc::has_boundaries;

/// A part holds about this much of the inputs, which is about a second's work.
pub(super) const PART_BYTES: u64 = 32 << 20;

/// What is left to do of `input`, if parts hold the ranges `done`, which are in order.
pub(super) fn unfinished(input: Input, done: &[Range<u64>]) -> Vec<Input> {
    let size = input.estimated_size();
    if done.is_empty() && !(size > PART_BYTES && can_be_cut(&input)) {
        return vec![input];
    }
    let ranges = gaps(size, done).into_iter().flat_map(cut_evenly);
    ranges.map(|range| input.with_segment(range)).collect()
}

/// A file that cannot be read will say why when it is scanned.
fn can_be_cut(input: &Input) -> bool {
    let Some(file) = input.open_on_disk() else { return false };
    file.and_then(|file| has_boundaries(&file)).unwrap_or(false)
}

fn gaps(size: u64, done: &[Range<u64>]) -> Vec<Range<u64>> {
    let mut gaps = Vec::new();
    let mut start = 0;
    for range in done {
        gaps.push(start..range.start);
        start = range.end;
    }
    gaps.push(start..size);
    gaps.retain(|gap| !gap.is_empty());
    gaps
}

fn cut_evenly(range: Range<u64>) -> impl Iterator<Item = Range<u64>> {
    let length = range.end - range.start;
    let step = length.div_ceil(length.div_ceil(PART_BYTES));
    let end = range.end;
    range.step_by(step as usize).map(move |start| start..end.min(start + step))
}
