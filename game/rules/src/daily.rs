//! The daily challenge, whose planet, twist and rivals follow from the day alone.

use std::sync::Arc;

use crate::climate::Climate;
use crate::planet::PlanetCode;
use crate::ruleset::{Rival, RuleFile, Rules};
use crate::secret::Dice;
use crate::setup::Settler;
use crate::species::Species;

macro_rules! daily_files {
    ($($name:literal),*) => { [$(include_str!(concat!("../../../assets/daily/", $name, ".toml"))),*] };
}

const BASE_RULES: &str = daily_files!["base"][0];
/// Changing this list changes every day's challenge, so releases that differ in it can't be compared.
const TWISTS: [&str; 12] = daily_files![
    "bare-store",
    "gold-rush",
    "lakeland",
    "stormy",
    "tunnels",
    "millionaires",
    "mule-shortage",
    "pirates",
    "worn-out",
    "talents",
    "big-appetites",
    "neighbours"
];
/// Each challenge has one rival of each of these three strengths.
const RIVAL_BOTS: [&[&str]; 3] = [&["classic"], &["amateur", "neighbour"], &["expert", "miner", "trader"]];
/// Challenge 1 was on 1 January 2027. Days count from 1 January 1970 in UTC.
const DAY_OF_FIRST_CHALLENGE: u32 = 20_819;

/// Each use of the dice has a key of its own, so that a change to one leaves the others alone.
enum Draw {
    TwistOrder = 1,
    Company = 2,
    Luck = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DailyChallenge {
    pub number: u32,
}

impl DailyChallenge {
    pub fn on_day(days_since_epoch: u32) -> Self {
        Self { number: days_since_epoch.saturating_sub(DAY_OF_FIRST_CHALLENGE) + 1 }
    }

    /// Returns the challenge that these rules are, with any of the clocks.
    pub fn of_rules(rules: &Rules) -> Option<Self> {
        let challenge = Self { number: rules.mission.as_ref()?.daily? };
        challenge.rules().is_played_by(rules).then_some(challenge)
    }

    pub fn rules(self) -> Rules {
        const EXPECT_VALID: &str = "the tests read every twist";
        let mut base = Rules::from_toml(BASE_RULES).expect(EXPECT_VALID);
        PlanetCode::daily(self.number.wrapping_add(DAY_OF_FIRST_CHALLENGE - 1)).apply(&mut base);
        let mut dice = self.dice(Draw::Company);
        base.climate = Climate::ALL[dice.below(Climate::ALL.len() as i32) as usize];
        let mut species = Species::WITHOUT_HANDICAP;
        dice.shuffle(&mut species);
        let rival = |(bots, &species): (&[&str], &Species)| Rival {
            name: Settler::bot(species).name,
            species,
            bot: bots[dice.below(bots.len() as i32) as usize].into(),
        };
        let mut twist = RuleFile::parse(self.twist()).expect(EXPECT_VALID);
        let mission = Arc::make_mut(twist.mission.as_mut().expect(EXPECT_VALID));
        mission.rivals = RIVAL_BOTS.into_iter().zip(&species[1..]).map(rival).collect();
        (mission.species, mission.daily) = (species[0], Some(self.number));
        twist.apply_over(Some(&base)).expect(EXPECT_VALID)
    }

    /// Returns the seed of the luck that everybody shares who plays away from a server.
    pub fn seed(self) -> u64 {
        self.dice(Draw::Luck).below(i32::MAX) as u64
    }

    /// Each block of twelve days has every twist once.
    fn twist(self) -> &'static str {
        let (mut order, count) = (TWISTS, TWISTS.len() as u32);
        Dice::keyed(&[Draw::TwistOrder as u64, (self.number / count).into()]).shuffle(&mut order);
        order[(self.number % count) as usize]
    }

    fn dice(self, draw: Draw) -> Dice {
        Dice::keyed(&[draw as u64, self.number.into()])
    }
}
