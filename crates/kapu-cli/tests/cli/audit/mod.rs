//! `kapu audit`, `kapu page` and `kapu sitemap`. Each rule has its own tests in `kapu-audit`.

mod adoption;
mod findings;
mod folders;
mod pace;
mod render;
mod reports;
mod site;
mod sitemap;
