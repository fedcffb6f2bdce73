### The game's screens. $device is keyboard, pad or pointer.

## Figures and names

money = ${ $amount }
thousands-separator = ,
seconds = { $seconds } s
seconds-in-full = { $seconds ->
    [one] 1 second
   *[other] { $seconds } seconds
}
rank = { $rank ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $rank }th
}
plots = { $plots ->
    [one] 1 plot
   *[other] { $plots } plots
}
good-food = Food
good-energy = Energy
good-smithore = Smithore
good-crystite = Crystite
good-food-use = Gives you time to work
good-energy-use = Keeps mules working
good-smithore-use = Mules are made of it
good-crystite-use = Sold off-world
stock-enough = enough
stock-spare = { $units } spare
stock-short = { $units } short
stock-has = Has { $units }
stock-hidden = Stock hidden
outlook-explained = Without trading, next round starts with about { $units } { $good }, and { $need } will be needed.
continue = Continue

## The top bar

round = Round { $round }
round-of = of { $rounds }
colony-worth = Colony { $total }
phase-landing = Landing
phase-land-grant = Land grant
phase-land-auction = Land auction
phase-development = Development
phase-production = Production
phase-colony-event = Colony event
phase-status = Status
phase-declaration = Buy or sell?
phase-trading = Auction
market-of = { $good } market
phase-report = Scores

## What to do now. For keys and pads, a line that ends in "press" is followed by the key.

