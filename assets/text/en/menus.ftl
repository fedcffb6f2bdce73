### The menus, and the names of keys. $device is keyboard, pad or pointer.

language = English
# POINTER() is finger or mouse.
Click = { POINTER() ->
    [finger] Tap
   *[mouse] Click
}
click = { POINTER() ->
    [finger] tap
   *[mouse] click
}
pointer = Mouse or finger
back = Back
on = On
off = Off
less = Less
more = More

## Title

tagline = Stake a claim. Mind your mule.
play = Play
continue-local = Your last game here
set-up = Set up a game
tutorial = Tutorial
book = Rule book
library = Saved games
settings = Settings
quit = Quit
welcome-question = New to Far Acre?
welcome-text = The tutorial teaches the whole game in about five minutes, as you play it.
welcome-yes = Teach me
welcome-no = Not now
bad-address = That address can't be followed: { $cause }

## Set-up

name-hint = Your name ({ $name })
level-beginner = Beginner
level-beginner-blurb = Longer turns, plenty of mules, and a slip never costs you one.
level-standard = Standard
level-standard-blurb = Land auctions, luck in the harvest, and a corral that can run empty.
level-tournament = Tournament
level-tournament-blurb = Hidden Crystite, assays, faster auctions and richer rivals.
level-quick = Quick
level-quick-blurb = A shorter Standard game in which everybody develops at once.
level-fair = Fair
level-fair-blurb = Tournament, on a planet that has passed six checks.
daily-planet = Today's planet
field-planet = Planet code
bad-planet-code = That isn't a planet code. One looks like 1YMAG-JNSX0; leave it empty for a new planet.
rules-differ = { $level }, but with
planet-code = Planet { $code }
planet-known = Crystite that anybody can look up
rules-more = and { $count } more
rules-map-size = A map of { $columns } by { $rows } plots
rules-seats = { $count } seats
species-turn = { $seconds } s a turn
species-easier = Easier
species-harder = Harder
rival = Bot: { $bot }
people-here = { $count ->
    [one] Add players here
   *[other] { $count } players here
}
clocks = Clocks
clocks-normal = Normal
clocks-relaxed = 2× the time
clocks-leisurely = 4× the time
turns = Turns
develop-at-once = All at once
develop-in-turn = One by one
start = Start
who-plays = Who plays?
which-game = Which game?
how-hard = How hard?
change = Change
more-options = More options
fewer-options = Fewer options
your-colour = Your colour
each-rival = Each rival
plays = Plays
strength = Strength { $strength } of { $most }
difficulty-Kind = Kind
difficulty-Classic = Classic
difficulty-Keen = Keen
difficulty-Clever = Clever
difficulty-Ruthless = Ruthless
difficulty-Kind-about = They farm, share and are happy to lose.
difficulty-Classic-about = They play as the computer did in 1983, flaws and all.
difficulty-Keen-about = They know the game, but dither, overbid and forget to shop.
difficulty-Clever-about = An expert, a trader and a miner, who all play well.
difficulty-Ruthless-about = They play the next rounds in their heads, and give nothing away.
difficulty-mixed = Your rivals differ in strength.
rivals-Kind = kind rivals
rivals-Classic = classic rivals
rivals-Keen = keen rivals
rivals-Clever = clever rivals
rivals-Ruthless = ruthless rivals

## Who plays here

players = Players
players-advice = Left and right choose a species, and down a name. When everybody is in, the first player presses { $key }.
player-join = To join, press { $button } on a gamepad, or one of these keys: { $keys }
player-device = { $device } and { $key }
player-leave = Leave ({ $key })
usual-keys = Use the usual keys
device-pad = Gamepad
device-arrows = Arrows
device-numpad = Numpad
device-zone = Keys { $zone }
pad-lost = A gamepad was unplugged. Plug one in and press any button, or use the keyboard.

## Settings

