### Traduction écrite par une machine ; les corrections sont bienvenues. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

## For choosing a bot

bot-gentle = Tendre
bot-gentle-about = Cultive, partage et perd de bon cœur.
bot-classic = Classique
bot-classic-about = L'ordinateur de 1983, défauts compris.
bot-amateur = Amateur
bot-amateur-about = Connaît le jeu, mais hésite, surpaie et oublie ses courses.
bot-neighbour = Voisin
bot-neighbour-about = Joue bien, sans te laisser mourir de faim.
bot-trader = Marchand
bot-trader-about = Rafle ce qui est rare et le revend cher.
bot-miner = Mineur
bot-miner-about = Creuse d'abord, pense au repas ensuite.
bot-expert = Expert
bot-expert-about = Prévoit tout et ne fait aucun cadeau.
bot-master = Maître
bot-master-about = Joue de tête les manches à venir, et n'oublie rien de tes coups.

## Hints

hint-claim = Je prendrais le lot marqué.
hint-bid = J'irais jusqu'à { $price }, pas un dollar de plus.
hint-dont-bid = Celui-là, je le laisserais aux autres.
hint-install = Je mettrais une mule { $good } sur le lot marqué.
hint-refit = Je rééquiperais en { $good } la mule du lot marqué.
hint-deep-rig = J'achèterais une foreuse pour la mule du lot marqué.
hint-long-rig = J'achèterais un long bras pour la mule du lot marqué.
hint-move = Le lot marqué s'épuise. Je déplacerais sa mule.
hint-reseed = Je ressèmerais le lot marqué.
hint-harvest-lightly = Je passerais le lot marqué en récolte légère.
hint-harvest-fully = Je remettrais le lot marqué en pleine récolte.
hint-return-mule = Je ramènerais cette mule au Corral.
hint-assay = Je ferais analyser le lot marqué.
hint-hunt-wampus = Le travail est fait. Je guetterais le Wampus sur les pics.
hint-pub = J'en resterais là et j'irais au Pub.
hint-buy = J'achèterais { $units } { $good }, { $price } pièce max.
hint-sell = Je vendrais { $units } { $good }, au moins { $price } pièce.
hint-sit-out = Je sauterais ce marché.

## Table talk, at most 70 characters a line

remark-gentle-greeting = Coucou ! J'ai des graines et bien trop de tartines.
remark-gentle-won = Oh ! J'ai gagné ? Je ne faisais qu'arroser.
remark-gentle-lost = C'était charmant. On recommence ?
remark-gentle-colony-failed = Tant pis. La prochaine fois, je sème plus.
remark-gentle-good-fortune = Pour moi ? Gentille planète.
remark-gentle-bad-fortune = Oups. Bon, il reste les couchers de soleil.
remark-gentle-helped = Tiens. J'en avais plein.
remark-gentle-thanks = Merci ! J'avais les jambes en coton.
remark-gentle-applause = Tu as trouvé le Wampus ! Il est doux ?
remark-gentle-meteorite = Une étoile filante ! De très près !
remark-classic-greeting = PRÊT.
remark-classic-won = PREMIER. PAS MAL POUR 48 KILO-OCTETS.
remark-classic-lost = GAME OVER. REMBOBINEZ LA CASSETTE.
remark-classic-colony-failed = COLONIE ABSENTE.
remark-classic-claim-lost = ERREUR DE LOT. RECOMMENCEZ.
remark-classic-plot-bought = LOTS = LOTS + 1
remark-classic-hungry = PLUS DE VIVRES LIGNE 10.
remark-classic-pirates = LE PIRATAGE, C'EST MAL.
remark-expert-greeting = Bonne chance à tous. Je compte m'en passer.
remark-expert-won = Conforme aux prévisions. Mais bien joué.
remark-expert-lost = Bien joué. Je vais refaire mes calculs toute la nuit.
remark-expert-colony-failed = Chacun comptait sur les autres. Moi compris.
remark-expert-plot-bought = Ce sera amorti avant même de te manquer.
remark-expert-outbid = À ce prix, il est à toi, avec mes compliments.
remark-expert-wampus-caught = Le tout est de ne pas bouger, mais au bon endroit.
remark-expert-pirates = J'avais prévu les pirates. Je ne les aime pas pour autant.
remark-expert-leading = Ce n'est qu'un début. Fort agréable.
remark-expert-trailing = Le dernier se sert en premier. Je dis ça…
remark-expert-buying-up = Tu en manques, le magasin en avait. J'ai rectifié le magasin.
remark-expert-stocking-up = Quelqu'un ici fait des stocks. Je prends les devants.
remark-expert-repaying = Tu m'en as vendu quand j'étais à court. Je tiens mes comptes.
remark-expert-grudge = Tu m'as laissé sans rien. Ça aussi, c'est dans mes comptes.
remark-expert-holding-ore = Je garde mon minerai. Mes calculs annoncent une hausse.
remark-expert-proposing = Un accord privé ? Cela nous éviterait de faire la queue.

