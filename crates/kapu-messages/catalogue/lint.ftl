## Lint rules in general
##
## Each rule has a `_summary` of one line and an `_explanation`. Its other entries are findings,
## which say what will happen, and `_help`, which says what to do. Those start in lower case.

# $severity is error, warning or note, as users type it.
lint_rule_traits =
    { $severity }{ $fix ->
        [safe] ; fix: safe
        [unsafe] ; fix: unsafe
        [safe_if_forgiven] ; fix: safe if Google forgives it
       *[none] { "" }
    }{ $default ->
        [off] ; off by default
       *[on] { "" }
    }
lint_unknown_rule = no rule is called { $name }; the nearest is { $nearest }
# $text is what should stand in the file.
lint_help_write = write { $text }

# Whom `User-agent: *` addresses. It stands where a crawler's name could.
lint_unnamed_crawlers = crawlers without a group of their own

## What a file is, if it is no robots.txt

lint_kind_web_page = a web page
lint_kind_rich_text = Rich Text
lint_kind_binary = a binary file
lint_kind_other_text = some other text

## absolute-url

absolute_url_summary = A rule with a scheme or host
absolute_url_explanation = Rules are matched against the path alone, so one that starts with `https://` matches nothing. Each host needs a robots.txt of its own.
absolute_url_in_allow = rules match only the path of a URL, so this one allows nothing
absolute_url_in_disallow = rules match only the path of a URL, so this one blocks nothing
absolute_url_help_whole_host = a whole host is ruled by its own robots.txt; delete the line

## bad-encoding

bad_encoding_summary = The file is UTF-16, or a rule is not UTF-8
bad_encoding_explanation = robots.txt must be UTF-8. In a UTF-16 file Google sees no rules at all. A rule in an older encoding matches other bytes than the ones in today's URLs. The fix converts UTF-16, and takes stray bytes for Latin-1.
bad_encoding_utf16 = the file is saved as UTF-16: Google sees no rules in it, and may fetch everything
bad_encoding_help_save = save it as UTF-8
bad_encoding_rule = this rule is not UTF-8, so it misses URLs that spell these letters in UTF-8, as browsers do
bad_encoding_help_retype = retype it, and save the file as UTF-8

## bad-value

bad_value_summary = A value that does not have the form its key needs
bad_value_explanation = Crawlers skip a Crawl-delay, Request-rate, Visit-time, Clean-param, Content-Signal, Content-Usage or License that they cannot read. An empty User-agent names nobody.
bad_value_user_agent = User-agent needs a crawler's name, or `*`, so crawlers make nothing of this
bad_value_crawl_delay = Crawl-delay needs a number of seconds, so crawlers make nothing of this
bad_value_request_rate = Request-rate needs pages over time, so crawlers make nothing of this
bad_value_visit_time = Visit-time needs a span of hours, so crawlers make nothing of this
bad_value_clean_param = Clean-param needs names joined by `&`, then a path, so crawlers make nothing of this
bad_value_content_signal = Content-Signal needs `search`, `ai-input` or `ai-train` with yes or no, so crawlers make nothing of this
bad_value_content_usage = Content-Usage needs `search`, `ai-use` or `train-ai` with y or n, so crawlers make nothing of this
# $key is Sitemap or License.
bad_value_url = { $key } needs a full URL, so crawlers make nothing of this
bad_value_help = write it like { $example }

## blocks-assets

blocks_assets_summary = Styles or scripts are closed to a crawler that renders pages
blocks_assets_explanation = Google and Bing draw a page as a browser does. Without its CSS and JavaScript they may see it broken or empty, and rank it accordingly.
blocks_assets_finding = { $crawlers } cannot load files like { $url }, and may see your pages broken
blocks_assets_help = delete the rule, or add a longer Allow for the styles and scripts that pages use

## blocks-everything

blocks_everything_summary = The site is closed to `*`, Google or Bing
blocks_everything_explanation = All of the site, or all but its home page, is closed to a major search engine or to every crawler without a group. This is how a staging file takes a live site out of search. It is only a note when Google and Bing are both let in by name, and blocking one unwanted bot is fine.
blocks_everything_whole_site = this closes the whole site to { $crawlers }
blocks_everything_but_home_page = this closes all but the home page to { $crawlers }
# An item of the list in $crawlers.
blocks_everything_unnamed_crawlers = every crawler without a group of its own
blocks_everything_help = if the site should be found, list only the paths to keep crawlers out of

