//! Whether a sitemap has broken, or lists far fewer pages than it did.

use std::collections::HashSet;

use kapu_messages::{count, message, value};

use super::case::{Case, Finding};
use crate::engines::all_tokens;
use crate::event::{Kind, Severity};
use crate::look::SitemapLook;
use crate::record::{Change, Problem, Remark};

/// Going from four pages to two is no news.
const MIN_LOST_PAGES: u64 = 3;

/// Pages move between the files of an index, and the last of them may hold only a few. So one such
/// file counts only if it had this many, and is empty now.
const MIN_PAGES_OF_EMPTIED_FILE: u64 = 10;

const KINDS: [Kind; 2] = [Kind::SitemapBroken, Kind::SitemapShrank];

pub fn judge(case: &mut Case<'_>) {
    let Some(sitemaps) = &case.look.sitemaps else { return };
    KINDS.into_iter().for_each(|kind| case.cover(kind));

    let mut has_root_shrunk = false;
    for sitemap in sitemaps {
        match &sitemap.fault {
            Some(fault) => judge_fault(case, sitemap, fault),
            None => {
                let entry = case.record.accepted.sitemaps.entry(sitemap.url.clone());
                entry.or_default().is_broken = false;
            }
        }
        // The roots come first. If one has shrunk, that says it for its files too.
        if sitemap.is_root || !has_root_shrunk {
            let has_shrunk = judge_size(case, sitemap);
            has_root_shrunk |= has_shrunk && sitemap.is_root;
        } else {
            case.keep(Kind::SitemapShrank, &sitemap.url);
        }
    }
    settle_those_no_longer_named(case, sitemaps);
}

fn judge_fault(case: &mut Case<'_>, sitemap: &SitemapLook, fault: &str) {
    let text =
        message!(watch_problem_sitemap_broken, url = value(&sitemap.url), fault = value(fault));
    let accepted = case.record.accepted.sitemaps.entry(sitemap.url.clone()).or_default();
    accepted.is_broken |= case.is_first_look;
    if accepted.is_broken {
        case.remark(Remark::flaw(&text));
    } else {
        case.add(Kind::SitemapBroken, problem(sitemap, Change::BrokenSitemap, text.to_string()));
    }
}

/// Returns whether it has shrunk.
fn judge_size(case: &mut Case<'_>, sitemap: &SitemapLook) -> bool {
    let (Some(pages), None) = (sitemap.pages, &sitemap.fault) else {
        case.keep(Kind::SitemapShrank, &sitemap.url);
        return false;
    };
    let accepted = case.record.accepted.sitemaps.entry(sitemap.url.clone()).or_default();
    let before = accepted.pages;
    if !has_shrunk(before, pages, sitemap.is_root) {
        // A root keeps its highest count, so that many small losses add up.
        accepted.pages = if sitemap.is_root { before.max(pages) } else { pages };
        return false;
    }

    let url = value(&sitemap.url);
    let text =
        message!(watch_problem_sitemap_shrank, url, pages = count(pages), before = count(before));
    let is_worse = match case.told(Kind::SitemapShrank, &sitemap.url) {
        Some(Problem { change: Change::SitemapSize(told), .. }) => has_shrunk(*told, pages, true),
        _ => false,
    };
    let problem = problem(sitemap, Change::SitemapSize(pages), text.to_string());
    case.add_finding(Kind::SitemapShrank, Finding { problem, is_worse });
    true
}

fn has_shrunk(before: u64, now: u64, is_root: bool) -> bool {
    match (now, is_root) {
        (0, true) => before > 0,
        (0, false) => before >= MIN_PAGES_OF_EMPTIED_FILE,
        (_, true) => now <= before / 2 && before - now >= MIN_LOST_PAGES,
        (_, false) => false,
    }
}

fn problem(sitemap: &SitemapLook, change: Change, text: String) -> Problem {
    Problem {
        subject: sitemap.url.clone(),
        change,
        severity: Severity::Warning,
        text,
        agents: all_tokens(),
        url: Some(sitemap.url.clone()),
    }
}

/// While robots.txt is not the accepted one, its old Sitemap lines may yet come back.
fn settle_those_no_longer_named(case: &mut Case<'_>, sitemaps: &[SitemapLook]) {
    let named: HashSet<&String> = sitemaps.iter().map(|sitemap| &sitemap.url).collect();
    if case.is_file_as_accepted() {
        case.record.accepted.sitemaps.retain(|url, _| named.contains(url));
        return;
    }
    for kind in KINDS {
        let told = case.record.told(kind).iter();
        let unnamed: Vec<_> = told.filter(|it| !named.contains(&it.subject)).cloned().collect();
        unnamed.into_iter().for_each(|problem| case.add(kind, problem));
    }
}
