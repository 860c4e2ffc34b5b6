//! What the coach remembers, and a class's answers to its lists.

mod cards;
pub mod class;
pub mod practice;
pub mod quiz;
