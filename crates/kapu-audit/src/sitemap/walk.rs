//! Follows indexes to their sitemaps. Cycles end, and one bad child loses nothing else.

use std::collections::{HashSet, VecDeque};
use std::io::Read;

use kapu_fetch::Url;

use super::{Entry, Fault};

const MOST_SITEMAPS: usize = 50_000;

/// The protocol has one level; real sites have two or three.
const MOST_DEPTH: usize = 5;

/// What a [`Walk`] needs, and what it finds.
pub trait Visitor {
    /// The file at `url`, or why it cannot be had. `None` passes it over in silence.
    fn open(&mut self, url: &Url) -> Option<Result<Vec<u8>, String>>;
    /// Takes a page. False ends the walk.
    fn entry(&mut self, sitemap: &str, entry: Entry) -> bool;
    /// Takes a fault.
    fn fault(&mut self, sitemap: &str, fault: Fault);
}

/// The sitemaps that are still to be read.
#[derive(Default)]
pub struct Walk {
    queue: VecDeque<(Url, Place)>,
    seen: HashSet<Url>,
    is_ended: bool,
}

#[derive(Clone)]
struct Place {
    depth: usize,
    /// The origin whose robots.txt led here. Its URLs may be listed anywhere.
    patron: Option<String>,
}

impl Walk {
    /// Adds a sitemap. `robots` is the robots.txt that names it, if one does.
    pub fn add(&mut self, sitemap: Url, robots: Option<&Url>) {
        let patron = robots.and_then(|url| url.join("/").ok()).map(String::from);
        self.enqueue(sitemap, Place { depth: 0, patron });
    }

    /// Reads a file that is at hand, and adds the sitemaps that it names.
    pub fn read(&mut self, name: &str, bytes: impl Read, visitor: &mut impl Visitor) {
        let url = Url::parse(name).ok().filter(Url::has_host);
        self.seen.extend(url.clone());
        self.read_at(name, url.as_ref(), &Place { depth: 0, patron: None }, bytes, visitor);
    }

    /// Reads all that were added, and all that they name.
    pub fn run(&mut self, visitor: &mut impl Visitor) {
        while !self.is_ended
            && let Some((url, place)) = self.queue.pop_front()
        {
            match visitor.open(&url) {
                Some(Ok(bytes)) => {
                    self.read_at(url.as_str(), Some(&url), &place, &bytes[..], visitor)
                }
                Some(Err(message)) => {
                    visitor.fault(url.as_str(), Fault { is_fatal: true, message })
                }
                None => {}
            }
        }
    }

    fn read_at(
        &mut self,
        name: &str,
        url: Option<&Url>,
        place: &Place,
        bytes: impl Read,
        visitor: &mut impl Visitor,
    ) {
        let scope = place.patron.clone().or_else(|| Some(url?.join(".").ok()?.into()));
        let (mut strangers, mut first_stranger, mut trouble) = (0, None, None);
        let mut faults = super::read(bytes, &mut |entry| {
            if entry.is_sitemap {
                match Url::parse(&entry.url) {
                    _ if place.depth >= MOST_DEPTH || self.seen.len() >= MOST_SITEMAPS => {
                        trouble = Some("indexes go on past 5 levels or 50,000 sitemaps")
                    }
                    Ok(child) if Some(&child) == url => trouble = Some("it names itself"),
                    Ok(child) => {
                        self.enqueue(child, Place { depth: place.depth + 1, ..place.clone() })
                    }
                    Err(_) => trouble = Some("it names a sitemap by an invalid URL"),
                }
                return true;
            }
            if scope.as_ref().is_some_and(|scope| !is_within(&entry.url, scope)) {
                strangers += 1;
                first_stranger.get_or_insert_with(|| entry.url.clone());
            }
            self.is_ended = !visitor.entry(name, entry);
            !self.is_ended
        });
        let out_of_scope = first_stranger.zip(scope).map(|(url, scope)| {
            format!(
                "it may only list URLs under {scope}, but has {strangers} elsewhere, such as {url}"
            )
        });
        faults.extend(
            trouble
                .map(String::from)
                .into_iter()
                .chain(out_of_scope)
                .map(|message| Fault { is_fatal: false, message }),
        );
        faults.into_iter().for_each(|fault| visitor.fault(name, fault));
    }

    fn enqueue(&mut self, url: Url, place: Place) {
        if self.seen.insert(url.clone()) {
            self.queue.push_back((url, place));
        }
    }
}

fn is_within(url: &str, scope: &str) -> bool {
    url.starts_with(scope) || Url::parse(url).is_ok_and(|url| url.as_str().starts_with(scope))
}
