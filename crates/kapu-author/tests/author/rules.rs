use kapu_author::lint::{
    Excerpt, Finding, Safety, Selection, Severity, all_rules, fix, lint, rule_named,
};

/// Spells out what an example can only describe.
fn expand(example: &str) -> Vec<u8> {
    let text = example
        .replace("<U+00A0>", "\u{A0}")
        .replace("<500 KiB of rules>", &vec!["#".repeat(999); 512].join("\n"));
    Vec::from_iter(text.split("<0xE9>").map(str::as_bytes)).join(&0xE9)
}

fn findings(rule: &str, text: impl AsRef<[u8]>) -> Vec<Finding> {
    lint(text.as_ref(), &Selection::only([rule_named(rule).unwrap()]))
}

fn in_star_group(text: &str) -> String {
    if text.to_lowercase().contains("user") {
        text.into()
    } else {
        format!("User-agent: *\n{text}")
    }
}

#[test]
fn each_rule_finds_its_bad_example_and_not_its_good_one() {
    for &rule in all_rules() {
        let (bad, only) = (expand(rule.bad), Selection::only([rule]));
        let found = lint(&bad, &only);
        assert!(found.iter().any(|finding| finding.severity == rule.severity), "{}", rule.name);
        assert!(lint(&expand(rule.good), &only).is_empty(), "{}", rule.name);
        assert_eq!(
            found.iter().any(|finding| finding.fix.is_some()),
            rule.fix.is_some(),
            "{}",
            rule.name
        );

        let mut shown = String::new();
        for Finding {
            severity,
            line,
            column,
            message,
            help,
            excerpt: Excerpt { marked: at, .. },
            ..
        } in &found
        {
            shown += &format!("{line}:{column} `{at}`\n{severity}: {message}\nhelp: {help}\n\n");
        }
        if rule.fix.is_some() {
            let fixed = fix(&bad, &only, Safety::Unsafe).unwrap().bytes;
            assert!(lint(&fixed, &only).is_empty(), "{}", rule.name);
            shown += &format!("Fixed:\n{}", String::from_utf8(fixed).unwrap());
        }
        insta::assert_snapshot!(rule.name, shown);
    }
}

