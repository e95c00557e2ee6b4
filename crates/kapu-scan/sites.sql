-- One row for each site, and the change between two crawls, from the tables of `kapu scan`.
--
--     .read table/_sites.sql
--     FROM sites('table/*.parquet');
--     FROM changes('before/*.parquet', 'after/*.parquet');
--
-- This is for DuckDB, and docs/sites.md is its manual. `kapu.spark` gives the same rows.
-- Macros whose names begin with `_kapu` are steps of those two, and may change.
--
-- `QUALIFY lag(id) OVER (…) IS NULL` keeps the first row of each group. DuckDB would turn the
-- usual `row_number() = 1` into an aggregate that cannot spill to disk.

-- The macros read a table many times. Without this, each reading would hold the footers of all its
-- parts, outside the memory limit.
SET parquet_metadata_cache = true;

------------------------------------------------------------------------------------------------
-- Reading the tables
------------------------------------------------------------------------------------------------

CREATE OR REPLACE TEMP MACRO _kapu_list(paths) AS
    if(typeof(paths) = 'VARCHAR', [paths::VARCHAR], paths::VARCHAR[]);

CREATE OR REPLACE TEMP MACRO _kapu_require(condition, message) AS
    if(condition, true, error(message));

-- The names of the parts, each of which must have the columns that the joins need.
CREATE OR REPLACE TEMP MACRO _kapu_parts(tables) AS TABLE
    SELECT file_name
    FROM parquet_schema(tables)
    GROUP BY file_name
    HAVING _kapu_require(
        bool_or(name = 'url_key'),
        file_name || ' was written by an older kapu. Run the same scan again to upgrade it.'
    );

-- The crawlers of the tables, and whether every part has columns for each.
CREATE OR REPLACE TEMP MACRO _kapu_crawlers(tables) AS TABLE
    SELECT
        regexp_replace(name, '_access$', '') AS crawler,
        count(DISTINCT file_name) = (SELECT count(*) FROM _kapu_parts(tables)) AS is_everywhere
    FROM parquet_schema(tables)
    WHERE name LIKE '%\_access' ESCAPE '\'
    GROUP BY name;

-- Every row, with an `id`. The joins work on a few columns, and fetch the rest by `id` at the end.
CREATE OR REPLACE TEMP MACRO _kapu_rows(tables) AS TABLE
    SELECT (file_index::BIGINT << 40) + file_row_number AS id, filename, *
    FROM read_parquet(tables, union_by_name = true, hive_partitioning = false);

CREATE OR REPLACE TEMP MACRO _kapu_captures(tables) AS TABLE
    SELECT
        -- If no part has this column, DuckDB's error quotes the pattern, and so gives the advice.
        COLUMNS('^url_key$|The table is from an older kapu. Run the same scan again to upgrade it'),
        id, filename, url, site, domain, is_robots_txt, time, status, kind, digest,
        redirect_key, record_id, refers_to_id, refers_to_time,
        lower(payload_digest) AS payload_digest,
        coalesce(refers_to_key, url_key) AS original_key,
        coalesce(status BETWEEN 200 AND 299, false) AS is_success,
        is_success AND kind NOT IN ('revisit', 'undecodable') AS is_file,
        -- A revisit with its own redirect or error needs no original.
        coalesce(status = 304 OR (kind = 'revisit' AND (is_success OR status IS NULL)), false)
            AS needs_original,
        refers_to_id IS NOT NULL OR refers_to_time IS NOT NULL AS has_reference,
        -- Orders captures of the same moment by what they hold, wherever they are stored.
        -- Any answer comes before none.
        (nullif(status, 0), truncated, digest, redirect_key, payload_digest, record_id, url)
            AS tie_break
    FROM _kapu_rows(tables);

------------------------------------------------------------------------------------------------
-- Revisits, and answers of 304
------------------------------------------------------------------------------------------------

