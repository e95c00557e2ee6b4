### The words of each lint rule, in the order of their names.
###
### Each rule has a `_summary` of one line and an `_explanation`. Its other entries are findings,
### which say what will happen, and `_help`, which says what to do. Those start in lower case.

## absolute-url

absolute_url_summary = A rule with a full address in place of a path
absolute_url_explanation = Rules are matched against the path alone, so one that starts with `https://` matches nothing. Each host needs a robots.txt of its own.
absolute_url_in_allow = rules match only the path of a URL, so this one allows nothing
absolute_url_in_disallow = rules match only the path of a URL, so this one blocks nothing
# $remove is lint_help_delete_line or lint_help_empty_rule.
absolute_url_help_whole_host = each site or subdomain has a robots.txt of its own, so { $remove }

## bad-encoding

bad_encoding_summary = The file is UTF-16, or a rule is not UTF-8
bad_encoding_explanation = robots.txt must be UTF-8. In a UTF-16 file Google sees no rules at all. A rule in an older encoding matches other bytes than the ones in today's URLs. The fix converts UTF-16. Of older encodings it converts only ä, é, ó, ö, ü and ß, since other bytes are different letters in different countries.
bad_encoding_utf16 = the file is saved as UTF-16: Google sees no rules in it, and may fetch everything
bad_encoding_help_save = save it as UTF-8
bad_encoding_rule = these letters are not saved as UTF-8, so the rule misses the URLs that browsers and crawlers use
bad_encoding_help_retype = retype its letters, and save the file as UTF-8

## bad-ignore-comment

bad_ignore_comment_summary = A comment that fails to silence a finding
bad_ignore_comment_explanation = `# kapu: ignore` silences the findings of its own line, and `# kapu: ignore[dead-rule]` those of the rules that it names. With a wrong name, in another form or on a line of its own, it silences nothing. This finding is silenced only by its own name.
bad_ignore_comment_misspelt = no rule is called { $name }. Did you mean { $similar }?
bad_ignore_comment_unknown = no rule is called { $name }, so this name silences nothing
bad_ignore_comment_help_name = write the name that is shown with the finding, or take this one out
bad_ignore_comment_malformed = kapu does not understand this comment, so it silences nothing
bad_ignore_comment_help_form = write `# kapu: ignore`, or name the rules, as in `# kapu: ignore[dead-rule, path-case]`
bad_ignore_comment_alone = this comment silences only its own line, where there is nothing to silence
bad_ignore_comment_help_move = move it to the end of the line that it is meant for

## bad-value

bad_value_summary = A value that crawlers cannot read
bad_value_explanation = Crawlers skip a Crawl-delay, Request-rate, Visit-time, Clean-param, Content-Signal, Content-Usage or License that they cannot read. An empty User-agent names nobody, and a Sitemap line holds only one URL.
bad_value_user_agent = User-agent needs a crawler's name, or `*`, so crawlers cannot use this line
bad_value_crawl_delay = Crawl-delay needs a number of seconds, so crawlers cannot use this line
bad_value_request_rate = Request-rate needs a number of pages and a time, so crawlers cannot use this line
bad_value_visit_time = Visit-time needs a start and an end, so crawlers cannot use this line
bad_value_clean_param = Clean-param needs names joined by `&`, then a path, so crawlers cannot use this line
bad_value_content_signal = Content-Signal needs `search`, `ai-input` or `ai-train` with yes or no, so crawlers cannot use this line
bad_value_content_usage = Content-Usage needs `search`, `ai-use` or `train-ai` with y or n, so crawlers cannot use this line
# $key is Sitemap or License.
bad_value_url = { $key } needs a full URL, so crawlers cannot use this line
bad_value_several_sitemaps = a Sitemap line holds one URL, so search engines may find none of these
bad_value_help_several_sitemaps = give each URL a Sitemap line of its own
bad_value_help = write it like { $example }
bad_value_help_user_agent = after the colon, write the name of the crawler that the rules below are for

## blocked-sitemap

