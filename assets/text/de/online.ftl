### Maschinell geschriebene Übersetzung; Korrekturen sind willkommen. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

## Getting to a table

play-online = Spiel beitreten
play-with-friends = Mit Freunden spielen
play-with-friends-note = Schick ihnen einen Link
rejoin = Rückkehr
continue-hosting = Dein eigener Tisch
continue-visiting = Dein Onlinespiel
way-join = Mitspielen
way-join-blurb = Füge den Link mit Strg+V ein. Hast du ihn gerade kopiert, genügt Beitreten.
way-join-blurb-page = Öffne den Link oder füg ihn hier ein. Ein Kurzcode geht auch.
way-server = Ein Server
way-server-blurb = Eröffne dort einen Tisch, ohne zu hosten, oder finde in seiner Community Gegner und gewertete Spiele.
way-server-blurb-page = Das Spiel läuft auf einem Far-Acre-Server. Du bekommst einen Link für Freunde.
join = Beitreten
open-table = Tisch eröffnen
link-hint = Link oder Kurzcode
server-hint = Adresse des Servers
connecting = Suche den Tisch…
reconnecting = Verbinde neu…
reconnecting-blurb = Die Verbindung zum Host ist weg. Dein Platz bleibt frei, und du sitzt wieder dort, sobald der Host antwortet.
not-at-table = Du bist nicht am Tisch
give-up = Aufgeben
bad-link = Das ist kein Tisch-Link. So sieht einer aus: http://example.org:7983/t/K3M9Q2, und so sein Kurzcode: 30AG08M-K3M9Q2.
damaged-link = Ein Teil dieses Links fehlt oder ist verändert. Kopiere ihn noch einmal ganz.
bad-server = Das ist keine Serveradresse. So sieht eine aus: http://example.org:7983 oder 192.168.1.20.
seat-not-kept = Dein Platz lässt sich hier nicht merken. Schließt das Spiel, bekommst du ihn nicht zurück.
unreachable = Der Host ist nicht erreichbar: { $cause }.
unanswered-network = er antwortet nicht
unanswered-insecure = eine https-Seite darf keinen http-Server aufrufen; öffne den Tisch-Link direkt
unanswered-socket = er nimmt keinen WebSocket an
garbled = Der Host hat etwas Unverständliches gesendet.
unanswered-worker = ein Teil des Spiels konnte nicht geladen werden; prüfe deine Verbindung oder lade neu
relay-unreachable = Das Relay ist nicht erreichbar. Prüfe deine Verbindung oder versuche es später.
host-absent = Der Gastgeber antwortet nicht. Bitte ihn, sein Spiel zu öffnen, und folge dem Link noch einmal.
host-absent-blurb = Der Gastgeber antwortet noch nicht. Du kommst hinein, sobald sein Spiel auf dem Bildschirm offen ist. Ist der Tisch geschlossen, bitte um einen neuen Link.
waiting-for-host = Warten auf { $name }…
opening-table = Dein Tisch wird eröffnet…
hosting-no-download = Ein Teil des Spiels konnte nicht geladen werden. Prüfe deine Verbindung und lade neu.
hosting-bad-config = Die config.json dieser Seite nennt kein brauchbares Relay. Wer die Seite veröffentlicht hat, kann das beheben.
hosting-no-relay = Das Relay antwortet nicht. Prüfe deine Verbindung. Das Spiel versucht es weiter.
hosting-no-storage = Dieser Browser speichert den Tisch nicht; Neuladen würde ihn beenden.
refusal-Version = Der Host hat eine andere Version von Far Acre. Ihr braucht dieselbe.
refusal-NoTable = Diesen Tisch gibt es nicht (mehr).
refusal-Full = Der Tisch ist voll.
refusal-Kicked = Der Tischchef hat dich entfernt.
refusal-Replaced = Ein anderes Fenster oder Gerät hat deinen Platz übernommen.
refusal-Busy = Server überlastet. Versuch es gleich wieder.
refusal-Closed = Der Tisch ist jetzt zu.

## The table screen

