### Scans.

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
        [one] Of the { $number } robots.txt file that was read:
       *[other] Of the { $number } robots.txt files that were read:
    }
scan_column_crawler = Crawler
# The share of files that name a crawler, and that let it have all, some or none of the site.
scan_column_named = Named
scan_column_all = Gets all
scan_column_some = Some
scan_column_none = None
scan_column_exceptions = Exceptions
scan_column_home_blocked = No home page
scan_column_worse = Worse off
# It names the three headings above.
scan_columns_explained = Exceptions: the site is closed but for some paths (a part of Some). No home page: / is blocked. Worse off: it may not fetch something that an unnamed crawler may.

# Each label stands beside a number of responses.
scan_left_out_title = Not in the shares:
scan_left_out_revisits = revisits: the file is the same as in an earlier capture
scan_left_out_redirects = redirects
scan_left_out_missing = no file (4xx)
scan_left_out_unreachable = unreachable (5xx, 429 or no answer)
scan_left_out_undecodable = a body that cannot be decoded
scan_left_out_other_urls = other URLs than /robots.txt

scan_remark_revisits = The shares leave out the files that did not change, so do not quote them for the whole crawl.
scan_remark_upgraded = Files that an earlier release scanned: { $number }. It dropped revisits, and the last three columns leave those files out. To have both, scan into a new folder.
scan_remark_lost_bytes = Bytes that could not be read: { $number }. They, or the missing end of a file, may have held many more records than are counted as damaged.
scan_remark_undecided = Files that were too hard to decide, for the crawler with the most: { $number }.
scan_remark_not_text = Files that are web pages or other things, and are counted as crawlers read them: { $number }.
scan_remark_truncated = Files whose end is missing: { $number }.
scan_remark_no_site = Files that name no host, and so belong to no site: { $number }.
scan_remark_sites = These are responses, not sites. To count sites, load { $file } in DuckDB and run { $query }.

scan_html_title = robots.txt scan
scan_html_incomplete = This table is not complete. Inputs that could not be read: { $number }.
scan_html_remarks = Before you quote these figures
scan_tile_responses = responses
scan_tile_files = robots.txt files
scan_tile_revisits = revisits
scan_tile_damaged = damaged records
# What a site lets a crawler have.
scan_chart_none = Shut out
scan_chart_exceptions = Closed but for exceptions
scan_chart_some = Some paths blocked
scan_chart_all = All allowed
scan_chart_undecided = Undecided
scan_chart_shut_out = { $share } shut out

scan_resumed =
    { $number ->
        [one] an earlier run had done { $number } input
       *[other] an earlier run had done { $number } inputs
    }
scan_resumed_within =
    { $number ->
        [one] an earlier run had done part of { $number } input
       *[other] an earlier run had done part of { $number } inputs
    }
scan_failed =
    { $number ->
        [one] { $number } input could not be read
       *[other] { $number } inputs could not be read
    }

## Warnings

# It follows scan_failed and a semicolon.
scan_tries_again = the same command tries again
scan_no_responses = the inputs hold no HTTP response, so the table is empty
scan_other_files = { $folder } holds WARC files, so its other files ({ $number }, such as { $example }) are left out
scan_taken_for_file = { $name } is taken for one robots.txt, though it does not look like one; if it is a list, pipe it in as `-`
scan_damaged_records = { $input }: damaged records skipped: { $number }
scan_unreadable = cannot read { $input }: { $cause }
scan_stretch_lost = { $input }: part of it cannot be read, or its end is missing; the records there are lost, and may be many
scan_first_bad_row = { $input }: the first row that was skipped: { $cause }
scan_odd_bodies = no body in { $input } has a User-agent line, so every site seems to allow everything; is it the right column?
scan_status_assumed = { $input } has bodies without a `status`; each is taken for a file that came with a 200
scan_further_warnings = further warnings: { $number }
