## Numbers and dates

thousands-separator = { "\u00A0" }
decimal-separator = { "," }
colon = { "\u00A0" }:
and = { $first } et { $second }
money = { $amount } $
percent = { $share } %
ordinal = { $place ->
    [1] 1er
   *[other] { $place }e
}
last-place = dernier
month = { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
}
date = { $day ->
    [1] 1er { $month } { $year }
   *[other] { $day } { $month } { $year }
}
date-and-time = { $date } à { $time } UTC
just-now = à l'instant
minutes-ago = il y a { $count } min
hours-ago = il y a { $count } h

## Species, colours and roles

species-human = Humain
species-pipwing = Pipwing
species-tinker = Tinker
species-sloam = Sloam
species-velvet = Velvet
species-cairn = Cairn
species-prickle = Prickle
species-drift = Drift
colour-red = Rouge
colour-blue = Bleu
colour-jade = Jade
colour-gold = Or
colour-violet = Violet
colour-white = Blanc
colour-orange = Orange
colour-sky = Ciel
role-restricted = Restreint
role-novice = Novice
role-apprentice = Apprenti
role-adept = Adepte
role-moderator = Modérateur
role-administrator = Administrateur

## Words that several pages share

sign-in = Se connecter
sign-up = Créer un compte
name = Nom
password = Mot de passe
send = Envoyer
set = Valider
player = Joueur
players = Joueurs
place = Rang
score = Score
class = Catégorie
classes = Catégories
games = Parties
tables = Tables
tournaments = Tournois
news = Actualités
lobby = Salon
inbox = Messages
reports = Signalements
administration = Administration
audit-log = Journal d'audit
records = Records
manual = Manuel
about = À propos de ce serveur
terms = Conditions
rating = Cote
career = Carrière
points = Points
duel-ladder = Duels
best-colony = Meilleure colonie
provisional = provisoire
rated = Classée
older = Plus ancien
since = Depuis le { $date }
list-empty = Personne ne figure encore à ce classement.
open-a-table = Ouvrir une table
go-to-table = Aller à la table
join = Rejoindre
watch = Regarder
quick-match = Partie rapide
round-of = Manche { $round } sur { $rounds }
from-server = Message du serveur
deleted-account = (compte supprimé)

## The header and the footer

logo = Far Acre : le salon
nav-you = Toi
nav-sections = Rubriques
nav-information = Informations
nav-language = Langue
unread = { $count ->
    [one] non lu
   *[other] non lus
}
account = Compte
daily = Défi du jour
top-lists = Classements
play-bots = Jouer contre des bots
back-to-lobby = Retour au salon
title-not-found = Rien ici
title-failed = Ça n'a pas marché

## The manual's tabs

manual-playing = Jouer
manual-rules = Règles
manual-online = En ligne
manual-community = Communauté
manual-rule-files = Fichiers de règles
manual-api = API

## About the server

about-status = État
about-connected = Connectés
about-playing = { $count } en jeu
about-accounts = Comptes créés
about-games = Parties jouées
about-uptime = Far Acre { $version }, en service depuis le { $time }.
about-switches = Les inscriptions sont { $sign_ups ->
    [true] ouvertes
   *[false] fermées
}, et les nouvelles tables sont { $tables ->
    [true] permises
   *[false] suspendues
}.
about-credits = Crédits
about-remake = Far Acre est un remake de M.U.L.E., créé chez Ozark Softscape en 1983. Il n'a aucun lien avec les auteurs ou les propriétaires de ce jeu.
about-sources = Ses règles nous viennent des notes de Kroah. Le générateur de planètes s'inspire d'Amaster, ce serveur et ses scores d'Almonaster, et la planète vivante de Widelands.
about-licence = Le code, les textes, les images et la musique sont de nous, sous licence MIT ou Apache 2.0. La police est Noto Sans.
terms-none = L'hébergeur de ce serveur n'a fixé aucune condition.

## Signing up and in, and the account

