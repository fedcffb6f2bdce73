### Traduction écrite par une machine ; les corrections sont bienvenues. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

## Getting to a table

play-online = Rejoindre une partie
play-with-friends = Jouer entre amis
play-with-friends-note = Envoie-leur un lien
rejoin = Revenir
continue-hosting = La table que tu hébergeais
continue-visiting = Ta partie en ligne
way-join = Rejoindre
way-join-blurb = Colle son lien avec Ctrl+V. Si tu viens de le copier, Rejoindre suffit.
way-join-blurb-page = Ouvre son lien, ou colle-le ici. Un code court marche aussi.
way-server = Un serveur
way-server-blurb = Ouvres-y une table, sans que personne héberge ; ou trouve des rivaux et des parties classées dans sa communauté.
way-server-blurb-page = Un serveur Far Acre fait tourner le jeu, et tu reçois un lien pour tes amis.
join = Rejoindre
open-table = Nouvelle table
link-hint = Lien ou code court
server-hint = L'adresse du serveur
connecting = Recherche de table…
reconnecting = Reconnexion…
reconnecting-blurb = La connexion à l'hôte est perdue. Ta place est gardée, et tu la retrouveras dès que l'hôte répondra.
not-at-table = Tu n'es pas à la table
give-up = Renoncer
bad-link = Ce n'est pas un lien de table. Exemple : http://example.org:7983/t/K3M9Q2, ou en code court 30AG08M-K3M9Q2.
damaged-link = Une partie de ce lien manque ou a changé. Recopie-le en entier.
bad-server = Ce n'est pas une adresse de serveur. Exemple : http://example.org:7983 ou 192.168.1.20.
seat-not-kept = Ta place ne peut pas être notée ici : si le jeu se ferme, tu ne pourras pas la reprendre.
unreachable = L'hôte est injoignable : { $cause }.
unanswered-network = il ne répond pas
unanswered-insecure = une page https ne peut appeler un serveur http ; ouvre directement le lien de la table
unanswered-socket = il n'accepte pas de WebSocket
garbled = L'hôte a envoyé un message incompréhensible.
unanswered-worker = une partie du jeu n'a pas pu être téléchargée ; vérifie ta connexion, ou recharge
relay-unreachable = Le relais est injoignable. Vérifie ta connexion, ou réessaie plus tard.
host-absent = L'hôte ne répond pas. Demande-lui d'ouvrir son jeu, puis suis de nouveau le lien.
host-absent-blurb = L'hôte ne répond pas encore. Tu entreras dès que son jeu sera ouvert sur son écran. Si la table est fermée, demande un nouveau lien.
waiting-for-host = On attend { $name }…
opening-table = Ouverture de ta table…
hosting-no-download = Une partie du jeu n'a pas pu être téléchargée. Vérifie ta connexion, et recharge.
hosting-bad-config = Le config.json de cette page n'indique aucun relais utilisable. La personne qui l'a publiée peut le corriger.
hosting-no-relay = Le relais ne répond pas. Vérifie ta connexion. Le jeu continue d'essayer.
hosting-no-storage = Ce navigateur ne garde pas la table : recharger la page y mettrait fin.
refusal-Version = L'hôte a une autre version de Far Acre. Il vous faut la même.
refusal-NoTable = Table introuvable. Elle a peut-être fermé.
refusal-Full = La table est pleine.
refusal-Kicked = Le chef de table t'a mis dehors.
refusal-Replaced = Ta place a été reprise depuis une autre fenêtre ou machine.
refusal-Busy = Le serveur est débordé. Réessaie bientôt.
refusal-Closed = La table a été fermée.

## The table screen

