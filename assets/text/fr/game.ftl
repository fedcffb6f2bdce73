### Traduction écrite par une machine ; les corrections sont bienvenues. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

## Figures and names

money = { $amount } $
thousands-separator = {"\u00A0"}
seconds = { $seconds } s
seconds-in-full = { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
}
rank = { $rank ->
    [1] 1er
   *[other] { $rank }e
}
plots = { $plots ->
    [one] { $plots } lot
   *[other] { $plots } lots
}
good-food = Vivres
good-energy = Énergie
good-smithore = Smithore
good-crystite = Crystite
good-food-use = Du temps pour travailler
good-energy-use = Alimente les mules
good-smithore-use = On en fait des mules
good-crystite-use = Pour l'export
stock-enough = assez
stock-spare = { $units } en +
stock-short = { $units } manq.
stock-has = A { $units }
stock-hidden = Stock caché
outlook-explained = Sans échange, environ { $units } { $good } à la prochaine manche, et il en faudra { $need }.
continue = Continuer

## The top bar

round = Manche { $round }
round-of = sur { $rounds }
colony-worth = Colonie { $total }
phase-landing = Arrivée
phase-land-grant = Lot gratuit
phase-land-auction = Vente de lots
phase-development = Travaux
phase-production = Production
phase-colony-event = Événement
phase-declaration = Achat/vente ?
phase-trading = Enchères
market-of = Marché : { $good }
phase-report = Scores

## What to do now

