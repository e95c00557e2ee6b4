//! Each quirk, as the set of profiles under which a URL is blocked.

use kapu::Profile::{self, Bing, Google, Legacy, Rfc9309, Yandex};
use kapu::{Agent, Reason, Robots};

#[track_caller]
fn assert_blocked_under(file: impl AsRef<[u8]>, agent: &str, url: &str, expected: &[Profile]) {
    let robots = Robots::parse(file.as_ref());
    let blocks =
        |p: &Profile| !robots.policy_for(Agent::new(agent).with_profile(*p)).is_allowed(url);
    assert_eq!(Vec::from_iter(Profile::ALL.iter().copied().filter(blocks)), expected);
}

/// `name: rules for everyone, URL => profiles that block it`
macro_rules! blocked {
    ($($name:ident: $rules:expr, $url:expr => [$($profile:ident),*];)*) => {$(
        #[test]
        fn $name() {
            assert_blocked_under(format!("User-agent: *\n{}", $rules), "foo", $url, &[$($profile),*]);
        }
    )*};
}

blocked! {
    a_prefix_blocks_for_all: "Disallow: /a", "/ab" => [Rfc9309, Google, Bing, Yandex, Legacy];
    legacy_ignores_allow: "Disallow: /a\nAllow: /ab", "/ab" => [Legacy];
    legacy_has_no_wildcards: "Disallow: /*.pdf$", "/a.pdf" => [Rfc9309, Google, Bing, Yandex];
    legacy_takes_specials_literally: "Disallow: /*a$", "/*a$b" => [Legacy];
    typos_are_forgiven: "Disalow: /a", "/a" => [Rfc9309, Google];
    participles_are_forgiven: "Disallowed: /a", "/a" => [Rfc9309, Google];
    a_missing_colon_is_forgiven: "Disallow /a", "/a" => [Rfc9309, Google];
    only_google_goes_by_the_start_of_a_key: "DisallowAITraining: /", "/a" => [Google];
    only_google_blocks_robots_txt: "Disallow: /", "/robots.txt" => [Google];
    only_google_stops_at_a_nul: "Disallow: /a\0b", "/ac" => [Google];
    google_opens_the_directory_of_an_index: "Disallow: /\nAllow: /d/index.html", "/d/" => [Rfc9309, Bing, Yandex, Legacy];
    yandex_gives_specials_no_weight: "Allow: /a\nDisallow: /a$", "/a" => [Rfc9309, Google, Bing];
    yandex_lets_an_empty_disallow_win: "Disallow: /\nDisallow:", "/a" => [Rfc9309, Google, Bing, Legacy];
    unreserved_escapes_are_decoded: "Disallow: /%62", "/b" => [Rfc9309, Yandex, Legacy];
    an_escaped_star_is_no_wildcard: "Disallow: /a%2Ab", "/axb" => [];
    hex_in_a_url_is_upper_cased: "Disallow: /é", "/%c3%a9" => [Rfc9309, Yandex, Legacy];
    hex_in_a_rule_is_upper_cased: "Disallow: /%c3%a9", "/é" => [Rfc9309, Google, Bing, Yandex, Legacy];
    a_space_in_a_rule_is_encoded: "Disallow: /a b", "/a b" => [Rfc9309, Yandex, Legacy];
    a_url_in_a_query_matches_its_escaped_form: "Disallow: /a?u=https://b", "/a?u=https%3A%2F%2Fb" => [Rfc9309, Yandex];
    an_escaped_url_in_a_query_matches_its_plain_form: "Disallow: /a?u=https%3A%2F%2Fb", "/a?u=https://b" => [Rfc9309, Yandex];
    only_google_cuts_a_long_line: format!("Disallow: /a{}b", " ".repeat(17_000)), "/ac" => [Google];
    legacy_stops_at_the_star_group: "Disallow: /a\nUser-agent: foo\nDisallow: /b", "/a" => [Legacy];
    legacy_does_not_merge_groups: "Disallow: /a\nUser-agent: *\nDisallow: /b", "/b" => [Rfc9309, Google, Bing, Yandex];
}

