//! A row of the menu with its values, and which of them are chosen.

use std::collections::BTreeSet;

use grid_core::{Dir, Maze};

use crate::draw::widgets::step_round;
use crate::options::{Choices, GameOption, MenuRow};
use crate::{GameSpec, PlayRequest};

#[derive(Debug)]
pub struct MenuOption {
    pub row: &'static MenuRow,
    /// All but the usual one.
    pub values: Vec<MenuValue>,
    /// Indexes into `values`. With none, the row is as usual.
    chosen: BTreeSet<usize>,
}

#[derive(Debug)]
pub struct MenuValue {
    pub id: String,
    pub label: String,
    pub option: &'static GameOption,
    argument: String,
}

impl MenuOption {
    /// The id of the level to start on.
    pub const LEVEL: &str = "level";

    pub fn is_on(&self, index: usize) -> bool {
        self.chosen.contains(&index)
    }

    /// Turns one value on or off. Unless the row can mix them, that turns the others off.
    pub fn toggle(&mut self, index: usize) {
        self.chosen.retain(|&other| other == index || self.row.can_mix);
        if !self.chosen.remove(&index) {
            self.chosen.insert(index);
        }
    }

    /// Goes to the value before or after, alone.
    pub fn step(&mut self, dir: Dir) {
        let place = self.chosen.last().map_or(0, |index| index + 1);
        self.chosen = step_round(place, self.values.len() + 1, dir).checked_sub(1).into_iter().collect();
    }

    /// What is chosen, as it is stored.
    pub fn id(&self) -> String {
        self.joined(|value| &value.id, "+").unwrap_or_else(|| self.row.usual.to_owned())
    }

    pub fn choose(&mut self, id: &str) {
        let known = id.split('+').filter_map(|id| self.values.iter().position(|value| value.id == id));
        self.chosen = known.take(if self.row.can_mix { usize::MAX } else { 1 }).collect();
    }

    /// What is chosen, for a game on `maze`.
    pub fn label(&self, maze: Option<&Maze>) -> String {
        self.joined(|value| &value.label, ", ").unwrap_or_else(|| self.usual_label(maze))
    }

    pub fn usual_label(&self, maze: Option<&Maze>) -> String {
        let of_maze = self.row.usual_on.zip(maze).map(|(usual_on, maze)| format!("{} (own)", usual_on(maze)));
        of_maze.unwrap_or_else(|| self.row.usual.to_owned())
    }

    pub fn count_chosen(&self) -> usize {
        self.chosen.len()
    }

    /// Whether it does anything for a game on `maze`, which may be one of several levels.
    pub fn applies(&self, maze: Option<&Maze>, has_levels: bool) -> bool {
        maze.is_none_or(|maze| (self.row.applies)(maze, has_levels))
    }

    /// Whether the menu has it. Over a pack or a course, the list of levels replaces a game's own row for the level.
    pub fn is_shown(&self, has_levels: bool) -> bool {
        !has_levels || self.row.id != Self::LEVEL
    }

    fn apply(&self, request: &mut PlayRequest) {
        for MenuValue { option, argument, .. } in self.chosen.iter().map(|&index| &self.values[index]) {
            option.apply(request, argument).expect("the menu offers only what an option takes");
        }
    }

    fn joined(&self, part: fn(&MenuValue) -> &str, between: &str) -> Option<String> {
        let parts: Vec<&str> = self.chosen.iter().map(|&index| part(&self.values[index])).collect();
        (!parts.is_empty()).then(|| parts.join(between))
    }
}

impl PlayRequest {
    /// With what a menu shows: its `options` over `maze`, and the `level` of a pack or a course.
    pub fn with_menu(mut self, options: &[MenuOption], maze: Option<&Maze>, level: Option<u32>) -> Self {
        let counts =
            |option: &&MenuOption| option.is_shown(level.is_some()) && option.applies(maze, level.is_some());
        options.iter().filter(counts).for_each(|option| option.apply(&mut self));
        Self { level: level.or(self.level), is_from_menu: true, ..self }
    }
}

impl GameSpec {
    /// The rows of the menu, in the order in which the options first name them.
    pub fn menu_options(&self) -> Vec<MenuOption> {
        let mut rows: Vec<MenuOption> = Vec::new();
        for option in self.options {
            let Some((row, choices)) = option.menu else { continue };
            let index = rows.iter().position(|known| known.row.id == row.id).unwrap_or_else(|| {
                rows.push(MenuOption { row, values: Vec::new(), chosen: BTreeSet::new() });
                rows.len() - 1
            });
            let mut add = |id: &str, label: &str, argument: &str| {
                let value =
                    MenuValue { id: id.into(), label: label.into(), option, argument: argument.into() };
                rows[index].values.push(value);
            };
            match choices {
                Choices::Listed(choices) => {
                    choices.iter().for_each(|(id, label, argument)| add(id, label, argument))
                }
                Choices::Numbers(first, last) => {
                    (first..=last).map(|it| it.to_string()).for_each(|it| add(&it, &it, &it))
                }
            }
        }
        rows
    }
}
