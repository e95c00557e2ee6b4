//! No error is a bare `String`, which a caller could neither match on nor translate.

use syn::visit::{self, Visit};
use syn::{GenericArgument, PathArguments, Type};

use super::assert_none;
use crate::model::Workspace;

fn violations(workspace: &Workspace) -> Vec<String> {
    let mut violations = Vec::new();
    for file in workspace.rust_files() {
        let mut finder = StringErrors::default();
        finder.visit_file(&file.parse());
        for line in finder.lines {
            violations.push(format!("{}:{line}: the error is a String", file.path));
        }
    }
    violations
}

#[derive(Default)]
struct StringErrors {
    lines: Vec<usize>,
}

impl Visit<'_> for StringErrors {
    /// `Result<T, String>`
    fn visit_path_segment(&mut self, segment: &syn::PathSegment) {
        if segment.ident == "Result"
            && let PathArguments::AngleBracketed(generics) = &segment.arguments
            && let Some(GenericArgument::Type(error)) = generics.args.get(1)
            && is_string(error)
        {
            self.lines.push(segment.ident.span().start().line);
        }
        visit::visit_path_segment(self, segment);
    }

    /// `type Err = String`, as in `FromStr`, and `type Error = String`, as in `TryFrom`.
    fn visit_impl_item_type(&mut self, alias: &syn::ImplItemType) {
        let is_error = alias.ident == "Err" || alias.ident == "Error";
        if is_error && is_string(&alias.ty) {
            self.lines.push(alias.ident.span().start().line);
        }
        visit::visit_impl_item_type(self, alias);
    }
}

fn is_string(error: &Type) -> bool {
    let Type::Path(error) = error else { return false };
    error.path.segments.last().is_some_and(|name| name.ident == "String")
}

#[test]
fn no_error_is_a_string() {
    assert_none(&violations(Workspace::real()));
}

#[test]
fn a_string_is_found_as_an_error_but_not_as_a_value() {
    let source = "fn parse() -> Result<Vec<(u8, u8)>, String> {}
        fn collect() { let _ = all.collect::<std::result::Result<Vec<_>, String>>(); }
        impl FromStr for Profile { type Err = String; }
        fn read() -> Result<String, ReadError> {}
        fn read_line() -> io::Result<String> {}
    ";
    let workspace = Workspace::example(&[("crates/kapu/src/lib.rs", source)]);
    assert_eq!(
        violations(&workspace),
        [
            "crates/kapu/src/lib.rs:1: the error is a String",
            "crates/kapu/src/lib.rs:2: the error is a String",
            "crates/kapu/src/lib.rs:3: the error is a String",
        ]
    );
}
