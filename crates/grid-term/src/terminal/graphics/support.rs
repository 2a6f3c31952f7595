//! Which pictures a terminal can show, going by its replies.

use ratatui::layout::Size;

/// The terminal's name, the size of a cell, and its features. Every terminal answers the last.
pub(in crate::terminal) const QUESTIONS: &str = "\x1b[>0q\x1b[16t\x1b[c";

/// Others accept the kitty protocol too, but with gaps that leave trails.
const KITTY_NAMES: [&str; 3] = ["kitty", "ghostty", "konsole"];
/// These list sixel whether or not the terminal round them has it.
const MULTIPLEXERS: [&str; 3] = ["tmux", "screen", "zellij"];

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

/// An answer to one of the [`QUESTIONS`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reply {
    Name(String),
    CellSize(Size),
    Features { has_sixel: bool },
}

impl Reply {
    /// From a sequence without its Esc, and a string without its end.
    pub(in crate::terminal) fn read(sequence: &str) -> Option<Self> {
        if let Some(name) = sequence.strip_prefix("P>|") {
            Some(Self::Name(name.to_lowercase()))
        } else if let Some(list) = sequence.strip_prefix("[?") {
            // The first number is the model.
            Some(Self::Features { has_sixel: list.strip_suffix('c')?.split(';').skip(1).any(|it| it == "4") })
        } else {
            let (height, width) = sequence.strip_prefix("[6;")?.strip_suffix('t')?.split_once(';')?;
            Some(Self::CellSize(Size::new(width.parse().ok()?, height.parse().ok()?)))
        }
    }
}

#[derive(Debug, Default)]
pub(in crate::terminal) struct Support {
    name: Option<String>,
    has_sixel: bool,
    /// The size that the terminal gave, and the one that the window's pixels gave at that time.
    told_cell: Option<(Size, Option<Size>)>,
    /// The window's pixels divided by its cells. A margin can make this too large.
    measured_cell: Option<Size>,
    window: Size,
    is_in_multiplexer: bool,
    /// Konsole had pictures before it would give its name.
    may_be_konsole: bool,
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
            ..Self::default()
        }
    }

    pub(in crate::terminal) fn hear(&mut self, reply: Reply) {
        match reply {
            Reply::Name(name) => self.name = Some(name),
            Reply::CellSize(cell) => {
                self.told_cell = is_plausible(&cell).then_some((cell, self.measured_cell))
            }
            Reply::Features { has_sixel } => self.has_sixel = has_sixel,
        }
    }

    /// `pixels` is zero where the system does not know.
    pub(in crate::terminal) fn measure(&mut self, window: Size, pixels: Size) {
        let cell = pixels.width.checked_div(window.width).zip(pixels.height.checked_div(window.height));
        (self.window, self.measured_cell) = (window, cell.map(Size::from).filter(is_plausible));
    }

    /// How to send pictures, and the pixels of a cell.
    pub(in crate::terminal) fn choose(&self, wanted: Graphics) -> Option<(Protocol, Size)> {
        let protocol = match wanted {
            Graphics::Auto => self.best()?,
            Graphics::Kitty => Protocol::Kitty,
            Graphics::Sixel => Protocol::Sixel,
            Graphics::Off => return None,
        };
        let cell = match self.told_cell {
            // Otherwise there has been a zoom.
            Some((told, measured)) if measured == self.measured_cell => told,
            // Windows Terminal scales sixel from this size.
            _ if cfg!(windows) => Size::new(10, 20),
            told => self.measured_cell.or(told.map(|(cell, _)| cell))?,
        };
        let pixels: u64 =
            [cell.width, cell.height, self.window.width, self.window.height].map(u64::from).iter().product();
        (pixels <= MOST_PIXELS).then_some((protocol, cell))
    }

    fn best(&self) -> Option<Protocol> {
        let is_among = |names: &[&str]| {
            self.name.as_ref().is_some_and(|own| names.iter().any(|name| own.starts_with(name)))
        };
        // A terminal that was started from within tmux inherits its variables, but gives a name of its own.
        if is_among(&MULTIPLEXERS) || (self.is_in_multiplexer && self.name.is_none()) {
            None
        } else if is_among(&KITTY_NAMES) || (self.may_be_konsole && self.name.is_none() && self.has_sixel) {
            Some(Protocol::Kitty)
        } else {
            self.has_sixel.then_some(Protocol::Sixel)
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
        replies.iter().filter_map(|reply| Reply::read(reply)).for_each(|reply| support.hear(reply));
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
            ("", &[], None),
        ] {
            assert_eq!(support(variable, replies, (720, 432)).best(), best, "{variable} {replies:?}");
        }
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
