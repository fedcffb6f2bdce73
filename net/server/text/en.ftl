### The community server's texts. `src/i18n_tests.rs` checks that every language has the same keys and arguments.
### A page takes a message as HTML and escapes only its arguments, so write no bare ampersand or quotation mark.

## Numbers and dates

thousands-separator = { "," }
decimal-separator = { "." }
colon = :
and = { $first } and { $second }
money = ${ $amount }
percent = { $share }%
ordinal = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
last-place = last
month = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
date = { $day } { $month } { $year }
date-and-time = { $date }, { $time } UTC
just-now = just now
minutes-ago = { $count } min ago
hours-ago = { $count } h ago

## Species, colours and roles

species-human = Human
species-pipwing = Pipwing
species-tinker = Tinker
species-sloam = Sloam
species-velvet = Velvet
species-cairn = Cairn
species-prickle = Prickle
species-drift = Drift
colour-red = Red
colour-blue = Blue
colour-jade = Jade
colour-gold = Gold
colour-violet = Violet
colour-white = White
colour-orange = Orange
colour-sky = Sky
role-restricted = Restricted
role-novice = Novice
role-apprentice = Apprentice
role-adept = Adept
role-moderator = Moderator
role-administrator = Administrator

## Words that several pages share

sign-in = Sign in
sign-up = Claim a name
name = Name
password = Password
send = Send
set = Set
player = Player
players = Players
place = Place
score = Score
class = Class
classes = Classes
games = Games
tables = Tables
tournaments = Tournaments
news = News
lobby = Lobby
inbox = Inbox
reports = Reports
administration = Administration
audit-log = Audit log
records = Records
manual = Manual
about = About this server
terms = Terms
rating = Rating
career = Career
points = Points
duel-ladder = Duel ladder
best-colony = Best colony
provisional = provisional
rated = Rated
older = Older
since = Since { $date }
list-empty = Nobody is on this list yet.
open-a-table = Open a table
go-to-table = Go to the table
join = Join
watch = Watch
quick-match = Quick match
round-of = Round { $round } of { $rounds }
# In every language, these two must be names that no account can have: reserved, or too long.
from-server = Server
deleted-account = Departed

## The header and the footer

logo = Far Acre: the lobby
nav-you = You
nav-sections = Sections
nav-information = Information
nav-language = Language
unread = { $count ->
   *[other] unread
}
account = Account
daily = Daily
top-lists = Top lists
play-bots = Play against bots
back-to-lobby = Back to the lobby
title-not-found = Nothing here
title-failed = That didn't work

## The manual's tabs

manual-playing = Playing
manual-rules = Rules
manual-online = Online
manual-community = Community
manual-rule-files = Rule files
manual-api = API

## About the server

about-status = Status
about-connected = Connected
about-playing = { $count } playing
about-accounts = Names claimed
about-games = Games played
about-uptime = Far Acre { $version }, up since { $time }.
about-switches = Sign-ups are { $sign_ups ->
    [true] open
   *[false] closed
}, and new tables are { $tables ->
    [true] on
   *[false] off
}.
about-credits = Credits
about-remake = Far Acre is a remake of M.U.L.E., made at Ozark Softscape in 1983. It is not affiliated with that game’s makers or owners.
about-sources = Kroah’s notes gave us its rules. The planet generator follows Amaster, this server and its scores follow Almonaster, and the living planet follows Widelands.
about-licence = The code, words, pictures and music are our own, under the MIT or the Apache 2.0 licence. The typeface is Noto Sans.
terms-none = This server’s host has set no terms.

## Signing up and in, and the account

