### Access logs.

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

logs_caveat = Anyone can claim to be a crawler, and old requests are judged by today's robots.txt.
# In the terminal it follows logs_caveat.
logs_hint_caveat = { $ranges_flag } checks addresses, and { $since_flag } leaves out old requests.

logs_unverified =
    { $requests ->
        [one] { $requests } request
       *[other] { $requests } requests
    } by { $agent } could not be checked, because the log gives no IP address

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
logs_table_outside_ranges = Requests from addresses that the crawler's operator does not list
logs_table_violations = Violations
logs_table_pace = Speed compared with Crawl-delay
logs_table_draft = What the draft would change
logs_table_draft_urls = Most visited URLs that the draft changes
logs_table_folders = Folders
logs_table_parameters = Query parameters
logs_table_suggestions = Suggested rules
logs_table_rule_hits = Requests for the paths of each rule
logs_table_unused_rules = No crawler asked for these paths. For a Disallow, that is what you want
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
