//! Where a study's searches are done, and who hears of their progress.

use gridwave::patches::study::{Found, Importance, Searches, Site, Species, Watch};
use gridwave_base::memory;
use gridwave_maps::Error;

use super::question::Question;

/// Searches that need nothing but the question, and so can be done wherever that can be had.
#[derive(Clone, Debug)]
pub struct Task {
    pub searches: Searches,
    /// Whether they are on the landscape without what would be lost.
    pub is_after: bool,
}

/// Has all shards of a task done, and adds what they found.
pub type Elsewhere<'a> = &'a dyn Fn(&Task, &mut Found) -> Result<(), Error>;

#[derive(Clone, Copy)]
pub struct Work<'a> {
    pub watch: Watch<'a>,
    /// Without it, this process does the searches.
    pub elsewhere: Option<Elsewhere<'a>>,
}

impl Work<'_> {
    /// `site` is that of the task.
    pub(crate) fn search(self, site: &Site, task: &Task) -> Result<Found, Error> {
        let Some(elsewhere) = self.elsewhere else {
            return Ok(site.search(&task.searches, [0, 1], self.watch)?);
        };
        let mut found = site.nothing_found();
        elsewhere(task, &mut found).map(|()| found)
    }

    /// So many of the best gaps get their `gains`.
    pub(crate) fn importance(
        self,
        site: &Site,
        species: &Species,
        is_after: bool,
        gains: usize,
    ) -> Result<Importance, Error> {
        let found = site
            .searches_for(species)
            .map(|searches| self.search(site, &Task { searches, is_after }));
        Ok(site.importance(species, found.transpose()?.as_ref(), gains, self.watch)?)
    }
}

impl Question {
    /// Does one of so many shards of a task, which count from 0.
    ///
    /// # Errors
    /// If it would take days, or if memory runs out.
    pub fn search(&self, task: &Task, shard: [usize; 2], watch: Watch) -> Result<Found, Error> {
        memory::recovering(|| {
            let after = if task.is_after { self.after()? } else { None };
            Ok(Site::of(after.as_ref().unwrap_or(&self.landscape))?.search(
                &task.searches,
                shard,
                watch,
            )?)
        })?
    }
}
