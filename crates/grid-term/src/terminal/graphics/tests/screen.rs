//! A strict terminal that keeps only pictures. Its sixel decoder is Zellij's.

use std::collections::{BTreeMap, HashMap};
use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use flate2::read::ZlibDecoder;
use ratatui::layout::{Rect, Size};
use sixel_image::{SixelColor, SixelImage};

type Keys = HashMap<String, String>;

pub(super) struct Screen {
    cell: (usize, usize),
    width: usize,
    /// In pixels.
    cursor: Option<(usize, usize)>,
    sixels: Vec<Option<[u8; 3]>>,
    images: HashMap<usize, Vec<Vec<[u8; 4]>>>,
    /// By the ids of the image and the placement, with the cursor of that time.
    placements: BTreeMap<(usize, usize), (Keys, (usize, usize))>,
    upload: Option<(Keys, String)>,
}

fn from_percent(percent: u8) -> u8 {
    (f32::from(percent) * 2.55).round() as u8
}

/// The nearest colour that sixel can name.
pub(super) fn in_percent(color: [u8; 3]) -> [u8; 3] {
    color.map(|part| from_percent((f32::from(part) / 2.55).round() as u8))
}

fn number(keys: &Keys, key: &str) -> Option<usize> {
    keys.get(key).map(|value| value.parse().unwrap())
}

impl Screen {
    pub(super) fn new(window: Rect, cell: Size) -> Self {
        let cell = (usize::from(cell.width), usize::from(cell.height));
        let (width, height) = (usize::from(window.width) * cell.0, usize::from(window.height) * cell.1);
        let (images, placements) = Default::default();
        Self {
            cell,
            width,
            cursor: None,
            sixels: vec![None; width * height],
            images,
            placements,
            upload: None,
        }
    }

    pub(super) fn images_held(&self) -> usize {
        self.images.len()
    }

    pub(super) fn take_in(&mut self, output: &[u8]) {
        let mut rest = str::from_utf8(output).unwrap();
        while let Some(first) = rest.chars().next() {
            let length = if let Some(sequence) = rest.strip_prefix("\x1b[") {
                let end = sequence.find(|letter: char| letter.is_ascii_alphabetic()).unwrap();
                self.control(&sequence[..end], &sequence[end..=end]);
                end + 3
            } else if first == '\x1b' {
                let end = rest.find("\x1b\\").unwrap();
                match rest.strip_prefix("\x1b_G") {
                    Some(command) => self.kitty(&command[..end - 3]),
                    None => self.sixel(&rest[..end + 2]),
                }
                end + 2
            } else {
                assert!(first < '\u{e000}', "the mark of a picture was sent as text");
                let (x, y) = self.cursor.unwrap();
                (y..y + self.cell.1)
                    .for_each(|y| self.sixels[y * self.width + x..][..self.cell.0].fill(None));
                self.cursor = Some((x + self.cell.0, y));
                first.len_utf8()
            };
            rest = &rest[length..];
        }
    }

    fn control(&mut self, parameters: &str, end: &str) {
        let number = |index| parameters.split(';').nth(index).unwrap().parse::<usize>().unwrap();
        match end {
            "H" => self.cursor = Some(((number(1) - 1) * self.cell.0, (number(0) - 1) * self.cell.1)),
            "C" => self.cursor.as_mut().unwrap().0 += number(0) * self.cell.0,
            _ => {}
        }
    }

    fn sixel(&mut self, sequence: &str) {
        let image = SixelImage::new(sequence.as_bytes()).unwrap();
        let (left, top) = self.cursor.take().unwrap();
        assert!(image.color_registers.len() <= 256 && image.pixels[0].len() <= 1000);
        for (y, row) in (top..).zip(&image.pixels) {
            for (x, pixel) in (left..).zip(row).filter(|(_, pixel)| pixel.on) {
                let SixelColor::Rgb(r, g, b) = image.color_registers[&pixel.color] else { panic!("not RGB") };
                self.sixels[y * self.width + x] = Some([r, g, b].map(from_percent));
            }
        }
    }

    fn kitty(&mut self, command: &str) {
        let (keys, chunk) = command.split_once(';').unwrap_or((command, ""));
        let pairs = keys.split(',').map(|pair| pair.split_once('=').unwrap());
        let keys: Keys = pairs.map(|(key, value)| (key.into(), value.into())).collect();
        assert!(keys["q"] == "2" && chunk.len() <= 4096);
        let has_more = number(&keys, "m") == Some(1);
        let (keys, mut data) = self.upload.take().unwrap_or((keys, String::new()));
        data += chunk;
        if has_more {
            self.upload = Some((keys, data));
            return;
        }
        let (id, placement) = (number(&keys, "i").unwrap_or(0), number(&keys, "p").unwrap_or(0));
        let action = format!("{}{}", keys["a"], keys.get("d").map_or("", String::as_str));
        if ["t", "dI"].contains(&action.as_str()) {
            self.images.remove(&id);
            self.placements.retain(|ids, _| ids.0 != id);
        }
        if action == "t" {
            let mut bytes = Vec::new();
            ZlibDecoder::new(&BASE64.decode(data).unwrap()[..]).read_to_end(&mut bytes).unwrap();
            let pixel = |it: &[u8]| [it[0], it[1], it[2], *it.get(3).unwrap_or(&255)];
            let [width, height, bits] = ["s", "v", "f"].map(|key| number(&keys, key).unwrap());
            assert_eq!(bytes.len(), width * height * bits / 8);
            let rows = bytes.chunks(width * bits / 8).map(|row| row.chunks(bits / 8).map(pixel).collect());
            self.images.insert(id, rows.collect());
        }
        match action.as_str() {
            "p" => {
                assert!(self.images.contains_key(&id) && keys["C"] == "1");
                self.placements.insert((id, placement), (keys, self.cursor.unwrap()));
            }
            "di" => drop(self.placements.remove(&(id, placement))),
            "dA" => {
                std::mem::take(&mut self.placements).keys().for_each(|ids| drop(self.images.remove(&ids.0)))
            }
            // As in kitty 0.26.
            "dI" => self.images.retain(|id, _| self.placements.keys().any(|ids| ids.0 == *id)),
            other => assert_eq!(other, "t"),
        }
    }

    /// `None` where no picture covers the text.
    pub(super) fn pixels(&self) -> Vec<Option<[u8; 3]>> {
        let mut pixels = self.sixels.clone();
        let mut placements: Vec<_> = self.placements.iter().collect();
        placements.sort_by_key(|(_, (keys, _))| number(keys, "z"));
        for ((id, _), (keys, (left, top))) in placements {
            let [x, y, right, down] = ["x", "y", "X", "Y"].map(|key| number(keys, key).unwrap_or(0));
            let [width, height] = ["w", "h"].map(|key| number(keys, key).unwrap_or(usize::MAX));
            assert!(right < self.cell.0 && down < self.cell.1);
            for (row, from) in (top + down..).zip(self.images[id].iter().skip(y).take(height)) {
                let to = &mut pixels[row * self.width + left + right..];
                for (under, over) in
                    to.iter_mut().zip(from.iter().skip(x).take(width)).filter(|it| it.1[3] > 0)
                {
                    let (old, alpha) = (under.unwrap_or_default(), f64::from(over[3]) / 255.0);
                    let mix = |i: usize| f64::from(old[i]) * (1.0 - alpha) + f64::from(over[i]) * alpha;
                    *under = Some([0, 1, 2].map(|i| mix(i).round() as u8));
                }
            }
        }
        pixels
    }
}
