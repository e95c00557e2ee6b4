### What kapu says to people, in English. The format is Fluent: https://projectfluent.org
###
### Backticks mark text of a file. Directives, tokens and paths are the same in every language.
### The parts are: common words, answers, lint, edits, sitemaps, audits, logs and scans.

## Lists and counts

list_comma = { $start }, { $next }
list_and = { $start } and { $last }
list_more = { $number } more

count_findings =
    { $number ->
        [one] { $number } finding
       *[other] { $number } findings
    }

# The name of a file, or a URL, and what is said of it.
about = { $subject }: { $what }
# What happens, and then what to do.
with_advice = { $what }; { $advice }
# Two whole sentences.
two_sentences = { $first } { $second }

## The form of a robots.txt
## A warning is made of three parts: what the file is, what that does, and what to do.

# These stand where a file's name would.
file_unnamed = the file
file_old = the old file
file_new = the new file
file_example = the example

file_other_text = { $file } is no robots.txt.
file_other_text_advice = Is it an error message, or the wrong file?
file_utf16 = { $file } is saved as UTF-16.
file_utf16_advice = Save it as UTF-8.
file_html = { $file } looks like an HTML page.
file_html_advice = Serve plain text at /robots.txt.
file_rtf = { $file } is Rich Text.
file_rtf_advice = Save it as plain text.
file_binary = { $file } is not text.
file_binary_advice = Save it as plain text, not packed.
file_oversize = { $file } is over the 512,000 bytes that crawlers read.
file_oversize_advice = Shorten it.
file_effect_rules_are_read = For { $agents } its rules are read all the same.
file_effect_no_rules = For { $agents } it holds no rules, so everything is allowed.
file_effect_ignored = For { $agents } the whole file is ignored, so everything is allowed.
file_effect_cut_off = For { $agents } it is cut off in line { $line }.

load_was_utf16 = The original is UTF-16, in which Google sees no rules. This is its UTF-8 copy: publish that.
load_was_not_utf8 = The original is not UTF-8. Retype each { "\uFFFD" } before you publish this copy.

## Fetching
## $outcome is a status or an error, such as "HTTP 404".

fetch_outcome = { $outcome }
fetch_outcome_at = { $outcome }, at { $url }
fetch_outcome_after_redirects =
    { $redirects ->
        [one] { $outcome } after { $redirects } redirect, at { $url }
       *[other] { $outcome } after { $redirects } redirects, at { $url }
    }
fetch_failed = could not fetch { $url }: { $outcome }

## Verdicts and their causes

verdict_allowed = allowed
verdict_blocked = blocked
verdict_unknown = unknown
verdict_under_profile =
    { $verdict ->
        [allowed] allowed under { $profile } ({ $cause })
       *[blocked] blocked under { $profile } ({ $cause })
    }

any_unnamed_crawler = any unnamed crawler

cause_rule = line { $line }: { $rule }
cause_no_matching_rule = no rule matches
cause_no_group = no group applies to this crawler
cause_robots_txt_itself = /robots.txt itself is always allowed
cause_unavailable = no file to go by
cause_unreachable = robots.txt is unreachable
cause_other_origin = another origin's robots.txt governs it
cause_not_a_url = this URL is mistyped; it must start with http:// or https://
# $fetch is a status or an error, such as "HTTP 404".
cause_with_fetch = { $cause } ({ $fetch })

check_may_not_obey = { $agent } may not obey robots.txt; this is what the file asks of it
check_totals = { $allowed } allowed, { $blocked } blocked

## The explanation of a verdict

# The labels of its lines.
explain_label_path = read as
explain_label_group = group
explain_label_matches = matches
explain_label_decision = decision
explain_label_delay = delay
explain_label_elsewhere = elsewhere

# $place is one of the next two, and $why one of the four after those.
group_chosen = { $group } ({ $place }): { $why }; read as { $profile }
group_at_line = line { $line }
group_at_lines = lines { $lines }, merged
group_own = the crawler's own, so no other group counts
group_fallback = no group names { $agent }, which falls back to { $group }
group_star = no group names { $agent }
group_first_that_fits = the first group that fits
group_none_fits = none names { $agent }, and none is for *; read as { $profile }
group_ignores_star = none names { $agent }, and it ignores *
group_no_file = none; read as { $profile }