blocked_sitemap_summary = The file blocks a sitemap that it names
blocked_sitemap_explanation = Search engines obey robots.txt when they fetch a sitemap, so they never read one that is blocked. If it is an index, the sitemaps that it lists must be open too. A file does not say which host it is for, so kapu takes a sitemap to be on the same host, unless a Host line or the host's name suggests otherwise. A site that is closed altogether gets `blocks-everything` instead.
# $rule is the Disallow, and $line its line number. It blocks $others more sitemaps.
blocked_sitemap_finding =
    { $others ->
        [0] { $crawlers } cannot read this sitemap, because { $rule } (line { $line }) blocks it
        [one] { $crawlers } cannot read this sitemap and one more, because { $rule } (line { $line }) blocks them
       *[other] { $crawlers } cannot read this sitemap and { $others } more, because { $rule } (line { $line }) blocks them
    }
# $rules is a list of Allow lines.
blocked_sitemap_help = add { $rules } below line { $line }, unless the sitemap is on another host than this file

## blocks-assets

blocks_assets_summary = Search engines cannot load styles or scripts
blocks_assets_explanation = Google and Bing draw a page as a browser does. Without its CSS and JavaScript they may see it broken or empty, and rank it accordingly. Where `Disallow: /` has exceptions for pages but none for these files, it is a note, since they may lie in an allowed folder or on another host.
blocks_assets_finding = { $crawlers } cannot load files like { $url }, and may see your pages broken
blocks_assets_help = delete the rule, or add a longer Allow for the styles and scripts that pages use
blocks_assets_help_empty_rule = write `Disallow:` in its place, or add a longer Allow for the styles and scripts that pages use
blocks_assets_with_site = this blocks styles and scripts too: { $crawlers } cannot load files like { $url }, and may see the allowed pages broken
blocks_assets_help_allow = allow the folders that hold them, or add `Allow: /*.css$` and `Allow: /*.js$`

## blocks-everything

blocks_everything_summary = The site is closed to Google, Bing or all other crawlers
blocks_everything_explanation = All pages, or all but the home page, are closed to a major search engine or to every crawler without a group. Allows for styles, scripts, pictures, downloads, sitemaps or the folders of WordPress itself open no page. This is how a staging file takes a live site out of search. It is only a note when Google and Bing are both let in by name, and blocking one unwanted bot is fine.
blocks_everything_whole_site = this closes the whole site to { $crawlers }
blocks_everything_all_pages = this closes every page to { $crawlers }; the Allow rules open some files, but no page
blocks_everything_but_home_page = this closes all but the home page to { $crawlers }
# An item of the list in $crawlers.
blocks_everything_unnamed_crawlers = every crawler without a group of its own
blocks_everything_help_hash = write `Disallow:` to open the site. `#` starts a comment, so crawlers read only { $rule }. No rule can match the part of a URL after `#`
blocks_everything_help = if the site should be found, list only the paths to keep crawlers out of

## conflicting-rules

conflicting_rules_summary = A rule loses to an opposite rule
conflicting_rules_explanation = The longer rule wins, and Allow wins a tie; their order does not matter. All groups with one name count together, so `Allow: /` in a second group undoes `Disallow: /` in the first. A short rule such as `Disallow: /*.pdf$` also loses inside a folder with a longer Allow; kapu reports that where the folder is likely to hold such files. An Allow that names one file is a deliberate exception, not a conflict.
# $winner is the rule that decides, and $line its line number.
conflicting_rules_tie = { $url } stays allowed, because { $winner } (line { $line }) has the same length, and then Allow wins
conflicting_rules_yandex =
    { $verdict ->
        [allowed] { $url } stays allowed for Yandex. It measures rules in its own way, and so { $winner } (line { $line }) wins
       *[blocked] { $url } stays blocked for Yandex. It measures rules in its own way, and so { $winner } (line { $line }) wins
    }
conflicting_rules_longer =
    { $verdict ->
        [allowed] { $url } stays allowed, because { $winner } (line { $line }) is longer
       *[blocked] { $url } stays blocked, because { $winner } (line { $line }) is longer
    }
# $crawler is a name, or lint_unnamed_crawlers.
conflicting_rules_other_group =
    { $verdict ->
        [allowed] this block is undone for { $crawler }: groups with one name count together, and { $winner } (line { $line }) wins, so { $url } stays allowed
       *[blocked] this Allow is undone for { $crawler }: groups with one name count together, and { $winner } (line { $line }) wins, so { $url } stays blocked
    }
conflicting_rules_empty_disallow = this block is undone: Yandex reads the empty Disallow (line { $line }) as `Allow: /`, so { $url } stays allowed
conflicting_rules_help_delete =
    { $verdict ->
        [allowed] delete this line to keep these URLs open, or line { $line } to block them
       *[blocked] delete this line to keep these URLs blocked, or line { $line } to open them
    }
