### Maschinell geschriebene Übersetzung; Korrekturen sind willkommen. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

## The list behind the title screen's "More".

more-note = Kampagne, Tagesaufgabe, eigenes Spiel, Optionen
set-up-note = Wähl die Stufe, die Rivalen und wer mitspielt.
campaign = Kampagne
campaign-note = { $stars ->
    [0] Zwölf Planeten, jeder mit einer Geschichte und drei Sternen.
    [one] Zwölf Planeten. Du hast einen Stern.
   *[other] Zwölf Planeten. Du hast { $stars } Sterne.
}
daily = Tagesaufgabe
daily-note = { $streak ->
    [0] Täglich ein neuer Planet mit Sonderregel, für alle gleich.
   *[other] Spiel heute, damit deine Serie von { $streak } hält.
}
daily-note-played = Heute schon gespielt. Deine Serie: { $streak }.
planet-editor = Planet bauen
planet-editor-note = Mal eine Karte, prüf ihre Fairness und teile sie.

## Climates.

climate = Klima
climate-desert = Wüste
climate-ice = Eis
climate-jungle = Urwald
climate-volcanic = Vulkane

## The campaign.

campaign-title = Kampagne · { $stars } von { $most } Sternen
campaign-loading = Die Sternkarte wird geladen…
campaign-planet = { $name }, { $stars } von 3 Sternen
campaign-locked = Für { $name } brauchst du einen Stern auf einem der beiden Planeten davor.
campaign-best = Dein Rekord hier: { $score }.
campaign-land = Landen
campaign-next = Weiterfliegen
campaign-map = Sternkarte
progress-not-kept = Dein Fortschritt ließ sich nicht speichern: { $cause }
progress-broken = Die Datei mit deinem Fortschritt ist unlesbar und bleibt als { $file } erhalten: { $cause }

goal-met = Stern verdient
goal-open = Stern nicht verdient
goal-place = { $count ->
    [one] Hol den ersten Platz
   *[other] Komm unter die ersten { $count }
}
goal-lead = Gewinn mit mindestens { $sum } Vorsprung
goal-score = Erreich { $sum }
goal-colony = Bring den Wert der Kolonie auf { $sum }
goal-plots = { $count ->
    [one] Besitz am Ende ein Feld
   *[other] Besitz am Ende { $count } Felder
}
goal-mules = { $count ->
    [one] Hab am Ende ein Muli im Einsatz
   *[other] Hab am Ende { $count } Mulis im Einsatz
}
goal-wampuses = { $count ->
    [one] Fang den Wampus
   *[other] Fang den Wampus { $count }-mal
}
goal-hungry-turns = { $count ->
    [0] Beginn keine Runde mit zu wenig Nahrung
    [one] Beginn höchstens eine Runde mit zu wenig Nahrung
   *[other] Beginn höchstens { $count } Runden mit zu wenig Nahrung
}
goal-idle-mules = { $count ->
    [0] Lass nie ein Muli stillstehen
    [one] Lass höchstens einmal ein Muli stillstehen
   *[other] Lass höchstens { $count }-mal ein Muli stillstehen
}
goal-make = Erzeug { $count } { $good }
goal-supply = Verkauf { $count } { $good } an andere Siedler
goal-earn = Verkauf { $good } für insgesamt { $sum }

## The daily challenge.

daily-title = Aufgabe { $number }: { $twist }
daily-about = Planet, Sonderregel und Rivalen sind bis Mitternacht UTC für alle gleich.
daily-this-best = Deine Punkte
daily-streak = Tage in Folge
daily-best = Rekord
daily-friend = Dein Freund hat { $score } erreicht. Schaffst du mehr?
daily-friend-beaten = Du hast die { $score } deines Freundes übertroffen!
daily-today = Heutige Aufgabe
daily-on-server = Für die Serverliste spielen
daily-ending-streak = Deine Serie: { $streak }.
daily-list = Zur Tagesliste
daily-share = Freund einladen
daily-result = Ergebnis teilen
daily-not-yet = Laut der Uhr dieses Geräts hat Tagesaufgabe { $number } noch nicht begonnen. Hier ist die von heute.
daily-result-line = Far Acre, Tagesaufgabe { $number }, { $twist }: { $place } Platz mit { $score }{ $tries ->
    [one] {""}
   *[other] {" "}in { $tries } Versuchen
}. Mach's besser: { $link }
daily-invitation-line = Far Acre, Tagesaufgabe { $number }, { $twist }. Spiel mit: { $link }

## The planet editor.

