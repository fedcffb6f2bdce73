### Traduction écrite par une machine ; les corrections sont bienvenues. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

book-goal = Le but
book-goal-tab = But
book-goal-1 = Les colons ont douze manches avant le retour du vaisseau : six en Débutant, huit en Rapide. À chacune, ils prennent des terres, y mettent des mules et échangent leur production.
book-goal-2 = La colonie est jugée sur le total des scores. Si une manche, sauf la dernière, finit sans Vivres ou sans Énergie, ni mule qui en produise, elle échoue et nul ne gagne.
book-goal-3 = Ton score, c'est ton argent, plus 500 $ par lot, plus chaque mule au travail et son équipement, plus tes biens aux derniers prix.
book-goal-4 = Le plus riche l'emporte, et devient Grand Fondateur si la colonie a réussi (toujours en Débutant). En jeu, le moins bien classé a priorité.
book-land = Terres
book-land-tab = Terres
book-land-1 = À chaque manche, chacun reçoit un lot gratuit. Marque celui que tu veux : il est à toi quand le curseur l'atteint. Si deux colons veulent le même, le moins bien classé l'obtient.
book-land-2 = Par manche, la rivière donne 4 Vivres ou 2 Énergie. Une plaine donne 2 Vivres, 3 Énergie ou 1 Smithore. Chaque pic donne 1 Smithore de plus, et guère autre chose. Pas de mine dans la rivière.
book-land-3 = Sauf en Débutant, la colonie peut aussi mettre des lots aux enchères. Fixe une limite ou fais monter ton prix : la meilleure offre à la fin du chrono gagne. La terre vaut plus au début, avec tant de récoltes à venir.
book-land-4 = Pour vendre un lot (sauf en Débutant), va au Cadastre, marque le lot et reviens. Enchères à la manche suivante.
book-turn = Ton tour
book-turn-tab = Tour
book-turn-1 = Les Vivres, c'est du temps. Un tour complet en demande 3 aux manches 1 à 4, puis 4, et 5 dès la manche 9. Avec moins, ton tour raccourcit ; sans rien, il dure quelques secondes.
book-turn-2 = Choisis ton lot, puis un bien, pour commander une mule. À la main, achète-la au Corral, équipe-la et installe-la au centre du lot. Elle change de métier en ville. L'eau et les pics te ralentissent.
book-turn-3 = Le Pub clôt ton tour et te paie : plus il reste de temps et plus la partie avance, plus tu gagnes, jusqu'à 250 $. Mules interdites.
book-turn-4 = Le Wampus se montre parfois sur un pic, si tu es sans mule et pas sur un pic toi-même. Atteins-le avant qu'il se cache, et il paiera sa liberté.
book-mules = Les mules
book-mules-tab = Mules
book-mules-1 = À chaque manche, une mule produit le bien pour lequel elle est équipée. Sauf en Débutant, le hasard fait un peu varier chaque récolte. Aucun lot ne donne plus de 8.
book-mules-2 = Une mule produit 1 de plus à côté d'une autre des tiennes du même métier. Chaque trio de tes mules d'un même métier ajoute 1 à toutes.
book-mules-3 = Chaque mule use 1 Énergie par manche, sauf celles qui en font. Pour chaque unité manquante, une de tes mules chôme.
book-mules-4 = Une mule s'enfuit si le temps expire pendant que tu la mènes ou, sauf en Débutant, si tu l'installes au mauvais endroit. Le magasin fait chaque mule avec 2 Smithore : le Corral peut donc se vider.
book-goods = Les quatre biens
book-goods-tab = Biens
book-goods-1 = Les Vivres donnent du temps. La moitié des restes se gâte à chaque manche : inutile d'en amasser.
book-goods-2 = L'Énergie fait tourner les mules. Un quart du reste se perd à chaque manche. Gardes-en une de plus pour ta prochaine mule.
book-goods-3 = Le Smithore devient des mules. Quand elles sont rares, son prix grimpe, et le leur avec. Tu peux en garder 50.
book-goods-4 = La Crystite ne s'extrait qu'en Tournoi. Inutile à la colonie, elle s'exporte à un prix tiré au sort, de 50 $ à 149 $. Tu peux en garder 50.
book-markets = Marchés
book-markets-tab = Marchés
book-markets-1 = Un appui achète ce qui te manque ou vend ton surplus. À la main, les vendeurs descendent et les acheteurs montent. Quand deux se rejoignent, les unités passent une à une, toujours plus vite, jusqu'à ce que l'un recule.
book-markets-2 = Le magasin achète à la ligne du bas, et vend à celle du haut tant qu'il a du stock. Une fois qu'il est vide, les acheteurs peuvent faire flamber le prix, sauf en Débutant.
book-markets-3 = Crystite à part, les prix du magasin suivent les besoins : un bien qui manque renchérit à la manche suivante, un bien abondant baisse. Ils suivent aussi les prix vraiment payés.
book-markets-4 = Le chrono s'arrête pendant un échange, et accélère si nul ne bouge. Fixe un nombre d'unités pour t'arrêter à temps, et choisis Fini à la fin.
book-luck = Le hasard
book-luck-tab = Hasard
book-luck-1 = Environ un tour sur quatre s'ouvre sur un événement personnel. Un bon apporte de l'argent, des biens, voire un lot, et n'arrive jamais à qui mène.
book-luck-2 = Un mauvais coûte de l'argent, des Vivres ou un lot. Il ne frappe que les deux premiers.
book-luck-3 = Chaque manche sauf la dernière a son événement, tiré d'un paquet jamais rebattu : nuisibles, pluie acide, séisme, taches solaires, météorite, radiations, feu au magasin ou pirates.
book-luck-4 = Les pirates viennent au plus deux fois. Ils prennent tout le Smithore ou, en Tournoi, toute la Crystite.
book-levels = Niveaux et espèces
book-levels-tab = Niveaux
book-levels-1 = En Tournoi, la Crystite se cache dans des gisements plus riches en leur centre. Passe au Labo, prélève un échantillon sur un lot et rapporte-le : tout le monde apprend sa teneur.
book-levels-2 = Un Pipwing part avec 600 $ de plus et a des tours plus longs. C'est l'espèce pour débuter.
book-levels-3 = Un Humain a 400 $ de moins et des tours plus courts. Les six autres espèces ne diffèrent que d'aspect.
book-levels-4 = En Tournoi, tu peux aussi cacher ton stock au marché, et proposer à un rival un accord privé, où vous seuls échangez.