conflicting_rules_help_delete_for_site = delete this line to keep the site open; deleting line { $line } instead closes the whole site
conflicting_rules_help_open_site = delete line { $line } to open the site; deleting this line instead closes the whole site
conflicting_rules_help_one_group_for_site = give { $name } a single group: with the Allow for an open site, or with the Disallow to close the whole site
conflicting_rules_help_one_group = give { $name } a single group, with only the rule that you mean
conflicting_rules_help_add = add the longer { $rule }

## could-be-wildcard

could_be_wildcard_summary = Several rules that one wildcard could replace
could_be_wildcard_explanation = Rules that differ in one name could be one rule with `*`, which also covers names added later. It blocks more than the list does, so kapu shows what, and leaves the choice to you. It stays quiet where the list looks hand-picked: a few documents or scripts among many other rules, or a path that is blocked in some of the site's languages only. A final `$` leaves out URLs that have a query.
# $number is at least 3.
could_be_wildcard_finding = { $number } rules could be one, { $rule }
could_be_wildcard_help = use it only if you also want to block URLs like { $url }; `*` matches any text, even with slashes in it
# $ending is like .jpg.
could_be_wildcard_help_file_type = use it only if you want to block every { $ending } file in { $folder } and the folders below, such as { $url }; otherwise keep the list

## crawl-delay-ignored

crawl_delay_ignored_summary = A Crawl-delay that some crawlers ignore, and that slows the others
crawl_delay_ignored_explanation = Google, Yandex, Apple and Amazon ignore Crawl-delay. For crawlers that obey it, it caps the pages that they can fetch in a day, which may be fewer than the site has.
crawl_delay_ignored_by_crawler = { $crawler } ignores Crawl-delay
crawl_delay_ignored_help_status = to slow it down, answer 429 or 503 when the server is busy; keep the line only if another crawler here obeys it
crawl_delay_ignored_for_everyone =
    { $pages ->
        [one] Google and Yandex ignore Crawl-delay; crawlers that obey it can fetch only { $pages } page a day
       *[other] Google and Yandex ignore Crawl-delay; crawlers that obey it can fetch only { $pages } pages a day
    }
crawl_delay_ignored_if_obeyed =
    { $pages ->
        [one] if it obeys Crawl-delay, { $crawler } can fetch { $pages } page a day
       *[other] if it obeys Crawl-delay, { $crawler } can fetch { $pages } pages a day
    }
crawl_delay_ignored_help_enough = make sure that this is enough for the site

## dead-rule

dead_rule_summary = A rule that does nothing
dead_rule_explanation = Deleting this rule opens or closes no URL for any crawler that obeys its group. kapu has proved that. It does not report `Allow: /` or an empty Disallow, which are customary, or rules that another finding explains.
dead_rule_allow = this Allow does nothing, because these URLs are open without it
dead_rule_disallow = this Disallow does nothing, because other rules already decide all its URLs
dead_rule_help = delete it
dead_rule_help_closed_site = keep it if you plan to open the site, because it is needed then; otherwise delete it

## engines-disagree

engines_disagree_summary = A URL that is open to one search engine and blocked for another
engines_disagree_explanation = Engines count a rule's length, read an empty Disallow and compare escapes in their own ways. To Google, a rule with a sign such as `|` does not match a URL that spells it `%7C`; to others it does. kapu shows each rule with such a sign, and one more URL for each engine that parts from Google's reading of the same group.
# $engine is Bing, Yandex, or engines_disagree_rfc_crawler.
engines_disagree_google_allows = { $url } is allowed as Google reads these rules, but blocked for { $engine }
engines_disagree_google_blocks = { $url } is blocked as Google reads these rules, but allowed for { $engine }
engines_disagree_rfc_crawler = a crawler that follows the standard
engines_disagree_yandex_gap = for Yandex this group ends at line { $line }, so the rules below do not apply, and it may fetch { $url }
engines_disagree_help_yandex_gap = if those rules are meant for it, move this line down to just below line { $line }; otherwise give it rules of its own
engines_disagree_help = add a longer rule that says what you want for this URL, so that all engines agree
engines_disagree_help_escapes = add { $rule } below this line, so that both spellings are covered

## group-hides-star

