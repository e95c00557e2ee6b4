"""`kapu.sitemaps.parse`, which reads one file."""

import doctest
import gzip
import io
import json
import pickle
import subprocess
import sys
import tracemalloc
import warnings

import pytest
from repository import KAPU, code_blocks

import kapu
from kapu._kapu import SitemapReader
from kapu.sitemaps import Entry, SitemapError, SitemapWarning, parse

# A warning that a test does not expect fails it.
pytestmark = pytest.mark.filterwarnings("error")

NAMESPACE = "http://www.sitemaps.org/schemas/sitemap/0.9"
A = "https://example.com/a"
B = "https://example.com/b"


def urlset(*locations, namespace=NAMESPACE):
    entries = "".join(f"<url><loc>{location}</loc></url>" for location in locations)
    return f'<urlset xmlns="{namespace}">{entries}</urlset>'.encode()


def urls(entries):
    return [entry.url for entry in entries]


FORMATS = {
    "xml": urlset(A, B),
    "index": urlset(A, B).replace(b"urlset", b"sitemapindex").replace(b"url>", b"sitemap>"),
    "text": f"{A}\n{B}\n".encode(),
    "rss": f"<rss><item><link>{A}</link></item><item><link>{B}</link></item></rss>".encode(),
    "atom": f'<feed><entry><link href="{A}"/></entry><entry><link href="{B}"/></entry></feed>'.encode(),
}


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize(
    "wrap", [bytes, bytes.decode, bytearray, memoryview, io.BytesIO, gzip.compress]
)
def test_every_format_is_read_from_every_source(name, wrap):
    entries = parse(wrap(FORMATS[name]))
    is_index = name == "index"
    assert list(entries) == [Entry(A, is_sitemap=is_index), Entry(B, is_sitemap=is_index)]
    assert entries.faults == []


def test_importing_kapu_is_enough():
    program = "import kapu; print(kapu.sitemaps.parse(b'https://example.com/a')[0].url)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == A


def test_an_entry_has_every_field():
    body = f"""<urlset><url>
        <loc>{A}</loc><lastmod>2026-01-31</lastmod>
        <changefreq>daily</changefreq><priority>0.5</priority>
        <image:image><image:loc>{A}.png</image:loc></image:image>
        <video:video><video:content_loc>{A}.mp4</video:content_loc></video:video>
        <news:news><news:title>Title</news:title></news:news>
        <xhtml:link rel="alternate" hreflang="de" href="{B}"/>
    </url></urlset>"""
    assert parse(body)[0] == Entry(
        url=A,
        lastmod="2026-01-31",
        changefreq="daily",
        priority=0.5,
        images=(f"{A}.png",),
        videos=(f"{A}.mp4",),
        news="Title",
        alternates=(("de", B),),
    )


def test_a_str_is_not_decoded_again():
    text = '<?xml version="1.0" encoding="ISO-8859-1"?>' + urlset(f"{A}/kosár").decode()
    assert urls(parse(text)) == urls(parse(text.encode("latin-1"))) == [f"{A}/kosár"]


def test_bytes_can_be_counted_indexed_and_looped_over_again():
    listed = [f"{A}/{number}" for number in range(1000)]
    entries = parse(urlset(*listed))
    assert next(iter(entries)).url == listed[0]
    assert urls(entries) == urls(entries) == listed
    assert len(entries) == 1000
    assert entries[-1].url == listed[-1]
    assert urls(entries[1:3]) == listed[1:3]


def test_a_file_refuses_a_second_pass():
    entries = parse(io.BytesIO(urlset(A)))
    assert entries
    with pytest.raises(TypeError, match="make a list"):
        len(entries)
    with pytest.raises(TypeError, match="make a list"):
        entries[0]
    assert urls(entries) == [A]
    with pytest.raises(RuntimeError, match="only once"):
        list(entries)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (b"", "it is empty"),
        ("", "it is empty"),
        (b"<!DOCTYPE html><html><body>Sorry</body></html>", "it is a web page"),
        (b"<Error>AccessDenied</Error>", "its root element"),
        (b"Not found", "no full URL"),
        ("sitemap.xml", "no full URL"),
        (gzip.compress(urlset(A))[:12], "gzip data is damaged"),
        (bytes(range(256)), "neither XML nor text"),
    ],
)
def test_what_is_no_sitemap_raises_at_once(body, reason):
    with pytest.raises(SitemapError, match=reason) as caught:
        parse(body)
    assert caught.value.fault.kind == "not-a-sitemap"


