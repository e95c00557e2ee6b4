//! The entries of sitemaps in batches, for `kapu.sitemaps`. The GIL is released while one is filled.

use std::io::{self, Read};
use std::sync::{Arc, OnceLock};

use kapu_messages::Language;
use kapu_sitemap::{Entry, Fault, Reader, Request, Step, Url, Walk};
use pyo3::exceptions::{PyOSError, PyRuntimeError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::arguments::{self, Object, value_error};
use crate::sitemap_downloader::SitemapDownloader;
use crate::values::list_of;

/// Enough that releasing the GIL costs little beside them.
const MAX_BATCH_ENTRIES: usize = 256;

/// Ends a batch of huge entries early, so that it takes little memory.
const MAX_BATCH_BYTES: usize = 1 << 20;

/// The fields of each entry, the fields of each fault, and the URL that a walk needs next. All are
/// empty at the end.
type PythonBatch<'py> = (Vec<Object<'py>>, Vec<Object<'py>>, Option<String>);

/// Reads one file.
#[pyclass(module = "kapu._kapu")]
pub struct SitemapReader {
    reader: Reader<PythonFile>,
    read_error: Arc<OnceLock<PyErr>>,
    warnings_given: usize,
    language: Language,
}

#[pymethods]
impl SitemapReader {
    #[new]
    fn new(file: Py<PyAny>, lang: Option<&str>) -> PyResult<Self> {
        let read_error = Arc::default();
        let reader = Reader::new(PythonFile { file, error: Arc::clone(&read_error) });
        Ok(Self { reader, read_error, warnings_given: 0, language: arguments::language(lang)? })
    }

    fn next_batch<'py>(&mut self, py: Python<'py>) -> PyResult<PythonBatch<'py>> {
        let batch = py.detach(|| self.fill_batch());
        if let Some(error) = self.read_error.get() {
            return Err(error.clone_ref(py));
        }
        batch.into_python(py, self.language)
    }
}

impl SitemapReader {
    fn fill_batch(&mut self) -> Batch {
        let mut batch = Batch::default();
        let mut fatal_fault = None;
        while !batch.is_full() {
            match self.reader.next() {
                Some(Ok(entry)) => batch.add(entry),
                Some(Err(fault)) => fatal_fault = Some(fault),
                None => break,
            }
        }
        let warnings = self.reader.warnings();
        batch.faults.extend_from_slice(&warnings[self.warnings_given..]);
        self.warnings_given = warnings.len();
        batch.faults.extend(fatal_fault);
        batch
    }
}

/// Any object with a `read` that gives bytes.
struct PythonFile {
    file: Py<PyAny>,
    /// The caller gets its own exception back, and not a fault that quotes it.
    error: Arc<OnceLock<PyErr>>,
}

impl Read for PythonFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Python::attach(|py| self.call_read(py, buffer)).map_err(|error| {
            self.error.get_or_init(|| error);
            io::ErrorKind::Other.into()
        })
    }
}

impl PythonFile {
    fn call_read(&self, py: Python<'_>, buffer: &mut [u8]) -> PyResult<usize> {
        py.check_signals()?;
        let chunk = self.file.bind(py).call_method1("read", (buffer.len(),))?;
        if chunk.is_instance_of::<PyString>() {
            return Err(PyTypeError::new_err("the file gives text; open it with mode \"rb\""));
        }
        let bytes = arguments::bytes(&chunk)?;
        let Some(start) = buffer.get_mut(..bytes.len()) else {
            return Err(PyOSError::new_err(
                "the file's read() gave more bytes than were asked for",
            ));
        };
        start.copy_from_slice(&bytes);
        Ok(bytes.len())
    }
}

/// Walks a site's sitemaps. After a batch with a URL, it waits for that file.
#[pyclass(module = "kapu._kapu")]
pub struct SitemapWalk {
    walk: Walk,
    request: Option<Request>,
    language: Language,
}

#[pymethods]
impl SitemapWalk {
    #[new]
    fn new(url: &Object<'_>, lang: Option<&str>) -> PyResult<Self> {
        let url = arguments::url(url)?;
        let language = arguments::language(lang)?;
        let start =
            language.speak(|| kapu_api::urls::robots_file_url(&url).map_err(value_error))?;
        Ok(Self { walk: Walk::new(start), request: None, language })
    }