group_hides_star_summary = A crawler has its own group, and so skips the rules for all
group_hides_star_explanation = A crawler with a group of its own ignores the `*` group altogether. Rules meant for everyone must be repeated in it. This is a warning where the group of Googlebot or Bingbot repeats none of them and does not say that all is allowed, and otherwise a note. Crawlers for ads and link previews are usually let in on purpose, and are passed over.
group_hides_star_finding = { $crawler } obeys only this group, so it may fetch { $url }, which the `*` group blocks
group_hides_star_help = repeat the rules of `*` here, if they are meant for this crawler too
group_hides_star_help_mend_first = correct line { $line }; then repeat the rules of `*` here, if they are meant for this crawler too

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

joined_directives_summary = Several instructions on one line
joined_directives_explanation = A crawler reads one directive from each line, and takes the rest for part of its value. This happens when a file is pasted through a form that drops line breaks.
joined_directives_finding = crawlers read only one instruction on each line, so they never see { $directive }
joined_directives_help = start a new line for each instruction

## managed-block

managed_block_summary = Rules that Cloudflare put in front of the site's own
managed_block_explanation = Cloudflare can add its own rules, mostly against AI crawlers, each time that it serves the file. They are not in the file on your server, and crawlers obey them together with yours. kapu offers no fix for those lines, and leaves out the notes that they cause. It is a warning if your own rules lack a User-agent line, and so join the last of its groups.
managed_block_finding = Cloudflare adds lines { $first } to { $last } when it serves the file, so editing your own file does not change them
managed_block_without_end = Cloudflare adds the rules below when it serves the file, so editing your own file does not change them
managed_block_joined = your own rules have no User-agent line, so only the crawlers that Cloudflare names last obey them
managed_block_help_joined = start your own file with a User-agent line that names the crawlers that its rules are for
managed_block_help = to change them or turn them off, open Cloudflare's dashboard, go to Security Settings, and look for robots.txt under Bot traffic
# It takes the place of another rule's help.
managed_block_help_caused = this involves lines that Cloudflare adds: make your own rules agree with them, or change them in Cloudflare's dashboard, under Security Settings

## merged-groups

merged_groups_summary = A group without a rule takes on the next group's rules
merged_groups_explanation = Only an Allow or Disallow ends a list of User-agent lines. A Crawl-delay or a blank line does not, so the crawlers above it share the rules below. Yandex alone ends the group there.
# $crawler is a name, or lint_unnamed_crawlers.
merged_groups_finding = this group has no rule, so it shares the rules of the next group: { $rule } (line { $line }) also applies to { $crawler }
merged_groups_help_own_rules = if that is not what you want, give it rules of its own
merged_groups_help_end_group = end the group with its own rules, or with an empty `Disallow:`

## misplaced-dollar

misplaced_dollar_summary = A `$` that is not at the end of its rule
misplaced_dollar_explanation = `$` means the end of the URL only as the last character. Anywhere else it is a plain dollar sign, which few URLs have.
misplaced_dollar_finding = `$` means the end of a URL only when it is last, so this rule matches only URLs with a real dollar sign

## missing-colon

missing_colon_summary = A missing colon
missing_colon_explanation = Google reads a line of exactly two words as if it had the colon. Yandex skips it, and with a third word or a colon further on, Google misreads it too.
missing_colon_forgiven = the colon is missing: Google forgives that, but Yandex skips the line, and other crawlers may
missing_colon_misread = the colon is missing, so crawlers skip or misread this line

## missing-slash

missing_slash_summary = A rule that starts with neither `/` nor `*`
missing_slash_explanation = Every path starts with a slash, and rules are matched from the start, so this rule matches nothing. To match anywhere in a URL, start with `/*`.
missing_slash_in_allow = this rule allows nothing, because it does not start with `/`
missing_slash_in_disallow = this rule blocks nothing, because it does not start with `/`
# $text is the key with no value.
missing_slash_help_allow_all = write { $text } to leave things as they are; what no rule blocks is allowed anyway
missing_slash_help_disallow_all = write { $text } to keep the site open, as it is now, or name the paths to block; a slash alone would close the whole site
missing_slash_help_path = write the path, starting with `/`

## misspelled-agent

