//! `kapu test --init`: writes a first `kapu.toml` from today's rules.

use std::path::{self, Path};

use anyhow::{Context, Result, bail};
use kapu_api::expect::{self, InitRequest};
use kapu_messages::{message, value};

use crate::answer::Answer;
use crate::input::Source;
use crate::output;

const USUAL_PLACES: [&str; 3] = ["robots.txt", "public/robots.txt", "static/robots.txt"];

pub fn run(config_path: &Path, robots: Option<&Source>) -> Result<Answer> {
    if config_path.exists() {
        bail!("{} exists already; move it away, or name another file", config_path.display());
    }
    let source = match robots {
        Some(source) => source.clone(),
        None => find_robots().context("there is no robots.txt here; name one with --robots")?,
    };

    let location = location_of(&source, config_path)?;
    let response = expect::init(&InitRequest { text: source.read_robots()?, location })?;
    response.warnings.iter().for_each(output::warning);

    output::create(config_path, response.text.as_bytes())?;
    output::summary(message!(init_wrote, file = value(config_path.display())));
    Ok(Answer::Yes)
}

fn find_robots() -> Option<Source> {
    let place = USUAL_PLACES.into_iter().find(|place| Path::new(place).is_file())?;
    Some(Source::File(place.into()))
}

/// How the file at `config_path` should refer to `source`.
fn location_of(source: &Source, config_path: &Path) -> Result<Option<String>> {
    let robots_path = match source {
        Source::File(path) => path::absolute(path)?,
        Source::Url(_) => return Ok(Some(source.to_string())),
        Source::Stdin => return Ok(None),
    };
    let config_path = path::absolute(config_path)?;
    let config_folder = config_path.parent().unwrap_or(&config_path);
    let relative = pathdiff::diff_paths(&robots_path, config_folder).unwrap_or(robots_path);
    Ok(Some(relative.to_string_lossy().replace(path::MAIN_SEPARATOR, "/")))
}
