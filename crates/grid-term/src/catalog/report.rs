//! Problems laid out as the Rust compiler does it: the line, a caret, the cause and the fix.

use std::collections::{BTreeMap, BTreeSet};

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use grid_core::{Problem, Problems, text};

/// A longer line is not quoted. Shorter ones are cut round the caret.
const LONGEST_QUOTED_BYTES: usize = 40_000;

pub(super) fn render(path: &str, file: &str, problems: &Problems) -> String {
    let wanted: BTreeSet<usize> = problems.iter().filter_map(|problem| Some(problem.place()?.0)).collect();
    let lines: BTreeMap<usize, &str> = (1..=wanted.last().copied().unwrap_or(0))
        .zip(file.lines())
        .filter(|(number, line)| line.len() <= LONGEST_QUOTED_BYTES && wanted.contains(number))
        .collect();
    let line_of = |problem: &Problem| lines.get(&problem.place()?.0).copied();
    let mut parts: Vec<String> =
        problems.iter().map(|problem| render_one(path, line_of(problem), &with_flags(problem))).collect();
    if problems.unlisted() > 0 {
        parts.push(format!("... and {} more problems in {path}", problems.unlisted()));
    }
    parts.join("\n\n")
}

/// `problem`, with any legend in its fix as the flag to paste.
pub(crate) fn with_flags(problem: &Problem) -> Problem {
    problem.with_legends_as(|legend| format!("--legend '{}'", legend.replace('\'', r"'\''")))
}

fn render_one(path: &str, line: Option<&str>, problem: &Problem) -> String {
    let level = problem.level().map(|level| format!("level {level}: ")).unwrap_or_default();
    let title = if problem.is_error() { Level::ERROR } else { Level::WARNING }
        .primary_title(level + problem.message());
    let group = match (problem.place(), line) {
        (Some((number, column)), Some(line)) => {
            // One character for one keeps the columns; padding lets the caret stand past a stripped line's end.
            let harmless: Vec<String> = line.split('\t').map(|part| text::plain(part, usize::MAX)).collect();
            let quoted =
                format!("{:column$}", harmless.join("\t"), column = column.min(LONGEST_QUOTED_BYTES));
            let (start, at) = quoted.char_indices().nth(column.saturating_sub(1)).unwrap_or((0, ' '));
            let caret = AnnotationKind::Primary.span(start..start + at.len_utf8());
            title.element(Snippet::source(quoted).path(path).line_start(number).annotation(caret))
        }
        (Some((number, column)), None) => title.element(Origin::path(path).line(number).char_column(column)),
        (None, _) => title.element(Origin::path(
            problem.cell().map_or(path.to_owned(), |cell| format!("{path}, cell {cell}")),
        )),
    };
    let group = group.elements(problem.help().map(|help| Level::HELP.message(help)));
    Renderer::plain().term_width(100).render(&[group])
}
