"""Tables of bodies as inputs: JSON Lines, CSV and Parquet, and a scan's own table."""

import base64
import csv
import gzip
import io
import json
from datetime import UTC, datetime

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from loopback import Reply
from scans import ALL_COLUMNS, Counts, read_rows, scan, sha256, summary_of, try_scan
from warcs import FILE, Capture, http_response, numbered_sites, write_revisit, write_warc

TIME = datetime(2026, 1, 2, 3, 4, 5, tzinfo=UTC)
MICROSECONDS = 1767323045_000000
WITH_QUOTES = 'User-agent: *\r\nDisallow: /café,"x";\t\r\n'
ROWS = [
    {"url": "https://a.test/robots.txt", "status": 200, "time": TIME, "body": FILE.decode()},
    {"url": "https://b.test/robots.txt", "status": 200, "time": TIME, "body": WITH_QUOTES},
    {"url": "https://c.test/robots.txt", "status": 404, "time": TIME, "body": FILE.decode()},
    {"url": "https://d.test/robots.txt", "status": None, "time": None, "body": None},
]
COLUMNS = "host, status, epoch_us(time), digest, gptbot_access"
EXPECTED = [
    ("a.test", 200, MICROSECONDS, sha256(FILE), "none"),
    ("b.test", 200, MICROSECONDS, sha256(WITH_QUOTES.encode()), "some"),
    ("c.test", 404, MICROSECONDS, sha256(FILE), "all"),
    ("d.test", 0, None, sha256(b""), "none"),
]


def as_json_lines(rows=ROWS):
    return "".join(json.dumps(row, default=str) + "\n" for row in rows).encode()


def as_csv(delimiter=",", encoding="utf-8"):
    text = io.StringIO()
    writer = csv.DictWriter(text, ROWS[0], delimiter=delimiter)
    writer.writeheader()
    writer.writerows(ROWS)
    return text.getvalue().encode(encoding)


def as_parquet(body_type, **options):
    table = pa.Table.from_pylist(ROWS)
    table = table.set_column(3, "Body", table["body"].cast(body_type))
    file = io.BytesIO()
    pq.write_table(table, file, row_group_size=3, **options)
    return file.getvalue()


TABLES = {
    "a.jsonl": as_json_lines(),
    "a.jsonl.gz": gzip.compress(as_json_lines()),
    "a.jsonl.zst": pa.compress(as_json_lines(), "zstd", asbytes=True),
    "windows.jsonl": as_json_lines().decode().replace("\n", "\r\n\r\n").encode("utf-16"),
    "json-without-an-ending": as_json_lines(),
    "named-like-a-host.data": as_json_lines(),
    "with-a-list.jsonl": as_json_lines([row | {"tags": ["a", "text", "b"]} for row in ROWS]),
    "all_robots.txt": as_csv(),
    "a.csv": as_csv(),
    "excel.csv": as_csv(";", "utf-8-sig"),
    "excel.txt": as_csv("\t", "utf-16"),
    "no-last-line-end.csv": as_csv().rstrip(b"\r\n"),
    "blank-rows.csv": as_csv() + b",,,\r\n",
    "r.csv": as_csv().replace(b"robots.txt,,,", b"robots.txt,NA,NA,"),
    "a.csv.gz": gzip.compress(as_csv()),
    "a.parquet": as_parquet(pa.string()),
    "binary.parquet": as_parquet(pa.large_binary(), compression="zstd"),
    "spark.parquet": as_parquet(
        pa.binary(), compression="gzip", use_deprecated_int96_timestamps=True
    ),
    "parquet-without-an-ending": as_parquet(pa.string()),
}


@pytest.mark.parametrize("name", TABLES)
def test_a_table_gives_the_same_rows_however_it_was_saved(tmp_path, name):
    (tmp_path / name).write_bytes(TABLES[name])
    summary = summary_of(tmp_path / name, output=tmp_path / "out")
    assert read_rows(tmp_path / "out", COLUMNS) == EXPECTED
    assert (summary["damaged"], summary["warnings"]) == (0, [])


