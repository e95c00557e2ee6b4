//! Seeded files and URLs, over alphabets small enough that rules and URLs often meet.

use fastrand::Rng;

/// The agents that [`awkward_file`] names, nearly names, or does not name.
pub const AWKWARD_AGENTS: [&str; 7] = ["foo", "FOO", "bar", "foo-bar", "MJ", "MJ12bot", "nobody"];

/// One of `choices`.
pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// Up to `most` of `parts`, joined.
pub fn word(rng: &mut Rng, parts: &[&str], most: usize) -> String {
    (0..rng.usize(..=most)).map(|_| pick(rng, parts)).collect()
}

const PATH_PARTS: &[&str] = &[
    "a",
    "a",
    "b",
    "/",
    "/",
    "*",
    "$",
    "?",
    "=",
    ":",
    ";",
    " ",
    "%",
    "%2a",
    "%2F",
    "%61",
    "%c3%a9",
    "%C3%A9",
    "é",
    "%E9",
    "index.html",
    "index.htm",
    "robots.txt",
];

/// A file with every oddity that an engine is known to treat in a way of its own.
pub fn awkward_file(rng: &mut Rng) -> Vec<u8> {
    let boms: &[&[u8]] =
        &[b"", b"", b"", b"\xEF\xBB\xBF", b"\xEF\xBB", b"\xEF", b"\xEF\x11", b"\xFF\xFE"];
    let mut file = pick(rng, boms).to_vec();
    for number in 0..rng.usize(1..14) {
        let mut line = awkward_line(rng, number == 0).into_bytes();
        if rng.u8(..12) == 0 {
            line.insert(rng.usize(..=line.len()), pick(rng, b"\0\xE9\xC3\xA9#:\x0B "));
        }
        if rng.u8(..60) == 0 {
            // Puts Google's limit on the length of a line somewhere within the text.
            let padding = 16_663 - rng.usize(..=line.len());
            line.splice(0..0, std::iter::repeat_n(b' ', padding));
        }
        file.extend(line);
        file.extend(
            pick(rng, &["\n", "\n", "\n", "\r\n", "\r", "\n\r", "\n\n", "\r\r\n", ""]).bytes(),
        );
    }
    file
}

fn awkward_line(rng: &mut Rng, is_first: bool) -> String {
    let (key, value) = match rng.u8(..10) {
        kind if kind < 2 || is_first => {
            let keys = [
                "User-agent",
                "User-agent",
                "USERAGENT",
                "user agent",
                "User-agents",
                "User_agent",
            ];
            let values = [
                "*", "*", "foo", "Foo", "bar", "foo/2.1", "foo bar", "foo-bar", "foo,bar", "foo*",
                "* foo", "*foo", "MJ12bot", "", "é",
            ];
            (pick(rng, &keys), pick(rng, &values).to_owned())
        }
        2 => {
            (pick(rng, &["Sitemap", "site-map", "Crawl-delay", "Noindex", "", "#"]), "5".to_owned())
        }
        _ => {
            let keys = [
                "Disallow",
                "Disallow",
                "Disallow",
                "Allow",
                "Allow",
                "Allow",
                "allow",
                "DISALLOW",
                "Dissallow",
                "dissalow",
                "Disalow",
                "diasllow",
                "disallaw",
                "Allowed",
                "Disallow-x",
                "Alow",
            ];
            let start = pick(rng, &["/", "/", "/", "/", "*", ""]);
            (pick(rng, &keys), start.to_owned() + &word(rng, PATH_PARTS, 3))
        }
    };
    let indent = pick(rng, &["", "", "", " ", "\t", "\x0C"]);
    let separator = pick(rng, &[": ", ": ", ": ", ":", " : ", ":\t", " ", "\t ", "::"]);
    let ending = pick(rng, &["", "", "", " ", "\t", " # note", "#"]);
    format!("{indent}{key}{separator}{value}{ending}")
}

/// A URL that is likely to meet the rules of an [`awkward_file`].
pub fn awkward_url(rng: &mut Rng) -> String {
    let full = "https://example.com/";
    let start = pick(rng, &[full, full, full, "/", "/", "//", "example.com", "http://a", "a#", ""]);
    format!("{start}{}{}", word(rng, PATH_PARTS, 3), pick(rng, &["", "", "", "#top"]))
}

