### Traduction écrite par une machine ; les corrections sont bienvenues. (Machine-written; corrections are welcome.)
### The English file of the same name gives the context and the length limits.

## The lobby

community = Communauté
quick-match = Partie rapide
listing-Mine = Mes parties
listing-Open = Tables ouvertes
listing-ToWatch = À regarder
listing-Classes = Nouvelle table
listing-Mine-verb = Revenir
listing-Open-verb = Rejoindre
listing-ToWatch-verb = Regarder
listing-Mine-empty = Tu n'as de place à aucune table ici.
listing-Open-empty = Aucune table ouverte. Tente une partie rapide, ou ouvres-en une.
listing-ToWatch-empty = Personne ne joue pour l'instant.
table-round = manche { $round } sur { $rounds }
table-seats = { $count ->
    [one] { $count } place libre
   *[other] { $count } places libres
}
table-rated = classée
table-locked = Cette table a un mot de passe
table-locked-blurb = Demande-le à qui l'a ouverte.
table-own-rules = Celles de tes réglages
table-of-a-guest = La table d'un invité est privée : tes amis viennent par son lien.
table-password-hint = Un mot de passe, si tu veux
table-private = Privée : par son lien seulement
server-silent = Le serveur ne répond pas comme une communauté. Nouvel essai…
relieve-bot = Remplacer un bot
asking-server = Le serveur est interrogé…
profile-rated = { $name } ({ $rating })
community-guest = Tu es invité. Connecte-toi pour les parties classées.
community-more = Profils, classements, tournois et messages sont sur { $server }
unread = { $count ->
    [one] 1 message t'attend
   *[other] { $count } messages t'attendent
} sur { $server }

## Signing in

sign-in = Se connecter
sign-up = Créer un compte
sign-out = Déconnecter
sign-in-title = Ton compte
profiles-title = Qui joue ici ?
as-guest = Un invité
field-account = Nom
field-password = Mot de passe
password-show = Montrer le mot de passe
password-hide = Cacher le mot de passe
sign-in-advice = Cet appareil retient ta connexion, jamais ton mot de passe.
sign-in-exposed = Ce serveur n'utilise pas https : ton mot de passe peut être lu en chemin. Prends-en un que tu n'utilises pas ailleurs.
signed-out-elsewhere = Le serveur t'a déconnecté. Reconnecte-toi.
profile-not-kept = Impossible de noter la connexion : { $cause }.
terms = Conditions
terms-read = Lire les conditions
terms-accept = J'accepte
terms-accepted = Conditions acceptées

## Ratings

decimal-separator = ,
ratings = Classement
score-rating = Cote
score-career = Carrière
score-points = Points
score-duel = Duels
seat-not-rated = Non classé
not-rated = Cette partie n'est pas classée. { $cause }

table-over = Partie finie
guest-history = Tes dernières parties. Si tu crées un compte, elles passent dans son profil.
server-daily-blurb = Ton premier essai entre au classement du serveur
