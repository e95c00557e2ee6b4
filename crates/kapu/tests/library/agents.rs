//! Tokens, headers and fallbacks.

use kapu::{Agent, Profile, Robots};

/// The group that `agent` obeys in a file with one group for each of `names`.
fn chosen_group(agent: Agent<'_>, names: &[&str]) -> Option<String> {
    let mut file = String::new();
    for name in names {
        file += &format!("User-agent: {name}\nDisallow: /\n");
    }
    let policy = Robots::parse(file.as_bytes()).policy_for(agent);
    policy.group().map(str::to_owned)
}

#[test]
fn crawlers_take_the_most_specific_group() {
    // The crawler, the groups of the file, and the one that it obeys.
    let cases: &[(&str, &[&str], Option<&str>)] = &[
        ("Googlebot-News", &["*", "Googlebot"], Some("Googlebot")),
        ("googlebot-news", &["Googlebot-News", "*", "Googlebot"], Some("Googlebot-News")),
        ("Googlebot", &["Googlebot-News", "*"], Some("*")),
        ("GoogleOther-Image", &["Googlebot", "GoogleOther"], Some("GoogleOther")),
        ("AdsBot-Google", &["*", "Googlebot"], None),
        ("Bingbot", &["*", "msnbot"], Some("msnbot")),
        ("YandexBot", &["*", "Yandex"], Some("Yandex")),
        ("Applebot", &["*", "Googlebot"], Some("Googlebot")),
        ("archive.org_bot", &["archive", "*"], Some("*")),
        ("Sogou web spider", &["Sogou inst spider", "*"], Some("*")),
        ("Sogou web spider", &["Sogou", "*"], Some("Sogou")),
        ("__usage_ai-training", &["*"], None),
        ("*", &["foo", "*"], Some("*")),
        ("", &["", "foo"], None),
    ];
    for &(token, names, expected) in cases {
        let group = chosen_group(Agent::new(token), names);
        assert_eq!(group.as_deref(), expected, "{token} in {names:?}");
    }
}

#[test]
fn another_profile_keeps_the_fallbacks() {
    let agent = Agent::new("Googlebot-Image").with_profile(Profile::Yandex);
    assert_eq!(chosen_group(agent, &["*", "Googlebot"]).unwrap(), "Googlebot");
}

#[test]
fn raw_agents_fall_back_to_the_star_group_alone() {
    for token in ["Googlebot-Image", "AdsBot-Google", "Googlebot/2.1"] {
        assert_eq!(chosen_group(Agent::raw(token), &["*", "Googlebot"]).unwrap(), "*");
    }
}

#[test]
fn the_name_of_a_phone_does_not_hide_the_token() {
    let phone = "Mozilla/5.0 (Linux; Android 9; CUBOT X19) AppleWebKit/537.36 (KHTML, like Gecko)";
    let cases = [
        (" (compatible; Googlebot/2.1; +http://www.google.com/bot.html)", "Googlebot"),
        (" (compatible; Zebra/1)", "Zebra"),
        ("; compatible; ChatGPT-User/1.0", "ChatGPT-User"),
    ];
    for (ending, token) in cases {
        let header = format!("{phone}{ending}");
        assert_eq!(Agent::new(&header).token(), token, "{header}");
    }
}

#[test]
fn the_token_is_found_in_a_header() {
    let cases = [
        ("Googlebot-Image/1.0", "Googlebot-Image"),
        (" gptbot ", "GPTBot"),
        ("Mozilla/5.0 (compatible; Yahoo! Slurp; http://help.yahoo.com/)", "Slurp"),
        ("Mozilla/5.0 (compatible; archive.org_bot +http://archive.org/)", "archive.org_bot"),
        ("Baiduspider+(+http://www.baidu.com/search/spider.htm)", "Baiduspider"),
        ("Sogou web spider/4.0(+http://www.sogou.com/)", "Sogou web spider"),
        ("Screaming Frog SEO Spider/19.0", "Screaming Frog SEO Spider"),
        ("Mozilla/5.0 (compatible; TestBot/2.0)", "TestBot"),
        ("Mozilla/4.0 (compatible; MSIE 7.0; ZebraCrawler)", "ZebraCrawler"),
        ("Zebra/1.0 (like Googlebot; +https://example.com/bingbot)", "Zebra"),
        ("Scrapy/2.19.0 (+https://scrapy.org)", "Scrapy"),
        ("Mozilla/5.0 (X11; Linux x86_64) Gecko/20100101 Firefox/130.0", "Mozilla"),
        ("Download Ninja", "Download Ninja"),
        ("*", "*"),
        ("Bücherbot", "Bücherbot"),
        ("Acme爬虫/1.0", "Acme"),
        ("Mozilla/5.0 (compatible; Googlebot中/2.1)", "Googlebot"),
        ("Acme™/1.0", "Acme"),
        ("Googlebot®/2.1", "Googlebot"),
    ];
    for (header, token) in cases {
        assert_eq!(Agent::new(header).token(), token, "{header}");
    }
}
