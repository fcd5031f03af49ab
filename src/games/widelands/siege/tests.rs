//! What holds of any siege on the field, seen through its events.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::field::Openings;
use super::plan::{Outcome, Siege, Troop};
use super::story::story;
use crate::calc::report::skirmish::{Deed, Hex};
use crate::games::widelands::dice::Dice;
use crate::games::widelands::rules::Rules;

/// Each soldier is a pick among his tribe's levels, and his health in percent.
fn troops(tribe: usize, soldiers: &[(usize, u32)]) -> Vec<Troop> {
    let tribe = Rules::V1_3.tribes()[tribe];
    let all = tribe.all_levels();
    let troop = |&(pick, percent): &(usize, u32)| {
        let levels = all[pick % all.len()];
        let fit = tribe.trained(levels);
        Troop::new(fit.wounded(fit.max_health * percent.min(100) / 100).unwrap(), levels)
    };
    soldiers.iter().map(troop).collect()
}

prop_compose! {
    fn any_siege()(
        tribes in [0..5_usize, 0..5_usize],
        army in prop::collection::vec((0..144_usize, 1..300_u32), 1..40),
        garrison in prop::collection::vec((0..144_usize, 1..300_u32), 1..20),
        building: prop::sample::Index,
        retreat in prop::sample::select(&[0, 20, 50, 50, 100][..]),
        rate in prop::option::of(0..20_000_i64),
        supplied: bool,
    ) -> Siege {
        let mut buildings = Rules::V1_3.tribes()[tribes[1]].buildings.to_vec();
        buildings.retain(|building| building.conquers > 0);
        let siege = Siege::new(Rules::V1_3, troops(tribes[0], &army), troops(tribes[1], &garrison));
        let siege = siege.unwrap().at(*building.get(&buildings)).unwrap();
        let siege = siege.supplied(supplied).retreating_below(retreat);
        rate.map_or(siege.clone(), |rate| siege.healing(rate.into()).unwrap())
    }
}

fn distance(from: Hex, to: Hex) -> i32 {
    let (q, r) = (to.q - from.q, to.r - from.r);
    (q.abs() + r.abs() + (q + r).abs()) / 2
}

proptest! {
    #![proptest_config(Config {
        cases: 300, rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn a_siege_ends_with_the_fall_or_with_nobody_left_to_attack(siege in any_siege()) {
        let mut army = Openings::new(&siege, siege.building.unwrap(), siege.army.len());
        for sample in 0..10 {
            let end = army.begin(Dice::new(0, sample)).play(2_000_000).unwrap();
            let gone = (end.attackers_lost + end.retreated) as usize;
            prop_assert!(end.fell || gone == siege.army.len(), "{end:?}");
        }
    }

    #[test]
    fn the_log_is_of_the_first_siege_that_is_counted(siege in any_siege(), seed in 0..99_u64) {
        let mut army = Openings::new(&siege, siege.building.unwrap(), siege.army.len());
        let without_work = |end: Outcome| Outcome { work: 0, ..end };
        let logged = story(&siege, seed).outcome.map(without_work);
        // The second time, its opening is one that was kept.
        for _ in 0..2 {
            prop_assert_eq!(army.begin(Dice::new(seed, 0)).play(2_000_000).map(without_work), logged);
        }
    }

    #[test]
    fn soldiers_walk_a_step_at_a_time_and_fight_one_opponent_on_one_node(siege in any_siege()) {
        let story = story(&siege, 0);
        let mut places = story.starts.clone();
        let (mut free_at, mut opponents) = (vec![0; places.len()], vec![None; places.len()]);
        for event in story.events {
            let who = event.who;
            match event.deed {
                Deed::Walks { to, arrives } => {
                    prop_assert!(distance(places[who], to) == 1 && event.at >= free_at[who]);
                    prop_assert_eq!(opponents[who], None);
                    (places[who], free_at[who]) = (to, arrives);
                }
                Deed::Challenges { opponent } => {
                    prop_assert_eq!([opponents[who], opponents[opponent]], [None; 2]);
                    (opponents[who], opponents[opponent]) = (Some(opponent), Some(who));
                }
                Deed::Strikes { target, health_left, .. } => {
                    prop_assert_eq!((opponents[who], places[who]), (Some(target), places[target]));
                    prop_assert!(event.at > free_at[who].max(free_at[target]));
                    if health_left == 0 {
                        (opponents[who], free_at[target]) = (None, u32::MAX);
                    }
                }
                Deed::TakesStronghold => prop_assert_eq!(places[who], story.flag),
                Deed::Heals { .. } => prop_assert!(who >= siege.army.len() && opponents[who].is_none()),
                Deed::GoesIn | Deed::Retreats => prop_assert_eq!(opponents[who], None),
            }
        }
    }
}

#[test]
fn all_but_the_last_go_out_in_their_order_and_a_headquarters_keeps_nobody() {
    let barbarians = Rules::V1_3.tribe("barbarians").unwrap();
    for (building, sortie) in [("tower", &[1, 2, 3][..]), ("headquarters", &[1, 2, 3, 4])] {
        let siege = Siege::new(Rules::V1_3, troops(0, &[(0, 100)]), troops(0, &[(0, 100); 4]));
        let siege = siege.unwrap().at(barbarians.building(building).unwrap()).unwrap();
        let mut gone_out = Vec::new();
        for event in story(&siege, 0).events {
            match event.deed {
                Deed::Strikes { .. } => break,
                Deed::Walks { .. } if event.who > 0 && !gone_out.contains(&event.who) => {
                    gone_out.push(event.who);
                }
                _ => {}
            }
        }
        assert_eq!(gone_out, sortie);
    }
}
