//! Brings a page up to what it is once its scripts have run, and notes what they changed.

use kapu_fetch::Url;

use super::content::{content_of, shows_nothing};
use super::renderer::Renderer;
use crate::document::Document;
use crate::site::Resource;
use crate::survey::{Blank, Content, Redirect, RedirectMeans, Rendering};

pub fn run_scripts(
    renderer: &Renderer<'_>,
    url: &Url,
    response: &Resource,
    document: &mut Document,
    content: &mut Content,
) {
    let mut rendered = match renderer.render(url, response) {
        Ok(rendered) => rendered,
        Err(cause) => {
            content.rendering = Some(Box::new(Rendering::Failed(cause)));
            return;
        }
    };
    let after = content_of(response, &rendered.document, url, renderer.agent);
    let effects = &mut rendered.effects;
    effects.adds_noindex = content.noindex.is_none() && after.noindex.is_some();
    effects.removes_noindex = content.noindex.is_some() && after.noindex.is_none();
    if content.canonical != after.canonical {
        effects.canonical_change = Some((content.canonical.clone(), after.canonical.clone()));
    }

    // Google may never run the scripts of a page that has a noindex, so that one stays.
    if !effects.removes_noindex {
        (content.tags, content.rules, content.noindex) = (after.tags, after.rules, after.noindex);
    }
    if !after.canonicals.is_empty() {
        (content.canonicals, content.canonical) = (after.canonicals, after.canonical);
    }
    content.text_hash = after.text_hash;
    content.has_overlong_link |= after.has_overlong_link;
    content.has_too_many_urls |= after.has_too_many_urls;
    // A script may draw a blank page, and one that fails may clear a full one.
    if content.blank != Some(Blank::NoBytes) {
        // Where blocked files are the cause, a finding says so.
        let is_drawn = !shows_nothing(&rendered.document);
        let is_explained = rendered.effects.lost_text.is_some();
        content.blank = if is_drawn || is_explained { None } else { Some(Blank::AfterScripts) };
    }
    content.redirect =
        rendered.redirect.map(|target| Redirect { target, means: RedirectMeans::Script });
    content.rendering = Some(Box::new(Rendering::Done(rendered.effects)));

    // A crawler takes links from the HTML first, and again after rendering.
    document.links.append(&mut rendered.document.links);
    document.assets.append(&mut rendered.blocked_files);
    document.alternates = rendered.document.alternates;
    document.text = rendered.document.text;
}
