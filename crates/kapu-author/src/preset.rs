//! Starting files for common kinds of site.

use kapu::Crawler;

/// A kind of site. Presets combine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    pub const ALL: &[Self] =
        &[Self::Open, Self::Staging, Self::Wordpress, Self::Woocommerce, Self::Blogger, Self::Shop];

    /// The name used on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Staging => "staging",
            Self::Wordpress => "wordpress",
            Self::Woocommerce => "woocommerce",
            Self::Blogger => "blogger",
            Self::Shop => "shop",
        }
    }

    /// What it adds to the `*` group.
    const fn rules(self) -> &'static str {
        match self {
            Self::Open | Self::Staging => "",
            Self::Wordpress => WORDPRESS,
            Self::Woocommerce => WOOCOMMERCE,
            Self::Blogger => BLOGGER,
            Self::Shop => SHOP,
        }
    }
}

/// The file for `presets`; for none, an open site.
pub fn starting_file(presets: &[Preset]) -> String {
    let has = |preset| presets.contains(&preset);
    if has(Preset::Staging) {
        let deaf_to_star = Crawler::all().iter().filter(|c| !c.obeys_star() && !c.is_retired());
        let agents: String =
            deaf_to_star.map(|crawler| format!("User-agent: {}\n", crawler.token())).collect();
        return format!(
            "{STAGING}\n# These ignore the * group\n{agents}Disallow: /\n\nUser-agent: *\nDisallow: /\n"
        );
    }
    let applies = |&&preset: &&Preset| {
        has(preset) || (preset == Preset::Wordpress && has(Preset::Woocommerce))
    };
    let rules: String = Preset::ALL.iter().filter(applies).map(|preset| preset.rules()).collect();
    let adsense = if has(Preset::Blogger) { ADSENSE } else { "" };
    format!(
        "{HEADING}\n{adsense}User-agent: *\n{}",
        if rules.is_empty() { "Disallow:\n" } else { &rules }
    )
}

const HEADING: &str = "# A crawler obeys only the group that names it, or else the * group.\n";

const STAGING: &str = "\
# Staging: no crawling. Do not copy this file to the live site.
# robots.txt neither hides a site nor removes it from search results.
# To hide it, require a password. To de-index it, allow crawling and send
# the header \"X-Robots-Tag: noindex\".
";

const WORDPRESS: &str = "\
# WordPress: the dashboard, except what public pages call
Disallow: /wp-admin/
Allow: /wp-admin/admin-ajax.php
";

const WOOCOMMERCE: &str = "\
# WooCommerce: private uploads, and links that fill the cart
Disallow: /wp-content/uploads/wc-logs/
Disallow: /wp-content/uploads/woocommerce_transient_files/
Disallow: /wp-content/uploads/woocommerce_uploads/
Disallow: /*?*add-to-cart=
";

const ADSENSE: &str = "\
# AdSense reads every page to choose its ads
User-agent: Mediapartners-Google
Disallow:

";

const BLOGGER: &str = "\
# Blogger: label and search pages, and the share widget
Disallow: /search
Disallow: /share-widget
";

// A bare `/cart` would also block `/cartoons`.
const SHOP: &str = "\
# Cart, checkout and account
Disallow: /cart$
Disallow: /cart/
Disallow: /cart?
Disallow: /checkout$
Disallow: /checkout/
Disallow: /checkout?
Disallow: /account$
Disallow: /account/
Disallow: /account?
Disallow: /my-account/
# Internal search
Disallow: /search$
Disallow: /search/
Disallow: /search?
Disallow: /*?s=
# Filtered and sorted copies of a page
Disallow: /*?filter
Disallow: /*&filter
Disallow: /*?sort
Disallow: /*&sort
Disallow: /*?orderby=
Disallow: /*&orderby=
";
