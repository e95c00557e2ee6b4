//! Puts a message into words, from the catalogue of the current language.

use std::fmt::{self, Display};
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Serialize, Serializer};

use crate::catalogue::{Entry, IDS};
use crate::conventions::{grouped, joined, with_decimal_sign};
use crate::language::Language;
use crate::message::{Argument, Message};
use crate::pseudo;

type Bundle = FluentBundle<FluentResource>;

/// A bundle for each language and entry, parsed when it is first needed. A command says a few dozen
/// things, and parsing all of a catalogue would take longer than most commands do.
static BUNDLES: [[OnceLock<Box<Bundle>>; IDS.count()]; Language::COUNT] =
    [const { [const { OnceLock::new() }; IDS.count()] }; Language::COUNT];

fn bundle_for(Entry(position): Entry) -> &'static Bundle {
    let mut language = Language::current();
    // A test demands every entry. This is for a translator who tries out half a catalogue.
    if language.catalogue().entries.get(position).is_empty() {
        language = Language::ENGLISH;
    }
    BUNDLES[language.index()][position].get_or_init(|| Box::new(load(language, position)))
}

fn load(language: Language, position: usize) -> Bundle {
    let source = language.catalogue().entries.get(position).to_owned();
    let resource = FluentResource::try_new(source).expect("build.rs has parsed it");
    let plural_rules = language.tag().parse().expect("this is a language tag");

    let mut bundle = FluentBundle::new_concurrent(vec![plural_rules]);
    bundle.add_resource_overriding(resource);
    // Fluent would put invisible marks of text direction around each argument.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(format_count));
    if language == Language::PSEUDO {
        bundle.set_transform(Some(pseudo::accent));
    }
    bundle
}

/// Fluent chooses plurals by itself, but leaves the grouping of digits to its caller.
fn format_count<Memoizer>(value: &FluentValue<'_>, _: &Memoizer) -> Option<String> {
    match value {
        FluentValue::Number(number) if number.options.use_grouping => {
            Some(grouped(number.value as u64))
        }
        _ => None,
    }
}

fn fluent_number(number: u64, use_grouping: bool) -> FluentValue<'static> {
    let mut number = fluent_bundle::types::FluentNumber::from(number);
    number.options.use_grouping = use_grouping;
    number.into()
}

/// Fills in the catalogue's entry for `message`. Fluent gets numbers and choices as they are, to
/// select variants by. Any other argument is replaced by `text_of(name, argument)`.
pub(crate) fn to_words(message: &Message, text_of: impl Fn(&str, &Argument) -> String) -> String {
    let bundle = bundle_for(message.entry());
    let entry = bundle.get_message(message.id()).and_then(|entry| entry.value());
    let Some(pattern) = entry else { return message.id().to_owned() };
    let mut variables = FluentArgs::with_capacity(message.arguments().len());
    for (name, argument) in message.arguments() {
        let value = match argument {
            Argument::Number(number) => fluent_number(*number, false),
            Argument::Count(number) => fluent_number(*number, true),
            Argument::Choice(variant) => FluentValue::from(variant.as_ref()),
            _ => FluentValue::from(text_of(name, argument)),
        };
        variables.set(name.as_ref(), value);
    }
    // `message!` and the catalogues' tests have checked the variables, so there are no errors.
    bundle.format_pattern(pattern, Some(&variables), &mut Vec::new()).into_owned()
}

impl Message {
    /// Its words in `language`, whatever the current one is.
    pub fn in_language(&self, language: Language) -> String {
        language.speak(|| self.to_string())
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&to_words(self, |_, argument| argument.to_string()))
    }
}

impl Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) | Self::Value(text) => f.write_str(text),
            Self::Code(text) => write_code(f, text),
            Self::Number(number) => write!(f, "{number}"),
            Self::Count(number) => f.pad(&grouped(*number)),
            Self::Decimal(digits) => f.pad(&with_decimal_sign(digits)),
            #[cfg(feature = "dates")]
            Self::Day(seconds) => f.pad(&crate::dates::format_day(*seconds)),
            #[cfg(feature = "dates")]
            Self::Time(seconds) => f.pad(&crate::dates::format_time(*seconds)),
            Self::Choice(variant) => f.write_str(variant),
            Self::List(conjunction, items) => {
                let items: Vec<_> = items.iter().map(Self::to_string).collect();
                f.write_str(&joined(&items, *conjunction))
            }
            Self::Message(message) => message.fmt(f),
        }
    }
}

/// As in Markdown, text that has backticks of its own stands between spaces and more of them.
fn write_code(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    if !text.contains('`') {
        return write!(f, "`{text}`");
    }
    let runs_of_backticks = text.split(|character| character != '`');
    let longest_run = runs_of_backticks.map(str::len).max().unwrap_or_default();
    let fence = "`".repeat(longest_run + 1);
    write!(f, "{fence} {text} {fence}")
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
