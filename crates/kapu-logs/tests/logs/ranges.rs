//! Lists of addresses, as operators publish them and as people save them.

use kapu_logs::{Networks, Options, Ranges};

use crate::support::{GOOGLEBOT, analyse_with, line, options};

const ADDRESSES: [&str; 5] = ["192.0.2.0", "192.0.2.9", "192.0.2.16", "2001:db8::1", "2001:db9::1"];

/// Each list is given under its name.
fn impostors(lists: &[(&str, &str)]) -> Vec<String> {
    let ranges = lists.iter().map(|&(name, list)| Ranges {
        name: name.to_owned(),
        networks: Networks::parse(list).unwrap(),
    });
    let options = Options { ranges: ranges.collect(), ..options() };
    let log = ADDRESSES.map(|address| line(address, "10:00", "/", 200, GOOGLEBOT)).concat();
    let report = analyse_with(&options, log);
    report.crawlers[0].impostors.iter().map(|impostor| impostor.address.clone()).collect()
}

#[test]
fn json_plain_lists_and_tables_are_read() {
    let lists = [
        r#"{"creationTime": "2026-01-02T03:04:05", "prefixes": [{"a": " 192.0.2.0/28 "}, {"b": "2001:db8::/32"}]}"#,
        "# Up to date on 2026-01-02\n192.0.2.0/28\n\n2001:db8::/32 # not 2001:db9::1\n",
        "192.0.2.0, 192.0.2.9\n2001:db8::1",
        "prefix;region\n\"192.0.2.0/28\";US\n2001:db8::/32;NL\n",
        "192.0.2.0 - 192.0.2.15\n2001:db8::-2001:db8::ff",
        "start_ip,end_ip\n192.0.2.0,192.0.2.15\n2001:db8::,2001:db8::ff",
        "allow 192.0.2.0/28;\nallow 2001:db8::/32;",
    ];
    for list in lists {
        assert_eq!(impostors(&[("Googlebot", list)]), ["192.0.2.16", "2001:db9::1"], "{list}");
    }
}

#[test]
fn all_lists_for_a_crawler_and_its_operator_are_united() {
    let lists = [
        ("Google", "192.0.2.0/29"),
        ("google", "192.0.2.8/29"),
        ("Googlebot", "2001:db8::/32"),
        ("Bingbot", "192.0.2.16"),
    ];
    assert_eq!(impostors(&lists), ["192.0.2.16", "2001:db9::1"]);
}

#[test]
fn a_list_that_would_make_false_impostors_is_refused() {
    let cases = [
        ("192.0.2.0/28\n192.0.2.0/33", "`192.0.2.0/33` is no valid"),
        ("192.0.2.0/28\n198.51.100.*", "`198.51.100.*` is no valid"),
        ("192.0.2.9-192.0.2.1", "is no valid"),
        (r#"{"prefixes": ["192.0.2.0/28", "#, "not JSON"),
        ("<html>Chrome 120.0.0.0</html>", "web page"),
        ("User-agent: *", "no address range"),
    ];
    for (list, words) in cases {
        let error = Networks::parse(list).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_list_that_would_fill_the_memory_is_refused() {
    let range_of_254_networks = "::1-ffff:ffff:ffff:ffff:ffff:ffff:ffff:fffe\n";
    let error = Networks::parse(&range_of_254_networks.repeat(8_000)).unwrap_err();
    assert!(error.to_string().contains("more than 2000000"), "{error}");
}

#[test]
fn only_the_strings_of_json_count_and_not_the_names_of_its_fields() {
    let list = r#"[null, true, 1, -1, 1.5, {"192.0.2.16": [["192.0.2.0/28"], "2001:db8::/32"]}]"#;
    assert_eq!(impostors(&[("Googlebot", list)]), ["192.0.2.16", "2001:db9::1"]);
}