match_length = length { $length }
match_length_with_note = length { $length }; { $note }
match_index_directory = an Allow for index.html also opens its folder
match_empty_disallow = an empty Disallow acts as `Allow: /`
match_query_spelling = `:` and `/` in a query equal their escapes

decision_only_match = line { $line } is the only rule that matches
decision_all_agree = all rules that match agree; line { $line } is the longest
decision_longer_wins =
    { $profile ->
        [yandex] line { $line } is longer than line { $rival } (Yandex does not count * and $), and the longer rule wins
       *[other] line { $line } is longer than line { $rival }, and the longer rule wins
    }
decision_allow_wins_tie =
    { $profile ->
        [yandex] line { $line } is as long as line { $rival } (Yandex does not count * and $), and Allow wins a tie
       *[other] line { $line } is as long as line { $rival }, and Allow wins a tie
    }
decision_no_rule =
    { $verdict ->
        [allowed] { $cause }, so the URL is allowed
       *[blocked] { $cause }, so the URL is blocked
    }

delay_kept = { $seconds } s between requests
delay_ignored = the file asks for { $seconds } s, but { $agent } ignores Crawl-delay

## Lists of URLs

urls_might_have_columns = each line of { $list } has a { $delimiter } and is read as one URL
urls_might_be_a_row = { $line } in { $list } is read as one URL
urls_guessed_encoding = { $list } is not UTF-8; reading it as { $encoding }
urls_skipped_row = { $list }: skipped a row without a URL: { $text }
urls_skipped_in_all = { $list }: skipped { $rows } rows in all
# In these, "it" is the list.
urls_are_json = it is JSON; give a plain list or a CSV file
urls_are_markup = it is XML or HTML; give a plain list or a CSV file
urls_are_not_text = it is not plain text; unpack it, or save it as CSV
urls_no_such_column = no column of URLs is headed { $heading }; give its heading, or its number from 1
urls_unclosed_quote = a quotation mark before { $text } is never closed
urls_line_too_long = a line is longer than 1 MiB; put each URL on its own
urls_none = it holds none; each must start with http://, https:// or /
urls_unreadable = reading it failed: { $cause }

## The list of crawlers

agents_column_crawler = crawler
agents_column_operator = operator
agents_column_profile = profile
agents_column_obeys = obeys
agents_column_basis = basis
agents_column_notes = notes
agents_falls_back = falls back to { $agent }
agents_ignores_star = ignores *
agents_control_token = only controls use
agents_retired = retired
agents_uncatalogued = not in the catalogue
agents_legend = ! does not claim to obey robots.txt, or is reported not to   ? no statement is known

## Comparing two files

diff_same =
    { $agents ->
        [1] Same: no URL changes its verdict for this crawler.
       *[other] Same: no URL changes its verdict for any of { $agents } crawlers.
    }
diff_different =
    { $changes ->
        [one] Different: { $changes } change of verdict.
       *[other] Different: { $changes } changes of verdict.
    }
diff_different_incomplete =
    { $changes ->
        [one] Different: { $changes } change of verdict, and the work limit may hide more.
       *[other] Different: { $changes } changes of verdict, and the work limit may hide more.
    }
diff_undecided = Undecided: no change was found before the work limit. Try one crawler, or a smaller edit.

diff_site_closed = The whole site is now closed to { $agents }
diff_site_mostly_closed = The site, but for what an Allow opens, is now closed to { $agents }
diff_site_opened = The whole site is now open to { $agents }
diff_site_reopened = The site is no longer closed to { $agents }
diff_for_agents = For { $agents }

diff_now_allowed = now allowed
diff_now_blocked = now blocked
diff_no_rule = no rule
diff_column_url = Example URL
diff_column_verdict = Now
diff_column_before = Decided before by
diff_column_after = Decided now by
diff_more_changes =
    { $number ->
        [one] … and { $number } more change
       *[other] … and { $number } more changes
    }
