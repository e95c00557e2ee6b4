//! What came of asking for a sitemap.

use kapu_messages::{Message, message};

use crate::limits::{DOWNLOAD_LIMIT, MAX_DOWNLOAD_MEBIBYTES};

/// What there is for a URL.
pub enum Opened {
    /// The bytes of the file.
    File(Vec<u8>),
    /// The first bytes of the file, and why there are no more. The whole entries among them are
    /// read, and the reason comes back as a fatal fault.
    Start(Vec<u8>, Message),
    /// Why the file cannot be had. This comes back as a fatal fault.
    Failed(Message),
    /// The walk is to pass it over in silence.
    #[cfg(feature = "internal")]
    Skipped,
}

impl Opened {
    /// The body of a 2xx response. It is only a start if it has reached the limit of a download.
    pub fn of_body(mut body: Vec<u8>) -> Self {
        if body.len() < DOWNLOAD_LIMIT {
            return Self::File(body);
        }
        body.truncate(DOWNLOAD_LIMIT);
        Self::Start(body, message!(sitemap_read_in_part, mebibytes = MAX_DOWNLOAD_MEBIBYTES))
    }

    /// What came of a 2xx body that broke off.
    pub fn of_broken_body(start: Vec<u8>, cause: Message) -> Self {
        Self::Start(start, message!(sitemap_download_broke_off, cause))
    }

    /// Any other status, or no answer.
    pub fn of_failure(cause: Message) -> Self {
        Self::Failed(message!(audit_file_not_fetched, cause))
    }
}
