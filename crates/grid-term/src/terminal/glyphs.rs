//! Which characters a terminal can show, and what stands in for the others.

/// A repertoire of characters, the smallest first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Glyphs {
    /// Nothing else.
    Ascii,
    /// What the Linux console's usual fonts all have: lines, arrows and whole blocks.
    Console,
    /// Any.
    #[default]
    Unicode,
}

/// What code page 437, which is the kernel's font, shares with the fonts of Debian's console-setup.
const ON_THE_CONSOLE: &str = "─│┌┐└┘├┤┬┴┼═║█░▒■·•←↑→↓▲▼▶◀«»°±÷ÄÇÉÑÖÜßàáâäçèéêëíîñóôöúü";

pub(super) fn is_linux_console(term: &str) -> bool {
    term.trim_start_matches("screen.").split('-').next() == Some("linux")
}

impl Glyphs {
    /// What the environment says.
    pub fn detect() -> Self {
        Self::from_variables(|name| std::env::var(name).unwrap_or_default())
    }

    fn from_variables(variable: impl Fn(&str) -> String) -> Self {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].map(&variable).into_iter().find(|name| !name.is_empty());
        let is_utf8 = locale.is_none_or(|name| {
            // `en_US` alone is UTF-8 on macOS, and Latin-1 elsewhere.
            let is_by_default = cfg!(target_os = "macos") && name.contains('_') && !name.contains('.');
            is_by_default || name.to_ascii_lowercase().replace('-', "").contains("utf8")
        });
        if !is_utf8 && cfg!(unix) {
            Self::Ascii
        } else if is_linux_console(&variable("TERM")) {
            Self::Console
        } else {
            Self::Unicode
        }
    }

    /// `symbol`, or what is most like it. Every cell passes through here, so nothing else is ever sent.
    #[inline]
    pub fn nearest(self, mut symbol: &str) -> &str {
        while !self.has(symbol) {
            symbol = simpler(symbol);
        }
        symbol
    }

    /// Whether `symbol` is in the repertoire.
    #[inline]
    pub fn has(self, symbol: &str) -> bool {
        match self {
            Self::Unicode => true,
            Self::Console => symbol.is_ascii() || ON_THE_CONSOLE.contains(symbol),
            Self::Ascii => symbol.is_ascii(),
        }
    }
}

/// One step towards ASCII.
fn simpler(symbol: &str) -> &'static str {
    match symbol.chars().next().unwrap_or(' ') {
        '╭' | '┏' | '╔' => "┌",
        '╮' | '┓' | '╗' => "┐",
        '╰' | '┗' | '╚' => "└",
        '╯' | '┛' | '╝' => "┘",
        '━' | '╴' | '╶' => "─",
        '┃' | '╵' | '╷' => "│",
        '─' | '═' => "-",
        '│' | '║' => "|",
        '─'..='╿' => "+",
        '░' | '·' | '…' | '☆' => ".",
        '█' | '■' => "#",
        '▀'..='▟' => "█",
        '←' | '◀' | '◁' | '‹' | '«' => "<",
        '→' | '▶' | '▷' | '›' | '»' => ">",
        '↑' | '▲' | '△' | 'Λ' | '∧' => "^",
        '↓' | '▼' | '▽' | '∨' => "v",
        '●' | '•' | '○' | '◎' => "o",
        '★' | '◆' | '♦' => "*",
        '„' | '“' | '”' => "\"",
        '´' | '‘' | '’' => "'",
        '♠' | '♣' | '♥' => "%",
        '×' => "x",
        _ => "?",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(target_os = "linux")]
    fn the_first_locale_that_is_set_decides() {
        let cases = [
            ("", Glyphs::Unicode),
            ("LC_ALL=C LANG=en_US.UTF-8", Glyphs::Ascii),
            ("LANG=POSIX", Glyphs::Ascii),
            ("LANG=ja_JP.eucJP", Glyphs::Ascii),
            ("LANG=de_DE@euro", Glyphs::Ascii),
            ("LC_CTYPE=ru_RU.KOI8-R LANG=C.UTF-8", Glyphs::Ascii),
            ("LC_ALL= LC_CTYPE=UTF-8 LANG=C", Glyphs::Unicode),
            ("LANG=sr_RS.utf8@latin", Glyphs::Unicode),
            ("TERM=linux", Glyphs::Console),
            ("TERM=screen.linux", Glyphs::Console),
            ("TERM=linux-16color LANG=C", Glyphs::Ascii),
        ];
        for (line, wanted) in cases {
            let variable = |name: &str| {
                line.split(' ')
                    .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
                    .unwrap_or("")
                    .into()
            };
            assert_eq!(Glyphs::from_variables(variable), wanted, "{line}");
        }
    }

    #[test]
    fn every_character_has_a_stand_in() {
        for symbol in ('\u{a0}'..='\u{2fff}').chain(['漢', '\u{1fb00}']).map(String::from) {
            assert!(Glyphs::Ascii.nearest(&symbol).is_ascii());
            assert_eq!(Glyphs::Console.nearest(&symbol).chars().count(), 1);
        }
        let shown = ["▄", "▙", "★", "╭", "─", "e\u{301}"].map(|symbol| Glyphs::Console.nearest(symbol));
        assert_eq!(shown, ["█", "█", "*", "┌", "─", "?"]);
    }
}
