### Maschinell geschriebene Übersetzung; Korrekturen sind willkommen. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

language = Deutsch
Click = { POINTER() ->
    [finger] Tipp auf
   *[mouse] Klick auf
}
click = { POINTER() ->
    [finger] tipp auf
   *[mouse] klick auf
}
pointer = Maus oder Finger
back = Zurück
on = An
off = Aus
less = Weniger
more = Mehr

## Title

tagline = Steck Land ab. Hüte dein Muli.
play = Spielen
continue-local = Dein letztes Spiel
set-up = Eigenes Spiel
tutorial = Tutorial
book = Regelbuch
library = Spielstände
settings = Optionen
quit = Beenden
welcome-question = Neu auf Far Acre?
welcome-text = Das Tutorial zeigt dir in etwa fünf Minuten das ganze Spiel, beim Spielen.
welcome-yes = Zeig's mir
welcome-no = Später
bad-address = Diese Adresse funktioniert nicht: { $cause }

## Set-up

name-hint = Dein Name ({ $name })
level-beginner = Anfänger
level-beginner-blurb = Längere Züge, reichlich Mulis, und kein Fehltritt kostet dich eins.
level-standard = Standard
level-standard-blurb = Landauktionen, Ernteglück und ein Stall, der leer werden kann.
level-tournament = Turnier
level-tournament-blurb = Crystite, Bodenproben, flottere Auktionen und reichere Rivalen.
level-quick = Schnell
level-quick-blurb = Ein kürzeres Standardspiel, in dem alle gleichzeitig ziehen.
level-fair = Fair
level-fair-blurb = Turnier auf einem sechsfach geprüften Planeten.
daily-planet = Planet des Tages
field-planet = Planetencode
bad-planet-code = Das ist kein Planetencode (Beispiel: 1YMAG-JNSX0). Lass das Feld leer für einen neuen Planeten.
rules-differ = { $level }, aber mit
planet-code = Planet { $code }
planet-known = Crystite für alle bekannt
rules-more = und { $count } weitere
rules-map-size = Eine Karte aus { $columns } mal { $rows } Feldern
rules-seats = { $count } Plätze
species-turn = { $seconds } s je Zug
species-easier = Leichter
species-harder = Schwerer
rival = Bot: { $bot }
people-here = { $count ->
    [one] Mehr Spieler hier
   *[other] { $count } Spieler hier
}
clocks = Uhren
clocks-normal = Normal
clocks-relaxed = 2× so lang
clocks-leisurely = 4× so lang
turns = Züge
develop-at-once = Gleichzeitig
develop-in-turn = Nacheinander
start = Start
who-plays = Wer spielt?
which-game = Welches Spiel?
how-hard = Wie schwer?
change = Ändern
more-options = Mehr Optionen
fewer-options = Weniger Optionen
your-colour = Deine Farbe
each-rival = Jeder Rivale
plays = Spielt
strength = Stärke { $strength } von { $most }
difficulty-Kind = Nett
difficulty-Classic = Retro
difficulty-Keen = Eifrig
difficulty-Clever = Schlau
difficulty-Ruthless = Eiskalt
difficulty-Kind-about = Sie ackern, teilen und verlieren gern.
difficulty-Classic-about = Sie spielen wie der Computer von 1983, samt Fehlern.
difficulty-Keen-about = Sie kennen das Spiel, zaudern aber, bieten zu viel, kaufen zu spät.
difficulty-Clever-about = Ein Experte, ein Händler und ein Bergmann, die alle gut spielen.
difficulty-Ruthless-about = Sie spielen im Kopf Runden voraus und verschenken nichts.
difficulty-mixed = Deine Rivalen sind verschieden stark.
rivals-Kind = nette Rivalen
rivals-Classic = Retro-Rivalen
rivals-Keen = eifrige Rivalen
rivals-Clever = schlaue Rivalen
rivals-Ruthless = eiskalte Rivalen

## Who plays here

players = Spieler
players-advice = Links und rechts wählen die Spezies, runter den Namen. Sind alle dabei, drückt der erste Spieler { $key }.
player-join = Zum Mitspielen drück { $button } am Gamepad oder eine dieser Tasten: { $keys }
player-device = { $device } und { $key }
player-leave = Gehen ({ $key })
usual-keys = Übliche Tasten
device-pad = Gamepad
device-arrows = Pfeile
device-numpad = Numpad
device-zone = Tasten { $zone }
pad-lost = Ein Gamepad wurde getrennt. Schließ eins an und drück einen Knopf, oder nimm die Tastatur.

## Settings

