//! Holds the command to what its first release promised. `README.md` says what may differ.

mod commands;
mod compare;
mod flags;
mod formats;
mod names;
mod recorded;
mod routes;
mod sandbox;
mod sites;
mod table;
