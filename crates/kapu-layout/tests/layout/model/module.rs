//! Follows a crate's `mod` lines, and notes what each module defines, imports and names.

use proc_macro2::TokenStream;
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, Item, UseTree, Visibility};

use super::source::{Located, SourceFile};
use super::tokens::Mentions;

#[derive(Default)]
pub struct Module {
    /// `["lint", "rules"]` for `crate::lint::rules`. The root's is empty.
    pub path: Vec<String>,
    pub file: String,
    /// The names of its own types, functions and constants.
    pub definitions: Vec<String>,
    pub imports: Vec<Import>,
    /// What its code names. A private `use` counts, but a re-export does not.
    pub mentions: Mentions,
}

impl Module {
    /// For example, `crate::lint::rules`.
    pub fn name(&self) -> String {
        let mut segments = vec!["crate".to_owned()];
        segments.extend_from_slice(&self.path);
        segments.join("::")
    }
}

/// One leaf of a `use`: `use a::{b as c, d::*}` has two.
pub struct Import {
    /// The name that it brings into scope, or `None` for `*`.
    pub name: Option<String>,
    pub path: Vec<String>,
}

pub fn flatten_use(tree: &UseTree) -> Vec<Import> {
    match tree {
        UseTree::Name(leaf) => vec![named_import(&leaf.ident, &leaf.ident)],
        UseTree::Rename(leaf) => vec![named_import(&leaf.ident, &leaf.rename)],
        UseTree::Glob(_) => vec![Import { name: None, path: Vec::new() }],
        UseTree::Group(group) => group.items.iter().flat_map(flatten_use).collect(),
        UseTree::Path(branch) => {
            let mut imports = flatten_use(&branch.tree);
            for import in &mut imports {
                prepend(&branch.ident, import);
            }
            imports
        }
    }
}

fn named_import(original: &Ident, name: &Ident) -> Import {
    Import { name: Some(name.to_string()), path: vec![original.to_string()] }
}

fn prepend(segment: &Ident, import: &mut Import) {
    // `io::{self}` is `io`.
    if import.path == ["self"] {
        import.path.clear();
    }
    if import.name.as_deref() == Some("self") {
        import.name = Some(segment.to_string());
    }
    import.path.insert(0, segment.to_string());
}

/// The modules of the package in `folder`, starting from `src/lib.rs` or `src/main.rs`.
pub fn read_modules(files: &[SourceFile], folder: &str) -> Vec<Module> {
    let mut reader = Reader { files, source_folder: format!("{folder}/src"), modules: Vec::new() };
    if let Some(root) = reader.find_file(["lib.rs", "main.rs"]) {
        reader.read_file(Vec::new(), root);
    }
    reader.modules
}

struct Reader<'a> {
    files: &'a [SourceFile],
    source_folder: String,
    modules: Vec<Module>,
}

impl<'a> Reader<'a> {
    fn find_file(&self, candidates: [&str; 2]) -> Option<&'a SourceFile> {
        let paths = candidates.map(|name| format!("{}/{name}", self.source_folder));
        self.files.iter().find(|file| paths.contains(&file.path))
    }

    fn read_file(&mut self, path: Vec<String>, file: &SourceFile) {
        let syntax = file.parse();
        self.read_module(path, file, &syntax.attrs, &syntax.items);
    }

    fn read_module(
        &mut self,
        path: Vec<String>,
        file: &SourceFile,
        attributes: &[Attribute],
        items: &[Item],
    ) {
        let mut module = Module { path, file: file.path.clone(), ..Module::default() };
        for attribute in attributes {
            module.visit_attribute(attribute);
        }
        for item in items {
            if let Item::Mod(child) = item {
                self.read_child(&module.path, file, child);
            } else {
                module.definitions.extend(defined_name(item));
                module.visit_item(item);
            }
        }
        self.modules.push(module);
    }

    fn read_child(&mut self, parent: &[String], parent_file: &SourceFile, child: &syn::ItemMod) {
        if child.attrs.iter().any(is_cfg_test) {
            return;
        }
        let mut path = parent.to_vec();
        path.push(child.ident.to_string());
        if let Some((_, items)) = &child.content {
            self.read_module(path, parent_file, &child.attrs, items);
            return;
        }
        let stem = path.join("/");
        let Some(file) = self.find_file([&format!("{stem}.rs"), &format!("{stem}/mod.rs")]) else {
            panic!("{}: `mod {}` has no file in the usual place", parent_file.path, child.ident);
        };
        self.read_file(path, file);
    }
}

fn is_cfg_test(attribute: &Attribute) -> bool {
    attribute.path().is_ident("cfg")
        && attribute.parse_args::<Ident>().is_ok_and(|condition| condition == "test")
}

fn defined_name(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Macro(item) => item.ident.as_ref()?,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let is_private = matches!(item.vis, Visibility::Inherited);
        for import in flatten_use(&item.tree) {
            if is_private {
                self.mentions.paths.push(Located::new(import.path.clone(), item.use_token.span));
            }
            self.imports.push(import);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        self.mentions.paths.push(Located::new(segments, path.segments[0].ident.span()));
        visit::visit_path(self, path);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.mentions.methods.push(Located::new(call.method.to_string(), call.method.span()));
        visit::visit_expr_method_call(self, call);
    }

    fn visit_lit_str(&mut self, string: &syn::LitStr) {
        self.mentions.strings.push(Located::new(string.value(), string.span()));
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        if let Some(name) = call.path.segments.last() {
            self.mentions.add_macro_call(&name.ident.to_string(), &call.tokens);
        }
        visit::visit_macro(self, call);
    }

    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        self.mentions.add_tokens(tokens);
    }
}