## conflicting-rules

conflicting_rules_summary = An Allow and a Disallow tie, or a rule for a file type loses
conflicting_rules_explanation = The longer rule wins, and Allow wins a tie; their order does not matter. So a short rule such as `Disallow: /*.pdf$` loses inside a folder with a longer Allow. An Allow that names one file is a deliberate exception, not a conflict.
# $winner is the rule that decides, and $line its line number.
conflicting_rules_tie =
    { $verdict ->
        [allowed] { $url } stays allowed, because { $winner } (line { $line }) is as long, and Allow wins a tie
       *[blocked] { $url } stays blocked, because { $winner } (line { $line }) is as long, and Allow wins a tie
    }
conflicting_rules_longer =
    { $verdict ->
        [allowed] { $url } stays allowed, because { $winner } (line { $line }) is longer
       *[blocked] { $url } stays blocked, because { $winner } (line { $line }) is longer
    }
conflicting_rules_help_delete = delete the rule that you do not mean
conflicting_rules_help_add = add the longer { $rule }

## could-be-wildcard

could_be_wildcard_summary = Several rules that one wildcard could replace
could_be_wildcard_explanation = Rules that differ in one name could be one rule with `*`, which also covers names added later. It blocks more than the list does, so kapu shows what, and leaves the choice to you.
# $number is at least 3.
could_be_wildcard_finding = { $number } rules could be one, { $rule }
could_be_wildcard_help = use it only if it may also block the likes of { $url }

## crawl-delay-ignored

crawl_delay_ignored_summary = Who ignores a Crawl-delay, and what it costs with the others
crawl_delay_ignored_explanation = Google, Yandex, Apple and Amazon ignore Crawl-delay. For crawlers that obey it, it caps the pages that they can fetch in a day, which may be fewer than the site has.
crawl_delay_ignored_by_crawler = { $crawler } ignores Crawl-delay
crawl_delay_ignored_help_status = to slow it down, answer 429 or 503 when the server is busy
crawl_delay_ignored_for_everyone =
    { $pages ->
        [one] Google and Yandex ignore Crawl-delay; it holds other crawlers to { $pages } page a day
       *[other] Google and Yandex ignore Crawl-delay; it holds other crawlers to { $pages } pages a day
    }
crawl_delay_ignored_if_obeyed =
    { $pages ->
        [one] if it obeys Crawl-delay, { $crawler } can fetch { $pages } page a day
       *[other] if it obeys Crawl-delay, { $crawler } can fetch { $pages } pages a day
    }
crawl_delay_ignored_help_enough = make sure that this is enough for the site

## dead-rule

dead_rule_summary = A rule whose deletion changes no verdict
dead_rule_explanation = It is proved that every URL gets the same verdict without this rule, for every crawler that obeys its group. `Allow: /` and an empty Disallow are idiom, and not reported. Neither are rules that another finding explains.
dead_rule_allow = this rule changes no verdict: what it opens is open without it
dead_rule_disallow = this rule changes no verdict: other rules decide all that it matches
dead_rule_help = delete it

## engines-disagree

engines_disagree_summary = A URL that Google, Bing, Yandex or the RFC read differently
engines_disagree_explanation = Engines count a rule's length, read an empty Disallow and compare escapes in their own ways. kapu shows one URL for each engine that parts from Google's reading of the same group.
# $engine is Bing, Yandex, or engines_disagree_rfc_crawler.
engines_disagree_google_allows = { $url } is allowed as Google reads these rules, but blocked for { $engine }
engines_disagree_google_blocks = { $url } is blocked as Google reads these rules, but allowed for { $engine }
engines_disagree_rfc_crawler = a crawler that follows the RFC
engines_disagree_help = a longer, plainly spelt rule settles it for all

## group-hides-star