misspelled_agent_summary = A name that is nearly a known crawler's, or a list of names
misspelled_agent_explanation = A crawler obeys a group only if the name is exactly its token, and each name needs its own line. An unknown name alone is no finding, and neither is a variant beside the right name.
misspelled_agent_list = a User-agent line holds one name, so { $crawler } does not obey this group
misspelled_agent_list_with_star = a User-agent line holds one name, so its `*` does not stand for every crawler
misspelled_agent_every_crawler = no crawler is called { $word }, so none obeys this group; only `*` stands for every crawler
misspelled_agent_help_list = give each name a User-agent line of its own
misspelled_agent_name = { $crawler } does not answer to this name, so it ignores this group. Did you mean { $crawler }?
# $crawlers is a list of tokens.
misspelled_agent_names = this is not the name of a crawler. Did you mean { $crawlers }?
misspelled_agent_help_names = in its place, write a User-agent line for each one that you mean
misspelled_agent_help_closes_site = the right name here would shut { $crawler } out of the whole site. To stay in its search results, delete this line. Delete its rules too, unless another User-agent line shares them

## misspelled-directive

misspelled_directive_summary = A misspelled word before the colon
misspelled_directive_explanation = Google forgives a few misspellings, such as `Disalow` and `User agent`. Yandex forgives none, and Bing does not say. No crawler forgives text before the key, such as the line number or the label of a Copy button that comes along from a web page, or markup such as `<br>` after the value. A line that a crawler skips does nothing, and a skipped User-agent line hands its rules to the group above.
misspelled_directive_forgiven = Google reads { $word } as { $key }, but Yandex skips the line, and other crawlers may
misspelled_directive_skipped = no crawler knows { $word }, so this line is skipped
misspelled_directive_clutter = { $text } stands at the start, so crawlers skip this line
misspelled_directive_markup = crawlers take { $text } for part of the value, so this line does not do what it says
# $remove is lint_help_delete_line or lint_help_empty_rule.
misspelled_directive_help_if_meant = write { $key } if you mean that, or else { $remove }
misspelled_directive_help_whole_site = { $remove }; to Google it is a plain Disallow of the whole site

## needs-modern-crawler

needs_modern_crawler_summary = An Allow or a wildcard that an old crawler would not honour
needs_modern_crawler_explanation = The first crawlers knew only Disallow and plain prefixes. Every major engine has long understood Allow, `*` and `$`, so this matters only if you care about old or home-made ones.
needs_modern_crawler_allow = an old crawler does not know Allow, and stays away from { $url }
needs_modern_crawler_wildcard = an old crawler does not know `*` or `$`, and fetches { $url }
needs_modern_crawler_help = if such crawlers matter to you, move these pages into a folder of their own, and block that folder
needs_modern_crawler_help_allow = if such crawlers matter to you, replace the Disallow that covers this URL with narrower ones

## no-sitemap

no_sitemap_summary = No Sitemap line
no_sitemap_explanation = A Sitemap line lets every search engine find the list of your pages, without your registering with each.
no_sitemap_finding = the file names no sitemap
no_sitemap_help = add a line like `Sitemap: https://example.com/sitemap.xml`

## noindex-directive

noindex_directive_summary = `Noindex` or `Nofollow` in robots.txt
noindex_directive_explanation = These belong in a page's robots meta tag or X-Robots-Tag header. Google stopped reading them here in 2019. The page must stay crawlable, or nobody sees the tag.
noindex_directive_finding = search engines ignore { $word } in robots.txt, so this line does nothing
noindex_directive_help = delete the line, and give the pages { $tag } or the header { $header }
noindex_directive_help_whole_site = delete the line; put a robots meta tag only on the pages that need one, since noindex on all of them takes the whole site out of search
# Each of the next four adds to $help. $rules is a list of noindex_directive_rule.
noindex_directive_help_unblock =
    { $number ->
        [one] { $help }; also remove { $rules }, which hides the tag from crawlers
       *[other] { $help }; also remove { $rules }, which hide the tag from crawlers
    }
noindex_directive_help_any_disallow = { $help }; also remove any Disallow that hides the tag from crawlers
noindex_directive_help_stand_in = { $help }; leave an empty `Disallow:` on line { $line }, so that its group does not get the rules of the next one
noindex_directive_help_exception = { $help }; where a Disallow must go on blocking other pages, keep it and add { $rule } below it
noindex_directive_rule = { $rule } (line { $line })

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
path_case_help = if the server answers to both, add { $rule } below this line

## regex-syntax

regex_syntax_summary = A regular expression in a rule
regex_syntax_explanation = Rules know only `*` and a final `$`. Brackets, backslashes, `^` and `+` match themselves, so the rule misses the URLs that it was written for.
regex_syntax_finding = rules are not regular expressions, so this one matches only URLs that really contain { $text }
regex_syntax_dot_star = rules are not regular expressions: `.*` matches only a dot and what follows it
regex_syntax_help = use `*` for any text and a final `$` for the end; nothing else is special

