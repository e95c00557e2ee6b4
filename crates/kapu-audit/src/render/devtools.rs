//! A connection to a browser over the Chrome DevTools Protocol: commands, results and events.

use std::io;
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::{Value, json};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, WebSocket};

use super::error::BrowserError;

/// How often a wait looks whether the audit is stopping.
const STOP_CHECK_INTERVAL: Duration = Duration::from_millis(100);

/// How long a browser may take to accept a connection or a command.
const SOCKET_TIMEOUT: Duration = Duration::from_secs(30);

/// Room for the largest page, escaped as JSON.
const MAX_MESSAGE_BYTES: usize = 64 << 20;

/// Where a browser listens.
pub struct Endpoint {
    address: SocketAddr,
    url: String,
}

impl Endpoint {
    /// Reads `DevTools listening on ws://127.0.0.1:9222/devtools/browser/…`, once the line is whole.
    pub fn announced_in(log: &str) -> Option<Self> {
        let (_, after_words) = log.split_once("DevTools listening on ")?;
        let url = after_words.split_once('\n')?.0.trim();
        let (address, _path) = url.strip_prefix("ws://")?.split_once('/')?;
        Some(Self { address: address.parse().ok()?, url: url.to_owned() })
    }
}

/// The result of the command `id`, or an event that is named by `method`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Incoming {
    pub id: Option<u64>,
    pub result: Value,
    pub error: Value,
    pub method: String,
    pub params: Value,
}

pub struct DevTools<'a> {
    socket: WebSocket<TcpStream>,
    last_id: u64,
    must_stop: &'a dyn Fn() -> bool,
}

impl<'a> DevTools<'a> {
    pub fn connect(
        endpoint: &Endpoint,
        must_stop: &'a dyn Fn() -> bool,
    ) -> Result<Self, BrowserError> {
        let socket = open_socket(endpoint).map_err(BrowserError::Connection)?;
        Ok(Self { socket, last_id: 0, must_stop })
    }

    /// Sends a command to the browser, or to the tab of `session`. Returns its id.
    pub fn send(
        &mut self,
        session: Option<&str>,
        method: &str,
        params: &Value,
    ) -> Result<u64, BrowserError> {
        self.last_id += 1;
        let mut command = json!({"id": self.last_id, "method": method, "params": params});
        if let Some(session) = session {
            command["sessionId"] = session.into();
        }
        self.socket.send(Message::text(command.to_string())).map_err(connection_error)?;
        Ok(self.last_id)
    }

    pub fn receive(&mut self, deadline: Instant) -> Result<Incoming, BrowserError> {
        loop {
            if (self.must_stop)() {
                return Err(BrowserError::Stopped);
            }
            if Instant::now() >= deadline {
                return Err(BrowserError::Timeout);
            }
            match self.socket.read() {
                Ok(Message::Text(text)) => {
                    return serde_json::from_str(&text).map_err(connection_error);
                }
                Ok(_) => {}
                Err(tungstenite::Error::Io(error)) if is_only_silence(&error) => {}
                Err(error) => return Err(connection_error(error)),
            }
        }
    }
}

impl Incoming {
    pub fn into_result(self) -> Result<Value, BrowserError> {
        match self.error["message"].as_str() {
            Some(message) => Err(BrowserError::Refused(message.to_owned())),
            None => Ok(self.result),
        }
    }
}

fn open_socket(endpoint: &Endpoint) -> io::Result<WebSocket<TcpStream>> {
    let stream = TcpStream::connect_timeout(&endpoint.address, SOCKET_TIMEOUT)?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(SOCKET_TIMEOUT))?;
    stream.set_write_timeout(Some(SOCKET_TIMEOUT))?;

    let limit = Some(MAX_MESSAGE_BYTES);
    let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
    let handshake = tungstenite::client::client_with_config(&endpoint.url, stream, Some(config));
    let (socket, _response) = handshake.map_err(|error| io::Error::other(error.to_string()))?;
    socket.get_ref().set_read_timeout(Some(STOP_CHECK_INTERVAL))?;
    Ok(socket)
}

fn is_only_silence(error: &io::Error) -> bool {
    use io::ErrorKind::{Interrupted, TimedOut, WouldBlock};
    matches!(error.kind(), WouldBlock | TimedOut | Interrupted)
}

fn connection_error(cause: impl std::error::Error + Send + Sync + 'static) -> BrowserError {
    BrowserError::Connection(io::Error::other(cause))
}
