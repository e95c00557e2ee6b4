use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "star-group-first",
    severity: Severity::Note,
    is_default: true,
    fix: "safe",
    summary: "The `*` group stands above a named group",
    explanation: "The standard says that order does not matter, and the major engines agree. A \
        simple crawler may take the first group that fits, and never reach its own.",
    bad: "User-agent: *\nDisallow: /cart/\n\nUser-agent: BadBot\nDisallow: /",
    good: "User-agent: BadBot\nDisallow: /\n\nUser-agent: *\nDisallow: /cart/",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    let mut groups = file.groups().skip_while(|group| !group.is_for_star());
    let Some(star) = groups.next() else { return };
    let Some(named) = groups.find(|group| !group.is_for_star()) else { return };
    let Some(line) = star.agents().find(|line| line.agent_name() == "*") else { return };
    let message = format!(
        "a crawler that takes the first group that fits stops here, even {}",
        quoted(named.first().agent_name())
    );
    let finding = report.line(line, message).help("move the `*` group below the named ones");

    let Some(last) = file.groups().rfind(|group| !group.is_for_star()).filter(Group::is_closed)
    else {
        return;
    };
    let stars = file
        .groups()
        .filter(|group| group.is_for_star() && group.first().number < last.first().number);
    finding.fix(Safety::Safe, || {
        let end = &last.block[last.block.len() - 1];
        stars.flat_map(move |star| {
            let moved = [file.newline.as_bytes(), &file.copy(star.block)].concat();
            [Splice::delete(star.block_span(&file.lines)), file.insert_after(end, moved)]
        })
    });
}
