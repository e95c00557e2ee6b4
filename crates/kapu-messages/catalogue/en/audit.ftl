### Audits. The words of their findings are in audit_rules.ftl.

## What blocks a URL, and why a fetch failed

# These two fill $obstacle, as in "it is blocked by { $obstacle }".
audit_obstacle_rule = line { $line } of robots.txt ({ $rule })
audit_obstacle_unreachable = an unreachable robots.txt

audit_http_status = HTTP { $status }
# $cause is what the network, the browser or the operating system said.
audit_system_error = { $cause }
audit_endless_redirects = its redirects do not end
audit_file_not_fetched = could not fetch it: { $cause }
audit_start_page_not_fetched = could not fetch { $url }: { $cause }
audit_no_page_read = no page could be read: { $url } { $cause }

## Why a page has its standing
##
## Each fills a $cause, and follows a URL, "it" or "which".

audit_cause_indexable = can be indexed
audit_cause_blocked = is blocked by { $obstacle }
audit_cause_outside = lies outside the folder
audit_cause_proxied = comes from a server or a function, by a line of `_redirects`
audit_cause_local_failure = could not be read because of a fault on this computer
audit_cause_not_reached = was not read before the audit stopped
audit_cause_challenge = answers with a test for bots
audit_cause_denied = answers HTTP { $status } to kapu
audit_cause_no_answer = gives no answer ({ $cause })
audit_cause_no_location = answers HTTP { $status } without a URL to go to
audit_cause_status = answers HTTP { $status }
audit_cause_endless_redirects = redirects without end
audit_cause_redirect =
    { $means ->
        [refresh] redirects to { $url } with a meta refresh
        [script] redirects to { $url } with a script
       *[status] redirects to { $url } with HTTP { $status }
    }
audit_cause_noindex = has { $statement }
audit_cause_noindex_by_script = gets { $statement } from a script
audit_cause_error_page = is the page that the host shows for a missing URL
audit_cause_no_content = has no content
audit_cause_like_made_up_url = shows the same text as a URL that does not exist
audit_cause_canonical = names { $url } as its canonical

## What a URL gives, to compare two User-Agents by

audit_gist_no_answer = no answer
audit_gist_challenge = a test for bots
audit_gist_redirect = a redirect to { $url }
audit_gist_noindex = a page with a noindex
audit_gist_canonical = a page with the canonical { $url }
audit_gist_page = a page that can be indexed
audit_gist_file_allows = a file that allows { $path }
audit_gist_file_blocks = a file that blocks { $path }

## The verdict

audit_verdict_closed = { $agent } can index none of the pages that kapu found.
audit_verdict_errors = This site has errors that affect how it appears in search.
audit_verdict_undecided = kapu could read too little of this site to judge it.
audit_verdict_warnings = This site has faults that probably harm it in search.
audit_verdict_sound = kapu found no error or warning on this site.
audit_verdict_sound_in_part = kapu found no error or warning in the part of this site that it read.
audit_verdict_sound_by_chosen_rules = The checks that were chosen found no error or warning.
audit_verdict_staging_closed = { $agent } can index no page of this staging site, as it should be.
audit_verdict_page_indexable = { $agent } can index { $url }.
audit_verdict_page_has_faults = { $agent } can index { $url }, but there are faults to mend.
audit_verdict_page_text_lost = { $agent } can index { $url }, but misses { $percent }% of its text.
audit_verdict_page_in_doubt = kapu could not check all of { $url }, so it cannot tell whether it can be indexed.
audit_verdict_page_unknown = kapu cannot judge { $url }: it { $cause }.
audit_verdict_page_blocked = { $agent } cannot read { $url }: it { $cause }.
audit_verdict_page_kept_out = { $agent } is not likely to index { $url }: it { $cause }.
audit_indexable_share =
    { $total ->
        [one] { $agent } can index { $number } of the { $total } URL that kapu found.
       *[other] { $agent } can index { $number } of the { $total } URLs that kapu found.
    }
audit_partial = This audit is partial.

## Why an audit has seen too little to pass a site