editor-tab-Paint = Malen
editor-tab-Fairness = Fairness
editor-tab-Game = Spiel
editor-share = Teilen
editor-undo = Rückgängig
editor-clear = Karte leeren
editor-randomise = Berge würfeln
editor-on-town = Das Feld der Stadt lässt sich nicht ändern.
editor-on-river = Den Fluss kann man besitzen, aber nicht übermalen.
editor-too-many-lakes = Ein Planet hat höchstens 16 Seen.
editor-estate-full = Ein Hof hat höchstens drei Felder. Mal eine Ebene, um eins freizugeben.
editor-bad-link = Der Link zu diesem Planeten ist beschädigt oder unvollständig. Lass ihn dir neu schicken.
editor-known-crystite = Du hast das Crystite eingezeichnet. Wer den Link hat, kann also wissen, wo es liegt.
editor-hidden-crystite = Ist kein Vorkommen gemalt, versteckt eine Stufe mit Crystite es in jedem Spiel neu. Die Prüfungen zeigen dann ein Beispiel.
brush-peaks = { $peaks ->
    [0] Ebene: löscht auch Vorkommen oder Besitzer
    [one] Feld mit einem Berg
   *[other] Feld mit { $peaks } Bergen
}
brush-lake = See: Niemand kann ihn besitzen
brush-deposit = Crystite-Vorkommen: in der Mitte am reichsten
brush-estate = Startfeld für { $seat }
rules-drawn-map = Eine gemalte Karte
checks = Fairnessprüfungen
check-passes = Bestanden
check-fails = Verfehlt
check-needs = Nötig: { $figure }
check-known_draft = Gleiche Anteile, wenn alle gut wählen
check-blind_draft = Gleiche Anteile bei verborgenem Crystite
check-fourth_plot = Die vier besten Felder sind ähnlich gut
check-grades = Crystite insgesamt
check-banks = Beide Ufer sind ähnlich gut
check-spacing = Schritte zwischen Vorkommen

## The rule book's live examples. A setting's text is the heading over its buttons.

example-goal-setting = Probier's: Wie viele Äcker?
example-goal = { $farms ->
    [one] Ein Acker zählt { $sum }
   *[other] { $farms } Äcker zählen { $sum }
} für dich, zusätzlich zu Geld und Waren.
example-land-setting = Probier's: Welcher Boden?
example-ground = { $peaks ->
    [0] Fluss
    [1] Ebene
    [2] { $count } Berg
   *[other] { $count } Berge
}
example-land = Ein Muli erzeugt hier { $food } Nahrung, { $energy } Energie oder { $smithore } Smithore.
example-turn-setting = Probier's: Wie viel Nahrung?
example-turn = Mit { $food } Nahrung dauert dein erster Zug { $seconds } Sekunden.
example-mules-setting = Probier's: Wie viele Mulis nebeneinander?
example-mules = { $mules ->
    [one] Allein auf einer Ebene erzeugt ein Muli { $each } Energie.
   *[other] Zusammen erzeugen diese { $mules } je { $each } Energie.
}
example-goods-setting = Probier's: Wie viel Energie?
example-goods = Mit { $energy } Energie { $idle ->
    [0] arbeiten alle drei Minen.
    [one] steht eine Mine still.
   *[other] stehen { $idle } Minen still.
}
example-markets-setting = Probier's: Was bietest du?
example-markets = { $gap ->
    [0] Eure Linien treffen sich bei { $price }, und Nahrung wechselt den Besitzer.
   *[other] Der Verkäufer will { $price }. Gehandelt wird erst, wenn sich eure Linien treffen.
}
example-luck-setting = Probier's: Auf welchem Platz liegst du?
example-luck-bad = Wer führt, kann nur Pech haben.
example-luck-both = Auf Platz zwei kann man Glück oder Pech haben.
example-luck-good = Wer dahinter liegt, kann nur Glück haben.
example-levels-setting = Probier's: Wie viele Schritte vom Vorkommen?
example-levels = { $steps ->
    [0] In der Mitte des Vorkommens
    [one] Einen Schritt entfernt
   *[other] { $steps } Schritte entfernt
} ergibt die Probe Güte { $grade }.
example-company-setting = Probier's: Wie viel erreicht dein Partner?
example-company = Dein Team hat im Durchschnitt { $ours }, das andere { $theirs }.
example-living-setting = Probier's: Wie viele Berge hat die Mine?
example-living = Als eine von drei Minen nebeneinander bringt sie in ihrer ersten Runde { $first } Smithore, in Runde { $rounds } dann { $last }.
example-planets-setting = Probier's: Welche Art Planet?
example-planet-kind = { $kind ->
    [0] Normal
    [1] Gespiegelt
   *[other] Seen
}
example-planets = { $kind ->
    [0] Jede Reihe hat vier Berge, verteilt auf beide Ufer.
    [1] Das Ostufer ist das Spiegelbild des Westufers.
   *[other] Durch Seen bleibt weniger Land zu vergeben.
}