def test_a_host_stands_for_its_robots_txt_and_a_guessed_status_is_said(tmp_path):
    rows = [{"host": "WWW.a.test", "content": FILE.decode()}]
    (tmp_path / "a.jsonl").write_bytes(as_json_lines(rows))
    summary = summary_of(tmp_path / "a.jsonl", output=tmp_path / "out")
    assert read_rows(tmp_path / "out", "site, is_robots_txt, status") == [("a.test", True, 200)]
    [warning] = summary["warnings"]
    assert "without a `status`" in warning


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("a.csv", b"url,size\nb,1\n", "CSV file with no column called `body`, only `url`, `size`"),
        ("a.jsonl", b'{"url": "a.test", "file": "Disallow: /"}', "no field called `body`"),
        ("a.json", b'{\n  "log": {}\n}', "no whole JSON object"),
        ("a.json", b'[{"body": ""}]', "it is a JSON array"),
        ("a.csv", b"time,body\n01/02/2026,x\n", "in row 1, `time` is not a time"),
        ("a.csv", b"status,body\nOK,x\n", "`status` is not an HTTP status"),
        ("a.jsonl", b'{"body": ["Disallow: /"]}', "`body` is not text"),
        ("a.txt", b"url|status\nhttps://a.test|200\n", "CSV file with no column called `body`"),
        ("duckdb.csv", b"url,body\na.test,User-agent: *\\x0ADisallow: /\n", "escapes"),
        ("pandas.csv", b"url,body\na.test,b'User-agent: *\\nDisallow: /'\n", "escapes"),
        ("excel.csv", b'url,body\na.test,"User-agent: *_x000D_\nDisallow: /"\n', "escapes"),
        ("base64.csv", b"url,body\na.test," + base64.b64encode(FILE), "Base64"),
        ("a.parquet", TABLES["a.parquet"][:-9], "a Parquet file that cannot be read"),
        ("a.parquet", as_parquet(pa.string(), compression="brotli"), "brotli"),
        ("a.parquet", b"<html>Slow down</html>", "named like a Parquet file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_table_that_cannot_be_understood_is_refused(tmp_path, name, content, complaint):
    (tmp_path / name).write_bytes(content)
    result = try_scan(tmp_path / name, output=tmp_path / "out")
    assert result.returncode == 2
    assert complaint in result.stderr
    assert json.loads(result.stdout)["records"] == 0


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("cut.jsonl", as_json_lines(ROWS[:2])[:-9]),
        ("cut-in-quotes.csv", b'status,body\n200,x\n200,"User-agent: *\nDisal'),
        ("stray-comma.csv", b"status,body\n200,Disallow: /\n200,Disallow: /a,b\n"),
        ("lost-member.jsonl.gz", gzip.compress(as_json_lines(ROWS[:1])) + b"\x1f\x8b\x08 broken"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_row_is_counted_and_gives_no_verdict(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert scan(tmp_path / name, output=tmp_path / "out") == Counts(records=1, parsed=1, damaged=1)


def test_a_file_that_was_not_stored_gets_no_verdict(tmp_path):
    rows = [ROWS[0], {"url": "b.test", "status": 200, "body": None}, {"url": "c.test", "error": 1}]
    (tmp_path / "a.jsonl").write_bytes(as_json_lines(rows))
    scan(tmp_path / "a.jsonl", output=tmp_path / "out")
    assert read_rows(tmp_path / "out", "host, status, kind, gptbot_access")[:2] == [
        ("b.test", 200, "undecodable", None),
        ("c.test", 0, "empty", "none"),
    ]


def test_a_column_that_holds_no_robots_txt_is_pointed_out(tmp_path):
    (tmp_path / "a.csv").write_bytes(b"origin,status,text\nhttps://a.test/,200,Welcome\n")
    summary = summary_of(tmp_path / "a.csv", output=tmp_path / "out")
    assert summary["parsed"] == 1
    assert "is it the right column" in summary["warnings"][0]


def test_an_open_quote_is_said_to_cost_the_rest_of_the_file(tmp_path):
    rest = b"200,Disallow: /\n" * 100
    (tmp_path / "a.csv").write_bytes(b'status,body\n200,User-agent: *\n200,"oops\n' + rest)
    summary = summary_of(tmp_path / "a.csv", output=tmp_path / "out")
    assert summary["lost_bytes"] > len(rest)
    assert "in row 2, a quote is not closed" in summary["warnings"][-1]


def test_nuls_in_a_csv_file_do_not_end_it(tmp_path):
    rows = b'status,body\n200,"User-agent: *\n\0"\n200,a\n\0\n200,b\n'
    (tmp_path / "a.csv").write_bytes(rows)
    counts = scan(tmp_path / "a.csv", output=tmp_path / "out")
    assert counts == Counts(records=3, parsed=3, damaged=1)


def test_a_table_on_the_web_is_downloaded_once(serve, tmp_path):
    site = serve({"/a.jsonl": Reply(200, as_json_lines())})
    assert scan(f"{site.url}/a.jsonl", output=tmp_path / "out").records == len(ROWS)
    assert site.paths() == ["/a.jsonl"]


def test_damage_in_a_parquet_file_costs_only_its_later_rows(tmp_path):
    path = tmp_path / "a.parquet"
    pq.write_table(pa.Table.from_pylist(ROWS * 64), path, row_group_size=128)
    start = pq.read_metadata(path).row_group(1).column(0).dictionary_page_offset
    content = path.read_bytes()
    path.write_bytes(content[:start] + b"\xff" * 20 + content[start + 20 :])
    assert scan(path, output=tmp_path / "out") == Counts(records=128, parsed=64, damaged=128)


# The footer keeps the sign of a number in its lowest bit.
@pytest.mark.parametrize("damage", [lambda byte: byte ^ 1, lambda _: 0], ids=["sign", "zero"])
def test_a_damaged_footer_gives_all_rows_or_names_its_file(tmp_path, damage):
    sound = tmp_path / "sound.parquet"
    pq.write_table(pa.table({"body": [FILE] * 3}), sound, store_schema=False)
    content = sound.read_bytes()
    footer_start = len(content) - 8 - pq.read_metadata(sound).serialized_size
    for position in range(footer_start, len(content)):
        damaged = bytearray(content)
        damaged[position] = damage(content[position])
        path = tmp_path / f"damaged-{position}.parquet"
        path.write_bytes(damaged)
        result = try_scan(path, sound, output=tmp_path / f"out-{position}")
        assert result.stdout, result.stderr
        records = json.loads(result.stdout)["records"]
        assert records == 6 or (records >= 3 and path.name in result.stderr), result.stderr


def test_a_parquet_page_that_fails_its_checksum_is_not_read(tmp_path):
    sound = as_parquet(pa.string(), compression="none", write_page_checksum=True)
    path = tmp_path / "a.parquet"
    path.write_bytes(sound)
    assert scan(path, output=tmp_path / "sound") == Counts(records=4, parsed=2, damaged=0)

    path.write_bytes(sound.replace(b"Disallow", b"#isallow"))
    result = try_scan(path, output=tmp_path / "damaged")
    assert result.returncode == 2
    assert "checksum" in result.stderr


def test_a_table_without_bodies_says_how_to_get_them(tmp_path):
    scan(write_warc(tmp_path / "a.warc", numbered_sites([0])), output=tmp_path / "table")
    assert "without --bodies" in try_scan(tmp_path / "table", output=tmp_path / "out").stderr


def test_kept_bodies_answer_a_new_question_as_the_archive_would(tmp_path):
    responses = [
        http_response(b"User-agent: NewBot\nDisallow: /caf\xe9"),
        http_response(gzip.compress(FILE)[:-8], {"Content-Encoding": "gzip"}),
        http_response(b"\x1f\x8b\x08 broken body", {"Content-Encoding": "gzip"}),
        http_response(b""),
        http_response(b"<html>", status="404 Not Found"),
        http_response(b"", {"Location": "/b"}, status="301 Moved"),
    ]
    captures = [Capture("https://0.test/logo.png", http_response(b"\x89PNG"))]
    for number, response in enumerate(responses):
        captures.append(Capture(f"https://{number}.test/robots.txt", response))
    warc = write_warc(tmp_path / "a.warc", captures)
    write_revisit(warc, "https://7.test/robots.txt", http_response(b""))
    write_revisit(warc, "https://8.test/robots.txt", b"")
    loose_file = tmp_path / "9.test.txt"
    loose_file.write_bytes(FILE)

    scan(warc, loose_file, "--bodies", output=tmp_path / "kept")
    again = summary_of(tmp_path / "kept", "--agent=NewBot", output=tmp_path / "again")
    direct = summary_of(warc, loose_file, "--agent=NewBot", output=tmp_path / "direct")

    assert again == direct | {"inputs": 1}
    columns = ALL_COLUMNS.replace("*", "* exclude (source)")
    assert read_rows(tmp_path / "again", columns) == read_rows(tmp_path / "direct", columns)
    query = f"select body from '{tmp_path}/kept/*.parquet' where host = '9.test'"
    assert duckdb.sql(query).fetchall() == [(FILE,)]