tab-seats = Places
table = Ta table
tab-game = Partie
tab-invite = Inviter
tab-chat = Tchat
lobby-invite = Envoie le lien à tes amis, ou donne les places libres à des bots.
lobby-get-ready = Choisis ton espèce et ta couleur, puis dis que c'est bon.
lobby-open-seats = Il reste des places libres à pourvoir.
lobby-starting = Tous sont prêts.
lobby-watching = Tu regardes. Prends une place libre pour jouer.
lobby-speed = Le chrono tourne à { $speed } fois sa vitesse.
stand-in = Un bot remplace un absent
stand-in-wait = { $seconds ->
    [0] Aussitôt
   *[other] Après { $seconds } s
}
bots-turns = Tours des bots
bots-fast = Rapides
bots-slow = Temps réel
seat-open = Place libre
is-ready = Prêt
is-not-ready = Pas prêt
ready = C'est bon
unready = Non, pas encore
sit-here = M'asseoir
take-colour = Cette couleur
add-player = Ajouter un joueur
remove-player = Retirer
just-watch = Regarder
add-bot = Ajouter bot
give-seat = Donner à { $name }
open-seat = Libérer la place
fill-with-bots = Remplir de bots
kick = Virer
sure = Sûr ?
kick-named = Virer { $name }
leave-table = Quitter la table
close-table = Fermer la table
spectators = { $count ->
    [0] Pas de public
    [one] 1 spectateur
   *[other] { $count } spectateurs
}
ping = { $ping } ms
chat-hint = Écris ici, ou /w NOM pour chuchoter
chat-line = { $name } : { $text }

## Invitations

invite = Inviter des amis
invite-blurb-players = Ce lien, avec le mot de passe s'il y en a un, permet de prendre une place libre.
invite-blurb = Ce lien, avec le mot de passe s'il y en a un, permet de prendre une place libre, ou de regarder.
invite-key-blurb = Tes amis collent cette clé dans Rejoindre une partie, dans une fenêtre ou un navigateur.
invite-own-page = Pour un lien qui s'ouvre dans tout navigateur, choisis Autres moyens.
share-link = Envoyer le lien
other-ways = Autres moyens
back-to-link = Retour au lien
relay-seeking = Connexion au relais… Si cela dure, vérifie ta connexion, ou le relais est peut-être en panne.
relay-public = Un relais gratuit des auteurs d'iroh transporte la partie, chiffrée.
relay-own = Le relais { $name } transporte la partie, chiffrée.
relay-lost = Le relais est injoignable. Le jeu continue d'essayer, et rien n'est perdu.
relay-slow = La connexion est lente. Le relais la limite peut-être.
big-screen = Servir de grand écran
big-screen-blurb = Dans la même pièce ? Cet écran montre la partie, et chacun joue sur son téléphone.
big-screen-title = Scanne pour jouer
big-screen-first = Vise le code avec l'appareil photo de ton téléphone.
big-screen-leader = { $name } choisit la partie, et peut compléter avec des bots.
big-screen-off = Jouer sur cet écran
notify-me = Me prévenir quand on m'attend
alert-started = La partie a commencé
alert-waiting = La table t'attend
reach-ThisComputer = Cet ordinateur
reach-ThisNetwork = Ce réseau
reach-Internet = Internet
short-code = Code court
table-code = Code table
copy-link = Copier le lien
copy-key = Copier la clé
link-copied = Le lien est copié. Envoie-le à tes amis.
link-not-copied = Il n'y a pas de presse-papiers ici. Fais-leur scanner le code.
hosting-advice = Ce lien se passe de relais, mais ne marche que sur ce réseau. Un tunnel en donne un qui marche partout.
hosting-no-browsers = Il faut le jeu pour utiliser ce lien. Pour un lien de navigateur, prends un paquet publié ou lance « cargo xtask host ».
hosting-internet = Ce lien marche partout tant que ta fenêtre est ouverte.
tunnel-open = Lancer un tunnel
tunnel-opening = Lancement…
tunnel-opened = Tunnel actif
tunnel-not-installed = Un tunnel demande cloudflared, l'outil gratuit de Cloudflare. Installe-le et réessaie.
tunnel-failed = cloudflared s'est arrêté sans donner d'adresse. Cet ordinateur est-il en ligne ?

## Why a request did nothing

complaint-leader-only = Seul le chef de table peut le faire.
complaint-game-in-progress = Ça ne se change pas en cours de partie.
complaint-seat-taken = Cette place vient d'être prise.
complaint-not-your-seat = Ce n'est pas ta place.
complaint-bad-text = Ce texte ne passe pas.
complaint-too-talkative = Doucement : attends un peu avant d'en dire plus.
complaint-out-of-range = La table ne le permet pas.
complaint-players-only = Réservé aux joueurs.

