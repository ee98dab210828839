//! A program's own text, fit for a sentence.

use gridwave_base::text::printable;
use gridwave_render::cut;

pub fn snippet(text: &str) -> String {
    cut(&printable(text), 60)
}
