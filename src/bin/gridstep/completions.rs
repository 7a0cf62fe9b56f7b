//! `gridstep completions`

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;

use crate::args::Cli;
use crate::console::{self, Outcome};

pub fn run(shell: Shell) -> Result<Outcome> {
    let mut command = with_problem_names();
    let mut script = Vec::new();
    if shell == Shell::PowerShell {
        script.extend(powershell(&command).bytes());
    } else {
        clap_complete::generate(shell, &mut command, "gridstep", &mut script);
    }
    if shell == Shell::Fish {
        script.extend(command.get_subcommands().filter_map(fish_operand).flat_map(String::into_bytes));
    }
    console::stream(|out| Ok(out.write_all(&script)?))
}

/// The parser itself takes any word as a problem, so that it can suggest a near miss.
fn with_problem_names() -> Command {
    let names = gridstep::catalogue::names();
    let mut command = Cli::command();
    command.build();
    command.mut_subcommands(|verb| {
        verb.mut_args(
            |arg| if arg.get_id() == "problem" { arg.value_parser(PossibleValuesParser::new(&names)) } else { arg },
        )
    })
}

fn values(arg: &Arg) -> Vec<String> {
    let shown = arg.get_possible_values().into_iter().filter(|value| !value.is_hide_set());
    shown.map(|value| value.get_name().to_owned()).collect()
}

/// The choices for the first word that is not a flag.
fn operands(command: &Command) -> Vec<String> {
    let verbs = command.get_subcommands().map(|verb| verb.get_name().to_owned());
    let first = command.get_positionals().find(|arg| arg.get_index() == Some(1));
    verbs.chain(first.into_iter().flat_map(values)).collect()
}

/// clap's script for fish leaves out positional arguments.
fn fish_operand(verb: &Command) -> Option<String> {
    verb.get_positionals().next()?;
    let (name, choices) = (verb.get_name(), operands(verb).join(" "));
    let is_first = format!("__fish_gridstep_using_subcommand {name}; and test (commandline -opc)[-1] = {name}");
    Some(format!("complete -c gridstep -n '{is_first}' -f -a '{choices}'\n"))
}

/// clap's script for PowerShell knows no values, and offers nothing once a problem has been typed.
fn powershell(command: &Command) -> String {
    let mut rows = Vec::new();
    let mut row = |key: String, words: Vec<String>| {
        let words: Vec<_> = words.iter().map(|word| format!("'{word}'")).collect();
        rows.push(format!("        '{key}' = @({})", words.join(", ")));
    };
    for verb in [command].into_iter().chain(command.get_subcommands()) {
        let name = verb.get_name();
        let long = |arg: &Arg| arg.get_long().map(|long| format!("--{long}"));
        row(name.to_owned(), operands(verb));
        row(format!("{name} flags"), verb.get_arguments().filter_map(long).collect());
        for arg in verb.get_opts() {
            for flag in long(arg).into_iter().chain(arg.get_short().map(|short| format!("-{short}"))) {
                row(format!("{name} {flag}"), values(arg));
            }
        }
    }
    format!("{POWERSHELL_START}{}{POWERSHELL_END}", rows.join("\n"))
}

const POWERSHELL_START: &str = "Register-ArgumentCompleter -Native -CommandName gridstep, gridstep.exe -ScriptBlock {
    param($word, $ast, $cursor)
    $choices = @{
";

// When this offers nothing, PowerShell offers paths.
const POWERSHELL_END: &str = r#"
    }
    $verb, $flag, $hasOperand = 'gridstep', '', $false
    foreach ($element in $ast.CommandElements | Select-Object -Skip 1) {
        if ($element.Extent.EndOffset -ge $cursor) { break }
        $text = $element.Extent.Text
        if ($text -eq '--') { return }
        elseif ($flag) { $flag = '' }
        elseif ($text -like '-*') { if ($choices.ContainsKey("$verb $text")) { $flag = $text } }
        elseif ($verb -eq 'gridstep') { $verb = $text }
        else { $hasOperand = $true }
    }
    $key = if ($flag) { "$verb $flag" } elseif ($word -like '-*') { "$verb flags" } elseif ($hasOperand) { return } else { $verb }
    foreach ($choice in $choices[$key]) {
        if ($choice.StartsWith($word, 'OrdinalIgnoreCase')) {
            [System.Management.Automation.CompletionResult]::new($choice, $choice, 'ParameterValue', $choice)
        }
    }
}
"#;