setting-Language = Sprache
setting-Language-about = Diese Übersetzung ist maschinell erstellt.
setting-Music = Musik
setting-Music-about = Wie laut die Musik ist.
setting-Effects = Geräusche
setting-Effects-about = Wie laut der Rest ist.
setting-Coach = Coach
setting-Coach-about = Warnt vor teuren Fehlern.
setting-FastBots = Flinke Bots
setting-FastBots-about = Lokal geht es schneller, wenn du nichts zu entscheiden hast.
setting-StopAtEveryScreen = Bei jedem Bild anhalten
setting-StopAtEveryScreen-about = Ernte und leere Märkte warten auf einen Druck.
setting-LargeText = Großer Text
setting-LargeText-about = Alles ist bis zu 40 % größer.
setting-HighContrast = Hoher Kontrast
setting-HighContrast-about = Weißerer Text, umrandete Flächen.
setting-ReducedMotion = Wenig Bewegung
setting-ReducedMotion-about = Nichts wippt, gleitet oder wackelt.
setting-Captions = Untertitel
setting-Captions-about = Zeigt Geräusche als Text.
setting-TapToWalk = Gehen ohne Halten
setting-TapToWalk-about = Ein Druck geht los, der nächste stoppt.
setting-ClocksOff = Ohne Uhren
setting-ClocksOff-about = Ein lokales Spiel wartet, während du überlegst.
full-screen = Vollbild
settings-broken = Die Optionen sind unlesbar ({ $cause }), daher gelten die üblichen. Deine bleiben in { $file }.
settings-not-kept = Diese Option gilt nur, bis das Spiel schließt: { $cause }

## Keys

keys = Steuerung
reset-keys = Zurücksetzen
does-up = Hoch
does-down = Runter
does-left = Links
does-right = Rechts
does-act = Aktion
does-other = Stopp oder passen
rebind-key = Taste drücken
rebind-button = Gamepad-Knopf drücken
rebind-text = Neu für „{ $does }“. Falls belegt, wird getauscht.
rebind-keep = Nichts ändern
cap-ArrowUp = Hoch
cap-ArrowDown = Runter
cap-ArrowLeft = Links
cap-ArrowRight = Rechts
cap-Enter = Enter
cap-Space = Leertaste
cap-Backspace = Rücktaste
cap-DPadUp = Hoch
cap-DPadDown = Runter
cap-DPadLeft = Links
cap-DPadRight = Rechts
cap-South = A
cap-East = B
cap-West = X
cap-North = Y
cap-LeftTrigger = LB
cap-RightTrigger = RB
cap-LeftTrigger2 = LT
cap-RightTrigger2 = RT
key-back = { $device ->
    [pad] B
   *[keyboard] Esc
}
key-hide = { $device ->
    [pad] Y
   *[keyboard] H
}
key-rival-1 = { $device ->
    [pad] LB
   *[keyboard] 1
}
key-rival-2 = { $device ->
    [pad] RB
   *[keyboard] 2
}
key-rival-3 = { $device ->
    [pad] RT
   *[keyboard] 3
}
key-talk = { $device ->
    [pad] Select
   *[keyboard] T
}
key-tab = Tab

## Text fields, as a screen reader names them

field-name = Name
field-link = Link oder Kurzcode
field-server = Server
field-chat = Chat
field-savetitle = Spielstandname
keypad = Bildschirmtastatur
keypad-paste = Einfügen
keypad-space = Leerzeichen
keypad-erase = Löschen
keypad-send = Senden

## Pause

paused = Pause
resume = Weiter
leave = Spiel verlassen
leave-unsaved = Ungespeichert gehen
pause-scores = Letzter Punktestand
pause-controls = Steuerung
control-move = Gehen, Feld wählen, Preis bewegen
control-act = Rein, einsetzen, nehmen, weiter
control-units = Im Markt: wie viel du handelst
control-hint = Einen Tipp holen
control-chat = Chat
control-tab = Knöpfe, Läden und Parzellen durchgehen
control-point = Auf Gebäude, Feld oder Preis zeigen
hint = Tipp
no-hint = Gerade gibt es nichts zu entscheiden.

## Saves and replays

save-as = Speichern unter
save = Speichern
save-untitled = Kolonie
saved = „{ $title }“ gesichert.
not-saved = Speichern nicht möglich: { $cause }. Ältere Spielstände sind intakt.
storage-blocked = Dieser Browser sperrt den Speicher: Spielstände und Optionen halten nur so lange wie dieser Tab.
not-deleted = Löschen geht nicht: { $cause }
saves = Angefangen
replays = Replays
no-saves = Jedes Spiel wird laufend gespeichert und wartet hier, bis du es beendest.
no-replays = Jedes beendete Spiel bleibt hier, zum erneuten Ansehen.
autosave = Autosave: { $names }
bots-only = Nur Bots
save-detail = { $level } · Runde { $round } von { $rounds } · { $ago }
replay-detail = { $level } · { $rounds ->
    [one] 1 Runde
   *[other] { $rounds } Runden
} · { $ago }
just-now = gerade
minutes-ago = vor { $count } Min.
hours-ago = vor { $count } h
days-ago = vor { $count } Tagen
page = Seite { $page }
delete = Löschen
download = Download
show-file = Zur Datei
pick-file = Datei öffnen…
file-is-at = Die Datei: { $path }
file-downloaded = Download: { $file }
file-gone = sie ist nicht mehr da
file-too-long = sie ist länger als jede Datei, die das Spiel annimmt
file-unreadable = Eine unlesbare Datei
file-not-opened = { $file } ist nicht zu öffnen: { $cause }.
file-salvaged = { $file } wurde geöffnet, so weit es ging: { $cause }.
round-before = Runde zurück
replay-keys = Replay. Aktion pausiert, links und rechts spulen 10 s, hoch und runter eine Runde.

