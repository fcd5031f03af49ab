//! Training, its advice, and healing.

use reckoner::Working;
use reckoner::games::widelands::{Levels, Rules, training};
use serde_json::json;

use super::{column, near, number, report, rows};

const FRISIAN: &str = "training?tribe=frisians&from.attack=4&from.defense=1&from.health=2\
                       &enemy.tribe=amazons&enemy.attack=2&enemy.defense=1&enemy.evade=2&enemy.health=2";

#[test]
fn every_level_of_every_tribe_has_one_promotion() {
    for tribe in [Rules::V1_3, Rules::Build18].into_iter().flat_map(Rules::tribes) {
        for levels in tribe.all_levels() {
            let steps =
                training(&tribe, Levels::ROOKIE, levels, &mut Working::silent()).unwrap().steps;
            let sum: u32 =
                levels.to_string().split('/').map(|level| level.parse::<u32>().unwrap()).sum();
            assert_eq!(steps, sum);
        }
    }
}

#[test]
fn a_step_that_two_buildings_offer_is_counted_once() {
    let steps = rows(&report("training?tribe=empire&to.evade=1"), "The promotions");
    assert_eq!(steps, [json!(["Evade 1", "Arena or Colosseum", "1 Bread + 1 Fish or Meat", 30])]);
}

#[test]
fn frisian_training_returns_scrap_and_takes_time_over_it() {
    let report = report("training?tribe=frisians&to.attack=2");
    assert!(
        rows(&report, "The promotions")[1][2].as_str().unwrap().ends_with("; returns 2 Scrap Iron")
    );
    assert_eq!(
        (report.number("seconds"), report.number("cycle_seconds")),
        (Some(49.2), Some(72.0))
    );
}

#[test]
fn build_18s_pauses_are_not_known() {
    assert_eq!(report("training?rules=build18&to.attack=1").number("cycle_seconds"), None);
}

#[test]
fn a_health_promotion_scales_current_health_down_to_a_whole_point() {
    // 1,000 × 16,000 / 13,000 is 1,230.8, and 1,230 × 19,000 / 16,000 is 1,460.6.
    assert_eq!(number("training?to.health=2&hp=1000", "hp_after"), 1460.0);
}

#[test]
fn a_promotion_that_saves_no_hit_adds_nothing() {
    let report = report(&format!("{FRISIAN}&to.attack=5"));
    assert_eq!(report.number("win_before"), report.number("win_after"));
    assert_eq!(rows(&report, "Promotions that add nothing"), [json!(["Attack 5", "always"])]);
    let next = rows(&report, "What the next promotion adds");
    assert_eq!(
        (&next[0][0], &next[1][0], &next[1][2]),
        (&json!("Defense 2"), &json!("Attack 5"), &json!(0))
    );
    near(column(&next, 4)[0], column(&next, 2)[0] / 3.0, 1e-9);
}

#[test]
fn the_best_soldier_for_a_number_of_promotions_tops_the_matchups() {
    let best = rows(&report(FRISIAN), "The best soldier for each number of promotions");
    let all = report("matchups?soldiers=frisians&against=amazons-2-1-2-2&first=both");
    let ranking = rows(&all, "The whole ranking");
    assert_eq!(best.len(), 10);
    for row in best {
        let top = ranking.iter().find(|ranked| ranked[2] == row[1]).unwrap();
        near(row[3].as_f64().unwrap(), top[3].as_f64().unwrap(), 1e-14);
    }
}

#[test]
fn a_heros_cost_is_given_for_every_tribe() {
    let heroes = rows(&report(FRISIAN), "What a hero costs each tribe");
    assert_eq!(column(&heroes, 2), [32.0, 34.0, 28.0, 31.0, 37.0]);
}

#[test]
fn a_started_second_of_healing_counts_whole() {
    assert_eq!(number("healing?hp=12900&rate=50", "seconds"), 2.0);
    assert_eq!(number("healing?hp=12899&rate=50", "seconds"), 3.0);
    // As floats, 21 / 0.7 is a little over 30.
    assert_eq!(number("healing?hp=12979&rate=0.7", "seconds"), 30.0);
}
