//! Any bytes can be read as a `kapu.toml`, and adding a site to one keeps those that it had.
#![no_main]

use std::path::Path;

use kapu_api::config::Config;
use kapu_api::expect::{self, ExpectRequest};
use kapu_api::lint::LintOptions;
use kapu_audit::RuleChoice;
use kapu_fuzz::{lines_of, parts};
use kapu_watch::{Addition, Settings};

const NAME: &str = "kapu.toml";
const ROBOTS: &str = "User-agent: *\nDisallow: /cart/\nAllow: /*.css$";

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [file, urls] = parts(input);
    let Ok(config) = Config::parse(NAME, file) else { return };

    let _ = RuleChoice::default().settle(Some(&config));
    let _ = LintOptions { config: Some(config.clone()), ..LintOptions::default() }.validate();
    let _ = expect::run(&ExpectRequest { text: ROBOTS.into(), config: config.clone() });

    let Ok(settings) = Settings::of(config, Path::new("")) else { return };
    // Receivers are only made here, and nothing is sent.
    let _ = settings.receivers(&|name| Some(name.replace('_', ":/")));
    check_addition(file, &settings, &lines_of(urls));
});

fn check_addition(file: &[u8], old: &Settings, urls: &[String]) {
    let Ok(addition) = Addition::of(NAME, file, Path::new(""), urls) else { return };
    let mut expected = names_of_sites(old);
    expected.extend(addition.added);
    assert_eq!(names_of_sites(&addition.settings), expected);
}

fn names_of_sites(settings: &Settings) -> Vec<String> {
    settings.sites.iter().map(|site| site.name.clone()).collect()
}
