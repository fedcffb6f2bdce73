### Maschinell geschriebene Übersetzung; Korrekturen sind willkommen. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

book-goal = Das Ziel
book-goal-tab = Ziel
book-goal-1 = Die Siedler haben zwölf Runden, bis das Schiff zurückkommt: sechs als Anfänger, acht im schnellen Spiel. In jeder nehmen sie Land, bestellen es mit Mulis und handeln mit dem Ertrag.
book-goal-2 = Für die Kolonie zählen die Punkte aller. Endet eine Runde, außer der letzten, ganz ohne Nahrung oder Energie und ohne Muli dafür, scheitert sie, und niemand gewinnt.
book-goal-3 = Deine Punkte: dein Geld, 500 $ je Feld, jedes arbeitende Muli samt Ausrüstung und deine Waren zu den letzten Preisen.
book-goal-4 = Wer am reichsten ist, siegt und wird Erster Gründer, wenn die Kolonie gedeiht (als Anfänger immer). Im Spiel hat Vorrang, wer hinten liegt.
book-land = Land
book-land-tab = Land
book-land-1 = Jede Runde bekommt jeder ein Feld gratis. Markiere dein Wunschfeld: Es ist deins, sobald der Cursor es erreicht. Wollen zwei dasselbe, bekommt es, wer weiter hinten liegt.
book-land-2 = Der Fluss bringt je Runde 4 Nahrung oder 2 Energie. Eine Ebene bringt 2 Nahrung, 3 Energie oder 1 Smithore. Jeder Berg bringt 1 Smithore mehr und sonst wenig. Im Fluss gibt es keine Minen.
book-land-3 = Außer für Anfänger kann die Kolonie auch Felder versteigern. Setz ein Limit oder biete selbst: Ist die Zeit um, gewinnt das höchste Gebot. Land ist früh am meisten wert, wenn noch viele Ernten kommen.
book-land-4 = Feld verkaufen (nicht als Anfänger): Geh zum Landamt, markiere es, komm zurück. Die Auktion folgt nächste Runde.
book-turn = Dein Zug
book-turn-tab = Zug
book-turn-1 = Nahrung ist Zeit. Ein voller Zug braucht in Runde 1 bis 4 je 3 Nahrung, dann 4 und ab Runde 9 dann 5. Mit weniger ist dein Zug kürzer, ganz ohne dauert er nur Sekunden.
book-turn-2 = Wähl dein Feld und eine Ware, um ein Muli zu bestellen. Oder kauf es selbst im Stall, rüste es aus und setz es mitten auf dem Feld ein. Umgerüstet wird in der Stadt. Wasser und Berge bremsen dich.
book-turn-3 = Der Pub beendet deinen Zug und zahlt: mehr für mehr Restzeit und mehr in späteren Runden, bis zu 250 $. Mulis müssen draußen bleiben.
book-turn-4 = Der Wampus zeigt sich ab und zu auf einem Berg, wenn du kein Muli führst und auf keinem Berg stehst. Erreich ihn rechtzeitig, und er kauft sich frei.
book-mules = Mulis
book-mules-tab = Mulis
book-mules-1 = Ein Muli erzeugt jede Runde die Ware, für die es ausgerüstet ist. Außer für Anfänger hebt oder senkt das Glück jede Ernte ein wenig. Kein Feld bringt mehr als 8.
book-mules-2 = Ein Muli erzeugt 1 mehr neben einem deiner Mulis mit derselben Aufgabe. Je drei deiner Mulis mit einer Aufgabe bringen jedem davon 1 mehr.
book-mules-3 = Jedes Muli braucht 1 Energie je Runde, außer denen, die sie erzeugen. Für jede fehlende Einheit steht eins deiner Mulis still.
book-mules-4 = Ein Muli läuft weg, wenn die Zeit endet, während du es führst, oder (außer für Anfänger) wenn du es falsch einsetzt. Der Laden baut jedes neue Muli aus 2 Smithore, der Stall kann also leer werden.
book-goods = Die vier Waren
book-goods-tab = Waren
book-goods-1 = Nahrung gibt dir Zeit. Was nach dem Essen bleibt, verdirbt jede Runde zur Hälfte. Horten lohnt sich also nicht.
book-goods-2 = Energie hält Mulis am Laufen. Vom Rest geht je Runde ein Viertel verloren. Behalte eine extra für dein nächstes Muli.
book-goods-3 = Aus Smithore werden Mulis. Sind Mulis knapp, steigt sein Preis und ihrer mit. Du kannst bis zu 50 lagern.
book-goods-4 = Crystite gibt es nur im Turnier. Die Kolonie braucht es nicht, doch der Export bringt je nach Zufall 50 $ bis 149 $. Du kannst bis zu 50 lagern.
book-markets = Märkte
book-markets-tab = Märkte
book-markets-1 = Ein Druck kauft Bedarf oder verkauft Überschuss. Von Hand gehen Verkäufer im Preis runter und Käufer hoch. Treffen sich zwei, wechselt die Ware Stück für Stück, immer schneller, bis einer zurücktritt.
book-markets-2 = Der Laden kauft an der unteren Linie und verkauft an der oberen, solange er Vorrat hat. Ist er ausverkauft, können Käufer den Preis viel höher treiben, außer für Anfänger.
book-markets-3 = Außer bei Crystite folgen die Ladenpreise dem Bedarf: Was der Kolonie fehlt, wird nächste Runde teurer, Reichliches billiger. Sie folgen auch dem, was wirklich gezahlt wurde.
book-markets-4 = Beim Handeln steht die Uhr, und sie eilt, wenn sich niemand bewegt. Wähl eine Stückzahl, um von selbst zu stoppen, und am Ende Fertig.
book-luck = Glück
book-luck-tab = Glück
book-luck-1 = Etwa jeder vierte Zug beginnt mit einem persönlichen Ereignis. Ein gutes bringt Geld, Waren oder sogar ein Feld und trifft nie den, der führt.
book-luck-2 = Ein schlechtes kostet Geld, Nahrung oder ein Feld. Es trifft nur die beiden Führenden.
book-luck-3 = Jede Runde außer der letzten bringt ein Ereignis aus einem nie neu gemischten Stapel: Schädlinge, saurer Regen, Beben, Sonnenflecken, Meteorit, Strahlung, Ladenbrand, Piraten.
book-luck-4 = Piraten kommen höchstens zweimal je Spiel. Sie rauben alles Smithore, im Turnier alles Crystite.
book-levels = Stufen und Spezies
book-levels-tab = Stufen
book-levels-1 = Im Turnier liegt Crystite in verborgenen Vorkommen, die in der Mitte am reichsten sind. Geh ins Labor, nimm auf einem Feld eine Probe und bring sie zurück: Alle erfahren die Güte.
book-levels-2 = Ein Pipwing startet mit 600 $ mehr und hat längere Züge. Das ist die Spezies fürs erste Spiel.
book-levels-3 = Ein Mensch startet mit 400 $ weniger und hat kürzere Züge. Die übrigen sechs sehen nur verschieden aus.
book-levels-4 = Im Turnier kannst du auf dem Markt auch deinen Vorrat verbergen und einem Rivalen einen Privatdeal anbieten, bei dem nur ihr zwei handelt.

