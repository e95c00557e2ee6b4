"""One row for each site, and the change between two crawls, on Spark.

The steps have the names of those in `crates/kapu-scan/sites.sql`, and must give the same rows.

Many sites may share one file or one redirect target. Such a key is always looked up in a stored
frame that has it once, since that is the kind of join whose large partitions Spark splits.
"""

from datetime import datetime
from functools import reduce

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as sql

Moment = datetime | str | None

_MAX_REDIRECTS = 5
_MICROSECONDS_PER_SECOND = 1_000_000
_OLDER_TABLE = "The table is from an older kapu. Run the same scan again to upgrade it."

_OUTCOMES = {
    "file": ["fetched", "revisit"],
    "missing": ["client-error", "no-location", "too-many-redirects"],
    "unreachable": ["server-error", "rate-limited", "no-answer"],
}
# What every crawler makes of a redirect that leads nowhere, by the end of the column's name.
_WITHOUT_FILE = {"_access": "all", "_closed": False, "_home_open": True}

# These tell of the request. All other columns tell of the file.
_CAPTURE_COLUMNS = [
    *["source", "url", "origin", "host", "domain", "site", "is_robots_txt", "url_key", "time"],
    *["status", "redirect", "redirect_key", "record_id", "payload_digest", "refers_to_id"],
    *["refers_to_key", "refers_to_time", "is_before", "is_after"],
]
_BODY_COLUMNS = ["kind", "size", "digest", "truncated"]
# A revisit takes these from its original, and a redirect from its target.
_ANSWER_COLUMNS = ["status", "kind", "digest", "redirect_key"]
# Orders captures of the same moment by what they hold, wherever they are stored.
_TIE_BREAK = ["status", "truncated", "digest", "redirect_key", "payload_digest", "record_id", "url"]


def sites(
    crawl: DataFrame,
    *,
    earlier: DataFrame | None = None,
    since: Moment = None,
    until: Moment = None,
) -> DataFrame:
    """One row for each site that `crawl` asked for its robots.txt, from `since` to before `until`.

    Any row of `crawl` or `earlier` may be the original of a revisit. The frames are read once,
    during this call.
    """
    tables = [crawl.withColumn("is_after", _is_within(since, until))]
    if earlier is not None:
        tables.append(earlier)
    _require_current(tables)
    for crawler in _crawlers(_union(tables)):
        if crawler not in _common_crawlers(tables):
            raise ValueError(
                f"Only some tables have the crawler {crawler}. Scan with the same agents."
            )
    rows = _rows(tables)
    _require_times(rows, [since, until])
    return _sites(rows, _originals(_captures(rows)), sql.col("is_after"))


def changes(
    before: DataFrame,
    after: DataFrame | None = None,
    *,
    earlier: DataFrame | None = None,
    since: Moment = None,
    split: Moment = None,
    until: Moment = None,
) -> DataFrame:
    """One row for each site, and each crawler that all the frames have.

    The crawls are two frames, or one frame and the time `split` at which the second begins. Any
    row of any frame may be the original of a revisit. The frames are read once, during this call.
    """
    is_before = _is_within(since, until if split is None else split)
    is_after = _is_within(since if split is None else split, until)
    if after is not None:
        tables = [before.withColumn("is_before", is_before), after.withColumn("is_after", is_after)]
    elif split is not None:
        tables = [before.withColumns({"is_before": is_before, "is_after": is_after})]
    else:
        raise ValueError("Give a second table, or the time at which to split this one.")
    if earlier is not None:
        tables.append(earlier)
    _require_current(tables)
    crawlers = _common_crawlers(tables)
    if not crawlers:
        raise ValueError("The tables have no crawler in common. Scan with the same agents.")

    rows = _rows(tables)
    _require_times(rows, [since, split, until])
    originals = _originals(_captures(rows))
    old = _sites(rows, originals, sql.col("is_before"))
    new = _sites(rows, originals, sql.col("is_after"))
    pairs = _pairs(old, new, crawlers)
    compared = [name for name in pairs.columns if name.endswith(("_before", "_after"))]
    return pairs.select("site", "domain", "crawler", _change().alias("change"), *compared)


# Reading the tables


def _require_current(tables: list[DataFrame]) -> None:
    for table in tables:
        if "url_key" not in table.columns:
            raise ValueError(_OLDER_TABLE)


