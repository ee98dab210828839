//! The ways in which a program with a queue for each colour lets the two fall out of step.

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Turns {
    /// Whose turns make up a round.
    pub round: &'static [u8],
    pub share: Share,
    pub clock: Clock,
}

/// How much of its queue a colour spreads from in one turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Share {
    OneCell,
    /// All that was in the queue when the turn began.
    Front,
    /// The loop's bound is the queue's length, read afresh each time.
    AsItChanges,
    All,
}

/// What the program takes for the time of arrival.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clock {
    Rounds,
    /// The distance from the dose.
    Steps,
}

pub struct Schedule {
    turns: Turns,
    turn: usize,
    /// In this turn: the cells spread from, and the queue's length at the start.
    done: usize,
    front: Option<usize>,
}

impl Schedule {
    pub fn of(turns: Turns) -> Self {
        Self { turns, turn: 0, done: 0, front: None }
    }

    /// The place, in a queue of these colours, of the cell to spread from next.
    pub fn next(&mut self, mut queue: impl Iterator<Item = u8> + Clone) -> Option<usize> {
        queue.clone().find(|it| self.turns.round.contains(it))?;
        loop {
            let colour = self.turns.round[self.turn % self.turns.round.len()];
            let waiting = queue.clone().filter(|&it| it == colour).count();
            let share = match self.turns.share {
                Share::OneCell => 1,
                Share::Front => *self.front.get_or_insert(waiting),
                Share::AsItChanges => waiting,
                Share::All => usize::MAX,
            };
            if waiting > 0 && self.done < share {
                self.done += 1;
                return queue.position(|it| it == colour);
            }
            (self.turn, self.done, self.front) = (self.turn + 1, 0, None);
        }
    }

    /// The time of what arrives now, if rounds tell the time.
    pub fn tick(&self) -> Option<u32> {
        (self.turns.clock == Clock::Rounds).then(|| (self.turn / self.turns.round.len() + 1) as u32)
    }
}
