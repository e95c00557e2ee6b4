"""Archives, tables and lists of inputs, for `kapu scan`."""

from .content import MIB, Content, endless, filled, gzipped, joined, text
from .trial import PASSED, REFUSED, Trial

SCAN = "scan --output table --jobs 2"
JSON_ROW = '{"url":"https://example.com/robots.txt","body":"User-agent: *"}\n'
CSV_ROWS = "url,body\nhttps://example.com/robots.txt,User-agent: *\n"


def warc_record(body_bytes: int, header: str = "A: b") -> Content:
    head = "HTTP/1.1 200 OK\r\n\r\n"
    return joined(
        "WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: https://example.com/robots.txt\r\n",
        f"{header}\r\nContent-Length: {len(head) + body_bytes}\r\n\r\n{head}",
        filled("#", body_bytes),
        "\r\n\r\n",
    )


def scan(name: str, file: str, content: Content, status: int, says: str) -> Trial:
    return Trial(name, f"{SCAN} {file}", status, says, {file: content})


TRIALS = [
    scan(
        "Scan: a body of 1,100 MiB",
        "a.warc.gz",
        gzipped(warc_record(1_100 * MIB)),
        PASSED,
        "end is missing",
    ),
    scan(
        "Scan: 1 MiB of WARC headers",
        "a.warc",
        joined(warc_record(1), warc_record(1, "A: " + "b" * MIB), warc_record(1)),
        PASSED,
        "damaged",
    ),
    scan(
        "Scan: a JSON row of 100 MiB",
        "a.jsonl",
        joined(JSON_ROW, '{"body":"', filled("a", 100 * MIB), '"}\n', JSON_ROW),
        PASSED,
        "damaged",
    ),
    scan(
        "Scan: a JSON row of numbers",
        "a.jsonl",
        joined(JSON_ROW, '{"body":[', filled("0,", 63 * MIB), "0]}\n"),
        PASSED,
        "damaged",
    ),
    scan(
        "Scan: a CSV row of 100 MiB",
        "a.csv",
        joined(CSV_ROWS, 'a,"', filled("a", 100 * MIB)),
        PASSED,
        "damaged",
    ),
    scan(
        "Scan: a CSV row of commas",
        "a.csv",
        joined(CSV_ROWS, filled(",", 63 * MIB), "\n"),
        PASSED,
        "damaged",
    ),
    scan(
        "Scan: 63 MiB of CSV headings",
        "a.csv",
        joined("url,body", filled(",", 63 * MIB), "\n"),
        REFUSED,
        "1 MiB",
    ),
    Trial(
        "Scan: 301 crawlers",
        f"{SCAN} a.jsonl "
        + " ".join(f"--agent {'a' * (n % 20 + 1)}-{'b' * (n // 20 + 1)}" for n in range(301)),
        REFUSED,
        "300",
        {"a.jsonl": text(JSON_ROW)},
    ),
    Trial(
        "Scan: an endless list",
        f"{SCAN} -",
        REFUSED,
        "1 GiB",
        stdin=endless("a.warc.gz\n"),
        gigabytes=3,
    ),
]