setting-Language = Language
setting-Language-about = French and German are machine-written.
setting-Music = Music
setting-Music-about = How loud the tunes are.
setting-Effects = Sounds
setting-Effects-about = How loud the rest is.
setting-Coach = Coach
setting-Coach-about = Speaks up before a costly mistake.
setting-FastBots = Fast bots
setting-FastBots-about = A local game hurries while you have nothing to decide.
setting-StopAtEveryScreen = Stop at every screen
setting-StopAtEveryScreen-about = The harvest and idle markets wait for a press.
setting-LargeText = Large text
setting-LargeText-about = Everything is up to 40% larger.
setting-HighContrast = High contrast
setting-HighContrast-about = Whiter text and outlined panels.
setting-ReducedMotion = Reduced motion
setting-ReducedMotion-about = Nothing bobs, slides or shakes.
setting-Captions = Captions
setting-Captions-about = Sounds are shown in words.
setting-TapToWalk = Walk without holding
setting-TapToWalk-about = One press walks, and the next stops.
setting-ClocksOff = Clocks off
setting-ClocksOff-about = A local game waits while you think.
full-screen = Full screen
settings-broken = The settings can't be read ({ $cause }), so the usual ones are in use. Yours are kept in { $file }.
settings-not-kept = This setting holds only until the game closes: { $cause }

## Keys

keys = Keys and pads
reset-keys = Reset all keys
does-up = Up
does-down = Down
does-left = Left
does-right = Right
does-act = Act
does-other = Step off, or pass
rebind-key = Press a key
rebind-button = Press a gamepad button
rebind-text = It will do "{ $does }". If it is in use, the two swap.
rebind-keep = Keep the old one
# What is printed on a key or button.
cap-ArrowUp = Up
cap-ArrowDown = Down
cap-ArrowLeft = Left
cap-ArrowRight = Right
cap-Enter = Enter
cap-Space = Space
cap-Backspace = Backspace
cap-DPadUp = Up
cap-DPadDown = Down
cap-DPadLeft = Left
cap-DPadRight = Right
cap-South = A
cap-East = B
cap-West = X
cap-North = Y
cap-LeftTrigger = LB
cap-RightTrigger = RB
cap-LeftTrigger2 = LT
cap-RightTrigger2 = RT
key-back = { $device ->
    [pad] B
   *[keyboard] Esc
}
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
key-talk = { $device ->
    [pad] Select
   *[keyboard] T
}
key-tab = Tab

## Text fields, as a screen reader names them

field-name = Name
field-link = Link or short code
field-server = Server
field-chat = Chat
field-savetitle = Name of the save
keypad = On-screen keyboard
keypad-paste = Paste
keypad-space = Space
keypad-erase = Erase
keypad-send = Send

## Pause

paused = Paused
resume = Resume
leave = Leave the game
leave-unsaved = Leave unsaved
pause-scores = Scores at the last report
pause-controls = Controls
control-move = Walk, choose a plot, move your price
control-act = Go in, install, claim, go on
control-units = In a market: how many units to trade
control-hint = Ask for a hint
control-chat = Chat
control-tab = Go through the buttons, shops and plots
control-point = Point at a shop, a plot or a price
hint = Hint
no-hint = You have nothing to decide just now.

## Saves and replays

save-as = Save with a name
save = Save
save-untitled = My colony
saved = Saved as "{ $title }".
not-saved = The game can't be saved: { $cause }. Earlier saves are unharmed.
storage-blocked = This browser blocks storage, so saves and settings last only as long as this tab.
not-deleted = It can't be deleted: { $cause }
saves = Unfinished
replays = Replays
no-saves = A game is saved as you play, and waits here until you finish it.
no-replays = Every game that you finish is kept here, to watch again.
autosave = Autosave: { $names }
bots-only = Bots only
save-detail = { $level } · round { $round } of { $rounds } · { $ago }
replay-detail = { $level } · { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
} · { $ago }
just-now = just now
minutes-ago = { $count } min ago
hours-ago = { $count } h ago
days-ago = { $count } days ago
page = Page { $page }
delete = Delete
download = Download
show-file = Show file
pick-file = Open a file…
file-is-at = The file is { $path }
file-downloaded = Downloading { $file }
file-gone = it is no longer there
file-too-long = it is longer than any file that the game takes
file-unreadable = A file that can't be read
file-not-opened = { $file } can't be opened: { $cause }.
file-salvaged = { $file } was opened as far as it could be: { $cause }.
round-before = Round before
replay-keys = Replay. Act pauses, left and right wind ten seconds, and up and down a round.

