## Numbers and dates

thousands-separator = { "." }
decimal-separator = { "," }
colon = :
and = { $first } und { $second }
money = { $amount } $
percent = { $share } %
ordinal = { $place }.
last-place = Letzter
month = { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sept.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
}
date = { $day }. { $month } { $year }
date-and-time = { $date }, { $time } UTC
just-now = gerade
minutes-ago = vor { $count } Min.
hours-ago = vor { $count } h

## Species, colours and roles

species-human = Mensch
species-pipwing = Pipwing
species-tinker = Tinker
species-sloam = Sloam
species-velvet = Velvet
species-cairn = Cairn
species-prickle = Prickle
species-drift = Drift
colour-red = Rot
colour-blue = Blau
colour-jade = Jade
colour-gold = Gold
colour-violet = Violett
colour-white = Weiß
colour-orange = Orange
colour-sky = Hellblau
role-restricted = Eingeschränkt
role-novice = Neuling
role-apprentice = Lehrling
role-adept = Könner
role-moderator = Moderator
role-administrator = Administrator

## Words that several pages share

sign-in = Anmelden
sign-up = Konto anlegen
name = Name
password = Passwort
send = Senden
set = Festlegen
player = Spieler
players = Spieler
place = Platz
score = Punkte
class = Klasse
classes = Klassen
games = Spiele
tables = Tische
tournaments = Turniere
news = Neuigkeiten
lobby = Lobby
inbox = Postfach
reports = Meldungen
administration = Verwaltung
audit-log = Protokoll
records = Rekorde
manual = Handbuch
about = Über diesen Server
terms = Bedingungen
rating = Wertung
career = Laufbahn
points = Punkte
duel-ladder = Duelle
best-colony = Beste Kolonie
provisional = vorläufig
rated = Gewertet
older = Ältere
since = Seit { $date }
list-empty = Noch steht niemand auf dieser Liste.
open-a-table = Tisch eröffnen
go-to-table = Zum Tisch
join = Beitreten
watch = Zusehen
quick-match = Schnelles Spiel
round-of = Runde { $round } von { $rounds }
from-server = Server
deleted-account = (gelöschtes Konto)

## The header and the footer

logo = Far Acre: die Lobby
nav-you = Du
nav-sections = Bereiche
nav-information = Informationen
nav-language = Sprache
unread = { $count ->
   *[other] ungelesen
}
account = Konto
daily = Tagesaufgabe
top-lists = Bestenlisten
play-bots = Gegen Bots spielen
back-to-lobby = Zurück zur Lobby
title-not-found = Hier ist nichts
title-failed = Das hat nicht geklappt

## The manual's tabs

manual-playing = Spielen
manual-rules = Regeln
manual-online = Online
manual-community = Community
manual-rule-files = Regeldateien
manual-api = API

## About the server

about-status = Status
about-connected = Verbunden
about-playing = { $count } im Spiel
about-accounts = Angelegte Konten
about-games = Gespielte Spiele
about-uptime = Far Acre { $version }, in Betrieb seit { $time }.
about-switches = Neue Konten sind { $sign_ups ->
    [true] möglich
   *[false] gesperrt
}, und neue Tische sind { $tables ->
    [true] möglich
   *[false] gesperrt
}.
about-credits = Danksagung
about-remake = Far Acre ist ein Remake von M.U.L.E., das 1983 bei Ozark Softscape entstand. Es steht in keiner Verbindung zu dessen Machern oder Eigentümern.
about-sources = Die Regeln verdanken wir Kroahs Notizen. Der Planetengenerator folgt Amaster, dieser Server und seine Wertungen folgen Almonaster, und der lebendige Planet folgt Widelands.
about-licence = Code, Texte, Bilder und Musik stammen von uns und stehen unter der MIT- oder der Apache-2.0-Lizenz. Die Schrift ist Noto Sans.
terms-none = Der Betreiber dieses Servers hat keine Bedingungen festgelegt.

## Signing up and in, and the account

