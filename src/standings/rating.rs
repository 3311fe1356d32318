//! Ratings for contests, by the method of Weng and Lin (2011).

use std::cmp::Ordering;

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
        (1000.0 + 20.0 * self.cautious_skill()).round().max(0.0) as usize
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
        let new = Self { mean: blend(self.mean, rated.mean), uncertainty: blend(self.uncertainty, rated.uncertainty) };

        // Any contest makes the estimate surer, and that alone raises the points.
        let beat_someone = rivals.iter().any(|&(_, other)| other > place);
        let was_beaten = rivals.iter().any(|&(_, other)| other < place);
        let is_earned = match new.cautious_skill().total_cmp(&self.cautious_skill()) {
            Ordering::Greater => beat_someone,
            Ordering::Less => was_beaten,
            Ordering::Equal => false,
        };
        if is_earned { new } else { self }
    }

    fn cautious_skill(self) -> f64 {
        self.mean - 3.0 * self.uncertainty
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
        after(&Vec::from_iter(places.map(|place| (Rating::default(), place)))).into_iter().map(Rating::points).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

        /// In each contest, each of six players stays out or has a place. The first is the best of them by far.
        #[test]
        fn last_place_never_gains_and_first_never_loses(
            history in prop::collection::vec(prop::array::uniform6(prop::option::weighted(0.6, 1..=4usize)), 1..400),
        ) {
            let mut ratings = [Rating::default(); 6];
            for mut places in history {
                places[0] = places[0].map(|place| place.saturating_sub(3));
                let players: Vec<_> = (0..6).filter_map(|player| Some((player, places[player]?))).collect();
                let results: Vec<_> = players.iter().map(|&(player, place)| (ratings[player], place)).collect();
                let (first, last) = (places.into_iter().flatten().min(), places.into_iter().flatten().max());
                for (&(player, place), new) in players.iter().zip(after(&results)) {
                    prop_assert!(Some(place) != last || new.points() <= ratings[player].points());
                    prop_assert!(Some(place) != first || new.points() >= ratings[player].points());
                    ratings[player] = new;
                }
            }
        }
    }

    #[test]
    fn a_winner_gains_a_loser_drops_and_a_draw_keeps_two_level() {
        assert_eq!(Rating::default().points(), 1000);
        assert_eq!(points_after(1..=2), [1069, 963]);
        assert_eq!(points_after([1, 1].into_iter()), [1000, 1000]);
    }

    #[test]
    fn the_largest_race_keeps_its_order_and_swings_no_rating_wildly() {
        let points = points_after(1..=50);
        assert!(points.is_sorted_by(|better, worse| better > worse), "{points:?}");
        assert!(points[0] < 1250 && points[49] > 800, "{points:?}");
    }
}
