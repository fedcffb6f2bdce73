### Maschinell geschriebene Übersetzung; Korrekturen sind willkommen. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

## The sentences of a review, which `faracre-lab review` prints too. A choice is worded as an instruction.

review-plot = { $ground ->
    [river] Flussfeld
    [mountain] Bergfeld
   *[plain] Ebene
} (Reihe { $row }, Spalte { $column })
review-claim = { review-plot } nehmen
review-no-claim = Kein Feld nehmen
review-buy-plot = { review-plot } für { $price } kaufen
review-pass = { review-plot } anderen überlassen
review-install = Muli für { $good } auf { review-plot } setzen
review-keep = { review-plot } weiter für { $good } nutzen
review-rig = Bohrgerät auf { review-plot } wechseln
review-leave-empty = { review-plot } ohne Muli lassen
review-lose-mule = Ein Muli weglaufen lassen
review-keep-mule = Dieselbe Arbeit tun, ohne ein Muli zu verlieren
review-spend-more = Ausrüstung kaufen, die ungenutzt bleibt
review-spend-less = Nur kaufen, was die Felder brauchen
review-skip-pub = Den Zug nicht im Pub beenden
review-visit-pub = Den Zug im Pub beenden
review-buy = { $units } { $good } zu je { $price } kaufen
review-sell = { $units } { $good } zu je { $price } verkaufen
review-no-trade = Nicht mit { $good } handeln

## Each reason must suit both a mistake and a good decision, so it never says which choice was the player's.

review-why-free-plot = Ein Feld zu nehmen ist gratis. Es bringt Punkte und kann bis zum Spielende Ertrag liefern.
review-why-river = Flussfelder sind selten und bringen die meiste Nahrung.
review-why-richer-plot = Das bessere Feld verspricht je Runde etwa { $units } { $good } im Wert von { $worth }, das andere { $otherUnits } { $otherGood } im Wert von { $otherWorth }.
review-why-adjoining = Das Feld grenzt an dein Land, und benachbarte Mulis mit derselben Aufgabe erzeugen mehr.
review-why-fits = Das Feld liegt besser für die Waren, die dein Hof erzeugt und braucht.
review-why-outbid-nobody = Ein Gebot von etwa { $price } reichte für den Zuschlag.
review-why-plot-worth = Bei noch { $rounds ->
    [one] einer Runde
   *[other] { $rounds } Runden
} zum Ernten war das Feld für dich etwa { $worth } wert.
review-why-wasted = Dieselben Mulis ließen sich für { $sum } weniger einsetzen.
review-why-pub = Der Pub zahlt jedem etwas, der vor Ablauf seiner Zeit hereinkommt.
review-why-ran-off = Ein entlaufenes Muli ist schon bezahlt, und sein Feld bringt nichts.
review-why-empty = Ein Feld ohne Muli bringt nichts, und Zeit und Geld reichten für eins.
review-why-no-return = Bei nur noch { $rounds ->
    [one] einer Runde
   *[other] { $rounds } Runden
} kostet ein Muli dort mehr, als es einbringt.
review-why-rig = Ein Bohrgerät lohnt sich nur, wenn die Mine nachlässt und noch Runden zum Graben bleiben.
review-why-richer-good = Dieser Boden bringt je Runde etwa { $units } { $good } im Wert von { $worth }, dagegen { $otherUnits } { $otherGood } im Wert von { $otherWorth }.
review-why-own-need = Sonst erzeugen deine Mulis { $made } { $good } je Runde, und du brauchst { $need }.
review-why-neighbour = Steht es neben einem deiner Mulis für { $good }, erzeugen beide mehr.
review-why-demand = Gute Preise waren in der Kolonie eher für mehr { $good } zu erwarten als für mehr { $otherGood }.
review-why-price = Dieselbe Menge { $good } ließ sich um { $sum } besser handeln.
review-why-last-round = In der letzten Runde zählt jede Einheit { $good } genau { $price }.
review-why-hunger = Mit { $short } { $good } zu wenig ist der nächste Zug { $seconds } Sekunden kürzer.
review-why-idle = Ohne diese Menge { $good } { $mules ->
    [one] steht nächste Runde ein Muli
   *[other] stehen nächste Runde { $mules } Mulis
} still.
review-why-new-mule = Auch das neue Muli der nächsten Runde braucht { $good }.
review-why-spoils = Überschuss an { $good } verfällt. Bei { $spare } übrig sind { $price } je Einheit das bessere Geschäft.
review-why-cheap = Bei etwa { $price } je Einheit war { $good } mehr wert als das Geld.
review-why-dear = Bei { $price } war Geld mehr wert als { $good }.

## The review screen.

review = Analyse
review-of = Analyse: { $name }
review-best-tab = Bester Zug
review-working = Der Meister spielt deine Entscheidungen nach…
review-whose = Wessen Spiel?
review-moment = Runde { $round } · { $topic }
review-topic-claim = Landvergabe
review-topic-auction = Landauktion
review-topic-turn = Dein Zug
review-topic-market = Markt: { $good }
review-no-mistakes = Der Meister fand nichts, was er klar besser gemacht hätte.
review-cost = Etwa { $sum } verloren
review-gain = Etwa { $sum } gewonnen
review-played = Deine Wahl
review-better = Besser
review-ordinary = Der Computer von 1983 würde
review-retry = Ab hier neu versuchen
review-retry-note = Bei diesem Versuch wird neu gewürfelt, und er zählt für keinen Rekord.
review-luck = Glück
review-luck-about = Pech gilt nie als Fehler. Waren zählen zum Tagespreis.
review-luck-yours = Du
review-luck-rivals = Schnitt der Rivalen
review-luck-fortunes = Persönliche Ereignisse
review-luck-harvests = Ernten
review-luck-events = Ereignisse der Kolonie
review-luck-crystite = Graben ohne Probe
review-luck-total = Insgesamt
review-store = Der Laden hat { $units }, kauft zu { $low } und verkauft zu { $high }.
review-holds = Hat { $units }
