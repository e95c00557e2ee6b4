//! Speaks to Redis or Valkey.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use kapu_politeness::Moment;
use redis::aio::MultiplexedConnection;
use redis::{AsyncConnectionConfig, Client, ErrorKind, InfoDict, RedisError, Script};

use super::exchange::{MAX_KEEPING_TIME, Reply, Swap};
use crate::client::install_tls_provider;
use crate::error::Error;

const TIMEOUT: Duration = Duration::from_secs(2);

/// A wrong password, a key of someone else's, or a cluster, which is not supported.
const LASTING_ERRORS: [&str; 6] =
    ["NOAUTH", "NOPERM", "WRONGPASS", "WRONGTYPE", "CROSSSLOT", "MOVED"];

static EXCHANGE: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("exchange.lua")));

pub(super) struct Driver {
    client: Client,
    /// Without the password.
    address: Arc<str>,
}

impl Driver {
    pub fn new(url: &str) -> Result<Self, Error> {
        install_tls_provider();
        let client = Client::open(url).map_err(|cause| {
            // The URL is not repeated, since it may hold a password.
            let example = "redis://127.0.0.1:6379/0";
            Error::store_unusable(format!("the store needs a URL such as {example}: {cause}"))
        })?;
        let address = client.get_connection_info().addr().to_string().into();
        Ok(Self { client, address })
    }

    pub fn address(&self) -> &str {
        &self.address
    }

    pub async fn connect(&self) -> Result<Connection, Error> {
        let config = AsyncConnectionConfig::new()
            .set_connection_timeout(Some(TIMEOUT))
            .set_response_timeout(Some(TIMEOUT));
        let connecting = self.client.get_multiplexed_async_connection_with_config(&config);
        let mut wire = connecting.await.map_err(|cause| failure(&self.address, &cause))?;

        // A server that restarts from a snapshot has its old keys, but a new id.
        let info = redis::cmd("INFO").arg("server").query_async::<InfoDict>(&mut wire).await;
        let run_id: String = match info {
            Ok(info) => info.get("run_id").unwrap_or_default(),
            Err(cause) => return Err(failure(&self.address, &cause)),
        };
        let run_key = format!("kapu:run:{run_id}").into();
        Ok(Connection { wire, run_key, address: Arc::clone(&self.address) })
    }
}

#[derive(Clone)]
pub(super) struct Connection {
    wire: MultiplexedConnection,
    run_key: Arc<str>,
    address: Arc<str>,
}

impl Connection {
    /// `known_start` is the [start](Reply::start_micros) of the latest reply.
    pub async fn exchange(
        &mut self,
        key: &str,
        swap: Option<Swap<'_>>,
        known_start: Option<i64>,
    ) -> Result<Reply, Error> {
        let mut call = EXCHANGE.key(key);
        call.key(&*self.run_key);
        call.arg(known_start.map(|start| start.to_string()).unwrap_or_default());
        if let Some(Swap { expected, new, keep_for }) = swap {
            let whole_milliseconds = keep_for.min(MAX_KEEPING_TIME).as_millis() as u64;
            call.arg(expected).arg(new).arg(whole_milliseconds + 1);
        }
        let (is_swapped, value, now_micros, start_micros, has_restarted) = call
            .invoke_async(&mut self.wire)
            .await
            .map_err(|cause| failure(&self.address, &cause))?;
        let now = Moment::from_micros(now_micros);
        Ok(Reply { is_swapped, value, now, start_micros, has_restarted })
    }
}

fn failure(address: &str, cause: &RedisError) -> Error {
    let is_lasting = cause.kind() == ErrorKind::AuthenticationFailed
        || cause.code().is_some_and(|code| LASTING_ERRORS.contains(&code));
    if is_lasting {
        return Error::store_unusable(format!("the store at {address} cannot be used: {cause}"));
    }
    if cause.to_string().contains("OOM") {
        return Error::store_away(format!("the store at {address} is full: {cause}"));
    }
    Error::store_away(format!("the store at {address} is away: {cause}"))
}
