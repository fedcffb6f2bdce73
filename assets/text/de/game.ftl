### Maschinell geschriebene Übersetzung; Korrekturen sind willkommen. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

## Figures and names

money = { $amount } $
thousands-separator = {"."}
seconds = { $seconds } s
seconds-in-full = { $seconds ->
    [one] 1 Sekunde
   *[other] { $seconds } Sekunden
}
rank = { $rank }.
plots = { $plots ->
    [one] 1 Feld
   *[other] { $plots } Felder
}
good-food = Nahrung
good-energy = Energie
good-smithore = Smithore
good-crystite = Crystite
good-food-use = Gibt dir Arbeitszeit
good-energy-use = Hält Mulis am Laufen
good-smithore-use = Daraus baut man Mulis
good-crystite-use = Für den Export
stock-enough = genug
stock-spare = { $units } übrig
stock-short = { $units ->
    [one] { $units } fehlt
   *[other] { $units } fehlen
}
stock-has = Hat { $units }
stock-hidden = Vorrat geheim
outlook-explained = Ohne Handel beginnt die nächste Runde mit etwa { $units } { $good }. Bedarf: { $need }.
continue = Weiter

## The top bar

round = Runde { $round }
round-of = von { $rounds }
colony-worth = Kolonie { $total }
phase-landing = Landung
phase-land-grant = Landvergabe
phase-land-auction = Landauktion
phase-development = Aufbau
phase-production = Produktion
phase-colony-event = Ereignis
phase-declaration = Kauf/Verkauf?
phase-trading = Auktion
market-of = Markt: { $good }
phase-report = Punkte

## What to do now