account-title = Ton compte
account-profile = Profil
account-species = Espèce
account-colour = Couleur, si elle est libre
account-motto = Devise
account-victory-line = Ce que tu dis en gagnant
account-save = Enregistrer le profil
account-name = Ton nom
account-rename = Renommer
account-present-password = Mot de passe actuel
account-new-password = Nouveau mot de passe
account-change-password = Changer le mot de passe
account-device = Cet appareil
account-add-player = Ajouter un joueur
account-play-as = Jouer en tant que <bdi>{ $name }</bdi>
account-sign-out = Se déconnecter
account-sign-ins = Tes connexions
account-program = Le jeu ou un programme
account-sign-in-dates = Depuis le { $made }, utilisée le { $used }
account-this-sign-in = Celle-ci
account-revoke = Révoquer
account-blocked = Joueurs bloqués
account-data = Tes données
account-export = Tout télécharger
account-delete = Supprimer le compte
account-delete-warning = Ton nom, ton profil et tes messages disparaissent pour de bon. Tes places restent dans les résultats, sans nom.
account-delete-password = Ton mot de passe, pour confirmer
account-delete-confirm = Le supprimer pour de bon
terms-accept = J'accepte les conditions de l'hébergeur
terms-read = Lire les conditions
banned-password-again = Redonne le mot de passe pour l'un ou l'autre.
banned-export = Télécharger mes données
banned-delete-warning = Son nom, son profil et ses messages disparaissent pour de bon.
sign-in-newcomer = Première visite ? <a href="{ $link }">Crée un compte</a>, ou <a href="lobby">joue en invité</a>.
sign-up-why = Un compte te donne un classement, un profil et des tournois. Tes parties d'invité dans ce navigateur te suivent.
sign-up-password = Mot de passe, de 8 caractères ou plus
sign-up-no-address = Nous ne demandons pas d'adresse, alors garde bien ton mot de passe : seul l'hébergeur peut le réinitialiser.
sign-up-submit = Créer le compte
sign-up-closed = Les inscriptions sont suspendues pour l'instant. Tu peux toujours <a href="lobby">jouer en invité</a>.

## Administration

admin-roles = Rôles et bannissements
admin-switches = Réglages
admin-allow-sign-ups = Permettre les inscriptions
admin-allow-tables = Permettre de nouvelles tables
admin-quick-class = Catégorie de la partie rapide
admin-set-switches = Appliquer les réglages
admin-broadcast = Annonce
admin-broadcast-send = Annoncer
admin-broadcast-label = Au salon et à toutes les tables
admin-drain = Arrêt progressif
admin-draining = Le serveur s'arrêtera à la fin de sa dernière partie.
admin-drain-cancel = Annuler
admin-drain-hint = Aucune partie ne démarre plus, et le serveur s'arrête à la fin de la dernière.
admin-drain-start = Vider et arrêter
admin-drain-warning = Sans partie en cours, le serveur s'arrête aussitôt, et seul son hébergeur peut le relancer.
admin-drain-confirm = Oui, le vider
admin-database = Base de données
admin-back-up = Sauvegarder maintenant
admin-rebuild = Recalculer les classements
admin-backups = Sauvegardes
admin-kilobytes = { $count } ko
admin-restore-hint = Une restauration sauvegarde d'abord ce qu'elle remplace. Les parties en cours continuent.
admin-sure = Je confirme
admin-restore = Restaurer
admin-discard = Supprimer
admin-table-count = { $count ->
    [one] { $count } table
   *[other] { $count } tables
}
admin-resume = Reprendre
admin-pause = Mettre en pause
admin-end = Terminer
admin-end-warning = La table ferme, et sa partie est perdue.
admin-end-confirm = La terminer pour de bon
admin-other-table = Une autre, par son code
job-backup = Sauvegarde
job-restore = Restauration
job-rebuild = Recalcul
job-running = en cours.
job-saved = Enregistrée sous { $name }.
job-restored = { $name } est restaurée. Ce qu'elle remplace est dans { $replaced }.
job-rebuilt = Parties classées comptées : { $games }. Comptes corrigés : { $corrected }.
audit-command-line = La ligne de commande
news-post = Publier une actualité
news-headline = Titre
news-text = Texte
news-submit = Publier
news-withdraw = Retirer
news-withdraw-warning = Elle sera supprimée.
news-withdraw-confirm = La retirer pour de bon
news-none = Pas encore d'actualités.

## Classes

