//! Pupils who do what each lesson says, and pupils who don't.

use faracre_rules::planet::Shop;
use faracre_rules::{Claim, Dice, Good, Input, Phase, PlotId, Post, Role, Snapshot, Stage, Ticks};

use super::player::{Folder, ME, PHONE, Player};
use crate::controls::{Command, Menu, Wish};
use crate::screens::Screen;
use crate::table::tutorial::{LESSONS, Tutorial};

fn next_move(game: &Snapshot) -> Option<Command> {
    let (phase, round, turn, line) =
        (game.calendar.phase, game.calendar.round, game.turns[ME], game.lines[ME]);
    let mule = |post| game.mules.iter().find(|(at, _)| *at == post).map(|(_, mule)| mule.outfit);
    let is_good = |&plot: &PlotId| {
        plot != PlotId::TOWN
            && game.plots[plot].owner.is_none()
            && game.plots[plot].peaks == 0
            && plot.is_river() == (round == 1)
    };
    let empty =
        PlotId::all().find(|&plot| game.plots[plot].owner == Some(ME) && mule(Post::Working(plot)).is_none());
    let spare = game.players[ME].stock[game.market.good] - game.market.statuses[ME].need;
    Some(match phase {
        // Only the plot that the lesson names, and with no second try.
        Phase::RoundStart if game.claims[ME] == Claim::None => {
            Wish::Mark(PlotId::all().filter(is_good).min_by_key(|plot| plot.steps_to(PlotId::TOWN))?).into()
        }
        Phase::Development if turn.stage == Stage::Walking => match (mule(Post::LedBy(ME)), empty) {
            _ if !turn.can_act() => return None,
            (None, None) => Wish::Shop(Shop::Pub).into(),
            (None, _) => Wish::Shop(Shop::Corral).into(),
            (Some(None), _) => {
                Wish::Shop(Shop::Outfitter(if round == 1 { Good::Food } else { Good::Energy })).into()
            }
            (Some(_), plot) => Wish::Plot(plot?).into(),
        },
        Phase::Trading(_) if line.role == Role::Seller && spare > 0 => {
            Wish::Price(game.floor.scale.low).into()
        }
        Phase::Trading(_) if line.role == Role::Buyer && spare < 0 => {
            Wish::Price(game.floor.scale.top()).into()
        }
        _ => Input::Ready(phase).into(),
    })
}

#[test]
fn a_finger_takes_the_tutorial_from_the_first_launch_to_a_real_game() {
    let folder = Folder::new();
    let mut player = Player::new(&folder, PHONE);
    crate::arguments::Opening::Title.install(player.app.world_mut()).unwrap();
    player.wait(2);
    assert_eq!(player.screen(), Screen::Welcome);
    player.tap(Menu::Tutorial);

    while !player.offers(Menu::QuickPlay) {
        assert!(player.frames < 600 * Player::FRAMES_A_SECOND, "stuck at {:?}", player.game().calendar);
        player.wait(Player::FRAMES_A_SECOND);
        let game = player.game();
        let has_looked = game.calendar.tick > game.calendar.phase_began + Ticks(40);
        let wish = if player.screen() == Screen::Lesson {
            Some(Menu::Resume.into())
        } else {
            next_move(&game).filter(|_| has_looked)
        };
        if let Some(wish) = wish.filter(|&wish| player.offers(wish)) {
            player.tap(wish);
        }
    }
    let mut given = player.app.world().resource::<Tutorial>().given.clone();
    given.sort();
    assert_eq!(given, Vec::from_iter(0..LESSONS.len()));
    let game = player.game();
    let jobs = game
        .mules
        .iter()
        .filter(|(post, _)| matches!(post, Post::Working(plot) if game.plots[*plot].owner == Some(ME)));
    let mut jobs: Vec<_> = jobs.filter_map(|(_, mule)| mule.outfit).collect();
    jobs.sort();
    assert_eq!((jobs, game.calendar.round), (vec![Good::Food, Good::Energy], 2));
    println!("{} s without reading", player.frames / Player::FRAMES_A_SECOND);

    player.tap(Menu::QuickPlay);
    assert_eq!((player.screen(), player.game().calendar.round), (Screen::Game, 0));
    let mut again = Player::new(&folder, PHONE);
    crate::arguments::Opening::Title.install(again.app.world_mut()).unwrap();
    again.wait(2);
    assert_eq!(again.screen(), Screen::Title);
}

