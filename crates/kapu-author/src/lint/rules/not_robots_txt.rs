use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "not-robots-txt",
    severity: Severity::Error,
    is_default: true,
    fix: "",
    summary: "A web page, a document or other text in place of the file",
    explanation: "Servers often answer /robots.txt with their home page or an error page, and \
        word processors save formatting along with the text. Crawlers skip every line that is \
        not a directive, so such a file usually blocks nothing. kapu never rewrites it.",
    bad: "<!DOCTYPE html>\n<title>Not found</title>",
    good: "User-agent: *\nDisallow:",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    let Some(what) = file.what_else_it_is() else { return };
    let effect = match file.groups().any(|group| group.prohibitions().next().is_some()) {
        true => "crawlers obey only the lines in it that happen to read as rules",
        false => "crawlers find no rules in it, and may fetch everything",
    };
    report
        .file(1, format!("this is {what}, not a robots.txt: {effect}"))
        .help("serve a plain text file at /robots.txt, or answer 404 if you have no rules");
}
