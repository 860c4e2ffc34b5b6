//! Connections, the schema and leases.

pub mod checkpoint;
pub mod connection;
pub mod error;
pub mod files;
pub mod lease;
pub mod location;
pub mod postgres_url;
pub mod query;
pub mod schema;
mod shard_leases;
pub mod sql;
pub mod writer;
