//! Makes a struct for each entry of the English catalogue, with a field for each of its variables.
//! `message!` fills that struct in, so a wrong name or a missing argument does not compile.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=catalogue");
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    let mut catalogue = String::new();
    for file in fs::read_dir("catalogue")? {
        catalogue += &fs::read_to_string(file?.path())?;
        catalogue += "\n";
    }
    fs::write(out_dir.join("en.ftl"), &catalogue)?;

    let resource = fluent_syntax::parser::parse(catalogue.as_str()).map_err(|(_, errors)| {
        let faulty_text = errors[0].slice.clone().map_or("", |range| &catalogue[range]);
        format!("the catalogue is not valid Fluent: {}, in: {faulty_text}", errors[0])
    })?;

    let mut code = String::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry
            && let Some(pattern) = &message.value
        {
            let mut variables = BTreeSet::new();
            add_variables(pattern, &mut variables);
            let fields: Vec<_> =
                variables.iter().map(|name| format!("pub {name}: crate::Argument")).collect();
            code += &format!("pub struct {} {{ {} }}\n", message.id.name, fields.join(", "));
        }
    }
    fs::write(out_dir.join("signatures.rs"), code)?;
    Ok(())
}

fn add_variables<'a>(pattern: &Pattern<&'a str>, variables: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (value, variants) = match expression {
            Expression::Inline(value) => (value, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        if let InlineExpression::VariableReference { id } = value {
            variables.insert(id.name);
        }
        for variant in variants {
            add_variables(&variant.value, variables);
        }
    }
}
