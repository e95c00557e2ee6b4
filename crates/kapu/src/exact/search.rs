//! Questions about one policy: is any URL of a kind allowed, or blocked?

use strum::{VariantArray, VariantNames};

use super::example::Domain;
use super::overlap::{Party, find_shared_path};
use super::view::View;
use crate::Policy;
use crate::matcher::pattern::EVERYTHING;
use crate::matcher::url_patterns;
use crate::names::impl_names;
use crate::work::{Undecided, WorkBudget};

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

/// [`Policy::access`], drawing on a budget that the caller shares between questions.
pub fn access(policy: &Policy, work: &mut WorkBudget) -> Access {
    let view = view_of(policy);
    match [false, true].map(|allowed| find_in(&view, EVERYTHING, allowed, work)) {
        [Ok(None), _] => Access::All,
        [_, Ok(None)] => Access::None,
        [Ok(Some(_)), Ok(Some(_))] => Access::Some,
        _ => Access::Undecided,
    }
}

/// A path that `pattern`, written like a rule, matches and that has the verdict `allowed`.
pub fn find_url(
    policy: &Policy,
    pattern: &str,
    allowed: bool,
    work: &mut WorkBudget,
) -> Result<Option<String>, Undecided> {
    let view = view_of(policy);
    work.spend(50 * policy.list().entries().len())?;
    let patterns = url_patterns(pattern, policy.profile());
    first_found(patterns.iter().map(|pattern| find_in(&view, pattern, allowed, work)))
}

pub(super) fn view_of(policy: &Policy) -> View<'_> {
    View::new(policy.list(), Domain::of(policy.profile(), policy.profile()))
}

fn find_in(
    view: &View<'_>,
    pattern: &[u8],
    allowed: bool,
    work: &mut WorkBudget,
) -> Result<Option<String>, Undecided> {
    let takes_the_rest = view.list.decide_among(pattern, |_| true, work)?;
    first_found(view.neighbours(pattern, allowed, ..=takes_the_rest, work)?.map(|rank| {
        find_shared_path(
            [Party::unranked(pattern), Party::entry(view.list, rank)],
            view.domain,
            work,
        )
    }))
}

/// One example settles a question even if other searches were left undecided.
fn first_found<T>(
    searches: impl Iterator<Item = Result<Option<T>, Undecided>>,
) -> Result<Option<T>, Undecided> {
    let mut failure = Ok(None);
    for search in searches {
        match search {
            Ok(Some(_)) => return search,
            Ok(None) => {}
            Err(_) => failure = search,
        }
    }
    failure
}
