//! Holds the settings that tell apart the bots that are built on the expert.

use serde::Deserialize;

/// `game/bots/styles/expert.toml` gives the plain expert's values. The files beside it list how each other bot differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayStyle {
    // Land
    /// In the first round the bot bids up to this percentage of a plot's expected earnings.
    pub(crate) early_land_bid: i64,
    /// It bids up to this percentage in the last round, and in proportion between.
    pub(crate) late_land_bid: i64,
    /// It keeps back from a bid this percentage of the cash that its next mules will cost.
    pub(crate) mule_reserve: i64,
    /// It pays this many more dollars for a plot whose price would drop it into the ranks that are spared bad luck.
    pub(crate) shelter_worth: i64,
    /// It believes this percentage of what a plot would earn beyond the forecast.
    pub(crate) late_mining: i64,
    /// A river plot is worth this many more dollars a round than the forecast says.
    pub(crate) river_bonus: i64,
    /// Each of a plot's peaks is worth this many more dollars a round.
    pub(crate) peak_bonus: i64,
    /// A plot beside one of the bot's own is worth this many more dollars a round.
    pub(crate) adjoining_bonus: i64,
    /// A variance of 1 in a plot's grade is worth this many dollars a round, since a poor plot can make something
    /// else.
    pub(crate) unknown_grade_bonus: i64,
    /// Each step between a plot and the town costs this percentage of a mine's income in a round.
    pub(crate) walk_cost: i64,
    /// A claim gains this percentage of how much better than the mean its best free neighbour is.
    pub(crate) next_door_share: i64,
    /// The bot values an assay at this percentage of its estimated worth.
    pub(crate) assay_bias: i64,

    // Mules
    /// The bot forecasts this many rounds. Beyond that, the mules will probably have been refitted.
    pub(crate) horizon: i64,
    /// It believes this percentage of the forecast income from spare Food.
    pub(crate) food_bias: i64,
    /// It believes this percentage of the forecast income from spare Energy.
    pub(crate) energy_bias: i64,
    /// It believes this percentage of Smithore's forecast income in the first round, when rivals see the same rise
    /// coming.
    pub(crate) early_smithore_bias: i64,
    /// It believes this percentage in the last round, and in proportion between.
    pub(crate) late_smithore_bias: i64,
    /// It believes this percentage of the forecast income from Crystite.
    pub(crate) crystite_bias: i64,
    /// It plans on getting this percentage of its share of the plots still to be given out.
    pub(crate) new_plot_share: i64,
    /// It counts this percentage of the learning bonus that those plots will bring.
    pub(crate) learning_foresight: i64,
    /// It plans to make this many sixteenths of a unit more Food than it eats.
    pub(crate) food_margin: i64,
    /// It plans to make this many sixteenths of a unit more Energy than it uses.
    pub(crate) energy_margin: i64,
    /// A new mule is worth this many more dollars for each round beyond the forecast.
    pub(crate) new_mule_bonus: i64,
    /// A plan must gain more dollars than this, since a smaller gain is more likely an error in the forecast.
    pub(crate) min_plan_gain: i64,
    /// The bot values spare time at this percentage of what the pub and the Wampus should pay.
    pub(crate) spare_time_bias: i64,
    /// It ignores a Wampus that is more quarters of a plot away than this.
    pub(crate) max_chase: i64,

    // Shortages
    /// An idle mule costs this percentage of a mine's income in a round.
    pub(crate) idle_mule_cost: i64,
    /// Putting a task off for a round costs this percentage of a mine's income in a round.
    pub(crate) delayed_task_cost: i64,
    /// Each unit of Food that is lacking for the last round costs this many more dollars.
    pub(crate) last_meal_bonus: i64,
    /// This is the assumed chance, as a percentage, that a fire or a rival leaves no Food to buy.
    pub(crate) no_food_chance: i64,
    /// This is the same chance for Energy.
    pub(crate) no_energy_chance: i64,
    /// Either chance rises by this much once a rival has been seen to hoard the good.
    pub(crate) hoarder_alarm: i64,
    /// The bot expects a rival to offer this percentage of their surplus, until their conduct shows otherwise.
    pub(crate) surplus_trust: i64,
    /// A unit that a rival withheld counts against them for this percentage of what a unit sold counts for them.
    pub(crate) distrust: i64,
    /// This is the assumed chance that a refit or an auction gives the bot one more mule to power than it expects.
    pub(crate) extra_mule_chance: i64,

    // Food and Energy markets
    /// Each spare unit of Food is worth this many more dollars than the forecast says, since no rival can then have
    /// it.
    pub(crate) spare_food_bonus: i64,
    /// Each spare unit of Energy is worth this many more dollars.
    pub(crate) spare_energy_bonus: i64,
    /// The bot values spare Food at this percentage of the forecast.
    pub(crate) spare_food_bias: i64,
    /// It values spare Energy at this percentage of the forecast.
    pub(crate) spare_energy_bias: i64,
    /// It charges a rival who is short for this percentage of their rivalry, since the full amount would lose too
    /// many sales.
    pub(crate) rivalry_in_price: i64,
    /// Each unit by which a rival has helped it cuts that rivalry by this percentage, and each by which they starved
    /// it adds as much.
    pub(crate) goodwill_effect: i64,
    /// It empties the store of Food if it expects this percentage of the cost back.
    pub(crate) food_corner_return: i64,
    /// It empties the store of Energy if it expects this percentage of the cost back.
    pub(crate) energy_corner_return: i64,

    // Ore markets
    /// The bot buys up the Smithore if it expects this percentage of the cost back.
    pub(crate) smithore_corner_return: i64,
    /// It believes this percentage of what holding Smithore should be worth.
    pub(crate) smithore_holding_bias: i64,
    /// It believes this percentage of what holding Crystite should be worth.
    pub(crate) crystite_holding_bias: i64,
    /// It buys ore only at this percentage below what holding it is worth.
    pub(crate) ore_buying_margin: i64,
    /// A boldness of 100 raises the worth of holding ore by this percentage.
    pub(crate) bold_holding_bonus: i64,
    /// Ore keeps only this percentage of its holding worth while the bot lacks the cash for a plot.
    pub(crate) ore_worth_when_saving: i64,
    /// The bot saves up the last mean price of land, plus this percentage of a plot's score.
    pub(crate) land_savings: i64,

    // Manner
    /// The bot's limit in a land auction strays by up to this percentage either way, so that no two are alike.
    pub(crate) whim: i64,
    /// Its faith in Smithore strays by up to this percentage from game to game, so that the price peaks in different rounds.
    pub(crate) smithore_whim: i64,
    /// It holds out on a still floor for about this percentage of the time that makes the auction clock hurry.
    pub(crate) patience: i64,
    /// In this percentage of markets it gives very little ground at first, as if it were already near its limit.
    pub(crate) bluff_chance: i64,
    /// It proposes a private deal in this percentage of the markets where one would help it.
    pub(crate) deal_chance: i64,

    // Mistakes, which only the weaker bots make
    /// In this percentage of Food and Energy markets the bot forgets to buy.
    pub(crate) oversight_chance: i64,
    /// It spends up to this many ticks of its turn making up its mind before each task.
    pub(crate) dithering: i64,

    // Tactics, which a bot follows whether or not they pay
    /// The bot starts to hoard in this round.
    pub(crate) tactics_first_round: i64,
    /// It stops after this round.
    pub(crate) tactics_last_round: i64,
    /// It buys Food until it has this much.
    pub(crate) food_hoard: i64,
    /// It buys Energy until it has this much.
    pub(crate) energy_hoard: i64,
    /// It pays up to this many dollars above the store's selling price for them.
    pub(crate) hoard_bidding_price: i64,
    /// It sells from those hoards only at this many dollars above the store's selling price.
    pub(crate) hoard_asking_price: i64,
    /// It buys all the Smithore until the store pays this many dollars, or the land runs out.
    pub(crate) smithore_hoard_until: i64,
    /// In this round it sells all its Smithore.
    pub(crate) sells_smithore_in_round: i64,
    /// It sets mules free when it has Smithore to sell and the corral holds fewer than this.
    pub(crate) frees_mules_below: i64,
    /// It runs a land auction up to this percentage of its limit, and then walks away.
    pub(crate) land_bluff: i64,
    /// At 1 it starts trades and steps back once its own are done. At 2 it gives up its own trades to do so.
    pub(crate) stalling: i64,
    /// It values the dollars of any bot that hides its stock, which is the colluders' sign, at this percentage of its
    /// own.
    pub(crate) partner_share: i64,
    /// At 1, the colluder who is behind hands their cash to the other in the last round, by overpaying in a private
    /// deal.
    pub(crate) pays_partner: i64,

    // Character
    /// The bot holds ore for a better price, and buys ore when it is cheap.
    pub(crate) speculates: bool,
    /// It leaves the best plot to others, and sells at the store's price to whoever is short.
    pub(crate) is_kind: bool,
    /// It spends spare time hunting the Wampus.
    pub(crate) hunts_wampus: bool,
    /// It keeps its stock off the screens where the rules allow that.
    pub(crate) hides_stock: bool,
    /// It plays a living planet as if nothing ran out.
    pub(crate) ignores_depletion: bool,
}