account-title = Your account
account-profile = Profile
account-species = Species
account-colour = Colour, when it is free
account-motto = Motto
account-victory-line = What you say on winning
account-save = Save the profile
account-name = Your name
account-rename = Rename
account-present-password = Present password
account-new-password = New password
account-change-password = Change the password
account-device = This device
account-add-player = Add another player
account-play-as = Play as <bdi>{ $name }</bdi>
account-sign-out = Sign out
account-sign-ins = Where you are signed in
account-program = The game or a program
account-sign-in-dates = Since { $made }, last used { $used }
account-this-sign-in = This one
account-revoke = Revoke
account-blocked = Blocked
account-data = Your data
account-export = Download all of it
account-delete = Delete the account
account-delete-warning = Your name, profile and messages go for good. Your seats stay in their results, with no name.
account-delete-password = Your password, to be sure
account-delete-confirm = Delete it for good
terms-accept = I accept the host’s terms
terms-read = Read the terms
banned-password-again = Give the password again for either of these.
banned-export = Download my data
banned-delete-warning = Its name, profile and messages go for good.
sign-in-newcomer = New here? <a href="{ $link }">Claim a name</a>, or <a href="lobby">play as a guest</a>.
sign-up-why = A name gives you ratings, a profile and tournaments. Your games as a guest in this browser come with it.
sign-up-password = Password, of 8 characters or more
sign-up-no-address = We ask for no address, so keep the password safe: only the host can reset it.
sign-up-submit = Claim it
sign-up-closed = Sign-ups are switched off for now. You can still <a href="lobby">play as a guest</a>.

## Administration

admin-roles = Roles and bans
admin-switches = Switches
admin-allow-sign-ups = Allow sign-ups
admin-allow-tables = Allow new tables
admin-quick-class = Quick match plays
admin-set-switches = Set the switches
admin-broadcast = Broadcast
admin-broadcast-send = Broadcast
admin-broadcast-label = To the lobby and every table
admin-drain = Drain
admin-draining = The server will stop when its last game is over.
admin-drain-cancel = Call it off
admin-drain-hint = No new game starts, and the server stops when the last is over.
admin-drain-start = Drain and stop
admin-drain-warning = With no game on, the server stops at once, and only its host can start it again.
admin-drain-confirm = Yes, drain it
admin-database = Database
admin-back-up = Back up now
admin-rebuild = Rebuild the ratings
admin-backups = Backups
admin-kilobytes = { $count } kB
admin-restore-hint = A restore first backs up what it replaces. Games in progress go on.
admin-sure = I am sure
admin-restore = Restore
admin-discard = Discard
admin-table-count = { $count ->
    [one] { $count } table
   *[other] { $count } tables
}
admin-resume = Resume
admin-pause = Pause
admin-end = End
admin-end-warning = The table closes, and any game at it is lost.
admin-end-confirm = End it for good
admin-other-table = Another, by its code
job-backup = Backup
job-restore = Restore
job-rebuild = Rebuild
job-running = under way.
job-saved = Saved as { $name }.
job-restored = Restored { $name }. What it replaced is in { $replaced }.
job-rebuilt = Rated games counted: { $games }. Accounts corrected: { $corrected }.
audit-command-line = The command line
news-post = Post news
news-headline = Headline
news-text = Text
news-submit = Post it
news-withdraw = Withdraw
news-withdraw-warning = It is deleted.
news-withdraw-confirm = Withdraw it for good
news-none = No news yet.

## Classes

classes-title = Game classes
classes-on-offer = On offer
classes-hint = A class is a named set of rules. Games of the server’s own classes can be rated.
class-speed = { $speed } times as fast
class-cap = Up to { $count } at once
class-rules = Rules
class-cap-label = Games at once
class-retire = Retire
class-retire-warning = No table of this class can be opened again.
class-retire-confirm = Retire it for good
class-new = A new class
class-rule-file = Rule file
class-rules-hint = See <a href="manual/rule-files">rule files</a>. A class’s rules never change.
class-speed-label = Speed
class-most-games = Most games at once
class-listed = Listed for everybody, and rated
class-group = Its group, if listed
class-submit = Make the class
class-private-instead = Anybody may <a href="tables/new">open a private table</a> with rules of their own.

## The daily challenge

