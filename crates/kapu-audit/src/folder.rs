//! A built site, read as a static host would serve it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::words::some_of;
use kapu_fetch::Url;
use percent_encoding::percent_decode_str;

use crate::{Purpose, Resource, Site};

const MOST_FILES: usize = 1_000_000;

/// The files are listed once, and a URL is only ever looked up in that list. So no `..`, escape
/// or symbolic link can lead outside the folder.
pub struct Folder<'a> {
    base: Url,
    /// By their path below the folder, with `/` between the parts.
    files: BTreeMap<String, PathBuf>,
    unfollowed_links: Vec<String>,
    interrupted: &'a AtomicBool,
}

impl<'a> Folder<'a> {
    /// `base` is where the folder will be served. Without it, the folder's own robots.txt or
    /// sitemap is asked.
    pub fn open(root: &Path, base: Option<Url>, interrupted: &'a AtomicBool) -> io::Result<Self> {
        let mut unfollowed_links = Vec::new();
        let files = list(&fs::canonicalize(root)?, &mut unfollowed_links)?;
        unfollowed_links.sort();
        let mut base = base
            .or_else(|| guess_base(&files))
            .ok_or(())
            .or_else(|()| Url::parse("http://localhost/"))
            .map_err(io::Error::other)?;
        if !base.path().ends_with('/') {
            base.set_path(&format!("{}/", base.path()));
        }
        Ok(Self { base, files, unfollowed_links, interrupted })
    }

    /// Where the folder is taken to be served.
    pub fn base(&self) -> &Url {
        &self.base
    }

    fn url_of(&self, name: &str) -> Option<Url> {
        let mut url = self.base.clone();
        url.path_segments_mut().ok()?.pop_if_empty().extend(name.split('/'));
        Some(url)
    }
}

impl Site for Folder<'_> {
    fn get(&mut self, url: &Url, purpose: Purpose) -> Option<Resource> {
        let below = url
            .path()
            .strip_prefix(self.base.path())
            .filter(|_| url.origin() == self.base.origin() && !self.is_interrupted())?;
        let name = percent_decode_str(below).decode_utf8_lossy();
        let index =
            if name.is_empty() || name.ends_with('/') { "index.html" } else { "/index.html" };
        let found = ["", index, ".html"]
            .iter()
            .find_map(|ending| self.files.get(&format!("{name}{ending}")));
        let Some(path) = found else { return Some(Resource::with_status(404)) };
        Some(match read(path, purpose) {
            Ok(body) => {
                let kind = if is_html(path) { "text/html" } else { "text/plain" };
                let mut headers = vec![("content-type".into(), kind.into())];
                // As a static host does, so that relative links resolve within the folder.
                if index.starts_with('/')
                    && path.ends_with("index.html")
                    && !name.ends_with("index.html")
                    && !name.ends_with("index")
                {
                    headers.push(("location".into(), format!("{}/", url.path())));
                    return Some(Resource { headers, ..Resource::with_status(301) });
                }
                Resource { headers, body, ..Resource::with_status(200) }
            }
            Err(error) => Resource { summary: error.to_string(), ..Resource::with_status(500) },
        })
    }

    fn known_pages(&self) -> Vec<Url> {
        let pages = self.files.iter().filter(|(_, path)| is_html(path));
        let address = |(name, path): (&String, &PathBuf)| match path.ends_with("index.html") {
            true => self.url_of(name.trim_end_matches("index.html")),
            false => self.url_of(name),
        };
        pages.filter_map(address).collect()
    }

    fn notes(&self) -> Vec<String> {
        let links = some_of(&self.unfollowed_links, 5);
        let note = format!("Taken as absent, being links to a folder or to the outside: {links}.");
        Vec::from_iter((!self.unfollowed_links.is_empty()).then_some(note))
    }

    fn stray_robots_files(&mut self, _start: &Url) -> Vec<Url> {
        let is_named_so = |name: &&String| {
            name.rsplit('/').next().is_some_and(|last| last.eq_ignore_ascii_case("robots.txt"))
        };
        self.files.keys().filter(is_named_so).filter_map(|name| self.url_of(name)).collect()
    }

    fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }
}

/// A link to a file counts if it stays inside. Links to folders and hidden folders are not entered.
fn list(root: &Path, unfollowed_links: &mut Vec<String>) -> io::Result<BTreeMap<String, PathBuf>> {
    let (mut files, mut folders) = (BTreeMap::new(), vec![(root.to_owned(), String::new())]);
    while let Some((folder, prefix)) = folders.pop() {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let (name, kind) =
                (entry.file_name().to_string_lossy().into_owned(), entry.file_type()?);
            let stays_inside = || {
                fs::canonicalize(entry.path())
                    .is_ok_and(|real| real.starts_with(root) && real.is_file())
            };
            if kind.is_dir() && !name.starts_with('.') {
                folders.push((entry.path(), format!("{prefix}{name}/")));
            } else if kind.is_file() || stays_inside() {
                files.insert(format!("{prefix}{name}"), entry.path());
            } else if kind.is_symlink() {
                unfollowed_links.push(format!("{prefix}{name}"));
            }
            if files.len() > MOST_FILES {
                return Err(io::Error::other(
                    "it has more than a million files; name the built site alone",
                ));
            }
        }
    }
    Ok(files)
}

fn guess_base(files: &BTreeMap<String, PathBuf>) -> Option<Url> {
    let from_robots = || {
        kapu::Robots::parse(&read(files.get("robots.txt")?, Purpose::Robots).ok()?)
            .sitemaps()
            .find_map(|url| Url::parse(url).ok())
    };
    let from_sitemap = || {
        let mut first = None;
        crate::sitemap::read(File::open(files.get("sitemap.xml")?).ok()?, &mut |entry| {
            first = Url::parse(&entry.url).ok();
            false
        });
        first
    };
    from_robots().or_else(from_sitemap)?.join("/").ok()
}

fn read(path: &Path, purpose: Purpose) -> io::Result<Vec<u8>> {
    let mut body = Vec::new();
    File::open(path)?.take(purpose.body_limit() as u64).read_to_end(&mut body).map(|_| body)
}

fn is_html(path: &Path) -> bool {
    path.extension().is_some_and(|ending| {
        ending.eq_ignore_ascii_case("html") || ending.eq_ignore_ascii_case("htm")
    })
}
