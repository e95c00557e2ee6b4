//! `kapu.explain`: what a file does, with the fields of the command's JSON.

use kapu_api::explain::{
    Audience, DecidingRule, ExplainRequest, ExplainResponse, ExplainedLine, Paragraph,
};
use kapu_api::lint::LintOptions;
use kapu_messages::Language;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::arguments::{self, Object, value_error};
use crate::functions::{finding, robots_file};
use crate::values::{list_of, value};

/// Says what a file does: for `agents`, which are crawlers or purposes, or else for every crawler.
/// `lang` is the language of the sentences, such as "nl".
#[pyfunction]
#[pyo3(signature = (body, *, agents = None, lang = None))]
pub fn explain<'py>(
    py: Python<'py>,
    body: &Object<'py>,
    agents: Option<&Object<'py>>,
    lang: Option<&str>,
) -> PyResult<Object<'py>> {
    let language = arguments::language(lang)?;
    let file = robots_file(body)?;
    // Its summary would end with "No mistakes found", of a file that nobody has seen.
    if file.robots().is_unreachable() {
        return Err(PyValueError::new_err("the file was unreachable, so it cannot be explained"));
    }
    let request = ExplainRequest {
        text: file,
        agents: agents.map(arguments::agents).transpose()?.unwrap_or_default(),
        lint: LintOptions::default(),
    };
    let response =
        py.detach(|| language.speak(|| kapu_api::explain::run(&request))).map_err(value_error)?;
    Values { py, language }.explanation(&response)
}

/// Makes the dataclasses of `kapu/_explanation.py`, in one language.
struct Values<'py> {
    py: Python<'py>,
    language: Language,
}

impl<'py> Values<'py> {
    fn explanation(&self, response: &ExplainResponse) -> PyResult<Object<'py>> {
        let summary = list_of(&response.summary, |paragraph| self.paragraph(paragraph))?;
        let audiences = list_of(&response.audiences, |audience| self.audience(audience))?;
        let lines = list_of(&response.lines, |line| self.line(line))?;
        let findings = list_of(&response.findings, |found| finding(self.py, found, self.language))?;
        let warnings: Vec<_> =
            response.warnings.iter().map(|warning| warning.in_language(self.language)).collect();
        value!(
            self.py,
            "kapu._explanation",
            Explanation(summary, audiences, lines, findings, response.complete, warnings)
        )
    }

    fn paragraph(&self, paragraph: &Paragraph) -> PyResult<Object<'py>> {
        let text = paragraph.text.in_language(self.language);
        let rows = list_of(&paragraph.rows, |row| {
            let subject = row.subject.in_language(self.language);
            let meaning = row.meaning.in_language(self.language);
            value!(self.py, "kapu._explanation", ParagraphRow(subject, meaning))
        })?;
        value!(
            self.py,
            "kapu._explanation",
            Paragraph(paragraph.topic.name(), text, rows, paragraph.alarming, paragraph.folded)
        )
    }

    fn audience(&self, audience: &Audience) -> PyResult<Object<'py>> {
        let access = audience.access.name();
        let blocked = list_of(&audience.blocked, |rule| self.rule(rule))?;
        let exceptions = list_of(&audience.exceptions, |rule| self.rule(rule))?;
        value!(
            self.py,
            "kapu._explanation",
            Audience(&audience.agents, access, blocked, exceptions, audience.crawl_delay)
        )
    }

    fn rule(&self, rule: &DecidingRule) -> PyResult<Object<'py>> {
        let meaning = rule.meaning.in_language(self.language);
        value!(
            self.py,
            "kapu._explanation",
            DecidingRule(&rule.pattern, rule.line, &rule.example, meaning)
        )
    }

    fn line(&self, line: &ExplainedLine) -> PyResult<Object<'py>> {
        let meaning = line.meaning.in_language(self.language);
        value!(
            self.py,
            "kapu._explanation",
            ExplainedLine(line.line, &line.text, meaning, line.does_nothing)
        )
    }
}
