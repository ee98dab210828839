//! The counters that make a queue of a plain list, found by how they move and not by their names.
//!
//! The *tail* moves up by one with each entry that is written. The *head* follows, never passes it,
//! and goes back only when it does. A mere loop over a list finds that whole, or starts again alone.

use crate::trace::{Trace, Variable};
use crate::value::Value;

/// A variable's function and name.
type Key = (String, String);

pub struct Ends {
    head: Key,
    /// `None` if the list itself grows.
    pub tail: Option<Key>,
    /// 1 if they start at -1 and stand on the last entry, as in `q[++rear]`; else 0.
    pub offset: f64,
}

/// A step that changes a number, with its values before and after.
#[derive(Clone, Copy)]
struct Move {
    step: usize,
    from: f64,
    to: f64,
}

impl Ends {
    /// `lists` is one variable in each run that has it.
    pub fn of(lists: &[(&Trace, &Variable)], source: &str) -> Option<Self> {
        let names = indexes_of(&lists.first()?.1.name, source);
        let mut counters = Vec::from_iter(lists.iter().flat_map(|(trace, list)| {
            let is_in_scope = |it: &&Variable| {
                it.function.is_empty() || list.function.is_empty() || it.function == list.function
            };
            let indexes = trace.variables.iter().filter(|it| names.contains(&own_name(&it.name)));
            indexes.filter(is_in_scope).map(|it| (it.function.clone(), it.name.clone()))
        }));
        counters.sort_unstable();
        counters.dedup();
        let tails = counters.iter().flat_map(|it| [0.0, 1.0].map(|offset| (Some(it), offset)));
        let mut all = tails.chain([(None, 0.0)]).flat_map(|(tail, offset)| {
            let heads = counters.iter().filter(move |&it| Some(it) != tail);
            heads.map(move |head| Self { head: head.clone(), tail: tail.cloned(), offset })
        });
        all.find(|ends| {
            lists.iter().all(|&(trace, list)| ends.are_kept(trace, list))
                && lists.iter().any(|&(trace, list)| ends.are_at_work(trace, list))
        })
    }

    /// The head and the tail, if this run comes to them.
    pub fn within<'a>(&self, trace: &'a Trace) -> [Option<&'a Variable>; 2] {
        let find = |key: &Key| trace.variables.iter().find(|it| it.key() == (&key.0, &key.1));
        [find(&self.head), self.tail.as_ref().and_then(find)]
    }

    fn moves(&self, trace: &Trace, list: &Variable) -> [Vec<Move>; 2] {
        let [head, tail] = self.within(trace).map(|it| it.map(|it| moves(it, Value::as_number)));
        let length = || moves(list, |it| Some(it.items().len() as f64));
        [head, if self.tail.is_some() { tail } else { Some(length()) }]
            .map(Option::unwrap_or_default)
    }

    /// Whether nothing in this run is unlike a queue.
    fn are_kept(&self, trace: &Trace, list: &Variable) -> bool {
        let [head, tail] = self.moves(trace, list);
        let end = |step: usize| match self.within(trace)[1] {
            Some(tail) => tail.before(step + 1).and_then(Value::as_number),
            None => list.before(step + 1).map(|it| it.items().len() as f64),
        };
        let rises = Vec::from_iter(head.iter().filter(|it| it.to > it.from));
        // A list is told only up to its 200th item.
        let follows = |it: &&Move| it.to == it.from + 1.0 && end(it.step) >= Some(it.to.min(200.0));
        let restarts_together = rises.windows(2).filter(|it| it[1].from < it[0].to).all(|pair| {
            let between = |step: usize| (pair[0].step..pair[1].step).contains(&step);
            tail.iter().any(|it| it.to < it.from && between(it.step))
                || end(pair[0].step) <= Some(1.0)
        });
        rises.iter().all(follows) && restarts_together
    }

    /// Whether, after the head has begun to move, an entry is written at the tail and then taken.
    fn are_at_work(&self, trace: &Trace, list: &Variable) -> bool {
        let [head, tail] = self.moves(trace, list);
        let has_head = |step| self.within(trace)[0].is_some_and(|it| it.before(step).is_some());
        let takes = |it: &Move| {
            let later = head.iter().filter(|later| later.step > it.step);
            later.take_while(|it| it.to > it.from).any(|later| later.to == it.to)
        };
        let item = |step: usize, at: f64| list.before(step)?.items().get(at as usize);
        // The entry may be written a field at a time, before the tail moves or after.
        let is_written =
            |it: &Move, at: f64| item(it.step.saturating_sub(3), at) != item(it.step + 4, at);
        let rises = Vec::from_iter(tail.iter().filter(|it| it.to == it.from + 1.0));
        let is_offset = |it: &&Move| it.from < 0.0;
        let is_fed = |it: &&Move| {
            it.from > 0.0 && has_head(it.step) && is_written(it, it.from + self.offset) && takes(it)
        };
        rises.iter().any(is_fed) && rises.iter().any(is_offset) == (self.offset > 0.0)
    }
}

fn moves(variable: &Variable, number: impl Fn(&Value) -> Option<f64>) -> Vec<Move> {
    let each = variable.values.windows(2).filter_map(|it| {
        Some(Move { step: it[1].0, from: number(&it[0].1)?, to: number(&it[1].1)? })
    });
    each.filter(|it| it.from != it.to).collect()
}

/// The names that the source indexes this list by, as `head` in `q[this.head++ % SIZE]`.
fn indexes_of<'a>(list: &str, source: &'a str) -> Vec<&'a str> {
    let opening = format!("{}[", own_name(list));
    let is_in_word = |it: char| it.is_alphanumeric() || it == '_';
    let uses = source.match_indices(&opening).filter(|it| !source[..it.0].ends_with(is_in_word));
    let indexes = uses.filter_map(|(at, _)| source[at + opening.len()..].split_once(']'));
    indexes.flat_map(|it| it.0.split(|it| !is_in_word(it))).collect()
}

/// `head` of `queue.head`.
fn own_name(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}
