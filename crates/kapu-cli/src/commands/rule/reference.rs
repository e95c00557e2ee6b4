//! Writes the page `docs/rules.md`.

use std::io::{self, Write};

use kapu_audit::AuditRule;
use kapu_author::lint::{Rule, all_rules};

const LINT_RULES_HEADING: &str = "\
# Lint rules

<!-- Made by `kapu rule --markdown`; edit the rule's own file, or its words in the catalogue. -->

[Linting](lint.md) tells how to run, choose and silence them. The findings of an audit are
[further down](#audit-findings).

| Rule | Kind | Finds |
|---|---|---|";

const AUDIT_RULES_HEADING: &str = "
# Audit findings

These show only in a whole site. [Auditing a site](audit.md) tells how to look for them.

| Finding | Severity | Meaning |
|---|---|---|";

pub fn write_page(out: &mut impl Write) -> io::Result<()> {
    write_lint_rules(out)?;
    write_audit_rules(out)
}

fn write_lint_rules(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{LINT_RULES_HEADING}")?;
    for rule in all_rules() {
        let name = rule.name;
        writeln!(out, "| [`{name}`](#{name}) | {} | {} |", rule.traits(), rule.summary)?;
    }
    for Rule { name, explanation, bad, good, .. } in all_rules() {
        writeln!(out, "\n## {name}\n\n{explanation}")?;
        writeln!(out, "\n```text\n{bad}\n```\n\nBetter:\n\n```text\n{good}\n```")?;
    }
    Ok(())
}

fn write_audit_rules(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{AUDIT_RULES_HEADING}")?;
    for AuditRule { name, severity, summary, .. } in kapu_audit::ALL_RULES {
        writeln!(out, "| [`{name}`](#{name}) | {severity} | {summary} |")?;
    }
    for AuditRule { name, explanation, source, .. } in kapu_audit::ALL_RULES {
        writeln!(out, "\n## {name}\n\n{explanation} [Source]({source}).")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::fs;

    #[test]
    fn the_reference_page_is_current() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/rules.md");
        let committed = fs::read(path).unwrap();

        let mut current = Vec::new();
        super::write_page(&mut current).unwrap();
        assert!(committed == current, "run `cargo run -- rule --markdown > docs/rules.md`");
    }
}
