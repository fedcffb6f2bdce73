### The bots: who they are, what they say at the table, and the expert's hints.

## For choosing a bot.

bot-gentle = Gentle
bot-gentle-about = Farms, shares and is happy to lose.
bot-classic = Classic
bot-classic-about = The computer player of 1983, flaws and all.
bot-amateur = Amateur
bot-amateur-about = Knows the game, but dithers, overbids and forgets to shop.
bot-neighbour = Neighbour
bot-neighbour-about = Plays well, and won't see you go hungry.
bot-trader = Trader
bot-trader-about = Buys up what is scarce and sells it dear.
bot-miner = Miner
bot-miner-about = Digs first and thinks about lunch later.
bot-expert = Expert
bot-expert-about = Plans ahead and gives nothing away.
bot-master = Master
bot-master-about = Plays the next rounds in its head, and remembers what you did.

## Hints. The plot that one speaks of is marked on the map. $good is a good's name, and $price has its sign.

hint-claim = I'd claim the marked plot.
hint-bid = I'd bid up to { $price }, and not a dollar more.
hint-dont-bid = I'd let somebody else have this one.
hint-install = I'd put a mule to work on { $good } at the marked plot.
hint-refit = I'd fetch the marked plot's mule and refit it for { $good }.
hint-deep-rig = I'd buy a deep rig for the marked plot's mule.
hint-long-rig = I'd buy a long rig for the marked plot's mule.
hint-move = The marked plot is wearing out. I'd move its mule.
hint-reseed = I'd reseed the marked farm.
hint-harvest-lightly = I'd harvest the marked farm lightly.
hint-harvest-fully = I'd harvest the marked farm fully again.
hint-return-mule = I'd take this mule back to the Corral.
hint-assay = I'd have the marked plot assayed.
hint-hunt-wampus = The work is done. I'd watch the mountains for the Wampus.
hint-pub = I'd call it a day and go to the Pub.
hint-buy = I'd buy { $units } { $good }, at up to { $price } each.
hint-sell = I'd sell { $units } { $good }, for at least { $price } each.
hint-sit-out = I'd sit this market out.

## Table talk, at most 70 characters a line.

remark-gentle-greeting = Hello! I brought seeds and far too many sandwiches.
remark-gentle-won = Oh! Did I win? I was only watering things.
remark-gentle-lost = That was lovely. Can we go again?
remark-gentle-colony-failed = Never mind. Next time I'll plant more.
remark-gentle-good-fortune = For me? What a kind planet.
remark-gentle-bad-fortune = Oops. Well, the sunsets are still free.
remark-gentle-helped = There you go. I had plenty.
remark-gentle-thanks = Thank you! I was getting a bit wobbly.
remark-gentle-applause = You found the Wampus! Was it fluffy?
remark-gentle-meteorite = A shooting star! Quite a close one!

remark-classic-greeting = READY.
remark-classic-won = FIRST PLACE. NOT BAD FOR 48 KILOBYTES.
remark-classic-lost = GAME OVER. PLEASE REWIND THE TAPE.
remark-classic-colony-failed = COLONY NOT FOUND.
remark-classic-claim-lost = PLOT ERROR. REDO FROM START.
remark-classic-plot-bought = LAND = LAND + 1
remark-classic-hungry = OUT OF FOOD AT LINE 10.
remark-classic-pirates = I DO NOT APPROVE OF PIRACY.

remark-expert-greeting = Good luck, all. I've tried not to need any.
remark-expert-won = Much as forecast. Well played, though.
remark-expert-lost = Well played. I shall be up all night with the figures.
remark-expert-colony-failed = We all counted on somebody else. Me included.
remark-expert-plot-bought = That will have paid for itself before you miss it.
remark-expert-outbid = At that price, it's yours with my compliments.
remark-expert-wampus-caught = It's mostly a matter of standing still in the right place.
remark-expert-pirates = I had allowed for pirates. I still don't care for them.
remark-expert-leading = Early days. Pleasant ones, mind.
remark-expert-trailing = Last place gets first pick. I'm just saying.
remark-expert-buying-up = You're short and the store wasn't. I've corrected the store.
remark-expert-stocking-up = Somebody here hoards, so I'm buying ahead.
remark-expert-repaying = You sold to me when I was short. I keep accounts.
remark-expert-grudge = You let me go without. That's in the accounts too.
remark-expert-holding-ore = I'm keeping my ore. The price will be better later.
remark-expert-proposing = A private deal? We'd both be spared the queue.

