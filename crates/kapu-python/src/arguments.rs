//! Reads Python's arguments. Whatever is text may be `str` or `bytes`.

use std::borrow::Cow;
use std::fmt::Display;

use kapu::syntax::escape_invalid_utf8;
use kapu::{Agent, FetchOutcome, Profile};
use kapu_messages::Language;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyMemoryView, PyString, PyTuple};
use url::Url;

pub type Object<'py> = Bound<'py, PyAny>;

/// The content of a file or a page. A `str` counts as its UTF-8.
#[inline]
pub fn bytes<'a>(object: &'a Object<'_>) -> PyResult<Cow<'a, [u8]>> {
    if let Ok(bytes) = object.cast::<PyBytes>() {
        return Ok(bytes.as_bytes().into());
    }
    if let Ok(string) = object.cast::<PyString>() {
        return match string.to_str() {
            Ok(text) => Ok(text.as_bytes().into()),
            Err(_) => Ok(encode_surrogates(string)?.into()),
        };
    }
    if object.is_instance_of::<PyByteArray>() || object.is_instance_of::<PyMemoryView>() {
        return Ok(PyByteArray::from(object)?.to_vec().into());
    }
    let type_name = object.get_type().name()?;
    Err(PyTypeError::new_err(format!("expected str or bytes, not {type_name}")))
}

/// Lone surrogates usually stand for the bytes that a decoder could not read, so they become those
/// bytes again. Any others are encoded like characters.
fn encode_surrogates(string: &Bound<'_, PyString>) -> PyResult<Vec<u8>> {
    let encoded = match string.call_method1("encode", ("utf-8", "surrogateescape")) {
        Ok(encoded) => encoded,
        Err(_) => string.call_method1("encode", ("utf-8", "surrogatepass"))?,
    };
    Ok(encoded.cast::<PyBytes>()?.as_bytes().to_vec())
}

/// A name, or other short text. Bytes that are not UTF-8 are escaped, as a crawler would send them.
#[inline]
pub fn text<'a>(object: &'a Object<'_>) -> PyResult<Cow<'a, str>> {
    if let Ok(string) = object.cast::<PyString>()
        && let Ok(text) = string.to_str()
    {
        return Ok(text.into());
    }
    Ok(escape_invalid_utf8(&bytes(object)?).into())
}

/// A URL or a path: text, or the URL object of any library, such as `httpx.URL` or `yarl.URL`.
#[inline]
pub fn url<'a>(object: &'a Object<'_>) -> PyResult<Cow<'a, str>> {
    if let Ok(string) = object.cast::<PyString>()
        && let Ok(text) = string.to_str()
    {
        return Ok(text.into());
    }
    unusual_url(object).map(Cow::Owned)
}

/// A URL that a gate can fetch.
pub fn web_url(text: &str) -> PyResult<Url> {
    let advice = "give a whole URL, such as https://example.com/page";
    match Url::parse(text) {
        Ok(url) if matches!(url.scheme(), "http" | "https") => Ok(url),
        Ok(_) => Err(PyValueError::new_err(format!("{text:?} is not http or https; {advice}"))),
        Err(fault) => Err(PyValueError::new_err(format!("{text:?} is no URL: {fault}; {advice}"))),
    }
}

#[cold]
fn unusual_url(object: &Object<'_>) -> PyResult<String> {
    if is_text(object) {
        return Ok(text(object)?.into_owned());
    }
    if let Some(spelling) = spelling_of_url_object(object)? {
        return Ok(text(&spelling)?.into_owned());
    }
    let type_name = object.get_type().name()?;
    let expected = "expected str or bytes, or a URL object such as httpx.URL";
    Err(PyTypeError::new_err(format!("{expected}, not {type_name}")))
}

