use grid_play::Ranking;
use serde_json::json;

use crate::shell::table_lines;
use crate::store::{Places, Store};
use crate::{Failure, Spec};

pub(super) fn run(spec: Spec, as_json: bool) -> Result<(), Failure> {
    let ranking = spec.ranking;
    let mut store = Store::at(Places::find()).of_game(spec.name, ranking, spec.schema);
    let mut tables = store.tables();
    tables.sort_by_key(|table| (table.course.clone(), table.rules.clone(), table.key));
    store.take_notices().iter().for_each(|notice| super::say(&format!("note: {notice}")));
    if tables.is_empty() && !as_json {
        super::say("No scores yet.");
    }
    super::print(|out| {
        for (index, table) in tables.iter().enumerate() {
            if !as_json {
                let gap = if index == 0 { "" } else { "\n" };
                writeln!(out, "{gap}{}\n{}", table.title(), table_lines(table, ranking, 80).join("\n"))?;
                continue;
            }
            for (score, rank) in table.scores.iter().zip(1..) {
                let row = json!({
                    "table": format!("{:016x}", table.key),
                    "course": table.course,
                    "rules": table.rules,
                    "rank": rank,
                    "name": score.name,
                    "date": score.date,
                    (if ranking == Ranking::Steps { "steps" } else { "score" }): score.result,
                    "level": score.level,
                    "played_ms": score.played_ms,
                    "replay": store.replay_file(Some(score.game)).map(|file| file.display().to_string()),
                });
                writeln!(out, "{row}")?;
            }
        }
        Ok(())
    })
}
