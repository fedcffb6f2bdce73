### Maschinell geschriebene Übersetzung; Korrekturen sind willkommen. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

## The screen

house-rules = Hausregeln
sheet-Game = Spiel
sheet-Seats = Handicaps
sheet-Planet = Planet
sheet-Map = Karte
sheet-Files = Dateien
sheet-Game-about = Ändere, was du magst. Alle sehen die Änderungen bei der Landung.
sheet-Seats-about = Gib Neulingen einen Vorsprung. Die Farben wählt ihr vor dem Spiel.
sheet-Planet-about = Forme das Land und sieh es dir unter Karte an.
sheet-Map-about = Ein Code legt die Karte samt Einstellungen fest, damit Freunde dieselbe spielen.
sheet-Files-about = Eine Regeldatei kann jede Zahl im Spiel ändern. Speichere diese Regeln, um eine zu bearbeiten.
rules-are-leaders = Nur die Leitung eines privaten Tisches kann die Regeln ändern.
reset-rules = Verwerfen
rules-summary = { $level }, mit { $count ->
    [one] 1 Hausregel
   *[other] { $count } Hausregeln
}.
rules-not-kept = Die Regeln bleiben, wie sie waren. { $cause }
planet-fix = Planeten aussuchen
planet-unfixed = Jedes Spiel ein neuer
planet-another = Anderer Planet
planet-example = Ein Beispiel: Jedes Spiel würfelt neu
planet-hand-made = Nach Karte oder Masken der Regeldatei
planet-copy = Code kopieren
planet-copied = Der Code ist kopiert. Schick ihn deinen Freunden.
planet-not-copied = Hier gibt es keine Zwischenablage. Lies den Code vor.
percent = { $share } %
seat-0 = Rot
seat-1 = Blau
seat-2 = Jade
seat-3 = Gold
seat-4 = Violett
seat-5 = Weiß
seat-6 = Orange
seat-7 = Hellblau

## Dials

dial-is = { $dial }: { $value }
dial-Rounds = Runden
dial-Rounds-about = So viele Runden vergehen, bis das Schiff zurückkommt.
dial-Living = Lebender Planet
dial-Living-about = Minen werden mit der Tiefe langsamer, und Äcker laugen ohne Pause aus.
dial-Crystite = Crystite
dial-Crystite-about = Verborgene Vorkommen zum Prüfen und Abbauen.
dial-Auctions = Landauktionen
dial-Auctions-about = Die Kolonie verkauft Felder, und du kannst es auch.
dial-Corral = Mulis im Stall
dial-Corral-about = Mit so vielen Mulis beginnt der Laden.
dial-Fortunes = Persönliche Ereignisse
dial-Fortunes-about = Die Chance, dass ein Zug mit Glück oder Pech beginnt.
dial-Luck = Ernteglück
dial-Luck-about = Wie stark das Glück eine Ernte ändert. Bei 0 kommt jede wie vorhergesagt.
dial-BotCash = Extrageld der Bots
dial-BotCash-about = Kommt zum Startgeld jedes Bots hinzu.
dial-Fair = Fairer Planet
dial-Fair-about = Es werden Planeten gewürfelt, bis einer sechs Prüfungen besteht.
dial-Known = Bekannte Karte
dial-Known-about = Der Code legt auch das Crystite fest, jeder kann es nachsehen. So ein Spiel wird nicht gewertet.
dial-Mirrored = Gespiegelte Ufer
dial-Mirrored-about = Beide Seiten des Flusses sind gleich.
dial-Wrap = Runde Welt
dial-Wrap-about = Geh an einer Seite hinaus und an der anderen herein. Die Randfelder sind Nachbarn.
dial-Lakes = Seen
dial-Lakes-about = Felder, die niemand besitzen kann. Land wird knapper.
dial-Tunnels = Tunnel
dial-Tunnels-about = Abkürzungen zwischen zwei fernen Feldern.
dial-Storms = Stürme
dial-Storms-about = Sie ziehen ein Feld je Runde. Darunter gibt es mehr Nahrung und weniger Energie.
dial-Estates = Startfelder
dial-Estates-about = Alle landen mit einem Gut von etwa gleichem Wert.
dial-Peaks = Berge je Reihe
dial-Peaks-about = Mehr Berge bedeuten mehr Smithore.
dial-Deposits = Vorkommen
dial-Deposits-about = So viele Crystite-Vorkommen liegen verborgen, wenn es im Spiel ist.
dial-Cash = Geld
dial-Cash-about = Das Startgeld dieses Platzes, ohne die Spezies.
dial-Food = Nahrung
dial-Food-about = Die Nahrung, mit der dieser Platz beginnt.
dial-Plots = Startfelder
dial-Plots-about = Die Felder, die dieser Platz bei der Landung besitzt.
dial-Mules = Startmulis
dial-Mules-about = Auf so vielen seiner Startfelder arbeitet ein Muli.
dial-Pace = Zuglänge
dial-Pace-about = So viel länger sind die Züge dieses Platzes.

## Why rules can't be played

flaw-no-mules = Es gäbe gar keine Mulis. Stell welche in den Stall.
flaw-mules = { $seat } hat mehr Startmulis als Felder dafür.
flaw-no-food = Das Land bringt höchstens { $grown } Nahrung je Runde, die Kolonie isst { $eaten }.
flaw-estates = Es gibt zu wenig Land für die Startfelder.
flaw-deposits = Es gibt zu wenig Land für { $count } Vorkommen.
flaw-unfair = Kein fairer Planet in { $tries ->
    [one] einem Versuch
   *[other] { $tries } Versuchen
}. Der beste: { $cause }.

## Files

field-path = Pfad einer Regeldatei
open-rules = Öffnen
save-rules = Als Datei speichern
no-rule-files = Gespeicherte Regeln stehen hier. Du kannst auch eine .toml-Datei auf das Spiel ziehen.
rules-loaded = Die Regeldatei ist geladen.
rules-not-saved = Die Regeln lassen sich nicht speichern: { $cause }.
rules-not-here = Eine Regeldatei öffnest du beim Einrichten eines Spiels oder unter Hausregeln an deinem eigenen Tisch.

## The fairness meter

meter-after = { $verdict } ({ $games ->
    [one] 1 Spiel
   *[other] { $games } Spiele
})
meter-unsure = Zu knapp für ein Urteil
meter-even = Etwa ausgeglichen
meter-uneven = { $favoured } klar vor { $hindered }
meter-unwinnable = Kaum zu gewinnen
meter-unplayable = Diese Regeln sind unspielbar.
meter-idle = Ändere eine Regel, und gleich starke Bots spielen Partie um Partie, um zu sehen, ob ein Platz im Vorteil ist.
meter-lopsided = Einseitig
meter-level = Ausgeglichen
meter-chances = Siegchance unter gleichen Bots
sheet-Summary = Übersicht
sheet-Summary-about = Gleich starke Bots spielen diese Regeln immer wieder, um zu sehen, ob ein Platz im Vorteil ist.
fairness = Fairness
meter-early = Noch nicht zu sagen
