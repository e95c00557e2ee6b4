### The watcher.

# The name of a kind of event, as the subject of a mail or the heading of a row.
watch_kind =
    { $kind ->
        [site-closed] The site is closed to search
        [file-unreachable] robots.txt cannot be reached
        [file-gone] robots.txt is gone
        [page-changed] A key page has changed
        [verdicts-changed] robots.txt has other rules
        [expectation-failed] An expectation has failed
        [sitemap-broken] A sitemap is broken
        [sitemap-shrank] A sitemap has shrunk
        [settings-changed] robots.txt has other settings
       *[recovered] Back to normal
    }
watch_all_sites = All sites
