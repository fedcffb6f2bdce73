//! Values ore that can be sold in any of the next few markets, unless pirates take it first.

use faracre_rules::{ColonyEvent, Good, Money};

use super::ColonyModel;

/// Returns the worth of a unit that can wait for 1, 2, 3 or more markets with these expected prices. Each price may
/// turn out up to `swing` higher or lower.
pub fn worth_of_holding_ore(colony: &ColonyModel, good: Good, prices: &[Money], swing: Money) -> Vec<Money> {
    let cards = colony.view.history().cards_left;
    let deck = cards.iter().sum::<i32>().max(1);
    let is_loot = colony.rules.colony.pirates_take == good;
    let pirates = if is_loot { cards[ColonyEvent::Pirates as usize] } else { 0 };
    let worth = |markets: usize| {
        prices[..markets].iter().enumerate().rev().fold(Money::ZERO, |waiting, (later, &price)| {
            let best = expected_best_of_sure_or_random_price(waiting, price, swing);
            let draws_a_card = colony.round + (later as i32) < colony.rules.rounds;
            if draws_a_card { best * (deck - pirates) / deck } else { best }
        })
    };
    (1..=prices.len()).map(worth).collect()
}

/// Returns the expected maximum of a sure sum and a price drawn evenly from within `swing` of `price`.
fn expected_best_of_sure_or_random_price(sure: Money, price: Money, swing: Money) -> Money {
    let above = (price + swing - sure).0;
    match above {
        ..=0 => sure,
        _ if above >= 2 * swing.0 => price,
        _ => sure + Money(above * above / (4 * swing.0)),
    }
}