-- Digests can be compared only if they have the same algorithm and encoding.
CREATE OR REPLACE TEMP MACRO _kapu_contradicts(one, other) AS coalesce(
    one <> other
        AND length(one) = length(other)
        AND split_part(one, ':', 1) = split_part(other, ':', 1),
    false
);

-- For each revisit, the capture that it repeats. That may be another revisit.
CREATE OR REPLACE TEMP MACRO _kapu_links(tables) AS TABLE
    WITH captures AS NOT MATERIALIZED (
        FROM _kapu_captures(tables)
    ), revisits AS NOT MATERIALIZED (
        FROM captures WHERE needs_original
    ), by_digest AS (
        -- Not for a revisit without a status: a redirect and an outage may have the same payload.
        SELECT revisit.id, file.id AS target_id
        FROM revisits AS revisit
        JOIN (
            SELECT id, payload_digest
            FROM captures SEMI JOIN revisits USING (payload_digest)
            WHERE is_file
            QUALIFY lag(id) OVER (PARTITION BY payload_digest ORDER BY tie_break) IS NULL
        ) AS file USING (payload_digest)
        WHERE revisit.status IS NOT NULL
    ), unmatched AS MATERIALIZED (
        SELECT
            id, time, status, payload_digest,
            refers_to_id, original_key, refers_to_time, has_reference
        FROM revisits ANTI JOIN by_digest USING (id)
    ), referred_to AS (
        SELECT revisit.id, target.id AS target_id, 1 AS preference, target.tie_break
        FROM unmatched AS revisit
        JOIN captures AS target ON target.record_id = revisit.refers_to_id
        UNION ALL
        -- One of the two dates may lack its fraction of a second.
        SELECT
            revisit.id, target.id, if(target.time = revisit.refers_to_time, 2, 3), target.tie_break
        FROM unmatched AS revisit
        JOIN captures AS target
            ON target.url_key = revisit.original_key
            AND epoch_us(target.time) // 1_000_000 = epoch_us(revisit.refers_to_time) // 1_000_000
        WHERE target.id <> revisit.id
            AND NOT _kapu_contradicts(revisit.payload_digest, target.payload_digest)
    ), by_reference AS (
        SELECT id, target_id
        FROM referred_to
        QUALIFY lag(id) OVER (PARTITION BY id ORDER BY preference, tie_break) IS NULL
    ), unreferenced AS (
        -- A 304 repeats the last good copy of its URL, and a revisit without a status repeats the
        -- last capture of its URL that has its payload.
        SELECT id, original_key AS url_key, time, if(status = 304, 'good', payload_digest) AS copy
        FROM unmatched
        WHERE NOT has_reference AND (status = 304 OR status IS NULL)
    ), copies AS (
        -- A copy that cannot be read counts too, or an older file would be taken in its place.
        SELECT id, url_key, time, tie_break, unnest([
            if(is_success OR (needs_original AND (status IS NULL OR has_reference)), 'good', NULL),
            if(needs_original, NULL, payload_digest)
        ]) AS copy
        FROM captures SEMI JOIN unreferenced USING (url_key)
    ), by_history AS (
        SELECT revisit.id, target.id AS target_id
        FROM unreferenced AS revisit
        ASOF JOIN (
            SELECT id, url_key, copy, time
            FROM copies
            WHERE copy IS NOT NULL AND time IS NOT NULL
            QUALIFY lag(id) OVER (PARTITION BY url_key, copy, time ORDER BY tie_break) IS NULL
        ) AS target
            ON target.url_key = revisit.url_key
            AND target.copy = revisit.copy
            AND target.time < revisit.time
    )
    FROM by_digest UNION ALL FROM by_reference UNION ALL FROM by_history;

