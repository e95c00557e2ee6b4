//! Finds the figures of the crawler that sent a User-Agent header.

use foldhash::HashMap;
use kapu::Agent;

use crate::crawler::CrawlerStats;
use crate::identify::identify;
use crate::options::Options;

/// Past this many crawlers, further unknown bots are counted together as [`OTHER_BOTS`].
const MAX_CRAWLERS: usize = 500;
const OTHER_BOTS: &str = "other unknown bots";

/// Together these bound the cache of headers at about 25 MB.
const MAX_CACHED_HEADERS: usize = 50_000;
const MAX_HEADER_BYTES: usize = 512;

/// The crawlers that were seen so far.
pub(crate) struct Crawlers<'a> {
    options: &'a Options,
    stats: Vec<CrawlerStats<'a>>,
    /// Where each crawler is in `stats`, by its token in lower case.
    index_by_token: HashMap<String, usize>,
    /// A cache, since most lines repeat an earlier header. `None` stands for a browser.
    index_by_header: HashMap<Box<str>, Option<usize>>,
}

impl<'a> Crawlers<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self {
            options,
            stats: Vec::new(),
            index_by_token: HashMap::default(),
            index_by_header: HashMap::default(),
        }
    }

    /// The figures of the crawler that sends this User-Agent header. `None` for a browser.
    pub fn sender_of(&mut self, header: &str) -> Option<&mut CrawlerStats<'a>> {
        let header = &header[..header.floor_char_boundary(MAX_HEADER_BYTES)];
        let index = match self.index_by_header.get(header) {
            Some(&cached) => cached,
            None => self.identify_and_cache(header),
        };
        Some(&mut self.stats[index?])
    }

    fn identify_and_cache(&mut self, header: &str) -> Option<usize> {
        if self.index_by_header.len() == MAX_CACHED_HEADERS {
            self.index_by_header.clear();
        }
        let index = identify(header).map(|agent| self.index_of(agent));
        self.index_by_header.insert(header.into(), index);
        index
    }

    fn index_of(&mut self, agent: Agent<'_>) -> usize {
        let token = agent.token().to_ascii_lowercase();
        if let Some(&index) = self.index_by_token.get(&token) {
            return index;
        }
        let is_unknown = agent.crawler().is_none();
        if is_unknown && self.stats.len() >= MAX_CRAWLERS {
            return self.find_or_add(Agent::new(OTHER_BOTS));
        }
        self.find_or_add(agent)
    }

    fn find_or_add(&mut self, agent: Agent<'_>) -> usize {
        let token = agent.token().to_ascii_lowercase();
        *self.index_by_token.entry(token).or_insert_with(|| {
            self.stats.push(CrawlerStats::new(agent, self.options));
            self.stats.len() - 1
        })
    }

    pub fn into_stats(self) -> Vec<CrawlerStats<'a>> {
        self.stats
    }
}
