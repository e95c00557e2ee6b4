//! Formats, crawlers' headers, and real logs.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;

use kapu::{Crawler, Robots};
use kapu_logs::report::Report;
use kapu_logs::{Analysis, Options, Template, identify};
use kapu_testkit::{Data, setting};
use serde_json::{Value, json};

const GOOGLEBOT: &str = "Mozilla/5.0 (compatible; Googlebot/2.1)";

fn analyse(log: impl AsRef<[u8]>, format: Option<&str>) -> Report {
    let robots = Robots::parse(b"User-agent: *\nDisallow: /*?sort=\nDisallow: /files/");
    let template = format.map(|format| Template::new(format).unwrap());
    let options = Options { robots, draft: None, since: None, ranges: Vec::new(), template };
    let mut analysis = Analysis::new(&options);
    analysis.read(log.as_ref()).unwrap();
    analysis.finish()
}

#[test]
fn every_format_gives_the_same_report() {
    let combined = format!(
        r#"192.0.2.1 - - [02/Jan/2026:00:30:00 +0100] "GET /a?sort=up HTTP/1.1" 200 512 "\"x\\" "{GOOGLEBOT}""#
    );
    let w3c = "#Version: 1.0\r\n#Fields: date time c-ip cs-uri-stem cs-uri-query cs(User-Agent) sc-status sc-bytes\r\n";
    let logs = [
        (format!("\u{FEFF}example.com:443 {combined} \"extra\" 0.003\r"), None),
        (json!({"time_iso8601": "2026-01-01T23:30:00+00:00", "request": "GET /a?sort=up HTTP/2.0", "status": "200", "body_bytes_sent": "512", "http_user_agent": GOOGLEBOT}).to_string(), None),
        (json!({"ts": 1_767_310_200.5, "request": {"uri": "/a?sort=up", "headers": {"User-Agent": [GOOGLEBOT]}}, "status": 200, "size": 512}).to_string(), None),
        (json!({"EdgeStartTimestamp": 1_767_310_200_000_000_000_u64, "ClientRequestURI": "/a?sort=up", "EdgeResponseStatus": 200, "EdgeResponseBytes": 512, "ClientRequestUserAgent": GOOGLEBOT}).to_string(), None),
        (format!("{w3c}2026-01-01 23:30:00 192.0.2.1 /a sort=up {} 200 512", GOOGLEBOT.replace(' ', "+")), None),
        (format!("{w3c}2026-01-01\t23:30:00\t192.0.2.1\t/a\tsort=up\t{}\t200\t512", GOOGLEBOT.replace(' ', "%20")), None),
        (format!("01/Jan/2026:23:30:00 +0000 200|512|/a?sort=up|{GOOGLEBOT}"), Some("$time_local $status|${bytes_sent}|$uri$is_args$args|$http_user_agent")),
        (format!(r#"[01/Jan/2026:23:30:00 +0000] /a?sort=up HTTP/1.1 200 512 "{GOOGLEBOT}""#), Some(r#"%t %U%q %H %>s %B \"%{User-agent}i\""#)),
    ];
    let expected = json!(analyse(&combined, None));
    let crawler = &expected["crawlers"][0];
    assert_eq!(
        json!([crawler["agent"], crawler["violations"], crawler["bytes"], crawler["days"]]),
        json!(["Googlebot", 1, 512, {"2026-01-01": 1}])
    );
    for (log, format) in logs {
        assert_eq!(json!(analyse(&log, format)), expected, "{log}");
    }
}

#[test]
fn the_commonest_folder_survives_endlessly_many_others() {
    let line = |folder: String| {
        format!(
            "- - - [01/Jan/2026:00:00:00 +0000] \"GET /{folder}/ HTTP/1.1\" 200 1 \"-\" \"GPTBot\"\n"
        )
    };
    let report = analyse(
        String::from_iter(
            (0..60_000).map(|n| line(if n % 10 == 0 { "hot".into() } else { n.to_string() })),
        ),
        None,
    );
    assert_eq!(
        (report.folders[0].name.as_str(), report.folders[0].requests, report.approximate),
        ("/hot/", 6_000, vec!["folders"])
    );
}

#[test]
fn browsers_are_no_crawlers() {
    let webkit = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0";
    for header in [
        &format!("Mozilla/5.0 (Windows NT 10.0; Win64; x64) {webkit} Safari/537.36 Edg/130.0"),
        &format!("Mozilla/5.0 (Linux; Android 9; CUBOT X19) {webkit} Mobile Safari/537.36"),
        &format!(
            "Mozilla/5.0 (Linux; Android 13) {webkit} YaBrowser/24.1 Yandex/24.1 Mobile Safari/537.36"
        ),
        "Mozilla/5.0 (X11; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0",
        "Mozilla/4.0 (compatible; MSIE 8.0; Windows NT 6.1)",
        "Opera/9.80 (J2ME/MIDP; Opera Mini/9.80) Presto/2.5.25",
        "-",
    ] {
        assert!(identify(header).is_none(), "{header}");
    }
}

#[test]
fn published_headers_get_their_crawler() {
    let Some(python) = setting("KAPU_PYTHON") else { return };
    let script =
        "import json, crawleruseragents as c; print(json.dumps(c.CRAWLER_USER_AGENTS_DATA))";
    let entries: Vec<Value> =
        serde_json::from_slice(&Command::new(python).args(["-c", script]).output().unwrap().stdout)
            .unwrap();
    let (mut checked, mut wrong) = (0, Vec::new());
    for entry in entries {
        let name = entry["pattern"].as_str().unwrap().replace(['\\', '^'], "");
        let Some(crawler) = Crawler::find(name.trim_end_matches('/')) else { continue };
        for header in
            entry["instances"].as_array().unwrap().iter().map(|header| header.as_str().unwrap())
        {
            // `adidxbot/2.0; +http://www.bing.com/bingbot.htm` does not carry Bingbot's token.
            let mut words = header.split(' ').filter(|word| !word.contains("://"));
            if !crawler.token().contains(' ')
                && !words.any(|word| word.to_lowercase().contains(&crawler.token().to_lowercase()))
            {
                continue;
            }
            // A pattern also matches the longer tokens of its family, and headers that start with another.
            let token = identify(header).map_or("", |agent| agent.token());
            let leads =
                !token.is_empty() && header.to_lowercase().starts_with(&token.to_lowercase());
            checked += 1;
            if !token.to_lowercase().contains(&crawler.token().to_lowercase()) && !leads {
                wrong.push(format!("{token}: {header}"));
            }
        }
    }
    assert!(checked > 200 && wrong.is_empty(), "{checked}: {wrong:#?}");
}

#[test]
fn a_real_log_gives_the_counts_of_a_plain_search() {
    let Some(data) = Data::from_env() else { return };
    let packed = std::fs::read(data.path("access.log.gz")).unwrap();
    let mut text = String::new();
    flate2::read::GzDecoder::new(&packed[..]).read_to_string(&mut text).unwrap();
    let report = analyse(&packed, None);
    assert_eq!((report.lines, report.unparsed), (10_000, 1));
    for token in [
        "Googlebot",
        "Bingbot",
        "YandexBot",
        "Baiduspider",
        "msnbot",
        "MJ12bot",
        "AhrefsBot",
        "Ezooms",
    ] {
        let is_its = |line: &&str| {
            line.ends_with('"')
                && line
                    .rsplit('"')
                    .nth(1)
                    .unwrap()
                    .to_lowercase()
                    .contains(&format!("{}/", token.to_lowercase()))
        };
        let lines = Vec::from_iter(text.lines().filter(is_its));
        let violations = lines.iter().filter(|line| line.contains("\"GET /files/")).count();
        let row = report.crawlers.iter().find(|row| row.agent == token).unwrap();
        assert_eq!(
            [row.requests, row.violations],
            [lines.len(), violations].map(|n| n as u64),
            "{token}"
        );
    }
}

#[test]
fn nginx_writes_the_same_story_in_both_forms() {
    let Some(nginx) = setting("KAPU_NGINX") else { return };
    let folder = tempfile::tempdir().unwrap();
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let fields =
        ["time_iso8601", "remote_addr", "request", "status", "body_bytes_sent", "http_user_agent"]
            .map(|f| format!(r#""{f}":"${f}""#));
    let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path .;"))
        .concat();
    let settings = format!(
        "daemon off; master_process off; pid pid; error_log stderr; events {{}} http {{ {scratch} log_format json escape=json '{{{}}}';
         server {{ listen {address}; access_log combined.log; access_log json.log json; return 200 hello; }} }}",
        fields.join(",")
    );
    std::fs::write(folder.path().join("nginx.conf"), settings).unwrap();
    let mut server = Command::new(nginx)
        .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
        .arg(folder.path())
        .spawn()
        .unwrap();
    let connect = |_| {
        TcpStream::connect(address)
            .inspect_err(|_| std::thread::sleep(std::time::Duration::from_millis(50)))
            .ok()
    };
    for agent in [GOOGLEBOT, "ZebraBot/1.0 (\"quoted\")", "Mozilla/5.0 Firefox/130.0"] {
        for target in ["/robots.txt", "/files/\"a\"", "/a?sort=up&q=%C3%A9"] {
            let mut socket = (0..200).find_map(connect).expect("nginx listens");
            write!(socket, "GET {target} HTTP/1.0\r\nUser-Agent: {agent}\r\n\r\n").unwrap();
            socket.read_to_end(&mut Vec::new()).unwrap();
        }
    }
    server.kill().and_then(|()| server.wait()).unwrap();
    let [combined, json] = ["combined.log", "json.log"]
        .map(|name| json!(analyse(std::fs::read(folder.path().join(name)).unwrap(), None)));
    assert_eq!(combined, json);
    assert_eq!(
        json!([json["lines"], json["crawlers"][1]["agent"], json["crawlers"][1]["violations"]]),
        json!([9, "ZebraBot", 2])
    );
}