group_hides_star_summary = A crawler's own group opens what `*` blocks
group_hides_star_explanation = A crawler with a group of its own ignores the `*` group altogether. Rules meant for everyone must be repeated in it. This is a warning where the group of Googlebot or Bingbot repeats none of them and does not say that all is allowed, and otherwise a note. Crawlers for ads and link previews are usually let in on purpose, and are passed over.
group_hides_star_finding = { $crawler } obeys only this group, so it may fetch { $url }, which `*` blocks
group_hides_star_help = repeat the rules of `*` here, if they are meant for this crawler too

## invisible-character

invisible_character_summary = A character that looks like nothing, or like another
invisible_character_explanation = Text pasted from a page or a word processor brings no-break spaces, zero-width spaces, curly quotes and the like. The line looks right, but crawlers do not recognise its key, or match its path with no URL. Comments may hold anything.
# $character is one of the names below, and $code_point is like U+00A0.
invisible_character_in_directive = this line has { $character } ({ $code_point }): crawlers do not read it as you see it
invisible_character_in_other_line = this line has { $character } ({ $code_point }): crawlers skip the line anyway
invisible_character_help_delete = delete the character
invisible_character_no_break_space = a no-break space
invisible_character_unusual_space = an unusual space
invisible_character_zero_width_space = a zero-width space
invisible_character_invisible_mark = an invisible mark
invisible_character_byte_order_mark = a byte order mark
invisible_character_mangled_byte_order_mark = a mangled byte order mark
invisible_character_soft_hyphen = a soft hyphen
invisible_character_full_width_colon = a full-width colon
invisible_character_typographic_dash = a typographic dash
invisible_character_curly_quote = a curly quote
invisible_character_control = a control character

## joined-directives

joined_directives_summary = Several directives on one line
joined_directives_explanation = A crawler reads one directive from each line, and takes the rest for part of its value. This happens when a file is pasted through a form that drops line breaks.
joined_directives_finding = crawlers read one directive a line, so they never see { $directive }
joined_directives_help = start a new line for each directive

## merged-groups

merged_groups_summary = A group without a rule takes on the next group's rules
merged_groups_explanation = Only an Allow or Disallow ends a list of User-agent lines. A Crawl-delay or a blank line does not, so the crawlers above it share the rules below.
# $crawler is a name, or lint_unnamed_crawlers.
merged_groups_finding = this group has no rule, so it runs on into the next: { $rule } (line { $line }) also binds { $crawler }
merged_groups_help_own_rules = if that is not what you want, give it rules of its own
merged_groups_help_end_group = end the group with its own rules, or with an empty `Disallow:`

## misplaced-dollar

misplaced_dollar_summary = A `$` that is not at the end of its rule
misplaced_dollar_explanation = `$` means the end of the URL only as the last character. Anywhere else it is a plain dollar sign, which few URLs have.
misplaced_dollar_finding = `$` ends a URL only as the last character; here the rule needs a real dollar sign

## missing-colon

missing_colon_summary = No colon after the key
missing_colon_explanation = Google reads a line of exactly two words as if it had the colon. Yandex skips it, and with a third word or a colon further on, Google misreads it too.
missing_colon_forgiven = the colon is missing: Google forgives that, but Yandex skips the line, and other crawlers may
missing_colon_misread = the colon is missing, so crawlers skip or misread this line

## missing-slash

missing_slash_summary = A rule that starts with neither `/` nor `*`
missing_slash_explanation = Every path starts with a slash, and rules are matched from the start, so this rule matches nothing. To match anywhere in a URL, start with `/*`.
missing_slash_in_allow = every path starts with `/`, so this rule allows nothing
missing_slash_in_disallow = every path starts with `/`, so this rule blocks nothing
missing_slash_help_whole_site = write `/` for the whole site, or leave the value empty for nothing
missing_slash_help_path = write the path, starting with `/`

## misspelled-agent

misspelled_agent_summary = A name that is nearly a known crawler's, or a list of names
misspelled_agent_explanation = A crawler obeys a group only if the name is exactly its token, and each name needs its own line. An unknown name alone is no finding, and neither is a variant beside the right name.
misspelled_agent_list = a User-agent line holds one name, so { $crawler } does not obey this group
misspelled_agent_help_list = give each name a User-agent line of its own
misspelled_agent_name = { $crawler } does not answer to this name, so it ignores this group

## misspelled-directive