-- For each revisit whose links lead to a response that fits it, what that response was.
CREATE OR REPLACE TEMP MACRO _kapu_originals(tables) AS TABLE
    WITH RECURSIVE links AS MATERIALIZED (
        SELECT id, target_id, status IS NOT NULL AS needs_file, payload_digest
        FROM _kapu_captures(tables) JOIN _kapu_links(tables) USING (id)
    ), originals AS (
        SELECT
            id, id AS original_id, status, kind, digest, redirect_key, is_file, payload_digest
        FROM _kapu_captures(tables)
        JOIN (SELECT DISTINCT target_id FROM links) ON target_id = id
        WHERE NOT needs_original
        UNION ALL
        -- From the responses outwards, so a circle of revisits is never entered.
        SELECT
            links.id, original_id, status, kind, digest, redirect_key, is_file,
            coalesce(originals.payload_digest, links.payload_digest)
        FROM originals JOIN links ON links.target_id = originals.id
        WHERE (is_file OR NOT needs_file)
            AND NOT _kapu_contradicts(links.payload_digest, originals.payload_digest)
    )
    SELECT id, original_id, status, kind, digest, redirect_key
    FROM originals
    WHERE id <> original_id;

------------------------------------------------------------------------------------------------
-- From captures to sites
------------------------------------------------------------------------------------------------

-- A window of time would otherwise be empty, as if nothing had changed.
CREATE OR REPLACE TEMP MACRO _kapu_require_times(crawl, since, until) AS TABLE
    SELECT _kapu_require(
        (since IS NULL AND until IS NULL) OR count(time) > 0,
        'No row has a time. Scan each crawl into a table of its own.'
    )
    FROM _kapu_rows(crawl);

-- The latest capture of each URL in the crawl.
CREATE OR REPLACE TEMP MACRO _kapu_latest(tables, crawl, since, until) AS TABLE
    WITH captures AS NOT MATERIALIZED (
        FROM _kapu_captures(tables)
        WHERE filename IN (FROM _kapu_parts(crawl))
            AND url_key IS NOT NULL
            AND (since IS NULL OR time >= since::TIMESTAMPTZ)
            AND (until IS NULL OR time < until::TIMESTAMPTZ)
            AND (FROM _kapu_require_times(crawl, since, until))
    ), repeated AS MATERIALIZED (
        -- Most URLs are captured once, and need no sorting.
        SELECT hash(url_key) AS url_hash FROM captures GROUP BY url_hash HAVING count(*) > 1
    )
    FROM captures ANTI JOIN repeated ON url_hash = hash(url_key)
    UNION ALL
    FROM captures SEMI JOIN repeated ON url_hash = hash(url_key)
    QUALIFY lag(id) OVER (PARTITION BY url_key ORDER BY time DESC NULLS LAST, tie_break) IS NULL;

-- What each URL answered, with an original in the place of a revisit.
CREATE OR REPLACE TEMP MACRO _kapu_answers(tables, crawl, since, until) AS TABLE
    WITH resolved AS (
        SELECT
            url_key, url, site, domain, is_robots_txt, time, needs_original,
            if(needs_original, original_id, id) AS content_id,
            coalesce(original.status, latest.status) AS status,
            coalesce(original.kind, latest.kind) AS kind,
            coalesce(original.digest, latest.digest) AS digest,
            coalesce(original.redirect_key, latest.redirect_key) AS redirect_key
        FROM _kapu_latest(tables, crawl, since, until) AS latest
        LEFT JOIN _kapu_originals(tables) AS original USING (id)
    )
    SELECT * EXCLUDE (needs_original), CASE
        WHEN content_id IS NULL THEN 'original-not-found'
        WHEN status BETWEEN 200 AND 299 AND kind = 'undecodable' THEN 'undecodable'
        WHEN status BETWEEN 200 AND 299 THEN if(needs_original, 'revisit', 'fetched')
        WHEN status BETWEEN 300 AND 399 THEN if(redirect_key IS NULL, 'no-location', 'redirect')
        WHEN status = 429 THEN 'rate-limited'
        WHEN status BETWEEN 400 AND 499 THEN 'client-error'
        WHEN status BETWEEN 500 AND 599 THEN 'server-error'
        WHEN status = 0 THEN 'no-answer'
        ELSE 'odd-status'
    END AS reason
    FROM resolved;

