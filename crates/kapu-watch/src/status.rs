//! How each site stands, by the history alone.

use std::time::Duration;

use jiff::Timestamp;
use kapu_messages::{Message, count, message, time};
use serde::{Serialize, Serializer};
use serde_json::json;
use strum::{IntoStaticStr, VariantArray};

use crate::error::Error;
use crate::event::{ALL_SITES, Kind, Severity};
use crate::record::{Record, Remark, RemarkKind, describe};
use crate::settings::Settings;
use crate::store::{Backlog, Store};

/// A site counts as unknown after two missed looks and this margin.
const MARGIN_FOR_A_LOOK: Duration = Duration::from_mins(10);

/// All that is watched.
#[derive(Debug)]
pub struct Status {
    /// The worst first, and otherwise in the order of the settings.
    pub sites: Vec<SiteStatus>,
    /// Set while no site answers. It has the name [`ALL_SITES`].
    pub network: Option<SiteStatus>,
    /// When the watcher had last been round all sites.
    pub last_round: Option<Timestamp>,
    /// The alerts that are not delivered yet.
    pub backlogs: Vec<Backlog>,
}

/// One site.
#[derive(Debug, Serialize)]
pub struct SiteStatus {
    /// Its name.
    pub site: String,
    /// The worst that holds of it.
    pub health: Health,
    /// `None` before the first look.
    pub looked_at: Option<Timestamp>,
    /// The worst first.
    pub incidents: Vec<OpenIncident>,
    /// The gravest first.
    #[serde(serialize_with = "worded")]
    pub remarks: Vec<Remark>,
    /// The URLs of its key pages.
    pub pages: Vec<String>,
    /// How many pages its sitemaps list. `None` if none is watched.
    pub sitemap_pages: Option<u64>,
}

/// An incident that has not ended, and is not accepted.
#[derive(Debug, Serialize)]
pub struct OpenIncident {
    /// That of its first event.
    pub id: String,
    /// What has happened.
    pub kind: Kind,
    /// How bad it is now.
    pub severity: Severity,
    /// When it opened.
    pub since: Timestamp,
    /// What is wrong now.
    pub message: Message,
}

/// How a site stands, the worst first.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, Serialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Health {
    /// It has an incident that keeps pages out of search.
    Error,
    /// It has another incident.
    Warning,
    /// kapu has not seen all of it, or not lately.
    Unknown,
    /// It is as accepted, but that state has a flaw, such as a noindex.
    Flawed,
    /// kapu has looked, and found nothing.
    Fine,
}

impl Status {
    /// That of every site in `settings`.
    pub fn of(settings: &Settings, store: &mut Store) -> Result<Self, Error> {
        let mut sites = Vec::new();
        for site in &settings.sites {
            sites.push(SiteStatus::of(&site.name, settings, store)?);
        }
        sites.sort_by_key(|site| (site.health, site.incidents.first().map(|it| it.kind)));
        Ok(Self {
            sites,
            network: SiteStatus::of_network(store)?,
            last_round: store.last_round()?,
            backlogs: store.backlogs()?,
        })
    }

    /// Whether any incident is open, that of the network included.
    pub fn has_incident(&self) -> bool {
        self.network.is_some() || self.sites.iter().any(|site| !site.incidents.is_empty())
    }

    /// How many sites have that health.
    pub fn count(&self, health: Health) -> usize {
        self.sites.iter().filter(|site| site.health == health).count()
    }

    /// Says how many sites have not been looked at, so that a round cannot find a change in them.
    /// A history that is lost between two runs would otherwise pass for "all is well".
    pub fn note_on_first_looks(&self) -> Option<Message> {
        let number = self.sites.iter().filter(|site| site.looked_at.is_none()).count();
        (number > 0).then(|| message!(watch_first_looks, number = count(number)))
    }

    /// The answer in a sentence or two.
    pub fn headline(&self) -> Message {
        let total = count(self.sites.len());
        let with_incident = self.count(Health::Error) + self.count(Health::Warning);
        let mut sentences = Vec::new();
        if self.network.is_some() {
            sentences.push(message!(watch_headline_network));
        }
        if with_incident > 0 {
            sentences.push(message!(watch_headline_incidents, number = count(with_incident)));
        }
        if let unknown @ 1.. = self.count(Health::Unknown) {
            sentences.push(message!(watch_headline_unknown, number = count(unknown)));
        }
        if let flawed @ 1.. = self.count(Health::Flawed) {
            sentences.push(message!(watch_headline_flawed, number = count(flawed)));
        }
        let joined =
            sentences.into_iter().reduce(|first, second| message!(two_sentences, first, second));
        joined.unwrap_or_else(|| message!(watch_headline_fine, total))
    }
}

