### What kapu says to people, in English. The format is Fluent: https://projectfluent.org
###
### Backticks mark text of a file. Directives, tokens and paths are the same in every language.
### This file has the words that all operations share.

# What the language calls itself, for the switch on the page.
language_name = English

## Lists and counts. Commas, "and", "or" and digits follow Unicode's rules for the language.

# The last item of a list that is cut short: "a, b and 7 more".
list_more = { $number } more

count_findings =
    { $number ->
        [one] { $number } finding
       *[other] { $number } findings
    }

one_second = 1 second
# $number may have a fraction.
some_seconds = { $number } seconds

# The name of a file, or a URL, and what is said of it.
about = { $subject }: { $what }
# What happens, and then what to do.
with_advice = { $what }; { $advice }
# Two whole sentences.
two_sentences = { $first } { $second }

## Labels. The terminal puts them before a line, as in "warning: the file is empty".

severity_name =
    { $severity ->
        [error] error
        [warning] warning
       *[note] note
    }
label_help = help

## Hints in the terminal
## $flag and $command are what the user would type.

hint_lists_all = { $what }; { $flag } lists all
hint_for_a_table = { $what }; for a table, pass { $flag }
hint_see = { $what } (see { $flag })
hint_opens_it = { $what }; { $flag } opens it
hint_shows_why = { $command } shows why; { $what }
hint_what_is_lost = { $command } shows what is lost
hint_convert = convert it with { $command }
hint_see_findings = see what { $command } finds
hint_fix = { $flag } can fix { $number }.
hint_both_fixes = { $safe_flag } can fix { $safe_number }, and { $unsafe_flag } { $unsafe_number } more.
hint_format = { $file } would change; { $write_flag } in place of { $check_flag } does it

## Requests that are refused

error_empty_agent = an agent's name is empty; name a crawler, or `*` for one that the file does not name
error_agent_list = the agent { $name } looks like a list; give each crawler on its own
error_purpose_for_agent = { $name } is a purpose; name one of its crawlers, such as { $example }
error_no_agents = no agents are given; name at least one, or leave the list out to compare for all
error_not_a_url = { $text } is not a URL; give a path that starts with /, or a full http(s) URL
error_no_site = { $url } does not say which site it is on; give a full http(s) URL
error_invalid_url = { $url } is not a valid URL: { $cause }
error_agents_without_edit = agents are named, but no path or delay is given for them
error_opened_and_closed = the same thing is both opened and closed; keep one of the two
error_open_and_staging = the presets open and staging contradict each other; keep one
error_shop_pages_without_shop = a cart, checkout or account page is given, but only the preset shop blocks those
error_not_text = { $file } is not text; save it as plain text
error_oversize = { $file } is over the 512,000 bytes that crawlers read; shorten it
error_not_utf8 = { $file }:{ $line }: this line is not UTF-8; save the file as UTF-8
error_no_expectations = { $file } expects nothing; add an [[expect]] table
error_unknown_operation = no operation is called { $name }
error_malformed_request = the request is not as the operation needs it: { $cause }
error_binary_page = the page is not text; decompress it first, or for a file such as a PDF, give only its headers
error_answer_too_large = the answer would be larger than { $mebibytes } MiB; ask about fewer crawlers at a time
error_too_many_checks = Test up to { $urls } URLs and { $agents } crawlers at a time.
error_too_many_values = Give at most { $max } values of a kind.
error_value_too_long = A URL or a name is longer than { $max } bytes.

# Each follows a position in kapu.toml. $cause is the TOML parser's own message.
config_syntax = { $cause }
config_too_large = the file is too large: it has more than { $number } keys, values and signs; split it into several
config_unknown_profile = the profiles are { $profiles }
config_unknown_severity = expected error, warning or note
config_not_a_url = a URL starts with /, http:// or https://
config_not_a_pattern = a pattern starts with / or *
config_pattern_for_robots_txt = patterns leave out /robots.txt itself, so this tests nothing
config_empty_table = this table tests nothing; it needs an agent, and allow, allow-all, block or block-all