/// Plays to the last lesson, and gives the pupil's plots. Every lesson must have been given, each with its text.
fn attend(player: &mut Player, mut choose: impl FnMut(&mut Player) -> Option<Command>) -> Vec<PlotId> {
    while !player.offers(Menu::QuickPlay) {
        assert!(player.frames < 3000 * Player::FRAMES_A_SECOND, "stuck at {:?}", player.game().calendar);
        player.wait(6);
        let wish = if player.screen() == Screen::Lesson { Some(Menu::Resume.into()) } else { choose(player) };
        assert!(!player.is_told("lesson-"), "{:?}", player.canvas().announcements);
        wish.filter(|&wish| player.offers(wish)).into_iter().for_each(|wish| player.tap(wish));
    }
    let mut given = player.app.world().resource::<Tutorial>().given.clone();
    given.sort();
    assert_eq!(given, Vec::from_iter(0..LESSONS.len()));
    let game = player.game();
    PlotId::all().filter(|&plot| game.plots[plot].owner == Some(ME)).collect()
}

fn pupil(folder: &Folder) -> Player {
    let mut player = Player::new(folder, PHONE);
    player.tap(Menu::Tutorial);
    player.app.world_mut().resource_mut::<crate::table::LocalGame>().plan.speed = 4.0;
    player
}

#[test]
fn either_river_plot_and_either_plain_beside_the_town_goes_to_the_pupil() {
    for plots in [[13, 21], [31, 23]].map(|plots| plots.map(|plot| PlotId::try_from(plot).unwrap())) {
        let folder = Folder::new();
        let owned = attend(&mut pupil(&folder), |player| match player.game() {
            game if game.calendar.phase == Phase::RoundStart => {
                Some(Wish::Mark(plots[game.calendar.round as usize - 1]).into())
            }
            game => next_move(&game),
        });
        assert!(owned.len() == 2 && plots.iter().all(|plot| owned.contains(plot)), "{owned:?}");
    }
}

#[test]
fn a_pupil_who_only_presses_on_gets_two_plots_and_every_lesson() {
    let folder = Folder::new();
    assert_eq!(
        attend(&mut pupil(&folder), |player| Some(Input::Ready(player.game().calendar.phase).into())).len(),
        2
    );
}

#[test]
fn pupils_who_tap_at_random_get_two_plots_and_every_lesson() {
    for seed in 0..12 {
        let (folder, mut dice) = (Folder::new(), Dice::keyed(&[seed]));
        let owned = attend(&mut pupil(&folder), |player| {
            let spots = player.canvas().hotspots.iter().filter(|spot| !spot.area.is_empty());
            let wishes: Vec<_> =
                spots.map(|spot| spot.command).filter(|wish| matches!(wish, Command::Table(_))).collect();
            match dice.below(4) {
                0 => Some(Input::Ready(player.game().calendar.phase).into()),
                _ => wishes.get(dice.below(wishes.len() as i32 + 1) as usize).copied(),
            }
        });
        assert_eq!(owned.len(), 2, "seed {seed}");
    }
}

#[test]
fn a_reload_comes_back_to_the_lesson_that_was_on_show() {
    let folder = Folder::new();
    let mut player = pupil(&folder);
    while !player.is_told("Land needs a mule") {
        super::keeping::play_for(&mut player, 1);
        let wish = if player.screen() == Screen::Lesson {
            Some(Menu::Resume.into())
        } else {
            next_move(&player.game())
        };
        let wish = wish.filter(|&wish| player.offers(wish) && !player.is_told("Land needs a mule"));
        wish.into_iter().for_each(|wish| player.tap(wish));
    }
    super::keeping::play_for(&mut player, 3);
    let mut again = Player::new(&folder, PHONE);
    again.tap(Menu::Continue);
    again.tap(Menu::Resume);
    again.wait(Player::FRAMES_A_SECOND);
    assert!(again.is_told("Land needs a mule") && again.game().plots == player.game().plots);
    assert_eq!(attend(&mut again, |player| next_move(&player.game())).len(), 2);
}
