//! Text, whatever editor saved it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Detection is slow, and this many lines beyond ASCII settle it.
const LINES_SAMPLED: usize = 2000;

/// Decodes a file, drops a BOM, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_of(bytes).decode(bytes);
    if text.contains('\r') {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    }
}

/// What a tool printed. On Windows one may quote UTF-8 source between lines in code page 949.
pub fn decode_output(bytes: &[u8]) -> String {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').map(|line| {
        let korean = || EUC_KR.decode_without_bom_handling_and_without_replacement(line);
        str::from_utf8(line)
            .ok()
            .map(Cow::from)
            .or_else(korean)
            .unwrap_or_else(|| String::from_utf8_lossy(line))
    });
    lines.collect::<String>().replace("\r\n", "\n")
}

/// Encodes ASCII lines for appending to a file: in its encoding, with its line ending.
pub fn encode_like(file: &[u8], lines: &str) -> Vec<u8> {
    let (text, encoding, _) = encoding_of(file).decode(file);
    encode(&lines.replace('\n', if text.contains("\r\n") { "\r\n" } else { "\n" }), encoding)
}

/// `Encoding::encode` gives UTF-8 for UTF-16.
pub(super) fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(text).0.into_owned()
    }
}

/// For a file with no BOM; `Encoding::decode` obeys one.
pub(super) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    // The detector leaves out UTF-16, in which ASCII characters have zeros on one side only.
    let head = &bytes[..bytes.len().min(4096)];
    let zeros = |side: usize| head.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    for (side, encoding) in [(1, UTF_16LE), (0, UTF_16BE)] {
        if zeros(side) > head.len() / 8 && zeros(side) > 4 * zeros(1 - side) {
            return encoding;
        }
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    for line in lines.take(LINES_SAMPLED) {
        detector.feed(line, false);
    }
    match detector.guess(Some(b"kr"), Utf8Detection::Allow) {
        ours if ours == UTF_8 || ours == EUC_KR => ours,
        // No other multi-byte encoding, which would swallow the digit after a no-break space.
        _ => WINDOWS_1252,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortest_texts_are_read_rightly() {
        let korean = [
            "답 190",
            "정답: 190",
            "// 똠",
            "int 말;",
            "'윷'",
            "출력",
            "１ ２　３",
            "1 2 → 3",
            "# 내 메모",
        ];
        let words = crate::words::Lang::Ko.sentences().split_whitespace();
        // A lone syllable can be valid UTF-8 by chance, which nothing could tell.
        let is_unmistakable = |word: &&str| {
            let (bytes, _, is_lossy) = EUC_KR.encode(word);
            !is_lossy && str::from_utf8(&bytes).is_err()
        };
        for text in korean.into_iter().chain(words.filter(is_unmistakable)) {
            assert_eq!(decode(&EUC_KR.encode(text).0), text);
            assert_eq!(decode(text.as_bytes()), text);
        }
        for text in ["café 1", "1\u{a0}2\u{a0}3\u{a0}4\u{a0}5", "// Müller’s “test”\n"] {
            assert_eq!(decode(&WINDOWS_1252.encode(text).0), text);
        }
    }

    #[test]
    fn a_tools_lines_may_each_have_their_own_encoding() {
        let said =
            [&EUC_KR.encode("C:\\홍길동: 오류\r\n").0, "int 말;\n".as_bytes(), b"\xff"].concat();
        assert_eq!(decode_output(&said), "C:\\홍길동: 오류\nint 말;\n\u{fffd}");
    }

    #[test]
    fn utf16_needs_no_bom() {
        for text in ["반례 가 1 2 3\n", "1,2,3,4", "190", "print(190)"] {
            let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            assert_eq!([decode(&little), decode(&big)], [text, text]);
        }
    }
}
