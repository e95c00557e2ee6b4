"""Two crawls of about a thousand sites, with the answers that `sites` and `changes` must give.

Nothing here follows a redirect or resolves a revisit. A site is given a state for each date, and
a way to show that state. The way writes the records, and says what row they must lead to.
"""

import base64
import hashlib
import io
import random
import uuid
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from functools import partial
from typing import NamedTuple

from warcio.warcwriter import WARCWriter
from warcs import http_response

SEED = 25
SITE_COUNT = 1000
AGENTS = ["GPTBot", "*"]
FIRST_DATE = datetime(2025, 6, 1, 12, tzinfo=timezone.utc)
SECOND_DATE = datetime(2026, 6, 1, 12, tzinfo=timezone.utc)
SPLIT = "2026-01-01 00:00:00+00:00"
HOUR = timedelta(hours=1)
PROFILES = "http://netpreserve.org/warc/1.1/revisit"

# The fields of `SiteRow`, as DuckDB selects them from a site table.
SITE_COLUMNS = """
    site, domain, outcome, reason, url, final_url, redirects, epoch_us(time), status, twins,
    twins_disagree, digest,
    (gptbot_access, gptbot_named, gptbot_closed, gptbot_home_open),
    (star_access, star_closed, star_home_open)
"""
CHANGE_COLUMNS = """
    site, domain, crawler, change, outcome_before, outcome_after, access_before, access_after
"""


class SiteRow(NamedTuple):
    site: str
    domain: str | None
    outcome: str
    reason: str
    url: str
    final_url: str
    redirects: int
    time: int
    status: int | None
    twins: int
    twins_disagree: bool | None
    digest: str | None
    gptbot: tuple
    star: tuple


class ChangeRow(NamedTuple):
    site: str
    domain: str | None
    crawler: str
    change: str
    outcome_before: str | None
    outcome_after: str | None
    access_before: str | None
    access_after: str | None


class Verdict(NamedTuple):
    access: str | None
    closed: bool | None
    home_open: bool | None


ALL = Verdict("all", closed=False, home_open=True)
MOST = Verdict("some", closed=False, home_open=True)
ALL_BUT_HOME = Verdict("some", closed=False, home_open=False)
ONLY_HOME = Verdict("some", closed=True, home_open=True)
ONLY_DOCS = Verdict("some", closed=True, home_open=False)
NONE = Verdict("none", closed=True, home_open=False)
NO_VERDICT = Verdict(None, None, None)


class State(NamedTuple):
    outcome: str
    gptbot: Verdict
    star: Verdict
    text: str | None = None


OPEN = State("file", ALL, ALL, "User-agent: *\nDisallow:\n")
SHOP = State("file", MOST, MOST, "User-agent: *\nDisallow: /cart/\n")
OTHER_SHOP = State("file", MOST, MOST, "User-agent: *\nDisallow: /basket/\n")
NO_GPTBOT = State("file", NONE, MOST, f"{SHOP.text}\nUser-agent: GPTBot\nDisallow: /\n")
HOME = State("file", ONLY_HOME, ONLY_HOME, "User-agent: *\nDisallow: /\nAllow: /$\n")
NO_HOME = State("file", ALL_BUT_HOME, ALL_BUT_HOME, "User-agent: *\nDisallow: /$\n")
DOCS = State("file", ONLY_DOCS, ONLY_DOCS, "User-agent: *\nDisallow: /\nAllow: /docs/\n")
SHUT = State("file", NONE, NONE, "User-agent: *\nDisallow: /\n")
WEB_PAGE = State("file", ALL, ALL, "<!DOCTYPE html>\n<html><body>Welcome</body></html>\n")
MISSING = State("missing", ALL, ALL)
OUTAGE = State("unreachable", NONE, NONE)
RATE_LIMITED = State("unreachable", ALL, ALL)
UNKNOWN = State("unknown", NO_VERDICT, NO_VERDICT)
ABSENT = None

