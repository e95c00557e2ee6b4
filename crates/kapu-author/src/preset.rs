//! Starting files for common kinds of site.

use kapu::Crawler;
use kapu_messages::{Message, message};
use serde::{Deserialize, Deserializer, Serialize, de};
use strum::{Display, EnumString, IntoStaticStr, VariantArray, VariantNames};

use crate::comment::comment_lines;
use crate::shop_pages::ShopPages;

/// A kind of site. Presets combine.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
    Serialize,
)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Preset {
    /// Everything may be crawled.
    Open,
    /// Nothing may be crawled. It prevails over any other preset.
    Staging,
    /// WordPress.
    Wordpress,
    /// WordPress with WooCommerce.
    Woocommerce,
    /// Blogger.
    Blogger,
    /// Any shop: cart, checkout, account, internal search, filter and sort parameters.
    Shop,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// The name that users type, which JSON has too.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Where its platform serves a sitemap without any plugin.
    pub fn sitemap_path(self) -> Option<&'static str> {
        match self {
            Self::Wordpress | Self::Woocommerce => Some("/wp-sitemap.xml"),
            Self::Blogger => Some("/sitemap.xml"),
            Self::Open | Self::Staging | Self::Shop => None,
        }
    }
}

/// The derived one would take only lower case, while users may type `WordPress`.
impl<'de> Deserialize<'de> for Preset {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let known_names = <Self as VariantNames>::VARIANTS;
        name.parse().map_err(|_| de::Error::unknown_variant(&name, known_names))
    }
}

/// The file for `presets`; for none, an open site.
pub fn starting_file(presets: &[Preset], shop: &ShopPages) -> String {
    if presets.contains(&Preset::Staging) {
        return staging_file();
    }
    let mut file = commented(&message!(preset_comment_heading), "\n");
    if presets.contains(&Preset::Blogger) {
        file += &commented(&message!(preset_comment_adsense), ADSENSE_GROUP);
    }
    file += "User-agent: *\n";
    let rules = rules_for_star(presets, shop);
    file += if rules.is_empty() { "Disallow:\n" } else { &rules };
    file
}

fn staging_file() -> String {
    let agents_that_ignore_star: String = Crawler::all()
        .iter()
        .filter(|crawler| !crawler.obeys_star() && !crawler.is_retired())
        .map(|crawler| format!("User-agent: {}\n", crawler.token()))
        .collect();
    let mut file = commented(&message!(preset_comment_staging), "\n");
    file += &commented(&message!(preset_comment_star_is_ignored), &agents_that_ignore_star);
    file += "Disallow: /\n\nUser-agent: *\nDisallow: /\n";
    file
}

fn rules_for_star(presets: &[Preset], shop: &ShopPages) -> String {
    let has = |preset| presets.contains(&preset);
    let mut rules = String::new();
    if has(Preset::Wordpress) || has(Preset::Woocommerce) {
        rules += &commented(&message!(preset_comment_wordpress), WORDPRESS_RULES);
    }
    if has(Preset::Woocommerce) {
        rules += &commented(&message!(preset_comment_woocommerce), WOOCOMMERCE_RULES);
    }
    if has(Preset::Blogger) {
        rules += &commented(&message!(preset_comment_blogger), BLOGGER_RULES);
    }
    if has(Preset::Shop) {
        rules += &commented(&message!(preset_comment_cart), &shop.rules());
        rules += &commented(&message!(preset_comment_search), SEARCH_RULES);
        rules += &commented(&message!(preset_comment_filters), FILTER_RULES);
    }
    rules
}

/// `lines`, with `comment` above them.
fn commented(comment: &Message, lines: &str) -> String {
    comment_lines(comment, "\n") + lines
}

const WORDPRESS_RULES: &str = "\
Disallow: /wp-admin/
Allow: /wp-admin/admin-ajax.php
";

const WOOCOMMERCE_RULES: &str = "\
Disallow: /wp-content/uploads/wc-logs/
Disallow: /wp-content/uploads/woocommerce_transient_files/
Disallow: /wp-content/uploads/woocommerce_uploads/
Disallow: /*?*add-to-cart=
";

const ADSENSE_GROUP: &str = "\
User-agent: Mediapartners-Google
Disallow:

";

const BLOGGER_RULES: &str = "\
Disallow: /search
Disallow: /share-widget
";

const SEARCH_RULES: &str = "\
Disallow: /search$
Disallow: /search/
Disallow: /search?
Disallow: /*?s=
";

const FILTER_RULES: &str = "\
Disallow: /*?filter
Disallow: /*&filter
Disallow: /*?sort
Disallow: /*&sort
Disallow: /*?orderby=
Disallow: /*&orderby=
";
