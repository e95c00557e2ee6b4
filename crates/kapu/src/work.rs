//! A limit on effort that does not depend on the machine, so that answers do not either.

/// An exact question could not be settled. The answer is then "undecided", never a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undecided;

impl std::fmt::Display for Undecided {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("the question could not be settled within the work limit")
    }
}

impl std::error::Error for Undecided {}

/// Steps left to spend. One is about the cost of looking at a byte.
#[derive(Debug)]
pub struct Work(usize);

impl Default for Work {
    /// A second or two.
    fn default() -> Self {
        Self(1_000_000_000)
    }
}

impl Work {
    /// A smaller budget than the usual one.
    pub fn of(steps: usize) -> Self {
        Self(steps)
    }

    /// Fails once nothing is left.
    pub fn spend(&mut self, steps: usize) -> Result<(), Undecided> {
        self.0 = self.0.saturating_sub(steps);
        if self.is_spent() { Err(Undecided) } else { Ok(()) }
    }

    /// Whether no question can be answered any more.
    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// Runs `job` on a share of what is left, so that one hard part cannot starve the easy ones.
    pub(crate) fn on_a_share<T>(&mut self, job: impl FnOnce(&mut Self) -> T) -> T {
        let granted = self.0.div_ceil(8);
        let mut share = Self(granted);
        let result = job(&mut share);
        self.0 -= granted - share.0;
        result
    }
}
