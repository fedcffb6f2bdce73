//! Tests the tutorial with pupils who do what each lesson says, and with pupils who don't.

use faracre_core::Screen;
use faracre_rules::planet::Shop;
use faracre_rules::{
    Claim, Dice, Good, Grid, Input, MuleLocation, Phase, PlotId, Role, Snapshot, Stage, Ticks,
};
use faracre_session::tutorial::{LESSONS, Tutorial};
use faracre_session::{LocalGame, Navigation, PlayerIntent, StartGame};
use faracre_ui::AnyAction;

use super::player::{PLAYER_SEAT, TempFolder, TestPlayer, UPRIGHT_PHONE_SIZE, plot_by_number};
use crate::arguments::LaunchTarget;

/// Returns what a pupil who follows the lessons would do now, if anything.
pub fn action_that_follows_lesson(game: &Snapshot) -> Option<AnyAction> {
    let (phase, round, turn, line) =
        (game.calendar.phase, game.calendar.round, game.turns[PLAYER_SEAT], game.lines[PLAYER_SEAT]);
    let mule = |location| game.mules.iter().find(|(at, _)| *at == location).map(|(_, mule)| mule.outfit);
    let is_good = |&plot: &PlotId| {
        !plot.is_town()
            && game.plots[plot].owner.is_none()
            && game.plots[plot].peaks == 0
            && plot.is_river() == (round == 1)
    };
    let empty = Grid::STANDARD.plots().find(|&plot| {
        game.plots[plot].owner == Some(PLAYER_SEAT) && mule(MuleLocation::Working(plot)).is_none()
    });
    let spare = game.players[PLAYER_SEAT].stock[game.market.good] - game.market.statuses[PLAYER_SEAT].need;
    Some(match phase {
        // The pupil marks only the plot that the lesson names, and gets no second try.
        Phase::RoundStart if game.claims[PLAYER_SEAT] == Claim::None => PlayerIntent::Mark(
            Grid::STANDARD.plots().filter(is_good).min_by_key(|plot| plot.steps_to(plot.grid().town()))?,
        )
        .into(),
        Phase::Development if turn.stage == Stage::Walking => {
            match (mule(MuleLocation::LedBy(PLAYER_SEAT)), empty) {
                _ if !turn.can_act() => return None,
                (None, None) => PlayerIntent::Shop(Shop::Pub).into(),
                (None, _) => PlayerIntent::Shop(Shop::Corral).into(),
                (Some(None), _) => {
                    PlayerIntent::Shop(Shop::Outfitter(if round == 1 { Good::Food } else { Good::Energy }))
                        .into()
                }
                (Some(_), plot) => PlayerIntent::Plot(plot?).into(),
            }
        }
        Phase::Status(_) | Phase::Declaration(_) => PlayerIntent::ByHand(line.role).into(),
        Phase::Trading(_) if line.role == Role::Seller && spare > 0 => {
            PlayerIntent::Price(game.floor.scale.low).into()
        }
        Phase::Trading(_) if line.role == Role::Buyer && spare < 0 => {
            PlayerIntent::Price(game.floor.scale.top()).into()
        }
        _ => PlayerIntent::Send(Input::Ready(phase)).into(),
    })
}

#[test]
fn a_finger_takes_the_tutorial_from_the_first_launch_to_a_real_game() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, UPRIGHT_PHONE_SIZE);
    LaunchTarget::Title.set_up_world(player.app.world_mut()).unwrap();
    player.run_frames(2);
    assert_eq!(player.screen(), Screen::Welcome);
    player.tap(StartGame::Tutorial);

    while !player.offers_action(StartGame::QuickPlay) {
        assert!(
            player.frames < 600 * TestPlayer::FRAMES_PER_SECOND,
            "stuck at {:?}",
            player.game_snapshot().calendar
        );
        player.run_frames(TestPlayer::FRAMES_PER_SECOND);
        let game = player.game_snapshot();
        let has_looked = game.calendar.tick > game.calendar.phase_began + Ticks(40);
        let intent = if player.screen() == Screen::Lesson {
            Some(Navigation::Resume.into())
        } else {
            action_that_follows_lesson(&game).filter(|_| has_looked)
        };
        if let Some(intent) = intent.filter(|intent| player.offers_action(intent.clone())) {
            player.tap(intent);
        }
    }
    let mut given = player.app.world().resource::<Tutorial>().given.clone();
    given.sort();
    assert_eq!(given, Vec::from_iter(0..LESSONS.len()));
    let game = player.game_snapshot();
    let outfits = game.mules.iter().filter(
        |(location, _)| matches!(location, MuleLocation::Working(plot) if game.plots[*plot].owner == Some(PLAYER_SEAT)),
    );
    let mut outfits: Vec<_> = outfits.filter_map(|(_, mule)| mule.outfit).collect();
    outfits.sort();
    assert_eq!((outfits, game.calendar.round), (vec![Good::Food, Good::Energy], 2));
    println!("{} s without reading", player.frames / TestPlayer::FRAMES_PER_SECOND);

    player.tap(StartGame::QuickPlay);
    assert_eq!((player.screen(), player.game_snapshot().calendar.round), (Screen::Game, 0));
    let mut again = TestPlayer::new(&folder, UPRIGHT_PHONE_SIZE);
    LaunchTarget::Title.set_up_world(again.app.world_mut()).unwrap();
    again.run_frames(2);
    assert_eq!(again.screen(), Screen::Title);
}

