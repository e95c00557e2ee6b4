//! Opens, extends and closes incidents. A change counts once two tries in a row have seen it.

use std::collections::{BTreeMap, HashMap, HashSet};

use kapu_messages::{Message, choice, count, message};

use super::case::Finding;
use crate::event::{ALL_SITES, Event, Kind, Severity};
use crate::record::{Change, Incident, Problem, Record, Remark, agents_of, describe};

/// The changes that one try has seen, and the one before it has not.
pub type Suspicions = HashSet<Suspicion>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Suspicion {
    kind: Kind,
    subject: String,
    /// Whether a problem seems to have come or got worse, or else to have gone.
    is_bad: bool,
}

/// What becomes of the problems of one kind.
#[derive(Default)]
struct Sorted {
    /// Confirmed just now.
    news: Vec<Problem>,
    /// Known before, and not confirmed to be gone.
    lasting: Vec<Problem>,
    /// New, and not confirmed.
    suspected: Vec<Problem>,
}

/// Changes the incidents of `record`, and returns the events and what is still to be confirmed.
pub fn advance(
    site: &str,
    record: &mut Record,
    findings: BTreeMap<Kind, Vec<Finding>>,
    earlier: &Suspicions,
) -> (Vec<Event>, Suspicions) {
    let mut suspicions = Suspicions::new();
    let mut events = Vec::new();
    let mut ended = Vec::new();
    for (kind, found) in findings {
        let mut confirm = |subject: &str, is_bad| {
            let suspicion = Suspicion { kind, subject: subject.to_owned(), is_bad };
            let is_confirmed = earlier.contains(&suspicion);
            if !is_confirmed {
                suspicions.insert(suspicion);
            }
            is_confirmed
        };
        let Sorted { news, lasting, suspected } = sort(record.told(kind), found, &mut confirm);
        if !suspected.is_empty() {
            let what = describe(kind, &suspected);
            record.remarks.push(Remark::doubt(&message!(watch_remark_unconfirmed, what)));
        }

        if !news.is_empty() {
            events.push(tell(site, record, kind, news, lasting));
        } else if lasting.is_empty() {
            ended.extend(record.incidents.remove_entry(&kind));
        } else if let Some(incident) = record.incidents.get_mut(&kind) {
            incident.problems = worst_first(lasting);
        }
    }

    // The good news comes first, so that the last message in a chat is the one to act on.
    let still_open = record.incidents.len();
    let recoveries = ended.iter().map(|(kind, incident)| {
        recovery(site, incident, message!(watch_recovered, kind = choice(kind.name())), still_open)
    });
    (recoveries.chain(events).collect(), suspicions)
}

/// `confirm` is asked about each change, with its subject and whether it is a bad one.
fn sort(
    told: &[Problem],
    found: Vec<Finding>,
    confirm: &mut impl FnMut(&str, bool) -> bool,
) -> Sorted {
    let mut unseen: HashMap<&str, &Problem> =
        told.iter().map(|problem| (problem.subject.as_str(), problem)).collect();
    let mut sorted = Sorted::default();
    for Finding { problem, is_worse } in found {
        let known = unseen.remove(problem.subject.as_str());
        if known.is_some() && !is_worse {
            sorted.lasting.push(problem);
        } else if confirm(&problem.subject, true) {
            sorted.news.push(problem);
        } else {
            sorted.lasting.extend(known.cloned());
            sorted.suspected.push(problem);
        }
    }
    for problem in told.iter().filter(|problem| unseen.contains_key(problem.subject.as_str())) {
        if !confirm(&problem.subject, false) {
            sorted.lasting.push(problem.clone());
        }
    }
    sorted
}

/// Opens an incident with `news`, or adds it to the open one.
fn tell(
    site: &str,
    record: &mut Record,
    kind: Kind,
    news: Vec<Problem>,
    lasting: Vec<Problem>,
) -> Event {
    let news = worst_first(news);
    let mut event = Event::new(site, kind, news[0].severity, &describe(kind, &news));
    event.agents = agents_of(&news);
    event.url.clone_from(&news[0].url);

    let incident = record.incidents.entry(kind).or_insert_with(|| Incident {
        id: event.id.clone(),
        since: event.time,
        problems: Vec::new(),
    });
    if incident.id != event.id {
        let since = incident.since.to_string();
        event.message = message!(watch_worse, what = event.message, since).to_string();
        event.incident.clone_from(&incident.id);
    }
    incident.problems = worst_first([news, lasting].concat());
    event
}

fn worst_first(mut problems: Vec<Problem>) -> Vec<Problem> {
    problems.sort_by_key(|problem| problem.severity);
    problems
}

fn recovery(site: &str, incident: &Incident, what: Message, still_open: usize) -> Event {
    let since = incident.since.to_string();
    let text = message!(watch_recovery, what, since, open = count(still_open));
    Event {
        incident: incident.id.clone(),
        agents: agents_of(&incident.problems),
        url: incident.problems.first().and_then(|problem| problem.url.clone()),
        ..Event::new(site, Kind::Recovered, Severity::Note, &text)
    }
}

/// Opens the incident of the watcher's own network with `outage`, or closes it without one. `None`
/// if `record`, which is that of [`ALL_SITES`], says so already.
pub fn event_of_network(record: &mut Record, outage: Option<&Message>) -> Option<Event> {
    let kind = Kind::FileUnreachable;
    let Some(outage) = outage else {
        let incident = record.incidents.remove(&kind)?;
        return Some(recovery(ALL_SITES, &incident, message!(watch_network_is_back), 0));
    };
    if record.incidents.contains_key(&kind) {
        return None;
    }
    let problem = Problem {
        subject: String::new(),
        change: Change::Outage,
        severity: Severity::Error,
        text: outage.to_string(),
        agents: Vec::new(),
        url: None,
    };
    Some(tell(ALL_SITES, record, kind, vec![problem], Vec::new()))
}