tab-seats = Plätze
table = Dein Tisch
tab-game = Spiel
tab-invite = Einladen
tab-chat = Chat
lobby-invite = Schick Freunden den Link oder gib die freien Plätze an Bots.
lobby-get-ready = Wähl Spezies und Farbe und melde dich dann bereit.
lobby-open-seats = Die freien Plätze müssen noch besetzt werden.
lobby-starting = Alle sind bereit.
lobby-watching = Du schaust zu. Nimm Platz, um mitzuspielen.
lobby-speed = Die Uhr läuft mit { $speed }-fachem Tempo.
stand-in = Ein Bot vertritt Abwesende
stand-in-wait = { $seconds ->
    [0] Sofort
   *[other] Nach { $seconds } s
}
bots-turns = Züge der Bots
bots-fast = Schnell
bots-slow = Echtzeit
seat-open = Platz frei
is-ready = Bereit
is-not-ready = Noch nicht
ready = Bin bereit
unready = Doch nicht bereit
sit-here = Hinsetzen
take-colour = Diese Farbe nehmen
add-player = Spieler hinzufügen
remove-player = Entfernen
just-watch = Zuschauen
add-bot = Bot dazu
give-seat = An { $name } geben
open-seat = Platz freigeben
fill-with-bots = Mit Bots füllen
kick = Rauswurf
sure = Sicher?
kick-named = { $name } kicken
leave-table = Tisch verlassen
close-table = Tisch schließen
spectators = { $count ->
    [0] Keine Zuschauer
    [one] 1 Zuschauer
   *[other] { $count } Zuschauer
}
ping = { $ping } ms
chat-hint = Sag etwas, oder /w NAME zum Flüstern
chat-line = { $name }: { $text }

## Invitations

invite = Freunde einladen
invite-blurb-players = Wer diesen Link und ein etwaiges Passwort hat, kann Platz nehmen.
invite-blurb = Wer diesen Link und ein etwaiges Passwort hat, kann Platz nehmen oder zuschauen.
invite-key-blurb = Freunde fügen diesen Schlüssel unter Spiel beitreten ein, im Fenster oder im Browser.
invite-own-page = Einen Link, der in jedem Browser läuft, findest du unter Andere Wege.
share-link = Link senden
other-ways = Andere Wege
back-to-link = Zurück zum Link
relay-seeking = Das Relay wird gesucht… Dauert das länger, prüfe deine Verbindung. Vielleicht ist auch das Relay ausgefallen.
relay-public = Ein kostenloses Relay der iroh-Entwickler überträgt das Spiel, verschlüsselt.
relay-own = Das Relay { $name } überträgt das Spiel, verschlüsselt.
relay-lost = Das Relay ist nicht erreichbar. Das Spiel versucht es weiter, und nichts geht verloren.
relay-slow = Die Verbindung ist langsam. Vielleicht drosselt das Relay sie.
big-screen = Als großer Bildschirm
big-screen-blurb = Alle im selben Raum? Dieser Bildschirm zeigt das Spiel, und jeder spielt am Handy.
big-screen-title = Scannen und mitspielen
big-screen-first = Richte deine Handykamera auf den Code.
big-screen-leader = { $name } wählt das Spiel und kann mit Bots auffüllen.
big-screen-off = Hier mitspielen
notify-me = Benachrichtigen, wenn ich dran bin
alert-started = Das Spiel hat begonnen
alert-waiting = Der Tisch wartet auf dich
reach-ThisComputer = Dieser Computer
reach-ThisNetwork = Dieses Netz
reach-Internet = Internet
short-code = Kurzcode
table-code = Tischcode
copy-link = Link kopieren
copy-key = Schlüssel kopieren
link-copied = Der Link ist kopiert. Schick ihn deinen Freunden.
link-not-copied = Hier gibt es keine Zwischenablage. Lass sie den Code scannen.
hosting-advice = Dieser Link braucht kein Relay, gilt aber nur in diesem Netz. Ein Tunnel liefert einen, der überall gilt.
hosting-no-browsers = Für diesen Link brauchen Freunde das Spiel. Für einen, der im Browser läuft, nimm ein fertiges Paket oder „cargo xtask host“.
hosting-internet = Dieser Link geht überall, solange dein Fenster offen ist.
tunnel-open = Tunnel starten
tunnel-opening = Starte…
tunnel-opened = Tunnel steht
tunnel-not-installed = Ein Tunnel braucht Cloudflares Gratisprogramm cloudflared. Installier es und versuch es neu.
tunnel-failed = cloudflared hat ohne Adresse aufgehört. Ist dieser Computer online?

## Why a request did nothing

complaint-leader-only = Das darf nur der Tischchef.
complaint-game-in-progress = Das lässt sich im Spiel nicht ändern.
complaint-seat-taken = Der Platz wurde gerade besetzt.
complaint-not-your-seat = Nicht dein Platz.
complaint-bad-text = Der Text ist nicht sendbar.
complaint-too-talkative = Nicht so schnell: Warte kurz, bevor du mehr sagst.
complaint-out-of-range = Das erlaubt der Tisch nicht.
complaint-players-only = Nur Spieler pausieren.