## In the game

waiting = On attend les autres…
prompt-waiting = On attend { $names }.
prompt-watching = { $phase } : on attend { $names }.
prompt-stand-in = Un bot te remplace. Appuie n'importe où pour reprendre la main.
turn-title-named = À { $name } : { seconds-in-full }
production-title-named = Récolte de { $name }
mark-away = Absent
mark-stand-in = Remplacé
game-goes-on = Le jeu continue
table-pause = Pause pour tous (reste { $left })
table-vote-pause = Voter la pause
table-resume = Voter reprise
menu = Menu
pause-wanted = Pause demandée par { $names }. Tu peux voter dans le menu.
paused-by = { $name } a mis en pause
paused-for = Reprise dans { $seconds } s, ou à son signal. Avec { $needed } voix, on reprend plus tôt ou on prolonge.
paused-by-vote = La majorité veut une pause. Elle dure tant que c'est le cas.
deserted = Aucun joueur connecté.
recovering = On attend les joueurs
recovering-blurb = La partie reprend au retour de tous les joueurs, ou avec { $needed ->
    [one] ta voix
   *[other] { $needed } voix
} pour continuer sans eux.
vote-go-on = Reprise ({ $votes })
vote-stay = Attendre ({ $votes })
leave-question = Tu nous quittes ?
leave-no = Continuer
leave-yes = Quitter
leave-warning-guest = Un bot te remplacera. Revenir, sur l'écran titre, te rendra ta place.
leave-warning-host = Ton ordinateur héberge la partie : elle s'arrête pour tous. Revenir, sur l'écran titre, la rouvre.
close-question = Fermer la fenêtre ?
close-warning-lobby = Ton ordinateur héberge cette table : elle fermera pour tous.
close-no = La garder
close-yes = Fermer
rematch = Revanche
to-table = Retour à la table
verdict-pending = Contrôle des dés de l'hôte…
verdict-fair = Vérifié : chaque tirage vient du secret scellé d'avance par l'hôte.
verdict-unfair = Cette partie n'est pas fiable : { $why }.

## Talk, and a server's say

whisper-line = { $name } (à { $to }) : { $text }
phrase-hello = Salut !
phrase-luck = Bonne chance !
phrase-played = Bien joué !
phrase-food = Il me faut des Vivres.
phrase-energy = Il me faut de l'Énergie.
phrase-thanks = Merci !
phrase-sorry = Pardon !
complaint-fixed = Le serveur en a décidé pour cette table.
complaint-muted = Un modérateur t'a retiré la parole.
complaint-no-whispers = On ne chuchote pas à cette table.
complaint-no-such-name = Personne de ce nom n'est à la table.
refusal-Banished = Le serveur t'a exclu de ses tables.
paused-by-server = L'administration du serveur a suspendu la partie.
lobby-quick = La partie démarre seule sous peu, avec des bots aux places vides.

several-links = Il y a là plusieurs liens. Colle seulement le bon.
refusal-SignedOut = Cette place est à un compte qui n'est plus connecté ici. Connecte-toi pour la reprendre, ou suis encore le lien en invité.
table-cannot-save = L'hôte ne peut pas sauvegarder la table. La fin attendra.
give-lead = Chef
lobby-give-lead-question = Nommer { $name } chef de table ? Appuie encore.
lobby-unseat-question = Voter pour libérer la place de { $name }, et changer de chef ?
go-on-without = Ne pas attendre
lobby-leader-away = { $name } mène et n'est pas là. Attends, ou vote.
lobby-leave-question = Quitter cette table ? Appuie encore pour partir.
tunnel-stopped = Le tunnel s'est arrêté. Relance-le pour un nouveau lien.
tunnel-no-config = Les réglages du tunnel ne s'écrivent pas : { $why }.
refusal-NeedsPassword = Cette table a un mot de passe. Donne-le sur sa page, sur son serveur.
not-hosted = Impossible d'ouvrir la table : { $cause }.
