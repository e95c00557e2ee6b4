### Audit findings.
###
### A summary is the title of a section of the report. A message says what happens at one URL, and
### its help says what to do. $statement is a meta tag or a header, as the page has it. $cause is one
### of the audit_cause entries of audit.ftl.

# A lint finding of the site's robots.txt.
audit_lint_finding = line { $line }: { $what }

audit_listed_but = { $sitemap } lists this URL, but it { $cause }
audit_move_into_head_help = move it to the start of the `<head>`, before anything that belongs in the body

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
broken_sitemap_explanation = A sitemap tells search engines which pages exist, and they cannot learn of the pages in a part that they cannot read. This is an error if the sitemap is blocked, cannot be fetched or cannot be read to its end. It is a warning if the file can be read but breaks the sitemap protocol, for example with a wrong namespace, a date that is no W3C date, or more than 50,000 entries. Mend what the message names. If you do not need the sitemap, take it out of robots.txt or the index that names it.
broken_sitemap_blocked = crawlers cannot read it, since it is blocked by { $obstacle }
broken_sitemap_blocked_help = allow the sitemap in robots.txt, or move it to a folder that is not blocked
broken_sitemap_help = correct the sitemap, or stop naming it if you do not need it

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

blocked_asset_summary = Blocked files that pages need
blocked_asset_explanation = Crawlers may fetch a page, but robots.txt blocks a stylesheet, script, image, font or other file that the page needs. A crawler that draws the page then does not see what visitors see. Allow the file in the robots.txt of the host that serves it. For an image or a font this is only a note. For a crawler that makes link previews, such as Twitterbot, the image that `og:image` or `twitter:image` names counts too.
blocked_asset_message =
    { $kind ->
        [stylesheet] { $page } needs this stylesheet, but it is blocked by { $obstacle }
        [script] { $page } needs this script, but it is blocked by { $obstacle }
        [font] { $page } needs this font, but it is blocked by { $obstacle }
        [data] { $page } fetches this with a script, but it is blocked by { $obstacle }
        [preview-image] { $page } names this image for link previews, but it is blocked by { $obstacle }
       *[image] { $page } needs this image, but it is blocked by { $obstacle }
    }
blocked_asset_help = if it shapes what the page shows, allow this one file, so that crawlers see the page as visitors do
blocked_asset_preview_help = allow it, or shared links to the page have no picture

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
dead_in_sitemap_explanation = A sitemap lists a page that answers with an HTTP error, such as 404 or 500, or that redirects to such a page. Crawlers are sent there and find nothing to read. If the page is gone, take it out of the sitemap. If it should exist, mend it. It is a warning if most of the listed pages are dead.
dead_in_sitemap_message = a sitemap lists this page, but it answers HTTP { $status }
dead_in_sitemap_redirect = a sitemap lists this page, but it redirects to { $target }, which answers HTTP { $status }
dead_in_sitemap_help = mend the page, or take it out of the sitemap if it is gone

obsolete_directive_summary = Obsolete directives
obsolete_directive_explanation = `noodp`, `noydir` and `nositelinkssearchbox` controlled features of search engines that have been retired. They do no harm, and you can delete them.
obsolete_directive_message = { $statement } no longer does anything
obsolete_directive_help = delete it

site_noindex_summary = The site asks to stay out of search
site_noindex_explanation = The start page, or more than half of all pages, has a noindex. Search engines drop such pages. This often stays behind when a site moves from staging to its real address. In WordPress, go to Settings, then Reading, and untick “Discourage search engines from indexing this site”. Elsewhere, look in the template and in the headers that the server or host adds. It is only a warning if the start page is fine and the sitemap leaves all those pages out, since that may be meant. If the sitemap also lists a good part of the site, it is a note.
site_noindex_start = the start page { $cause }, so it stays out of search
site_noindex_all = { $number } of { $total } pages stay out of search, the start page among them: it { $cause }
site_noindex_most = { $number } of { $total } pages stay out of search; this one { $cause }
site_noindex_help = if the site should be found, remove the noindex; in WordPress, untick “Discourage search engines” under Settings, Reading
site_noindex_unlisted_help = check that you meant to hide all these pages, and remove the noindex from any that should be found

