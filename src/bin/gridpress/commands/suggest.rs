//! Listing the words that fit one entry.

use std::fmt::Write;

use crate::lists::ListReader;
use gridpress::internal::counted;
use gridpress::{Error, ErrorKind, Outlook, Suggestion};
use serde_json::{Value, json};

use crate::common::args::suggest::SuggestArgs;
use crate::common::report::{self, Progress};
use crate::common::{Outcome, Status, input};
use crate::words;

pub fn run(args: &SuggestArgs) -> Outcome {
    words::check_one_standard_input(args.draft.paths())?;
    let lists = ListReader::new(&args.lists, args.draft.list.paths().count())?;
    let pattern = crate::words::read_pattern(&args.draft.pattern, lists.decoding())?;
    let list = args.draft.list.scoring_words(&lists)?;
    // The seed decides only which words are settled in time, so it needs no variety.
    let filler = (args.draft.filler(list, &lists)?)
        .with_seed(args.search.seed.unwrap_or(0))
        .with_timeout(args.search.timeout)
        .with_threads(args.search.threads.count());
    let (name, limit) = (input::name(&args.draft.pattern), args.limit as usize);
    let all = {
        let _progress = Progress::spinner("Trying words");
        (filler.suggest(&pattern, &args.entry, limit)).map_err(|error| error.in_file(&name))?
    };
    let (entry, listed) = (args.entry.trim(), &all[..all.len().min(limit)]);
    match args.json {
        true => report::result(json(entry, all.len(), listed))?,
        false => report::result(text(entry, all.len(), listed))?,
    }
    if all.iter().all(|word| word.outlook() == Outlook::NoFill) {
        let cause = format!("no word for {entry} leaves a fill");
        return Err(Error::new(ErrorKind::Impossible, cause)
            .with_hint("allow more words, or change the entries around it, as fill --replace does")
            .in_file(&name));
    }
    Ok(Status::Done)
}

fn text(entry: &str, fitting: usize, listed: &[Suggestion]) -> String {
    let mut text = format!("{entry}: {} with these letters", counted(fitting, "word"));
    for word in listed {
        let outlook = match word.outlook() {
            Outlook::Fills => "fills",
            Outlook::NoFill => "no fill",
            _ => "unknown",
        };
        let _ = write!(text, "\n{}  {:>3}  {outlook}", word.word(), word.score());
    }
    text
}

fn json(entry: &str, fitting: usize, listed: &[Suggestion]) -> Value {
    let suggestion = |word: &Suggestion| {
        let fills = (word.outlook() != Outlook::Unknown).then(|| word.outlook() == Outlook::Fills);
        json!({"word": word.word(), "score": word.score(), "fills": fills})
    };
    let suggestions: Value = listed.iter().map(suggestion).collect();
    json!({"entry": entry, "fitting": fitting, "suggestions": suggestions})
}