misspelled_directive_summary = A key that is spelt wrongly
misspelled_directive_explanation = Google forgives a few misspellings, such as `Disalow` and `User agent`. Yandex forgives none, and Bing does not say. A line that a crawler skips does nothing, and a skipped User-agent line hands its rules to the group above.
misspelled_directive_forgiven = Google reads { $word } as { $key }, but Yandex skips the line, and other crawlers may
misspelled_directive_skipped = no crawler knows { $word }, so this line is skipped
misspelled_directive_help_if_meant = write { $key } if you mean that, or else delete the line

## needs-modern-crawler

needs_modern_crawler_summary = An Allow or a wildcard that an old crawler would not honour
needs_modern_crawler_explanation = The first crawlers knew only Disallow and plain prefixes. Every major engine has long understood Allow, `*` and `$`, so this matters only if you care about old or home-made ones.
needs_modern_crawler_allow = an old crawler does not know Allow, and stays away from { $url }
needs_modern_crawler_wildcard = an old crawler does not know `*` or `$`, and fetches { $url }
needs_modern_crawler_help = if such crawlers matter to you, use plain Disallow prefixes

## no-sitemap

no_sitemap_summary = No Sitemap line
no_sitemap_explanation = A Sitemap line lets every search engine find the list of your pages, without your registering with each.
no_sitemap_finding = the file names no sitemap
no_sitemap_help = add a line like `Sitemap: https://example.com/sitemap.xml`

## noindex-directive

noindex_directive_summary = `Noindex` or `Nofollow` in robots.txt
noindex_directive_explanation = These belong in a page's robots meta tag or X-Robots-Tag header. Google stopped reading them here in 2019. The page must stay crawlable, or nobody sees the tag.
noindex_directive_finding = search engines ignore { $word } in robots.txt, so it does nothing for these pages
noindex_directive_help = give them { $tag } or the header { $header }

## not-robots-txt

not_robots_txt_summary = A web page, a document or other text in place of the file
not_robots_txt_explanation = Servers often answer /robots.txt with their home page or an error page, and word processors save formatting along with the text. Crawlers skip every line that is not a directive, so such a file usually blocks nothing. kapu never rewrites it.
# $kind is one of the lint_kind entries.
not_robots_txt_with_rules = this is { $kind }, not a robots.txt: crawlers obey only the lines in it that happen to read as rules
not_robots_txt_without_rules = this is { $kind }, not a robots.txt: crawlers find no rules in it, and may fetch everything
not_robots_txt_help = serve a plain text file at /robots.txt, or answer 404 if you have no rules

## path-case

path_case_summary = A path is blocked with capitals, but not without
path_case_explanation = Rules are case-sensitive. If the server is not, as is usual on Windows, the same page can be crawled under another spelling.
path_case_finding = { $url } is blocked, but { $lower_case_url } is not
path_case_help = if the server answers to both, add a rule for each spelling

## regex-syntax

regex_syntax_summary = A regular expression in a rule
regex_syntax_explanation = Rules know only `*` and a final `$`. Brackets, backslashes, `^` and `+` match themselves, so the rule misses the URLs that it was written for.
regex_syntax_finding = rules are not regular expressions: crawlers look for { $text } literally
regex_syntax_help = use `*` for any text and a final `$` for the end; nothing else is special

## relative-sitemap

relative_sitemap_summary = A Sitemap that is not a full URL
relative_sitemap_explanation = The sitemap protocol requires the scheme and host here, and Google ignores a line without them.
relative_sitemap_finding = a sitemap must be given as a full URL; search engines may ignore this one
relative_sitemap_help = include the scheme and your host, as in { $example }

## repeated-agent

repeated_agent_summary = Two groups for one name
repeated_agent_explanation = The standard merges them, and so do the major engines. A simple crawler may read only the first, and a person may overlook the second. The fix joins groups that have the same names.
repeated_agent_finding = { $crawler } already has a group at line { $line }; a simple crawler reads only one of them
repeated_agent_help = put all its rules in one group

## retired-agent

retired_agent_summary = A retired name, with no group for its successor
retired_agent_explanation = The operator now crawls under another name, which this file does not mention. Rules for the old one no longer reach it.
retired_agent_finding = { $operator } now crawls as { $successor }, which this group does not reach
retired_agent_help = add { $text }

