## Why a file is not rewritten
##
## $file is its name, or a phrase such as refusal_the_file. $kind is one of the lint_kind entries.
## $crawler is a name or lint_unnamed_crawlers, and $crawlers is a list of names.

refusal_the_file = the file
refusal_not_robots_txt = { $file } is { $kind }, not a robots.txt
refusal_utf16 = { $file } is UTF-16, in which Google sees no rules
refusal_too_large = { $file } is over 512,000 bytes, so any change moves where crawlers stop reading; shorten it by hand
refusal_would_be_too_large = { $file } would grow past the 512,000 bytes that crawlers read; shorten it first
refusal_unproved = { $file } could not be proved to mean the same afterwards
refusal_no_such_fix = { $file } was not changed, because there is no such fix on that line
refusal_edits_undo_each_other = { $file } was not changed, because these edits undo each other; make them one at a time
refusal_would_look_like = { $file } was not changed, because it would look like { $kind }; clean it up first
refusal_would_also_open = { $file } was not changed, because that would also open { $url } to { $crawler }; edit it by hand
refusal_would_also_close = { $file } was not changed, because that would also close { $url } to { $crawler }; edit it by hand
# $key is a directive, such as Crawl-delay.
refusal_would_also_change = { $file } was not changed, because that would also change { $key } for { $crawlers }
refusal_still_let_in = { $file } was not changed, because { $crawlers } would still be let in
refusal_still_shut_out = { $file } was not changed, because { $crawlers } would still be shut out
refusal_setting_missed = { $file } was not changed, because { $crawlers } would not get the setting
refusal_would_stay_allowed = { $file } was not changed, because { $url } would stay allowed for { $crawler }
refusal_would_stay_blocked = { $file } was not changed, because { $url } would stay blocked for { $crawler }
# $cause is edit_note_stays_allowed or edit_note_stays_blocked.
refusal_rule_decides_nothing = { $file } was not changed, because the rule would decide nothing: { $cause }

## Notes on an edit that was made

edit_note_fallbacks = also affected, by falling back to an edited group: { $crawlers }
edit_note_setting_ignored = { $key } is ignored by { $crawlers }
edit_note_stays_allowed = { $url } stays allowed for { $crawler }, by the longer { $rule }
edit_note_stays_blocked = { $url } stays blocked for { $crawler }, by the longer { $rule }
edit_note_star_is_ignored = crawlers that ignore `*`, such as { $crawlers }, get the rule only if you name them
edit_note_star_stays_shut_out = `*` is shut out, and stays so
edit_note_disobedient = said not to obey robots.txt, so block at the server too: { $crawlers }
edit_note_obedience_unknown = no claim to obey robots.txt is known for: { $crawlers }
edit_note_not_in_catalogue = not in the catalogue, so check the spelling: { $crawlers }
# An item of such a list.
edit_crawler_and_operator = { $crawler } ({ $operator })

## Values that an edit cannot take

invalid_value_rule_character = a rule cannot hold a line break, a control character or `#`
invalid_value_rule_too_long = a rule of more than 2,000 characters is too long for some crawlers
invalid_value_no_slash = a path starts with `/`, as in { $example }
invalid_value_delay = give seconds, such as 5 or 0.5
invalid_value_signal = give search, ai-input or ai-train with yes or no, as in ai-train=no
invalid_value_sitemap = give a full URL, such as https://example.com/sitemap.xml
invalid_value_word_for_everyone = for all crawlers that have no group of their own, give '*'
invalid_value_misspelled_purpose = that looks like a purpose; they are { $purposes }
invalid_value_token = give one crawler's token (letters, digits, `-` and `_`), or a purpose

## Comments that are written into files. Each of their lines gets a `#` in front.

# $purpose is like "search" or "AI training".
edit_comment_purpose = Crawlers for { $purpose }

preset_comment_heading = A crawler obeys only the group that names it, or else the * group.
preset_comment_staging =
    Staging: no crawling. Do not copy this file to the live site.
    robots.txt neither hides a site nor removes it from search results.
    To hide it, require a password. To de-index it, allow crawling and send
    the header "X-Robots-Tag: noindex".
preset_comment_star_is_ignored = These ignore the * group
preset_comment_wordpress = WordPress: the dashboard, except what public pages call
preset_comment_woocommerce = WooCommerce: private uploads, and links that fill the cart
preset_comment_adsense = AdSense reads every page to choose its ads
preset_comment_blogger = Blogger: label and search pages, and the share widget
preset_comment_cart = Cart, checkout and account
preset_comment_search = Internal search
preset_comment_filters = Filtered and sorted copies of a page