    fn next_batch<'py>(&mut self, py: Python<'py>) -> PyResult<PythonBatch<'py>> {
        py.detach(|| self.fill_batch()).into_python(py, self.language)
    }

    fn download(&mut self, py: Python<'_>, downloader: &SitemapDownloader) -> PyResult<()> {
        let request = self.take_request()?;
        py.detach(|| downloader.answer(request, &mut self.walk))
    }

    fn receive(&mut self, body: &[u8]) -> PyResult<()> {
        let request = self.take_request()?;
        self.walk.receive(request, &body[..body.len().min(Walk::BODY_LIMIT)]);
        Ok(())
    }

    fn fail(&mut self, cause: &Object<'_>) -> PyResult<()> {
        let request = self.take_request()?;
        self.walk.fail(request, arguments::text(cause)?);
        Ok(())
    }
}

impl SitemapWalk {
    /// A batch holds the pages of only one file.
    fn fill_batch(&mut self) -> Batch {
        let mut batch = Batch::default();
        while !batch.is_full()
            && let Some(step) = self.walk.next_step()
        {
            match step {
                Step::Page { entry, sitemap, .. } => {
                    batch.sitemap = Some(sitemap);
                    batch.add(entry);
                }
                Step::Fault(fault) => batch.faults.push(fault),
                Step::Fetch(request) => {
                    batch.wanted = Some(request.url().clone());
                    self.request = Some(request);
                    break;
                }
                _ => {}
            }
        }
        batch
    }

    fn take_request(&mut self) -> PyResult<Request> {
        self.request.take().ok_or_else(|| PyRuntimeError::new_err("the walk has asked for no file"))
    }
}

#[derive(Default)]
struct Batch {
    entries: Vec<Entry>,
    /// The size of the entries' texts.
    bytes: usize,
    /// The file that lists the entries, in a walk.
    sitemap: Option<Arc<Url>>,
    faults: Vec<Fault>,
    wanted: Option<Url>,
}

impl Batch {
    fn add(&mut self, entry: Entry) {
        self.bytes += entry.size_of_texts();
        self.entries.push(entry);
    }

    fn is_full(&self) -> bool {
        self.entries.len() >= MAX_BATCH_ENTRIES || self.bytes >= MAX_BATCH_BYTES
    }

    fn into_python(self, py: Python<'_>, language: Language) -> PyResult<PythonBatch<'_>> {
        let sitemap = self.sitemap.as_deref().map(without_password).into_pyobject(py)?;
        let entries = list_of(self.entries, |entry| entry_fields(py, entry, &sitemap))?;
        let faults = list_of(&self.faults, |fault| fault_fields(py, fault, language))?;
        Ok((entries, faults, self.wanted.map(String::from)))
    }
}

/// In the order of `kapu.sitemaps.Entry`.
fn entry_fields<'py>(
    py: Python<'py>,
    entry: Entry,
    sitemap: &Object<'py>,
) -> PyResult<Object<'py>> {
    let alternates = entry.alternates.into_iter().map(|link| (link.hreflang, link.url));
    let fields = (
        entry.url,
        entry.is_sitemap,
        entry.lastmod,
        entry.changefreq,
        entry.priority,
        PyTuple::new(py, entry.images)?,
        PyTuple::new(py, entry.videos)?,
        entry.news,
        PyTuple::new(py, alternates)?,
        sitemap,
    );
    Ok(fields.into_pyobject(py)?.into_any())
}

/// In the order of `kapu.sitemaps.Fault`.
fn fault_fields<'py>(py: Python<'py>, fault: &Fault, language: Language) -> PyResult<Object<'py>> {
    let message = language.speak(|| fault.to_string());
    let sitemap = fault.sitemap().map(without_password);
    let fields = (fault.kind().name(), fault.is_fatal(), message, sitemap);
    Ok(fields.into_pyobject(py)?.into_any())
}

fn without_password(url: &Url) -> String {
    let mut url = url.clone();
    // This fails only for a URL that cannot have a password.
    let _ = url.set_password(None);
    url.into()
}
