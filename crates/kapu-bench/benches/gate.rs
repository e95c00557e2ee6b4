//! The gate: its bound on memory, and what a turn costs in memory and in Redis.

mod stub;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use kapu_bench::{peak_memory, print_heading, real_files};
use kapu_fetch::{Gate, Store};
use kapu_testkit::{RealFile, RedisServer};
use stub::{MIB, stub_cache, stub_url};
use tokio::runtime::Runtime;
use tokio::task::JoinSet;

const HOSTS: usize = 2_000;
const TURNS_EACH: usize = 25;

/// Short enough never to be what a host waits for.
const DELAY: Duration = Duration::from_millis(1);

type WithPace = fn(Gate) -> Gate;

fn main() {
    let runtime = Runtime::new().unwrap();
    let files: Arc<[RealFile]> = real_files().into();
    // First, while the process's peak is still its present size.
    runtime.block_on(bench_memory_bound(&files));

    print_heading(&[
        "Turns",
        "A second",
        "Trips for each",
        "Redis's time for each",
        "Bytes for a site",
    ]);
    let paces: [(&str, WithPace); 3] = [
        ("no delay", |gate| gate),
        ("a delay", |gate| gate.with_min_delay(DELAY)),
        ("a delay and a limit", |gate| {
            gate.with_min_delay(DELAY).with_max_in_flight(NonZeroUsize::MIN)
        }),
    ];
    for (name, with_pace) in paces {
        let rate = runtime.block_on(async {
            let gate = with_files_cached(with_pace(Gate::new(stub_cache(&files)))).await;
            turns_per_second(&gate).await
        });
        println!("| In memory, {name} | {rate:.0} | | | |");
    }
    for (name, with_pace) in paces {
        runtime.block_on(bench_redis(name, with_pace, &files));
    }
}

/// Each host's next turn is an hour away, so the gate has to remember them all.
async fn bench_memory_bound(files: &Arc<[RealFile]>) {
    let peak_before = peak_memory();
    let cache = stub_cache(files).with_capacity(64 * MIB);
    let gate = Gate::new(cache).with_min_delay(Duration::from_hours(1));
    for site in 0..1_000_000 {
        // Every file allows this path.
        gate.acquire(&stub_url(site, "/robots.txt")).await.unwrap();
    }
    let growth = (peak_memory() - peak_before) / MIB;
    println!("1,000,000 hosts that await a turn, in 64 MiB: the process grew by {growth} MiB\n");
}

async fn bench_redis(name: &str, with_pace: WithPace, files: &Arc<[RealFile]>) {
    let redis = RedisServer::start().expect("KAPU_REDIS names a redis-server");
    let empty_bytes = figure(&redis, "used_memory");
    let cache = stub_cache(files).with_store(Store::open(&redis.url()).unwrap());
    let gate = with_files_cached(with_pace(Gate::new(cache))).await;
    let bytes_per_site = (figure(&redis, "used_memory") - empty_bytes) / HOSTS as f64;

    let trips_before = gate.counts().store_trips;
    let seconds_before = processor_seconds(&redis);
    let rate = turns_per_second(&gate).await;
    let turns = (HOSTS * TURNS_EACH) as f64;
    let trips = (gate.counts().store_trips - trips_before) as f64 / turns;
    let micros = 1e6 * (processor_seconds(&redis) - seconds_before) / turns;
    println!(
        "| In Redis, {name} | {rate:.0} | {trips:.1} | {micros:.0} µs | {bytes_per_site:.0} |"
    );
}

async fn with_files_cached(gate: Gate) -> Arc<Gate> {
    for site in 0..HOSTS {
        gate.cache().site(&stub_url(site, "/")).await;
    }
    Arc::new(gate)
}

/// One task for each host takes its turns. The files' own delays are left out, or they would be
/// what is measured.
async fn turns_per_second(gate: &Arc<Gate>) -> f64 {
    let start = Instant::now();
    let mut tasks = JoinSet::new();
    for site in 0..HOSTS {
        let gate = Arc::clone(gate);
        tasks.spawn(async move {
            let url = stub_url(site, "/");
            for _ in 0..TURNS_EACH {
                let _slot = gate.reserve_unchecked(&url, Duration::ZERO).await.unwrap().begin();
                // A request would let the turn's start reach the store before its end.
                tokio::time::sleep(DELAY).await;
            }
        });
    }
    tasks.join_all().await;
    gate.flush().await;
    (HOSTS * TURNS_EACH) as f64 / start.elapsed().as_secs_f64()
}

fn processor_seconds(redis: &RedisServer) -> f64 {
    figure(redis, "used_cpu_user") + figure(redis, "used_cpu_sys")
}

/// From a line of INFO such as `used_memory:1024`.
fn figure(redis: &RedisServer, name: &str) -> f64 {
    let info = redis.command(&["INFO"]);
    let value = info.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
    value.unwrap().parse().unwrap()
}
