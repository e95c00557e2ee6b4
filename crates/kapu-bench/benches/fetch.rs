//! The cache: its bound on memory, shared requests, and the cost of a hit.

use std::hint::black_box;
use std::sync::Arc;

use kapu::{Policy, Robots};
use kapu_bench::{nanoseconds_each, peak_memory, print_heading, race, real_files};
use kapu_fetch::{Cache, Fetcher, Request, Response, Sending, Transport, Url};
use kapu_testkit::{RealFile, Reply, Server};
use tokio::runtime::Runtime;
use tokio::task::JoinSet;

const AGENT: &str = "examplebot";
const MIB: usize = 1024 * 1024;

fn main() {
    let runtime = Runtime::new().unwrap();
    let files: Arc<[RealFile]> = real_files().into();
    print_heading(&["", "Result"]);
    // First, while the process's peak is still its present size.
    bench_memory_bound(&runtime, &files);
    bench_concurrent_callers(&runtime);
    bench_cache_hit(&runtime, &files);
}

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

fn stub_url(site: usize, path: &str) -> Url {
    Url::parse(&format!("https://{site}.example{path}")).unwrap()
}

fn stub_cache(files: &Arc<[RealFile]>) -> Cache {
    let transport = StubTransport { files: Arc::clone(files) };
    let fetcher = Fetcher::builder(AGENT).transport(transport).build().unwrap();
    Cache::new(fetcher)
}

fn bench_memory_bound(runtime: &Runtime, files: &Arc<[RealFile]>) {
    let peak_before = peak_memory();
    let cache = stub_cache(files).with_capacity(64 * MIB);
    runtime.block_on(async {
        for site in 0..1_000_000 {
            black_box(cache.is_allowed(&stub_url(site, "/")).await);
        }
    });
    let growth = (peak_memory() - peak_before) / MIB;
    println!("| 1,000,000 origins through a cache of 64 MiB | the process grew by {growth} MiB |");
}

fn bench_concurrent_callers(runtime: &Runtime) {
    let server = Server::always(Reply::ok("User-agent: *\nDisallow: /v"));
    let fetcher = Fetcher::builder(AGENT).build().unwrap();
    let cache = Arc::new(Cache::new(fetcher));
    runtime.block_on(async {
        let mut callers = JoinSet::new();
        for _ in 0..1_000 {
            let cache = Arc::clone(&cache);
            let url = Url::parse(&server.url("/v")).unwrap();
            callers.spawn(async move { cache.is_allowed(&url).await });
        }
        callers.join_all().await;
    });
    println!("| Requests caused by 1,000 concurrent callers | {} |", server.requests().len());
}

/// One question, in the forms that a policy and the cache take.
struct Check<'a> {
    policy: &'a Policy,
    path: &'a str,
    url: Url,
}

fn bench_cache_hit(runtime: &Runtime, files: &Arc<[RealFile]>) {
    let policies: Vec<Policy> =
        files.iter().map(|file| Robots::parse(&file.bytes).policy(AGENT)).collect();
    let mut checks = Vec::new();
    for (site, file) in files.iter().enumerate() {
        for check in &file.checks {
            let path = check.path();
            checks.push(Check { policy: &policies[site], path, url: stub_url(site, path) });
        }
    }

    let cache = stub_cache(files);
    let mut ask_cache = || {
        runtime.block_on(async {
            for check in &checks {
                black_box(cache.is_allowed(&check.url).await);
            }
        });
    };
    let mut ask_policies = || {
        for check in &checks {
            black_box(check.policy.is_allowed(check.path));
        }
    };
    let [cache_seconds, policy_seconds] = race([&mut ask_cache, &mut ask_policies]);

    let nanoseconds = nanoseconds_each(cache_seconds, checks.len());
    let ratio = cache_seconds / policy_seconds;
    println!("| A cached check, beside `Policy::is_allowed` | {nanoseconds:.0} ns, {ratio:.1}× |");
}
