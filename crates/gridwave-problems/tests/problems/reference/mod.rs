//! Each problem's rules, word for word. These read the text themselves, scan the whole grid at every
//! step, and share no code with the solvers.

pub mod race;

mod grid;
mod melting;
mod placing;
mod reaching;

use grid::Text;

/// The answer's tokens, with spaces between them.
pub fn answer(problem: &str, text: &str) -> String {
    let text = &mut Text::new(text);
    let or =
        |number: Option<usize>, word: &str| number.map_or(word.to_owned(), |it| it.to_string());
    match problem {
        "maze" => or(reaching::route(text.characters(false), '1'), "no route"),
        "wall" => or(reaching::route_with_a_break(text.characters(false)), "-1"),
        "tomatoes" | "tomatoes-3d" => {
            let (cols, rows) = (text.number(), text.number());
            let layers = if problem == "tomatoes" { 1 } else { text.number() };
            or(reaching::ripening((0..layers).map(|_| text.numbers(rows, cols)).collect()), "-1")
        }
        "bridge" => {
            let side = text.number();
            reaching::bridge(text.numbers(side, side)).to_string()
        }
        "fire" => or(race::escape(text.characters(false), ['#', 'F', 'J']), "IMPOSSIBLE"),
        "fires" => {
            let each =
                (0..text.number()).map(|_| race::escape(text.characters(true), ['#', '*', '@']));
            Vec::from_iter(each.map(|it| or(it, "IMPOSSIBLE"))).join(" ")
        }
        "flood" => or(race::to_the_den(text.characters(false)), "KAKTUS"),
        "lake" => melting::lake(text.characters(false)).to_string(),
        "cheese" | "iceberg" | "lab" => {
            let (rows, cols) = (text.number(), text.number());
            let cells = text.numbers(rows, cols);
            match problem {
                "cheese" => melting::cheese(cells),
                "iceberg" => melting::iceberg(cells).to_string(),
                _ => placing::lab(&cells).to_string(),
            }
        }
        "virus" => {
            let (side, active) = (text.number(), text.number());
            or(placing::virus(&text.numbers(side, side), active), "-1")
        }
        "garden" => {
            let [rows, cols, green, red] = [(); 4].map(|()| text.number());
            placing::garden(&text.numbers(rows, cols), green, red).to_string()
        }
        _ => panic!("{problem} needs a reference"),
    }
}