account-title = Dein Konto
account-profile = Profil
account-species = Spezies
account-colour = Farbe, wenn sie frei ist
account-motto = Motto
account-victory-line = Was du nach einem Sieg sagst
account-save = Profil speichern
account-name = Dein Name
account-rename = Umbenennen
account-present-password = Bisheriges Passwort
account-new-password = Neues Passwort
account-change-password = Passwort ändern
account-device = Dieses Gerät
account-add-player = Weiteren Spieler hinzufügen
account-play-as = Als <bdi>{ $name }</bdi> spielen
account-sign-out = Abmelden
account-sign-ins = Wo du angemeldet bist
account-program = Das Spiel oder ein Programm
account-sign-in-dates = Seit { $made }, zuletzt benutzt am { $used }
account-this-sign-in = Diese hier
account-revoke = Widerrufen
account-blocked = Blockiert
account-data = Deine Daten
account-export = Alles herunterladen
account-delete = Konto löschen
account-delete-warning = Dein Name, dein Profil und deine Nachrichten sind dann für immer weg. Deine Plätze bleiben ohne Namen in den Ergebnissen.
account-delete-password = Dein Passwort, zur Sicherheit
account-delete-confirm = Endgültig löschen
terms-accept = Ich akzeptiere die Bedingungen des Betreibers
terms-read = Bedingungen lesen
banned-password-again = Gib für beides das Passwort noch einmal ein.
banned-export = Meine Daten herunterladen
banned-delete-warning = Name, Profil und Nachrichten sind dann für immer weg.
sign-in-newcomer = Neu hier? <a href="{ $link }">Leg ein Konto an</a> oder <a href="lobby">spiel als Gast</a>.
sign-up-why = Mit einem Konto bekommst du Wertungen, ein Profil und Turniere. Deine Spiele als Gast in diesem Browser kommen mit.
sign-up-password = Passwort, mindestens 8 Zeichen
sign-up-no-address = Wir fragen nach keiner Adresse, also verwahre das Passwort gut: Nur der Betreiber kann es zurücksetzen.
sign-up-submit = Anlegen
sign-up-closed = Neue Konten sind vorerst gesperrt. Du kannst weiter <a href="lobby">als Gast spielen</a>.

## Administration

admin-roles = Rollen und Sperren
admin-switches = Schalter
admin-allow-sign-ups = Neue Konten erlauben
admin-allow-tables = Neue Tische erlauben
admin-quick-class = Klasse für das schnelle Spiel
admin-set-switches = Schalter übernehmen
admin-broadcast = Durchsage
admin-broadcast-send = Durchsagen
admin-broadcast-label = An die Lobby und alle Tische
admin-drain = Auslaufen lassen
admin-draining = Der Server stoppt, wenn sein letztes Spiel vorbei ist.
admin-drain-cancel = Abbrechen
admin-drain-hint = Kein neues Spiel beginnt, und nach dem letzten stoppt der Server.
admin-drain-start = Auslaufen lassen und stoppen
admin-drain-warning = Läuft kein Spiel, stoppt der Server sofort, und nur sein Betreiber kann ihn wieder starten.
admin-drain-confirm = Ja, auslaufen lassen
admin-database = Datenbank
admin-back-up = Jetzt sichern
admin-rebuild = Wertungen neu berechnen
admin-backups = Sicherungen
admin-kilobytes = { $count } kB
admin-restore-hint = Eine Wiederherstellung sichert zuerst, was sie ersetzt. Laufende Spiele gehen weiter.
admin-sure = Ich bin sicher
admin-restore = Wiederherstellen
admin-discard = Verwerfen
admin-table-count = { $count ->
    [one] { $count } Tisch
   *[other] { $count } Tische
}
admin-resume = Fortsetzen
admin-pause = Anhalten
admin-end = Beenden
admin-end-warning = Der Tisch schließt, und ein Spiel daran geht verloren.
admin-end-confirm = Endgültig beenden
admin-other-table = Ein anderer, nach seinem Code
job-backup = Sicherung
job-restore = Wiederherstellung
job-rebuild = Neuberechnung
job-running = läuft.
job-saved = Gespeichert als { $name }.
job-restored = { $name } ist wiederhergestellt. Der ersetzte Stand liegt in { $replaced }.
job-rebuilt = Gezählte gewertete Spiele: { $games }. Korrigierte Konten: { $corrected }.
audit-command-line = Die Kommandozeile
news-post = Neuigkeit veröffentlichen
news-headline = Überschrift
news-text = Text
news-submit = Veröffentlichen
news-withdraw = Zurückziehen
news-withdraw-warning = Sie wird gelöscht.
news-withdraw-confirm = Endgültig zurückziehen
news-none = Noch keine Neuigkeiten.

## Classes

classes-title = Spielklassen
classes-on-offer = Im Angebot
classes-hint = Eine Klasse ist ein Regelsatz mit Namen. Spiele in den Klassen des Servers können gewertet werden.
class-speed = { $speed }-faches Tempo
class-cap = Bis zu { $count } zugleich
class-rules = Regeln
class-cap-label = Spiele zugleich
class-retire = Einstellen
class-retire-warning = In dieser Klasse lässt sich dann kein Tisch mehr eröffnen.
class-retire-confirm = Endgültig einstellen
class-new = Eine neue Klasse
class-rule-file = Regeldatei
class-rules-hint = Siehe <a href="manual/rule-files">Regeldateien</a>. Die Regeln einer Klasse ändern sich nie.
class-speed-label = Tempo
class-most-games = Höchstzahl gleichzeitiger Spiele
class-listed = Für alle gelistet und gewertet
class-group = Ihre Gruppe, falls gelistet
class-submit = Klasse anlegen
class-private-instead = Alle dürfen <a href="tables/new">einen privaten Tisch</a> mit eigenen Regeln eröffnen.

