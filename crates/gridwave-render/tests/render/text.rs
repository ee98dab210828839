//! The letters that a picture can write.

use gridwave_render::{Story, cut};

use crate::decode::{Image, Plot};
use crate::pictures::still;
use crate::stories;

/// 한글 and é, in parts.
const DECOMPOSED: &str = "\u{1112}\u{1161}\u{11ab}\u{1100}\u{1173}\u{11af} e\u{301}";

fn with_file_name(name: &str) -> Image {
    still(&Story { name: name.to_owned(), ..stories::escape() })
}

/// Down to the grid's last row, since the small print may differ.
fn with_mark_name(name: &str) -> Image {
    let mut story = stories::escape();
    (story.marks[0].name, story.marks[0].number) = (name.to_owned(), 7);
    let mut image = still(&story);
    let bottom = Plot::find(&image, 4, 7).pixel(gridwave::Pos::new(3, 0), 0.5)[1];
    image.pixels.truncate(bottom * image.width);
    image
}

#[test]
fn names_in_hangul_and_with_accents_are_written() {
    let names =
        ["", "7", "호수", "바다", "뷁", "힣", "Łódź", "Lodz", "Việt", "Viêt", "東京", "Київ"];
    for draw in [with_file_name, with_mark_name] {
        let images = names.map(draw);
        for (at, image) in images.iter().enumerate() {
            assert!(!images[..at].contains(image), "{}", names[at]);
        }
    }
}

#[test]
fn a_name_in_parts_is_written_and_cut_as_the_composed_one() {
    assert!(with_file_name(DECOMPOSED) == with_file_name("한글 é"));
    assert_eq!(cut(&DECOMPOSED.repeat(2), 4), "한...");
}

#[test]
fn a_name_that_would_be_misread_is_left_out_or_becomes_a_number() {
    for name in ["القاهرة", "חיפה", "กรุงเทพ", "swan 🦢", "a\u{202e}b", "a\nb"]
    {
        assert!(with_file_name(name) == with_file_name(""), "{name}");
        assert!(with_mark_name(name) == with_mark_name("7"), "{name}");
    }
}
