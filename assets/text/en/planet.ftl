### The generator's features and the living planet, on the map.

## Lakes, tunnels, storms and fair planets

terrain-lake = Lake
tenure-lake = Nobody can own it
note-storm = Under a storm: more Food and less Energy.
note-tunnel = Its tunnel leads to the same letter.
note-tunnel-exit = A one-way tunnel comes out here.
prompt-tunnel = To go through the tunnel, press
made-storm = storm { $units }
refused-not-at-tunnel = Stand in the tunnel's mouth first.
refused-assay-on-lake = No sample can be taken from a lake.
planet-passed = A planet that passed the checks for fairness
planet-failed = No fair planet was found; this came closest
planet-failed-why = This planet failed a check for fairness: { $cause }.

## The living planet

stock-left = { $left } of { $full }
prospects = Coming harvests: { $units }
made-shortfall = worn ground { $units }
note-deep = Deep rig: the mule digs twice as hard.
note-long = Long rig: it also digs its owner's plots next door.
note-light = Light harvest: half is left to regrow.
rig-Deep = a deep rig
rig-Long = a long rig
prompt-rig = { $device ->
    [pointer] { Click } a glowing plot, or this shop again for { $rig } ({ $price }).
   *[other] Lead the mule out of town, or for { $rig } ({ $price }) press
}
harvest-lightly = Harvest lightly
harvest-fully = Harvest fully
reseed = Reseed { $price }
reseeded = { $name } reseeded a plot for { $price }.
assayed-left = { $found } Units left: { $units }.
turn-tired = { $farms ->
    [one] A farm is wearing out. Pick it to rest or reseed it.
   *[other] { $farms } farms are wearing out. Pick one to rest or reseed it.
}
production-withheld = Deep mines and tired or resting farms made { $units } less. Pick a plot to see why.
refused-no-farm = That takes a Food mule at work on your own plot.
refused-soil-full = That plot has all the Food that it can hold.
renewal-meteorite = Where a meteorite lands, the seam is fresh.
renewal-planetquake = The quake lifts fresh ore into every mine.
renewal-acid_rain = The rain brings Food back to the soil of its row.
