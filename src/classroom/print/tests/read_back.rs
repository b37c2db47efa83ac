//! Reads a finished PDF, so that the tests see what a reader would. It knows only what krilla writes.

use std::collections::HashMap;

use miniz_oxide::inflate::decompress_to_vec_zlib;

pub(super) struct ReadPage {
    pub size: (f32, f32),
    /// Each run of text, in the order of drawing, with a space after it.
    pub text: String,
    /// How far down each run stands.
    pub baselines: Vec<f32>,
    /// The objects that hold the pictures, in the order of drawing.
    pub pictures: Vec<u32>,
    /// How many separate outlines are drawn on the page itself.
    pub outlines: usize,
}

impl ReadPage {
    #[track_caller]
    pub(super) fn says(&self, words: &str) {
        assert!(self.text.contains(words), "“{words}” is not in: {}", self.text);
    }
}

/// To look at what the tests print, name a folder in the variable `PRINT_SAMPLES`.
pub(super) fn read(name: &str, pdf: &[u8]) -> Vec<ReadPage> {
    if let Ok(dir) = std::env::var("PRINT_SAMPLES") {
        std::fs::write(format!("{dir}/{name}.pdf"), pdf).unwrap();
    }
    let file = one_char_a_byte(pdf);
    let objects = file.split("endobj").filter_map(|object| {
        let (before, body) = object.split_once(" 0 obj")?;
        Some((before.lines().last()?.parse().ok()?, body))
    });
    let objects = Objects(objects.collect());
    let kids = between(file.split_once("/Kids").unwrap().1, "[", "]");
    kids.split('R').filter_map(number).map(|page| objects.page(objects.0[&page])).collect()
}

struct Objects<'a>(HashMap<u32, &'a str>);

impl Objects<'_> {
    fn stream(&self, object: u32) -> String {
        let (dictionary, rest) = self.0[&object].split_once("stream\n").unwrap();
        let data = rest.rsplit_once("\nendstream").unwrap().0;
        if !dictionary.contains("FlateDecode") {
            return data.to_owned();
        }
        let bytes: Vec<_> = data.chars().map(|c| c as u8).collect();
        one_char_a_byte(&decompress_to_vec_zlib(&bytes).unwrap())
    }

    /// What each glyph of a font stands for.
    fn letters(&self, font: u32) -> HashMap<u16, String> {
        let map = self.stream(reference(self.0[&font], "/ToUnicode").unwrap());
        let pairs = map.lines().filter_map(|line| line.strip_prefix('<')?.split_once("> <"));
        let pair = |(glyph, letters)| (units(glyph)[0], String::from_utf16_lossy(&units(letters)));
        pairs.map(pair).collect()
    }

    fn page(&self, page: &str) -> ReadPage {
        let media_box = between(page.split_once("/MediaBox").unwrap().1, "[", "]");
        let corners: Vec<f32> = media_box.split(' ').map(|it| it.parse().unwrap()).collect();
        let resources = reference(page, "/Resources").map_or(page, |object| self.0[&object]);
        let content = self.stream(reference(page, "/Contents").unwrap());
        let (mut text, mut baselines, mut pictures) = (String::new(), Vec::new(), Vec::new());
        let (mut font, mut outlines) = (HashMap::new(), 0);
        let tokens = tokens(&content);
        for (index, token) in tokens.iter().enumerate() {
            let resource =
                |back: usize| reference(resources, &format!("{} ", tokens[index - back]));
            match token.as_str() {
                "Tf" => font = self.letters(resource(2).unwrap()),
                "Tm" => baselines.push(tokens[index - 1].parse().unwrap()),
                "Do" => pictures.extend(resource(1)),
                "ET" => text.push(' '),
                "m" => outlines += 1,
                glyphs if glyphs.starts_with('<') => {
                    text.extend(units(glyphs).iter().filter_map(|it| font.get(it)).cloned());
                }
                _ => {}
            }
        }
        ReadPage { size: (corners[2], corners[3]), text, baselines, pictures, outlines }
    }
}

/// Operators, names and numbers, and each string as `<` and its bytes in hex.
fn tokens(content: &str) -> Vec<String> {
    let (mut tokens, mut chars) = (vec![String::new()], content.chars());
    while let Some(c) = chars.next() {
        match c {
            '(' => tokens.extend([string_in_hex(&mut chars), String::new()]),
            '/' | '<' => tokens.push(c.into()),
            ' ' | '\n' | '[' | ']' | '>' => tokens.push(String::new()),
            _ => tokens.last_mut().unwrap().push(c),
        }
    }
    tokens.retain(|token| !token.is_empty());
    tokens
}

fn string_in_hex(chars: &mut impl Iterator<Item = char>) -> String {
    let (mut hex, mut depth) = ("<".to_owned(), 1);
    loop {
        let c = chars.next().unwrap();
        depth += i32::from(c == '(') - i32::from(c == ')');
        let byte = match c {
            ')' if depth == 0 => return hex,
            '\\' => match chars.next().unwrap() {
                first @ '0'..='7' => {
                    let digits = [first, chars.next().unwrap(), chars.next().unwrap()];
                    u8::from_str_radix(&String::from_iter(digits), 8).unwrap()
                }
                letter => "btnfr".find(letter).map_or(letter as u8, |at| [8, 9, 10, 12, 13][at]),
            },
            _ => c as u8,
        };
        hex += &format!("{byte:02x}");
    }
}

/// The 16-bit numbers that `hex` spells.
fn units(hex: &str) -> Vec<u16> {
    let digits: Vec<_> = hex.chars().filter_map(|c| c.to_digit(16)).collect();
    digits
        .chunks(4)
        .map(|unit| unit.iter().fold(0, |sum, &digit| sum * 16 + digit as u16))
        .collect()
}

fn one_char_a_byte(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

fn number(text: &str) -> Option<u32> {
    text.split_whitespace().next()?.parse().ok()
}

/// The object that `key` points to.
fn reference(dictionary: &str, key: &str) -> Option<u32> {
    number(dictionary.split_once(key)?.1)
}
