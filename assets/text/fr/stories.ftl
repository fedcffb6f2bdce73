### Traduction écrite par une machine ; les corrections sont bienvenues. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

## Personal events, numbered as in the rules: 1 to 13 are good, 14 to 22 bad

fortune-1 = { $name } lit enfin la notice de la navette. Page un : « Sandwichs et piles de rechange sous votre siège. »
fortune-2 = { $name } se plaint des bosses de son matelas depuis le premier jour. Les bosses étaient du Smithore.
fortune-3 = La mule de { $name } bouge si peu qu'on l'a classée monument historique. Ça donne droit à une subvention.
fortune-4 = La mule de { $name } est entrée au conseil, n'a rien dit et n'a rien cédé. Elle touche une indemnité de présidente.
fortune-5 = Les mules Vivres de { $name } labourent tout de travers. Vu d'orbite, c'est de l'art, et un collectionneur achète tout.
fortune-6 = { $name } a éternué dans la radio. C'est désormais l'hymne d'une petite lune, et il y a des droits d'auteur.
fortune-7 = Une autoroute spatiale traversera la cuisine de { $name }. L'indemnité est arrivée. Début des travaux dans neuf mille ans.
fortune-8 = { $name } secoue une botte : du sable, encore du sable, et la paie du mois dernier.
fortune-9 = { $name } a fait la sieste dans un champ et touché une semaine de salaire d'épouvantail. Avec les félicitations.
fortune-10 = { $name } a fait coucou à un cargo. Dans la langue du capitaine, c'était un discours émouvant, et il a le pourboire facile.
fortune-11 = Le fisc a épluché un an les comptes de { $name } et trouvé une erreur : la sienne. Le chèque est taché de larmes.
fortune-12 = Le Wampus a payé { $name } pour que cessent ces imitations.
fortune-13 = { $name } a posé sa tasse sur la carte de la colonie. Légalement, le rond est une frontière.
fortune-14 = { $name } a laissé le garde-manger ouvert. La moitié du contenu a évolué, dit merci et déménagé.
fortune-15 = La mule de { $name } sait commander par correspondance. Déjà reçus : un hamac, un tuba et « Oser dire non au travail ».
fortune-16 = Chaque mule minière de { $name } a percé la même conduite d'eau, chacune à un endroit différent. Le plombier est ravi.
fortune-17 = Le soleil a pris un avocat. { $name } doit payer pour chaque mule Énergie surprise à se servir.
fortune-18 = À l'arrivée, sur toute une planète vide, { $name } a garé sa navette devant l'unique parcmètre. Il tourne depuis.
fortune-19 = { $name } a appelé la maison et oublié de raccrocher. La maison est à onze années-lumière, et c'était hors forfait.
fortune-20 = { $name } a chassé une mouche en pleines enchères et possède un grand navet en bronze. Livraison en sus.
fortune-21 = { $name } a appuyé sur le bouton « Ne pas appuyer ». Il imprime une facture. C'est tout.
fortune-22 = Une mousse rare s'est installée sur un lot de { $name }, désormais réserve naturelle. La mousse ne fera aucun commentaire.

## Colony events

event-pests-title = Nuisibles !
event-pests-story = Les grignoteurs sont là. Ils n'ont pas réservé, et ils aimeraient voir les salades.
event-pirates-title = Pirates !
event-pirates-story = Ils veulent tout ce que tu as extrait, puis une minute pour noter ton pillage.
event-acid_rain-title = Pluie acide
event-acid_rain-story = Les cultures adorent. Les panneaux solaires, moins. Du parapluie, reste le manche.
event-planetquake-title = Séisme !
event-planetquake-story = La planète se retourne dans son sommeil. Les mines sont priées de faire moins de bruit.
event-sunspots-title = Taches solaires
event-sunspots-story = Le soleil a des taches de rousseur et il frime. Le pain est grillé avant d'être tranché.
event-meteorite-title = Météorite !
event-meteorite-story = Quelqu'un a demandé de la Crystite à une étoile, sans dire « doucement ».
event-radiation-title = Radiations
event-radiation-story = Un rayon cosmique souffle aux mules une idée dangereuse : il n'y a pas que le travail dans la vie.
event-store_fire-title = Le magasin brûle !
event-store_fire-story = Aucun blessé. L'affiche « Tout doit disparaître » était sans doute une erreur.
event-ship-title = Le vaisseau est là
event-ship-story = Voici l'inspecteur et son calepin. Que chacun se place devant ce qui fuit.

