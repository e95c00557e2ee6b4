### Audits.

## Audit: what blocks a URL, and why a fetch failed

# These two fill $obstacle, as in "it is blocked by { $obstacle }".
audit_obstacle_rule = line { $line } of robots.txt ({ $rule })
audit_obstacle_unreachable = an unreachable robots.txt

audit_http_status = HTTP { $status }
# $cause is what the network or the operating system said.
audit_system_error = { $cause }
audit_endless_redirects = its redirects do not end
audit_file_not_fetched = could not fetch it: { $cause }
audit_start_page_not_fetched = could not fetch { $url }: { $cause }
audit_no_page_read = no page could be read: { $url } answers HTTP { $status }

## Audit: notes on what could not be seen

audit_note_page_limit =
    { $number ->
        [one] The audit stopped at { $number } page; there are more.
       *[other] The audit stopped at { $number } pages; there are more.
    }
audit_note_blocked_pages =
    { $number ->
        [one] { $number } blocked page was not read, so kapu cannot tell whether it has a noindex.
       *[other] { $number } blocked pages were not read, so kapu cannot tell whether they have a noindex.
    }
audit_note_interrupted = The audit was interrupted.
audit_note_start_redirects = The start page redirects to another site; audit { $url } too.
audit_note_page_cut = Only the first { $mebibytes } MiB of { $url } were read.
audit_note_finding_limit = Only the first { $number } findings of { $rule } are listed.
audit_note_sitemap_outside = The sitemap { $url } lies outside the folder, and was not read.
# $links are the names of symbolic links.
audit_note_unfollowed_links = These were left out, because they are links to a folder or to a place outside the site: { $links }.

## Audit: how a page stands with the crawler

audit_standing =
    { $standing ->
        [indexable] indexable
        [noindex] noindex
        [blocked] blocked
        [redirect] redirect
        [error] error
       *[not-read] not read
    }
# An item in a list of how many pages there are of each standing.
audit_standing_count =
    { $standing ->
        [indexable] { $number } indexable
        [noindex] { $number } noindex
        [blocked] { $number } blocked
        [redirect] { $number } redirect
        [error] { $number } error
       *[not-read] { $number } not read
    }

## Audit: questions about one page, and the reasons for their answers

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
# $outcome is "HTTP 200", an error, or "not read".
audit_reason_allowed = robots.txt allows it; { $outcome }
audit_reason_blocked = blocked by { $obstacle }
audit_reason_not_read = not read
audit_reason_not_forbidden = no tag or header forbids it
# $statement is a meta tag or a header, as the page has it.
audit_reason_statement = { $statement }
audit_reason_assets =
    { $total ->
        [one] { $blocked } of { $total } asset blocked
       *[other] { $blocked } of { $total } assets blocked
    }

## Audit: the report in a terminal

audit_text_page_heading = { $url } for { $agent }
audit_text_partial = Partial audit.
# $findings is "2 findings", and $standings is a list such as "3 indexable and 1 blocked".
audit_text_summary =
    { $pages ->
        [one] { $findings } in { $pages } page, as { $agent } sees them: { $standings }.
       *[other] { $findings } in { $pages } pages, as { $agent } sees them: { $standings }.
    }
audit_text_more_findings = … and { $number } more; the other formats list all
audit_text_help_label = help:
audit_hint_owner_can_pass = The owner can pass { $flag }.
audit_hint_other_user_agent = check the address, or try another { $flag }
audit_hint_slow_pace = waiting { $seconds } s between requests, as the Crawl-delay asks; the owner can pass { $flag }
audit_progress = { $read } of { $found } pages; Ctrl-C reports what there is

## Audit: the report in HTML

audit_html_title = Crawl audit
audit_html_subtitle = { $url }, as { $agent } sees it
audit_html_partial = This audit is partial.
audit_html_tile_pages = pages
audit_html_tile_errors = errors
audit_html_tile_warnings = warnings
audit_html_tile_notes = notes
audit_html_standings_heading = What the crawler can do
audit_html_findings_heading = Findings
audit_html_no_findings = None. robots.txt, the sitemaps and the pages' own directives agree.
audit_html_pages_heading = Pages
audit_html_column_url = URL
audit_html_column_standing = Standing
audit_html_column_status = Status
audit_html_column_sitemap = Sitemap
audit_html_column_causes = Because of
audit_html_in_sitemap = listed

## What all HTML reports share