prompt-landing = { $device ->
    [pointer] Willkommen auf Far Acre. { Click } Weiter.
   *[other] Willkommen auf Far Acre. Zum Start drück
}
prompt-claim = { $device ->
    [pointer] { POINTER() ->
        [finger] Tipp auf dein Wunschfeld, dann auf Nehmen. Gratis!
       *[mouse] Klick auf dein Wunschfeld. Es ist gratis!
    }
   *[other] Setz die Marke auf ein freies Feld deiner Wahl und drück
}
prompt-claim-ahead = { $device ->
    [pointer] Schnell: { Click } ein freies Feld vor dem Cursor.
   *[other] Schnell: Markiere ein Feld vor dem Cursor und drück
}
prompt-claimed = Vorgemerkt. Warte, bis der Cursor dort ist.
prompt-granted = Das Feld ist deins. Die anderen wählen noch.
prompt-land-offer = { $device ->
    [pointer] Zu verkaufen! Setz ein Limit und das Spiel bietet, oder biete mit dem Hammer selbst.
   *[other] Zu verkaufen! Links und Rechts setzen dein Limit. Mit Hoch bietest du selbst.
}
prompt-bid = { $device ->
    [pointer] { Click } dein Gebot oder auf Fertig.
   *[other] Halte Hoch zum Bieten oder passe mit Fertig.
}
prompt-outbid = { $device ->
    [pointer] { $name } führt. { Click } einen höheren Preis oder Fertig.
   *[other] { $name } führt. Halte Hoch zum Überbieten oder passe mit Fertig.
}
prompt-cannot-bid = { $device ->
    [pointer] Das Feld ist zu teuer. { Click } Fertig.
   *[other] Das Feld ist zu teuer. Zum Passen drück
}
prompt-selling-plot = { $device ->
    [pointer] Dein Feld wird verkauft. Du kannst den Startpreis ändern.
   *[other] Dein Feld wird verkauft. Hoch und Runter ändern den Startpreis.
}
prompt-leading = Du führst mit { $price }. Bietet niemand mehr, ist das Feld deins.
prompt-done = Du bist fertig. Beweg dich, falls doch nicht.
prompt-queued = { $name } arbeitet. Wähl solange eins deiner Felder, um zu planen.
prompt-watch = { $name } arbeitet. Du warst diese Runde schon dran.
prompt-start-turn = { $device ->
    [pointer] Wähl ein eigenes Feld, um ein Muli zu bestellen, dann Start.
   *[other] Die Pfeile wählen ein Feld zum Planen. Um die Uhr zu starten, drück
}
prompt-buy-mule = { $device ->
    [pointer] { Click } den Stall: Dein leeres Feld braucht ein Muli.
   *[other] Kauf ein Muli: Geh zum Stall in der Stadt und drück
}
prompt-outfit = { $device ->
    [pointer] { Click } einen Ausrüster: Was soll dein Muli erzeugen?
   *[other] Geh zum Ausrüster für das, was dein Muli erzeugen soll, und drück
}
prompt-leave-town = Führ dein { $good }-Muli an einem Ende der Straße aus der Stadt.
prompt-install = { $device ->
    [pointer] { Click } ein leuchtendes Feld für dein { $good }-Muli.
   *[other] Führ dein { $good }-Muli mitten auf ein leuchtendes Feld und drück
}
prompt-install-here = Genau hier! Zum Einsetzen des Mulis drück
prompt-hurry = Schnell! Ein Muli an der Leine läuft weg, wenn die Zeit um ist.
prompt-no-home = Kein Feld für dieses Muli. Rüste es um oder bring es zurück zum Stall.
prompt-pub = { $device ->
    [pointer] Alles erledigt? { Click } den Pub: Er beendet den Zug und zahlt die Restzeit.
   *[other] Alles erledigt? Der Pub zahlt für die Restzeit. Geh hin und drück
}
prompt-no-outfit = Kein Geld für die Ausrüstung. Bring das Muli zurück zum Stall.
prompt-pick-up = Um dieses Muli zum Umrüsten in die Stadt zu holen, drück
prompt-pub-because = { $device ->
    [pointer] { $why } { Click } den Pub: Feierabend.
   *[other] { $why } Geh zum Pub und drück
}
prompt-sample = { $device ->
    [pointer] { Click } ein Feld für die Probe. Nicht auf den Fluss.
   *[other] Geh zu dem Feld, das du prüfen willst, und drück
}
prompt-return-sample = { $device ->
    [pointer] { Click } das Labor, um die Probe abzugeben.
   *[other] Bring die Probe zurück zum Labor und drück
}
prompt-mark-sale = { $device ->
    [pointer] { Click } dein Feld, das du verkaufen willst.
   *[other] Geh zu deinem Feld, das du verkaufen willst, und drück
}
prompt-return-sale = { $device ->
    [pointer] { Click } das Landamt, um das Feld zu versteigern.
   *[other] Geh zum Anmelden zurück zum Landamt und drück
}
prompt-production = { $device ->
    [pointer] Die Ernte ist da. Wähl ein Feld für Details, dann { click } Weiter.
   *[other] Die Ernte ist da. Die Pfeile zeigen ein Feld. Danach drück
}
prompt-colony-event = { $device ->
    [pointer] Neues für die Kolonie. { Click } Weiter für die Märkte.
   *[other] Neues für die Kolonie. Für die Märkte drück
}
prompt-short = { $device ->
    [pointer] Du hast { $units } zu wenig. { Click } deinen Kaufpreis.
   *[other] Du hast { $units } zu wenig. Halte Hoch, bis dir jemand verkauft.
}
prompt-spare = { $device ->
    [pointer] Du hast { $units } übrig. { Click } deinen Verkaufspreis.
   *[other] Du hast { $units } übrig. Halte Runter, bis jemand kauft.
}
prompt-buying = { $device ->
    [pointer] Du kaufst zu { $price }. Genug? { Click } Stopp.
   *[other] Du kaufst zu { $price }. Bleib auf der Linie oder geh zum Aufhören runter.
}
prompt-selling = { $device ->
    [pointer] Verkauf zu { $price }. Genug? { Click } Stopp.
   *[other] Du verkaufst zu { $price }. Bleib auf der Linie oder geh zum Aufhören hoch.
}
prompt-selling-need = { $device ->
    [pointer] Du verkaufst, was du brauchst! { Click } Stopp.
   *[other] Du verkaufst, was du brauchst! Geh hoch zum Stoppen.
}
prompt-may-buy = { $device ->
    [pointer] Kein Bedarf. { Click } einen Kaufpreis oder auf Fertig.
   *[other] Kein Bedarf. Halte Hoch, um doch zu kaufen, oder drück
}
prompt-enough = { $device ->
    [pointer] Du hast, was du brauchst. { Click } Fertig.
   *[other] Du hast genug. Zum Beenden drück
}
prompt-sold-out = { $device ->
    [pointer] Du hast alles verkauft. { Click } Fertig.
   *[other] Du hast alles verkauft. Zum Beenden drück
}
prompt-no-seller = { $device ->
    [pointer] Niemand verkauft { $good }. { Click } Fertig.
   *[other] Niemand verkauft { $good }. Zum Beenden drück
}
prompt-last-market = { $device ->
    [pointer] Letzte Runde: Was du behältst, zählt je { $price }. Hol mehr oder { click } Fertig.
   *[other] Letzte Runde: Was du behältst, zählt je { $price }. Hol mehr raus oder drück
}
prompt-penniless = { $device ->
    [pointer] Zu teuer für dich. { Click } Fertig.
   *[other] Zu teuer für dich. Zum Beenden drück
}
prompt-private-deal = Zwei Spieler handeln privat. Die Uhr wartet auf sie.
prompt-report = { $device ->
    [pointer] So steht die Kolonie da. { POINTER() ->
        [finger] Tipp
       *[mouse] Klick
    }, wenn es weitergehen soll.
   *[other] So steht die Kolonie da. Zum Fortfahren drück
}

