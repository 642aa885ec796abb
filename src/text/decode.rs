//! Reads text files whatever editor saved them.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads a whole file, or refuses one that is too large without reading on.
pub(crate) fn read_at_most(path: &Path, mebibytes: u64) -> io::Result<Vec<u8>> {
    let limit = mebibytes << 20;
    let too_large = || {
        let message = format!("the file is larger than the limit of {mebibytes} MiB");
        io::Error::new(io::ErrorKind::FileTooLarge, message)
    };
    let file = File::open(path)?;
    if file.metadata()?.len() > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    // A pipe has no length to ask for.
    if file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(too_large());
    }
    Ok(bytes)
}

/// Decodes UTF-8, UTF-16 or CP949, drops a BOM, and ends every line with `\n`.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let (text, ..) = guess(bytes).decode(bytes);
    if text.contains('\r') {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    }
}

/// Encodes ASCII lines for appending to a file: in its encoding, with its line ending.
pub(crate) fn encode_like(file: &[u8], lines: &str) -> Vec<u8> {
    let encoding = guess(file);
    let crlf = encoding.decode(file).0.contains("\r\n");
    let lines = lines.replace('\n', if crlf { "\r\n" } else { "\n" });
    if encoding == UTF_16LE {
        lines.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        lines.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        lines.into_bytes()
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    // In UTF-16, ASCII characters leave zeros on one side only.
    let head = &bytes[..bytes.len().min(4096)];
    let zeros = |side: usize| head.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    for (side, encoding) in [(1, UTF_16LE), (0, UTF_16BE)] {
        if zeros(side) > head.len() / 8 && zeros(side) > 4 * zeros(1 - side) {
            return encoding;
        }
    }
    // The standard's EUC-KR is the whole of CP949. Windows-1252 accepts any bytes.
    let fits = |encoding: &&'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some()
    };
    [UTF_8, EUC_KR].into_iter().find(fits).unwrap_or(WINDOWS_1252)
}
