//! The functions behind JavaScript's `Policy`.

use kapu::{Policy, Undecided};

use super::arguments::{Naming, read_as, text_of, with_text};
use super::json::answer;
use super::store::{find_or_add_policy, prove, with_file, with_policy};
use super::values::{ContentSignal, ContentUsage, Settings, Verdict};
use crate::exchange::{Reply, refuse, with_input};

/// The input is a token or a header. Returns the policy's number.
#[unsafe(no_mangle)]
pub extern "C" fn kapu_policy(file: usize, naming: Naming, profile: i32, length: usize) -> usize {
    with_text(length, |name| {
        let agent = with_file(file, |robots| naming.agent(name, robots));
        find_or_add_policy(file, read_as(agent, profile))
    })
}

/// Decides one URL without making a policy. The input is the crawler's name, and then the URL.
#[unsafe(no_mangle)]
pub extern "C" fn kapu_is_allowed_once(
    file: usize,
    naming: Naming,
    profile: i32,
    name_length: usize,
    url_length: usize,
) -> bool {
    with_input(name_length + url_length, |input| {
        let (name, url) = input.split_at(name_length);
        let name = text_of(name);
        with_file(file, |robots| {
            let agent = read_as(naming.agent(&name, robots), profile);
            robots.is_allowed_for(agent, &text_of(url))
        })
    })
}

/// Calls `ask` with the policy of that number, and with the input: a URL or a pattern.
fn ask_about_input<T>(policy: usize, length: usize, ask: impl FnOnce(&Policy, &str) -> T) -> T {
    with_policy(policy, |stored| with_text(length, |text| ask(&stored.policy, text)))
}

#[unsafe(no_mangle)]
pub extern "C" fn kapu_is_allowed(policy: usize, length: usize) -> bool {
    ask_about_input(policy, length, Policy::is_allowed)
}

#[unsafe(no_mangle)]
pub extern "C" fn kapu_check(policy: usize, length: usize) -> Reply {
    ask_about_input(policy, length, |policy, url| answer(&Verdict::from(policy.check(url))))
}

#[unsafe(no_mangle)]
pub extern "C" fn kapu_content_signal(policy: usize, length: usize) -> Reply {
    let signal = ask_about_input(policy, length, Policy::content_signal);
    answer(&ContentSignal::from(signal))
}

#[unsafe(no_mangle)]
pub extern "C" fn kapu_content_usage(policy: usize, length: usize) -> Reply {
    let usage = ask_about_input(policy, length, Policy::content_usage);
    answer(&ContentUsage::from(usage))
}

#[unsafe(no_mangle)]
pub extern "C" fn kapu_settings(policy: usize) -> Reply {
    with_policy(policy, |stored| answer(&Settings::of(&stored.policy, &stored.token)))
}

#[unsafe(no_mangle)]
pub extern "C" fn kapu_access(policy: usize) -> Reply {
    answer(&prove(policy, Policy::access))
}

#[unsafe(no_mangle)]
pub extern "C" fn kapu_find_allowed(policy: usize, length: usize) -> Reply {
    answer_with_proof(prove(policy, |policy| with_text(length, |text| policy.find_allowed(text))))
}

#[unsafe(no_mangle)]
pub extern "C" fn kapu_find_blocked(policy: usize, length: usize) -> Reply {
    answer_with_proof(prove(policy, |policy| with_text(length, |text| policy.find_blocked(text))))
}

fn answer_with_proof(found: Result<Option<String>, Undecided>) -> Reply {
    match found {
        Ok(path) => answer(&path),
        Err(undecided) => refuse(undecided),
    }
}
