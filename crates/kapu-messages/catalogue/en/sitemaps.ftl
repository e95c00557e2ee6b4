### Sitemaps.

## Sitemaps that cannot be read to their end
##
## Each entry follows the name of the sitemap, which is what "it" means.

# $cause is what the operating system or the unpacker said.
sitemap_unreadable = { $cause }
sitemap_empty = it is empty
sitemap_not_text = it is neither XML nor text
sitemap_too_large = it is larger than { $mebibytes } MiB
sitemap_cut_off = it is cut off before its end
# $cause is what the network said, such as "no complete answer within 30 s".
sitemap_download_broke_off = its download broke off, so the rest of it is missing: { $cause }
sitemap_read_in_part = it is larger than { $mebibytes } MiB, so the rest of it was not read; split it
sitemap_too_many_entries = it has more than { $number } entries, so the rest of it was not read; split it
sitemap_entries_too_large = its entries take more than { $mebibytes } MiB of memory, so the rest of it was not read; split it
sitemap_line_too_long = a line is longer than { $mebibytes } MiB
sitemap_markup_too_long = a tag or a run of text is longer than { $mebibytes } MiB
# $cause is what the XML parser said.
sitemap_invalid_xml = its XML breaks off near byte { $offset }: { $cause }
sitemap_defines_entities = it defines XML entities, which no sitemap needs
sitemap_nested_too_deep = its elements nest more than { $depth } deep
sitemap_no_root = it has no root element
sitemap_web_page = it is a web page, not a sitemap
sitemap_unknown_root = its root element is { $tag }, so it is not a sitemap
sitemap_no_full_url = it holds no full URL, so it is not a sitemap
# Here the file is a robots.txt, and $value is that of a Sitemap line.
sitemap_line_not_url = { $value } is not a full URL

## Faults of a sitemap that can still be read

sitemap_over_size_limit = it has more than { $mebibytes } MiB, which the protocol forbids; split it
sitemap_over_entry_limit = it has more than { $number } entries, which the protocol forbids; split it
sitemap_damaged_gzip = its gzip data is damaged, or has something after its end
sitemap_no_entries = it lists no URL
sitemap_wrong_namespace = its namespace is { $found }, but must be exactly { $expected }; Google rejects any other
sitemap_missing_namespace = it has no namespace, which Google requires; add { $declaration } to its first tag
sitemap_wrong_extension_namespace = the namespace of { $prefix } is { $found }, but must be exactly { $expected }
sitemap_undeclared_prefix = it uses the prefix { $prefix } without declaring its namespace; search engines may reject the file
sitemap_bare_ampersand = a bare `&` must be written `&amp;`; search engines may reject the file
sitemap_unclosed_entry = a { $tag } is never closed
sitemap_entry_without_url = an entry has no { $tag }; search engines may reject the file
sitemap_too_many_items = an entry has more than { $number } images, videos or alternates, so the rest of them are left out
sitemap_second_loc = an entry has a second `<loc>`, which is left out
sitemap_loc_outside_entry = a `<loc>` stands outside any entry, and is left out
sitemap_invalid_date = a date is not valid, and is left out; write it like 2026-01-31
sitemap_date_not_w3c = a `<lastmod>` is no W3C date, which Google reports as invalid; write 2026-01-31, or 2026-01-31T08:15:00+01:00 with the `T` and the zone
sitemap_empty_date = a `<lastmod>` is empty; give it a date, or leave it out
sitemap_url_too_long = a URL has { $length } characters or more, which the protocol forbids
sitemap_space_in_url = a URL has a space in it; write that as %20, and give each URL on its own
sitemap_skipped_not_full_url = skipped { $url }, which is not a full URL
sitemap_skipped_undecodable = skipped { $url }, which has an undefined entity or a wrong encoding
sitemap_skipped_control_character = skipped { $url }, which has a line break or another control character
# $number is at least 4.
sitemap_skipped_in_all = skipped { $number } entries in all
sitemap_too_many_sitemaps = indexes go on past { $levels } levels or { $number } sitemaps, so the rest were not read
sitemap_names_itself = it names itself
sitemap_invalid_child_url = it names a sitemap by an invalid URL
# $scope is the start of a URL, and $number counts the URLs that do not start with it.
sitemap_out_of_scope = it may only list URLs under { $scope }, but has { $number } elsewhere, such as { $example }

## Listing the URLs of a sitemap

sitemap_none_named = { $file } names no sitemap
# It follows the name of a robots.txt.
sitemap_robots_txt_too_large = crawlers read only its first { $bytes } bytes, so later Sitemap lines are left out
sitemap_give_own_address = give the sitemap's own address, often /sitemap.xml
sitemap_check_address = check the address

# Stands for the name of a sitemap that has none.
sitemap_unnamed = the sitemap