## Ending and results

ending-rating = Wertung { $rating } von 6
first-founder = Erster Gründer
play-again = Neues Spiel
# $level is the name of a difficulty.
try-harder = Gegen stärkere Rivalen: { $level }
try-easier = Gegen leichtere Rivalen: { $level }
watch-again = Neu ansehen
to-title = Hauptmenü
results = Ergebnis
watch-replay = Replay ansehen
download-replay = Replay herunterladen
show-replay = Replay-Datei zeigen
chart-scores = Punkte, Runde für Runde
chart-prices = Die Preise im Laden
award-Wampus = Wampus-Flüsterer
award-Wampus-why = { $count ->
    [one] Einmal gefangen
   *[other] { $count }-mal gefangen
}
award-Harvest = Fleißige Mulis
award-Harvest-why = { $count ->
    [one] 1 Einheit erzeugt
   *[other] { $count } Einheiten erzeugt
}
award-Merchant = Marktlegende
award-Merchant-why = { $sum } Umsatz
award-Comeback = Spätzünder
award-Comeback-why = { $count ->
    [one] 1 Platz aufgeholt
   *[other] { $count } Plätze aufgeholt
}
award-Land = Ackersammler
award-Land-why = { $count ->
    [one] 1 Zuschlag
   *[other] { $count } Zuschläge
}
award-Runaways = Freund freier Mulis
award-Runaways-why = { $count ->
    [one] Ließ 1 laufen
   *[other] Ließ { $count } laufen
}
award-Pub = Stammgast
award-Pub-why = { $sum } im Pub gewonnen

## Levels and aims

level-rounds = { $rounds ->
    [one] 1 Runde
   *[other] { $rounds } Runden
}
level-minutes = ca. { $minutes } Min.
level-living = Lebendig
level-living-blurb = Turnier, in dem Minen ermüden, Äcker Ruhe brauchen und Tiere wandern.
level-heirs = Erben
level-heirs-blurb = Acht Runden Turnier. Rot erbt Geld, Blau Land, Jade Crystite und Gold Vorräte.
rival-aiming = { $bot }, { $aim }
other-seat = Deine Farbe: { $seat }
aim-place = auf Platz
aim-place-about = Spielt um den besten erreichbaren Platz, auch den dritten.
aim-win = auf Sieg
aim-win-about = Spielt nur auf den alleinigen Sieg und riskiert viel, wenn er hinten liegt.
aim-win-or-tie = Sieg oder Remis
aim-win-or-tie-about = Spielt auf den ersten Platz und teilt ihn auch.
aim-colony = für die Kolonie
aim-colony-about = Spielt für die Punkte aller vier zusammen.
chart-chances = { $games ->
    [0] Siegchance, geschätzt
    [1] Siegchance, aus einer Probe
   *[other] Siegchance, aus { $games } Proben
}

storage-not-promised = Dieser Browser kann diese Spiele löschen (Safari: nach sieben Tagen). Lade alles herunter, um sie zu behalten.
storage-not-promised-first = Dieser Browser verspricht nicht, deine Spiele zu behalten. Eine Kopie gibt es unter { library } mit Alles laden.
download-all = Alles laden
export-all = Alles exportieren
archive-not-made = Die Kopie lässt sich nicht anlegen: { $cause }.
archive-too-large = sie enthält mehr als 256 MB oder 20.000 Dateien
archive-empty = sie enthält keine Spiele oder Regeln von Far Acre
archive-imported = { $count ->
    [0] Alles aus dieser Datei war schon hier.
    [one] Eine Datei ist dazugekommen.
   *[other] { $count } Dateien sind dazugekommen.
}
other-attempt = Anderer Versuch: { $names }
game-not-here = Dieses Spiel ist hier nicht gespeichert. Die anderen stehen unter { library }.
copied = Kopiert.
not-copied = Dieser Browser lässt das Spiel das nicht kopieren.
level-replaces-rules = Eine andere Stufe ersetzt deine Hausregeln. Wähl sie noch einmal, um das zu tun.

## Crashes

crashed = Far Acre ist auf einen Fehler gestoßen und muss schließen. Ein Spiel auf diesem Computer wird alle paar Sekunden gespeichert; mit Weiter kommst du dorthin zurück. Wenn du uns den Fehler meldest, schicke bitte diese Datei mit: { $path }
crashed-last-time = Far Acre wurde zuletzt wegen eines Fehlers beendet. Deine Spielstände sind sicher. Der Bericht: { $path }
