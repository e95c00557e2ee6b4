//! An HTTP server on loopback that can misbehave in any way.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;

use rustls::pki_types::PrivateKeyDer;
use rustls::{ServerConfig, ServerConnection, StreamOwned};

/// A request as the server saw it.
#[derive(Clone, Debug)]
pub struct Request {
    /// The target in the request line.
    pub path: String,
    headers: Vec<(String, String)>,
}

impl Request {
    /// The value of a header, by its name in lower case.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }
}

type Script = dyn Fn(&mut dyn Write) -> io::Result<()> + Send + Sync;

/// What the server does about a request. The connection is closed after it.
#[derive(Clone)]
pub enum Reply {
    /// A status, header lines and a body.
    Http(u16, String, Vec<u8>),
    /// Any bytes, at any pace.
    Raw(Arc<Script>),
}

impl Reply {
    /// A well-formed response.
    pub fn new(status: u16, body: impl Into<Vec<u8>>) -> Self {
        Self::Http(status, String::new(), body.into())
    }

    /// Status 200.
    pub fn ok(body: impl Into<Vec<u8>>) -> Self {
        Self::new(200, body)
    }

    /// Status 301.
    pub fn redirect(location: &str) -> Self {
        Self::new(301, "").with("Location", location)
    }

    /// Whatever `script` writes.
    pub fn raw(script: impl Fn(&mut dyn Write) -> io::Result<()> + Send + Sync + 'static) -> Self {
        Self::Raw(Arc::new(script))
    }

    /// Adds a header.
    #[must_use]
    pub fn with(mut self, name: &str, value: &str) -> Self {
        if let Self::Http(_, headers, _) = &mut self {
            *headers += &format!("{name}: {value}\r\n");
        }
        self
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Http(status, headers, body) => {
                let head = format!(
                    "HTTP/1.1 {status} X\r\n{headers}Content-Length: {}\r\nConnection: close\r\n\r\n",
                    body.len()
                );
                out.write_all(&[head.as_bytes(), body].concat())
            }
            Self::Raw(script) => script(out),
        }?;
        out.flush()
    }
}

struct Shared {
    handler: Box<dyn Fn(&Request) -> Reply + Send + Sync>,
    tls: Option<Arc<ServerConfig>>,
    requests: Mutex<Vec<Request>>,
    is_stopped: AtomicBool,
}

impl Shared {
    fn serve(&self, socket: TcpStream) -> io::Result<()> {
        match self.tls.clone() {
            Some(tls) => self.answer(StreamOwned::new(ServerConnection::new(tls).unwrap(), socket)),
            None => self.answer(socket),
        }
    }

    fn answer(&self, mut stream: impl Read + Write) -> io::Result<()> {
        let mut lines = BufReader::new(&mut stream)
            .lines()
            .map_while(Result::ok)
            .take_while(|line| !line.is_empty());
        let Some(path) = lines.next().and_then(|line| Some(line.split(' ').nth(1)?.to_owned()))
        else {
            return Ok(());
        };
        let header = |line: String| {
            line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.to_owned()))
        };
        let request = Request { path, headers: lines.filter_map(header).collect() };
        self.requests.lock().unwrap().push(request.clone());
        (self.handler)(&request).write(&mut stream)
    }
}

/// It listens until it is dropped.
pub struct Server {
    address: SocketAddr,
    shared: Arc<Shared>,
}

impl Server {
    /// Answers each request by `handler`.
    pub fn start(handler: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> Self {
        Self::listen(Box::new(handler), None)
    }

    /// Answers every request alike.
    pub fn always(reply: Reply) -> Self {
        Self::in_turn([reply])
    }

    /// Gives each reply once, and the last from then on.
    pub fn in_turn(replies: impl IntoIterator<Item = Reply>) -> Self {
        let (replies, served) = (Vec::from_iter(replies), AtomicUsize::new(0));
        Self::start(move |_| {
            replies[served.fetch_add(1, Ordering::SeqCst).min(replies.len() - 1)].clone()
        })
    }

    /// Like [`start`](Self::start) with TLS. Also returns the new certificate, as PEM.
    pub fn https(handler: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> (Self, String) {
        let made = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
        let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
        #[allow(deprecated, reason = "it picks the one provider that is compiled in")]
        let tls = ServerConfig::builder()
            .with_no_client_auth()
            .with_single_cert(vec![made.cert.der().clone()], key);
        (Self::listen(Box::new(handler), Some(Arc::new(tls.unwrap()))), made.cert.pem())
    }

    /// A URL that refuses connections, and a guard that keeps anyone else from taking its port.
    pub fn refusing() -> (impl Sized, String) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let client = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let url = format!("http://{}/", client.local_addr().unwrap());
        ((listener, client), url)
    }

    fn listen(
        handler: Box<dyn Fn(&Request) -> Reply + Send + Sync>,
        tls: Option<Arc<ServerConfig>>,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let shared = Arc::new(Shared {
            handler,
            tls,
            requests: Mutex::default(),
            is_stopped: AtomicBool::new(false),
        });
        let server = Self { address: listener.local_addr().unwrap(), shared: shared.clone() };
        thread::spawn(move || {
            for socket in listener
                .incoming()
                .flatten()
                .take_while(|_| !shared.is_stopped.load(Ordering::SeqCst))
            {
                let shared = shared.clone();
                thread::spawn(move || shared.serve(socket));
            }
        });
        server
    }

    /// The full URL of `path` on this server.
    pub fn url(&self, path: &str) -> String {
        format!(
            "{}://{}{path}",
            if self.shared.tls.is_some() { "https" } else { "http" },
            self.address
        )
    }

    /// The requests so far.
    pub fn requests(&self) -> Vec<Request> {
        self.shared.requests.lock().unwrap().clone()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.shared.is_stopped.store(true, Ordering::SeqCst);
        // Wakes the listening thread.
        let _ = TcpStream::connect(self.address);
    }
}
