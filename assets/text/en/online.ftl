### Playing online.

## Getting to a table

play-online = Join a game
play-with-friends = Play with friends
play-with-friends-note = Send them a link
rejoin = Rejoin
continue-hosting = The table that you hosted
continue-visiting = Your online game
way-join = Join a friend
way-join-blurb = Paste their link with Ctrl+V. If you have just copied it, Join is enough.
way-join-blurb-page = Open their link, or paste it here. A short code works too.
way-server = A server
way-server-blurb = Open a table there, so that nobody has to host; or find rivals and rated games in its community.
way-server-blurb-page = A Far Acre server runs the game, and you get a link to send to your friends.
join = Join
open-table = Open a table
link-hint = Link or short code
server-hint = The server's address
connecting = Finding the table…
reconnecting = Reconnecting…
reconnecting-blurb = The connection to the host was lost. Your seat is kept, and you will be back in it as soon as the host answers.
not-at-table = You aren't at the table
give-up = Give up
bad-link = That isn't a table's link. One looks like http://example.org:7983/t/K3M9Q2, and its short code like 30AG08M-K3M9Q2.
damaged-link = Part of that link is missing or changed. Copy the whole of it again.
bad-server = That isn't a server's address. One looks like http://example.org:7983 or 192.168.1.20.
seat-not-kept = Your seat can't be written down here, so it can't be taken back if the game closes.
unreachable = The host can't be reached: { $cause }.
unanswered-network = it doesn't answer
unanswered-insecure = a page on https may not call a server on http; open the table's link itself
unanswered-socket = it doesn't accept a WebSocket
garbled = The host sent something that makes no sense.
unanswered-worker = part of the game couldn't be downloaded; check your connection, or reload
relay-unreachable = The relay can't be reached. Check your connection, or try again later.
host-absent = The host doesn't answer. Ask them to open their game, and follow the link again.
host-absent-blurb = The host doesn't answer yet. You will be let in as soon as their game is open on their screen. If they have closed the table, ask for a new link.
waiting-for-host = Waiting for { $name }…
opening-table = Opening your table…
hosting-no-download = Part of the game couldn't be downloaded. Check your connection, and reload.
hosting-bad-config = This page's config.json names no usable relay. Whoever published the page can mend it.
hosting-no-relay = The relay doesn't answer. Check your connection. The game keeps trying.
hosting-no-storage = This browser won't store the table, so a reload would end it.
refusal-Version = The host runs another version of Far Acre. You both need the same one.
refusal-NoTable = There is no such table. It may have closed.
refusal-Full = The table is full.
refusal-Kicked = The table's leader removed you.
refusal-Replaced = Your seat was taken over from another window or machine.
refusal-Busy = The server is too busy. Try again soon.
refusal-Closed = The table was closed.

## The table screen

tab-seats = Seats
table = Your table
tab-game = Game
tab-invite = Invite
tab-chat = Chat
lobby-invite = Send your friends the link, or give the open seats to bots.
lobby-get-ready = Choose your species and colour, then say that you are ready.
lobby-open-seats = Waiting for the open seats to be filled.
lobby-starting = Everybody is ready.
lobby-watching = You are watching. Take an open seat to play.
lobby-speed = The clock runs at { $speed } times true speed.
stand-in = A bot covers for an absent player
stand-in-wait = { $seconds ->
    [0] At once
   *[other] After { $seconds } s
}
bots-turns = Bots' turns
bots-fast = Fast
bots-slow = True time
seat-open = Open seat
is-ready = Ready
is-not-ready = Not ready
ready = I'm ready
unready = Not ready after all
sit-here = Sit here
take-colour = Take this colour
add-player = Add a player here
remove-player = Remove
just-watch = Just watch
add-bot = Add a bot
give-seat = Give to { $name }
open-seat = Open this seat
fill-with-bots = Fill with bots
kick = Kick
sure = Sure?
kick-named = Kick { $name }
leave-table = Leave the table
close-table = Close the table
spectators = { $count ->
    [0] No spectators
    [one] 1 spectator
   *[other] { $count } spectators
}
ping = { $ping } ms
chat-hint = Say something, or /w NAME to whisper
chat-line = { $name }: { $text }

## Invitations

