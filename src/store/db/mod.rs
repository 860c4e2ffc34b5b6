//! Connections, the schema and leases.

pub mod connection;
pub mod lease;
pub mod location;
pub mod schema;
