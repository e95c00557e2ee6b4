//! Of a download that breaks off, stalls or never ends, the whole URLs are kept, with an error.

use kapu_testkit::{Reply, Server};

use crate::support::{kapu, run, stalling_after};

const TOO_SHORT: &str = "HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n";

const TEXT: &str = "SITE/a\nSITE/b\nSITE/produ";
const XML: &str = "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>\
    <url><loc>SITE/a</loc></url><url><loc>SITE/b</loc></url><url><loc>SITE/produ";

fn closing_after(bytes: Vec<u8>) -> Reply {
    Reply::raw(move |out| out.write_all(&bytes))
}

/// The start of gzip data, in a block that is stored as it is.
fn unfinished_gzip(content: &str) -> Vec<u8> {
    let header = [0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 3];
    let block_of_65535_bytes = [0, 0xFF, 0xFF, 0, 0];
    [&header[..], &block_of_65535_bytes, content.as_bytes()].concat()
}

const BREAKS: [fn(&str) -> Reply; 8] = [
    |start| {
        let range = format!("bytes 0-{}/9999", start.len() - 1);
        Reply::new(206, start.to_owned()).with("Content-Range", &range)
    },
    |start| closing_after(format!("{TOO_SHORT}{start}").into()),
    |start| {
        let range = format!("bytes 0-{}/*", start.len() - 1);
        Reply::new(206, start.to_owned()).with("Content-Range", &range)
    },
    |start| stalling_after(format!("{TOO_SHORT}{start}")),
    |start| stalling_after(format!("HTTP/1.1 200 OK\r\n\r\n{start}")),
    |start| {
        let head = "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n";
        closing_after(format!("{head}{:x}\r\n{start}\r\n", start.len()).into())
    },
    |start| closing_after([TOO_SHORT.as_bytes(), &unfinished_gzip(start)].concat()),
    |start| {
        let head = "HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\n\r\n";
        closing_after([head.as_bytes(), &unfinished_gzip(start)].concat())
    },
];

/// Its robots.txt names an index, which names `/map`.
fn site_with_map(map: impl Fn(&str) -> Reply + Send + Sync + 'static) -> Server {
    Server::start(move |request| {
        let site = format!("http://{}", request.header("host").unwrap());
        match request.path.as_str() {
            "/robots.txt" => {
                Reply::ok(format!("User-agent: *\nDisallow:\nSitemap: {site}/index\n"))
                    .with("Content-Type", "text/plain")
            }
            "/index" => Reply::ok(format!(
                "<sitemapindex xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'><sitemap><loc>{site}/map</loc></sitemap></sitemapindex>"
            )),
            "/map" => map(&site),
            _ => Reply::ok("<p>Hello").with("Content-Type", "text/html"),
        }
    })
}

#[test]
fn the_whole_urls_of_a_broken_sitemap_are_listed_and_audited() {
    for (case, break_off) in BREAKS.into_iter().enumerate() {
        for start in [TEXT, XML] {
            let server = site_with_map(move |site| break_off(&start.replace("SITE", site)));
            let site = server.url("");
            for source in [&site, &server.url("/map")] {
                let ran = run(&mut kapu(&format!("sitemap {source} --timeout 1")));
                assert_eq!(ran.out, format!("{site}/a\n{site}/b\n"), "case {case}: {}", ran.err);
                ran.ended(1, "broke off");
            }
            let ran = run(&mut kapu(&format!("audit {site} --delay 0 --timeout 1 --format json")));
            ran.ended(1, "");
            assert_eq!(ran.rows()[0]["findings"][0]["rule"], "broken-sitemap", "case {case}");
            assert_eq!(ran.rows()[0]["pages"].as_array().unwrap().len(), 3, "case {case}");
            assert!(!ran.out.contains("/produ"), "case {case}");
        }
    }
}

#[test]
fn json_and_csv_rows_say_that_their_sitemap_is_cut() {
    let server = site_with_map(|site| BREAKS[1](&TEXT.replace("SITE", site)));
    let ran = run(&mut kapu(&format!("sitemap {} --format jsonl", server.url(""))));
    assert_eq!(ran.rows()[0]["sitemap_is_cut"], true);
    let ran = run(&mut kapu(&format!("sitemap {} --format csv", server.url(""))));
    assert!(ran.out.ends_with("/map,true\n"), "{}", ran.out);
}

#[test]
fn a_range_that_covers_the_file_is_the_whole_file() {
    let server = Server::always(Reply::new(206, "# a\n").with("Content-Range", "bytes 0-3/4"));
    run(&mut kapu(&format!("check {}", server.url("/a")))).ended(0, "");
}

#[test]
fn an_endless_text_sitemap_ends_with_a_whole_url() {
    let long_url = |site: &str| format!("{site}/{}/end", "a".repeat(2_000));
    let server = site_with_map(move |site| {
        let line = long_url(site) + "\n";
        Reply::raw(move |out| {
            out.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
            loop {
                out.write_all(line.as_bytes())?;
            }
        })
    });
    let ran = run(&mut kapu(&format!("sitemap {} --timeout 300", server.url("/map"))));
    ran.ended(1, "larger than 64 MiB");
    assert!(ran.out.len() > 63 << 20);
    assert!(ran.out.ends_with(&(long_url(&server.url("")) + "\n")));
}

#[test]
fn a_broken_robots_txt_is_not_judged() {
    for break_off in BREAKS {
        let start = "User-agent: *\nSitemap: /whole.xml\nSitemap: /hal";
        let server = Server::always(break_off(start));
        let site = server.url("");
        let ran = run(&mut kapu(&format!("check {site}/a --timeout 0.5 --format jsonl")));
        assert_eq!(ran.rows()[0]["reason"], "unreachable");
        for command in ["lint", "sitemap"] {
            let ran = run(&mut kapu(&format!("{command} {site} --timeout 0.5")));
            ran.ended(2, "");
            assert_eq!(ran.out, "");
        }
        assert!(server.requests().iter().all(|request| request.path == "/robots.txt"));
    }
}

#[test]
fn indexes_without_end_are_an_error() {
    let server = Server::start(|request| {
        let next = format!("http://{}{}x", request.header("host").unwrap(), request.path);
        Reply::ok(format!(
            "<sitemapindex xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'><sitemap><loc>{next}</loc></sitemap></sitemapindex>"
        ))
    });
    run(&mut kapu(&format!("sitemap {}", server.url("/x")))).ended(2, "the rest were not read");
}
