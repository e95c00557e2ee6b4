//! Audits of sites in memory and in folders. Live sites are tested through the command.

mod baseline;
mod folder;
mod host_files;
mod notes;
mod outcomes;
mod page_limit;
mod rules;
mod selection;
mod standings;
mod test_site;
