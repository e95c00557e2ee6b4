//! The parts of the judgement, in their order.

use std::collections::BTreeMap;

use super::case::Case;
use super::confirmation::{Confirmation, Suspicions};
use super::incidents::advance;
use super::{expectations, file, pages, rules, sitemaps};
use crate::error::Error;
use crate::event::Event;
use crate::look::{Look, Versions};
use crate::record::Record;
use crate::settings::{Settings, Site};

pub struct Judgement {
    /// The record to save.
    pub record: Record,
    pub events: Vec<Event>,
    /// What another try would have to confirm.
    pub suspicions: Suspicions,
}

/// `earlier` are the suspicions of the try before this one.
pub fn judge(
    settings: &Settings,
    site: &Site,
    record: Record,
    versions: &Versions,
    look: &Look,
    earlier: &Suspicions,
) -> Result<Judgement, Error> {
    let is_first_look = !record.has_begun();
    let record = Record { memo: look.memo.clone(), remarks: look.remarks.clone(), ..record };
    let confirmation = Confirmation::new(earlier, record.recent.clone());
    let findings = BTreeMap::new();
    let mut case = Case { site, look, versions, record, is_first_look, confirmation, findings };

    file::judge_outage(&mut case);
    if look.file.identity().is_some() {
        rules::take_in_launch(&mut case);
        file::judge_presence(&mut case);
        rules::judge(&mut case)?;
        expectations::judge(&mut case, settings)?;
        sitemaps::judge(&mut case);
        pages::judge(&mut case);
    }

    let Case { mut record, findings, confirmation, .. } = case;
    let (events, suspicions) = advance(&site.name, &mut record, findings, confirmation);
    record.remarks.sort_by_key(|remark| remark.kind);
    Ok(Judgement { record, events, suspicions })
}