## relative-sitemap

relative_sitemap_summary = A Sitemap that is not a full URL
relative_sitemap_explanation = The sitemap protocol requires the scheme and host here, and Google ignores a line without them.
relative_sitemap_finding = a sitemap must be given as a full URL; search engines may ignore this one
relative_sitemap_help = write the whole address, as in { $example }

## repeated-agent

repeated_agent_summary = Two groups for one name
repeated_agent_explanation = The standard merges them, and so do the major engines. A simple crawler may read only the first, and a person may overlook the second. The fix joins groups that have the same names.
repeated_agent_finding = { $crawler } already has a group at line { $line }; a simple crawler reads only one of them
repeated_agent_help = put all its rules in one group
repeated_agent_help_shared = put all its rules in one group, and name no crawler there that has other rules

## retired-agent

retired_agent_summary = A retired name, with no group for its successor
retired_agent_explanation = The operator now crawls under another name, which this file does not mention. Rules for the old one no longer reach it.
retired_agent_finding = { $operator } now crawls as { $successor }, and this group does not apply to that name
retired_agent_help = add { $text } below this line

## reveals-secret

reveals_secret_summary = A rule that points at a backup, a key or a password file
reveals_secret_explanation = Anyone can read robots.txt, and it stops nobody from fetching a file. Attackers read it for exactly such paths.
reveals_secret_finding = this tells everyone where { $path } is, and does not protect it
# $remove is lint_help_delete_line or lint_help_empty_rule.
reveals_secret_help = take the file off the server or put it behind a login, then { $remove }

## rule-outside-group

rule_outside_group_summary = A rule before any User-agent line
rule_outside_group_explanation = A rule applies to the crawlers named above it. With none named, every crawler drops it.
rule_outside_group_finding = no User-agent line stands above this one, so every crawler ignores it
rule_outside_group_help = put `User-agent: *` above line { $line } if the rules are for every crawler, or else move them into a group
rule_outside_group_help_move = move it into the group of the crawlers that it is for
rule_outside_group_help_damaged = line { $line } may be a damaged User-agent line: correct that, or else move this one into the group of the crawlers that it is for
rule_outside_group_help_whole_site = delete the line, or name above it the one crawler to shut out; in a group for all crawlers it would close the whole site

## space-in-path

space_in_path_summary = A space in a rule, or a list of paths
space_in_path_explanation = A line holds one path, and URLs spell a space as `%20`. Google takes the space literally, so the rule matches nothing.
space_in_path_several_paths = a line holds one path, so this rule does not match { $url }
space_in_path_help_several_paths = give each path a line of its own
space_in_path_unescaped = URLs spell a space as %20, so for Google this rule misses { $url }
space_in_path_help_remove = take the space out or write it as `%20`; a comment starts with `#`
space_in_path_help_if_meant = write { $text } if that is the path that you mean

## star-group-first

star_group_first_summary = The `*` group stands above a named group
star_group_first_explanation = The standard says that order does not matter, and the major engines agree. A simple crawler may take the first group that fits, and never reach its own.
star_group_first_finding = a simple crawler stops at this group for all, so { $crawler } might never read its own group below
star_group_first_help = move the `*` group below the named ones
star_group_first_help_end_group = first end the last named group with an empty `Disallow:` below line { $line }; then move the `*` group below it

## stray-line

stray_line_summary = A line that is neither an instruction nor a comment
stray_line_explanation = Crawlers skip it. Often it is the rest of the line above, which an editor or an email has wrapped, and which is now empty or too short. The fix joins the two where nothing else can be meant.
stray_line_remark = this looks like a remark, but Google reads it as a { $key } line
stray_line_help_name_crawler = write `User-agent:` and the name of the crawler that the rules below are for
stray_line_wrapped = this is the rest of line { $line }, but crawlers skip it, because it stands on a line of its own
# $text is both lines as one. $otherwise is another help.
stray_line_help_join = join it to the line above: { $text }
stray_line_help_join_or = join it to the line above if it is the rest of that line: { $text }; if not, { $otherwise }
stray_line_name = crawlers skip this name, because nothing before it says what it is for
stray_line_path = crawlers skip this path, because nothing before it says what it is for
stray_line_help_sitemap_path = if it is a sitemap, write `Sitemap:` and its full URL on one line; if not, delete it
stray_line_help_path = put `Disallow:` or `Allow:` before it, on the same line
stray_line_url = crawlers skip this URL, because nothing before it says what it is for
stray_line_help_url = if it is a sitemap, put `Sitemap:` before it, on the same line
stray_line_other = crawlers do not understand this line, and skip it
stray_line_help_comment = start it with `#` to make it a comment, or delete it