## The daily challenge

daily-title = Tagesaufgabe { $number }
daily-hint = Planet, Sonderregel und Rivalen sind bis Mitternacht UTC für alle gleich. Glück und Crystite sind in jedem Spiel anders, also kann niemand vorausschauen.
daily-again = Noch einmal, zur Übung
daily-play = Ersten Versuch spielen
daily-sign-in = Anmelden und für die Liste spielen
daily-first-tries = Erste Versuche
daily-game = Spiel
daily-unfinished = nicht beendet
daily-replay = Replay
daily-previous = Der Tag davor
daily-today = Heute

## The lobby and the inbox

lobby-play = Spielen
lobby-welcome-back = Willkommen zurück, <bdi>{ $name }</bdi>
lobby-welcome = Willkommen auf <bdi>{ $server }</bdi>
lobby-rating = Deine Wertung ist { $rating }{ $provisional ->
    [true] , noch vorläufig.
   *[false] .
}
lobby-guest = Spiel als Gast. Legst du später ein Konto an, kommen deine Spiele mit.
lobby-mine = Meine Spiele
lobby-open = Offene Tische
lobby-open-none = Gerade wartet niemand. Ein schnelles Spiel beginnt in weniger als einer Minute.
lobby-to-watch = Spiele zum Zusehen
lobby-to-watch-none = Gerade läuft keines. Zu den <a href="games">letzten Spielen</a> gibt es Replays.
lobby-replace-bot = Platz eines Bots nehmen
chat = Chat
chat-label = An die Lobby
chat-sign-in = <a href="sign-in">Melde dich an</a>, um mitzureden.
chat-none = Alles ist ruhig.
phrase-hello = Hallo!
phrase-game = Wer will spielen?
phrase-played = Gut gespielt!
phrase-back-soon = Bin gleich zurück.
inbox-to = An
inbox-new = Neu
inbox-none = Noch nichts.
inbox-hint = Um <a href="players">einem Spieler</a> zuzuflüstern oder zu antworten, öffne seine Seite.

## Tables

table-title = Tisch { $code }
table-of-host = Tisch von { $name }
table-custom-rules = Hausregeln
table-over = Spiel vorbei
table-full = Voll
table-open-seats = { $count ->
    [one] { $count } freier Platz
   *[other] { $count } freie Plätze
}
table-rating-from = Wertung ab { $rating }
table-rating-up-to = Wertung bis { $rating }
table-completion-from = Abschlussquote ab { $least } %
table-block-list = Blockierliste
table-no-whispers = Kein Flüstern
table-people = Am Tisch:
table-empty = Noch hat niemand Platz genommen
table-password = Das Passwort des Tischs
table-replace-bot = Platz eines Bots nehmen, ohne Wertung
table-installed-game = Wähl im installierten Spiel „Spiel beitreten“ und füge <a href="t/{ $code }">den Link dieses Tischs</a> ein, oder melde dich dort an und such ihn in der Lobby.
table-installed-game-password = Damit der Link dort funktioniert, melde dich hier und dort an und gib das Passwort zuerst hier ein.
new-table-game = Das Spiel
new-table-own-rules-option = Eigene Regeln, siehe unten
new-table-title = Titel
new-table-people = Plätze für Menschen (leer für alle; Bots nehmen den Rest)
new-table-private = Privat: nur für alle, die den Link haben
new-table-always-private = Dein Tisch wird privat, für alle, die den Link haben.
new-table-sign-in = <a href="{ $link }">Melde dich an</a>, um einen in der Lobby zu listen.
new-table-who = Wer kommen darf
new-table-lowest-rating = Niedrigste Wertung
new-table-highest-rating = Höchste Wertung
new-table-lowest-completion = Niedrigste Abschlussquote, in Prozent
new-table-block-list = Gäste und von mir blockierte Spieler fernhalten
new-table-own-rules = Eigene Regeln
new-table-rule-file = Eine Regeldatei
new-table-rules-hint = Siehe <a href="manual/rule-files">Regeldateien</a>. So ein Spiel wird nicht gewertet, und erst ein Lehrling darf es in der Lobby listen.
new-table-submit = Den Tisch eröffnen

## Players and moderation