# The state on each date, and the change for GPTBot and for `*`.
HISTORIES = [
    (OPEN, OPEN, "same", "same"),
    (SHOP, SHOP, "same", "same"),
    (NO_GPTBOT, NO_GPTBOT, "same", "same"),
    (HOME, HOME, "same", "same"),
    (SHOP, NO_GPTBOT, "closed", "edited"),
    (NO_GPTBOT, SHOP, "opened", "edited"),
    (NO_GPTBOT, SHUT, "same", "closed"),
    (SHUT, OPEN, "opened", "opened"),
    (SHOP, OTHER_SHOP, "edited", "edited"),
    (OPEN, SHOP, "tightened", "tightened"),
    (SHOP, HOME, "tightened", "tightened"),
    (SHOP, NO_HOME, "tightened", "tightened"),
    (HOME, SHOP, "loosened", "loosened"),
    (DOCS, HOME, "loosened", "loosened"),
    (NO_HOME, HOME, "edited", "edited"),
    (SHOP, MISSING, "loosened", "loosened"),
    (MISSING, NO_GPTBOT, "closed", "tightened"),
    (MISSING, MISSING, "same", "same"),
    (MISSING, WEB_PAGE, "same", "same"),
    (SHOP, OUTAGE, "unknown", "unknown"),
    (OUTAGE, SHUT, "unknown", "unknown"),
    (SHUT, RATE_LIMITED, "unknown", "unknown"),
    (SHOP, UNKNOWN, "unknown", "unknown"),
    (UNKNOWN, OPEN, "unknown", "unknown"),
    (ABSENT, NO_GPTBOT, "new-site", "new-site"),
    (SHOP, ABSENT, "gone-site", "gone-site"),
]


class Record(NamedTuple):
    url: str
    kind: str
    block: bytes
    fields: dict[str, str]

    @property
    def id(self):
        return self.fields["WARC-Record-ID"]


def payload_digest(body):
    return "sha1:" + base64.b32encode(hashlib.sha1(body).digest()).decode()


def warc_date(time):
    return time.isoformat().replace("+00:00", "Z")


@dataclass
class Visit:
    """One site on one date."""

    site: str
    domain: str | None
    time: datetime
    state: State
    records: list[Record] = field(default_factory=list)

    @property
    def url(self):
        return f"https://{self.site}/robots.txt"

    @property
    def http_url(self):
        return f"http://{self.site}/robots.txt"

    @property
    def www_url(self):
        return f"https://www.{self.site}/robots.txt"

    @property
    def body(self):
        """The sites of `.co.uk` share their files, and each other site has its own."""
        if self.site.endswith(".co.uk"):
            return self.state.text.encode()
        return f"{self.state.text}# {self.site}\n".encode()

    def add(self, url, kind, block, time=None, fields=None):
        time = time or self.time
        name = f"{self.site} {time} {len(self.records)}"
        record_id = f"<urn:uuid:{uuid.uuid5(uuid.NAMESPACE_URL, name)}>"
        all_fields = {"WARC-Record-ID": record_id, "WARC-Date": warc_date(time), **(fields or {})}
        self.records.append(Record(url, kind, block, all_fields))
        return self.records[-1]

    def respond(self, url, status=200, body=b"", headers=None, time=None):
        return self.add(url, "response", http_response(body, headers, status=f"{status} X"), time)

    def serve(self, url, time=None):
        return self.respond(url, body=self.body, time=time)

    def redirect(self, url, location):
        return self.respond(url, 301, headers={"Location": location})

    def revisit(self, status, *, digest=None, to_id=None, to_url=None, to_time=None, **options):
        """Without a status it has no HTTP head."""
        profile = "server-not-modified" if status == 304 else "identical-payload-digest"
        fields = {
            "WARC-Profile": f"{PROFILES}/{profile}",
            "WARC-Payload-Digest": digest,
            "WARC-Refers-To": to_id,
            "WARC-Refers-To-Target-URI": to_url,
            "WARC-Refers-To-Date": to_time and warc_date(to_time),
        }
        given = {name: value for name, value in fields.items() if value}
        head = http_response(b"", options.get("headers"), status=f"{status} X") if status else b""
        return self.add(options.get("url", self.url), "revisit", head, options.get("time"), given)

    def row(self, reason="fetched", status=200, **differences):
        """The row of a site that answered at its https URL, but for the `differences`."""
        state = self.state
        has_file = state.outcome == "file"
        is_named = "GPTBot" in state.text if has_file else None
        url = differences.get("url", self.url)
        row = SiteRow(
            site=self.site,
            domain=self.domain,
            outcome=state.outcome,
            reason=reason,
            url=url,
            final_url=url,
            redirects=0,
            time=int(self.time.timestamp()) * 1_000_000 + self.time.microsecond,
            status=status,
            twins=1,
            twins_disagree=False,
            digest=hashlib.sha256(self.body).hexdigest() if has_file else None,
            gptbot=(state.gptbot.access, is_named, state.gptbot.closed, state.gptbot.home_open),
            star=tuple(state.star),
        )
        return row._replace(**differences)


