//! Which games count, what they do to ratings, and the periods that results are tallied over.

mod eligibility;
mod period;
mod ratings;

pub use eligibility::{
    Movers, RANKED_GAMES_A_DAY, check_daily_limit, computer_beaten, ranked_players,
};
pub use period::Period;
pub use ratings::{Rating, rate};