daily-title = Daily challenge { $number }
daily-hint = Everybody has this planet, twist and rivals until midnight UTC. The luck and the Crystite differ in every game, so nobody can look ahead.
daily-again = Play again, for practice
daily-play = Play your first try
daily-sign-in = Sign in to play for the list
daily-first-tries = First tries
daily-game = Game
daily-unfinished = didn’t finish
daily-replay = Replay
daily-previous = The day before
daily-today = Today

## The lobby and the inbox

lobby-play = Play
lobby-welcome-back = Welcome back, <bdi>{ $name }</bdi>
lobby-welcome = Welcome to <bdi>{ $server }</bdi>
lobby-rating = Your rating is { $rating }{ $provisional ->
    [true] , and still provisional.
   *[false] .
}
lobby-guest = Play as a guest. Claim a name later, and your games come with you.
lobby-mine = My games
lobby-open = Open tables
lobby-open-none = Nobody is waiting just now. Quick match gives you a game in under a minute.
lobby-to-watch = Games to watch
lobby-to-watch-none = None is on. The <a href="games">latest games</a> have replays.
lobby-replace-bot = Take a bot’s seat
chat = Chat
chat-label = Say to the lobby
chat-sign-in = <a href="sign-in">Sign in</a> to join in.
chat-none = All is quiet.
phrase-hello = Hello!
phrase-game = Who wants a game?
phrase-played = Good game!
phrase-back-soon = Back soon.
inbox-to = To
inbox-new = New
inbox-none = Nothing yet.
inbox-hint = To whisper to <a href="players">a player</a>, or to answer one, open their page.

## Tables

table-title = Table { $code }
table-of-host = { $name }’s table
table-custom-rules = Custom rules
table-over = Game over
table-full = Full
table-open-seats = { $count ->
    [one] { $count } open seat
   *[other] { $count } open seats
}
table-rating-from = Rating from { $rating }
table-rating-up-to = Rating up to { $rating }
table-completion-from = Completion from { $least }%
table-block-list = Block list
table-no-whispers = No whispers
table-people = At the table:
table-empty = Nobody has sat down yet
table-password = The table’s password
table-replace-bot = Take a bot’s seat, unrated
table-installed-game = In the installed game, choose Join a game and paste <a href="t/{ $code }">this table’s link</a>, or sign in there and find it in the lobby.
table-installed-game-password = For the link to work there, be signed in both here and there, and give the password here first.
new-table-game = The game
new-table-own-rules-option = Rules of my own, given below
new-table-title = Title
new-table-people = Seats for people (leave empty for all; bots take the rest)
new-table-private = Private: only for those who have its link
new-table-always-private = Yours will be a private table, for those who have its link.
new-table-sign-in = <a href="{ $link }">Sign in</a> to list one in the lobby.
new-table-who = Who may come
new-table-lowest-rating = Lowest rating
new-table-highest-rating = Highest rating
new-table-lowest-completion = Lowest completion rate, in percent
new-table-block-list = Keep out guests, and players whom I have blocked
new-table-own-rules = Rules of my own
new-table-rule-file = A rule file
new-table-rules-hint = See <a href="manual/rule-files">rule files</a>. Such a game isn’t rated, and only an apprentice may list it in the lobby.
new-table-submit = Open the table

## Players and moderation

