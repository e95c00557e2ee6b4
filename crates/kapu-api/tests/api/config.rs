//! The limits of `kapu.toml`. The command's tests cover its keys.

use kapu_api::config::Config;

#[test]
fn a_file_that_would_fill_the_memory_is_refused() {
    let text = format!("a = [{}]", "1,".repeat(1_500_000));
    let error = Config::parse("kapu.toml", text.as_bytes()).unwrap_err().to_string();
    assert!(error.contains("more than 3,000,000 keys, values and signs"), "{error}");
}
