//! Reads Python's arguments. Whatever is text may be `str` or `bytes`.

use std::borrow::Cow;

use kapu::Profile;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyMemoryView, PyString};

pub type Object<'py> = Bound<'py, PyAny>;

#[inline]
pub fn bytes<'a>(object: &'a Object<'_>) -> PyResult<Cow<'a, [u8]>> {
    if let Ok(bytes) = object.cast::<PyBytes>() {
        return Ok(bytes.as_bytes().into());
    }
    if let Ok(text) = object.cast::<PyString>() {
        return text.to_str().map(|text| text.as_bytes().into()).or_else(|_| {
            // Surrogates usually stand for the bytes that a decoder could not read.
            let encode = |errors| text.call_method1("encode", ("utf-8", errors));
            let encoded = encode("surrogateescape").or_else(|_| encode("surrogatepass"))?;
            Ok(bytes(&encoded)?.into_owned().into())
        });
    }
    if object.is_instance_of::<PyByteArray>() || object.is_instance_of::<PyMemoryView>() {
        return Ok(PyByteArray::from(object)?.to_vec().into());
    }
    Err(PyTypeError::new_err(format!("expected str or bytes, not {}", object.get_type().name()?)))
}

/// A URL or a name. Bytes that are not UTF-8 are escaped, as a crawler would send them.
#[inline]
pub fn text<'a>(object: &'a Object<'_>) -> PyResult<Cow<'a, str>> {
    match object.cast::<PyString>().map(|text| text.to_str()) {
        Ok(Ok(text)) => Ok(text.into()),
        _ => Ok(kapu::internal::escape_invalid_utf8(&bytes(object)?).into()),
    }
}

/// One string would otherwise pass for a list of its characters.
pub fn list<'py>(object: &Object<'py>) -> PyResult<Vec<Object<'py>>> {
    if object.is_instance_of::<PyString>() || object.is_instance_of::<PyBytes>() {
        return Err(PyTypeError::new_err("expected several strings; put a single one in a list"));
    }
    object.try_iter()?.collect()
}

pub fn texts(object: &Object<'_>) -> PyResult<Vec<String>> {
    list(object)?.iter().map(|item| Ok(text(item)?.into_owned())).collect()
}

pub fn profile(name: &str) -> PyResult<Profile> {
    Profile::from_name(name).ok_or_else(|| {
        let names = Vec::from_iter(Profile::ALL.iter().map(|profile| profile.name())).join(", ");
        PyValueError::new_err(format!("no profile is called {name:?}; choose from {names}"))
    })
}

pub fn agent(name: &str, profile: Option<Profile>) -> kapu::Agent<'_> {
    let agent = kapu::Agent::new(name);
    agent.with_profile(profile.unwrap_or(agent.profile()))
}