player-owner = Owner
player-banned = Banned
player-on-winning = On winning:
player-edit = Edit your profile
player-rated-games = Rated games
player-completion = Completion
player-places = Places
player-fourth-or-lower = 4th+
player-best = Best
player-history = History
player-history-none = No finished games yet.
player-talk = Talk
player-whisper = A whisper
player-block-or-report = Block or report
player-block-hint = A block hides their chat from you, and stops their whispers.
player-unblock = Lift the block
player-block = Block
player-report-reason = What happened?
player-report-hint = A moderator will see their profile, their tables’ titles, and what they last said in your hearing.
player-report = Report
players-search-label = A name, or its start
players-search = Search
players-newest = The newest
players-none = Nobody’s name starts so
players-found = Found
moderation = Moderation
moderation-muted-until = Muted until { $time }.
moderation-note = A note for the audit log
moderation-unmute = Unmute
moderation-mute-day = Mute for a day
moderation-mute-day-confirm = Mute them for a day
moderation-mute-month = Mute for 30 days
moderation-mute-month-confirm = Mute them for 30 days
moderation-mute-warning = Their lines in the lobby’s chat go for good.
moderation-unban = Lift the ban
moderation-ban = Ban
moderation-ban-warning = They lose their seats, their tournaments and their lines in the lobby’s chat.
moderation-ban-confirm = Ban them
moderation-role = Role
moderation-set-role = Set the role
moderation-reported-by = Reported by
moderation-their-table = Their table
moderation-remove-title = Remove the title
moderation-remove-title-warning = The table will go by its code, and its host is told.
moderation-remove-title-confirm = Remove it
moderation-dismiss = Dismiss
moderation-dismiss-warning = The report is closed, and its writer is told.
moderation-dismiss-confirm = Dismiss it
moderation-none = No report is waiting. To mute or ban somebody, open <a href="players">their page</a>.

## Finished games

games-title = Latest games
games-as-guest = Yours, as a guest
games-keep = <a href="sign-up">Claim a name</a> to keep them.
games-all = Everybody’s
games-none = No public game has finished yet.
game-custom = Custom
game-summary = <bdi>{ $class }</bdi>, a colony of { $colony }
result-title = { $class } game
result-colony = A colony of { $colony }
result-no-food = The colony starved
result-no-energy = The colony went dark
result-rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}, ending { $time }.
result-winner-says = The winner says:
result-unrated = Not rated. { $cause }
result-watch = Watch the replay
result-download = Download it
result-won = Won
result-lost = Lost
result-team = team { $letter }, mean { $mean }
result-conceded = conceded
result-bot = bot
result-left = left the game
result-no-account = no account
result-change = <b>{ $change }</b> to { $after }
result-hint = Only signed-in people are rated, and only against each other. The manual has <a href="manual/community#scores">the formulas</a>.
# The database keeps the English of these five, so a change to it leaves older games' reasons untranslated.
unrated-cooperative = Everybody played together, against the colony's target.
unrated-unlisted = It wasn't played in a listed class.
unrated-known-map = Its map was known.
unrated-too-few = It didn't have two signed-in people.
unrated-one-side = Its signed-in people were all on one side.

## Why a score changed

why-beat = Beat { $count ->
    [one] { $count } rival
   *[other] { $count } rivals
} rated { $ratings }.
why-tied = Tied with { $count ->
    [one] { $count } rival
   *[other] { $count } rivals
} rated { $ratings }.
why-lost = Lost to { $count ->
    [one] { $count } rival
   *[other] { $count } rivals
} rated { $ratings }.
why-rose-anyway = It rose all the same, since each game makes the server surer.
why-career-left = Leaving costs the most that any rival could have taken.
why-career-tied = Ties move nothing.
why-career-won = A win gains more, the higher the loser’s career.
why-career-lost = A loss costs less, the higher the winner’s career. It never falls below 10.
why-career-mixed = Gained from those beaten, and lost to those ahead.
why-points-rivals = +½ × { $beaten } beaten, −½ × { $lost_to } lost to.
why-points-left = −1 for leaving, { $rivals }
why-points-shared = +¼ for a shared win, { $rivals }
why-points-won = +1 for the win, { $rivals }
why-duel = The further the winner was below the loser, the more is at stake. Newcomers move faster.
why-weight = It counted for { $share }% of a game, since these rivals have met in the last 30 days.

## Top lists and records

