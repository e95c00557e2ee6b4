## The form of a robots.txt
## A warning is made of three parts: what the file is, what that does, and what to do.

# These stand where a file's name would.
file_unnamed = the file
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
