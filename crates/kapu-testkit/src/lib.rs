//! What kapu's tests and benchmarks share: public data, generated files, Google's matcher and
//! servers on loopback.
//!
//! Nothing here depends on kapu, so a bug in kapu cannot change what a test expects.

mod data;
mod environment;
pub mod generate;
mod oracle;
mod redis_server;
mod reply;
mod request;
mod server;
mod smtp_server;
mod socks;
mod web_server;
mod web_server_setup;

pub use data::{Data, RealCheck, RealFile};
pub use environment::setting;
pub use oracle::Google;
pub use redis_server::RedisServer;
pub use reply::Reply;
pub use request::Request;
pub use server::Server;
pub use smtp_server::{Mail, SmtpServer, SmtpSetup, SmtpTls};
pub use socks::SocksProxy;
pub use web_server::{ResponseHead, WebServer};
pub use web_server_setup::{Setup, Software};