top-nav = Lists
top-leaders = The leaders
top-duels = Duels
top-rating-meaning = How strong the server is sure that a player is. It is provisional for ten games.
top-career-meaning = It grows with play, most for beating those above you. 30 makes an apprentice, and 100 an adept.
top-duel-meaning = For games of exactly two people. Everybody starts at 500.
top-points-meaning = One for a win, a half for each rival beaten, and a half off for each lost to.
top-colony-meaning = The richest colonies, in public games of the listed classes.
records-best-score = Best score
records-by = by <bdi>{ $name }</bdi>
records-guest = { $name } (a guest)
records-none = None yet

## Tournaments

tournaments-yours = Yours
tournaments-current = Now on
tournaments-none = None is on just now.
tournaments-finished = Finished
tournaments-organise = Organise one
tournaments-description = Description: when it is played, and for whom
tournaments-rounds = Rounds
tournaments-takes-requests = Anybody may ask to play
tournaments-submit = Announce it
tournament-over = Finished
tournament-gathering = Gathering players
tournament-round-of = Round { $round } of { $rounds }
tournament-open = Open to requests
tournament-by-invitation = By invitation
tournament-run-by = Run by
tournament-scoring = Places earn 3, 2, 1 and 0 points. Shares of each colony’s wealth break ties.
tournament-start-round = Start round { $round }
tournament-finish = Finish the tournament
tournament-finish-warning = The standings become final, and no more rounds can be played.
tournament-finish-confirm = Yes, finish it
tournament-withdraw = Withdraw
tournament-withdraw-warning = You give up any table that is waiting, and only the organiser can let you back in.
tournament-withdraw-confirm = Yes, withdraw
tournament-take-back = Take back your request
tournament-accept = Accept the invitation
tournament-decline = Decline
tournament-decline-warning = The invitation is used up.
tournament-decline-confirm = Yes, decline it
tournament-play-too = Play in it too
tournament-ask = Ask to play
tournament-sign-in = Sign in to play
tournament-standings = Standings
tournament-nobody = Nobody is in yet.
tournament-share = Share
tournament-teams = Teams
tournament-team = Team
tournament-no-tables = The organiser starts each round, and its players are told in their inboxes.
tournament-round = Round { $round }
tournament-result = Result
tournament-voided = Void
tournament-void = Void
tournament-void-warning = The table closes, and its players get no points this round.
tournament-void-confirm = Void it for good
tournament-roster = Roster
tournament-invite-label = Invite a player, by name
tournament-invite = Invite
tournament-admit = Admit
tournament-remove = Remove
tournament-remove-warning = They are told, and lose any table that is waiting.
tournament-remove-confirm = Remove them
entrant-playing = playing
entrant-asking = asking
entrant-invited = invited
entrant-withdrawn = withdrawn

## Notices, which say what a form did

notice-done = Done.
notice-welcome = Welcome. Your games as a guest are in your history.
notice-signed-out = You are signed out.
notice-profile-saved = Your profile is saved.
notice-renamed = Your name is changed.
notice-password-changed = Your password is changed, and your other devices are signed out.
notice-revoked = That device is signed out.
notice-account-deleted = Your account is deleted.
notice-switches-set = The switches are set.
notice-broadcast = It went to the lobby and to every table.
notice-backup-discarded = The backup is discarded.
notice-whispered = Your whisper is sent.
notice-unblocked = The block is lifted.
notice-blocked = You won't hear from this player.
notice-class-made = The class is ready to play.
notice-class-retired = The class is retired.
notice-cap-changed = The cap is changed.
notice-sanctioned = Done, and noted in the audit log.
notice-role-changed = The role is changed.
notice-title-removed = The title is removed.
notice-news-posted = It is posted.
notice-news-withdrawn = It is withdrawn.
notice-reported = Thank you. A moderator will look at it.
notice-report-settled = The report is settled.
notice-tournament-announced = It is announced. Gather its players, then start the first round.
notice-tournament-joined = You are in.
notice-tournament-asked = The organiser has your request.
notice-tournament-left = You are out of it.
notice-invited = The invitation is sent.
notice-round-paired = The round is paired, and its players are told.
notice-table-void = That table is void. Its players are told, and get no points.
notice-tournament-over = The tournament is over.

