//! Asks each source about one response.

use super::headers::Headers;
use super::page::Page;
use super::preferences::Preferences;
use super::{directives, file, signals, tdmrep};
use crate::agent::Agent;
use crate::matching::policy::Policy;

impl Policy {
    /// What the site says may be done with the response from `url`. See the module [`ai`](crate::ai).
    ///
    /// `agent` is the one that this policy was made for: headers and tags can name a crawler too.
    /// After a redirect, give the last URL and use the policy of its site.
    ///
    /// `headers` has a pair for each line, as `&http::HeaderMap` does. `html` is the unpacked body,
    /// in UTF-16 or any encoding that includes ASCII.
    pub fn ai_preferences(
        &self,
        agent: Agent<'_>,
        url: &str,
        headers: impl IntoIterator<Item = (impl AsRef<[u8]>, impl AsRef<[u8]>)>,
        html: Option<&[u8]>,
    ) -> Preferences {
        let mut lines = Headers::default();
        for (name, value) in headers {
            lines.add(name.as_ref(), value.as_ref());
        }
        read(self, agent, url, &lines, html.unwrap_or_default())
    }
}

fn read(
    policy: &Policy,
    agent: Agent<'_>,
    url: &str,
    headers: &Headers,
    html: &[u8],
) -> Preferences {
    let mut found = Preferences::new();
    found.not_consulted.push("tdmrep.json");
    file::read(&mut found, policy, url);
    signals::read_headers(&mut found, headers);
    let page = Page::read(&mut found, headers, html);
    tdmrep::read(&mut found, headers, &page);
    directives::read(&mut found, agent, headers, &page);
    found
}
