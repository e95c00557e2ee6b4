### What a file does, in plain words.

## The URLs of a pattern. Each stands beside the pattern, or follows "Blocks" or "Opens".

pattern_whole_site = the whole site
pattern_home_page = the home page
pattern_home_page_with_query = the home page with any parameters, such as /?p=1
pattern_one_url = exactly this URL
pattern_folder = everything in this folder
pattern_any_folder = everything that is inside any folder
pattern_file = this file, and any URL that starts with its name
pattern_start = every URL that starts this way
pattern_start_with_example = every URL that starts this way, such as { $example }
pattern_ending = every URL that ends in { $ending }
pattern_ending_in_folder = every URL in { $folder } that ends in { $ending }
pattern_containing = every URL that has { $text } in it
pattern_containing_in_folder = every URL in { $folder } that has { $text } in it
pattern_other = URLs such as { $example }, with any text for the *
# $urls is one of the above. $examples is a list of $number URLs that get the other verdict.
pattern_with_exceptions =
    { $urls } (but { $examples } { $number ->
        [one] is
       *[other] are
    } { $verdict ->
        [allowed] open
       *[blocked] blocked
    })
# The last item of such a list.
pattern_other_exceptions = others
# $pattern is that of one of $number contrary rules.
pattern_with_crossing_rules =
    { $urls } (but { $number ->
        [one] the rule for { $pattern } { $verdict ->
            [allowed] opens
           *[blocked] blocks
        }
       *[other] rules such as { $pattern } { $verdict ->
            [allowed] open
           *[blocked] block
        }
    } some)
pattern_with_some_exceptions = { $urls } (with exceptions)
pattern_with_unknown_exceptions = { $urls } (there may be exceptions)

## What some crawlers may fetch
##
## $who is a list of names, which may end with explain_other_engines.

explain_access_all = { $who } may crawl the whole site.
explain_access_none = { $who } may not crawl this site at all.
explain_access_except = { $who } may crawl this site, except:
explain_access_only = { $who } may crawl only these parts of this site:
explain_access_except_urls = { $who } may crawl this site, except URLs such as { $urls }.
explain_access_only_urls = { $who } may crawl only a part of this site, such as { $urls }.
explain_access_incomplete = { $who } may crawl part of this site. The file is too complex to list every rule, but these count:
explain_access_undecided = { $who }: the file is too complex to tell what may be crawled.
explain_home_page_blocked = The home page is blocked for { $who }.
explain_rules_not_shown = There are other rules for { $agents }.

explain_other_engines =
    { $share ->
        [most] most other search engines
        [some] search engines that the file does not name
       *[all] other search engines
    }
# The same at the start of a sentence.
explain_other_engines_alone =
    { $share ->
        [most] Most other search engines
        [some] Search engines that the file does not name
       *[all] Other search engines
    }

# $base is Google, Bing or explain_other_engines. $closed and $opened are lists of URLs.
explain_same_as = { $who } may crawl the same as { $base }.
explain_less_than = { $who } may crawl the same as { $base }, but not URLs such as { $closed }.
explain_more_than = { $who } may crawl the same as { $base }, and also URLs such as { $opened }.
explain_other_than = { $who } may crawl the same as { $base }, plus URLs such as { $opened }, but not URLs such as { $closed }.
explain_same_rules = The rules for { $base } also apply to { $who }.

# The first of these comes before the others. $who is Google, Bing, Yandex or explain_smaller_engines.
explain_engines_differ = Engines read these rules differently.
explain_reads_less = { $who } must also skip URLs such as { $closed }.
explain_reads_more = { $who } may also crawl URLs such as { $opened }.
explain_reads_other = { $who } may also crawl URLs such as { $opened }, but must skip URLs such as { $closed }.
explain_smaller_engines = smaller engines
# The same at the start of a sentence.
explain_smaller_engines_alone = Smaller engines

## Rows of a table of rules

explain_row_patterns = { $patterns }
explain_row_folder = { $folder }…
explain_row_examples = such as { $patterns }
# $patterns is explain_row_patterns or explain_row_examples.
explain_row_parts_of_folder = { $number } parts of this folder ({ $patterns })
explain_row_more = { $number } more
explain_row_line = line { $line }

