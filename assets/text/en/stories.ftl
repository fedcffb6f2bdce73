### The game's stories. The effect of each is shown on its own line, so none gives a figure.

## Personal events, numbered as in the rules: 1 to 13 are good, 14 to 22 bad.
## At most 150 characters. $name may be a person or a bot, so it takes no pronoun.

# Food and Energy, often for a player who has no Food.
fortune-1 = { $name } finally reads the lander's manual. Page one says, "Sandwiches and spare batteries are under your seat."
# Smithore.
fortune-2 = { $name } has complained about that lumpy mattress since landing day. The lumps turn out to be Smithore.
# Money; needs a mule.
fortune-3 = { $name }'s mule stood still for so long that it was declared a landmark. Landmarks get a grant.
# Money; needs a mule.
fortune-4 = { $name }'s mule wandered into a council meeting, said nothing and refused to budge. It has been paid as chair.
# Money for each Food mule.
fortune-5 = Every Food mule { $name } owns ploughs in hopeless squiggles. Seen from orbit, it is art, and a collector wants the lot.
fortune-6 = { $name } sneezed into the long-range radio. It is now the anthem of a small moon, and there are royalties.
fortune-7 = A space highway will run straight through { $name }'s kitchen. The payout came today. Work starts in nine thousand years.
fortune-8 = { $name } shook out a boot and found sand, more sand, and last month's wages.
fortune-9 = { $name } fell asleep in a field and was paid for a full week as a scarecrow. The reference is glowing.
fortune-10 = { $name } waved at a passing freighter. In the captain's language it was a moving toast, and the captain tips well.
fortune-11 = The tax office spent a year checking { $name }'s sums and found a mistake: its own. The refund is tear-stained.
fortune-12 = The Wampus has paid { $name } to stop doing that impression of it.
# A free plot.
fortune-13 = { $name } put a mug down on the colony map. The ring it left is legally a border.
# Half the player's Food, which may be none.
fortune-14 = { $name } left the pantry open. Half of what was in there has evolved, said thank you and moved out.
# A fine; needs a mule.
fortune-15 = { $name }'s mule has learned to order things by post. So far: a hammock, a tuba, and a book called "Saying No to Work".
# A fine for each mining mule.
fortune-16 = Every mining mule { $name } owns has dug up the same water main, each in a different place. The plumber is thrilled.
# A fine for each Energy mule.
fortune-17 = The sun has hired a lawyer. { $name } is billed for every Energy mule caught helping itself.
fortune-18 = On landing day, with a whole empty planet to choose from, { $name } parked beside its only meter. It has been running ever since.
fortune-19 = { $name } rang home to say hello and forgot to hang up. Home is eleven light years away, and it was peak time.
fortune-20 = { $name } scratched an itch at an auction and now owns a large bronze turnip. Delivery was extra.
fortune-21 = { $name } pressed the button marked "Do not press". It prints a bill. That is all it does.
# Loses a plot, with its mule if it has one.
fortune-22 = A rare moss has moved onto { $name }'s plot, which is now a nature reserve. The moss asks for privacy at this time.

## Colony events. Titles are at most 24 characters, stories 110.
## An event may find no target, so a story promises no victim.

event-pests-title = Pests!
event-pests-story = The nibblers are here. They have no reservation, and they would like to see the salad.
event-pirates-title = Pirates!
event-pirates-story = They want everything you dug up, and afterwards a moment to rate your robbery.
event-acid_rain-title = Acid rain
event-acid_rain-story = The crops adore it. The solar panels do not. The umbrella is now a handle.
event-planetquake-title = Planetquake!
event-planetquake-story = The planet turns over in its sleep. The mines are asked to keep the noise down.
event-sunspots-title = Sunspots
event-sunspots-story = The sun has come out in freckles and is showing off. Toast is ready before you slice it.
event-meteorite-title = Meteorite!
event-meteorite-story = Somebody wished on a star for Crystite, and forgot to say "gently".
event-radiation-title = Radiation
event-radiation-story = A cosmic ray brings one dangerous idea to any mule it meets: there is more to life than this.
event-store_fire-title = Fire at the store!
event-store_fire-story = Nobody is hurt. The sign that said "Everything must go" is thought to have been a mistake.
event-ship-title = The ship is back
event-ship-story = Here comes the inspector, with a clipboard. Stand in front of anything that is leaking.

## Endings, by the colony's rating or by what it ran out of. Titles are at most 28 characters, stories 220.

ending-0-title = A cautionary tale
ending-0-story = The inspector asks to see the colony and is told that this is it. Everyone is flown home in silence. Far Acre lives on as a training film, which is paused often for questions.
ending-1-title = Back to the drawing board
ending-1-story = The report praises the sunsets for three pages, then closes the colony in a footnote. The mules wave you off, wait until the ship is out of sight, and start doing rather well.
ending-2-title = Still here, technically
ending-2-story = The roof leaks, the soup is mostly a rumour, and the flag is somebody's towel. But the inspector counts heads twice and finds them all present. Far Acre may carry on, if it insists.
ending-3-title = A going concern
ending-3-story = The books balance and so do most of the buildings. Far Acre is added to the star charts, in pencil. There is excited talk of a second street.
ending-4-title = On the map
ending-4-story = The barns are full, and ships now stop here on purpose. The inspector smiles, checks whether that is allowed, and leaves with six jars of your chutney.
ending-5-title = The envy of the frontier
ending-5-story = Other planets are asked why they can't be more like Far Acre. The pub has a second floor, the Wampus has an agent, and everyone back home now claims to have believed in you.
ending-6-title = The centre of everything
ending-6-story = The inspector looks round, drops the clipboard and asks about plots. The charts are redrawn, and from today it is everywhere else that is far. The mules get a statue. It moves about as often as they do.
ending-no_food-title = Nothing for dinner
ending-no_food-story = Everybody thought that somebody else was growing the food. After a brave week of gravel recipes, the colony calls for a lift home. The rescue ship's biscuits do not survive the boarding ramp.
ending-no_energy-title = Lights out
ending-no_energy-story = The last battery goes flat and the mules doze off where they stand, looking much as usual. A rescue ship finds the colony by the sound of settlers walking into things.

## Species. Blurbs are at most 70 characters.

species-human = Human
species-human-blurb = Short of cash, short of time, quite sure it will be fine. For experts.
species-pipwing = Pipwing
species-pipwing-blurb = An early bird with a nest egg. Best for a first game.
species-tinker = Tinker
species-tinker-blurb = Self-made, with only a few screws left over.
species-sloam = Sloam
species-sloam-blurb = Crossed the galaxy without once leaving the house.
species-velvet = Velvet
species-velvet-blurb = Came for a bright future. Would settle for a lamp.
species-cairn = Cairn
species-cairn-blurb = Takes the long view. Asks before mining, in case it's family.
species-prickle = Prickle
species-prickle-blurb = Loves the desert, loves a hug. Has had more luck with the desert.
species-drift = Drift
species-drift-blurb = Was told there would be an ocean. Is being very nice about it.

## The opening scene. At most 160 characters.

landing-story = Welcome to Far Acre. The brochure said "unspoilt", and there is indeed nothing here to spoil. The ship will be back. The pilot was almost sure of it.
