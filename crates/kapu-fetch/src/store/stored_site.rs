//! A [`Site`] as the store keeps it. The tail of the value is the body of the good copy.

use std::net::IpAddr;

use http::header::{IF_MODIFIED_SINCE, IF_NONE_MATCH};
use http::{HeaderMap, HeaderName, HeaderValue};
use kapu::Agent;
use kapu_politeness::{ClockShift, FileState, Moment};
use serde::{Deserialize, Serialize};
use url::Url;

use super::exchange::Reading;
use super::format;
use crate::conditions::Conditions;
use crate::download::Download;
use crate::error::{Error, ErrorKind, Symptom};
use crate::site::{Body, GoodCopy, Site};
use crate::transport::Response;

/// A site as another worker found it, on this process's clock.
pub(crate) struct StoredSite {
    record: Record,
    body: Vec<u8>,
    server_start: Moment,
}

#[derive(Serialize, Deserialize)]
struct Record {
    state: FileState,
    url: Url,
    redirects: Vec<Url>,
    result: StoredResult,
    conditions: Option<StoredConditions>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredResult {
    Response { status: u16, peer: Option<IpAddr> },
    Error { kind: String, symptom: Option<String>, message: String },
}

#[derive(Serialize, Deserialize)]
struct StoredConditions {
    url: Url,
    if_none_match: Option<String>,
    if_modified_since: Option<String>,
}

/// A failure on a worker's own side is never stored. Any other name counts as the first of these.
const KIND_NAMES: [(ErrorKind, &str); 4] = [
    (ErrorKind::Network, "network"),
    (ErrorKind::Timeout, "timeout"),
    (ErrorKind::TooManyRedirects, "too-many-redirects"),
    (ErrorKind::Refused, "refused"),
];

const SYMPTOM_NAMES: [(Symptom, &str); 6] = [
    (Symptom::NoSuchName, "no-such-name"),
    (Symptom::ConnectionRefused, "connection-refused"),
    (Symptom::NoTls, "no-tls"),
    (Symptom::BadCertificate, "bad-certificate"),
    (Symptom::BrokenBody, "broken-body"),
    (Symptom::PrivateAddress, "private-address"),
];

impl StoredSite {
    /// `None` if the site says nothing that other workers could go by.
    pub(super) fn encode(site: &Site, to_server: ClockShift) -> Option<Vec<u8>> {
        let download = site.download();
        if download.local_failure().is_some() {
            return None;
        }
        let record = Record {
            state: site.file_state()?.shifted(to_server),
            url: download.url().clone(),
            redirects: download.redirects().to_vec(),
            result: StoredResult::of(download),
            conditions: site.conditions().map(StoredConditions::of),
        };
        let body = match site.good_copy() {
            Some(copy) => copy.body.as_deref()?,
            None => &[],
        };
        Some(format::encode(&record, body))
    }

    /// `None` if the key has no value.
    pub(super) fn decode(key: &str, reading: &Reading) -> Result<Option<Self>, Error> {
        if reading.reply.value.is_empty() {
            return Ok(None);
        }
        let (mut record, body) = format::decode::<Record>(key, &reading.reply.value)?;
        record.state = record.state.shifted(reading.to_local);
        Ok(Some(Self { record, body: body.to_vec(), server_start: reading.reply.start() }))
    }

    pub(super) fn state(&self) -> &FileState {
        &self.record.state
    }

    pub fn into_site(self, agent: Agent<'_>) -> Site {
        let Record { state, url, redirects, result, conditions } = self.record;
        let conditions = conditions.map(StoredConditions::into_conditions);
        let good_copy =
            state.has_good_copy().then(|| GoodCopy::new(&self.body, conditions, Body::Keep));
        let download = Download::new(url, redirects, result.into_result());
        let site = Site::new(download, state, good_copy, agent);
        site.mark_stored(self.server_start);
        site
    }
}

impl StoredResult {
    fn of(download: &Download) -> Self {
        match download.response() {
            Ok(response) => Self::Response { status: response.status, peer: response.peer },
            Err(error) => Self::Error {
                kind: name_of(&KIND_NAMES, error.kind()).unwrap_or_default(),
                symptom: error.symptom().and_then(|symptom| name_of(&SYMPTOM_NAMES, symptom)),
                message: error.to_string(),
            },
        }
    }

    fn into_result(self) -> Result<Response, Error> {
        match self {
            Self::Response { status, peer } => Ok(Response { peer, ..Response::new(status, []) }),
            Self::Error { kind, symptom, message } => {
                let kind = named(&KIND_NAMES, &kind).unwrap_or(ErrorKind::Network);
                let error = Error::new(kind, message);
                match symptom.and_then(|name| named(&SYMPTOM_NAMES, &name)) {
                    Some(symptom) => Err(error.with_symptom(symptom)),
                    None => Err(error),
                }
            }
        }
    }
}

fn name_of<T: Copy + PartialEq>(names: &[(T, &str)], wanted: T) -> Option<String> {
    let (_, name) = names.iter().find(|(value, _)| *value == wanted)?;
    Some((*name).to_owned())
}

fn named<T: Copy>(names: &[(T, &str)], wanted: &str) -> Option<T> {
    let (value, _) = names.iter().find(|(_, name)| *name == wanted)?;
    Some(*value)
}

impl StoredConditions {
    /// A validator that is not ASCII is left out, which costs only a whole download.
    fn of(conditions: &Conditions) -> Self {
        let text = |name: HeaderName| Some(conditions.headers.get(name)?.to_str().ok()?.to_owned());
        Self {
            url: conditions.url.clone(),
            if_none_match: text(IF_NONE_MATCH),
            if_modified_since: text(IF_MODIFIED_SINCE),
        }
    }

    fn into_conditions(self) -> Conditions {
        let mut headers = HeaderMap::new();
        let texts =
            [(IF_NONE_MATCH, self.if_none_match), (IF_MODIFIED_SINCE, self.if_modified_since)];
        for (name, text) in texts {
            if let Some(value) = text.and_then(|text| HeaderValue::try_from(text).ok()) {
                headers.insert(name, value);
            }
        }
        Conditions { url: self.url, headers }
    }
}
