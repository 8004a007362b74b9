//! The flags of the page options, one for each row of the library's table.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::OnceLock;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};
use gridpress::internal::{PageOption, ValueKind};

use super::shared::one_of;

#[derive(Debug, Clone, Default)]
pub struct PageArgs {
    /// The name and text of each flag that was given, apart from `--image`.
    pub given: Vec<(&'static str, String)>,
    pub image: Option<PathBuf>,
    /// The file of `--options`.
    pub style: Option<PathBuf>,
    /// The flags that it stands for. It may be a pipe, which can be read only once.
    pub read_style: OnceLock<Box<Self>>,
}

impl PageArgs {
    pub fn get(&self, name: &str) -> Option<&str> {
        let found = self.given.iter().find(|(given, _)| *given == name);
        found.map(|(_, text)| text.as_str())
    }

    /// The flags again, apart from `--image`, for another program.
    pub fn to_flags(&self) -> Vec<OsString> {
        let flag = |option: &PageOption| {
            let (name, text) = (option.name, self.get(option.name)?);
            Some(match option.kind {
                ValueKind::Switch => format!("--{name}").into(),
                _ => format!("--{name}={text}").into(),
            })
        };
        let style = self
            .style
            .iter()
            .flat_map(|path| ["--options".into(), path.into()]);
        PageOption::ALL
            .iter()
            .filter_map(flag)
            .chain(style)
            .collect()
    }
}

/// Leaves a flag out of the help if it is a page option that means nothing to this command.
pub fn hide_unless(arg: Arg, applies: fn(&PageOption) -> bool) -> Arg {
    let is_meaningless = |option: &PageOption| arg.get_id() == option.name && !applies(option);
    match PageOption::ALL.iter().any(is_meaningless) {
        true => arg.hide(true),
        false => arg,
    }
}

fn flag(option: &PageOption) -> Arg {
    let arg = Arg::new(option.name)
        .long(option.name)
        .help(match option.default {
            "" => option.help.into(),
            default => format!("{} [default: {default}]", option.help),
        });
    match option.kind {
        ValueKind::Switch => arg.action(ArgAction::SetTrue),
        ValueKind::Name(value, choices) => arg.value_name(value).value_parser(one_of(choices())),
        ValueKind::Number(value) => arg.value_name(value).allow_hyphen_values(true),
        ValueKind::Text(value) => arg.value_name(value),
        ValueKind::Lines => arg.value_name("TEXT").action(ArgAction::Append),
        ValueKind::File => arg.value_name("FILE").value_parser(value_parser!(PathBuf)),
    }
}

impl Args for PageArgs {
    fn augment_args(command: Command) -> Command {
        let command = command.next_help_heading("Page options");
        let style = Arg::new("options")
            .long("options")
            .value_name("FILE")
            .value_parser(value_parser!(PathBuf));
        let style = style.help(
            "Read these options from a TOML file with the keys of a book.toml. Flags beat it",
        );
        command.arg(style).args(PageOption::ALL.iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for PageArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |option: &PageOption| {
            let text = match option.kind {
                ValueKind::File => return None,
                ValueKind::Switch => matches.get_flag(option.name).then(|| "true".into())?,
                _ => Vec::from_iter(matches.get_many::<String>(option.name)?.cloned()).join("\n"),
            };
            Some((option.name, text))
        };
        Ok(Self {
            given: PageOption::ALL.iter().filter_map(given).collect(),
            image: matches.get_one("image").cloned(),
            style: matches.get_one("options").cloned(),
            read_style: OnceLock::new(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|args| *self = args)
    }
}
