### Traduction écrite par une machine ; les corrections sont bienvenues. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

language = Français
Click = { POINTER() ->
    [finger] Touche
   *[mouse] Clique sur
}
click = { POINTER() ->
    [finger] touche
   *[mouse] clique sur
}
pointer = Souris ou doigt
back = Retour
on = Oui
off = Non
less = Moins
more = Plus

## Title

tagline = Prends ta terre. Tiens ta mule.
play = Jouer
continue-local = Ta dernière partie
set-up = Sur mesure
tutorial = Tutoriel
book = Règles
library = Sauvegardes
settings = Réglages
quit = Quitter
welcome-question = Première visite ?
welcome-text = Le tutoriel t'apprend tout le jeu en cinq minutes environ, en jouant.
welcome-yes = Montre-moi
welcome-no = Plus tard
bad-address = Impossible de suivre cette adresse : { $cause }

## Set-up

name-hint = Ton nom ({ $name })
level-beginner = Débutant
level-beginner-blurb = Des tours plus longs, des mules à foison, et le droit à l'erreur.
level-standard = Standard
level-standard-blurb = Lots aux enchères, récoltes incertaines et Corral qui peut se vider.
level-tournament = Tournoi
level-tournament-blurb = Crystite cachée, analyses, enchères vives et rivaux plus riches.
level-quick = Rapide
level-quick-blurb = Une partie Standard plus courte, où tous jouent en même temps.
level-fair = Équitable
level-fair-blurb = Tournoi, sur une planète passée par six contrôles.
daily-planet = Planète du jour
field-planet = Code de planète
bad-planet-code = Ce n'est pas un code de planète (exemple : 1YMAG-JNSX0). Laisse vide pour une nouvelle planète.
rules-differ = { $level }, mais avec
planet-code = Planète { $code }
planet-known = Crystite connue de tous
rules-more = et { $count } de plus
rules-map-size = Une carte de { $columns } lots sur { $rows }
rules-seats = { $count } places
species-turn = { $seconds } s par tour
species-easier = Facile
species-harder = Difficile
rival = Bot : { $bot }
people-here = { $count ->
    [one] Plus de joueurs
   *[other] { $count } joueurs ici
}
clocks = Horloges
clocks-normal = Normales
clocks-relaxed = Temps × 2
clocks-leisurely = Temps × 4
turns = Tours
develop-at-once = Tous ensemble
develop-in-turn = Un par un
start = Démarrer
who-plays = Qui joue ?
which-game = Quelle partie ?
how-hard = Quelle difficulté ?
change = Changer
more-options = Plus d'options
fewer-options = Moins d'options
your-colour = Ta couleur
each-rival = Chaque rival
plays = Joue
strength = Force { $strength } sur { $most }
difficulty-Kind = Gentil
difficulty-Classic = Rétro
difficulty-Keen = Motivé
difficulty-Clever = Malin
difficulty-Ruthless = Féroce
difficulty-Kind-about = Ils cultivent, partagent et perdent de bon cœur.
difficulty-Classic-about = Ils jouent comme l'ordinateur de 1983, défauts compris.
difficulty-Keen-about = Ils savent jouer, mais hésitent, surpaient et oublient les courses.
difficulty-Clever-about = Un expert, un marchand et un mineur, qui jouent tous bien.
difficulty-Ruthless-about = Ils jouent de tête les manches à venir et ne font aucun cadeau.
difficulty-mixed = Tes rivaux sont de forces différentes.
rivals-Kind = rivaux gentils
rivals-Classic = rivaux rétro
rivals-Keen = rivaux motivés
rivals-Clever = rivaux malins
rivals-Ruthless = rivaux féroces

## Who plays here

players = Joueurs
players-advice = Gauche et droite choisissent l'espèce, bas le nom. Quand tout le monde est là, le premier joueur appuie sur { $key }.
player-join = Pour jouer, appuie sur { $button } (manette) ou une de ces touches : { $keys }
player-device = { $device } et { $key }
player-leave = Partir ({ $key })
usual-keys = Touches habituelles
device-pad = Manette
device-arrows = Flèches
device-numpad = Pavé num.
device-zone = Zone { $zone }
pad-lost = Manette débranchée. Branches-en une et appuie sur un bouton, ou prends le clavier.

## Settings