## Crawlers that are no search engines

explain_topic_ai_training = AI training
explain_topic_ai_answers = AI answers
explain_topic_link_previews = Link previews
explain_topic_other_crawlers = Other crawlers

# $who is a list of $number names, or one of the four entries below.
explain_access_level =
    { $number ->
        [one] { $who } is
       *[other] { $who } are
    } { $level ->
        [shut-out] shut out.
        [mostly-shut-out] shut out, with exceptions.
        [own-limits] let in, with other limits.
        [like-google] let in where Google is.
        [like-other-engines] let in where other search engines are.
        [everywhere] let in everywhere.
       *[undecided] undecided, because the file is too complex.
    }
explain_all_crawlers = All { $number } crawlers, such as { $example },
explain_other_crawlers = { $number } others, such as { $example },
explain_all_others = All
explain_the_rest = The rest
explain_star_is_ignored =
    { $others ->
        [0] { $example } is let in everywhere, because it obeys only rules that name it.
       *[other] { $example } and { $others } more are let in everywhere, because they obey only rules that name them.
    }

## Delays, content signals and sitemaps

explain_topic_delay = Delay
explain_topic_content_signals = Content signals
explain_topic_sitemaps = Sitemap

# $who is a list of names, lint_unnamed_crawlers, or one of the next two entries.
explain_delay = The file asks { $who } to wait { $time } between requests.
explain_crawlers = crawlers
explain_most_crawlers = most crawlers
explain_more_delays =
    { $number ->
        [one] There is { $number } more delay for other crawlers.
       *[other] There are { $number } more delays for other crawlers.
    }
explain_delay_ignored = Crawl-delay is ignored by { $agents }.

# $uses is one of the signals entries below.
explain_signals = The file tells { $who } that { $uses }.
explain_more_signals =
    { $number ->
        [one] There is { $number } more statement.
       *[other] There are { $number } more statements.
    }
explain_signals_block_nothing = Signals are only wishes, and block nothing.

# $pages is one of the first two. $permitted and $forbidden are lists of signals_use.
signals_whole_site = this site
signals_some_pages = the pages in { $scope }
signals_permitted = { $pages } may be used for { $permitted }
signals_forbidden = { $pages } may not be used for { $forbidden }
signals_both = { $pages } may be used for { $permitted }, but not for { $forbidden }
signals_with_reuse = { $uses } (with { $reuse })
signals_only_reuse = { $reuse } holds for { $pages }
signals_use =
    { $name ->
        [search] search
        [ai-answers] AI answers
       *[ai-training] AI training
    }

explain_sitemaps = { $urls }
explain_no_sitemap = The file names none.

## What a block does not do, and mistakes

explain_topic_obedience = Only a request
explain_may_not_obey = { $agents } may not obey robots.txt.
explain_topic_hiding = Search results
explain_blocked_is_not_hidden = A blocked page can still appear there.

explain_no_mistakes = No mistakes found.
explain_nothing_else = Nothing else found.
explain_only_notes =
    { $notes ->
        [one] No errors or warnings, but { $notes } note.
       *[other] No errors or warnings, but { $notes } notes.
    }
explain_not_all_checked = No mistakes found so far, but not everything was checked.

explain_warning_incomplete = this file is too complex to explain in full, so some of its rules are missing here
explain_warning_retired = no crawler uses the name { $agent } any more, so rules for it keep nobody out
explain_warning_lines_cut = only the first { $number } lines are explained one by one

## The meaning of a line

# $reason is one of the entries that start in lower case.
meaning_nothing = Does nothing: { $reason }.
meaning_past_size_limit = crawlers stop reading after 512,000 bytes
meaning_no_directive = crawlers do not understand this line, and skip it
meaning_unknown_directive = the major crawlers do not know this word, and skip the line
meaning_noindex = search engines ignore noindex in robots.txt. It belongs in the page or its headers
meaning_outside_group = crawlers find no User-agent line above it
meaning_obeyed_by_nobody = no crawler obeys this group
meaning_unreadable = these crawlers cannot read the line, because of its spelling or the file's encoding
meaning_no_value = it has no value
meaning_bad_value = crawlers cannot read its value
meaning_for_other_crawlers = Not for the crawlers that you asked about.
meaning_undecided = The file is too complex to tell what this line does.