site_nofollow_summary = The site asks crawlers not to follow its links
site_nofollow_explanation = A robots tag or an X-Robots-Tag header says `nofollow` on more than half of the indexable pages, or on the start page of a site with pages that no sitemap lists. It holds for every link on a page, also for those to your own pages. So crawlers may never find the rest of the site. This can stay behind when only the `noindex` is taken out of `noindex, nofollow`. To mark one link, put `rel="nofollow"` on that link.
site_nofollow_most = { $number } of { $total } indexable pages have a nofollow and link within the site, so crawlers may not find the pages behind those links
site_nofollow_start = the start page has a nofollow, so crawlers may not find the pages that it leads to
site_nofollow_help = if the linked pages should be found, remove `nofollow` from the robots tag or the X-Robots-Tag header

server_error_summary = Pages on which the server fails
server_error_explanation = The server answers with an error such as HTTP 500, or does not answer at all. Google then crawls the whole site more slowly, and in time it drops those pages from search. The server's error log shows the cause. kapu asks three times after an HTTP 503 or a broken connection, so a short hitch is not reported.
server_error_message = this page { $cause }
server_error_help = find the cause in the server's error log; pages that keep failing drop out of search
server_error_no_answer_help = check that the page loads in a browser, and how long that takes

access_denied_summary = Pages that turned kapu away
access_denied_explanation = The server answers HTTP 401, 403 or 429, or sends a test for bots in place of the page. kapu cannot tell what these pages say. If search engines get the same answer, they do not index them. But many firewalls let the real crawlers in by their addresses, and a page for members is meant to be closed. The URL Inspection tool of Google Search Console shows what Google gets.
access_denied_message = this page { $cause }, so it was not judged
access_denied_help = if it should be in search, check with URL Inspection in Search Console that Google gets it, and let kapu through your firewall
access_denied_slow_down_help = audit the site again with more time between requests

agent_treated_differently_summary = The server treats the crawler differently
agent_treated_differently_explanation = kapu asked for the start page and robots.txt under its own name and under the crawler's User-Agent, and got different answers twice. A firewall that knows the crawler's addresses is right to refuse kapu as a fake, so a refusal may be harmless. But a rule that goes by the name alone also hits the real crawler, and a hacked site often redirects only crawlers. The URL Inspection tool of Google Search Console shows what Google really gets.
agent_treated_differently_message = a request as { $agent } gets { $for_crawler }, but kapu's own gets { $for_kapu }
agent_treated_differently_help = a firewall may only be checking the crawler's addresses, which is harmless; see what the real crawler gets in your access log or with URL Inspection in Search Console
agent_treated_differently_served_help = find the plugin or server rule that goes by the crawler's name; if you added none, the site may be hacked
agent_treated_differently_kapu_help = let kapu through your firewall and audit again, since it did not see what the crawler sees

broken_link_summary = Links to missing pages
broken_link_explanation = A link or a redirect within the site leads to a URL that answers HTTP 404, 410 or a similar error. Visitors and crawlers find nothing there. The finding names the missing URL, and the pages that lead to it are the ones to mend. If the page has moved, a redirect to its new URL mends all links at once.
broken_link_message = the site links to this URL, but it answers HTTP { $status }
broken_link_help = correct or remove the link on the pages that have it, or redirect this URL to the right page
broken_link_absent_folder = the site links to { $number } URLs under { $url }, but this folder has nothing there
broken_link_absent_folder_help = correct or remove the links, unless another project is served at { $url }; an audit of the live site tells which
broken_link_redirect = { $url } redirects to this URL, but it answers HTTP { $status }
broken_link_redirect_help = make the redirect lead to a page that exists
broken_link_start = the start page answers HTTP { $status }
broken_link_start_help = check the address, or give the site a home page

