//! Code that the site downloads only when it is needed. In any other build it is simply there.

use std::fmt;
use std::sync::OnceLock;

use super::job::Job;

/// A function that may be in a part of the site's wasm. [`lazy!`](crate::lazy) makes one.
pub enum Lazy<T: 'static> {
    Here(T),
    Apart { fetched: &'static OnceLock<T>, fetch: fn() -> Job<Option<T>> },
}

/// `lazy!(PART, TYPE, FUNCTION)`. What only the functions of a part use goes into that part.
#[cfg(all(feature = "parts", target_arch = "wasm32"))]
#[doc(hidden)]
#[macro_export]
macro_rules! lazy {
    ($part:ident, $type:ty, $function:expr) => {{
        #[wasm_split_helpers::wasm_split($part, fallible)]
        fn fetch() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($function)
        }
        static FETCHED: std::sync::OnceLock<$type> = std::sync::OnceLock::new();
        $crate::calc::Lazy::Apart {
            fetched: &FETCHED,
            fetch: || Box::pin(async { fetch().await.ok() }),
        }
    }};
}

/// Without the feature `parts`, the function is in place.
#[cfg(not(all(feature = "parts", target_arch = "wasm32")))]
#[doc(hidden)]
#[macro_export]
macro_rules! lazy {
    ($part:ident, $type:ty, $function:expr) => {
        $crate::calc::Lazy::<$type>::Here($function)
    };
}

impl<T: Copy> Lazy<T> {
    pub fn if_loaded(&self) -> Option<T> {
        match self {
            Self::Here(function) => Some(*function),
            Self::Apart { fetched, .. } => fetched.get().copied(),
        }
    }

    /// For code that the state waits for before it takes an action: see `state::needs`.
    pub fn get(&self) -> T {
        self.if_loaded().expect("it is loaded first")
    }
}

impl<T> fmt::Debug for Lazy<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Lazy")
    }
}

/// A [`Lazy`] of any type.
pub trait Code {
    fn is_loaded(&self) -> bool;

    /// After a failure, the next call tries again.
    fn load(&'static self) -> Job<Result<(), DownloadFailed>>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DownloadFailed;

impl DownloadFailed {
    pub const WHY: &str =
        "A part of Reckoner could not be downloaded: check your connection, or reload the page.";
}

impl<T: Copy> Code for Lazy<T> {
    fn is_loaded(&self) -> bool {
        self.if_loaded().is_some()
    }

    fn load(&'static self) -> Job<Result<(), DownloadFailed>> {
        Box::pin(async move {
            if let Self::Apart { fetched, fetch } = self {
                _ = fetched.set(fetch().await.ok_or(DownloadFailed)?);
            }
            Ok(())
        })
    }
}

pub async fn load_all(all: Vec<&'static dyn Code>) -> Result<(), DownloadFailed> {
    for code in all {
        code.load().await?;
    }
    Ok(())
}
