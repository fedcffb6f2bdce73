//! Puts goods, seats, sums of money and the like into the player's language.

use faracre_bots::{Aim, Bot};
use faracre_core::text::Language;
use faracre_lockstep::protocol::{ChatMessage, MemberInfo};
use faracre_rules::economy::Score;
use faracre_rules::planet::Shop;
use faracre_rules::{
    Climate, Goal, GoalProgress, Good, Money, PerGood, Phase, PlotId, Rules, Seat, Species, Talent,
    TalentGain, Ticks, Translations,
};
use faracre_transport::DialError;

use faracre_bots::aim_of;

pub use crate::causes::describe_cause;
pub use faracre_core::text::{as_sentence, format_decimal, format_with_sign, time_ago, translate_if_present};

pub fn phase_name(phase: Phase) -> String {
    match phase {
        Phase::Orbit | Phase::Landing => t!("phase-landing"),
        Phase::RoundStart | Phase::LandGrant => t!("phase-land-grant"),
        Phase::LandOffer | Phase::Bidding => t!("phase-land-auction"),
        Phase::Development => t!("phase-development"),
        Phase::Production => t!("phase-production"),
        Phase::ColonyEvent => t!("phase-colony-event"),
        Phase::NewPrices | Phase::Status(_) | Phase::Declaration(_) => t!("phase-declaration"),
        Phase::Trading(_) => t!("phase-trading"),
        Phase::Report | Phase::Ended => t!("phase-report"),
    }
}

pub fn good_name(good: Good) -> String {
    t!(format!("good-{}", good.key()))
}

/// Returns the word by which texts and pictures know a shop.
pub fn shop_key(shop: Shop) -> &'static str {
    match shop {
        Shop::Outfitter(good) => good.key(),
        Shop::Assay => "assay",
        Shop::LandOffice => "land",
        Shop::Pub => "pub",
        Shop::Corral => "corral",
    }
}

pub fn shop_name(shop: Shop) -> String {
    match shop {
        Shop::Outfitter(good) => good_name(good),
        _ => t!(format!("shop-{}", shop_key(shop))),
    }
}

pub fn plot_place(plot: PlotId) -> String {
    t!("plot-place", row = plot.row() + 1, column = plot.column() + 1)
}

/// Names a seat by its colour, for when nobody is in it yet.
pub fn seat_colour_name(seat: Seat) -> String {
    t!(format!("seat-{}", seat.index()))
}

/// Returns the letter of a seat's team. A cooperative game has no teams to tell apart.
pub fn team_letter(rules: &Rules, seat: Seat) -> Option<char> {
    (!rules.teams.is_empty() && !rules.cooperative).then(|| char::from(b'A' + rules.side_of(seat)))
}

pub fn team_name(rules: &Rules, seat: Seat) -> Option<String> {
    team_letter(rules, seat).map(|letter| t!("team-name", letter = letter.to_string()))
}

pub fn seat_colour_and_team(rules: &Rules, seat: Seat) -> String {
    team_name(rules, seat)
        .into_iter()
        .fold(seat_colour_name(seat), |colour, team| format!("{colour} · {team}"))
}

/// Says in a line what a species' talent does under these rules.
pub fn describe_talent(rules: &Rules, species: Species) -> String {
    t!(format!("talent-{}", species.key()), strength = Talent::of_species(species).strength(rules))
}

pub fn describe_talent_gain(name: &str, species: Species, gain: TalentGain) -> String {
    let gain = match gain {
        TalentGain::Cash(amount) => format_money_change(amount),
        TalentGain::Goods(good, units) => {
            t!("fortune-goods", change = format_with_sign(units), good = good_name(good))
        }
    };
    t!("talent-acted", name = name, talent = t!(format!("talent-{}-name", species.key())), gain = gain)
}

/// Names a bot, together with its aim unless that is the usual one.
pub fn bot_name(bot: Bot) -> String {
    let kind = t!(format!("bot-{}", bot.key()));
    match aim_of(bot).filter(|&aim| aim != Aim::Place) {
        Some(aim) => t!("rival-aiming", bot = kind, aim = t!(format!("aim-{}", aim.name()))),
        None => t!("rival", bot = kind),
    }
}

pub fn format_money(Money(amount): Money) -> String {
    let digits = amount.unsigned_abs().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    let sum = t!("money", amount = groups.join(&t!("thousands-separator")));
    if amount < 0 { format!("−{sum}") } else { sum }
}

