//! Reads the headers of a response, in the shape that any HTTP client gives them.

use http::{HeaderMap, HeaderName, HeaderValue};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use crate::arguments::{self, Object};

/// Each header line as its name and its value, in order. A name may come more than once.
///
/// `object` is a mapping or an iterable of pairs. A value is `str`, `bytes` or, as in Scrapy, a list
/// of them. A `str` counts as its UTF-8. Names keep their case.
pub fn pairs(object: &Object<'_>) -> PyResult<Vec<(Vec<u8>, Vec<u8>)>> {
    let mut pairs = Vec::new();
    for item in items(object)? {
        let (name, values) = split_pair(&item)?;
        let name = text_of(&name, "a header's name")?;
        for value in sequence(&values).unwrap_or_else(|| vec![values]) {
            pairs.push((name.clone(), text_of(&value, "a header's value")?));
        }
    }
    Ok(pairs)
}

/// The same lines for kapu-fetch. One that HTTP does not allow, such as `:status`, is left out.
pub fn map(object: &Object<'_>) -> PyResult<HeaderMap> {
    let mut map = HeaderMap::new();
    for (name, value) in pairs(object)? {
        if let (Ok(name), Ok(value)) = (HeaderName::try_from(name), HeaderValue::try_from(value)) {
            map.try_append(name, value).map_err(arguments::value_error)?;
        }
    }
    Ok(map)
}

fn items<'py>(object: &Object<'py>) -> PyResult<Vec<Object<'py>>> {
    // httpx joins repeated lines in `items`, but not in `multi_items`. aiohttp, urllib3 and
    // `http.client` keep them apart in `items`.
    for method in ["multi_items", "items"] {
        if object.hasattr(method)? {
            return object.call_method0(method)?.try_iter()?.collect();
        }
    }
    let is_text = arguments::bytes(object).is_ok();
    match object.try_iter() {
        Ok(items) if !is_text => items.collect(),
        _ => Err(wrong_type("headers must be a mapping or a list of (name, value) pairs", object)),
    }
}

fn split_pair<'py>(item: &Object<'py>) -> PyResult<(Object<'py>, Object<'py>)> {
    match sequence(item).as_deref() {
        Some([name, value]) => Ok((name.clone(), value.clone())),
        Some(parts) => {
            let length = parts.len();
            let message = format!("a header must be a (name, value) pair, not {length} items");
            Err(PyTypeError::new_err(message))
        }
        None => Err(wrong_type("a header must be a (name, value) pair", item)),
    }
}

/// The items of a tuple or a list.
fn sequence<'py>(object: &Object<'py>) -> Option<Vec<Object<'py>>> {
    if let Ok(tuple) = object.cast::<PyTuple>() {
        return Some(tuple.iter().collect());
    }
    let list = object.cast::<PyList>().ok()?;
    Some(list.iter().collect())
}

fn text_of(object: &Object<'_>, role: &str) -> PyResult<Vec<u8>> {
    match arguments::bytes(object) {
        Ok(bytes) => Ok(bytes.into_owned()),
        Err(_) => Err(wrong_type(&format!("{role} must be str or bytes"), object)),
    }
}

fn wrong_type(expectation: &str, object: &Object<'_>) -> PyErr {
    match object.get_type().name() {
        Ok(type_name) => PyTypeError::new_err(format!("{expectation}, not {type_name}")),
        Err(error) => error,
    }
}
