//! One request gives the same report, whichever format it was logged in.

use kapu_logs::report::LogReport;
use kapu_logs::{Template, TemplateError};
use serde_json::json;

use crate::support::{GOOGLEBOT, analyse, analyse_with_format, as_json};

/// Its time is on another day than in UTC, and its referrer holds an escaped quote and backslash.
const COMBINED: &str = concat!(
    r#"192.0.2.1 - - [02/Jan/2026:00:30:00 +0100] "GET /a?sort=up HTTP/1.1" 200 512 "#,
    r#""\"x\\" "Mozilla/5.0 (compatible; Googlebot/2.1)""#,
);

const W3C_HEAD: &str = "\
#Version: 1.0\r
#Fields: date time c-ip cs-uri-stem cs-uri-query cs(User-Agent) sc-status sc-bytes\r
";

#[track_caller]
fn assert_same_as_combined(report: &LogReport) {
    assert_eq!(as_json(report), as_json(&analyse(COMBINED)));
}

#[test]
fn the_combined_format_is_read() {
    let report = analyse(COMBINED);
    let crawler = &report.crawlers[0];
    assert_eq!(crawler.agent, "Googlebot");
    assert_eq!(crawler.violations, 1);
    assert_eq!(crawler.bytes, 512);
    assert_eq!(crawler.days, [("2026-01-01".to_owned(), 1)].into());
}

#[test]
fn a_host_may_stand_in_front_and_more_fields_behind() {
    let log = format!("\u{FEFF}example.com:443 {COMBINED} \"extra\" 0.003\r");
    assert_same_as_combined(&analyse(log));
}

#[test]
fn a_log_saved_as_utf16_is_read() {
    let text = format!("\u{FEFF}{COMBINED}\r\n");
    let log: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_same_as_combined(&analyse(log));
}

/// The log is several buffers long, so that lines and characters lie across their ends.
#[test]
fn a_log_in_utf16_gives_the_same_report_as_in_utf8() {
    let outside_ascii = COMBINED.replace("/a?sort=up", "/files/café/𝄞");
    let log = format!("{COMBINED}\r\n{outside_ascii}\r\nnot a réquest\r\n").repeat(2_000);
    let from_utf8 = analyse(&log);
    assert_eq!(from_utf8.lines, 6_000);
    assert_eq!(from_utf8.crawlers[0].violations, 4_000);

    let with_bom = format!("\u{FEFF}{log}");
    let little_endian: Vec<u8> = with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_endian: Vec<u8> = with_bom.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(as_json(&analyse(little_endian)), as_json(&from_utf8));
    assert_eq!(as_json(&analyse(big_endian)), as_json(&from_utf8));
}

#[test]
fn json_lines_of_nginx_caddy_and_cloudflare_are_read() {
    let nginx = json!({
        "time_iso8601": "2026-01-01T23:30:00+00:00",
        "request": "GET /a?sort=up HTTP/2.0",
        "status": "200",
        "body_bytes_sent": "512",
        "http_user_agent": GOOGLEBOT,
    });
    let caddy = json!({
        "ts": 1_767_310_200.5,
        "request": { "uri": "/a?sort=up", "headers": { "User-Agent": [GOOGLEBOT] } },
        "status": 200,
        "size": 512,
    });
    let cloudflare = json!({
        "EdgeStartTimestamp": 1_767_310_200_000_000_000_u64,
        "ClientRequestURI": "/a?sort=up",
        "EdgeResponseStatus": 200,
        "EdgeResponseBytes": 512,
        "ClientRequestUserAgent": GOOGLEBOT,
    });
    for line in [nginx, caddy, cloudflare] {
        assert_same_as_combined(&analyse(line.to_string()));
    }
}

#[test]
fn the_w3c_format_of_iis_is_read() {
    let header = GOOGLEBOT.replace(' ', "+");
    let line = format!("2026-01-01 23:30:00 192.0.2.1 /a sort=up {header} 200 512");
    assert_same_as_combined(&analyse(format!("{W3C_HEAD}{line}")));
}

#[test]
fn the_w3c_format_of_cloudfront_is_read() {
    let header = GOOGLEBOT.replace(' ', "%20");
    let line = format!("2026-01-01\t23:30:00\t192.0.2.1\t/a\tsort=up\t{header}\t200\t512");
    assert_same_as_combined(&analyse(format!("{W3C_HEAD}{line}")));
}

#[test]
fn a_format_of_ones_own_is_read_in_the_syntax_of_nginx() {
    let format = "$time_local $status|${bytes_sent}|$uri$is_args$args|$http_user_agent";
    let log = format!("01/Jan/2026:23:30:00 +0000 200|512|/a?sort=up|{GOOGLEBOT}");
    assert_same_as_combined(&analyse_with_format(&log, format));
}

#[test]
fn a_format_of_ones_own_is_read_in_the_syntax_of_apache() {
    let format = r#"%t %U%q %H %>s %B \"%{User-agent}i\""#;
    let log = format!(r#"[01/Jan/2026:23:30:00 +0000] /a?sort=up HTTP/1.1 200 512 "{GOOGLEBOT}""#);
    assert_same_as_combined(&analyse_with_format(&log, format));
}

#[test]
fn a_format_that_cannot_be_analysed_is_refused() {
    let cases = [
        ("$request $status", TemplateError::NoUserAgent),
        ("$status $http_user_agent", TemplateError::NoTarget),
        ("$request|$status$http_user_agent", TemplateError::NoSeparator),
    ];
    for (format, error) in cases {
        assert_eq!(Template::new(format).unwrap_err(), error, "{format}");
    }
}
