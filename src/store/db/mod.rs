//! Connections, the schema and leases.

pub mod checkpoint;
pub mod connection;
pub mod error;
pub mod lease;
pub mod location;
pub mod schema;
pub mod sql;
pub mod writer;
