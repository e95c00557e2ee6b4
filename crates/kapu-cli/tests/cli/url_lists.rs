use crate::support::{Folder, Ran, utf16};

fn check(list: impl AsRef<[u8]>, flags: &str) -> Ran {
    let folder = Folder::with_robots("").and("list", list);
    folder.kapu(&format!("check --urls list --robots robots.txt --format jsonl {flags}"))
}

fn urls(ran: &Ran) -> Vec<String> {
    ran.rows().iter().map(|row| row["url"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn every_usual_form_gives_the_same_urls() {
    let forms = [
        "/a,b\n/é",
        "\u{FEFF}# mine\r\n\r\n  /a,b \r\n/é\r\n",
        "/a,b\r/é\r",
        "URL\n\"/a,b\"\n/é\n",
        "Title,Address,Code\n\"Two\nlines\",\"/a,b\",200\n,,\nB,/é,404\n",
        "sep=;\nCrawl of https://example.com;\n\nReferrer;URL\n/x;/a,b\n/y;/é\n",
        "Property,https://example.com/\nDate,2026-01-01\n\nTop pages,Clicks,CTR\n\"/a,b\",1,2\n/é,3,4\n",
        "Seite;Klicks\n/a,b;1,5\n/é;2,5\n",
        "/a,b\t200\n/é\t404\n",
        "/a,b\n/é\t404\n",
        "1|/a,b\n2|/é\n",
        "/a,b\nURL\n/é\n",
    ];
    for form in forms {
        let marked = format!("\u{FEFF}{}", form.trim_start_matches('\u{FEFF}'));
        for bytes in [form.into(), utf16(form), utf16(&marked)] {
            let ran = check(bytes, "");
            assert_eq!(
                (urls(&ran), ran.err.as_str()),
                (vec!["/a,b".into(), "/é".into()], ""),
                "{form:?}"
            );
        }
    }
}

#[test]
fn a_guess_is_never_silent() {
    let ran = check(b"/caf\xE9\n", "");
    assert!(urls(&ran) == ["/café"] && ran.err.contains("Windows-1252"));
    let ran = check("/a,200\n/b,404\n", "");
    assert!(urls(&ran) == ["/a,200", "/b,404"] && ran.err.contains("--column 1"));
    assert!(check("/a 200\n", "").err.contains("read as one URL"));
    let ran = check("url,n\n/a,1\nTotal,1\n", "");
    assert!(urls(&ran) == ["/a"] && ran.err.contains("without a URL: Total"));
}

#[test]
fn the_column_can_be_chosen() {
    assert_eq!(urls(&check("/a,200\n/b,404\n", "--column 1")), ["/a", "/b"]);
    assert_eq!(urls(&check("URL,Goes to\n/a,/b\n", "--column 'goes to'")), ["/b"]);
    check("URL,n\n/a,1\n", "--column target").refused("headed `target`");
}

#[test]
fn what_is_no_list_is_refused() {
    check("", "").refused("it holds none");
    check("[\n  \"/a\",\n  \"/b\"\n]", "").refused("JSON");
    check("name,price\nhat,3\n", "").refused("it holds none");
    check(b"PK\x03\x04\x14\0", "").refused("save it as CSV");
    check("<?xml version=\"1.0\"?>", "").refused("XML");
    check("url,n\n\"/a,1\n/b,2\n", "").refused("never closed");
    check("/a".repeat(600_000), "").refused("longer than 1 MiB");
}