html_footer = Made with kapu { $version } on { $date }
html_severity =
    { $severity ->
        [error] error
        [warning] warning
       *[note] note
    }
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

## Audit findings
##
## A summary is the title of a section of the report. A message says what happens at one URL, and
## its help says what to do. $statement is a meta tag or a header, as the page has it.

# A lint finding of the site's robots.txt.
audit_lint_finding = line { $line }: { $what }

hidden_noindex_summary = A noindex that crawlers cannot see
hidden_noindex_explanation = A crawler does not fetch a page that robots.txt blocks, so it never reads the noindex on that page. The URL can then still appear in search results. To keep the page out of search, allow it in robots.txt and leave the noindex in place. An audit finds this only if it is told to read blocked pages too.
hidden_noindex_message = crawlers never see { $statement }, because the page is blocked by { $obstacle }; its URL can stay in search
hidden_noindex_help = allow the page, so that its noindex is read

unreachable_file_summary = robots.txt cannot be fetched
unreachable_file_explanation = The request for /robots.txt gets HTTP 429, a server error or no answer. The standard tells crawlers to stay away from the whole site after a server error or no answer, and Google stops crawling for the first 12 hours. Make the server send the file with HTTP 200. If you want no rules, let it answer HTTP 404.
unreachable_file_message = robots.txt cannot be fetched ({ $cause }), and Google stops crawling a site while that lasts
unreachable_file_help = make it answer 200, or 404 if there are no rules

misplaced_file_summary = robots.txt is in the wrong place
misplaced_file_explanation = Crawlers ask only for /robots.txt, in lower case, at the root of the host. The site has no file there, but it has one in a folder or with capital letters in its name. No crawler reads that file, so its rules block nothing. Move it to /robots.txt, and write its paths from the root of the host.
misplaced_file_message = no crawler looks here, and the site has no /robots.txt, so these rules do nothing
misplaced_file_help = move it to /robots.txt, in lower case, at the root of the host

staging_open_summary = The staging site is open to search engines
staging_open_explanation = The audit was told that this site must stay out of search, but crawlers may fetch and index at least one of its pages. Require a password for the whole site, or send `X-Robots-Tag: noindex` with every page. `Disallow: /` does less, because a blocked URL can still appear in search results.
staging_open_message = this is a staging site, yet crawlers may fetch and index it
staging_open_help = require a password, or send `X-Robots-Tag: noindex` for every page

broken_sitemap_summary = A faulty sitemap
broken_sitemap_explanation = A sitemap tells search engines which pages exist, and they cannot learn of the pages in a part that they cannot read. This is an error if the sitemap is blocked, cannot be fetched or cannot be read to its end. It is a warning if the file can be read but breaks the sitemap protocol, for example with a wrong date or more than 50,000 entries. Mend what the message names. If you do not need the sitemap, take it out of robots.txt or the index that names it.
broken_sitemap_blocked = crawlers cannot read it, since it is blocked by { $obstacle }
broken_sitemap_help = correct the sitemap, or remove the line that names it

blocked_in_sitemap_summary = Blocked pages in a sitemap
blocked_in_sitemap_explanation = A sitemap asks crawlers to fetch a page, but robots.txt blocks that page or the one that it redirects to. Crawlers obey robots.txt, so they do not read it. If the page should be found in search, allow it. If not, take it out of the sitemap.
blocked_in_sitemap_message = { $sitemap } asks crawlers to fetch this page, but it is blocked by { $obstacle }
blocked_in_sitemap_help = take it out of the sitemap, or allow it
blocked_in_sitemap_redirect = a sitemap lists this page, but it redirects to { $target }, which is blocked by { $obstacle }
blocked_in_sitemap_redirect_help = take it out of the sitemap

noindex_in_sitemap_summary = Pages with noindex in a sitemap
noindex_in_sitemap_explanation = A sitemap lists a page that you want in search, but that page, or the one that it redirects to, has a noindex or an `unavailable_after` date that has passed. Such a page stays out of search. If it should be found, remove the directive. If not, take the page out of the sitemap.
noindex_in_sitemap_message = a sitemap asks to index this page, but it has { $statement }
noindex_in_sitemap_help = take it out of the sitemap, or drop the noindex
noindex_in_sitemap_redirect = a sitemap lists this page, but it redirects to { $target }, which has a noindex
noindex_in_sitemap_redirect_help = take it out of the sitemap