classes-title = Catégories de parties
classes-on-offer = Proposées
classes-hint = Une catégorie est un ensemble de règles qui porte un nom. Les parties des catégories du serveur peuvent être classées.
class-speed = { $speed } fois plus rapide
class-cap = Jusqu'à { $count } à la fois
class-rules = Règles
class-cap-label = Parties à la fois
class-retire = Retirer
class-retire-warning = Plus aucune table de cette catégorie ne pourra être ouverte.
class-retire-confirm = La retirer pour de bon
class-new = Nouvelle catégorie
class-rule-file = Fichier de règles
class-rules-hint = Voir les <a href="manual/rule-files">fichiers de règles</a>. Les règles d'une catégorie ne changent jamais.
class-speed-label = Vitesse
class-most-games = Maximum de parties à la fois
class-listed = Proposée à tous, et classée
class-group = Son groupe, si elle est proposée à tous
class-submit = Créer la catégorie
class-private-instead = Tout le monde peut <a href="tables/new">ouvrir une table privée</a> avec ses propres règles.

## The daily challenge

daily-title = Défi du jour { $number }
daily-hint = Même planète, même variante et mêmes rivaux pour tous jusqu'à minuit UTC. La chance et la Crystite changent à chaque partie, donc personne ne peut les prévoir.
daily-again = Rejouer, pour t'entraîner
daily-play = Jouer ton premier essai
daily-sign-in = Connecte-toi pour jouer au classement
daily-first-tries = Premiers essais
daily-game = Partie
daily-unfinished = n'a pas fini
daily-replay = Replay
daily-previous = La veille
daily-today = Aujourd'hui

## The lobby and the inbox

lobby-play = Jouer
lobby-welcome-back = Bon retour, <bdi>{ $name }</bdi>
lobby-welcome = Bienvenue sur <bdi>{ $server }</bdi>
lobby-rating = Ta cote est de { $rating }{ $provisional ->
    [true] , encore provisoire.
   *[false] .
}
lobby-guest = Joue en invité. Crée un compte plus tard, et tes parties te suivront.
lobby-mine = Mes parties
lobby-open = Tables ouvertes
lobby-open-none = Personne n'attend pour l'instant. Avec Partie rapide, tu joues en moins d'une minute.
lobby-to-watch = Parties à regarder
lobby-to-watch-none = Aucune n'est en cours. Les <a href="games">dernières parties</a> ont des replays.
lobby-replace-bot = Prendre la place d'un bot
chat = Discussion
chat-label = Dire au salon
chat-sign-in = <a href="sign-in">Connecte-toi</a> pour participer.
chat-none = Tout est calme.
phrase-hello = Salut !
phrase-game = Qui veut jouer ?
phrase-played = Bien joué !
phrase-back-soon = Je reviens.
inbox-to = À
inbox-new = Nouveau
inbox-none = Rien pour l'instant.
inbox-hint = Pour chuchoter à <a href="players">un joueur</a> ou lui répondre, ouvre sa page.

## Tables

table-title = Table { $code }
table-of-host = Table de { $name }
table-custom-rules = Règles maison
table-over = Partie terminée
table-full = Complète
table-open-seats = { $count ->
    [one] { $count } place libre
   *[other] { $count } places libres
}
table-rating-from = Cote d'au moins { $rating }
table-rating-up-to = Cote jusqu'à { $rating }
table-completion-from = Au moins { $least } % de parties finies
table-block-list = Liste de blocage
table-no-whispers = Pas de chuchotements
table-people = À la table :
table-empty = Personne ne s'est encore assis
table-password = Le mot de passe de la table
table-replace-bot = Prendre la place d'un bot, hors classement
table-installed-game = Dans le jeu installé, choisis Rejoindre une partie et colle <a href="t/{ $code }">le lien de cette table</a>, ou connecte-toi et trouve-la dans le salon.
table-installed-game-password = Pour que le lien y fonctionne, connecte-toi des deux côtés, et donne d'abord le mot de passe ici.
new-table-game = La partie
new-table-own-rules-option = Mes propres règles, ci-dessous
new-table-title = Titre
new-table-people = Places pour des personnes (vide pour toutes ; les bots prennent le reste)
new-table-private = Privée : seulement pour qui a son lien
new-table-always-private = Ta table sera privée, pour qui a son lien.
new-table-sign-in = <a href="{ $link }">Connecte-toi</a> pour en afficher une au salon.
new-table-who = Qui peut venir
new-table-lowest-rating = Cote minimale
new-table-highest-rating = Cote maximale
new-table-lowest-completion = Part minimale de parties finies, en pourcentage
new-table-block-list = Refuser les invités et les joueurs que j'ai bloqués
new-table-own-rules = Mes propres règles
new-table-rule-file = Un fichier de règles
new-table-rules-hint = Voir les <a href="manual/rule-files">fichiers de règles</a>. Une telle partie n'est pas classée, et il faut être apprenti pour l'afficher au salon.
new-table-submit = Ouvrir la table

