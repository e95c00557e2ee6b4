//! Runs the cases in `cases/`.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::formats::Expected;
use crate::recorded::{self, assert_all_passed};
use crate::sandbox::{DEFAULT_SITE, Run, Sandbox};
use crate::table;

/// The exit status for "could not do the job", which always comes with a message.
const COULD_NOT: i32 = 2;

/// One run of kapu, and what must hold after it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Case {
    name: String,
    /// The site in `sites.toml` that the server plays.
    site: Option<String>,
    /// The folder within `inputs/` to run in.
    folder: String,
    /// The arguments of an earlier run, which must succeed.
    first: Option<String>,
    /// The arguments.
    pub run: String,
    /// The file in `inputs/` to pipe in.
    stdin: Option<String>,

    status: i32,
    output: Option<Expected>,
    /// Words that standard output has.
    mentions: Vec<String>,
    /// Words that it does not have.
    omits: Vec<String>,

    /// Files, with their content.
    files: BTreeMap<String, Expected>,
    /// Files that exist, with any content.
    present: Vec<String>,
    /// Files that do not exist.
    absent: Vec<String>,
    table: Option<Table>,

    /// How the User-Agent of each request starts.
    user_agent: Option<String>,
    /// Paths that the site is not asked for.
    never_fetches: Vec<String>,
}

/// The folder that a scan has `written`, which must be `like` one that the release wrote.
#[derive(Deserialize)]
struct Table {
    written: String,
    like: String,
}

impl Case {
    fn check(&self) -> Result<()> {
        let sandbox = Sandbox::with_inputs(self.site.as_deref().unwrap_or(DEFAULT_SITE));
        if let Some(arguments) = &self.first {
            sandbox.run(arguments).check_status(0).with_context(|| format!("kapu {arguments}"))?;
        }
        let mut command = sandbox.command(&self.run);
        command.current_dir(sandbox.path(&self.folder));
        let stdin = self.stdin.as_deref().map(recorded::input).unwrap_or_default();
        let run = sandbox.run_with_input(command, stdin);

        run.check_status(self.status)?;
        self.check_output(&run)?;
        self.check_files(&sandbox)?;
        self.check_requests(&sandbox)
    }

    fn check_output(&self, run: &Run) -> Result<()> {
        if self.status == COULD_NOT {
            ensure!(!run.stderr.is_empty(), "standard error does not say what went wrong");
        }
        if let Some(expected) = &self.output {
            expected.check(&run.stdout)?;
        }
        for words in &self.mentions {
            ensure!(run.stdout.contains(words), "the output lacks {words:?}");
        }
        for words in &self.omits {
            ensure!(!run.stdout.contains(words), "the output has {words:?}");
        }
        Ok(())
    }

    fn check_files(&self, sandbox: &Sandbox) -> Result<()> {
        for (name, expected) in &self.files {
            let content = fs::read_to_string(sandbox.path(name)).context(name.clone())?;
            expected.check(&content).context(name.clone())?;
        }
        for name in &self.present {
            ensure!(sandbox.path(name).exists(), "{name} was not written");
        }
        for name in &self.absent {
            ensure!(!sandbox.path(name).exists(), "{name} was written");
        }
        if let Some(Table { written, like }) = &self.table {
            table::check(&recorded::path("inputs").join(like), &sandbox.path(written))?;
        }
        Ok(())
    }

    fn check_requests(&self, sandbox: &Sandbox) -> Result<()> {
        if let Some(prefix) = &self.user_agent {
            sandbox.check_user_agent(prefix)?;
        }
        for path in &self.never_fetches {
            ensure!(!sandbox.was_fetched(path), "{path} was fetched");
        }
        Ok(())
    }
}

pub fn cases(command: &str) -> Vec<Case> {
    recorded::cases(&format!("cases/{command}.toml"))
}

fn check_cases(command: &str) {
    let results = cases(command).into_iter().map(|case| {
        case.check()
            .with_context(|| format!("cases/{command}.toml: {}\nkapu {}", case.name, case.run))
    });
    assert_all_passed(results);
}

/// Makes a test of each file in `cases/`.
macro_rules! test_cases_of {
    ($($command:ident),+) => {
        $(
            #[test]
            fn $command() {
                check_cases(stringify!($command));
            }
        )+
    };
}

test_cases_of!(check, agents, diff, test, lint, rule, fmt, new, edit);
test_cases_of!(audit, page, sitemap, logs, serve, scan, completions, man, help);
