## Lists and counts

list_comma = { $start }, { $next }
list_and = { $start } and { $last }
list_more = { $number } more

count_findings =
    { $number ->
        [one] { $number } finding
       *[other] { $number } findings
    }

# The name of a file, or a URL, and what is said of it.
about = { $subject }: { $what }
# What happens, and then what to do.
with_advice = { $what }; { $advice }
# Two whole sentences.
two_sentences = { $first } { $second }
