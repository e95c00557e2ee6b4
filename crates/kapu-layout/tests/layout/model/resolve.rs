//! Works out what a path means, by following imports and re-exports.

use super::module::Module;

/// After `use std::time::Instant`, `Instant::now` is `std::time::Instant::now`. A path that starts
/// with no imported name stays as it is.
pub fn expand_import(module: &Module, path: &[String]) -> Vec<String> {
    if let [first, rest @ ..] = path {
        for import in &module.imports {
            if import.name.as_ref() == Some(first) {
                return [&import.path, rest].concat();
            }
        }
    }
    path.to_vec()
}

/// The module that defines the item which `from` calls `path`. `None` for anything else, such as a
/// local variable, a module, or an item of another crate.
pub fn defining_module<'a>(
    modules: &'a [Module],
    from: &'a Module,
    path: &[String],
) -> Option<&'a Module> {
    Resolver { modules, names_being_followed: Vec::new() }.resolve(from, path)
}

struct Resolver<'a> {
    modules: &'a [Module],
    /// Keeps an import such as `use anyhow::anyhow` from being followed for ever.
    names_being_followed: Vec<(&'a [String], String)>,
}

impl<'a> Resolver<'a> {
    fn resolve(&mut self, module: &'a Module, path: &[String]) -> Option<&'a Module> {
        let (first, rest) = path.split_first()?;
        // In `lint::lint`, the first is a module and the last is a function.
        if !rest.is_empty()
            && let Some(next_module) = self.step(module, first)
        {
            return self.resolve(next_module, rest);
        }
        if module.definitions.contains(first) {
            return Some(module);
        }

        let name = (module.path.as_slice(), first.clone());
        if self.names_being_followed.contains(&name) {
            return None;
        }
        self.names_being_followed.push(name);
        let found = self.follow_imports(module, path);
        self.names_being_followed.pop();
        found
    }

    /// The module to which one segment of a path leads.
    fn step(&self, from: &Module, segment: &str) -> Option<&'a Module> {
        let mut path = from.path.clone();
        match segment {
            "crate" => path.clear(),
            "self" => {}
            "super" => {
                path.pop();
            }
            child => path.push(child.to_owned()),
        }
        self.modules.iter().find(|module| module.path == path)
    }

    fn follow_imports(&mut self, module: &'a Module, path: &[String]) -> Option<&'a Module> {
        let expanded = expand_import(module, path);
        if expanded != path {
            return self.resolve(module, &expanded);
        }
        let mut globs = module.imports.iter().filter(|import| import.name.is_none());
        globs.find_map(|glob| self.resolve(module, &[&glob.path, path].concat()))
    }
}
