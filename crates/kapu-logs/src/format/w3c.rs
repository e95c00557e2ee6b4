//! The W3C extended format, as IIS and CloudFront write it.

use percent_encoding::percent_decode_str;

use super::{Hit, parse_time};

/// The names on the latest `#Fields:` line.
pub(super) struct Columns(Vec<String>);

impl Columns {
    pub fn new(names: &str) -> Self {
        Self(names.split_whitespace().map(str::to_ascii_lowercase).collect())
    }

    pub fn parse<'a>(&self, line: &'a str) -> Option<Hit<'a>> {
        let is_cloudfront = line.contains('\t');
        let values = Vec::from_iter(line.split(if is_cloudfront { '\t' } else { ' ' }));
        let value = |name: &str| {
            self.0
                .iter()
                .position(|column| column == name)
                .and_then(|place| values.get(place).copied())
        };
        // CloudFront escapes a field once more; IIS turns its spaces into plus signs.
        let user_agent = value("cs(user-agent)").map(|text| match is_cloudfront {
            true => percent_decode_str(text).decode_utf8_lossy().replace("%20", " "),
            false => text.replace('+', " "),
        });
        let stem =
            value("cs-uri-stem").or(value("cs-uri")).filter(|_| values.len() == self.0.len())?;
        let mut hit = Hit {
            time: value("date")
                .zip(value("time"))
                .and_then(|(date, time)| parse_time(&format!("{date}T{time}"))),
            address: value("c-ip").unwrap_or_default().into(),
            target: if is_cloudfront { stem.replace("%25", "%").into() } else { stem.into() },
            status: value("sc-status").unwrap_or("0").parse().ok()?,
            bytes: value("sc-bytes").and_then(|bytes| bytes.parse().ok()).unwrap_or(0),
            user_agent: user_agent.map(Into::into),
        };
        hit.add_query(value("cs-uri-query").unwrap_or_default());
        Some(hit)
    }
}