bad_canonical_summary = Canonicals that do not work
bad_canonical_explanation = A canonical tells search engines which URL to index for a page. It is an error if that URL is dead, blocked or has a noindex, since neither may then be indexed, or if most pages name the home page. It is a warning if that URL redirects or names yet another canonical, or if most pages name the same inner page. It is also a warning if search engines cannot use the canonical: when a page has two that differ, when it has an attribute such as `media`, or when it stands outside the `<head>`. An element that belongs in the body, such as `<div>` or `<img>`, ends the head early.
bad_canonical_message = its canonical is { $url }, which { $cause }
bad_canonical_help = name the page's own URL as its canonical, or another one that can be indexed
bad_canonical_final_help = name { $url } as the canonical
bad_canonical_leads_back = its canonical is { $url }, which redirects back to this page
bad_canonical_leads_back_help = make the canonical the URL that the server gives without a redirect; often a setting for the closing slash does that
bad_canonical_two = it has two canonicals, { $first } and { $second }, so search engines may ignore both
bad_canonical_two_help = keep one; often a theme and a plugin each write their own
bad_canonical_outside_head = its canonical comes after { $ending }, which ends the head, so Google ignores it
bad_canonical_with_attribute = its canonical has the attribute { $attribute }, so Google ignores it
bad_canonical_with_attribute_help = give the tag only `rel` and `href`
bad_canonical_no_url = its canonical { $text } is no web address
bad_canonical_no_url_help = write the full URL of the page, starting with https://
bad_canonical_unreachable = its canonical is { $url }, on a host that no crawler can reach
bad_canonical_twin = its canonical is { $url }, which differs from this site in its scheme or its `www.`
bad_canonical_start_elsewhere = the start page asks search engines to index { $url } in its place
bad_canonical_one_for_all = { $number } of { $total } pages name { $url } as their canonical, which asks search engines to drop them
bad_canonical_one_for_all_help = make the template give each page its own URL as its canonical

foreign_canonical_summary = The pages name another site as their canonical
foreign_canonical_explanation = More than half of the pages name a URL on another host, or under another scheme, as their canonical. That asks search engines to index the other site and not this one. It often stays behind after a launch from staging, or a move to https. Correct the address of the site in its settings or its build. If this site really is a copy, audit the other one.
foreign_canonical_message = { $number } of { $total } pages ask search engines to index another site in their place; this one names { $url }
foreign_canonical_help = if { $origin } is the real site, set that address in the site's settings or build

bad_hreflang_summary = Language versions that Google cannot connect
bad_hreflang_explanation = hreflang entries tell Google which page to show to readers of each language. They can stand in the head, in a `Link` header or in a sitemap. Google ignores an entry without a full URL, with a code that is not a language such as `de` or `en-GB`, or outside the head. The page that it names must be indexable, and must name this page in return.
bad_hreflang_outside_head = an hreflang entry comes after { $ending }, which ends the head, so Google ignores it
bad_hreflang_relative = an hreflang entry names { $text }, but Google needs a full URL
bad_hreflang_relative_help = write each URL in full, starting with https://
bad_hreflang_code = { $language } is not an hreflang code that Google supports
bad_hreflang_code_help = write a language of two letters, and perhaps a hyphen and a country, such as `de` or `en-GB`
bad_hreflang_twice = the hreflang code { $language } names two different URLs
bad_hreflang_twice_help = keep one URL for each code
bad_hreflang_target = an hreflang entry names { $url }, which { $cause }
bad_hreflang_target_help = name the URL of that version which can be indexed, or remove the entry
bad_hreflang_spelling_help = make the entries spell their URLs as the server does; often a setting for the closing slash does that
bad_hreflang_no_return = an hreflang entry names { $url }, which does not name this page in return, so Google ignores it
bad_hreflang_no_return_help = give all versions of a page the same entries, each for itself and for the others

redirect_chain_summary = Redirects that take a detour or never arrive
redirect_chain_explanation = A URL redirects to another that redirects again, or to one that robots.txt blocks. Each hop costs visitors and crawlers time. A meta refresh counts as a hop. It is an error if the redirects go round in a loop or take more than ten hops, since Google then gives up.
redirect_chain_message = it takes { $number } redirects to reach { $url }
redirect_chain_help = redirect straight to the last URL, and link to that
redirect_chain_blocked = it redirects to { $url }, which is blocked by { $obstacle }
redirect_chain_blocked_help = if that page should be found, allow it
redirect_chain_loop = its redirects come back to { $url }, so nobody ever gets a page
redirect_chain_too_long = it takes more than { $number } redirects, after which Google gives up
redirect_chain_endless_help = look for redirect rules that undo each other, and make this URL lead straight to a page