## In the game

waiting = Warte auf die anderen…
prompt-waiting = Warte auf { $names }.
prompt-watching = { $phase }: Warten auf { $names }.
prompt-stand-in = Ein Bot vertritt dich. Drück irgendetwas, um zu übernehmen.
turn-title-named = { $name } ist dran: { seconds-in-full }
production-title-named = Ernte von { $name }
mark-away = Abwesend
mark-stand-in = Vertretung
game-goes-on = Das Spiel läuft
table-pause = Tisch pausieren (noch { $left })
table-vote-pause = Pause wünschen
table-resume = Weiter wünschen
menu = Menü
pause-wanted = Pausenwunsch von { $names }. Im Menü kannst du mitstimmen.
paused-by = { $name } hat pausiert
paused-for = Weiter in { $seconds } s oder wenn die Person will. { $needed ->
    [one] Eine Stimme verkürzt oder verlängert
   *[other] { $needed } Stimmen verkürzen oder verlängern
} die Pause.
paused-by-vote = Die Mehrheit will eine Pause. Sie dauert, solange das so bleibt.
deserted = Kein Spieler verbunden.
recovering = Warten auf die Mitspieler
recovering-blurb = Es geht weiter, wenn alle Spieler zurück sind, oder mit { $needed ->
    [one] deiner Stimme
   *[other] { $needed } Stimmen
} auch ohne sie.
vote-go-on = Weiter ({ $votes })
vote-stay = Warten ({ $votes })
leave-question = Spiel verlassen?
leave-no = Weiterspielen
leave-yes = Verlassen
leave-warning-guest = Ein Bot vertritt dich. Mit Rückkehr im Hauptmenü bekommst du deinen Platz wieder.
leave-warning-host = Dein Computer hostet das Spiel, es stoppt also für alle. Rückkehr im Hauptmenü öffnet es wieder.
close-question = Fenster schließen?
close-warning-lobby = Dein Computer hostet diesen Tisch, er schließt also für alle.
close-no = Offen lassen
close-yes = Schließen
rematch = Revanche
to-table = Zurück zum Tisch
verdict-pending = Prüfe die Würfel des Hosts…
verdict-fair = Geprüft: Jeder Wurf kam aus dem Geheimnis, auf das sich der Host festlegte.
verdict-unfair = Dem Spiel ist nicht zu trauen: { $why }.

## Talk, and a server's say

whisper-line = { $name } (an { $to }): { $text }
phrase-hello = Hallo!
phrase-luck = Viel Glück!
phrase-played = Gut gespielt!
phrase-food = Brauche Nahrung.
phrase-energy = Brauche Energie.
phrase-thanks = Danke!
phrase-sorry = Tut mir leid!
complaint-fixed = Das hat der Server für diesen Tisch festgelegt.
complaint-muted = Die Moderation hat dich stummgeschaltet.
complaint-no-whispers = An diesem Tisch wird nicht geflüstert.
complaint-no-such-name = Niemand mit diesem Namen ist am Tisch.
refusal-Banished = Der Server hat dich von seinen Tischen ausgeschlossen.
paused-by-server = Die Serververwaltung hat das Spiel angehalten.
lobby-quick = Das Spiel beginnt gleich von selbst, mit Bots auf leeren Plätzen.

several-links = Darin steht mehr als ein Link. Füg nur den ein, den du meinst.
refusal-SignedOut = Dieser Platz gehört einem Konto, das hier nicht mehr angemeldet ist. Melde dich an, oder folge dem Link noch einmal als Gast.
table-cannot-save = Der Host kann den Tisch nicht speichern. Das Ende wartet darauf.
give-lead = Chef
lobby-give-lead-question = { $name } zum Tischchef machen? Drück noch einmal.
lobby-unseat-question = Dafür stimmen, dass { $name } Platz und Leitung verliert?
go-on-without = Nicht warten
lobby-leader-away = { $name } leitet und ist weg. Warte oder stimm ab.
lobby-leave-question = Den Tisch verlassen? Drück noch einmal, um zu gehen.
tunnel-stopped = Der Tunnel ist zu. Starte ihn neu für einen neuen Link.
tunnel-no-config = Die Tunnel-Einstellungen sind nicht schreibbar: { $why }.
refusal-NeedsPassword = Dieser Tisch hat ein Passwort. Gib es auf seiner Seite beim Server ein.
not-hosted = Der Tisch lässt sich nicht eröffnen: { $cause }.