## Players and moderation

player-owner = Propriétaire
player-banned = Banni
player-on-winning = En cas de victoire :
player-edit = Modifier ton profil
player-rated-games = Parties classées
player-completion = Parties finies
player-places = Rangs
player-fourth-or-lower = 4e et +
player-best = Record
player-history = Historique
player-history-none = Aucune partie terminée pour l'instant.
player-talk = Parler
player-whisper = Un chuchotement
player-block-or-report = Bloquer ou signaler
player-block-hint = Un blocage te cache ses messages et arrête ses chuchotements.
player-unblock = Débloquer
player-block = Bloquer
player-report-reason = Que s'est-il passé ?
player-report-hint = Un modérateur verra son profil, les titres de ses tables et ses derniers propos en ta présence.
player-report = Signaler
players-search-label = Un nom, ou son début
players-search = Chercher
players-newest = Les derniers arrivés
players-none = Aucun nom ne commence ainsi
players-found = Résultats
moderation = Modération
moderation-muted-until = Réduit au silence jusqu'au { $time }.
moderation-note = Une note pour le journal d'audit
moderation-unmute = Rendre la parole
moderation-mute-day = Silence d'un jour
moderation-mute-day-confirm = Réduire au silence un jour
moderation-mute-month = Silence de 30 jours
moderation-mute-month-confirm = Réduire au silence 30 jours
moderation-mute-warning = Ses messages au salon disparaissent pour de bon.
moderation-unban = Lever le bannissement
moderation-ban = Bannir
moderation-ban-warning = Ce joueur perd ses places, ses tournois et ses messages au salon.
moderation-ban-confirm = Bannir ce joueur
moderation-role = Rôle
moderation-set-role = Attribuer le rôle
moderation-reported-by = Signalé par
moderation-their-table = Sa table
moderation-remove-title = Retirer le titre
moderation-remove-title-warning = La table portera son code, et son hôte sera prévenu.
moderation-remove-title-confirm = Le retirer
moderation-dismiss = Rejeter
moderation-dismiss-warning = Le signalement est clos, et son auteur est prévenu.
moderation-dismiss-confirm = Le rejeter
moderation-none = Aucun signalement n'attend. Pour réduire quelqu'un au silence ou le bannir, ouvre <a href="players">sa page</a>.

## Finished games

games-title = Dernières parties
games-as-guest = Les tiennes, en invité
games-keep = <a href="sign-up">Crée un compte</a> pour les garder.
games-all = Celles de tous
games-none = Aucune partie publique n'est encore terminée.
game-custom = Règles maison
game-summary = <bdi>{ $class }</bdi>, une colonie de { $colony }
result-title = Partie : { $class }
result-colony = Une colonie de { $colony }
result-no-food = La colonie est morte de faim
result-no-energy = La colonie s'est éteinte
result-rounds = { $count ->
    [one] { $count } manche
   *[other] { $count } manches
}, fin le { $time }.
result-winner-says = Le mot du vainqueur :
result-unrated = Non classée. { $cause }
result-watch = Voir le replay
result-download = Le télécharger
result-won = Gagné
result-lost = Perdu
result-team = équipe { $letter }, moyenne { $mean }
result-conceded = abandon
result-bot = bot
result-left = a quitté la partie
result-no-account = sans compte
result-change = <b>{ $change }</b>, soit { $after }
result-hint = Seules les personnes connectées sont classées, et seulement entre elles. Le manuel donne <a href="manual/community#scores">les formules</a>.
unrated-cooperative = Tous ont joué ensemble, pour l'objectif de la colonie.
unrated-unlisted = Elle ne s'est pas jouée dans une catégorie du serveur.
unrated-known-map = Sa carte était connue.
unrated-too-few = Elle ne comptait pas deux personnes connectées.
unrated-one-side = Ses personnes connectées étaient toutes du même camp.

## Why a score changed

