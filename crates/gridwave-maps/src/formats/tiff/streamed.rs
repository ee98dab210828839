//! A plain TIFF as GDAL writes it to a pipe: its tags, its cells, and perhaps its side file.
//!
//! The offsets of its strips are not used. GDAL has to foresee them, and with libtiff 4.7 it may be
//! out by a whole directory. The cells must instead fill just the room between the tags and the end.

use std::fs::File;

use super::directory::Directory;
use super::layout::Layout;
use super::read::bare_description;
use super::rows;
use crate::error::{GdalError, ReadError};
use crate::formats::image::Image;

const SIDE_FILE: &[u8] = b"<PAMDataset";

/// Only the size and the types of its bands are described.
pub fn open_streamed(file: &File) -> Result<Image<'_>, ReadError> {
    let directory = Directory::first(file)?;
    let mut layout = Layout::as_stated(&directory)?;
    let bytes: u64 = layout.chunks.iter().map(|chunk| chunk.bytes).sum();
    let is_start = |&start: &u64| {
        let (file, end) = (directory.file, start.saturating_add(bytes));
        end == file.length
            || file.bytes(end, SIDE_FILE.len() as u64).is_ok_and(|it| it == SIDE_FILE)
    };
    // The cells may have been moved to an even byte.
    let end = directory.end();
    let mut offset =
        [end, end.saturating_add(end % 2)].into_iter().find(is_start).ok_or_else(|| {
            GdalError::Failed("its copy has bytes that are neither tags nor cells".to_owned())
        })?;
    for chunk in &mut layout.chunks {
        chunk.offset = offset;
        offset += chunk.bytes;
    }
    let map = bare_description(&layout);
    Ok(Image::new(map, move |channels, sink| rows::decode(file, &layout, 0, channels, sink)))
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    const CELLS: [u8; 4] = [1, 0, 0, 1];

    /// The directory of one row of four bytes, which are said to be at `offset`.
    fn directory(offset: u32) -> Vec<u8> {
        let entry =
            |[tag, value]: [u32; 2]| [tag | 4 << 16, 1, value].map(u32::to_le_bytes).concat();
        let entries = [[256, 4], [257, 1], [258, 8], [273, offset], [279, 4]].map(entry).concat();
        [&[5, 0], &entries[..], &[0; 4]].concat()
    }

    fn file(first_directory: u8, parts: &[&[u8]]) -> File {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(&[b"II*\0", &[first_directory, 0, 0, 0], &parts.concat()[..]].concat())
            .unwrap();
        file
    }

    fn zeros(image: Result<Image, ReadError>) -> Option<Vec<usize>> {
        Some(image.ok()?.into_mask(0, [1, 4]).unwrap().iter().map(|cell| cell.col).collect())
    }

    #[test]
    fn the_cells_are_found_whatever_their_offset_says() {
        let tags = &directory(74);
        let sound = [file(8, &[tags, &CELLS]), file(8, &[tags, &CELLS, b"<PAMDataset/>"])];
        for file in sound.iter().chain([&file(74, &[tags, tags, &CELLS])]) {
            assert_eq!(zeros(open_streamed(file)), Some(vec![1, 2]));
        }
    }

    #[test]
    fn bytes_that_are_not_accounted_for_are_refused() {
        let tags = &directory(74);
        assert_eq!(zeros(open_streamed(&file(8, &[tags, tags, &CELLS]))), None);
        assert_eq!(zeros(open_streamed(&file(8, &[tags, &[7], &CELLS, b"<PAMDataset/>"]))), None);
    }

    #[test]
    fn such_a_file_from_a_user_is_refused_if_its_offset_is_that_of_its_tags() {
        let tags = &directory(74);
        assert_eq!(zeros(super::super::open(&file(8, &[tags, &CELLS]))), Some(vec![1, 2]));
        assert_eq!(zeros(super::super::open(&file(74, &[tags, tags, &CELLS]))), None);
    }
}
