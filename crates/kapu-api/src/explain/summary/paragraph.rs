//! One part of the summary.

use kapu_messages::{Message, message};
use serde::Serialize;

use crate::phrases::sentences;

/// Some sentences, and perhaps a table below them.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub struct Paragraph {
    /// What it is about. Paragraphs with one topic follow each other.
    pub topic: Topic,
    /// The sentences.
    pub text: Message,
    /// The table that they lead to.
    pub rows: Vec<ParagraphRow>,
    /// Whether it tells of a site that is closed to a major search engine, or of a mistake.
    pub alarming: bool,
    /// Whether rules or findings are left out, and only counted.
    pub folded: bool,
}

/// A pattern or a line, and what it means.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub struct ParagraphRow {
    /// Such as `/cart/` or "line 4".
    pub subject: Message,
    /// Such as "everything in this folder".
    pub meaning: Message,
}

/// What a [`Paragraph`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub enum Topic {
    /// Search engines.
    Search,
    /// The crawlers that the user asked about.
    Chosen,
    /// Crawlers that collect text to train AI models.
    AiTraining,
    /// Crawlers that fetch pages for the answers of an AI product.
    AiAnswers,
    /// Crawlers that make the preview of a shared link.
    LinkPreviews,
    /// All other crawlers.
    OtherCrawlers,
    /// Crawl-delay.
    Delay,
    /// Content-Signal and Content-Usage.
    ContentSignals,
    /// The Sitemap lines.
    Sitemaps,
    /// The crawlers that may not obey.
    Obedience,
    /// That a block keeps no page out of search.
    Hiding,
    /// The mistakes.
    Findings,
}

impl Topic {
    /// As in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Search => "search",
            Self::Chosen => "chosen",
            Self::AiTraining => "ai-training",
            Self::AiAnswers => "ai-answers",
            Self::LinkPreviews => "link-previews",
            Self::OtherCrawlers => "other-crawlers",
            Self::Delay => "delay",
            Self::ContentSignals => "content-signals",
            Self::Sitemaps => "sitemaps",
            Self::Obedience => "obedience",
            Self::Hiding => "hiding",
            Self::Findings => "findings",
        }
    }

    /// The label before its paragraph. The first and the last topics speak for themselves.
    pub fn label(self) -> Option<Message> {
        match self {
            Self::AiTraining => Some(message!(explain_topic_ai_training)),
            Self::AiAnswers => Some(message!(explain_topic_ai_answers)),
            Self::LinkPreviews => Some(message!(explain_topic_link_previews)),
            Self::OtherCrawlers => Some(message!(explain_topic_other_crawlers)),
            Self::Delay => Some(message!(explain_topic_delay)),
            Self::ContentSignals => Some(message!(explain_topic_content_signals)),
            Self::Sitemaps => Some(message!(explain_topic_sitemaps)),
            Self::Obedience => Some(message!(explain_topic_obedience)),
            Self::Hiding => Some(message!(explain_topic_hiding)),
            Self::Search | Self::Chosen | Self::Findings => None,
        }
    }
}

impl Paragraph {
    pub(super) fn new(topic: Topic, text: Message) -> Self {
        Self { topic, text, rows: Vec::new(), alarming: false, folded: false }
    }

    /// `None` if there are no sentences.
    pub(super) fn of_sentences(topic: Topic, all: Vec<Message>) -> Option<Self> {
        Some(Self::new(topic, sentences(all)?))
    }
}
