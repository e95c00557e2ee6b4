//! The operations as a front end sees them. The command's tests cover what they print, and
//! `python/tests/test_parity.py` that all front ends agree.

mod call;
mod change;
mod check;
mod config;
mod diff;
mod edit;
mod explain;
mod grid;
mod hide;
mod lint;
mod live;
mod load;
mod open;
mod overview;
mod page_rules;
mod real_files;
mod review;
mod sitemap;
mod support;
mod url_list;
mod wording;
