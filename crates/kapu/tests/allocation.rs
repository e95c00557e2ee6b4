//! A check of an ordinary URL allocates nothing. The counting allocator needs its own binary.

use kapu::Robots;

#[test]
fn checking_an_ordinary_url_allocates_nothing() {
    let crowd: String = (0..100).map(|n| format!("Disallow: /*key{n}=\n")).collect();
    let robots = Robots::parse(format!("User-agent: *\nDisallow: /cart/\n{crowd}").as_bytes());
    for policy in ["Googlebot", "Bingbot", "YandexBot", "examplebot"].map(|a| robots.policy(a)) {
        let counted = allocation_counter::measure(|| {
            for url in ["/cart/1", "https://example.com/a%20b?key7=1#top", "/cart/%C3%A9"] {
                assert!(!policy.is_allowed(url) && policy.check(url).rule().is_some());
            }
            assert!(policy.is_allowed("https://example.com"));
        });
        assert_eq!(counted.count_total, 0, "{}", policy.profile());
    }
}