## The map

town = Stadt
landing-title = Die Landung
landing-goal = Das Schiff kommt in { $rounds ->
    [one] einer Runde
   *[other] { $rounds } Runden
} wieder. Sei dann am reichsten und halte die Kolonie satt und unter Strom.
terrain-river = Fluss
terrain-plain = Ebene
terrain-peaks = { $peaks ->
    [one] 1 Berg
   *[other] { $peaks } Berge
}
tenure-town = Gehört niemandem
tenure-free = Noch zu haben
tenure-nobody = Noch frei
tenure-yours = Deins
tenure-owned = Von { $name }
plot-place = Reihe { $row }, Spalte { $column }
plot-mule = Sein Muli ({ $good }) machte zuletzt { $units }
yield-not-here = nicht hier
yield-unknown = ungeprüft
yield-with-bonus = { $base } + { $bonus } Bonus
would-make = bringt { $units }
made = Ertrag { $units } ({ $reasons })
made-base = Land { $units }
made-learning = Übung { $units }
made-neighbour = Nachbar { $units }
made-luck = Glück { $units }
made-event = Vorfall { $units }
made-idle = kein Strom

## Land

claim = Nehmen
claim-later = Später wählen
grant-advice = Zeig auf ein Feld, um den Ertrag zu sehen. Der Fluss ist ideal für Nahrung, Ebenen für Energie, Berge für Smithore. Felder nahe der Stadt sparen Zeit.
grant-ties = Wollen zwei dasselbe Feld, bekommt es, wer weiter hinten liegt.
claim-lost = { $name } liegt weiter hinten und bekommt es. Nimm ein anderes!
lot-of-colony = Die Kolonie verkauft
lot-of-player = { $name } verkauft
lot-opens = Start bei { $price }
to-auction = Zur Auktion
land-sold = { $name } kauft das Feld für { $price }.
land-unsold = Kein Gebot: Das Feld bleibt liegen.
bid = Biete { $price }
bid-up-to = Bieten bis { $price }
limit-bidding = bis { $price }
bid-within-limit = Bieten
bid-by-hand = Selbst bieten
bidding-up-to = Dein Limit: { $price }
limit-lower = Limit senken
limit-raise = Limit erhöhen
pass = Passen
prompt-bidding-for-you = Das Spiel bietet für dich. Beweg deinen Preis, um zu übernehmen.
prompt-over-limit = { $name } ist über deinem Limit. Erhöh es jetzt, oder verzichte.
gavel-sold = Verkauft!
gavel-unsold = Kein Zuschlag
highest-bid = Höchstgebot
opening-raise = Start { $step } höher
opening-lower = Start { $step } tiefer
bidding-advice = Ein Feld zählt { $worth } für dich, dazu sein Ertrag. Behalte Geld für ein Muli.

