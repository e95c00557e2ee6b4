//! `kapu watch test-alerts`: shows that alerts arrive, before one is needed.

use std::io::Write;

use anyhow::{Result, bail};
use kapu_messages::message;
use kapu_watch::{Event, Settings};

use super::settings_file::receivers_of;
use crate::answer::Answer;
use crate::input::network::network;
use crate::output::{self, Safe};

pub fn run(settings: &Settings) -> Result<Answer> {
    let receivers = receivers_of(settings)?;
    if receivers.is_empty() {
        bail!(message!(watch_no_alerts));
    }
    let event = Event::test();
    let mut answer = Answer::Yes;
    let mut out = output::stdout();
    for receiver in &receivers {
        let sent = network()?.runtime.block_on(receiver.send(&event));
        let receiver = receiver.name();
        match sent.map(|delivered| delivered.warning) {
            Ok(None) => {
                writeln!(out, "{}", Safe(message!(watch_test_delivered, receiver)))?;
                out.flush()?;
                continue;
            }
            Ok(Some(what)) => output::error(message!(about, subject = receiver, what)),
            Err(failure) => {
                output::error(message!(watch_test_undelivered, receiver, cause = failure.cause));
            }
        }
        answer = Answer::No;
    }
    Ok(answer)
}