setting-Language = Langue
setting-Language-about = Cette traduction est faite par une machine.
setting-Music = Musique
setting-Music-about = Le volume des mélodies.
setting-Effects = Sons
setting-Effects-about = Le volume du reste.
setting-Coach = Coach
setting-Coach-about = Prévient avant une erreur coûteuse.
setting-FastBots = Bots vifs
setting-FastBots-about = En local, accélère quand tu n'as rien à décider.
setting-StopAtEveryScreen = Arrêt à chaque écran
setting-StopAtEveryScreen-about = La récolte et les marchés sans enjeu attendent un appui.
setting-LargeText = Grand texte
setting-LargeText-about = Tout est jusqu'à 40 % plus grand.
setting-HighContrast = Fort contraste
setting-HighContrast-about = Texte plus blanc, panneaux cernés.
setting-ReducedMotion = Moins animé
setting-ReducedMotion-about = Rien ne glisse ni ne tremble.
setting-Captions = Sous-titres
setting-Captions-about = Les sons s'affichent en mots.
setting-TapToWalk = Marcher sans tenir
setting-TapToWalk-about = Un appui pour marcher, un pour stopper.
setting-ClocksOff = Sans horloges
setting-ClocksOff-about = Une partie locale attend pendant que tu réfléchis.
full-screen = Plein écran
settings-broken = Réglages illisibles ({ $cause }) : ceux par défaut s'appliquent. Les tiens sont gardés dans { $file }.
settings-not-kept = Ce réglage sera perdu à la fermeture du jeu : { $cause }

## Keys

keys = Commandes
reset-keys = Tout rétablir
does-up = Haut
does-down = Bas
does-left = Gauche
does-right = Droite
does-act = Agir
does-other = Reculer ou passer
rebind-key = Ta touche ?
rebind-button = Quel bouton de manette ?
rebind-text = Action : « { $does } ». Si c'est déjà pris, on échange.
rebind-keep = Ne rien changer
cap-ArrowUp = Haut
cap-ArrowDown = Bas
cap-ArrowLeft = Gauche
cap-ArrowRight = Droite
cap-Enter = Entrée
cap-Space = Espace
cap-Backspace = Ret. arr.
cap-DPadUp = Haut
cap-DPadDown = Bas
cap-DPadLeft = Gauche
cap-DPadRight = Droite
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
   *[keyboard] Échap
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

field-name = Nom
field-link = Lien ou code court
field-server = Serveur
field-chat = Tchat
field-savetitle = Nom de sauvegarde
keypad = Clavier à l'écran
keypad-paste = Coller
keypad-space = Espace
keypad-erase = Effacer
keypad-send = Envoyer

## Pause

paused = En pause
resume = Reprendre
leave = Quitter
leave-unsaved = Quitter sans sauver
pause-scores = Scores au dernier bilan
pause-controls = Commandes
control-move = Marcher, choisir un lot, régler ton prix
control-act = Entrer, poser, prendre, avancer
control-units = Au marché : combien d'unités échanger
control-hint = Avoir un conseil
control-chat = Tchat
control-tab = Parcourir boutons, boutiques et parcelles
control-point = Viser un bâtiment, un lot ou un prix
hint = Conseil
no-hint = Tu n'as rien à décider pour l'instant.

## Saves and replays

save-as = Sauvegarder sous
save = Sauver
save-untitled = Ma colonie
saved = « { $title } » sauvé.
not-saved = Sauvegarde impossible : { $cause }. Les précédentes sont intactes.
storage-blocked = Ce navigateur bloque le stockage : sauvegardes et options ne durent que le temps de cet onglet.
not-deleted = Impossible d'effacer : { $cause }
saves = En cours
replays = Replays
no-saves = Chaque partie se sauvegarde seule, et t'attend ici jusqu'à sa fin.
no-replays = Chaque partie terminée est gardée ici, pour la revoir.
autosave = Auto : { $names }
bots-only = Bots uniquement
save-detail = { $level } · manche { $round } sur { $rounds } · { $ago }
replay-detail = { $level } · { $rounds ->
    [one] 1 manche
   *[other] { $rounds } manches
} · { $ago }
just-now = à l'instant
minutes-ago = il y a { $count } min
hours-ago = il y a { $count } h
days-ago = il y a { $count } j
page = Page { $page }
delete = Effacer
download = Exporter
show-file = Localiser
pick-file = Ouvrir…
file-is-at = Fichier : { $path }
file-downloaded = Export de { $file }
file-gone = il n'est plus là
file-too-long = il est plus long que tout fichier accepté par le jeu
file-unreadable = Un fichier illisible
file-not-opened = Impossible d'ouvrir { $file } : { $cause }.
file-salvaged = { $file } n'a pu être ouvert qu'en partie : { $cause }.
round-before = Manche préc.
replay-keys = Replay. Agir : pause. Gauche, droite : dix secondes. Haut, bas : une manche.

