//! A program's stack, whose size Windows reads from the header of the program's file.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use gridwave_judge::MIB;

use super::tools::locate;
use crate::launch::Launch;

/// Every thread reserves as much, and a 32-bit program has only 2 GB of addresses.
const LARGEST_IN_32_BITS: u64 = 256 * MIB;

/// The stack that `program` was linked with. It binds all but the programs that we build.
pub fn stack_cap(program: &OsStr) -> Option<u64> {
    let path = locate(&Launch { words: vec![program.into()], ..Launch::default() }).ok()?;
    let mut header = Vec::new();
    let _ = File::open(path).and_then(|it| it.take(4096).read_to_end(&mut header));
    // A batch file and a program of the Store show no header. This is what linkers usually give.
    Some(size_field(&header).map_or(MIB, |field| number(&header[field])))
}

/// A copy of `program`, beside it, with a stack of `bytes`.
pub fn with_stack(program: &Path, bytes: u64) -> io::Result<PathBuf> {
    static WRITING: Mutex<()> = Mutex::new(());
    let _turn = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    let copy = program.with_extension(format!("{bytes}.exe"));
    if !copy.exists() {
        let mut image = fs::read(program)?;
        let field = size_field(&image).ok_or(io::ErrorKind::InvalidData)?;
        let bytes = if field.len() == 4 { bytes.min(LARGEST_IN_32_BITS) } else { bytes };
        image[field.clone()].copy_from_slice(&bytes.to_le_bytes()[..field.len()]);
        fs::write(&copy, image)?;
    }
    Ok(copy)
}

/// Where the PE format has `SizeOfStackReserve`.
fn size_field(image: &[u8]) -> Option<Range<usize>> {
    let signature = number(image.get(0x3C..0x40)?) as usize;
    let headers = image.get(signature..)?.strip_prefix(b"PE\0\0")?;
    let width = match number(headers.get(20..22)?) {
        0x10B => 4,
        0x20B => 8,
        _ => return None,
    };
    let start = signature + 24 + 72;
    (start + width <= image.len()).then_some(start..start + width)
}

fn number(little_endian: &[u8]) -> u64 {
    little_endian.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