#[test]
fn each_rule_is_quiet_on_a_near_miss() {
    let near_misses = [
        ("not-robots-txt", "# <html> is not served here, user\n"),
        ("not-robots-txt", "Sitemap: https://example.com/users.xml"),
        ("invisible-character", "Disallow: /what’s-new # no\u{A0}break"),
        ("too-large", &format!("Disallow: /{}", "a".repeat(1_023))),
        ("bad-encoding", "Disallow: /%E9/ツ"),
        ("misspelled-directive", "DISALLOW : /a\nPost: 1"),
        ("missing-colon", "Allow me to explain"),
        ("joined-directives", "Disallow: /wiki/Sitemap:Main # Allow: /"),
        ("stray-line", "  \t\n# prose\nSchemamap: https://example.com/s.xml"),
        ("rule-outside-group", "Sitemap: https://example.com/s.xml\nUser-agent: *\nDisallow: /a"),
        ("absolute-url", "Disallow: /out?u=https://example.com/"),
        ("missing-slash", "Disallow: *.pdf$\nDisallow:"),
        ("space-in-path", "Disallow: /a%20b   # two words"),
        ("relative-sitemap", "Sitemap: HTTP://example.com/s.xml"),
        ("noindex-directive", "Disallow: /noindex # Noindex: /"),
        (
            "bad-value",
            "Crawl-delay: 0.5\nContent-Signal: /a search=yes,ai-train=no\nContent-Usage: tdm=n, search=y",
        ),
        ("blocks-everything", "User-agent: BadBot\nDisallow: /"),
        ("blocks-everything", "Disallow: /\nAllow: /blog/"),
        ("blocks-everything", "Disallow: /~\nDisallow: /x\nDisallow: /*a"),
        ("not-robots-txt", "<!-- $Id$ -->\nUser-agent: *\nDisallow: /a"),
        (
            "blocks-assets",
            "Disallow: /*.json$\nDisallow: /admin/js/\nDisallow: /js/\nAllow: /js/*.js",
        ),
        ("misplaced-dollar", "Disallow: /${id}\nDisallow: /*$File"),
        ("regex-syntax", "Disallow: /*?filter[]=\nDisallow: /*.*\nDisallow: /c++"),
        (
            "misspelled-agent",
            "User-agent: ZebraBot\nUser-agent: Googlebot/2.1\nUser-agent: Ringbot\nDisallow: /",
        ),
        ("merged-groups", "User-agent: a\n\nUser-agent: b\nCrawl-delay: 5\nDisallow: /"),
        ("conflicting-rules", "Disallow: /*.pdf$\nAllow: /media/prices.pdf"),
        (
            "group-hides-star",
            "Disallow: /a\nUser-agent: Mediapartners-Google\nDisallow:\nUser-agent: *\nDisallow: /a",
        ),
        ("engines-disagree", "Disallow: /a/\nAllow: /a/*.css$\nDisallow: /b%20c"),
        ("needs-modern-crawler", "Disallow: /a\nAllow: /"),
        ("star-group-first", "User-agent: *\nUser-agent: a\nDisallow: /a"),
        (
            "repeated-agent",
            "User-agent: Googlebot\nDisallow: /a\nUser-agent: Googlebot-News\nDisallow: /b",
        ),
        ("dead-rule", "Disallow: /shop/\nAllow: /*.jpg$\nDisallow: /shop/private/\nAllow: /"),
        ("could-be-wildcard", "Disallow: /shoes/a\nDisallow: /shoes/b\nDisallow: /shoes/c"),
        ("crawl-delay-ignored", "Crawl-delay: 0"),
        ("truncated-agent", "User-agent: MJ12bot\nUser-agent: Googlebot/2.1\nDisallow: /"),
        ("retired-agent", "User-agent: msnbot\nDisallow: /"),
        ("unknown-directive", "Content-Signal: search=yes\nLicense: https://example.com/l.xml"),
        ("reveals-secret", "Disallow: /*.sql$"),
        ("path-case", "Disallow: /Admin/\nDisallow: /a"),
        ("no-sitemap", "sitemap: /s.xml"),
    ];
    for (rule, text) in near_misses {
        let found = findings(rule, in_star_group(text));
        assert!(found.is_empty(), "{text:?}: {found:?}");
    }
    assert!(all_rules().iter().all(|rule| near_misses.iter().any(|(name, _)| *name == rule.name)));
}

#[test]
fn a_faulty_line_gets_one_error_that_names_its_fault() {
    let cases = [
        ("Alow: /a", "misspelled-directive"),
        ("User agent: *\nDisallow: /a", "misspelled-directive"),
        ("User-agnet: *\nDisallow: /a", "misspelled-directive"),
        ("Crawl delay: 5", "misspelled-directive"),
        ("DisallowAITraining: /a", "misspelled-directive"),
        ("Disallow", "missing-colon"),
        ("Disallow; /a", "missing-colon"),
        ("Disallow/a", "missing-colon"),
        ("Disallow /wiki/Talk:Fig", "missing-colon"),
        ("Sitemap https://example.com/s.xml", "missing-colon"),
        ("User agent *\nDisallow: /a", "missing-colon"),
        ("Disallow： /a", "invisible-character"),
        ("Disallow: “/a”", "invisible-character"),
        ("\u{FEFF}Disallow: /a", "invisible-character"),
        ("Dis\u{200B}allow: /a", "invisible-character"),
        ("Disallow: /aDisallow: /b", "joined-directives"),
        ("User-agent: * Disallow: /a Sitemap: https://example.com/s.xml", "joined-directives"),
        ("https://example.com/s.xml", "stray-line"),
        ("Allow all robots: welcome", "stray-line"),
        ("Nofollow /a", "noindex-directive"),
        ("Disallow: www.example.com/a", "absolute-url"),
        ("Content-Signal: ai-train=maybe", "bad-value"),
        ("Content-Usage: train-ai=no", "bad-value"),
        ("Request-rate: fast", "bad-value"),
        ("Clean-param: /a ref", "bad-value"),
        ("{\"user\": null, \"error\": 404}", "not-robots-txt"),
        ("{\\rtf1 User-agent: *}", "not-robots-txt"),
    ];
    for (text, rule) in cases {
        let found = lint(in_star_group(text).as_bytes(), &Selection::default());
        let errors = found.iter().filter(|f| f.severity == Severity::Error).map(|f| f.rule.name);
        assert_eq!(Vec::from_iter(errors), [rule], "{text}");
    }
}

