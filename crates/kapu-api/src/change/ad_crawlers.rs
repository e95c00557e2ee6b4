//! A closed site names the crawlers that check ads, since most ignore `*`. They stay out when the
//! site is opened, because a block by name may be meant, but the owner must hear of it.

use kapu::{Crawler, Purpose, Robots};
use kapu_messages::{Message, message};

use crate::phrases::few_crawlers;

/// Names those that the `opened` file still shuts out.
pub(super) fn note_on_those_shut_out(opened: &[u8]) -> Option<Message> {
    let robots = Robots::parse(opened);
    let in_use = Crawler::with_purpose(Purpose::Ads).filter(|crawler| !crawler.is_retired());
    let is_shut_out_by_name = |token: &&str| {
        let policy = robots.policy(token);
        policy.group() != Some("*") && policy.blanket_rule().is_some()
    };
    let shut_out: Vec<_> = in_use.map(Crawler::token).filter(is_shut_out_by_name).collect();
    if shut_out.is_empty() {
        return None;
    }
    Some(message!(change_note_ad_crawlers_stay_out, crawlers = few_crawlers(shut_out)))
}
