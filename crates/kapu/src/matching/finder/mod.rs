//! Narrows many globs down to the few that a path could match, without their text.
//!
//! A finder may name a glob that does not match, but never misses one that does. It keeps only
//! hashes and the caller's ids, so it is small and quick to build.

mod fingerprint;
mod hash_table;
mod index;
mod item;
mod screen;
mod wildcard_runs;

use super::glob::Glob;
use index::Index;
use item::Item;
pub(super) use item::Visit;
use screen::{Screen, ScreenBuilder};

/// Measured on real files. With more globs than this, an index repays the time that it takes to build.
const MAX_GLOBS_TO_SCREEN: usize = 128;

pub(super) struct FinderBuilder<'a>(Building<'a>);

enum Building<'a> {
    Short(ScreenBuilder),
    Long(Vec<Item<'a>>),
}

impl<'a> FinderBuilder<'a> {
    /// For about so many globs.
    #[inline]
    pub fn new(expected_count: usize) -> Self {
        if expected_count <= MAX_GLOBS_TO_SCREEN {
            Self(Building::Short(ScreenBuilder::new(expected_count)))
        } else {
            Self(Building::Long(Vec::with_capacity(expected_count)))
        }
    }

    /// `id` must be below 2³¹.
    #[inline(always)]
    pub fn add(&mut self, id: u32, glob: Glob<'a>) {
        match &mut self.0 {
            Building::Short(screen) => screen.add(Item { id, glob }),
            Building::Long(items) => items.push(Item { id, glob }),
        }
    }

    #[inline]
    pub fn finish(self) -> Finder {
        match self.0 {
            Building::Short(screen) => Finder(Method::Short(screen.finish())),
            Building::Long(items) => Finder(Method::Long(Box::new(Index::new(&items)))),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Finder(Method);

#[derive(Clone, Debug)]
enum Method {
    Short(Screen),
    Long(Box<Index>),
}

impl Finder {
    pub fn memory_size(&self) -> usize {
        match &self.0 {
            Method::Short(screen) => screen.memory_size(),
            Method::Long(index) => index.memory_size(),
        }
    }

    /// Whether some path would meet a great many globs, as it does if they repeat each other.
    pub fn is_crowded(&self) -> bool {
        match &self.0 {
            Method::Short(_) => false,
            Method::Long(index) => index.is_crowded(),
        }
    }

    /// Tells `visitor` the id of each glob that may match `path`, in no set order and perhaps more
    /// than once. Returns how many entries it has looked at.
    #[inline(always)]
    pub fn for_each_candidate(&self, path: &[u8], visitor: &mut impl Visit) -> usize {
        match &self.0 {
            Method::Short(screen) => screen.for_each_candidate(path, visitor),
            Method::Long(index) => index.for_each_candidate(path, visitor),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use fastrand::Rng;
    use kapu_testkit::generate::{pick, word};

    use super::*;

    /// The long ones reach past a word of eight bytes, and past the grams of four.
    const PATH_PARTS: [&str; 8] =
        ["a", "b", "/", "?", "\0", ".pdf", "top-shelves/", "top-shelved/"];

    fn glob(text: &str, is_anchored: bool) -> Glob<'_> {
        let wildcard = if text.contains('*') { Some(b'*') } else { None };
        Glob { text: text.as_bytes(), wildcard, is_anchored }
    }

    fn finder_of(globs: &[Glob<'_>], expected_count: usize) -> Finder {
        let mut builder = FinderBuilder::new(expected_count);
        for (id, &glob) in (0..).zip(globs) {
            builder.add(id, glob);
        }
        builder.finish()
    }

    fn candidates(finder: &Finder, path: &str) -> Vec<u32> {
        let mut ids = Vec::new();
        finder.for_each_candidate(path.as_bytes(), &mut |id| {
            ids.push(id);
            ControlFlow::Continue(())
        });
        ids
    }

    #[test]
    fn no_glob_that_matches_is_missed() {
        let glob_parts = [PATH_PARTS.as_slice(), &["*", "*"]].concat();
        let mut match_count = 0;
        for seed in 0..300 {
            let rng = &mut Rng::with_seed(seed);
            let mut texts = Vec::new();
            for _ in 0..pick(rng, &[0, 1, 8, 9, 100, 600]) {
                texts.push(format!(
                    "{}{}",
                    pick(rng, &["/", "/*", "*"]),
                    word(rng, &glob_parts, 5)
                ));
            }
            let globs: Vec<_> = texts.iter().map(|text| glob(text, rng.bool())).collect();
            // The count that a builder expects only chooses its method.
            let finder = finder_of(&globs, pick(rng, &[0, MAX_GLOBS_TO_SCREEN + 1]));

            for _ in 0..30 {
                let path = format!("/{}", word(rng, &PATH_PARTS, 8));
                let candidates = candidates(&finder, &path);
                for (id, glob) in (0..).zip(&globs) {
                    if glob.matches(path.as_bytes()) {
                        assert!(candidates.contains(&id), "seed {seed}: {glob:?} {path:?}");
                        match_count += 1;
                    }
                }
            }
        }
        assert!(match_count > 10_000, "only {match_count} matches");
    }

    #[test]
    fn few_of_many_similar_globs_are_named() {
        for shape in ["/en-us/catalogue/products/N", "/*-N.html", "/*?*colourN=", "/shop/N/*.pdf"] {
            let numbered = |number: u32| shape.replace('N', &number.to_string());
            let texts: Vec<_> = (10_000..20_000).map(numbered).collect();
            let globs: Vec<_> = texts.iter().map(|text| glob(text, false)).collect();
            let finder = finder_of(&globs, globs.len());

            let candidates = candidates(&finder, &numbered(12_345).replace('*', "x"));
            assert!(candidates.contains(&2_345), "{shape}");
            assert!(candidates.len() < 10, "{shape}: {candidates:?}");
        }
    }

    #[test]
    fn a_path_that_repeats_itself_meets_no_glob_more_than_three_times() {
        let globs = [glob("/*aaaa*b", false); 1_000];
        let path = format!("/{}ab", "a".repeat(5_000));
        let count = candidates(&finder_of(&globs, globs.len()), &path).len();
        assert!((globs.len()..=3 * globs.len()).contains(&count), "{count}");
    }

    #[test]
    fn a_break_skips_no_earlier_glob() {
        // With these two heads, `aaaa` and `vaii` are filed under one hash.
        let mut texts = Vec::new();
        for head in ["/bu/", "/ep/"] {
            texts.extend((1000..1100).map(|number| format!("{head}*{number}")));
        }
        let mut rng = Rng::with_seed(0);
        texts.extend(["/bu/*aaaa", "/ep/*vaii", "/ep/", "/ep/", "/ep/*"].map(String::from));
        for _ in 0..50 {
            rng.shuffle(&mut texts[200..]);
            let globs: Vec<_> = texts.iter().map(|text| glob(text, false)).collect();
            let finder = finder_of(&globs, globs.len());
            let path = "/ep/aaaavaii";

            for last_wanted in 199..globs.len() as u32 {
                let mut found = Vec::new();
                finder.for_each_candidate(path.as_bytes(), &mut |id| {
                    found.push(id);
                    if id > last_wanted {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                });
                for id in 0..=last_wanted {
                    let matches = globs[id as usize].matches(path.as_bytes());
                    assert!(!matches || found.contains(&id), "{id} of {:?}", &texts[200..]);
                }
            }
        }
    }
}
