### Traduction écrite par une machine ; les corrections sont bienvenues. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

## Lakes, tunnels, storms and fair planets

terrain-lake = Lac
tenure-lake = À personne
note-storm = Sous l'orage : plus de Vivres, moins d'Énergie.
note-tunnel = Son tunnel mène à la même lettre.
note-tunnel-exit = Un tunnel à sens unique débouche ici.
prompt-tunnel = Pour prendre le tunnel, appuie sur
made-storm = orage { $units }
refused-not-at-tunnel = Place-toi d'abord à l'entrée du tunnel.
refused-assay-on-lake = Pas d'échantillon dans un lac.
planet-passed = Une planète jugée équitable
planet-failed = Aucune planète équitable : voici la plus proche
planet-failed-why = Cette planète a raté un contrôle d'équité : { $cause }.

## The living planet

stock-left = { $left } sur { $full }
prospects = Prochaines récoltes : { $units }
made-shortfall = sol épuisé { $units }
note-deep = Foreuse : la mule creuse deux fois plus.
note-long = Long bras : elle creuse aussi les lots voisins de son colon.
note-light = Récolte légère : la moitié reste pour repousser.
rig-Deep = une foreuse
rig-Long = un long bras
prompt-rig = { $device ->
    [pointer] { Click } un lot qui brille, ou cet atelier pour { $rig } ({ $price }).
   *[other] Sors de la ville, ou pour { $rig } ({ $price }) appuie sur
}
harvest-lightly = Récolte légère
harvest-fully = Pleine récolte
reseed = Semer { $price }
reseeded = { $name } a ressemé un lot pour { $price }.
assayed-left = { $found } Unités restantes : { $units }.
turn-tired = { $farms ->
    [one] Une ferme s'épuise. Choisis-la pour la ménager ou la ressemer.
   *[other] { $farms } fermes s'épuisent. Choisis-en une pour la ménager ou la ressemer.
}
production-withheld = Mines profondes et fermes lasses ont donné { $units } de moins. Choisis un lot pour voir pourquoi.
refused-no-farm = Il faut une mule à Vivres au travail sur ton lot.
refused-soil-full = Ce lot a déjà tous ses Vivres.
renewal-meteorite = Là où tombe une météorite, le filon est neuf.
renewal-planetquake = Le séisme remonte du minerai dans chaque mine.
renewal-acid_rain = La pluie rend des Vivres au sol de sa rangée.
