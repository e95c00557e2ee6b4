//! The versions of each site's robots.txt.

use jiff::Timestamp;
use rusqlite::{OptionalExtension, Transaction, params};

use super::database::{Outcome, Store, now, time_from};
use super::events::last_number;
use crate::error::{DatabaseFault, Error};
use crate::record::Digest;

/// A robots.txt as it was served.
#[derive(Clone, Debug)]
pub struct StoredFile {
    /// Its bytes.
    pub body: Vec<u8>,
    /// Whether it was too large to be kept whole.
    pub is_cut: bool,
}

pub struct VersionRow {
    pub number: u32,
    pub time: Timestamp,
    pub after_event: i64,
    pub digest: Digest,
}

impl Store {
    /// The version of the site's robots.txt that has this number.
    pub fn version(&mut self, site: &str, number: u32) -> Result<Option<StoredFile>, Error> {
        self.read(|transaction| {
            let query = "SELECT sha256 FROM versions WHERE site = ? AND number = ?";
            let digest = transaction.query_one(query, params![site, number], |row| row.get(0));
            digest.optional()?.map(|digest| file(transaction, &Digest(digest))).transpose()
        })
    }

    /// The oldest first.
    pub(crate) fn versions(&mut self, site: &str) -> Result<Vec<VersionRow>, Error> {
        self.read(|transaction| {
            let query = "SELECT * FROM versions WHERE site = ? ORDER BY number";
            let mut statement = transaction.prepare_cached(query)?;
            let rows = statement.query_and_then([site], |row| {
                Ok(VersionRow {
                    number: row.get("number")?,
                    time: time_from(row.get("time")?)?,
                    after_event: row.get("after_event")?,
                    digest: Digest(row.get("sha256")?),
                })
            })?;
            rows.collect()
        })
    }
}

pub(super) fn file(transaction: &Transaction<'_>, digest: &Digest) -> Outcome<StoredFile> {
    let mut query =
        transaction.prepare_cached("SELECT body, is_cut FROM files WHERE sha256 = ?")?;
    let file = query
        .query_one([&digest.0], |row| Ok(StoredFile { body: row.get(0)?, is_cut: row.get(1)? }));
    file.optional()?.ok_or(DatabaseFault::Damaged)
}

/// Makes `file` the site's next version.
pub(super) fn add(transaction: &Transaction<'_>, site: &str, file: &StoredFile) -> Outcome<()> {
    let digest = Digest::of(&file.body).0;
    let mut add_file =
        transaction.prepare_cached("INSERT OR IGNORE INTO files VALUES (?, ?, ?)")?;
    add_file.execute(params![digest, file.body, file.is_cut])?;

    let mut add_version = transaction.prepare_cached(
        "INSERT INTO versions
         SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?4 FROM versions WHERE site = ?1",
    )?;
    add_version.execute(params![site, now(), last_number(transaction)?, digest])?;
    Ok(())
}
