//! Capitals and digits as strokes, for words that are part of a picture.

use super::shape::Shape;

/// A letter, then its strokes. A stroke is a run of points, each a digit across (0 to 4) and one down (0 to 6).
const STROKES: [&str; 50] = [
    "A 060210304246 0444",
    "B 06003041423303 3344453606",
    "C 4130100105163645",
    "D 06002042442606",
    "E 40000646 0333",
    "F 400006 0333",
    "G 41301001051636454323",
    "H 0006 4046 0343",
    "I 1030 2026 1636",
    "J 4045361605",
    "K 0006 401346 0313",
    "L 000646",
    "M 0600234046",
    "N 06004640",
    "O 100105163645413010",
    "P 06003041433404",
    "Q 100105163645413010 2446",
    "R 06003041423303 2346",
    "S 413010010213334445361605",
    "T 0040 2026",
    "U 000516364540",
    "V 002640",
    "W 0006234640",
    "X 0046 4006",
    "Y 002340 2326",
    "Z 00400646",
    "0 100105163645413010",
    "1 112026 1636",
    "2 01103041420646",
    "3 01103041423323 334445361605",
    "4 36300444",
    "5 400002324345361605",
    "6 30100105163645443303",
    "7 004016",
    "8 13020110304142331304051636454433",
    "9 16364541301001021343",
    "! 2024 2626",
    "- 1333",
    ", 2617",
    ". 2626",
    ": 2222 2525",
    "/ 4006",
    "* 2125 0244 4204",
    "+ 2125 0343",
    "' 2021",
    "? 01103041422324 2626",
    "↑ 2026 022042",
    "← 0343 210325",
    "↓ 2026 042644",
    "→ 0343 214325",
];

/// From one letter to the next, where a letter is 6 high.
const ADVANCE: f32 = 6.4;

/// The width of `text` in letters of `height`.
pub fn text_width(text: &str, height: f32) -> f32 {
    (text.chars().count() as f32 * ADVANCE - (ADVANCE - 4.0)) * height / 6.0
}

/// The strokes of `text` in capitals of `height`, centred on the origin. What the font lacks is a space.
pub fn lettering(text: &str, height: f32, radius: f32) -> impl Iterator<Item = Shape> {
    let (unit, left) = (height / 6.0, -text_width(text, height) / 2.0);
    text.chars().enumerate().flat_map(move |(place, letter)| {
        let strokes = STROKES.iter().find_map(|strokes| strokes.strip_prefix(letter.to_ascii_uppercase()));
        strokes.unwrap_or_default().split_whitespace().map(move |stroke| {
            let point = |pair: &[u8]| {
                (
                    left + (place as f32 * ADVANCE + f32::from(pair[0] - b'0')) * unit,
                    (f32::from(pair[1] - b'0') - 3.0) * unit,
                )
            };
            Shape::line(&stroke.as_bytes().chunks(2).map(point).collect::<Vec<_>>(), radius)
        })
    })
}