prompt-landing = { $device ->
    [pointer] Welcome to Far Acre. { Click } Continue to begin.
   *[other] Welcome to Far Acre. To begin, press
}
prompt-claim = { $device ->
    [pointer] { POINTER() ->
        [finger] Tap the plot that you want, then Claim. It's free!
       *[mouse] Click the plot that you want. It's free!
    }
   *[other] Move the marker to the free plot that you want, then press
}
prompt-claim-ahead = { $device ->
    [pointer] Quick: { click } a free plot that the cursor hasn't passed.
   *[other] Quick: mark a plot that the cursor hasn't passed, and press
}
prompt-claimed = Your claim is in. Wait for the cursor to reach it.
prompt-granted = The plot is yours. The others are still choosing.
prompt-land-offer = { $device ->
    [pointer] This plot is for sale. Look it over, then go to the auction.
   *[other] This plot is for sale. Look it over, then press
}
prompt-bid = { $device ->
    [pointer] { Click } a price to bid, or Done to pass.
   *[other] Hold Up to bid, or choose Done to pass.
}
prompt-outbid = { $device ->
    [pointer] { $name } leads. { Click } a higher price, or Done to pass.
   *[other] { $name } leads. Hold Up to bid more, or choose Done to pass.
}
prompt-cannot-bid = { $device ->
    [pointer] You can't afford this plot. { Click } Done.
   *[other] You can't afford this plot. To pass, press
}
prompt-selling-plot = { $device ->
    [pointer] Your plot is for sale. You may raise or lower its opening price.
   *[other] Your plot is for sale. Up and Down move its opening price.
}
prompt-leading = You lead at { $price }. If nobody goes higher, the plot is yours.
prompt-done = You're done. Move again if you change your mind.
prompt-queued = { $name } is working. Your turn is coming.
prompt-watch = { $name } is working. Your turn is over for this round.
prompt-start-turn = { $device ->
    [pointer] It's your turn. Plan it, then { click } Start.
   *[other] It's your turn. Plan it, then press
}
prompt-buy-mule = { $device ->
    [pointer] { Click } the Corral to buy a mule for your empty plot.
   *[other] Walk to the Corral in town to buy a mule, and press
}
prompt-outfit = { $device ->
    [pointer] { Click } an outfitter to choose what your mule will make.
   *[other] Walk to the outfitter for what your mule should make, and press
}
prompt-leave-town = Lead your { $good } mule out of town, by either end of the street.
prompt-install = { $device ->
    [pointer] { Click } a glowing plot to put your { $good } mule to work.
   *[other] Lead your { $good } mule to the middle of a glowing plot, then press
}
prompt-install-here = That's the spot! To install the mule, press
prompt-hurry = Hurry! A mule that is still on its lead runs off when time ends.
prompt-no-home = You have no plot for this mule. Refit it, or return it to the Corral.
prompt-pub = { $device ->
    [pointer] All done? { Click } the Pub: it ends your turn and pays for the time left.
   *[other] All done? The Pub pays for the time left. Walk there and press
}
prompt-no-outfit = You can't pay for an outfit. Take the mule back to the Corral.
prompt-pick-up = { $device ->
    [pointer] { Click } this plot again to take its mule to town for a new outfit.
   *[other] To take this mule to town for a new outfit, press
}
prompt-pub-because = { $device ->
    [pointer] { $why } { Click } the Pub to end your turn.
   *[other] { $why } Walk to the Pub, and press
}
prompt-sample = { $device ->
    [pointer] { Click } the plot to take a sample from. Not the river.
   *[other] Walk to the plot that you want assayed, and press
}
prompt-return-sample = { $device ->
    [pointer] { Click } the Assay office to hand in your sample.
   *[other] Take the sample back to the Assay office, and press
}
prompt-mark-sale = { $device ->
    [pointer] { Click } the plot of yours that you want to sell.
   *[other] Walk to the plot of yours that you want to sell, and press
}
prompt-return-sale = { $device ->
    [pointer] { Click } the Land office to put the plot up for auction.
   *[other] Go back to the Land office to list the plot, and press
}
prompt-production = { $device ->
    [pointer] The harvest is in. Pick a plot to see why, then { click } Continue.
   *[other] The harvest is in. The arrows look at a plot. To go on, press
}
prompt-colony-event = { $device ->
    [pointer] News for the whole colony. { Click } Continue for the markets.
   *[other] News for the whole colony. For the markets, press
}
prompt-status = Here is what this round did to everyone's { $good }.
prompt-declaration = { $device ->
    [pointer] { Click } Sell or Buy, then Confirm.
   *[other] Choose Up to sell or Down to buy, then press
}
prompt-short = { $device ->
    [pointer] You are { $units } short. { Click } the price that you'll pay.
   *[other] You are { $units } short. Hold Up until somebody sells to you.
}
prompt-spare = { $device ->
    [pointer] You have { $units } spare. { Click } the price that you'll take.
   *[other] You have { $units } spare. Hold Down until somebody buys.
}
prompt-buying = { $device ->
    [pointer] Buying at { $price }. { Click } Step off to stop.
   *[other] Buying at { $price }. Stay on the line to keep buying, or step down to stop.
}
prompt-selling = { $device ->
    [pointer] Selling at { $price }. { Click } Step off to stop.
   *[other] Selling at { $price }. Stay on the line to keep selling, or step up to stop.
}
prompt-selling-need = { $device ->
    [pointer] You are selling what you need! { Click } Step off to stop.
   *[other] You are selling what you need! Step up to stop.
}
prompt-may-buy = { $device ->
    [pointer] You need none. { Click } a price to buy anyway, or Done.
   *[other] You need none. Hold Up to buy anyway, or to finish press
}
prompt-enough = { $device ->
    [pointer] You have what you need. { Click } Done to finish.
   *[other] You have what you need. To finish, press
}
prompt-sold-out = { $device ->
    [pointer] You have nothing left to sell. { Click } Done.
   *[other] You have nothing left to sell. To finish, press
}
prompt-no-seller = { $device ->
    [pointer] Nobody has any { $good } for sale. { Click } Done.
   *[other] Nobody has any { $good } for sale. To finish, press
}
prompt-last-market = { $device ->
    [pointer] Last round: a unit that you keep scores { $price }. Beat that, or { click } Done.
   *[other] Last round: a unit that you keep scores { $price }. Beat that, or press
}
prompt-penniless = { $device ->
    [pointer] You can't afford any. { Click } Done.
   *[other] You can't afford any. To finish, press
}
prompt-private-deal = Two players are trading in private. The clock waits for them.
prompt-report = { $device ->
    [pointer] Here is how the colony stands. { Click } to go on when you're ready.
   *[other] Here is how the colony stands. To go on, press
}

