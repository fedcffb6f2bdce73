### A community server.

## The lobby

community = Community
quick-match = Quick match
listing-Mine = My games
listing-Open = Open tables
listing-ToWatch = To watch
listing-Classes = New table
listing-Mine-verb = Return
listing-Open-verb = Join
listing-ToWatch-verb = Watch
listing-Mine-empty = You have no seat at any table here.
listing-Open-empty = No table is open. Try a quick match, or open a new one.
listing-ToWatch-empty = Nobody is playing just now.
table-round = round { $round } of { $rounds }
table-seats = { $count ->
    [one] 1 open seat
   *[other] { $count } open seats
}
table-rated = rated
table-locked = This table has a password
table-locked-blurb = Ask whoever opened it.
table-own-rules = As in your set-up
table-of-a-guest = A guest's table is private: friends come by its link.
table-password-hint = A password, if you like
table-private = Private: only by its link
server-silent = The server doesn't answer as a community's does. Still trying…
relieve-bot = Take a bot's seat
asking-server = Asking the server…
profile-rated = { $name } ({ $rating })
community-guest = You are a guest. Sign in for rated games.
community-more = Profiles, top lists, tournaments and messages are at { $server }
unread = { $count ->
    [one] 1 message waits
   *[other] { $count } messages wait
} for you at { $server }

## Signing in

sign-in = Sign in
sign-up = Create an account
sign-out = Sign out
sign-in-title = Your account
profiles-title = Who is playing here?
as-guest = A guest
field-account = Name
field-password = Password
password-show = Show the password
password-hide = Hide the password
sign-in-advice = This device remembers that you are signed in, and never your password.
sign-in-exposed = This server doesn't use https, so others on the way could read your password. Use one that you use nowhere else.
signed-out-elsewhere = The server has signed you out. Sign in again.
profile-not-kept = The sign-in can't be written down: { $cause }.
terms = The host's terms
terms-read = Read the host's terms
terms-accept = I accept
terms-accepted = Terms accepted

## Ratings

decimal-separator = { "." }
ratings = Ratings
score-rating = Rating
score-career = Career
score-points = Points
score-duel = Duel ladder
seat-not-rated = Not rated
not-rated = This game isn't rated. { $cause }

table-over = Game over
guest-history = Your latest games. If you create an account, they move to its profile.
server-daily-blurb = Your first try goes on this server's list
