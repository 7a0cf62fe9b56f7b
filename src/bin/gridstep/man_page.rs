//! `gridstep man`

use std::io::{self, Write};

use anyhow::Result;
use clap::{Arg, Command, CommandFactory};
use clap_mangen::Man;

use crate::args::Cli;
use crate::console::{self, Outcome};

const CLOSING_SECTIONS: &str = r".SH ENVIRONMENT
.TP
.B GRIDSTEP_CACHE
The folder in which the judge keeps its builds, in place of the user's cache folder.
.TP
.BR LC_ALL , \ LC_MESSAGES , \ LANG
Messages are in Korean if the first of these that is set names a Korean locale.
.TP
.B NO_COLOR
Turns colour off.
.SH EXIT STATUS
.TP
.B 0
Success.
.TP
.B 1
A rejected solution or a failed validation.
.TP
.B 2
Bad input or usage.
.TP
.B 130
Interrupted.
";

/// One page that holds every verb.
pub fn run() -> Result<Outcome> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    console::stream(|out| {
        let top = Man::new(command.clone());
        top.render_title(out)?;
        top.render_name_section(out)?;
        top.render_synopsis_section(out)?;
        top.render_options_section(out)?;
        command.get_subcommands().try_for_each(|verb| verb_section(verb, out))?;
        Ok(out.write_all(CLOSING_SECTIONS.as_bytes())?)
    })
}

/// The parts of the verb's own page, under one heading and without the flags that every verb has.
fn verb_section(verb: &Command, out: &mut dyn Write) -> io::Result<()> {
    let is_shared = |arg: &Arg| arg.is_global_set() || arg.get_id() == "help";
    let page = Man::new(verb.clone().mut_args(|arg| if is_shared(&arg) { arg.hide(true) } else { arg }));
    let mut parts = Vec::new();
    page.render_description_section(&mut parts)?;
    page.render_synopsis_section(&mut parts)?;
    page.render_options_section(&mut parts)?;
    writeln!(out, ".SH GRIDSTEP {}", verb.get_name().to_uppercase())?;
    for line in String::from_utf8_lossy(&parts).lines() {
        writeln!(out, "{}", if line.starts_with(".SH") { ".sp" } else { line })?;
    }
    writeln!(out, ".PP\n.nf\n{}\n.fi", verb.get_after_help().unwrap_or_default().to_string().replace('-', r"\-"))
}
