//! Each problem's answers can be told and drawn.

use gridwave_judge::Locale;
use gridwave_problems::ALL;
use gridwave_render::Story;

#[test]
fn every_story_gives_the_answer_and_can_be_drawn() {
    for &problem in ALL {
        for (at, (name, input)) in problem.edge_cases().into_iter().enumerate() {
            let story = problem.story(&input, &name);
            // A time outside its ramp would get the colour that the legend gives to another.
            for cell in story.layers.iter().flat_map(|layer| layer.timetable.cells()) {
                let look = &story.looks[usize::from(cell.look)];
                let waiting = (cell.time > 0).then(|| &story.looks[usize::from(look.before)]);
                let come = (cell.time <= story.clock.last).then_some(look);
                for ramp in [waiting, come].into_iter().flatten().flat_map(|it| &it.ramp) {
                    let is_within = (ramp.first..=ramp.last).contains(&cell.time);
                    assert!(
                        is_within || cell.time == gridwave_render::NEVER,
                        "{name}: {}",
                        ramp.label
                    );
                }
            }
            let tells = |story: &Story| {
                problem.answer(&input).inline().split(' ').all(|it| story.answer.contains(it))
            };
            let korean = Locale::Korean.during(|| problem.story(&input, &name));
            assert!(
                tells(&story) && tells(&korean) && !korean.answer.is_ascii(),
                "{}",
                story.answer
            );
            assert!(
                gridwave_render::plain_text(&story).replace('\n', " ").contains(&story.answer),
                "{name}"
            );
            if at == 0 {
                let mut files = [Vec::new(), Vec::new(), Vec::new()];
                gridwave_render::write_png(&story, &mut files[0]).unwrap();
                gridwave_render::write_gif(&story, &mut files[1]).unwrap();
                gridwave_render::write_page(&story, &mut files[2]).unwrap();
                assert_eq!(files.map(|file| file[1]), *b"PI!", "{name}");
            }
        }
    }
}