why-beat = A battu { $count ->
    [one] { $count } rival coté
   *[other] { $count } rivaux cotés
} { $ratings }.
why-tied = À égalité avec { $count ->
    [one] { $count } rival coté
   *[other] { $count } rivaux cotés
} { $ratings }.
why-lost = A perdu contre { $count ->
    [one] { $count } rival coté
   *[other] { $count } rivaux cotés
} { $ratings }.
why-rose-anyway = Elle monte quand même, car chaque partie rend le serveur plus sûr.
why-career-left = Partir coûte le maximum qu'un rival aurait pu prendre.
why-career-tied = Les égalités ne changent rien.
why-career-won = Une victoire rapporte d'autant plus que la carrière du perdant est haute.
why-career-lost = Une défaite coûte d'autant moins que la carrière du vainqueur est haute. Elle ne descend jamais sous 10.
why-career-mixed = Gagné sur les battus, et cédé à ceux de devant.
why-points-rivals = +½ × { $beaten } derrière, −½ × { $lost_to } devant.
why-points-left = −1 pour le départ, { $rivals }
why-points-shared = +¼ pour une victoire partagée, { $rivals }
why-points-won = +1 pour la victoire, { $rivals }
why-duel = Plus le vainqueur était loin sous le perdant, plus l'enjeu est grand. Les nouveaux bougent plus vite.
why-weight = Elle a compté pour { $share } % d'une partie, car ces rivaux se sont rencontrés ces 30 derniers jours.

## Top lists and records

top-nav = Classements
top-leaders = En tête
top-duels = Duels
top-rating-meaning = La force dont le serveur est sûr pour un joueur. Elle est provisoire pendant dix parties.
top-career-meaning = Elle grandit en jouant, surtout en battant plus fort que toi. À 30 tu es apprenti, à 100 adepte.
top-duel-meaning = Pour les parties à deux personnes exactement. Tout le monde part de 500.
top-points-meaning = Un par victoire, un demi par rival battu, et un demi en moins par rival devant toi.
top-colony-meaning = Les colonies les plus riches, dans les parties publiques des catégories du serveur.
records-best-score = Meilleur score
records-by = par <bdi>{ $name }</bdi>
records-guest = { $name } (invité)
records-none = Pas encore

## Tournaments

tournaments-yours = Les tiens
tournaments-current = En cours
tournaments-none = Aucun n'est en cours.
tournaments-finished = Terminés
tournaments-organise = En organiser un
tournaments-description = Description : quand il se joue, et pour qui
tournaments-rounds = Rondes
tournaments-takes-requests = Tout le monde peut demander à jouer
tournaments-submit = L'annoncer
tournament-over = Terminé
tournament-gathering = Inscriptions en cours
tournament-round-of = Ronde { $round } sur { $rounds }
tournament-open = Ouvert aux demandes
tournament-by-invitation = Sur invitation
tournament-run-by = Organisé par
tournament-scoring = Les rangs rapportent 3, 2, 1 et 0 points. La part de richesse dans chaque colonie départage.
tournament-start-round = Lancer la ronde { $round }
tournament-finish = Terminer le tournoi
tournament-finish-warning = Le classement devient définitif, et plus aucune ronde ne peut se jouer.
tournament-finish-confirm = Oui, le terminer
tournament-withdraw = Te retirer
tournament-withdraw-warning = Tu renonces à toute table en attente, et seul l'organisateur peut te reprendre.
tournament-withdraw-confirm = Oui, me retirer
tournament-take-back = Retirer ta demande
tournament-accept = Accepter l'invitation
tournament-decline = Refuser
tournament-decline-warning = L'invitation ne sera plus valable.
tournament-decline-confirm = Oui, la refuser
tournament-play-too = Y jouer aussi
tournament-ask = Demander à jouer
tournament-sign-in = Connecte-toi pour jouer
tournament-standings = Classement
tournament-nobody = Personne n'est encore inscrit.
tournament-share = Part
tournament-teams = Équipes
tournament-team = Équipe
tournament-no-tables = L'organisateur lance chaque ronde, et ses joueurs reçoivent un message.
tournament-round = Ronde { $round }
tournament-result = Résultat
tournament-voided = Annulée
tournament-void = Annuler
tournament-void-warning = La table ferme, et ses joueurs ne marquent rien à cette ronde.
tournament-void-confirm = L'annuler pour de bon
tournament-roster = Participants
tournament-invite-label = Inviter un joueur, par son nom
tournament-invite = Inviter
tournament-admit = Admettre
tournament-remove = Retirer
tournament-remove-warning = Ce joueur est prévenu, et perd toute table en attente.
tournament-remove-confirm = Retirer ce joueur
entrant-playing = inscrit
entrant-asking = candidat
entrant-invited = invité
entrant-withdrawn = retiré

