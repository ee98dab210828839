//! The command's messages name its flags. Here those are arguments.

/// Each longer phrase comes before the flag that it holds.
const PHRASES: &[(&str, &str)] = &[
    ("add `none` to --barrier", "add \"none\" to barrier_values="),
    ("leave out --cost and --barrier", "leave out cost= and the barriers"),
    ("leave out --barrier", "leave out barrier= and barrier_values="),
    ("--barrier none", "barrier_values=\"none\""),
    ("--barrier", "barrier_values="),
    ("--source 128..", "values=\"128..\""),
    ("--source 0", "values=0"),
    ("--source", "values="),
    ("--projected-metres", "projected_metres=True"),
    ("--at-lon-lat, or under the headings `lon` and `lat`", "lon_lat="),
    ("--cell-size", "cell_size="),
    ("for another cost, repeat --cost", "cost= maps values to their costs"),
    ("--reserves", "reserves="),
    ("--resistance", "resistance="),
    ("--obstacles", "obstacles="),
    ("--id", "id="),
    ("--weight", "weight="),
    ("--lose", "lose="),
    ("--pairs all", "pairs=\"all\""),
    ("--dispersal", "dispersal="),
    ("--probability", "probability="),
    ("--within", "within="),
    ("--cost", "cost="),
    ("--max-link", "max_link="),
    ("--min-area", "min_area="),
    ("--band", "band="),
    ("--unscale", "unscale=True"),
    ("--metric chebyshev", "metric=\"chebyshev\""),
    ("--at-xy, or under the headings `x` and `y`", "xy="),
    ("--at or under the headings `row` and `col`", "points="),
    ("`gridwave patches`", "gridwave.patches"),
];

pub fn for_python(message: impl ToString) -> String {
    // A flag follows a space, and so is never a part of a word, such as a file's name.
    let reword = |text: String, (flag, argument): &(&str, &str)| {
        text.replace(&format!(" {flag}"), &format!(" {argument}"))
    };
    PHRASES.iter().fold(format!(" {}", message.to_string()), reword).split_off(1)
}
