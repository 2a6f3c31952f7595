use std::path::PathBuf;

use grid_core::format::{self, Format, Legend};

use super::output::{ForceArg, Output};
use super::{LegendArg, level_parser, say_guesses, say_notes};
use crate::catalog::CatalogItem;
use crate::{Failure, PackSource, Source, Spec};

#[derive(Debug, clap::Args)]
pub(super) struct ConvertArgs {
    /// A built-in name, a name in your maze folder, a file, a folder of mazes, or - for standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A file that ends in .toml, .svg or .png, or - for TOML on standard output
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Take only this level of a pack
    #[arg(long, value_name = "N", value_parser = level_parser())]
    level: Option<u32>,
    /// Draw a shortest way out on the SVG or PNG
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    force: ForceArg,
    #[command(flatten)]
    symbols: LegendArg,
}

pub(super) fn run(spec: Spec, args: &ConvertArgs) -> Result<(), Failure> {
    let ends_in =
        |ending: &str| args.output.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending));
    let is_picture = ends_in("svg") || ends_in("png");
    if !(is_picture || ends_in("toml") || args.output.as_os_str() == "-") {
        return Err(Failure::Usage(
            "the output must end in .toml, .svg or .png, or be - for standard output".into(),
        ));
    }
    if args.solution && !is_picture {
        return Err(Failure::Usage("--solution needs an output that ends in .svg or .png".into()));
    }
    let (item, legend) = (CatalogItem::find_unambiguous(spec, &args.input)?, args.symbols.legend());
    let output = Output::new(&args.output, Some(&item))?;
    let input = item.read_and_print_notes(spec, args.level, legend)?;
    let bytes = match is_picture {
        true => to_picture(spec, input, args.solution, ends_in("png"))?,
        false => to_toml(spec, input, legend)?.into_bytes(),
    };
    output.write(bytes, args.force)
}

/// The one maze of `input` as the game plays it. Whatever that took guessing is said.
pub(super) fn playable_maze(spec: Spec, input: PackSource) -> Result<(Source, format::Document), Failure> {
    let (source, document) = input.into_maze()?;
    say_guesses(&source, &document);
    let (document, notes) = spec.with_markers(&document);
    say_notes(&notes);
    say_if_no_exit(spec, &source, &document);
    Ok((source, document))
}

fn to_picture(spec: Spec, input: PackSource, has_solution: bool, is_png: bool) -> Result<Vec<u8>, Failure> {
    let (source, document) = playable_maze(spec, input)?;
    let maze = document.maze();
    let way = has_solution.then(|| (spec.way_out)(maze)).transpose().map_err(|problem| {
        let verdict = if problem.is_error() { "there is no way" } else { "cannot tell the way" };
        Failure::Input(format!(
            "{}: {verdict} from the start to an exit: {}",
            source.name(),
            problem.message()
        ))
    })?;
    if let Some(warning) = way.as_ref().and_then(|way| way.warning.as_ref()) {
        super::say(&format!("warning: {warning}"));
    }
    let route = way.as_ref().map(|way| &way.cells[..]);
    Ok(if is_png { format::to_png(maze, route) } else { format::to_svg(maze, route).into_bytes() })
}

/// A TOML file is copied, and gains `legend`: printing it anew would lose its comments and its own legend.
pub(super) fn to_toml(spec: Spec, input: PackSource, legend: &Legend) -> Result<String, Failure> {
    let pack = &input.pack;
    let copy = |source: &Source| Ok(format::embed_legend(&format::decode(source.bytes())?, legend));
    if input.is_several() && input.is_folder() {
        let (ready, notes) = spec.pack_with_markers(pack);
        say_notes(&notes);
        for level in ready.levels() {
            let Ok(document) = level.document() else { continue };
            say_guesses(input.source_of(level), document);
            say_if_no_exit(spec, input.source_of(level), document);
        }
        return ready.to_toml().map_err(|problems| input.failure(&problems));
    }
    if input.is_several() {
        return match pack.levels().iter().find_map(|level| level.document().err()) {
            Some(problems) => Err(input.failure(problems)),
            None => copy(&input.whole),
        };
    }
    let is_copied = pack.is_one_maze();
    let (source, document) = playable_maze(spec, input)?;
    match document.format() {
        Format::Toml if is_copied => copy(&source),
        _ => Ok(format::to_toml(document.maze())),
    }
}

fn say_if_no_exit(spec: Spec, source: &Source, document: &format::Document) {
    if spec.needs_exit() && document.format() != Format::Toml && document.maze().goals().next().is_none() {
        super::say(&format!("note: {} has no bare floor for an exit, so none is written", source.name()));
    }
}
