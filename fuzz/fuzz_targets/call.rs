//! Any JSON gets an answer or a refusal from every operation, in any language.
#![no_main]

use kapu_api::{Limits, call};
use kapu_fuzz::parts;
use kapu_messages::Language;
use serde_json::Value;

/// A field with this value gets the last part of the input, where no change can break the JSON.
const FILE_MARK: &str = "FILE";

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [head, json, file] = parts(input);
    let head = String::from_utf8_lossy(head);
    let (operation, tag) = head.split_once(' ').unwrap_or((&head, ""));
    let Ok(mut request) = serde_json::from_slice(json) else { return };
    fill_in(&mut request, &String::from_utf8_lossy(file));

    Language::best_for([tag]).speak(|| match call(operation, request, &Limits::PAGE) {
        Ok(response) => check_response(operation, &response),
        Err(error) => assert!(!error.to_string().is_empty()),
    });
});

fn fill_in(request: &mut Value, file: &str) {
    let Some(fields) = request.as_object_mut() else { return };
    for value in fields.values_mut() {
        if value == FILE_MARK {
            *value = file.into();
        }
    }
}

fn check_response(operation: &str, response: &Value) {
    assert!(response.is_object(), "{response}");
    if operation == "lint" {
        let findings = response["findings"].as_array().unwrap();
        assert!(findings.len() <= Limits::PAGE.max_findings);
    }
}
