//! What the summary of a scan says, in any format.

use std::path::Path;

use kapu_messages::{Message, code, count, decimal, message};
use kapu_scan::job::{SITES_SQL_NAME, Summary};
use kapu_scan::{AgentTally, Settings, Tally};

use super::warnings::Warnings;

pub struct Report<'a> {
    pub summary: &'a Summary,
    pub settings: &'a Settings,
    pub folder: &'a Path,
    pub warnings: &'a Warnings,
}

/// A kind of response that is in no crawler's shares.
pub struct LeftOut {
    pub number: u64,
    pub label: Message,
}

impl Report<'_> {
    pub fn tally(&self) -> &Tally {
        &self.summary.tally
    }

    pub fn agents(&self) -> impl Iterator<Item = (&String, &AgentTally)> {
        self.settings.agents.iter().zip(&self.tally().agents)
    }

    pub fn headline(&self, responses: String) -> Message {
        let inputs = count(self.summary.inputs - self.summary.failed);
        message!(scan_summary, responses, inputs, damaged = count(self.tally().damaged))
    }

    pub fn shares_title(&self) -> Message {
        message!(scan_shares_title, number = count(self.tally().parsed))
    }

    /// That of the crawler's name, and one for each of its [`shares`](Self::shares).
    pub fn headings(&self) -> [Message; 8] {
        [
            message!(scan_column_crawler),
            message!(scan_column_named),
            message!(scan_column_all),
            message!(scan_column_some),
            message!(scan_column_none),
            message!(scan_column_exceptions),
            message!(scan_column_home_blocked),
            message!(scan_column_worse),
        ]
    }

    pub fn shares(&self, counts: &AgentTally) -> [String; 7] {
        let files = self.tally().parsed;
        let files_in_detail = files - self.tally().upgraded;
        [
            share(counts.named, files),
            share(counts.all, files),
            share(counts.some, files),
            share(counts.none, files),
            share(counts.closed_but_for_exceptions, files_in_detail),
            share(counts.home_blocked, files_in_detail),
            share(counts.worse, files_in_detail),
        ]
    }

    pub fn left_out(&self) -> Vec<LeftOut> {
        let tally = self.tally();
        let kinds = [
            (tally.revisits, message!(scan_left_out_revisits)),
            (tally.redirects, message!(scan_left_out_redirects)),
            (tally.missing, message!(scan_left_out_missing)),
            (tally.unreachable, message!(scan_left_out_unreachable)),
            (tally.undecodable, message!(scan_left_out_undecodable)),
            (tally.other_urls, message!(scan_left_out_other_urls)),
        ];
        let seen = kinds.into_iter().filter(|&(number, _)| number > 0);
        seen.map(|(number, label)| LeftOut { number, label }).collect()
    }

    /// What a reader must know before quoting the shares.
    pub fn remarks(&self) -> Vec<Message> {
        let tally = self.tally();
        let undecided =
            tally.agents.iter().map(|counts| counts.undecided.max(counts.worse_undecided));
        let undecided = undecided.max().unwrap_or(0);
        let counted = [
            (tally.revisits, message!(scan_remark_revisits)),
            (tally.upgraded, message!(scan_remark_upgraded, number = count(tally.upgraded))),
            (tally.lost_bytes, message!(scan_remark_lost_bytes, number = count(tally.lost_bytes))),
            (undecided, message!(scan_remark_undecided, number = count(undecided))),
            (tally.not_text, message!(scan_remark_not_text, number = count(tally.not_text))),
            (tally.truncated, message!(scan_remark_truncated, number = count(tally.truncated))),
            (tally.without_site, message!(scan_remark_no_site, number = count(tally.without_site))),
        ];
        let seen = counted.into_iter().filter(|&(number, _)| number > 0);
        seen.map(|(_, remark)| remark).collect()
    }

    /// `None` if the table is empty.
    pub fn how_to_count_sites(&self) -> Option<Message> {
        if self.tally().records == 0 {
            return None;
        }
        let queries = self.folder.join(SITES_SQL_NAME);
        let parts = self.folder.join("*.parquet").display().to_string().replace('\'', "''");
        let query = code(format!("FROM sites('{parts}')"));
        Some(message!(scan_remark_sites, file = code(queries.display()), query))
    }
}

/// As `12.5%`. A share that is not quite 0 or 100 is never rounded to that.
pub fn share(part: u64, whole: u64) -> String {
    if whole == 0 {
        return "?".to_owned();
    }
    let percent = 100.0 * part as f64 / whole as f64;
    let (sign, shown) = match percent {
        ..0.1 if part > 0 => ("<", 0.1),
        99.95.. if part < whole => (">", 99.9),
        _ => ("", percent),
    };
    format!("{sign}{}%", decimal(format!("{shown:.1}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_not_rounded_to_none_or_all() {
        let shares = [0, 1, 1_250, 9_999, 10_000].map(|part| share(part, 10_000));
        assert_eq!(shares, ["0.0%", "<0.1%", "12.5%", ">99.9%", "100.0%"]);
    }
}
