//! Changes the text of a file so that one intent holds. `verify` then judges the result.

mod access;
mod draft;
mod groups;
mod paths;
mod placement;
mod settings;
mod sitemap;

use draft::Draft;
use kapu::WorkBudget;
pub(super) use placement::Placement;

use super::intent::Intent;

pub(super) fn rewrite(
    old: &[u8],
    intent: &Intent<'_>,
    placement: Placement,
    budget: &mut WorkBudget,
) -> Vec<u8> {
    let mut draft = Draft::new(old, placement, budget);
    match intent {
        Intent::Block { tokens, heading } => access::block(&mut draft, tokens, heading.as_ref()),
        Intent::Unblock { tokens } => access::unblock(&mut draft, tokens),
        Intent::AddRule { rule, tokens } => paths::add_rule(&mut draft, *rule, tokens),
        Intent::Set { setting, tokens } => settings::set(&mut draft, setting, tokens),
        Intent::AddSitemap { url } => sitemap::add_sitemap(&mut draft, url),
    }
    draft.into_text()
}
