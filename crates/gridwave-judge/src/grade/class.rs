//! The marks of a class, and how many of them are alike.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gridwave_render::message;

use super::marks::{Marks, Named};
use super::words::WORDS;
use crate::verdict::Verdict;

pub struct Class {
    /// The problem's name.
    pub problem: &'static str,
    pub submissions: Vec<Graded>,
    /// The files in students' folders that are part of no submission.
    pub left_out: Vec<String>,
    /// How many submissions an interruption left unjudged.
    pub waiting: usize,
}

/// Its names are those that the teacher knows: paths within the class's folder.
pub struct Graded {
    /// That of the file in which it starts.
    pub name: String,
    pub other_files: Vec<String>,
    /// That of the folder which it lies in, or else its own.
    pub student: String,
    /// Its path, as it can be opened.
    pub source: String,
    /// Or why it was not judged.
    pub marks: Result<Marks, String>,
}

/// The submissions that have one thing in common, by their places in the class.
pub(super) struct Group<T> {
    pub shared: T,
    pub members: Vec<usize>,
}

impl Graded {
    pub(super) fn verdict(&self) -> Option<Verdict> {
        self.marks.as_ref().ok().map(|it| it.verdict)
    }

    /// What the tables show after the name and the verdict.
    pub(super) fn cells(&self) -> [&str; 5] {
        self.marks.as_ref().map_or([""; 5], |it| it.row.cells())
    }
}

impl Class {
    /// "lake: 6 submissions", and from how many students if those are fewer.
    pub(super) fn title(&self) -> String {
        let all = self.submissions.len();
        let mut count = message!(WORDS, "submissions", count = all);
        let students = self.students(&Vec::from_iter(0..all));
        if students < all {
            count = message!(WORDS, "from-students", submissions = count, count = students);
        }
        format!("{}: {count}", self.problem)
    }

    /// That grading was interrupted, if it was.
    pub(super) fn interruption(&self) -> Option<String> {
        let (all, done) = (self.submissions.len(), self.submissions.len() - self.waiting);
        (done < all).then(|| message!(WORDS, "unfinished", done = done, all = all).into())
    }

    /// How many students handed in the submissions at these places.
    pub(super) fn students(&self, places: &[usize]) -> usize {
        self.by_student(places).len()
    }

    /// These places, in a list for each student.
    pub(super) fn by_student(&self, places: &[usize]) -> BTreeMap<&str, Vec<usize>> {
        let mut students = BTreeMap::<_, Vec<_>>::new();
        places
            .iter()
            .for_each(|&at| students.entry(&*self.submissions[at].student).or_default().push(at));
        students
    }

    /// In the verdicts' own order, and last `None` for those that were not judged.
    pub(super) fn verdicts(&self) -> Vec<Group<Option<Verdict>>> {
        let mut groups = self.groups(|it| vec![it.map(|it| it.verdict)], PartialEq::eq);
        groups.sort_by_key(|it| it.shared.map_or(u8::MAX, |verdict| verdict as u8));
        groups
    }

    /// That of the most students first, and last `None` for the failures that got no diagnosis.
    pub(super) fn mistakes(&self) -> Vec<Group<Option<Named>>> {
        let made = |marks: Option<&Marks>| marks.map_or(Vec::new(), |it| it.mistakes.clone());
        let id = |it: &Option<Named>| it.as_ref().map(|it| it.id.clone());
        let mut groups = self.groups(made, |a, b| id(a) == id(b));
        groups.sort_by_key(|it| (it.shared.is_none(), Reverse(self.students(&it.members))));
        groups
    }

    /// That of the most students first. Each has the sentence of its first member.
    pub(super) fn facts(&self) -> Vec<Group<Named>> {
        let seen = |marks: Option<&Marks>| marks.map_or(Vec::new(), |it| it.facts.clone());
        let mut groups = self.groups(seen, |a, b| a.id == b.id);
        groups.sort_by_key(|it| Reverse(self.students(&it.members)));
        groups
    }

    /// What the machine lacks, each thing once.
    pub fn caveats(&self) -> Vec<String> {
        let caveats = |it: Option<&Marks>| it.map_or(Vec::new(), |it| it.caveats.clone());
        self.groups(caveats, PartialEq::eq).into_iter().map(|it| it.shared).collect()
    }

    fn groups<T>(
        &self,
        traits: impl Fn(Option<&Marks>) -> Vec<T>,
        is_same: impl Fn(&T, &T) -> bool,
    ) -> Vec<Group<T>> {
        let mut groups: Vec<Group<T>> = Vec::new();
        for (place, graded) in self.submissions.iter().enumerate() {
            for shared in traits(graded.marks.as_ref().ok()) {
                match groups.iter_mut().find(|group| is_same(&group.shared, &shared)) {
                    Some(group) if group.members.ends_with(&[place]) => {}
                    Some(group) => group.members.push(place),
                    None => groups.push(Group { shared, members: vec![place] }),
                }
            }
        }
        groups
    }
}
