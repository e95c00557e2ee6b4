//! Questions about one policy: is any URL of a kind allowed, or blocked?

use strum::{VariantArray, VariantNames};

use super::proof::overlap::{Requirement, find_shared_path};
use super::proof::view::View;
use crate::base::names::impl_names;
use crate::base::work::{Undecided, WorkBudget};
use crate::matching::path::ROBOTS_TXT;
use crate::matching::pattern::EVERYTHING;
use crate::matching::policy::Policy;
use crate::matching::url_pattern::url_patterns;

/// For sorting a policy's entries by head.
const STEPS_PER_ENTRY: usize = 50;

/// How much of a site a crawler may fetch. `/robots.txt` itself does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Access {
    /// Every URL is allowed.
    All,
    /// Some URLs are allowed and some are blocked.
    Some,
    /// Every URL is blocked.
    None,
    /// The work limit was reached.
    Undecided,
}

impl_names!(Access);

impl Policy {
    /// Whether the crawler may fetch all, some or none of the site.
    pub fn access(&self) -> Access {
        self.access_within(&mut WorkBudget::default())
    }

    /// Like [`access`](Self::access), within your own budget. [`WorkBudget`] has an example.
    pub fn access_within(&self, budget: &mut WorkBudget) -> Access {
        let view = View::of(self);
        let blocked_path = find_path(&view, EVERYTHING, Wanted::Blocked, budget);
        let allowed_path = find_path(&view, EVERYTHING, Wanted::Allowed, budget);
        match (blocked_path, allowed_path) {
            (Ok(None), _) => Access::All,
            (_, Ok(None)) => Access::None,
            (Ok(Some(_)), Ok(Some(_))) => Access::Some,
            _ => Access::Undecided,
        }
    }

    /// An allowed path that `pattern` matches, or `None` if it is proved that there is none.
    ///
    /// The pattern is written like a rule, and starts with `/` or `*`. Any other text is read as
    /// [`is_allowed`](Self::is_allowed) reads a URL, and its path is the pattern. So `a/` and
    /// `https://example.com/a/` both mean `/a/`, and an empty text means the whole site. Only the
    /// pattern `/robots.txt$` finds `/robots.txt` itself.
    ///
    /// ```
    /// let robots = kapu::Robots::parse(b"User-agent: *\nDisallow: /a/\nAllow: /*.css$\n");
    /// let policy = robots.policy("*");
    /// assert_eq!(policy.find_allowed("/a/"), Ok(Some("/a/x.css".into())));
    /// assert_eq!(policy.find_allowed("https://example.com/a/b$"), Ok(None));
    /// ```
    pub fn find_allowed(&self, pattern: &str) -> Result<Option<String>, Undecided> {
        self.find_allowed_within(pattern, &mut WorkBudget::default())
    }

    /// Like [`find_allowed`](Self::find_allowed), within your own budget.
    ///
    /// ```
    /// use kapu::{Robots, WorkBudget};
    ///
    /// let policy = Robots::parse(b"User-agent: *\nDisallow: /cart/\n").policy("*");
    /// let budget = &mut WorkBudget::new(100_000);
    /// assert_eq!(policy.find_allowed_within("/cart/", budget), Ok(None));
    /// assert_eq!(policy.find_allowed_within("/cart", budget), Ok(Some("/cart".into())));
    /// ```
    pub fn find_allowed_within(
        &self,
        pattern: &str,
        budget: &mut WorkBudget,
    ) -> Result<Option<String>, Undecided> {
        self.find(pattern, Wanted::Allowed, budget)
    }

    /// Like [`find_allowed`](Self::find_allowed), for a blocked path.
    pub fn find_blocked(&self, pattern: &str) -> Result<Option<String>, Undecided> {
        self.find_blocked_within(pattern, &mut WorkBudget::default())
    }

    /// Like [`find_blocked`](Self::find_blocked), within your own budget.
    ///
    /// ```
    /// use kapu::{Robots, Undecided, WorkBudget};
    ///
    /// let policy = Robots::parse(b"User-agent: *\nDisallow: /cart/\n").policy("*");
    /// assert_eq!(policy.find_blocked_within("/", &mut WorkBudget::new(10)), Err(Undecided));
    /// ```
    pub fn find_blocked_within(
        &self,
        pattern: &str,
        budget: &mut WorkBudget,
    ) -> Result<Option<String>, Undecided> {
        self.find(pattern, Wanted::Blocked, budget)
    }

    fn find(
        &self,
        pattern: &str,
        wanted: Wanted,
        budget: &mut WorkBudget,
    ) -> Result<Option<String>, Undecided> {
        budget.spend(STEPS_PER_ENTRY * self.list().entries().len())?;
        let patterns = url_patterns(pattern, self.profile());
        // Proofs leave this path out, so a search would find it neither allowed nor blocked.
        if patterns == [ROBOTS_TXT] {
            let path = String::from_utf8_lossy(ROBOTS_TXT).into_owned();
            let is_wanted = self.is_allowed(&path) == (wanted == Wanted::Allowed);
            return Ok(if is_wanted { Some(path) } else { None });
        }
        let view = View::of(self);
        let searches = patterns.iter().map(|pattern| find_path(&view, pattern, wanted, budget));
        first_found(searches)
    }
}

/// The verdict that a search is after.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Allowed,
    Blocked,
}

/// A path that matches `pattern` and has the wanted verdict.
fn find_path(
    view: &View<'_>,
    pattern: &[u8],
    wanted: Wanted,
    budget: &mut WorkBudget,
) -> Result<Option<String>, Undecided> {
    // `covering` matches every URL of the pattern, so no weaker entry decides any of them.
    let covering = view.list.decide_within(pattern, budget)?;
    let candidates = view.candidates(pattern, wanted == Wanted::Allowed, ..=covering, budget)?;
    let searches = candidates.map(|rank| {
        let in_pattern = Requirement::matches(pattern);
        let decided_by_candidate = Requirement::decided_by(view.list, rank);
        find_shared_path(in_pattern, decided_by_candidate, view.domain, budget)
    });
    first_found(searches)
}

/// One example settles a question, even if other searches were left undecided.
pub(super) fn first_found(
    searches: impl Iterator<Item = Result<Option<String>, Undecided>>,
) -> Result<Option<String>, Undecided> {
    let mut is_undecided = false;
    for search in searches {
        match search {
            Ok(Some(path)) => return Ok(Some(path)),
            Ok(None) => {}
            Err(Undecided) => is_undecided = true,
        }
    }
    if is_undecided { Err(Undecided) } else { Ok(None) }
}