## Development

turn-title = Dein Zug: { seconds-in-full }
turn-empty-plots = { $plots ->
    [0] Kein leeres Feld. Rüste ein Muli um, jag den Wampus oder geh in den Pub.
    [one] Du hast ein leeres Feld. Kauf ein Muli, rüste es aus und führ es hin.
   *[other] Du hast { $plots } leere Felder. Jedes braucht ein Muli mit Ausrüstung.
}
turn-hungry = { $units } Nahrung zu wenig: Das kostet dich { seconds-in-full }.
turn-idle = { $mules ->
    [one] Dir fehlt Energie für 1 Muli: Es wird nichts erzeugen.
   *[other] Dir fehlt Energie für { $mules } Mulis: Sie werden nichts erzeugen.
}
no-mule-in-corral = Der Stall hat keine Mulis mehr.
no-mule-too-dear = Muli und Ausrüstung sind zu teuer.
no-mule-no-time = Keine Zeit für noch ein Muli.
start-turn = Start
outfit = Ausrüstung
shop-outfit = Ausrüstung für { $good }
undo = Letzten Auftrag zurücknehmen
skip = Überspringen
order-heading = Bestell ein Muli: Ertrag pro Runde und Kosten
yield-heading = Menge und Ertrag eines Mulis pro Runde:
order-cost = für { $cost }
order-impossible = gerade nicht möglich
order-spoken = { $good } bestellen: erzeugt { $units } und bringt { $earnings } pro Runde, { $cost }
order-pick-up = Muli holen
order-install = Muli für { $good } ({ $place })
orders-cancelled = Gestrichen: { $orders }. { $why }
cancelled-TooLittleTime = Die Zeit reicht nicht.
cancelled-AlreadyDone = Das Feld hat schon so ein Muli.
cancelled-TurnEnded = Dein Zug ist vorbei.
cancelled-TakenOver = Du steuerst selbst.
cancelled-Replaced = Dein neuer Auftrag ersetzt ihn.
cancelled-CoachWarned = Der Coach hat dich gestoppt.
cancelled-ConnectionLost = Das Spiel ging ohne dich weiter.
cancelled-QueueFull = Du hast zu viele Aufträge.
prompt-order = { $device ->
    [pointer] Wähl, was dieses Feld erzeugen soll.
   *[other] Um ein Muli für dieses Feld zu bestellen, drück
}
prompt-order-keys = Wähl mit Links und Rechts eine Ware, dann drück
prompt-order-blocked = Nicht möglich: { $order }. { $why }
prompt-plan = { $orders ->
    [one] 1 Auftrag
   *[other] { $orders } Aufträge
}: { $cost } und { $seconds } deiner { $left } Sekunden.
prompt-plan-spoken = { $orders ->
    [one] Noch 1 Auftrag.
   *[other] Noch { $orders } Aufträge.
}
shop-assay = Labor
shop-land = Landamt
shop-pub = Pub
shop-corral = Stall
shop-closed = geschlossen
shop-land-short = Land
shop-assay-short = Labor
corral-count = { $mules ->
    [0] Leer
    [one] 1 Muli
   *[other] { $mules } Mulis
}
fortune-notice = { $story } ({ $effect })
fortune-goods = { $change } { $good }
fortune-gains-plot = Ein Feld mehr
fortune-loses-plot = Ein Feld weg
fortune-nothing = Kein Schaden
bolted = { $name }: Muli entlaufen.
bolted-not-own-plot = Das Muli ist weg: Das Feld ist nicht deins. Drück mitten auf deinem eigenen Feld.
bolted-off-centre = Das Muli ist weg: Drück mitten auf deinem eigenen Feld.
bolted-out-of-time = Das Muli ist weg: Die Zeit war um, bevor es eingesetzt war.
sale-cancelled = Der Landverkauf ist abgesagt, deine Uhr läuft wieder.
assayed = Probe von { $name }: { $grade ->
    [0] kein Crystite.
   *[other] Crystite der Güte { $grade }.
}
listed = { $name } versteigert nächste Runde ein Feld.
pub-paid = Du gewinnst { $pay } im Pub.
wampus-caught = { $name } fängt den Wampus! Er kauft sich für { $pay } frei.