# Ways to show a file

STALE = b"User-agent: *\nDisallow: /stale/\n"


def directly(visit):
    visit.serve(visit.url)
    visit.respond(f"https://{visit.site}/logo.png", body=b"\x89PNG\r\n\x1a\n")
    return visit.row()


def write_chain(visit, length):
    """Redirects from the site's robots.txt, and the URL to which the last of them leads."""
    url = visit.url
    for step in range(length):
        visit.redirect(url, f"/step-{step}")
        url = f"https://{visit.site}/step-{step}"
    return url


def behind_redirects(length, visit):
    end = write_chain(visit, length)
    visit.serve(end)
    return visit.row(final_url=end, redirects=length)


def behind_odd_location(location, path, visit):
    visit.redirect(visit.url, location.format(site=visit.site, SITE=visit.site.upper()))
    end = f"https://{visit.site}{path}"
    visit.serve(end)
    return visit.row(final_url=end, redirects=1)


def on_another_host(visit):
    end = f"https://files.example/{visit.site}.txt"
    visit.redirect(visit.url, f"https://files.example:443/{visit.site}.txt")
    visit.serve(end)
    return visit.row(final_url=end, redirects=1)


def with_twins_that_redirect(visit):
    visit.redirect(visit.http_url, visit.url)
    visit.redirect(visit.url, visit.www_url)
    visit.serve(visit.www_url, visit.time - HOUR)
    return visit.row(final_url=visit.www_url, redirects=1, twins=3)


def with_a_later_http_twin(visit):
    visit.serve(visit.url)
    visit.respond(visit.http_url, body=STALE, time=visit.time + HOUR)
    return visit.row(twins=2, twins_disagree=True)


def with_an_earlier_twin(visit):
    visit.respond(visit.url, body=STALE, time=visit.time - HOUR)
    visit.serve(visit.www_url)
    return visit.row(url=visit.www_url, twins=2, twins_disagree=True)


def with_worse_https_twins(visit):
    visit.serve(visit.http_url)
    visit.respond(visit.url, body=WEB_PAGE.text.encode())
    visit.respond(visit.www_url, 404)
    return visit.row(url=visit.http_url, twins=3, twins_disagree=True)


def with_an_unknown_twin(visit):
    visit.serve(visit.http_url)
    visit.redirect(visit.url, "/never-fetched")
    return visit.row(url=visit.http_url, twins=2, twins_disagree=None)


def after_other_captures(visit):
    visit.respond(visit.url, body=STALE, time=visit.time - 2 * HOUR)
    visit.respond(visit.url, 503, time=visit.time - HOUR)
    visit.serve(visit.url)
    return visit.row()


def after_a_redirect_to_itself(visit):
    """As a site does to set a cookie, within one second."""
    visit.redirect(visit.url, visit.url)
    visit.serve(visit.url)
    return visit.row()


def in_a_record_stored_twice(visit):
    visit.records.append(visit.serve(visit.url))
    return visit.row()


def as_a_revisit_of_another_host(visit):
    visit.serve(f"https://files.example/{visit.site}.txt", visit.time - HOUR)
    visit.revisit(200, digest=payload_digest(visit.body))
    return visit.row("revisit")


