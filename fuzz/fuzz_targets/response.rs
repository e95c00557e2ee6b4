//! Any headers and body can be unpacked, decoded and read for preferences, and say when to ask again.
#![no_main]

use std::io::{self, Read};
use std::time::{Duration, SystemTime};

use http::{HeaderMap, HeaderName, HeaderValue};
use kapu::ai::Use;
use kapu::{Agent, FetchOutcome, Robots};
use kapu_fuzz::parts;
use kapu_input::DecodedBody;
use kapu_politeness::{Answer, ClockShift, FileState, Moment, Pace, Turn, Turns};

const MAX_BODY_BYTES: usize = 10_000;

/// RFC 9309, section 2.4.
const MAX_LIFETIME: Duration = Duration::from_hours(24);

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [head, stored, body] = parts(input);
    let headers = headers_of(head);
    check_unpacking(&headers, body);
    check_preferences(&headers, body);
    check_file_state(&headers, stored);
    check_turns(stored);
});

fn headers_of(head: &[u8]) -> HeaderMap {
    let mut headers = HeaderMap::new();
    for line in head.split(|&byte| byte == b'\n') {
        let Some(colon) = line.iter().position(|&byte| byte == b':') else { continue };
        let name = HeaderName::from_bytes(&line[..colon]);
        let value = HeaderValue::from_bytes(line[colon + 1..].trim_ascii());
        if let (Ok(name), Ok(value)) = (name, value) {
            headers.append(name, value);
        }
    }
    headers
}

fn check_unpacking(headers: &HeaderMap, body: &[u8]) {
    if let Some(coding) = headers.get("content-encoding") {
        match kapu_input::undo_archived_coding(coding.as_bytes(), body, MAX_BODY_BYTES) {
            DecodedBody::Whole(content)
            | DecodedBody::CutAtLimit(content)
            | DecodedBody::CutOff(content) => assert!(content.len() <= MAX_BODY_BYTES),
            _ => {}
        }
    }
    let _ = read_as_file(body);
    let _ = kapu_input::decode_all(body, kapu_input::guess_encoding(body));
}

fn read_as_file(body: &[u8]) -> io::Result<u64> {
    let bytes = kapu_input::unpack_rotated(body)?;
    let text = kapu_input::decode(bytes, None)?;
    io::copy(&mut text.take(MAX_BODY_BYTES as u64), &mut io::sink())
}

/// Each answer has a statement that gives it. The body serves as the page and as the robots.txt.
fn check_preferences(headers: &HeaderMap, body: &[u8]) {
    let agent = Agent::new("ExampleBot");
    let policy = Robots::parse(body).policy_for(agent);
    let preferences = policy.ai_preferences(agent, "/a/b", headers, Some(body));
    for usage in [Use::Training, Use::AiInput, Use::Search] {
        let stated = preferences.decided_by(usage).and_then(|statement| statement.allows(usage));
        assert_eq!(preferences.allows(usage), stated);
    }
    let _ = kapu_politeness::delay_asked_by(&policy, SystemTime::UNIX_EPOCH);
}

/// Whatever was stored and whatever the server says, the file is asked for again within a day.
fn check_file_state(headers: &HeaderMap, stored: &[u8]) {
    let mut state: Option<FileState> = serde_json::from_slice(stored).ok();
    let now = Moment::from_micros(1_000_000);
    let date = SystemTime::UNIX_EPOCH + Duration::from_secs(1_800_000_000);
    for status in [304, 503, 200, 304, 429, 404] {
        if let Some(state) = &state {
            let _ = state.guidance(Agent::new("Googlebot"));
            let _ = state.shifted(ClockShift::between(now, state.asked_at()));
        }
        let answer = Answer { outcome: FetchOutcome::Status(status), headers, date };
        let next = FileState::after(state.as_ref(), answer, now);
        assert!((now..=now + MAX_LIFETIME).contains(&next.fresh_until()), "{next:?}");

        let json = serde_json::to_vec(&next).unwrap();
        state = serde_json::from_slice(&json).ok();
        assert_eq!(state, Some(next));
    }
}

fn check_turns(stored: &[u8]) {
    let Ok(mut turns) = serde_json::from_slice::<Turns>(stored) else { return };
    let due = turns.next_turn();
    let now = Moment::ZERO;
    if turns.reserve(&Turn::new(1, Pace::default()), now, now + MAX_LIFETIME).is_ok() {
        assert!(due <= now);
    }
    assert!(turns.matters_until() >= due);
}
