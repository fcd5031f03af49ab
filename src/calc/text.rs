//! Users' text: decoding their files, matching their words, quoting them in messages.

/// The largest file read, in bytes.
pub const LARGEST_FILE: usize = 4_000_000;

pub fn file_too_large() -> String {
    "This file is larger than 4 MB, the most that Reckoner reads.".into()
}

/// Reads UTF-8 or UTF-16, each with or without a mark, and failing those Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err("This is a workbook or an archive, not a text file. For a table, copy its \
                    cells and paste them here, or save it as CSV."
            .into());
    }
    if bytes.len() > LARGEST_FILE {
        return Err(file_too_large());
    }
    // Text in UTF-16 has zero bytes, from its digits and separators at least, on one side only.
    let zeros = |side: usize| bytes.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if zeros(1) > bytes.len() / 8 => utf16(bytes, u16::from_le_bytes),
        _ if zeros(0) > bytes.len() / 8 => utf16(bytes, u16::from_be_bytes),
        _ => {
            let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
            str::from_utf8(bytes).map_or_else(|_| windows_1252(bytes), String::from)
        }
    };
    // DOS editors end a file with Ctrl-Z, and some programs pad it with zeros.
    let text = text.trim_end_matches(['\0', '\x1a']);
    if text.contains('\0') {
        return Err("This is not a text file.".into());
    }
    Ok(text.into())
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn windows_1252(bytes: &[u8]) -> String {
    // Bytes 0x80 to 0x9f; the others are the same as in Unicode.
    const HIGH: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let special = |byte: u8| HIGH.chars().nth(byte.checked_sub(0x80)?.into());
    bytes.iter().map(|&byte| special(byte).unwrap_or(byte.into())).collect()
}

/// Lower-case words joined by `-`: `Plasma Steel Armor` gives `plasma-steel-armor`.
pub fn slug(name: &str) -> String {
    let mut slug = String::new();
    let mut between_words = false;
    for c in name.chars().filter(|c| !['\'', '’'].contains(c)) {
        if c.is_ascii_alphanumeric() || !(c.is_ascii() || c.is_whitespace()) {
            if between_words && !slug.is_empty() {
                slug.push('-');
            }
            slug.push(c.to_ascii_lowercase());
            between_words = false;
        } else {
            between_words = true;
        }
    }
    slug
}

/// Whether a character overrides the direction of the text after it.
pub fn is_direction_control(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's name for use inside a sentence. If it runs from right to left, it is marked off, so
/// that the words and numbers after it keep their order.
pub fn isolated(name: &str) -> String {
    let name = name.replace(is_direction_control, "");
    let right_to_left = |c| {
        matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
            || matches!(c, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    if name.contains(right_to_left) { format!("\u{2068}{name}\u{2069}") } else { name }
}

/// What somebody typed, in quotation marks and cut short, for a message.
pub fn quoted(text: &str) -> String {
    let mut chars = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(40).collect();
    format!("“{}{}”", isolated(&start), if chars.next().is_some() { "…" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "Größe;4,5 €\r\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            text.as_bytes(),
            &[b"\xef\xbb\xbf", text.as_bytes()].concat(),
            &[b"\xff\xfe", &little[..]].concat(),
            &[b"\xfe\xff", &big[..]].concat(),
            &little,
            &big,
            b"Gr\xf6\xdfe;4,5 \x80\r\n",
        ] {
            assert_eq!(decode(bytes).as_deref(), Ok(text));
        }
    }

    #[test]
    fn other_files_are_named_for_what_they_are() {
        assert!(decode(b"PK\x03\x04...").unwrap_err().contains("save it as CSV"));
        assert!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").unwrap_err().contains("not a text"));
        assert!(decode(&vec![b'a'; LARGEST_FILE + 1]).unwrap_err().contains("4 MB"));
    }
}
