//! The `Link` header of RFC 8288, such as `</a>; rel="canonical", </de>; hreflang=de`.

pub struct HeaderLink<'a> {
    pub target: &'a str,
    parameters: Vec<&'a str>,
}

impl<'a> HeaderLink<'a> {
    /// The value of the first parameter of that name, without its quotes.
    pub fn parameter(&self, name: &str) -> Option<&'a str> {
        let mut pairs = self.parameters.iter().filter_map(|parameter| parameter.split_once('='));
        let (_, value) = pairs.find(|(key, _)| key.trim().eq_ignore_ascii_case(name))?;
        Some(value.trim().trim_matches('"'))
    }
}

/// A URL and a quoted value may both hold commas and semicolons.
pub fn links_in_header(value: &str) -> Vec<HeaderLink<'_>> {
    let mut links = Vec::new();
    let mut rest = value;
    while let Some((_, after_bracket)) = rest.split_once('<')
        && let Some((target, after_target)) = after_bracket.split_once('>')
    {
        let (mut parameters, later_links) = split_outside_quotes(after_target, ',');
        rest = later_links;

        let mut link = HeaderLink { target: target.trim(), parameters: Vec::new() };
        while !parameters.is_empty() {
            let (parameter, later_parameters) = split_outside_quotes(parameters, ';');
            link.parameters.push(parameter);
            parameters = later_parameters;
        }
        links.push(link);
    }
    links
}

/// What stands before and after the first such `separator`.
fn split_outside_quotes(text: &str, separator: char) -> (&str, &str) {
    let mut is_quoted = false;
    for (index, character) in text.char_indices() {
        if character == '"' {
            is_quoted = !is_quoted;
        } else if character == separator && !is_quoted {
            return (&text[..index], &text[index + 1..]);
        }
    }
    (text, "")
}

#[cfg(test)]
mod tests {
    use super::links_in_header;

    #[test]
    fn separators_inside_a_url_or_quotes_do_not_split() {
        let links =
            links_in_header(r#"</a,b;c>; title="x, <y>; rel=z"; REL="canonical",</de>;rel=up"#);
        let found: Vec<_> = links.iter().map(|link| (link.target, link.parameter("rel"))).collect();
        assert_eq!(found, [("/a,b;c", Some("canonical")), ("/de", Some("up"))]);
    }
}
