### The rule book: ten topics of four paragraphs, each at most 240 characters. A tab has room for 9.

book-goal = The aim
book-goal-tab = Aim
book-goal-1 = The settlers have twelve rounds before the ship returns: six on Beginner, and eight in a quick game. In each they take land, work it with mules, and trade what it yields.
book-goal-2 = The colony is judged by all the scores together. If any round but the last ends with no Food at all, or no Energy at all, and no mule making any, it fails and nobody wins.
book-goal-3 = Your score is your cash, plus $500 a plot, plus each working mule and its outfit, plus your goods at the store's last prices.
book-goal-4 = The richest settler comes first, and is First Founder if the colony has done well enough (always, on Beginner). During play, whoever is behind has priority.

book-land = Land
book-land-tab = Land
book-land-1 = Each round, everybody gets one free plot. Mark the one that you want, and it is yours when the cursor reaches it. If two want the same, the one who is further behind gets it.
book-land-2 = A round on the river yields 4 Food or 2 Energy. A plain yields 2 Food, 3 Energy or 1 Smithore. Peaks yield 1 Smithore more each, and little else. Nothing can be mined in the river.
book-land-3 = Except on Beginner, the colony may also auction plots. Set a limit or walk your price up: the highest bid when the clock ends wins. Land is worth most early, with many harvests still to come.
book-land-4 = Except on Beginner, you can sell a plot: visit the Land office, go and mark the plot, and come back. It is auctioned next round.

book-turn = Your turn
book-turn-tab = Turn
book-turn-1 = Food is time. A full turn takes 3 Food in rounds 1 to 4, then 4, and 5 from round 9. With less your turn is shorter, and with none it lasts only a few seconds.
book-turn-2 = Pick your plot, then a good, to order a mule. By hand, buy one at the Corral, outfit it, and install it in the middle of your plot. To change its job, fetch it back to town. Water and peaks slow you down.
book-turn-3 = The Pub ends your turn and pays you: more for more time left, and more in later rounds, up to $250. Mules aren't allowed in.
book-turn-4 = The Wampus shows itself on a peak now and then, while you lead no mule and aren't on a peak yourself. Reach it before it hides, and it pays to be let go.

book-mules = Mules
book-mules-tab = Mules
book-mules-1 = A mule makes the good that it is outfitted for, every round. Except on Beginner, luck moves each harvest up or down a little. No plot makes more than 8.
book-mules-2 = A mule makes 1 more if it is beside another of yours with the same job. Every three of your mules with one job add 1 to each of them.
book-mules-3 = Every mule uses 1 Energy a round, except those that make it. For each unit that you lack, one of your mules stands idle.
book-mules-4 = A mule runs off if time ends while you lead it, or, except on Beginner, if you install it in the wrong spot. The store builds each new mule from 2 Smithore, so the Corral can run empty.

book-goods = The four goods
book-goods-tab = Goods
book-goods-1 = Food gives you time. Half of what is left after eating spoils each round, so hoarding it doesn't pay.
book-goods-2 = Energy keeps mules working. A quarter of what is left is lost each round. Keep one spare for next round's new mule.
book-goods-3 = Smithore becomes mules. When mules are scarce its price climbs, and theirs with it. You can keep up to 50.
book-goods-4 = Crystite is mined only on Tournament. The colony has no use for it, but it sells off-world for $50 to $149, by chance. You can keep up to 50.

book-markets = Markets
book-markets-tab = Markets
book-markets-1 = One press buys what you need or sells your spare. By hand, sellers walk their prices down and buyers walk theirs up. Where two meet, units change hands one by one, faster and faster, until one steps away.
book-markets-2 = The store buys at the bottom line, and sells at the top one while it has stock. Once it is sold out, buyers can push the price far higher, except on Beginner.
book-markets-3 = Except for Crystite, prices follow need: a good that the colony is short of gets dearer next round, and a plentiful one cheaper. They also follow what was really paid.
book-markets-4 = The clock stops during a trade, and hurries when nobody moves. Choose a number of units to stop by yourself, and Done when you have finished.

book-luck = Luck
book-luck-tab = Luck
book-luck-1 = About one turn in four opens with a personal event. A good one brings money, goods or even a plot, and never comes to whoever is leading.
book-luck-2 = A bad one costs money, Food or a plot. It only ever strikes the two who are ahead.
book-luck-3 = Each round but the last brings one colony event, from a deck that isn't reshuffled: pests, acid rain, a quake, sunspots, a meteorite, radiation, a fire in the store, or pirates.
book-luck-4 = Pirates come at most twice a game. They take all the Smithore, or on Tournament all the Crystite.

book-levels = Levels and species
book-levels-tab = Levels
book-levels-1 = On Tournament, Crystite lies hidden in deposits that are richest in the middle. Visit the Assay office, take a sample from a plot and bring it back: everybody learns its grade.
book-levels-2 = A Pipwing starts with $600 more and has longer turns. It is the species for a first game.
book-levels-3 = A Human starts with $400 less and has shorter turns. The other six species differ only in looks.
book-levels-4 = On Tournament you can also hide your stock in a market, and offer a rival a private deal, in which only the two of you trade.

## The living planet and house rules

book-living = The living planet
book-living-tab = Living
book-living-1 = On the Living level, each plot holds only so much, and a mine slows as it deepens. The tube on a plot shows what is left, and the figure beneath it the next harvest: red if the ground holds it back. Energy never runs out.
book-living-2 = Take a mining mule to its outfitter again for a deep rig, which doubles its digging. Once more buys a long rig, which also digs your plots next door. A new outfit loses the rig.
book-living-3 = Food regrows, fastest when half is left. Pick a farm before your clock starts, or stand in it, to harvest it lightly or to pay for reseeding it. Neither takes any time.
book-living-4 = After each harvest, seeds blow from rich land and fish swim along the river, so a fallow plot feeds its neighbours. Herds and fliers enrich the soil where they stop.
book-planets = House rules and planets
book-planets-tab = Planets
book-planets-1 = House rules, in the set-up or at a table, change the length, each seat's start and the planet. Bots then play them over and over, and the meter shows whether any seat is favoured.
book-planets-2 = Nobody can own a lake, and wading one is as slow as the river. On a round world you can walk off one side and on at the other, and the plots at the two edges are neighbours.
book-planets-3 = A tunnel joins two mouths with the same letter. Stand in one and press, or just point at your goal: your settler takes a tunnel if it is quicker. Some run one way, and some drift.
book-planets-4 = A storm drifts a plot each round. Beneath it, as in acid rain, farms make more Food and collectors less Energy. The forecasts count it.
