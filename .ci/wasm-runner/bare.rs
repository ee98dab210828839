//! A module that uses the library with no feature, and is run with no JavaScript glue.

use gridwave::garden::Options;

#[unsafe(no_mangle)]
pub extern "C" fn flowers() -> usize {
    let garden: gridwave::Garden = "2 2 1 1\n2 1\n1 2".parse().unwrap();
    let mut options = Options::default();
    options.time_limit = Some(std::time::Duration::from_secs(1));
    assert!(garden.search(&options, |_| std::ops::ControlFlow::Continue(())).is_err());
    garden.solve().flowers
}
