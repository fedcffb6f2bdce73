## The list behind the title screen's "More".

more-note = Campaign, daily challenge, set-up, settings
set-up-note = Choose the level, the rivals and who plays.
campaign = Campaign
campaign-note = { $stars ->
    [0] Twelve planets, each with a story and three stars.
    [one] Twelve planets. You have one star.
   *[other] Twelve planets. You have { $stars } stars.
}
daily = Daily challenge
daily-note = { $streak ->
    [0] A new planet and twist each day, the same for everybody.
   *[other] Play today to keep your streak of { $streak }.
}
daily-note-played = Played today. Your streak is { $streak }.
planet-editor = Make a planet
planet-editor-note = Paint a map, test its fairness, and share it.

## Climates.

climate = Climate
climate-desert = Desert
climate-ice = Ice
climate-jungle = Jungle
climate-volcanic = Volcanic

## The campaign.

campaign-title = Campaign · { $stars } of { $most } stars
campaign-loading = Fetching the star map…
campaign-planet = { $name }, { $stars } of 3 stars
campaign-locked = { $name } opens with a star on one of the two planets before it.
campaign-best = Your best score here is { $score }.
campaign-land = Land here
campaign-next = Next planet
campaign-map = Star map
progress-not-kept = Your progress couldn't be stored: { $cause }
progress-broken = Your progress file couldn't be read, and is kept as { $file }: { $cause }

goal-met = Star earned
goal-open = Star not earned
goal-place = { $count ->
    [one] Finish first
   *[other] Finish in the top { $count }
}
goal-lead = Win by { $sum } or more
goal-score = Score { $sum }
goal-colony = Make the colony worth { $sum }
goal-plots = { $count ->
    [one] Own a plot at the end
   *[other] Own { $count } plots at the end
}
goal-mules = { $count ->
    [one] Have a mule at work at the end
   *[other] Have { $count } mules at work at the end
}
goal-wampuses = { $count ->
    [one] Catch the Wampus
   *[other] Catch the Wampus { $count } times
}
goal-hungry-turns = { $count ->
    [0] Never start a round short of Food
    [one] Start at most one round short of Food
   *[other] Start at most { $count } rounds short of Food
}
goal-idle-mules = { $count ->
    [0] Never let a mule stand idle
    [one] Let a mule stand idle at most once
   *[other] Let a mule stand idle at most { $count } times
}
goal-make = Make { $count } { $good }
goal-supply = Sell { $count } { $good } to other settlers
goal-earn = Take in { $sum } from selling { $good }

## The daily challenge.

daily-title = Daily { $number }: { $twist }
daily-about = Everybody has this planet, twist and rivals until midnight UTC.
daily-this-best = Your score
daily-streak = Days in a row
daily-best = Best ever
daily-friend = Your friend scored { $score }. Can you beat that?
daily-friend-beaten = You beat your friend's { $score }!
daily-today = Today's challenge
daily-on-server = Play for this server's list
daily-ending-streak = Your streak is { $streak }.
daily-list = See the day's list
daily-share = Challenge a friend
daily-result = Share your result
daily-not-yet = Daily challenge { $number } hasn't begun yet, by this machine's clock. Here is today's.
daily-result-line = Far Acre daily { $number }, { $twist }: { $place } with { $score }{ $tries ->
    [one] {""}
   *[other] {" "}in { $tries } tries
}. Beat that: { $link }
daily-invitation-line = Far Acre daily { $number }, { $twist }. Play it with me: { $link }

## The planet editor.

editor-tab-Paint = Paint
editor-tab-Fairness = Fairness
editor-tab-Game = Game
editor-share = Share
editor-undo = Undo
editor-clear = Clear the map
editor-randomise = Random mountains
editor-on-town = The town's plot can't be changed.
editor-on-river = The river can be owned, but not painted over.
editor-too-many-lakes = A planet has at most 16 lakes.
editor-estate-full = An estate has at most three plots. Paint a plain to free one.
editor-bad-link = That planet's link is damaged or cut short. Ask for it again.
editor-known-crystite = You have painted the Crystite, so anybody with the link can know where it lies.
editor-hidden-crystite = With no deposit painted, a level that has Crystite hides it anew in each game. The checks then show one example.
brush-peaks = { $peaks ->
    [0] Plain: also wipes a deposit or an owner
    [one] Mountain with one peak
   *[other] Mountain with { $peaks } peaks
}
brush-lake = Lake: nobody can own it
brush-deposit = Crystite deposit: richest at its centre
brush-estate = Starting plot for { $seat }
rules-drawn-map = A drawn map
checks = Fair-planet checks
check-passes = Passes
check-fails = Fails
check-needs = Needs { $figure }
check-known_draft = Even shares if all pick well
check-blind_draft = Even shares with Crystite hidden
check-fourth_plot = The four best plots are about equal
check-grades = Crystite in all
check-banks = Both river banks are about equal
check-spacing = Steps between deposits

## The rule book's live examples. A setting's text is the heading over its buttons.

example-goal-setting = Try it: how many farms?
example-goal = { $farms ->
    [one] One farm adds { $sum }
   *[other] { $farms } farms add { $sum }
} to your score, on top of your cash and goods.
example-land-setting = Try it: which ground?
example-ground = { $peaks ->
    [0] River
    [1] Plain
    [2] { $count } peak
   *[other] { $count } peaks
}
example-land = A mule here makes { $food } Food, or { $energy } Energy, or { $smithore } Smithore.
example-turn-setting = Try it: how much Food?
example-turn = With { $food } Food, your first turn lasts { $seconds } seconds.
example-mules-setting = Try it: how many mules side by side?
example-mules = { $mules ->
    [one] Alone on a plain, a mule makes { $each } Energy.
   *[other] Together, these { $mules } make { $each } Energy each.
}
example-goods-setting = Try it: how much Energy?
example-goods = With { $energy } Energy, { $idle ->
    [0] all three mines work.
    [one] one mine stands idle.
   *[other] { $idle } mines stand idle.
}
example-markets-setting = Try it: what do you bid?
example-markets = { $gap ->
    [0] Your lines meet at { $price }, and Food changes hands.
   *[other] The seller asks { $price }. Nothing is traded until your lines meet.
}
example-luck-setting = Try it: which place are you in?
example-luck-bad = The leader can have only bad luck.
example-luck-both = Second place can have good luck or bad.
example-luck-good = Those behind can have only good luck.
example-levels-setting = Try it: assay how many steps from a deposit?
example-levels = { $steps ->
    [0] At the deposit's centre
    [one] One step away
   *[other] { $steps } steps away
}, the assay finds grade { $grade }.
example-company-setting = Try it: what does your partner score?
example-company = Your team's mean is { $ours }, against their { $theirs }.
example-living-setting = Try it: how many peaks has the mine?
example-living = As one of three mines in a row, it gives { $first } Smithore in its first round, and { $last } in round { $rounds }.
example-planets-setting = Try it: which kind of planet?
example-planet-kind = { $kind ->
    [0] Usual
    [1] Mirrored
   *[other] Lakes
}
example-planets = { $kind ->
    [0] Each row has four peaks, shared between the banks.
    [1] The east bank is the west bank's reflection.
   *[other] Lakes leave less land to claim.
}
