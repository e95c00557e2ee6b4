//! Finds, starts and ends the user's Chromium.

use std::fs::{self, File};
use std::io::PipeWriter;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, io, thread};

use serde_json::json;
use tempfile::TempDir;

use super::devtools::{DevTools, Endpoint};
use super::error::BrowserError;
use super::tab::{self, Snapshot, View};

/// Looked for on the PATH, in this order.
const PROGRAM_NAMES: [&str; 7] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "brave-browser",
];

/// Where macOS and Windows install them, which is not on the PATH.
const USUAL_PLACES: [&str; 6] = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
];

const SWITCHES: [&str; 12] = [
    "headless",
    "remote-debugging-port=0",
    "no-first-run",
    "disable-gpu",
    "disable-extensions",
    "disable-dev-shm-usage",
    "hide-scrollbars",
    // What is not intercepted, such as a WebSocket or an update, must reach no host.
    "host-resolver-rules=MAP * ~NOTFOUND",
    "no-proxy-server",
    "force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "disable-background-networking",
    "disable-component-update",
];

/// Enough for a first start on a slow disk.
const START_TIMEOUT: Duration = Duration::from_secs(60);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(5);
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// In the profile. It takes what the browser writes to standard error.
const LOG_FILE: &str = "kapu.log";

/// A headless Chromium with an empty profile of its own. It ends when it is dropped.
pub struct Browser {
    endpoint: Endpoint,
    process: Process,
}

struct Process {
    child: Child,
    profile: TempDir,
    _lifeline: Option<PipeWriter>,
}

impl Browser {
    /// Starts `program`, or else the first Chromium, Chrome or Edge that is installed.
    pub fn launch(program: Option<&Path>) -> Result<Self, BrowserError> {
        let program = match program {
            Some(program) => program.to_owned(),
            None => find_program().ok_or(BrowserError::NotFound)?,
        };
        Self::start(&program).map_err(|cause| BrowserError::Start { program, cause })
    }

    /// Several threads may render at once. Each page starts without cookies or storage.
    pub(crate) fn render(&self, view: View<'_>) -> Result<Snapshot, BrowserError> {
        tab::render(&self.endpoint, view)
    }

    fn start(program: &Path) -> io::Result<Self> {
        let mut process = Process::spawn(program)?;
        let endpoint = process.wait_for_endpoint()?;
        Ok(Self { endpoint, process })
    }
}

impl Drop for Browser {
    /// A browser that is asked to close ends its helpers too, and leaves the profile free to delete.
    fn drop(&mut self) {
        let Ok(mut devtools) = DevTools::connect(&self.endpoint, &|| false) else { return };
        if devtools.send(None, "Browser.close", &json!({})).is_err() {
            return;
        }
        let deadline = Instant::now() + CLOSE_TIMEOUT;
        while matches!(self.process.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(POLL_INTERVAL);
        }
    }
}

impl Process {
    fn spawn(program: &Path) -> io::Result<Self> {
        let profile = TempDir::with_prefix("kapu-browser-")?;
        let mut switches: Vec<String> = SWITCHES.map(str::to_owned).into();
        switches.push(format!("user-data-dir={}", profile.path().display()));
        // Chromium refuses to start as root with its sandbox on.
        if is_owned_by_root(profile.path()) {
            switches.push("no-sandbox".to_owned());
        }

        let mut command = Command::new(program);
        let lifeline = attach_lifeline(&mut command)?;
        if lifeline.is_some() {
            switches.push("remote-debugging-pipe".to_owned());
        }
        let child = command
            .args(switches.iter().map(|switch| format!("--{switch}")))
            .arg("about:blank")
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(File::create(profile.path().join(LOG_FILE))?)
            .spawn()?;
        Ok(Self { child, profile, _lifeline: lifeline })
    }

    fn wait_for_endpoint(&mut self) -> io::Result<Endpoint> {
        let deadline = Instant::now() + START_TIMEOUT;
        while Instant::now() < deadline {
            let log = fs::read(self.profile.path().join(LOG_FILE))?;
            let log = String::from_utf8_lossy(&log);
            if let Some(endpoint) = Endpoint::announced_in(&log) {
                return Ok(endpoint);
            }
            if let Some(status) = self.child.try_wait()? {
                let last_words = log.lines().last().unwrap_or("it may not be a Chromium");
                return Err(io::Error::other(format!("it ended with {status}: {last_words}")));
            }
            thread::sleep(POLL_INTERVAL);
        }
        Err(io::Error::other("it did not get ready within a minute"))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Chromium ends when the pipe for its commands closes. So it ends with kapu, even if that is killed.
#[cfg(unix)]
fn attach_lifeline(command: &mut Command) -> io::Result<Option<PipeWriter>> {
    use command_fds::{CommandFdExt, FdMapping};

    let (reader, writer) = io::pipe()?;
    let commands = FdMapping { parent_fd: reader.into(), child_fd: 3 };
    let answers = FdMapping { parent_fd: File::create("/dev/null")?.into(), child_fd: 4 };

    command.fd_mappings(vec![commands, answers]).map_err(io::Error::other)?;
    Ok(Some(writer))
}

#[cfg(not(unix))]
fn attach_lifeline(_command: &mut Command) -> io::Result<Option<PipeWriter>> {
    Ok(None)
}

fn find_program() -> Option<PathBuf> {
    let folders: Vec<PathBuf> =
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    let mut candidates = Vec::new();
    for name in PROGRAM_NAMES {
        let file_name = format!("{name}{}", env::consts::EXE_SUFFIX);
        candidates.extend(folders.iter().map(|folder| folder.join(&file_name)));
    }
    candidates.extend(USUAL_PLACES.map(PathBuf::from));
    // A relative folder on the PATH could be the audited site's own.
    candidates.into_iter().find(|candidate| candidate.is_absolute() && candidate.is_file())
}

#[cfg(unix)]
fn is_owned_by_root(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).is_ok_and(|metadata| metadata.uid() == 0)
}

#[cfg(not(unix))]
fn is_owned_by_root(_path: &Path) -> bool {
    false
}