prompt-landing = { $device ->
    [pointer] Bienvenue sur Far Acre. { Click } Continuer.
   *[other] Bienvenue sur Far Acre ! Appuie sur
}
prompt-claim = { $device ->
    [pointer] { POINTER() ->
        [finger] Touche le lot voulu, puis Prendre. C'est gratuit !
       *[mouse] Clique sur le lot voulu. C'est gratuit !
    }
   *[other] Place le repère sur un lot libre, puis appuie sur
}
prompt-claim-ahead = { $device ->
    [pointer] Vite : { click } un lot libre en avant du curseur.
   *[other] Vite : marque un lot en avant du curseur, et appuie sur
}
prompt-claimed = C'est noté. Attends que le curseur y arrive.
prompt-granted = Le lot est à toi. Les autres choisissent encore.
prompt-land-offer = { $device ->
    [pointer] À vendre ! Fixe une limite et le jeu enchérit, ou prends le marteau pour le faire toi-même.
   *[other] À vendre ! Gauche et Droite fixent ta limite. Haut : enchérir à la main.
}
prompt-bid = { $device ->
    [pointer] { Click } un prix, ou Fini pour passer.
   *[other] Tiens Haut pour miser, ou Fini pour passer.
}
prompt-outbid = { $device ->
    [pointer] { $name } mène. { Click } un prix plus haut, ou sur Fini.
   *[other] { $name } mène. Maintiens Haut pour monter, ou choisis Fini.
}
prompt-cannot-bid = { $device ->
    [pointer] Ce lot est trop cher. { Click } Fini.
   *[other] Ce lot est trop cher. Pour passer, appuie sur
}
prompt-selling-plot = { $device ->
    [pointer] Ton lot est en vente. Tu peux monter ou baisser sa mise à prix.
   *[other] Ton lot est en vente. Haut et Bas règlent sa mise à prix.
}
prompt-leading = Tu mènes à { $price }. Si personne ne dit mieux, le lot est à toi.
prompt-done = Tu as fini. Bouge si tu changes d'avis.
prompt-queued = { $name } travaille. Choisis un de tes lots pour préparer ton tour.
prompt-watch = { $name } travaille. Tu as déjà joué cette manche.
prompt-start-turn = { $device ->
    [pointer] Choisis un de tes lots pour y commander une mule, puis lance ton tour.
   *[other] Les flèches choisissent un lot à préparer. Pour lancer ton chrono, appuie sur
}
prompt-buy-mule = { $device ->
    [pointer] { Click } le Corral : ton lot vide attend une mule.
   *[other] Va acheter une mule au Corral, en ville, et appuie sur
}
prompt-outfit = { $device ->
    [pointer] { Click } un atelier pour choisir ce que fera ta mule.
   *[other] Va à l'atelier de ce que ta mule doit produire, et appuie sur
}
prompt-leave-town = Sors ta mule { $good } de la ville, par un des bouts de la rue.
prompt-install = { $device ->
    [pointer] { Click } un lot qui brille pour y mettre ta mule { $good }.
   *[other] Mène ta mule { $good } au centre d'un lot qui brille, et appuie sur
}
prompt-install-here = C'est ici ! Pour installer la mule, appuie sur
prompt-hurry = Vite ! Une mule encore en longe s'enfuit à la fin du chrono.
prompt-no-home = Aucun lot pour cette mule. Rééquipe-la, ou rends-la au Corral.
prompt-pub = { $device ->
    [pointer] Terminé ? { Click } le Pub : il clôt ton tour et paie le temps restant.
   *[other] Terminé ? Le Pub paie le temps restant. Vas-y et appuie sur
}
prompt-no-outfit = Tu n'as pas de quoi l'équiper. Ramène la mule au Corral.
prompt-pick-up = Pour ramener cette mule en ville et la rééquiper, appuie sur
prompt-pub-because = { $device ->
    [pointer] { $why } { Click } le Pub pour finir.
   *[other] { $why } Va au Pub, et appuie sur
}
prompt-sample = { $device ->
    [pointer] { Click } le lot à analyser. Pas la rivière.
   *[other] Va sur le lot à analyser, et appuie sur
}
prompt-return-sample = { $device ->
    [pointer] { Click } le Labo pour rendre l'échantillon.
   *[other] Rapporte l'échantillon au Labo, et appuie sur
}
prompt-mark-sale = { $device ->
    [pointer] { Click } celui de tes lots que tu veux vendre.
   *[other] Va sur celui de tes lots que tu veux vendre, et appuie sur
}
prompt-return-sale = { $device ->
    [pointer] { Click } le Cadastre pour mettre le lot aux enchères.
   *[other] Retourne inscrire le lot au Cadastre, et appuie sur
}
prompt-production = { $device ->
    [pointer] Récolte faite. Choisis un lot pour le détail, puis { click } Continuer.
   *[other] Récolte faite. Les flèches montrent un lot. Ensuite, appuie sur
}
prompt-colony-event = { $device ->
    [pointer] Avis à la colonie. { Click } Continuer pour les marchés.
   *[other] Avis à la colonie. Pour les marchés, appuie sur
}
prompt-short = { $device ->
    [pointer] Il t'en manque { $units }. { Click } ton prix d'achat.
   *[other] Il t'en manque { $units }. Maintiens Haut jusqu'à un vendeur.
}
prompt-spare = { $device ->
    [pointer] Tu en as { $units } en trop. { Click } ton prix de vente.
   *[other] Tu en as { $units } en trop. Maintiens Bas jusqu'à un acheteur.
}
prompt-buying = { $device ->
    [pointer] Achat à { $price }. Assez ? { Click } Reculer.
   *[other] Achat à { $price }. Reste sur la ligne pour continuer, descends pour cesser.
}
prompt-selling = { $device ->
    [pointer] Vente à { $price }. Assez ? { Click } Reculer.
   *[other] Vente à { $price }. Reste sur la ligne pour continuer, monte pour cesser.
}
prompt-selling-need = { $device ->
    [pointer] Tu vends ton nécessaire ! { Click } Reculer pour cesser.
   *[other] Tu vends ton nécessaire ! Monte pour cesser.
}
prompt-may-buy = { $device ->
    [pointer] Aucun besoin. { Click } un prix pour acheter, ou Fini.
   *[other] Aucun besoin. Haut pour acheter quand même, sinon appuie sur
}
prompt-enough = { $device ->
    [pointer] Tu as ce qu'il te faut. { Click } Fini.
   *[other] Tu as ce qu'il te faut. Pour finir, appuie sur
}
prompt-sold-out = { $device ->
    [pointer] Plus rien à vendre. { Click } Fini.
   *[other] Plus rien à vendre. Pour finir, appuie sur
}
prompt-no-seller = { $device ->
    [pointer] { $good } : personne n'en vend. { Click } Fini.
   *[other] { $good } : personne n'en vend. Pour finir, appuie sur
}
prompt-last-market = { $device ->
    [pointer] Dernière manche : l'unité gardée vaut { $price }. Fais mieux, ou { click } Fini.
   *[other] Dernière manche : l'unité gardée vaut { $price }. Fais mieux, ou appuie sur
}
prompt-penniless = { $device ->
    [pointer] C'est trop cher. { Click } Fini.
   *[other] C'est trop cher. Pour finir, appuie sur
}
prompt-private-deal = Deux joueurs négocient en privé. Le chrono les attend.
prompt-report = { $device ->
    [pointer] Voici où en est la colonie. { POINTER() ->
        [finger] Touche
       *[mouse] Clique
    } pour continuer.
   *[other] Voici où en est la colonie. Ensuite, appuie sur
}