## The map

town = Town
landing-title = Landing day
landing-goal = The ship returns in { $rounds ->
    [one] one round
   *[other] { $rounds } rounds
}. Be the richest by then, and keep the colony fed and powered.
terrain-river = River
terrain-plain = Plain
terrain-peaks = { $peaks ->
    [one] 1 peak
   *[other] { $peaks } peaks
}
tenure-town = Nobody can own it
tenure-free = Free to claim
tenure-nobody = Nobody's yet
tenure-yours = Yours
tenure-owned = { $name }'s
plot-place = Row { $row }, column { $column }
plot-mule = Its { $good } mule last made { $units }
yield-not-here = not here
yield-unknown = not assayed
yield-a-round = a round
yield-with-bonus = { $base } + { $bonus } bonus
would-make = makes { $units }
made = Made { $units } ({ $reasons })
made-base = land { $units }
made-learning = practice { $units }
made-neighbour = neighbour { $units }
made-luck = luck { $units }
made-event = event { $units }
made-idle = no Energy

## Land

claim = Claim
claim-later = Decide later
grant-advice = Point at a plot to see what it would yield. The river is best for Food, plains for Energy and peaks for Smithore. Plots near the town save time.
grant-ties = If two claim the same plot, the one who is further behind gets it.
claim-lost = { $name } is further behind, and gets that plot. Claim another!
lot-of-colony = The colony is selling
lot-of-player = { $name } is selling
lot-opens = Opens at { $price }
to-auction = To the auction
land-sold = { $name } buys the plot for { $price }.
land-unsold = Nobody bid, so the plot is unsold.
bid = Bid { $price }
highest-bid = Highest bid
opening-raise = Open { $step } higher
opening-lower = Open { $step } lower
bidding-advice = A plot adds { $worth } to your score, and all that it makes. Keep some cash for a mule.

## Development

turn-title = Your turn: { seconds-in-full }
turn-empty-plots = { $plots ->
    [0] You have no empty plot. Refit a mule, hunt the Wampus, or go to the Pub.
    [one] You have an empty plot. Buy a mule, outfit it, and lead it there.
   *[other] You have { $plots } empty plots. Each needs a mule and an outfit.
}
turn-hungry = You are { $units } Food short, which costs you { seconds-in-full }.
turn-idle = { $mules ->
    [one] You lack the Energy for 1 mule: it will make nothing.
   *[other] You lack the Energy for { $mules } mules: they will make nothing.
}
no-mule-in-corral = The Corral has no mules left.
no-mule-too-dear = You can't afford a mule and an outfit.
no-mule-no-time = There's no time for another mule.
start-turn = Start
shop-assay = Assay office
shop-land = Land office
shop-pub = Pub
shop-corral = Corral
corral-count = { $mules ->
    [0] Empty
    [one] 1 mule
   *[other] { $mules } mules
}
fortune-notice = { $story } ({ $effect })
fortune-goods = { $change } { $good }
fortune-gains-plot = Gains a plot
fortune-loses-plot = Loses a plot
fortune-nothing = No harm done
bolted = { $name }'s mule ran off.
bolted-not-own-plot = The mule ran off: that plot isn't yours. Press in the middle of your own plot.
bolted-off-centre = The mule ran off: press in the middle of your own plot.
bolted-out-of-time = The mule ran off: your time ended before you installed it.
sale-cancelled = The land sale is off, and your clock is running again.
assayed = { $name }'s assay finds { $grade ->
    [0] no Crystite.
   *[other] grade { $grade } Crystite.
}
listed = { $name } lists a plot for next round's auction.
pub-paid = You win { $pay } at the Pub.
wampus-caught = { $name } catches the Wampus! It pays { $pay } to be let go.

## Why something didn't work