meaning_agent_star = The rules below are for every crawler that has no group of its own.
meaning_agent_empty = Names no crawler.
meaning_agent_known = The rules below are for { $agent } ({ $operator }, { $purpose }).
meaning_agent_of_unknown_operator = The rules below are for { $agent } ({ $purpose }).
meaning_agent_retired = This name is no longer in use.
meaning_agent_control_token = It fetches nothing: its rules say how pages may be used.
meaning_agent_may_not_obey = It may not obey them.
meaning_agent_unknown = The rules below are for { $name }, which kapu does not know.
meaning_agent_lookalike = Did you mean { $crawlers }?

meaning_decides =
    { $verdict ->
        [allowed] Opens { $urls }.
       *[blocked] Blocks { $urls }.
    }
meaning_cancels =
    { $verdict ->
        [allowed] Keeps these URLs open, although a Disallow lists them.
       *[blocked] Keeps these URLs blocked, although an Allow lists them.
    }
meaning_empty_disallow_cancels = Blocks nothing. Yandex reads it as `Allow: /`, which undoes a Disallow here.
meaning_nothing_for_engines = It does not work for { $engines }.
meaning_name_not_in_use = But no known crawler uses the name above.
meaning_leave_a_rule = Do not just delete it, because a group needs at least one rule.
meaning_only_ends_group = Changes no URL: { $reason }. Keep it, because a group needs at least one rule.
meaning_empty_rule =
    { $verdict ->
        [allowed] an empty Allow opens nothing
       *[blocked] an empty Disallow blocks nothing
    }
meaning_repeats =
    { $verdict ->
        [allowed] line { $line } already opens these URLs
       *[blocked] line { $line } already blocks these URLs
    }
meaning_open_anyway = these URLs are open without it
meaning_overruled =
    { $verdict ->
        [allowed] line { $line } wins, and blocks these URLs
       *[blocked] line { $line } wins, and keeps these URLs open
    }
meaning_no_slash = no URL matches it, because it does not start with `/`
meaning_robots_txt_itself = crawlers fetch robots.txt itself in any case
meaning_matches_nothing = no URL matches it, because of a space or another character that URLs spell differently

meaning_sitemap = Tells search engines where to find the list of this site's pages.
meaning_relative_sitemap = Names a sitemap, but search engines may ignore it, because it is not a full URL.
meaning_delay = Asks crawlers to wait { $time } between requests.
meaning_delay_ignored = Some ignore this, such as { $example }.
meaning_delay_ignored_by_all = Crawl-delay is ignored by { $agents }
meaning_second_delay = an earlier Crawl-delay counts for these crawlers
meaning_request_rate = Limits the number of requests to { $rate }. Few crawlers obey this.
meaning_visit_time = Limits visits to the hours { $hours }. No major search engine is known to obey this.
meaning_clean_param = Tells Yandex that these URL parameters do not change a page. It blocks nothing.
meaning_license = Points to the terms for using the content. It blocks nothing.
meaning_host = only Yandex read it, and stopped in 2018
meaning_signals = States that { $uses }. It blocks nothing.

## Tables and the report

explain_column_line = Line
explain_column_text = Text
explain_column_meaning = Meaning
explain_column_rule = Rule
explain_column_verdict = Effect
explain_column_urls = URLs
explain_title = What this robots.txt does
explain_heading_findings = Mistakes and advice
explain_heading_audiences = The rules for each crawler
explain_heading_lines = Line by line
explain_finding = Line { $line } ({ $text }): { $what }

## Hints in the terminal

explain_hint_lines = { $flag } explains every line.
explain_hint_lint = { $command } has the details.
explain_hint_noindex = { $command } keeps one out.