## The living planet and house rules

book-living = La planète vivante
book-living-tab = Vivante
book-living-1 = Au niveau Vivante, chaque lot a des réserves limitées, et une mine ralentit en creusant. Le tube d'un lot montre ce qui reste, et le chiffre dessous la prochaine récolte, en rouge si le sol la freine. L'Énergie ne s'épuise pas.
book-living-2 = Ramène une mule minière à son atelier pour une foreuse, qui double son travail. Une fois de plus achète un long bras, qui creuse aussi tes lots voisins. Changer de métier les fait perdre.
book-living-3 = Les Vivres repoussent, surtout s'il en reste la moitié. Choisis une ferme avant ton chrono, ou tiens-toi dedans, pour la ménager ou payer un semis. Cela ne prend pas de temps.
book-living-4 = Après chaque récolte, les graines s'envolent des terres riches et les poissons suivent la rivière : une jachère nourrit ses voisins. Troupeaux et oiseaux enrichissent le sol où ils s'arrêtent.
book-planets = Règles maison et planètes
book-planets-tab = Planètes
book-planets-1 = Les règles maison, en préparant une partie ou à une table, changent la durée, le départ de chacun et la planète. Des bots les rejouent, et la jauge montre si une place est favorisée.
book-planets-2 = Nul ne peut posséder un lac, aussi lent à traverser que la rivière. Sur un monde rond, on sort d'un côté pour rentrer de l'autre, et les lots des deux bords sont voisins.
book-planets-3 = Un tunnel relie deux entrées de même lettre. Place-toi dans l'une et appuie, ou désigne ton but : ton colon prend le tunnel si c'est plus court. Certains sont à sens unique, d'autres dérivent.
book-planets-4 = Un orage dérive d'un lot par manche. Dessous, comme sous la pluie acide, il y a plus de Vivres et moins d'Énergie. Les prévisions en tiennent compte.
