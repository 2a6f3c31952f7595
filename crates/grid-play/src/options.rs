//! A game's options. One row gives an option's flag, its help, what it sets, and its place in the menu.

use grid_core::Maze;
use grid_core::bots::Strength;
use grid_core::games::Setup;
use grid_core::settings::{Kind, Setting};

use crate::request::typed_value;
use crate::{PlayRequest, daily};

/// Changes a request by the option's argument, which is empty for a switch, or says what is wrong with that.
type Apply = fn(&mut PlayRequest, &str) -> Result<(), String>;

/// A value of a menu row: its stored id, which never changes, its label, and the option's argument.
type Choice = (&'static str, &'static str, &'static str);

#[derive(Debug, Clone, Copy)]
pub struct GameOption {
    /// Its long flag, without the dashes.
    pub flag: &'static str,
    pub help: &'static str,
    /// What the help calls its argument. A switch has none.
    pub value_name: Option<&'static str>,
    /// What stands for an argument that is left out.
    pub implied: Option<&'static str>,
    /// The flags that it cannot go with. `maze` stands for any named maze.
    pub conflicts: &'static [&'static str],
    effect: Effect,
    pub(crate) menu: Option<(&'static MenuRow, Choices)>,
}

#[derive(Debug, Clone, Copy)]
enum Effect {
    /// Sets the setting with this key.
    Set(&'static str),
    /// With the words that it takes, if they can be listed.
    Call(Apply, &'static [&'static str]),
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Choices {
    Listed(&'static [Choice]),
    Numbers(u32, u32),
}

/// A row of the menu, to which options add their values.
#[derive(Debug)]
pub struct MenuRow {
    /// Its key among the stored choices, which never changes.
    pub id: &'static str,
    pub label: &'static str,
    /// What it does, in a sentence.
    pub about: &'static str,
    /// Its first value, which sets nothing.
    pub usual: &'static str,
    /// What that comes to on a maze, where the maze decides.
    pub usual_on: Option<fn(&Maze) -> String>,
    /// Whether several of its values can be on at once.
    pub can_mix: bool,
    /// Whether it does anything, given the chosen maze and whether that is one of several.
    pub applies: fn(&Maze, bool) -> bool,
}

impl MenuRow {
    pub const fn new(
        id: &'static str,
        label: &'static str,
        usual: &'static str,
        about: &'static str,
    ) -> Self {
        Self { id, label, about, usual, usual_on: None, can_mix: false, applies: |_, _| true }
    }
}

impl GameOption {
    /// A switch that does what `apply` does.
    pub const fn new(flag: &'static str, help: &'static str, apply: Apply) -> Self {
        let effect = Effect::Call(apply, &[]);
        Self { flag, help, value_name: None, implied: None, conflicts: &[], effect, menu: None }
    }

    /// A switch that gives the setting `key` this `value`.
    pub const fn switch(
        flag: &'static str,
        key: &'static str,
        value: &'static str,
        help: &'static str,
    ) -> Self {
        Self { implied: Some(value), effect: Effect::Set(key), ..Self::new(flag, help, |_, _| Ok(())) }
    }

    /// An option whose argument is the value of the setting `key`.
    pub const fn setting(
        flag: &'static str,
        value_name: &'static str,
        key: &'static str,
        help: &'static str,
    ) -> Self {
        Self { implied: None, ..Self::switch(flag, key, "", help).taking(value_name) }
    }

    pub const fn taking(self, value_name: &'static str) -> Self {
        Self { value_name: Some(value_name), ..self }
    }

    pub const fn not_with(self, conflicts: &'static [&'static str]) -> Self {
        Self { conflicts, ..self }
    }

    pub const fn in_menu(self, row: &'static MenuRow, choices: &'static [Choice]) -> Self {
        Self { menu: Some((row, Choices::Listed(choices))), ..self }
    }

    pub const fn in_menu_from_to(self, row: &'static MenuRow, first: u32, last: u32) -> Self {
        Self { menu: Some((row, Choices::Numbers(first, last))), ..self }
    }

    pub const fn level(help: &'static str) -> Self {
        let apply: Apply = |request, number| {
            request.level = Some(number_up_to(Setup::MAX_LEVEL, number)?);
            Ok(())
        };
        Self::new("level", help, apply).taking("N")
    }

    pub const fn players(row: &'static MenuRow) -> Self {
        let help = "With 2, a match to three wins: one player has WASD and the other the arrows";
        let apply: Apply = |request, number| {
            request.players = Some(number_up_to(2, number)? as usize);
            Ok(())
        };
        Self::new("players", help, apply).taking("N").in_menu(row, &[("two", "two", "2")])
    }

    pub const fn versus(row: &'static MenuRow) -> Self {
        let help = "Play a match against the bot, which is hard unless you say otherwise";
        let apply: Apply = |request, word| {
            request.versus = Strength::ALL.iter().copied().find(|it| it.name().eq_ignore_ascii_case(word));
            Ok(())
        };
        let choices = &[
            ("easy bot", "easy bot", "easy"),
            ("normal bot", "normal bot", "normal"),
            ("versus bot", "versus bot", "hard"),
        ];
        let option =
            Self::new("versus", help, apply).taking("STRENGTH").not_with(&["players"]).in_menu(row, choices);
        Self { implied: Some("hard"), effect: Effect::Call(apply, &["easy", "normal", "hard"]), ..option }
    }

    /// A game that has this option gets a row for it in the menu.
    pub const DAILY: Self = {
        let help = "Play the challenge that everybody has today (UTC), or had on a date such as 2026-03-31";
        let apply: Apply = |request, date| {
            request.daily = Some(daily::parse_date(date, request.today)?);
            Ok(())
        };
        let option = Self::new("daily", help, apply).taking("DATE").not_with(&["maze", "seed"]);
        Self { implied: Some("today"), ..option }
    };

    /// The words that it takes, if they can be listed, and whether it takes several.
    pub fn words(&self, schema: grid_core::Schema) -> (&'static [&'static str], bool) {
        match self.effect {
            Effect::Call(_, words) => (words, false),
            Effect::Set(key) => match schema.setting(key).map(Setting::kind) {
                Ok(Kind::Choice { options, .. }) => (options, false),
                Ok(Kind::List { options, .. }) => (options, true),
                _ => (&[], false),
            },
        }
    }

    /// Changes `request` by this option, or says what is wrong with `argument`.
    pub fn apply(&self, request: &mut PlayRequest, argument: &str) -> Result<(), String> {
        let argument = self.implied.filter(|_| argument.is_empty()).unwrap_or(argument);
        match self.effect {
            Effect::Call(apply, _) => apply(request, argument),
            Effect::Set(key) => request
                .spec
                .schema
                .setting(key)
                .and_then(|setting| request.rules.set(key, typed_value(setting, argument)))
                .map_err(|problem| problem.to_string()),
        }
    }
}

fn number_up_to(most: u32, text: &str) -> Result<u32, String> {
    let number = text.parse().ok().filter(|number| (1..=most).contains(number));
    number.ok_or_else(|| format!("write a whole number from 1 to {most}"))
}

/// Reads `WxH`.
pub fn parse_size(text: &str) -> Result<(i32, i32), String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=Maze::MAX_SIDE).contains(side));
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| side(width).zip(side(height)))
        .ok_or_else(|| format!("write a size such as 30x20, with each side from 1 to {}", Maze::MAX_SIDE))
}
