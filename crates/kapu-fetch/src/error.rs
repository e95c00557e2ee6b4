//! Why there was no answer.

use std::{fmt, io};

/// A failure to get an HTTP response.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    is_shortage: bool,
    symptom: Option<Symptom>,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The name, the connection, TLS or the body failed.
    Network,
    /// The deadline passed.
    Timeout,
    /// There were more than five redirects.
    TooManyRedirects,
    /// The URL or a redirect leads where the fetcher will not go.
    Refused,
    /// The fetcher could not be built, or the store cannot be used.
    Setup,
    /// This machine, its network, its name server or its proxy failed. That says nothing about the
    /// site.
    Local,
}

/// What exactly went wrong, for a program that words an [`Error`] itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symptom {
    /// A name server says that the host does not exist.
    NoSuchName,
    /// Nothing listens on the port.
    ConnectionRefused,
    /// The server speaks no TLS, or none that the fetcher knows.
    NoTls,
    /// The certificate has expired, is for another name, or is not trusted.
    BadCertificate,
    /// The body broke off, or could not be unpacked.
    BrokenBody,
    /// The address is private, and the fetcher's [`Reach`](crate::Reach) forbids it.
    PrivateAddress,
    /// The [`Store`](crate::Store) is away, or, with [`ErrorKind::Setup`], cannot be used at all.
    Store,
}

impl Error {
    /// For a [`Transport`](crate::Transport) to report a failure.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), is_shortage: false, symptom: None }
    }

    /// A lack of file descriptors or memory, which may end when other downloads do.
    pub(crate) fn shortage(cause: &io::Error) -> Self {
        let message = format!("this machine cannot open another connection: {cause}");
        Self { kind: ErrorKind::Local, message, is_shortage: true, symptom: None }
    }

    /// A failure of the store that may pass.
    #[cfg(feature = "redis")]
    pub(crate) fn store_away(message: String) -> Self {
        Self::new(ErrorKind::Local, message).with_symptom(Symptom::Store)
    }

    /// A failure of the store that waiting will not mend.
    pub(crate) fn store_unusable(message: String) -> Self {
        Self::new(ErrorKind::Setup, message).with_symptom(Symptom::Store)
    }

    pub(crate) fn is_store_away(&self) -> bool {
        self.symptom == Some(Symptom::Store) && self.kind == ErrorKind::Local
    }

    pub(crate) fn with_symptom(self, symptom: Symptom) -> Self {
        Self { symptom: Some(symptom), ..self }
    }

    pub(crate) fn is_shortage(&self) -> bool {
        self.is_shortage
    }

    /// What kind of failure it was.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// More than the [`kind`](Self::kind) tells, if more is known.
    pub fn symptom(&self) -> Option<Symptom> {
        self.symptom
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