## reveals-secret

reveals_secret_summary = A rule that points at a backup, a key or a password file
reveals_secret_explanation = Anyone can read robots.txt, and it stops nobody from fetching a file. Attackers read it for exactly such paths.
reveals_secret_finding = this tells everyone where { $path } is, and does not protect it
reveals_secret_help = take the file off the server or put it behind a login, then delete the rule

## rule-outside-group

rule_outside_group_summary = A rule before any User-agent line
rule_outside_group_explanation = A rule applies to the crawlers named above it. With none named, every crawler drops it.
rule_outside_group_finding = no User-agent line stands above this one, so every crawler ignores it
rule_outside_group_help = put `User-agent: *` above it, or move it into a group

## space-in-path

space_in_path_summary = A space in a rule
space_in_path_explanation = A line holds one path, and URLs spell a space as `%20`. Google takes the space literally, so the rule matches nothing.
space_in_path_several_paths = a line holds one path, so this rule does not match { $url }
space_in_path_help_several_paths = give each path a line of its own
space_in_path_unescaped = URLs spell a space as %20, so for Google this rule misses { $url }
space_in_path_help_remove = take the space out or write it as `%20`; a comment starts with `#`

## star-group-first

star_group_first_summary = The `*` group stands above a named group
star_group_first_explanation = The standard says that order does not matter, and the major engines agree. A simple crawler may take the first group that fits, and never reach its own.
star_group_first_finding = a crawler that takes the first group that fits stops here, even { $crawler }
star_group_first_help = move the `*` group below the named ones

## stray-line

stray_line_summary = A line that is neither a directive nor a comment
stray_line_explanation = Crawlers skip it. Often it is a path that was wrapped onto a line of its own, which leaves the Disallow above it empty or too short.
stray_line_remark = this looks like a remark, but Google reads it as a { $key } line
stray_line_path = crawlers skip this path, because it has no directive
stray_line_help_path = put `Disallow:` or `Allow:` before it, on the same line
stray_line_url = crawlers skip this URL, because it has no directive
stray_line_help_url = if it is a sitemap, put `Sitemap:` before it, on the same line
stray_line_other = crawlers skip this line, because it is not a directive
stray_line_help_comment = start it with `#` to make it a comment, or delete it

## too-large

too_large_summary = The file or a line is past an engine's limit
too_large_explanation = Crawlers read the first 512,000 bytes, and Yandex ignores a larger file altogether. Google cuts a line after 16,663 bytes. Yandex reports an error for more than 2,048 rules, or a rule of over 1,024 characters; those two are warnings here. Replace long lists with prefixes or wildcards.
too_large_file = the file is over 512,000 bytes: Google stops reading in line { $line }, and Yandex ignores all of it
too_large_help_file = shorten it, with prefixes or wildcards in place of long lists
too_large_line_for_google = Google reads only the first 16,663 bytes of this line
too_large_rule_for_yandex = Yandex reports an error for a rule of more than 1,024 characters
too_large_help_rule = a rule only needs the start of a URL; shorten it
too_large_rule_count = Yandex reports an error for more than 2,048 rules, and this is one more
too_large_help_rule_count = use prefixes or wildcards in place of long lists

## truncated-agent

truncated_agent_summary = A name that Google cuts down to another crawler's
truncated_agent_explanation = Google's matcher, which other crawlers use too, reads a name only up to its first space, digit or dot. kapu reports this only where what is left is a known crawler, or another name in the file.
truncated_agent_finding = Google's matcher reads this name as { $token }, so the group applies to that crawler
truncated_agent_help = use the crawler's exact token

## unknown-directive

unknown_directive_summary = A key that is neither standard nor a known extension
unknown_directive_explanation = The file is still valid, but the major crawlers skip the line. That includes Host, which Yandex dropped in 2018.
unknown_directive_host = Host was only ever read by Yandex, which dropped it in 2018
unknown_directive_help_host = redirect other hosts to the main one with status 301
unknown_directive_finding = the major crawlers do not know { $word }, and skip this line
unknown_directive_help = delete it, unless you know of a crawler that reads it
