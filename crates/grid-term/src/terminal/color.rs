use std::io::{self, Write};

use super::glyphs::is_linux_console;

/// How many colours the terminal shows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Depth {
    /// None: no colour command is sent at all.
    None,
    /// The sixteen of the terminal's own palette.
    Basic,
    /// xterm's 256.
    #[default]
    Indexed,
    /// Any.
    True,
}

impl Depth {
    /// What the environment says. Asking the terminal itself could block.
    pub fn detect() -> Self {
        Self::from_variables(|name| std::env::var(name).unwrap_or_default())
    }

    fn from_variables(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        let is_dec =
            term.strip_prefix("vt").is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()));
        // GNU screen and the Linux console have no true colour, whatever they inherit. tmux may call itself screen.
        let is_screen =
            !variable("STY").is_empty() || (term.starts_with("screen") && variable("TMUX").is_empty());
        let claims_any = ["truecolor", "24bit"].contains(&variable("COLORTERM").as_str())
            || term.ends_with("direct")
            || (cfg!(windows) && term.is_empty());
        let has_256 = ["256", "direct", "kitty", "alacritty", "foot", "wezterm", "ghostty", "vte"];
        if !variable("NO_COLOR").is_empty() || is_dec || term.ends_with("-mono") || term.ends_with("-m") {
            Self::None
        } else if is_linux_console(&term) {
            Self::Basic
        } else if claims_any && !is_screen {
            Self::True
        } else if has_256.iter().any(|word| term.contains(word)) {
            Self::Indexed
        } else {
            Self::Basic
        }
    }

    /// Writes the parameters that select the nearest colour: `base` is 30 for text and 40 for its background.
    pub(super) fn write_parameters(self, base: u8, [r, g, b]: [u8; 3], out: &mut Vec<u8>) -> io::Result<()> {
        match self {
            Self::None => Ok(()),
            Self::Basic => {
                let index = nearest_of_16([r, g, b]);
                write!(out, "{};", base + index % 8 + index / 8 * 60)
            }
            Self::Indexed => write!(out, "{};5;{};", base + 8, nearest_of_256([r, g, b])),
            Self::True => write!(out, "{};2;{r};{g};{b};", base + 8),
        }
    }
}

/// Keeps the hue before the brightness: by plain distance, dim walls would turn black.
fn nearest_of_16(rgb: [u8; 3]) -> u8 {
    let (least, most) = (rgb.into_iter().min().unwrap_or(0), rgb.into_iter().max().unwrap_or(0));
    let is_pale = least > 160;
    if most < 48 || most - least < 48 || is_pale {
        return [(64, 0), (120, 8), (215, 7)]
            .into_iter()
            .find(|&(below, _)| most < below)
            .map_or(15, |grey| grey.1);
    }
    let is_on = |channel: u8| u8::from(channel - least > (most - least) / 5 * 2);
    // So orange is the dim yellow, and stays apart from the bright one.
    let is_bright = rgb.into_iter().all(|channel| is_on(channel) == 0 || channel > 200);
    is_on(rgb[0]) + 2 * is_on(rgb[1]) + 4 * is_on(rgb[2]) + 8 * u8::from(is_bright)
}

fn nearest_of_256(rgb: [u8; 3]) -> u8 {
    let steps = rgb.map(|channel| if channel < 48 { 0 } else { (channel.max(75) - 35) / 40 });
    let in_cube = steps.map(|step| if step == 0 { 0 } else { 55 + 40 * step });
    let mean = rgb.into_iter().map(u32::from).sum::<u32>() / 3;
    let grey_step = (mean.saturating_sub(3) / 10).min(23) as u8;
    let error = |shown: [u8; 3]| (0..3).map(|i| u32::from(shown[i].abs_diff(rgb[i])).pow(2)).sum::<u32>();
    // The cube has no dark tints, and a grey is often nearer; but a hue that is there must not be lost.
    let chroma = rgb.into_iter().max().unwrap_or(0) - rgb.into_iter().min().unwrap_or(0);
    if chroma < 48 && error([8 + 10 * grey_step; 3]) < error(in_cube) {
        232 + grey_step
    } else {
        16 + 36 * steps[0] + 6 * steps[1] + steps[2]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn depth(variables: &[(&str, &str)]) -> Depth {
        Depth::from_variables(|name| {
            variables.iter().find(|pair| pair.0 == name).map_or("", |pair| pair.1).into()
        })
    }

    #[test]
    fn colours_step_down_with_the_environment() {
        assert_eq!(depth(&[("TERM", "xterm-256color"), ("COLORTERM", "truecolor")]), Depth::True);
        assert_eq!(depth(&[("TERM", "tmux-256color"), ("NO_COLOR", "")]), Depth::Indexed);
        assert_eq!(depth(&[("TERM", "linux")]), Depth::Basic);
        assert_eq!(depth(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]), Depth::None);
    }

    #[test]
    fn an_inherited_colorterm_counts_only_where_it_can_be_true() {
        let with = |term, other| depth(&[("TERM", term), ("COLORTERM", "truecolor"), (other, "1")]);
        assert_eq!(with("screen.xterm-256color", ""), Depth::Indexed);
        assert_eq!(with("xterm-256color", "STY"), Depth::Indexed);
        assert_eq!([with("screen", "STY"), with("linux", "")], [Depth::Basic; 2]);
        assert_eq!(with("screen-256color", "TMUX"), Depth::True);
    }

    #[test]
    fn vte_is_no_vt100() {
        let depths = ["vte-256color", "vte", "vt100", "vt220"].map(|term| depth(&[("TERM", term)]));
        assert_eq!(depths, [Depth::Indexed, Depth::Indexed, Depth::None, Depth::None]);
    }

    #[test]
    fn colours_of_the_xterm_palette_find_their_own_index() {
        let known = [([0, 0, 0], 16), ([255, 0, 0], 196), ([95, 135, 175], 67), ([128, 128, 128], 244)];
        assert_eq!(known.map(|(rgb, _)| nearest_of_256(rgb)), known.map(|(_, index)| index));
    }

    #[test]
    fn sixteen_colours_keep_the_pieces_of_pacman_apart() {
        use crate::draw::palette::{BLUE, CYAN, ORANGE, PEACH, PINK, RED, YELLOW};
        let index = |color| match color {
            ratatui::style::Color::Rgb(r, g, b) => nearest_of_16([r, g, b]),
            other => panic!("{other} is not in the palette"),
        };
        assert_eq!([YELLOW, RED, PINK, CYAN, ORANGE, PEACH, BLUE].map(index), [11, 9, 13, 14, 3, 15, 12]);
    }

    #[test]
    fn sixteen_colours_keep_the_hue() {
        let known = [([20, 20, 30], 0), ([20, 30, 110], 4), ([255, 230, 0], 11), ([255, 255, 255], 15)];
        assert_eq!(known.map(|(rgb, _)| nearest_of_16(rgb)), known.map(|(_, index)| index));
    }
}
