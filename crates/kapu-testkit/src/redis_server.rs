//! A real Redis or Valkey on loopback, which a test can kill and start again.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::ops::Range;
use std::process::{Child, Command};
use std::thread;
use std::time::Duration;

use tempfile::TempDir;

use crate::environment::setting;

/// Below those that the system hands out, so that nobody takes the port while the server is down.
const PORTS: Range<u16> = 20_000..30_000;
const PORT_ATTEMPTS: usize = 20;
const PAUSE_BETWEEN_LOOKS: Duration = Duration::from_millis(10);

/// The server named by `KAPU_REDIS`. It is stopped when this is dropped.
pub struct RedisServer {
    program: OsString,
    port: u16,
    folder: TempDir,
    child: Option<Child>,
}

impl RedisServer {
    /// `None`, and a note that the test is skipped, if the variable is not set.
    pub fn start() -> Option<Self> {
        let program = setting("KAPU_REDIS")?;
        let mut server = Self { program, port: 0, folder: TempDir::new().unwrap(), child: None };
        for _ in 0..PORT_ATTEMPTS {
            server.port = fastrand::u16(PORTS);
            if server.try_to_run() {
                return Some(server);
            }
        }
        panic!("Redis does not start:\n{}", server.log());
    }

    /// Such as `redis://127.0.0.1:20000`.
    pub fn url(&self) -> String {
        format!("redis://127.0.0.1:{}", self.port)
    }

    /// Kills it. It keeps only what a `SAVE` has written.
    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            // It may have ended already.
            let _ = child.kill();
            let _ = child.wait();
        }
    }

    /// Kills it if it runs, and starts it on the same port.
    pub fn restart(&mut self) {
        self.kill();
        assert!(self.try_to_run(), "Redis does not start again:\n{}", self.log());
    }

    /// Sends one command, and returns the reply as it came.
    pub fn command(&self, words: &[&str]) -> String {
        let mut request = format!("*{}\r\n", words.len());
        for word in words {
            request += &format!("${}\r\n{word}\r\n", word.len());
        }
        let mut socket = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        socket.write_all(format!("{request}QUIT\r\n").as_bytes()).unwrap();
        let mut reply = String::new();
        socket.read_to_string(&mut reply).unwrap();
        reply
    }

    /// Returns false if it ends before it is ready, as when the port is taken.
    fn try_to_run(&mut self) -> bool {
        let conf = format!("bind 127.0.0.1\nport {}\nsave \"\"\n", self.port);
        fs::write(self.folder.path().join("redis.conf"), conf).unwrap();
        let mut command = Command::new(&self.program);
        command.arg("redis.conf").current_dir(self.folder.path());
        command.stdout(File::create(self.folder.path().join("log")).unwrap());
        let mut child = command.spawn().unwrap();
        while child.try_wait().unwrap().is_none() {
            if self.log().contains("Ready to accept connections") {
                self.child = Some(child);
                return true;
            }
            thread::sleep(PAUSE_BETWEEN_LOOKS);
        }
        false
    }

    fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }
}

impl Drop for RedisServer {
    fn drop(&mut self) {
        self.kill();
    }
}