## Notices, which say what a form did

notice-done = C'est fait.
notice-welcome = Bienvenue. Tes parties d'invité sont dans ton historique.
notice-signed-out = Tu es déconnecté.
notice-profile-saved = Ton profil est enregistré.
notice-renamed = Ton nom est changé.
notice-password-changed = Ton mot de passe est changé, et tes autres appareils sont déconnectés.
notice-revoked = Cet appareil est déconnecté.
notice-account-deleted = Ton compte est supprimé.
notice-switches-set = Les réglages sont appliqués.
notice-broadcast = C'est parti au salon et à toutes les tables.
notice-backup-discarded = La sauvegarde est supprimée.
notice-whispered = Ton chuchotement est envoyé.
notice-unblocked = Le blocage est levé.
notice-blocked = Tu n'entendras plus ce joueur.
notice-class-made = La catégorie est prête.
notice-class-retired = La catégorie est retirée.
notice-cap-changed = Le plafond est changé.
notice-sanctioned = C'est fait, et noté au journal d'audit.
notice-role-changed = Le rôle est changé.
notice-title-removed = Le titre est retiré.
notice-news-posted = C'est publié.
notice-news-withdrawn = C'est retiré.
notice-reported = Merci. Un modérateur va l'examiner.
notice-report-settled = Le signalement est réglé.
notice-tournament-announced = Il est annoncé. Réunis ses joueurs, puis lance la première ronde.
notice-tournament-joined = Tu es inscrit.
notice-tournament-asked = L'organisateur a reçu ta demande.
notice-tournament-left = Tu n'y participes plus.
notice-invited = L'invitation est envoyée.
notice-round-paired = Les tables de la ronde sont formées, et ses joueurs sont prévenus.
notice-table-void = Cette table est annulée. Ses joueurs sont prévenus, et ne marquent rien.
notice-tournament-over = Le tournoi est terminé.

## Errors in a request

error-empty-field = Le champ « { $field } » ne peut pas être vide.
error-long-field = Le champ « { $field } » peut avoir { $most } caractères, et en a { $length }.
error-number-field = Le champ « { $field } » doit être un nombre de { $least } à { $most }.
error-not-json = Le corps doit être un objet JSON.
error-too-large = Une requête a au plus { $most } octets.
error-stale-form = Ce formulaire était périmé, ou venait d'un autre site. Renvoie-le d'ici, en autorisant les cookies.
error-invalid-rules = Les règles sont invalides : { $cause }.
error-table-action = L'action doit être pause, resume ou end.
error-sanction-action = L'action doit être mute-day, mute-month, unmute, ban ou unban.
error-entrant-action = L'action doit être admit, remove ou team.

## Errors of accounts and roles

