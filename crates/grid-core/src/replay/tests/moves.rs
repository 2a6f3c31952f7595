use super::*;

fn letters(moves: &Moves) -> String {
    moves.iter().map(|key| key.map_or('.', Dir::letter)).collect()
}

#[test]
fn a_number_counts_the_letter_before_it() {
    for (text, expected) in [
        ("R3.2U", "RRR..U"),
        (" l\td 2\r\n", "LDD"),
        ("U0R", "R"),
        ("RU0R", "RR"),
        ("", ""),
        (".11", "..........."),
    ] {
        assert_eq!(letters(&text.parse().unwrap()), expected);
    }
}

#[test]
fn an_error_names_the_column_and_the_cause() {
    let error = |text: &str| text.parse::<Moves>().unwrap_err().to_string();
    assert_eq!(error("R3 x"), "column 4: `x` is no move (use U, L, D, R, or . for no key)");
    assert_eq!(error(" 3R"), "column 2: a count needs a move before it, as in `R3`");
    assert!(error("R\x1b").starts_with("column 2: `?`"));
}

#[test]
fn the_limit_is_exact_and_costs_no_memory() {
    assert_eq!("R19999999U".parse::<Moves>().unwrap().len(), 20_000_000);
    for (text, column) in [("R20000000U", 10), ("UR20000000", 2), ("R99999999999999999999999999", 1)] {
        let error = text.parse::<Moves>().unwrap_err();
        assert!(error.column() == column && error.to_string().contains("20 million"), "{error}");
    }
}

#[test]
fn moves_behave_as_the_list_of_their_keys() {
    for seed in 0..200 {
        let mut rng = Rng::new(seed);
        let text: String = (0..rng.below(30)).map(|_| *rng.pick(&['U', 'L', '.', '.']).unwrap()).collect();
        let mut moves: Moves = text.parse().unwrap();
        assert_eq!(moves.to_string().parse(), Ok(moves.clone()));
        assert!(moves.to_string().len() <= text.len());
        assert!(moves.iter().eq((0..moves.len()).map(|position| moves.get(position).dir())));
        let kept = rng.below(32) as usize;
        moves.truncate(kept as u64);
        assert_eq!(Ok(moves), text[..kept.min(text.len())].parse());
    }
}

#[test]
fn diagonals_and_buttons_stand_in_brackets() {
    use crate::games::{Button, Keys};

    let moves: Moves = "(l u)2 (u) (zRa)".parse().unwrap();
    let (diagonal, armed) =
        (Keys::toward(crate::Pos::new(-5, -1)), Keys::from(Dir::Right).with(Button::A).with(Button::Z));
    assert_eq!(Vec::from_iter(moves.keys()), [diagonal, diagonal, Dir::Up.into(), armed]);
    assert_eq!(moves.to_string(), "(UL)2U(RAZ)");
    assert!(["A", "(UD)", "(U", "(Q)", ")"].iter().all(|wrong| wrong.parse::<Moves>().is_err()));
}