## Why something didn't work

refused-plot-taken = Das Feld ist nicht frei.
refused-cursor-passed = Zu spät: Der Cursor ist schon vorbei.
refused-has-plot = Du hast dein Feld für diese Runde.
refused-claim-held = Der Cursor entscheidet gerade, du kannst nicht mehr wechseln.
refused-not-at-door = Stell dich erst vor das Gebäude.
refused-closed = Auf dieser Stufe geschlossen.
refused-corral-empty = Der Stall ist leer. Der Laden braucht Smithore für neue Mulis.
refused-too-dear = Dafür fehlt dir das Geld.
refused-no-mule = Dafür brauchst du ein Muli. Der Stall hat welche.
refused-same-outfit = Diese Ausrüstung hat dein Muli schon.
refused-bare-mule = Ohne Ausrüstung darf kein Muli aus der Stadt.
refused-mule-not-welcome = Mulis verboten. Setz es erst ein oder gib es zurück.
refused-errand-unfinished = Nimm erst eine Probe von einem Feld und komm wieder.
refused-no-next-round = Das ist die letzte Runde: Es gibt keine Auktion mehr.
refused-already-listed = Das Feld ist schon angemeldet.
refused-not-own-plot = Das Feld ist nicht deins.
refused-off-centre = Stell dich erst mitten aufs Feld.
refused-mine-on-river = Im Fluss gibt es keine Minen.
refused-assay-on-river = Im Fluss gibt es keine Proben.
refused-nothing-to-sell = Du hast nichts anzubieten.
refused-below-need = Den Rest brauchst du. Auf dieser Stufe kannst du ihn nicht verkaufen.
refused-no-deal = Dieser Privatdeal geht gerade nicht.

## Production and colony events

production-title = Deine Ernte
production-advice = Gleiche Mulis erzeugen nebeneinander mehr, und für je drei, die du besitzt.
production-no-mules = Kein Muli arbeitet für dich. Setz im nächsten Zug eins ein.
production-idle = { $mules ->
    [one] 1 deiner Mulis hatte keine Energie und stand still.
   *[other] { $mules } deiner Mulis hatten keine Energie und standen still.
}
mule-lost = Muli weg
effect-none = Zum Glück passiert nichts.
effect-pests = Ein Nahrungsfeld von { $name } verliert die ganze Ernte.
effect-pirates = Alles { $good } ist weg, samt dem Ertrag dieser Runde.
effect-acid-rain = Überall mehr Nahrung und weniger Energie, vor allem unter den Wolken.
effect-planetquake = Minen fördern nur die Hälfte.
effect-planetquake-moved = Minen fördern nur die Hälfte. Ein Berg wandert, beide Felder verlieren ihr Muli.
effect-sunspots = Jedes Energie-Muli erzeugt bis zu { $units } mehr.
effect-meteorite = Ein Muli auf dem getroffenen Feld ist verloren.
effect-meteorite-seam = Das getroffene Feld verliert sein Muli und hat nun das meiste Crystite.
effect-radiation = Ein Muli von { $name } läuft samt Ertrag weg.
effect-store-fire = Der Laden verliert Nahrung, Energie und Smithore.
effect-ship = Das sind die letzten Märkte. Dann wird die Kolonie bewertet.

## Markets

