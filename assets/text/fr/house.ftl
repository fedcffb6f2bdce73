### Traduction écrite par une machine ; les corrections sont bienvenues. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

## The screen

house-rules = Règles maison
sheet-Game = Partie
sheet-Seats = Handicaps
sheet-Planet = Planète
sheet-Map = Carte
sheet-Files = Fichiers
sheet-Game-about = Change ce que tu veux. Tous verront les changements à l'atterrissage.
sheet-Seats-about = Donne de l'avance à qui débute. Les couleurs se choisissent avant la partie.
sheet-Planet-about = Façonne le terrain, et regarde-le sous Carte.
sheet-Map-about = Un code fixe la carte et ses réglages : tes amis peuvent jouer la même.
sheet-Files-about = Un fichier de règles peut changer chaque nombre du jeu. Enregistre celles-ci pour en modifier un.
rules-are-leaders = Seul le chef d'une table privée peut changer ses règles.
reset-rules = Rétablir
rules-summary = { $level }, avec { $count ->
    [one] 1 règle maison
   *[other] { $count } règles maison
}.
rules-not-kept = Les règles restent comme avant. { $cause }
planet-fix = Choisir une planète
planet-unfixed = Une nouvelle à chaque partie
planet-another = Une autre planète
planet-example = Un exemple : chaque partie tire la sienne
planet-hand-made = D'après la carte ou les masques du fichier
planet-copy = Copier le code
planet-copied = Le code est copié. Envoie-le à tes amis.
planet-not-copied = Pas de presse-papiers ici. Dicte le code.
percent = { $share } %
seat-0 = Rouge
seat-1 = Bleu
seat-2 = Jade
seat-3 = Or
seat-4 = Violet
seat-5 = Blanc
seat-6 = Orange
seat-7 = Ciel

## Dials

dial-is = { $dial } : { $value }
dial-Rounds = Manches
dial-Rounds-about = Le nombre de manches avant le retour du vaisseau.
dial-Living = Planète vivante
dial-Living-about = Les mines ralentissent en creusant, et les fermes s'épuisent sans repos.
dial-Crystite = Crystite
dial-Crystite-about = Des gisements cachés à analyser et à exploiter.
dial-Auctions = Lots aux enchères
dial-Auctions-about = La colonie vend des lots, et toi aussi.
dial-Corral = Mules au Corral
dial-Corral-about = Le nombre de mules du magasin au départ.
dial-Fortunes = Événements personnels
dial-Fortunes-about = La probabilité qu'un tour s'ouvre sur un coup du sort.
dial-Luck = Hasard des récoltes
dial-Luck-about = L'effet du hasard sur une récolte. À 0, tout est comme prévu.
dial-BotCash = Bonus des bots
dial-BotCash-about = S'ajoute à l'argent de départ de chaque bot.
dial-Fair = Planète équitable
dial-Fair-about = On tire des planètes jusqu'à en trouver une qui passe six contrôles.
dial-Known = Carte connue
dial-Known-about = Le code fixe aussi la Crystite, que chacun peut donc connaître. La partie n'est pas classée.
dial-Mirrored = Rives en miroir
dial-Mirrored-about = Les deux côtés de la rivière sont pareils.
dial-Wrap = Monde rond
dial-Wrap-about = Sors d'un côté de la carte et rentre de l'autre. Les lots des deux bords sont voisins.
dial-Lakes = Lacs
dial-Lakes-about = Des lots que nul ne peut posséder. La terre devient plus rare.
dial-Tunnels = Tunnels
dial-Tunnels-about = Des raccourcis entre deux lots éloignés.
dial-Storms = Orages
dial-Storms-about = Ils dérivent d'un lot par manche : dessous, plus de Vivres et moins d'Énergie.
dial-Estates = Lots de départ
dial-Estates-about = Chacun arrive avec un domaine de valeur semblable.
dial-Peaks = Pics par rangée
dial-Peaks-about = Plus de pics, c'est plus de Smithore.
dial-Deposits = Gisements
dial-Deposits-about = Le nombre de gisements de Crystite cachés, si elle est en jeu.
dial-Cash = Argent
dial-Cash-about = L'argent de départ de cette place, sans compter l'espèce.
dial-Food = Vivres
dial-Food-about = Les Vivres de départ de cette place.
dial-Plots = Lots de départ
dial-Plots-about = Les lots de cette place à l'atterrissage.
dial-Mules = Mules de départ
dial-Mules-about = Combien de ses lots de départ ont une mule au travail.
dial-Pace = Durée du tour
dial-Pace-about = Les tours de cette place durent autant de fois plus.

## Why rules can't be played

flaw-no-mules = Il n'y aurait aucune mule. Mets-en au Corral.
flaw-mules = { $seat } a plus de mules de départ que de lots où les mettre.
flaw-no-food = La terre donne au mieux { $grown } Vivres par manche, et la colonie en mange { $eaten }.
flaw-estates = Il y a trop peu de terre pour les lots de départ.
flaw-deposits = Il y a trop peu de terre pour { $count ->
    [one] un gisement
   *[other] { $count } gisements
}.
flaw-unfair = Aucune planète équitable en { $tries ->
    [one] un essai
   *[other] { $tries } essais
}. La meilleure : { $cause }.

## Files

field-path = Chemin du fichier
open-rules = Ouvrir
save-rules = Enregistrer
no-rule-files = Les règles enregistrées s'affichent ici. Tu peux aussi déposer un fichier .toml sur le jeu.
rules-loaded = Le fichier de règles est chargé.
rules-not-saved = Impossible d'enregistrer les règles : { $cause }.
rules-not-here = Un fichier de règles s'ouvre en préparant une partie, ou dans les Règles maison d'une table que tu diriges.

## The fairness meter

meter-after = { $verdict } ({ $games ->
    [one] { $games } partie
   *[other] { $games } parties
})
meter-unsure = Trop serré pour juger
meter-even = À peu près égal
meter-uneven = { $favoured } devant { $hindered }
meter-unwinnable = Presque ingagnable
meter-unplayable = Ces règles sont injouables.
meter-idle = Change une règle, et des bots égaux enchaînent les parties pour voir si une place est favorisée.
meter-lopsided = Inégal
meter-level = Égal
meter-chances = Chances de gagner, entre bots égaux
sheet-Summary = Bilan
sheet-Summary-about = Des bots égaux rejouent ces règles pour voir si une place est favorisée.
fairness = Équité
meter-early = Trop tôt pour juger