## The map

town = Ville
landing-title = Jour J
landing-goal = Le vaisseau revient dans { $rounds ->
    [one] une manche
   *[other] { $rounds } manches
}. Fais fortune, sans priver la colonie de Vivres ni d'Énergie.
terrain-river = Rivière
terrain-plain = Plaine
terrain-peaks = { $peaks ->
    [one] { $peaks } pic
   *[other] { $peaks } pics
}
tenure-town = N'est à personne
tenure-free = À prendre
tenure-nobody = Encore libre
tenure-yours = À toi
tenure-owned = À { $name }
plot-place = Rangée { $row }, colonne { $column }
plot-mule = Sa mule ({ $good }) a produit { $units }
yield-not-here = pas ici
yield-unknown = non analysé
yield-with-bonus = { $base } + { $bonus } bonus
would-make = donne { $units }
made = Donne { $units } ({ $reasons })
made-base = sol { $units }
made-learning = pratique { $units }
made-neighbour = voisine { $units }
made-luck = hasard { $units }
made-event = aléa { $units }
made-idle = à plat

## Land

claim = Prendre
claim-later = Plus tard
grant-advice = Vise un lot pour voir son rendement. La rivière est idéale pour les Vivres, la plaine pour l'Énergie, les pics pour le Smithore. Près de la ville, on gagne du temps.
grant-ties = Si deux colons veulent le même lot, le moins bien classé l'obtient.
claim-lost = { $name } est derrière toi et obtient ce lot. Prends-en un autre !
lot-of-colony = La colonie vend
lot-of-player = { $name } vend
lot-opens = Départ à { $price }
to-auction = Aux enchères
land-sold = { $name } achète le lot pour { $price }.
land-unsold = Aucune offre : le lot est invendu.
bid = Miser { $price }
bid-up-to = Miser max. { $price }
limit-bidding = max. { $price }
bid-within-limit = Miser
bid-by-hand = Enchérir à la main
bidding-up-to = Ta limite : { $price }
limit-lower = Baisser la limite
limit-raise = Monter la limite
pass = Passer
prompt-bidding-for-you = Le jeu enchérit pour toi. Bouge ton prix pour reprendre la main.
prompt-over-limit = { $name } dépasse ta limite. Monte-la vite, ou laisse le lot.
gavel-sold = Adjugé !
gavel-unsold = Invendu
highest-bid = Offre max.
opening-raise = Départ +{ $step }
opening-lower = Départ −{ $step }
bidding-advice = Un lot ajoute { $worth } à ton score, plus sa production. Garde de quoi payer une mule.

## Development