## too-large

too_large_summary = The file or a line is past an engine's limit
too_large_explanation = Crawlers read the first 512,000 bytes, and Yandex ignores a larger file altogether. Google cuts a line after 16,663 bytes. Yandex reports an error for more than 2,048 rules, or a rule of over 1,024 characters; those two are warnings here. Replace long lists with prefixes or wildcards.
too_large_file = the file is over 512,000 bytes: Google stops reading in line { $line }, and Yandex ignores all of it
too_large_help_file = shorten it: replace each long list with the folder or pattern that only those URLs share
too_large_line_for_google = Google reads only the first 16,663 bytes of this line
too_large_rule_for_yandex = Yandex reports an error for a rule of more than 1,024 characters
too_large_help_rule = a rule only needs the start of a URL; shorten it, but keep enough to tell it from the URLs of other pages
too_large_rule_count = Yandex reports an error for more than 2,048 rules, and this is rule 2,049
too_large_help_rule_count = replace each long list with the folder or pattern that only those URLs share

## truncated-agent

truncated_agent_summary = A name that Google cuts down to another crawler's
truncated_agent_explanation = Google's matcher, which other crawlers use too, reads a name only up to its first space, digit or dot. kapu reports this only where what is left is a known crawler, or another name in the file.
truncated_agent_finding = Google reads this name as { $token }, so the group applies to that crawler
truncated_agent_help = write the crawler's exact name

## unknown-directive

unknown_directive_summary = A word before the colon that crawlers do not know
unknown_directive_explanation = The file is still valid, but the major crawlers skip the line. That includes Host, which Yandex dropped in 2018.
unknown_directive_host = Host was only ever read by Yandex, which dropped it in 2018
unknown_directive_help_host = delete the line, and redirect other hosts to the main one with status 301
unknown_directive_finding = the major crawlers do not know { $word }, and skip this line
unknown_directive_help = delete it, unless you know of a crawler that reads it

## unreachable-sitemap

unreachable_sitemap_summary = A sitemap on a host that no crawler can reach
unreachable_sitemap_explanation = A site that is built with the settings for development often names its sitemap on `localhost`, a private address or an internal name. Search engines cannot fetch it there. kapu judges by the name alone. It passes `example.com`, `.example`, and `.test` with plain `https://`, which manuals use for a real site.
unreachable_sitemap_own_computer = search engines cannot fetch this sitemap, because { $host } is an address that works only on your own computer
unreachable_sitemap_private_network = search engines cannot fetch this sitemap, because { $host } works only inside a private network
unreachable_sitemap_no_such_host = search engines cannot fetch this sitemap, because { $host } is not the name of a site on the internet
unreachable_sitemap_placeholder = { $host } looks like a placeholder, so search engines will not find your sitemap there
unreachable_sitemap_malformed = search engines cannot fetch this sitemap, because its host or port is not valid
unreachable_sitemap_help = write the public address of your site; if a program makes this file, set the site's URL there

## unrendered-template

unrendered_template_summary = Template code or front matter that was left in the file
unrendered_template_explanation = A site generator or a server should have replaced this code, but crawlers get it as it stands. A sitemap is then not found, a rule blocks nothing, and the lines under a condition always count. This finding takes the place of those that the code causes. A rule that seems meant for broken links, such as `Disallow: /*{"{{"}`, is passed over; silence any other with `# kapu: ignore[unrendered-template]`.
# $text is the template code.
unrendered_template_value = the template code { $text } was never replaced, so crawlers take it for plain text
unrendered_template_comment = the template code { $text } was never replaced; crawlers take its `#` for a comment, and obey what is left of the line
unrendered_template_control = the template code { $text } was never run, so crawlers obey all the lines around it, whatever its condition says
unrendered_template_help = serve the file that the template makes, or write out by hand what should stand here
unrendered_template_front_matter = this front matter, which ends on line { $last }, is meant for a site generator and should not reach crawlers
unrendered_template_help_front_matter = serve the file that the generator makes, or delete these lines
