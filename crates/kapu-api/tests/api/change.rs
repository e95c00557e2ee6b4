//! What owners type into the forms.

use serde_json::{Value, json};

use crate::support::{SHOP, answer, assert_says, refusal};

fn change(text: &str, kind: &str, value: &str) -> Value {
    answer("change", json!({"text": text, "kind": kind, "value": value}))
}

#[track_caller]
fn assert_adds(kind: &str, values: &[&str], lines: &str) {
    for value in values {
        assert_eq!(change(SHOP, kind, value)["text"], format!("{SHOP}{lines}"), "{value}");
    }
}

#[track_caller]
fn assert_refuses(kind: &str, values: &[&str], words: &str) {
    for value in values {
        let cause = refusal("change", json!({"text": SHOP, "kind": kind, "value": value}));
        assert!(cause.contains(words), "{value}: {cause}");
    }
}

fn added_lines(kind: &str, value: &str) -> Vec<String> {
    let changed = change(SHOP, kind, value);
    let lines = changed["text"].as_str().unwrap().lines();
    lines.filter(|line| !SHOP.lines().any(|old| old == *line)).map(String::from).collect()
}

#[test]
fn a_folder_is_never_a_bare_prefix() {
    let values =
        ["private", " /private", "/private/*", "https://site/private/", "site.com/private"];
    assert_eq!(values.map(|value| added_lines("folder", value)), [["Disallow: /private/"]; 5]);
    assert_eq!(added_lines("folder", ".git"), ["Disallow: /.git/"]);
}

#[test]
fn only_a_lone_slash_closes_the_site() {
    assert_eq!(added_lines("folder", "/"), ["Disallow: /"]);
    assert_refuses("folder", &["site.com", "https://site.com/", "//", "/*"], "the whole site");
}

#[test]
fn what_is_no_folder_is_refused() {
    assert_refuses("folder", &["", " "], "Type something");
    assert_refuses("folder", &["a.pdf", "/a/index.php", "backup.zip"], "looks like a file");
    assert_refuses("folder", &["/a?b=1", "/#/a"], "address of a page");
    assert_refuses("folder", &["C:\\a", "https:/a/b", "*", "../a", "“a”"], "not an address");
}

#[test]
fn several_values_are_never_read_as_one() {
    for kind in ["folder", "exception", "open-page"] {
        assert_refuses(kind, &["a,b", "a, b", "/a /b", "a\nb"], "one address at a time");
    }
    assert_refuses("open-page", &["https://a.com/a,https://a.com/b"], "several paths");
    assert_refuses("parameter", &["a,b", "a b", "?a=1&b=2"], "one parameter at a time");
    assert_refuses("sitemap", &["https://a.com/a.xml https://a.com/b.xml"], "list of sitemaps");
    assert_eq!(added_lines("file-type", "pdf, .doc").len(), 4);
}

#[test]
fn a_file_type_is_blocked_with_and_without_a_query() {
    for value in ["pdf", ".pdf", "*.pdf", "/*.pdf$"] {
        assert_eq!(added_lines("file-type", value), ["Disallow: /*.pdf$", "Disallow: /*.pdf?"]);
    }
    assert_says(&change(SHOP, "file-type", "pdf")["notes"], "`.PDF`");
    assert_eq!(added_lines("file-type", "PDF").len(), 4);
    assert_says(&change(SHOP, "file-type", "css")["notes"], "Be careful");
    assert_refuses("file-type", &["images", "pdf files", "a.pdf", "*"], "not a known file type");
}

#[test]
fn a_parameter_is_blocked_by_its_whole_name() {
    for value in ["sort", "?sort=", "sort=price", "https://a.com/shop?sort=price"] {
        assert_eq!(added_lines("parameter", value), ["Disallow: /*?sort=", "Disallow: /*&sort="]);
    }
    assert!(added_lines("parameter", "a[b]").contains(&"Disallow: /*?a%5Bb%5D=".to_owned()));
    assert_says(&change(SHOP, "parameter", "m=1")["notes"], "Be careful");
    assert_refuses("parameter", &["=", "?", "*", "/shop"], "not a parameter");
}

