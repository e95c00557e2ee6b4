//! `kapu check` against a file.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use insta::assert_snapshot;
use serde_json::json;

use crate::support::{Folder, utf16};

const SHOP: &str = "\
User-agent: Googlebot
Allow: /cart/help

Disallow: /cart/
Disallow: /cart/help$

User-agent: *
Crawl-delay: 2.5
Disallow: /é
";

#[test]
fn rows_come_in_input_order_with_every_field() {
    let ran = Folder::with_robots(SHOP).kapu(
        "check /cart/1 /é#x --robots robots.txt --agent Googlebot-Image --agent foo --format jsonl",
    );
    assert_eq!(ran.status, 1);
    assert_snapshot!(ran.out, @r#"
    {"url":"/cart/1","agent":"Googlebot-Image","profile":"google","allowed":false,"reason":"rule","line":4,"rule":"Disallow: /cart/","group":"Googlebot","crawl_delay":null}
    {"url":"/cart/1","agent":"foo","profile":"rfc9309","allowed":true,"reason":"no-matching-rule","line":null,"rule":null,"group":"*","crawl_delay":2.5}
    {"url":"/é#x","agent":"Googlebot-Image","profile":"google","allowed":true,"reason":"no-matching-rule","line":null,"rule":null,"group":"Googlebot","crawl_delay":null}
    {"url":"/é#x","agent":"foo","profile":"rfc9309","allowed":false,"reason":"rule","line":9,"rule":"Disallow: /é","group":"*","crawl_delay":2.5}
    "#);
}

#[test]
fn raw_and_profile_give_googles_matcher() {
    let arguments =
        "check /é --robots - --agent Googlebot-Image --profile GOOGLE --raw --format jsonl";
    let ran = Folder::with_robots("").piping(SHOP, arguments);
    assert_eq!(ran.status, 0);
    assert_eq!(ran.rows()[0]["group"], "*");
}

#[test]
fn explain_tells_the_whole_story() {
    let folder = Folder::with_robots(SHOP);
    let arguments = "check /cart/help /é --robots robots.txt \
        --agent Googlebot-News --agent AdsBot-Google --agent Yandex --explain";
    assert_snapshot!(folder.kapu(arguments).out);
    let rows = folder.kapu(&format!("{arguments} --format jsonl")).rows();
    assert_eq!(
        rows[0]["explanation"]["other_profiles"],
        json!([{"profile": "yandex", "allowed": true, "line": 2}])
    );
}

#[test]
fn a_file_in_a_bad_form_gets_a_warning_for_each_crawler() {
    let warning = |robots: &[u8]| {
        Folder::with_robots(robots)
            .kapu("check / --robots robots.txt --agent Googlebot --agent Yandex --agent foo")
            .err
    };
    let all = [
        warning(b"<!DOCTYPE html>\n<p>Not found"),
        warning(&utf16(&format!("\u{FEFF}{SHOP}"))),
        warning(SHOP.repeat(5_000).as_bytes()),
        warning(format!("\u{FEFF}{SHOP}").as_bytes()),
    ];
    assert_snapshot!(all.concat());
}

#[test]
fn hostile_text_stays_text() {
    let folder = Folder::with_robots("User-agent: *\nDisallow: /\x1B[2J\u{9B}");
    for format in ["text", "jsonl", "csv"] {
        let ran = folder.kapu(&format!(
            "check '/\x1B[2J\u{9B}' --robots robots.txt --agent foo --format {format}"
        ));
        assert_eq!(ran.status, 1);
        assert!(ran.out.contains("[2J"), "{format}");
        assert!(!ran.out.contains(['\x1B', '\u{9B}']), "{format}");
    }
    let ran = folder.kapu("check '=SUM(1,\"2\")' --robots robots.txt --agent @foo --format csv");
    assert_snapshot!(ran.out, @r#"
    url,agent,profile,allowed,reason,line,rule,group,crawl_delay,list_line,warnings
    "'=SUM(1,""2"")",'@foo,rfc9309,true,no-matching-rule,,,*,,,
    "#);
}

#[test]
fn mistakes_are_named() {
    let folder = Folder::with_robots(SHOP);
    folder.kapu("check / --robots nothing.txt").refused("nothing.txt: no such file");
    folder.kapu("check '' --robots robots.txt").refused("is not a URL");
    folder.kapu("check https:/a.example/b --robots robots.txt").refused("is not a URL");
    folder.kapu("check / --robots .").refused("is a folder");
    folder.kapu("check --urls - --robots -").refused("both be standard input");
    folder
        .kapu("check / --robots robots.txt --agent Googlebot,Bingbot")
        .refused("looks like a list");
    folder.kapu("check / --robots robots.txt --profile gogle").refused("rfc9309, google");
}

#[test]
fn a_piped_list_is_answered_line_by_line_and_a_closed_pipe_is_no_error() {
    let folder = Folder::with_robots(SHOP);
    let mut child = Command::new(env!("CARGO_BIN_EXE_kapu"))
        .args(["check", "--urls", "-", "--robots"])
        .arg(folder.path("robots.txt"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    for url in ["/first", "/second"] {
        let mut answer = String::new();
        writeln!(input, "{url}").unwrap();
        output.read_line(&mut answer).unwrap();
        assert!(answer.contains(url));
    }
    drop(output);
    while writeln!(input, "/more").is_ok() {}
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(0));
    assert_eq!(ended.stderr, b"");
}
