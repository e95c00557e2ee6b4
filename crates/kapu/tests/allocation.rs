//! A check of an ordinary URL allocates nothing. The counting allocator needs its own binary.

use kapu::Robots;

const BLOCKED_URLS: [&str; 3] = ["/cart/1", "https://example.com/a%20b?key7=1#top", "/cart/%C3%A9"];

#[test]
fn checking_an_ordinary_url_allocates_nothing() {
    let mut file = String::from("User-agent: *\nDisallow: /cart/\n");
    for number in 0..100 {
        file += &format!("Disallow: /*key{number}=\n");
    }
    let robots = Robots::parse(file.as_bytes());

    for agent in ["Googlebot", "Bingbot", "YandexBot", "examplebot"] {
        let policy = robots.policy(agent);
        let allocations = allocation_counter::measure(|| {
            for url in BLOCKED_URLS {
                assert!(!policy.is_allowed(url));
                assert!(policy.check(url).rule().is_some());
            }
            assert!(policy.is_allowed("https://example.com"));
        });
        assert_eq!(allocations.count_total, 0, "{agent}");
    }
}
