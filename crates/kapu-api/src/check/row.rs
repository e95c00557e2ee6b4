//! The answer for one URL and one agent.

use kapu::{Policy, Profile, Reason};
use kapu_messages::{Message, message};
use serde::Serialize;

use super::explanation::VerdictExplanation;
use super::fetch_report::FetchReport;
use crate::phrases::cause_of;

/// Why a URL gets no verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum NoVerdict {
    /// It has another scheme, host or port than the fetched file.
    OtherOrigin,
    /// It is mistyped, as `https:/a` is.
    NotAUrl,
}

/// The verdict on one URL for one agent.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckRow {
    /// As it was given.
    pub url: String,
    /// As it was given.
    pub agent: String,
    /// How the file was read.
    pub profile: Profile,
    /// The verdict. There is none for a mistyped URL, or one of another origin.
    pub allowed: Option<bool>,
    /// The name of a [`Reason`], or of a [`NoVerdict`].
    pub reason: &'static str,
    /// The number of the line that decided.
    pub line: Option<u32>,
    /// That line's rule.
    pub rule: Option<String>,
    /// The name of the group whose rules were consulted.
    pub group: Option<String>,
    /// The seconds that the crawler waits between requests.
    pub crawl_delay: Option<f64>,
    /// How the file was fetched, if it was.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub fetch: Option<FetchReport>,
    /// The steps to the verdict, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub explanation: Option<VerdictExplanation>,
    /// The reason in a few words.
    #[serde(skip)]
    pub cause: Message,
    /// Set if `allowed` is not.
    #[serde(skip)]
    pub no_verdict: Option<NoVerdict>,
}

impl CheckRow {
    pub(super) fn new(
        url: &str,
        agent: &str,
        policy: &Policy,
        fetch: Option<&FetchReport>,
    ) -> Self {
        let verdict = policy.check(url);
        let mut cause = cause_of(&verdict);
        if let Some(fetch) = fetch
            && matches!(verdict.reason(), Reason::Unavailable | Reason::Unreachable)
        {
            cause = message!(cause_with_fetch, cause, fetch = &fetch.summary);
        }
        Self {
            url: url.to_owned(),
            agent: agent.to_owned(),
            profile: policy.profile(),
            allowed: Some(verdict.is_allowed()),
            reason: verdict.reason().name(),
            line: verdict.line(),
            rule: verdict.rule().map(|rule| rule.to_string()),
            group: verdict.group().map(str::to_owned),
            crawl_delay: policy.crawl_delay().map(|delay| delay.as_secs_f64()),
            fetch: fetch.cloned(),
            explanation: None,
            cause,
            no_verdict: None,
        }
    }

    pub(super) fn without_verdict(
        why: NoVerdict,
        url: &str,
        agent: &str,
        profile: Profile,
        fetch: Option<&FetchReport>,
    ) -> Self {
        let cause = match why {
            NoVerdict::OtherOrigin => message!(cause_other_origin),
            NoVerdict::NotAUrl => message!(cause_not_a_url),
        };
        Self {
            url: url.to_owned(),
            agent: agent.to_owned(),
            profile,
            allowed: None,
            reason: why.into(),
            line: None,
            rule: None,
            group: None,
            crawl_delay: None,
            fetch: fetch.cloned(),
            explanation: None,
            cause,
            no_verdict: Some(why),
        }
    }
}
