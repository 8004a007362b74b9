//! The list that a worksheet's words came from, kept so that other columns can be chosen.

use std::sync::Arc;

use gridpress::{CrissCross, ListOptions, ListReading, Result};

use super::worksheet::{WordRow, Worksheet};
use crate::common::WRITER;

#[derive(Debug, Clone)]
pub struct ListSource {
    bytes: Arc<[u8]>,
    options: ListOptions,
    pub reading: ListReading,
    /// As they were read. Once they are edited, choosing other columns would lose work.
    rows: Vec<WordRow>,
    /// Whether the user chose the columns.
    is_chosen: bool,
}

/// Where the words came from is no part of what is saved.
impl PartialEq for ListSource {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl ListSource {
    /// The same list with these columns, counted from 0.
    pub fn with_columns(&self, words: usize, clues: Option<usize>) -> Result<Worksheet> {
        let clues = clues.map_or(String::new(), |column| (column + 1).to_string());
        let options = self
            .options
            .clone()
            .with_fields(&format!("{},{clues}", words + 1));
        let mut sheet = Worksheet::read(self.bytes.clone(), options)?;
        sheet
            .source
            .iter_mut()
            .for_each(|source| source.is_chosen = true);
        Ok(sheet)
    }

    /// A later version of the list, with the columns that the user chose, if it still has them.
    pub fn read_alike(&self, new: Worksheet) -> Worksheet {
        let chosen = new
            .source
            .as_ref()
            .zip(self.reading.words)
            .filter(|_| self.is_chosen);
        chosen
            .and_then(|(source, words)| source.with_columns(words, self.reading.clues).ok())
            .unwrap_or(new)
    }
}

impl Worksheet {
    pub fn read(bytes: Arc<[u8]>, options: ListOptions) -> Result<Self> {
        let list = CrissCross::from_bytes_with(&bytes, &options)?;
        list.picture_files().for_each(|input| WRITER.protect(input));
        let sheet = Self::of_list(&list);
        let (reading, rows) = (list.reading().clone(), sheet.words.rows.clone());
        Ok(Self {
            source: Some(ListSource {
                bytes,
                options,
                reading,
                rows,
                is_chosen: false,
            }),
            ..sheet
        })
    }

    /// The list whose columns can still be chosen, if it has several.
    pub fn unedited_source(&self) -> Option<&ListSource> {
        (self.source.as_ref())
            .filter(|source| source.reading.names.len() > 1 && source.rows == self.words.rows)
    }
}
