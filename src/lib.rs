//! Reckoner.
