//! Builds the questions that both the set-up screen and an online table ask: which game, how hard, and the rest.

use std::sync::LazyLock;

use bevy::color::Srgba;
use bevy::prelude::*;
use faracre_bots::estimate::solo_game_minutes;
use faracre_bots::{Aim, Bot, Difficulty, aim_of, bot_strength};
use faracre_features::rule_editor::RulesReview;
use faracre_rules::economy::{food_need, turn_units};
use faracre_rules::{Clocks, Rules, Seat, Species};
use faracre_scene::palette::*;
use faracre_scene::{figures, portrait};
use faracre_session::{preset_rules, words};
use faracre_ui::layout::{
    Element, SplitRect, column, drawing, equal_columns, grid, line, paragraph, picture, row,
};
use faracre_ui::widgets::{
    Button, button_row, choice_card, error_box, options, pill, section, title_and_detail,
};
use faracre_ui::{Action, AnyAction, Canvas};

use crate::fairness_meter;

/// These levels are each described on a card. The others share one row.
const MAIN_LEVELS: [(&str, &str); 4] = [
    ("beginner", "good/food"),
    ("quick", "good/energy"),
    ("standard", "good/smithore"),
    ("tournament", "good/crystite"),
];

/// The presets are parsed once, since parsing them in every frame would be slow.
static PRESETS: LazyLock<[(&str, Rules); Rules::ALL_PRESETS.len()]> =
    LazyLock::new(|| Rules::ALL_PRESETS.map(|name| (name, preset_rules(name))));

/// Describes the rules that are chosen now.
pub struct ChosenGame<'a> {
    pub rules: &'a Rules,
    pub review: &'a RulesReview,
    pub clocks: Clocks,
    pub species: Species,
}

impl ChosenGame<'_> {
    /// Says how many rounds a level has, and how long it takes.
    fn length_of(&self, name: &str) -> (String, String) {
        let preset =
            PRESETS.iter().find(|(preset, _)| *preset == name && name != self.review.differences.preset);
        let rules = preset.map_or(self.rules, |(_, rules)| rules);
        let minutes = solo_game_minutes(&rules.clone().with_clocks(self.clocks), self.species);
        (t!("level-rounds", rounds = rules.rounds), t!("level-minutes", minutes = minutes))
    }

    /// Says in a line or two what the chosen game is.
    pub fn summary<'e>(&self) -> Element<'e> {
        let name = self.review.differences.preset;
        let (rounds, minutes) = self.length_of(name);
        let title = format!("{} · {rounds} · {minutes}", t!(format!("level-{name}")));
        row().panel(PLUM).child(title_and_detail(title, self.review.summary_text(), CREAM, DUNE))
    }
}