invite = Invite friends
invite-blurb-players = Anyone with this link, and the password if there is one, can take an open seat.
invite-blurb = Anyone with this link, and the password if there is one, can take an open seat, or watch.
invite-key-blurb = Friends paste this key into Join a game, in a window or a browser.
invite-own-page = For a link that opens in any browser, choose Other ways.
share-link = Send the link
other-ways = Other ways
back-to-link = Back to the link
relay-seeking = Reaching the relay… If this lasts, check your connection, or the relay may be down.
relay-public = A free relay from iroh's makers carries the game, encrypted.
relay-own = The relay at { $name } carries the game, encrypted.
relay-lost = The relay can't be reached. The game keeps trying, and nothing is lost.
relay-slow = The connection is slow. The relay may be limiting it.
big-screen = Use as a big screen
big-screen-blurb = In one room? This screen shows the game, and everybody plays on their phone.
big-screen-title = Scan to play
big-screen-first = Point your phone's camera at the code.
big-screen-leader = { $name } chooses the game, and can fill the table with bots.
big-screen-off = Play on this screen
notify-me = Notify me when I am needed
alert-started = The game has started
alert-waiting = The table is waiting for you
reach-ThisComputer = This computer
reach-ThisNetwork = This network
reach-Internet = Internet
short-code = Short code
table-code = Table code
copy-link = Copy the link
copy-key = Copy the key
link-copied = The link is copied. Paste it to your friends.
link-not-copied = There is no clipboard here. Let them scan the code.
hosting-advice = This link needs no relay, but works only on this network. A tunnel gives one that works from anywhere.
hosting-no-browsers = Friends need the game to use this link. For one that opens in any browser, host with a release package or "cargo xtask host".
hosting-internet = This link works from anywhere while your window is open.
tunnel-open = Start a tunnel
tunnel-opening = Starting…
tunnel-opened = Tunnel is up
tunnel-not-installed = A tunnel needs Cloudflare's free program cloudflared. Install it, and try again.
tunnel-failed = cloudflared stopped without giving an address. Is this computer online?

## Why a request did nothing

complaint-leader-only = Only the table's leader can do that.
complaint-game-in-progress = That can't be changed during a game.
complaint-seat-taken = Somebody has just taken that seat.
complaint-not-your-seat = That isn't your seat.
complaint-bad-text = That text can't be sent.
complaint-too-talkative = Not so fast: wait a moment before you say more.
complaint-out-of-range = The table doesn't allow that.
complaint-players-only = Only players can pause.

## In the game

waiting = Waiting for the others…
prompt-waiting = Waiting for { $names }.
prompt-watching = { $phase }: waiting for { $names }.
prompt-stand-in = A bot is standing in for you. Press anything to take over.
turn-title-named = { $name }'s turn: { seconds-in-full }
production-title-named = { $name }'s harvest
mark-away = Away
mark-stand-in = Stand-in
game-goes-on = The game goes on
table-pause = Pause the table ({ $left } left)
table-vote-pause = Vote to pause
table-resume = Vote to go on
menu = Menu
pause-wanted = { $names } would like a pause. The menu lets you vote too.
paused-by = { $name } paused the game
paused-for = It goes on in { $seconds } s, or when they do. With { $needed ->
    [one] one vote
   *[other] { $needed } votes
} it goes on sooner, or stays paused.
paused-by-vote = Most of the players want a break. It lasts until they no longer do.
deserted = No player is connected.
recovering = Waiting for the players
recovering-blurb = The game goes on when all its players have returned, or with { $needed ->
    [one] your vote
   *[other] { $needed } votes
} to go on without them.
vote-go-on = Go on ({ $votes })
vote-stay = Stay paused ({ $votes })
leave-question = Leave this game?
leave-no = Keep playing
leave-yes = Leave
leave-warning-guest = A bot will stand in for you. Rejoin on the title screen takes your seat back.
leave-warning-host = You host this game, so it stops for everybody. Rejoin on the title screen reopens it.
close-question = Close the window?
close-warning-lobby = Your computer hosts this table, so it closes for everybody.
close-no = Keep it open
close-yes = Close
rematch = Rematch
to-table = Back to the table
verdict-pending = Checking the host's dice…
verdict-fair = Checked: every draw came from the secret that the host committed to.
verdict-unfair = This game can't be trusted: { $why }.

## Talk, and a server's say

whisper-line = { $name } (to { $to }): { $text }
phrase-hello = Hello!
phrase-luck = Good luck!
phrase-played = Well played!
phrase-food = I need Food.
phrase-energy = I need Energy.
phrase-thanks = Thanks!
phrase-sorry = Sorry!
complaint-fixed = The server has settled that for this table.
complaint-muted = A moderator has muted you.
complaint-no-whispers = This table allows no whispers.
complaint-no-such-name = Nobody of that name is at the table.
refusal-Banished = The server has taken you off its tables.
paused-by-server = The server's administrator is holding the game.
lobby-quick = The game starts by itself in a moment, with bots in any empty seats.

several-links = That holds more than one link. Paste just the one that you mean.
refusal-SignedOut = This seat belongs to an account that is no longer signed in here. Sign in to take it again, or follow the link once more as a guest.
table-cannot-save = The host can't save this table. A game's ending waits until it can.
give-lead = Crown
lobby-give-lead-question = Make { $name } the leader? Press again to do it.
lobby-unseat-question = Vote to free { $name }'s seat and pass the lead on? Press again.
go-on-without = Don't wait
lobby-leader-away = { $name } leads, and is away. Wait, or vote not to.
lobby-leave-question = Leave this table? Press again to go.
tunnel-stopped = The tunnel has stopped. Start it again for a new link.
tunnel-no-config = The tunnel's settings can't be written: { $why }.
refusal-NeedsPassword = This table has a password. Give it on the table's page at its server.
not-hosted = The table can't be opened: { $cause }.
