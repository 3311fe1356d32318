//! Ratings for races and duels, by the method of Weng and Lin (2011).

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub mean: f64,
    pub uncertainty: f64,
}

impl Default for Rating {
    fn default() -> Self {
        WengLinRating::new().into()
    }
}

impl From<WengLinRating> for Rating {
    fn from(rating: WengLinRating) -> Self {
        Self { mean: rating.rating, uncertainty: rating.uncertainty }
    }
}

impl Rating {
    /// The figure that players see, which starts at 1000. It is a cautious estimate of skill, so
    /// that one lucky race does not outrank a long record.
    pub fn points(self) -> usize {
        (1000.0 + 20.0 * (self.mean - 3.0 * self.uncertainty)).round().max(0.0) as usize
    }

    /// The ratings after one contest, given each player's rating before it and their place.
    pub fn after(results: &[(Self, usize)]) -> Vec<Self> {
        let teams: Vec<_> =
            results.iter().map(|(old, _)| [WengLinRating { rating: old.mean, uncertainty: old.uncertainty }]).collect();
        let places = results.iter().map(|&(_, place)| MultiTeamOutcome::new(place));
        let teams: Vec<_> = teams.iter().map(|team| &team[..]).zip(places).collect();
        // The method adds up a gain or loss against each rival, so a large field would swing
        // ratings wildly. Scaling the step makes a big race count for a few duels.
        let weight = (3.0 / (results.len().max(2) - 1) as f64).min(1.0);
        let blend = |old: f64, new: f64| old + weight * (new - old);
        let rated = weng_lin_multi_team(&teams, &WengLinConfig::new()).into_iter().flatten();
        let blended = |(&(old, _), new): (&(Self, usize), WengLinRating)| Self {
            mean: blend(old.mean, new.rating),
            uncertainty: blend(old.uncertainty, new.uncertainty),
        };
        results.iter().zip(rated).map(blended).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points_after(places: impl Iterator<Item = usize>) -> Vec<usize> {
        let results: Vec<_> = places.map(|place| (Rating::default(), place)).collect();
        Rating::after(&results).into_iter().map(Rating::points).collect()
    }

    #[test]
    fn a_winner_gains_a_loser_drops_and_a_draw_keeps_two_level() {
        assert_eq!(Rating::default().points(), 1000);
        assert_eq!(points_after(1..=2), [1069, 963]);
        let draw = points_after([1, 1].into_iter());
        assert_eq!(draw[0], draw[1]);
    }

    #[test]
    fn the_largest_race_keeps_its_order_and_swings_no_rating_wildly() {
        let points = points_after(1..=50);
        assert!(points.is_sorted_by(|better, worse| better > worse), "{points:?}");
        assert!(points[0] < 1250 && points[49] > 800, "{points:?}");
    }
}
