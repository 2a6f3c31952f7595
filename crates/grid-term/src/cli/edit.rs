use super::args::EditArgs;
use crate::editor::{Editor, Opening};
use crate::shell::{self, Launcher};
use crate::store::Places;
use crate::{Failure, Spec};

pub(super) fn run(spec: Spec, launcher: Launcher, args: &EditArgs) -> Result<(), Failure> {
    shell::run(spec, &args.look, |context| {
        let places = Places::find();
        let folder = places.as_ref().map(Places::mazes);
        let open = |file| Opening::find(spec, file, args.level, args.symbols.legend(), folder.as_deref());
        let opening = args.file.as_deref().map(open).transpose()?;
        Ok(vec![Box::new(Editor::new(launcher, opening, places, context))])
    })
}