garbled_directive_summary = Directives that crawlers cannot read
garbled_directive_explanation = A robots meta tag or an X-Robots-Tag header holds something that looks like a directive but is not one: a word such as `no-index`, or a date or number that cannot be read. It does nothing, so a page that you meant to hide can appear in search. Correct the spelling or the value.
garbled_directive_message = { $text } is not a word that crawlers know, so it does nothing
garbled_directive_help = spell it like `noindex`, `max-snippet:20` or `unavailable_after: 2030-01-31`

blocked_asset_summary = Blocked styles, scripts or images
blocked_asset_explanation = Crawlers may fetch a page, but robots.txt blocks a stylesheet, script or image that the page needs. A crawler that draws the page then does not see what visitors see. Allow the file in the robots.txt of the host that serves it. For an image this is only a note.
blocked_asset_message =
    { $kind ->
        [stylesheet] { $page } needs this stylesheet, but it is blocked by { $obstacle }
        [script] { $page } needs this script, but it is blocked by { $obstacle }
       *[image] { $page } needs this image, but it is blocked by { $obstacle }
    }
blocked_asset_help = allow it, so that crawlers see the page as visitors do

conflicting_directives_summary = Directives that contradict each other
conflicting_directives_explanation = One tag or header of a page permits what another forbids, such as `index` beside `noindex`. Google obeys the stricter one, but Yandex obeys a meta tag that permits. The page can then be in one search engine and not in the other. Delete the one that you do not mean. A meta tag that permits all crawlers, beside a stricter tag for one of them, is not reported.
conflicting_directives_message = { $permission } contradicts { $prohibition }: Google obeys the stricter one, but Yandex obeys a meta tag that permits
conflicting_directives_help = delete the one that you do not mean

missing_comma_summary = Directives without a comma
missing_comma_explanation = Directives in one tag or header need commas between them. Here only a space separates two of them. kapu obeys both, but no search engine promises to do so. Put a comma between them.
missing_comma_message = only a space stands before { $directive }, which crawlers may not understand
missing_comma_help = put commas between directives

wrong_content_type_summary = robots.txt is not served as plain text
wrong_content_type_explanation = The standard says that robots.txt is served as `text/plain`, but the server sends another type, or none. Google reads the file all the same, but a stricter crawler may not. Set the server to send the file as plain text in UTF-8.
wrong_content_type_message = robots.txt is served as { $content_type }, and some crawlers read only plain text
wrong_content_type_missing = robots.txt is served without a Content-Type, and some crawlers read only plain text
wrong_content_type_help = serve it as text/plain; charset=utf-8

origin_without_file_summary = Another address of the site has no robots.txt
origin_without_file_explanation = A robots.txt holds for one origin: one scheme, host and port. The site refers to a subdomain, or to its own host under another scheme or port, and that origin has no robots.txt. Crawlers may fetch everything there, whatever the main file says. Give that origin a file of its own, or redirect it to the main origin.
origin_without_file_message = the site refers to { $origin }, which has no robots.txt, so your rules do not apply there
origin_without_file_help = give it a file of its own, or redirect it to the main address

blocked_but_linked_summary = Links to blocked pages
blocked_but_linked_explanation = A page links to another page that robots.txt blocks. Crawlers do not fetch the blocked page, but they learn its URL from the link, and that URL can appear in search results without the text of the page. For a cart or a login page this often does no harm. If the URL must stay out of search, allow the page and give it a noindex.
blocked_but_linked_message = this page is blocked by { $obstacle }, but { $page } links to it, so it can appear in search without its text
blocked_but_linked_help = if that matters, allow it and give it a noindex

dead_in_sitemap_summary = Missing or failing pages in a sitemap
dead_in_sitemap_explanation = A sitemap lists a page that answers with an HTTP error, such as 404 or 500, or that redirects to such a page. Crawlers are sent there and find nothing to read. If the page is gone, take it out of the sitemap. If it should exist, mend it.
dead_in_sitemap_message = a sitemap lists this page, but it answers HTTP { $status }
dead_in_sitemap_redirect = a sitemap lists this page, but it redirects to { $target }, which answers HTTP { $status }
dead_in_sitemap_help = take it out of the sitemap

obsolete_directive_summary = Obsolete directives
obsolete_directive_explanation = `noodp`, `noydir` and `nositelinkssearchbox` controlled features of search engines that have been retired. They do no harm, and you can delete them.
obsolete_directive_message = { $statement } no longer does anything
obsolete_directive_help = delete it
