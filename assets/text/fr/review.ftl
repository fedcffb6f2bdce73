### Traduction écrite par une machine ; les corrections sont bienvenues. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

## The sentences of a review, which `faracre-lab review` prints too. A choice is worded as an instruction.

review-plot = { $ground ->
    [river] le lot de rivière
    [mountain] la montagne
   *[plain] la plaine
} (rangée { $row }, colonne { $column })
review-claim = Prendre { review-plot }
review-no-claim = Ne prendre aucun lot
review-buy-plot = Acheter { review-plot } pour { $price }
review-pass = Laisser passer { review-plot }
review-install = Mettre une mule { $good } sur { review-plot }
review-keep = Garder la mule { $good } sur { review-plot }
review-rig = Changer l'outil de forage sur { review-plot }
review-leave-empty = Laisser { review-plot } sans mule
review-lose-mule = Laisser une mule s'enfuir
review-keep-mule = Faire le même travail sans perdre de mule
review-spend-more = Acheter de l'équipement qui ne sert pas
review-spend-less = N'acheter que ce qu'il faut aux lots
review-skip-pub = Finir le tour hors du Pub
review-visit-pub = Finir le tour au Pub
review-buy = Acheter { $units } { $good } à { $price }
review-sell = Vendre { $units } { $good } à { $price }
review-no-trade = { $good } : ne rien échanger

## Each reason must suit both a mistake and a good decision, so it never says which choice was the player's.

review-why-free-plot = Prendre un lot est gratuit. Il compte dans le score et peut produire jusqu'à la fin.
review-why-river = Les lots de rivière sont rares, et donnent le plus de Vivres.
review-why-richer-plot = Le meilleur lot promet environ { $units } { $good } par manche, soit { $worth }. L'autre promet { $otherUnits } { $otherGood }, soit { $otherWorth }.
review-why-adjoining = Ce lot touche tes terres, et des mules voisines du même métier produisent chacune plus.
review-why-fits = Ce lot est mieux placé pour les biens que ton domaine produit et consomme.
review-why-outbid-nobody = Une offre d'environ { $price } suffisait pour l'emporter.
review-why-plot-worth = Avec encore { $rounds ->
    [one] une manche
   *[other] { $rounds } manches
} pour l'exploiter, ce lot valait environ { $worth } pour toi.
review-why-wasted = On pouvait mettre les mêmes mules au travail pour { $sum } de moins.
review-why-pub = Le Pub paie tous ceux qui y entrent avant la fin de leur chrono.
review-why-ran-off = Une mule qui s'enfuit est déjà payée, et son lot ne produit rien.
review-why-empty = Un lot sans mule ne produit rien, et il y avait le temps et l'argent pour en mettre une.
review-why-no-return = À { $rounds ->
    [one] une manche
   *[other] { $rounds } manches
} de la fin, une mule y coûte plus qu'elle ne rapporte.
review-why-rig = Un outil de forage n'est rentable que si la mine a ralenti et qu'il reste des manches pour creuser.
review-why-richer-good = Ce terrain donne par manche environ { $units } { $good }, soit { $worth }, contre { $otherUnits } { $otherGood }, soit { $otherWorth }.
review-why-own-need = Sans cela, tes mules produisent { $made } { $good } par manche, et il t'en faut { $need }.
review-why-neighbour = À côté d'une autre de tes mules { $good }, les deux produisent plus.
review-why-demand = La colonie avait plus de chances de bien payer un surplus en { $good } qu'en { $otherGood }.
review-why-price = { $good } : le même échange pouvait se faire à un meilleur prix, pour un gain de { $sum }.
review-why-last-round = { $good } : à la dernière manche, chaque unité compte pour { $price } exactement.
review-why-hunger = Avec { $short } { $good } de moins qu'il n'en faut, le prochain tour perd { $seconds } secondes.
review-why-idle = Sans ce stock ({ $good }), { $mules ->
    [one] une mule chôme
   *[other] { $mules } mules chôment
} à la prochaine manche.
review-why-new-mule = { $good } : il en faut aussi pour la nouvelle mule de la prochaine manche.
review-why-spoils = { $good } : le surplus se perd. Avec { $spare } en trop, mieux vaut en tirer { $price } pièce.
review-why-cheap = { $good } : à environ { $price } l'unité, le stock valait plus que l'argent.
review-why-dear = { $good } : à { $price }, l'argent valait plus que la marchandise.

## The review screen.

review = Bilan
review-of = Bilan : { $name }
review-best-tab = Bon coup
review-working = Le Maître rejoue tes décisions…
review-whose = La partie de qui ?
review-moment = Manche { $round } · { $topic }
review-topic-claim = Lot gratuit
review-topic-auction = Vente de lots
review-topic-turn = Ton tour
review-topic-market = Marché : { $good }
review-no-mistakes = Le Maître n'a rien trouvé qu'il aurait nettement mieux fait.
review-cost = Perte d'environ { $sum }
review-gain = Gain d'environ { $sum }
review-played = Ton choix
review-better = Mieux
review-ordinary = Le choix de l'ordinateur de 1983
review-retry = Rejouer à partir d'ici
review-retry-note = Pour cet essai, le hasard change et aucun record ne compte.
review-luck = Hasard
review-luck-about = Le hasard ne compte jamais comme une erreur. Les biens comptent au prix du jour.
review-luck-yours = Toi
review-luck-rivals = Moyenne des rivaux
review-luck-fortunes = Événements personnels
review-luck-harvests = Récoltes
review-luck-events = Événements de la colonie
review-luck-crystite = Mines en sol inconnu
review-luck-total = Au total
review-store = Le magasin en a { $units }, achète à { $low } et vend à { $high }.
review-holds = A { $units }
