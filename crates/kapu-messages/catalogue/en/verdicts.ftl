### Verdicts, and what they rest on.

## The form of a robots.txt
## A warning is made of three parts: what the file is, what that does, and what to do.

# These stand where a file's name would.
file_unnamed = the file
file_old = the old file
file_new = the new file
file_example = the example
file_standard_input = standard input

file_empty = { $file } is empty, so it blocks nothing
file_absent = the site has no robots.txt, so nothing is blocked: { $file } was not found
file_other_text = { $file } is not a robots.txt.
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
# It stands for the name `__usage_ai-training`, which belongs to no crawler.
any_crawler_of_training_draft = any crawler that follows the IETF's draft on AI training

cause_rule = line { $line }: { $rule }
cause_no_matching_rule = no rule matches
cause_no_group = no group applies to this crawler
cause_robots_txt_itself = /robots.txt itself is always allowed
cause_unavailable = there is no robots.txt to obey
cause_unreachable = robots.txt cannot be fetched
cause_other_origin = it is on another site, which has its own robots.txt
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
group_fallback = no group names { $agent }, so it obeys the group for { $group }
group_star = no group names { $agent }
group_first_that_fits = the first group that fits
group_none_fits = no group names { $agent }, and there is no * group; read as { $profile }
group_ignores_star = no group names { $agent }, and it ignores the * group
group_no_file = none; read as { $profile }

match_length = length { $length }
match_length_with_note = length { $length }; { $note }
match_index_directory = an Allow for index.html also opens its folder
match_empty_disallow = an empty Disallow acts as `Allow: /`
match_query_spelling = after a `?`, `:` and `/` also match `%3A` and `%2F`

decision_only_match = line { $line } is the only rule that matches
decision_all_agree = all rules that match agree; line { $line } is the longest
decision_longer_wins =
    { $profile ->
        [yandex] line { $line } is longer than line { $rival } (Yandex does not count * and $), and the longer rule wins
       *[other] line { $line } is longer than line { $rival }, and the longer rule wins
    }
decision_allow_wins_tie =
    { $profile ->
        [yandex] line { $line } is as long as line { $rival } (Yandex does not count * and $), and then Allow wins
       *[other] line { $line } is as long as line { $rival }, and then Allow wins
    }
decision_no_rule =
    { $verdict ->
        [allowed] { $cause }, so the URL is allowed
       *[blocked] { $cause }, so the URL is blocked
    }

delay_kept = { $seconds } s between requests
delay_ignored = the file asks for { $seconds } s, but { $agent } ignores Crawl-delay