/// Asks which game to play.
pub fn level_choices<'a, A: Action>(
    c: &mut Canvas,
    game: &ChosenGame,
    choose: fn(&'static str) -> A,
) -> Element<'a> {
    let has_house_rules =
        game.review.differs_from_preset() && PRESETS.iter().all(|(_, preset)| preset != game.rules);
    let is_chosen = |name: &str| name == game.review.differences.preset;
    // Choosing another level discards the house rules, so it needs confirming.
    let guard = |name: &str| {
        let index = PRESETS
            .iter()
            .position(|(preset, _)| *preset == name)
            .filter(|_| has_house_rules && !is_chosen(name));
        index.map(|index| u32::MAX - index as u32)
    };
    let is_asking = |c: &Canvas, name: &str| guard(name).is_some_and(|guard| c.awaits_confirmation(guard));
    // A phone has room to describe only the chosen level, or the third question would be out of sight.
    let is_compact = c.viewport().is_narrow() || c.viewport().is_short();
    let cards = MAIN_LEVELS.map(|(name, icon)| {
        let action =
            guard(name).map_or(choose(name).into(), |guard| c.arm_or_confirm(choose(name).into(), guard));
        let (card, ink, soft) = choice_card(action, is_chosen(name));
        let title =
            line(if is_asking(c, name) { t!("sure") } else { t!(format!("level-{name}")) }, 18.0, ink)
                .expand();
        let (rounds, minutes) = game.length_of(name);
        if is_compact {
            let words = column().grow().gap(0.0).child(title).child(line(minutes, 12.0, soft));
            return card.gap(6.0).padding(6.0, 3.0).child(picture(icon, 28.0, 0.68, CREAM)).child(words);
        }
        let head = row().gap(0.0).child(title).child(line(minutes, 12.0, soft));
        let words = column().grow().gap(0.0).child(head).child(paragraph(
            format!("{rounds}. {}", t!(format!("level-{name}-blurb"))),
            13.0,
            soft,
        ));
        card.child(picture(icon, 32.0, 0.75, CREAM)).child(words)
    });
    let others =
        || Rules::ALL_PRESETS.into_iter().filter(|name| MAIN_LEVELS.iter().all(|(main, _)| main != name));
    let button = |name| Button {
        guard: guard(name),
        ..Button::new(t!(format!("level-{name}")), choose(name)).highlight_if(is_chosen(name))
    };
    let is_asking = Rules::ALL_PRESETS.iter().any(|name| is_asking(c, name));
    let levels = column()
        .gap(7.0)
        .child(if is_compact { equal_columns(2) } else { grid(280.0) }.gap(7.0).children(cards))
        .child(button_row(others().map(button)).gap(7.0))
        .children(match !game.review.differences.changes.is_empty() || others().any(is_chosen) {
            true => Some(game.summary()),
            false => is_compact.then(|| {
                let name = game.review.differences.preset;
                paragraph(
                    format!("{}. {}", game.length_of(name).0, t!(format!("level-{name}-blurb"))),
                    13.0,
                    DUNE,
                )
                .centred()
                .announced()
            }),
        })
        .children(game.review.differs_from_preset().then(|| fairness_meter::small_meter(game.review)))
        .children(is_asking.then(|| error_box(t!("level-replaces-rules"))));
    section(t!("which-game"), levels)
}

/// Shows a bot's strength as filled stars out of five.
pub fn strength_stars<'a>(bot: Bot, empty: Srgba) -> Element<'a> {
    let paint =
        move |c: &mut Canvas, area: Rect| {
            for (index, cell) in area.split_into_columns(Difficulty::ALL.len(), 0.0).into_iter().enumerate() {
                c.picture("emblem/star", cell.center())
                    .raster_scale(0.45)
                    .tint(if index < bot_strength(bot) { AMBER } else { empty });
            }
        };
    drawing(paint).size(50.0, 14.0).labelled(t!(
        "strength",
        strength = bot_strength(bot),
        most = Difficulty::ALL.len()
    ))
}

/// Shows the face that stands for a kind of bot in the menus. In a game, a bot may be of any species.
pub fn bot_portrait<'a>(seat: Seat, bot: Bot, side: f32) -> Element<'a> {
    portrait(
        seat,
        [Species::Sloam, Species::Tinker, Species::Drift, Species::Velvet, Species::Prickle]
            [bot_strength(bot) - 1],
        side,
    )
}

/// Asks how hard the rivals should be. `rivals` lists the seats that bots may play, with their bots.
pub fn difficulty_choices<'a, A: Action>(rivals: &[(Seat, Bot)], choose: fn(Difficulty) -> A) -> Element<'a> {
    let chosen = Difficulty::of_all(rivals.iter().map(|&(_, bot)| bot));
    let card = |(difficulty, &(seat, _)): (Difficulty, &(Seat, Bot))| {
        let ((card, ink, _), bot) =
            (choice_card(choose(difficulty), chosen == Some(difficulty)), difficulty.bot_for(seat));
        let name = line(t!(format!("difficulty-{difficulty:?}")), 15.0, ink).centred();
        let stars = strength_stars(bot, if chosen == Some(difficulty) { DUNE } else { DUSK }).in_middle();
        card.padding(1.0, 6.0).child(
            column()
                .grow()
                .gap(2.0)
                .child(bot_portrait(seat, bot, 40.0).in_middle())
                .child(name)
                .child(stars),
        )
    };
    let about = chosen
        .map_or_else(|| t!("difficulty-mixed"), |difficulty| t!(format!("difficulty-{difficulty:?}-about")));
    let cards = equal_columns(Difficulty::ALL.len())
        .gap(4.0)
        .children(Difficulty::ALL.into_iter().zip(rivals.iter().cycle()).map(card));
    section(t!("how-hard"), column().gap(6.0).child(cards).child(paragraph(about, 13.0, DUNE).centred()))
}