player-owner = Eigentümer
player-banned = Gesperrt
player-on-winning = Nach einem Sieg:
player-edit = Dein Profil bearbeiten
player-rated-games = Gewertete Spiele
player-completion = Abschlussquote
player-places = Platzierungen
player-fourth-or-lower = ab 4.
player-best = Rekord
player-history = Verlauf
player-history-none = Noch keine beendeten Spiele.
player-talk = Reden
player-whisper = Flüstern
player-block-or-report = Blockieren oder melden
player-block-hint = Eine Blockierung verbirgt Chat und Flüstern dieses Spielers vor dir.
player-unblock = Blockierung aufheben
player-block = Blockieren
player-report-reason = Was ist passiert?
player-report-hint = Ein Moderator sieht das Profil, die Titel der Tische und was dieser Spieler zuletzt vor dir gesagt hat.
player-report = Melden
players-search-label = Ein Name oder sein Anfang
players-search = Suchen
players-newest = Die Neuesten
players-none = Kein Name beginnt so
players-found = Gefunden
moderation = Moderation
moderation-muted-until = Stummgeschaltet bis { $time }.
moderation-note = Eine Notiz fürs Protokoll
moderation-unmute = Stummschaltung aufheben
moderation-mute-day = Einen Tag stumm
moderation-mute-day-confirm = Für einen Tag stummschalten
moderation-mute-month = 30 Tage stumm
moderation-mute-month-confirm = Für 30 Tage stummschalten
moderation-mute-warning = Die Zeilen dieses Spielers im Lobby-Chat sind dann für immer weg.
moderation-unban = Sperre aufheben
moderation-ban = Sperren
moderation-ban-warning = Dieser Spieler verliert seine Plätze, seine Turniere und seine Zeilen im Lobby-Chat.
moderation-ban-confirm = Spieler sperren
moderation-role = Rolle
moderation-set-role = Rolle festlegen
moderation-reported-by = Gemeldet von
moderation-their-table = Tisch dieses Spielers
moderation-remove-title = Titel entfernen
moderation-remove-title-warning = Der Tisch heißt dann nach seinem Code, und sein Gastgeber erfährt es.
moderation-remove-title-confirm = Entfernen
moderation-dismiss = Abweisen
moderation-dismiss-warning = Die Meldung wird geschlossen, und ihr Verfasser erfährt es.
moderation-dismiss-confirm = Meldung abweisen
moderation-none = Keine Meldung wartet. Um jemanden stummzuschalten oder zu sperren, öffne <a href="players">seine Seite</a>.

## Finished games

games-title = Letzte Spiele
games-as-guest = Deine, als Gast
games-keep = <a href="sign-up">Leg ein Konto an</a>, um sie zu behalten.
games-all = Von allen
games-none = Noch ist kein öffentliches Spiel zu Ende.
game-custom = Hausregeln
game-summary = <bdi>{ $class }</bdi>, eine Kolonie mit { $colony }
result-title = Spiel: { $class }
result-colony = Eine Kolonie mit { $colony }
result-no-food = Die Kolonie ist verhungert
result-no-energy = In der Kolonie ging das Licht aus
result-rounds = { $count ->
    [one] { $count } Runde
   *[other] { $count } Runden
}, beendet am { $time }.
result-winner-says = Der Sieger sagt:
result-unrated = Nicht gewertet. { $cause }
result-watch = Replay ansehen
result-download = Herunterladen
result-won = Gewonnen
result-lost = Verloren
result-team = Team { $letter }, Durchschnitt { $mean }
result-conceded = aufgegeben
result-bot = Bot
result-left = hat das Spiel verlassen
result-no-account = ohne Konto
result-change = <b>{ $change }</b> auf { $after }
result-hint = Nur angemeldete Menschen werden gewertet, und nur untereinander. Im Handbuch stehen <a href="manual/community#scores">die Formeln</a>.
unrated-cooperative = Alle haben gemeinsam für das Ziel der Kolonie gespielt.
unrated-unlisted = Es wurde in keiner gelisteten Klasse gespielt.
unrated-known-map = Seine Karte war bekannt.
unrated-too-few = Es waren keine zwei angemeldeten Menschen dabei.
unrated-one-side = Die angemeldeten Menschen waren alle auf einer Seite.

## Why a score changed

