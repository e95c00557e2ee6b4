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

/// A limit on the work of exact questions, counted in steps and not in time. One step is about
/// the cost of looking at a byte.
///
/// Calls such as [`Policy::access`](crate::Policy::access) each get a default budget. Their
/// `_within` twins take yours, so that many questions can share one limit.
///
/// ```
/// use kapu::{Access, Robots, WorkBudget};
///
/// let policy = Robots::parse(b"User-agent: *\nDisallow: /cart/\n").policy("*");
/// assert_eq!(policy.access_within(&mut WorkBudget::new(100_000)), Access::Some);
/// assert_eq!(policy.access_within(&mut WorkBudget::new(0)), Access::Undecided);
/// ```
#[derive(Debug)]
pub struct WorkBudget(usize);

impl Default for WorkBudget {
    /// A second or two.
    fn default() -> Self {
        Self(1_000_000_000)
    }
}

impl WorkBudget {
    /// A budget of this many steps.
    pub fn new(steps: usize) -> Self {
        Self(steps)
    }

    /// Charges work of your own to the budget. It fails once nothing is left.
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