FILE_WAYS = [
    directly,
    *[partial(behind_redirects, length) for length in range(1, 6)],
    partial(behind_odd_location, "HTTPS://{SITE}/moved.txt", "/moved.txt"),
    partial(behind_odd_location, "//{site}/moved.txt#top", "/moved.txt"),
    partial(behind_odd_location, "a/../my robots.txt", "/my%20robots.txt"),
    partial(behind_odd_location, "https://{site}", "/"),
    on_another_host,
    with_twins_that_redirect,
    with_a_later_http_twin,
    with_an_earlier_twin,
    with_worse_https_twins,
    with_an_unknown_twin,
    after_other_captures,
    after_a_redirect_to_itself,
    in_a_record_stored_twice,
    as_a_revisit_of_another_host,
]


# Ways to show no file


def with_status(status, reason, visit):
    visit.respond(visit.url, body=STALE, time=visit.time - HOUR)
    visit.respond(visit.url, status, b"<html>Sorry</html>")
    return visit.row(reason, status)


def with_status_in_a_revisit(status, reason, visit):
    visit.revisit(status, digest=payload_digest(b"never stored"))
    return visit.row(reason, status)


def with_status_behind_a_redirect(status, reason, visit):
    end = write_chain(visit, 1)
    visit.respond(end, status)
    return visit.row(reason, status, final_url=end, redirects=1)


def with_six_redirects(visit):
    visit.respond(write_chain(visit, 6), body=STALE)
    fifth = f"https://{visit.site}/step-4"
    return visit.row("too-many-redirects", 301, final_url=fifth, redirects=5)


def with_a_loop(visit):
    other = write_chain(visit, 1)
    visit.redirect(other, "/robots.txt")
    return visit.row("too-many-redirects", 301, final_url=other, redirects=5)


def with_an_unreachable_twin(visit):
    visit.respond(visit.http_url, 404)
    visit.respond(visit.url, 503)
    return visit.row("client-error", 404, url=visit.http_url, twins=2, twins_disagree=True)


def with_a_lost_target(visit):
    end = write_chain(visit, 2)
    return visit.row("target-not-captured", None, final_url=end, redirects=2)


def with_a_broken_encoding(visit):
    visit.respond(visit.url, body=b"\x1f\x8b\x08 broken", headers={"Content-Encoding": "gzip"})
    return visit.row("undecodable")


def with_a_lost_original(visit):
    visit.respond(visit.url, body=STALE, time=visit.time - HOUR)
    visit.revisit(200, digest=payload_digest(b"never stored"), to_id="<urn:uuid:lost>")
    return visit.row("original-not-found")


def with_an_original_of_another_digest(visit):
    time = visit.time - HOUR
    original = visit.respond(visit.url, body=STALE, time=time)
    digest = payload_digest(b"never stored")
    visit.revisit(200, digest=digest, to_id=original.id, to_url=visit.url, to_time=time)
    return visit.row("original-not-found")


def with_an_error_for_an_original(visit):
    body = f"No page on {visit.site}".encode()
    original = visit.respond(visit.url, 404, body, time=visit.time - HOUR)
    visit.revisit(200, digest=payload_digest(body), to_id=original.id)
    return visit.row("original-not-found")


def with_a_304_of_a_lost_copy(visit):
    """The file before the lost copy must not be taken in its place."""
    visit.respond(visit.url, body=STALE, time=visit.time - 2 * HOUR)
    visit.revisit(200, digest=payload_digest(b"never stored"), time=visit.time - HOUR)
    visit.respond(visit.url, 304)
    return visit.row("original-not-found", 304)


def with_a_circle_of_revisits(visit):
    time = visit.time - HOUR
    earlier = visit.revisit(304, to_url=visit.url, to_time=visit.time, time=time)
    visit.revisit(304, to_id=earlier.id)
    return visit.row("original-not-found", 304)


def with_only_the_digest_of_another_url(visit):
    """Without a head, the status could have been anything."""
    visit.respond(f"https://{visit.site}/empty.txt", time=visit.time - HOUR)
    visit.revisit(None, digest=payload_digest(b""), url=visit.www_url)
    return visit.row("original-not-found", None, url=visit.www_url)