why-beat = Sieg gegen { $count } Rivalen mit Wertung { $ratings }.
why-tied = Gleichstand mit { $count } Rivalen mit Wertung { $ratings }.
why-lost = Niederlage gegen { $count } Rivalen mit Wertung { $ratings }.
why-rose-anyway = Sie stieg trotzdem, denn jedes Spiel macht den Server sicherer.
why-career-left = Wer geht, verliert das meiste, was ein Rivale hätte nehmen können.
why-career-tied = Ein Gleichstand ändert nichts.
why-career-won = Ein Sieg bringt umso mehr, je höher die Laufbahn des Verlierers ist.
why-career-lost = Eine Niederlage kostet umso weniger, je höher die Laufbahn des Siegers ist. Sie fällt nie unter 10.
why-career-mixed = Von den Besiegten gewonnen, an die Besseren verloren.
why-points-rivals = +½ × { $beaten } besiegt, −½ × { $lost_to } unterlegen.
why-points-left = −1 fürs Verlassen, { $rivals }
why-points-shared = +¼ für einen geteilten Sieg, { $rivals }
why-points-won = +1 für den Sieg, { $rivals }
why-duel = Je weiter der Sieger unter dem Verlierer stand, desto mehr steht auf dem Spiel. Neulinge bewegen sich schneller.
why-weight = Es zählte als { $share } % eines Spiels, da sich diese Rivalen in den letzten 30 Tagen begegnet sind.

## Top lists and records

top-nav = Listen
top-leaders = Die Spitze
top-duels = Duelle
top-rating-meaning = Wie stark ein Spieler nach sicherer Einschätzung des Servers ist. Sie ist zehn Spiele lang vorläufig.
top-career-meaning = Sie wächst beim Spielen, am meisten durch Siege gegen Bessere. Mit 30 bist du Lehrling, mit 100 Könner.
top-duel-meaning = Für Spiele mit genau zwei Menschen. Alle beginnen bei 500.
top-points-meaning = Einer für einen Sieg, ein halber je besiegtem Rivalen und ein halber Abzug je Rivale vor dir.
top-colony-meaning = Die reichsten Kolonien in öffentlichen Spielen der gelisteten Klassen.
records-best-score = Bestes Ergebnis
records-by = von <bdi>{ $name }</bdi>
records-guest = { $name } (Gast)
records-none = Noch nichts

## Tournaments

tournaments-yours = Deine
tournaments-current = Laufende
tournaments-none = Gerade läuft keines.
tournaments-finished = Beendete
tournaments-organise = Eines veranstalten
tournaments-description = Beschreibung: wann gespielt wird und für wen
tournaments-rounds = Runden
tournaments-takes-requests = Alle dürfen um Teilnahme bitten
tournaments-submit = Ankündigen
tournament-over = Beendet
tournament-gathering = Sucht Spieler
tournament-round-of = Runde { $round } von { $rounds }
tournament-open = Offen für Anfragen
tournament-by-invitation = Auf Einladung
tournament-run-by = Veranstaltet von
tournament-scoring = Die Plätze bringen 3, 2, 1 und 0 Punkte. Bei Gleichstand zählen die Anteile am Vermögen jeder Kolonie.
tournament-start-round = Runde { $round } starten
tournament-finish = Turnier beenden
tournament-finish-warning = Der Stand wird endgültig, und es gibt keine weiteren Runden.
tournament-finish-confirm = Ja, beenden
tournament-withdraw = Aussteigen
tournament-withdraw-warning = Du gibst jeden wartenden Tisch auf, und nur der Veranstalter kann dich wieder aufnehmen.
tournament-withdraw-confirm = Ja, aussteigen
tournament-take-back = Anfrage zurückziehen
tournament-accept = Einladung annehmen
tournament-decline = Ablehnen
tournament-decline-warning = Die Einladung verfällt.
tournament-decline-confirm = Ja, ablehnen
tournament-play-too = Selbst mitspielen
tournament-ask = Um Teilnahme bitten
tournament-sign-in = Anmelden und mitspielen
tournament-standings = Stand
tournament-nobody = Noch ist niemand dabei.
tournament-share = Anteil
tournament-teams = Teams
tournament-team = Team
tournament-no-tables = Der Veranstalter startet jede Runde, und die Spieler erfahren es im Postfach.
tournament-round = Runde { $round }
tournament-result = Ergebnis
tournament-voided = Annulliert
tournament-void = Annullieren
tournament-void-warning = Der Tisch schließt, und seine Spieler bekommen in dieser Runde keine Punkte.
tournament-void-confirm = Endgültig annullieren
tournament-roster = Teilnehmer
tournament-invite-label = Spieler nach Namen einladen
tournament-invite = Einladen
tournament-admit = Aufnehmen
tournament-remove = Entfernen
tournament-remove-warning = Der Spieler erfährt es und verliert jeden wartenden Tisch.
tournament-remove-confirm = Spieler entfernen
entrant-playing = spielt mit
entrant-asking = fragt an
entrant-invited = eingeladen
entrant-withdrawn = ausgestiegen

## Notices, which say what a form did

