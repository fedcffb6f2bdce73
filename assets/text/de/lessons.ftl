### Maschinell geschriebene Übersetzung; Korrekturen sind willkommen. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

lesson-count = Lektion { $number } von { $of }
lesson-next = Kapiert
lesson-leave = Tutorial verlassen
lesson-play = Richtig spielen
lesson-welcome-title = Hallo, Siedler
lesson-welcome = Du und drei Rivalen wollt auf diesem Planeten ackern und schürfen. Wer am reichsten ist, gewinnt, aber nur, wenn die Kolonie überlebt. Du bist der rote Vogel mit dem Herz. Die Zeile oben sagt immer, was zu tun ist.
lesson-land-title = Ein Feld gratis
lesson-land = Jeder bekommt ein Feld je Runde. Der Fluss bringt die meiste Nahrung, Ebenen die meiste Energie, und in Bergen liegt Smithore. { $device ->
    [pointer] { Click } ein Flussfeld neben der Stadt{ POINTER() ->
        [finger] , und noch einmal, um es zu nehmen.
       *[mouse] .
    }
   *[other] Setz die Marke auf den Fluss neben der Stadt und drück { $act }.
}
lesson-turn-title = Land braucht Mulis
lesson-turn = Ein Feld bringt nichts, bis ein Roboter-Muli dort arbeitet. Dein Zug hat eine Uhr, die wartet, bis du sie startest. { $device ->
    [pointer] Dann { click } den Stall, rechts in der Straße.
   *[other] Geh dann nach rechts zum Stall und drück { $act }.
}
lesson-outfit-title = Wähl die Aufgabe
lesson-outfit = Ein Muli erzeugt das, wofür es ausgerüstet ist. Nahrung bringt Zeit: Hast du zu wenig, sind deine Züge kürzer. { $device ->
    [pointer] { Click } den Ausrüster für Nahrung.
   *[other] Geh links zum Ausrüster für Nahrung und drück { $act }.
}
lesson-install-title = Führ es heim
lesson-install = Dein Feld leuchtet. Ein Muli, das noch an der Leine ist, wenn die Zeit endet, läuft weg. { $device ->
    [pointer] { Click } das Feld: Du gehst hin und setzt das Muli ein.
   *[other] Geh an einem Ende der Straße hinaus, stell dich mitten aufs Feld und drück { $act }.
}
lesson-pub-title = Zeit ist Geld
lesson-pub = Gut gemacht! Ab jetzt arbeitet es dort jede Runde. Der Pub beendet deinen Zug und zahlt dir die restliche Zeit aus. { $device ->
    [pointer] { Click } den Pub.
   *[other] Geh zurück in die Stadt, dann zum Pub, und drück { $act }.
}
lesson-harvest-title = Die Ernte
lesson-harvest = Waren alle am Zug, erzeugt jedes Muli seine Waren. Die Zahl unter dem Muli zeigt, wie viele.
lesson-event-title = Der Planet redet mit
lesson-event = Jede Runde passiert der ganzen Kolonie etwas. Diesmal ist es harmlos. Später drohen Schädlinge, Beben und Piraten.
lesson-market-title = Zum Markt
lesson-market = Jede Ware hat ihre Auktion. Deine Karte zeigt, ob dir etwas fehlt oder übrig ist. Der goldene Knopf handelt mit einem Druck für dich. Zum Feilschen wähl Selbst verkaufen oder Selbst kaufen.
lesson-sell-title = Verkäufer: runter
lesson-sell = Wo du stehst, ist dein Preis. Trifft ein Verkäufer einen Käufer, wird gehandelt. Der Laden kauft an der unteren Linie. { $device ->
    [pointer] { Click } einen Preis, um hinzugehen. Wähl am Ende Fertig.
   *[other] Halte Runter, um den Preis zu senken. Drück am Ende { $act }.
}
lesson-buy-title = Käufer: hoch
lesson-buy = Erhöhe deinen Preis, bis du einen Verkäufer triffst oder den Laden an der oberen Linie. Hast du genug, stoppst du von selbst. { $device ->
    [pointer] { Click } einen Preis, um hinzugehen. Wähl am Ende Fertig.
   *[other] Halte dazu Hoch. Drück am Ende { $act }.
}
lesson-scores-title = Dein Stand
lesson-scores = Deine Punkte sind Geld, Land und Waren zusammen. Hinten liegen hat sein Gutes: Du gewinnst bei Gleichstand, und das Pech meidet dich.
lesson-neighbours-title = Zusammen stark
lesson-neighbours = Mulis mit derselben Aufgabe erzeugen nebeneinander mehr, und noch mehr für je drei, die du hast. Nimm jetzt aber eine Ebene nahe der Stadt: Deine Kolonie braucht Strom.
lesson-energy-title = Mulis wollen Strom
lesson-energy = Jedes Muli braucht 1 Energie je Runde, sonst erzeugt es nichts. Energie-Mulis versorgen sich selbst. Jetzt du: Kauf ein Muli, rüste es für Energie aus und führ es auf dein neues Feld.
lesson-done-title = Jetzt bist du Siedler
lesson-done = Das ist der ganze Kreislauf: Land, Muli, Ernte, Markt. Der Coach warnt vor Fehlern, die Glühbirne oben gibt Tipps, und der Rest steht im Regelbuch. Halt auf den Bergen Ausschau nach dem Wampus!

lesson-claimed-for-you = Der Cursor ist fast am guten Land vorbei, also bekommst du dieses Feld.
lesson-outfit-missed = Diesmal hattest du kein Muli, das ist nicht schlimm. Kauf nächstes Mal eins und bring es zu einem Ausrüster: Es stellt her, wofür es ausgerüstet ist. Nahrung bringt Zeit: Fehlt sie, werden deine Züge kürzer.
lesson-install-missed = Ein ausgerüstetes Muli führst du zu deinem Feld und lässt es dort arbeiten. Ist es noch an der Leine, wenn die Zeit abläuft, rennt es weg. Nächste Runde darfst du wieder.
lesson-pub-missed = Steht ein Muli auf seinem Feld, arbeitet es dort jede Runde. Bist du fertig, beendet der Pub deinen Zug und bezahlt dir die restliche Zeit.
lesson-sell-missed = Du hast noch nichts verkauft. Hast du etwas übrig, verkaufe und geh nach unten: Wo du stehst, ist dein Preis. Triffst du einen Käufer, wird gehandelt, und der Laden kauft an der untersten Linie.
lesson-buy-missed = Du hast noch nichts gekauft. Fehlt dir etwas, kaufe und geh nach oben, bis du einen Verkäufer triffst oder den Laden an der obersten Linie. Hast du genug, hörst du von selbst auf.