## Ending and results

ending-rating = Rating { $rating } of 6
first-founder = First Founder
play-again = Play again
# $level is the name of a difficulty.
try-harder = Play against harder rivals: { $level }
try-easier = Play against easier rivals: { $level }
watch-again = Watch again
to-title = Title screen
results = Results
watch-replay = Watch the replay
download-replay = Download the replay
show-replay = Show the replay's file
chart-scores = Scores, round by round
chart-prices = The store's prices
award-Wampus = Wampus Whisperer
award-Wampus-why = { $count ->
    [one] Caught it once
   *[other] Caught it { $count } times
}
award-Harvest = Busiest Mules
award-Harvest-why = { $count ->
    [one] Made 1 unit in all
   *[other] Made { $count } units in all
}
award-Merchant = Market Legend
award-Merchant-why = Sold goods for { $sum }
award-Comeback = Late Bloomer
award-Comeback-why = { $count ->
    [one] Climbed 1 place
   *[other] Climbed { $count } places
}
award-Land = Acre Collector
award-Land-why = { $count ->
    [one] Won 1 auction
   *[other] Won { $count } auctions
}
award-Runaways = Friend of Free Mules
award-Runaways-why = { $count ->
    [one] Let 1 run off
   *[other] Let { $count } run off
}
award-Pub = Pub Regular
award-Pub-why = Won { $sum } at the Pub

## Levels and aims

level-rounds = { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}
level-minutes = about { $minutes } min
level-living = Living
level-living-blurb = Tournament, where mines slow as they deepen, farms need rest, and wildlife roams.
level-heirs = Heirs
level-heirs-blurb = Eight rounds of Tournament. Red inherits cash, Blue land, Jade Crystite and Gold full stores.
rival-aiming = { $bot }, { $aim }
other-seat = Your colour: { $seat }
aim-place = for a place
aim-place-about = Plays for the best place that it can get, even third.
aim-win = to win
aim-win-about = Plays only to come first alone, and takes risks when behind.
aim-win-or-tie = to win or tie
aim-win-or-tie-about = Plays to come first, and will share the win.
aim-colony = for the colony
aim-colony-about = Plays for all four scores together.
chart-chances = { $games ->
    [0] Chance of winning, guessed
    [1] Chance of winning, from one trial
   *[other] Chance of winning, from { $games } trials
}

storage-not-promised = This browser may clear these games, as Safari does after seven days away. Download all to keep a copy.
storage-not-promised-first = This browser won't promise to keep your games. To keep a copy, choose Download all in { library }.
download-all = Download all
export-all = Export all
archive-not-made = The copy can't be made: { $cause }.
archive-too-large = it holds more than 256 MB or 20,000 files
archive-empty = it holds no Far Acre saves, replays or rules
archive-imported = { $count ->
    [0] Everything in that file was here already.
    [one] One file was added.
   *[other] { $count } files were added.
}
other-attempt = Another attempt: { $names }
game-not-here = That game isn't saved here. The others are in { library }.
copied = Copied.
not-copied = This browser won't let the game copy that.
level-replaces-rules = Another level takes the place of your house rules. Choose it again to go ahead.

## Crashes

crashed = Far Acre met a bug, and has to close. A game on this computer is saved every few seconds, so Continue will take you back to it. If you tell us of the bug, please send { $path }
crashed-last-time = Far Acre met a bug last time, and closed. Your saves are safe. The report is { $path }