/// Formats a change in money, always with a plus or minus sign.
pub fn format_money_change(amount: Money) -> String {
    if amount < Money::ZERO { format_money(amount) } else { format!("+{}", format_money(amount)) }
}

/// Gives a score with its three parts.
pub fn describe_score(score: Score) -> String {
    let [total, money, land, goods] = [score.total(), score.money, score.land, score.goods].map(format_money);
    t!("estate-score", score = total, money = money, land = land, goods = goods)
}

/// Lists what was gained or lost of cash and of each good.
pub fn describe_cash_and_goods_changes(cash: Money, goods: PerGood<i32>) -> impl Iterator<Item = String> {
    let changed = Good::ALL.into_iter().filter(move |&kind| goods[kind] != 0);
    let goods = changed
        .map(move |kind| t!("fortune-goods", change = format_with_sign(goods[kind]), good = good_name(kind)));
    (cash != Money::ZERO).then(|| format_money_change(cash)).into_iter().chain(goods)
}

pub fn in_current_language(text: &Translations) -> &str {
    text.in_language(Language::current().language_tag())
}

pub fn climate_name(climate: Climate) -> String {
    t!(format!("climate-{}", climate.key()))
}

pub fn describe_goal(goal: Goal) -> String {
    let (key, good) = match goal {
        Goal::Place(_) => ("place", None),
        Goal::Lead(_) => ("lead", None),
        Goal::Score(_) => ("score", None),
        Goal::Colony(_) => ("colony", None),
        Goal::Plots(_) => ("plots", None),
        Goal::Mules(_) => ("mules", None),
        Goal::Wampuses(_) => ("wampuses", None),
        Goal::HungryTurns(_) => ("hungry-turns", None),
        Goal::IdleMules(_) => ("idle-mules", None),
        Goal::Make { good, .. } => ("make", Some(good)),
        Goal::Supply { good, .. } => ("supply", Some(good)),
        Goal::Earn { good, .. } => ("earn", Some(good)),
    };
    t!(
        format!("goal-{key}"),
        count = goal.figure(),
        sum = format_money(Money(goal.figure())),
        good = good.map(good_name).unwrap_or_default()
    )
}

/// Gives the player's figure so far, in the goal's own unit.
pub fn format_goal_figure(GoalProgress { goal, figure, .. }: GoalProgress) -> String {
    match goal {
        Goal::Place(_) => t!("rank", rank = figure),
        Goal::Lead(_) | Goal::Score(_) | Goal::Colony(_) | Goal::Earn { .. } => format_money(Money(figure)),
        _ => figure.to_string(),
    }
}

pub fn format_chat_line(ChatMessage { name, to, text, is_for_team, .. }: &ChatMessage) -> String {
    match to {
        Some(to) => t!("whisper-line", name = name, to = to, text = text),
        None if *is_for_team => t!("team-line", name = name, text = text),
        None => t!("chat-line", name = name, text = text),
    }
}

/// Returns a time in whole seconds. It rounds up, so that a clock shows 0 only when it has run out.
pub fn seconds_rounded_up(time: Ticks) -> i32 {
    (time + Ticks::SECOND - Ticks::ONE) / Ticks::SECOND
}

/// Says how many units a player has to spare or is short of, without naming the good.
pub fn describe_surplus_or_shortage(spare: i32) -> String {
    match spare {
        0 => t!("stock-enough"),
        1.. => t!("stock-spare", units = spare),
        _ => t!("stock-short", units = -spare),
    }
}

pub fn format_ping(member: &MemberInfo) -> String {
    if member.is_away { t!("mark-away") } else { t!("ping", ping = member.ping) }
}

pub fn describe_dial_error(error: &DialError) -> String {
    match error {
        DialError::Refused(why) => {
            translate_if_present(&format!("refusal-{why:?}")).unwrap_or(as_sentence(&why.to_string()))
        }
        DialError::Declined(why) => as_sentence(why),
        DialError::Unreachable(cause) => t!("unreachable", cause = cause.to_string()),
        DialError::NoAnswer(_) => t!("unreachable", cause = t!("cause-no-answer")),
        DialError::BadCertificate(_) => t!("unreachable", cause = t!("cause-bad-certificate")),
        DialError::RelayUnreachable => t!("relay-unreachable"),
        DialError::HostAbsent => t!("host-absent"),
        DialError::Garbled => t!("garbled"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn money_groups_its_thousands() {
        assert_eq!(
            [0, 999, 1240, -1_234_567].map(Money).map(format_money),
            ["$0", "$999", "$1,240", "−$1,234,567"]
        );
    }
}
