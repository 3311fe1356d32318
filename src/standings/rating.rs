//! Ratings for contests, by the method of Weng and Lin (2011).

use derive_more::Display;
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub mean: f64,
    pub uncertainty: f64,
}

/// About ten duels against equals bring the uncertainty down to this.
const SURE_BELOW: f64 = 6.3;

/// A rating as it is shown. A sure rating ranks above every unsure one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[display("{value}{}", if *is_sure { "" } else { "?" })]
pub struct Points {
    pub is_sure: bool,
    pub value: usize,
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
    /// The figure that players see. It starts at 1000.
    pub fn points(self) -> Points {
        let value = 1000.0 + 20.0 * (self.mean - Self::default().mean);
        Points { is_sure: self.uncertainty < SURE_BELOW, value: value.round().max(0.0) as usize }
    }

    /// The rating after a contest, given the player's place, and each rival's rating before it with their place.
    pub fn after(self, place: usize, rivals: &[(Self, usize)]) -> Self {
        let players: Vec<_> = [(self, place)].into_iter().chain(rivals.iter().copied()).collect();
        let teams: Vec<_> =
            players.iter().map(|(old, _)| [WengLinRating { rating: old.mean, uncertainty: old.uncertainty }]).collect();
        let places = players.iter().map(|&(_, place)| MultiTeamOutcome::new(place));
        let teams: Vec<_> = teams.iter().map(|team| &team[..]).zip(places).collect();
        let rated = weng_lin_multi_team(&teams, &WengLinConfig::new()).into_iter().flatten().next();
        let rated = rated.map_or(self, Self::from);
        // The method adds up a gain or loss against each rival, so a large field would swing
        // ratings wildly. Scaling the step makes a big race count for a few duels.
        let weight = (3.0 / rivals.len().max(1) as f64).min(1.0);
        let blend = |old: f64, new: f64| old + weight * (new - old);
        let mut mean = blend(self.mean, rated.mean);
        // The method treats a shared place as a draw, in which the weaker player gains from the stronger.
        // Players would see that as a reward for coming last, or as a penalty for winning.
        if rivals.iter().all(|&(_, other)| other <= place) {
            mean = mean.min(self.mean);
        }
        if rivals.iter().all(|&(_, other)| other >= place) {
            mean = mean.max(self.mean);
        }
        Self { mean, uncertainty: blend(self.uncertainty, rated.uncertainty) }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn after(results: &[(Rating, usize)]) -> Vec<Rating> {
        let rate = |(own, &(rating, place)): (usize, &(Rating, usize))| {
            rating.after(place, &[&results[..own], &results[own + 1..]].concat())
        };
        results.iter().enumerate().map(rate).collect()
    }

    fn points_after(places: impl Iterator<Item = usize>) -> Vec<usize> {
        after(&Vec::from_iter(places.map(|place| (Rating::default(), place))))
            .iter()
            .map(|rating| rating.points().value)
            .collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

        #[test]
        fn among_equals_the_gains_and_losses_add_up_to_nothing(places in prop::collection::vec(1..=6usize, 2..50)) {
            let results: Vec<_> = places.into_iter().map(|place| (Rating::default(), place)).collect();
            let moved: f64 = after(&results).iter().map(|new| new.mean - Rating::default().mean).sum();
            prop_assert!(moved.abs() < 1e-9, "{}", moved);
        }

        #[test]
        fn among_unequal_players_first_place_never_loses_and_last_never_gains(
            players in prop::collection::vec((-10.0..60.0, 0.5..8.4, 1..=6usize), 2..12),
        ) {
            let results: Vec<_> =
                players.into_iter().map(|(mean, uncertainty, place)| (Rating { mean, uncertainty }, place)).collect();
            for (&(old, place), new) in results.iter().zip(after(&results)) {
                let is_first = results.iter().all(|&(_, other)| place <= other);
                let is_last = results.iter().all(|&(_, other)| place >= other);
                prop_assert!(!is_first || new.mean >= old.mean, "{:?} came first and fell to {:?}", old, new);
                prop_assert!(!is_last || new.mean <= old.mean, "{:?} came last and rose to {:?}", old, new);
            }
        }
    }

    #[test]
    fn a_winner_gains_a_loser_drops_and_a_draw_keeps_two_level() {
        assert_eq!(Rating::default().points().to_string(), "1000?");
        assert_eq!(points_after(1..=2), [1053, 947]);
        assert_eq!(points_after([1, 2, 2, 2].into_iter()), [1158, 947, 947, 947]);
        assert_eq!(points_after([1, 1].into_iter()), [1000, 1000]);
    }

    #[test]
    fn a_rating_is_sure_after_about_ten_duels_and_then_ranks_above_any_that_is_not() {
        let duel = |rating: &Rating| Some(rating.after(1, &[(*rating, 1)]));
        let ratings: Vec<_> = std::iter::successors(Some(Rating::default()), duel).take(20).collect();
        assert_eq!(ratings.iter().position(|rating| rating.points().is_sure), Some(10));
        assert_eq!(ratings[10].points().to_string(), "1000");
        assert!(ratings[10].points() > Rating { mean: 40.0, ..Rating::default() }.points());
    }

    #[test]
    fn the_largest_race_keeps_its_order_and_swings_no_rating_wildly() {
        let points = points_after(1..=50);
        assert!(points.is_sorted_by(|better, worse| better > worse), "{points:?}");
        assert!(points[0] < 1250 && points[49] > 800, "{points:?}");
    }
}