## The living planet and house rules

book-living = Der lebende Planet
book-living-tab = Leben
book-living-1 = Auf der Stufe Lebendig ist jeder Vorrat begrenzt, und Minen werden mit der Tiefe langsamer. Das Röhrchen zeigt den Rest, die Zahl darunter die nächste Ernte: rot, wenn der Boden bremst. Energie geht nie aus.
book-living-2 = Bring ein Minen-Muli noch mal zu seinem Ausrüster: Ein Tiefbohrer verdoppelt seine Arbeit. Danach gibt es den Ausleger, der auch auf deinen Nachbarfeldern gräbt. Beim Umrüsten geht beides verloren.
book-living-3 = Nahrung wächst nach, am schnellsten bei halbem Vorrat. Wähl einen Acker, bevor deine Uhr läuft, oder stell dich darauf, um ihn zu schonen oder gegen Geld einzusäen. Beides kostet keine Zeit.
book-living-4 = Nach jeder Ernte wehen Samen von reichem Land, und Fische ziehen im Fluss: Eine Brache nährt ihre Nachbarn. Herden und Vögel düngen den Boden, wo sie rasten.
book-planets = Hausregeln und Planeten
book-planets-tab = Planeten
book-planets-1 = Hausregeln ändern beim Einrichten oder am Tisch die Länge, den Start jedes Platzes und den Planeten. Bots spielen sie dann immer wieder, und die Anzeige verrät, ob ein Platz im Vorteil ist.
book-planets-2 = Einen See kann niemand besitzen, und er bremst wie der Fluss. Auf einer runden Welt gehst du an einer Seite hinaus und an der anderen herein, und die Randfelder sind Nachbarn.
book-planets-3 = Ein Tunnel verbindet zwei Eingänge mit demselben Buchstaben. Stell dich hinein und drück, oder zeig auf dein Ziel: Dein Siedler nimmt ihn, wenn es schneller geht. Manche sind Einbahnen, manche wandern.
book-planets-4 = Ein Sturm zieht jede Runde ein Feld weiter. Darunter gibt es wie bei saurem Regen mehr Nahrung und weniger Energie. Die Vorhersagen rechnen ihn ein.
