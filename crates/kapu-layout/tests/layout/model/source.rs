//! One file of the workspace.

pub struct SourceFile {
    /// From the root of the workspace, with forward slashes.
    pub path: String,
    pub text: String,
}

impl SourceFile {
    pub fn parse(&self) -> syn::File {
        match syn::parse_file(&self.text) {
            Ok(syntax) => syntax,
            Err(error) => panic!("{} is not valid Rust: {error}", self.path),
        }
    }
}

/// Something that a file says, and its line.
pub struct Located<T> {
    pub value: T,
    pub line: usize,
}

impl<T> Located<T> {
    pub fn new(value: T, span: proc_macro2::Span) -> Self {
        Self { value, line: span.start().line }
    }
}
