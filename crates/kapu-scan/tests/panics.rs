//! A panic in one thread ends the scan with an error, and publishes no part that lacks rows.

use std::fs::{self, File};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};

use kapu_scan::Settings;
use kapu_scan::job::{self, DownloadError, Host, Inputs, JobError, Warning};
use tempfile::TempDir;

/// Panics the third time that it hears of progress.
#[derive(Default)]
struct FaultyHost {
    calls: AtomicUsize,
}

impl Host for FaultyHost {
    fn download(&self, _: &str) -> Result<File, DownloadError> {
        Err("there is nothing to download".into())
    }

    fn warn(&self, _: Warning) {}

    fn begin(&self, _: u64) {}

    fn advance(&self, _: u64) {
        assert_ne!(
            self.calls.fetch_add(1, Ordering::SeqCst),
            2,
            "a fault that the test has planted"
        );
    }
}

#[test]
fn a_panic_is_an_error() {
    let (files, output) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    for number in 0..10 {
        fs::write(files.path().join(format!("{number}.txt")), "User-agent: *\nDisallow: /\n")
            .unwrap();
    }
    let host = FaultyHost::default();
    let mut inputs = Inputs::new(&host, None, Some(output.path()));
    inputs.add_path(files.path()).unwrap();
    let settings = Settings::new(&[]).unwrap();

    let result = job::run(inputs, output.path(), &settings, NonZeroUsize::new(4).unwrap());

    assert!(matches!(result, Err(JobError::Panicked)));
    let mut written = fs::read_dir(&output).unwrap().map(|entry| entry.unwrap().path());
    assert!(!written.any(|path| path.extension().is_some_and(|ending| ending == "parquet")));
}
