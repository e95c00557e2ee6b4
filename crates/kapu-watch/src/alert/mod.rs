//! Sends events by webhook, by mail or to a command.
