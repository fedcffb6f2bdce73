//! Tests planet codes and the daily planet.

use std::collections::BTreeSet;

use faracre_rules::Rules;
use faracre_rules::planet::{CodeError, PlanetCode};

use super::{roll_planet, tournament_rules_with};

fn rules_with_code(code: PlanetCode, mut rules: Rules) -> Rules {
    code.apply(&mut rules);
    rules
}

#[test]
fn a_code_carries_the_seed_and_every_setting() {
    let least = "seed = 1\npeaks_a_row = 0\npeaks_a_plot = 1\ndeposits = 0\ndeposit_grade = 0\nrich_grade = 0\nstorm_reach = 0";
    let most = "seed = 999999999\nfair = true\nknown = true\nmirrored = true\npeaks_a_row = 6\ndeposits = 45\n\
                deposit_grade = 8\ndeposit_spacing = 8\nrich_chance = 100\nrich_grade = 8\ncrystite_total = 120\n\
                wrap = true\nlakes = 16\ntunnels = 2\none_way_tunnels = 2\ndrifting_tunnels = 2\nstorms = 3\nstorm_reach = 2";
    for keys in ["seed = 7", least, most] {
        let rules = tournament_rules_with(&format!("[planet]\n{keys}"));
        let text = PlanetCode::from_rules(&rules).unwrap().to_string();
        assert_eq!(rules_with_code(text.parse().unwrap(), tournament_rules_with("")), rules, "{text}");
    }
    assert_eq!(PlanetCode::from_rules(&tournament_rules_with("")), None);
}

#[test]
fn a_code_fixes_what_is_visible_and_only_a_known_one_the_deposits() {
    let [one, other] =
        [1, 2].map(|secret| roll_planet(&tournament_rules_with("planet.seed = 9\nstart.plots = 2"), secret));
    assert_eq!((one.peaks, &one.estates), (other.peaks, &other.estates));
    assert_ne!(one.grades, other.grades);

    let known = tournament_rules_with("planet = { seed = 9, known = true }");
    assert_eq!(roll_planet(&known, 1), roll_planet(&known, 2));
    assert!(
        known.planet.has_known_crystite()
            && !tournament_rules_with("planet.seed = 9").planet.has_known_crystite()
    );
}

#[test]
fn a_code_is_read_as_people_type_it_and_a_slip_is_caught() {
    let code = PlanetCode::daily(20_000);
    let text = code.to_string();
    assert!(text.len() <= 14, "{text}");
    let typed = format!(" {} ", text.to_lowercase().replace('-', " ").replace('1', "l").replace('0', "o"));
    assert_eq!(typed.parse(), Ok(code));
    let slip = format!("{}{}", &text[..text.len() - 1], if text.ends_with('2') { '3' } else { '2' });
    for text in ["", "-", "1", "héllo", &slip, &"Z".repeat(500)] {
        assert_eq!(text.parse::<PlanetCode>(), Err(CodeError::Mistyped), "{text}");
    }
}

#[test]
fn each_day_has_its_own_planet_which_is_the_same_on_every_level() {
    let days = (20_000..20_010).map(PlanetCode::daily);
    assert_eq!(days.clone().map(|code| code.to_string()).collect::<BTreeSet<_>>().len(), 10);
    for code in days {
        let levels = Rules::PRESETS.map(|name| rules_with_code(code, Rules::preset(name).unwrap()));
        assert!(levels.iter().all(|rules| rules.planet.fair && rules.check_playable().is_ok()), "{code}");
        assert!(levels.iter().all(|rules| roll_planet(rules, 1).peaks == roll_planet(&levels[0], 2).peaks));
    }
}