## Errors in a request

error-empty-field = The { $field } can't be empty.
error-long-field = The { $field } may have { $most } characters, and has { $length }.
error-number-field = The { $field } must be a number from { $least } to { $most }.
error-not-json = The body must be a JSON object.
error-too-large = A request has at most { $most } bytes.
error-stale-form = That form was stale, or came from another site. Send it again from here, with cookies allowed.
error-invalid-rules = The rules are invalid: { $cause }.
error-table-action = The action must be pause, resume or end.
error-sanction-action = The action must be mute-day, mute-month, unmute, ban or unban.
error-entrant-action = The action must be admit, remove or team.

## Errors of accounts and roles

error-sign-in-first = Sign in first.
error-sign-in-ended = Sign in again: that sign-in has ended.
error-unencrypted = This connection isn’t encrypted, so the server takes no password over it. Use its https:// address, or ask its host to set one up, as the manual’s Hosting page says. You can still play as a guest.
error-banned = This account is banned. You can still download its data, or delete it.
error-accept-terms = Please accept the host's terms.
error-sign-ups-off = Sign-ups are switched off for now.
error-wrong-password = That password is wrong.
error-password-length = A password has { $least } to { $most } characters.
error-unknown-name = Nobody here has that name.
error-name-empty = That won't do: a name can't be empty.
error-name-long = That won't do: a name has at most { $most } characters.
error-name-unprintable = That won't do: a name can't hold control or direction characters.
error-name-characters = A name may hold letters, digits, spaces and a keyboard's punctuation.
error-name-reserved = That name is reserved.
error-name-taken = That name is taken.
error-name-alike = That name looks too much like another player's.
error-delete-owner = The owner's account can't be deleted. Make another the owner first.
error-restricted = A restricted account may not do that.
error-for-apprentices = That is for apprentices, whose career score is 30 or more.
error-for-adepts = That is for adepts, whose career score is 100 or more.
error-for-moderators = That is for moderators.
error-for-administrators = That is for administrators.
error-muted = A moderator has muted you until { $time }.
error-takes-no-whispers = That player takes no whispers from you.
error-block-self = You can't block yourself.
error-block-limit = You may block { $most } players.
error-report-self = You can't report yourself.
error-report-waiting = Your last report of this player is still waiting for a moderator.
error-report-about-you = A report about you is for another moderator.
error-sanction-owner = The owner can't be demoted, muted or banned.
error-needs-higher-role = That takes a higher role than the player's own.
error-unknown-role = There is no such role.

## Errors of tables and classes

error-table-closed = That table has closed.
error-table-signed-in-only = This table is for signed-in players.
error-table-blocked = This table's host has blocked you.
error-seats-paired = Its seats are for the players paired at it. Others can watch once it begins.
error-others-daily = It is somebody else's daily challenge.
error-seats-signed-in-only = Its seats are for signed-in players.
error-rating-out-of-range = Your rating, { $rating }, is outside this table's range.
error-completion-too-low = Your completion rate, { $completion }%, is below this table's floor.
error-table-has-password = This table has a password. Give it at its line in the lobby, or open its link.
error-table-password = That isn't the table's password.
error-no-bot-seat = No bot at that table can give up its seat.
error-waiting-tables = You have { $count } tables that are waiting for players. Use one of those.
error-no-rules = Choose a class, or give rules of your own.
error-private-instead = { $denial } Anybody may open a private table.
error-not-opened = No table was opened: { $cause }.
error-draining = The server is about to stop, and opens no new tables.
error-tables-off = New tables are switched off for now.
error-games-off = New games are switched off for now.
error-no-game-on = That table has no game on.
error-result-unrecorded = That table's result isn't recorded yet.
error-game-unrecorded = That game isn't recorded. One that has just ended takes a moment.
error-class-full = That class is full. Its limit of games at once is { $most }, with { $live } on now.
error-class-retired = This table’s class has been retired. Open a new table to play again.
error-class-listing = Only an administrator lists a class.
error-class-limit = There may be { $most } such classes. Retire one first.
error-class-name-taken = There is a class of that name already.
error-class-is-quick = Quick match uses that class. Choose another for it first.
error-quick-class-unlisted = Quick match takes a listed class.

