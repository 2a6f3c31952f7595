//! Completions and the man page.

use crate::Failure;
use crate::message::program_name;

pub(super) fn completions(mut definition: clap::Command, shell: clap_complete::Shell) -> Result<(), Failure> {
    // Writing straight to a closed pipe would make clap_complete panic.
    let mut script = Vec::new();
    let name = program_name(definition.get_name());
    // Its script for bash loses the commands of a program with a hyphen, so that name goes in only where it is registered.
    let stand_in = if shell == clap_complete::Shell::Bash { name.replace('-', "_") } else { name.clone() };
    clap_complete::generate(shell, &mut definition, &stand_in, &mut script);
    let script = String::from_utf8_lossy(&script).replace(&format!(" {stand_in}\n"), &format!(" {name}\n"));
    super::print(|out| Ok(out.write_all(script.as_bytes())?))
}

/// One page, with a section for each command's own flags.
pub(super) fn man_page(definition: clap::Command) -> Result<(), Failure> {
    let usual = definition.get_name().to_owned();
    let mut program = definition.name(program_name(&usual)).disable_help_subcommand(true);
    program.build();
    super::print(|out| {
        let page = clap_mangen::Man::new(program.clone()).section("6").manual("Grid Arcade");
        // An empty date would shift the later fields of the title.
        let page = page.date(" ");
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_description_section(out)?;
        page.render_options_section(out)?;
        for command in program.get_subcommands() {
            let (part, mut text) = (clap_mangen::Man::new(command.clone()), Vec::new());
            part.render_synopsis_section(&mut text)?;
            part.render_description_section(&mut text)?;
            part.render_options_section(&mut text)?;
            writeln!(out, ".SH \"COMMAND {}\"", command.get_name())?;
            for line in String::from_utf8_lossy(&text).lines() {
                writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
            }
        }
        let examples = program.get_after_help().map(ToString::to_string).unwrap_or_default();
        let examples = examples.split_once('\n').map_or("", |(_heading, lines)| lines);
        let examples = examples.replace(&format!(" {usual} "), &format!(" {} ", program.get_name()));
        Ok(writeln!(out, ".SH EXAMPLES\n.nf\n{}\n.fi", examples.replace('-', "\\-"))?)
    })
}
