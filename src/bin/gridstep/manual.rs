//! `gridstep completions` and `gridstep man`

use anyhow::Result;
use clap::CommandFactory;
use clap::builder::PossibleValuesParser;
use clap_mangen::Man;

use crate::args::Cli;
use crate::console::{self, Outcome};

pub fn completions(shell: clap_complete::Shell) -> Result<Outcome> {
    // The parser itself takes any word as a problem, so that it can suggest a near miss.
    let names = || PossibleValuesParser::new(gridstep::problems::all().iter().map(|problem| problem.info().name()));
    let mut command = Cli::command();
    command.build();
    let mut command = command.mut_subcommands(|verb| {
        verb.mut_args(|arg| if arg.get_id() == "problem" { arg.value_parser(names()) } else { arg })
    });
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "gridstep", &mut script);
    console::stream(|out| Ok(out.write_all(&script)?))
}

/// One page that holds every verb.
pub fn man_page() -> Result<Outcome> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    console::stream(|out| {
        let top = Man::new(command.clone());
        top.render_title(out)?;
        top.render_name_section(out)?;
        top.render_synopsis_section(out)?;
        top.render_options_section(out)?;
        for verb in command.get_subcommands_mut() {
            let help = verb.render_help().to_string();
            writeln!(out, ".SH \"GRIDSTEP {}\"\n.nf", verb.get_name().to_uppercase())?;
            for line in help.lines() {
                writeln!(out, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
            }
            writeln!(out, ".fi")?;
        }
        Ok(writeln!(out, ".SH \"EXIT STATUS\"\n{}", command.get_after_help().unwrap_or_default())?)
    })
}
