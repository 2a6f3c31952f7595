//! The manual and the JSON Schema say what the parser does.
//!
//! After a change to the settings table, `UPDATE_DOCS=1 cargo test -p grid-core --test maze_manual` writes the schema anew.
#![cfg(all(feature = "games", feature = "imports"))]

use std::path::{Path, PathBuf};
use std::sync::Once;
use std::{env, fs};

use grid_core::games::{maze::Escape, pacman::Pacman, snake::Snake};
use grid_core::settings::{Kind, Setting};
use grid_core::{Game, Maze, Problems, Tile, format};
use serde_json::{Value, json};

const STALE: &str = "out of date: run `UPDATE_DOCS=1 cargo test -p grid-core --test maze_manual`";

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name)
}

fn page(name: &str) -> String {
    static UPDATE: Once = Once::new();
    UPDATE.call_once(|| {
        if env::var_os("UPDATE_DOCS").is_some() {
            fs::write(path("maze.schema.json"), format!("{:#}\n", schema())).unwrap();
        }
    });
    fs::read_to_string(path(name)).unwrap()
}

fn schema() -> Value {
    let tiles: Vec<&str> = Tile::ALL.iter().map(|tile| tile.name()).collect();
    let row = json!({ "type": "string", "maxLength": Maze::MAX_SIDE });
    let mut properties = json!({
        "format": { "description": "The version of the file format.", "const": 1 },
        "map": {
            "description": "The picture: # wall, space floor, . dot, o pellet, P player, G ghost, - door, F fruit, E exit, ~ slow, ^ no-up, 1 to 4 portals, A < v > one-way cells, r n b y keys, R N B Y locks, * gem, : ice.",
            "oneOf": [
                { "type": "string", "minLength": 1 },
                { "type": "array", "items": row, "minItems": 1, "maxItems": Maze::MAX_SIDE },
            ],
        },
        "legend": {
            "description": "More characters for the map, or other meanings for the usual ones.",
            "type": "object",
            "propertyNames": { "minLength": 1, "maxLength": 1 },
            "additionalProperties": { "enum": tiles },
        },
    });
    for setting in Setting::ALL {
        let Some((section, name)) = setting.key().split_once('.') else {
            properties[setting.key()] = property(setting);
            continue;
        };
        let table = &mut properties[section];
        table["description"] = json!(format!("The rules of `{section}`."));
        table["type"] = json!("object");
        table["additionalProperties"] = json!(false);
        table["properties"][name] = property(setting);
    }
    let mut level = json!({ "type": "object", "additionalProperties": false, "properties": properties });
    level["properties"].as_object_mut().unwrap().iter_mut().for_each(|(key, property)| {
        *property = json!({ "$ref": format!("#/properties/{key}") });
    });
    properties["level"] = json!({
        "description": "The levels of a pack. The keys at the top are their defaults.",
        "type": "array",
        "minItems": 1,
        "items": level,
    });
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Grid Arcade maze or pack",
        "type": "object",
        "anyOf": [{ "required": ["map"] }, { "required": ["level"] }],
        "additionalProperties": false,
        "properties": properties,
    })
}

fn property(setting: &Setting) -> Value {
    let rgb = json!({ "type": "string", "pattern": "^#[0-9a-fA-F]{6}$" });
    let mut property = match *setting.kind() {
        Kind::Flag { .. } => json!({ "type": "boolean" }),
        Kind::Number { min, max, .. } => json!({ "type": "integer", "minimum": min, "maximum": max }),
        Kind::Text => json!({ "type": "string" }),
        Kind::Rgb => rgb,
        Kind::Choice { options, or_rgb: true, .. } => json!({ "oneOf": [{ "enum": options }, rgb] }),
        Kind::Choice { options, .. } => json!({ "enum": options }),
        Kind::List { options, .. } => json!({ "type": "array", "items": { "enum": options }, "minItems": 1 }),
        other => panic!("the schema has no form for {other:?}"),
    };
    property["description"] = json!(setting.about());
    if let Some(default) = setting.kind().default_value() {
        property["default"] = json!(default);
    }
    property
}

