//! The agent that the stand-ins for Protego, urllib and robots-parser take from a name or a header.

use kapu::internal::drop_in_agent;
use kapu::{Agent, Profile, Robots};

fn closed_to(name: &str) -> Robots {
    Robots::parse(format!("User-agent: {name}\nDisallow: /\n").as_bytes())
}

fn is_blocked(name_in_file: &str, header: &str) -> bool {
    let robots = closed_to(name_in_file);
    !robots.is_allowed_for(drop_in_agent(&robots, header), "/a")
}

#[test]
fn a_plain_name_gets_the_verdict_of_the_command() {
    let names = [
        "Sogou",
        "Sogou web spider",
        "Sogou inst spider",
        "inst",
        "Spider",
        "Bücherbot",
        "Bärbot",
        "B",
        "Яндекс",
        "Ябот",
        "acme.com",
        "acme.org",
    ];
    for name_in_file in names {
        for name in names {
            let agent = Agent::new(name).with_profile(Profile::Rfc9309);
            let is_allowed = closed_to(name_in_file).is_allowed_for(agent, "/a");
            assert_eq!(is_blocked(name_in_file, name), !is_allowed, "{name} in {name_in_file}");
        }
    }
}

#[test]
fn a_product_of_a_header_counts_by_its_whole_name() {
    let sogou = "Sogou inst spider/4.0(+http://www.sogou.com/docs/help/webmasters.htm#07)";
    // The name in the file, the header, and whether that name binds it.
    let cases = [
        ("Sogou web spider", "Sogou inst spider", false),
        ("Sogou web spider", sogou, false),
        ("Sogou inst spider", sogou, true),
        ("Sogou", sogou, true),
        ("Bücherbot", "Bärbot", false),
        // In a header, a product ends at its first letter outside ASCII, as for the command.
        ("Acme", "Acme爬虫/1.0", true),
        ("Acme", "Zebra/1.0 Acme爬虫/1.0", true),
        ("Googlebot", "Mozilla/5.0 (compatible; Googlebot中/2.1)", true),
        ("Bücherbot", "Bärbot/1.0", true),
        ("Bücherbot", "Acme/1.0 Bücherbot/1.0", true),
        ("Scrapy", "Acme/1.0 Scrapy/2.19", true),
        ("Scrapy/2.0", "Acme/1.0 Scrapy 2.19", true),
        ("Scrapy/2.0", "Acme/1.0 Scrapy https://scrapy.org", true),
        ("Zebra", "Mozilla/5.0 Mobile Zebra/1.0", true),
        ("acme", "acme[1.0]", true),
        ("acme", "acme+me@example.com", true),
    ];
    for (name_in_file, header, expected) in cases {
        assert_eq!(is_blocked(name_in_file, header), expected, "{header} in {name_in_file}");
    }
}
