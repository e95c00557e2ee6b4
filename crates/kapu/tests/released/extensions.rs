//! The lines beyond Allow and Disallow.

use std::borrow::Cow;
use std::time::Duration;

use kapu::{
    CleanParam, ContentSignal, ContentUsage, ContentUse, Policy, RequestRate, Robots, TimeWindow,
};

const FILE: &[u8] = b"\
User-agent: *
Disallow: /cart/
Crawl-delay: 2.5
Request-rate: 3/1m 1800-0130
Visit-time: 0200-0630
Content-Signal: search=yes, ai-train=no, use=reference
Content-Usage: train-ai=n, search=y
License: https://shop.test/license.xml
Clean-param: ref&session /hats
";

fn policy() -> Policy {
    Robots::parse(FILE).policy("ExampleBot")
}

#[test]
fn a_crawler_that_ignores_crawl_delay_is_still_told_of_it() {
    let asked = Some(Duration::from_millis(2_500));
    let googlebot = Robots::parse(FILE).policy("Googlebot");
    assert_eq!(policy().crawl_delay(), asked);
    assert_eq!(googlebot.crawl_delay(), None);
    assert_eq!(googlebot.requested_crawl_delay(), asked);
}

#[test]
fn a_request_rate_has_a_period_and_hours() {
    let rates: Vec<RequestRate> = policy().request_rates().collect();
    let window: Option<TimeWindow> = rates[0].window();
    assert_eq!(rates.len(), 1);
    assert_eq!(rates[0].requests(), 3_u32);
    assert_eq!(rates[0].period(), Duration::from_secs(60));
    assert_eq!(window.unwrap().to_string(), "1800-0130");
}

#[test]
fn a_visit_time_is_a_part_of_the_day() {
    let window: TimeWindow = policy().visit_time().unwrap();
    assert_eq!(window.start(), (2_u8, 0_u8));
    assert_eq!(window.end(), (6_u8, 30_u8));
    assert!(window.contains(6_u8, 15_u8));
    assert!(!window.contains(12_u8, 0_u8));
}

#[test]
fn a_content_signal_says_what_is_permitted() {
    let signal: ContentSignal = policy().content_signal("/hats");
    assert_eq!(signal.search(), Some(true));
    assert_eq!(signal.ai_train(), Some(false));
    assert_eq!(signal.ai_input(), None::<bool>);
    assert_eq!(signal.content_use(), Some(ContentUse::Reference));
    assert_eq!(ContentSignal::default().search(), None);
}

#[test]
fn content_usage_says_what_is_permitted() {
    let usage: ContentUsage = policy().content_usage("/hats");
    assert_eq!(usage.search(), Some(true));
    assert_eq!(usage.train_ai(), Some(false));
    assert_eq!(usage.ai_use(), None::<bool>);
    assert_eq!(ContentUsage::default().search(), None);
}

#[test]
fn a_policy_has_licenses() {
    let policy = policy();
    let licenses: Vec<&str> = policy.licenses().collect();
    assert_eq!(licenses, ["https://shop.test/license.xml"]);
}

#[test]
fn clean_param_lists_parameters_under_a_path() {
    let robots = Robots::parse(FILE);
    let lines: Vec<CleanParam<'_>> = robots.clean_params().collect();
    let parameters: Vec<&str> = lines[0].parameters().collect();
    assert_eq!(parameters, ["ref", "session"]);
    assert_eq!(lines[0].path(), Some("/hats"));
}

#[test]
fn a_clean_url_outlives_its_file() {
    let url: Cow<'static, str> = Robots::parse(FILE).clean_url("/hats?ref=mail&size=7");
    assert_eq!(url, "/hats?size=7");
}