/// Plays to the last lesson, and returns the pupil's plots. Every lesson must have been given, each with its text.
fn finish_tutorial(
    player: &mut TestPlayer,
    mut choose: impl FnMut(&mut TestPlayer) -> Option<AnyAction>,
) -> Vec<PlotId> {
    while !player.offers_action(StartGame::QuickPlay) {
        assert!(
            player.frames < 900 * TestPlayer::FRAMES_PER_SECOND,
            "stuck at {:?}",
            player.game_snapshot().calendar
        );
        player.run_frames(6);
        let intent =
            if player.screen() == Screen::Game { choose(player) } else { Some(Navigation::Resume.into()) };
        assert!(!player.screen_reader_finds("lesson-"), "{:?}", player.draw_list().announcements);
        intent
            .filter(|intent| player.offers_action(intent.clone()))
            .into_iter()
            .for_each(|intent| player.tap(intent));
    }
    let mut given = player.app.world().resource::<Tutorial>().given.clone();
    given.sort();
    assert_eq!(given, Vec::from_iter(0..LESSONS.len()));
    let game = player.game_snapshot();
    Grid::STANDARD.plots().filter(|&plot| game.plots[plot].owner == Some(PLAYER_SEAT)).collect()
}

fn start_tutorial(folder: &TempFolder) -> TestPlayer {
    let mut player = TestPlayer::new(folder, UPRIGHT_PHONE_SIZE);
    player.tap(StartGame::Tutorial);
    player.app.world_mut().resource_mut::<LocalGame>().plan.speed = 4.0;
    player
}

#[test]
fn either_river_plot_and_either_plain_beside_the_town_goes_to_the_pupil() {
    for plots in [[13, 21], [31, 23]].map(|plots| plots.map(plot_by_number)) {
        let folder = TempFolder::new();
        let owned = finish_tutorial(&mut start_tutorial(&folder), |player| match player.game_snapshot() {
            game if game.calendar.phase == Phase::RoundStart => {
                Some(PlayerIntent::Mark(plots[game.calendar.round as usize - 1]).into())
            }
            game => action_that_follows_lesson(&game),
        });
        assert!(owned.len() == 2 && plots.iter().all(|plot| owned.contains(plot)), "{owned:?}");
    }
}

#[test]
fn a_pupil_who_only_presses_on_gets_two_plots_and_every_lesson() {
    let folder = TempFolder::new();
    assert_eq!(
        finish_tutorial(&mut start_tutorial(&folder), |player| Some(
            PlayerIntent::Send(Input::Ready(player.game_snapshot().calendar.phase)).into()
        ))
        .len(),
        2
    );
}

#[test]
fn pupils_who_tap_at_random_get_two_plots_and_every_lesson() {
    for seed in 0..6 {
        let (folder, mut dice) = (TempFolder::new(), Dice::keyed(&[seed]));
        let owned = finish_tutorial(&mut start_tutorial(&folder), |player| {
            let spots = player.focus().hotspots.iter().filter(|spot| !spot.area.is_empty());
            let intents: Vec<_> = spots.filter_map(|spot| spot.action.downcast::<PlayerIntent>()).collect();
            match dice.below(4) {
                0 => Some(PlayerIntent::Send(Input::Ready(player.game_snapshot().calendar.phase)).into()),
                _ => intents.get(dice.below(intents.len() as i32 + 1) as usize).map(|&intent| intent.into()),
            }
        });
        assert_eq!(owned.len(), 2, "seed {seed}");
    }
}

#[test]
fn a_reload_comes_back_to_the_lesson_that_was_on_show() {
    let folder = TempFolder::new();
    let mut player = start_tutorial(&folder);
    while !player.screen_reader_finds("Land needs a mule") {
        super::saving::play_for_seconds(&mut player, 1);
        let intent = if player.screen() == Screen::Lesson {
            Some(Navigation::Resume.into())
        } else {
            action_that_follows_lesson(&player.game_snapshot())
        };
        let intent = intent.filter(|intent| {
            player.offers_action(intent.clone()) && !player.screen_reader_finds("Land needs a mule")
        });
        intent.into_iter().for_each(|intent| player.tap(intent));
    }
    super::saving::play_for_seconds(&mut player, 3);
    let mut again = TestPlayer::new(&folder, UPRIGHT_PHONE_SIZE);
    again.tap(StartGame::Continue);
    again.tap(Navigation::Resume);
    again.run_frames(TestPlayer::FRAMES_PER_SECOND);
    assert!(
        again.screen_reader_finds("Land needs a mule")
            && again.game_snapshot().plots == player.game_snapshot().plots
    );
    assert_eq!(
        finish_tutorial(&mut again, |player| action_that_follows_lesson(&player.game_snapshot())).len(),
        2
    );
}
