//! Well-formed rules over an alphabet that the test chooses, and a way to delete one.

use fastrand::Rng;

use super::random::{pick, word};

const PATTERN_STARTS: &[&str] = &["/", "/", "/", "/", "/", "/*", "*", ""];
const PATTERN_ENDS: &[&str] = &["", "", "", "$"];

/// A `*` group of `count` rules made of `parts`.
pub fn star_group(rng: &mut Rng, count: usize, parts: &[&str], max_parts: usize) -> String {
    let mut file = String::from("User-agent: *\n");
    for _ in 0..count {
        file.push_str(&rule(rng, parts, max_parts));
    }
    file
}

/// One line with a rule made of `parts`, such as `Disallow: /*ab$`.
pub fn rule(rng: &mut Rng, parts: &[&str], max_parts: usize) -> String {
    let key = pick(rng, &["Allow", "Disallow"]);
    let start = pick(rng, PATTERN_STARTS);
    let middle = word(rng, parts, max_parts);
    let end = pick(rng, PATTERN_ENDS);
    format!("{key}: {start}{middle}{end}\n")
}

/// `file` with the line of that number, counted from 1, left blank. Other lines keep their numbers.
pub fn without_line(file: &[u8], number: u32) -> Vec<u8> {
    let mut kept = Vec::new();
    let mut current_line = 1;
    for (offset, &byte) in file.iter().enumerate() {
        let is_line_break = matches!(byte, b'\r' | b'\n');
        if is_line_break || current_line != number {
            kept.push(byte);
        }
        // CRLF is one break, which is counted at its LF.
        let starts_crlf = file[offset..].starts_with(b"\r\n");
        if is_line_break && !starts_crlf {
            current_line += 1;
        }
    }
    kept
}
