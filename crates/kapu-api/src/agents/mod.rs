//! The known crawlers, and who gets all, some or none of a site.

mod request;
mod row;
mod summary;

pub use request::{AgentsRequest, AgentsResponse, run};
pub use row::AgentRow;
