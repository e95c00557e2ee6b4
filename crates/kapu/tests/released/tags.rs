//! Meta robots and X-Robots-Tag.

use std::time::{Duration, SystemTime};

use kapu::Agent;
use kapu::tags::{Directive, ImagePreview, PageRules, PageTags, Place, Statement};

fn rules_of_header(value: &str) -> PageRules {
    let mut tags = PageTags::default();
    tags.add_header(value);
    tags.for_agent(Agent::new("Googlebot"))
}

#[test]
fn a_header_for_one_crawler_binds_no_other() {
    let mut tags: PageTags = PageTags::default();
    tags.add_header("googlebot: noindex");
    assert!(tags.for_agent(Agent::new("Bingbot")).is_indexable());

    let rules: PageRules = tags.for_agent(Agent::new("Googlebot"));
    assert!(!rules.is_indexable());
    assert!(rules.may_follow_links());

    let statements: &[Statement] = rules.statements();
    assert_eq!(statements[0].directive(), Directive::NoIndex);
    assert_eq!(statements[0].agent(), Some("googlebot"));
    assert_eq!(statements[0].place(), Place::Header);
    assert_eq!(statements[0].to_string(), "X-Robots-Tag: googlebot: noindex");
}

#[test]
fn a_meta_tag_can_be_added_by_its_attributes() {
    let mut tags = PageTags::default();
    tags.add_meta("robots", "nofollow");
    let rules = tags.for_agent(Agent::new("Googlebot"));
    assert!(!rules.may_follow_links());
    assert_eq!(rules.statements()[0].agent(), None);
    assert_eq!(rules.statements()[0].to_string(), r#"<meta name="robots" content="nofollow">"#);
}

#[test]
fn tags_are_found_in_the_head_and_the_body() {
    let page: &[u8] = br#"
        <head><meta name="robots" content="noindex"></head>
        <body><meta name="robots" content="nofollow"></body>
    "#;
    let mut tags = PageTags::default();
    tags.add_html(page);
    let rules = tags.for_agent(Agent::new("Googlebot"));
    let places: Vec<Place> = rules.statements().iter().map(Statement::place).collect();
    assert_eq!(places, [Place::Head, Place::Body]);
}

#[test]
fn a_page_can_expire() {
    let new_year = SystemTime::UNIX_EPOCH + Duration::from_hours(365 * 24);
    let hour = Duration::from_hours(1);
    let rules = rules_of_header("unavailable_after: 1971-01-01T00:00:00Z");
    let expiry: Option<&Statement> = rules.noindex_at(new_year + hour);
    assert_eq!(expiry.unwrap().directive(), Directive::UnavailableAfter(new_year));
    assert_eq!(rules.noindex_at(new_year - hour), None);
}

#[test]
fn each_directive_prints_as_it_is_written() {
    let spellings = [
        (Directive::NoIndex, "noindex"),
        (Directive::NoFollow, "nofollow"),
        (Directive::NoArchive, "noarchive"),
        (Directive::NoCache, "nocache"),
        (Directive::NoSnippet, "nosnippet"),
        (Directive::NoImageIndex, "noimageindex"),
        (Directive::NoTranslate, "notranslate"),
        (Directive::NoYaca, "noyaca"),
        (Directive::NoOdp, "noodp"),
        (Directive::NoYdir, "noydir"),
        (Directive::NoSitelinksSearchBox, "nositelinkssearchbox"),
        (Directive::IndexIfEmbedded, "indexifembedded"),
        (Directive::Index, "index"),
        (Directive::Follow, "follow"),
        (Directive::Archive, "archive"),
        (Directive::MaxSnippet(None), "max-snippet:-1"),
        (Directive::MaxSnippet(Some(50_u32)), "max-snippet:50"),
        (Directive::MaxImagePreview(ImagePreview::None), "max-image-preview:none"),
        (Directive::MaxImagePreview(ImagePreview::Standard), "max-image-preview:standard"),
        (Directive::MaxImagePreview(ImagePreview::Large), "max-image-preview:large"),
        (Directive::MaxVideoPreview(Some(10_u32)), "max-video-preview:10"),
        (Directive::NoAiTraining, "ai-training:disallow"),
        (Directive::NoAiGrounding, "ai-grounding:disallow"),
        (Directive::NoExtendedAiGrounding, "ai-grounding:disallowextended"),
    ];
    for (directive, spelling) in spellings {
        assert_eq!(directive.to_string(), spelling);
    }
    assert!(spellings.is_sorted());
}
