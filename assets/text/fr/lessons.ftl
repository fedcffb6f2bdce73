### Traduction écrite par une machine ; les corrections sont bienvenues. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

lesson-count = Leçon { $number } sur { $of }
lesson-next = Compris
lesson-leave = Quitter le tutoriel
lesson-play = Jouer pour de vrai
lesson-welcome-title = Bienvenue, colon
lesson-welcome = Toi et trois rivaux venez cultiver et creuser cette planète. Le plus riche gagne, mais seulement si la colonie survit. Tu es l'oiseau rouge au cœur. La ligne du haut te dit toujours quoi faire.
lesson-land-title = Un lot gratuit
lesson-land = Chacun reçoit un lot par manche. La rivière donne le plus de Vivres, la plaine le plus d'Énergie, et les pics du Smithore. { $device ->
    [pointer] { Click } un lot de rivière près de la ville{ POINTER() ->
        [finger] , puis touche-le encore pour le prendre.
       *[mouse] .
    }
   *[other] Place le repère sur la rivière près de la ville, et appuie sur { $act }.
}
lesson-turn-title = Il faut une mule
lesson-turn = Un lot ne produit rien sans mule robot. Ton tour a un chrono, qui attend que tu le démarres. { $device ->
    [pointer] Puis { click } le Corral, à droite de la rue.
   *[other] Puis va à droite jusqu'au Corral, et appuie sur { $act } pour entrer.
}
lesson-outfit-title = Son métier
lesson-outfit = Une mule produit selon son équipement. Les Vivres, c'est du temps : si tu en manques, tes tours raccourcissent. { $device ->
    [pointer] { Click } l'atelier Vivres.
   *[other] Va à gauche à l'atelier Vivres, et appuie sur { $act }.
}
lesson-install-title = Au travail !
lesson-install = Ton lot brille. Une mule encore en longe à la fin du chrono s'enfuit. { $device ->
    [pointer] { Click } le lot : tu y vas et tu mets la mule au travail.
   *[other] Sors par un des bouts de la rue, place-toi au centre du lot, et appuie sur { $act }.
}
lesson-pub-title = Le temps paie
lesson-pub = Bravo ! Elle y travaillera désormais à chaque manche. Le Pub clôt ton tour et te paie le temps qui reste. { $device ->
    [pointer] { Click } le Pub.
   *[other] Retourne en ville, va au Pub, et appuie sur { $act }.
}
lesson-harvest-title = La récolte
lesson-harvest = Quand tout le monde a joué, chaque mule produit ses biens. Le nombre sous une mule dit combien.
lesson-event-title = La planète s'en mêle
lesson-event = À chaque manche, un événement touche toute la colonie. Celui-ci est doux. Plus tard, gare aux nuisibles, séismes et pirates.
lesson-market-title = Au marché
lesson-market = Chaque bien a ses enchères. Ta carte montre s'il t'en manque ou s'il t'en reste. Le bouton doré négocie pour toi d'un seul appui. Pour marchander toi-même, choisis Vendre ou Acheter à la main.
lesson-sell-title = Le vendeur descend
lesson-sell = Ta position, c'est ton prix. Quand vendeur et acheteur se rejoignent, l'échange se fait. Le magasin achète à la ligne du bas. { $device ->
    [pointer] { Click } un prix pour y aller. Choisis Fini à la fin.
   *[other] Maintiens Bas pour baisser ton prix. Appuie sur { $act } pour finir.
}
lesson-buy-title = L'acheteur monte
lesson-buy = Monte ton prix jusqu'à un vendeur, ou jusqu'au magasin, à la ligne du haut. Tu t'arrêtes dès que tu as ce qu'il te faut. { $device ->
    [pointer] { Click } un prix pour y aller. Choisis Fini à la fin.
   *[other] Maintiens Haut pour monter. Appuie sur { $act } pour finir.
}
lesson-scores-title = Où tu en es
lesson-scores = Ton score réunit ton argent, tes terres et tes biens. Être derrière a du bon : tu gagnes les égalités, et la poisse t'épargne.
lesson-neighbours-title = Mieux ensemble
lesson-neighbours = Les mules d'un même métier produisent plus côte à côte, et plus encore par groupe de trois. Mais pour l'instant, prends une plaine près de la ville : ta colonie a besoin d'Énergie.
lesson-energy-title = Une mule consomme
lesson-energy = Chaque mule use 1 Énergie par manche, sinon elle ne produit rien. Les mules Énergie se suffisent. À toi de jouer : achète une mule, équipe-la en Énergie et mène-la à ton nouveau lot.
lesson-done-title = Te voilà colon
lesson-done = Voilà tout le cycle : terre, mule, récolte, marché. Le coach te prévient des erreurs, l'ampoule en haut donne un conseil, et les règles disent le reste. Guette le Wampus sur les pics !

lesson-claimed-for-you = Le curseur va dépasser les bonnes terres : ce lot est pris pour toi.
lesson-outfit-missed = Pas de mule ce tour-ci, et ce n'est pas grave. La prochaine fois, achètes-en une et mène-la à un atelier : elle produit ce pour quoi elle est équipée. Les Vivres donnent du temps : s'il en manque, tes tours raccourcissent.
lesson-install-missed = Une mule équipée doit être menée à ton lot et mise au travail. Encore en laisse à la fin du temps, elle s'enfuit. Tu réessaieras à la prochaine manche.
lesson-pub-missed = Une fois sur son lot, une mule y travaille à chaque manche. Ton travail fini, le Pub termine ton tour et te paie le temps qui reste.
lesson-sell-missed = Tu n'as pas encore vendu. Quand tu as du surplus, choisis de vendre et descends : ta position est ton prix. L'échange se fait quand tu rejoins un acheteur, et le magasin achète à la ligne du bas.
lesson-buy-missed = Tu n'as pas encore acheté. Quand tu manques, choisis d'acheter et monte jusqu'à un vendeur, ou au magasin à la ligne du haut. Tu t'arrêtes dès que tu as ce qu'il te faut.
