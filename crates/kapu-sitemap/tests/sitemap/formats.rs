//! Every format and encoding gives the same two URLs.

use std::io::Read;

use crate::support::{Sitemap, gzip};

const URLS: [&str; 2] = ["https://example.com/a?b&c", "https://example.com/é"];

const XML: &str = "\
<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>
  <url>
    <loc>
      https://example.com/a?b&amp;c
    </loc>
  </url>
  <url>
    <image:image xmlns:image='http://www.google.com/schemas/sitemap-image/1.1'>
      <image:loc>https://example.com/photo.jpg</image:loc>
    </image:image>
    <loc><![CDATA[https://example.com/é]]></loc>
  </url>
</urlset>";

const TEXT: &str = "https://example.com/a?b&c\r\n\r\nhttps://example.com/é\r\n";

#[track_caller]
fn assert_gives_the_urls(file: impl AsRef<[u8]>) {
    let sitemap = Sitemap::of(file);
    assert_eq!(sitemap.urls(), URLS);
    assert!(!sitemap.has_faults(), "{sitemap:?}");
}

#[test]
fn xml_may_follow_a_byte_order_mark_and_blank_lines() {
    assert_gives_the_urls(format!("\u{FEFF}\n\n<?xml version=\"1.0\"?>{XML}"));
}

#[test]
fn the_older_namespace_is_accepted() {
    assert_gives_the_urls(
        XML.replace("sitemaps.org/schemas/sitemap/0.9", "google.com/schemas/sitemap/0.84"),
    );
}

#[test]
fn elements_may_have_a_prefix() {
    assert_gives_the_urls(
        "<s:urlset xmlns:s='http://www.sitemaps.org/schemas/sitemap/0.9'>
           <s:url><s:loc>https://example.com/a?b&amp;c</s:loc></s:url>
           <s:url><s:loc>https://example.com/&#233;</s:loc></s:url>
         </s:urlset>",
    );
}

#[test]
fn a_declared_encoding_is_obeyed() {
    let text = format!("<?xml version='1.0' encoding='ISO-8859-1'?>{XML}");
    let latin1: Vec<u8> = text.chars().map(|character| character as u8).collect();
    assert_gives_the_urls(latin1);
}

#[test]
fn utf16_is_read_in_either_byte_order_with_or_without_a_mark() {
    for text in [format!("\u{FEFF}{XML}"), XML.to_owned()] {
        let little_endian: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big_endian: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert_gives_the_urls(little_endian);
        assert_gives_the_urls(big_endian);
    }
}

#[test]
fn rss_gives_the_links_of_its_items() {
    assert_gives_the_urls(
        "<rss><channel>
           <link>https://example.com/channel</link>
           <item><link>https://example.com/a?b&amp;c</link></item>
           <item><link>https://example.com/é</link></item>
         </channel></rss>",
    );
}

#[test]
fn atom_gives_the_main_link_of_each_entry() {
    assert_gives_the_urls(
        "<feed>
           <link href='https://example.com/feed'/>
           <entry>
             <link rel='edit' href='https://example.com/edit'/>
             <link href='https://example.com/a?b&amp;c'/>
           </entry>
           <entry><link href='https://example.com/é'/></entry>
         </feed>",
    );
}

#[test]
fn text_may_have_any_line_end() {
    for line_end in ["\r\n", "\n", "\r"] {
        assert_gives_the_urls(TEXT.replace("\r\n", line_end));
    }
}

#[test]
fn xml_and_text_may_be_gzipped() {
    assert_gives_the_urls(gzip(XML));
    assert_gives_the_urls(gzip(TEXT));
}

#[test]
fn gzip_is_known_even_if_its_first_byte_comes_alone() {
    let file = gzip(XML);
    let (first_byte, rest) = file.split_at(1);
    assert_eq!(Sitemap::from_reader(first_byte.chain(rest)).urls(), URLS);
}
