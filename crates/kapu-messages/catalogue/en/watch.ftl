### The watcher.

# The name of a kind of event, as the subject of a mail or the heading of a row.
watch_kind =
    { $kind ->
        [site-closed] The site is closed to search
        [file-unreachable] robots.txt cannot be reached
        [file-gone] robots.txt is gone
        [page-changed] A key page has another status in search
        [verdicts-changed] The rules in robots.txt have changed
        [expectation-failed] An expectation has failed
        [sitemap-broken] A sitemap is broken
        [sitemap-shrank] A sitemap has shrunk
        [settings-changed] The settings in robots.txt have changed
        [test] A test of the alerts
       *[recovered] An incident is over
    }
watch_page_is_out = A key page is out of search
watch_all_sites = All sites
watch_test_alert = This is a test. Alerts from kapu will arrive here.

# A text that was worded earlier, and kept in the history.
watch_stored_text = { $text }

## Problems. $cause is worded to follow a URL, as in "answers HTTP 404".

watch_cause_after_redirect = redirects to { $url }, which { $cause }
watch_cause_web_page = is a web page
watch_cause_blocked = is blocked by robots.txt
watch_cause_empty = is an empty page
watch_cause_and_target = { $first_cause }, which { $last_cause }
watch_cause_and_end = { $first_cause }, and that leads on to { $url }, which { $last_cause }

watch_problem_outage = { $url } { $cause }. Google then stops crawling the site for up to 12 hours, and other crawlers may stop for longer.
watch_problem_outage_here = { $url } { $cause }. Other sites answer, but the fault may still be on this side. If it is not, crawlers cannot reach the site either.
watch_problem_gone = { $url } { $cause }. So all crawlers find no rules and no Sitemap line.
watch_problem_refused = { $url } { $cause }. Crawlers that get this answer find no rules and no Sitemap line. A firewall may do this to kapu alone.
watch_maybe_only_kapu = A firewall may do this to kapu alone.

watch_closed =
    { $extent ->
        [whole] The whole site is closed to { $agents } by robots.txt.
       *[most] Most of the site is closed to { $agents } by robots.txt.
    }
watch_file_changed = robots.txt has changed.
watch_example =
    { $verdict ->
        [allowed] For example, { $url } is now allowed ({ $cause }).
       *[blocked] For example, { $url } is now blocked ({ $cause }).
    }
watch_other_lines_too = Other lines have changed too: { $directives }.
# $change is such as "Crawl-delay: added 600".
watch_problem_setting = A line of robots.txt has changed. { $change }.
watch_pages_a_day =
    { $pages ->
        [one] Those that obey it fetch at most { $pages } page a day.
       *[other] Those that obey it fetch at most { $pages } pages a day.
    }
watch_no_sitemap_left = It now names no sitemap.
watch_problem_expectation = An expectation says that { $expected }. But { $evidence }.

watch_page = { $url } { $cause }.
watch_page_was =
    { $standing ->
        [indexable] Before, this URL could be indexed.
        [canonicalised] Before, it had another canonical.
        [redirect] Before, it led to another page.
        [noindex] Before, it had a noindex.
        [blocked] Before, robots.txt blocked it.
        [unread] Before, kapu could not read it.
       *[other] Before, it was missing or broken.
    }

watch_sitemap_no_url = it is not a URL
watch_problem_sitemap_broken = The sitemap { $url } is broken: { $fault }.
watch_problem_sitemap_shrank =
    { $pages ->
        [0] The sitemap { $url } lists no pages. Before, it listed { $before }.
        [one] The sitemap { $url } lists only { $pages } page. Before, it listed { $before }.
       *[other] The sitemap { $url } lists only { $pages } pages. Before, it listed { $before }.
    }

watch_problem_sitemap_strayed = The sitemap { $url } now lists the pages of another site, such as a staging site. Its count for this site has gone from { $before } to { $pages }.

watch_more_problems =
    { $number ->
        [one] There is { $number } more such problem.
       *[other] There are { $number } more such problems.
    }
watch_same_for = The same has happened to { $others }.
watch_who_is_affected = This affects { $agents }.
watch_worse = { $what } This is part of the incident that began at { $since }.
watch_unsteady = { $what } This keeps coming back, so kapu will say that it is over only after { $looks } good looks in a row.

watch_network_is_down =
    { $sites ->
        [one] kapu cannot reach the network, so the site is not being watched. { $url } { $cause }.
       *[several] No site answers, so the fault is probably in the network of the computer that runs kapu. If the sites share a server, that may be down. For example, { $url } { $cause }.
    }

## The end of an incident

