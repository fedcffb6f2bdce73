//! A pupil who does what each lesson and prompt says.

use faracre_rules::planet::Shop;
use faracre_rules::{Claim, Good, Input, Phase, PlotId, Post, Role, Snapshot, Stage, Ticks};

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
        Phase::RoundStart | Phase::LandGrant if game.claims[ME] == Claim::None => {
            let is_ahead = |&plot: &PlotId| phase == Phase::RoundStart || game.grant.is_ahead(plot);
            Wish::Mark(
                PlotId::all()
                    .filter(is_good)
                    .filter(is_ahead)
                    .min_by_key(|plot| plot.steps_to(PlotId::TOWN))?,
            )
            .into()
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