remark-master-greeting = I've played this planet a few times already. In my head.
remark-master-won = That was one of the endings I had in mind.
remark-master-lost = I didn't see that one coming. Thank you.
remark-master-colony-failed = I pushed too hard. A lesson for us all.
remark-master-buying-up = I don't need it all. But you need some, and now there's none.
remark-master-stocking-up = I've seen the store emptied once. I'll keep my own.
remark-master-repaying = You helped me earlier, so this is at a friend's price.
remark-master-grudge = You sat on a hoard while I went short. I remember.
remark-master-holding-ore = Not at today's price. This ore can wait.
remark-master-freeing-mule = Run along. Fewer mules, dearer Smithore.
remark-master-proposing = A word in private? It's quicker than a bidding war.

remark-amateur-greeting = I've played twice, so I'm practically a local.
remark-amateur-won = I won! Don't ask me how, I'd only guess.
remark-amateur-lost = I know just what I did wrong. Several things.
remark-amateur-colony-failed = I thought one of you was growing it.
remark-amateur-hungry = Food! I knew I went to market for something.
remark-amateur-plot-bought = I may have got carried away there.
remark-amateur-outbid = Phew. I'd have kept going, you know.
remark-amateur-thanks = You're a lifesaver. I'd lost count again.
remark-amateur-grudge = Oh, now you want to trade? After last time?
remark-amateur-repaying = You bailed me out before, so here you go.
remark-amateur-proposing = Shall we sort this out between ourselves?

remark-miner-greeting = Nice planet. Can't wait to see the inside.
remark-miner-won = Told you. It was under our feet the whole time.
remark-miner-lost = Should've dug deeper. That's always the answer.
remark-miner-colony-failed = Turns out you can't live on rocks. I did try.
remark-miner-rich-assay = Oh, you beauty! Nobody look at that plot.
remark-miner-poor-assay = Dirt. Good dirt, but dirt.
remark-miner-mine-opened = Another hole! I'm calling this one Doris.
remark-miner-quake = Wasn't me. Probably wasn't me.
remark-miner-meteorite = Ore that delivers itself! What a time to be alive.
remark-miner-pirates = Dig your own, you lazy barnacles!
remark-miner-holding-ore = I didn't dig all that up to sell it cheap.
remark-miner-grudge = You left me short, and I dig slower when I'm cross.

remark-trader-greeting = Friends! Customers! But I repeat myself.
remark-trader-won = A pleasure doing business with every one of you.
remark-trader-lost = Call it an investment in our next game.
remark-trader-colony-failed = Closing down sale! Everything has gone.
remark-trader-sold-dear = No refunds, but do keep the bag.
remark-trader-bargain = I'm only taking it off your hands as a favour.
remark-trader-outbid = You paid that? I have a moon you might like.
remark-trader-store-fire = Dreadful news. Unrelated: my prices have changed.
remark-trader-bad-fortune = I'll be passing that cost on.
remark-trader-leading = I don't count my money. I just visit it often.
remark-trader-buying-up = I heard you were short, so I bought the lot. For you, really.
remark-trader-grudge = You held out on me once. There's a surcharge for that.
remark-trader-proposing = Step into my office. It's this patch of sand.

remark-neighbour-greeting = Hello, all! Knock if you run out of anything.
remark-neighbour-won = Couldn't have done it without you. Supper's at mine.
remark-neighbour-lost = Look what we built! I'd settle with you lot again.
remark-neighbour-colony-failed = I should have popped round sooner.
remark-neighbour-helped = Can't have you going without. Bring the dish back sometime.
remark-neighbour-thanks = You're a treasure. I owe you a pie.
remark-neighbour-sympathy = Rotten luck. I'll put the kettle on.
remark-neighbour-applause = Well caught! Do let it go before bedtime.
remark-neighbour-store-fire = Is everyone all right? We'll share what's left.
remark-neighbour-trailing = Somebody has to hold the ladder.
remark-neighbour-repaying = One good turn deserves another, and you went first.
remark-neighbour-proposing = Pop round the back and we'll sort it out together.
