//! An audit for the terminal.

use std::io::{self, Write};

use kapu_audit::{Audit, Page};
use kapu_author::lint::Severity;

use super::{kinds, tally};
use crate::output::{BAD, BOLD, DIM, DOUBTFUL, GOOD, Safe, count, shortened, some_of};

const MOST_OF_A_KIND: usize = 5;

pub fn write_site(out: &mut impl Write, audit: &Audit, agent: &str) -> io::Result<()> {
    write_findings(out, audit)?;
    let pages =
        Vec::from_iter(tally(audit).iter().map(|(name, number)| format!("{number} {name}")));
    let (findings, total) =
        (count(audit.findings.len(), "finding"), count(audit.pages.len(), "page"));
    let partial = if audit.complete { "" } else { "Partial audit. " };
    writeln!(
        out,
        "{BOLD}{partial}{findings}{BOLD:#} in {total}, as {} sees them: {}.",
        Safe(agent),
        some_of(&pages, 6)
    )?;
    audit.notes.iter().try_for_each(|note| writeln!(out, "{}", Safe(note)))
}

pub fn write_page(out: &mut impl Write, audit: &Audit, agent: &str) -> io::Result<()> {
    for page in &audit.pages {
        writeln!(out, "{BOLD}{}{BOLD:#} for {}", Safe(&page.url), Safe(agent))?;
        for (question, answer, why) in answers(page) {
            let (style, word) =
                answer.map_or((DIM, "?"), |yes| if yes { (GOOD, "yes") } else { (BAD, "no") });
            writeln!(out, "  {question:7}{style}{word:4}{style:#}{}", Safe(shortened(&why)))?;
        }
        writeln!(out)?;
    }
    write_findings(out, audit)?;
    audit.notes.iter().try_for_each(|note| writeln!(out, "{}", Safe(note)))
}

fn answers(page: &Page) -> Vec<(&'static str, Option<bool>, String)> {
    let status = page
        .status
        .map(|status| format!("HTTP {status}"))
        .or(page.error.clone())
        .unwrap_or("not read".into());
    let fetch = page
        .blocked_by
        .as_ref()
        .map_or(format!("robots.txt allows it; {status}"), |rule| format!("blocked by {rule}"));
    let mut answers = vec![("fetch", Some(page.allowed), fetch)];
    if page.redirect.is_some() {
        return answers;
    }
    let source = |names: &[&str], otherwise: &str| {
        let place = page
            .directives
            .iter()
            .position(|directive| names.iter().any(|name| directive.starts_with(name)));
        place.map_or(
            if page.indexable.is_some() { otherwise } else { &status }.to_owned(),
            |place| page.sources[place].clone(),
        )
    };
    answers.push((
        "index",
        page.indexable,
        source(&["noindex", "unavailable_after"], "no tag or header forbids it"),
    ));
    answers.push(("follow", page.follow, source(&["nofollow"], "no tag or header forbids it")));
    if page.indexable.is_some() {
        let blocked = page.assets.iter().filter(|asset| asset.allowed == Some(false)).count();
        answers.push((
            "render",
            Some(blocked == 0),
            format!("{blocked} of {} blocked", count(page.assets.len(), "asset")),
        ));
    }
    let others = page
        .directives
        .iter()
        .zip(&page.sources)
        .filter(|(directive, _)| !["noindex", "nofollow"].contains(&directive.as_str()));
    answers.extend(others.map(|(_, source)| ("also", Some(true), source.clone())));
    answers
}

fn write_findings(out: &mut impl Write, audit: &Audit) -> io::Result<()> {
    for kind in kinds(audit) {
        let style = match kind[0].severity {
            Severity::Error => BAD,
            Severity::Warning => DOUBTFUL,
            Severity::Note => BOLD,
        };
        writeln!(out, "{style}{}[{}]{style:#}", kind[0].severity, kind[0].rule)?;
        for finding in kind.iter().take(MOST_OF_A_KIND) {
            writeln!(
                out,
                "  {}\n    {DIM}{}{DIM:#}",
                Safe(shortened(&finding.url)),
                Safe(shortened(&finding.message))
            )?;
        }
        if kind.len() > MOST_OF_A_KIND {
            writeln!(
                out,
                "  … and {} more; the other formats list all",
                kind.len() - MOST_OF_A_KIND
            )?;
        }
        writeln!(out, "  {BOLD}help:{BOLD:#} {}\n", Safe(&kind[0].help))?;
    }
    Ok(())
}
