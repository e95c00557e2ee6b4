//! Questions within a work budget get the right answer or none, never a wrong one.

use kapu::{Access, Agent, Outcome, Robots, Undecided, WorkBudget};

const OLD: &[u8] = b"\
User-agent: *
Disallow: /shop/
Allow: /*.jpg$
Disallow: /shop/private/
";

/// It opens `/shop/private/x.jpg`.
const NEW: &[u8] = b"\
User-agent: *
Disallow: /shop/
Allow: /*.jpg$
";

const AMPLE_STEPS: usize = 50_000;

/// Asks `question` with ever larger budgets. It must be `undecided` with none, `right` with an
/// ample one, and one of the two in between.
#[track_caller]
fn assert_right_or_undecided<T: PartialEq + std::fmt::Debug>(
    question: impl Fn(&mut WorkBudget) -> T,
    right: &T,
    undecided: &T,
) {
    assert_eq!(&question(&mut WorkBudget::new(0)), undecided);
    assert_eq!(&question(&mut WorkBudget::new(AMPLE_STEPS)), right);
    for steps in (0..AMPLE_STEPS).step_by(50) {
        let answer = &question(&mut WorkBudget::new(steps));
        assert!(answer == right || answer == undecided, "{answer:?} with {steps} steps");
    }
}

#[test]
fn access_is_right_or_undecided() {
    let policy = Robots::parse(OLD).policy("foo");
    let question = |budget: &mut _| policy.access_within(budget);
    assert_right_or_undecided(question, &Access::Some, &Access::Undecided);
}

#[test]
fn a_search_is_right_or_undecided() {
    let policy = Robots::parse(NEW).policy("foo");

    let any_allowed = |budget: &mut _| policy.find_allowed_within("/shop/", budget);
    assert_right_or_undecided(any_allowed, &Ok(Some("/shop/x.jpg".into())), &Err(Undecided));

    let any_blocked = |budget: &mut _| policy.find_blocked_within("/*.jpg$", budget);
    assert_right_or_undecided(any_blocked, &Ok(None), &Err(Undecided));
}

#[test]
fn a_comparison_is_right_or_undecided() {
    let old = Robots::parse(OLD).policy("foo");
    let new = Robots::parse(NEW).policy("foo");
    let question = |budget: &mut _| old.compare_within(&new, budget).outcome();
    assert_right_or_undecided(question, &Outcome::Different, &Outcome::Undecided);
}

#[test]
fn a_diff_is_right_or_undecided() {
    let old = Robots::parse(OLD);
    let new = Robots::parse(NEW);
    let question = |budget: &mut _| old.diff_within(&new, &[Agent::new("foo")], budget).outcome();
    assert_right_or_undecided(question, &Outcome::Different, &Outcome::Undecided);
}

#[test]
fn questions_that_share_a_budget_use_it_up() {
    let policy = Robots::parse(OLD).policy("foo");
    let budget = &mut WorkBudget::new(AMPLE_STEPS);
    let answers: Vec<_> = (0..1_000).map(|_| policy.access_within(budget)).collect();
    assert_eq!(answers.first(), Some(&Access::Some));
    assert_eq!(answers.last(), Some(&Access::Undecided));
    assert!(budget.is_spent());
}

#[test]
fn without_a_budget_no_agent_gets_a_class() {
    let robots = Robots::parse(OLD);
    let classes = robots.agent_classes(&[Agent::new("foo")], &mut WorkBudget::new(0));
    assert!(classes.is_empty());
}
