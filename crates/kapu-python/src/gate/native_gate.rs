//! Makes kapu-fetch's gate of Python's settings, and starts jobs on it.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use kapu::{Agent, Profile};
use kapu_fetch::{Attempt, Cache, ErrorKind, Fetcher, Gate, Reach, Store, Symptom, Url};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::background::Background;
use super::job::{CallersTransport, Job};
use super::outcome::Outcome;
use super::site::{Site, seconds_until};
use crate::agent_names::AgentNames;
use crate::arguments::{self, Object, value_error};
use crate::policy::Policy;
use crate::values::value;

/// How often a question about a site is asked again while the store is away.
const STORE_POLL_INTERVAL: Duration = Duration::from_millis(500);

/// A large file would not fit into less, and would be fetched for each turn.
const MIN_CACHE_BYTES: i64 = 16 << 20;

/// The fields of `kapu._gate.Settings`.
#[derive(FromPyObject)]
struct Settings<'py> {
    user_agent: Object<'py>,
    agent: Option<Object<'py>>,
    profile: Option<String>,
    store: Option<String>,
    min_delay: Option<f64>,
    max_delay: Option<f64>,
    per_host: Option<i64>,
    delay_after_response: bool,
    timeout: f64,
    public_only: bool,
    cache_bytes: Option<i64>,
    caller_downloads: bool,
}

/// A gate whose questions are answered through jobs.
#[pyclass(frozen, module = "kapu._kapu")]
pub struct NativeGate {
    gate: Arc<Gate>,
    background: Py<Background>,
    names: AgentNames<'static>,
    profile: Option<Profile>,
}

#[pymethods]
impl NativeGate {
    #[new]
    fn new(background: Py<Background>, settings: &Object<'_>) -> PyResult<Self> {
        let settings: Settings<'_> = settings.extract()?;
        let header_names = AgentNames::read(&settings.user_agent)?;
        if header_names.first.trim().is_empty() {
            return Err(PyValueError::new_err("give a User-Agent, such as \"ExampleBot/1.0\""));
        }
        let names = AgentNames::read(settings.agent.as_ref().unwrap_or(&settings.user_agent))?;
        let names = AgentNames { first: names.first.into_owned().into(), others: names.others };
        let profile = settings.profile.as_deref().map(arguments::profile).transpose()?;

        let cache = Cache::new(fetcher(&header_names.first, &settings)?).with_bodies();
        let mut cache = with_agent(&names, profile, |agent| cache.with_agent(agent));
        if let Some(bytes) = settings.cache_bytes {
            if bytes < MIN_CACHE_BYTES {
                return Err(PyValueError::new_err("cache_bytes must be 16 MiB or more"));
            }
            cache = cache.with_capacity(positive("cache_bytes", bytes)?.get());
        }
        if let Some(url) = &settings.store {
            let mailbox = Arc::clone(&background.get().mailbox);
            let store = Store::open(url).map_err(value_error)?;
            cache = cache.with_store(store.with_listener(move |event| mailbox.log(event)));
        }
        let gate = Arc::new(paced(Gate::new(cache), &settings)?);
        Ok(Self { gate, background, names, profile })
    }

    /// A job that ends in a `Slot`. Unless it is to `wait`, it may raise `NotReady`.
    fn turn(this: &Bound<'_, Self>, url: &Object<'_>, wait: bool) -> PyResult<Job> {
        Self::start(this, url, move |gate, url| async move {
            let attempt = if wait {
                gate.reserve(&url).await.map(Attempt::Now)
            } else {
                gate.try_reserve(&url).await
            };
            match attempt {
                Ok(Attempt::Now(reservation)) => Outcome::Turn(reservation),
                Ok(Attempt::Later(instant)) => Outcome::Later(instant),
                Err(blocked) => Outcome::Blocked(blocked),
            }
        })
    }

    /// Like `turn`, for a URL that the caller has judged, whose site asks for `delay` seconds.
    fn unchecked_turn(this: &Bound<'_, Self>, url: &Object<'_>, delay: f64) -> PyResult<Job> {
        let delay = seconds("delay", delay)?;
        Self::start(this, url, move |gate, url| async move {
            gate.reserve_unchecked(&url, delay).await.map_or_else(Outcome::Blocked, Outcome::Turn)
        })
    }

    /// A job that ends in a `Site`.
    fn site(this: &Bound<'_, Self>, url: &Object<'_>) -> PyResult<Job> {
        Self::start(this, url, |gate, url| async move {
            site_once_store_answers(gate.cache(), &url).await
        })
    }

    /// The seconds until the host of `url` could give a turn.
    fn ready_in(&self, url: &Object<'_>) -> PyResult<f64> {
        let url = arguments::web_url(&arguments::url(url)?)?;
        Ok(seconds_until(self.gate.ready_at(&url)))
    }

    /// `url` as the gate judges it.
    #[staticmethod]
    fn judged_url(url: &Object<'_>) -> PyResult<String> {
        Ok(arguments::web_url(&arguments::url(url)?)?.into())
    }

