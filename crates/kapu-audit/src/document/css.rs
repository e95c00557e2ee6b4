//! The fonts and further stylesheets that CSS loads. Its images are left out, since most belong to
//! rules that no element of the page uses.

use kapu_fetch::Url;

use super::model::{AssetKind, AssetReference};
use crate::urls::{max_urls_under, resolve};

/// The files of the stylesheet at `url`, resolved. `None` if they are too many.
pub fn files_in_stylesheet(css: &str, url: &Url) -> Option<Vec<AssetReference>> {
    let files = files_in_css(css);
    if files.len() > max_urls_under(url) {
        return None;
    }
    let resolved =
        |file: AssetReference| Some(AssetReference { url: resolve(url, &file.url)?, ..file });
    Some(files.into_iter().filter_map(resolved).collect())
}

/// The URLs are as written.
pub fn files_in_css(css: &str) -> Vec<AssetReference> {
    let css = without_comments(css);
    let mut files = Vec::new();
    for after_import in css.split("@import").skip(1) {
        let argument = after_import.trim_start().trim_start_matches("url(");
        files.extend(file_at_start(argument, AssetKind::Stylesheet));
    }
    for after_font_face in css.split("@font-face").skip(1) {
        let block = after_font_face.split('}').next().unwrap_or_default();
        for argument in block.split("url(").skip(1) {
            files.extend(file_at_start(argument, AssetKind::Font));
        }
    }
    files
}

/// Reads `"a.css";` or `a.woff2)`.
fn file_at_start(text: &str, kind: AssetKind) -> Option<AssetReference> {
    let text = text.trim_start();
    let url = match text.strip_prefix(['"', '\'']) {
        Some(quoted) => quoted.split_once(['"', '\''])?.0,
        None => text.split_once(')')?.0.trim_end(),
    };
    if url.is_empty() || url.starts_with("data:") {
        return None;
    }
    Some(AssetReference { url: url.to_owned(), kind })
}

fn without_comments(css: &str) -> String {
    let mut kept = String::new();
    let mut rest = css;
    while let Some((before, comment)) = rest.split_once("/*") {
        kept.push_str(before);
        rest = comment.split_once("*/").map_or("", |(_, after)| after);
    }
    kept + rest
}