error-sign-in-first = Connecte-toi d'abord.
error-sign-in-ended = Reconnecte-toi : cette connexion a pris fin.
error-unencrypted = Cette connexion n'est pas chiffrée, donc le serveur n'y accepte aucun mot de passe. Utilise son adresse https://, ou demande à son hébergeur d'en créer une, comme l'explique la page Hosting du manuel. Tu peux toujours jouer en invité.
error-banned = Ce compte est banni. Tu peux encore télécharger ses données, ou le supprimer.
error-accept-terms = Merci d'accepter les conditions de l'hébergeur.
error-sign-ups-off = Les inscriptions sont suspendues pour l'instant.
error-wrong-password = Ce mot de passe est faux.
error-password-length = Un mot de passe a de { $least } à { $most } caractères.
error-unknown-name = Personne ici ne porte ce nom.
error-name-empty = Un nom ne peut pas être vide.
error-name-long = Un nom a au plus { $most } caractères.
error-name-unprintable = Un nom ne peut pas contenir de caractères de contrôle ou de direction.
error-name-characters = Un nom peut contenir des lettres, des chiffres, des espaces et la ponctuation d'un clavier.
error-name-reserved = Ce nom est réservé.
error-name-taken = Ce nom est déjà pris.
error-name-alike = Ce nom ressemble trop à celui d'un autre joueur.
error-delete-owner = Le compte du propriétaire ne peut pas être supprimé. Nomme d'abord un autre propriétaire.
error-restricted = Un compte restreint ne peut pas faire cela.
error-for-apprentices = C'est réservé aux apprentis, dont la carrière vaut 30 ou plus.
error-for-adepts = C'est réservé aux adeptes, dont la carrière vaut 100 ou plus.
error-for-moderators = C'est réservé aux modérateurs.
error-for-administrators = C'est réservé aux administrateurs.
error-muted = Un modérateur t'a réduit au silence jusqu'au { $time }.
error-takes-no-whispers = Ce joueur n'accepte pas tes chuchotements.
error-block-self = Tu ne peux pas te bloquer toi-même.
error-block-limit = Tu peux bloquer { $most } joueurs.
error-report-self = Tu ne peux pas te signaler toi-même.
error-report-waiting = Ton dernier signalement de ce joueur attend encore un modérateur.
error-report-about-you = Un signalement qui te vise revient à un autre modérateur.
error-sanction-owner = Le propriétaire ne peut être ni rétrogradé, ni réduit au silence, ni banni.
error-needs-higher-role = Il faut pour cela un rôle plus élevé que celui du joueur.
error-unknown-role = Ce rôle n'existe pas.

## Errors of tables and classes

error-table-closed = Cette table a fermé.
error-table-signed-in-only = Cette table est réservée aux joueurs connectés.
error-table-blocked = L'hôte de cette table t'a bloqué.
error-seats-paired = Ses places sont aux joueurs qui y sont affectés. Les autres pourront regarder dès le début.
error-others-daily = C'est le défi du jour de quelqu'un d'autre.
error-seats-signed-in-only = Ses places sont réservées aux joueurs connectés.
error-rating-out-of-range = Ta cote, { $rating }, est hors des limites de cette table.
error-completion-too-low = Ta part de parties finies, { $completion } %, est sous le seuil de cette table.
error-table-has-password = Cette table a un mot de passe. Donne-le à sa ligne dans le salon, ou ouvre son lien.
error-table-password = Ce n'est pas le mot de passe de la table.
error-no-bot-seat = Aucun bot de cette table ne peut céder sa place.
error-waiting-tables = Tu as { $count } tables qui attendent des joueurs. Prends l'une d'elles.
error-no-rules = Choisis une catégorie, ou donne tes propres règles.
error-private-instead = { $denial } Tout le monde peut ouvrir une table privée.
error-not-opened = Aucune table n'a été ouverte : { $cause }.
error-draining = Le serveur va s'arrêter, et n'ouvre plus de tables.
error-tables-off = Les nouvelles tables sont suspendues pour l'instant.
error-games-off = Les nouvelles parties sont suspendues pour l'instant.
error-no-game-on = Aucune partie n'est en cours à cette table.
error-result-unrecorded = Le résultat de cette table n'est pas encore enregistré.
error-game-unrecorded = Cette partie n'est pas enregistrée. Si elle vient de finir, il faut un instant.
error-class-full = Cette catégorie est pleine. Sa limite de parties à la fois est de { $most }, avec { $live } en cours.
error-class-retired = La catégorie de cette table a été retirée. Ouvre une nouvelle table pour rejouer.
error-class-listing = Seul un administrateur peut proposer une catégorie à tous.
error-class-limit = Il peut y avoir { $most } catégories de ce genre. Retires-en une d'abord.
error-class-name-taken = Une catégorie porte déjà ce nom.
error-class-is-quick = La partie rapide utilise cette catégorie. Choisis-en d'abord une autre.
error-quick-class-unlisted = La partie rapide demande une catégorie proposée à tous.

## Errors of tournaments

error-tournament-name-taken = Tu organises déjà un tournoi de ce nom.
error-tournament-limit = Tu peux organiser { $most } tournois à la fois.
error-tournament-class = Un tournoi demande une catégorie à quatre places et sans équipes.
error-tournament-over = Ce tournoi est terminé.
error-for-organiser = C'est réservé à l'organisateur du tournoi.
error-tournament-full = Un tournoi peut accueillir { $most } joueurs.
error-by-invitation = Ce tournoi est sur invitation.
error-cannot-invite = Ce joueur ne peut pas être invité.
error-on-roster = Ce joueur fait déjà partie des participants.
error-not-asking = Ce joueur n'a pas demandé à jouer.
error-round-unsettled = Une table de cette ronde n'a pas encore de résultat. Attends-la, ou annule-la.
error-no-rounds-left = Toutes les rondes ont été jouées.
error-too-few-entrants = Une ronde demande au moins deux joueurs.
error-game-begun = Cette partie a commencé, et aura un résultat même si ses joueurs sont partis.

