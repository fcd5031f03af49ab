//! The state, driven as a user would drive it.
