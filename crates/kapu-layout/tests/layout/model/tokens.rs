//! Finds paths, strings and macro calls in the arguments of macros, which syn leaves unparsed.

use proc_macro2::{TokenStream, TokenTree};
use syn::Lit;

use super::source::Located;

/// What a piece of code names.
#[derive(Default)]
pub struct Mentions {
    /// As written: `fs::read` is `["fs", "read"]`. A macro's name is a path too.
    pub paths: Vec<Located<Vec<String>>>,
    /// The names of the methods that are called.
    pub methods: Vec<Located<String>>,
    /// String literals and doc comments.
    pub strings: Vec<Located<String>>,
    /// The first argument of each `message!`.
    pub message_ids: Vec<String>,
}

impl Mentions {
    pub fn add_macro_call(&mut self, name: &str, arguments: &TokenStream) {
        let first_argument = arguments.clone().into_iter().next();
        if name == "message"
            && let Some(TokenTree::Ident(id)) = first_argument
        {
            self.message_ids.push(id.to_string());
        }
    }

    pub fn add_tokens(&mut self, stream: &TokenStream) {
        let tokens: Vec<TokenTree> = stream.clone().into_iter().collect();
        for (index, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Group(group) => self.add_tokens(&group.stream()),
                TokenTree::Ident(name) => {
                    self.add_name(name, &tokens[..index], &tokens[index + 1..]);
                }
                TokenTree::Literal(literal) => {
                    if let Lit::Str(string) = Lit::new(literal.clone()) {
                        self.strings.push(Located::new(string.value(), literal.span()));
                    }
                }
                TokenTree::Punct(_) => {}
            }
        }
    }

    /// The tokens around a name tell a method, a later segment of a path and a first one apart.
    fn add_name(&mut self, name: &syn::Ident, before: &[TokenTree], after: &[TokenTree]) {
        let text = name.to_string();
        if let [bang, TokenTree::Group(arguments), ..] = after
            && is_punct(bang, '!')
        {
            self.add_macro_call(&text, &arguments.stream());
        }

        match before {
            // `$value` is a parameter of a macro, and no path.
            [.., dollar] if is_punct(dollar, '$') && text != "crate" => {}
            // `.exists()` is a method.
            [.., dot] if is_punct(dot, '.') => {
                if let [TokenTree::Group(_), ..] = after {
                    self.methods.push(Located::new(text, name.span()));
                }
            }
            // In `fs::read`, `read` continues the path that `fs` began.
            [.., TokenTree::Ident(previous), first, second]
                if is_punct(first, ':') && is_punct(second, ':') =>
            {
                if let Some(path) = self.paths.last_mut()
                    && path.value.last() == Some(&previous.to_string())
                {
                    path.value.push(text);
                }
            }
            _ => self.paths.push(Located::new(vec![text], name.span())),
        }
    }
}

fn is_punct(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character)
}
