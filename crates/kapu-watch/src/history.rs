//! What has changed when: the events, the acceptances, and the versions of robots.txt.

use jiff::Timestamp;
use kapu_api::RobotsFile;
use kapu_api::diff::{self, DiffRequest, DiffSummary};
use kapu_messages::{Message, choice, count, message};

use crate::error::Error;
use crate::event::{ALL_SITES, Event, Kind};
use crate::store::Store;

/// The latest part of what has happened.
#[derive(Debug)]
pub struct History {
    /// The oldest first.
    pub entries: Vec<Entry>,
    /// How many older ones there are.
    pub left_out: usize,
}

/// One thing that has happened.
#[derive(Debug)]
pub enum Entry {
    /// A site began to serve another robots.txt.
    Version(Version),
    /// People were told of something.
    Event(Event),
    /// An incident was closed by hand.
    Acceptance {
        /// When.
        time: Timestamp,
        /// The name of its site.
        site: String,
        /// Its kind.
        kind: Kind,
    },
}

/// One robots.txt of a site.
#[derive(Debug)]
pub struct Version {
    /// The name of the site.
    pub site: String,
    /// From 1.
    pub number: u32,
    /// When it was first seen.
    pub time: Timestamp,
    /// Whether it is the file of the accepted state.
    pub is_accepted: bool,
    /// What it changes of the version before, if there is one.
    pub effect: Option<DiffSummary>,
}

impl History {
    /// The last `max_entries` of `sites`.
    pub fn of(store: &mut Store, sites: Sites<'_>, max_entries: usize) -> Result<Self, Error> {
        let mut placed = Vec::new();
        let only_site = match sites {
            Sites::One(name) => {
                placed.extend(versions_of(store, name)?);
                placed.extend(events_of(store, Some(ALL_SITES))?);
                Some(name)
            }
            Sites::All(names) => {
                for name in names {
                    // The first is no change, and there is one for each site.
                    placed.extend(versions_of(store, name)?.into_iter().skip(1));
                }
                None
            }
        };
        placed.extend(events_of(store, only_site)?);
        placed.extend(acceptances_of(store, only_site)?);
        placed.sort_by_key(|(place, entry)| (*place, entry.time()));
        let mut entries: Vec<Entry> = placed.into_iter().map(|(_, entry)| entry).collect();

        let left_out = entries.len().saturating_sub(max_entries);
        entries.drain(..left_out);
        for entry in &mut entries {
            if let Entry::Version(version) = entry {
                version.effect = effect_of(store, version)?;
            }
        }
        Ok(Self { entries, left_out })
    }

    /// Says how many entries are left out, if any are.
    pub fn note(&self) -> Option<Message> {
        (self.left_out > 0).then(|| message!(watch_history_left_out, number = count(self.left_out)))
    }
}

/// Whose history is wanted.
#[derive(Clone, Copy, Debug)]
pub enum Sites<'a> {
    /// That of the site with this name, and of the watcher's network.
    One(&'a str),
    /// All events, and the new versions of the sites with these names.
    All(&'a [&'a str]),
}

impl Entry {
    /// When it happened.
    pub fn time(&self) -> Timestamp {
        match self {
            Self::Version(Version { time, .. })
            | Self::Event(Event { time, .. })
            | Self::Acceptance { time, .. } => *time,
        }
    }

    /// The name of its site.
    pub fn site(&self) -> &str {
        match self {
            Self::Version(Version { site, .. })
            | Self::Event(Event { site, .. })
            | Self::Acceptance { site, .. } => site,
        }
    }

    /// What it is, in a few words.
    pub fn title(&self) -> Message {
        match self {
            Self::Version(version) => {
                let state = choice(if version.is_accepted { "accepted" } else { "other" });
                message!(watch_version, number = version.number, state)
            }
            Self::Event(event) => event.kind.title_at(event.severity),
            Self::Acceptance { kind, .. } => message!(watch_acceptance, title = kind.title()),
        }
    }
}

/// Where an entry stands among the events: at the one of that number, or after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    event: i64,
    is_after: bool,
}

fn events_of(store: &mut Store, site: Option<&str>) -> Result<Vec<(Place, Entry)>, Error> {
    let mut entries = Vec::new();
    for (number, event) in store.events(site)? {
        entries.push((Place { event: number, is_after: false }, Entry::Event(event)));
    }
    Ok(entries)
}

fn acceptances_of(store: &mut Store, site: Option<&str>) -> Result<Vec<(Place, Entry)>, Error> {
    let mut entries = Vec::new();
    for row in store.acceptances(site)? {
        let entry = Entry::Acceptance { time: row.time, site: row.site, kind: row.kind };
        entries.push((Place { event: row.after_event, is_after: true }, entry));
    }
    Ok(entries)
}

fn versions_of(store: &mut Store, site: &str) -> Result<Vec<(Place, Entry)>, Error> {
    let accepted = store.load(site)?.record.accepted.file;
    let mut entries = Vec::new();
    for row in store.versions(site)? {
        let version = Version {
            site: site.to_owned(),
            number: row.number,
            time: row.time,
            is_accepted: accepted.digest() == Some(&row.digest),
            effect: None,
        };
        entries.push((Place { event: row.after_event, is_after: true }, Entry::Version(version)));
    }
    Ok(entries)
}

fn effect_of(store: &mut Store, version: &Version) -> Result<Option<DiffSummary>, Error> {
    let old = store.version(&version.site, version.number - 1)?;
    let new = store.version(&version.site, version.number)?;
    let (Some(old), Some(new)) = (old, new) else { return Ok(None) };
    let (old, new) = (RobotsFile::new(old.body), RobotsFile::new(new.body));
    let response = diff::run(&DiffRequest { old, new, agents: None, profile: None })?;
    Ok(Some(DiffSummary::from(&response)))
}
