### The tutorial's cards: at most 230 characters each. $device is keyboard, pad or pointer, and $act is the main key.

lesson-count = Lesson { $number } of { $of }
lesson-next = Got it
lesson-leave = Leave the tutorial
lesson-play = Play a real game

lesson-welcome-title = Welcome, settler
lesson-welcome = You and three rivals have come to farm and mine this planet. The richest wins, but only if the colony survives. You are the red bird with the heart. The line at the top always says what to do now.
lesson-land-title = Take a free plot
lesson-land = Everybody gets one plot a round. The river grows the most Food, plains catch the most Energy, and peaks hold Smithore. { $device ->
    [pointer] { Click } a river plot beside the town{ POINTER() ->
        [finger] , and tap it again to claim it.
       *[mouse] .
    }
   *[other] Move the marker to the river beside the town, and press { $act }.
}
lesson-turn-title = Land needs a mule
lesson-turn = A plot makes nothing until a robot mule works it. Your turn has a clock, which waits until you start it. { $device ->
    [pointer] Then { click } the Corral, at the right of the street.
   *[other] Then walk right to the Corral, and press { $act } to go in.
}
lesson-outfit-title = Choose its job
lesson-outfit = A mule makes whatever it is outfitted for. Food buys you time: with too little, your turns are shorter. { $device ->
    [pointer] { Click } the Food outfitter.
   *[other] Walk left to the Food outfitter, and press { $act }.
}
lesson-install-title = Lead it home
lesson-install = Your plot is glowing. A mule that is still on its lead when the clock ends runs off. { $device ->
    [pointer] { Click } the plot, and you walk there and put the mule to work.
   *[other] Walk out of either end of the street, stand in the plot's middle, and press { $act }.
}
lesson-pub-title = Time is money
lesson-pub = Well done! It will work there every round from now on. The Pub ends your turn and pays you for the time that is left. { $device ->
    [pointer] { Click } the Pub.
   *[other] Walk back into the town, then to the Pub, and press { $act }.
}
lesson-harvest-title = The harvest
lesson-harvest = When everybody has had their turn, every mule makes its goods. The number under a mule shows how many.
lesson-event-title = The planet has its say
lesson-event = Every round, something happens to the whole colony. This one is mild. Later there may be pests, quakes and pirates.
lesson-market-title = To market
lesson-market = Each good has its own auction. Your card shows whether you are short or have some spare. The gold button trades for you in one press. To haggle yourself, choose Sell by hand or Buy by hand.
lesson-sell-title = Sellers walk down
lesson-sell = Where you stand is your price. Where a seller meets a buyer, goods change hands, and the store buys at the bottom line. { $device ->
    [pointer] { Click } a price to walk there. Choose Done to finish.
   *[other] Hold Down to lower your price. Press { $act } when you are done.
}
lesson-buy-title = Buyers walk up
lesson-buy = Raise your price until you meet a seller, or the store at the top line. You stop by yourself once you have what you need. { $device ->
    [pointer] { Click } a price to walk there. Choose Done to finish.
   *[other] Hold Up to raise it. Press { $act } when you are done.
}
lesson-scores-title = How you stand
lesson-scores = Your score is your money, land and goods together. Being behind has its comforts: you win ties, and bad luck leaves you alone.
lesson-neighbours-title = Better together
lesson-neighbours = Mules with the same job make more side by side, and more again for every three that you own. For now, though, take a plain near the town: your colony needs power.
lesson-energy-title = Mules eat Energy
lesson-energy = Each mule uses 1 Energy a round, or it makes nothing. Energy mules feed themselves. This turn is all yours: buy a mule, outfit it for Energy, and lead it to your new plot.
lesson-done-title = You're a settler now
lesson-done = That's the whole loop: land, mule, harvest, market. The coach will warn you of mistakes, the bulb at the top gives a hint, and the rule book has the rest. Watch the peaks for the Wampus!

lesson-claimed-for-you = The cursor is about to pass the good land, so this plot is claimed for you.
lesson-outfit-missed = You had no mule this turn, and that's no disaster. Next time, buy one at the Corral and take it to an outfitter: it makes whatever it is outfitted for. Food buys you time: with too little, your turns are shorter.
lesson-install-missed = An outfitted mule must be led to a plot of yours, and put to work there. One that is still on its lead when the clock ends runs off. You get another go next round.
lesson-pub-missed = Once a mule is on its plot, it works there every round. When your work is done, the Pub ends your turn and pays you for the time that is left.
lesson-sell-missed = You haven't sold Food or Energy yet. When you have some spare, choose Sell and walk down: where you stand is your price. Goods change hands where you meet a buyer, and the store buys at the bottom line.
lesson-buy-missed = You haven't bought Food or Energy yet. When you are short, choose Buy and walk up until you meet a seller, or the store at the top line. You stop by yourself once you have what you need.