def test_a_cut_file_gives_its_whole_entries_and_then_raises_each_time():
    entries = parse(urlset(A, B)[:-25])
    for _ in range(2):
        found = []
        with pytest.raises(SitemapError, match="cut off"):
            for entry in entries:
                found.append(entry.url)
        assert found == [A]
    with pytest.raises(SitemapError):
        len(entries)
    assert [fault.kind for fault in entries.faults] == ["incomplete"]


def test_extending_a_list_keeps_the_whole_entries_of_a_cut_file():
    entries = parse(urlset(A, B)[:-25])
    found = []
    with pytest.raises(SitemapError, match="cut off"):
        found.extend(entries)
    assert urls(found) == [A]
    for use in [len, list, tuple, sorted, lambda entries: entries[0]]:
        with pytest.raises(SitemapError, match="cut off"):
            use(entries)


@pytest.mark.parametrize("collect", [list, tuple, lambda entries: [*entries]])
def test_making_a_list_reads_the_file_once(monkeypatch, collect):
    readers = []

    def make_reader(*arguments):
        readers.append(SitemapReader(*arguments))
        return readers[-1]

    monkeypatch.setattr("kapu.sitemaps._parse.SitemapReader", make_reader)
    assert urls(collect(parse(urlset(A, B)))) == [A, B]
    assert len(readers) == 1


@pytest.mark.parametrize("name", FORMATS)
def test_gzip_that_is_cut_in_its_content_never_looks_whole(name):
    body = gzip.compress(FORMATS[name])
    checksum_and_last_block = 10
    for length in range(len(body) - checksum_and_last_block):
        with pytest.raises(SitemapError), warnings.catch_warnings():
            warnings.simplefilter("ignore", SitemapWarning)
            list(parse(body[:length]))


def test_on_fault_takes_the_place_of_errors_and_warnings():
    faults = []
    entries = parse(urlset(A, "/b", B)[:-25], on_fault=faults.append)
    assert urls(list(entries)) == [A]
    assert [(it.kind, it.is_fatal) for it in faults] == [("skipped", False), ("incomplete", True)]
    assert entries.faults == faults


def test_a_skipped_entry_warns_at_the_callers_line():
    with pytest.warns(SitemapWarning, match="skipped `/b`") as caught:
        assert urls(list(parse(urlset(A, "/b")))) == [A]
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize("body", [urlset(), b" \n"])
def test_a_file_without_entries_warns(body):
    with pytest.warns(SitemapWarning, match="lists no URL"):
        assert not parse(body)


def test_wrong_arguments_are_named(tmp_path):
    with pytest.warns(SitemapWarning, match="use walk"):
        parse("https://example.com/sitemap.xml")
    with pytest.raises(TypeError, match="binary file"):
        parse(tmp_path)
    with pytest.raises(TypeError, match='mode "rb"'):
        parse(io.StringIO(A))
    with pytest.raises(ValueError, match="xx"):
        parse(urlset(A), lang="xx")


def test_the_error_of_a_file_comes_back_as_it_is():
    class Breaking(io.BytesIO):
        def read(self, size):
            if chunk := super().read(size):
                return chunk
            raise ConnectionResetError

    with pytest.raises(ConnectionResetError):
        list(parse(Breaking(gzip.compress(FORMATS["text"]))))


def test_faults_are_translated_and_values_can_be_pickled():
    with pytest.raises(SitemapError, match="leeg") as caught:
        parse(b"", lang="nl")
    assert pickle.loads(pickle.dumps(caught.value)).fault == caught.value.fault
    assert pickle.loads(pickle.dumps(Entry(A))) == Entry(A)


def test_a_full_sitemap_is_streamed():
    body = urlset(*(f"{A}/{number}" for number in range(50_000)))
    file = io.BytesIO(body)
    assert next(iter(parse(file))).url == f"{A}/0"
    assert file.tell() < len(body) / 10

    packed = gzip.compress(body)
    tracemalloc.start()
    count = sum(1 for _ in parse(packed))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert count == 50_000
    assert peak < 1_000_000