audit_doubt_stopped = The audit could not finish, so it cannot pass the site.
audit_doubt_no_rules = Every check is turned off, so the audit cannot pass the site.
audit_doubt_start_redirects = The start page redirects to { $url }, which was not audited. Audit that address instead.
audit_doubt_blank =
    { $blank ->
        [shell] The start page has no text and no links until its scripts run, so kapu saw nothing of the site.
        [after-scripts] The start page has no text and no links, even after its scripts have run.
       *[no-bytes] The start page is empty: the server sends nothing.
    }
audit_doubt_start_not_html = kapu found no link to follow, since the start page is not sent as HTML.
audit_doubt_start_blocked = The start page { $cause }, so the crawler cannot follow its links.
audit_doubt_start_unread = The start page { $cause }, so its links were not followed.
audit_doubt_unjudged = kapu could not judge { $number } of { $total } pages, which is too many to pass the site.

## Notes on what could not be seen

audit_note_page_limit =
    { $number ->
        [one] The audit stopped at { $number } page; there are more. Links and canonicals that lead to those were not checked.
       *[other] The audit stopped at { $number } pages; there are more. Links and canonicals that lead to those were not checked.
    }
audit_note_alternate_limit = Only { $number } of the URLs that this page names were read.
audit_note_blocked_pages =
    { $number ->
        [one] { $number } blocked page was not read, so kapu cannot tell whether it has a noindex.
       *[other] { $number } blocked pages were not read, so kapu cannot tell whether they have a noindex.
    }
audit_note_unjudged =
    { $number ->
        [one] { $number } page could not be judged: { $url } { $cause }.
       *[other] { $number } pages could not be judged. For example, { $url } { $cause }.
    }
audit_note_pages_outside =
    { $number ->
        [one] { $url } lies outside the folder, and was not checked.
       *[other] { $number } URLs of this host lie outside the folder, and were not checked. One is { $url }.
    }
audit_note_pages_cut =
    { $number ->
        [one] Only the first { $mebibytes } MiB of { $url } were read.
       *[other] Only the first { $mebibytes } MiB of { $number } pages were read. One is { $url }.
    }
audit_note_canonicals_elsewhere =
    { $number ->
        [one] { $url } names a canonical on another site, which was not fetched.
       *[other] { $number } pages name a canonical on another site, which was not fetched. One is { $url }.
    }
audit_note_blank_pages =
    { $number ->
        [one] kapu saw no text and no link on { $url }.
       *[other] kapu saw no text and no link on { $number } pages, such as { $url }.
    } { $blank ->
        [shell] Scripts may add some.
        [bare] Search engines may leave such a page out.
        [after-scripts] None came when scripts were run.
       *[no-bytes] The server sends nothing, and search engines leave an empty page out.
    }
audit_note_start_not_html = No tags or links were read on { $url }. If it is a web page, its Content-Type header must be `text/html`.
audit_note_overlong_links = Links of more than { $bytes } bytes were not followed. One is on { $url }.
audit_note_too_many_urls = A page names too many URLs, so only the first ones were followed. One such page is { $url }.
audit_note_links_to_twin = Some links name this site with another scheme or `www.`. They were not checked.
audit_note_cloudflare_links = Links under /cdn-cgi/ were not checked, since that folder is Cloudflare's own.
audit_note_files_elsewhere = Some pages load files from another host or scheme. kapu did not check whether the robots.txt there blocks them.
audit_note_alternates_elsewhere = Some hreflang entries name other sites. Those were not fetched, so their links back were not checked.
audit_note_scripts_not_run = Scripts were not run, so a noindex, a canonical or a link that a script adds was not seen.
audit_note_not_rendered =
    { $number ->
        [one] { $url } could not be rendered, so only its HTML was judged: { $cause }.
       *[other] { $number } pages could not be rendered, so only their HTML was judged. One is { $url }: { $cause }.
    }
audit_note_rendered_without_files =
    { $number ->
        [one] { $url } was rendered without some of its scripts, styles or data.
       *[other] { $number } pages were rendered without some of their scripts, styles or data, such as { $url }.
    } kapu sends no POST requests, and cannot load a file that fails or lies outside a folder.