diff_more_sections =
    { $number ->
        [one] … and { $number } more set of crawlers
       *[other] … and { $number } more sets of crawlers
    }

diff_settings_title = Other lines
diff_setting_added = { $directive }: added { $added }
diff_setting_removed = { $directive }: removed { $removed }
diff_setting_replaced = { $directive }: { $removed } → { $added }
# $what is one of the three above.
diff_setting_for_agents = { $what }, for { $agents }
diff_legacy_change = { $file }: under the legacy profile, { $url } changes its verdict for { $agent }

## Expectations

expect_url =
    { $verdict ->
        [allowed] { $url } should be allowed for { $agent }
       *[blocked] { $url } should be blocked for { $agent }
    }
expect_pattern =
    { $verdict ->
        [allowed] all of { $pattern } should be allowed for { $agent }
       *[blocked] all of { $pattern } should be blocked for { $agent }
    }
expect_counterexample =
    { $verdict ->
        [allowed] { $url } is allowed ({ $cause })
       *[blocked] { $url } is blocked ({ $cause })
    }
expect_undecided = the question could not be settled within the work limit
expect_label_failed = failed
expect_label_undecided = undecided
expect_summary =
    { $total ->
        [one] { $file } meets { $met } of { $total } expectation
       *[other] { $file } meets { $met } of { $total } expectations
    }

# The two comments at the top of a first kapu.toml.
init_heading = What must stay true of robots.txt. A change that breaks any of it fails the test.
init_keys = allow and block list URLs. allow-all and block-all list patterns, which are proved.
init_wrote = Wrote { $file }. Add the URLs that matter most to you.

## Totals of findings, and fixes

totals_none = No findings.
# $totals is a list of the next three.
totals_found = Found { $totals }.
totals_errors =
    { $number ->
        [one] { $number } error
       *[other] { $number } errors
    }
totals_warnings =
    { $number ->
        [one] { $number } warning
       *[other] { $number } warnings
    }
totals_notes =
    { $number ->
        [one] { $number } note
       *[other] { $number } notes
    }
totals_likewise =
    { $number ->
        [one] likewise on line { $lines }
       *[other] likewise on lines { $lines }
    }

fix_summary =
    { $findings ->
        [one] { $file }: fixed { $findings } finding ({ $rules })
       *[other] { $file }: fixed { $findings } findings ({ $rules })
    }
fix_refused = nothing was fixed: { $cause }

## Writing files

save_no_change = { $file } needs no change
save_backup = the previous content is in { $file }; do not publish it
save_new_file = Wrote { $file }. It must be served at /robots.txt.

## The questions for a first file
## The words that a user must type, such as "wordpress" and "y", are the same in every language.

question_is_public = Should search engines find this site?
question_platform = What runs it: wordpress, woocommerce, blogger or other? [other]
question_is_shop = Is it a shop?
question_block_training = Keep AI training crawlers out?
question_sitemap = The URL of its sitemap? [none]
question_save = Save as robots.txt, instead of printing it?
question_retry_word = Please type one of those words.
question_retry_yes_no = Please type y or n.
question_retry_sitemap = Please give a full URL, such as https://example.com/sitemap.xml.

## Hints in the terminal
## $flag and $command are what the user would type.

hint_lists_all = { $what }; { $flag } lists all
hint_for_a_table = { $what }; for a table, pass { $flag }
hint_see = { $what } (see { $flag })
hint_opens_it = { $what }; { $flag } opens it
hint_shows_why = { $command } shows why; { $what }
hint_fix = { $flag } can mend { $number }.
hint_both_fixes = { $safe_flag } can mend { $safe_number }, and { $unsafe_flag } { $unsafe_number } more.
hint_format = { $file } would change; { $write_flag } in place of { $check_flag } does it

## Requests that are refused