def _require_times(rows: DataFrame, moments: list[Moment]) -> None:
    """A window of time would otherwise be empty, as if nothing had changed."""
    has_window = any(moment is not None for moment in moments)
    if has_window and rows.where(sql.col("time").isNotNull()).isEmpty():
        raise ValueError("No row has a time. Scan each crawl into a table of its own.")


def _crawlers(table: DataFrame) -> list[str]:
    return [name.removesuffix("_access") for name in table.columns if name.endswith("_access")]


def _common_crawlers(tables: list[DataFrame]) -> list[str]:
    common = _crawlers(tables[0])
    for table in tables[1:]:
        common = [crawler for crawler in common if crawler in _crawlers(table)]
    return common


def _is_within(since: Moment, until: Moment) -> Column:
    is_within = sql.lit(True)
    if since is not None:
        is_within &= sql.col("time") >= sql.lit(since).cast("timestamp")
    if until is not None:
        is_within &= sql.col("time") < sql.lit(until).cast("timestamp")
    return is_within


def _union(frames: list[DataFrame]) -> DataFrame:
    return reduce(lambda one, other: one.unionByName(other, allowMissingColumns=True), frames)


def _store(frame: DataFrame) -> DataFrame:
    """Computes the frame now, so that no later join computes it again."""
    if frame.sparkSession.conf.get("spark.checkpoint.dir", None):
        return frame.checkpoint()
    return frame.localCheckpoint()


def _first_of_each(frame: DataFrame, keys: list[str], order: list[Column]) -> DataFrame:
    place = sql.row_number().over(Window.partitionBy(*keys).orderBy(*order))
    return frame.withColumn("place", place).where(sql.col("place") == 1).drop("place")


def _tie_break() -> list[Column]:
    return [sql.col("tie_break")[name].asc_nulls_last() for name in _TIE_BREAK]


def _rows(tables: list[DataFrame]) -> DataFrame:
    """Every row, with an `id`. The joins work on a few columns, and fetch the rest at the end."""
    without_bodies = _union(tables).drop("body")
    rows = _store(without_bodies.withColumn("id", sql.monotonically_increasing_id()))
    # If only some parts of a table are old, Spark gives their rows nulls for what they lack.
    if not rows.where(sql.col("is_robots_txt").isNull()).isEmpty():
        raise ValueError(_OLDER_TABLE)
    return rows


def _captures(rows: DataFrame) -> DataFrame:
    status = sql.col("status")
    kind = sql.col("kind")
    is_success = status.between(200, 299).eqNullSafe(True)
    # A revisit with its own redirect or error needs no original.
    needs_original = (status == 304) | ((kind == "revisit") & (is_success | status.isNull()))
    has_reference = sql.col("refers_to_id").isNotNull() | sql.col("refers_to_time").isNotNull()
    # Any answer comes before none, since a null sorts last.
    answer_or_null = sql.nullif(status, sql.lit(0)).alias("status")
    captures = rows.withColumn("payload_digest", sql.lower("payload_digest"))
    return captures.withColumns(
        {
            "original_key": sql.coalesce("refers_to_key", "url_key"),
            "is_success": is_success,
            "is_file": is_success & ~kind.isin("revisit", "undecodable"),
            "needs_original": needs_original.eqNullSafe(True),
            "has_reference": has_reference,
            "tie_break": sql.struct(answer_or_null, *_TIE_BREAK[1:]),
        }
    )


# Revisits, and answers of 304


def _contradicts(one: str, other: str) -> Column:
    """Digests can be compared only if they have the same algorithm and encoding."""
    is_same_algorithm = sql.substring_index(one, ":", 1) == sql.substring_index(other, ":", 1)
    is_same_length = sql.length(one) == sql.length(other)
    differs = sql.col(one) != sql.col(other)
    return (differs & is_same_algorithm & is_same_length).eqNullSafe(True)


def _second(time: str) -> Column:
    return sql.floor(sql.unix_micros(time) / _MICROSECONDS_PER_SECOND)


def _links(captures: DataFrame) -> DataFrame:
    """For each revisit, the capture that it repeats. That may be another revisit."""
    revisits = captures.where("needs_original")
    by_digest = _by_digest(revisits, captures).withColumn("preference", sql.lit(0))
    by_history = _by_history(revisits, captures).withColumn("preference", sql.lit(4))
    candidates = _union([by_digest, _by_reference(revisits, captures), by_history])
    links = _first_of_each(candidates, ["id"], [sql.col("preference"), *_tie_break()])
    needs_file = sql.col("status").isNotNull().alias("needs_file")
    needs = revisits.select("id", needs_file, sql.col("payload_digest").alias("own_digest"))
    return links.select("id", "target_id").join(needs, "id")


