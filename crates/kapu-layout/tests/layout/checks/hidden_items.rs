//! `kapu::internal` and `#[doc(hidden)]` hold at most ten items together. What another crate needs
//! beyond those should be real API.

use syn::visit::{self, Visit};
use syn::{Attribute, Ident};

use super::assert_none;
use crate::model::{Import, SourceFile, Workspace, flatten_use};

const MAX_HIDDEN_ITEMS: usize = 10;
const CORE_ROOT: &str = "crates/kapu/src/lib.rs";

fn violations(workspace: &Workspace) -> Vec<String> {
    let mut hidden = Hidden::default();
    hidden.add_internal_module(workspace);
    for file in workspace.rust_files() {
        Finder { file, hidden: &mut hidden }.visit_file(&file.parse());
    }

    let mut violations = Vec::new();
    for group in hidden.groups {
        violations.push(format!("{group} hides any number of items; hide them one by one"));
    }
    let count = hidden.items.len();
    if count > MAX_HIDDEN_ITEMS {
        violations
            .push(format!("{count} items are hidden, but at most {MAX_HIDDEN_ITEMS} may be:"));
        violations.extend(hidden.items);
    }
    violations
}

#[derive(Default)]
struct Hidden {
    items: Vec<String>,
    /// Globs, modules and impl blocks, which would count as one whatever they held.
    groups: Vec<String>,
}

impl Hidden {
    fn add_internal_module(&mut self, workspace: &Workspace) {
        let core = workspace.package("kapu").expect("the core is found");
        for module in &core.modules {
            match module.path.as_slice() {
                [name] if name == "internal" => {
                    for name in &module.definitions {
                        self.items.push(format!("{}: {name}", module.file));
                    }
                    for import in &module.imports {
                        self.add_import(&module.file, import);
                    }
                }
                [name, child] if name == "internal" => {
                    self.groups.push(format!("{}: mod {child}", module.file));
                }
                _ => {}
            }
        }
    }

    fn add_import(&mut self, file: &str, import: &Import) {
        match &import.name {
            Some(name) => self.items.push(format!("{file}: {name}")),
            None => self.groups.push(format!("{file}: {}::*", import.path.join("::"))),
        }
    }
}

/// Finds each `#[doc(hidden)]` of a file.
struct Finder<'a> {
    file: &'a SourceFile,
    hidden: &'a mut Hidden,
}

impl Finder<'_> {
    fn place(&self, attribute: &Attribute) -> String {
        format!("{}:{}", self.file.path, attribute.pound_token.span.start().line)
    }
}

impl Visit<'_> for Finder<'_> {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if self.file.path == CORE_ROOT && module.ident == "internal" {
            return;
        }
        match find_doc_hidden(&module.attrs) {
            Some(attribute) => self.hidden.groups.push(self.place(attribute)),
            None => visit::visit_item_mod(self, module),
        }
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        match find_doc_hidden(&block.attrs) {
            Some(attribute) => self.hidden.groups.push(self.place(attribute)),
            None => visit::visit_item_impl(self, block),
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        if find_doc_hidden(&item.attrs).is_some() {
            for import in flatten_use(&item.tree) {
                self.hidden.add_import(&self.file.path, &import);
            }
        }
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        if is_doc_hidden(attribute) {
            self.hidden.items.push(self.place(attribute));
        }
    }
}

fn find_doc_hidden(attributes: &[Attribute]) -> Option<&Attribute> {
    attributes.iter().find(|attribute| is_doc_hidden(attribute))
}

fn is_doc_hidden(attribute: &Attribute) -> bool {
    attribute.path().is_ident("doc")
        && attribute.parse_args::<Ident>().is_ok_and(|argument| argument == "hidden")
}

#[test]
fn at_most_ten_items_are_hidden() {
    assert_none(&violations(Workspace::real()));
}

#[test]
fn an_eleventh_hidden_item_is_found() {
    let core = (CORE_ROOT, "#[doc(hidden)] pub mod internal;");
    let eight_items = (
        "crates/kapu/src/internal.rs",
        "pub use crate::exact::{A, B, C, D, E, F, G}; pub fn memory_size() {}",
    );
    let two_items = ("crates/kapu-logs/src/lib.rs", "#[doc(hidden)] pub use read::{H, I};");
    let one_item = ("crates/kapu-fetch/src/lib.rs", "impl Fetcher { #[doc(hidden)] fn get() {} }");

    let with_ten = Workspace::example(&[core, eight_items, two_items]);
    assert_none(&violations(&with_ten));

    let with_eleven = Workspace::example(&[core, eight_items, two_items, one_item]);
    assert_eq!(violations(&with_eleven)[0], "11 items are hidden, but at most 10 may be:");
}

#[test]
fn hiding_many_items_at_once_is_found() {
    let workspace = Workspace::example(&[
        (CORE_ROOT, "#[doc(hidden)] pub mod internal;"),
        ("crates/kapu/src/internal.rs", "pub use crate::exact::*;"),
        ("crates/kapu-fetch/src/lib.rs", "#[doc(hidden)] pub mod raw {}"),
    ]);
    assert_eq!(
        violations(&workspace),
        [
            "crates/kapu/src/internal.rs: crate::exact::* hides any number of items; \
             hide them one by one",
            "crates/kapu-fetch/src/lib.rs:1 hides any number of items; hide them one by one",
        ]
    );
}