error_empty_agent = an agent's name is empty; name a crawler, or `*` for one that the file does not name
error_agent_list = the agent { $name } looks like a list; give each crawler on its own
error_purpose_for_agent = { $name } is a purpose; name one of its crawlers, such as { $example }
error_no_agents = no agents are given; name at least one, or leave the list out to compare for all
error_not_a_url = { $text } is no URL; give a path that starts with /, or a full http(s) URL
error_no_site = { $url } names no site to ask; give a full http(s) URL
error_invalid_url = { $url } is no valid URL: { $cause }
error_agents_without_edit = agents are named, but no path or delay is given for them
error_opened_and_closed = the same thing is both opened and closed; keep one of the two
error_open_and_staging = the presets open and staging contradict each other; keep one
error_not_text = { $file } is not text; save it as plain text
error_oversize = { $file } is over the 512,000 bytes that crawlers read; shorten it
error_not_utf8 = { $file }:{ $line }: this line is not UTF-8; save the file as UTF-8
error_no_expectations = { $file } expects nothing; add an [[expect]] table
error_unknown_operation = no operation is called { $name }
error_malformed_request = the request is not as the operation needs it: { $cause }
error_too_many_checks = Test up to { $urls } URLs and { $agents } crawlers at a time.
error_too_many_values = Give at most { $max } values of a kind.
error_value_too_long = A URL or a name is longer than { $max } bytes.

# Each follows a position in kapu.toml. $cause is the TOML parser's own message.
config_syntax = { $cause }
config_unknown_profile = the profiles are { $profiles }
config_unknown_severity = expected error, warning or note
config_not_a_url = a URL starts with /, http:// or https://
config_not_a_pattern = a pattern starts with / or *
config_pattern_for_robots_txt = patterns leave out /robots.txt itself, so this tests nothing
config_empty_table = this table tests nothing; it needs an agent, and allow, allow-all, block or block-all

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

## Sitemaps that cannot be read to their end
##
## Each entry follows the name of the sitemap, which is what "it" means.

# $cause is what the operating system or the unpacker said.
sitemap_unreadable = { $cause }
sitemap_empty = it is empty
sitemap_not_text = it is neither XML nor text
sitemap_too_large = it is larger than { $mebibytes } MiB
sitemap_cut_off = it is cut off before its end
sitemap_line_too_long = a line is longer than { $mebibytes } MiB
sitemap_markup_too_long = a tag or a run of text is longer than { $mebibytes } MiB
# $cause is what the XML parser said.
sitemap_invalid_xml = its XML breaks off near byte { $offset }: { $cause }
sitemap_defines_entities = it defines XML entities, which no sitemap needs
sitemap_nested_too_deep = its elements nest more than { $depth } deep
sitemap_no_root = it has no root element
sitemap_web_page = it is a web page, not a sitemap
sitemap_unknown_root = its root element is { $tag }, so it is no sitemap
sitemap_no_full_url = it holds no full URL, so it is no sitemap
# Here the file is a robots.txt, and $value is that of a Sitemap line.
sitemap_line_not_url = { $value } is not a full URL

## Faults of a sitemap that can still be read

sitemap_over_size_limit = it has more than { $mebibytes } MiB, which the protocol forbids; split it
sitemap_over_entry_limit = it has more than { $number } entries, which the protocol forbids; split it
sitemap_damaged_gzip = its gzip data is damaged, or has something after its end
sitemap_no_entries = it lists no URL
sitemap_wrong_namespace = its namespace is not http://www.sitemaps.org/schemas/sitemap/0.9
sitemap_bare_ampersand = a bare `&` must be written `&amp;`; search engines may reject the file
sitemap_unclosed_entry = a { $tag } is never closed
sitemap_entry_without_url = an entry has no { $tag }; search engines may reject the file
sitemap_second_loc = an entry has a second `<loc>`, which is left out
sitemap_loc_outside_entry = a `<loc>` stands outside any entry, and is left out
sitemap_invalid_date = a date is not valid, and is left out; write it like 2026-01-31
sitemap_url_too_long = a URL has { $length } characters or more, which the protocol forbids
sitemap_space_in_url = a URL has a space in it; write that as %20, and give each URL on its own
sitemap_skipped_not_full_url = skipped { $url }, which is not a full URL
sitemap_skipped_undecodable = skipped { $url }, which has an undefined entity or a wrong encoding
sitemap_skipped_control_character = skipped { $url }, which has a line break or another control character
# $number is at least 4.
sitemap_skipped_in_all = skipped { $number } entries in all
sitemap_too_many_sitemaps = indexes go on past { $levels } levels or { $number } sitemaps
sitemap_names_itself = it names itself
sitemap_invalid_child_url = it names a sitemap by an invalid URL
# $scope is the start of a URL, and $number counts the URLs that do not start with it.
sitemap_out_of_scope = it may only list URLs under { $scope }, but has { $number } elsewhere, such as { $example }

