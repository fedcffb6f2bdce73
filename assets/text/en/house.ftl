### House rules and the fairness meter.

## The screen

house-rules = House rules
sheet-Game = Game
sheet-Seats = Handicaps
sheet-Planet = Planet
sheet-Map = Map
sheet-Files = Files
sheet-Game-about = Change what you like. Everybody sees the changes at the landing.
sheet-Seats-about = Give a newcomer a head start. Colours are chosen in the set-up, or at the table.
sheet-Planet-about = Shape the land, and see it under Map.
sheet-Map-about = A code fixes the map and its settings, so that friends can play the same one.
sheet-Files-about = A rule file can change every number in the game. Save these rules to get one to edit.
rules-are-leaders = Only the leader of a private table can change its rules.
reset-rules = Reset
rules-summary = { $level }, with { $count ->
    [one] 1 house rule
   *[other] { $count } house rules
}.
rules-not-kept = The rules stay as they were. { $cause }
planet-fix = Pick a planet
planet-unfixed = A new one each game
planet-another = Another planet
planet-example = An example: each game rolls its own
planet-hand-made = From the rule file's map or masks
planet-copy = Copy the code
planet-copied = The code is copied. Paste it to your friends.
planet-not-copied = There is no clipboard here. Read the code out.
percent = { $share }%
seat-0 = Red
seat-1 = Blue
seat-2 = Jade
seat-3 = Gold
seat-4 = Violet
seat-5 = White
seat-6 = Orange
seat-7 = Sky

## Dials

dial-is = { $dial }: { $value }
dial-Rounds = Rounds
dial-Rounds-about = How many rounds pass before the ship returns.
dial-Living = Living planet
dial-Living-about = Mines slow as they deepen, and farms wear out unless they rest.
dial-Crystite = Crystite
dial-Crystite-about = Hidden deposits to assay and mine.
dial-Auctions = Land auctions
dial-Auctions-about = The colony sells plots, and so can you.
dial-Corral = Mules in the Corral
dial-Corral-about = How many mules the store starts with.
dial-Fortunes = Personal events
dial-Fortunes-about = The chance that a turn opens with good or bad luck.
dial-Luck = Luck in harvests
dial-Luck-about = How far luck moves a harvest. At 0, each is as forecast.
dial-BotCash = Bots' extra cash
dial-BotCash-about = Added to what each bot starts with.
dial-Fair = Fair planet
dial-Fair-about = Planets are rolled until one passes six checks for fairness.
dial-Known = Known map
dial-Known-about = The code fixes the Crystite too, so anybody can look it up. Such a game is unrated.
dial-Mirrored = Mirrored banks
dial-Mirrored-about = The two sides of the river are alike.
dial-Wrap = Round world
dial-Wrap-about = Walk off one side of the map and on at the other. Plots there are neighbours too.
dial-Lakes = Lakes
dial-Lakes-about = Plots that nobody can own. They make land scarcer.
dial-Tunnels = Tunnels
dial-Tunnels-about = Short cuts between two far plots.
dial-Storms = Storms
dial-Storms-about = They drift a plot a round, with more Food and less Energy beneath them.
dial-Estates = Starting plots
dial-Estates-about = Everybody lands with an estate of about the same worth.
dial-Peaks = Peaks a row
dial-Peaks-about = More peaks mean more Smithore.
dial-Deposits = Deposits
dial-Deposits-about = How many deposits of Crystite lie hidden, if it is in the game.
dial-Cash = Cash
dial-Cash-about = What this seat starts with, before its species is counted.
dial-Food = Food
dial-Food-about = The Food that this seat starts with.
dial-Plots = Starting plots
dial-Plots-about = The plots that this seat owns at the landing.
dial-Mules = Starting mules
dial-Mules-about = How many of its starting plots have a mule at work.
dial-Pace = Turn length
dial-Pace-about = How many times as long this seat's turns are.

## Why rules can't be played

flaw-no-mules = There would be no mules at all. Put some in the Corral.
flaw-mules = { $seat } has more starting mules than plots to put them on.
flaw-no-food = The land grows { $grown } Food a round at best, and the colony eats { $eaten }.
flaw-estates = There is too little land for the starting plots.
flaw-deposits = There is too little land for { $count ->
    [one] one deposit
   *[other] { $count } deposits
}.
flaw-unfair = No fair planet turned up in { $tries ->
    [one] one try
   *[other] { $tries } tries
}. In the best, { $cause }.

## Files

field-path = A rule file's path
open-rules = Open
save-rules = Save as a file
no-rule-files = Rules that you save are listed here. You can also drop a .toml file on the game.
rules-loaded = The rule file is loaded.
rules-not-saved = The rules can't be saved: { $cause }.
rules-not-here = A rule file can be opened while you set up a game, or under House rules at a table that you lead.

## The fairness meter

meter-after = { $verdict } ({ $games ->
    [one] 1 game
   *[other] { $games } games
})
meter-unsure = Too close to call
meter-even = About even
meter-uneven = Favours { $favoured } over { $hindered }
meter-unwinnable = Hardly anybody can win
meter-unplayable = These rules can't be played.
meter-idle = Change a rule, and equal bots play game after game to see whether any seat is favoured.
meter-lopsided = Lopsided
meter-level = Even
meter-chances = Chance of winning, among equal bots
sheet-Summary = Summary
sheet-Summary-about = Equal bots play these rules over and over, to see whether a seat is favoured.
fairness = Fairness
meter-early = Too early to tell
