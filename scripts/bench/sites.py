"""Builds the site table, and the changes between two crawls, in DuckDB under a memory limit.

    python scripts/bench/sites.py FOLDER [ROWS [MEMORY_LIMIT]]

The table is made by `kapu scan` from generated bodies, and is kept in FOLDER for the next run.
It has ROWS captures. A twentieth are of an earlier date, and are the originals of revisits.
"""

import sys
import tempfile
from pathlib import Path

import duckdb

from measure import KAPU, REPOSITORY, Run, measure

DEFAULT_ROWS = 10_000_000
# The process takes some 300 MB beyond DuckDB's limit, which makes 2 GB.
DEFAULT_MEMORY_LIMIT = "1700MB"
ROWS_PER_FILE = 100_000
MACROS = REPOSITORY / "crates" / "kapu-scan" / "sites.sql"

# The captures come in blocks of 20, which hold 16 sites. This is what each of a block is.
BLOCK = """
    SELECT * FROM (VALUES
        (0, 0, 'https://', 200, NULL),
        (1, 1, 'https://', 200, NULL),
        (2, 2, 'https://', 200, NULL),
        (3, 3, 'https://', 200, NULL),
        (4, 4, 'https://', 200, NULL),
        (5, 5, 'https://www.', 200, NULL),
        (6, 6, 'https://www.', 200, NULL),
        (7, 7, 'https://www.', 200, NULL),
        (8, 8, 'http://', 200, NULL),
        (9, 9, 'https://', 404, NULL),
        (10, 10, 'https://www.', 404, NULL),
        (11, 11, 'https://', 503, NULL),
        (12, 12, 'https://', 200, 'popular'),
        (13, 13, 'http://', 301, 'https://'),
        (14, 13, 'https://', 301, 'https://www.'),
        (15, 13, 'https://www.', 200, NULL),
        (16, 14, 'https://', 200, NULL),
        (17, 14, 'https://www.', 200, NULL),
        (18, 15, 'https://', 200, 'original'),
        (19, 15, 'https://', 200, 'revisit')
    ) AS block(place, site_in_block, prefix, status, detail)
"""
ROWS_PER_BLOCK = 20
SITES_PER_BLOCK = 16

CAPTURES = rf"""
    WITH numbered AS (
        SELECT
            *,
            number // {ROWS_PER_BLOCK} * {SITES_PER_BLOCK} + site_in_block AS site_number,
            left(md5(site_number::VARCHAR), 6) || '-' || site_number || '.com' AS host,
            prefix || host || '/robots.txt' AS url,
            CASE
                WHEN status <> 200 THEN '<html><body>' || status || '</body></html>'
                WHEN detail = 'popular' THEN e'User-agent: *\nDisallow: /wp-admin/\n'
                ELSE concat(
                    if(site_number % 7 = 0, e'User-agent: GPTBot\nDisallow: /\n\n', ''),
                    if(site_number % 3 = 0, e'User-agent: AhrefsBot\nCrawl-delay: 10\n', ''),
                    e'User-agent: *\nDisallow: /cart/\nDisallow: /', site_number, e'/\n',
                    'Sitemap: https://', host, e'/sitemap_index.xml\n'
                )
            END AS payload,
            detail = 'revisit' AS is_revisit,
            TIMESTAMPTZ '2025-06-01 00:00:00+00' + to_seconds(site_number // 20) AS first_time
        FROM range($first, $end) AS numbers(number)
        JOIN ({BLOCK}) ON place = number % {ROWS_PER_BLOCK}
    )
    SELECT
        url,
        status,
        if(detail = 'original', first_time, first_time + INTERVAL 365 DAYS) AS time,
        if(is_revisit, NULL, payload) AS body,
        if(status = 301, detail || host || '/robots.txt', NULL) AS redirect,
        if(is_revisit, 'revisit', NULL) AS kind,
        '<urn:uuid:' || md5(number::VARCHAR)::UUID || '>' AS record_id,
        'sha1:' || upper(left(sha1(payload), 32)) AS payload_digest,
        if(is_revisit, url, NULL) AS refers_to_key,
        if(is_revisit, first_time, NULL) AS refers_to_time
    FROM numbered
    ORDER BY hash(number)
"""


def prepare_table(folder: Path, rows: int) -> str:
    """The glob of the table. What an earlier run left is not made again."""
    bodies = folder / f"bodies-{rows}"
    bodies.mkdir(parents=True, exist_ok=True)
    paths = []
    for first in range(0, rows, ROWS_PER_FILE):
        path = bodies / f"{first:09}.parquet"
        paths.append(str(path))
        if not path.exists():
            numbers = {"first": first, "end": min(first + ROWS_PER_FILE, rows)}
            duckdb.execute(f"COPY ({CAPTURES}) TO '{path}' (COMPRESSION zstd)", numbers)
    table = folder / f"table-{rows}"
    measure([KAPU, "scan", *paths, "--output", str(table)], statuses=(0,))
    return f"{table}/*.parquet"


def copy(query: str, output: str, memory_limit: str) -> None:
    settings = {"memory_limit": memory_limit, "temp_directory": f"{output}.spill"}
    connection = duckdb.connect(config={**settings})
    connection.execute(MACROS.read_text())
    connection.execute(f"COPY ({query}) TO '{output}'")


def measure_copy(query: str, folder: Path, memory_limit: str, expected_rows: int) -> Run:
    """Writes the result to Parquet in a process of its own, so that its memory can be measured."""
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        output = f"{scratch}/result.parquet"
        command = [sys.executable, __file__, "--copy", query, output, memory_limit]
        run = measure(command, statuses=(0,))
        counts = duckdb.execute(f"SELECT count(*) FROM '{output}'").fetchall()
    assert counts == [(expected_rows,)], f"{query} gave {counts} rows, not {expected_rows}"
    return run


def main() -> None:
    if sys.argv[1] == "--copy":
        copy(*sys.argv[2:])
        return
    folder = Path(sys.argv[1])
    rows = int(sys.argv[2]) if len(sys.argv) > 2 else DEFAULT_ROWS
    memory_limit = sys.argv[3] if len(sys.argv) > 3 else DEFAULT_MEMORY_LIMIT
    assert rows % ROWS_PER_BLOCK == 0, f"ROWS must be a multiple of {ROWS_PER_BLOCK}"
    site_count = rows // ROWS_PER_BLOCK * SITES_PER_BLOCK
    table = prepare_table(folder, rows)
    columns = duckdb.read_parquet(table).columns
    crawlers = [column for column in columns if column.endswith("_access")]

    plain = measure_copy(f"FROM '{table}'", folder, memory_limit, rows)
    print(f"a plain copy of {rows:,} rows under {memory_limit}: {plain}", flush=True)

    sites = measure_copy(f"FROM sites('{table}')", folder, memory_limit, site_count)
    cost = sites.seconds / plain.seconds
    print(f"{site_count:,} sites: {sites}, {cost:.1f}x the time of the copy", flush=True)

    # The table is compared with itself, so that both crawls have the full size.
    query = f"SELECT crawler, change, count(*) FROM changes('{table}', '{table}') GROUP BY ALL"
    # For each crawler a site is the `same`, or else in an outage and so `unknown`.
    changes = measure_copy(query, folder, memory_limit, expected_rows=2 * len(crawlers))
    print(f"the changes of those sites for {len(crawlers)} crawlers: {changes}")


if __name__ == "__main__":
    main()
