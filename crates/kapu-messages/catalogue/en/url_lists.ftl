### Lists of URLs to check, and URLs that can be read in two ways.

## What was guessed

urls_column = column { $number }
urls_column_with_heading = column { $number } ({ $heading })
urls_other_columns = only { $column } is checked, and not { $others }, which may hold URLs too
urls_late_column = only { $column } is checked, and not { $other }, which has URLs too from line { $line } on
urls_other_sheets = only the sheet { $sheet } is checked, and not { $others }
urls_other_sheets_with_urls = only the sheet { $sheet } is checked, and not { $others }; there are URLs in { $missed } too
urls_might_have_columns = each line has a { $delimiter } and is read as one URL
urls_might_be_a_row = { $text } in line { $line } is read as one URL
urls_might_be_two = { $text } in line { $line } may be two URLs that have run together, but is read as one
urls_title_with_url = line { $line } is above the headings and is taken for a title, so { $text } is not checked
urls_might_be_cut = line { $line } has more cells than the other rows, so its URL { $url } may be cut short
urls_in_another_column = the URL of line { $line } is not in { $column }, but is checked all the same
urls_several_in_a_cell = line { $line } has { $number } URLs together, and each is checked by itself
urls_inside_a_cell = a quoted cell in line { $line } goes on over lines with URLs, and those are not checked
urls_lone_quote = the URL of line { $line } has a lone quotation mark, and is checked without it
urls_guessed_encoding = it is not UTF-8, and reading it as { $encoding } is a guess; see that { $url } in line { $line } is spelled right
urls_lost_letter = { $url } in line { $line } has lost a letter to a wrong encoding, so the answer for it may be wrong
urls_more_warnings =
    { $number ->
        [one] { $number } more warning like these is not shown
       *[other] { $number } more warnings like these are not shown
    }

# $verdict is the one for the path. A host is a site's name, such as example.com.
urls_taken_as_host =
    { $verdict ->
        [allowed] { $text } could be a host or a path. It is read as a host; as the path { $path } it would be allowed for { $agent }. Start it with / or https:// to say which.
       *[blocked] { $text } could be a host or a path. It is read as a host; as the path { $path } it would be blocked for { $agent }. Start it with / or https:// to say which.
    }
urls_taken_as_path = { $text } could be a host or a path. It is read as the path { $path }; as a host it would be allowed for { $agent }. Start it with / or https:// to say which.
urls_two_slashes_taken_as_path =
    { $verdict ->
        [allowed] { $text } is read as a path, since it starts with /. As { $url } it would be allowed for { $agent }.
       *[blocked] { $text } is read as a path, since it starts with /. As { $url } it would be blocked for { $agent }.
    }

## Rows that are skipped

urls_verdict_skipped = skipped
urls_skipped_row = line { $line } is a row without a URL: { $text }
urls_skipped_cell = line { $line } has no URL in the column that is checked: { $text }
urls_misplaced_url = line { $line } has a URL, but not by itself in the column of URLs: { $text }
urls_formula_without_result = line { $line } has a formula in place of its URL; save the file in a spreadsheet, so that it has the result, or write the URL itself in the cell: { $text }
urls_cannot_ask = line { $line } of the list cannot be checked, and the rest is not read
urls_totals_with_unknown = { $totals }, { $number } without an answer
urls_totals_with_skipped =
    { $number ->
        [one] { $totals }; { $number } row skipped, in line { $lines }
       *[other] { $totals }; { $number } rows skipped, in lines { $lines }
    }
# A colon and the cause follow.
urls_cannot_read = cannot read URLs from { $file }
urls_some_elsewhere = some URLs belong to another scheme, host or port; drop { $flag } to ask each its own
urls_some_mistyped = some URLs are mistyped, and were not checked
urls_some_misplaced = some rows have a URL that was not checked; give each URL a line or a cell of its own, or start the line with # to leave it out

## Hints in the terminal

urls_hint_chooses = { $what }; { $flag } chooses another
urls_hint_states_encoding = { $what }; { $flag } states the encoding

## Why nothing can be checked

urls_no_urls_given = no URLs are given; name at least one to check
urls_no_agents_given = no crawlers are given; name at least one, such as Googlebot

# In these, "it" is the list.
urls_are_json = it is JSON; give a plain list or a CSV file
urls_are_markup = it is XML or HTML; give a plain list or a CSV file
urls_are_not_text = it is not plain text; unpack it, or save it as CSV
urls_are_an_archive = it is a ZIP archive, not an Excel workbook; unpack it, or save it as CSV
urls_workbook_older_or_locked = it is an older Office file, such as .xls, or it has a password; save it as CSV, or as .xlsx without a password
urls_workbook_format = it is an { $ending } spreadsheet; save it as CSV or .xlsx
urls_workbook_too_large = it is too large for a workbook, which may have { $packed } MiB, { $unpacked } MiB when unpacked, { $cells } cells, and { $elements } rows, texts, links and styles in all; save it as CSV, which may have any size
urls_workbook_damaged = it is damaged or cut off ({ $cause }); download it again, or save it as CSV
urls_no_such_column = no column of URLs is headed { $heading }; give its heading, or its number from 1
urls_no_such_sheet = it has no sheet { $name }, only { $sheets }
urls_no_sheets = it is not a workbook, so it has no sheets to choose from
urls_unclosed_quote = in line { $line }, a quotation mark before { $text } is never closed in its own cell, so it would hide what follows; remove the mark, or close it
urls_line_too_long = line { $line } is longer than 1 MiB; put each URL on its own
urls_mixed_encodings = line { $line } is damaged, or in another encoding than the lines above; if you joined several files, save each as UTF-8 first
urls_none = it holds none; each must start with http://, https:// or /
urls_unreadable = reading it failed: { $cause }
