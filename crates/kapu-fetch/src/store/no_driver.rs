//! Stands in for the driver when the feature `redis` is off. No store can be opened then.

use super::exchange::{Reply, Swap};
use crate::error::Error;

pub(super) enum Driver {}

impl Driver {
    pub fn new(_url: &str) -> Result<Self, Error> {
        Err(Error::store_unusable("a store needs the feature `redis` of kapu-fetch".into()))
    }

    pub fn address(&self) -> &str {
        match *self {}
    }

    pub async fn connect(&self) -> Result<Connection, Error> {
        match *self {}
    }
}

#[derive(Clone)]
pub(super) enum Connection {}

impl Connection {
    pub async fn exchange(
        &mut self,
        _key: &str,
        _swap: Option<Swap<'_>>,
        _known_start: Option<i64>,
    ) -> Result<Reply, Error> {
        match *self {}
    }
}
