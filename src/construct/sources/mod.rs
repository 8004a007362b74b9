//! Where word lists come from besides files: the built-in list, and downloads.

mod download;

use std::sync::LazyLock;

pub(crate) use download::{Download, is_url};

use super::WordList;
use crate::error::Result;

/// The built-in list, as `spelling;score` lines.
pub(crate) const BUILT_IN_TEXT: &str = include_str!("../../../data/words/english.txt");

impl WordList {
    /// About 120,000 American English words, names and abbreviations from SCOWL, without slurs
    /// or obscenities. Words score from 100, the most familiar, down to 50; most names and
    /// abbreviations score less.
    ///
    /// ```
    /// let words = gridpress::WordList::built_in();
    /// assert!(words.score("house") > words.score("hovel"));
    /// ```
    pub fn built_in() -> Self {
        static LIST: LazyLock<WordList> = LazyLock::new(|| {
            WordList::from_text(BUILT_IN_TEXT)
                .expect("the built-in list is plain text with words in it")
        });
        LIST.clone()
    }

    /// Downloads a list from an `http` or `https` URL. It follows redirects and the variables
    /// `http_proxy`, `https_proxy`, `all_proxy` and `no_proxy`.
    ///
    /// # Errors
    /// If the server can't be reached, answers with an error, is silent for 30 seconds or sends
    /// less than it promised, and as for [`WordList::open`].
    pub fn from_url(url: &str) -> Result<Self> {
        Download::start(url)?.into_list(|_| {})
    }
}