turn-title = À toi : { seconds-in-full }
turn-empty-plots = { $plots ->
    [0] Aucun lot vide. Rééquipe une mule, chasse le Wampus ou va au Pub.
    [one] Tu as un lot vide. Achète une mule, équipe-la et mène-la là-bas.
   *[other] Tu as { $plots } lots vides. Il faut une mule équipée à chacun.
}
turn-hungry = Vivres : il t'en manque { $units }, soit { seconds-in-full } en moins.
turn-idle = { $mules ->
    [one] Il manque de l'Énergie pour 1 mule : elle ne fera rien.
   *[other] Il manque de l'Énergie pour { $mules } mules : elles ne feront rien.
}
no-mule-in-corral = Le Corral n'a plus de mules.
no-mule-too-dear = Une mule équipée coûte trop cher.
no-mule-no-time = Plus le temps pour une autre mule.
start-turn = Démarrer
outfit = équipement
shop-outfit = Équipement { $good }
undo = Annuler le dernier ordre
skip = Passer la suite
order-heading = Commande une mule : son gain par manche, et son coût
yield-heading = Production et gain d'une mule par manche :
order-cost = pour { $cost }
order-impossible = impossible pour le moment
order-spoken = Commander { $good } : produit { $units } et rapporte { $earnings } par manche, { $cost }
order-pick-up = Prendre la mule
order-install = mule { $good } ({ $place })
orders-cancelled = Annulé : { $orders }. { $why }
cancelled-TooLittleTime = Il reste trop peu de temps.
cancelled-AlreadyDone = Ce lot a déjà une telle mule.
cancelled-TurnEnded = Ton tour est fini.
cancelled-TakenOver = Tu as pris les commandes.
cancelled-Replaced = Ton nouvel ordre le remplace.
cancelled-CoachWarned = Le coach t'a arrêté.
cancelled-ConnectionLost = La partie a continué sans toi.
cancelled-QueueFull = Tu as trop d'ordres.
prompt-order = { $device ->
    [pointer] Choisis ce que ce lot doit produire.
   *[other] Pour commander une mule pour ce lot, appuie sur
}
prompt-order-keys = Choisis un bien avec Gauche et Droite, puis appuie sur
prompt-order-blocked = Impossible : { $order }. { $why }
prompt-plan = { $orders ->
    [one] { $orders } ordre
   *[other] { $orders } ordres
} : { $cost }, et { $seconds } s sur tes { $left } s.
prompt-plan-spoken = { $orders ->
    [one] Encore { $orders } ordre.
   *[other] Encore { $orders } ordres.
}
shop-assay = Labo
shop-land = Cadastre
shop-pub = Pub
shop-corral = Corral
shop-closed = fermé
shop-land-short = Terres
shop-assay-short = Labo
corral-count = { $mules ->
    [0] Vide
    [one] 1 mule
   *[other] { $mules } mules
}
fortune-notice = { $story } ({ $effect })
fortune-goods = { $change } { $good }
fortune-gains-plot = Gagne un lot
fortune-loses-plot = Perd un lot
fortune-nothing = Sans dégâts
bolted = La mule de { $name } a fui.
bolted-not-own-plot = La mule a fui : ce lot n'est pas à toi. Appuie au centre de ton propre lot.
bolted-off-centre = La mule a fui : appuie au centre de ton propre lot.
bolted-out-of-time = La mule a fui : temps écoulé avant son installation.
sale-cancelled = La vente du lot est annulée, et ton chrono repart.
assayed = Analyse de { $name } : { $grade ->
    [0] pas de Crystite.
   *[other] Crystite, teneur { $grade }.
}
listed = { $name } vendra un lot à la prochaine manche.
pub-paid = Tu gagnes { $pay } au Pub.
wampus-caught = { $name } attrape le Wampus ! Il paie { $pay } sa liberté.

## Why something didn't work

refused-plot-taken = Ce lot est déjà pris.
refused-cursor-passed = Trop tard : le curseur a dépassé ce lot.
refused-has-plot = Tu as déjà ton lot pour cette manche.
refused-claim-held = Le curseur examine ta demande : tu ne peux plus en changer.
refused-not-at-door = Place-toi d'abord devant le bâtiment.
refused-closed = C'est fermé à ce niveau.
refused-corral-empty = Le Corral est vide. Sans Smithore, le magasin ne fait plus de mules.
refused-too-dear = Tu n'as pas assez d'argent.
refused-no-mule = Il te faut une mule. Le Corral en vend.
refused-same-outfit = Ta mule a déjà cet équipement.
refused-bare-mule = Une mule doit être équipée pour quitter la ville.
refused-mule-not-welcome = Mules interdites. Installe-la ou rends-la d'abord.
refused-errand-unfinished = Prélève un échantillon sur un lot, puis reviens.
refused-no-next-round = C'est la dernière manche : il n'y a plus d'enchères.
refused-already-listed = Ce lot est déjà en vente.
refused-not-own-plot = Ce lot n'est pas à toi.
refused-off-centre = Place-toi d'abord au centre du lot.
refused-mine-on-river = Pas de mine dans la rivière.
refused-assay-on-river = La rivière ne s'analyse pas.
refused-nothing-to-sell = Tu n'as rien à vendre.
refused-below-need = Tu as besoin de ce qui reste : à ce niveau, tu ne peux pas le vendre.
refused-no-deal = Cet accord privé est impossible ici.