/// Values at the edges of what `schema` allows, and values just past them. In JSON they are also TOML.
fn probes(schema: &Value) -> (Vec<Value>, Vec<Value>) {
    let bound = |name: &str, change: i64| json!(schema[name].as_i64().unwrap() + change);
    if let Some(options) = schema["enum"].as_array() {
        return (options.clone(), vec![json!("other"), json!(1)]);
    }
    if let Some(forms) = schema["oneOf"].as_array() {
        return (
            forms.iter().flat_map(|form| probes(form).0).collect(),
            vec![json!(""), json!([]), json!(1)],
        );
    }
    match schema["type"].as_str() {
        Some("boolean") => (vec![json!(true), json!(false)], vec![json!(1), json!("other")]),
        Some("integer") => {
            (vec![bound("minimum", 0), bound("maximum", 0)], vec![bound("minimum", -1), bound("maximum", 1)])
        }
        Some("string") if schema["pattern"].is_string() => (vec![json!("#09afAF")], vec![json!("#09afAG")]),
        Some("string") => (vec![json!("#")], vec![json!(true), json!([])]),
        Some("array") => {
            let (allowed, refused) = probes(&schema["items"]);
            (vec![json!(allowed)], vec![json!(refused), json!([])])
        }
        _ => (vec![bound("const", 0)], vec![bound("const", -1), bound("const", 1)]),
    }
}

fn assert_parser_agrees(key: &str, schema: &Value) {
    if key == "level" {
        return;
    }
    let reads = |key: &str, value: &Value| {
        let map = if key == "map" { "" } else { "map = 'P'\n" };
        let is_read = format!("{map}{key} = {value}").parse::<Maze>().is_ok();
        let pack = format::Pack::read(format!("[[level]]\n{map}{key} = {value}").as_bytes()).unwrap();
        assert_eq!(pack.levels()[0].document().is_ok(), is_read, "{key} = {value} in a level");
        is_read
    };
    if schema["type"] != "object" {
        let (allowed, refused) = probes(schema);
        allowed.iter().for_each(|value| assert!(reads(key, value), "{key} = {value} is refused"));
        return refused.iter().for_each(|value| assert!(!reads(key, value), "{key} = {value} is read"));
    }
    let inner = |name: &str| format!("{key}.{name}").trim_start_matches('.').to_owned();
    match schema["properties"].as_object() {
        Some(keys) => keys.iter().for_each(|(name, schema)| assert_parser_agrees(&inner(name), schema)),
        None => assert_parser_agrees(&inner("H"), &schema["additionalProperties"]),
    }
    assert!(!reads(&inner("other"), &json!("wall")));
}

#[test]
fn the_schema_follows_the_settings_table() {
    assert!(serde_json::from_str::<Value>(&page("maze.schema.json")).unwrap() == schema(), "{STALE}");
}

#[test]
fn the_parser_draws_its_lines_where_the_schema_does() {
    assert_parser_agrees("", &serde_json::from_str(&page("maze.schema.json")).unwrap());
}

#[test]
fn every_maze_in_the_manual_plays_with_no_warning() {
    let text = page("guide.md") + &page("reference/maze-files.md");
    let blocks = text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    let mazes: Vec<&str> =
        blocks.filter(|(language, _)| ["toml", "text"].contains(language)).map(|(_, maze)| maze).collect();
    assert!(!mazes.is_empty());
    for maze in mazes {
        let pack = format::Pack::read(maze.as_bytes()).unwrap();
        assert_eq!(pack.warnings().to_string(), "", "{maze}");
        for document in pack.levels().iter().map(|level| level.document().unwrap()) {
            let document = document.with_missing_markers(document.format() != format::Format::Toml).0;
            let checks: &[fn(&Maze) -> Problems] =
                match [Tile::Exit, Tile::Dot].map(|it| document.maze().count(it)) {
                    [0, 0] => &[Snake::check],
                    [0, _] => &[Pacman::check, Snake::check],
                    _ => &[Escape::check],
                };
            for check in checks {
                assert_eq!(document.check(check).to_string(), "", "{maze}");
            }
        }
    }
}