## Listing the URLs of a sitemap

sitemap_none_named = { $file } names no sitemap
sitemap_give_own_address = give the sitemap's own address, often /sitemap.xml
sitemap_check_address = check the address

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
        [one] Not read: { $number } blocked page, where a hidden noindex would go unseen.
       *[other] Not read: { $number } blocked pages, where a hidden noindex would go unseen.
    }
audit_note_interrupted = The audit was interrupted.
audit_note_start_redirects = The start page redirects to another origin; audit { $url } too.
audit_note_page_cut = Only the first { $mebibytes } MiB of { $url } were read.
audit_note_finding_limit = Only the first { $number } findings of { $rule } are listed.
audit_note_sitemap_outside = The sitemap { $url } lies outside the folder, and was not read.
# $links are the names of symbolic links.
audit_note_unfollowed_links = Taken as absent, being links to a folder or to the outside: { $links }.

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
audit_html_severity =
    { $severity ->
        [error] error
        [warning] warning
       *[note] note
    }
audit_html_help_label = What to do:
# Closes a finding's advice as a sentence.
audit_html_help = { $help }.
audit_html_pages_heading = Pages
audit_html_column_url = URL
audit_html_column_standing = Standing
audit_html_column_status = Status
audit_html_column_sitemap = Sitemap
audit_html_column_causes = Because of
audit_html_in_sitemap = listed

## What all HTML reports share

html_footer = Made with kapu { $version } on { $date }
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
unreachable_file_message = robots.txt cannot be fetched ({ $cause }), and Google stops crawling a site in that state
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
broken_sitemap_help = mend the sitemap, or stop naming it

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
garbled_directive_message = { $text } is no directive that crawlers know, so it does nothing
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
conflicting_directives_message = { $permission } contradicts { $prohibition }: Google takes the stricter, and Yandex a meta tag that permits
conflicting_directives_help = delete the one that you do not mean

missing_comma_summary = Directives without a comma
missing_comma_explanation = Directives in one tag or header need commas between them. Here only a space separates two of them. kapu obeys both, but no search engine promises to do so. Put a comma between them.
missing_comma_message = only a space stands before { $directive }, which crawlers may not understand
missing_comma_help = put commas between directives

wrong_content_type_summary = robots.txt is not served as plain text
wrong_content_type_explanation = The standard says that robots.txt is served as `text/plain`, but the server sends another type, or none. Google reads the file all the same, but a stricter crawler may not. Set the server to send the file as plain text in UTF-8.
wrong_content_type_message = robots.txt is served as { $content_type }, and some crawlers read only plain text
wrong_content_type_missing = robots.txt is served as no Content-Type, and some crawlers read only plain text
wrong_content_type_help = serve it as text/plain; charset=utf-8

origin_without_file_summary = A related origin has no robots.txt
origin_without_file_explanation = A robots.txt holds for one origin: one scheme, host and port. The site refers to a subdomain, or to its own host under another scheme or port, and that origin has no robots.txt. Crawlers may fetch everything there, whatever the main file says. Give that origin a file of its own, or redirect it to the main origin.
origin_without_file_message = the site refers to { $origin }, which has no robots.txt, so none of the rules hold there
origin_without_file_help = give it a file of its own, or redirect it to the main origin

blocked_but_linked_summary = Links to blocked pages
blocked_but_linked_explanation = A page links to another page that robots.txt blocks. Crawlers do not fetch the blocked page, but they learn its URL from the link, and that URL can appear in search results without the text of the page. For a cart or a login page this often does no harm. If the URL must stay out of search, allow the page and give it a noindex.
blocked_but_linked_message = { $page } links to this page, so it can appear in search without its text: it is blocked by { $obstacle }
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

