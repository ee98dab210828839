//! What the tests of the programs in `tests/programs` share.

use gridwave_judge::Limits;

/// No run comes near this time: each ends by its fault, by its alarm or at the memory limit.
pub const LIMITS: Limits = Limits::stated(60_000, 256);

/// The number, the text and the closing comment of each line that has one.
pub fn remarks(text: &str) -> impl Iterator<Item = (u32, &str, &str)> {
    (1..).zip(text.lines()).filter_map(|(number, line)| {
        let (_, remark) = line.rsplit_once(" // ").or_else(|| line.rsplit_once(" # "))?;
        Some((number, line, remark))
    })
}
