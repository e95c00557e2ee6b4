### What an edit changes, and what a file is expected to do.

## Comparing two files

diff_same =
    { $agents ->
        [1] Same: no URL is opened or closed for this crawler.
       *[other] Same: no URL is opened or closed for any of { $agents } crawlers.
    }
diff_other_lines_change = But other lines change.
diff_undecided = Undecided: the files are too complex to compare in full, and no change was found so far. Try one crawler, or a smaller edit.

# $who is a list of names, which may end with diff_other_crawlers, or one of the two entries after that.
diff_impact =
    { $impact ->
        [closed] This shuts out { $who }.
        [mostly-closed] This closes most of the site to { $who }.
        [less] This blocks more URLs for { $who }.
        [more] This opens more URLs to { $who }.
        [reopened] This opens part of the site to { $who }.
        [opened] This opens the whole site to { $who }.
       *[mixed] This blocks some URLs and opens others for { $who }.
    }
diff_engine =
    { $crawler ->
        [Googlebot] Google Search
       *[Bingbot] Bing
    }
diff_other_crawlers =
    { $number ->
        [one] { $number } other crawler
       *[other] { $number } other crawlers
    }
diff_crawlers_for_purpose = { $number } crawlers for { $purpose }, such as { $example }
diff_crawlers = { $number } crawlers, such as { $example }
diff_only_unknown_names = This changes only the rules for names that no known crawler uses.
diff_incomplete = The files are too complex to compare in full, so there may be more changes, for any crawler.

diff_google_not_affected = Google Search is not affected.
diff_googlebot_not_affected = Googlebot is not affected.
diff_google_only_sitemaps = Google Search may crawl the same URLs as before, but its sitemaps change.
diff_part_of_google_affected = Googlebot is not affected, but the change reaches Google's { $agents }.
diff_google_not_compared = This comparison says nothing about Google Search.

diff_site_closed = The whole site is now closed to { $agents }
diff_site_mostly_closed = Most of the site is now closed to { $agents }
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
diff_legacy_change = { $file }: a very simple or old crawler may now treat { $url } differently, if it goes by the name { $agent }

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
expect_undecided = the file is too complex to tell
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
