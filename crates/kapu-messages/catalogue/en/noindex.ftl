### Keeping pages out of search.

## Whether crawlers can see the noindex

noindex_visible = robots.txt is not in the way: search engines may fetch all of these URLs.
noindex_visible_to = robots.txt is not in the way: { $agents } may fetch all of these URLs.
noindex_blocked =
    { $number ->
        [one] The noindex will not be seen everywhere: a rule in robots.txt is in the way. Add the noindex first, and then change that rule.
       *[other] The noindex will not be seen everywhere: { $number } rules in robots.txt are in the way. Add the noindex first, and then change those rules.
    }
noindex_partly_blocked =
    { $number ->
        [one] A rule in robots.txt would hide the noindex on some URLs, if your site has such URLs.
       *[other] { $number } rules in robots.txt would hide the noindex on some URLs, if your site has such URLs.
    }
noindex_may_be_more = The file is too complex to find them all.
noindex_undecided = The robots.txt is too complex to tell whether crawlers can see the noindex.
noindex_unchecked = Your robots.txt was not checked. Crawlers see a noindex only on pages that it lets them fetch.
noindex_hint_check = { $what } { $flag } checks that.

noindex_obstacle = line { $line } ({ $rule }) keeps { $agents } away from URLs such as { $url }
noindex_more_obstacles =
    { $number ->
        [one] likewise line { $lines }
       *[other] likewise lines { $lines }
    }
noindex_help_remove = remove line { $line }
noindex_help_replace = replace line { $line } with { $rule }
# $allows is a list of Allow lines.
noindex_help_allow = add { $allows } below line { $line }. Removing the line would also open other URLs, such as { $url }
# $remove is noindex_help_remove or noindex_help_replace.
noindex_help_remove_broad = { $remove }, but note that this also opens other URLs, such as { $url }
noindex_help_if_they_exist = if your site has no such URLs, change nothing. Otherwise { $help }

## Where it goes. The names of menus and settings are as the English WordPress and Blogger show them.

noindex_note_platforms = in WordPress and Blogger, one page can get a noindex from a setting instead
noindex_hint_platforms = { $what }; { $flag } says where it is
noindex_note_head = put the tag inside `<head>`, and only on the pages that should stay out of search
noindex_note_wordpress = in WordPress, a noindex for one page takes an SEO plugin. Edit the post or page. With Yoast SEO, open Advanced and answer No to "Allow search engines to show this content in search results?". With Rank Math, open Advanced and tick No Index
noindex_note_blogger = in Blogger, open Settings, go to Crawlers and indexing, and turn on "Enable custom robots header tags". Then edit the post or page, open its Custom robots tags, and turn on noindex

## Comments above the lines for a server. Each of their lines gets a `#` in front.

noindex_comment_nginx =
    Put these lines inside the site's server block, above any rewrite or return.
    nginx uses only the add_header lines of the innermost block that has any. So repeat this
    add_header in each location that has its own, and copy any that http has into this block.
noindex_comment_apache =
    Put these lines into the .htaccess of the site's top folder, or into its virtual host.
    They need mod_headers.
noindex_comment_caddy = Put these lines inside the site's block of the Caddyfile.
noindex_comment_headers =
    Put these lines into the file _headers, in the folder that you publish.
    They hold for static files, and not for pages that a function makes.

## What the patterns cover

noindex_warning_other_pages = { $pattern } also hides URLs such as { $url }. For that one page, give { $exact }
noindex_warning_each_needs_the_tag = { $pattern } means every URL that starts this way. Open them all only if each is a page with the tag. For that one page, give { $exact }
noindex_note_queries = { $pattern } leaves out URLs that go on with parameters. To cover those too, add { $with_query }
noindex_note_headers_match_more = `_headers` matches a little more than a pattern does: both hosts ignore parameters, and Netlify also ignores letter case and a final slash
noindex_warning_whole_site = { $pattern } means every page, so this takes the whole site out of search. For the home page alone, give `/$`
noindex_warning_no_head = a tag cannot hide { $pattern }, because only a web page can hold one. Have the server send the header instead
noindex_warning_html_ending = Cloudflare Pages serves pages without `.html`, where { $pattern } misses them. Give the address without it too

## Whom it is for

noindex_warning_only_for = this noindex is only for { $agents }, so other search engines may still list the pages
noindex_warning_name_unconfirmed = kapu cannot confirm that a noindex under this name is obeyed by { $agents }
noindex_warning_no_search_engine = noindex is for search results, and may mean nothing to { $agents }. To stop crawling or AI training, block the crawler in robots.txt
noindex_warning_names_joined = these hosts join the values into one header, in which engines may not find the second name

## Why nothing is written. Each follows the pattern.

noindex_refusal_no_patterns = no paths are given; name at least one
noindex_refusal_too_long = it is too long for a server's configuration; give only its start
noindex_refusal_query = `_headers` cannot match what follows a `?`; put a meta tag on those pages instead
noindex_refusal_wildcards = `_headers` takes only one `*` in a path; give a pattern for each folder
noindex_refusal_open_end = `_headers` takes only one `*` in a path, and this needs a second for its end; give { $pattern } if the URLs end there
noindex_refusal_special_text = `_headers` has no safe way to match { $text }; give a shorter pattern without it
noindex_refusal_too_many = `_headers` takes at most { $max } paths; cover a whole folder with one pattern
