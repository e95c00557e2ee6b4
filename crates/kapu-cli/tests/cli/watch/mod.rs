//! `kapu watch`, against sites on loopback. `kapu-watch` tests the senders of alerts.

mod delivery;
mod forty_sites;
mod history;
mod incidents;
mod languages;
mod network;
mod outage_stages;
mod page;
mod pages;
mod process;
mod settings;
mod site;
mod sitemaps;
mod watcher;
