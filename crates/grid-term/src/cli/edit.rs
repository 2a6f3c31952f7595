use super::args::EditArgs;
use crate::editor::{Editor, Opening};
use crate::shell::{self, Context};
use crate::store::Places;
use crate::terminal::Loading;
use crate::{Cabinet, Failure};

pub(super) fn run<C: Cabinet>(args: &EditArgs) -> Result<(), Failure> {
    let (places, _loading) = (Places::find(), Loading::start());
    let folder = places.as_ref().map(Places::mazes);
    let sheet = args
        .file
        .as_deref()
        .map(|file| Opening::find::<C>(file, args.level, args.symbols.legend(), folder.as_deref()))
        .transpose()?;
    let mut context = Context::of_player(args.look);
    let editor = Editor::<C>::new(sheet, places, &mut context);
    shell::run(C::ABOUT.title, vec![Box::new(editor)], context)
}
