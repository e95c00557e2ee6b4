//! What a sitemap says of one URL.

/// A page, or in an index, another sitemap.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "internal", derive(serde::Serialize))]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub struct Entry {
    /// A full URL.
    pub url: String,
    /// Whether it is a sitemap that an index names.
    #[cfg_attr(feature = "internal", serde(skip))]
    pub is_sitemap: bool,
    /// As written, if it is a valid date, so its form varies. An RSS date becomes ISO 8601.
    pub lastmod: Option<String>,
    /// As written.
    pub changefreq: Option<String>,
    /// From 0 to 1.
    pub priority: Option<f64>,
    /// The URLs of its images.
    pub images: Vec<String>,
    /// The URLs of its videos or their players.
    pub videos: Vec<String>,
    /// The title of a news article.
    pub news: Option<String>,
    /// Its versions in other languages.
    pub alternates: Vec<Alternate>,
}

impl Entry {
    /// An entry that has nothing but its URL.
    pub fn new(url: impl Into<String>) -> Self {
        Self { url: url.into(), ..Self::default() }
    }
}

#[cfg(feature = "internal")]
impl Entry {
    /// Internal to kapu. About how much memory its texts take, in bytes.
    pub fn size_of_texts(&self) -> usize {
        /// What a text takes in memory besides its bytes. Its markup in a sitemap takes more.
        const OVERHEAD_BYTES: usize = 24;

        let Self { url, lastmod, changefreq, news, images, videos, alternates, .. } = self;
        let mut texts = vec![url];
        texts.extend([lastmod, changefreq, news].into_iter().flatten());
        texts.extend(images.iter().chain(videos));
        texts.extend(alternates.iter().flat_map(|alternate| [&alternate.hreflang, &alternate.url]));
        texts.iter().map(|text| text.len() + OVERHEAD_BYTES).sum()
    }
}

/// An hreflang link.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "internal", derive(serde::Serialize))]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub struct Alternate {
    /// The language and region.
    pub hreflang: String,
    /// Where that version is.
    pub url: String,
}
