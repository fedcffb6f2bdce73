### Maschinell geschriebene Übersetzung; Korrekturen sind willkommen. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

## For choosing a bot

bot-gentle = Sanft
bot-gentle-about = Ackert, teilt und verliert gern.
bot-classic = Klassiker
bot-classic-about = Der Computergegner von 1983, samt Macken.
bot-amateur = Amateur
bot-amateur-about = Kennt das Spiel, zaudert aber, bietet zu viel, kauft zu spät.
bot-neighbour = Nachbar
bot-neighbour-about = Spielt gut und lässt dich nicht hungern.
bot-trader = Händler
bot-trader-about = Kauft Knappes auf und verkauft es teuer.
bot-miner = Bergmann
bot-miner-about = Gräbt erst und denkt später ans Essen.
bot-expert = Experte
bot-expert-about = Plant voraus und verschenkt nichts.
bot-master = Meister
bot-master-about = Spielt im Kopf Runden voraus und merkt sich, was du tust.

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
remark-expert-buying-up = Dir fehlt was, dem Laden nicht. Ich habe den Laden korrigiert.
remark-expert-stocking-up = Hier hamstert jemand. Also sorge ich vor.
remark-expert-repaying = Du hast mir im Engpass was verkauft. Ich führe Buch.
remark-expert-grudge = Du hast mich hängen lassen. Auch das ist verbucht.
remark-expert-holding-ore = Ich behalte mein Erz. Der Preis kommt mir noch entgegen.
remark-expert-proposing = Ein Privatdeal? Das erspart uns beiden das Anstehen.

remark-master-greeting = Diesen Planeten habe ich schon öfter gespielt. Im Kopf.
remark-master-won = Eines der Enden, die ich vorgesehen hatte.
remark-master-lost = Das habe ich nicht kommen sehen. Ich danke dir.
remark-master-colony-failed = Ich habe den Bogen überspannt. Uns allen eine Lehre.
remark-master-buying-up = Ich brauche nicht alles. Aber du brauchst etwas, und nun ist es weg.
remark-master-stocking-up = Ich sah den Laden schon einmal leer. Jetzt lagere ich selbst.
remark-master-repaying = Du hast mir geholfen. Daher der Freundschaftspreis.
remark-master-grudge = Du hast gehortet, ich habe gedarbt. Ich vergesse nichts.
remark-master-holding-ore = Nicht zum heutigen Preis. Erz ist geduldig.
remark-master-freeing-mule = Lauf nur. Je weniger Mulis, desto teurer das Smithore.
remark-master-proposing = Unter vier Augen? Das geht schneller als ein Wettbieten.

remark-amateur-greeting = Hab schon zweimal gespielt. Bin quasi von hier.
remark-amateur-won = Gewonnen! Frag nicht, wie. Ich müsste raten.
remark-amateur-lost = Ich weiß genau, was mein Fehler war. Also, die ersten fünf.
remark-amateur-colony-failed = Ich dachte, das baut einer von euch an.
remark-amateur-hungry = Nahrung! Wusste doch, ich wollte was vom Markt.
remark-amateur-plot-bought = Da ist wohl das Muli mit mir durchgegangen.
remark-amateur-outbid = Puh. Ich hätte glatt weitergeboten.
remark-amateur-thanks = Du bist meine Rettung. Hab mich schon wieder verzählt.
remark-amateur-grudge = Ach, jetzt willst du handeln? Nach der Nummer neulich?
remark-amateur-repaying = Du hast mir aus der Patsche geholfen. Hier, nimm.
remark-amateur-proposing = Wollen wir das unter uns ausmachen?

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
remark-miner-holding-ore = Ich buddel das doch nicht aus, um's zu verramschen.
remark-miner-grudge = Du hast mich hängen lassen. Und mit Brass buddelt's sich schlecht.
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
remark-trader-buying-up = Dir fehlt was, hör ich. Hab alles aufgekauft. Nur für dich.
remark-trader-grudge = Du hast mich mal zappeln lassen. Das kostet Aufschlag.
remark-trader-proposing = Komm in mein Büro. Es ist dieser Fleck Sand hier.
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
remark-neighbour-repaying = Eine Hand wäscht die andere, und du hast angefangen.
remark-neighbour-proposing = Komm an den Gartenzaun, wir werden uns schon einig.
