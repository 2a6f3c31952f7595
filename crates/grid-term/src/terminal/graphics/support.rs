//! Which pictures and mosaics a terminal can show, going by its replies.

use grid_play::draw::Form;
use ratatui::layout::Size;

/// The terminal's name, its model, the size of a cell, and its features. Every terminal answers the last.
const QUERIES: &str = "\x1b[>0q\x1b[>c\x1b[16t\x1b[c";
/// The features alone. Its cell is always of one size, and its replies come as keys.
const WINDOWS_TERMINAL_QUERIES: &str = "\x1b[c";
pub(in crate::terminal) const ASK_CELL_SIZE: &str = "\x1b[16t";

/// Others accept the kitty protocol too, but with gaps that leave trails.
const KITTY_NAMES: [&str; 3] = ["kitty", "ghostty", "konsole"];
/// These list sixel whether or not the terminal round them has it.
const MULTIPLEXERS: [&str; 3] = ["tmux", "screen", "zellij"];
/// These list sixel and spoil it. iTerm2 keeps every image, and xterm.js lays them out by a cell that it does not tell.
const BAD_AT_SIXEL: [&str; 2] = ["iterm2", "xterm.js"];
/// The features of xterm.js with images, in the versions that give no name.
const XTERM_JS: [u32; 4] = [62, 4, 9, 22];
const SIXEL: u32 = 4;

/// The terminals that give a name and draw a mosaic themselves, whatever the font, each from a version on.
const MOSAICS: [(&str, [u32; 2], Form); 8] = [
    ("kitty", [0, 40], Form::Octants),
    ("kitty", [0, 26], Form::Sextants),
    ("ghostty", [1, 2], Form::Octants),
    ("ghostty", [1, 0], Form::Sextants),
    ("foot", [1, 20], Form::Octants),
    ("foot", [1, 13], Form::Sextants),
    ("konsole", [22, 4], Form::Sextants),
    ("wezterm", [20_220_000, 0], Form::Sextants),
];

/// A window of more pixels than this is taken for a wrong reply. An 8K screen has 33 million.
const MOST_PIXELS: u64 = 40_000_000;

/// How the player wants pictures to be sent.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Graphics {
    /// In the way that the terminal says it can show, if any.
    #[default]
    Auto,
    Kitty,
    Sixel,
    Off,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::terminal) enum Protocol {
    Kitty,
    Sixel,
}

/// An answer to one of the [`QUERIES`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reply {
    Name(String),
    /// Its kind, its version and a third number.
    Model(Vec<u32>),
    CellSize(Size),
    /// Its class, and then a number for each feature.
    Features(Vec<u32>),
}

impl Reply {
    /// From a sequence without its Esc, and a string without its end.
    pub(in crate::terminal) fn read(sequence: &str) -> Option<Self> {
        if let Some(name) = sequence.strip_prefix("P>|") {
            Some(Self::Name(name.to_lowercase()))
        } else if let Some(list) = sequence.strip_prefix("[?") {
            Some(Self::Features(numbers(list.strip_suffix('c')?)))
        } else if let Some(list) = sequence.strip_prefix("[>") {
            Some(Self::Model(numbers(list.strip_suffix('c')?)))
        } else {
            let (height, width) = sequence.strip_prefix("[6;")?.strip_suffix('t')?.split_once(';')?;
            Some(Self::CellSize(Size::new(width.parse().ok()?, height.parse().ok()?)))
        }
    }
}

fn numbers(text: &str) -> Vec<u32> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

#[derive(Debug, Default)]
pub(in crate::terminal) struct Support {
    name: Option<String>,
    model: Vec<u32>,
    features: Vec<u32>,
    /// The pixels of a cell, and those by which the window was larger than its cells when that was found.
    cell: Option<(Size, [i32; 2])>,
    tells_cell_size: bool,
    window: Size,
    /// Of the window. They are zero where the system does not know.
    pixels: Size,
    is_in_multiplexer: bool,
    /// Konsole had pictures before it would give its name.
    may_be_konsole: bool,
    /// Alacritty gives no name, and programs that borrow its engine but not its glyphs give the same model.
    may_be_alacritty: bool,
    is_windows_terminal: bool,
}