WAYS_WITHOUT_FILE = {
    MISSING: [
        partial(with_status, 404, "client-error"),
        partial(with_status, 403, "client-error"),
        partial(with_status, 302, "no-location"),
        partial(with_status_in_a_revisit, 404, "client-error"),
        partial(with_status_behind_a_redirect, 410, "client-error"),
        with_six_redirects,
        with_a_loop,
        with_an_unreachable_twin,
    ],
    OUTAGE: [
        partial(with_status, 500, "server-error"),
        partial(with_status_in_a_revisit, 503, "server-error"),
        partial(with_status_behind_a_redirect, 502, "server-error"),
    ],
    RATE_LIMITED: [partial(with_status, 429, "rate-limited")],
    UNKNOWN: [
        partial(with_status, 999, "odd-status"),
        with_a_lost_target,
        with_a_broken_encoding,
        with_a_lost_original,
        with_an_original_of_another_digest,
        with_an_error_for_an_original,
        with_a_304_of_a_lost_copy,
        with_a_circle_of_revisits,
        with_only_the_digest_of_another_url,
    ],
    WEB_PAGE: [directly, with_twins_that_redirect],
}


# Ways for the second crawl to repeat the first. Each gives the rows of both dates.


def by_digest(first, second):
    first.serve(first.url)
    second.revisit(200, digest=payload_digest(first.body))
    return first.row(), second.row("revisit")


def by_record_id(status, first, second):
    original = first.serve(first.url)
    second.revisit(status, to_id=original.id)
    return first.row(), second.row("revisit")


def by_id_with_another_algorithm(first, second):
    original = first.serve(first.url)
    digest = "sha256:" + hashlib.sha256(first.body).hexdigest()
    second.revisit(200, digest=digest, to_id=original.id)
    return first.row(), second.row("revisit")


def by_url_and_date(status, first, second):
    first.serve(first.url)
    second.respond(second.url, body=STALE, time=second.time - HOUR)
    second.revisit(status, to_url=f"https://{first.site.upper()}/robots.txt", to_time=first.time)
    return first.row(), second.row("revisit")


def by_a_date_without_its_fraction(first, second):
    whole_second = first.time
    first.time += timedelta(microseconds=654_321)
    first.serve(first.url)
    second.revisit(304, to_url=first.url, to_time=whole_second)
    return first.row(), second.row("revisit")


def by_digest_without_a_head(first, second):
    first.serve(first.url)
    second.revisit(None, digest=payload_digest(first.body))
    return first.row(), second.row("revisit")


def through_other_revisits(first, second):
    record = first.serve(first.url)
    for hours in [2, 1, 0]:
        record = second.revisit(304, to_id=record.id, time=second.time - hours * HOUR)
    return first.row(), second.row("revisit")


def by_a_plain_304(first, second):
    first.respond(first.url, body=STALE, time=first.time - HOUR)
    first.serve(first.url)
    second.respond(second.url, 503, time=second.time - 2 * HOUR)
    second.respond(second.url, 304, time=second.time - HOUR)
    second.respond(second.url, 304)
    return first.row(), second.row("revisit")


def by_a_304_of_a_revisit(first, second):
    first_row = as_a_revisit_of_another_host(first)
    second.revisit(304)
    return first_row, second.row("revisit")


def by_revisits_of_a_redirect_and_its_target(has_head, first, second):
    end = f"https://{first.site}/moved.txt"
    redirect = first.redirect(first.url, end)
    first.serve(end)
    if has_head:
        second.revisit(301, digest=payload_digest(b""), headers={"Location": end})
    else:
        second.revisit(None, digest=payload_digest(b""), to_id=redirect.id)
    second.revisit(200, digest=payload_digest(first.body), url=end)
    return first.row(final_url=end, redirects=1), second.row("revisit", final_url=end, redirects=1)


def by_a_headless_revisit_of_an_error(first, second):
    first.respond(first.url, 404)
    second.revisit(None, digest=payload_digest(b""), to_url=first.url, to_time=first.time)
    return first.row("client-error", 404), second.row("client-error", 404)


REPEATS = [
    by_digest,
    *[partial(by_record_id, status) for status in [200, 304, None]],
    by_id_with_another_algorithm,
    *[partial(by_url_and_date, status) for status in [200, 304, None]],
    by_a_date_without_its_fraction,
    by_digest_without_a_head,
    through_other_revisits,
    by_a_plain_304,
    by_a_304_of_a_revisit,
    partial(by_revisits_of_a_redirect_and_its_target, True),
    partial(by_revisits_of_a_redirect_and_its_target, False),
]


