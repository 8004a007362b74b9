//! Reading the lists that one command is given, and saying how each was read.

use gridpress::{Decoding, ListOptions, ListReading, Result, Warning};

use crate::common::args::shared::ListArgs;
use crate::common::{input, report};

pub struct ListReader {
    options: ListOptions,
    /// Whether `--fields` or `--separator` may be meant for another list than the one being read.
    is_shared: bool,
}

impl ListReader {
    /// For a command that is given this many lists.
    pub fn new(args: &ListArgs, lists: usize) -> Result<Self> {
        let is_set = args.fields.is_some() || args.separator.is_some();
        Ok(Self {
            options: input::list_options(args)?,
            is_shared: is_set && lists > 1,
        })
    }

    pub fn with_plain_letters(mut self, are_plain: bool) -> Self {
        self.options = self.options.with_plain_letters(are_plain);
        self
    }

    pub fn decoding(&self) -> Decoding {
        self.options.decoding()
    }

    /// What `parse` makes of the file that is called `name`.
    pub fn read<T>(
        &self,
        name: &str,
        bytes: Vec<u8>,
        parse: impl Fn(Vec<u8>, &ListOptions) -> Result<T>,
    ) -> Result<T> {
        let copy = self.is_shared.then(|| bytes.clone());
        let read = match (parse(bytes, &self.options), copy) {
            (Err(error), Some(bytes)) => {
                let cause = format!(
                    "{}, so it is read without --fields and --separator",
                    error.message()
                );
                let read = parse(bytes, &ListOptions::new().with_decoding(self.decoding()));
                read.inspect(|_| report::warnings(name, &[Warning::new(cause)]))
            }
            (read, _) => read,
        };
        read.map_err(|error| error.in_file(name))
    }
}

/// Says in one line how a list was read, and how to choose a reading that was about as likely.
pub fn report_reading(name: &str, summary: &str, reading: &ListReading) {
    let other = reading.other.as_ref().map(|other| {
        format!(
            "; for {}, give --{} {}",
            other.description, other.option, other.value
        )
    });
    report::note(format_args!(
        "{name}: {summary}{}",
        other.unwrap_or_default()
    ));
}