audit_note_interrupted = The audit was interrupted.
audit_note_server_stays_busy = kapu stopped, because the server kept answering that it is busy.
audit_note_more_failures = { $number } more could not be read in the same way.
audit_note_slowed_down = kapu slowed down, because the server was busy or its answers got slower.
audit_note_not_asked_as_crawler = No request had the crawler's own User-Agent, so kapu cannot tell whether the server treats it differently.
audit_note_made_up_url_blocked = The crawler may not fetch a made-up URL, so kapu cannot tell whether missing pages give a 404.
audit_note_made_up_url_unanswered = A made-up URL got no clear answer, so kapu cannot tell whether missing pages give a 404.
audit_note_made_up_url_noindex = A made-up URL gives a page with a noindex, so a broken link looks like a link to such a page.
audit_note_endless_links = Some links were not followed, because they lead to the same page under ever new URLs.
audit_note_origin_limit = Only { $number } other hosts were asked for their robots.txt, so the files on further hosts were not judged.
audit_note_stylesheet_limit = Only { $number } stylesheets were searched for blocked fonts.
audit_note_stylesheets_unread = These stylesheets redirect or fail, so they were not searched for blocked files: { $urls }.
audit_note_finding_limit = Only the first { $number } findings of { $rule } are listed.
audit_note_rules_off = These checks are turned off: { $rules }.
audit_note_baseline_origin = The baseline is of { $origin }, so its URLs were compared by their paths.
audit_note_baseline_view = The baseline is for another crawler, or only one of the two audits is of a staging site. So no finding counts as mended.
audit_note_sitemap_unanswered = kapu could not tell whether { $url } is a sitemap: { $cause }.
audit_note_robots_outside = { $url } is not in the folder, so kapu took every page to be allowed.
audit_note_entries_elsewhere =
    { $number ->
        [one] { $number } entry of the sitemaps is not on this site, and was not checked.
       *[other] { $number } entries of the sitemaps are not on this site, and were not checked.
    }
audit_note_no_sitemap = No sitemap was found, so pages that no link leads to may have been missed.
audit_note_sitemaps_outside = These sitemaps lie outside the folder, and were not read: { $sitemaps }.

## Notes on a folder

audit_note_folder = This is a folder, so only `_headers` and `_redirects` tell what its host would add.
audit_note_base_guessed = kapu took the folder to be served at { $url }.
# $links are the names of symbolic links.
audit_note_unfollowed_links = These were left out, because they are links to a place outside the site: { $links }.
audit_note_error_pages_unread = These look like “not found” pages, and were not read: { $files }.
audit_note_host_files_unread = kapu does not read the redirects and headers in { $files }.
# $lines is a list of numbers. This fills the $lines below.
audit_lines =
    { $number ->
        [one] line { $lines }
       *[other] lines { $lines }
    }
audit_note_host_lines_unread = kapu could not read { $lines } of `{ $file }`.
audit_note_conditional_redirects = kapu left out { $lines } of `_redirects`, where the result depends on a query, a country, a language or a cookie.
audit_note_shadowed_redirects = A file exists for a URL that { $lines } of `_redirects` would redirect. kapu served the file, as Netlify does; Cloudflare Pages would redirect.

## How a page stands with the crawler

audit_standing =
    { $standing ->
        [indexable] indexable
        [canonicalised] canonicalised
        [soft-404] soft 404
        [noindex] noindex
        [redirect] redirect
        [error] broken
        [blocked] blocked
       *[unread] unread
    }
# An item in a list of how many pages there are of each standing.
audit_standing_count = { $number } { $standing }
audit_standing_meaning =
    { $standing ->
        [indexable] nothing keeps it out of search
        [canonicalised] it names another URL to be indexed instead
        [soft-404] it says “not found”, but answers 200
        [noindex] it asks to stay out of search
        [redirect] it leads to another URL
        [error] it is missing, or its server fails
        [blocked] robots.txt keeps the crawler out
       *[unread] kapu did not get to see it
    }

## Questions about one page, and the reasons for their answers

# What the crawler may do with the page. "also" leads any further directive.
audit_question =
    { $question ->
        [fetch] fetch
        [index] index
        [follow] follow
        [render] render
       *[also] also
    }
audit_answer_yes = yes
audit_answer_no = no
audit_answer_unknown = ?
# $outcome is "HTTP 200", or audit_reason_it.
audit_reason_allowed = robots.txt allows it; { $outcome }
audit_reason_blocked = blocked by { $obstacle }
audit_reason_it = it { $cause }
audit_reason_only_url = its text stays out of search, though its URL can still appear there
audit_reason_not_forbidden = no tag or header forbids it
# $statement is a meta tag or a header, as the page has it.
audit_reason_statement = { $statement }
audit_reason_text_lost = { $percent }% of its text is missing without the blocked files
audit_reason_assets =
    { $total ->
        [one] { $blocked } of { $total } asset blocked
       *[other] { $blocked } of { $total } assets blocked
    }