## Production and colony events

production-title = Ta récolte
production-advice = Les mules d'un même type produisent plus côte à côte, et par groupe de trois.
production-no-mules = Aucune mule au travail. Installes-en une au prochain tour.
production-idle = { $mules ->
    [one] Faute d'Énergie, 1 de tes mules n'a rien produit.
   *[other] Faute d'Énergie, { $mules } de tes mules n'ont rien produit.
}
mule-lost = Mule perdue
effect-none = Par chance, rien n'en résulte.
effect-pests = Un lot de Vivres de { $name } perd toute sa récolte.
effect-pirates = { $good } : tout est volé, même la récolte de la manche.
effect-acid-rain = Plus de Vivres et moins d'Énergie partout, surtout sous les nuages.
effect-planetquake = Les mines font moitié moins.
effect-planetquake-moved = Les mines font moitié moins. Un pic bouge, et les deux lots perdent leur mule.
effect-sunspots = Jusqu'à { $units } de plus par mule Énergie.
effect-meteorite = Toute mule sur le lot touché est perdue.
effect-meteorite-seam = Le lot touché perd sa mule, et devient le plus riche en Crystite.
effect-radiation = Une mule de { $name } s'enfuit avec sa récolte.
effect-store-fire = Le magasin perd tout : Vivres, Énergie et Smithore.
effect-ship = Voici les derniers marchés. Puis la colonie sera jugée.

## Markets

status-had = Avant
status-used = Utilisé
status-spoiled = Perdu
status-made = Produit
status-has = Stock
status-needs = Besoin
price-up = Hausse de { $change }
price-down = Baisse de { $change }
price-steady = Prix inchangé
price-with-parts = { $change } : { $parts }.
price-part-demand = par la demande (la colonie en a { $supply } et en veut { $demand })
price-part-mules = par la demande (mules offertes : { $supply }, voulues : { $demand })
price-part-floor = pour revenir au minimum du magasin
price-part-ceiling = pour revenir au maximum du magasin
price-part-luck = par hasard
price-range-by-chance = Tout prix de { $least } à { $most } est aussi probable.
price-range-so-far = Jusqu'ici : de { $least } à { $most }.
price-range-unmoved = Il a toujours été de { $least }.
price-history = Le prix à chaque manche : { $prices }
quote = { $good } : { $price } ({ $change }), et le magasin en a { $units }.
quote-mules = Une mule coûte { $price }, et le Corral en a { $mules }.
buy-what-i-need = Acheter mon besoin ({ $units })
sell-my-spare = Vendre mon surplus ({ $units })
limit-selling = à { $price } ou plus
limit-buying = à { $price } au plus
sell-by-hand = Vendre à la main
buy-by-hand = Acheter à la main
step-in = Participer
prompt-nothing-to-trade = Rien à faire au marché ({ $good }), sauf si tu participes.
prompt-status-short = { $good } : il t'en manque { $units }. { $device ->
    [pointer] − et + règlent ta limite.
   *[other] Gauche et Droite règlent ta limite.
}
prompt-status-spare = { $good } : tu en as { $units } de trop. { $device ->
    [pointer] − et + règlent ta limite.
   *[other] Gauche et Droite règlent ta limite.
}
prompt-buying-for-you = Le jeu achète pour toi, à { $price } au plus. Bouge pour reprendre la main.
prompt-selling-for-you = Le jeu vend pour toi, à { $price } ou plus. Bouge pour reprendre la main.
automatic-bought = { $units ->
    [0] { $good } : aucun achat.
   *[other] { $good } : tu en as acheté { $units } pour { $sum }.
}
automatic-sold = { $units ->
    [0] { $good } : aucune vente.
   *[other] { $good } : tu en as vendu { $units } pour { $sum }.
}
automatic-partly = { $done } Pas d'accord pour { $units } dans tes limites.
done = Fini
done-waiting = Fini. Attente…
step-off = Reculer
buy-at = Acheter à { $price }
sell-at = Vendre à { $price }
price-raise = Monter
price-lower = Baisser
units-any = Sans
units-fewer = Une unité de moins
units-more = Une unité de plus
units-no-limit = limite
units-then-stop = puis stop
hide-stock = Cacher stock
show-stock = Voir stock
role-buyer = Acheteur
role-seller = Vendeur
role-sold-out = Épuisé
tag-opening = Départ à
tag-sells = Magasin vend { $units } à
tag-sells-none = Magasin : rien à vendre
tag-only-buys = Le magasin ne fait qu'acheter
tag-private = Privé, sans magasin
tag-buys = Magasin paie
tag-buys-none = Aucun rachat
tag-best-bid = Offre max.
the-store = Magasin
deal-at = Vendu à { $price } !
deal-parties = { $seller } vend à { $buyer }
deal-propose = Accord privé
deal-accept = Accepter
deal-declined = { $name } refuse ton accord privé.
deal-offered = { $name } te propose un accord privé, à deux et sans magasin. Accepte-le ou ignore-le.
deal-ended = L'accord privé est terminé. Le marché reprend.
deal-began = { $one } et { $other } négocient en privé.
trades = Échanges
trades-none = Aucun
trades-run = { $units } × { $price }
sent-back-out-of-cash = Tu ne peux plus en payer.
sent-back-full = Tu n'as plus de place.
sent-back-down-to-need = Il ne te reste que ton nécessaire. Redescends pour le vendre aussi.
advice-last-round = Dernière manche : chaque unité gardée vaut { $price }.
advice-hungry = Sans plus de Vivres, ton prochain tour perd { seconds-in-full }.
advice-idle = { $mules ->
    [one] Sans plus d'Énergie, 1 de tes mules chômera la prochaine manche.
   *[other] Sans plus d'Énergie, { $mules } de tes mules chômeront la prochaine manche.
}
advice-no-spare-energy = Assez d'Énergie pour tes mules, mais pas pour une de plus.
advice-food = Tu as tes Vivres pour la suite. La moitié du reste se gâte à chaque manche.
advice-energy = Tes mules ont assez d'Énergie. Un quart du reste se perd à chaque manche.
advice-smithore = Le magasin fait des mules avec le Smithore qu'il achète. Tu peux en garder { $keeps }.
advice-crystite = Son prix varie au hasard à chaque manche. Tu peux en garder { $keeps }, mais gare aux pirates.
advice-poor-price = { $price }, c'est peu. La Crystite se garde : attendre devrait payer.

