"""Lists of URLs and workbooks, for `kapu check --urls`."""

from .content import MIB, Content, endless, filled, gzipped, joined, repeated, text, zipped
from .trial import PASSED, REFUSED, Trial

RELATION_TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
URL_ROW = '<row><c t="inlineStr"><is><t>https://example.com/a</t></is></c></row>'
ROW_OF_100_CELLS = "<row>" + "<c><v>1</v></c>" * 100 + "</row>"
CHECKED = "https://example.com/a"
TOO_LARGE = "too large"


def relation(kind: str, target: str) -> Content:
    attributes = f'Id="r" Type="{RELATION_TYPES}/{kind}" Target="{target}"'
    return text(f"<Relationships><Relationship {attributes}/></Relationships>")


def workbook(
    rows: str | Content = "",
    strings: str | Content = "<sst></sst>",
    links: str | Content = "",
    styles: str | Content = "",
) -> Content:
    """Its first row has a URL."""
    sheet = joined(
        *["<worksheet><sheetData>", URL_ROW, rows, "</sheetData>"],
        *["<hyperlinks>", links, "</hyperlinks></worksheet>"],
    )
    sheets = '<workbook><sheets><sheet name="A" r:id="r"/></sheets></workbook>'
    return zipped(
        {
            "[Content_Types].xml": text(""),
            "_rels/.rels": relation("officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": text(sheets),
            "xl/_rels/workbook.xml.rels": relation("worksheet", "worksheets/sheet1.xml"),
            "xl/sharedStrings.xml": joined(strings),
            "xl/styles.xml": joined("<styleSheet><cellXfs>", styles, "</cellXfs></styleSheet>"),
            "xl/worksheets/sheet1.xml": sheet,
            "xl/worksheets/_rels/sheet1.xml.rels": relation("hyperlink", "/a"),
        }
    )


def check(name: str, urls: Content, status: int, says: str, gigabytes: int = 1) -> Trial:
    files = {"robots.txt": text("User-agent: *\nDisallow: /cart/")}
    command = "check --robots robots.txt --urls -"
    return Trial(name, command, status, says, files, stdin=urls, gigabytes=gigabytes)


TRIALS = [
    check("List: an endless line", joined("/a\n/", endless("a")), REFUSED, "1 MiB"),
    check(
        "List: an endless cell",
        joined('url,b\n/a,b\n/b,"', endless("a\n")),
        REFUSED,
        "never closed",
    ),
    check(
        "List: lines of 1 MiB of commas", repeated("/a" + "," * (MIB - 9) + "\n", 5), PASSED, "/a"
    ),
    check("List: 101 title rows", joined(repeated("A title\n", 101), "url\n/a"), PASSED, "skipped"),
    check(
        "List: a gzip bomb", gzipped(joined("/", filled("a", 100 * MIB))), REFUSED, "not plain text"
    ),
    check("Workbook: endless", joined("PK\x03\x04", endless("a")), REFUSED, TOO_LARGE),
    check("Workbook: 257 MiB unpacked", workbook(filled(" ", 257 * MIB)), REFUSED, TOO_LARGE),
    check(
        "Workbook: over 10,000,000 cells",
        workbook(repeated(ROW_OF_100_CELLS, 100_001)),
        REFUSED,
        TOO_LARGE,
        gigabytes=2,
    ),
    check(
        "Workbook: 3,999,000 rows",
        workbook(repeated("<row><c><v>1</v></c></row>", 3_999_000)),
        PASSED,
        "skipped",
        gigabytes=2,
    ),
    check(
        "Workbook: a link on every cell",
        workbook(links='<hyperlink ref="A1:XFD1048576" r:id="r"/>'),
        REFUSED,
        TOO_LARGE,
    ),
    check(
        "Workbook: a link on 9,000,000 empty cells",
        workbook(links='<hyperlink ref="B1:J1000000" r:id="r"/>'),
        PASSED,
        CHECKED,
        gigabytes=2,
    ),
    check(
        "Workbook: 10,000,000 links",
        workbook(links=repeated('<hyperlink ref="A1"/>', 10_000_000)),
        REFUSED,
        TOO_LARGE,
    ),
    check(
        "Workbook: 3,999,000 styles",
        workbook(styles=repeated("<xf/>", 3_999_000)),
        PASSED,
        CHECKED,
        gigabytes=2,
    ),
    check(
        "Workbook: a text of 1 MiB in 1,000 cells",
        workbook(
            repeated('<row><c t="s"><v>0</v></c></row>', 1_000),
            joined("<sst><si><t>", filled("a", MIB), "</t></si></sst>"),
        ),
        REFUSED,
        TOO_LARGE,
    ),
    check(
        "Workbook: 50,000,000 stored texts",
        workbook(strings=joined("<sst>", repeated("<si/>", 50_000_000), "</sst>")),
        REFUSED,
        TOO_LARGE,
    ),
    check(
        "Workbook: a false count of texts",
        workbook(strings='<sst count="4000000000" uniqueCount="4000000000"></sst>'),
        PASSED,
        CHECKED,
    ),
    check(
        "Workbook: a formula shared by every cell",
        workbook('<row><c><f t="shared" si="4000000000" ref="A2:XFD1048576">A1</f></c></row>'),
        REFUSED,
        "not checked",
    ),
]
