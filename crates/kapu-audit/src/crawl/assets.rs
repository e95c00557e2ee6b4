//! Checks the files that a page needs against the robots.txt of their origins.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use kapu::Purpose;
use kapu_fetch::Url;
use kapu_input::UTF_8;
use kapu_messages::{Message, list, message};

use super::origins::{Origins, Permission};
use crate::arguments::in_full;
use crate::document::{AssetKind, AssetReference, files_in_stylesheet};
use crate::options::AuditOptions;
use crate::site::{ResourceKind, Site};
use crate::survey::Asset;
use crate::sync::{OnceMap, lock};

/// Some sites give each page a stylesheet of its own, or a new query on the same one.
const MAX_STYLESHEETS: usize = 100;

/// A note names this many, and counts the others.
const MAX_STYLESHEETS_NAMED: usize = 3;

pub struct AssetChecker<'a> {
    site: &'a dyn Site,
    origins: &'a Origins<'a>,
    is_single_page: bool,
    makes_previews: bool,
    /// What each stylesheet imports, and its blocked fonts.
    stylesheets: OnceMap<Arc<[AssetReference]>>,
    /// Those that redirect, or whose server fails.
    unread_stylesheets: Mutex<BTreeSet<String>>,
    /// Whether a page needs a file from a host whose robots.txt was not read.
    has_unchecked_file: AtomicBool,
}

impl<'a> AssetChecker<'a> {
    pub fn new(site: &'a dyn Site, origins: &'a Origins<'a>, options: &AuditOptions<'_>) -> Self {
        let purposes = options.agent.crawler().map(|crawler| crawler.purposes());
        Self {
            site,
            origins,
            is_single_page: !options.scope.is_site(),
            makes_previews: purposes.is_some_and(|purposes| purposes.contains(&Purpose::Social)),
            stylesheets: OnceMap::new(MAX_STYLESHEETS),
            unread_stylesheets: Mutex::default(),
            has_unchecked_file: AtomicBool::new(false),
        }
    }

    /// The blocked ones among `references` and what their stylesheets load. For a single page, all.
    pub fn check(&self, references: Vec<AssetReference>) -> Vec<Asset> {
        let mut queue = VecDeque::from(references);
        let mut seen = HashSet::new();
        let mut assets = Vec::new();
        while let Some(AssetReference { url, kind }) = queue.pop_front() {
            if !self.is_needed(kind) || !seen.insert(url.clone()) {
                continue;
            }
            let permission = self.look_up(&url);
            let allowed = match permission {
                Permission::Allowed => Some(true),
                Permission::Blocked(_) => Some(false),
                Permission::Unknown => None,
            };
            if kind == AssetKind::Stylesheet && allowed == Some(true) {
                queue.extend(self.files_of(&url).iter().cloned());
            }
            if self.is_single_page || allowed == Some(false) {
                assets.push(Asset { url, kind, allowed, blocked_by: permission.into_obstacle() });
            }
        }
        assets
    }

    pub fn notes(&self) -> Vec<Message> {
        let mut notes = Vec::new();
        if self.stylesheets.has_overflowed() {
            notes.push(message!(audit_note_stylesheet_limit, number = MAX_STYLESHEETS));
        }
        if self.has_unchecked_file.load(Ordering::Relaxed) {
            notes.push(message!(audit_note_files_elsewhere));
        }
        let unread = lock(&self.unread_stylesheets);
        if !unread.is_empty() {
            let urls = list(unread.iter().map(in_full), MAX_STYLESHEETS_NAMED);
            notes.push(message!(audit_note_stylesheets_unread, urls));
        }
        notes
    }

    fn is_needed(&self, kind: AssetKind) -> bool {
        kind != AssetKind::PreviewImage || self.makes_previews
    }

    /// What robots.txt says of a file. One that stays unknown is remembered for a note.
    ///
    /// A single page has few assets, so even the robots.txt of an unrelated host, such as a CDN, is
    /// read for it.
    fn look_up(&self, url: &str) -> Permission {
        let is_in_scope = self.is_single_page || self.origins.is_related(url);
        let permission =
            if is_in_scope { self.origins.permission(url) } else { Permission::Unknown };

        // The report of a single page needs no note, since it lists each file with its verdict.
        if matches!(permission, Permission::Unknown) && !self.is_single_page {
            self.has_unchecked_file.store(true, Ordering::Relaxed);
        }
        permission
    }

    fn files_of(&self, stylesheet: &str) -> Arc<[AssetReference]> {
        if !self.origins.is_own(stylesheet) || !self.origins.blocks_anything() {
            return Arc::default();
        }
        let read = || self.read_stylesheet(stylesheet).unwrap_or_default().into();
        self.stylesheets.get_or_make(stylesheet, read).unwrap_or_default()
    }

    fn read_stylesheet(&self, url: &str) -> Option<Vec<AssetReference>> {
        let url = Url::parse(url).ok()?;
        let response = self.site.get(&url, ResourceKind::Asset).ok()?;
        if response.outcome.is_failure() || response.location_from(&url).is_some() {
            lock(&self.unread_stylesheets).insert(url.into());
            return None;
        }
        let css = kapu_input::decode_all(&response.body, UTF_8);

        let Some(mut files) = files_in_stylesheet(&css, &url) else {
            lock(&self.unread_stylesheets).insert(url.into());
            return None;
        };
        files.retain(|file| file.kind == AssetKind::Stylesheet || self.is_blocked(file));
        Some(files)
    }

    fn is_blocked(&self, file: &AssetReference) -> bool {
        self.is_needed(file.kind) && matches!(self.look_up(&file.url), Permission::Blocked(_))
    }
}
