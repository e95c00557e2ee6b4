//! The compiled module `kapu._kapu`.
//!
//! `python/kapu/_kapu.pyi` repeats its signatures, and a test checks that the two agree.

mod agent_names;
mod ai_preferences;
mod arguments;
mod catalogue;
mod drop_in;
mod explain;
mod functions;
mod gate;
mod headers;
mod policy;
mod policy_cache;
mod robots;
mod scan;
mod scan_inputs;
mod sitemap_downloader;
mod sitemaps;
mod urllib_text;
mod values;

#[pyo3::pymodule]
mod _kapu {
    #[pymodule_export]
    use super::catalogue::{crawler, crawlers};
    #[pymodule_export]
    use super::drop_in::{DropIn, url_text};
    #[pymodule_export]
    use super::explain::explain;
    #[pymodule_export]
    use super::functions::{after_fetch, diff, lint, page_rules};
    #[pymodule_export]
    use super::gate::{Background, Download, Job, NativeGate, Site, Slot};
    #[pymodule_export]
    use super::policy::Policy;
    #[pymodule_export]
    use super::robots::Robots;
    #[pymodule_export]
    use super::scan::{Batch, Batches, Scanner};
    #[pymodule_export]
    use super::scan_inputs::find_scan_inputs;
    #[pymodule_export]
    use super::sitemap_downloader::SitemapDownloader;
    #[pymodule_export]
    use super::sitemaps::{SitemapReader, SitemapWalk};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const SIZE_LIMIT: usize = kapu::Robots::SIZE_LIMIT;
}