## Errors of tournaments

error-tournament-name-taken = You are running a tournament of that name already.
error-tournament-limit = You may run { $most } tournaments at once.
error-tournament-class = A tournament needs a class with four seats and no teams.
error-tournament-over = That tournament is over.
error-for-organiser = That is for the tournament's organiser.
error-tournament-full = A tournament has room for { $most } players.
error-by-invitation = That tournament is by invitation.
error-cannot-invite = That player can't be invited.
error-on-roster = That player is on the roster already.
error-not-asking = That player hasn't asked to play.
error-round-unsettled = A table of this round has no result yet. Wait for it, or void it.
error-no-rounds-left = Every round has been played.
error-too-few-entrants = A round takes two players at least.
error-game-begun = That game has begun, and will have a result even if its players have left.

## Errors of the server and its database

error-bug = The server met a bug. Its log has the details, for its host.
error-busy = The server is busy. Try again in a moment.
error-database-locked = The database is locked by another program or task.
error-disk-full = The server's disk is full or failing, so nothing was changed.
error-disk-refused = The server's disk refused: { $cause }.
error-database-corrupt = The database is corrupt.
error-database-read-only = The server may not write to its database.
error-database-unopened = The server can't open its database.
error-database-foreign = It is not a Far Acre database.
error-database-newer = It was made by a newer Far Acre (version { $found }; this one knows up to { $known }).
error-restoring = A backup is being restored. Try again in a moment.
error-restore-locked = The database was locked, so nothing was restored.
error-backup-foreign = That backup is another server’s, or is from before this one’s owner signed up. Nothing was restored. The manual says how to move a server.
error-backup-limit = There are { $count } backups. Discard one first.
error-not-sure = Tick the box to say that you are sure.
error-job-running = Another job is under way.
error-metrics = The metrics are for the server’s own machine, and for whoever has its metrics_token.

## Limits

too-many = Too many { $what }. Wait a little, and try again.
limit-requests = requests from your address
limit-wrong-links = wrong links from your address
limit-rule-files = rule files to check
limit-sign-ups = sign-ups from your address
limit-wrong-passwords = wrong passwords from your address
limit-passwords = passwords from your address
limit-tables-by-address = tables opened from your address
limit-tables = tables opened
limit-guesses = wrong passwords for this account
limit-invitations = invitations to that player
limit-changes = changes at once
limit-messages = messages at once
limit-reports = reports
limit-exports = exports

## Things that weren't found. Each key ends in the word that `AppError::not_found` is given.

no-such-backup = There is no such backup.
no-such-class = There is no such class.
no-such-entrant = There is no such entrant.
no-such-item = There is no such item.
no-such-list = There is no such list.
no-such-open-report = There is no such open report.
no-such-page = There is no such page.
no-such-player = There is no such player.
no-such-profile = There is no such profile.
no-such-replay = There is no such replay.
no-such-report = There is no such report.
no-such-sign-in = There is no such sign-in.
no-such-sign_in = There is no such sign_in.
no-such-table = There is no such table.
no-such-tournament = There is no such tournament.
no-such-unfinished-table = There is no such unfinished table.

## What an error calls a field. Each key ends in the field's name.

field-before = before
field-cap = cap
field-colour = colour
field-description = description
field-group = group
field-headline = headline
field-highest_rating = highest rating
field-lowest_completion = lowest completion
field-lowest_rating = lowest rating
field-message = message
field-most_games = most games
field-motto = motto
field-name = name
field-note = note
field-number = number
field-people = people
field-phrase = phrase
field-reason = reason
field-rounds = rounds
field-species = species
field-speed = speed
field-team = team
field-terms = terms
field-text = text
field-title = title
field-victory_line = victory line
