//! Rows of text in aligned columns.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

/// The first row is the headings, in bold. Every row has as many cells as it.
pub fn aligned(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max();
    let widths: Vec<_> = (0..rows[0].len()).filter_map(width).collect();
    let lines = rows.iter().enumerate().map(|(index, row)| {
        let pad =
            |(cell, width): (&String, _)| cell.clone() + &" ".repeat(width - cell.width() + 2);
        let line: String = row.iter().zip(&widths).map(pad).collect();
        let style = if index == 0 { Style::new().bold() } else { Style::new() };
        format!("{style}{}{style:#}\n", line.trim_end())
    });
    lines.collect()
}