/// A `*` group of `count` rules made of `parts`.
pub fn star_group(rng: &mut Rng, count: usize, parts: &[&str], most_parts: usize) -> String {
    let rules = (0..count).map(|_| rule(rng, parts, most_parts));
    "User-agent: *\n".to_owned() + &rules.collect::<String>()
}

/// One line with a rule made of `parts`.
pub fn rule(rng: &mut Rng, parts: &[&str], most_parts: usize) -> String {
    let key = pick(rng, &["Allow", "Disallow"]);
    let start = pick(rng, &["/", "/", "/", "/", "/", "/*", "*", ""]);
    format!("{key}: {start}{}{}\n", word(rng, parts, most_parts), pick(rng, &["", "", "", "$"]))
}

/// Every path of up to `most` of `parts`.
pub fn all_paths(parts: &[&str], most: usize) -> Vec<String> {
    let longer = |paths: &Vec<String>| {
        Some(
            paths
                .iter()
                .flat_map(|path| parts.iter().map(move |part| format!("{path}{part}")))
                .collect(),
        )
    };
    std::iter::successors(Some(vec!["/".to_owned()]), longer).take(most + 1).flatten().collect()
}

/// A `*` group of `count` rules shaped like a large site's: a fifth wildcards, a tenth Allow.
/// 25,000 of them fit within the size limit.
pub fn large_site(count: usize) -> String {
    let rng = &mut Rng::with_seed(1);
    let mut name = |length| -> String { (0..length).map(|_| rng.lowercase()).collect() };
    let rules = (0..count).map(|number| {
        let key = if number % 10 == 3 { "Allow" } else { "Disallow" };
        match number % 15 {
            0 => format!("{key}: /*{}=\n", name(5)),
            5 => format!("{key}: /{}/*.{}$\n", name(2), name(2)),
            13 => format!("{key}: /{}/*{}\n", name(2), name(3)),
            _ => format!("{key}: /{}/{}\n", name(2), name(4)),
        }
    });
    "User-agent: *\n".to_owned() + &rules.collect::<String>()
}

/// Two files with the same verdicts, which only trying every interleaving of two rules can prove.
pub fn explosive_pair() -> [String; 2] {
    let (a, b, weight) = ("*a".repeat(30), "*b".repeat(30), "*".repeat(200));
    let stronger = format!("Allow: /{weight}{a}*b*z$\nAllow: /{weight}{b}*a*z$\n");
    [a.clone(), a + "****"]
        .map(|a| format!("User-agent: *\n{stronger}Disallow: /{a}*z$\nAllow: /{b}***z$\n"))
}

/// `file` without the line of that number, counted from 1. Other lines keep their numbers.
pub fn without_line(file: &[u8], number: u32) -> Vec<u8> {
    let (mut line, mut kept) = (1, Vec::new());
    for (at, &byte) in file.iter().enumerate() {
        let is_break = matches!(byte, b'\r' | b'\n');
        if line != number || is_break {
            kept.push(byte);
        }
        line += u32::from(is_break && !file[at..].starts_with(b"\r\n"));
    }
    kept
}

/// URLs on and around each word of `files` that looks like a rule, at most `most` of them.
pub fn urls_near_rules(rng: &mut Rng, files: &[&[u8]], most: usize) -> Vec<String> {
    let text = String::from_utf8_lossy(&files.join(&b'\n')).into_owned();
    let words = text.split(|c: char| !c.is_ascii_graphic() || matches!(c, ':' | '#'));
    let patterns = Vec::from_iter(words.filter(|word| word.starts_with(['/', '*'])).chain(["/"]));
    let url = |_| {
        let other = pick(rng, &patterns).replace(['*', '$'], "");
        let pattern = format!("{}*", pick(rng, &patterns).trim_end_matches('$'));
        let parts = pattern
            .split_inclusive('*')
            .map(|part| part.replace('*', pick(rng, &["", "x", &other])));
        let path: String = parts.collect();
        format!("https://example.com/{}", path.strip_prefix('/').unwrap_or(&path))
    };
    (0..most).map(url).collect()
}
