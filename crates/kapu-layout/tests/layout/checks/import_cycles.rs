//! No module of a crate depends on itself by way of others.
//!
//! A module depends on those that define the items it names. A `mod` line or a re-export is no
//! dependency, so a parent may gather its children's items, and they may import through it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::assert_none;
use crate::model::{Package, Workspace, defining_module};

/// For each module, the modules that it depends on, each with one item that it takes from there.
type Graph = BTreeMap<String, BTreeMap<String, String>>;

fn violations(workspace: &Workspace) -> Vec<String> {
    let mut violations = Vec::new();
    for package in &workspace.packages {
        let graph = dependency_graph(package);
        let mut reported = BTreeSet::new();
        for module in graph.keys() {
            if reported.contains(module) {
                continue;
            }
            if let Some(cycle) = shortest_cycle(&graph, module) {
                violations.push(format!("{}: {}", package.manifest.name, describe(&graph, &cycle)));
                reported.extend(cycle);
            }
        }
    }
    violations
}

fn dependency_graph(package: &Package) -> Graph {
    let mut graph = Graph::new();
    for module in &package.modules {
        let mut dependencies = BTreeMap::new();
        for path in &module.mentions.paths {
            if let Some(other) = defining_module(&package.modules, module, &path.value)
                && other.path != module.path
            {
                let item = path.value.last().expect("a path has a segment");
                dependencies.entry(other.name()).or_insert_with(|| item.clone());
            }
        }
        graph.insert(module.name(), dependencies);
    }
    graph
}

/// The modules on the shortest way from `start` back to it, with `start` at both ends.
fn shortest_cycle(graph: &Graph, start: &str) -> Option<Vec<String>> {
    let mut visited = BTreeSet::new();
    let mut routes = VecDeque::from([vec![start.to_owned()]]);
    while let Some(route) = routes.pop_front() {
        let end = route.last().expect("a route has a start");
        for next in graph[end].keys() {
            let mut longer_route = route.clone();
            longer_route.push(next.clone());
            if next == start {
                return Some(longer_route);
            }
            if visited.insert(next) {
                routes.push_back(longer_route);
            }
        }
    }
    None
}

fn describe(graph: &Graph, cycle: &[String]) -> String {
    let mut text = cycle[0].clone();
    for [from, to] in cycle.array_windows() {
        let item = &graph[from][to];
        text.push_str(&format!(" -> {to} ({item})"));
    }
    text
}

#[test]
fn modules_form_no_cycles() {
    assert_none(&violations(Workspace::real()));
}

#[test]
fn a_cycle_is_found_through_re_exports_and_macro_arguments() {
    let root = "
        mod policy;
        mod robots;
        mod verdict;
        pub use robots::Robots;
        pub use verdict::*;
    ";
    let workspace = Workspace::example(&[
        ("crates/kapu/src/lib.rs", root),
        ("crates/kapu/src/policy.rs", "use crate::Verdict; pub struct Policy(Verdict);"),
        ("crates/kapu/src/verdict/mod.rs", "pub struct Verdict(Box<super::Robots>);"),
        (
            "crates/kapu/src/robots.rs",
            "use crate::policy; pub struct Robots; fn all() { vec![policy::Policy]; }",
        ),
    ]);
    assert_eq!(
        violations(&workspace),
        ["kapu: crate::policy -> crate::verdict (Verdict) -> crate::robots (Robots) \
          -> crate::policy (Policy)"]
    );
}

#[test]
fn a_cycle_between_a_parent_and_its_child_is_found() {
    let source = "
        struct Options;
        fn main() { check::run(Options); }
        mod check {
            pub fn run(options: super::Options) {}
        }
    ";
    let workspace = Workspace::example(&[("crates/kapu-cli/src/main.rs", source)]);
    assert_eq!(
        violations(&workspace),
        ["kapu-cli: crate -> crate::check (run) -> crate (Options)"]
    );
}

#[test]
fn a_re_export_or_a_test_module_makes_no_cycle() {
    let source = "
        pub use lint::lint;
        pub struct Finding;
        mod lint {
            use anyhow::anyhow;
            pub fn lint() -> crate::Finding { anyhow!() }
        }
        mod fix {
            pub fn fix() { crate::lint(); }
        }
        #[cfg(test)]
        mod tests { use crate::fix::fix; }
    ";
    let workspace = Workspace::example(&[("crates/kapu-author/src/lib.rs", source)]);
    assert_none(&violations(&workspace));
}