CREATE OR REPLACE TEMP MACRO _kapu_outcome(reason) AS CASE
    WHEN reason IN ('fetched', 'revisit') THEN 'file'
    WHEN reason IN ('client-error', 'no-location', 'too-many-redirects') THEN 'missing'
    WHEN reason IN ('server-error', 'rate-limited', 'no-answer') THEN 'unreachable'
    ELSE 'unknown'
END;

-- Where each request for a robots.txt ended, after at most five redirects.
CREATE OR REPLACE TEMP MACRO _kapu_twins(tables, crawl, since, until) AS TABLE
    WITH RECURSIVE answers AS MATERIALIZED (
        FROM _kapu_answers(tables, crawl, since, until)
    ), targets AS MATERIALIZED (
        SELECT url_key, url, content_id, status, kind, digest, redirect_key, reason
        FROM answers
        WHERE url_key IN (SELECT redirect_key FROM answers WHERE reason = 'redirect')
    ), starts AS NOT MATERIALIZED (
        SELECT
            site, domain, url_key, url, time, 0 AS redirects, url AS final_url,
            content_id, status, kind, digest, redirect_key, reason
        FROM answers
        WHERE is_robots_txt AND site IS NOT NULL
    ), trails AS (
        FROM starts WHERE reason = 'redirect'
        UNION ALL
        SELECT
            site, domain, trail.url_key, trail.url, time, redirects + 1,
            coalesce(target.url, trail.redirect_key),
            target.content_id, target.status, target.kind, target.digest, target.redirect_key,
            CASE
                WHEN target.url_key IS NULL THEN 'target-not-captured'
                WHEN target.reason = 'redirect' AND redirects + 1 = 5 THEN 'too-many-redirects'
                ELSE target.reason
            END
        FROM trails AS trail LEFT JOIN targets AS target ON target.url_key = trail.redirect_key
        WHERE trail.reason = 'redirect'
    )
    SELECT * EXCLUDE (redirect_key), _kapu_outcome(reason) AS outcome
    FROM (FROM starts UNION ALL FROM trails)
    WHERE reason <> 'redirect';

-- The twin that speaks for each site.
CREATE OR REPLACE TEMP MACRO _kapu_choices(tables, crawl, since, until) AS TABLE
    WITH twins AS (
        SELECT
            *,
            -- The lowest wins. A web page is less likely to be the site's file than any other is.
            CASE outcome
                WHEN 'file' THEN if(kind = 'html', 2, 1)
                WHEN 'missing' THEN 3
                WHEN 'unreachable' THEN 4
                ELSE 5
            END AS preference,
            CASE outcome WHEN 'file' THEN digest WHEN 'unknown' THEN NULL ELSE outcome END AS answer
        FROM _kapu_twins(tables, crawl, since, until)
    )
    SELECT
        site, domain, outcome, reason, url, final_url, redirects, time, status,
        count(*) OVER twins_of_site AS twins,
        CASE
            WHEN min(answer) OVER twins_of_site <> max(answer) OVER twins_of_site THEN true
            WHEN twins = 1 OR count(answer) OVER twins_of_site = twins THEN false
        END AS twins_disagree,
        if(outcome = 'unknown', NULL, content_id) AS content_id
    FROM twins AS twin
    WINDOW twins_of_site AS (
        PARTITION BY site
        ORDER BY preference, url_key LIKE 'https:%' DESC, time DESC NULLS LAST, url_key
        ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING
    )
    QUALIFY row_number() OVER twins_of_site = 1;

