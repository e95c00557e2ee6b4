//! Reads the address of a folder or a page: `private`, `/private/` or `https://site/private/`.

use kapu_author::edit::{has_host, is_file_type, is_separator};
use kapu_messages::{Message, code, message};

use super::fault::ChangeFault;
use super::plan::Plan;
use crate::urls;

/// What hosts call the folder on their disk that is the top of the site.
const DOCUMENT_ROOTS: [&str; 4] = ["public_html", "httpdocs", "htdocs", "wwwroot"];

/// A typed address, taken apart.
struct Address {
    /// It starts with `/`. It has the query, but not the fragment.
    path: String,
    has_host: bool,
    has_fragment: bool,
}

/// Never a bare prefix, since `/private` would also block `/private-sale`.
pub(super) fn block_folder(typed: &str) -> Result<Plan, ChangeFault> {
    if typed.contains(is_separator) {
        return Err(ChangeFault::SeveralAddresses);
    }
    let text = typed.to_owned();
    let address = Address::read(without_final_star(typed))?;
    if address.has_query() || address.has_fragment {
        return Err(ChangeFault::PageForFolder { text });
    }
    if address.has_file_ending() {
        return Err(ChangeFault::FileForFolder { text });
    }
    // `backup.zip` can be a host too, and must not close the site.
    if address.path == "/" && typed != "/" {
        return Err(ChangeFault::WholeSite { text });
    }
    let folder = format!("{}/", address.path.trim_end_matches('/'));
    let mut notes = address.notes(typed);
    if folder.contains(char::is_uppercase) && !folder.contains('%') {
        notes.push(message!(change_note_folder_case, folder = code(&folder)));
    }
    Ok(Plan::disallow(vec![folder], notes))
}

pub(super) fn allow_exception(typed: &str) -> Result<Plan, ChangeFault> {
    let address = Address::read(without_final_star(typed))?;
    let path = &address.path;
    let mut notes = address.notes(typed);
    let patterns = if path == "/" {
        notes.push(message!(change_note_home_page_only));
        vec!["/$".to_owned()]
    } else if address.has_query() {
        vec![format!("{path}$")]
    } else if path.ends_with('/') || address.has_file_ending() {
        vec![path.clone()]
    } else {
        // It may be a page or a folder. A bare `/help` would also open `/helpdesk`.
        vec![format!("{path}$"), format!("{path}/")]
    };
    Ok(Plan::allow(patterns, notes))
}

pub(super) fn allow_page(typed: &str) -> Result<Plan, ChangeFault> {
    let address = Address::read(typed)?;
    Ok(Plan::allow(vec![format!("{}$", address.path)], address.notes(typed)))
}

/// `/thanks?a=1` for `example.com/thanks?a=1#top`.
pub(crate) fn path_of_page(typed: &str) -> Result<String, ChangeFault> {
    Ok(Address::read(typed)?.path)
}

/// `edit` checks that it is one full URL. `example.com/sitemap.xml` is taken for https.
pub(super) fn name_sitemap(typed: &str) -> Result<Plan, ChangeFault> {
    let address = Address::read(typed).ok().filter(|address| address.has_host);
    match address {
        Some(address) if address.path == "/" => {
            Err(ChangeFault::SiteForSitemap { text: typed.to_owned() })
        }
        Some(_) if !has_host(typed) => {
            Ok(Plan::sitemap(&format!("https://{}", typed.trim_start_matches('/'))))
        }
        _ => Ok(Plan::sitemap(typed)),
    }
}

/// `/private/*` is how many people write "everything in it".
fn without_final_star(typed: &str) -> &str {
    if typed.ends_with("/*") { typed.trim_end_matches('*') } else { typed }
}

impl Address {
    fn read(typed: &str) -> Result<Self, ChangeFault> {
        if may_be_several(typed) {
            return Err(ChangeFault::SeveralAddresses);
        }
        let (url, fragment) = typed.split_once('#').unwrap_or((typed, ""));
        let after_host = after_host(url);
        let relative = after_host.unwrap_or(url).trim_start_matches("./").trim_start_matches('/');
        let path = format!("/{relative}");

        let has_other_scheme = !has_host(url) && before_query(url).contains(":/");
        let is_mistyped = url.is_empty() || has_other_scheme || urls::is_mistyped_http_url(url);
        let has_dots = path.split('/').any(|segment| matches!(segment, "." | ".."));
        let is_quoted = url.starts_with(['\'', '`', '‘', '“', '„', '«']);
        if is_mistyped || has_dots || is_quoted || path.contains(['*', '$', '\\', '"', '<', '>']) {
            return Err(ChangeFault::NotAnAddress { text: typed.to_owned() });
        }
        if after_host.is_none() && path.split('/').any(|name| DOCUMENT_ROOTS.contains(&name)) {
            return Err(ChangeFault::PathOnServer { text: typed.to_owned() });
        }
        Ok(Self { path, has_host: after_host.is_some(), has_fragment: !fragment.is_empty() })
    }

    fn has_query(&self) -> bool {
        self.path.contains('?')
    }

    fn has_file_ending(&self) -> bool {
        self.path.rsplit_once('.').is_some_and(|(_, ending)| is_file_type(ending))
    }

    /// The owner of `blog.example.com` must not think that this file rules there.
    fn notes(&self, typed: &str) -> Vec<Message> {
        if !self.has_host {
            return Vec::new();
        }
        vec![message!(change_note_host_dropped, path = code(&self.path), url = code(typed))]
    }
}

/// A full URL may have a comma, as `https://site/a,b` does. `edit` refuses one before a second path.
fn may_be_several(typed: &str) -> bool {
    if typed.contains(char::is_whitespace) {
        return true;
    }
    !has_host(typed) && before_query(typed).contains(is_separator)
}

fn before_query(url: &str) -> &str {
    url.split('?').next().unwrap_or(url)
}

/// What follows the host. `None` if `url` has none.
fn after_host(url: &str) -> Option<&str> {
    let from_host = if has_host(url) {
        url.split_once("//")?.1
    } else {
        let bare = url.strip_prefix("//").unwrap_or(url);
        let host = urls::host_without_scheme(bare)?;
        // `zip` is a top-level domain, but `report.zip` is far more often a file.
        if host == bare && host.rsplit('.').next().is_some_and(is_file_type) {
            return None;
        }
        bare
    };
    let host_end = from_host.find(['/', '?']).unwrap_or(from_host.len());
    Some(&from_host[host_end..])
}