watch_recovered =
    { $kind ->
        [site-closed] The change that closed the site is gone from robots.txt.
        [file-unreachable] robots.txt answers again.
        [file-gone] robots.txt is back.
        [page-changed] The key pages are as they were before.
        [verdicts-changed] robots.txt opens and blocks the same URLs as before.
        [expectation-failed] No expectation fails any more.
        [sitemap-broken] The sitemap can be read again.
        [sitemap-shrank] The sitemap is back to about its earlier size.
       *[settings-changed] robots.txt has the same settings as before.
    }
watch_no_longer_watched = kapu no longer watches { $url }, since the sitemaps or the settings no longer list it. The problem may still be there.
watch_network_is_back = A site answers again, so the network works.
watch_recovery =
    { $open ->
        [0] { $what } The incident began at { $since }.
        [one] { $what } The incident began at { $since }. Another incident of this site is still open.
       *[other] { $what } The incident began at { $since }. { $open } other incidents of this site are still open.
    }

## What is said of a site though it is no incident

watch_remark_never_seen = kapu has not looked at it yet.
watch_remark_stale = kapu last looked at it at { $time }. The watcher may have stopped.
watch_remark_unconfirmed = Not confirmed by another try yet: { $what }
watch_remark_seen_once = One try found this, and the next did not. If the site has several servers, they may differ. { $what }
watch_remark_unsteady = The last look did not find this, but it keeps coming back: { $title }.
watch_remark_soft_404_unknown = The site gave no clear answer for a URL that does not exist, so kapu could not check for soft 404s.
watch_remark_sitemap_useless = The sitemap { $url } lists no page of this site.
watch_remark_outage = The pages and sitemaps are not checked while { $url } { $cause }.
# $first and $last are times. $stage is what Google does in an outage of that length.
watch_remark_outage_stage = kapu has seen robots.txt fail from { $first } to { $last }, and it may have begun earlier. If it has failed for Google all that time, { $stage ->
       *[stopped] Google has stopped crawling the site. It does so for the first 12 hours, and again after 30 days with no answer at all.
        [copy] Google goes by its last good copy, until the 30th day at most. It sees no change that you make to the file.
        [no-file] Google crawls as if there were no robots.txt, even what you have blocked. But in the first 30 days it may go by a copy that kapu has not seen, and if the whole site is down it crawls nothing.
    }
watch_remark_no_file = { $url } { $cause }, so crawlers may fetch every URL.
watch_remark_refused = { $url } { $cause }. If a firewall does this to kapu alone, kapu cannot see the rules that crawlers get.
watch_remark_not_fetched = This computer could not fetch { $url }: { $cause }.
watch_remark_stalled = { $url } was not checked, because the pages before it gave no answer in time.
watch_remark_unread = { $what } So kapu cannot tell whether it can be indexed.
watch_remark_out_of_search = { $what } So it stays out of search.
watch_remark_blocked_for = { $url } is blocked for { $agent } by robots.txt.
watch_remark_page_cut = Only the start of { $url } was read, since it is very large.
watch_remark_other_origin = The home page leads to { $site }, which has a robots.txt of its own. Watch that site. Stop watching this one only if all its pages have moved.
watch_remark_undecided = robots.txt is too complex to tell whether { $expected }.
watch_remark_no_sitemap = No sitemap is watched, since robots.txt names none.
watch_remark_no_readable_sitemap = No sitemap is watched. robots.txt names none, and none could be read at /sitemap.xml.
watch_remark_sitemaps_unread =
    { $number ->
        [one] { $number } sitemap has not been read yet.
       *[other] { $number } sitemaps have not been read yet.
    }
watch_remark_sitemaps_take_turns = The { $number } sitemaps take turns, so a change in one is seen only after a few looks.
watch_remark_too_many_sitemaps = Only the first { $max } sitemaps are watched, and not their total.

## Status

watch_headline_fine =
    { $total ->
        [one] The site is fine.
       *[other] All { $total } sites are fine.
    }
watch_headline_network = No site answers.
watch_headline_incidents =
    { $number ->
        [one] { $number } site has an open incident.
       *[other] { $number } sites have open incidents.
    }
watch_headline_unknown =
    { $number ->
        [one] { $number } site could not be checked in full.
       *[other] { $number } sites could not be checked in full.
    }
watch_headline_flawed =
    { $number ->
        [one] { $number } site is unchanged, but has a flaw.
       *[other] { $number } sites are unchanged, but have flaws.
    }
watch_health =
    { $health ->
        [error] error
        [warning] warning
        [unknown] unknown
        [flawed] flawed
       *[fine] fine
    }
watch_coverage =
    { $pages ->
        [one] kapu watches robots.txt, { $pages } page, and the sitemaps (URLs: { $urls }).
       *[other] kapu watches robots.txt, { $pages } pages, and the sitemaps (URLs: { $urls }).
    }
watch_coverage_without_sitemap =
    { $pages ->
        [0] kapu watches robots.txt.
        [one] kapu watches robots.txt and { $pages } page.
       *[other] kapu watches robots.txt and { $pages } pages.
    }
