//! A class for a spreadsheet: a header, and a row for each submission.

use std::io::{self, Write};

use gridwave_base::text::printable;

use super::cells::TITLES;
use super::class::Class;

/// Without it, Excel reads UTF-8 as the system's older encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A spreadsheet works out a cell that starts with one of these; Korean ones, with the wide forms too.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// How every such file starts.
pub(super) fn signature() -> String {
    format!("{BYTE_ORDER_MARK}submission,{}", TITLES[..2].join(","))
}

pub fn write_csv(class: &Class, mut out: impl Write) -> io::Result<()> {
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    writer.write_record([&["submission"], &TITLES[..], &["student", "facts"]].concat())?;
    for graded in &class.submissions {
        let cells = match &graded.marks {
            Ok(marks) => marks.cells.clone(),
            Err(reason) => {
                [vec![String::new(); TITLES.len() - 1], vec![printable(reason)]].concat()
            }
        };
        let facts = graded.marks.iter().flat_map(|it| &it.facts).map(|it| it.id.as_str());
        let last = vec![printable(&graded.student), Vec::from_iter(facts).join(" ")];
        let record = [vec![printable(&graded.name)], cells, last];
        writer.write_record(record.into_iter().flatten().map(inert))?;
    }
    writer.flush()
}

/// An apostrophe makes a spreadsheet take the cell as text.
fn inert(cell: String) -> String {
    if cell.trim_start().starts_with(FORMULA_STARTS) { format!("'{cell}") } else { cell }
}