status-had = Vorher
status-used = Verbrauch
status-spoiled = Verdorben
status-made = Erzeugt
status-has = Vorrat
status-needs = Bedarf
price-up = Teurer um { $change }
price-down = Billiger um { $change }
price-steady = Preis unverändert
price-with-parts = { $change }: { $parts }.
price-part-demand = durch Nachfrage (die Kolonie hat { $supply } und braucht { $demand })
price-part-mules = durch Nachfrage (Mulis im Angebot: { $supply }, gesucht: { $demand })
price-part-floor = zurück zum Mindestpreis
price-part-ceiling = zurück zum Höchstpreis
price-part-luck = durch Zufall
price-range-by-chance = Jeder Preis von { $least } bis { $most } ist gleich wahrscheinlich.
price-range-so-far = Bisher: { $least } bis { $most }.
price-range-unmoved = Er lag immer bei { $least }.
price-history = Der Preis in jeder Runde: { $prices }
quote = { $good } steht bei { $price } ({ $change }), der Laden hat { $units }.
quote-mules = Ein Muli kostet { $price }, vorrätig: { $mules }.
buy-what-i-need = Bedarf kaufen ({ $units })
sell-my-spare = Überschuss verkaufen ({ $units })
limit-selling = ab { $price }
limit-buying = für bis zu { $price }
sell-by-hand = Selbst verkaufen
buy-by-hand = Selbst kaufen
step-in = Einsteigen
prompt-nothing-to-trade = Am Markt für { $good } hast du nichts zu tun, außer du steigst ein.
prompt-status-short = { $units } { $good } zu wenig. { $device ->
    [pointer] − und + ändern dein Limit.
   *[other] Links und Rechts ändern dein Limit.
}
prompt-status-spare = { $units } { $good } übrig. { $device ->
    [pointer] − und + ändern dein Limit.
   *[other] Links und Rechts ändern dein Limit.
}
prompt-buying-for-you = Das Spiel kauft für dich, bis { $price }. Beweg dich, um zu übernehmen.
prompt-selling-for-you = Das Spiel verkauft für dich, ab { $price }. Beweg dich, um zu übernehmen.
automatic-bought = { $units ->
    [0] { $good }: nichts gekauft.
   *[other] Du hast { $units } { $good } für { $sum } gekauft.
}
automatic-sold = { $units ->
    [0] { $good }: nichts verkauft.
   *[other] Du hast { $units } { $good } für { $sum } verkauft.
}
automatic-partly = { $done } Für { $units } kam in deinem Rahmen kein Handel zustande.
done = Fertig
done-waiting = Fertig. Warte…
step-off = Stopp
buy-at = Kaufen zu { $price }
sell-at = Verkaufen zu { $price }
price-raise = Höher
price-lower = Tiefer
units-any = Ohne
units-fewer = Eine Einheit weniger
units-more = Eine Einheit mehr
units-no-limit = Limit
units-then-stop = dann Stopp
hide-stock = Verbergen
show-stock = Aufdecken
role-buyer = Käufer
role-seller = Verkäufer
role-sold-out = Alles weg
tag-opening = Start bei
tag-sells = Laden verkauft { $units } zu
tag-sells-none = Laden ist ausverkauft
tag-only-buys = Laden kauft nur an
tag-private = Privat: ohne Laden
tag-buys = Laden zahlt
tag-buys-none = Laden kauft nicht
tag-best-bid = Top-Gebot
the-store = Laden
deal-at = Deal zu { $price }!
deal-parties = { $buyer } kauft von { $seller }
deal-propose = Privatdeal
deal-accept = Deal annehmen
deal-declined = { $name } lehnt deinen Privatdeal ab.
deal-offered = { $name } bietet dir einen Privatdeal an: nur ihr zwei, ohne Laden. Nimm ihn an oder ignoriere ihn.
deal-ended = Der Privatdeal ist vorbei. Der Markt ist wieder offen.
deal-began = { $one } und { $other } handeln privat.
trades = Bisher verkauft
trades-none = Nichts
trades-run = { $units } × { $price }
sent-back-out-of-cash = Für mehr reicht dein Geld nicht.
sent-back-full = Dein Lager ist voll.
sent-back-down-to-need = Den Rest brauchst du selbst. Geh wieder runter, um auch ihn zu verkaufen.
advice-last-round = Letzte Runde: Was du behältst, zählt je { $price }.
advice-hungry = Ohne mehr Nahrung ist dein nächster Zug { seconds-in-full } kürzer.
advice-idle = { $mules ->
    [one] Ohne mehr Energie steht nächste Runde 1 deiner Mulis still.
   *[other] Ohne mehr Energie stehen nächste Runde { $mules } deiner Mulis still.
}
advice-no-spare-energy = Die Energie reicht für deine Mulis, aber für kein neues.
advice-food = Die Nahrung reicht für nächste Runde. Vom Rest verdirbt je Runde die Hälfte.
advice-energy = Die Energie reicht für deine Mulis. Vom Rest geht je Runde ein Viertel verloren.
advice-smithore = Der Laden baut Mulis aus dem Smithore, das er kauft. Du kannst bis zu { $keeps } lagern.
advice-crystite = Der Preis ist jede Runde Zufall. Du kannst bis zu { $keeps } lagern, aber denk an die Piraten.
advice-poor-price = { $price } ist wenig. Crystit hält sich, Warten dürfte sich lohnen.

