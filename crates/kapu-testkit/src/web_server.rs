//! Real nginx, Apache, Caddy and HAProxy on loopback, to load what kapu writes, and to write logs.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::ops::Range;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{fs, thread};

use socket2::{Domain, Socket, Type};
use tempfile::TempDir;

use crate::environment::setting;

const PORTS: Range<u16> = 12_000..20_000;
const START_ATTEMPTS: usize = 6_000;
const PAUSE_BETWEEN_ATTEMPTS: Duration = Duration::from_millis(10);

// Each site answers every URL from one file, through an internal rewrite, as WordPress does.

const NGINX_CONF: &str = "
daemon off;
master_process off;
pid pid;
error_log stderr;
events {}
http {
    access_log off;
    client_body_temp_path .;
    proxy_temp_path .;
    fastcgi_temp_path .;
    uwsgi_temp_path .;
    scgi_temp_path .;
HTTP_BLOCK
    server {
        listen ADDRESS;
        root FOLDER/site;
        location / { try_files $uri /index.html; }
LINES
    }
}
";

/// The modules are where Debian puts them.
const APACHE_CONF: &str = "
LoadModule mpm_prefork_module /usr/lib/apache2/modules/mod_mpm_prefork.so
LoadModule access_compat_module /usr/lib/apache2/modules/mod_access_compat.so
LoadModule alias_module /usr/lib/apache2/modules/mod_alias.so
LoadModule authz_core_module /usr/lib/apache2/modules/mod_authz_core.so
LoadModule headers_module /usr/lib/apache2/modules/mod_headers.so
LoadModule rewrite_module /usr/lib/apache2/modules/mod_rewrite.so
ServerName localhost
Listen ADDRESS
PidFile FOLDER/pid
DefaultRuntimeDir FOLDER
ErrorLog FOLDER/log
DocumentRoot FOLDER/site
<Directory FOLDER/site>
    AllowOverride All
</Directory>
<VirtualHost ADDRESS>
    AllowEncodedSlashes NoDecode
LINES
</VirtualHost>
";

const HTACCESS: &str = "
ABOVE_REWRITES
RewriteEngine On
RewriteCond %{REQUEST_FILENAME} !-f
RewriteRule ^ /index.html [L]
LINES
";

const CADDYFILE: &str = "
{
    admin off
    auto_https off
}
http://ADDRESS {
    bind 127.0.0.1
    root * FOLDER/site
    rewrite * /index.html
    file_server
LINES
}
";

const HAPROXY_CONF: &str = "
defaults
    mode http
    timeout connect 10s
    timeout client 10s
    timeout server 10s
listen site
    bind ADDRESS
    server origin BACKEND
LINES
";

/// A server, and the place in it that some lines of configuration go to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Software {
    /// The `server` block of the nginx named by `KAPU_NGINX`.
    Nginx,
    /// A virtual host of the Apache named by `KAPU_APACHE`.
    ApacheVirtualHost,
    /// Its `.htaccess`.
    ApacheHtaccess,
    /// A site's block of the Caddy named by `KAPU_CADDY`.
    Caddy,
}

/// What a test adds to a server.
#[derive(Clone, Copy, Default)]
pub struct Setup<'a> {
    /// Lines for the site, in the place that [`Software`] names.
    pub lines: &'a str,
    /// Lines for nginx's `http` block.
    pub http_block: &'a str,
    /// Lines for the top of Apache's `.htaccess`, above its rewrite rules.
    pub above_rewrites: &'a str,
    /// More files of the site: the path and the content of each.
    pub files: &'a [(&'a str, &'a str)],
}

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
        let with_address = HAPROXY_CONF.replace("ADDRESS", &address.to_string());
        let with_backend = with_address.replace("BACKEND", &self.address.to_string());
        let conf = folder.path().join("haproxy.cfg");
        fs::write(&conf, with_backend.replace("LINES", lines)).unwrap();
        command.args(["-db", "-f"]).arg(conf);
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

fn folder_with_site(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("site")).unwrap();
    fs::write(folder.path().join("site/index.html"), "Hello").unwrap();
    for (name, content) in files {
        let path = folder.path().join("site").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

/// Writes the configuration into `folder`, and points `command` at it.
fn configure(
    command: &mut Command,
    software: Software,
    setup: Setup<'_>,
    folder: &Path,
    address: SocketAddr,
) {
    let lines = setup.lines;
    let write = |name: &str, template: &str, lines: &str| {
        let with_address = template.replace("ADDRESS", &address.to_string());
        let with_folder = with_address.replace("FOLDER", folder.to_str().unwrap());
        // A test's own text may hold these words, so it is not searched for them.
        let (start, end) = with_folder.split_once("LINES").unwrap();
        let start = if start.contains("HTTP_BLOCK") {
            start.replace("HTTP_BLOCK", setup.http_block)
        } else {
            start.replace("ABOVE_REWRITES", setup.above_rewrites)
        };
        let path = folder.join(name);
        fs::write(&path, format!("{start}{lines}{end}")).unwrap();
        path
    };
    match software {
        Software::Nginx => {
            let conf = write("nginx.conf", NGINX_CONF, lines);
            command.args(["-e", "stderr", "-p"]).arg(folder).arg("-c").arg(conf);
        }
        Software::ApacheVirtualHost => {
            write("site/.htaccess", HTACCESS, "");
            command.arg("-X").arg("-f").arg(write("apache.conf", APACHE_CONF, lines));
        }
        Software::ApacheHtaccess => {
            write("site/.htaccess", HTACCESS, lines);
            command.arg("-X").arg("-f").arg(write("apache.conf", APACHE_CONF, ""));
        }
        Software::Caddy => {
            write("Caddyfile", CADDYFILE, lines);
            command.arg("run").current_dir(folder);
            command.env("XDG_CONFIG_HOME", folder).env("XDG_DATA_HOME", folder);
        }
    }
}
