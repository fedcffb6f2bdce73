### Traduction écrite par une machine ; les corrections sont bienvenues. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

## The list behind the title screen's "More".

more-note = Campagne, défi du jour, sur mesure, réglages
set-up-note = Choisis le niveau, les rivaux et qui joue.
campaign = Campagne
campaign-note = { $stars ->
    [0] Douze planètes, chacune avec son histoire et trois étoiles.
    [one] Douze planètes. Tu as une étoile.
   *[other] Douze planètes. Tu as { $stars } étoiles.
}
daily = Défi du jour
daily-note = { $streak ->
    [0] Chaque jour, une planète et une variante, les mêmes pour tous.
   *[other] Joue aujourd'hui pour prolonger ta série de { $streak }.
}
daily-note-played = Déjà joué aujourd'hui. Ta série : { $streak }.
planet-editor = Créer une planète
planet-editor-note = Peins une carte, teste son équité et partage-la.

## Climates.

climate = Climat
climate-desert = Désert
climate-ice = Glace
climate-jungle = Jungle
climate-volcanic = Volcans

## The campaign.

campaign-title = Campagne · étoiles : { $stars } sur { $most }
campaign-loading = Chargement de la carte du ciel…
campaign-planet = { $name }, étoiles : { $stars } sur 3
campaign-locked = Pour ouvrir { $name }, gagne une étoile sur l'une des deux planètes précédentes.
campaign-best = Ton record ici : { $score }.
campaign-land = Atterrir
campaign-next = Suivante
campaign-map = Carte
progress-not-kept = Impossible d'enregistrer ta progression : { $cause }
progress-broken = Ton fichier de progression est illisible. Il est gardé sous le nom { $file } : { $cause }

goal-met = Étoile gagnée
goal-open = Étoile non gagnée
goal-place = { $count ->
    [one] Finir en tête
   *[other] Finir dans les { $count } premiers
}
goal-lead = Gagner avec au moins { $sum } d'avance
goal-score = Atteindre un score de { $sum }
goal-colony = Porter la colonie à { $sum }
goal-plots = { $count ->
    [one] Posséder un lot à la fin
   *[other] Posséder { $count } lots à la fin
}
goal-mules = { $count ->
    [one] Avoir une mule au travail à la fin
   *[other] Avoir { $count } mules au travail à la fin
}
goal-wampuses = { $count ->
    [one] Attraper le Wampus
   *[other] Attraper le Wampus { $count } fois
}
goal-hungry-turns = { $count ->
    [0] Ne jamais commencer une manche à court de Vivres
    [one] Commencer au plus une manche à court de Vivres
   *[other] Commencer au plus { $count } manches à court de Vivres
}
goal-idle-mules = { $count ->
    [0] Ne jamais laisser chômer une mule
    [one] Laisser chômer une mule une fois au plus
   *[other] Laisser chômer une mule { $count } fois au plus
}
goal-make = Produire { $count } { $good }
goal-supply = Vendre { $count } { $good } à d'autres colons
goal-earn = { $good } : en vendre pour { $sum }

## The daily challenge.

daily-title = Défi { $number } : { $twist }
daily-about = Même planète, même variante et mêmes rivaux pour tous jusqu'à minuit UTC.
daily-this-best = Ton score
daily-streak = Jours de suite
daily-best = Record
daily-friend = Ton ami a fait { $score }. Feras-tu mieux ?
daily-friend-beaten = Tu as battu les { $score } de ton ami !
daily-today = Défi d'aujourd'hui
daily-on-server = Jouer au classement du serveur
daily-ending-streak = Ta série : { $streak }.
daily-list = Voir le classement
daily-share = Défier un ami
daily-result = Partager ton score
daily-not-yet = D'après l'horloge de cet appareil, le défi { $number } n'a pas commencé. Voici celui d'aujourd'hui.
daily-result-line = Far Acre, défi { $number }, { $twist } : { $place } avec { $score }{ $tries ->
    [one] {""}
   *[other] {" "}en { $tries } essais
}. Fais mieux : { $link }
daily-invitation-line = Far Acre, défi { $number }, { $twist }. Relève-le avec moi : { $link }

## The planet editor.

