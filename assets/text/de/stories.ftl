### Maschinell geschriebene Übersetzung; Korrekturen sind willkommen. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

## Personal events, numbered as in the rules: 1 to 13 are good, 14 to 22 bad

fortune-1 = { $name } liest endlich das Handbuch der Landefähre. Seite eins: „Stullen und Ersatzbatterien sind unter dem Sitz.“
fortune-2 = { $name } klagt seit der Landung über die Knubbel in der Matratze. Die Knubbel sind aus Smithore.
fortune-3 = Das Muli von { $name } stand so lange still, dass es nun unter Denkmalschutz steht. Dafür gibt es Zuschuss.
fortune-4 = Das Muli von { $name } geriet in den Gemeinderat, schwieg und saß alles aus. Es wurde für den Vorsitz bezahlt.
fortune-5 = Jedes Nahrungs-Muli von { $name } pflügt heillose Kringel. Aus dem Orbit ist das Kunst, und ein Sammler will alles haben.
fortune-6 = { $name } hat ins Funkgerät geniest. Das ist jetzt die Hymne eines kleinen Mondes, und es gibt Tantiemen.
fortune-7 = Eine Weltraumautobahn wird durch die Küche von { $name } führen. Die Abfindung kam heute. Baubeginn: in neuntausend Jahren.
fortune-8 = { $name } schüttelt einen Stiefel aus: Sand, mehr Sand und der letzte Monatslohn.
fortune-9 = { $name } schlief auf dem Acker ein und bekam einen Wochenlohn als Vogelscheuche. Das Zeugnis ist glänzend.
fortune-10 = { $name } winkte einem Frachter zu. In der Sprache des Kapitäns war das eine rührende Festrede, und er gibt gern Trinkgeld.
fortune-11 = Das Finanzamt prüfte { $name } ein Jahr lang und fand einen Fehler: den eigenen. Der Bescheid hat Tränenflecken.
fortune-12 = Der Wampus zahlt, damit { $name } ihn nicht mehr nachmacht.
fortune-13 = { $name } stellte eine Tasse auf die Landkarte. Der Kaffeerand gilt rechtlich als Grenze.
fortune-14 = { $name } ließ die Speisekammer offen. Der halbe Inhalt hat sich weiterentwickelt, bedankt und ist ausgezogen.
fortune-15 = Das Muli von { $name } kann jetzt per Katalog bestellen. Bisher: eine Hängematte, eine Tuba und das Buch „Nein sagen im Job“.
fortune-16 = Jedes Minen-Muli von { $name } hat dasselbe Wasserrohr angebohrt, jedes an anderer Stelle. Der Klempner ist selig.
fortune-17 = Die Sonne hat jetzt einen Anwalt. { $name } zahlt für jedes Energie-Muli, das sich bedient hat.
fortune-18 = Bei der Landung war ein ganzer Planet frei, und { $name } parkte an seiner einzigen Parkuhr. Sie läuft seitdem.
fortune-19 = { $name } rief kurz zu Hause an und vergaß aufzulegen. Zu Hause ist elf Lichtjahre weit weg, und es war Roaming.
fortune-20 = { $name } kratzte sich bei einer Auktion und besitzt nun eine große Bronzerübe. Zuzüglich Versand.
fortune-21 = { $name } drückte den Knopf „Nicht drücken“. Er druckt eine Rechnung. Mehr kann er nicht.
fortune-22 = Ein seltenes Moos ist auf ein Feld von { $name } gezogen, das nun unter Naturschutz steht. Das Moos bittet um Privatsphäre.

## Colony events

event-pests-title = Schädlinge!
event-pests-story = Die Knabberer sind da. Sie haben nicht reserviert und hätten gern die Salatkarte.
event-pirates-title = Piraten!
event-pirates-story = Sie wollen alles, was du ausgegraben hast, und dann eine Bewertung des Überfalls.
event-acid_rain-title = Saurer Regen
event-acid_rain-story = Die Pflanzen lieben ihn. Die Solarzellen nicht. Der Schirm ist jetzt ein Griff.
event-planetquake-title = Planetenbeben!
event-planetquake-story = Der Planet dreht sich im Schlaf um. Die Minen werden um Zimmerlautstärke gebeten.
event-sunspots-title = Sonnenflecken
event-sunspots-story = Die Sonne hat Sommersprossen und gibt damit an. Der Toast ist fertig, bevor du ihn schneidest.
event-meteorite-title = Meteorit!
event-meteorite-story = Jemand wünschte sich Crystite von einem Stern und vergaß das Wort „sachte“.
event-radiation-title = Strahlung
event-radiation-story = Ein kosmischer Strahl bringt Mulis auf eine gefährliche Idee: Das kann doch nicht alles sein.
event-store_fire-title = Der Laden brennt!
event-store_fire-story = Niemand ist verletzt. Das Schild „Brandheiße Angebote“ gilt inzwischen als Fehler.
event-ship-title = Das Schiff ist zurück
event-ship-story = Da kommt der Inspektor mit dem Klemmbrett. Stellt euch vor alles, was tropft.

