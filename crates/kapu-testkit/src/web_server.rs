//! Real nginx, Apache, Caddy and HAProxy on loopback, to load what kapu writes, and to write logs.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::ops::Range;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{fs, thread};

use socket2::{Domain, Socket, Type};
use tempfile::TempDir;

use crate::environment::setting;
use crate::web_server_setup::{Setup, Software, configure, configure_haproxy, folder_with_site};

const PORTS: Range<u16> = 12_000..20_000;
const START_ATTEMPTS: usize = 6_000;
const PAUSE_BETWEEN_ATTEMPTS: Duration = Duration::from_millis(10);

/// A running server. It is stopped when this is dropped.
pub struct WebServer {
    child: Child,
    address: SocketAddr,
    folder: TempDir,
}

/// The status and the headers of a response.
pub struct ResponseHead {
    /// Such as 200.
    pub status: u16,
    text: String,
}

impl WebServer {
    /// Starts `software` with `lines` in the configuration of its site. `None`, and a note that the
    /// test is skipped, if its variable is not set.
    pub fn start(software: Software, lines: &str) -> Option<Self> {
        Self::start_with(software, Setup { lines, ..Setup::default() })
    }

    /// Like [`start`](Self::start), with more than the site's lines.
    pub fn start_with(software: Software, setup: Setup<'_>) -> Option<Self> {
        let variable = match software {
            Software::Nginx => "KAPU_NGINX",
            Software::ApacheVirtualHost | Software::ApacheHtaccess => "KAPU_APACHE",
            Software::Caddy => "KAPU_CADDY",
        };
        let mut command = Command::new(setting(variable)?);
        let folder = folder_with_site(setup.files);
        let address = free_address();
        configure(&mut command, software, setup, folder.path(), address);
        Some(Self::spawn(command, folder, address))
    }

    /// Starts the HAProxy named by `KAPU_HAPROXY` in front of this server, with more `lines` in its
    /// `listen` section.
    pub fn behind_haproxy(&self, lines: &str) -> Option<Self> {
        let mut command = Command::new(setting("KAPU_HAPROXY")?);
        let folder = TempDir::new().unwrap();
        let address = free_address();
        configure_haproxy(&mut command, lines, folder.path(), address, self.address);
        Some(Self::spawn(command, folder, address))
    }

    fn spawn(mut command: Command, folder: TempDir, address: SocketAddr) -> Self {
        let log = fs::File::create(folder.path().join("log")).unwrap();
        let child = command.stdout(Stdio::null()).stderr(log).spawn().unwrap();
        let mut server = Self { child, address, folder };
        server.wait_until_it_listens();
        server
    }

    /// Asks for `target`, a path and query, exactly as it is given.
    pub fn get(&self, target: &str) -> ResponseHead {
        self.send(target, "")
    }

    /// Like [`get`](Self::get), with a User-Agent header.
    pub fn get_as(&self, user_agent: &str, target: &str) -> ResponseHead {
        self.send(target, &format!("User-Agent: {user_agent}\r\n"))
    }

    /// Such as `http://127.0.0.1:8080`.
    pub fn origin(&self) -> String {
        format!("http://{}", self.address)
    }

    /// What the server has complained of so far.
    pub fn log(&self) -> String {
        let bytes = fs::read(self.folder.path().join("log")).unwrap();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Like [`get`](Self::get), with `headers` that each end in CR LF.
    pub fn send(&self, target: &str, headers: &str) -> ResponseHead {
        let mut socket = TcpStream::connect(self.address).unwrap();
        let host = self.address;
        let request =
            format!("GET {target} HTTP/1.1\r\nHost: {host}\r\n{headers}Connection: close\r\n\r\n");
        socket.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        socket.read_to_string(&mut response).unwrap();

        let (head, _body) = response.split_once("\r\n\r\n").expect("the server answers");
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        ResponseHead { status, text: head.to_owned() }
    }

    fn wait_until_it_listens(&mut self) {
        for _ in 0..START_ATTEMPTS {
            if TcpStream::connect(self.address).is_ok() {
                return;
            }
            if self.child.try_wait().unwrap().is_some() {
                break;
            }
            thread::sleep(PAUSE_BETWEEN_ATTEMPTS);
        }
        panic!("the server does not start:\n{}", self.log());
    }
}

impl Drop for WebServer {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl ResponseHead {
    /// The value of each header with this name.
    pub fn values(&self, name: &str) -> Vec<&str> {
        let headers = self.text.lines().filter_map(|line| line.split_once(": "));
        headers.filter(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value).collect()
    }
}

/// Another each time, from those that the system hands to nobody.
fn free_address() -> SocketAddr {
    static NEXT: LazyLock<AtomicUsize> =
        LazyLock::new(|| AtomicUsize::new(fastrand::usize(..PORTS.len())));
    loop {
        let offset = NEXT.fetch_add(1, Ordering::Relaxed) % PORTS.len();
        let address = SocketAddr::from(([127, 0, 0, 1], PORTS.start + offset as u16));
        // It must not listen. A child that another test is starting has a copy of it for a moment,
        // which would pass for the server.
        let probe = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        probe.set_reuse_address(true).unwrap();
        if probe.bind(&address.into()).is_ok() {
            return address;
        }
    }
}