refused-plot-taken = That plot isn't free.
refused-cursor-passed = Too late: the cursor has passed that plot.
refused-has-plot = You already have this round's plot.
refused-claim-held = The cursor is deciding your claim, so you can't change it now.
refused-not-at-door = Stand in front of the building first.
refused-closed = That is closed at this level.
refused-corral-empty = The Corral is empty. The store needs Smithore to build more mules.
refused-too-dear = You don't have the cash for that.
refused-no-mule = You need a mule for that. The Corral sells them.
refused-same-outfit = Your mule already wears that outfit.
refused-bare-mule = A mule needs an outfit before it can leave town.
refused-mule-not-welcome = No mules allowed. Install it or return it first.
refused-errand-unfinished = Take a sample from a plot first, then come back.
refused-no-next-round = This is the last round, so there are no more auctions.
refused-already-listed = That plot is already listed.
refused-not-own-plot = That plot isn't yours.
refused-off-centre = Stand in the middle of the plot first.
refused-mine-on-river = Mules can't mine in the river.
refused-assay-on-river = The river can't be assayed.
refused-nothing-to-sell = You have nothing to sell.
refused-below-need = You need what you have left, so you can't sell it at this level.
refused-no-deal = That private deal isn't possible now.

## Production and colony events

production-title = Your harvest
production-advice = Mules of one kind make more side by side, and for every three that you own.
production-no-mules = You have no mule at work. Install one on your next turn.
production-idle = { $mules ->
    [one] 1 of your mules had no Energy, and made nothing.
   *[other] { $mules } of your mules had no Energy, and made nothing.
}
mule-lost = Mule lost
effect-none = Luckily, nothing comes of it.
effect-pests = One of { $name }'s Food plots loses its whole harvest.
effect-pirates = All the { $good } is gone, this round's output included.
effect-acid-rain = More Food and less Energy everywhere, and most of all under the clouds.
effect-planetquake = Every mine makes only half.
effect-planetquake-moved = Every mine makes only half. A peak moves, and both plots lose their mules.
effect-sunspots = Every Energy mule makes up to { $units } more.
effect-meteorite = Any mule on the plot that it hit is lost.
effect-meteorite-seam = The plot that it hit loses any mule, and is now the richest in Crystite.
effect-radiation = One of { $name }'s mules runs off with its output.
effect-store-fire = The store loses all its Food, Energy and Smithore.
effect-ship = These are the last markets. Then the colony is judged.

## Markets

status-had = Had
status-used = Used
status-spoiled = Spoiled
status-made = Made
status-has = Has
status-needs = Needs
price-up = Price up { $change }
price-down = Price down { $change }
price-steady = Price unchanged
price-why-back-to-floor = The store puts it back to its minimum.
price-why-floor = There is plenty, and the store goes no lower.
price-why-staple = The colony has { $supply } and needs { $demand }.
price-why-smithore = The store can supply { $supply ->
    [one] 1 mule
   *[other] { $supply } mules
}; { $demand ->
    [one] 1 is
   *[other] { $demand } are
} wanted.
price-why-crystite = It is set off-world, by chance.
sell = Sell
buy = Buy
confirm = Confirm
done = Done
done-waiting = Done. Waiting…
step-off = Step off
buy-at = Buy at { $price }
sell-at = Sell at { $price }
price-raise = A step up
price-lower = A step down
units-any = Any
units-fewer = One unit fewer
units-more = One unit more
units-no-limit = amount
units-then-stop = then stop
hide-stock = Hide stock
show-stock = Show stock
role-buyer = Buyer
role-seller = Seller
role-sold-out = Sold out
tag-opening = Opens at
tag-sells = Store sells { $units } at
tag-sells-none = Store has none to sell
tag-only-buys = Store only buys
tag-buys = Store pays
tag-buys-none = Store isn't buying
tag-best-bid = Best bid
the-store = Store
deal-at = Deal at { $price }!
deal-parties = { $seller } sells to { $buyer }
deal-propose = Private deal
deal-accept = Accept deal
deal-declined = { $name } turns down your private deal.
deal-began = { $one } and { $other } trade in private.
trades = Trades so far
trades-none = None yet
trades-run = { $units } × { $price }
sent-back-out-of-cash = You can't pay for another unit.
sent-back-full = You can't hold any more.
sent-back-down-to-need = You are down to what you need. Come down again to sell even that.
advice-last-round = Last round: each unit that you keep scores { $price }.
advice-hungry = Without more Food, your next turn is { seconds-in-full } shorter.
advice-idle = { $mules ->
    [one] Without more Energy, 1 of your mules will stand idle next round.
   *[other] Without more Energy, { $mules } of your mules will stand idle next round.
}
advice-no-spare-energy = You can power your mules, but not a new one next round.
advice-food = You have next round's Food. Half of what is left over spoils each round.
advice-energy = You can power your mules. A quarter of what is left over is lost each round.
advice-smithore = The store builds mules from the Smithore that it buys. You can keep up to { $keeps }.
advice-crystite = Its price changes by chance each round. You can keep up to { $keeps }, but mind the pirates.