notice-done = Erledigt.
notice-welcome = Willkommen. Deine Spiele als Gast stehen in deinem Verlauf.
notice-signed-out = Du bist abgemeldet.
notice-profile-saved = Dein Profil ist gespeichert.
notice-renamed = Dein Name ist geändert.
notice-password-changed = Dein Passwort ist geändert, und deine anderen Geräte sind abgemeldet.
notice-revoked = Das Gerät ist abgemeldet.
notice-account-deleted = Dein Konto ist gelöscht.
notice-switches-set = Die Schalter sind übernommen.
notice-broadcast = Es ging an die Lobby und an alle Tische.
notice-backup-discarded = Die Sicherung ist verworfen.
notice-whispered = Deine Nachricht ist gesendet.
notice-unblocked = Die Blockierung ist aufgehoben.
notice-blocked = Von diesem Spieler hörst du nichts mehr.
notice-class-made = Die Klasse ist spielbereit.
notice-class-retired = Die Klasse ist eingestellt.
notice-cap-changed = Die Obergrenze ist geändert.
notice-sanctioned = Erledigt und im Protokoll vermerkt.
notice-role-changed = Die Rolle ist geändert.
notice-title-removed = Der Titel ist entfernt.
notice-news-posted = Sie ist veröffentlicht.
notice-news-withdrawn = Sie ist zurückgezogen.
notice-reported = Danke. Ein Moderator sieht es sich an.
notice-report-settled = Die Meldung ist erledigt.
notice-tournament-announced = Es ist angekündigt. Sammle die Spieler und starte dann die erste Runde.
notice-tournament-joined = Du bist dabei.
notice-tournament-asked = Der Veranstalter hat deine Anfrage.
notice-tournament-left = Du bist nicht mehr dabei.
notice-invited = Die Einladung ist gesendet.
notice-round-paired = Die Runde ist ausgelost, und ihre Spieler sind benachrichtigt.
notice-table-void = Der Tisch ist annulliert. Seine Spieler sind benachrichtigt und bekommen keine Punkte.
notice-tournament-over = Das Turnier ist vorbei.

## Errors in a request

error-empty-field = Das Feld „{ $field }“ darf nicht leer sein.
error-long-field = Das Feld „{ $field }“ darf { $most } Zeichen haben und hat { $length }.
error-number-field = Das Feld „{ $field }“ muss eine Zahl von { $least } bis { $most } sein.
error-not-json = Der Inhalt muss ein JSON-Objekt sein.
error-too-large = Eine Anfrage hat höchstens { $most } Bytes.
error-stale-form = Das Formular war veraltet oder kam von einer anderen Seite. Sende es von hier noch einmal, mit erlaubten Cookies.
error-invalid-rules = Die Regeln sind ungültig: { $cause }.
error-table-action = Die Aktion muss pause, resume oder end sein.
error-sanction-action = Die Aktion muss mute-day, mute-month, unmute, ban oder unban sein.
error-entrant-action = Die Aktion muss admit, remove oder team sein.

## Errors of accounts and roles

error-sign-in-first = Melde dich zuerst an.
error-sign-in-ended = Melde dich neu an: Diese Anmeldung ist abgelaufen.
error-unencrypted = Diese Verbindung ist nicht verschlüsselt, daher nimmt der Server darüber kein Passwort an. Nutze seine https://-Adresse oder bitte den Betreiber, eine einzurichten, wie es die Seite Hosting im Handbuch beschreibt. Als Gast kannst du trotzdem spielen.
error-banned = Dieses Konto ist gesperrt. Du kannst seine Daten noch herunterladen oder es löschen.
error-accept-terms = Bitte akzeptiere die Bedingungen des Betreibers.
error-sign-ups-off = Neue Konten sind vorerst gesperrt.
error-wrong-password = Das Passwort ist falsch.
error-password-length = Ein Passwort hat { $least } bis { $most } Zeichen.
error-unknown-name = Hier hat niemand diesen Namen.
error-name-empty = Ein Name darf nicht leer sein.
error-name-long = Ein Name hat höchstens { $most } Zeichen.
error-name-unprintable = Ein Name darf keine Steuer- oder Richtungszeichen enthalten.
error-name-characters = Ein Name darf Buchstaben, Ziffern, Leerzeichen und die Satzzeichen einer Tastatur enthalten.
error-name-reserved = Dieser Name ist reserviert.
error-name-taken = Dieser Name ist vergeben.
error-name-alike = Dieser Name ähnelt zu sehr dem eines anderen Spielers.
error-delete-owner = Das Konto des Eigentümers lässt sich nicht löschen. Mach zuerst ein anderes zum Eigentümer.
error-restricted = Ein eingeschränktes Konto darf das nicht.
error-for-apprentices = Das ist für Lehrlinge, deren Laufbahn bei 30 oder mehr steht.
error-for-adepts = Das ist für Könner, deren Laufbahn bei 100 oder mehr steht.
error-for-moderators = Das ist für Moderatoren.
error-for-administrators = Das ist für Administratoren.
error-muted = Ein Moderator hat dich bis { $time } stummgeschaltet.
error-takes-no-whispers = Dieser Spieler nimmt von dir kein Flüstern an.
error-block-self = Du kannst dich nicht selbst blockieren.
error-block-limit = Du darfst { $most } Spieler blockieren.
error-report-self = Du kannst dich nicht selbst melden.
error-report-waiting = Deine letzte Meldung zu diesem Spieler wartet noch auf einen Moderator.
error-report-about-you = Eine Meldung über dich ist Sache eines anderen Moderators.
error-sanction-owner = Der Eigentümer kann nicht herabgestuft, stummgeschaltet oder gesperrt werden.
error-needs-higher-role = Dazu braucht es eine höhere Rolle als die des Spielers.
error-unknown-role = Diese Rolle gibt es nicht.