editor-tab-Paint = Dessin
editor-tab-Fairness = Équité
editor-tab-Game = Partie
editor-share = Envoyer
editor-undo = Annuler
editor-clear = Effacer la carte
editor-randomise = Pics au hasard
editor-on-town = Le lot de la ville ne peut pas être modifié.
editor-on-river = On peut posséder la rivière, mais pas la repeindre.
editor-too-many-lakes = Une planète a au plus 16 lacs.
editor-estate-full = Un domaine a au plus trois lots. Peins une plaine pour en libérer un.
editor-bad-link = Le lien de cette planète est abîmé ou incomplet. Redemande-le.
editor-known-crystite = Tu as peint la Crystite : quiconque a le lien peut savoir où elle est.
editor-hidden-crystite = Sans gisement peint, un niveau avec Crystite la cache de nouveau à chaque partie. Les contrôles montrent alors un exemple.
brush-peaks = { $peaks ->
    [0] Plaine : efface aussi gisement ou propriétaire
    [one] Montagne à un pic
   *[other] Montagne à { $peaks } pics
}
brush-lake = Lac : nul ne peut le posséder
brush-deposit = Gisement de Crystite : plus riche au centre
brush-estate = Lot de départ : { $seat }
rules-drawn-map = Une carte dessinée
checks = Contrôles d'équité
check-passes = Réussi
check-fails = Raté
check-needs = Il faut { $figure }
check-known_draft = Parts égales si tous choisissent bien
check-blind_draft = Parts égales, Crystite cachée
check-fourth_plot = Les quatre meilleurs lots se valent
check-grades = Crystite au total
check-banks = Les deux rives se valent
check-spacing = Pas entre les gisements

## The rule book's live examples. A setting's text is the heading over its buttons.

example-goal-setting = Essaie : combien de fermes ?
example-goal = { $farms ->
    [one] { $farms } ferme ajoute { $sum }
   *[other] { $farms } fermes ajoutent { $sum }
} à ton score, en plus de ton argent et de tes biens.
example-land-setting = Essaie : quel terrain ?
example-ground = { $peaks ->
    [0] Rivière
    [1] Plaine
    [2] { $count } pic
   *[other] { $count } pics
}
example-land = Ici, une mule produit { $food } Vivres, { $energy } Énergie ou { $smithore } Smithore.
example-turn-setting = Essaie : combien de Vivres ?
example-turn = Avec { $food } Vivres, ton premier tour dure { $seconds } secondes.
example-mules-setting = Essaie : combien de mules côte à côte ?
example-mules = { $mules ->
    [one] Seule dans une plaine, une mule produit { $each } Énergie.
   *[other] Ensemble, ces { $mules } mules produisent { $each } Énergie chacune.
}
example-goods-setting = Essaie : combien d'Énergie ?
example-goods = Avec { $energy } Énergie, { $idle ->
    [0] les trois mines tournent.
    [one] une mine chôme.
   *[other] { $idle } mines chôment.
}
example-markets-setting = Essaie : combien offres-tu ?
example-markets = { $gap ->
    [0] Vos lignes se rejoignent à { $price }, et les Vivres changent de mains.
   *[other] Le vendeur demande { $price }. Rien ne s'échange tant que vos lignes ne se rejoignent pas.
}
example-luck-setting = Essaie : à quelle place es-tu ?
example-luck-bad = Le premier ne peut avoir que de la malchance.
example-luck-both = Le deuxième peut avoir de la chance ou de la malchance.
example-luck-good = Les suivants ne peuvent avoir que de la chance.
example-levels-setting = Essaie : analyser à combien de pas d'un gisement ?
example-levels = { $steps ->
    [0] Au centre du gisement
    [one] À un pas
   *[other] À { $steps } pas
}, l'analyse donne une teneur de { $grade }.
example-company-setting = Essaie : quel score fait ton partenaire ?
example-company = Ton équipe a une moyenne de { $ours }, contre { $theirs } pour l'autre.
example-living-setting = Essaie : combien de pics a la mine ?
example-living = Parmi trois mines voisines, elle donne { $first } Smithore à sa première manche, et { $last } à la manche { $rounds }.
example-planets-setting = Essaie : quel type de planète ?
example-planet-kind = { $kind ->
    [0] Normale
    [1] Miroir
   *[other] Lacs
}
example-planets = { $kind ->
    [0] Chaque rangée a quatre pics, répartis entre les rives.
    [1] La rive est reflète la rive ouest.
   *[other] Les lacs laissent moins de terres à prendre.
}
