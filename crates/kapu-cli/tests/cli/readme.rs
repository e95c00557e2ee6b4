//! Every `console` block of the README and the manual shows what kapu really prints.

use std::fs;
use std::path::PathBuf;

use crate::support::{repository, run_in};

/// A line that starts with `$ `, and the lines under it.
struct Example<'a> {
    arguments: &'a str,
    output: &'a str,
}

fn pages() -> Vec<PathBuf> {
    let mut pages = vec![repository().join("README.md")];
    for entry in fs::read_dir(repository().join("docs")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "md") {
            pages.push(path);
        }
    }
    pages
}

fn examples_in(page: &str) -> Vec<Example<'_>> {
    let mut examples = Vec::new();
    for after_opening in page.split("```console").skip(1) {
        let (block, _) = after_opening.split_once("```").unwrap();
        for example in block.split("\n$ ").skip(1) {
            let (command, output) = example.split_once('\n').unwrap_or((example, ""));
            let arguments = command.strip_prefix("kapu ");
            examples.push(Example { arguments: arguments.expect(command), output });
        }
    }
    examples
}

#[test]
fn examples_show_real_output() {
    let mut examples_run = 0;
    for page in pages() {
        for example in examples_in(&fs::read_to_string(&page).unwrap()) {
            let ran = run_in(&repository(), Vec::new(), example.arguments);
            let printed = ran.out + &ran.err;
            assert_eq!(printed.trim_end(), example.output.trim_end(), "{}", page.display());
            examples_run += 1;
        }
    }
    assert!(examples_run > 0);
}