## The report on access logs

logs_title = Crawl log report
logs_dates = { $first } to { $last }
logs_no_crawler = No crawler was seen

# The first variable is the entry below, which a terminal prints in bold.
logs_summary =
    { $lines ->
        [one] { $requests_by_crawlers } in { $lines } line.
       *[other] { $requests_by_crawlers } in { $lines } lines.
    }
logs_requests_by_crawlers =
    { $requests ->
        [one] { $requests } request
       *[other] { $requests } requests
    } by { $crawlers ->
        [one] { $crawlers } crawler
       *[other] { $crawlers } crawlers
    }

# The front end fills in what it calls the two settings.
logs_caveat = A User-Agent can be forged (see { $ranges_setting }), and old lines are judged by today's file (see { $since_setting }).

logs_unverified =
    { $requests ->
        [one] { $requests } request
       *[other] { $requests } requests
    } by { $agent } could not be checked, for want of an IP address

## Labels below large numbers

logs_tile_lines = lines
logs_tile_requests = crawler requests
logs_tile_crawlers = crawlers
logs_tile_violations = violations

## Charts

logs_chart_busiest = The busiest crawlers
logs_chart_busiest_legend = Amber: it fetched something that is blocked.
logs_chart_days = Crawler requests on the latest days

## Titles of tables

logs_table_crawlers = Crawlers
logs_table_outside_ranges = Outside the published ranges
logs_table_violations = Violations
logs_table_pace = Pace against Crawl-delay
logs_table_draft = Under the draft
logs_table_draft_urls = Most visited URLs that the draft changes
logs_table_folders = Folders
logs_table_parameters = Query parameters
logs_table_suggestions = Suggested rules
logs_table_rule_hits = Hits for each rule
logs_table_unused_rules = Rules never hit; an obeyed Disallow is one
logs_approximate = { $title } (approximate)

## Headings of columns

logs_column_becomes = becomes
logs_column_crawler = crawler
logs_column_delay = delay
logs_column_example = example
logs_column_folder = folder
logs_column_gains = gains
logs_column_line = line
logs_column_loses = loses
logs_column_megabytes = MB
logs_column_minutes_too_fast = minutes too fast
logs_column_parameter = parameter
logs_column_peak = peak a minute
# The average number of requests.
logs_column_per_day = a day
logs_column_requests = requests
logs_column_requests_saved = requests saved
logs_column_robots_txt = robots.txt
logs_column_rule = rule
logs_column_statuses = statuses
logs_column_url = URL
logs_column_violations = violations

## Cells

logs_unknown_bot = { $agent } (unknown)
# As in "98% 2xx".
logs_status_share = { $percent }% { $class }xx
# Whether a crawler has asked for robots.txt.
logs_fetched = fetched
logs_not_fetched = not seen
logs_rule_at_line = line { $line }: { $rule }
logs_seconds = { $seconds } s
# What a URL becomes under the draft.
logs_allowed = allowed
logs_blocked = blocked
logs_more_rows = … and { $number } more

## The summary of a scan

# The first variable is the entry below, which a terminal prints in bold.
scan_summary =
    { $responses } in { $inputs ->
        [one] { $inputs } input
       *[other] { $inputs } inputs
    }; { $damaged ->
        [one] { $damaged } damaged record
       *[other] { $damaged } damaged records
    } skipped.
scan_responses =
    { $number ->
        [one] { $number } response
       *[other] { $number } responses
    }

scan_shares_title =
    { $number ->
        [one] Of the { $number } file with a 2xx status:
       *[other] Of the { $number } files with a 2xx status:
    }
scan_column_crawler = Crawler
# The share of files that name a crawler, and that let it have all, some or none of the site.
scan_column_named = Named
scan_column_all = Gets all
scan_column_some = Some
scan_column_none = None

scan_resumed =
    { $number ->
        [one] an earlier run had done { $number } input
       *[other] an earlier run had done { $number } inputs
    }
scan_failed =
    { $number ->
        [one] { $number } input could not be read
       *[other] { $number } inputs could not be read
    }
