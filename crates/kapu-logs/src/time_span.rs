//! The earliest and the latest of some times.

/// Both ends are included. The unit is the caller's.
#[derive(Clone, Copy, Default)]
pub(crate) struct TimeSpan {
    ends: Option<(i64, i64)>,
}

impl TimeSpan {
    pub fn include(&mut self, time: i64) {
        let (first, last) = self.ends.unwrap_or((time, time));
        self.ends = Some((first.min(time), last.max(time)));
    }

    pub fn contains(self, time: i64) -> bool {
        self.ends.is_some_and(|(first, last)| (first..=last).contains(&time))
    }

    pub fn length(self) -> i64 {
        self.ends.map_or(0, |(first, last)| last - first)
    }
}
