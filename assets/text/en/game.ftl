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
    [pointer] For sale! Set a limit and the game bids for you, or take the gavel to bid by hand.
   *[other] For sale! Left and Right set the limit that the game bids up to. Up bids by hand.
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
prompt-queued = { $name } is working. Meanwhile, pick a plot of yours to plan your turn.
prompt-watch = { $name } is working. Your turn is over for this round.
prompt-start-turn = { $device ->
    [pointer] { Click } a plot of yours to order a mule for it, then Start.
   *[other] The arrows pick a plot to plan for. To start your clock, press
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
prompt-pick-up = To take this mule to town for a new outfit, press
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
bid-up-to = Bid up to { $price }
limit-bidding = up to { $price }
bid-within-limit = Bid
bid-by-hand = Bid by hand
bidding-up-to = Your limit: { $price }
limit-lower = Lower the limit
limit-raise = Raise the limit
pass = Pass
prompt-bidding-for-you = The game bids for you. Move your price to take over.
prompt-over-limit = { $name } has passed your limit. Raise it now, or let the plot go.
gavel-sold = Sold!
gavel-unsold = No sale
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
outfit = outfit
shop-outfit = { $good } outfit
undo = Undo the last order
skip = Skip
order-heading = Order a mule: its earnings each round, and its cost
yield-heading = What a mule would make and earn each round:
order-cost = for { $cost }
order-impossible = not possible now
order-spoken = Order { $good }: makes { $units } and earns { $earnings } a round, { $cost }
order-pick-up = Pick up mule
order-install = { $good } mule ({ $place })
orders-cancelled = Cancelled: { $orders }. { $why }
cancelled-TooLittleTime = There is too little time.
cancelled-AlreadyDone = That plot has such a mule already.
cancelled-TurnEnded = Your turn is over.
cancelled-TakenOver = You are steering yourself.
cancelled-Replaced = Your new order takes its place.
cancelled-CoachWarned = The coach stopped you.
cancelled-ConnectionLost = The game went on without you.
cancelled-QueueFull = You have too many orders.
prompt-order = { $device ->
    [pointer] { Click } the good that this plot should make.
   *[other] To order a mule for this plot, press
}
prompt-order-keys = Choose a good with Left and Right, then press
prompt-order-blocked = Not possible: { $order }. { $why }
prompt-plan = { $orders ->
    [one] 1 order
   *[other] { $orders } orders
}: { $cost }, and { $seconds } of your { $left } seconds.
prompt-plan-spoken = { $orders ->
    [one] 1 order to go.
   *[other] { $orders } orders to go.
}
shop-assay = Assay office
shop-land = Land office
shop-pub = Pub
shop-corral = Corral
shop-closed = closed
shop-land-short = Land
shop-assay-short = Assay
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
price-with-parts = { $change }: { $parts }.
price-part-demand = from demand (the colony has { $supply } and needs { $demand })
price-part-mules = from demand (mules on offer: { $supply }, wanted: { $demand })
price-part-floor = back to the store's minimum
price-part-ceiling = back to the store's maximum
price-part-luck = by chance
price-range-by-chance = Any price from { $least } to { $most } is as likely.
price-range-so-far = So far: { $least } to { $most }.
price-range-unmoved = It has always been { $least }.
price-history = The price in each round: { $prices }
quote = { $good } is at { $price } ({ $change }), and the store has { $units }.
quote-mules = A mule costs { $price }, and the Corral has { $mules }.
buy-what-i-need = Buy what I need ({ $units })
sell-my-spare = Sell my spare ({ $units })
limit-selling = at { $price } or more
limit-buying = at up to { $price }
sell-by-hand = Sell by hand
buy-by-hand = Buy by hand
step-in = Step in
prompt-nothing-to-trade = You have nothing to do in the { $good } market, unless you step in.
prompt-status-short = You are { $units } { $good } short. { $device ->
    [pointer] − and + move your limit.
   *[other] Left and Right move your limit.
}
prompt-status-spare = You have { $units } { $good } spare. { $device ->
    [pointer] − and + move your limit.
   *[other] Left and Right move your limit.
}
prompt-buying-for-you = The game buys for you, at up to { $price }. Move to take over.
prompt-selling-for-you = The game sells for you, at { $price } or more. Move to take over.
automatic-bought = { $units ->
    [0] You bought no { $good }.
   *[other] You bought { $units } { $good } for { $sum }.
}
automatic-sold = { $units ->
    [0] You sold no { $good }.
   *[other] You sold { $units } { $good } for { $sum }.
}
automatic-partly = { $done } There was no deal for { $units } within your limit and your cash.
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
tag-private = Private deal: no store
tag-buys = Store pays
tag-buys-none = Store isn't buying
tag-best-bid = Best bid
the-store = Store
deal-at = Deal at { $price }!
deal-parties = { $seller } sells to { $buyer }
deal-propose = Private deal
deal-accept = Accept deal
deal-declined = { $name } turns down your private deal.
deal-offered = { $name } offers you a private deal: just you two, with no store. Accept it in their lane, or ignore it.
deal-ended = The private deal is over. The market is open again.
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
advice-poor-price = { $price } is a poor price. Crystite keeps, so waiting is likely to pay.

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
shortage-none = No shortages
shortage-food = The colony is short of Food
shortage-energy = The colony is short of Energy
shortage-mules = The store is short of mules
next-round = Next round
log = Log
log-everything = Everything
log-empty = Nothing has happened here yet.
log-earlier = Earlier
log-later = Later
log-game-needs-you = The game goes on, and it is waiting for you.
log-at-plot = { $text } ({ $place })
log-granted = { $name } is granted a plot.
log-claim-lost = { $name } loses a claim to { $other }, who is further behind.
log-installed = { $name } installs a mule for { $good }.
log-picked-up = { $name } picks up a mule.
log-rigged = { $name } pays { $price } for { $rig }.
log-pub = { $name } wins { $pay } at the Pub.
log-traded = { $seller } sells { $units } { $good } to { $buyer } at { $price }.
log-bought-from-store = { $buyer } buys { $units } { $good } from the store at { $price }.
log-sold-to-store = { $seller } sells { $units } { $good } to the store at { $price }.
log-harvest = { $name } harvests { $goods }.
log-event = { $title }: { $effect }
log-price = { $good } is at { $price }. { $why }
log-standing = { $name } is { $rank } with { $score }.
log-order = The leader goes first: { $names }.
log-order-scarce = Mules are scarce ({ $mules } in the Corral), so the last goes first: { $names }.
log-order-at-once = Everybody takes their turn at once.
own-card-spoken = You have { $cash }. Open the log
estate-score = Score { $score }: money { $money }, land { $land }, goods { $goods }
estate-last-report = At the last report: { $score }
estate-mules = { $mules ->
    [one] 1 mule
   *[other] { $mules } mules
} last made { $units } { $good }
recap-Skipped = While the bots played
recap-Away = While you were away
recap-Resumed = This round so far
recap-line = { $name }: { $changes }
recap-plots = { $change } { $count ->
    [one] plot
   *[other] plots
}
recap-mules = { $change } { $good } { $count ->
    [one] mule
   *[other] mules
}
watch-bots = Stop skipping
chat-unread = Unread lines: { $count }
rematch-wanted = { $names } { $count ->
    [one] wants
   *[other] want
} a rematch.
accounts = Where the money came from, and where it went
account-Sales = { $good } sold
account-Pub = The Pub
account-Wampus = The Wampus
account-Fortune = Good and bad luck
account-Land = Land
account-Mules = Mules and outfits
account-Purchases = Goods bought
chart-figures = { $round ->
    [0] At the landing
   *[other] After round { $round }
}: { $figures }
best-new = Your best score at { $level }: { $score }! Your richest colony: { $colony }.
best-stands = Your best at { $level } is still { $score }. Your richest colony: { $colony }.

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
coach-PoorPrice = { $price } is a poor price: Crystite fetches { $least } to { $most }, and it keeps. Offer again to sell anyway.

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