-- The sites of `crawl`, which is among `tables`, each with the columns of its effective file.
CREATE OR REPLACE TEMP MACRO _kapu_sites(tables, crawl, since, until) AS TABLE
    WITH choices AS MATERIALIZED (
        SELECT *, redirects = 0 AND reason = 'fetched' AS is_direct
        FROM _kapu_choices(tables, crawl, since, until)
    ), contents AS NOT MATERIALIZED (
        SELECT COLUMNS(lambda name: name NOT IN (
            'filename', 'source', 'origin', 'host', 'is_robots_txt', 'url_key', 'redirect',
            'redirect_key', 'body', 'record_id', 'payload_digest', 'refers_to_id', 'refers_to_key',
            'refers_to_time'
        ))
        FROM _kapu_rows(tables)
    ), indirect AS (
        SELECT
            choices.* EXCLUDE (content_id, is_direct),
            contents.* EXCLUDE (id, site, domain, url, time, status) REPLACE (
                if(outcome = 'file', kind, NULL) AS kind,
                if(outcome = 'file', size, NULL) AS size,
                if(outcome = 'file', digest, NULL) AS digest,
                if(outcome = 'file', truncated, NULL) AS truncated
            )
        FROM choices LEFT JOIN contents ON id = content_id
        WHERE NOT is_direct
    ), direct AS (
        -- Most sites are one row of the table. Joining so little to it spills nothing to disk.
        SELECT
            'file' AS outcome, 'fetched' AS reason, url AS final_url, 0 AS redirects,
            twins, twins_disagree, contents.* EXCLUDE (id)
        FROM contents JOIN (
            SELECT content_id AS id, twins, twins_disagree FROM choices WHERE is_direct
        ) USING (id)
    )
    -- The row of a redirect has no verdicts. Every crawler takes one that leads nowhere as no file.
    -- `AS '\0'` gives each column the name that its pattern has matched.
    SELECT
        COLUMNS(lambda name: NOT regexp_matches(name, '_(access|closed|home_open)$')),
        if(reason IN ('no-location', 'too-many-redirects'), 'all', COLUMNS('.*_access$')) AS '\0',
        if(reason IN ('no-location', 'too-many-redirects'), false, COLUMNS('.*_closed$')) AS '\0',
        if(reason IN ('no-location', 'too-many-redirects'), true, COLUMNS('.*_home_open$')) AS '\0'
    FROM (FROM indirect UNION ALL BY NAME FROM direct);

-- One row for each site that `crawl` asked for its robots.txt, from `since` to before `until`.
-- Any row of `crawl` or `earlier` may be the original of a revisit.
CREATE OR REPLACE TEMP MACRO sites(
    crawl, earlier := []::VARCHAR[], since := NULL, until := NULL
) AS TABLE
    FROM _kapu_sites(_kapu_list(crawl) || _kapu_list(earlier), crawl, since, until)
    WHERE (
        SELECT bool_and(_kapu_require(
            is_everywhere,
            'Only some parts have the crawler ' || crawler || '. Scan with the same --agent.'
        ))
        FROM _kapu_crawlers(_kapu_list(crawl) || _kapu_list(earlier))
    );

------------------------------------------------------------------------------------------------
-- The change between two crawls
------------------------------------------------------------------------------------------------

-- The sites of a crawl, with a list in the place of each kind of crawler column.
-- An enum takes a byte, which keeps the join of two crawls small.
CREATE OR REPLACE TEMP MACRO _kapu_verdicts(tables, crawl, since, until) AS TABLE
    SELECT
        site, domain, outcome, status, kind, digest,
        [*COLUMNS('_access$')]::ENUM('all', 'some', 'none', 'undecided')[] AS access,
        [*COLUMNS('_named$')] AS named,
        [*COLUMNS('_closed$')] AS closed,
        [*COLUMNS('_home_open$')] AS home_open
    FROM _kapu_sites(tables, crawl, since, until);

