//! From text to a table. The header is the first row that names a position, and the delimiter is
//! the one under which there is such a row. Without a header, a line is a row and a column.

use super::cells::{self, Axes, is_missing, is_point, number};
use super::headings::{self, Headings, Position, positions};
use super::placing::Place;

/// A comma may be a decimal mark, and a space a part of a name, so they come last.
const DELIMITERS: [u8; 5] = *b"\t;|, ";
/// How many rows are searched for the header.
const HEAD_ROWS: usize = 1000;
const ADD_A_HEADER: &str = "name the columns in a header, as `row` and `col`, `x` and `y`, or \
                            `lon` and `lat`, or choose a header's with --position";

/// A row that is not empty, with its cells trimmed.
#[derive(Clone, Default)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
    pub is_remark: bool,
    starts_quoted: bool,
}

pub struct Table {
    pub delimiter: u8,
    /// Empty, and on line 0, if there is none.
    pub header: Row,
    /// The likeliest first. There is at least one.
    pub positions: Vec<Position>,
    pub name: Option<usize>,
    /// Whether a row with too few cells could have lost any of them, and not only its last.
    needs_every_cell: bool,
}

/// `text` has `\n` for each line end.
pub fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    // GBIF quotes nothing between its tabs, so a `"` there is a letter like any other.
    let mut tabs = text.lines().filter(|it| !it.is_empty()).map(|it| it.matches('\t').count());
    let is_gbif = delimiter == b'\t' && tabs.next().is_some_and(|first| tabs.all(|it| it == first));
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter).quoting(!is_gbif);
    // Text that is in memory and may be ragged gives no errors.
    builder.from_reader(text.as_bytes()).into_records().flatten().filter_map(move |record| {
        // A record's position is before the empty lines above it.
        let rest = text.get(record.position()?.byte() as usize..)?;
        let start = rest.trim_start_matches('\n');
        let line = record.position()?.line() as usize + rest.len() - start.len();
        // Neither a spreadsheet's `#N/A` nor a point named `#1` is a remark.
        let is_remark = ["# ", "#\n", "\"# "].iter().any(|it| start.starts_with(it));
        let cells = record.iter().filter(|it| delimiter != b' ' || !it.is_empty());
        let cells = cells.skip(usize::from(is_remark && delimiter == b' '));
        let cells = Vec::from_iter(cells.map(|it| it.trim().trim_matches('"').to_owned()));
        let row = Row { line, cells, is_remark, starts_quoted: start.starts_with('"') };
        row.cells.iter().any(|it| !it.is_empty()).then_some(row)
    })
}

impl Table {
    /// `None` if no header has the `wanted` headings.
    pub fn find(text: &str, wanted: Option<&Headings>) -> Option<Self> {
        let heads = DELIMITERS.map(|it| (it, Vec::from_iter(rows(text, it).take(HEAD_ROWS))));
        let headed = heads.iter().filter_map(|(it, head)| Self::headed(*it, head, wanted));
        // A title such as "x and y of the sites" must not pass for the header.
        let headed = headed.max_by_key(|it| (it.delimiter != b' ', it.header.cells.len()));
        let bare = || {
            let first = |head: &[Row]| head.iter().find(|it| !it.is_remark).cloned();
            let splits = |head: &[Row]| first(head).is_some_and(|it| it.cells.len() > 1);
            let (delimiter, head) = heads.iter().find(|it| splits(&it.1)).unwrap_or(&heads[0]);
            let first = first(head).unwrap_or_default();
            let at = first.cells.iter().position(|it| number(it).is_some()).unwrap_or(0);
            let positions = vec![Position::new(Axes::RowCol, at, at + 1)];
            let (header, name) = (Row::default(), name_column(&[], &positions, head));
            Self { delimiter: *delimiter, header, positions, name, needs_every_cell: false }
        };
        headed.or_else(|| wanted.is_none().then(bare))
    }

