### Maschinell geschriebene Übersetzung; Korrekturen sind willkommen. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

## The lobby

community = Community
quick-match = Schnelles Spiel
listing-Mine = Meine Spiele
listing-Open = Offene Tische
listing-ToWatch = Zum Zusehen
listing-Classes = Neuer Tisch
listing-Mine-verb = Zurück
listing-Open-verb = Beitreten
listing-ToWatch-verb = Zusehen
listing-Mine-empty = Du hast hier an keinem Tisch einen Platz.
listing-Open-empty = Kein Tisch ist offen. Versuch ein schnelles Spiel oder eröffne einen.
listing-ToWatch-empty = Gerade spielt niemand.
table-round = Runde { $round } von { $rounds }
table-seats = { $count ->
    [one] 1 Platz frei
   *[other] { $count } Plätze frei
}
table-rated = gewertet
table-locked = Dieser Tisch hat ein Passwort
table-locked-blurb = Frag die Person, die ihn eröffnet hat.
table-own-rules = Wie bei dir eingestellt
table-of-a-guest = Der Tisch eines Gasts ist privat: Freunde kommen über den Link.
table-password-hint = Ein Passwort, wenn du magst
table-private = Privat: nur über den Link
server-silent = Der Server antwortet nicht wie eine Community. Neuer Versuch…
relieve-bot = Bot ablösen
asking-server = Der Server wird gefragt…
profile-rated = { $name } ({ $rating })
community-guest = Du bist Gast. Melde dich für gewertete Spiele an.
community-more = Profile, Bestenlisten, Turniere und Nachrichten gibt es auf { $server }
unread = { $count ->
    [one] 1 Nachricht wartet
   *[other] { $count } Nachrichten warten
} auf { $server }

## Signing in

sign-in = Anmelden
sign-up = Konto anlegen
sign-out = Abmelden
sign-in-title = Dein Konto
profiles-title = Wer spielt hier?
as-guest = Ein Gast
field-account = Name
field-password = Passwort
password-show = Passwort zeigen
password-hide = Passwort verbergen
sign-in-advice = Dieses Gerät merkt sich deine Anmeldung, aber nie dein Passwort.
sign-in-exposed = Dieser Server nutzt kein https, dein Passwort ist unterwegs lesbar. Nimm eines, das du sonst nirgends verwendest.
signed-out-elsewhere = Der Server hat dich abgemeldet. Melde dich neu an.
profile-not-kept = Die Anmeldung lässt sich nicht speichern: { $cause }.
terms = Bedingungen
terms-read = Bedingungen lesen
terms-accept = Einverstanden
terms-accepted = Bedingungen angenommen

## Ratings

decimal-separator = ,
ratings = Wertungen
score-rating = Wertung
score-career = Laufbahn
score-points = Punkte
score-duel = Duelle
seat-not-rated = Ohne Wertung
not-rated = Dieses Spiel wird nicht gewertet. { $cause }

table-over = Spiel vorbei
guest-history = Deine letzten Spiele. Legst du ein Konto an, stehen sie in dessen Profil.
server-daily-blurb = Dein erster Versuch kommt auf die Liste des Servers
