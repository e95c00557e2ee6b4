//! A crate depends only on crates of lower layers, in its tests too.

use super::assert_none;
use crate::layers::Layer;
use crate::model::Workspace;

fn violations(workspace: &Workspace) -> Vec<String> {
    let mut violations = Vec::new();
    for package in &workspace.packages {
        let manifest = &package.manifest;
        let name = &manifest.name;
        let Some(layer) = Layer::of(name) else {
            violations.push(format!("{name} is in no layer; give it one in layers.rs"));
            continue;
        };
        for dependency in manifest.dependencies.iter().chain(&manifest.development_dependencies) {
            if let Some(other_layer) = Layer::of(dependency)
                && other_layer >= layer
            {
                violations
                    .push(format!("{name} ({layer:?}) depends on {dependency} ({other_layer:?})"));
            }
        }
    }
    violations
}

#[test]
fn dependencies_point_down() {
    assert_none(&violations(Workspace::real()));
}

#[test]
fn a_dependency_on_the_same_or_a_higher_layer_is_found() {
    let manifest = r#"
        [package]
        name = "kapu-author"

        [dependencies]
        kapu.workspace = true
        kapu-sitemap.workspace = true

        [target.'cfg(unix)'.dependencies]
        http = { package = "kapu-fetch", path = "../kapu-fetch" }

        [dev-dependencies]
        kapu-api.workspace = true
    "#;
    let workspace = Workspace::example(&[("crates/kapu-author/Cargo.toml", manifest)]);
    assert_eq!(
        violations(&workspace),
        [
            "kapu-author (Judgement) depends on kapu-sitemap (Judgement)",
            "kapu-author (Judgement) depends on kapu-fetch (Fetching)",
            "kapu-author (Judgement) depends on kapu-api (Answers)",
        ]
    );
}

#[test]
fn a_crate_in_no_layer_is_found() {
    let workspace = Workspace::example(&[("crates/kapu-utils/src/lib.rs", "")]);
    assert_eq!(violations(&workspace), ["kapu-utils is in no layer; give it one in layers.rs"]);
}
