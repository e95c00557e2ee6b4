//! `kapu noindex`.

mod output;
mod proof;
mod servers;
