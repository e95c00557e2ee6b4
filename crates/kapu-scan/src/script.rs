//! Tells a script from a site's robots.txt. Their names do not: `run.sh` and `bun.sh` are both hosts.

use kapu_input::starts_with_any_case;

/// Python, the shell and Perl share these with Paraguay, Saint Helena and Poland.
const ENDINGS: [&str; 3] = [".py", ".sh", ".pl"];

/// How lines of such scripts begin, and those of a robots.txt or an error page do not.
const STATEMENTS: [&str; 10] =
    ["import ", "def ", "print(", "use strict", "set -", "echo ", "cd ", "curl ", "wget ", "kapu "];

/// Only plain signs count, since a site may serve anything. `start` is the start of the file.
pub(crate) fn is_script(name: &str, start: &str) -> bool {
    if !ENDINGS.iter().any(|ending| name.ends_with(ending)) {
        return false;
    }
    if start.starts_with("#!/") {
        return true;
    }
    let is_web_page = start.trim_start().starts_with('<');
    let has_group = start.lines().any(|line| starts_with_any_case(line, "user-agent"));
    !is_web_page && !has_group && start.lines().any(is_statement)
}

fn is_statement(line: &str) -> bool {
    let line = line.trim_start();
    let is_python_import = line.starts_with("from ") && line.contains(" import ");
    is_python_import || STATEMENTS.iter().any(|statement| line.starts_with(statement))
}

#[cfg(test)]
mod tests {
    use super::is_script;

    #[test]
    fn a_script_is_known_by_its_lines() {
        assert!(is_script("run.sh", "#!/bin/sh\n"));
        assert!(is_script("run.sh", "for host in $(cat hosts); do\n  curl $host\ndone\n"));
        assert!(is_script("fetch.py", "import requests\nHEADERS = {'User-Agent': 'a'}\n"));
        assert!(is_script("fetch.py", "from urllib import request\n"));
    }

    #[test]
    fn what_a_site_may_serve_is_no_script() {
        let page = "<script type=module>\nimport a from '/a.js'\n</script>";
        for served in ["", "Not found", "User-agent: *\necho Disallow: /\n", page] {
            assert!(!is_script("bun.sh", served), "{served}");
        }
        assert!(!is_script("example.com", "#!/bin/sh\n"));
    }
}