-- The crawlers that every part has, and the position of each in those lists.
CREATE OR REPLACE TEMP MACRO _kapu_common_crawlers(tables) AS TABLE
    WITH listed AS (
        SELECT
            regexp_replace(column_name, '_access$', '') AS crawler,
            row_number() OVER () AS position
        FROM (DESCRIBE SELECT COLUMNS('_access$') FROM _kapu_rows(tables))
    )
    SELECT crawler, position
    FROM listed JOIN _kapu_crawlers(tables) USING (crawler)
    QUALIFY if(
        bool_or(is_everywhere) OVER (),
        is_everywhere,
        error('The tables have no crawler in common. Scan with the same --agent.')
    );

CREATE OR REPLACE TEMP MACRO _kapu_changes(tables, before, after, since, split, until) AS TABLE
    WITH pairs AS (
        SELECT
            site, coalesce(new.domain, old.domain) AS domain, crawler,
            old.outcome AS outcome_before, new.outcome AS outcome_after,
            old.status AS status_before, new.status AS status_after,
            old.kind AS kind_before, new.kind AS kind_after,
            old.access[position]::VARCHAR AS access_before,
            new.access[position]::VARCHAR AS access_after,
            old.named[position] AS named_before, new.named[position] AS named_after,
            old.closed[position] AS closed_before, new.closed[position] AS closed_after,
            old.home_open[position] AS home_open_before, new.home_open[position] AS home_open_after,
            old.digest = new.digest AS is_same_file,
            coalesce(closed_after > closed_before OR home_open_after < home_open_before, false)
                AS is_tighter,
            coalesce(closed_after < closed_before OR home_open_after > home_open_before, false)
                AS is_looser
        FROM _kapu_verdicts(tables, before, since, coalesce(split, until)) AS old
        FULL JOIN _kapu_verdicts(tables, after, coalesce(split, since), until) AS new USING (site)
        CROSS JOIN _kapu_common_crawlers(tables)
    )
    SELECT
        site, domain, crawler,
        CASE
            WHEN outcome_before IS NULL THEN 'new-site'
            WHEN outcome_after IS NULL THEN 'gone-site'
            -- An outage blocks crawlers, but says nothing of what the site wants.
            WHEN outcome_before IN ('unreachable', 'unknown') THEN 'unknown'
            WHEN outcome_after IN ('unreachable', 'unknown') THEN 'unknown'
            WHEN coalesce(access_before, 'undecided') = 'undecided' THEN 'unknown'
            WHEN coalesce(access_after, 'undecided') = 'undecided' THEN 'unknown'
            WHEN access_before = access_after AND (access_after <> 'some' OR is_same_file)
                THEN 'same'
            WHEN access_after = 'none' THEN 'closed'
            WHEN access_before = 'none' THEN 'opened'
            WHEN access_before = 'all' THEN 'tightened'
            WHEN access_after = 'all' THEN 'loosened'
            WHEN is_tighter AND NOT is_looser THEN 'tightened'
            WHEN is_looser AND NOT is_tighter THEN 'loosened'
            ELSE 'edited'
        END AS change,
        COLUMNS('_(before|after)$')
    FROM pairs;

-- One row for each site and crawler. The crawls are two tables, or one table and the time `split`
-- at which the second begins. Any row of any of the tables may be the original of a revisit.
CREATE OR REPLACE TEMP MACRO changes(
    before, after := []::VARCHAR[], earlier := []::VARCHAR[],
    since := NULL, split := NULL, until := NULL
) AS TABLE
    FROM _kapu_changes(
        _kapu_list(before) || _kapu_list(after) || _kapu_list(earlier),
        before,
        CASE
            WHEN _kapu_list(after) <> [] THEN _kapu_list(after)
            WHEN split IS NOT NULL THEN _kapu_list(before)
            ELSE error('Give a second table, or the time at which to split this one.')
        END,
        since, split, until
    );
