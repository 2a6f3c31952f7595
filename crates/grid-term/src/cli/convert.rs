use std::path::PathBuf;

use grid_core::format::{self, Format};

use super::args::level_parser;
use crate::{Cabinet, Failure, PackSource, Source};

#[derive(Debug, clap::Args)]
pub(super) struct ConvertArgs {
    /// A built-in name, a name in your maze folder, a file, a folder of mazes, or - for standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A file that ends in .toml or .svg, or - for TOML on standard output
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Take only this level of a pack
    #[arg(long, value_name = "N", value_parser = level_parser())]
    level: Option<u32>,
    /// Draw a shortest way out on the SVG
    #[arg(long)]
    solution: bool,
}

pub(super) fn run<C: Cabinet>(args: &ConvertArgs) -> Result<(), Failure> {
    let ends_in =
        |ending: &str| args.output.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending));
    if !(ends_in("svg") || ends_in("toml") || args.output.as_os_str() == "-") {
        return Err(Failure::Usage(
            "the output must end in .toml or .svg, or be - for standard output".into(),
        ));
    }
    if args.solution && !ends_in("svg") {
        return Err(Failure::Usage("--solution needs an output that ends in .svg".into()));
    }
    let input = PackSource::find::<C>(&args.input, args.level)?;
    let old = args.output.is_file().then(|| Source::read(&args.output).ok()).flatten();
    let own_output = old.filter(|old| !input.is_folder() && old.bytes() == input.whole.bytes());
    let text = if ends_in("svg") { to_svg::<C>(input, args)? } else { to_toml(input)? };
    if let Some(old) = own_output.filter(|old| format::decode(old.bytes()).is_ok_and(|old| old != text)) {
        return Err(Failure::Input(format!(
            "{} holds the input, which this would replace: name another file",
            old.name()
        )));
    }
    super::write_file(&args.output, &text)
}

fn to_svg<C: Cabinet>(input: PackSource, args: &ConvertArgs) -> Result<String, Failure> {
    let (source, document) = input.into_maze()?;
    let no_way =
        || Failure::Input(format!("{}: there is no way from the start to an exit to draw", source.name()));
    let route = args
        .solution
        .then(|| C::way_out(document.maze()).map(|way| way.cells).ok_or_else(no_way))
        .transpose()?;
    Ok(format::to_svg(document.maze(), route.as_deref()))
}

fn to_toml(input: PackSource) -> Result<String, Failure> {
    let pack = &input.pack;
    if input.is_folder() && input.is_several() {
        return pack.to_toml().map_err(|problems| input.refusal(&problems));
    }
    // A TOML file is copied: printing it anew would lose its comments and its legend.
    if input.is_several() {
        return match pack.levels().iter().find_map(|level| level.document().err()) {
            Some(problems) => Err(input.refusal(problems)),
            None => Ok(format::decode(input.whole.bytes())?.into_owned()),
        };
    }
    let is_whole_file = pack.is_one_maze();
    let (source, document) = input.into_maze()?;
    Ok(match document.format() {
        Format::Toml if is_whole_file => format::decode(source.bytes())?.into_owned(),
        _ => format::to_toml(document.maze()),
    })
}
