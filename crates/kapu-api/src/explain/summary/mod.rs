//! The answer for a person: a few paragraphs, the most important first.

mod agent_set;
mod chosen;
mod engine_differences;
mod findings;
mod limits;
mod paragraph;
mod purposes;
mod search;
mod settings;
mod table;

use kapu::Access;
use kapu_messages::message;

use super::analysis::FileAnalysis;
use crate::file::RobotsFile;
use crate::lint::LintResponse;
use agent_set::AgentSet;
pub use paragraph::{Paragraph, ParagraphRow, Topic};

pub(super) fn summarise(
    file: &RobotsFile,
    analysis: &FileAnalysis<'_>,
    linted: &LintResponse,
) -> Vec<Paragraph> {
    let set = AgentSet::worth_mentioning(analysis);
    let mut paragraphs = Vec::new();
    if analysis.is_for_everyone {
        paragraphs.extend(search::paragraphs(&set));
        paragraphs.extend(purposes::paragraphs(&set));
    } else {
        paragraphs.extend(chosen::paragraphs(&set));
    }
    paragraphs.extend(settings::delays(&set));
    paragraphs.extend(settings::signals(file, &set));
    paragraphs.push(settings::sitemaps(file.robots()));
    paragraphs.extend(caveats(&set));
    let has_raised_alarm =
        paragraphs.iter().any(|paragraph| paragraph.alarming) || !analysis.is_complete();
    paragraphs.push(findings::paragraph(file, linted, has_raised_alarm));
    paragraphs
}

/// What owners wrongly expect of a block.
fn caveats(set: &AgentSet<'_>) -> Vec<Paragraph> {
    let limited = set.only(|entry| set.analysis.class_of(entry).access != Access::All);
    let mut caveats = Vec::new();
    let disobedient = limited.only(|entry| entry.may_not_obey());
    if !disobedient.is_empty() {
        let text = message!(explain_may_not_obey, agents = disobedient.names());
        caveats.push(Paragraph::new(Topic::Obedience, text));
    }
    if !limited.search_engines().is_empty() {
        caveats.push(Paragraph::new(Topic::Hiding, message!(explain_blocked_is_not_hidden)));
    }
    caveats
}
