//! Works out the estimates that the screens show a player, from public facts and the rules' own formulas.

use faracre_rules::economy::{Status, expected_output, food_need, idle_mules, stock_status, turn_length};
use faracre_rules::{Good, MARKET_ORDER, Phase, Rules, Seat, Species, Ticks, View};

/// Returns a player's stock of a good at the start of next round if they trade no more, and what they will need then.
/// Before production, it assumes average luck and enough Energy.
pub fn stock_outlook(view: View, seat: Seat, good: Good) -> Status {
    let (rules, round, land) = (view.rules(), view.round(), view.land());
    let (stock, mut estate) = (view.player(seat).stock[good], land.estate(seat));
    let market_position = |good| MARKET_ORDER.iter().position(|&market| market == good);
    let is_settled = match view.phase() {
        Phase::Orbit | Phase::Landing | Phase::Report | Phase::Ended => true,
        Phase::Production | Phase::ColonyEvent | Phase::NewPrices => false,
        Phase::Status(open) | Phase::Declaration(open) | Phase::Trading(open) => {
            market_position(good) <= market_position(open)
        }
        _ => {
            estate.output = expected_output(rules, &land)[seat];
            false
        }
    };
    let coming = stock_status(rules, round, good, stock, &estate);
    if is_settled {
        Status { before: stock, after: stock, need: coming.need, ..Status::default() }
    } else {
        coming
    }
}

/// Returns how much shorter a player's turn in `round` is with this much Food than with enough.
pub fn turn_time_lost(view: View, seat: Seat, round: i32, food: i32) -> Ticks {
    let rules = view.rules();
    let length = |food| turn_length(rules, seat, view.player(seat).species, round, food);
    length(food_need(rules, round)) - length(food)
}

/// Returns how many of a player's mules would stand idle with this much Energy.
pub fn mules_idle(view: View, seat: Seat, energy: i32) -> i32 {
    idle_mules(&view.land().estate(seat), energy)
}

/// Estimates how long one person takes to play a game against fast-forwarded bots, to the nearest five minutes.
pub fn solo_game_minutes(rules: &Rules, species: Species) -> i32 {
    // A person uses most of a turn, leaves most trading to the game, and reads the screens between.
    const READING_AND_BOT_TIME_PER_ROUND: Ticks = Ticks(38 * 60);
    let auctions = rules.goods_in_play().len() as i32 + i32::from(rules.land.auctions);
    let round = |round| {
        let turn = turn_length(rules, Seat::FIRST, species, round, food_need(rules, round)) * 3 / 4;
        let auction = (rules.status_length() + rules.auction_unit(round) * rules.market.trading_units) / 7;
        turn + auction * auctions + rules.cursor_unit() * 10 + READING_AND_BOT_TIME_PER_ROUND
    };
    let total: Ticks = (1..=rules.rounds).map(round).sum();
    ((total / (Ticks::SECOND * 60) + 2) / 5).max(1) * 5
}
