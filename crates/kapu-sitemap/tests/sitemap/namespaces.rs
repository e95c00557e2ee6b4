//! The namespaces of a sitemap and of its extensions.

use crate::support::Sitemap;

const SITEMAP: &str = "xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'";
const IMAGE: &str = "xmlns:image='http://www.google.com/schemas/sitemap-image/1.1'";
const PHOTO: &str = "<image:image><image:loc>a.jpg</image:loc></image:image>";

/// The warnings on a sitemap whose one URL is read all the same.
fn warnings(declarations: &str, fields: &str) -> Vec<String> {
    let entry = format!("<url><loc>https://example.com/</loc>{fields}</url>");
    let sitemap = Sitemap::of(format!("<urlset {declarations}>{entry}</urlset>"));
    assert_eq!(sitemap.urls(), ["https://example.com/"]);
    sitemap.warnings
}

#[test]
fn the_root_needs_exactly_the_protocols_namespace() {
    assert!(warnings("", "")[0].starts_with("it has no namespace"));
    for wrong in [SITEMAP.replace("http", "https"), SITEMAP.replace("0.9", "0.9/")] {
        assert!(warnings(&wrong, "")[0].contains("but must be exactly"), "{wrong}");
    }
}

#[test]
fn an_extension_needs_its_own() {
    assert!(warnings(SITEMAP, PHOTO)[0].contains("prefix `image` without declaring"));

    let with_https = format!("{SITEMAP} {}", IMAGE.replace("http", "https"));
    assert!(warnings(&with_https, PHOTO)[0].starts_with("the namespace of `image` is"));
}

#[test]
fn it_may_be_declared_at_the_root_or_on_its_element() {
    assert!(warnings(&format!("{SITEMAP} {IMAGE}"), PHOTO).is_empty());

    let declared_in_place = PHOTO.replacen("<image:image>", &format!("<image:image {IMAGE}>"), 1);
    assert!(warnings(SITEMAP, &declared_in_place).is_empty());
    assert_eq!(warnings(SITEMAP, &format!("{declared_in_place}{PHOTO}")).len(), 1);
}

#[test]
fn a_wrong_declaration_that_nothing_uses_does_no_harm() {
    assert!(warnings(&format!("{SITEMAP} xmlns:image='wrong'"), "").is_empty());
}
