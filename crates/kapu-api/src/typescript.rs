//! Tests that the web page's TypeScript types match the Rust ones. `UPDATE_EXPECT=1` rewrites them.

use ts_rs::{Config, TS};

use crate::agents::{AgentRow, AgentsRequest, AgentsResponse};
use crate::check::{
    CheckRequest, CheckResponse, CheckRow, MatchingRule, OtherProfile, VerdictExplanation,
};
use crate::diff::{DiffRequest, DiffSummary, Section, SectionRow};
use crate::edit::EditRequest;
use crate::explain::{
    Audience, DecidingRule, ExplainRequest, ExplainResponse, ExplainedLine, Paragraph,
    ParagraphRow, Topic,
};
use crate::file::RobotsFile;
use crate::fix::FixRequest;
use crate::lint::{LintFinding, LintRequest, LintResponse, Safety, Severity};
use crate::load::{EditorStart, FetchRequest, Loaded};
use crate::new::{NewRequest, Preset};
use crate::noindex::{NoindexRequest, NoindexResponse, Obstacle, Target, Visibility};
use crate::rewritten::Rewritten;

const HEADING: &str = "\
// Generated from the types of crates/kapu-api, which document the fields. To bring it up to date:
// UPDATE_EXPECT=1 cargo test -p kapu-api --lib
";

/// `export type Name = …;` on one line, without the comments of its fields.
fn declaration<T: TS>() -> String {
    let commented = T::decl(&Config::default());
    let is_comment = |line: &&str| line.starts_with("/**") || line.starts_with(" *");
    let code: String = commented.lines().filter(|line| !is_comment(line)).collect();
    format!("export {code}\n")
}

#[test]
fn the_pages_types_are_current() {
    let declarations = [
        HEADING.to_owned(),
        declaration::<RobotsFile>(),
        declaration::<Rewritten>(),
        declaration::<AgentsRequest>(),
        declaration::<AgentsResponse>(),
        declaration::<AgentRow>(),
        declaration::<CheckRequest>(),
        declaration::<CheckResponse>(),
        declaration::<CheckRow>(),
        declaration::<VerdictExplanation>(),
        declaration::<MatchingRule>(),
        declaration::<OtherProfile>(),
        declaration::<DiffRequest>(),
        declaration::<DiffSummary>(),
        declaration::<Section>(),
        declaration::<SectionRow>(),
        declaration::<EditRequest>(),
        declaration::<ExplainRequest>(),
        declaration::<ExplainResponse>(),
        declaration::<Paragraph>(),
        declaration::<ParagraphRow>(),
        declaration::<Topic>(),
        declaration::<Audience>(),
        declaration::<DecidingRule>(),
        declaration::<ExplainedLine>(),
        declaration::<FixRequest>(),
        declaration::<LintRequest>(),
        declaration::<LintResponse>(),
        declaration::<LintFinding>(),
        declaration::<Severity>(),
        declaration::<Safety>(),
        declaration::<NewRequest>(),
        declaration::<Preset>(),
        declaration::<NoindexRequest>(),
        declaration::<NoindexResponse>(),
        declaration::<Target>(),
        declaration::<Visibility>(),
        declaration::<Obstacle>(),
        declaration::<FetchRequest>(),
        declaration::<Loaded>(),
        declaration::<EditorStart>(),
    ];
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/types.ts");
    expect_test::expect_file![file].assert_eq(&declarations.join("\n"));
}
