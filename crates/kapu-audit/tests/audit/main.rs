//! Audits of sites in memory and in folders. Live sites are tested through the command.

mod folder;
mod rules;
mod test_site;
