//! The cache: its bound on memory, shared requests, and the cost of a hit.

mod stub;

use std::hint::black_box;
use std::sync::Arc;

use kapu::{Policy, Robots};
use kapu_bench::{nanoseconds_each, peak_memory, print_heading, race, real_files};
use kapu_fetch::{Cache, Fetcher, Gate, Store, Url};
use kapu_testkit::{RealFile, RedisServer, Reply, Server};
use stub::{AGENT, MIB, stub_cache, stub_url};
use tokio::runtime::Runtime;
use tokio::task::JoinSet;

fn main() {
    let runtime = Runtime::new().unwrap();
    let files: Arc<[RealFile]> = real_files().into();
    print_heading(&["", "Result"]);
    // First, while the process's peak is still its present size.
    bench_memory_bound(&runtime, &files);
    bench_concurrent_callers(&runtime);
    bench_cache_hit(&runtime, &files);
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

    let redis = RedisServer::start().expect("KAPU_REDIS names a redis-server");
    let cache = stub_cache(files);
    let shared = Gate::new(stub_cache(files).with_store(Store::open(&redis.url()).unwrap()));
    let ask = |cache: &Cache| {
        runtime.block_on(async {
            for check in &checks {
                black_box(cache.is_allowed(&check.url).await);
            }
        });
    };
    ask(shared.cache());
    // The last claim is given back meanwhile.
    ask(&cache);
    let trips_before = shared.counts().store_trips;

    let mut ask_policies = || {
        for check in &checks {
            black_box(check.policy.is_allowed(check.path));
        }
    };
    let [cache_seconds, shared_seconds, policy_seconds] =
        race([&mut || ask(&cache), &mut || ask(shared.cache()), &mut ask_policies]);

    let nanoseconds = nanoseconds_each(cache_seconds, checks.len());
    let ratio = cache_seconds / policy_seconds;
    println!("| A cached check, beside `Policy::is_allowed` | {nanoseconds:.0} ns, {ratio:.1}× |");

    let trips = shared.counts().store_trips - trips_before;
    let ratio = shared_seconds / cache_seconds;
    println!("| The same with Redis, beside that | {ratio:.2}×, and {trips} trips |");
}
