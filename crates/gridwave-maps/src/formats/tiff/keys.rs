//! A GeoTIFF's geo keys: entries of an id, the tag that holds the value, a count, and the value or
//! its place in that tag.

use tiff::tags::Tag;

#[derive(Clone, Copy)]
pub struct Keys<'a> {
    pub entries: &'a [u16],
    pub doubles: &'a [f64],
}

impl Keys<'_> {
    /// The value of a key that has it in its own entry.
    pub fn short(&self, id: u16) -> Option<u16> {
        self.entry(id, 0).map(|[_, value]| value)
    }

    pub fn doubles(&self, id: u16) -> Option<&[f64]> {
        let [count, first] = self.entry(id, Tag::GeoDoubleParamsTag.to_u16())?.map(usize::from);
        self.doubles.get(first..first + count)
    }

    pub fn double(&self, id: u16) -> Option<f64> {
        self.doubles(id)?.first().copied()
    }

    fn entry(&self, id: u16, tag: u16) -> Option<[u16; 2]> {
        let mut entries = self.entries.as_chunks().0.iter().skip(1);
        entries.find_map(|&[key, place, count, value]| {
            (key == id && place == tag).then_some([count, value])
        })
    }
}
