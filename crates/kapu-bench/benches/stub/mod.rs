//! Sites that need no network, for the benchmarks of the cache and the gate.

use std::sync::Arc;

use kapu_fetch::{Cache, Fetcher, Request, Response, Sending, Transport, Url};
use kapu_testkit::RealFile;

pub const AGENT: &str = "examplebot";
pub const MIB: usize = 1024 * 1024;

/// Serves the real files in rotation, with no network: `https://7.example` gets file number 7.
struct StubTransport {
    files: Arc<[RealFile]>,
}

impl Transport for StubTransport {
    fn send(&self, request: Request) -> Sending<'_> {
        let host = request.url.host_str().unwrap();
        let site: usize = host.trim_end_matches(".example").parse().unwrap();
        let file = &self.files[site % self.files.len()];
        Box::pin(async move { Ok(Response::new(200, file.bytes.as_slice())) })
    }
}

pub fn stub_url(site: usize, path: &str) -> Url {
    Url::parse(&format!("https://{site}.example{path}")).unwrap()
}

pub fn stub_cache(files: &Arc<[RealFile]>) -> Cache {
    let transport = StubTransport { files: Arc::clone(files) };
    let fetcher = Fetcher::builder(AGENT).transport(transport).build().unwrap();
    Cache::new(fetcher)
}