watch_backlog =
    { $number ->
        [one] { $number } alert is waiting for { $receiver }
       *[other] { $number } alerts are waiting for { $receiver }
    }

## History

watch_version =
    { $state ->
        [accepted] Version { $number } of robots.txt (the accepted one)
       *[other] Version { $number } of robots.txt
    }
watch_acceptance = Accepted: { $title }
watch_history_left_out =
    { $number ->
        [one] { $number } older entry is left out
       *[other] { $number } older entries are left out
    }

## The command

watch_added = Added { $site }.
watch_added_already = { $site } is watched already
watch_next_step = To start watching, run { $command }. If it is running already, it will find the new sites by itself.
watch_started =
    { $number ->
        [one] Watching { $number } site, every { $every }. Ctrl-C stops kapu.
       *[other] Watching { $number } sites, every { $every }. Ctrl-C stops kapu.
    }
watch_first_looks =
    { $number ->
        [one] this is the first look at { $number } site, so there is nothing to compare it with yet
       *[other] this is the first look at { $number } sites, so there is nothing to compare them with yet
    }
watch_no_alerts = no `[[watch.alert]]` is set, so events are only printed
watch_page_address = The page is at { $url }
watch_reloaded = { $file } has changed, and is now in use
watch_not_reloaded = the earlier settings stay in use: { $cause }
watch_test_delivered = The test has reached { $receiver }.
watch_test_undelivered = the test did not reach { $receiver }: { $cause }
watch_nothing_to_accept = { $site } has no open incident, so nothing was accepted
watch_network_not_accepted = no site answers; that incident cannot be accepted, and ends when one does
watch_since = since { $time }
watch_looked_at = last look { $time }
watch_status_hint = { $history } shows what has changed. If a change is meant, { $accept } closes its incident.
watch_history_empty = The history is empty.
watch_history_hint = { $command } prints a version.
watch_version_first = The first that kapu has seen.
watch_version_cut = This version was too large to be kept whole, so it is only the start of the file.

## The page

watch_html_title = Watched sites
watch_html_subtitle = As of { $now }. The last round ended at { $time }.
watch_html_subtitle_first_round = As of { $now }. The first round has not ended yet.
watch_html_back = All sites
watch_html_filter = Filter, for example: noindex
watch_html_column_health = State
watch_html_column_site = Site
watch_html_column_what = What is wrong
watch_html_column_looked_at = Last look
watch_html_now_heading = Now
watch_html_nothing_wrong = Nothing is wrong.
watch_html_watched_heading = What is watched
watch_html_timeline_heading = Timeline
watch_html_text_changes = The changed lines
watch_html_whole_text = The file
watch_html_download = Download this version
watch_html_lines_left_out = … and { $number } more lines

## Warnings

watch_warning_flaw = { $what } That is its accepted state, so it raises no alert.
watch_warning_expectations_unused = the expectations are not checked, since they are for { $site }, which is not watched
watch_warning_undelivered = an alert did not reach { $receiver }, and is kept for another try: { $cause }
watch_warning_alerts_dropped =
    { $number ->
        [one] { $number } alert for { $receiver } is dropped, since that is no longer in the settings
       *[other] { $number } alerts for { $receiver } are dropped, since that is no longer in the settings
    }

## Errors

watch_error_not_a_site = { $url } is not a site; give a URL such as https://example.com
watch_error_password_in_url = a site's URL cannot hold a name or a password, since alerts show it; crawlers have none either
watch_error_not_a_page = this is not a URL; give a path that starts with /, or a full http(s) URL without a password
watch_error_foreign_page = { $url } is not on { $site }, so it has another robots.txt; watch it as a site of its own
watch_error_too_many_urls = a list can have { $max } URLs at most; an audit checks a whole site
watch_error_too_many_sites = one file can have { $max } sites at most
watch_error_same_site = { $site } is listed twice; remove one
watch_error_same_alert = this alert is listed twice; remove one
watch_error_duration = give a time with its unit, such as "5m" or "30s", from { $min } to { $max }
watch_error_no_database = the path is empty; give one such as "kapu.db"
watch_error_cannot_add = { $file } lists its sites in a way that cannot be added to; write each as a `[[watch.site]]` table
watch_error_database = cannot use the history: { $cause }
watch_error_database_damaged = the history is damaged; put a backup in its place, or move it away to begin anew
watch_error_database_foreign = this is not a history of kapu; name another file as `database`
watch_error_database_newer = a later kapu has written this history (schema { $version }); update kapu
watch_error_database_older_watcher = the watcher of an earlier kapu is running on this history; restart it with this kapu first
watch_error_database_in_use = another watcher is running on this history; stop it first
watch_error_output = cannot print an event: { $cause }
