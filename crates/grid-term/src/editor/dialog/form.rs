//! The forms: the size, the settings, and the name to save under.

use grid_core::settings::Setting;
use grid_core::{Dir, Maze, Settings, Tile};
use ratatui::layout::Rect;

use super::field::{Field, FieldKind};
use super::list_box::{ListBox, wrapped};
use super::reply::Reply;
use crate::draw::palette;
use crate::editor::buttons::key_button;
use crate::shell::{Press, row_after};
use crate::{Key, Spec};

#[derive(Debug)]
pub(in crate::editor) struct InputForm {
    title: &'static str,
    fields: Vec<Field>,
    selected: usize,
    /// Why it was not accepted.
    error: Option<String>,
}

impl InputForm {
    const fn new(title: &'static str, fields: Vec<Field>) -> Self {
        Self { title, fields, selected: 0, error: None }
    }

    pub(in crate::editor) fn size(maze: &Maze) -> Self {
        let side = |label, about, cells: i32| {
            Field::new(
                label,
                about,
                cells.to_string(),
                FieldKind::Number { min: 1, max: Maze::MAX_SIDE as u32 },
            )
        };
        let width =
            side("width", "It grows or shrinks at the right. The outer wall moves along.", maze.width());
        let height =
            side("height", "It grows or shrinks at the bottom. The outer wall moves along.", maze.height());
        Self::new("SIZE", vec![width, height])
    }

    /// What a pack says of itself.
    pub(super) fn pack(settings: &Settings) -> Self {
        let about = [
            ("name", "The pack's title, as the menu shows it."),
            ("author", "Who made it."),
            ("description", "A few words for the menu, and before the first level."),
            ("ending", "A few words for whoever wins the last level."),
        ];
        let field = |(key, about): (&str, &str)| {
            let mut field = Field::of_setting(Setting::find(key).ok()?, settings.get(key), "");
            field.about = about.to_owned();
            Some(field)
        };
        Self::new("THE PACK", about.into_iter().filter_map(field).collect())
    }

    /// The settings of every maze, and those of this game.
    pub(in crate::editor) fn settings(spec: Spec, maze: &Maze) -> Self {
        let is_ours =
            |setting: &&Setting| setting.key().split_once('.').is_none_or(|(game, _)| game == spec.name);
        // Only `wrap` has no fixed default.
        let wrap =
            if maze.count(Tile::Exit) == 0 { "on, as it has no exit" } else { "off, as it has an exit" };
        let field =
            |setting: &'static Setting| Field::of_setting(setting, maze.settings().get(setting.key()), wrap);
        Self::new("SETUP", spec.schema.settings().filter(is_ours).map(field).collect())
    }

    pub(in crate::editor) fn name(suggestion: String) -> Self {
        let about = "It goes to your maze folder, and so into the menu. For another place, type a path such as ./maze.toml";
        Self::new("SAVE AS", vec![Field::new("name", about, suggestion, FieldKind::Text)])
    }

    pub(in crate::editor) fn text(&self) -> &str {
        self.fields[0].text()
    }

    pub(in crate::editor) fn to_size(&self) -> Result<(i32, i32), String> {
        Ok((self.fields[0].number()? as i32, self.fields[1].number()? as i32))
    }

    /// `old` with what was changed in the form. All else stays as the file has it.
    pub(in crate::editor) fn to_settings(&self, old: &Settings) -> Result<Settings, String> {
        let mut settings = old.clone();
        for field in self.fields.iter().filter(|field| field.is_changed()) {
            let key = field.setting.map_or("", Setting::key);
            match field.value()? {
                Some(value) => settings.set(key, value).map_err(|problem| problem.to_string())?,
                None => settings.unset(key),
            }
        }
        Ok(settings)
    }

    pub(in crate::editor) fn show_error(&mut self, cause: String) {
        self.error = Some(cause);
    }

    pub(super) fn key(&mut self, key: Key) -> Reply {
        self.error = None;
        let is_for_cursor = matches!(key, Key::Home | Key::End)
            && (self.fields.len() == 1 || self.fields[self.selected].is_editing);
        match row_after(Press::text(key), self.selected, self.fields.len()).filter(|_| !is_for_cursor) {
            Some(row) => self.select(row),
            None if key == Key::Enter => return Reply::Filled,
            None => self.fields[self.selected].key(key),
        }
        Reply::Stay
    }

    pub(super) fn click(&mut self, row: usize) -> Reply {
        if row == self.selected {
            return self.key(Key::Arrow(Dir::Right));
        }
        self.select(row.min(self.fields.len() - 1));
        Reply::Stay
    }

    fn select(&mut self, row: usize) {
        self.fields[self.selected].is_editing = false;
        self.selected = row;
    }

    pub(super) fn list_box(&self, window: Rect) -> ListBox {
        let width = ListBox::width_in(window, if self.fields.len() > 2 { 56 } else { 42 });
        let column = self.fields.iter().map(|field| field.label.len()).max().unwrap_or(0) + 2;
        let room = usize::from(width).saturating_sub(column + 2);
        let row = |(index, field): (usize, &Field)| {
            format!("{:column$}{}", field.label, field.shown(index == self.selected, room))
        };
        let field = &self.fields[self.selected];
        let mut below = match &self.error {
            Some(cause) => wrapped(cause, width, palette::RED),
            None => wrapped(&field.about, width, palette::GRAY),
        };
        // The frame keeps its size from row to row.
        let tallest = self.fields.iter().map(|field| wrapped(&field.about, width, palette::GRAY).len()).max();
        below.resize(below.len().max(tallest.unwrap_or(0)), Default::default());

        let mut keys = vec![key_button("enter", "ok", Key::Enter), key_button("esc", "cancel", Key::Esc)];
        if self.fields.len() > 1 {
            keys.push(key_button("↑↓", "row", Key::Arrow(Dir::Down)));
        }
        let change = if field.is_typed() { "or type" } else { "change" };
        keys.extend(field.has_arrows().then_some(key_button("←→", change, Key::Arrow(Dir::Right))));
        let rows = self.fields.iter().enumerate().map(row).collect();
        ListBox { title: self.title, width, above: Vec::new(), rows, selected: self.selected, below, keys }
    }
}
