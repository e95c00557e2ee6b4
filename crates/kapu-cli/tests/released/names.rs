//! Checks that the names in `names.toml` are still accepted wherever a user can write them.

use std::fs;

use anyhow::Context;
use serde_json::{Value, json};

use crate::compare::{MORE, compare};
use crate::formats::parse_json;
use crate::recorded::{self, NAMES, assert_all_passed};
use crate::sandbox::{DEFAULT_SITE, Sandbox};

/// Runs `template` for each name, with the name in the place of `NAME`. Each must exit with 0.
fn assert_accepted(names: &[String], template: &str) {
    let sandbox = Sandbox::with_inputs(DEFAULT_SITE);
    let results = names.iter().map(|name| {
        let arguments = template.replace("NAME", name);
        sandbox.run(&arguments).check_status(0).with_context(|| format!("kapu {arguments}"))
    });
    assert_all_passed(results);
}

/// Runs `arguments` beside a `kapu.toml` with these `settings`. It must exit with 0.
#[track_caller]
fn assert_accepted_in_settings(settings: &str, arguments: &str) {
    let sandbox = Sandbox::with_inputs(DEFAULT_SITE);
    fs::write(sandbox.path("kapu.toml"), settings).unwrap();
    sandbox.run(arguments).check_status(0).context(settings.to_owned()).unwrap();
}

#[test]
fn lint_rules_are_accepted() {
    let rules = &NAMES.lint_rules;
    assert_accepted(rules, "rule NAME");
    assert_accepted(rules, "lint lint/clean.txt --select NAME --extend-select NAME --ignore NAME");
    let settings = format!(
        "[lint]\n\
         select = {rules:?}\n\
         extend-select = {rules:?}\n\
         ignore = {rules:?}\n"
    );
    assert_accepted_in_settings(&settings, "lint lint/clean.txt");
}

/// The release takes these names nowhere as input, so its cases must show them as output.
#[test]
fn each_audit_finding_appears_in_some_case() {
    let cases = fs::read_to_string(recorded::path("cases/audit.toml")).unwrap();
    for name in &NAMES.audit_findings {
        assert!(cases.contains(name), "no case of audit finds {name}");
    }
}

#[test]
fn presets_are_accepted() {
    assert_accepted(&NAMES.presets, "new --preset NAME");
}

#[test]
fn profiles_are_accepted() {
    assert_accepted(&NAMES.profiles, "check /about --robots cart.txt --profile NAME");
    for profile in &NAMES.profiles {
        let settings = format!(
            "[[expect]]\n\
             profile = {profile:?}\n\
             block-all = [\"/cart/\"]\n"
        );
        assert_accepted_in_settings(&settings, "test --robots cart.txt");
    }
}

#[test]
fn purposes_are_accepted() {
    let purposes = &NAMES.purposes;
    assert_accepted(purposes, "agents --purpose NAME");
    assert_accepted(purposes, "diff cart.txt cart.txt --agent NAME");
    assert_accepted(purposes, "edit cart.txt --block NAME");
    let settings = format!(
        "[[expect]]\n\
         agents = {purposes:?}\n\
         allow = [\"/about\"]\n"
    );
    assert_accepted_in_settings(&settings, "test --robots cart.txt");
}

#[test]
fn crawlers_are_accepted() {
    let crawlers = &NAMES.crawlers;
    let flags: String = crawlers.iter().map(|name| format!(" --agent '{name}'")).collect();
    let sandbox = Sandbox::with_inputs(DEFAULT_SITE);
    sandbox.run(&format!("check /about --robots cart.txt{flags}")).check_status(0).unwrap();
    let settings = format!(
        "[[expect]]\n\
         agents = {crawlers:?}\n\
         allow = [\"/about\"]\n"
    );
    assert_accepted_in_settings(&settings, "test --robots cart.txt");
}

#[test]
fn crawlers_stay_in_the_catalogue() {
    let catalogue = parse_json(&Sandbox::empty().run("agents --format json").stdout).unwrap();
    let mut rows: Vec<Value> = NAMES.crawlers.iter().map(|name| json!({"agent": name})).collect();
    rows.push(json!(MORE));
    compare("json", &json!({"agents": rows}), &catalogue).unwrap();
}
