//! Finds a URL on which Bing, Yandex or the RFC disagree with Google, by comparing both readings of
//! the same crawler's rules over all URLs.

use kapu::syntax::{Key, Leniency};
use kapu::{Agent, Alias, Change, Policy, Profile, WorkBudget};
use kapu_messages::{Argument, code, message};

use crate::document::Line;
use crate::lint::context::Context;
use crate::lint::rule::Rule;
use crate::lint::severity::Severity;
use crate::lint::violation::Violation;

pub static RULE: Rule = Rule {
    name: "engines-disagree",
    severity: Severity::Note,
    is_default: true,
    fix: None,
    summary: message!(engines_disagree_summary),
    explanation: message!(engines_disagree_explanation),
    bad: "User-agent: *\nAllow: /page\nDisallow: /page$",
    good: "User-agent: *\nDisallow: /page$",
    check,
};

/// This is only a note, so its search gets a small budget, which grows with the file.
const BASE_STEPS: usize = 30_000;
const STEPS_PER_RULE: usize = 300;

/// A reading to compare with Google's.
struct Engine {
    /// The crawler whose group is read in both ways.
    token: &'static str,
    profile: Profile,
    name: Argument,
}

fn check(file: &Context<'_>) -> Vec<Violation> {
    let rules: Vec<_> = file.lines.iter().filter(|line| line.is_rule()).collect();
    let mut violations: Vec<Violation> = Vec::new();
    for engine in engines_that_might_differ(&rules) {
        let budget = &mut WorkBudget::new(BASE_STEPS + STEPS_PER_RULE * rules.len());
        let Some(violation) = compare_with_google(file, engine, budget) else { continue };
        if violations.iter().all(|earlier| earlier.line_number != violation.line_number) {
            violations.push(violation);
        }
    }
    violations
}

/// A comparison is costly, and most files have nothing that engines read differently.
fn engines_that_might_differ(rules: &[&Line<'_>]) -> Vec<Engine> {
    let spelling_matters = rules.iter().any(|line| has_other_spellings(line));
    let mut engines = Vec::new();
    if spelling_matters {
        let name = message!(engines_disagree_rfc_crawler).into();
        engines.push(Engine { token: "Googlebot", profile: Profile::Rfc9309, name });
        engines.push(Engine { token: "Bingbot", profile: Profile::Bing, name: "Bing".into() });
    }
    if spelling_matters || yandex_might_rank_differently(rules) {
        engines.push(Engine {
            token: "YandexBot",
            profile: Profile::Yandex,
            name: "Yandex".into(),
        });
    }
    engines
}

/// Some engines decode escapes, and Google takes `Allow: /a/index.html` to allow `/a/` too.
fn has_other_spellings(rule: &Line<'_>) -> bool {
    has_needless_escape(&rule.value) || (rule.is(Key::Allow) && rule.value.contains("/index.htm"))
}

/// Whether an escape stands for a printable character, which some engines decode.
fn has_needless_escape(value: &str) -> bool {
    value.as_bytes().array_windows().any(|escape| match escape {
        // Letters, `_` and `~`, among others.
        [b'%', b'4'..=b'7', _] => true,
        // Digits.
        [b'%', b'3', b'0'..=b'9'] => true,
        // `$`, `*`, `-` and `.`
        [b'%', b'2', last] => matches!(last.to_ascii_uppercase(), b'4' | b'A' | b'D' | b'E'),
        _ => false,
    })
}

/// For Yandex an empty Disallow beats the shortest rules, and `*` and `$` count differently
/// towards a rule's length.
fn yandex_might_rank_differently(rules: &[&Line<'_>]) -> bool {
    let has_empty_disallow =
        rules.iter().any(|line| line.is(Key::Disallow) && line.value.is_empty());
    let mut patterns = rules.iter().filter_map(|line| line.pattern());
    if has_empty_disallow && patterns.any(|pattern| pattern.len() <= "/*".len()) {
        return true;
    }
    let has_allow = rules.iter().any(|line| line.is(Key::Allow));
    has_allow && rules.iter().any(|line| line.value.contains(['*', '$']))
}

fn compare_with_google(
    file: &Context<'_>,
    engine: Engine,
    budget: &mut WorkBudget,
) -> Option<Violation> {
    let agent = Agent::new(engine.token);
    let google = file.robots.policy_for(agent.with_profile(Profile::Google));
    let other = file.robots.policy_for(agent.with_profile(engine.profile));
    for change in google.compare_within(&other, budget).changes() {
        if let Some(line) = line_to_blame(file, change)
            && !is_due_to_query_spelling(&other, change.url())
        {
            return Some(describe(line, change, engine.name));
        }
    }
    None
}

/// The line that decides for Google, or else for the other engine. It is `None` if either is
/// faulty, since such a line has a finding of its own.
fn line_to_blame<'a>(file: &'a Context<'_>, change: &Change) -> Option<&'a Line<'a>> {
    let numbers = [change.line_before(), change.line_after()].into_iter().flatten();
    let lines: Vec<_> = numbers.filter_map(|number| file.line(number)).collect();
    let is_faulty = |line: &&Line<'_>| {
        !line.is_legible || line.needs != Leniency::NONE || line.value.contains(' ')
    };
    if lines.iter().any(is_faulty) {
        return None;
    }
    lines.first().copied()
}

/// The RFC can be read in two ways on escapes in a query, so that is no mistake of the file.
fn is_due_to_query_spelling(policy: &Policy, url: &str) -> bool {
    let explanation = policy.explain(url);
    explanation.matches().first().is_some_and(|best| best.alias() == Some(Alias::QuerySpelling))
}

fn describe(line: &Line<'_>, change: &Change, engine: Argument) -> Violation {
    let url = code(change.url());
    let message = if change.allowed_before() {
        message!(engines_disagree_google_allows, url, engine)
    } else {
        message!(engines_disagree_google_blocks, url, engine)
    };
    Violation::on_line(line, message, message!(engines_disagree_help))
}