## Scores

report-title = Nach Runde { $round }
score-money = Geld
score-land = Land
score-goods = Waren
report-colony = Wert der Kolonie
report-goal = Ziel: ein Wert von { $goal }, wenn das Schiff zurückkommt.
report-store = Im Laden
report-price = Preis
report-mules = Mulis
shortage-none = Kein Mangel
shortage-food = Der Kolonie fehlt Nahrung
shortage-energy = Der Kolonie fehlt Energie
shortage-mules = Dem Laden fehlen Mulis
next-round = Neue Runde
log = Protokoll
log-everything = Alles
log-empty = Hier ist noch nichts passiert.
log-earlier = Früher
log-later = Später
log-game-needs-you = Das Spiel läuft weiter und wartet auf dich.
log-at-plot = { $text } ({ $place })
log-granted = { $name } erhält ein Feld.
log-claim-lost = { $name } verliert ein Feld an { $other }, weil weiter hinten.
log-installed = { $name } setzt ein Muli für { $good } ein.
log-picked-up = { $name } holt ein Muli ab.
log-rigged = { $name } zahlt { $price } für { $rig }.
log-pub = { $name } gewinnt { $pay } im Pub.
log-traded = { $seller } verkauft { $units } { $good } an { $buyer } zu { $price }.
log-bought-from-store = { $buyer } kauft { $units } { $good } vom Laden zu { $price }.
log-sold-to-store = { $seller } verkauft { $units } { $good } an den Laden zu { $price }.
log-harvest = { $name } erntet { $goods }.
log-event = { $title }: { $effect }
log-price = { $good } steht bei { $price }. { $why }
log-standing = { $name }: { $rank } mit { $score }.
log-order = Wer führt, beginnt: { $names }.
log-order-scarce = Mulis sind knapp ({ $mules } vorrätig), also beginnt, wer hinten liegt: { $names }.
log-order-at-once = Alle ziehen gleichzeitig.
own-card-spoken = Du hast { $cash }. Protokoll öffnen
estate-score = Punkte { $score }: Geld { $money }, Land { $land }, Waren { $goods }
estate-last-report = Beim letzten Bericht: { $score }
estate-mules = { $mules ->
    [one] 1 Muli erzeugte
   *[other] { $mules } Mulis erzeugten
} zuletzt { $units } { $good }
recap-Skipped = Während die Bots zogen
recap-Away = Während du weg warst
recap-Resumed = Diese Runde bisher
recap-line = { $name }: { $changes }
recap-plots = { $change } { $count ->
    [one] Feld
   *[other] Felder
}
recap-mules = { $change } { $count ->
    [one] Muli
   *[other] Mulis
} für { $good }
watch-bots = Wieder zusehen
chat-unread = Ungelesene Zeilen: { $count }
rematch-wanted = { $names } { $count ->
    [one] will
   *[other] wollen
} eine Revanche.
accounts = Woher das Geld kam und wohin es ging
account-Sales = { $good } verkauft
account-Pub = Der Pub
account-Wampus = Der Wampus
account-Fortune = Glück und Pech
account-Land = Land
account-Mules = Mulis und Ausrüstung
account-Purchases = Gekaufte Waren
chart-figures = { $round ->
    [0] Bei der Landung
   *[other] Nach Runde { $round }
}: { $figures }
best-new = Deine Bestleistung in { $level }: { $score }! Deine reichste Kolonie: { $colony }.
best-stands = Deine Bestleistung in { $level } bleibt { $score }. Deine reichste Kolonie: { $colony }.