## Counts, and the baseline

audit_count_urls =
    { $number ->
        [one] { $number } URL
       *[other] { $number } URLs
    }
audit_baseline_summary = Since the baseline: { $new } new, { $mended } mended, and { $known } still there.
audit_baseline_unchecked =
    { $number ->
        [one] { $number } finding of the baseline could not be checked again.
       *[other] { $number } findings of the baseline could not be checked again.
    }

## The report in a terminal

audit_text_page_heading = { $url } for { $agent }
# $findings is "2 findings", and $standings is a list such as "3 indexable and 1 blocked".
audit_text_summary =
    { $pages ->
        [one] { $findings } in { $pages } page, as { $agent } sees them: { $standings }.
       *[other] { $findings } in { $pages } pages, as { $agent } sees them: { $standings }.
    }
audit_text_more_findings = … and { $number } more; the other formats list all
audit_text_help_label = help:
# $urls is a list that may end in "7 more".
audit_text_from = from { $urls }
audit_text_also = also { $urls }
audit_text_mended_label = mended
audit_hint_owner_can_pass = The owner can pass { $flag }.
audit_hint_pass = To change that, pass { $flag }.
audit_hint_other_user_agent = check the address, or try another { $flag }
audit_hint_slow_pace = waiting { $seconds } s between requests, as the Crawl-delay asks; the owner can pass { $flag }
audit_progress = { $read } of { $found } pages; Ctrl-C reports what there is
audit_csv_incomplete_help = do not take this list for all that is wrong

## The report in HTML

audit_html_title = Crawl audit
audit_html_page_title = Page check
audit_html_subtitle = { $url }, as { $agent } sees it
audit_html_first_heading = Do this first
html_contents_label = Contents
audit_html_standings_heading = What becomes of each URL
audit_html_findings_heading = Findings
audit_html_new_findings_heading = New findings
audit_html_known_heading = Known from the baseline
audit_html_mended_heading = Mended since the baseline
audit_html_no_findings = None.
audit_html_notes_heading = What kapu could not see
audit_html_see_notes = See what kapu could not check
audit_html_pages_heading = Pages
audit_html_answers_heading = What the crawler may do
audit_html_assets_heading = Files that the page needs
audit_html_screenshots_heading = What each sees
audit_html_visitor = A visitor, with all files
audit_html_crawler = { $agent }, without the files that robots.txt blocks
audit_html_column_url = URL
audit_html_column_standing = Standing
audit_html_column_cause = Why
audit_html_column_linked_from = Linked from
audit_html_column_verdict = Verdict
audit_html_asset_allowed = allowed
audit_html_asset_unknown = not checked
audit_html_in_sitemap = in the sitemap
audit_html_from = Reached from
audit_html_also = The same on
audit_html_source = Source
audit_html_filter_label = Filter the findings and the pages
audit_html_filter_placeholder = Filter everything, for example: noindex /shop
audit_html_export_findings = Findings as CSV
audit_html_export_pages = Pages as CSV
audit_html_show_more = Show more
# The report's script puts the numbers in.
audit_html_matches = Matching findings: { $findings }. Matching pages: { $pages }.
audit_html_and_more = and { $number } more
audit_html_needs_script = Long lists show only their start, because scripts are off here. Open this file in a browser to see, filter and print all of it.

## What all HTML reports share

html_footer = Made with kapu { $version } on { $date }
html_help_label = What to do:
# Closes a finding's advice as a sentence.
html_help = { $help }.
html_filter_label = Filter the table
html_filter_placeholder = Filter, for example: blocked /shop

## The list of lint rules and audit findings

reference_lint_heading = Lint rules
reference_audit_heading = Audit findings
reference_off_by_default = { $summary } (off by default)
reference_audit_traits = { $severity }; found by an audit
reference_wrong = Wrong
reference_better = Better
# $what says that no rule has the name that was given.
reference_lists_all = { $what }, and { $command } lists all
