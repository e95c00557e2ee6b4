//! All that a crawl has learnt of a site. The rules and the report read nothing else.

mod answer;
mod facts;
mod hreflang;
mod language_codes;
mod page;
mod pages;
mod referrers;
mod standing;

pub use answer::{
    Answer, Blank, Content, LostText, NotFound, Redirect, RedirectMeans, Rendering, Screenshots,
    ScriptEffects,
};
pub use facts::{
    AbsentFile, BlockedAsset, Difference, MadeUpUrl, RobotsFacts, SitemapFacts, Survey,
};
pub use hreflang::{HreflangFault, faults_in, is_default_language};
pub use page::{Alternate, Asset, Edge, Page, PageId, Role, TwinKey};
pub use pages::{Chain, ChainEnd, MAX_REDIRECTS, Pages};
pub use referrers::Referrers;
pub use standing::Standing;