## Errors of the server and its database

error-bug = Le serveur a rencontré un bogue. Son hébergeur trouvera les détails dans le journal.
error-busy = Le serveur est occupé. Réessaie dans un instant.
error-database-locked = La base de données est verrouillée par un autre programme ou une autre tâche.
error-disk-full = Le disque du serveur est plein ou défaillant, donc rien n'a changé.
error-disk-refused = Le disque du serveur a refusé : { $cause }.
error-database-corrupt = La base de données est corrompue.
error-database-read-only = Le serveur n'a pas le droit d'écrire dans sa base de données.
error-database-unopened = Le serveur ne peut pas ouvrir sa base de données.
error-database-foreign = Ce n'est pas une base de données de Far Acre.
error-database-newer = Elle vient d'un Far Acre plus récent (version { $found } ; celui-ci va jusqu'à { $known }).
error-restoring = Une sauvegarde est en cours de restauration. Réessaie dans un instant.
error-restore-locked = La base de données était verrouillée, donc rien n'a été restauré.
error-backup-foreign = Cette sauvegarde vient d'un autre serveur, ou date d'avant l'inscription du propriétaire de celui-ci. Rien n'a été restauré. Le manuel explique comment déplacer un serveur.
error-backup-limit = Il y a { $count } sauvegardes. Supprimes-en une d'abord.
error-not-sure = Coche la case pour confirmer.
error-job-running = Une autre tâche est en cours.
error-metrics = Les métriques sont réservées à la machine du serveur, et à qui a son metrics_token.

## Limits

too-many = Trop { $what }. Attends un peu, puis réessaie.
limit-requests = de requêtes depuis ton adresse
limit-wrong-links = de liens erronés depuis ton adresse
limit-rule-files = de fichiers de règles à vérifier
limit-sign-ups = d'inscriptions depuis ton adresse
limit-wrong-passwords = de mots de passe faux depuis ton adresse
limit-passwords = de mots de passe depuis ton adresse
limit-tables-by-address = de tables ouvertes depuis ton adresse
limit-tables = de tables ouvertes
limit-guesses = de mots de passe faux pour ce compte
limit-invitations = d'invitations à ce joueur
limit-changes = de modifications à la fois
limit-messages = de messages à la fois
limit-reports = de signalements
limit-exports = d'exports

## Things that weren't found. Each key ends in the word that `AppError::not_found` is given.

no-such-backup = Cette sauvegarde n'existe pas.
no-such-class = Cette catégorie n'existe pas.
no-such-entrant = Ce participant n'existe pas.
no-such-item = Cette actualité n'existe pas.
no-such-list = Ce classement n'existe pas.
no-such-open-report = Ce signalement n'est pas en attente.
no-such-page = Cette page n'existe pas.
no-such-player = Ce joueur n'existe pas.
no-such-profile = Ce profil n'existe pas.
no-such-replay = Ce replay n'existe pas.
no-such-report = Ce signalement n'existe pas.
no-such-sign-in = Cette connexion n'existe pas.
no-such-sign_in = Cette connexion n'existe pas.
no-such-table = Cette table n'existe pas.
no-such-tournament = Ce tournoi n'existe pas.
no-such-unfinished-table = Cette table n'est pas en attente.

## What an error calls a field. Each key ends in the field's name.

field-before = before
field-cap = parties à la fois
field-colour = couleur
field-description = description
field-group = groupe
field-headline = titre
field-highest_rating = cote maximale
field-lowest_completion = part minimale de parties finies
field-lowest_rating = cote minimale
field-message = message
field-most_games = maximum de parties
field-motto = devise
field-name = nom
field-note = note
field-number = numéro
field-people = places pour des personnes
field-phrase = phrase
field-reason = motif
field-rounds = rondes
field-species = espèce
field-speed = vitesse
field-team = équipe
field-terms = conditions
field-text = texte
field-title = titre
field-victory_line = phrase de victoire
