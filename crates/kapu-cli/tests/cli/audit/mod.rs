//! `kapu audit`, `kapu page` and `kapu sitemap`. Each rule has its own tests in `kapu-audit`.

mod findings;
mod folders;
mod reports;
mod site;
mod sitemap;