def _by_digest(revisits: DataFrame, captures: DataFrame) -> DataFrame:
    files = captures.where(sql.col("is_file") & sql.col("payload_digest").isNotNull())
    one_of_each = _first_of_each(files, ["payload_digest"], _tie_break())
    targets = _store(one_of_each.select("payload_digest", sql.col("id").alias("target_id")))
    # Not for a revisit without a status: a redirect and an outage may have the same payload.
    with_status = revisits.where(sql.col("status").isNotNull())
    return with_status.join(targets, "payload_digest").select("id", "target_id")


def _by_reference(revisits: DataFrame, captures: DataFrame) -> DataFrame:
    targets = captures.select(
        sql.col("id").alias("target_id"),
        sql.col("record_id").alias("refers_to_id"),
        sql.col("url_key").alias("original_key"),
        sql.col("time").alias("target_time"),
        sql.col("payload_digest").alias("target_digest"),
        _second("time").alias("second"),
        "tie_break",
    )
    by_id = revisits.select("id", "refers_to_id").join(targets, "refers_to_id")

    # One of the two dates may lack its fraction of a second.
    second = _second("refers_to_time").alias("second")
    dated = revisits.select("id", "original_key", "refers_to_time", "payload_digest", second)
    by_time = dated.join(targets, ["original_key", "second"])
    by_time = by_time.where(sql.col("target_id") != sql.col("id"))
    by_time = by_time.where(~_contradicts("payload_digest", "target_digest"))
    is_exact = sql.col("target_time") == sql.col("refers_to_time")

    by_id = by_id.withColumn("preference", sql.lit(1))
    by_time = by_time.withColumn("preference", sql.when(is_exact, 2).otherwise(3))
    return _union([by_id, by_time]).select("id", "target_id", "preference", "tie_break")


def _by_history(revisits: DataFrame, captures: DataFrame) -> DataFrame:
    """A 304 repeats the last good copy of its URL, and a revisit without a status repeats the last
    capture of its URL that has its payload.
    """
    status = sql.col("status")
    needs_original = sql.col("needs_original")
    unreferenced = revisits.where(~sql.col("has_reference") & ((status == 304) | status.isNull()))
    wanted = sql.when(status == 304, "good").otherwise(sql.col("payload_digest"))
    questions = unreferenced.select(
        "id", sql.col("original_key").alias("url_key"), "time", wanted.alias("copy")
    )

    # A copy that cannot be read counts too, or an older file would be taken in its place.
    may_be_good = needs_original & (status.isNull() | sql.col("has_reference"))
    as_good_copy = sql.when(sql.col("is_success") | may_be_good, "good")
    as_payload = sql.when(~needs_original, sql.col("payload_digest"))
    copy = sql.explode(sql.array(as_good_copy, as_payload)).alias("copy")
    asked_about = captures.join(questions.select("url_key"), "url_key", "semi")
    copies = asked_about.select(
        sql.col("id").alias("target_id"), "url_key", "time", "tie_break", copy
    )

    # A question sorts before the copies of its own moment, so its answer is the copy above it.
    history = _union([questions, copies]).dropna(subset=["url_key", "copy", "time"])
    order = [sql.col("time"), sql.col("id").asc_nulls_last()]
    order += [sql.col("tie_break")[name].desc_nulls_first() for name in _TIE_BREAK]
    so_far = Window.partitionBy("url_key", "copy").orderBy(*order)
    so_far = so_far.rowsBetween(Window.unboundedPreceding, Window.currentRow)
    last_copy = sql.last("target_id", ignorenulls=True).over(so_far)
    return history.select("id", last_copy.alias("target_id")).dropna()


def _originals(captures: DataFrame) -> DataFrame:
    """For each revisit whose links lead to a response that fits it, what that response was."""
    links = _store(_links(captures))
    carried = ["original_id", *_ANSWER_COLUMNS, "is_file"]
    responses = captures.where(~sql.col("needs_original")).withColumn("original_id", sql.col("id"))
    fits = sql.col("is_file") | ~sql.col("needs_file")
    fits &= ~_contradicts("own_digest", "payload_digest")
    payload_digest = sql.coalesce("payload_digest", "own_digest").alias("payload_digest")

    # From the responses outwards, so a circle of revisits is never entered.
    generations = []
    resolved = responses
    while True:
        targets = resolved.select(sql.col("id").alias("target_id"), *carried, "payload_digest")
        joined = links.join(targets, "target_id").where(fits)
        resolved = _store(joined.select("id", *carried, payload_digest))
        generations.append(resolved)
        if resolved.isEmpty():
            return _union(generations).select("id", "original_id", *_ANSWER_COLUMNS)