## Errors of tables and classes

error-table-closed = Dieser Tisch ist geschlossen.
error-table-signed-in-only = Dieser Tisch ist für angemeldete Spieler.
error-table-blocked = Der Gastgeber dieses Tischs hat dich blockiert.
error-seats-paired = Die Plätze sind für die hier ausgelosten Spieler. Andere können zusehen, sobald es beginnt.
error-others-daily = Das ist die Tagesaufgabe von jemand anderem.
error-seats-signed-in-only = Die Plätze sind für angemeldete Spieler.
error-rating-out-of-range = Deine Wertung, { $rating }, liegt außerhalb der Spanne dieses Tischs.
error-completion-too-low = Deine Abschlussquote, { $completion } %, liegt unter der Grenze dieses Tischs.
error-table-has-password = Dieser Tisch hat ein Passwort. Gib es bei seiner Zeile in der Lobby ein, oder öffne seinen Link.
error-table-password = Das ist nicht das Passwort des Tischs.
error-no-bot-seat = An diesem Tisch kann kein Bot seinen Platz abgeben.
error-waiting-tables = Du hast { $count } Tische, die auf Spieler warten. Nimm einen davon.
error-no-rules = Wähl eine Klasse oder gib eigene Regeln an.
error-private-instead = { $denial } Einen privaten Tisch dürfen alle eröffnen.
error-not-opened = Es wurde kein Tisch eröffnet: { $cause }.
error-draining = Der Server stoppt gleich und eröffnet keine neuen Tische.
error-tables-off = Neue Tische sind vorerst gesperrt.
error-games-off = Neue Spiele sind vorerst gesperrt.
error-no-game-on = An diesem Tisch läuft kein Spiel.
error-result-unrecorded = Das Ergebnis dieses Tischs ist noch nicht gespeichert.
error-game-unrecorded = Dieses Spiel ist nicht gespeichert. Ein gerade beendetes braucht einen Moment.
error-class-full = Diese Klasse ist voll. Ihre Grenze für gleichzeitige Spiele ist { $most }, derzeit sind es { $live }.
error-class-retired = Die Klasse dieses Tischs wurde eingestellt. Eröffne einen neuen Tisch, um wieder zu spielen.
error-class-listing = Nur ein Administrator kann eine Klasse listen.
error-class-limit = Es darf { $most } solche Klassen geben. Stell zuerst eine ein.
error-class-name-taken = Es gibt schon eine Klasse mit diesem Namen.
error-class-is-quick = Das schnelle Spiel nutzt diese Klasse. Wähl dafür zuerst eine andere.
error-quick-class-unlisted = Das schnelle Spiel braucht eine gelistete Klasse.

## Errors of tournaments

error-tournament-name-taken = Du veranstaltest schon ein Turnier mit diesem Namen.
error-tournament-limit = Du darfst { $most } Turniere zugleich veranstalten.
error-tournament-class = Ein Turnier braucht eine Klasse mit vier Plätzen und ohne Teams.
error-tournament-over = Dieses Turnier ist vorbei.
error-for-organiser = Das ist für den Veranstalter des Turniers.
error-tournament-full = Ein Turnier hat Platz für { $most } Spieler.
error-by-invitation = Dieses Turnier ist nur auf Einladung.
error-cannot-invite = Dieser Spieler kann nicht eingeladen werden.
error-on-roster = Dieser Spieler steht schon auf der Teilnehmerliste.
error-not-asking = Dieser Spieler hat nicht um Teilnahme gebeten.
error-round-unsettled = Ein Tisch dieser Runde hat noch kein Ergebnis. Warte darauf oder annulliere ihn.
error-no-rounds-left = Alle Runden sind gespielt.
error-too-few-entrants = Eine Runde braucht mindestens zwei Spieler.
error-game-begun = Dieses Spiel hat begonnen und bekommt ein Ergebnis, auch wenn seine Spieler gegangen sind.

