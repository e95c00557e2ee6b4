//! Accepts connections, and serves each until it ends or is cut off.

use std::io::ErrorKind::{ConnectionAborted, ConnectionReset};
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tower::Layer;

use super::clients::{Client, Clients};

/// For the headers of a request, and so also for a connection that is idle.
const HEADER_TIMEOUT: Duration = Duration::from_secs(30);

/// The most that is buffered for a connection, and so the most that the headers may take.
const MAX_BUFFER_BYTES: usize = 64 << 10;

/// Lets a connection that was cut off give its file descriptor back.
const PAUSE_AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(2);

/// Never returns. Each request gets its [`Client`] as an extension.
pub async fn serve_all(listener: TcpListener, router: Router) {
    let clients = Clients::default();
    loop {
        match listener.accept().await {
            Ok((socket, _)) => {
                if let Ok(client) = clients.admit() {
                    tokio::spawn(serve(socket, client, router.clone()));
                }
            }
            Err(error) if matches!(error.kind(), ConnectionAborted | ConnectionReset) => {}
            Err(_out_of_file_descriptors) => {
                clients.cut_off_slowest();
                tokio::time::sleep(PAUSE_AFTER_FAILED_ACCEPT).await;
            }
        }
    }
}

async fn serve(socket: TcpStream, client: Client, router: Router) {
    let service = TowerToHyperService::new(Extension(client.clone()).layer(router));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(MAX_BUFFER_BYTES)
        .serve_connection(TokioIo::new(socket), service);
    // In a task of its own, so that the client leaves even after a panic.
    let mut serving = tokio::spawn(connection);
    tokio::select! {
        _ = &mut serving => {}
        () = client.wait_until_cut_off() => serving.abort(),
    }
    client.leave();
}
