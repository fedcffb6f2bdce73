//! Opening a kept game: a save goes on, and a replay is watched.

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_record::{GameFile, Host, ReplayIndex, SaveInfo};
use faracre_rules::{PerSeat, Seat};

use super::{Autosave, REPLAYS, SAVES, archive, autosaves, list};
use crate::bulletin::Bulletin;
use crate::platform::{Drawer, OfferedFile};
use crate::screens::Screen;
use crate::table::{Plan, Table, local, tutorial, watch};

/// The latest autosave whose name holds `tag`, or that game's replay if it has been finished since.
pub fn resume_latest(world: &mut World, tag: &str) {
    if tag == Autosave::TUTORIAL_TAG {
        return tutorial::resume(world);
    }
    let drawer = world.resource::<Drawer>();
    let is_its_replay = |name: &String| {
        let bytes = drawer.read(name, GameFile::LONGEST).ok().flatten().unwrap_or_default();
        SaveInfo::read(&bytes).is_ok_and(|(file, ..)| Autosave::of(&file.game).tag() == tag)
    };
    let replay = || {
        list(drawer, REPLAYS)
            .into_iter()
            .map(|(name, _)| name)
            .filter(|_| !tag.is_empty())
            .find(is_its_replay)
    };
    match autosaves(drawer).into_iter().find(|name| name.contains(tag)).or_else(replay) {
        Some(name) => open_kept(world, &name),
        None if tag.is_empty() && tutorial::is_unfinished(drawer) => tutorial::resume(world),
        None => world.resource_mut::<Bulletin>().tell(t!("game-not-here")),
    }
}

pub fn open_kept(world: &mut World, name: &str) {
    let bytes = world.resource::<Drawer>().read(name, GameFile::LONGEST);
    open(world, name, bytes.and_then(|bytes| bytes.ok_or_else(|| t!("file-gone"))));
}

/// A file dropped on a game in progress would end it, so only the menus take one.
pub fn open_offered(mut files: MessageReader<OfferedFile>, mut commands: Commands, table: Table) {
    let is_free = table.online.is_none() && table.local.is_none();
    if let Some(OfferedFile(name, bytes)) = files.read().last().filter(|_| is_free) {
        let (name, bytes) = (name.replace(char::is_control, " "), bytes.clone());
        let take = if archive::is_archive(&name) { import } else { open };
        commands.queue(move |world: &mut World| take(world, &name, bytes));
    }
}

fn import(world: &mut World, name: &str, bytes: Result<Vec<u8>, String>) {
    let drawer = world.resource::<Drawer>().clone();
    // Somebody who has played here has settings of their own.
    let is_fresh = list(&drawer, SAVES).is_empty() && list(&drawer, REPLAYS).is_empty();
    match bytes.and_then(|bytes| archive::import(&drawer, &bytes).map_err(|cause| cause.to_string())) {
        Err(cause) => {
            world.resource_mut::<Bulletin>().warn(t!("file-not-opened", file = name, cause = cause))
        }
        Ok(imported) => {
            imported
                .settings
                .filter(|_| is_fresh)
                .into_iter()
                .for_each(|bytes| crate::settings::import(world, bytes));
            world.resource_mut::<Bulletin>().tell(t!("archive-imported", count = imported.new_files));
            Screen::Library.show(world);
        }
    }
}

/// A finished game opens as a replay, and an unfinished one goes on.
fn open(world: &mut World, name: &str, bytes: Result<Vec<u8>, String>) {
    let opened = bytes.and_then(|bytes| {
        let (file, bookmark, damage) = SaveInfo::read(&bytes).map_err(|cause| cause.to_string())?;
        let autosave = Autosave::named(name).unwrap_or_else(|| Autosave::of(&file.game));
        let opened = match file.seal {
            Some(_) => ReplayIndex::new(file).map(|reel| watch(world, reel)),
            None => Host::resume(file, bookmark.tick).map(|host| resume(world, host, &bookmark, autosave)),
        };
        opened.map(|()| damage).map_err(|cause| cause.to_string())
    });
    let mut bulletin = world.resource_mut::<Bulletin>();
    match opened {
        Ok(None) => {}
        Ok(Some(damage)) => bulletin.warn(t!("file-salvaged", file = name, cause = damage.to_string())),
        Err(cause) => bulletin.warn(t!("file-not-opened", file = name, cause = cause)),
    }
}

fn resume(world: &mut World, host: Host, bookmark: &SaveInfo, autosave: Autosave) {
    let game = &host.file().game;
    let bot = |seat: Seat| {
        bookmark.bots[seat].as_ref().and_then(|name| name.parse::<Bot>().ok()).unwrap_or_default()
    };
    let bots = PerSeat::from_fn(|seat| game.setup.settlers[seat].is_bot.then(|| bot(seat)));
    let mut plan = Plan::new(game.rules.clone(), game.setup.settlers.0[0].species);
    let people: Vec<_> = game.setup.settlers.0.iter().filter(|settler| !settler.is_bot).cloned().collect();
    if !people.is_empty() {
        plan.people = people;
    }
    plan.seat = Seat::ALL.into_iter().find(|&seat| bots[seat].is_none()).unwrap_or(plan.seat);
    (plan.bots, plan.simultaneous) = (PerSeat::from_fn(bot), Some(game.rules.simultaneous));
    let screen = if plan.people.len() > 1 { Screen::Handing } else { Screen::Paused };
    local::sit_down(world, plan, host, bots, Some(autosave));
    screen.show(world);
}
