//! Each quirk, as the set of profiles under which a URL is blocked.

use kapu::Profile::{self, Bing, Google, Legacy, Rfc9309, Yandex};
use kapu::{Agent, Reason, Robots};

/// The profiles under which `agent` may not fetch `url`.
fn profiles_blocking_agent(agent: &str, file: impl AsRef<[u8]>, url: &str) -> Vec<Profile> {
    let robots = Robots::parse(file.as_ref());
    let mut profiles = Profile::ALL.to_vec();
    profiles.retain(|&profile| {
        let policy = robots.policy_for(Agent::new(agent).with_profile(profile));
        !policy.is_allowed(url)
    });
    profiles
}

/// The same for a crawler called `foo`.
fn profiles_blocking(file: impl AsRef<[u8]>, url: &str) -> Vec<Profile> {
    profiles_blocking_agent("foo", file, url)
}

#[test]
fn a_prefix_blocks_for_all() {
    let file = "User-agent: *\nDisallow: /a";
    assert_eq!(profiles_blocking(file, "/ab"), Profile::ALL);
}

#[test]
fn legacy_ignores_allow() {
    let file = "User-agent: *\nDisallow: /a\nAllow: /ab";
    assert_eq!(profiles_blocking(file, "/ab"), [Legacy]);
}

#[test]
fn legacy_has_no_wildcards() {
    let file = "User-agent: *\nDisallow: /*.pdf$";
    assert_eq!(profiles_blocking(file, "/a.pdf"), [Rfc9309, Google, Bing, Yandex]);
}

#[test]
fn legacy_takes_stars_and_anchors_literally() {
    let file = "User-agent: *\nDisallow: /*a$";
    assert_eq!(profiles_blocking(file, "/*a$b"), [Legacy]);
}

#[test]
fn typos_are_forgiven() {
    let file = "User-agent: *\nDisalow: /a";
    assert_eq!(profiles_blocking(file, "/a"), [Rfc9309, Google]);
}

#[test]
fn participles_are_forgiven() {
    let file = "User-agent: *\nDisallowed: /a";
    assert_eq!(profiles_blocking(file, "/a"), [Rfc9309, Google]);
}

#[test]
fn a_missing_colon_is_forgiven() {
    let file = "User-agent: *\nDisallow /a";
    assert_eq!(profiles_blocking(file, "/a"), [Rfc9309, Google]);
}

#[test]
fn only_google_goes_by_the_start_of_a_key() {
    let file = "User-agent: *\nDisallowAITraining: /";
    assert_eq!(profiles_blocking(file, "/a"), [Google]);
}

#[test]
fn only_google_blocks_robots_txt() {
    let file = "User-agent: *\nDisallow: /";
    assert_eq!(profiles_blocking(file, "/robots.txt"), [Google]);
}

#[test]
fn only_google_stops_at_a_nul() {
    let file = "User-agent: *\nDisallow: /a\0b";
    assert_eq!(profiles_blocking(file, "/ac"), [Google]);
}

#[test]
fn google_opens_the_directory_of_an_index() {
    let file = "User-agent: *\nDisallow: /\nAllow: /d/index.html";
    assert_eq!(profiles_blocking(file, "/d/"), [Rfc9309, Bing, Yandex, Legacy]);
}

#[test]
fn yandex_gives_stars_and_anchors_no_weight() {
    let file = "User-agent: *\nAllow: /a\nDisallow: /a$";
    assert_eq!(profiles_blocking(file, "/a"), [Rfc9309, Google, Bing]);
}

#[test]
fn yandex_lets_an_empty_disallow_win() {
    let file = "User-agent: *\nDisallow: /\nDisallow:";
    assert_eq!(profiles_blocking(file, "/a"), [Rfc9309, Google, Bing, Legacy]);
}

#[test]
fn unreserved_escapes_are_decoded() {
    let file = "User-agent: *\nDisallow: /%62";
    assert_eq!(profiles_blocking(file, "/b"), [Rfc9309, Yandex, Legacy]);
}

#[test]
fn an_escaped_star_is_no_wildcard() {
    let file = "User-agent: *\nDisallow: /a%2Ab";
    assert_eq!(profiles_blocking(file, "/axb"), []);
}

#[test]
fn hex_in_a_url_is_upper_cased() {
    let file = "User-agent: *\nDisallow: /é";
    assert_eq!(profiles_blocking(file, "/%c3%a9"), [Rfc9309, Yandex, Legacy]);
}

#[test]
fn hex_in_a_rule_is_upper_cased() {
    let file = "User-agent: *\nDisallow: /%c3%a9";
    assert_eq!(profiles_blocking(file, "/é"), Profile::ALL);
}