# From captures to sites


def _answers(crawl: DataFrame, originals: DataFrame) -> DataFrame:
    """What each URL answered when it was last asked, with an original in the place of a revisit."""
    keyed = crawl.where(sql.col("url_key").isNotNull())
    latest = _first_of_each(keyed, ["url_key"], [sql.desc_nulls_last("time"), *_tie_break()])
    renamed = originals.withColumnsRenamed({name: f"original_{name}" for name in _ANSWER_COLUMNS})
    joined = latest.join(renamed, "id", "left")

    content_id = sql.when(sql.col("needs_original"), sql.col("original_id"))
    resolved = joined.select(
        *["url_key", "url", "site", "domain", "is_robots_txt", "time", "needs_original"],
        content_id.otherwise(sql.col("id")).alias("content_id"),
        *[sql.coalesce(f"original_{name}", name).alias(name) for name in _ANSWER_COLUMNS],
    )
    return resolved.withColumn("reason", _reason())


def _reason() -> Column:
    status = sql.col("status")
    is_success = status.between(200, 299)
    is_redirect = status.between(300, 399)
    return (
        sql.when(sql.col("content_id").isNull(), "original-not-found")
        .when(is_success & (sql.col("kind") == "undecodable"), "undecodable")
        .when(is_success & sql.col("needs_original"), "revisit")
        .when(is_success, "fetched")
        .when(is_redirect & sql.col("redirect_key").isNull(), "no-location")
        .when(is_redirect, "redirect")
        .when(status == 429, "rate-limited")
        .when(status.between(400, 499), "client-error")
        .when(status.between(500, 599), "server-error")
        .when(status == 0, "no-answer")
        .otherwise("odd-status")
    )


def _outcome() -> Column:
    outcome = sql.lit("unknown")
    for name, reasons in _OUTCOMES.items():
        outcome = sql.when(sql.col("reason").isin(reasons), name).otherwise(outcome)
    return outcome


def _twins(answers: DataFrame) -> DataFrame:
    """Where each request for a robots.txt ended, after at most five redirects."""
    asked = ["site", "domain", "url_key", "url", "time"]
    reached = ["content_id", *_ANSWER_COLUMNS, "reason"]
    is_redirect = sql.col("reason") == "redirect"
    starts = answers.where(sql.col("is_robots_txt") & sql.col("site").isNotNull())
    targets = answers.select(
        sql.col("url_key").alias("target_key"), sql.col("url").alias("final_url"), *reached
    )

    trails = starts.select(*asked, sql.col("url").alias("final_url"), *reached)
    steps = [trails.withColumn("redirects", sql.lit(0))]
    for redirects in range(1, _MAX_REDIRECTS + 1):
        pending = trails.where(is_redirect)
        pending = pending.select(*asked, sql.col("redirect_key").alias("target_key"))
        followed = pending.join(targets, "target_key", "left").withColumns(
            {
                "final_url": sql.coalesce("final_url", "target_key"),
                "reason": sql.coalesce("reason", sql.lit("target-not-captured")),
                "redirects": sql.lit(redirects),
            }
        )
        trails = _store(followed.drop("target_key"))
        steps.append(trails)

    ended = _union(steps).where(~is_redirect | (sql.col("redirects") == _MAX_REDIRECTS))
    reason = sql.when(is_redirect, "too-many-redirects").otherwise(sql.col("reason"))
    return ended.withColumn("reason", reason).withColumn("outcome", _outcome())


def _choices(twins: DataFrame) -> DataFrame:
    """The twin that speaks for each site."""
    outcome = sql.col("outcome")
    preference = (
        sql.when((outcome == "file") & (sql.col("kind") == "html"), 2)
        .when(outcome == "file", 1)
        .when(outcome == "missing", 3)
        .when(outcome == "unreachable", 4)
        .otherwise(5)
    )
    is_https = sql.col("url_key").startswith("https:")
    order = [preference, is_https.desc(), sql.desc_nulls_last("time"), sql.col("url_key")]

    answer = sql.when(outcome == "file", sql.col("digest")).when(outcome != "unknown", outcome)
    twins_of_site = Window.partitionBy("site")
    count = sql.count("*").over(twins_of_site)
    differ = sql.min(answer).over(twins_of_site) != sql.max(answer).over(twins_of_site)
    agree = (count == 1) | (sql.count(answer).over(twins_of_site) == count)
    disagree = sql.when(differ, True).when(agree, False)
    counted = twins.withColumns({"twins": count, "twins_disagree": disagree})

    return _first_of_each(counted, ["site"], order).select(
        *["site", "domain", "outcome", "reason", "url", "final_url", "redirects", "time", "status"],
        *["twins", "twins_disagree"],
        sql.when(outcome != "unknown", sql.col("content_id")).alias("id"),
    )


