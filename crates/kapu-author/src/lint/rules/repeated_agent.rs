use std::collections::HashMap;

use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "repeated-agent",
    severity: Severity::Note,
    is_default: true,
    fix: "safe",
    summary: "Two groups for one name",
    explanation: "The standard merges them, and so do the major engines. A simple crawler may \
        read only the first, and a person may overlook the second. The fix joins groups that \
        have the same names.",
    bad: "User-agent: *\nDisallow: /a\n\nUser-agent: *\nDisallow: /b",
    good: "User-agent: *\nDisallow: /a\nDisallow: /b",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    let mut firsts = HashMap::<String, (Group<'_>, &Line<'_>)>::new();
    for group in file.groups() {
        let mut repeats = Vec::new();
        for line in group.agents().filter(|line| line.is_legible) {
            let (earlier, first) =
                *firsts.entry(line.value.to_ascii_lowercase()).or_insert((group, line));
            repeats.extend(
                (earlier.first().number != group.first().number).then_some((line, earlier, first)),
            );
        }
        let Some(&(line, earlier, first)) = repeats.first() else { continue };
        let finding = report
            .line(
                line,
                format!(
                    "{} already has a group at line {}; a simple crawler reads only one of them",
                    quoted(&line.value),
                    first.number
                ),
            )
            .help("put all its rules in one group");
        let names = repeats.len();
        let has_same_names = repeats
            .iter()
            .all(|(_, other, _)| other.first().number == earlier.first().number)
            && [group, earlier].iter().all(|group| group.agents().take(names + 1).count() == names);
        if has_same_names && group.is_plain() {
            finding.fix(Safety::Safe, || {
                let kept = group
                    .block
                    .iter()
                    .map(|line| if line.is(Key::UserAgent) { line.comment } else { line.bytes });
                let kept = kept
                    .filter(|bytes| !bytes.is_empty())
                    .flat_map(|bytes| [bytes, file.newline.as_bytes()]);
                [
                    file.insert_after(earlier.last(), Vec::from_iter(kept).concat()),
                    Splice::delete(group.block_span(&file.lines)),
                ]
            });
        }
    }
}
