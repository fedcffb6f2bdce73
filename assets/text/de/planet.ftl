### Maschinell geschriebene Übersetzung; Korrekturen sind willkommen. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

## Lakes, tunnels, storms and fair planets

terrain-lake = See
tenure-lake = Gehört niemandem
note-storm = Im Sturm: mehr Nahrung, weniger Energie.
note-tunnel = Sein Tunnel führt zum selben Buchstaben.
note-tunnel-exit = Hier endet ein Einbahntunnel.
prompt-tunnel = Um den Tunnel zu nehmen, drück
made-storm = Sturm { $units }
refused-not-at-tunnel = Stell dich erst in den Tunneleingang.
refused-assay-on-lake = Aus einem See gibt es keine Probe.
planet-passed = Ein Planet, der die Fairnessprüfung bestand
planet-failed = Kein fairer Planet gefunden; dieser kam nah
planet-failed-why = Dieser Planet verfehlte eine Fairnessprüfung: { $cause }.

## The living planet

stock-left = { $left } von { $full }
prospects = Nächste Ernten: { $units }
made-shortfall = müder Boden { $units }
note-deep = Tiefbohrer: Das Muli gräbt doppelt so stark.
note-long = Ausleger: Es gräbt auch auf eigenen Nachbarfeldern.
note-light = Schonende Ernte: Die Hälfte bleibt und wächst nach.
rig-Deep = einen Tiefbohrer
rig-Long = einen Ausleger
prompt-rig = { $device ->
    [pointer] { Click } ein leuchtendes Feld, oder den Laden für { $rig } ({ $price }).
   *[other] Verlass die Stadt, oder drück für { $rig } ({ $price })
}
harvest-lightly = Schonen
harvest-fully = Voll ernten
reseed = Säen { $price }
reseeded = { $name } hat ein Feld für { $price } neu eingesät.
assayed-left = { $found } Einheiten übrig: { $units }.
turn-tired = { $farms ->
    [one] Ein Acker laugt aus. Wähl ihn zum Schonen oder Einsäen.
   *[other] { $farms } Äcker laugen aus. Wähl einen zum Schonen oder Einsäen.
}
production-withheld = Tiefe Minen und müde Äcker brachten { $units } weniger. Wähl ein Feld für Näheres.
refused-no-farm = Dafür muss ein Nahrungs-Muli auf deinem Feld arbeiten.
refused-soil-full = Das Feld hat schon alle Nahrung, die es fasst.
renewal-meteorite = Wo ein Meteorit einschlägt, ist die Ader frisch.
renewal-planetquake = Das Beben hebt frisches Erz in jede Mine.
renewal-acid_rain = Der Regen bringt seiner Reihe Nahrung zurück.
