//! No rule or crawler's name breaks out of its place in what `kapu enforce` writes.
#![no_main]

use kapu_api::RobotsFile;
use kapu_api::enforce::{self, EnforceRequest, Server};
use kapu_fuzz::{check_lines, has_whole_apache_regexes, lines_of, parts};

/// nginx reads no longer word, and Apache no longer line of `.htaccess`.
const MAX_NGINX_WORD_BYTES: usize = 4_096;
const MAX_APACHE_LINE_BYTES: usize = 8_192;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [file, agents, exceptions, variable] = parts(input);
    // One server to a run, since writing takes long.
    let server = Server::ALL[input.len() % Server::ALL.len()];
    let request = EnforceRequest {
        robots: RobotsFile::new(file.to_vec()),
        server,
        agents: lines_of(agents),
        exceptions: lines_of(exceptions),
        status: 403,
        variable: format!("kapu_{}", String::from_utf8_lossy(variable).trim_end()),
    };
    match enforce::run(&request) {
        Ok(response) => check_text(&response.text, server),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});

fn check_text(text: &str, server: Server) {
    check_lines(text, shapes_for(server));
    for line in text.lines() {
        match server {
            Server::Nginx => {
                assert!(line.split('"').all(|word| word.len() < MAX_NGINX_WORD_BYTES), "{line}");
            }
            Server::Apache => {
                assert!(line.len() < MAX_APACHE_LINE_BYTES, "{line}");
                assert!(has_whole_apache_regexes(line), "{line}");
            }
            Server::Caddy => {}
        }
    }
}

fn shapes_for(server: Server) -> &'static [&'static str] {
    match server {
        Server::Nginx => &[
            r#"map "…" $kapu_… {"#,
            r#""~…" "…";"#,
            r#"default "…";"#,
            "}",
            "map $request_uri $kapu_… { default 0; }",
        ],
        Server::Apache => &[
            r#"<If "…">"#,
            r#"<ElseIf "…">"#,
            "</If>",
            "</ElseIf>",
            "Require all denied",
            "<IfModule access_compat_module>",
            "Satisfy All",
            "</IfModule>",
        ],
        Server::Caddy => &[
            "vars kapu_… 403",
            "@kapu_… vars {kapu_…} 1",
            "redir @kapu_… /robots.txt {http.vars.kapu_…}",
            "map {…} {kapu_…} {",
            r#"`~…` "…""#,
            r#"default "…""#,
            "}",
        ],
    }
}
