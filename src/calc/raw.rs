//! Values as a link holds them: percent-encoded, with `,` between items and `;` between rows.

use std::borrow::Cow;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const UNSAFE: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');

/// Encodes a raw value anew from each odd character to the end of its item. A large table has
/// few, and is mostly copied.
pub(super) fn push_safely(text: &mut String, raw: &str) {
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
