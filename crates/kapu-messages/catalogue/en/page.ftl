### The operations of the web page, for owners who know no syntax.

## Opening a file. $lines is open_lines.

open_too_large = This file is larger than { $mebibytes } MiB, and crawlers read only the first 500 KiB of a robots.txt. Check that you chose the right file.
open_binary = This is not a text file. It may be a Word document, a picture or a ZIP file. A robots.txt must be plain text.
open_lines =
    { $number ->
        [one] line { $lines }
       *[other] lines { $lines }
    }
open_was_utf16 = This file was saved as UTF-16, and Google sees no rules in such a file. Your copy here is saved as UTF-8, which all crawlers can read. Its rules will start to work for Google when you publish it, so read them first.
open_was_damaged = This file has some characters that are not valid UTF-8, which is the encoding that crawlers expect.
open_was_other_encoding = This file was not saved as UTF-8, which is the encoding that crawlers expect. It seems to be { $encoding }. Your copy here is saved as UTF-8.
open_comments_change = Saving changes only comments, in { $lines }. Crawlers skip comments, so the rules work as before.
open_directives_change = Saving changes the special characters in { $lines }. Crawlers may misread them in the original, and a rule there may match other addresses afterwards. Check them before you publish.
open_comments_change_too = It also changes comments, in { $lines }.
open_characters_lost = What could not be read is shown as { "\uFFFD" }, in { $lines }. Type those characters again.

## The overview. An answer has one to five words, and its detail one or two sentences.

overview_yes = Yes
overview_no = No
overview_undecided = Not sure

# Can Google crawl the site?
overview_except_paths =
    { $number ->
        [one] Yes, except { $number } path
       *[other] Yes, except { $number } paths
    }
overview_except_some_paths = Yes, except some paths
overview_google_open = This file lets Google visit every page.
overview_google_limited = This file lets Google visit your home page, and every page that no rule blocks.
overview_smaller_engines_blocked = It shuts out { $agents }.
overview_google_blocked =
    { $standing ->
        [closed] No
        [mostly-closed] Only some parts
       *[home-page-blocked] Not the home page
    }
overview_google_blocked_detail =
    { $standing ->
        [closed] This file closes the whole site to Google. Your pages will drop out of its results, or show without a description.
        [mostly-closed] This file closes the site to Google, with some exceptions. All other pages will drop out of its results, or show without a description.
       *[home-page-blocked] This file blocks your home page for Google. That page will drop out of its results, or show without a description.
    }
overview_posts_blocked = Perhaps not your posts
overview_posts_blocked_detail = Line { $line } blocks addresses like { $path }, which is how many sites name their posts. Test some of your own pages.
overview_bing_blocked = Yes, but Bing is blocked
overview_bing_blocked_detail =
    { $standing ->
        [closed] Google may visit, but this file closes the whole site to Bing.
        [mostly-closed] Google may visit, but this file closes most of the site to Bing.
       *[home-page-blocked] Google may visit, but this file blocks your home page for Bing.
    }
overview_others_blocked_too = It also shuts out the search engines that it does not name.
overview_others_blocked = Yes, but others are blocked
overview_others_blocked_detail =
    { $standing ->
        [closed] Google and Bing may visit, but this file closes the whole site to search engines that it does not name.
        [mostly-closed] Google and Bing may visit, but this file closes most of the site to search engines that it does not name.
       *[home-page-blocked] Google and Bing may visit, but this file blocks your home page for search engines that it does not name.
    }
overview_check_the_file = Check this file first
overview_wrong_kind = This is not a plain robots.txt, so Google may find no rules in it. If you pasted or opened the wrong thing, your real file may give another answer.
overview_oversize = This file is too large, so Google reads only its first 500 KiB. The rules after that do nothing.
overview_search_undecided = This file is too complex to tell. Test your important pages one by one.

# Can AI companies train on it? $agents is a list of names.
overview_ai_all_detail = This file lets in all { $total } known crawlers for AI training: { $agents }. That is your choice, and not a mistake.
overview_ai_some = Some can
overview_ai_some_detail = This file shuts out { $shut_out } of the { $total } known crawlers for AI training. It still lets in { $agents }.
overview_ai_parts = Only on some parts
overview_ai_parts_detail = This file closes the site to crawlers for AI training, but leaves some parts open to { $agents }.
overview_ai_none_detail = This file tells all { $total } known crawlers for AI training to stay out. That is only a request, and some crawlers ignore it.
overview_ai_undecided = This file is too complex to tell for every crawler.

# Is anything wrong in the file?
overview_mistakes =
    { $number ->
        [one] { $number } mistake
       *[other] { $number } mistakes
    }
overview_mistakes_wrong_kind = This is not a plain robots.txt. It may be a web page, an error message, or a file that was saved in the wrong format.
overview_mistakes_oversize = This file is larger than the 500 KiB that crawlers read. Make it shorter.
overview_errors_detail =
    { $number ->
        [one] { $number } mistake is serious: crawlers will not do what the file seems to say.
       *[other] { $number } mistakes are serious: crawlers will not do what the file seems to say.
    }
overview_warnings_detail =
    { $number ->
        [one] One thing in this file may not do what you want.
       *[other] Some things in this file may not do what you want.
    }
