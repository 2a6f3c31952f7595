use std::path::PathBuf;

use crate::editor::{Editor, Sheet};
use crate::shell::{self, Context};
use crate::store::Places;
use crate::{Cabinet, Failure};

#[derive(Debug, clap::Args)]
pub(super) struct EditArgs {
    /// A file, which need not exist yet, a name in your maze folder, or a built-in name to copy
    file: Option<PathBuf>,
    #[command(flatten)]
    look: super::LookArgs,
}

pub(super) fn run<C: Cabinet>(args: &EditArgs) -> Result<(), Failure> {
    let places = Places::find();
    let folder = places.as_ref().map(Places::mazes);
    let sheet = args.file.as_deref().map(|file| Sheet::find::<C>(file, folder.as_deref())).transpose()?;
    let mut context = Context::of_player(args.look);
    let editor = Editor::<C>::new(sheet, places, &mut context);
    shell::run(C::ABOUT.title, vec![Box::new(editor)], context)
}
