//! Compares JSON with what the release gave, and allows for what a later release may add.

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Map, Value};

use crate::recorded::is_later_rule;

/// Stands for any string that is not empty.
const ANY_TEXT: &str = "<text>";
/// Stands for any number.
const ANY_NUMBER: &str = "<number>";
/// Ends a list that may have other items too, in any order.
pub const MORE: &str = "<more>";

/// The fields that name a finding's rule: in JSON and CSV, in SARIF, and for GitHub.
const RULE_FIELDS: [&str; 3] = ["rule", "ruleId", "title"];

/// Fails at the first difference. `place` says where the values are, such as `.findings[2]`.
pub fn compare(place: &str, expected: &Value, actual: &Value) -> Result<()> {
    let is_match = match (expected, actual) {
        (Value::Object(expected), Value::Object(actual)) => {
            return compare_objects(place, expected, actual);
        }
        (Value::Array(expected), Value::Array(actual)) => {
            return compare_lists(place, expected, actual);
        }
        (_, Value::String(text)) if expected == ANY_TEXT => !text.is_empty(),
        (_, Value::Number(_)) if expected == ANY_NUMBER => true,
        _ => expected == actual,
    };
    ensure!(is_match, "{place} is {actual}, but the release gave {expected}");
    Ok(())
}

fn compare_objects(
    place: &str,
    expected: &Map<String, Value>,
    actual: &Map<String, Value>,
) -> Result<()> {
    for (name, expected_value) in expected {
        let place = format!("{place}.{name}");
        let actual_value = actual.get(name).with_context(|| format!("{place} is missing"))?;
        compare(&place, expected_value, actual_value)?;
    }
    Ok(())
}

fn compare_lists(place: &str, expected: &[Value], actual: &[Value]) -> Result<()> {
    if let [items @ .., last] = expected
        && last == MORE
    {
        return find_each(place, items, actual);
    }
    let actual: Vec<&Value> = actual.iter().filter(|item| !is_later_finding(item)).collect();
    ensure!(
        actual.len() == expected.len(),
        "{place} has {} items, but the release gave {}: {}",
        actual.len(),
        expected.len(),
        serde_json::to_string(&actual)?
    );
    for (index, expected_item) in expected.iter().enumerate() {
        compare(&format!("{place}[{index}]"), expected_item, actual[index])?;
    }
    Ok(())
}

fn find_each(place: &str, expected: &[Value], actual: &[Value]) -> Result<()> {
    for expected_item in expected {
        if !actual.iter().any(|item| compare(place, expected_item, item).is_ok()) {
            bail!("{place} has no item like {expected_item}");
        }
    }
    Ok(())
}

fn is_later_finding(item: &Value) -> bool {
    let mut rule_names = RULE_FIELDS.iter().filter_map(|field| item[field].as_str());
    rule_names.any(is_later_rule)
}

mod tests {
    use serde_json::json;

    use super::*;

    fn difference(expected: &Value, actual: &Value) -> String {
        compare("", expected, actual).unwrap_err().to_string()
    }

    #[test]
    fn additions_and_other_words_are_allowed() {
        let released = json!({
            "findings": [{"rule": "dead-rule", "message": "<text>"}],
            "agents": ["GPTBot", "<more>"],
        });
        let later = json!({
            "findings": [{"rule": "a-later-rule"}, {"rule": "dead-rule", "message": "Hi", "end": 9}],
            "agents": ["LaterBot", "GPTBot"],
            "language": "nl",
        });
        compare("", &released, &later).unwrap();
    }

    #[test]
    fn a_missing_field_is_not_null() {
        assert_eq!(difference(&json!({"line": null}), &json!({})), ".line is missing");
    }

    #[test]
    fn a_number_keeps_its_type() {
        let found = difference(&json!([{"line": 2}]), &json!([{"line": "2"}]));
        assert_eq!(found, r#"[0].line is "2", but the release gave 2"#);
    }

    #[test]
    fn a_sentence_is_not_empty() {
        assert!(difference(&json!({"help": "<text>"}), &json!({"help": ""})).starts_with(".help"));
    }

    #[test]
    fn an_open_list_keeps_its_items() {
        let found = difference(&json!(["GPTBot", "<more>"]), &json!(["LaterBot"]));
        assert!(found.contains("no item like \"GPTBot\""));
    }

    #[test]
    fn a_released_rule_gains_no_findings() {
        assert!(difference(&json!([]), &json!([{"rule": "dead-rule"}])).contains("has 1 items"));
    }
}