def test_bombs_are_refused():
    filler = gzip.compress(b"<a>" + b" " * 500_000 + b"</a>")
    with pytest.raises(SitemapError, match="larger than 250 MiB"):
        parse(gzip.compress(urlset()[:-9]) + filler * 600)
    with pytest.raises(SitemapError, match="defines XML entities"):
        parse(b"<!DOCTYPE a [<!ENTITY b 'cc'>]><urlset>&b;</urlset>")


# Mistakes that other parsers have made. Those that need a site are in `test_sitemap_walk.py`.


def test_gzipped_text_is_a_list_of_urls():
    assert urls(parse(gzip.compress(f"{A}\n{B}\n".encode()))) == [A, B]


def test_a_comment_after_the_gzip_data_loses_nothing():
    with pytest.warns(SitemapWarning, match="after its end"):
        assert urls(parse(gzip.compress(urlset(A, B)) + b"<!-- cached -->")) == [A, B]


def test_the_namespace_may_have_a_prefix():
    body = f'<s:urlset xmlns:s="{NAMESPACE}"><s:url><s:loc>{A}</s:loc></s:url></s:urlset>'
    assert urls(parse(body)) == [A]


@pytest.mark.parametrize(
    "declaration",
    [
        f'xmlns="{NAMESPACE.replace("http", "https")}"',
        f'xmlns="{NAMESPACE}/"',
        'xmlns="http://www.google.com/schemas/sitemap/0.84"',
        "",
    ],
)
def test_any_namespace_gives_the_pages_and_no_image(declaration):
    image = f"<image:image><image:loc>{B}</image:loc></image:image>"
    assert urls(parse(f"<urlset {declaration}><url>{image}<loc>{A}</loc></url></urlset>")) == [A]


def test_a_bare_ampersand_cuts_no_url_short():
    entries = parse(urlset(f"{A}?x=1&y=2", B))
    assert urls(entries) == [f"{A}?x=1&y=2", B]
    assert [fault.kind for fault in entries.faults] == ["nonconforming"]


def test_an_undefined_entity_loses_only_its_entry():
    with pytest.warns(SitemapWarning, match="undefined entity"):
        assert urls(parse(urlset(f"{A}/k&ouml;ln", B))) == [B]


def test_space_around_a_url_is_trimmed():
    assert urls(parse(urlset(f"\n  {A}\r\n\t"))) == [A]


@pytest.mark.parametrize(
    ("written", "lastmod"),
    [
        ("0000-00-00", None),
        ("2021-06-09", "2021-06-09"),
        ("2026-01-31t10:00z", "2026-01-31t10:00z"),
        ("2021-06-09T08:15+02:00", "2021-06-09T08:15+02:00"),
    ],
)
def test_a_url_is_kept_whatever_its_date(written, lastmod):
    body = urlset(A).replace(b"</url>", f"<lastmod>{written}</lastmod></url>".encode())
    assert list(parse(body)) == [Entry(A, lastmod=lastmod)]


def test_real_files_are_read_as_the_command_reads_them(data):
    paths = [path for path in (data / "sitemaps").rglob("*") if path.is_file()]
    assert paths
    for path in paths:
        command = [KAPU, "sitemap", "--no-follow", "--format", "jsonl", path]
        printed = subprocess.run(command, check=False, capture_output=True, text=True)
        rows = [json.loads(line) for line in printed.stdout.splitlines()]
        entries = parse(path.read_bytes(), on_fault=lambda _: None)
        assert urls(entries) == [row["url"] for row in rows], path
        assert any(fault.is_fatal for fault in entries.faults) == (printed.returncode != 0), path


def test_the_examples_are_true():
    text = "\n".join(code_blocks("sitemap.md", "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {}, "sitemap.md", None, None)
    for result in [doctest.DocTestRunner().run(examples), doctest.testmod(kapu.sitemaps)]:
        assert result.attempted > 0
        assert result.failed == 0


def test_the_command_too_tells_of_a_sitemap_line_without_its_colon(serve):
    site = serve({})
    file = f"Sitemap: {site.url}/a.txt\nSitemap {site.url}/b.txt"
    site.replies = {"/robots.txt": (200, file.encode()), "/a.txt": (200, f"{site.url}/".encode())}
    command = [KAPU, "sitemap", site.url]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60, check=True)
    assert result.stdout == f"{site.url}/\n"
    assert f"Sitemap {site.url}/b.txt" in result.stderr