## The coach

coach-NoPlot = Kein leeres Feld für ein neues Muli. Geh noch mal rein, um es doch zu kaufen.
coach-NoTime = Zu wenig Zeit, um ein Muli ausgerüstet aufs Feld zu bringen. Geh noch mal rein, um es zu wagen.
coach-TooFar = Zu wenig Zeit bis zu deinem Feld. Bring das Muli zurück zum Stall, sonst läuft es weg.
coach-WrongSpot = Nicht hier! Das Muli liefe weg. Stell dich mitten auf dein Feld oder drück noch mal, um es freizulassen.
coach-PubTooSoon = Du hast ein leeres Feld und Zeit und Geld für ein Muli. Geh noch mal rein, um den Zug doch zu beenden.
coach-NoFoodComing = Nächste Runde fehlt dir Nahrung. Setz ein Muli darauf an oder behalte Geld zum Kaufen.
coach-Hungry = Ohne mehr Nahrung ist dein nächster Zug { seconds-in-full } kürzer. Kauf welche oder wähl erneut Fertig.
coach-Unpowered = { $mules ->
    [one] Ohne mehr Energie steht nächste Runde 1 deiner Mulis still.
   *[other] Ohne mehr Energie stehen nächste Runde { $mules } deiner Mulis still.
} Kauf welche oder wähl erneut Fertig.
coach-SellingNeed = Den Rest brauchst du nächste Runde. Biete ihn erneut an, um ihn doch zu verkaufen.
coach-Overbid = Nach dem Gebot bliebe zu wenig für ein Muli. Biete erneut, um es doch zu tun.
coach-PoorPrice = { $price } ist wenig: Crystit bringt { $least } bis { $most } und hält sich. Biete erneut, um trotzdem zu verkaufen.

## Captions for sounds

sound-Refuse = Ein Brummen
sound-Claim = Ein Pflock sitzt
sound-Granted = Ein heller Klang
sound-Gavel = Der Hammer fällt
sound-Outbid = Ein Klopfen: überboten
sound-TurnStart = Glocke: dein Zug
sound-GoodFortune = Frohe Melodie
sound-BadFortune = Trübe Töne
sound-Door = Tür geht auf
sound-MuleBought = Ein Muli iaht
sound-Outfit = Es scheppert
sound-Install = Ein Muli surrt los
sound-PickUp = Muli steht auf
sound-MuleBolts = Hufe klappern davon
sound-Assay = Das Labor piept
sound-Pub = Jubel aus dem Pub
sound-WampusShows = Der Wampus zirpt am Berg
sound-WampusCaught = Der Wampus quiekt
sound-LowTime = Die Uhr tickt
sound-TimeUp = Gong: Zeit ist um
sound-Produce = Die Ernte sprießt
sound-Pests = Schmatzen
sound-Pirates = Ein Piratenhorn
sound-Rain = Regen prasselt
sound-Quake = Der Boden grollt
sound-Sunspots = Ein Summen
sound-Meteorite = Pfeifen und Krachen
sound-Radiation = Ein Zähler knistert
sound-Fire = Feuer lodert
sound-Ship = Motoren dröhnen
sound-MarketBell = Die Marktglocke
sound-Trade = Geld klimpert
sound-Coins = Geld klimpert
sound-Fanfare = Fanfare
sound-Failure = Ein Klageakkord
