//! Right: a number in base 3 says what each site gets.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|it| it.parse().unwrap()).collect();
    let (cols, cells) = (numbers[1], &numbers[4..]);
    let sites: Vec<usize> = (0..cells.len()).filter(|&at| cells[at] == 2).collect();
    let mut best = 0;
    for code in 0..3usize.pow(sites.len() as u32) {
        let doses = || (0..).zip(&sites).map(|(i, &site)| (site, code / 3usize.pow(i) % 3));
        if [1, 2].map(|colour| doses().filter(|it| it.1 == colour).count()) != numbers[2..4] {
            continue;
        }
        let mut state = vec![(0, usize::MAX); cells.len()];
        let mut queue = Vec::new();
        for (site, colour) in doses().filter(|it| it.1 > 0) {
            state[site] = (colour, 0);
            queue.push(site);
        }
        let mut head = 0;
        while let Some(&at) = queue.get(head) {
            head += 1;
            let (colour, time) = state[at];
            let left = if at % cols > 0 { at - 1 } else { at };
            let right = if (at + 1) % cols > 0 { at + 1 } else { at };
            for to in [at.wrapping_sub(cols), left, right, at + cols] {
                if colour != 3 && to < cells.len() && cells[to] > 0 && state[to].1 > time {
                    queue.extend((state[to].0 == 0).then_some(to));
                    state[to] = (state[to].0 | colour, time + 1);
                }
            }
        }
        best = best.max(state.iter().filter(|it| it.0 == 3).count());
    }
    println!("{best}");
}
