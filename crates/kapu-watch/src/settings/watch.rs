//! Checks the `[watch]` table as a whole.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use humantime::format_duration;
use kapu_api::config::{Config, ExpectTable, Located};
use kapu_api::expect::validate_tables;
use kapu_messages::{Message, count, message, value};
use toml::Spanned;
use url::{Origin, Url};

use super::site::{Site, site_name};
use crate::alert::Receiver;
use crate::error::Error;

const DEFAULT_EVERY: Duration = Duration::from_mins(5);
const MAX_EVERY: Duration = Duration::from_hours(7 * 24);
/// `5ms` for `5m` must not flood a real site.
const MIN_EVERY: Duration = Duration::from_secs(1);
const MIN_EVERY_ON_THIS_MACHINE: Duration = Duration::from_millis(10);

/// Longer than a web server takes to restart.
const DEFAULT_CONFIRM_AFTER: Duration = Duration::from_secs(5);
const MAX_CONFIRM_AFTER: Duration = Duration::from_mins(10);

const DEFAULT_DATABASE: &str = "kapu.db";

const MAX_SITES: usize = 100_000;

/// A `[watch]` table whose values are right. Only the alerts are checked later, since they need
/// secrets that only the running watcher has.
#[derive(Debug)]
pub struct Settings {
    /// The time between two looks at a site.
    pub every: Duration,
    /// The pause before the try that confirms a change.
    pub confirm_after: Duration,
    /// The file of the history.
    pub database: PathBuf,
    /// In the order of the file.
    pub sites: Vec<Arc<Site>>,
    /// What is allowed, but may not be meant.
    pub warnings: Vec<Message>,
    pub(crate) config: Config,
    folder: PathBuf,
}

impl Settings {
    /// `folder` is that of the file, from which its paths count.
    pub fn of(config: Config, folder: &Path) -> Result<Self, Error> {
        let table = config.watch();
        let sites = read_sites(&config)?;

        let is_local = sites.iter().all(|site| site.is_on_this_machine());
        let min_every = if is_local { MIN_EVERY_ON_THIS_MACHINE } else { MIN_EVERY };
        let every = match &table.every {
            Some(written) => read_duration(written, &(min_every..=MAX_EVERY), &config)?,
            None => DEFAULT_EVERY,
        };
        let confirm_after = match &table.confirm_after {
            Some(written) => {
                read_duration(written, &(Duration::ZERO..=MAX_CONFIRM_AFTER), &config)?
            }
            None => DEFAULT_CONFIRM_AFTER.min(every / 2),
        };

        let database = match &table.database {
            Some(written) if written.get_ref().trim().is_empty() => {
                let position = config.position(written.span());
                return Err(Error::Setting { position, fault: message!(watch_error_no_database) });
            }
            Some(written) => written.get_ref(),
            None => DEFAULT_DATABASE,
        };
        Ok(Self {
            every,
            confirm_after,
            database: folder.join(database),
            warnings: check_expectations(&config, &sites)?,
            sites,
            config,
            folder: folder.to_owned(),
        })
    }

    /// Where events are sent. `variable` gives the value of an environment variable.
    pub fn receivers(
        &self,
        variable: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Vec<Receiver>, Error> {
        let mut receivers: Vec<Receiver> = Vec::new();
        for table in &self.config.watch().alert {
            let receiver = Receiver::of(table, &self.config, &self.folder, variable);
            let receiver = receiver.map_err(|invalid| Error::Setting {
                position: invalid.position,
                fault: invalid.fault,
            })?;
            if receivers.iter().any(|earlier| earlier.key() == receiver.key()) {
                let position = self.config.position(table.span());
                return Err(Error::Setting { position, fault: message!(watch_error_same_alert) });
            }
            receivers.push(receiver);
        }
        Ok(receivers)
    }

    /// The site of that [name](Site::name).
    pub fn site(&self, name: &str) -> Option<&Arc<Site>> {
        self.sites.iter().find(|site| site.name == name)
    }

    /// The name of the site that a user means by `typed`, which need not be watched. Without a
    /// scheme it is https, unless only the http site is watched.
    pub fn name_meant_by(&self, typed: &str) -> Result<String, Error> {
        let name = site_name(typed)?;
        let with_http = name.replacen("https://", "http://", 1);
        let means_http =
            !typed.contains("://") && self.site(&name).is_none() && self.site(&with_http).is_some();
        Ok(if means_http { with_http } else { name })
    }

    /// The `[[expect]]` tables at the top of the file, if they hold for `site`.
    pub(crate) fn shared_expectations(&self, site: &Site) -> &[Spanned<ExpectTable>] {
        match origin_under_test(&self.config) {
            Some(origin) if origin != site.home.origin() => &[],
            _ => self.config.expect_tables(),
        }
    }
}

/// If `robots` is a URL, the expectations beside it are about that site alone.
fn origin_under_test(config: &Config) -> Option<Origin> {
    let url = Url::parse(config.robots()?).ok().filter(Url::has_host)?;
    Some(url.origin())
}

fn read_sites(config: &Config) -> Result<Vec<Arc<Site>>, Error> {
    let mut sites = Vec::new();
    let mut names = HashSet::new();
    for table in &config.watch().site {
        let site = Site::of(table, config)?;
        let fault = if sites.len() == MAX_SITES {
            message!(watch_error_too_many_sites, max = count(MAX_SITES))
        } else if !names.insert(site.name.clone()) {
            message!(watch_error_same_site, site = value(&site.name))
        } else {
            sites.push(Arc::new(site));
            continue;
        };
        return Err(Error::Setting { position: config.position(table.url.span()), fault });
    }
    Ok(sites)
}

fn read_duration(
    written: &Located,
    limits: &RangeInclusive<Duration>,
    config: &Config,
) -> Result<Duration, Error> {
    if let Ok(duration) = humantime::parse_duration(written.get_ref().trim())
        && limits.contains(&duration)
    {
        return Ok(duration);
    }
    let min = format_duration(*limits.start()).to_string();
    let max = format_duration(*limits.end()).to_string();
    let fault = message!(watch_error_duration, min, max);
    Err(Error::Setting { position: config.position(written.span()), fault })
}

/// Returns the warnings.
fn check_expectations(config: &Config, sites: &[Arc<Site>]) -> Result<Vec<Message>, Error> {
    let mut warnings = validate_tables(config, config.expect_tables())?;
    for site in sites {
        warnings.extend(validate_tables(config, &site.own_expectations)?);
    }
    if let Some(origin) = origin_under_test(config)
        && !config.expect_tables().is_empty()
        && sites.iter().all(|site| site.home.origin() != origin)
    {
        let site = value(origin.ascii_serialization());
        warnings.push(message!(watch_warning_expectations_unused, site));
    }
    Ok(warnings)
}