## Endings, by the colony's rating or by what it ran out of

ending-0-title = L'exemple à ne pas suivre
ending-0-story = L'inspecteur demande à voir la colonie. On lui dit qu'il y est. Le vol du retour se fait en silence. Far Acre survit sous forme de film de prévention, souvent mis en pause pour les questions.
ending-1-title = Copie à revoir
ending-1-story = Le rapport vante les couchers de soleil sur trois pages, puis ferme la colonie dans une note. Les mules vous saluent, attendent que le vaisseau soit loin, et se mettent à prospérer.
ending-2-title = Toujours là, en théorie
ending-2-story = Le toit fuit, la soupe tient de la rumeur et le drapeau est la serviette de quelqu'un. Mais l'inspecteur compte deux fois : il ne manque personne. Far Acre peut continuer, si elle y tient.
ending-3-title = Une affaire qui tourne
ending-3-story = Les comptes tiennent debout, et la plupart des murs aussi. Far Acre entre sur les cartes du ciel, au crayon. On parle déjà d'une deuxième rue.
ending-4-title = Vaut le détour
ending-4-story = Les granges sont pleines, et les vaisseaux s'arrêtent ici exprès. L'inspecteur sourit, vérifie que c'est permis, et repart avec six pots de ta confiture.
ending-5-title = La perle des confins
ending-5-story = On prie les autres planètes de prendre exemple sur Far Acre. Le Pub a un étage, le Wampus a un agent, et au pays, tout le monde jure avoir toujours cru en toi.
ending-6-title = Le centre du monde
ending-6-story = L'inspecteur regarde, lâche son calepin et demande s'il reste des lots. On refait les cartes : désormais, c'est tout le reste qui est loin. Les mules ont leur statue. Elle bouge à peu près autant qu'elles.
ending-no_food-title = Rien à dîner
ending-no_food-story = Chacun pensait qu'un autre faisait pousser les vivres. Après une courageuse semaine de recettes au gravier, la colonie appelle un taxi. Les biscuits des secours ne passent pas la passerelle.
ending-no_energy-title = Extinction des feux
ending-no_energy-story = La dernière pile rend l'âme et les mules s'endorment sur place, sans que cela se remarque. Les secours repèrent la colonie au bruit des colons qui se cognent partout.

## Species

species-human = Humain
species-human-blurb = Peu d'argent, peu de temps, sûr que ça ira. Pour experts.
species-pipwing = Pipwing
species-pipwing-blurb = Un lève-tôt au nid bien garni. Idéal pour débuter.
species-tinker = Tinker
species-tinker-blurb = S'est fait tout seul. Il reste à peine trois vis.
species-sloam = Sloam
species-sloam-blurb = A traversé la galaxie sans sortir de chez lui.
species-velvet = Velvet
species-velvet-blurb = Rêve d'un avenir radieux. Une lampe ferait l'affaire.
species-cairn = Cairn
species-cairn-blurb = Voit loin. Demande avant de creuser : c'est peut-être un cousin.
species-prickle = Prickle
species-prickle-blurb = Aime le désert et les câlins. A plus de succès avec le désert.
species-drift = Drift
species-drift-blurb = On lui avait promis un océan. Le prend très gentiment.

## The opening scene

landing-story = Bienvenue sur Far Acre. La brochure disait « intacte » : il n'y a en effet rien à abîmer. Le vaisseau reviendra. Le pilote en était presque sûr.