redirect_in_sitemap_summary = Redirects in a sitemap
redirect_in_sitemap_explanation = A sitemap should list the URLs that you want in search, but this one redirects to another. Search engines index the other one, and get mixed signals about which you prefer. Often only a closing slash is missing. List the final URL.
redirect_in_sitemap_spelling_help = make the sitemap spell its URLs as the server does; often a setting for the closing slash does that
redirect_in_sitemap_remove_help = if this page should be found, remove the redirect; if not, take it out of the sitemap
redirect_in_sitemap_help = list { $url } in its place

canonicalised_in_sitemap_summary = Pages in a sitemap that name another canonical
canonicalised_in_sitemap_explanation = A sitemap asks search engines to index a URL, but the page there names another URL as its canonical. The two contradict each other, and the canonical usually wins. If the canonical is right, list that URL. If not, correct the canonical.
canonicalised_in_sitemap_spelling_help = make the sitemap and the canonicals spell their URLs alike
canonicalised_in_sitemap_help = list the canonical URL in its place, or correct the canonical if this page should be found

missing_from_sitemap_summary = Pages that no sitemap lists
missing_from_sitemap_explanation = The site has a sitemap, but it leaves out a page that is linked and can be indexed. Crawlers can still find the page by its links, though perhaps later. For the further pages of a list, that does no harm.
missing_from_sitemap_message = this page is linked and can be indexed, but no sitemap lists it
missing_from_sitemap_help = add it to the sitemap if it matters in search

orphan_page_summary = Pages that no link leads to
orphan_page_explanation = A sitemap lists a page, but a crawler that follows the site's links never comes to it. Visitors cannot find it, and search engines take it to be of little weight. A link that only a script adds counts if scripts are run. This is reported only when the whole site could be read.
orphan_page_message = a sitemap lists this page, but no link that crawlers follow leads to it
orphan_page_island = a sitemap lists this page, but its only links are on pages that cannot be reached from the start page
orphan_page_help = link to it from a related page, or take it out of the sitemap if it is out of date

soft_404_summary = Missing pages that answer as if they existed
soft_404_explanation = kapu asked for a URL that cannot exist, and got a page with HTTP 200. Search engines must then guess which of the site's URLs are real, and broken links go unnoticed. Make the server answer HTTP 404 for a missing page. A site that is drawn by scripts can add a noindex instead. kapu also reports the site's own URLs that show the same text as the made-up one, and an error page such as `404.html` in a sitemap.
soft_404_made_up = this URL is made up, but it answers HTTP 200
soft_404_made_up_redirect = this URL is made up, but it redirects to { $url }, which answers HTTP 200
soft_404_made_up_help = make the server answer HTTP 404 for a page that does not exist
soft_404_message = this URL answers HTTP { $status }, but it { $cause }
soft_404_help = correct or remove the links to it, or give it its content
soft_404_error_page_help = take it out of the sitemap
soft_404_shell_help = if scripts draw this page, audit the site again with its scripts running; a crawler that runs none sees an empty page

rendered_differently_summary = Pages that change when their scripts run
rendered_differently_explanation = Google runs a page's scripts, but without the files that robots.txt blocks, and many other crawlers run none. So a noindex or a canonical should stand in the HTML itself. It is an error if a script removes a noindex, since Google may never run the scripts of such a page, or if a script adds one to the start page or to a page in a sitemap. It is a warning if the crawler misses at least 40% of the text that a visitor sees, and an error from 80%. An audit finds this only if it is told to run scripts.
rendered_differently_noindex_removed = a script removes the noindex, but Google may never run the scripts of a page that has one
rendered_differently_noindex_removed_help = if the page should be found, take the noindex out of its HTML
rendered_differently_noindex_added = a script adds { $statement }, so Google drops this page
rendered_differently_noindex_added_help = if the page should be found, stop the script from adding it; if not, put the noindex into the HTML
rendered_differently_canonical_added = only a script gives this page its canonical, { $url }
rendered_differently_canonical_removed = a script removes or contradicts the canonical { $url }
rendered_differently_canonical_changed = a script changes the canonical from { $before } to { $after }
rendered_differently_canonical_help = put the right canonical into the HTML, and let no script change it
rendered_differently_text = the crawler misses { $percent }% of the text that a visitor sees, because it may not fetch { $files }
rendered_differently_text_help = allow those files in the robots.txt of their host
