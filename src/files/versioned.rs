//! Reading the JSON files that Gridpress saves, which carry the version of their format.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::error::{Error, Result};

/// The version that is written, and the latest that can be read.
pub const FILE_VERSION: u64 = 1;

#[derive(Deserialize)]
struct Versioned {
    version: Option<u64>,
}

/// What a file holds, if its version is known.
pub fn read_versioned<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let damaged = |error: serde_json::Error| {
        Error::input("the file is damaged")
            .at_line(error.line())
            .with_source(error)
    };
    // An editor may have saved it with a byte-order mark.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    match serde_json::from_str::<Versioned>(&text)
        .map_err(damaged)?
        .version
    {
        Some(FILE_VERSION) => serde_json::from_str(&text).map_err(damaged),
        Some(_) => Err(Error::input("it was saved by a newer Gridpress")),
        None => Err(Error::input("it was not saved by Gridpress")),
    }
}
