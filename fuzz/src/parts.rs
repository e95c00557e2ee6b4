//! Makes several values of one input, in a way that keeps the seeds readable.

use memchr::memmem;

const SEPARATOR: &[u8] = b"\n---\n";

/// The stretches between lines of `---`. The last takes the rest, and missing ones are empty.
pub fn parts<const COUNT: usize>(input: &[u8]) -> [&[u8]; COUNT] {
    let mut parts = [&input[..0]; COUNT];
    let mut rest = input;
    for (index, part) in parts.iter_mut().enumerate() {
        let is_last = index + 1 == COUNT;
        match memmem::find(rest, SEPARATOR) {
            Some(end) if !is_last => {
                *part = &rest[..end];
                rest = &rest[end + SEPARATOR.len()..];
            }
            _ => {
                *part = rest;
                break;
            }
        }
    }
    parts
}

/// A value for each line. A `¶` stands for a line break within a value.
pub fn lines_of(part: &[u8]) -> Vec<String> {
    String::from_utf8_lossy(part).lines().map(|line| line.replace('¶', "\n")).collect()
}
