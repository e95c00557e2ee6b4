//! The record of each site, and the time of the last round.

use jiff::Timestamp;
use rusqlite::{OptionalExtension, Transaction, params};

use super::database::{Outcome, Store, now, time_from};
use super::versions::StoredFile;
use super::{events, versions};
use crate::error::{DatabaseFault, Error};
use crate::event::{Event, Kind};
use crate::look::Versions;
use crate::record::Record;

/// A site's record, which is empty before its first look.
pub struct Loaded {
    pub record: Record,
    pub looked_at: Option<Timestamp>,
    /// The record as it is stored.
    pub json: Option<String>,
}

/// What one try has found.
pub struct Update {
    pub site: String,
    /// The [`Loaded::json`] that the try began with.
    pub based_on: Option<String>,
    pub record: Record,
    /// The robots.txt, if it is another than at the last look.
    pub new_version: Option<StoredFile>,
    pub events: Vec<Event>,
}

impl Store {
    pub(crate) fn load(&mut self, site: &str) -> Result<Loaded, Error> {
        self.read(|transaction| load(transaction, site))
    }

    /// Whether the site of that name has ever been looked at.
    pub fn has_seen(&mut self, site: &str) -> Result<bool, Error> {
        Ok(self.load(site)?.looked_at.is_some())
    }

    /// With the files that it refers to.
    pub(crate) fn load_for_look(&mut self, site: &str) -> Result<(Loaded, Versions), Error> {
        self.read(|transaction| {
            let loaded = load(transaction, site)?;
            let mut files = Versions::new();
            for digest in loaded.record.digests() {
                if !files.contains_key(digest) {
                    files.insert(digest.clone(), versions::file(transaction, digest)?.body);
                }
            }
            Ok((loaded, files))
        })
    }

    /// Says of each update whether it was saved. One is not if the record has changed since its
    /// try began, as by an acceptance, which it would undo.
    pub(crate) fn save(&mut self, updates: &[Update]) -> Result<Vec<bool>, Error> {
        self.write(|transaction| updates.iter().map(|update| save(transaction, update)).collect())
    }

    /// Closes the site's open incidents, and makes what they say its accepted state. Returns their
    /// kinds.
    pub fn accept(&mut self, site: &str) -> Result<Vec<Kind>, Error> {
        self.write(|transaction| {
            let mut record = load(transaction, site)?.record;
            let closed = record.accept();
            let after_event = events::last_number(transaction)?;
            for (kind, incident) in &closed {
                let insert = "INSERT INTO acceptances VALUES (?, ?, ?, ?, ?)";
                transaction
                    .execute(insert, params![incident.id, now(), after_event, site, kind.name()])?;
            }
            let update = "UPDATE sites SET record = ? WHERE site = ?";
            transaction.execute(update, params![json_of(&record), site])?;
            Ok(closed.into_keys().collect())
        })
    }

    pub(crate) fn end_round(&mut self) -> Result<(), Error> {
        self.write(|transaction| {
            transaction.execute("REPLACE INTO last_round VALUES (1, ?)", [now()])?;
            Ok(())
        })
    }

    pub(crate) fn last_round(&mut self) -> Result<Option<Timestamp>, Error> {
        self.read(|transaction| {
            let seconds =
                transaction.query_one("SELECT ended_at FROM last_round", [], |row| row.get(0));
            seconds.optional()?.map(time_from).transpose()
        })
    }
}

fn stored_row(transaction: &Transaction<'_>, site: &str) -> Outcome<Option<(i64, String)>> {
    let mut query =
        transaction.prepare_cached("SELECT looked_at, record FROM sites WHERE site = ?")?;
    Ok(query.query_one([site], |row| Ok((row.get(0)?, row.get(1)?))).optional()?)
}

fn load(transaction: &Transaction<'_>, site: &str) -> Outcome<Loaded> {
    let Some((looked_at, json)) = stored_row(transaction, site)? else {
        return Ok(Loaded { record: Record::default(), looked_at: None, json: None });
    };
    let record = serde_json::from_str(&json).map_err(|_| DatabaseFault::Damaged)?;
    Ok(Loaded { record, looked_at: Some(time_from(looked_at)?), json: Some(json) })
}

fn save(transaction: &Transaction<'_>, update: &Update) -> Outcome<bool> {
    let stored_json = stored_row(transaction, &update.site)?.map(|(_, json)| json);
    if stored_json != update.based_on {
        return Ok(false);
    }
    let mut upsert = transaction.prepare_cached(
        "INSERT INTO sites VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET looked_at = ?2, record = ?3",
    )?;
    upsert.execute(params![update.site, now(), json_of(&update.record)])?;

    if let Some(file) = &update.new_version {
        versions::add(transaction, &update.site, file)?;
    }
    for event in &update.events {
        events::add(transaction, event)?;
    }
    Ok(true)
}

fn json_of(record: &Record) -> String {
    serde_json::to_string(record).expect("the keys of its maps are strings")
}