def site_and_domain(number):
    """Four sites in turn have like names, and must not be taken for twins."""
    name = f"site{number // 4}"
    return [
        (f"{name}.example", f"{name}.example"),
        (f"blog.{name}.example", f"{name}.example"),
        (f"{name}.example:8080", f"{name}.example"),
        (f"{name}.co.uk", f"{name}.co.uk"),
    ][number % 4]


class Population:
    """`first`, `second` and `changes` are the answers, in the order of site and crawler."""

    def __init__(self):
        self.random = random.Random(SEED)
        self.records = {FIRST_DATE: [], SECOND_DATE: []}
        self.first = []
        self.second = []
        self.changes = []
        self.site_count = 0

        self.add_sites_that_share_a_target()
        self.add_site(SHOP, SHOP, "same", "same", by_digest, name=("192.0.2.7", None))
        self.add_site(MISSING, MISSING, "same", "same", by_a_headless_revisit_of_an_error)
        for repeat in REPEATS:
            for state in [OPEN, SHOP, NO_GPTBOT, HOME] * 3:
                self.add_site(state, state, "same", "same", repeat)
        while self.site_count < SITE_COUNT:
            history = self.random.choice(HISTORIES)
            self.add_site(*history, self.show_independently)

        for rows in [self.first, self.second, self.changes]:
            rows.sort()

    def add_sites_that_share_a_target(self):
        """Parked domains lead to the file of a site that has its own row."""
        hub = "parking.co.uk"
        end = f"https://{hub}/robots.txt"

        def parked(first, second):
            first.redirect(first.url, end)
            second.redirect(second.url, end)
            second_row = second.row("revisit", final_url=end, redirects=1)
            return first.row(final_url=end, redirects=1), second_row

        self.add_site(NO_GPTBOT, NO_GPTBOT, "same", "same", by_digest, name=(hub, hub))
        for number in range(20):
            site = f"parked{number}.co.uk"
            self.add_site(NO_GPTBOT, NO_GPTBOT, "same", "same", parked, name=(site, site))

    def show_independently(self, first, second):
        return self.show(first), self.show(second)

    def show(self, visit):
        if visit.state is ABSENT:
            return None
        way = self.random.choice(WAYS_WITHOUT_FILE.get(visit.state, FILE_WAYS))
        return way(visit)

    def add_site(self, before, after, gptbot_change, star_change, show, name=None):
        site, domain = name or site_and_domain(self.site_count)
        self.site_count += 1
        first = Visit(site, domain, FIRST_DATE, before)
        second = Visit(site, domain, SECOND_DATE, after)
        first_row, second_row = show(first, second)
        self.records[FIRST_DATE] += first.records
        self.records[SECOND_DATE] += second.records
        if first_row:
            self.first.append(first_row)
        if second_row:
            self.second.append(second_row)

        outcomes = [state and state.outcome for state in [before, after]]
        for crawler, change in [("gptbot", gptbot_change), ("star", star_change)]:
            accesses = [state and getattr(state, crawler).access for state in [before, after]]
            self.changes.append(ChangeRow(site, domain, crawler, change, *outcomes, *accesses))

    def write(self, folder):
        """The WARC files of the first crawl, and those of the second. Records are in no order."""
        crawls = []
        for date, records in self.records.items():
            shuffled = self.random.sample(records, len(records))
            plain = write_records(folder / f"{date.year}-a.warc", shuffled[::2])
            packed = write_records(folder / f"{date.year}-b.warc.gz", shuffled[1::2])
            crawls.append([str(plain), str(packed)])
        return crawls


def write_records(path, records):
    with path.open("wb") as file:
        writer = WARCWriter(file, gzip=path.suffix == ".gz", warc_version="1.1")
        for url, kind, block, fields in records:
            payload = io.BytesIO(block)
            record = writer.create_warc_record(
                url, kind, payload, len(block), warc_headers_dict=dict(fields)
            )
            writer.write_record(record)
    return path
