//! The traits that each type implements, and how long results live. The compiler does the checking.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use kapu::{
    Access, Agent, AgentLine, Basis, Change, Claim, CleanParam, Comparison, ContentSignal,
    ContentUsage, ContentUse, Crawler, Diff, FetchOutcome, Group, Guidance, OtherChange, Outcome,
    Policy, Profile, Purpose, Reason, RequestRate, Robots, Rule, SharedChange, TimeWindow,
    Undecided, Verdict, WholeSite,
};

/// Compiles if the type has these traits, and those that every public type has.
macro_rules! implements {
    ($type:ty: $($traits:tt)+) => {
        const _: () = {
            const fn check<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + $($traits)+>() {}
            check::<$type>();
        };
    };
}

implements!(Robots: Clone + 'static);
implements!(Policy: Clone + 'static);
implements!(Verdict<'_>: Copy + Eq);
implements!(Reason: Copy + Eq + Hash + Display);
implements!(Group<'_>: Copy);
implements!(AgentLine<'_>: Copy + Eq);
implements!(Rule<'_>: Copy + Eq + Display);
implements!(Profile: Copy + Default + Ord + Hash + Display);

implements!(Agent<'_>: Copy + From<&'static Crawler>);
implements!(Crawler: 'static);
implements!(Purpose: Copy + Ord + Hash + Display);
implements!(Claim: Copy + Ord + Hash + Display);
implements!(Basis: Copy + Ord + Hash + Display);

implements!(Access: Copy + Ord + Hash + Display);
implements!(Outcome: Copy + Eq + Hash + Display);
implements!(Change: Clone + Eq + Hash);
implements!(Comparison: Clone);
implements!(Diff: Clone);
implements!(SharedChange: Clone);
implements!(OtherChange: Clone);
implements!(WholeSite: Copy + Ord + Hash);
implements!(Undecided: Copy + Eq + Error);

implements!(CleanParam<'_>: Copy + Eq);
implements!(ContentSignal: Copy + Default + Eq);
implements!(ContentUsage: Copy + Default + Eq);
implements!(ContentUse: Copy + Ord);
implements!(RequestRate: Copy + Eq);
implements!(TimeWindow: Copy + Eq + Display);

implements!(FetchOutcome: Copy + Eq);
implements!(Guidance: Copy + Eq);

#[cfg(feature = "tags")]
mod tags {
    use kapu::tags::{Directive, ImagePreview, PageRules, PageTags, Place, Statement};

    use super::*;

    implements!(PageTags: Clone + Default);
    implements!(PageRules: Clone);
    implements!(Statement: Clone + Eq + Display);
    implements!(Place: Copy + Eq);
    implements!(Directive: Copy + Ord + Hash + Display);
    implements!(ImagePreview: Copy + Ord + Hash);
}

// These results borrow from the file or the policy, and outlive the value that gave them.
const _: for<'a> fn(&'a Policy, &str) -> Verdict<'a> = |policy, url| policy.check(url);
const _: for<'a> fn(Verdict<'a>) -> Option<Rule<'a>> = |verdict| verdict.rule();
const _: for<'a> fn(Verdict<'a>) -> Option<&'a str> = |verdict| verdict.group();
const _: for<'a> fn(Rule<'a>) -> &'a str = |rule| rule.pattern();
const _: for<'a> fn(AgentLine<'a>) -> &'a str = |agent| agent.value();
const _: for<'a> fn(Group<'a>) -> Vec<Rule<'a>> = |group| group.rules().collect();
const _: for<'a> fn(Group<'a>) -> Vec<AgentLine<'a>> = |group| group.agents().collect();
const _: for<'a> fn(Agent<'a>) -> &'a str = |agent| agent.token();
const _: for<'a> fn(CleanParam<'a>) -> Option<&'a str> = |param| param.path();
const _: for<'a> fn(CleanParam<'a>) -> Vec<&'a str> = |param| param.parameters().collect();