#[test]
fn an_exception_opens_no_neighbour() {
    assert_adds("exception", &["/cart/faq/", "site.com/cart/faq/*"], "Allow: /cart/faq/\n");
    assert_adds("exception", &["cart/faq"], "Allow: /cart/faq$\nAllow: /cart/faq/\n");
    assert_adds("open-page", &["https://a.com/cart/a#top", "cart/a"], "Allow: /cart/a$\n");
    assert_adds("open-page", &["/cart/é?a=1"], "Allow: /cart/%C3%A9?a=1$\n");
}

#[test]
fn google_being_shut_out_by_name_is_not_passed_over() {
    let text = "User-agent: Googlebot\nDisallow: /\n\nUser-agent: GPTBot\nDisallow: /\n";
    let exception = change(text, "exception", "/a/");
    assert_eq!(exception["notes"].as_array().unwrap().len(), 1);
    assert_says(&exception["notes"], "stays blocked for Google Search");

    let opened = change(text, "open-page", "/a")["text"].take();
    let grid = answer("grid", json!({"text": opened, "list": "/a", "agents": "Googlebot, GPTBot"}));
    assert_eq!(grid["rows"][0]["verdicts"], json!([true, false]));
}

#[test]
fn a_sitemap_is_a_full_url() {
    assert_adds("sitemap", &["https://a.com/s.xml"], "\nSitemap: https://a.com/s.xml\n");
    assert_refuses("sitemap", &["/s.xml"], "full URL");
    assert_refuses("sitemap", &["https://a.com/"], "not of its sitemap");
}

#[test]
fn a_note_says_why_nothing_changes() {
    let text = format!("{SHOP}Sitemap: https://a.com/s.xml\n");
    for (kind, value) in
        [("folder", "cart"), ("open-page", "a"), ("sitemap", "https://a.com/s.xml")]
    {
        let changed = change(&text, kind, value);
        assert_eq!(changed["text"], text);
        assert_says(&changed["notes"][0], "Nothing changes, because");
    }
}

#[test]
fn a_family_of_parameters_is_blocked_by_its_start() {
    assert_adds("parameter", &["utm_", "utm_*"], "Disallow: /*?utm_\nDisallow: /*&utm_\n");
}

#[test]
fn a_path_in_a_file_manager_is_refused() {
    assert_refuses("folder", &["public_html/private", "/home/me/httpdocs/a/"], "file manager");
}

#[test]
fn a_sitemap_without_a_scheme_is_https() {
    let text = change(SHOP, "sitemap", "shop.example/sitemap.xml")["text"].to_string();
    assert!(text.contains("Sitemap: https://shop.example/sitemap.xml"), "{text}");
}

#[test]
fn a_closed_site_is_opened_to_search_and_other_rules_stay() {
    let ai = "User-agent: GPTBot\nDisallow: /\n\n";
    for closing in ["Disallow: /", "Disallow: /$", "\nUser-agent: Googlebot\nDisallow: /*"] {
        let opened = change(&format!("{ai}{SHOP}{closing}\n"), "open-site", "")["text"].clone();
        let overview = answer("overview", json!({"text": opened}));
        assert_eq!(overview["answers"][0]["answer"], "Yes, except 1 path", "{opened}");
        assert!(opened.as_str().unwrap().starts_with(ai), "{opened}");
    }
}

#[test]
fn opening_a_site_tells_of_the_ad_crawlers_that_stay_out() {
    let ads = "User-agent: AdsBot-Google\nUser-agent: Mediapartners-Google\nDisallow: /\n\n";
    for closing in ["Disallow: /", "Disallow: /$"] {
        let opened = change(&format!("{ads}{SHOP}{closing}\n"), "open-site", "");
        assert_says(&opened["notes"][0], "These crawlers check ads, and stay blocked");
        assert_says(&opened["notes"][0], "AdsBot-Google and Mediapartners-Google");

        let opened = change(&format!("{SHOP}{closing}\n"), "open-site", "");
        assert!(!opened["notes"].to_string().contains("stay blocked"), "{opened}");
    }
}