#[test]
fn context_sets_the_severity() {
    let cases = [
        ("blocks-everything", "User-agent: *\nDisallow: /\nAllow: /$", Severity::Warning),
        ("blocks-everything", "User-agent: *\nDisallow: /\nAllow: /robots.txt", Severity::Warning),
        ("blocks-everything", "User-agent: bingbot\nDisallow: /*", Severity::Warning),
        (
            "blocks-everything",
            "User-agent: *\nDisallow: /\nUser-agent: Googlebot\nUser-agent: Bingbot\nAllow: /",
            Severity::Note,
        ),
        (
            "group-hides-star",
            "User-agent: *\nDisallow: /v\nUser-agent: Bingbot\nCrawl-delay: 5",
            Severity::Warning,
        ),
        (
            "group-hides-star",
            "User-agent: *\nDisallow: /v\nUser-agent: testbot\nAllow: /",
            Severity::Note,
        ),
        ("misspelled-agent", "User-agent: Googlebot, Bingbot\nDisallow: /", Severity::Warning),
        ("conflicting-rules", "User-agent: *\nDisallow: /a\nAllow: /a", Severity::Warning),
        (
            "merged-groups",
            "User-agent: a\nCrawl-delay: 5\n\n# Next\nUser-agent: b\nDisallow: /",
            Severity::Warning,
        ),
        (
            "merged-groups",
            "User-agent: a\nCrawl-delay: 5\n\nUser-agent: *\nDisallow: /a",
            Severity::Note,
        ),
        ("engines-disagree", "User-agent: *\nDisallow: /\nDisallow:", Severity::Note),
        ("truncated-agent", "User-agent: zq7bot\nUser-agent: zq\nDisallow: /", Severity::Note),
    ];
    for (rule, text, severity) in cases {
        assert_eq!(
            Vec::from_iter(findings(rule, text).iter().map(|f| f.severity)),
            [severity],
            "{text}"
        );
    }
}

#[test]
fn stock_files_get_no_error_or_warning() {
    let wordpress = "User-agent: *\nDisallow: /wp-admin/\nAllow: /wp-admin/admin-ajax.php\n";
    let uploads = ["wc-logs", "woocommerce_transient_files", "woocommerce_uploads"]
        .map(|f| format!("Disallow: /wp-content/uploads/{f}/\n"));
    let woocommerce = format!(
        "{wordpress}{}Disallow: /*?add-to-cart=\nDisallow: /*?*add-to-cart=\n",
        uploads.concat()
    );
    let blogger = "User-agent: Mediapartners-Google\nDisallow:\n\nUser-agent: *\nDisallow: /search\nDisallow: /share-widget\nAllow: /\n";
    for text in [wordpress, &woocommerce, blogger] {
        let found = lint(
            format!("{text}\nSitemap: https://example.com/sitemap.xml\n").as_bytes(),
            &Selection::default(),
        );
        assert!(found.iter().all(|finding| finding.severity == Severity::Note), "{found:?}");
    }
}

#[test]
fn a_comment_silences_its_line() {
    let count =
        |comment| findings("missing-slash", format!("User-agent: *\nDisallow: a {comment}")).len();
    let comments = [
        "# kapu: ignore",
        "# why; kapu: ignore[dead-rule, missing-slash]",
        "# kapu: ignore[dead-rule]",
        "# ignore",
    ];
    assert_eq!(comments.map(count), [0, 0, 1, 1]);
}
