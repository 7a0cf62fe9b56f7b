//! `--help` in Korean. The English is beside each flag, and clap has no other language of its own.

mod words;

use clap::builder::StyledStr;
use clap::{Arg, Command, CommandFactory};
use gridstep::Lang;

use crate::args::Cli;
use crate::language_name::source_endings;

/// The help of the first verb among the words, or else of the program.
pub fn page(words: &[impl AsRef<str>]) -> StyledStr {
    let mut program = Cli::command();
    program.build();
    let verb = words.iter().filter(|word| word.as_ref() != "help").find_map(|it| program.find_subcommand(it.as_ref()));
    translated(verb.unwrap_or(&program).clone()).render_help()
}

fn translated(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let examples = command.get_after_help().unwrap_or_default().to_string();
    let examples: String = examples.lines().filter(|it| it.starts_with("  ")).map(|it| format!("\n{it}")).collect();
    let template = template(&command);
    command
        .help_template(template)
        .about(words::about(&name))
        .after_help(format!("{}{examples}", words::closing(&name)))
        .mut_subcommands(|verb| {
            let about = words::about(verb.get_name());
            verb.about(about)
        })
        .mut_args(|arg| translated_arg(&name, arg))
}

fn template(command: &Command) -> String {
    let style = command.get_styles().get_header();
    let sections = [
        (command.has_subcommands(), "명령", "{subcommands}"),
        (command.get_positionals().next().is_some(), "인자", "{positionals}"),
        (true, "옵션", "{options}"),
    ];
    let present = sections.into_iter().filter(|&(is_present, ..)| is_present);
    let sections: String =
        present.map(|(_, heading, list)| format!("\n\n{style}{heading}:{style:#}\n{list}")).collect();
    format!("{{about}}\n\n{style}사용법:{style:#} {{usage}}{sections}{{after-help}}")
}

fn translated_arg(verb: &str, arg: Arg) -> Arg {
    let mut help = words::flag(verb, arg.get_id().as_str()).replace("{endings}", &source_endings(Lang::Ko));
    let takes_values = arg.get_action().takes_values();
    if let Some(default) = arg.get_default_values().first().filter(|_| takes_values) {
        help += &format!(" [기본값: {}]", default.display());
    }
    let values = arg.get_possible_values();
    let names: Vec<_> = values.iter().filter(|value| !value.is_hide_set()).map(|value| value.get_name()).collect();
    if !names.is_empty() {
        help += &format!(" [쓸 수 있는 값: {}]", names.join(", "));
    }
    arg.help(help).hide_default_value(takes_values).hide_possible_values(takes_values)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_verb_and_flag_has_its_korean() {
        let mut program = Cli::command();
        program.build();
        for verb in program.get_subcommands().chain([&program]) {
            let name = verb.get_name();
            assert!(!words::about(name).is_empty(), "{name}");
            for arg in verb.get_arguments() {
                assert!(!words::flag(name, arg.get_id().as_str()).is_empty(), "{name} {}", arg.get_id());
            }
        }
    }
}
