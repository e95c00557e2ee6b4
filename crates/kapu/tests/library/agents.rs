//! Tokens, headers and fallbacks.

use kapu::{Agent, Profile, Robots};

fn group(names: &[&str], agent: Agent<'_>) -> Option<String> {
    let file: String =
        names.iter().map(|name| format!("User-agent: {name}\nDisallow: /\n")).collect();
    Robots::parse(file.as_bytes()).policy_for(agent).group().map(str::to_owned)
}

#[test]
fn crawlers_take_the_most_specific_group() {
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
    for &(agent, names, expected) in cases {
        assert_eq!(group(names, Agent::new(agent)).as_deref(), expected, "{agent} in {names:?}");
    }
}

#[test]
fn another_profile_keeps_the_fallbacks() {
    let agent = Agent::new("Googlebot-Image").with_profile(Profile::Yandex);
    assert_eq!(group(&["*", "Googlebot"], agent).unwrap(), "Googlebot");
}

#[test]
fn raw_agents_fall_back_to_the_star_group_alone() {
    for token in ["Googlebot-Image", "AdsBot-Google", "Googlebot/2.1"] {
        assert_eq!(group(&["*", "Googlebot"], Agent::raw(token)).unwrap(), "*");
    }
}

#[test]
fn the_token_is_found_in_a_header() {
    let webkit = "Mozilla/5.0 (Linux; Android 9; CUBOT X19) AppleWebKit/537.36 (KHTML, like Gecko)";
    let cases = [
        (
            &*format!("{webkit} (compatible; Googlebot/2.1; +http://www.google.com/bot.html)"),
            "Googlebot",
        ),
        (&format!("{webkit} (compatible; Zebra/1)"), "Zebra"),
        (&format!("{webkit}; compatible; ChatGPT-User/1.0"), "ChatGPT-User"),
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
    ];
    for (header, token) in cases {
        assert_eq!(Agent::new(header).token(), token, "{header}");
    }
}