impl SiteStatus {
    /// That of the site called `name`.
    pub fn of(name: &str, settings: &Settings, store: &mut Store) -> Result<Self, Error> {
        let loaded = store.load(name)?;
        let record = &loaded.record;
        let incidents = open_incidents(record);
        let mut remarks = record.remarks.clone();
        remarks.extend(record.outage_stage().as_ref().map(Remark::doubt));
        remarks
            .extend(doubt_about_age(loaded.looked_at, settings.every).as_ref().map(Remark::doubt));
        remarks.sort_by_key(|remark| remark.kind);

        let sitemaps = record.memo.sitemaps.values();
        Ok(Self {
            site: name.to_owned(),
            health: health_of(&incidents, &remarks),
            looked_at: loaded.looked_at,
            pages: record.accepted.pages.keys().cloned().collect(),
            sitemap_pages: sitemaps.map(|file| file.size.pages).reduce(u64::saturating_add),
            incidents,
            remarks,
        })
    }

    /// That of the watcher's own network, if it is down.
    pub fn of_network(store: &mut Store) -> Result<Option<Self>, Error> {
        let incidents = open_incidents(&store.load(ALL_SITES)?.record);
        if incidents.is_empty() {
            return Ok(None);
        }
        Ok(Some(Self {
            site: ALL_SITES.to_owned(),
            health: health_of(&incidents, &[]),
            looked_at: None,
            incidents,
            remarks: Vec::new(),
            pages: Vec::new(),
            sitemap_pages: None,
        }))
    }

    /// What is watched besides robots.txt, such as "6 pages, and sitemaps with 1,200 URLs".
    pub fn coverage(&self) -> Message {
        let pages = count(self.pages.len());
        match self.sitemap_pages {
            Some(urls) => message!(watch_coverage, pages, urls = count(urls)),
            None => message!(watch_coverage_without_sitemap, pages),
        }
    }
}

impl Health {
    /// Such as `flawed`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Backlog {
    /// Such as "2 alerts are waiting for the webhook at hooks.example: it answered HTTP 500".
    pub fn message(&self) -> Message {
        let what = message!(watch_backlog, number = count(self.events), receiver = &self.receiver);
        match &self.failure {
            Some(failure) => message!(about, subject = what, what = failure),
            None => what,
        }
    }
}

/// By itself, a remark serializes as it is stored.
fn worded<S: Serializer>(remarks: &[Remark], serializer: S) -> Result<S::Ok, S::Error> {
    let to_json = |remark: &Remark| json!({ "kind": remark.kind, "message": remark.message });
    serializer.collect_seq(remarks.iter().map(to_json))
}

fn open_incidents(record: &Record) -> Vec<OpenIncident> {
    let open = record.incidents.iter().map(|(kind, incident)| OpenIncident {
        id: incident.id.clone(),
        kind: *kind,
        severity: incident.severity(),
        since: incident.since,
        message: describe(*kind, &incident.problems),
    });
    let mut incidents: Vec<_> = open.collect();
    incidents.sort_by_key(|incident| incident.severity);
    incidents
}

/// A watcher that has died must not leave "fine" behind.
fn doubt_about_age(looked_at: Option<Timestamp>, every: Duration) -> Option<Message> {
    let Some(looked_at) = looked_at else { return Some(message!(watch_remark_never_seen)) };
    let age = Timestamp::now().duration_since(looked_at).unsigned_abs();
    if age <= 2 * every + MARGIN_FOR_A_LOOK {
        return None;
    }
    Some(message!(watch_remark_stale, time = time(looked_at)))
}

fn health_of(incidents: &[OpenIncident], remarks: &[Remark]) -> Health {
    match (incidents.first().map(|it| it.severity), remarks.first().map(|it| it.kind)) {
        (Some(Severity::Error), _) => Health::Error,
        (Some(_), _) => Health::Warning,
        (None, Some(RemarkKind::Doubt)) => Health::Unknown,
        (None, Some(RemarkKind::Flaw)) => Health::Flawed,
        (None, Some(RemarkKind::Note) | None) => Health::Fine,
    }
}
