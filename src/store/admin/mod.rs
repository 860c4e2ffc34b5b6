//! What the operator's commands do to a database.

mod backup;
mod copy_to_postgres;
mod health_check;
mod unreadable_rows;

pub use backup::{back_up, restore};
pub use copy_to_postgres::copy_to_postgres;
pub use health_check::{check_health, owner};
pub use unreadable_rows::unreadable_rows;
