//! Going from one round or player of an imported match to another.

use super::Viewer;
use crate::film::Side;
use crate::footage::Footage;
use crate::review::Review;
use crate::store::Shared;

impl Viewer {
    /// The same match from another side, with the reviews made so far. `None` if that round did not open.
    pub(in crate::store) fn for_side(&self, side: Side, shared: &Shared) -> Option<Viewer> {
        let (film, shown) = self.footage.film().filter(|&(_, shown)| shown != side)?;
        let mut viewer = Viewer::new(Footage::of_film(film.clone(), side)?, None, shared);
        (viewer.opened_at, viewer.speed, viewer.other_reviews) =
            (self.opened_at, self.speed, self.other_reviews.clone());
        viewer.other_reviews.insert(shown, self.review.clone());
        let earlier = viewer.other_reviews.remove(&viewer.footage.film()?.1);
        if let Some(review) = earlier.filter(|review| review.marks().len() > viewer.review.marks().len()) {
            viewer.review = review;
        }
        Some(viewer)
    }

    pub(in crate::store) fn finished_reviews(&self) -> impl Iterator<Item = (Side, &Review)> {
        let shown = self.footage.film().map(|(_, side)| (side, &self.review));
        let others = self.other_reviews.iter().map(|(&side, review)| (side, review));
        others.chain(shown).filter(|(_, review)| review.is_complete() && !review.marks().is_empty())
    }
}