## Ending and results

ending-rating = Note : { $rating } sur 6
first-founder = Grand Fondateur
play-again = Rejouer
# $level is the name of a difficulty.
try-harder = Un cran au-dessus : { $level }
try-easier = Un cran plus facile : { $level }
watch-again = Revoir
to-title = Écran titre
results = Résultats
watch-replay = Voir le replay
download-replay = Exporter le replay
show-replay = Voir le fichier replay
chart-scores = Scores, par manche
chart-prices = Les prix du magasin
award-Wampus = Charme-Wampus
award-Wampus-why = { $count ->
    [one] Pris une fois
   *[other] Pris { $count } fois
}
award-Harvest = Mules de choc
award-Harvest-why = { $count ->
    [one] { $count } unité produite
   *[other] { $count } unités produites
}
award-Merchant = As du marché
award-Merchant-why = A vendu pour { $sum }
award-Comeback = Remontada
award-Comeback-why = { $count ->
    [one] 1 place gagnée
   *[other] { $count } places gagnées
}
award-Land = Rafle-hectares
award-Land-why = { $count ->
    [one] 1 lot remporté
   *[other] { $count } lots remportés
}
award-Runaways = Liberté pour les mules
award-Runaways-why = { $count ->
    [one] 1 mule enfuie
   *[other] { $count } mules enfuies
}
award-Pub = Pilier de Pub
award-Pub-why = { $sum } gagnés au Pub

## Levels and aims

level-rounds = { $rounds ->
    [one] 1 manche
   *[other] { $rounds } manches
}
level-minutes = env. { $minutes } min
level-living = Vivante
level-living-blurb = Tournoi, où les mines ralentissent, les fermes fatiguent et la faune voyage.
level-heirs = Héritiers
level-heirs-blurb = Huit manches de Tournoi. Rouge hérite d'argent, Bleu de terres, Jade de Crystite et Or de réserves.
rival-aiming = { $bot }, { $aim }
other-seat = Ta couleur : { $seat }
aim-place = pour le rang
aim-place-about = Vise le meilleur rang possible, même troisième.
aim-win = pour gagner
aim-win-about = Ne vise que la victoire, et prend des risques s'il est derrière.
aim-win-or-tie = gagner ou égaler
aim-win-or-tie-about = Vise la première place, quitte à la partager.
aim-colony = pour la colonie
aim-colony-about = Joue pour le total des quatre scores.
chart-chances = { $games ->
    [0] Chances de gagner, estimées
    [1] Chances de gagner, sur un essai
   *[other] Chances de gagner, sur { $games } essais
}

storage-not-promised = Ce navigateur peut effacer ces parties (Safari : après sept jours d'absence). Télécharge tout pour les garder.
storage-not-promised-first = Ce navigateur ne promet pas de garder tes parties. Pour une copie, choisis Tout télécharger dans { library }.
download-all = Tout télécharger
export-all = Tout exporter
archive-not-made = La copie ne peut pas être faite : { $cause }.
archive-too-large = il dépasse 256 Mo ou 20 000 fichiers
archive-empty = il ne contient ni parties ni règles de Far Acre
archive-imported = { $count ->
    [0] Tout ce fichier était déjà ici.
    [one] Un fichier a été ajouté.
   *[other] { $count } fichiers ont été ajoutés.
}
other-attempt = Autre tentative : { $names }
game-not-here = Cette partie n'est pas sauvegardée ici. Les autres sont dans { library }.
copied = Copié.
not-copied = Ce navigateur ne laisse pas le jeu copier cela.
level-replaces-rules = Un autre niveau remplace tes règles maison. Choisis-le encore pour confirmer.

## Crashes

crashed = Far Acre a rencontré un bogue et doit fermer. Une partie sur cet ordinateur est enregistrée toutes les quelques secondes : Continuer t'y ramènera. Si tu nous signales le bogue, merci de joindre { $path }
crashed-last-time = Far Acre a rencontré un bogue la dernière fois. Tes sauvegardes sont intactes. Le rapport : { $path }
