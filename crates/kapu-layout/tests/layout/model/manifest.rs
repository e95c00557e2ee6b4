//! Reads a package's name and dependencies from its `Cargo.toml`.

use toml::{Table, Value};

pub struct Manifest {
    pub name: String,
    /// The packages that it needs to run, for any target and feature.
    pub dependencies: Vec<String>,
    /// The packages that only its tests and its build script need.
    pub development_dependencies: Vec<String>,
}

impl Manifest {
    /// `None` if the file describes no package.
    pub fn parse(text: &str) -> Option<Self> {
        let manifest: Table = text.parse().expect("a manifest is TOML");
        let name = manifest.get("package")?.get("name")?.as_str()?.to_owned();
        let dependencies = packages_in(&manifest, "dependencies");
        let mut development_dependencies = packages_in(&manifest, "dev-dependencies");
        development_dependencies.extend(packages_in(&manifest, "build-dependencies"));
        Some(Self { name, dependencies, development_dependencies })
    }
}

/// The packages of `[SECTION]` and of each `[target.….SECTION]`.
fn packages_in(manifest: &Table, section: &str) -> Vec<String> {
    let mut sections = vec![manifest.get(section)];
    if let Some(Value::Table(targets)) = manifest.get("target") {
        sections.extend(targets.values().map(|target| target.get(section)));
    }

    let mut packages = Vec::new();
    for section in sections.into_iter().flatten() {
        for (key, details) in section.as_table().expect("dependencies are a table") {
            let renamed_package = details.get("package").and_then(Value::as_str);
            packages.push(renamed_package.unwrap_or(key).to_owned());
        }
    }
    packages
}
