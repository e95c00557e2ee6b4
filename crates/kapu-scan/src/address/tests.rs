//! The hosts, sites and keys of URLs and of files' names.

use super::*;

fn of_url(url: &str) -> Address<'_> {
    Address::of(Some(url), false)
}

fn of_file(path: &str) -> Address<'_> {
    Address::of(Some(path), true)
}

#[test]
fn the_shortcut_for_plain_urls_agrees_with_the_parser() {
    let pieces = ["a", "com", "www", "0", "0x", "1", "255", "xn--", "xn--p1ai", "-", ".", ".", "."];
    let mut rng = fastrand::Rng::with_seed(0);
    let mut plain_urls = 0;
    for _ in 0..50_000 {
        let host: String = (0..rng.usize(..8)).filter_map(|_| rng.choice(pieces)).collect();
        let url = format!("https://{host}/robots.txt");
        if let Some(address) = Address::of_plain_url(&url) {
            assert_eq!(address, Address::of_any_text(&url, false));
            plain_urls += 1;
        }
    }
    assert!(plain_urls > 1_000);
}

#[test]
fn spellings_of_one_url_share_a_key() {
    let cases = [
        ("HTTP://user:pw@Example.COM.:80/robots.txt?#top", "http://example.com/robots.txt"),
        ("https://example.com:443", "https://example.com/"),
        ("https://example.com:80/a/../%72obots.txt", "https://example.com:80/robots.txt"),
        ("https://bücher.example/ü b", "https://xn--bcher-kva.example/%C3%BC%20b"),
        ("https://example.com/%c3%bc%7c|%7E?a=%2f/", "https://example.com/%C3%BC%7C%7C~?a=%2F/"),
        ("http://[::1]:8080/100%", "http://[::1]:8080/100%25"),
    ];
    for (url, key) in cases {
        assert_eq!(of_url(url).key.as_deref(), Some(key));
        assert_eq!(key_of_text(key).as_deref(), Some(key), "a key is its own key");
    }
}

#[test]
fn only_the_path_that_crawlers_ask_for_is_a_robots_txt() {
    for path in ["/robots.txt", "/robots.txt#a", "/robots.txt?", "/%72obots.txt"] {
        assert!(of_url(&format!("https://example.com{path}")).is_robots_txt, "{path}");
    }
    for path in
        ["", "/ROBOTS.TXT", "/a/robots.txt", "//robots.txt", "/robots.txt?a", "/robots.txt/"]
    {
        assert!(!of_url(&format!("https://example.com{path}")).is_robots_txt, "{path}");
    }
}

#[test]
fn a_host_has_a_site_and_a_registered_domain() {
    let cases = [
        ("https://WWW.Example.co.uk./", "example.co.uk", Some("example.co.uk")),
        ("http://shop.example.com:8080/", "shop.example.com:8080", Some("example.com")),
        ("https://www.anna.blogspot.com/", "anna.blogspot.com", Some("anna.blogspot.com")),
        ("https://a.b.公司.cn/", "a.b.xn--55qx5d.cn", Some("b.xn--55qx5d.cn")),
        ("https://www2.site.test/", "www2.site.test", Some("site.test")),
        ("https://www.com/", "www.com", Some("www.com")),
        ("https://co.uk/", "co.uk", None),
        ("http://192.0.2.1/", "192.0.2.1", None),
        ("http://[2001:db8::1]/", "[2001:db8::1]", None),
    ];
    for (url, site, domain) in cases {
        let address = of_url(url);
        assert_eq!(address.site().as_deref(), Some(site));
        assert_eq!(address.domain(), domain, "{url}");
    }
}

#[test]
fn a_file_that_is_named_after_a_host_gets_it() {
    let paths = [
        "www.example.com",
        "/data/WWW.Example.com.txt",
        "/data/www.example.com.txt.gz",
        "/data/www.example.com_443",
        "/data/https_www.example.com_robots.txt",
        "/data/www.example.com/robots.txt",
        "/data/www.example.com_robots.txt",
        "/data/www.example.com.robots.txt",
        r"C:\data\www.example.com\robots.txt",
        "https://files.test/2026/www.example.com.txt",
    ];
    for path in paths {
        let address = of_file(path);
        assert_eq!(address.host.as_deref(), Some("www.example.com"), "{path}");
        assert_eq!(address.key.as_deref(), Some("//www.example.com/robots.txt"));
    }
    assert_eq!(of_file("/a/192.0.2.1:81/robots.txt").site().as_deref(), Some("192.0.2.1:81"));
    assert_eq!(of_file("a.test:81").site().as_deref(), Some("a.test:81"));
}

#[test]
fn other_files_get_no_host() {
    let paths = [
        "/a/robots.txt",
        "/a.com/notes.txt",
        "/a.old",
        "17",
        "/17",
        "/1.2.txt",
        "/README.md",
        "/a,b.com",
        "/2026_a.com",
    ];
    for path in paths {
        assert_eq!(of_file(path), Address { is_robots_txt: true, ..Address::default() }, "{path}");
    }
}

#[test]
fn in_a_table_an_origin_stands_for_its_robots_txt() {
    for url in ["https://example.com", "example.com", "example.com/robots.txt"] {
        assert!(stands_for_robots_txt(url), "{url}");
    }
    for url in ["https://example.com/", "example.com/about", "https://example.com/a/robots.txt"] {
        assert!(!stands_for_robots_txt(url), "{url}");
    }
    let key = of_file("https://example.com").key;
    assert_eq!(key.as_deref(), Some("https://example.com/robots.txt"));
}

#[test]
fn in_a_table_any_host_is_a_site() {
    for host in ["readme.io", "localhost", "x.corp", "[::1]", "a.test:81"] {
        assert_eq!(of_file(host).site().as_deref(), Some(host));
    }
}

#[test]
fn a_location_that_warcio_has_escaped_is_followed() {
    let location = "https%3A//b%C3%BCcher.test/robots.txt";
    let redirect = Redirect::of(Some("http://a.test/robots.txt"), location);
    assert_eq!(redirect.target, "https://xn--bcher-kva.test/robots.txt");
}