## Endings, by the colony's rating or by what it ran out of

ending-0-title = Ein warnendes Beispiel
ending-0-story = Der Inspektor will die Kolonie sehen und erfährt, dass er drinsteht. Auf dem Heimflug schweigen alle. Far Acre lebt als Lehrfilm weiter, der oft für Fragen angehalten wird.
ending-1-title = Zurück ans Reißbrett
ending-1-story = Der Bericht lobt drei Seiten lang das Abendrot und schließt die Kolonie in einer Fußnote. Die Mulis winken euch nach, warten, bis das Schiff außer Sicht ist, und kommen prächtig zurecht.
ending-2-title = Noch da, streng genommen
ending-2-story = Das Dach leckt, die Suppe ist eher ein Gerücht und die Flagge ein Handtuch. Doch der Inspektor zählt zweimal durch, und alle sind da. Far Acre darf weitermachen, wenn es denn sein muss.
ending-3-title = Der Laden läuft
ending-3-story = Die Bilanz steht, die meisten Gebäude auch. Far Acre kommt in die Sternkarten, mit Bleistift. Man spricht aufgeregt von einer zweiten Straße.
ending-4-title = Eine Reise wert
ending-4-story = Die Scheunen sind voll, und Schiffe halten hier jetzt mit Absicht. Der Inspektor lächelt, prüft, ob das erlaubt ist, und geht mit sechs Gläsern deiner Marmelade.
ending-5-title = Der Neid der Galaxis
ending-5-story = Andere Planeten sollen sich ein Beispiel an Far Acre nehmen. Der Pub hat ein Obergeschoss, der Wampus einen Agenten, und daheim wollen alle schon immer an dich geglaubt haben.
ending-6-title = Der Nabel der Welt
ending-6-story = Der Inspektor sieht sich um, lässt das Klemmbrett fallen und fragt nach Bauland. Die Karten werden neu gezeichnet: Ab heute ist alles andere weit weg. Die Mulis bekommen ein Denkmal. Es bewegt sich etwa so oft wie sie.
ending-no_food-title = Die Küche bleibt kalt
ending-no_food-story = Alle dachten, jemand anders baue das Essen an. Nach einer tapferen Woche mit Kiesrezepten lässt sich die Kolonie abholen. Die Kekse des Rettungsschiffs überleben die Rampe nicht.
ending-no_energy-title = Licht aus
ending-no_energy-story = Die letzte Batterie ist leer, und die Mulis dösen im Stehen ein, was kaum auffällt. Ein Rettungsschiff findet die Kolonie am Geräusch der Siedler, die überall anstoßen.

## Species

species-human = Mensch
species-human-blurb = Wenig Geld, wenig Zeit, aber wird schon schiefgehen. Für Profis.
species-pipwing = Pipwing
species-pipwing-blurb = Früher Vogel mit gemachtem Nest. Ideal fürs erste Spiel.
species-tinker = Tinker
species-tinker-blurb = Selbst gebaut. Kaum eine Schraube blieb übrig.
species-sloam = Sloam
species-sloam-blurb = Hat die Galaxis durchquert, ohne aus dem Haus zu gehen.
species-velvet = Velvet
species-velvet-blurb = Sucht eine strahlende Zukunft. Eine Lampe tut's auch.
species-cairn = Cairn
species-cairn-blurb = Denkt langfristig. Fragt vorm Graben, es könnte Familie sein.
species-prickle = Prickle
species-prickle-blurb = Liebt die Wüste und Umarmungen. Mit der Wüste läuft es besser.
species-drift = Drift
species-drift-blurb = Hatte mit einem Ozean gerechnet. Trägt es mit Fassung.

## The opening scene

landing-story = Willkommen auf Far Acre. Im Prospekt stand „unberührt“, und es gibt wirklich nichts zum Anfassen. Das Schiff kommt wieder. Der Pilot war sich fast sicher.
