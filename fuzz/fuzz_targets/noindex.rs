//! No pattern or crawler's name breaks out of its place in what `kapu noindex` writes.
#![no_main]

use kapu_api::RobotsFile;
use kapu_api::noindex::{self, NoindexRequest, Target};
use kapu_fuzz::{check_lines, has_whole_apache_regexes, lines_of, parts};

/// The comment that says where the lines go.
const MAX_OPENING_LINES: usize = 10;

/// `*/a%C3` is two patterns, and `_headers` has two spellings of each.
const MAX_FORMS_OF_A_PATTERN: usize = 4;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [patterns, agents, file] = parts(input);
    for &target in Target::ALL {
        // The proof is the same for every target.
        let robots = (target == Target::Html).then(|| RobotsFile::new(file.to_vec()));
        let request = NoindexRequest {
            patterns: lines_of(patterns),
            target,
            robots,
            agents: lines_of(agents),
        };
        match noindex::run(&request) {
            Ok(response) => check_text(&response.text, &request),
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
});

fn check_text(text: &str, request: &NoindexRequest) {
    check_lines(text, shapes_for(request.target));
    assert!(text.contains("noindex"), "{text}");
    if request.target == Target::Apache {
        assert!(text.lines().all(has_whole_apache_regexes), "{text}");
    }

    // A purpose stands for at most the whole catalogue.
    let max_names = request.agents.len() + kapu::Crawler::all().len();
    let max_lines_for_a_name = 2 + 2 * MAX_FORMS_OF_A_PATTERN * request.patterns.len();
    assert!(text.lines().count() <= MAX_OPENING_LINES + max_names * max_lines_for_a_name);
}

fn shapes_for(target: Target) -> &'static [&'static str] {
    match target {
        Target::Html => &[r#"<meta name="…" content="noindex">"#],
        Target::Nginx => &[
            r#"set $kapu_noindex_… "";"#,
            r#"if ($request_uri ~ "…") { set $kapu_noindex_… "…noindex"; }"#,
            "add_header X-Robots-Tag $kapu_noindex_… always;",
        ],
        Target::Apache => &[r#"Header always … X-Robots-Tag "…noindex" "expr=…""#],
        Target::Caddy => &[
            "@kapu_noindex_… vars_regexp {http.request.orig_uri} `…`",
            r#"header @kapu_noindex_… +X-Robots-Tag "…noindex""#,
        ],
        Target::Headers => &["/…", "X-Robots-Tag: …noindex"],
    }
}