## Scores

report-title = Fin de manche { $round }
score-money = Argent
score-land = Terres
score-goods = Biens
report-colony = La colonie vaut
report-goal = Elle réussit si elle vaut { $goal } au retour du vaisseau.
report-store = Au magasin
report-price = Prix
report-mules = Mules
shortage-none = Aucune pénurie
shortage-food = La colonie manque de Vivres
shortage-energy = La colonie manque d'Énergie
shortage-mules = Le magasin manque de mules
next-round = Manche suiv.
log = Journal
log-everything = Tout
log-empty = Rien ici pour l'instant.
log-earlier = Plus tôt
log-later = Plus tard
log-game-needs-you = La partie continue, et elle t'attend.
log-at-plot = { $text } ({ $place })
log-granted = { $name } reçoit un lot.
log-claim-lost = { $name } cède un lot à { $other }, plus en retard.
log-installed = { $name } installe une mule ({ $good }).
log-picked-up = { $name } reprend une mule.
log-rigged = { $name } paie { $price } pour { $rig }.
log-pub = { $name } gagne { $pay } au Pub.
log-traded = { $seller } vend { $units } × { $good } à { $buyer }, à { $price }.
log-bought-from-store = { $buyer } achète { $units } × { $good } au magasin, à { $price }.
log-sold-to-store = { $seller } vend { $units } × { $good } au magasin, à { $price }.
log-harvest = { $name } récolte { $goods }.
log-event = { $title } : { $effect }
log-price = { $good } : { $price }. { $why }
log-standing = { $name } est { $rank } avec { $score }.
log-order = On joue dans l'ordre du classement : { $names }.
log-order-scarce = Les mules sont rares ({ $mules } au Corral), donc le dernier commence : { $names }.
log-order-at-once = Tout le monde joue en même temps.
own-card-spoken = Tu as { $cash }. Ouvrir le journal
estate-score = Score { $score } : argent { $money }, terres { $land }, biens { $goods }
estate-last-report = Au dernier bilan : { $score }
estate-mules = { $mules ->
    [one] { $mules } mule a
   *[other] { $mules } mules ont
} produit { $units } × { $good }
recap-Skipped = Pendant le tour des bots
recap-Away = Pendant ton absence
recap-Resumed = Cette manche jusqu'ici
recap-line = { $name } : { $changes }
recap-plots = { $change } { $count ->
    [one] lot
   *[other] lots
}
recap-mules = { $change } { $count ->
    [one] mule
   *[other] mules
} ({ $good })
watch-bots = Ne plus passer
chat-unread = Messages non lus : { $count }
rematch-wanted = { $names } { $count ->
    [one] veut
   *[other] veulent
} une revanche.
accounts = D'où l'argent est venu, et où il est allé
account-Sales = Ventes : { $good }
account-Pub = Le Pub
account-Wampus = Le Wampus
account-Fortune = Chance et malchance
account-Land = Terres
account-Mules = Mules et équipements
account-Purchases = Achats de biens
chart-figures = { $round ->
    [0] À l'atterrissage
   *[other] Après la manche { $round }
} : { $figures }
best-new = Ton meilleur score en { $level } : { $score } ! Ta colonie la plus riche : { $colony }.
best-stands = Ton record en { $level } reste { $score }. Ta colonie la plus riche : { $colony }.