## Scores

report-title = After round { $round }
score-money = Money
score-land = Land
score-goods = Goods
report-colony = The colony is worth
report-goal = It succeeds if it is worth { $goal } when the ship returns.
report-store = In the store
report-price = Price
report-mules = Mules
report-final = These are the final scores.
report-no-food = The colony has no Food at all!
report-no-energy = The colony has no Energy at all!
shortage-none = No shortages
shortage-food = The colony is short of Food
shortage-energy = The colony is short of Energy
shortage-mules = The store is short of mules
next-round = Next round
to-ending = See the ending

## The coach. It holds a press back once, and the same press again goes through.

coach-NoPlot = You have no empty plot for a new mule. Go in again to buy one anyway.
coach-NoTime = There's too little time to outfit a mule and reach your plot. Go in again to risk it.
coach-TooFar = There's too little time to reach your plot. Return the mule to the Corral, or it runs off.
coach-WrongSpot = Not here! The mule would run off. Stand in the middle of your own plot, or press again to let it go.
coach-PubTooSoon = You have an empty plot, and the time and cash for a mule. Go in again to end your turn anyway.
coach-NoFoodComing = You won't have enough Food for next round. Put a mule on Food, or keep cash to buy some.
coach-Hungry = Without more Food, your next turn is { seconds-in-full } shorter. Buy some, or choose Done again.
coach-Unpowered = { $mules ->
    [one] Without more Energy, 1 of your mules will make nothing next round.
   *[other] Without more Energy, { $mules } of your mules will make nothing next round.
} Buy some, or choose Done again.
coach-SellingNeed = You need all that you have left for next round. Offer again to sell it anyway.
coach-Overbid = That bid would leave you too little for a mule. Bid again to go on anyway.

## Captions for sounds

sound-Refuse = A low buzz
sound-Claim = A stake goes in
sound-Granted = A bright chime
sound-Gavel = The gavel falls
sound-Outbid = A sharp knock: outbid
sound-TurnStart = A bell: your turn
sound-GoodFortune = A happy tune
sound-BadFortune = A sad tune
sound-Door = A door opens
sound-MuleBought = A mule brays
sound-Outfit = Tools clank
sound-Install = A mule whirrs to work
sound-PickUp = A mule gets up
sound-MuleBolts = Hooves gallop away
sound-Assay = The assay pings
sound-Pub = Cheers from the Pub
sound-WampusShows = The Wampus chirps on a peak
sound-WampusCaught = The Wampus squeals
sound-LowTime = The clock ticks
sound-TimeUp = A gong: time is up
sound-Produce = The harvest pops up
sound-Pests = Munching
sound-Pirates = A pirate horn
sound-Rain = Rain patters
sound-Quake = The ground rumbles
sound-Sunspots = A warm hum
sound-Meteorite = A whistle and a crash
sound-Radiation = A counter crackles
sound-Fire = Flames roar
sound-Ship = Engines rumble
sound-MarketBell = The market bell
sound-Trade = Coins clink
sound-Coins = Coins clink
sound-Fanfare = A fanfare
sound-Failure = A mournful chord