def _sites(rows: DataFrame, originals: DataFrame, is_in_crawl: Column) -> DataFrame:
    """The sites of a crawl, each with the columns of its effective file."""
    answers = _store(_answers(_captures(rows).where(is_in_crawl), originals))
    choices = _store(_choices(_twins(answers)))
    contents = rows.drop(*_CAPTURE_COLUMNS)
    # In an outer join, all the sites without an `id` would go to one task.
    known = choices.join(contents, "id")
    unknown = choices.where(sql.col("id").isNull())
    joined = _union([known, unknown]).drop("id")

    has_file = sql.col("outcome") == "file"
    joined = joined.withColumns({name: sql.when(has_file, sql.col(name)) for name in _BODY_COLUMNS})

    # The row of a redirect has no verdicts.
    leads_nowhere = sql.col("reason").isin("no-location", "too-many-redirects")
    verdicts = []
    for suffix, value in _WITHOUT_FILE.items():
        for name in joined.columns:
            if name.endswith(suffix):
                verdicts.append(sql.when(leads_nowhere, value).otherwise(sql.col(name)).alias(name))
    others = [name for name in joined.columns if not name.endswith(tuple(_WITHOUT_FILE))]
    return joined.select(*others, *verdicts)


# The change between two crawls


def _pairs(old: DataFrame, new: DataFrame, crawlers: list[str]) -> DataFrame:
    """For each site and crawler, the columns of both crawls side by side."""
    verdicts = []
    for crawler in crawlers:
        fields = [sql.lit(crawler).alias("crawler")]
        for name in ["access", "named", "closed", "home_open"]:
            fields.append(sql.col(f"old.{crawler}_{name}").alias(f"{name}_before"))
            fields.append(sql.col(f"new.{crawler}_{name}").alias(f"{name}_after"))
        verdicts.append(sql.struct(*fields))

    answers = []
    for name in ["outcome", "status", "kind"]:
        answers.append(sql.col(f"old.{name}").alias(f"{name}_before"))
        answers.append(sql.col(f"new.{name}").alias(f"{name}_after"))

    joined = old.alias("old").join(new.alias("new"), "site", "full")
    return joined.select(
        "site",
        sql.coalesce("new.domain", "old.domain").alias("domain"),
        *answers,
        (sql.col("old.digest") == sql.col("new.digest")).alias("is_same_file"),
        sql.inline(sql.array(*verdicts)),
    )


def _rises(one: str, other: str) -> Column:
    """Whether the first column is false and the second is true."""
    return (sql.col(one) < sql.col(other)).eqNullSafe(True)


def _change() -> Column:
    before = sql.coalesce("access_before", sql.lit("undecided"))
    after = sql.coalesce("access_after", sql.lit("undecided"))
    is_tighter = _rises("closed_before", "closed_after")
    is_tighter |= _rises("home_open_after", "home_open_before")
    is_looser = _rises("closed_after", "closed_before")
    is_looser |= _rises("home_open_before", "home_open_after")
    return (
        sql.when(sql.col("outcome_before").isNull(), "new-site")
        .when(sql.col("outcome_after").isNull(), "gone-site")
        # An outage blocks crawlers, but says nothing of what the site wants.
        .when(sql.col("outcome_before").isin("unreachable", "unknown"), "unknown")
        .when(sql.col("outcome_after").isin("unreachable", "unknown"), "unknown")
        .when((before == "undecided") | (after == "undecided"), "unknown")
        .when((before == after) & ((after != "some") | sql.col("is_same_file")), "same")
        .when(after == "none", "closed")
        .when(before == "none", "opened")
        .when(before == "all", "tightened")
        .when(after == "all", "loosened")
        .when(is_tighter & ~is_looser, "tightened")
        .when(is_looser & ~is_tighter, "loosened")
        .otherwise("edited")
    )