    /// What `Site.policy` returns.
    fn policy(&self, py: Python<'_>, site: &Site) -> PyResult<Policy> {
        let robots = site.robots(py)?.clone_ref(py).into_any();
        let resolved = site.fetched().policy().clone();
        Ok(with_agent(&self.names, self.profile, |agent| Policy::new(resolved, agent, robots)))
    }

    /// The seconds that `policy` asks for now, by its Crawl-delay and Request-rates.
    #[staticmethod]
    fn delay_asked_by(policy: &Policy) -> f64 {
        kapu_politeness::delay_asked_by(policy.resolved(), SystemTime::now()).as_secs_f64()
    }

    fn counts<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let counts = self.gate.counts();
        value!(
            py,
            Counts(
                counts.turns,
                counts.refusals,
                counts.pauses,
                counts.downloads,
                counts.failed_downloads,
                counts.store_trips,
                counts.store_outages,
                counts.forgotten_hosts,
            )
        )
    }

    /// A job that ends when the store has learnt of the turns that have ended, or after two seconds.
    fn flushing(this: &Bound<'_, Self>) -> PyResult<Job> {
        let gate = Arc::clone(&this.get().gate);
        let ask = move || {
            let gate = Arc::clone(&gate);
            async move {
                gate.flush().await;
                Outcome::Flushed
            }
        };
        Job::start(
            this.get().background.get(),
            this.clone().into_any().unbind(),
            String::new(),
            ask,
        )
    }

    /// Waits for the same, where no courier can be relied on, as at the program's end.
    fn flush(&self, py: Python<'_>) {
        if let Some(runtime) = self.background.get().running() {
            py.detach(|| runtime.block_on(self.gate.flush()));
        }
    }
}

impl NativeGate {
    fn start<F: Future<Output = Outcome> + Send + 'static>(
        this: &Bound<'_, Self>,
        url: &Object<'_>,
        work: impl Fn(Arc<Gate>, Url) -> F + Send + Sync + 'static,
    ) -> PyResult<Job> {
        let url = arguments::url(url)?.into_owned();
        let parsed = arguments::web_url(&url)?;
        let gate = Arc::clone(&this.get().gate);
        let ask = move || work(Arc::clone(&gate), parsed.clone());
        Job::start(this.get().background.get(), this.clone().into_any().unbind(), url, ask)
    }
}

/// A store that is away says nothing about the site, so Python never sees it as a verdict.
async fn site_once_store_answers(cache: &Cache, url: &Url) -> Outcome {
    loop {
        let site = cache.site(url).await;
        let failure = site.download().local_failure();
        match failure.filter(|error| error.symptom() == Some(Symptom::Store)) {
            None => return Outcome::Site(site),
            Some(error) if error.kind() == ErrorKind::Setup => {
                return Outcome::StoreFailure(error.clone());
            }
            Some(_) => tokio::time::sleep(STORE_POLL_INTERVAL).await,
        }
    }
}

fn with_agent<T>(
    names: &AgentNames<'_>,
    profile: Option<Profile>,
    work: impl FnOnce(Agent<'_>) -> T,
) -> T {
    names.with_agent(|agent| work(agent.with_profile(profile.unwrap_or(agent.profile()))))
}

fn fetcher(user_agent: &str, settings: &Settings<'_>) -> PyResult<Fetcher> {
    let mut builder = Fetcher::builder(user_agent).timeout(seconds("timeout", settings.timeout)?);
    if settings.public_only {
        builder = builder.reach(Reach::PublicOnly);
    }
    if settings.caller_downloads {
        builder = builder.transport(CallersTransport);
    }
    builder.build().map_err(value_error)
}

fn paced(mut gate: Gate, settings: &Settings<'_>) -> PyResult<Gate> {
    if let Some(min_delay) = settings.min_delay {
        gate = gate.with_min_delay(seconds("min_delay", min_delay)?);
    }
    if let Some(max_delay) = settings.max_delay {
        gate = gate.with_max_delay(seconds("max_delay", max_delay)?);
    }
    if let Some(limit) = settings.per_host {
        gate = gate.with_max_in_flight(positive("per_host", limit)?);
    }
    Ok(gate.with_delay_after_response(settings.delay_after_response))
}

/// Infinity stands for no limit.
fn seconds(name: &str, number: f64) -> PyResult<Duration> {
    if number.is_nan() || number < 0.0 {
        return Err(PyValueError::new_err(format!(
            "{name} must be 0 or more seconds, not {number}"
        )));
    }
    Ok(Duration::try_from_secs_f64(number).unwrap_or(Duration::MAX))
}

fn positive(name: &str, number: i64) -> PyResult<NonZeroUsize> {
    let positive = usize::try_from(number).ok().and_then(NonZeroUsize::new);
    positive.ok_or_else(|| PyValueError::new_err(format!("{name} must be 1 or more, not {number}")))
}