    fn headed(delimiter: u8, head: &[Row], wanted: Option<&Headings>) -> Option<Self> {
        let under = |at: usize| {
            let (mut header, body) = (head[at].clone(), &head[at + 1..]);
            let below = body.iter().find(|it| !it.is_remark).cloned().unwrap_or_default();
            // R quotes its headings and its rows' names, and gives those no heading.
            let width = header.cells.len();
            let has_row_names = header.starts_quoted
                && body.iter().all(|it| it.starts_quoted && it.cells.len() == width + 1)
                && body.iter().any(|it| !it.cell(width).is_empty());
            header.cells.splice(..0, has_row_names.then(String::new));
            let positions = match wanted {
                Some(wanted) => Vec::from_iter(wanted.find_in(&header.cells)),
                None => positions(&header.cells, &below.cells),
            };
            if positions.is_empty() || header.is_remark && header.cells.len() != below.cells.len() {
                return None;
            }
            let name = name_column(&header.cells, &positions, body);
            let needs_every_cell = has_row_names || delimiter == b' ';
            Some(Self { delimiter, header, positions, name, needs_every_cell })
        };
        // NumPy writes its header as a remark, just above the first row.
        let remark = head.iter().position(|it| !it.is_remark)?.checked_sub(1);
        (0..head.len()).filter(|&at| !head[at].is_remark).chain(remark).find_map(under)
    }

    /// What each position makes of a row.
    pub fn places(&self, row: &Row) -> Vec<Result<Option<Place>, String>> {
        let place = |it: &Position| cells::place(it.axes, it.columns.map(|at| row.cell(at)));
        self.positions.iter().map(place).collect()
    }

    /// Why a row could be misread, and the cure.
    pub fn fault(&self, row: &Row) -> Option<String> {
        let (width, delimiter) = (self.header.cells.len(), char::from(self.delimiter));
        let holds_rows = |cell: &String| {
            let parts = || cell.split([delimiter, '\n']);
            (cell.contains('\n') && parts().count() > width.max(2))
                && (parts().filter_map(number).count() >= 2 || parts().any(is_point))
        };
        if row.cells.iter().any(holds_rows) {
            Some("a quote is not closed, and takes in the points below it".to_owned())
        } else if self.header.line == 0 {
            self.bare_fault(row).map(|fault| format!("{fault}; {ADD_A_HEADER}"))
        } else if row.is_remark || row.line == self.header.line {
            None
        } else if row.line < self.header.line {
            let fault = "it could be a point, but is above the header; if it is a title, start it \
                         with `# `";
            self.places(row).iter().any(|it| matches!(it, Ok(Some(_)))).then(|| fault.to_owned())
        } else {
            let is_long = row.cells.iter().skip(width).any(|it| !it.is_empty());
            let (how, cure) = match is_long {
                true => ("more", "put a cell that holds the delimiter in quotes"),
                false => ("fewer", "write NA in a cell that is empty"),
            };
            (is_long || self.needs_every_cell && row.cells.len() < width)
                .then(|| format!("it has {how} cells than the header's {width}; {cure}"))
        }
    }

    fn bare_fault(&self, row: &Row) -> Option<&'static str> {
        if row.is_remark {
            let words = row.cells.iter().flat_map(|it| it.split(DELIMITERS.map(char::from)));
            let named = positions(&Vec::from_iter(words.map(str::to_owned)), &[]);
            let agrees = |it: &Position| it.axes == Axes::RowCol && it.columns.is_sorted();
            let fault = "this remark names columns, but has not one heading for each";
            return (!named.iter().all(agrees)).then_some(fault);
        }
        let is_number = |cell: &str| number(cell).is_some() || !cell.is_empty() && is_missing(cell);
        let numbers = (0..row.cells.len()).filter(|&at| is_number(row.cell(at)));
        let fault = "no header names a position, so each line must have just two numbers, a row \
                     and a column, side by side and in the same columns";
        numbers.ne(self.positions[0].columns).then_some(fault)
    }
}

/// One whose heading promises names, or else the first with words in it.
fn name_column(header: &[String], positions: &[Position], body: &[Row]) -> Option<usize> {
    let is_free = |at: &usize| positions.iter().all(|it| !it.columns.contains(at));
    let is_word = |cell: &str| !is_missing(cell) && number(cell).is_none();
    let first_word =
        |row: &Row| (0..row.cells.len()).find(|at| is_free(at) && is_word(row.cell(*at)));
    let with_words = || body.iter().filter(|it| !it.is_remark).filter_map(first_word).min();
    headings::names(header).find(is_free).or_else(with_words)
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}
