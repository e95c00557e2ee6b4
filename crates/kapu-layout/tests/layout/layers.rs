//! The layer that each crate belongs to.

/// From the bottom up. A crate may depend only on crates of lower layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Judges kapu in tests, so it must not depend on it.
    TestKit,
    Core,
    /// Unpacking, decoding, wording and timing.
    Plumbing,
    Judgement,
    Answers,
    /// The part of I/O on which the rest of I/O builds.
    Fetching,
    Io,
    /// Judges a page as an audit does, again and again.
    Watching,
    FrontEnd,
    /// Programs for kapu's developers, which are not published.
    Tools,
}

impl Layer {
    pub fn of(package: &str) -> Option<Self> {
        match package {
            "kapu-bench" | "kapu-fuzz" | "kapu-layout" => Some(Self::Tools),
            "kapu-cli" | "kapu-python" | "kapu-wasm" => Some(Self::FrontEnd),
            "kapu-watch" => Some(Self::Watching),
            "kapu-audit" | "kapu-logs" | "kapu-scan" => Some(Self::Io),
            "kapu-fetch" => Some(Self::Fetching),
            "kapu-api" => Some(Self::Answers),
            "kapu-author" | "kapu-sitemap" => Some(Self::Judgement),
            "kapu-input" | "kapu-messages" | "kapu-politeness" => Some(Self::Plumbing),
            "kapu" => Some(Self::Core),
            "kapu-testkit" => Some(Self::TestKit),
            _ => None,
        }
    }
}
