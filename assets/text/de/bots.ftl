### Maschinell geschriebene Übersetzung; Korrekturen sind willkommen. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

## For choosing a bot

bot-gentle = Sanft
bot-gentle-about = Ackert, teilt und verliert gern.
bot-classic = Klassiker
bot-classic-about = Der Computergegner von 1983, samt Macken.
bot-neighbour = Nachbar
bot-neighbour-about = Spielt gut und lässt dich nicht hungern.
bot-trader = Händler
bot-trader-about = Kauft Knappes auf und verkauft es teuer.
bot-miner = Bergmann
bot-miner-about = Gräbt erst und denkt später ans Essen.
bot-expert = Experte
bot-expert-about = Plant voraus und verschenkt nichts.

## Hints

hint-claim = Ich nähme das markierte Feld.
hint-bid = Ich würde bis { $price } bieten, keinen Dollar mehr.
hint-dont-bid = Das hier würde ich anderen überlassen.
hint-install = Ich würde ein { $good }-Muli aufs markierte Feld setzen.
hint-refit = Ich würde das Muli vom markierten Feld auf { $good } umrüsten.
hint-deep-rig = Ich würde fürs markierte Feld einen Tiefbohrer kaufen.
hint-long-rig = Ich würde fürs markierte Feld einen Ausleger kaufen.
hint-move = Das markierte Feld ist müde. Ich würde sein Muli versetzen.
hint-reseed = Ich würde das markierte Feld neu einsäen.
hint-harvest-lightly = Ich würde das markierte Feld schonen.
hint-harvest-fully = Ich würde das markierte Feld wieder voll abernten.
hint-return-mule = Ich brächte das Muli zurück zum Stall.
hint-assay = Ich ließe das markierte Feld prüfen.
hint-hunt-wampus = Die Arbeit ist getan. Ich würde nach dem Wampus spähen.
hint-pub = Ich würde Feierabend im Pub machen.
hint-buy = Ich würde { $units } { $good } kaufen, bis je { $price }.
hint-sell = Ich würde { $units } { $good } verkaufen, ab je { $price }.
hint-sit-out = Ich würde hier aussetzen.

## Table talk, at most 70 characters a line

remark-gentle-greeting = Hallo! Ich hab Saatgut dabei und viel zu viele Stullen.
remark-gentle-won = Oh! Gewonnen? Ich hab doch nur gegossen.
remark-gentle-lost = Das war schön. Noch mal?
remark-gentle-colony-failed = Macht nichts. Nächstes Mal säe ich mehr.
remark-gentle-good-fortune = Für mich? So ein lieber Planet.
remark-gentle-bad-fortune = Hoppla. Na, das Abendrot bleibt gratis.
remark-gentle-helped = Bitte sehr. Ich hatte genug.
remark-gentle-thanks = Danke! Mir war schon ganz flau.
remark-gentle-applause = Du hast den Wampus! War er flauschig?
remark-gentle-meteorite = Eine Sternschnuppe! Und so nah!
remark-classic-greeting = READY.
remark-classic-won = PLATZ 1. NICHT ÜBEL FÜR 48 KILOBYTE.
remark-classic-lost = GAME OVER. BITTE BAND ZURÜCKSPULEN.
remark-classic-colony-failed = KOLONIE NOT FOUND.
remark-classic-claim-lost = FELDFEHLER. EINGABE WIEDERHOLEN.
remark-classic-plot-bought = LAND = LAND + 1
remark-classic-hungry = HUNGER IN ZEILE 10.
remark-classic-pirates = ICH BIN GEGEN RAUBKOPIEN.
remark-expert-greeting = Viel Glück allerseits. Ich plane ohne.
remark-expert-won = Wie berechnet. Trotzdem gut gespielt.
remark-expert-lost = Gut gespielt. Ich werde die ganze Nacht nachrechnen.
remark-expert-colony-failed = Jeder hat auf die anderen gezählt. Ich auch.
remark-expert-plot-bought = Das hat sich rentiert, ehe du es vermisst.
remark-expert-outbid = Zu dem Preis gern deins. Mit besten Grüßen.
remark-expert-wampus-caught = Man muss nur an der richtigen Stelle stillstehen.
remark-expert-pirates = Piraten waren einkalkuliert. Ich mag sie trotzdem nicht.
remark-expert-leading = Es ist noch früh. Aber angenehm.
remark-expert-trailing = Der Letzte wählt zuerst. Ich sag's ja nur.
remark-miner-greeting = Netter Planet. Bin gespannt, wie er innen ist.
remark-miner-won = Sag ich doch. Es lag die ganze Zeit unter uns.
remark-miner-lost = Hätte tiefer graben sollen. Das hilft immer.
remark-miner-colony-failed = Von Steinen wird man nicht satt. Hab's probiert.
remark-miner-rich-assay = Du Prachtstück! Keiner guckt auf das Feld.
remark-miner-poor-assay = Dreck. Guter, aber Dreck.
remark-miner-mine-opened = Noch ein Loch! Das hier nenne ich Gisela.
remark-miner-quake = Ich war's nicht. Glaub ich.
remark-miner-meteorite = Erz frei Haus! Dass ich das noch erleben darf.
remark-miner-pirates = Grabt selber, ihr faulen Seepocken!
remark-trader-greeting = Freunde! Kunden! Aber ich wiederhole mich.
remark-trader-won = Mit euch macht man doch gern Geschäfte.
remark-trader-lost = Nennen wir es Investition in die Revanche.
remark-trader-colony-failed = Räumungsverkauf! Alles ist schon raus.
remark-trader-sold-dear = Kein Umtausch, aber behalt die Tüte.
remark-trader-bargain = Ich nehm's dir nur aus Gefälligkeit ab.
remark-trader-outbid = So viel? Ich hätte da noch einen Mond für dich.
remark-trader-store-fire = Furchtbar. Ganz was anderes: Ich habe neue Preise.
remark-trader-bad-fortune = Die Kosten gebe ich weiter.
remark-trader-leading = Ich zähle mein Geld nicht. Ich besuche es nur oft.
remark-neighbour-greeting = Hallo zusammen! Klopft, wenn euch was fehlt.
remark-neighbour-won = Ohne euch wär das nichts geworden. Essen gibt's bei mir.
remark-neighbour-lost = Seht, was wir gebaut haben! Mit euch jederzeit wieder.
remark-neighbour-colony-failed = Ich hätte eher vorbeischauen sollen.
remark-neighbour-helped = Du sollst doch nicht darben. Bring die Schüssel mal zurück.
remark-neighbour-thanks = Du bist ein Schatz. Ich back dir was.
remark-neighbour-sympathy = So ein Pech. Ich setz Kaffee auf.
remark-neighbour-applause = Guter Fang! Lass ihn vorm Schlafengehen frei.
remark-neighbour-store-fire = Alle wohlauf? Wir teilen, was übrig ist.
remark-neighbour-trailing = Einer muss ja die Leiter halten.
