## The sentences of a review, which `faracre-lab review` prints too. A choice is worded as an instruction.

review-plot = the { $ground ->
    [river] river plot
    [mountain] mountain
   *[plain] plain
} at row { $row }, column { $column }
review-claim = Claim { review-plot }
review-no-claim = Claim no plot
review-buy-plot = Buy { review-plot } for { $price }
review-pass = Let { review-plot } go
review-install = Put a mule for { $good } on { review-plot }
review-keep = Keep making { $good } on { review-plot }
review-rig = Change the rig on { review-plot }
review-leave-empty = Leave { review-plot } without a mule
review-lose-mule = Let a mule run off
review-keep-mule = Do the same work without losing a mule
review-spend-more = Buy outfits that go unused
review-spend-less = Buy only what the plots need
review-skip-pub = End the turn outside the Pub
review-visit-pub = End the turn in the Pub
review-buy = Buy { $units } { $good } at { $price }
review-sell = Sell { $units } { $good } at { $price }
review-no-trade = Trade no { $good }

## Each reason must suit both a mistake and a good decision, so it never says which choice was the player's.

review-why-free-plot = A claimed plot is free, adds to the score, and can work for the rest of the game.
review-why-river = River plots are few, and grow the most Food.
review-why-richer-plot = The better plot promises about { $units } { $good } a round, worth { $worth }. The other promises { $otherUnits } { $otherGood }, worth { $otherWorth }.
review-why-adjoining = It borders your own land, and neighbouring mules of one kind each make more.
review-why-fits = It is better placed for the goods that your estate makes and needs.
review-why-outbid-nobody = A bid of about { $price } was enough to win.
review-why-plot-worth = With { $rounds ->
    [one] one round
   *[other] { $rounds } rounds
} left to work it, the plot was worth about { $worth } to you.
review-why-wasted = The same mules could be set to work for { $sum } less.
review-why-pub = The Pub pays everybody who walks in before their time is up.
review-why-ran-off = A mule that runs off is paid for, and its plot makes nothing.
review-why-empty = A plot with no mule makes nothing, and there was time and money for one.
review-why-no-return = With { $rounds ->
    [one] one round
   *[other] { $rounds } rounds
} left, a mule there costs more than it brings in.
review-why-rig = A rig pays only on a mine that has slowed and has rounds left to work.
review-why-richer-good = Each round, that ground gives about { $worth } of { $good } ({ $units }), or only { $otherWorth } of { $otherGood } ({ $otherUnits }).
review-why-own-need = Without it, your mules make { $made } { $good } a round, and you need { $need }.
review-why-neighbour = Beside another of your mules for { $good }, both make more.
review-why-demand = The colony was likelier to pay well for more { $good } than for more { $otherGood }.
review-why-price = The same { $good } could be traded on terms { $sum } better.
review-why-last-round = In the last round, each unit of { $good } scores exactly { $price }.
review-why-hunger = Being { $short } short of { $good } cuts the next turn by { $seconds } seconds.
review-why-idle = Without that { $good }, { $mules ->
    [one] one mule stands
   *[other] { $mules } mules stand
} idle next round.
review-why-new-mule = Next round's new mule needs { $good } too.
review-why-spoils = Spare { $good } spoils, so { $price } a unit is more than the { $spare } spare are worth.
review-why-cheap = At about { $price } a unit, the { $good } was worth more than the cash.
review-why-dear = At { $price }, the cash was worth more than the { $good }.

## The review screen.

review = Review
review-of = Review: { $name }
review-best-tab = Best move
review-working = The master is replaying your decisions…
review-whose = Whose game?
review-moment = Round { $round } · { $topic }
review-topic-claim = Land grant
review-topic-auction = Land auction
review-topic-turn = Your turn
review-topic-market = { $good } market
review-no-mistakes = The master found nothing that it would clearly have done better.
review-cost = About { $sum } lost
review-gain = About { $sum } gained
review-played = You chose
review-better = Better
review-ordinary = The 1983 computer would
review-retry = Try again from here
review-retry-note = This try has new luck, and counts for no record.
review-luck = Luck
review-luck-about = Luck is never counted as a mistake. Goods count at the price of the day.
review-luck-yours = You
review-luck-rivals = Rivals' average
review-luck-fortunes = Personal events
review-luck-harvests = Harvests
review-luck-events = Colony events
review-luck-crystite = Mining unknown ground
review-luck-total = In all
review-store = The store has { $units }, buys at { $low } and sells at { $high }.
review-holds = Has { $units }
