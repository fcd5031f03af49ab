//! A link: a calculator's name and its inputs, as text.

use std::borrow::Cow;
use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// The longest link read, in bytes.
pub const LONGEST: usize = 2_000_000;
/// The most keys in a link.
pub const MOST_KEYS: usize = 500;
/// Past this many characters, wikis, chats and servers start to cut a link short.
pub const LONGEST_TO_SHARE: usize = 8_000;

const UNSAFE: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');

/// Chats leave final punctuation out of a link, so a space is written after it, and not read.
const PAD: &str = "%20";

/// Spaces that were typed after the punctuation get one more, so that they are read.
fn needs_pad(text: &str) -> bool {
    text.trim_end_matches(PAD).ends_with([',', ';', '=', '.', '-'])
}

/// Values are kept *raw*, still percent-encoded, since lists are split before they are decoded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub calculator: String,
    pairs: Vec<(String, String)>,
}

impl Link {
    pub fn new(calculator: &str) -> Self {
        Self { calculator: calculator.into(), pairs: Vec::new() }
    }

    /// Takes a whole address or the part after `#/`. Also returns the keys given twice.
    pub fn parse(text: &str) -> Result<(Self, Vec<String>), String> {
        if text.len() > LONGEST {
            return Err("A link can be 2,000,000 characters long at most.".into());
        }
        let text = text.trim();
        let text = text.split_once("#/").map_or(text, |(_, link)| link);
        let text = text.strip_suffix(PAD).filter(|text| needs_pad(text)).unwrap_or(text);
        let (path, query) = text.split_once('?').unwrap_or((text, ""));
        let mut link = Self::new(&decode(path.trim_matches(['#', '/'])).to_ascii_lowercase());
        let mut repeated = Vec::new();
        for (position, pair) in query.split('&').filter(|pair| !pair.is_empty()).enumerate() {
            if position == MOST_KEYS {
                return Err("A link can have 500 keys at most.".into());
            }
            let (key, raw) = pair.split_once('=').unwrap_or((pair, ""));
            let key = decode(key).trim().to_ascii_lowercase();
            if link.get(&key).is_some() && !repeated.contains(&key) {
                repeated.push(key.clone());
            }
            link.set_raw(&key, raw);
        }
        Ok((link, repeated))
    }

    /// For links that the product wrote itself.
    pub fn of(text: &str) -> Self {
        Self::parse(text).map(|(link, _)| link).unwrap_or_default()
    }

    pub fn has_query(&self) -> bool {
        !self.pairs.is_empty()
    }

    /// Keys with their raw values.
    pub fn pairs(&self) -> &[(String, String)] {
        &self.pairs
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.pairs.iter().find(|(known, _)| known == key).map(|(_, raw)| raw.as_str())
    }

    /// Empty if the key is absent.
    pub fn raw(&self, key: &str) -> &str {
        self.get(key).unwrap_or_default()
    }

    /// Decoded and trimmed; empty if the key is absent.
    pub fn text(&self, key: &str) -> String {
        decode(self.raw(key)).trim().into()
    }

    pub fn set_raw(&mut self, key: &str, raw: &str) -> &mut Self {
        match self.pairs.iter_mut().find(|(known, _)| known == key) {
            Some((_, old)) => *old = raw.into(),
            None => self.pairs.push((key.into(), raw.into())),
        }
        self
    }

    pub fn set(&mut self, key: &str, text: &str) -> &mut Self {
        self.set_raw(key, &encode(text))
    }

    pub fn set_whole(&mut self, key: &str, value: i64) -> &mut Self {
        self.set_raw(key, &value.to_string())
    }

    /// Sets every key that `other` has.
    pub fn merge(&mut self, other: &Self) -> &mut Self {
        for (key, raw) in &other.pairs {
            self.set_raw(key, raw);
        }
        self
    }

    pub fn remove(&mut self, key: &str) -> &mut Self {
        self.retain(&|known| known != key)
    }

    pub fn retain(&mut self, keep: &dyn Fn(&str) -> bool) -> &mut Self {
        self.pairs.retain(|(key, _)| keep(key));
        self
    }
}

/// Written to survive wikitext, Markdown and chat, however the values came in.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = encode(&self.calculator).replace("%2F", "/");
        for (position, (key, raw)) in self.pairs.iter().enumerate() {
            text.push(if position == 0 { '?' } else { '&' });
            // A doubled underscore is markup; a single one inside a word is not.
            text.push_str(&encode(key).replace("%5F", "_").replace("__", "%5F%5F"));
            text.push('=');
            push_safely(&mut text, raw);
        }
        if needs_pad(&text) {
            text.push_str(PAD);
        }
        f.write_str(&text)
    }
}

