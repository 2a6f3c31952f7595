use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::settings::file::{FORMS, GRAPHICS, THEMES, named};
use crate::draw::{Form, Look, Theme};
use crate::terminal::Graphics;

#[derive(Debug, Clone, Copy, Default, clap::Args)]
pub struct LookArgs {
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
    /// The colours, whatever the settings say
    #[arg(long, value_parser = one_of(&THEMES), ignore_case = true)]
    theme: Option<Theme>,
    /// The drawing to use, whatever the settings say and the window fits
    #[arg(long, value_parser = one_of(&FORMS), ignore_case = true)]
    form: Option<Form>,
    /// How to send pictures to the terminal, whatever the settings say
    #[arg(long, value_parser = one_of(&GRAPHICS), ignore_case = true)]
    pub(super) graphics: Option<Graphics>,
    /// Start with the sound off, whatever the settings say
    #[arg(long)]
    pub(super) mute: bool,
}

impl LookArgs {
    /// `look`, except where a flag says otherwise.
    pub(crate) fn over(self, look: Look) -> Look {
        let (theme, form) = (self.theme.unwrap_or(look.theme), self.form.unwrap_or(look.form));
        Look {
            theme,
            form,
            is_form_fixed: self.form.is_some(),
            is_ascii: self.ascii || look.is_ascii,
            ..look
        }
    }
}

fn one_of<T: Copy + Send + Sync>(choices: &'static [(&str, T)]) -> impl TypedValueParser<Value = T> {
    let names =
        choices.iter().map(|(name, _)| PossibleValue::new(name).alias(name.replace("color", "colour")));
    PossibleValuesParser::new(names).try_map(|name| named(choices, &name).ok_or("there is no such choice"))
}