/// `None` unless `object` has the parts of a URL, and its own way to spell itself. The request of a
/// web framework has the parts too, but its `str` is something like `<Request GET /a>`.
fn spelling_of_url_object<'py>(object: &Object<'py>) -> PyResult<Option<Object<'py>>> {
    let py = object.py();
    if !object.hasattr(intern!(py, "scheme"))? || !object.hasattr(intern!(py, "path"))? {
        return Ok(None);
    }
    // What `urlsplit` and `urlparse` return prints as a tuple.
    if let Some(geturl) = object.getattr_opt(intern!(py, "geturl"))? {
        return geturl.call0().map(Some);
    }
    let own_str = object.get_type().getattr(intern!(py, "__str__"))?;
    let default_str = py.get_type::<PyAny>().getattr(intern!(py, "__str__"))?;
    if own_str.is(&default_str) {
        return Ok(None);
    }
    Ok(Some(object.str()?.into_any()))
}

fn is_text(object: &Object<'_>) -> bool {
    object.is_instance_of::<PyString>()
        || object.is_instance_of::<PyBytes>()
        || object.is_instance_of::<PyByteArray>()
        || object.is_instance_of::<PyMemoryView>()
}

/// Whether `object` is what `urlsplit` or `urlparse` returns, which is a tuple of strings.
pub fn is_split_url(object: &Object<'_>) -> PyResult<bool> {
    Ok(object.is_instance_of::<PyTuple>() && object.hasattr(intern!(object.py(), "geturl"))?)
}

/// The items of any iterable but a string or a URL, which would pass for a list of its parts.
pub fn list<'py>(object: &Object<'py>) -> PyResult<Vec<Object<'py>>> {
    let is_string = object.is_instance_of::<PyString>() || object.is_instance_of::<PyBytes>();
    if is_string || is_split_url(object)? {
        return Err(PyTypeError::new_err("expected several strings; put a single one in a list"));
    }
    object.try_iter()?.collect()
}

pub fn texts(object: &Object<'_>) -> PyResult<Vec<String>> {
    let mut texts = Vec::new();
    for item in list(object)? {
        texts.push(text(&item)?.into_owned());
    }
    Ok(texts)
}

pub fn optional_texts(object: Option<&Object<'_>>) -> PyResult<Option<Vec<String>>> {
    object.map(texts).transpose()
}

pub fn profile(name: &str) -> PyResult<Profile> {
    if let Some(profile) = Profile::from_name(name) {
        return Ok(profile);
    }
    let names: Vec<_> = Profile::ALL.iter().map(|profile| profile.name()).collect();
    let names = names.join(", ");
    Err(PyValueError::new_err(format!("no profile is called {name:?}; choose from {names}")))
}

/// A URL would pass for an unknown crawler, which most files let in.
#[inline]
pub fn refuse_url_as_agent(name: &str) -> PyResult<()> {
    if kapu_api::agent::is_url(name) { Err(url_as_agent(name)) } else { Ok(()) }
}

#[cold]
pub fn url_as_agent(url: &str) -> PyErr {
    let advice = "where a call takes both, the name comes first";
    PyValueError::new_err(format!("expected a crawler's name, but {url:?} is a URL; {advice}"))
}

/// Several crawlers or purposes, each on its own.
pub fn agents(object: &Object<'_>) -> PyResult<Vec<String>> {
    let names = texts(object)?;
    for name in &names {
        refuse_url_as_agent(name)?;
    }
    Ok(names)
}

/// The crawler whose status policy is asked for. Without a name it is one that kapu does not know.
pub fn fetching_agent<'a>(
    name: Option<&'a str>,
    profile_name: Option<&str>,
) -> PyResult<Agent<'a>> {
    let name = name.unwrap_or("*");
    let agent = kapu_api::agent::one(name).map_err(value_error)?;
    match profile_name {
        Some(profile_name) => Ok(agent.with_profile(profile(profile_name)?)),
        None => Ok(agent),
    }
}

/// A `ValueError` with the text of `error`.
pub fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// English, unless a tag such as `nl` is given. The locale has no say in a library.
pub fn language(tag: Option<&str>) -> PyResult<Language> {
    tag.map_or(Ok(Language::ENGLISH), str::parse).map_err(value_error)
}

/// A status of None means that no whole answer came.
pub fn fetch_outcome(status: Option<u16>) -> FetchOutcome {
    status.map_or(FetchOutcome::NoAnswer, FetchOutcome::Status)
}
