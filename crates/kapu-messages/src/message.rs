//! A message and its arguments, before they are put into words.

/// Something to say to a person. [`message!`](crate::message!) makes one, and it displays and
/// serializes as its words.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    id: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

impl Message {
    /// Use [`message!`](crate::message!), which checks `id` and the arguments.
    pub const fn new(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { id, arguments }
    }

    /// The name of its entry in the catalogue, which is the same in every language.
    pub fn id(&self) -> &'static str {
        self.id
    }

    pub(crate) fn arguments(&self) -> &[(&'static str, Argument)] {
        &self.arguments
    }
}

/// What fills a variable of a catalogue entry. Text, integers and messages convert by themselves,
/// and the functions of this crate make the others.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    /// Text that is shown as it is, such as the name of a profile.
    Text(String),
    /// A user's own text, such as a URL or a name. Markdown must keep it from becoming markup.
    Value(String),
    /// Text from a file, or to be written into one. It is shown in backticks.
    Code(String),
    /// A number that identifies something, as in "line 1200".
    Number(u64),
    /// A number of things, as in "1,200 rules".
    Count(u64),
    /// A word by which the entry selects one of its variants.
    Choice(&'static str),
    /// A phrase or sentence within another.
    Message(Message),
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<&Message> for Argument {
    fn from(message: &Message) -> Self {
        Self::Message(message.clone())
    }
}

impl From<u16> for Argument {
    fn from(number: u16) -> Self {
        Self::Number(number.into())
    }
}

impl From<u32> for Argument {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<u64> for Argument {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

#[cfg(feature = "ts-rs")]
impl ts_rs::TS for Message {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(_: &ts_rs::Config) -> String {
        "string".to_owned()
    }

    fn inline(config: &ts_rs::Config) -> String {
        Self::name(config)
    }
}