/// Shows every species, and says what the chosen one is like.
pub fn species_choices<'a, A: Action>(
    rules: &Rules,
    seat: Seat,
    chosen: Species,
    choose: impl Fn(Species) -> A,
) -> Element<'a> {
    let card = |species: Species| {
        let (card, ink, _) = choice_card(choose(species), species == chosen);
        let note = match species {
            Species::Pipwing => Some(pill(t!("species-easier"), 12.0, LIME, INK)),
            Species::Human => Some(pill(t!("species-harder"), 12.0, BERRY, CREAM)),
            _ => None,
        };
        let figure = figures::standing_settler(seat, species, 56.0, species == chosen).in_middle();
        let name = line(t!(format!("species-{}", species.key())), 14.0, ink).centred();
        let note = note.map(|note| note.padding(2.0, 1.0).in_middle());
        card.padding(1.0, 5.0)
            .child(column().grow().stretch().gap(1.0).child(figure).child(name).children(note))
    };
    let turn = rules.turn_unit(seat, chosen) * turn_units(rules, 1, food_need(rules, 1));
    let about = format!(
        "{} {} · {}",
        t!(format!("species-{}-blurb", chosen.key())),
        words::format_money(rules.starting_cash(seat, chosen, false)),
        t!("species-turn", seconds = words::seconds_rounded_up(turn))
    );
    column()
        .gap(6.0)
        .child(equal_columns(4).gap(5.0).children(Species::ALL.map(card)))
        .children(
            (rules.talents.get(seat) == Some(&true))
                .then(|| paragraph(words::describe_talent(rules, chosen), 14.0, GOLD).centred().announced()),
        )
        .child(paragraph(about, 13.0, DUNE).centred().announced())
}

/// Shows every bot that can play a seat, and the aims of the chosen one if it has any.
pub fn rival_choices<'a, A: Action>(seat: Seat, chosen: Bot, choose: fn(Seat, Bot) -> A) -> Element<'a> {
    let card = |bot: Bot| {
        let is_chosen = bot.key() == chosen.key();
        let (card, ink, soft) = choice_card(choose(seat, bot), is_chosen);
        let words = title_and_detail(
            t!(format!("bot-{}", bot.key())),
            t!(format!("bot-{}-about", bot.key())),
            ink,
            soft,
        );
        card.child(bot_portrait(seat, bot, 32.0))
            .child(words)
            .child(strength_stars(bot, if is_chosen { DUNE } else { DUSK }))
    };
    let aims = aim_of(chosen).map(|chosen_aim| {
        let option = |aim: Aim| {
            Some((t!(format!("aim-{}", aim.name())), choose(seat, chosen.with_aim(aim)?), aim == chosen_aim))
        };
        options(t!("plays"), Aim::ALL.into_iter().filter_map(option)).child(paragraph(
            t!(format!("aim-{}-about", chosen_aim.name())),
            13.0,
            DUNE,
        ))
    });
    column().gap(6.0).child(grid(270.0).gap(6.0).children(Bot::SELECTABLE.map(card))).children(aims)
}

pub fn clock_choices<'a, A: Action>(chosen: Clocks, choose: fn(Clocks) -> A) -> Element<'a> {
    let option = |clocks: Clocks| (t!(format!("clocks-{}", clocks.key())), choose(clocks), clocks == chosen);
    options(t!("clocks"), [Clocks::Normal, Clocks::Relaxed, Clocks::Leisurely].map(option))
}

pub fn turn_choices<'a, A: Action>(is_simultaneous: bool, choose: fn(bool) -> A) -> Element<'a> {
    let turns = [(t!("develop-in-turn"), false), (t!("develop-at-once"), true)];
    options(t!("turns"), turns.map(|(label, is_on)| (label, choose(is_on), is_on == is_simultaneous)))
}

/// Returns the button that shows or hides the choices that most players don't need.
pub fn more_button(is_open: bool, toggle: impl Into<AnyAction>) -> Button {
    Button::new(if is_open { t!("fewer-options") } else { t!("more-options") }, toggle)
}