/// Encodes a raw value anew from each odd character to the end of its item. A large table has
/// few, and is mostly copied.
fn push_safely(text: &mut String, raw: &str) {
    let is_separator = |byte: &u8| matches!(byte, b',' | b';');
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'.');
    let is_odd = |byte: &u8| !is_plain(byte) && !is_separator(byte);
    let mut rest = raw;
    while let Some(odd) = rest.as_bytes().iter().position(is_odd) {
        let length = rest.as_bytes()[odd..].iter().position(is_separator);
        let end = length.map_or(rest.len(), |length| odd + length);
        text.push_str(&rest[..odd]);
        text.extend(utf8_percent_encode(&decoded(&rest[odd..end]), UNSAFE));
        rest = &rest[end..];
    }
    text.push_str(rest);
}

pub fn encode(text: &str) -> String {
    utf8_percent_encode(text, UNSAFE).collect()
}

/// A broken escape stays as it is (`47%`), and `+` is a space, as browsers write it.
pub fn decode(raw: &str) -> String {
    decoded(raw).into()
}

/// [`decode`], with no copy of a value that has no escapes.
pub fn decoded(raw: &str) -> Cow<'_, str> {
    if !raw.bytes().any(|byte| byte == b'%' || byte == b'+') {
        return raw.into();
    }
    percent_decode_str(&raw.replace('+', " ")).decode_utf8_lossy().into_owned().into()
}

/// The items of a raw list, or the cells of a raw row.
pub fn split_list(raw: &str) -> Vec<String> {
    if raw.is_empty() { Vec::new() } else { raw.split(',').map(decode).collect() }
}

/// The rows of a raw table.
pub fn split_table(raw: &str) -> Vec<Vec<String>> {
    if raw.is_empty() { Vec::new() } else { raw.split(';').map(split_list).collect() }
}

pub fn join_list(items: &[String]) -> String {
    items.iter().map(|item| encode(item)).collect::<Vec<_>>().join(",")
}

pub fn join_table(rows: &[Vec<String>]) -> String {
    rows.iter().map(|row| join_list(row)).collect::<Vec<_>>().join(";")
}

/// Replaces one part of a raw list or table, or removes it. Past the end, adds one.
pub fn replace(raw: &str, separator: char, at: usize, part: Option<&str>) -> String {
    let mut parts: Vec<String> = raw.split(separator).map(String::from).collect();
    match (parts.get_mut(at), part) {
        (Some(old), Some(part)) => *old = part.into(),
        (Some(_), None) => _ = parts.remove(at),
        (None, _) => parts.extend(part.map(String::from)),
    }
    parts.join(separator.encode_utf8(&mut [0; 4]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_and_its_tail_are_the_same_link() {
        let link = Link::of("game/sum?a=1&b=2");
        for text in ["https://example.org/x/?embed#/game/sum?a=1&b=2", "#/game/sum/?A=1&&b=2 "] {
            assert_eq!(Link::of(text), link);
        }
    }

    #[test]
    fn lists_are_split_before_they_are_decoded() {
        assert_eq!(split_table("a%2Cb,1;c+d,2%3B"), [["a,b", "1"], ["c d", "2;"]]);
    }

    #[test]
    fn a_written_link_has_no_markup_and_no_final_punctuation() {
        let link = Link::of("game/sum?own_score=1 0&names=[a|b],{{c}},47%,__TOC__,");
        assert_eq!(
            link.to_string(),
            "game/sum?own_score=1%200&names=%5Ba%7Cb%5D,%7B%7Bc%7D%7D,47%25,%5F%5FTOC%5F%5F,%20"
        );
    }

    #[test]
    fn a_last_value_is_read_back_as_it_was_typed() {
        for typed in ["", " ", "87.", "87. ", "-", "Mr.  ", "8,", "5 "] {
            let written = Link::new("game/sum").set("a", typed).to_string();
            assert_eq!(decode(Link::of(&written).raw("a")), typed);
        }
    }

    #[test]
    fn of_a_repeated_key_the_last_counts() {
        let (link, repeated) = Link::parse("game/sum?a=1&a=2&a=3").unwrap();
        assert_eq!((link.raw("a"), repeated), ("3", vec!["a".to_string()]));
    }
}
