//! The lines of a map that is text. ASCII needs no decoding, so it streams and is never held whole.
//! From the first line that is not ASCII, the rest of the file is decoded at once.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use gridwave_base::text::{Origin, decode};

use crate::raster::limits::{BLOCK_BYTES, MAX_ROW_BYTES};

pub struct TextLines<'a> {
    reader: Box<dyn BufRead + 'a>,
    is_decoded: bool,
    line: Vec<u8>,
    number: usize,
    /// What to add to a refusal, if the encoding was a guess.
    pub advice: Option<String>,
}

impl<'a> TextLines<'a> {
    pub fn new(file: impl Read + 'a) -> Self {
        let reader = Box::new(BufReader::with_capacity(BLOCK_BYTES, file));
        Self { reader, is_decoded: false, line: Vec::new(), number: 0, advice: None }
    }

    /// The next line that is not blank, in UTF-8 and without trailing spaces, with its number.
    pub fn next(&mut self) -> io::Result<Option<(usize, &[u8])>> {
        loop {
            self.line.clear();
            let mut limited = self.reader.by_ref().take(MAX_ROW_BYTES as u64);
            if limited.read_until(b'\n', &mut self.line)? == 0 {
                return Ok(None);
            }
            if !self.is_decoded && !self.line.is_ascii() {
                self.decode_from_this_line()?;
                continue;
            }
            self.number += 1;
            if !self.line.trim_ascii_end().is_empty() {
                return Ok(Some((self.number, self.line.trim_ascii_end())));
            }
        }
    }

    fn decode_from_this_line(&mut self) -> io::Result<()> {
        let mut bytes = std::mem::take(&mut self.line);
        self.reader.read_to_end(&mut bytes)?;
        let decoded = decode(&bytes, Origin::Anywhere);
        (self.is_decoded, self.advice) = (true, decoded.advice());
        self.reader = Box::new(Cursor::new(decoded.text.into_owned()));
        Ok(())
    }
}