overview_no_mistakes = No mistakes
overview_no_mistakes_detail =
    { $notes ->
        [0] No mistakes were found in this file.
        [one] No mistakes were found. There is { $notes } note that you may want to read.
       *[other] No mistakes were found. There are { $notes } notes that you may want to read.
    }

## The harm that a change does. $who is a list of engines or crawlers.

review_harm_closed = This closes the whole site to { $who }.
review_harm_mostly_closed = This closes most of the site to { $who }.
review_harm_result =
    { $number ->
        [one] The blocked pages will drop out of that search engine's results.
       *[other] The blocked pages will drop out of their search results.
    }
review_harm_home_page = This blocks your home page for { $who }. It will drop out of the search results, or show without a description.
review_harm_posts = This blocks addresses like { $path } for Google. If your posts have such addresses, they will drop out of its results.
review_harm_undecided = These files are too complex to compare in full, so this change may block pages for Google Search that are not listed. Test your important pages first.
review_unnamed_engines = all search engines that the file does not name
review_other_engines = other search engines
review_other_crawlers =
    { $number ->
        [one] { $number } other search crawler
       *[other] { $number } other search crawlers
    }

## Is the draft published?

live_file = the file on your site
live_draft = your draft
live_identical = Your draft is live. The file on your site is the same.
live_equivalent = The file on your site is written differently from your draft, but it tells crawlers the same.
live_absent = Your draft is not live. Your site has no robots.txt yet.
live_unreadable = Your draft is not live. What your site gives is not a plain robots.txt: it may be a web page, or a file that was saved in the wrong format.
live_different = Your draft is not live. The file on your site is different.
live_other_settings = Your draft is not live. The file on your site blocks the same pages, but its sitemaps or other settings are different.
live_undecided = The file on your site is not the same as your draft. They are too complex to tell whether crawlers treat them alike.

## Changes from a form

change_empty = Type something in the box first.
change_several_addresses = Type one address at a time, without spaces or commas. If the address itself has a space, type `%20` in its place, and `%2C` for a comma.
change_not_an_address = { $text } is not an address on a site. Copy the address from your browser, or type it like `/private/`, without quotation marks, `*` or `$`.
change_path_on_server = { $text } looks like a place in your host's file manager. Type only what follows your site's name in the browser: `public_html/private` is `/private/` there.
change_whole_site = { $text } means the whole site, and not one folder. Add the folder's name, as in `/private/`. If you really want to close the whole site, type only `/`.
change_file_for_folder = { $text } looks like a file, and not a folder. Type the folder that it is in, or block its file type. If it really is a folder, end it with `/`.
change_page_for_folder = { $text } is the address of a page, and not of a folder. Type only the folder, without `?` or `#`, or block the parameter that follows the `?`.
change_home_page_for_page = That is your home page, which most sites need in search. Type the whole address of the page that you want to keep out.
change_not_a_file_type = { $text } is not a known file type. Type the end of the file's name with its dot, such as `.pdf` or `.jpg`.
change_too_many_file_types = Type at most { $max } file types at a time.
change_several_parameters = Type one parameter at a time, and only its name, such as `sort`.
change_not_a_parameter = { $text } is not a parameter. Type the name that stands between `?` and `=`. In `/shop?sort=price`, that is `sort`.
change_site_for_sitemap = { $text } is the address of a site, and not of its sitemap. That is often the same address with `/sitemap.xml` at the end.

change_blocked_already = Nothing changes, because the file blocks this already.
change_open_already = Nothing changes, because the file allows this already. Crawlers that it shuts out by name stay shut out.
change_named_already = Nothing changes, because the file names this sitemap already.

change_note_host_dropped = Only { $path } is used from { $url }. A rule works only on the site that has this file, and not on its subdomains.
change_note_still_blocked = { $path } stays blocked for { $engine }, because of { $rule } in line { $line }.
change_note_ad_crawlers = Some crawlers that check ads, such as AdsBot-Google, ignore rules that are for everyone.
change_note_ad_crawlers_stay_out = These crawlers check ads, and stay blocked because the file names them: { $crawlers }. If you show or buy ads, let them in under Crawlers.
change_note_folder_case = Capital letters matter. This blocks { $folder } only when it is spelled exactly like that.
change_note_home_page_only = This opens only the home page, and not the pages below it.
change_note_file_type_case = Capital letters matter, so this does not block names that end in { $ending }. If your site has those, add that ending too.
change_note_vital_file_type = Be careful: your pages may end in { $ending }, or search engines may need such files to find and show them.
change_note_vital_parameter = Be careful: many sites use { $name } on pages, styles or scripts that search engines need. Test your important pages first.
change_note_any_value = This blocks { $name } with any value, and not only with { $value }.
hide_note_exact = This covers exactly { $path }, and not the same page with a further `/` or `?` in its address.

## The grid. $what is an entry of url_lists.ftl, in which "it" is the list.

grid_unreadable_list = The list of URLs cannot be read: { $what }.
grid_about_list = About the list: { $what }.
grid_row_guess = Check this row: { $what }.
grid_several_hosts = These URLs are on { $number } sites: { $hosts }. This one file judges them all here, but each site and subdomain has its own robots.txt.
grid_rows_without_verdict =
    { $number ->
        [one] { $number } row has no answer. A URL must start with `https://`, `http://` or `/`, and stand in the same column as the others.
       *[other] { $number } rows have no answer. A URL must start with `https://`, `http://` or `/`, and stand in the same column as the others.
    }
