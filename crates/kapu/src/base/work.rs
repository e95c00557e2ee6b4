//! A limit on work, counted in steps, so that a slow machine gives the same answers as a fast one.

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
pub struct WorkBudget {
    steps_left: usize,
}

/// A second or two of work.
const DEFAULT_STEPS: usize = 1_000_000_000;

/// One part of a question may use an eighth of the steps that are left.
const SHARES: usize = 8;

impl Default for WorkBudget {
    /// Enough for a second or two.
    fn default() -> Self {
        Self::new(DEFAULT_STEPS)
    }
}

impl WorkBudget {
    /// A budget of this many steps.
    pub fn new(steps: usize) -> Self {
        Self { steps_left: steps }
    }

    /// Charges work of your own to the budget. It fails once nothing is left.
    ///
    /// ```
    /// use kapu::{Undecided, WorkBudget};
    ///
    /// let mut budget = WorkBudget::new(100);
    /// assert_eq!(budget.spend(60), Ok(()));
    /// assert_eq!(budget.spend(60), Err(Undecided));
    /// assert!(budget.is_spent());
    /// ```
    pub fn spend(&mut self, steps: usize) -> Result<(), Undecided> {
        self.steps_left = self.steps_left.saturating_sub(steps);
        if self.is_spent() { Err(Undecided) } else { Ok(()) }
    }

    /// Whether no question can be answered any more.
    pub fn is_spent(&self) -> bool {
        self.steps_left == 0
    }

    /// Runs `job` on a share of what is left, so that one hard part cannot starve the easy ones.
    pub(crate) fn with_share<T>(&mut self, job: impl FnOnce(&mut Self) -> T) -> T {
        let granted = self.steps_left.div_ceil(SHARES);
        let mut share = Self::new(granted);
        let result = job(&mut share);
        let used = granted - share.steps_left;
        self.steps_left -= used;
        result
    }
}
