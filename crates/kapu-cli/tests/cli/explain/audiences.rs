//! The audiences of the JSON form.

use fastrand::Rng;
use kapu::Robots;
use kapu_api::explain::{self, ExplainRequest};
use kapu_testkit::generate::{all_paths, star_group};
use serde_json::{Value, json};

use super::{SHOP, explain};

fn audience_of(agent: &str, report: &Value) -> Value {
    let audiences = report["audiences"].as_array().unwrap().iter();
    let mut with_it =
        audiences.filter(|it| it["agents"].as_array().unwrap().contains(&json!(agent)));
    let audience = with_it.next().unwrap().clone();
    assert!(with_it.next().is_none(), "{agent} is in two audiences");
    audience
}

/// The pattern, line and example of each rule.
fn rules(list: &Value) -> Value {
    let rules = list.as_array().unwrap().iter();
    rules.map(|rule| json!([rule["pattern"], rule["line"], rule["example"]])).collect()
}

#[test]
fn crawlers_that_the_file_treats_alike_are_one_audience() {
    let report = explain(SHOP, "--format json").json();

    let search = audience_of("Googlebot", &report);
    assert_eq!(search, audience_of("Bingbot", &report));
    assert_eq!(search, audience_of("*", &report));
    assert_eq!(search["access"], "some");
    assert_eq!(
        rules(&search["blocked"]),
        json!([["/cart/", 6, "/cart/"], ["/search", 7, "/search"]])
    );
    assert_eq!(rules(&search["exceptions"]), json!([["/search/help", 8, "/search/help"]]));

    let training = audience_of("GPTBot", &report);
    assert_eq!(training["agents"], json!(["GPTBot", "CCBot"]));
    assert_eq!(training["access"], "none");
    assert_eq!(rules(&training["blocked"]), json!([["/", 3, "/"]]));
    assert_eq!(audience_of("AdsBot-Google", &report)["access"], "all");
}

#[test]
fn a_rule_that_decides_nothing_is_in_neither_list() {
    let robots = "User-agent: *\nAllow: /\nDisallow: /a/\nDisallow: /a/b\nDisallow: c\nDisallow: /d\nAllow: /d";
    let audience = audience_of("Googlebot", &explain(robots, "--format json").json());
    assert_eq!(rules(&audience["blocked"]), json!([["/a/", 3, "/a/"]]));
    assert_eq!(audience["exceptions"], json!([]));
}

#[test]
fn an_engine_that_reads_the_same_rules_differently_is_another_audience() {
    let report = explain("User-agent: *\nAllow: /a\nDisallow: /a$", "--format json").json();
    assert_eq!(audience_of("Googlebot", &report)["access"], "some");
    assert_eq!(audience_of("YandexBot", &report)["access"], "all");
}

#[test]
fn agents_narrow_it_and_each_counts_once() {
    let report = explain(SHOP, "--format json --agent ccbot --agent archive").json();
    assert_eq!(report["audiences"][0]["agents"], json!(["CCBot"]));
    assert_eq!(report["audiences"].as_array().unwrap().len(), 2);
}

#[test]
fn an_audience_holds_for_each_of_its_agents() {
    let agents = ["Googlebot", "Bingbot", "YandexBot", "*", "Applebot", "GPTBot"].map(String::from);
    let parts = ["a", "b", "/", "*"];
    let paths = all_paths(&["a", "b", "/"], 4);
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let own_group = star_group(rng, 2, &parts, 2).replacen('*', "Googlebot", 1);
        let file = star_group(rng, 5, &parts, 3) + &own_group;
        let robots = Robots::parse(file.as_bytes());
        let request = ExplainRequest {
            text: file.as_str().into(),
            agents: agents.to_vec(),
            lint: Default::default(),
        };

        for audience in explain::run(&request).unwrap().audiences {
            let first = robots.policy(&audience.agents[0]);
            for agent in &audience.agents {
                let policy = robots.policy(agent);
                let context = format!("{agent}, seed {seed}:\n{file}");
                assert_eq!(policy.access(), audience.access, "{context}");
                assert!(
                    paths.iter().all(|path| policy.is_allowed(path) == first.is_allowed(path)),
                    "{context}"
                );
                for rule in audience.blocked.iter().chain(&audience.exceptions) {
                    let verdict = policy.check(&rule.example);
                    assert_eq!(
                        (verdict.is_allowed(), verdict.line()),
                        (rule.allows, Some(rule.line)),
                        "{context}"
                    );
                }
            }
        }
    }
}