fn is_plausible(cell: &Size) -> bool {
    (3..=128).contains(&cell.width) && (cell.width..=cell.width * 4).contains(&cell.height)
}

impl Support {
    pub(in crate::terminal) fn from_variables(variable: impl Fn(&str) -> String) -> Self {
        let is_set = |name| !variable(name).is_empty();
        Self {
            is_in_multiplexer: ["TMUX", "STY", "ZELLIJ"].into_iter().any(is_set)
                || MULTIPLEXERS.iter().any(|name| variable("TERM").starts_with(name)),
            may_be_konsole: is_set("KONSOLE_VERSION"),
            may_be_alacritty: is_set("ALACRITTY_WINDOW_ID") || variable("TERM").starts_with("alacritty"),
            is_windows_terminal: is_set("WT_SESSION"),
            ..Self::default()
        }
    }

    /// What to ask. Another console of Windows has nothing to offer.
    pub(in crate::terminal) fn queries(&self) -> Option<&'static str> {
        if cfg!(windows) {
            self.is_windows_terminal.then_some(WINDOWS_TERMINAL_QUERIES)
        } else {
            Some(QUERIES)
        }
    }

    pub(in crate::terminal) fn apply_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Name(name) => self.name = Some(name),
            Reply::Model(model) => self.model = model,
            Reply::CellSize(cell) if is_plausible(&cell) => {
                (self.cell, self.tells_cell_size) = (Some((cell, self.left_over(cell))), true)
            }
            Reply::CellSize(_) => {}
            Reply::Features(features) => self.features = features,
        }
    }

    /// The window's pixels that are in no cell of this size, across and down.
    fn left_over(&self, cell: Size) -> [i32; 2] {
        let left = |pixels: u16, cells: u16, each: u16| {
            i32::from(pixels) - i32::from(cells.min(9999)) * i32::from(each)
        };
        [
            left(self.pixels.width, self.window.width, cell.width),
            left(self.pixels.height, self.window.height, cell.height),
        ]
    }

    /// Takes the window's size. Returns whether there has been a zoom, and the terminal can tell the cell's new size.
    pub(in crate::terminal) fn measure(&mut self, window: Size, pixels: Size) -> bool {
        (self.window, self.pixels) = (window, pixels);
        // Some terminals count the part of a cell that a resize leaves over, and some a margin.
        let is_kept = self.cell.is_some_and(|(cell, before)| {
            let (now, each) = (self.left_over(cell), [cell.width, cell.height]);
            (0..2).all(|axis| {
                now[axis] >= before[axis].min(0) && (now[axis] - before[axis]).abs() < each[axis].into()
            })
        });
        let divided = pixels.width.checked_div(window.width).zip(pixels.height.checked_div(window.height));
        let Some(cell) = divided.map(Size::from).filter(|cell| !is_kept && is_plausible(cell)) else {
            return false;
        };
        self.cell = Some((cell, self.left_over(cell)));
        self.tells_cell_size
    }

    /// How to send pictures, and the pixels of a cell.
    pub(in crate::terminal) fn choose(&self, wanted: Graphics) -> Option<(Protocol, Size)> {
        let protocol = match wanted {
            Graphics::Auto => self.best()?,
            Graphics::Kitty => Protocol::Kitty,
            Graphics::Sixel => Protocol::Sixel,
            Graphics::Off => return None,
        };
        // Windows Terminal scales sixel from this size.
        let cell = if cfg!(windows) { Size::new(10, 20) } else { self.cell?.0 };
        let pixels: u64 =
            [cell.width, cell.height, self.window.width, self.window.height].map(u64::from).iter().product();
        (pixels <= MOST_PIXELS).then_some((protocol, cell))
    }

    fn is_among(&self, names: &[&str]) -> bool {
        self.name.as_ref().is_some_and(|own| names.iter().any(|name| own.starts_with(name)))
    }

    /// A terminal that was started from within tmux inherits its variables, but gives a name of its own.
    fn is_multiplexer(&self) -> bool {
        self.is_among(&MULTIPLEXERS) || (self.is_in_multiplexer && self.name.is_none())
    }

    fn best(&self) -> Option<Protocol> {
        let has_sixel = self.features.iter().skip(1).any(|&feature| feature == SIXEL);
        if self.is_multiplexer()
            || self.is_among(&BAD_AT_SIXEL)
            || (self.name.is_none() && self.features == XTERM_JS)
        {
            None
        } else if self.is_among(&KITTY_NAMES) || (self.may_be_konsole && self.name.is_none() && has_sixel) {
            Some(Protocol::Kitty)
        } else {
            has_sixel.then_some(Protocol::Sixel)
        }
    }

    /// The finest mosaic that is sure to show. A wrong guess would fill the screen with boxes.
    pub(in crate::terminal) fn mosaic(&self) -> Form {
        let version = numbers(self.name.as_deref().unwrap_or_default());
        let named =
            MOSAICS.iter().find(|(name, since, _)| self.is_among(&[name]) && version[..] >= since[..]);
        let is_vte = self.name.is_none() || self.is_among(&["vte"]);
        match self.model[..] {
            _ if self.is_multiplexer() => Form::Quadrants,
            [61 | 65, (7800..), 1] if is_vte => Form::Octants,
            [61 | 65, (6200..), 1] if is_vte => Form::Sextants,
            // The version is that of its engine, which was 0.23 in Alacritty 0.13.2.
            [0, (2300..), 1] if self.may_be_alacritty && self.name.is_none() => Form::Sextants,
            _ => named.map_or(Form::Quadrants, |known| known.2),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    const CELL: Size = Size::new(9, 18);

    fn support(variable: &str, replies: &[&str], pixels: (u16, u16)) -> Support {
        let mut support = Support::from_variables(|name| if name == variable { "1" } else { "" }.into());
        support.measure(Size::new(80, 24), pixels.into());
        replies.iter().filter_map(|reply| Reply::read(reply)).for_each(|reply| support.apply_reply(reply));
        support
    }

    #[test]
    fn each_terminal_gets_what_works_in_it() {
        let (kitty, sixel) = (Some(Protocol::Kitty), Some(Protocol::Sixel));
        for (variable, replies, best) in [
            ("", &["P>|kitty(0.41.1)", "[?62;c"][..], kitty),
            ("", &["P>|ghostty 1.2.0", "[?62;22c"], kitty),
            ("", &["P>|Konsole 24.08", "[?62;1;4c"], kitty),
            ("KONSOLE_VERSION", &["[?62;1;4c"], kitty),
            ("KONSOLE_VERSION", &["P>|XTerm(379)", "[?63;1;2;4c"], sixel),
            ("", &["P>|WezTerm 2024", "[?65;4;6;18;22c"], sixel),
            ("", &["P>|foot(1.13.1)", "[?62;22c"], None),
            ("", &["P>|XTerm(379)", "[?64;1;2;6;42c"], None),
            ("", &["[?4;6c"], None),
            ("", &["P>|tmux 3.5a", "[?1;2;4c"], None),
            ("STY", &["[?1;2;4c"], None),
            ("TMUX", &["P>|kitty(0.41.1)", "[?62;c"], kitty),
            ("", &["P>|iTerm2 3.5.11", "[?64;1;2;4;6;17;18;21;22c"], None),
            ("", &["[>0;276;0c", "[?62;4;9;22c"], None),
            ("", &["P>|xterm.js(6.1.0-beta.303)", "[?62;4;9;22c"], None),
            ("WT_SESSION", &["[?61;4;6;7;14;21;22;23;24;28;32;42c"], sixel),
            ("", &[], None),
        ] {
            assert_eq!(support(variable, replies, (720, 432)).best(), best, "{variable} {replies:?}");
        }
    }

    #[test]
    fn only_a_terminal_that_is_known_to_draw_them_gets_sextants_or_octants() {
        use Form::{Octants, Quadrants, Sextants};
        for (variable, replies, mosaic) in [
            ("", &["[>65;7006;1c"][..], Sextants),
            ("", &["P>|VTE(8001)", "[>61;8001;1c"], Octants),
            ("", &["[>65;5402;1c"], Quadrants),
            ("VTE_VERSION", &["P>|XTerm(379)", "[>41;379;0c"], Quadrants),
            ("VTE_VERSION", &["P>|tmux 3.3a", "[>84;0;0c"], Quadrants),
            ("STY", &["[>65;7006;1c"], Quadrants),
            ("ALACRITTY_WINDOW_ID", &["[>0;2500;1c"], Sextants),
            ("ALACRITTY_WINDOW_ID", &["[>0;1700;1c"], Quadrants),
            ("", &["[>0;2500;1c"], Quadrants),
            ("", &["P>|kitty(0.26.5)"], Sextants),
            ("", &["P>|kitty(0.41.1)"], Octants),
            ("", &["P>|foot(1.9.2)"], Quadrants),
            ("", &["P>|Konsole 24.08"], Sextants),
            ("", &["P>|WezTerm 20240203-110809-5046fc22"], Sextants),
            ("", &["P>|iTerm2 3.5.11", "[>64;2500;0c"], Quadrants),
            ("", &["[>1;95;0c"], Quadrants),
            ("", &[], Quadrants),
        ] {
            assert_eq!(support(variable, replies, (0, 0)).mosaic(), mosaic, "{variable} {replies:?}");
        }
    }

    #[test]
    #[cfg(unix)]
    fn a_resize_by_part_of_a_cell_is_no_zoom() {
        let mut support = support("", &["[6;33;16t"], (80 * 16, 24 * 33));
        for (columns, rows) in [(80, 23), (40, 12), (33, 12)] {
            for part in 0..33 {
                assert!(
                    !support.measure(
                        Size::new(columns, rows),
                        Size::new(columns * 16 + part / 3, rows * 33 + part)
                    )
                );
                assert_eq!(support.choose(Graphics::Kitty).map(|it| it.1), Some(Size::new(16, 33)));
            }
        }
        assert!(support.measure(Size::new(75, 22), Size::new(1280, 792)), "a zoom by one step");
        support.apply_reply(Reply::CellSize(Size::new(34, 72)));
        assert!(!support.measure(Size::new(75, 22), Size::new(1280, 792)), "a window measured in points");
    }

    #[test]
    fn the_players_choice_beats_the_replies() {
        let support = support("", &["P>|kitty(0.41.1)", "[?62;c"], (720, 432));
        assert_eq!(support.choose(Graphics::Sixel).map(|it| it.0), Some(Protocol::Sixel));
        assert_eq!(support.choose(Graphics::Off), None);
    }

    #[test]
    #[cfg(unix)]
    fn a_cell_is_as_told_until_a_zoom_and_never_absurd() {
        let cell = |support: &Support| support.choose(Graphics::Kitty).map(|it| it.1);
        let mut padded = support("", &["[6;18;9t"], (800, 460));
        assert_eq!(cell(&padded), Some(CELL));
        padded.measure(Size::new(40, 12), Size::new(724, 436));
        assert_eq!(cell(&padded), Some(Size::new(18, 36)));
        for wrong in ["[6;0;0t", "[6;9999;9999t", "[6;99999999999;9t", "[6;18t", "[6;2;90t"] {
            assert_eq!(cell(&support("", &[wrong], (724, 436))), Some(CELL), "{wrong}");
            assert_eq!(cell(&support("", &[wrong], (0, 0))), None, "{wrong}");
        }
    }
}
