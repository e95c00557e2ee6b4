//! The cache: shared requests, the cost of a hit, and its bound on memory.

use std::hint::black_box;
use std::sync::Arc;

use kapu::Robots;
use kapu_bench::{peak_memory, print_heading, race, real_files};
use kapu_fetch::{Cache, Fetcher, Request, Response, Sending, Transport, Url};
use kapu_testkit::{RealFile, Reply, Server};
use tokio::runtime::Runtime;
use tokio::task::JoinSet;

/// Serves the real files in rotation: `https://7.example` gets the seventh.
struct Stub(Arc<[RealFile]>);

impl Transport for Stub {
    fn send(&self, request: Request) -> Sending<'_> {
        let number: usize =
            request.url.host_str().unwrap().trim_end_matches(".example").parse().unwrap();
        Box::pin(async move { Ok(Response::new(200, &*self.0[number % self.0.len()].bytes)) })
    }
}

fn main() {
    let (runtime, files) = (Runtime::new().unwrap(), Arc::<[_]>::from(real_files()));
    let stubbed = || {
        Cache::new(Fetcher::builder("examplebot").transport(Stub(files.clone())).build().unwrap())
    };
    let page =
        |number: usize, path: &str| Url::parse(&format!("https://{number}.example{path}")).unwrap();
    print_heading(&["", "Result"]);

    // First, while the process's peak is still its present size.
    let (bound, before) = (64 << 20, peak_memory());
    let cache = stubbed().with_capacity(bound);
    runtime.block_on(async {
        for number in 0..1_000_000 {
            black_box(cache.is_allowed(&page(number, "/")).await);
        }
    });
    println!(
        "| 1,000,000 origins through a cache of 64 MiB | the process grew by {} MiB |",
        (peak_memory() - before) >> 20
    );
    drop(cache);

    let server = Server::always(Reply::ok("User-agent: *\nDisallow: /v"));
    let cache = Arc::new(Cache::new(Fetcher::builder("examplebot").build().unwrap()));
    runtime.block_on(async {
        let callers = (0..1_000).map(|_| (cache.clone(), Url::parse(&server.url("/v")).unwrap()));
        JoinSet::from_iter(callers.map(|(cache, url)| async move { cache.is_allowed(&url).await }))
            .join_all()
            .await
    });
    println!("| Requests caused by 1,000 concurrent callers | {} |", server.requests().len());

    let policies =
        Vec::from_iter(files.iter().map(|file| Robots::parse(&file.bytes).policy("examplebot")));
    let paths = files.iter().enumerate().flat_map(|(n, file)| {
        file.checks.iter().map(move |check| (n, &check.url["https://example.com".len()..]))
    });
    let checks =
        Vec::from_iter(paths.map(|(number, path)| (&policies[number], path, page(number, path))));
    let cache = stubbed();
    let [cached, bare] = race([
        &mut || {
            runtime.block_on(async {
                for (_, _, url) in &checks {
                    black_box(cache.is_allowed(url).await);
                }
            });
        },
        &mut || checks.iter().for_each(|(policy, path, _)| _ = black_box(policy.is_allowed(path))),
    ])
    .map(|time| time * 1e9 / checks.len() as f64);
    println!(
        "| A cached check, beside `Policy::is_allowed` | {cached:.0} ns, {:.1}× |",
        cached / bare
    );
}
