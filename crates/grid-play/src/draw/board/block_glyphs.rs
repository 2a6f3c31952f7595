//! The character that shows a pattern of pixels. A pattern has a bit for each pixel, by rows from the lowest bit.

use std::sync::LazyLock;

use crate::draw::Form;

/// What all fonts have. Between two that are equally near to a pattern, the earlier is taken.
const COMMON: [(u8, char); 14] = [
    (0x00, ' '),
    (0x05, '▘'),
    (0x0a, '▝'),
    (0x50, '▖'),
    (0xa0, '▗'),
    (0x55, '▌'),
    (0xaa, '▐'),
    (0x5a, '▞'),
    (0xa5, '▚'),
    (0xf5, '▙'),
    (0xfa, '▟'),
    (0xf0, '▄'),
    (0xc0, '▂'),
    (0xfc, '▆'),
];

/// The other patterns that Unicode's run of octants leaves out, because they had a character before.
const OLDER_OCTANTS: [(u8, char); 6] = [
    (0x01, '\u{1cea8}'),
    (0x02, '\u{1ceab}'),
    (0x40, '\u{1cea3}'),
    (0x80, '\u{1cea0}'),
    (0x14, '\u{1fbe6}'),
    (0x28, '\u{1fbe7}'),
];

/// A character, and whether the pattern is its background.
type Block = (char, bool);

pub(super) fn of(pattern: u8, form: Form) -> Block {
    static QUADRANTS: LazyLock<Vec<Block>> = LazyLock::new(|| (0..=255).map(nearest_common).collect());
    static OCTANTS: LazyLock<Vec<Block>> = LazyLock::new(|| {
        let older = || common().chain(OLDER_OCTANTS.map(|(pattern, symbol)| (pattern, (symbol, false))));
        let mut run = ('\u{1cd00}'..).map(|symbol| (symbol, false));
        (0..=255)
            .filter_map(|it| older().find(|old| old.0 == it).map(|old| old.1).or_else(|| run.next()))
            .collect()
    });
    match form {
        Form::Octants => OCTANTS[usize::from(pattern)],
        Form::Sextants => sextant(pattern),
        _ => QUADRANTS[usize::from(pattern)],
    }
}

/// A pattern that fills the top edge is the background of its opposite, because xterm's glyphs stop short of that edge.
fn common() -> impl Iterator<Item = (u8, Block)> {
    let opposites = COMMON.into_iter().filter(|(pattern, _)| pattern & 0b11 == 0);
    let plain = COMMON.into_iter().map(|(pattern, symbol)| (pattern, (symbol, false)));
    plain.chain(opposites.map(|(pattern, symbol)| (!pattern, (symbol, true))))
}

/// It would sooner lose a pixel than add one, which rounds corners; but no column is lost whole.
fn nearest_common(wanted: u8) -> Block {
    let keeps = |pattern: u8| {
        [0x55, 0xaa].iter().all(|column| wanted & column == 0 || wanted & column & pattern != 0)
    };
    let error = |pattern: u8| 2 * (wanted & !pattern).count_ones() + 3 * (pattern & !wanted).count_ones();
    common().filter(|it| keeps(it.0)).min_by_key(|it| error(it.0)).map_or((' ', true), |it| it.1)
}

fn sextant(pattern: u8) -> Block {
    const LEFT: u8 = 0b01_0101;
    const RIGHT: u8 = 0b10_1010;
    match pattern {
        0 | 63 => (' ', pattern != 0),
        LEFT | RIGHT => ('▌', pattern == RIGHT),
        _ => {
            let index = pattern - 1 - u8::from(pattern > LEFT) - u8::from(pattern > RIGHT);
            (char::from_u32(0x1fb00 + u32::from(index)).unwrap_or(' '), false)
        }
    }
}