## Errors of the server and its database

error-bug = Der Server ist auf einen Fehler gestoßen. Sein Betreiber findet die Einzelheiten im Log.
error-busy = Der Server ist beschäftigt. Versuch es gleich noch einmal.
error-database-locked = Die Datenbank ist durch ein anderes Programm oder eine andere Aufgabe gesperrt.
error-disk-full = Die Festplatte des Servers ist voll oder defekt, daher wurde nichts geändert.
error-disk-refused = Die Festplatte des Servers meldet einen Fehler: { $cause }.
error-database-corrupt = Die Datenbank ist beschädigt.
error-database-read-only = Der Server darf nicht in seine Datenbank schreiben.
error-database-unopened = Der Server kann seine Datenbank nicht öffnen.
error-database-foreign = Das ist keine Datenbank von Far Acre.
error-database-newer = Sie stammt von einem neueren Far Acre (Version { $found }; dieses kennt bis { $known }).
error-restoring = Eine Sicherung wird gerade wiederhergestellt. Versuch es gleich noch einmal.
error-restore-locked = Die Datenbank war gesperrt, daher wurde nichts wiederhergestellt.
error-backup-foreign = Diese Sicherung gehört zu einem anderen Server oder ist älter als das Konto des Eigentümers. Nichts wurde wiederhergestellt. Das Handbuch erklärt, wie ein Server umzieht.
error-backup-limit = Es gibt { $count } Sicherungen. Verwirf zuerst eine.
error-not-sure = Setz das Häkchen, um zu bestätigen.
error-job-running = Eine andere Aufgabe läuft gerade.
error-metrics = Die Metriken sind für den Rechner des Servers und für alle, die sein metrics_token haben.

## Limits

too-many = Zu viele { $what }. Warte ein wenig und versuch es noch einmal.
limit-requests = Anfragen von deiner Adresse
limit-wrong-links = falsche Links von deiner Adresse
limit-rule-files = Regeldateien zu prüfen
limit-sign-ups = neue Konten von deiner Adresse
limit-wrong-passwords = falsche Passwörter von deiner Adresse
limit-passwords = Passwörter von deiner Adresse
limit-tables-by-address = eröffnete Tische von deiner Adresse
limit-tables = eröffnete Tische
limit-guesses = falsche Passwörter für dieses Konto
limit-invitations = Einladungen an diesen Spieler
limit-changes = Änderungen auf einmal
limit-messages = Nachrichten auf einmal
limit-reports = Meldungen
limit-exports = Exporte

## Things that weren't found. Each key ends in the word that `AppError::not_found` is given.

no-such-backup = Diese Sicherung gibt es nicht.
no-such-class = Diese Klasse gibt es nicht.
no-such-entrant = Diesen Teilnehmer gibt es nicht.
no-such-item = Diese Neuigkeit gibt es nicht.
no-such-list = Diese Liste gibt es nicht.
no-such-open-report = Diese offene Meldung gibt es nicht.
no-such-page = Diese Seite gibt es nicht.
no-such-player = Diesen Spieler gibt es nicht.
no-such-profile = Dieses Profil gibt es nicht.
no-such-replay = Dieses Replay gibt es nicht.
no-such-report = Diese Meldung gibt es nicht.
no-such-sign-in = Diese Anmeldung gibt es nicht.
no-such-sign_in = Diese Anmeldung gibt es nicht.
no-such-table = Diesen Tisch gibt es nicht.
no-such-tournament = Dieses Turnier gibt es nicht.
no-such-unfinished-table = Diesen unbeendeten Tisch gibt es nicht.

## What an error calls a field. Each key ends in the field's name.

field-before = before
field-cap = Spiele zugleich
field-colour = Farbe
field-description = Beschreibung
field-group = Gruppe
field-headline = Überschrift
field-highest_rating = Höchste Wertung
field-lowest_completion = Niedrigste Abschlussquote
field-lowest_rating = Niedrigste Wertung
field-message = Nachricht
field-most_games = Höchstzahl gleichzeitiger Spiele
field-motto = Motto
field-name = Name
field-note = Notiz
field-number = Nummer
field-people = Plätze für Menschen
field-phrase = Satz
field-reason = Grund
field-rounds = Runden
field-species = Spezies
field-speed = Tempo
field-team = Team
field-terms = Bedingungen
field-text = Text
field-title = Titel
field-victory_line = Siegesspruch
