//! Changing one key of a TOML file, and keeping the comments and the layout around it.

use toml_edit::{Array, Decor, DocumentMut, Item, RawString, Table, TableLike, Value};

use super::keys::{split_key, usual_spelling};
use super::print::literal;
use crate::settings;
use crate::text::quoted;

pub(super) fn set(file: &mut DocumentMut, key: &str, value: &settings::Value) -> Option<()> {
    let (section_name, name) = split_key(key);
    let table = section(file, section_name)?;
    let new: Value = literal(value).parse().ok()?;
    match (entry(table, name).and_then(Item::as_value_mut), value) {
        (Some(Value::Array(array)), settings::Value::List(words)) => write_words(array, words)?,
        (Some(old), _) => replace(old, new),
        (None, _) => {
            table.insert(name, Item::Value(new));
            if section_name.is_empty() {
                move_above_map(file.as_table_mut(), name);
            }
        }
    }
    Some(())
}

/// Unless the map comes first, in which case the comment above it heads the file.
fn move_above_map(table: &mut Table, name: &str) {
    let mut order: Vec<String> =
        table.iter().map(|(key, _)| key.to_owned()).filter(|key| key != name).collect();
    if let Some(map @ 1..) = order.iter().position(|key| usual_spelling(key) == "map") {
        order.insert(map, name.to_owned());
        let rank = |key: &str| order.iter().position(|known| known == key);
        table.sort_values_by(|a, _, b, _| rank(a).cmp(&rank(b)));
    }
}

/// The comments of a key outlive it: they go to the next key, or else to the end of the file.
pub(super) fn remove(file: &mut DocumentMut, key: &str) -> Option<()> {
    let (section_name, name) = split_key(key);
    let table = section(file, section_name)?;
    let spelling = spelling_in(table, name)?;
    let keys = table.iter().filter(|(_, item)| item.is_value()).map(|(key, _)| key);
    let next = keys.skip_while(|&key| key != spelling).nth(1).map(str::to_owned);
    let above = raw(table.key(&spelling)?.leaf_decor().prefix()).to_owned();
    let removed = table.remove(&spelling)?;
    let comments = comments_in(&above) + &comments_of(removed.as_value()?);
    if comments.is_empty() {
        return Some(());
    }
    match next.and_then(|next| table.key_mut(&next)) {
        Some(mut next) => {
            let decor = next.leaf_decor_mut();
            decor.set_prefix(comments + raw(decor.prefix()));
        }
        None => file.set_trailing(comments + raw(Some(file.trailing()))),
    }
    Some(())
}

/// The comments around a value and, if it is a list, among its items.
fn comments_of(value: &Value) -> String {
    let inside = value
        .as_array()
        .map(|array| array.iter().map(comments_of).collect::<String>() + raw(Some(array.trailing())));
    let parts =
        [raw(value.decor().prefix()), inside.as_deref().unwrap_or_default(), raw(value.decor().suffix())];
    parts.map(comments_in).concat()
}

fn comments_in(decor: &str) -> String {
    decor.lines().map(str::trim).filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect()
}

pub(super) fn raw(text: Option<&RawString>) -> &str {
    text.and_then(RawString::as_str).unwrap_or_default()
}

/// Changes an array of strings item by item, which keeps its layout and the comments in it.
pub(super) fn write_words(array: &mut Array, words: &[String]) -> Option<()> {
    while array.len() > words.len() {
        let comments = comments_of(&array.remove(array.len() - 1));
        if !comments.is_empty() {
            array.set_trailing(format!(" {comments}{}", raw(Some(array.trailing())).trim_start()));
        }
    }
    let last_prefix = raw(array.iter().last().and_then(|last| last.decor().prefix()));
    let prefix = last_prefix.rfind('\n').map_or(" ", |end| &last_prefix[end..]).to_owned();
    for (index, word) in words.iter().enumerate() {
        let mut new: Value = quoted(word).parse().ok()?;
        match array.get_mut(index) {
            Some(old) if old.as_str() == Some(word) => {}
            Some(old) => replace(old, new),
            None => {
                // What stood between the last item and the bracket stays next to the bracket.
                let last = array.get_mut(index.wrapping_sub(1)).map(Value::decor_mut);
                *new.decor_mut() = Decor::new(&prefix, raw(last.as_ref().and_then(|last| last.suffix())));
                last.into_iter().for_each(|last| last.set_suffix(""));
                array.push_formatted(new);
            }
        }
    }
    Some(())
}

pub(super) fn replace(old: &mut Value, mut new: Value) {
    *new.decor_mut() = old.decor().clone();
    *old = new;
}

/// The section `name`, which is added if need be, or the top of the file if `name` is empty.
pub(super) fn section<'a>(file: &'a mut DocumentMut, name: &str) -> Option<&'a mut dyn TableLike> {
    if name.is_empty() {
        return Some(file.as_table_mut());
    }
    let spelling = spelling_in(file.as_table(), name).unwrap_or_else(|| name.to_owned());
    file.entry(&spelling).or_insert_with(toml_edit::table).as_table_like_mut()
}

pub(super) fn entry<'a>(table: &'a mut dyn TableLike, name: &str) -> Option<&'a mut Item> {
    table.get_mut(&spelling_in(table, name)?)
}

fn spelling_in(table: &dyn TableLike, name: &str) -> Option<String> {
    table.iter().map(|(key, _)| key).find(|key| usual_spelling(key) == name).map(str::to_owned)
}
