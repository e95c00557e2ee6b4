//! Every `console` block of the README and the manual shows what kapu really prints.

use std::fs;

use crate::support::{repository, run_in};

#[test]
fn examples_show_real_output() {
    let docs = fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    let mut examples = 0;
    for page in pages.chain([repository().join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        for block in text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap())
        {
            for example in block.split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let arguments =
                    ["kapu ", "cargo run -q -- "].iter().find_map(|p| command.strip_prefix(p));
                let ran = run_in(&repository(), Vec::new(), arguments.unwrap());
                assert_eq!((ran.out + &ran.err).trim_end(), shown.trim_end(), "{}", page.display());
                examples += 1;
            }
        }
    }
    assert!(examples > 0);
}
