//! Logs that real servers wrote: one of a public site, and two of an nginx on loopback.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use kapu_testkit::{Data, setting};

use crate::support::{GOOGLEBOT, analyse, as_json};

/// Whether the last quoted field of `line` holds `token/`, in any letter case.
fn is_sent_by(line: &str, token: &str) -> bool {
    let Some(unquoted) = line.strip_suffix('"') else { return false };
    let (_, user_agent) = unquoted.rsplit_once('"').unwrap();
    user_agent.to_lowercase().contains(&format!("{}/", token.to_lowercase()))
}

#[test]
fn a_real_log_gives_the_counts_of_a_plain_search() {
    let Some(data) = Data::from_env() else { return };
    let packed = fs::read(data.path("access.log.gz")).unwrap();
    let report = analyse(&packed);
    assert_eq!(report.lines, 10_000);
    assert_eq!(report.unparsed, 1);

    let text = io::read_to_string(kapu_input::unpack(&packed[..]).unwrap()).unwrap();
    let tokens = [
        "Googlebot",
        "Bingbot",
        "YandexBot",
        "Baiduspider",
        "msnbot",
        "MJ12bot",
        "AhrefsBot",
        "Ezooms",
    ];
    for token in tokens {
        let lines: Vec<_> = text.lines().filter(|line| is_sent_by(line, token)).collect();
        let violations = lines.iter().filter(|line| line.contains("\"GET /files/")).count();
        let crawler = report.crawlers.iter().find(|crawler| crawler.agent == token).unwrap();
        assert_eq!(crawler.requests, lines.len() as u64, "{token}");
        assert_eq!(crawler.violations, violations as u64, "{token}");
    }
}

const NGINX_CONF: &str = r#"
daemon off;
master_process off;
pid pid;
error_log stderr;
events {}
http {
    client_body_temp_path .;
    proxy_temp_path .;
    fastcgi_temp_path .;
    uwsgi_temp_path .;
    scgi_temp_path .;
    log_format json escape=json
        '{"time_iso8601":"$time_iso8601","remote_addr":"$remote_addr","request":"$request",'
        '"status":"$status","body_bytes_sent":"$body_bytes_sent",'
        '"http_user_agent":"$http_user_agent"}';
    server {
        listen ADDRESS;
        access_log combined.log;
        access_log json.log json;
        return 200 hello;
    }
}
"#;

/// Waits up to ten seconds for the server to start.
fn connect(address: SocketAddr) -> TcpStream {
    for _ in 0..200 {
        match TcpStream::connect(address) {
            Ok(socket) => return socket,
            Err(_) => thread::sleep(Duration::from_millis(50)),
        }
    }
    panic!("nginx does not listen on {address}");
}

fn get(address: SocketAddr, target: &str, user_agent: &str) {
    let mut socket = connect(address);
    write!(socket, "GET {target} HTTP/1.0\r\nUser-Agent: {user_agent}\r\n\r\n").unwrap();
    socket.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn the_combined_and_json_logs_of_nginx_give_the_same_report() {
    let Some(nginx) = setting("KAPU_NGINX") else { return };
    let folder = tempfile::tempdir().unwrap();
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let conf = NGINX_CONF.replace("ADDRESS", &address.to_string());
    fs::write(folder.path().join("nginx.conf"), conf).unwrap();

    let mut command = Command::new(nginx);
    command.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder.path());
    let mut server = command.spawn().unwrap();
    for user_agent in [GOOGLEBOT, "ZebraBot/1.0 (\"quoted\")", "Mozilla/5.0 Firefox/130.0"] {
        for target in ["/robots.txt", "/files/\"a\"", "/a?sort=up&q=%C3%A9"] {
            get(address, target, user_agent);
        }
    }
    server.kill().unwrap();
    server.wait().unwrap();

    let from_combined = analyse(fs::read(folder.path().join("combined.log")).unwrap());
    let from_json = analyse(fs::read(folder.path().join("json.log")).unwrap());
    assert_eq!(as_json(&from_combined), as_json(&from_json));
    assert_eq!(from_json.lines, 9);
    assert_eq!(from_json.crawlers[1].agent, "ZebraBot");
    assert_eq!(from_json.crawlers[1].violations, 2);
}