remark-master-greeting = J'ai déjà fait quelques parties sur cette planète. De tête.
remark-master-won = C'est l'une des fins que j'avais en tête.
remark-master-lost = Celle-là, je ne l'avais pas vue venir. Merci.
remark-master-colony-failed = J'ai trop tiré sur la corde. Une leçon pour nous tous.
remark-master-buying-up = Il ne m'en faut pas tant. Mais il t'en faut, et il n'y en a plus.
remark-master-stocking-up = J'ai déjà vu le magasin dévalisé. Je fais mes réserves.
remark-master-repaying = Tu m'as rendu service. Je te fais donc un prix d'ami.
remark-master-grudge = Tu couvais ton stock quand j'étais à sec. Je m'en souviens.
remark-master-holding-ore = Pas au prix du jour. Le minerai sait attendre.
remark-master-freeing-mule = Allez, file. Moins de mules, et le Smithore grimpe.
remark-master-proposing = Un mot en privé ? C'est plus court qu'une guerre d'enchères.

remark-amateur-greeting = J'ai déjà joué deux fois, je suis presque du pays.
remark-amateur-won = J'ai gagné ! Comment ? Alors là, bonne question.
remark-amateur-lost = Je sais très bien où je me suis trompé. Un peu partout.
remark-amateur-colony-failed = Je croyais que l'un de vous en faisait pousser.
remark-amateur-hungry = Les Vivres ! Je savais bien que j'allais au marché pour un truc.
remark-amateur-plot-bought = Je me suis peut-être un peu emballé, là.
remark-amateur-outbid = Ouf. C'est que j'aurais continué, moi.
remark-amateur-thanks = Tu me sauves la vie. J'avais encore mal compté.
remark-amateur-grudge = Ah, maintenant tu veux négocier ? Après le coup de l'autre fois ?
remark-amateur-repaying = Tu m'as tiré du pétrin l'autre fois, alors tiens.
remark-amateur-proposing = Et si on s'arrangeait entre nous ?

remark-miner-greeting = Jolie planète. Hâte de voir l'intérieur.
remark-miner-won = Je l'avais dit. C'était sous nos pieds, tout ce temps.
remark-miner-lost = Fallait creuser plus. C'est toujours la solution.
remark-miner-colony-failed = Les cailloux, ça ne nourrit pas. J'ai essayé.
remark-miner-rich-assay = Oh, la merveille ! Personne ne regarde ce lot.
remark-miner-poor-assay = De la terre. Bonne, mais bon.
remark-miner-mine-opened = Encore un trou ! Lui, je l'appelle Marcel.
remark-miner-quake = C'est pas moi. Enfin, je crois.
remark-miner-meteorite = Du minerai livré à domicile ! Quelle époque.
remark-miner-pirates = Creusez vous-mêmes, tas de bulots !
remark-miner-holding-ore = J'ai pas creusé tout ça pour le brader.
remark-miner-grudge = Tu m'as laissé à sec, et je creuse moins vite quand je râle.
remark-trader-greeting = Amis ! Clients ! Mais je me répète.
remark-trader-won = Un plaisir de faire affaire avec chacun de vous.
remark-trader-lost = Disons que j'investis dans la revanche.
remark-trader-colony-failed = Liquidation totale ! Tout a disparu.
remark-trader-sold-dear = Pas de retour, mais garde le sac.
remark-trader-bargain = C'est bien pour te débarrasser, tu sais.
remark-trader-outbid = À ce prix-là ? J'ai une lune qui te plairait.
remark-trader-store-fire = Quel drame. Rien à voir : mes prix ont changé.
remark-trader-bad-fortune = Ce sera répercuté sur mes prix.
remark-trader-leading = Je ne compte pas mes sous. Je leur rends visite.
remark-trader-buying-up = Tu en manques, paraît-il. J'ai tout raflé. En pensant à toi.
remark-trader-grudge = Tu m'as dit non, une fois. Il y a un supplément pour ça.
remark-trader-proposing = Passe dans mon bureau. C'est ce carré de sable.
remark-neighbour-greeting = Bonjour ! S'il vous manque un truc, sonnez.
remark-neighbour-won = Sans vous, je n'étais rien. On dîne chez moi.
remark-neighbour-lost = Regardez ce qu'on a bâti ! Avec vous, je resigne.
remark-neighbour-colony-failed = J'aurais dû passer plus tôt.
remark-neighbour-helped = Je ne vais pas te laisser sans rien. Tu me rendras le plat.
remark-neighbour-thanks = Tu es un amour. Je te dois une tarte.
remark-neighbour-sympathy = Pas de chance. Je te fais un café.
remark-neighbour-applause = Belle prise ! Relâche-le avant le dodo.
remark-neighbour-store-fire = Personne n'a rien ? On partagera ce qui reste.
remark-neighbour-trailing = Il en faut un pour tenir l'échelle.
remark-neighbour-repaying = Un service en vaut un autre, et c'est toi qui as commencé.
remark-neighbour-proposing = Passe par le jardin, on va s'arranger entre voisins.