#[test]
fn agent_values_are_cut_by_profile() {
    let file = |value| format!("User-agent: {value}\nDisallow: /");
    assert_blocked_under(file("foo/2.1"), "foo", "/", &[Rfc9309, Google, Legacy]);
    assert_blocked_under(file("* foo"), "bar", "/", &[Rfc9309, Google, Legacy]);
    assert_blocked_under(file("*foo"), "foo", "/", &[]);
    assert_blocked_under(file("MJ12bot"), "mj12bot", "/", &[Rfc9309, Bing, Yandex, Legacy]);
    assert_blocked_under(file("MJ12bot"), "MJ", "/", &[Google]);
}

#[test]
fn byte_order_marks() {
    let file = "User-agent: *\r\nDisallow: /é";
    assert_blocked_under(format!("\u{FEFF}{file}"), "foo", "/é", Profile::ALL);
    assert_blocked_under([b"\xEF\xBB", file.as_bytes()].concat(), "foo", "/é", &[Google]);
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16: Vec<_> = format!("\u{FEFF}{file}").encode_utf16().flat_map(to_bytes).collect();
        assert_blocked_under(&utf16, "foo", "/é", &[Rfc9309]);
        assert_blocked_under(&utf16[2..], "foo", "/é", &[]);
    }
}

#[test]
fn only_the_first_500_kib_count_and_yandex_then_drops_the_file() {
    let (start, end) = ("User-agent: *\nDisallow: /a\n", "\nDisallow: /b");
    let fits = start.to_owned() + &"#".repeat(Robots::SIZE_LIMIT - start.len() - end.len()) + end;
    assert!(!Robots::parse(fits.as_bytes()).is_oversize());
    assert_blocked_under(&fits, "foo", "/b", Profile::ALL);

    let oversize = fits + "\nDisallow: /c";
    assert_blocked_under(&oversize, "foo", "/b", &[Rfc9309, Google, Bing, Legacy]);
    assert_blocked_under(&oversize, "foo", "/c", &[]);
    let robots = Robots::parse(oversize.as_bytes());
    assert!(robots.is_oversize() && robots.is_allowed("YandexBot", "/a"));
    assert_eq!(robots.policy("YandexBot").check("/a").reason(), Reason::Unavailable);
}

#[test]
fn a_verdict_names_its_reason_rule_and_group() {
    let robots = Robots::parse(b"User-agent: FOO/1\nDisallow:\n\ndisallow:/caf\xE9 # old\n");
    let summary = |agent, url| {
        let policy = robots.policy(agent);
        let verdict = policy.check(url);
        let rule = verdict.rule().map(|rule| rule.to_string());
        format!("{} {:?} {rule:?} {:?}", verdict.reason(), verdict.line(), verdict.group())
    };
    assert_eq!(summary("foo", "/caf%E9"), r#"rule Some(4) Some("Disallow: /caf%E9") Some("FOO")"#);
    assert_eq!(summary("foo", "/a"), r#"no-matching-rule None None Some("FOO")"#);
    assert_eq!(summary("foo", "/robots.txt"), "robots-txt-itself None None None");
    assert_eq!(summary("bar", "/a"), "no-group None None None");
}

#[test]
fn groups_can_be_inspected() {
    let robots =
        Robots::parse(b"User-agent: a\nSitemap: x\nUser-agent: b\nAllow: /\n\nUser-agent: c\n");
    let groups: Vec<(Vec<_>, Vec<_>)> = (robots.groups(Rfc9309))
        .map(|group| {
            let agents = group.agents().map(|agent| (agent.line(), agent.value()));
            (agents.collect(), group.rules().map(|rule| (rule.line(), rule.pattern())).collect())
        })
        .collect();
    assert_eq!(groups, [(vec![(1, "a"), (3, "b")], vec![(4, "/")]), (vec![(6, "c")], vec![])]);
}

#[test]
fn policies_can_be_cached_and_shared() {
    fn outlives_its_file<T: Send + Sync + 'static>(value: T) -> T {
        value
    }
    let robots = outlives_its_file(Robots::parse(b"User-agent: *\nDisallow: /a"));
    let policy = outlives_its_file(robots.policy("foo"));
    drop(robots);
    assert_eq!(std::thread::spawn(move || policy.check("/a").line()).join().unwrap(), Some(2));
}
