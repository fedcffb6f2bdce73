### The menus, and the names of keys. $device is keyboard, pad or pointer.

## Title

tagline = Stake a claim. Mind your mule.
play = Play
play-explained = A Beginner game as a Pipwing
set-up = Set up a game
quit = Quit

## Set-up

setup-level = Level
setup-species = Species
setup-name = Your name
setup-summary = You and three bots, about { $minutes } minutes
level-length = { $rounds } rounds, about { $minutes } minutes
level-beginner = Beginner
level-beginner-blurb = Longer turns, plenty of mules, and a slip never costs you one.
level-standard = Standard
level-standard-blurb = Land auctions, luck in the harvest, and a corral that can run empty.
level-tournament = Tournament
level-tournament-blurb = Hidden Crystite, assays, faster auctions and richer rivals.
level-quick = Quick
level-quick-blurb = A shorter Standard game in which all four develop at once.
species-turn = { $seconds } s a turn
species-easier = Easier
species-harder = Harder
species-even = No handicap
back = Back
start = Start

## Pause

paused = Paused
resume = Resume
sound-on = Sound: on
sound-off = Sound: off
bots-fast = Bots' turns: fast
bots-slow = Bots' turns: true time
full-screen = Full screen
leave = Leave the game
leave-question = Leave this game?
leave-warning = The colony will have to manage without you, for good.
leave-no = Keep playing
leave-yes = Leave
pause-scores = Scores at the last report
pause-controls = Controls
control-move = Arrows or WASD
control-move-does = Walk, choose a plot, move your price
control-act = Space or Enter
control-act-does = Go in, install, claim, go on
control-point = Mouse
control-point-does = Click a shop, a plot or a price to go there
control-units = Left and Right
control-units-does = In a market: how many units to trade
control-pause = Esc, F11
control-pause-does = Pause, full screen

## Ending

ending-rating = Rating { $rating } of 6
first-founder = First Founder
play-again = Play again
to-title = Title screen

## Keys

key-up = Up
key-down = Down
key-left = Left
key-right = Right
key-act = { $device ->
    [pad] A
   *[keyboard] Space
}
key-back = { $device ->
    [pad] Start
   *[keyboard] Esc
}
key-other = X
key-hide = { $device ->
    [pad] Y
   *[keyboard] H
}
key-rival-1 = { $device ->
    [pad] LB
   *[keyboard] 1
}
key-rival-2 = { $device ->
    [pad] RB
   *[keyboard] 2
}
key-rival-3 = { $device ->
    [pad] RT
   *[keyboard] 3
}
key-full-screen = F11