#[test]
fn a_space_in_a_rule_is_encoded() {
    let file = "User-agent: *\nDisallow: /a b";
    assert_eq!(profiles_blocking(file, "/a b"), [Rfc9309, Yandex, Legacy]);
}

#[test]
fn a_url_in_a_query_matches_its_escaped_form() {
    let file = "User-agent: *\nDisallow: /a?u=https://b";
    assert_eq!(profiles_blocking(file, "/a?u=https%3A%2F%2Fb"), [Rfc9309, Yandex]);
}

#[test]
fn an_escaped_url_in_a_query_matches_its_plain_form() {
    let file = "User-agent: *\nDisallow: /a?u=https%3A%2F%2Fb";
    assert_eq!(profiles_blocking(file, "/a?u=https://b"), [Rfc9309, Yandex]);
}

#[test]
fn only_google_cuts_a_long_line() {
    let spaces = " ".repeat(17_000);
    let file = format!("User-agent: *\nDisallow: /a{spaces}b");
    assert_eq!(profiles_blocking(file, "/ac"), [Google]);
}

#[test]
fn legacy_stops_at_the_star_group() {
    let file = "\
User-agent: *
Disallow: /a
User-agent: foo
Disallow: /b
";
    assert_eq!(profiles_blocking(file, "/a"), [Legacy]);
}

#[test]
fn legacy_does_not_merge_groups() {
    let file = "\
User-agent: *
Disallow: /a
User-agent: *
Disallow: /b
";
    assert_eq!(profiles_blocking(file, "/b"), [Rfc9309, Google, Bing, Yandex]);
}

#[test]
fn each_profile_cuts_an_agent_value_in_its_own_way() {
    // The value of the User-agent line, the crawler, and the profiles under which it is addressed.
    let cases: [(&str, &str, &[Profile]); 5] = [
        ("foo/2.1", "foo", &[Rfc9309, Google, Legacy]),
        ("* foo", "bar", &[Rfc9309, Google, Legacy]),
        ("*foo", "foo", &[]),
        ("MJ12bot", "mj12bot", &[Rfc9309, Bing, Yandex, Legacy]),
        ("MJ12bot", "MJ", &[Google]),
    ];
    for (value, agent, expected) in cases {
        let file = format!("User-agent: {value}\nDisallow: /");
        assert_eq!(profiles_blocking_agent(agent, file, "/"), expected, "{value} for {agent}");
    }
}

#[test]
fn every_profile_skips_a_byte_order_mark() {
    let file = "\u{FEFF}User-agent: *\r\nDisallow: /é";
    assert_eq!(profiles_blocking(file, "/é"), Profile::ALL);
}

#[test]
fn only_google_skips_part_of_a_byte_order_mark() {
    let file = [b"\xEF\xBB", "User-agent: *\r\nDisallow: /é".as_bytes()].concat();
    assert_eq!(profiles_blocking(file, "/é"), [Google]);
}

#[test]
fn only_the_rfc_profile_reads_utf16_and_only_with_a_byte_order_mark() {
    let text = "\u{FEFF}User-agent: *\r\nDisallow: /é";
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let with_mark: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
        let without_mark = &with_mark[2..];
        assert_eq!(profiles_blocking(&with_mark, "/é"), [Rfc9309]);
        assert_eq!(profiles_blocking(without_mark, "/é"), []);
    }
}

/// It blocks `/a` in its first rule, and `/b` in its last bytes.
fn file_of_exactly_the_size_limit() -> String {
    let start = "User-agent: *\nDisallow: /a\n";
    let end = "\nDisallow: /b";
    let comment = "#".repeat(Robots::SIZE_LIMIT - start.len() - end.len());
    format!("{start}{comment}{end}")
}

#[test]
fn a_file_of_500_kib_is_read_to_its_end() {
    let file = file_of_exactly_the_size_limit();
    assert!(!Robots::parse(file.as_bytes()).is_oversize());
    assert_eq!(profiles_blocking(&file, "/b"), Profile::ALL);
}

#[test]
fn a_longer_file_is_cut_and_yandex_drops_it() {
    let file = file_of_exactly_the_size_limit() + "\nDisallow: /c";
    assert_eq!(profiles_blocking(&file, "/b"), [Rfc9309, Google, Bing, Legacy]);
    assert_eq!(profiles_blocking(&file, "/c"), []);

    let robots = Robots::parse(file.as_bytes());
    assert!(robots.is_oversize());
    assert!(robots.is_allowed("YandexBot", "/a"));
    assert_eq!(robots.policy("YandexBot").check("/a").reason(), Reason::Unavailable);
}