## The coach

coach-NoPlot = Aucun lot vide pour une nouvelle mule. Entre à nouveau pour l'acheter.
coach-NoTime = Trop peu de temps pour équiper une mule et gagner ton lot. Entre à nouveau pour le tenter.
coach-TooFar = Trop peu de temps pour gagner ton lot. Rends la mule au Corral, ou elle s'enfuira.
coach-WrongSpot = Pas ici ! La mule s'enfuirait. Va au centre de ton propre lot, ou appuie encore pour la lâcher.
coach-PubTooSoon = Tu as un lot vide, et assez de temps et d'argent pour une mule. Entre à nouveau pour finir ton tour.
coach-NoFoodComing = Tu vas manquer de Vivres la prochaine manche. Mets-y une mule, ou garde de quoi en acheter.
coach-Hungry = Sans plus de Vivres, ton prochain tour perd { seconds-in-full }. Achètes-en, ou rechoisis Fini.
coach-Unpowered = { $mules ->
    [one] Sans plus d'Énergie, 1 de tes mules chômera la prochaine manche.
   *[other] Sans plus d'Énergie, { $mules } de tes mules chômeront la prochaine manche.
} Achètes-en, ou rechoisis Fini.
coach-SellingNeed = Tout ce qui reste te servira la prochaine manche. Insiste pour le vendre quand même.
coach-Overbid = Cette offre ne te laisse pas de quoi payer une mule. Mise encore pour insister.
coach-PoorPrice = { $price }, c'est peu : la Crystite vaut de { $least } à { $most }, et elle se garde. Recommence pour vendre quand même.

## Captions for sounds

sound-Refuse = Un son grave
sound-Claim = Un piquet planté
sound-Granted = Un carillon
sound-Gavel = Le marteau tombe
sound-Outbid = Coup sec : surenchère
sound-TurnStart = Une cloche : à toi
sound-GoodFortune = Air joyeux
sound-BadFortune = Air triste
sound-Door = Porte ouverte
sound-MuleBought = Une mule brait
sound-Outfit = Cliquetis
sound-Install = Une mule démarre
sound-PickUp = Une mule se lève
sound-MuleBolts = Un galop s'éloigne
sound-Assay = Le Labo fait ding
sound-Pub = Hourras au Pub
sound-WampusShows = Le Wampus pépie sur un pic
sound-WampusCaught = Le Wampus couine
sound-LowTime = Tic-tac du chrono
sound-TimeUp = Gong : temps écoulé
sound-Produce = La récolte surgit
sound-Pests = Grignotis
sound-Pirates = Corne de pirate
sound-Rain = La pluie tombe
sound-Quake = Le sol gronde
sound-Sunspots = Doux ronron
sound-Meteorite = Sifflement et fracas
sound-Radiation = Un compteur crépite
sound-Fire = Le feu rugit
sound-Ship = Bruit de moteurs
sound-MarketBell = Cloche du marché
sound-Trade = Ça tinte
sound-Coins = Ça tinte
sound-Fanfare = Une fanfare
sound-Failure = Un accord lugubre
