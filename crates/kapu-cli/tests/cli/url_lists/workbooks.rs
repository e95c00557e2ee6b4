//! Lists that are Excel workbooks.

use super::xlsx::{archive, sheet_data, workbook};
use super::{check, skipped_lines, urls, warnings};
use crate::support::Folder;

const LINKED: &str = "https://shop.example/linked";

/// As from Search Console. Someone has searched for the site's address.
fn performance_report() -> Vec<u8> {
    let queries =
        [["Top queries", "Clicks"], ["hats", "9"], ["caps", "4"], ["www.shop.example", "1"]];
    workbook(&[
        ("Queries", &sheet_data(&queries)),
        ("Pages", &sheet_data(&[["Top pages", "Clicks"], ["/a", "9"], ["/b", "5"]])),
        ("Countries", &sheet_data(&[["Country", "Clicks"], ["Hungary", "14"]])),
    ])
}

fn check_sheet(xml: &str) -> crate::support::Ran {
    check(workbook(&[("Sheet1", xml)]), "")
}

#[test]
fn the_sheet_with_urls_is_checked_and_the_others_are_named() {
    let ran = check(performance_report(), "");
    assert_eq!(urls(&ran), ["/a", "/b"]);
    assert_eq!(
        warnings(&ran),
        "only the sheet `Pages` is checked, and not `Queries` and `Countries`; \
         there are URLs in `Queries` too"
    );
    assert!(ran.err.contains("--sheet"), "{}", ran.err);
}

#[test]
fn a_sheet_can_be_chosen() {
    assert_eq!(urls(&check(performance_report(), "--sheet queries")), ["www.shop.example"]);
    assert_eq!(check(performance_report(), "--sheet 2").err, "");
    check(performance_report(), "--sheet 3").refused("it holds none");
    check(performance_report(), "--sheet Links").refused("only `Queries`, `Pages` and `Countries`");
    check(performance_report(), "--column Target").refused("headed `Target`");
    check("/a\n", "--sheet 1").refused("it is not a workbook");
}

#[test]
fn a_workbook_can_be_piped_in() {
    let check = "check --urls - --robots robots.txt --format jsonl";
    assert_eq!(urls(&Folder::with_robots("").piping(performance_report(), check)), ["/a", "/b"]);
}

#[test]
fn a_link_stands_for_its_target() {
    let rows = sheet_data(&[["Page"], ["Our hats"], [LINKED], ["/shown"]]);
    let ran = check_sheet(&format!(
        r#"{rows}<hyperlinks><hyperlink ref="A2:A4" r:id="link"/></hyperlinks>"#
    ));
    assert_eq!(urls(&ran), [LINKED, LINKED, "/shown", LINKED]);
}

#[test]
fn a_formula_gives_its_link_or_its_result_or_is_reported() {
    let ran = check_sheet(
        r#"<sheetData>
        <row><c t="str"><f>HYPERLINK("/a","Hats")</f><v>Hats</v></c></row>
        <row><c t="str"><f>"/"&amp;B2</f><v>/b</v></c></row>
        <row><c><f>B3&amp;C3</f></c></row>
        <row><c t="e"><f>VLOOKUP(B4,C:D,2)</f><v>#N/A</v></c></row>
        <row><c><f>B5&amp;C5</f><v>0</v></c></row>
        <row><c t="str"><f>HYPERLINK(B6,"Cart")</f><v>Cart</v></c></row>
        </sheetData>"#,
    );
    assert_eq!(urls(&ran), ["/a", "/b"]);
    assert_eq!(skipped_lines(&ran), [3, 4, 5, 6]);
    for line in [3, 5, 6] {
        ran.refused(&format!("line {line} has a formula in place of its URL"));
    }
}

#[test]
fn a_cover_sheet_that_names_the_site_is_passed_over() {
    let cover = sheet_data(&[["Site", "https://shop.example/"], ["Pages", "2"]]);
    let data = sheet_data(&[["Where", "Clicks"], ["/a", "9"], ["/b", "5"]]);
    assert_eq!(urls(&check(workbook(&[("Summary", &cover), ("Data", &data)]), "")), ["/a", "/b"]);
}

#[test]
fn the_size_that_a_sheet_claims_costs_nothing() {
    let ran = check_sheet(
        r#"<dimension ref="A1:XFD1048576"/><sheetData>
        <row r="1"><c r="A1" t="str"><v>/a</v></c></row>
        <row r="1048576"><c r="XFD1048576"><v>1</v></c></row>
        </sheetData>"#,
    );
    assert_eq!(urls(&ran), ["/a"]);
    assert_eq!(skipped_lines(&ran), [1_048_576]);
}

#[test]
fn too_many_cells_are_refused_with_the_limits() {
    let limits = "64 MiB, 256 MiB when unpacked, 10,000,000 cells";
    let far_cells: String =
        (1..1_000).map(|row| format!(r#"<row><c r="XFD{row}"><v>1</v></c></row>"#)).collect();
    check_sheet(&format!("<sheetData>{far_cells}</sheetData>")).refused(limits);

    let link = r#"<hyperlinks><hyperlink ref="A1:XFD1048576" r:id="link"/></hyperlinks>"#;
    check_sheet(&format!("<sheetData></sheetData>{link}")).refused(limits);
}

#[test]
fn millions_of_elements_that_are_no_cells_are_refused() {
    let empty_rows = "<row/>".repeat(4_000_001);
    check_sheet(&format!("<sheetData>{empty_rows}</sheetData>")).refused("4,000,000 rows");
}

#[test]
fn a_part_that_would_unpack_to_gigabytes_is_refused() {
    const DIRECTORY_ENTRY: &[u8] = b"PK\x01\x02";
    const OFFSET_OF_UNPACKED_SIZE: usize = 24;
    let mut bytes = performance_report();
    let entry = bytes.windows(4).position(|window| window == DIRECTORY_ENTRY).unwrap();
    let size = entry + OFFSET_OF_UNPACKED_SIZE;
    bytes[size..size + 4].copy_from_slice(&2_000_000_000_u32.to_le_bytes());
    check(bytes, "").refused("too large");
}

#[test]
fn other_formats_are_refused_by_name() {
    let with_files = |names: &[&str]| {
        let files: Vec<_> = names.iter().map(|&name| (name.to_owned(), String::new())).collect();
        check(archive(&files), "")
    };
    with_files(&["mimetype", "content.xml"]).refused(".ods");
    with_files(&["[Content_Types].xml", "xl/workbook.bin"]).refused(".xlsb");
    with_files(&["Pages.csv", "Queries.csv"]).refused("ZIP archive");
    check(b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "").refused(".xls,");

    let whole = performance_report();
    check(&whole[..whole.len() / 2], "").refused("damaged or cut off");
}

#[test]
fn pages_beat_queries_whatever_the_language_of_the_headings() {
    let queries = sheet_data(&[["Häufigste Suchanfragen"], ["hüte"], ["shop.example/cart"]]);
    let pages = sheet_data(&[["Häufigste Seiten"], ["/a"], ["/b"]]);
    let ran = check(workbook(&[("Suchanfragen", &queries), ("Seiten", &pages)]), "");
    assert_eq!(urls(&ran), ["/a", "/b"]);
}

#[test]
fn a_heading_with_a_link_is_still_a_heading() {
    let rows = sheet_data(&[["URL"], ["/a"]]);
    let xml = format!(r#"{rows}<hyperlinks><hyperlink ref="A1" r:id="link"/></hyperlinks>"#);
    assert_eq!(urls(&check_sheet(&xml)), ["/a"]);
}
