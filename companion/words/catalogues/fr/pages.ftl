### Model-translated, and not reviewed by a native speaker.

## Every page

ui-close = Fermer
ui-back = Retour
ui-home = Accueil
ui-no = Non
ui-language = Langue
ui-language-origin = Cette traduction a été faite par un modèle de langage et n’a pas été relue par un francophone.
ui-level = { $level } sur { $top }
ui-thermometer = { $label } : { $level } sur { $top }
ui-label = { $label } :

## The network

network-no-answer = L’arbitre ne répond pas. Vérifiez le Wi-Fi, puis réessayez.
network-silent = L’arbitre ne répond pas. Vérifiez le Wi-Fi.
network-failed = L’arbitre n’y est pas parvenu.
network-maybe-entered = L’arbitre n’a pas répondu. Vérifiez le Wi-Fi, et regardez si votre saisie est passée.
network-download-broke = Le téléchargement s’est interrompu. Vérifiez le Wi-Fi, puis réessayez.
network-reconnecting = Reconnexion…
network-table-gone = Cette table n’existe plus.
network-tap-waits = Votre dernière action attend le Wi-Fi…

## The owner's PIN

unlock-pin = PIN du propriétaire
unlock-where = Le PIN s’est affiché à l’installation de l’arbitre. Sur un ordinateur portable, il est dans le fichier que l’arbitre indique au démarrage. Sur un Pi, « sudo companion pin » l’affiche.
unlock-confirm = Déverrouiller
unlock-needed = Il faut le PIN du propriétaire.

## Forms

clause-type = Effet
no-choice = Aucun
form-less = { $label } : moins
form-more = { $label } : plus
form-item = { $label } { $number }
form-remove = Retirer : { $label } { $number }
form-add = Ajouter
form-add-to = Ajouter : { $label }

## The home page

home-motto = Vous jouez. Il garde les secrets et fait les comptes.
home-back-to-game = Reprendre votre partie à la table { $code }
home-back-to-class = Retrouver votre classe { $code }
home-code = Code de la table à rejoindre
home-join = Rejoindre
home-players = De { $least } à { $most } joueurs
home-against-bots = Défier les bots
home-new-table = Nouvelle table
home-watch = Démo caméra
home-print = Imprimer
home-more = Plus
home-guest = Invité

## A new table

new-table-title = Nouvelle table : { $game }
new-table-ways = Nous avons…
new-table-cards = Cartes
new-table-deck = Jeu de cartes
new-table-house-deck = Jeu maison
new-table-players = Joueurs
new-table-more = Plus d’options
new-table-real-pile = { $pile } : sur la table
new-table-open = Ouvrir la table

## Rules and printouts

guide-rules = Règles
guide-title = Comment jouer à { $game }
guide-got-it = Compris
guide-print-title = Imprimer { $game }
guide-print-what = Le jeu complet : règles, cartes, aides de jeu et pièces. Les illustrations sont les nôtres, pas celles de l’éditeur.
guide-print-colour = { $paper ->
    [letter] US Letter, couleur
   *[a4] A4, couleur
}
guide-print-low-ink = { $paper ->
    [letter] US Letter, éco
   *[a4] A4, éco
}
guide-print-scale = Imprimez la première page en taille réelle et vérifiez son échelle avant les autres.

## The lobby

lobby-qr = Code QR de l’adresse de cette table
lobby-scan = Scannez pour rejoindre, ou tapez le code
lobby-go-to-table = Allez à la table { $number }
lobby-your-name = Votre nom
lobby-their-name = Son nom
lobby-sit = S’asseoir
lobby-seats = Places, en sens horaire
lobby-free-seat = Place libre
lobby-seat-bot = bot
lobby-seat-here = cet appareil
lobby-seat-away = hors ligne
lobby-move-up = Monter { $name }
lobby-vacate = Libérer la place : { $name }
lobby-add-bot = Ajouter un bot
lobby-play-with = Jouer à { $count }
lobby-add-sharer = Ajouter un joueur sans téléphone
lobby-sharer = Un joueur sans téléphone
lobby-sharer-how = { $secrets ->
    [yes] Il joue sur cet appareil. Ses secrets restent masqués jusqu’à ce qu’il touche son nom.
   *[no] Il joue sur cet appareil.
}
lobby-who-starts = Qui commence ?
lobby-anyone = Peu importe
lobby-checklist = Mise en place à { $count } joueurs
lobby-close = Fermer cette table
lobby-close-warning = Elle est supprimée, et son code ne fonctionne plus.
lobby-waiting-for-players = { $count ->
    [one] Il manque encore { $count } joueur
   *[other] Il manque encore { $count } joueurs
}
lobby-waiting-for-name = { $name } va lancer la partie
lobby-waiting-for-host = L’hôte va lancer la partie
lobby-start = Commencer

## Round a game

frame-menu = Menu
frame-menu-alarm = Menu : un appareil est en panne
frame-recording = ● Enregistrement
frame-buzzer = Buzzer
frame-news = Ce qui s’est passé
frame-news-spoken = Ce qui s’est passé : { $news }
frame-undo = Annuler
frame-undo-spoken = Annuler : { $move }
frame-undo-reaches-back = Ce que la caméra a vu depuis reste. Sera annulé : { $move }
dock-question = Question
dock-covered = Les secrets sont masqués. Touchez votre nom à l’abri des regards.
dock-i-am = Je suis { $name }
dock-cover = Masquer mes secrets
dock-cover-and-pass = Masquer et passer à { $name }
dock-watching = Vous regardez la partie.
dock-bot-plays = Un bot joue à votre place.
dock-come-back = Reprendre ma place

## Banners

banner-agree = Accepter
banner-withdraw = Renoncer
banner-undo = { $count ->
    [0] L’hôte veut annuler ceci : { $move }
    [one] { $names } veut annuler ceci : { $move }
   *[other] { $names } veulent annuler ceci : { $move }
}
banner-play-on = { $count ->
    [0] L’hôte veut continuer la partie.
    [one] { $names } veut continuer la partie.
   *[other] { $names } veulent continuer la partie.
}
banner-secrets-seen = La fin de partie a dévoilé tous les secrets.
banner-do-you-agree = D’accord ?
banner-not-agreed = { $count ->
    [one] { $names } doit encore accepter.
   *[other] { $names } doivent encore accepter.
}
banner-away = { $count ->
    [one] { $names } est hors ligne et n’a pas accepté.
   *[other] { $names } sont hors ligne et n’ont pas accepté.
}
banner-go-on-without = Continuer sans { $names }
banner-end-vote = Arrêter la partie ici et faire le décompte ?
banner-host-vote = Choisir { $name } comme hôte ?
banner-paused-by-host = L’hôte a mis la partie en pause.
banner-paused = Le chrono attend que tout le monde soit prêt.
banner-resume = Reprendre
banner-hide = Masquer
banner-name-card = La nommer

## Taking over a seat

takeover-title = Reprendre une place
takeover-how = Pour changer de téléphone, ou remplacer quelqu’un. On demande à son joueur ou, s’il est hors ligne, aux autres.
takeover-seat = Place
takeover-away = { $name } (hors ligne)
takeover-ask = Demander à la table
takeover-waiting = { $count ->
    [0] Personne n’est connecté pour accepter. La place est à vous dans une dizaine de secondes.
    [one] { $names } doit accepter sur son téléphone.
   *[other] { $names } doivent accepter sur leur téléphone.
}
takeover-withdraw = Renoncer
takeover-move-yours = { $count ->
    [0] Transférer votre place sur un autre téléphone ?
    [one] Transférer votre place sur l’appareil où joue déjà { $sharers } ?
   *[other] Transférer votre place sur l’appareil où jouent déjà { $sharers } ?
}
takeover-move-theirs = { $count ->
    [0] Transférer { $player } sur un autre téléphone ?
    [one] Transférer { $player } sur l’appareil où joue déjà { $sharers } ?
   *[other] Transférer { $player } sur l’appareil où jouent déjà { $sharers } ?
}
takeover-give-yours = { $count ->
    [0] Laisser { $name } vous remplacer, sur un autre téléphone ?
    [one] Laisser { $name } vous remplacer, sur l’appareil où joue déjà { $sharers } ?
   *[other] Laisser { $name } vous remplacer, sur l’appareil où jouent déjà { $sharers } ?
}
takeover-give-theirs = { $count ->
    [0] Laisser { $name } remplacer { $player }, sur un autre téléphone ?
    [one] Laisser { $name } remplacer { $player }, sur l’appareil où joue déjà { $sharers } ?
   *[other] Laisser { $name } remplacer { $player }, sur l’appareil où jouent déjà { $sharers } ?
}
takeover-player-decides = C’est { $player } qui décide.
takeover-shows-hand = Cette main y sera visible.

## A table's menu

menu-title = Table { $code }
menu-pause = Pause
menu-correct = Corriger
menu-host-corrects = Si un nombre est faux, l’hôte peut le corriger.
menu-name-corrects = Si un nombre est faux, l’hôte, { $name }, peut le corriger.
menu-end = Arrêter la partie
menu-end-warning = { $host ->
    [yes] Le décompte se fait comme à toute fin de partie, et l’arrêt peut être annulé.
   *[no] Le décompte se fait comme à toute fin de partie, et l’arrêt peut être annulé. La majorité des joueurs doit accepter.
}
menu-misread = La caméra a mal lu une carte
menu-sound = Son sur cet appareil
menu-quiet = Mode silencieux : aucun son nulle part
menu-follow = Suivre le tour sans rien masquer
menu-log = Journal
menu-log-empty = Le journal est encore vide.
menu-people = Joueurs et téléphones
menu-hand-to-bot = Remplacer { $name } par un bot
menu-hand-to-bot-warning = Son joueur peut revenir à tout moment.
menu-take-host = Devenir l’hôte
menu-ask-host = Demander à être l’hôte
menu-give-host = Désigner un autre hôte
menu-new-host = Qui sera l’hôte ?
menu-new-host-can = Cette personne pourra lancer la partie, la mettre en pause et la corriger.
menu-owner-agrees = Accepter avec le PIN du propriétaire
menu-devices = Caméra, buzzer et voyants
menu-use-devices = Les utiliser à cette table
menu-screen = Écran de table
menu-phone = Vue téléphone

## Making a correction

correcting-title = Corriger l’arbitre
correcting-what = Ce qui est faux
correcting-player = Joueur
correcting-points = Points
correcting-points-to-add = Points à ajouter
correcting-untouched = Voici ce que l’arbitre a noté. Modifiez ce qui est faux.
correcting-effect = Ce qui va changer :
correcting-score = { $name } voit son score passer de { $before } à { $after }.
correcting-goes-on = La partie n’est plus terminée, et reprend.
correcting-ends = Cela met fin à la partie.
correcting-outcome = { $outcome }.
correcting-why = Pourquoi ? Tout le monde le verra.
correcting-usual-reason = Erreur de saisie
correcting-confirm = Corriger

## The final score

scores-winners = { $count ->
    [0] Personne ne gagne
    [one] { $names } gagne
   *[other] { $names } se partagent la victoire
}
scores-excluded = ✕ Ne peut pas gagner
scores-winner = Vainqueur
scores-correct = Corriger un nombre
scores-play-on = Continuer finalement
scores-debrief = Bilan
scores-rematch = Revanche
scores-join-rematch = Rejoindre la partie suivante
scores-see-rematch = Voir la partie suivante

## Entering cards from a photo

snapshot-counting = Comptage…
snapshot-reading = L’arbitre lit la photo.
snapshot-title = Est-ce correct ?
snapshot-picture = La photo, où chaque carte lue est entourée
snapshot-face-down = face cachée
snapshot-nothing = Aucune carte reconnue. Faites d’abord apprendre les cartes de votre boîte, dans « Vos jeux de cartes ».
snapshot-amend = Modifier
snapshot-confirm = C’est correct
snapshot-camera = Sous la caméra

## A table that the camera watches whole

watching-pair = Utiliser un autre téléphone comme caméra
watching-missing = La caméra est introuvable
watching-elsewhere = Une autre table a la caméra
watching-take = La prendre pour cette table
watching-host-takes = L’hôte peut la prendre.
watching-places = Nos places
watching-cards = Nos cartes
watching-sketch = La table, vue par la caméra
watching-waiting = En attente de la caméra…
places-ask-you = Où est votre place ?
places-how-you = Agitez la main au-dessus de votre bord de table, puis touchez l’onde.
places-ask-other = Où se trouve { $name } ?
places-how-other = Faites-lui agiter la main au-dessus de son bord, puis touchez l’onde.
places-waiting = { $count ->
    [0] Vos places à table
    [one] { $names } doit encore indiquer sa place
   *[other] { $names } doivent encore indiquer leur place
}
places-again = Touchez à nouveau le bord si la vôtre est fausse.
places-whose = La place de qui
places-top-left = En haut à gauche
places-top-middle = En haut au milieu
places-top-right = En haut à droite
places-right-end = Bout droit
places-bottom-right = En bas à droite
places-bottom-middle = En bas au milieu
places-bottom-left = En bas à gauche
places-left-end = Bout gauche

## The simulated camera

simulated-picture = La table simulée, où chaque carte lue est entourée
simulated-title = Caméra simulée.
simulated-printed = Des bots jouent des cartes imprimées sur une table dessinée.
simulated-own-cards = Des bots jouent avec vos photos de vos propres cartes. La table, les mains et les tasses sont dessinées.
simulated-no-markers = Des bots jouent avec notre jeu imprimé, sans ses marqueurs. Cartes, table, mains et tasses sont dessinées.
simulated-honest = L’arbitre ne sait que ce qu’il lit sur cette image.

## Past games

past-title = Parties passées
past-none = Aucune partie n’est encore terminée.
past-player = Joueur
past-won = Victoires
past-played = Parties
past-all-players = Les { $count } joueurs
past-game = { $game } : { $outcome }
past-stopped = { $date }, arrêtée avant la fin
past-delete = Supprimer la partie { $code }
past-delete-title = Supprimer cette partie ?
past-delete-warning = Cela met fin à la partie pour ceux qui y jouent encore.
past-delete-confirm = Supprimer définitivement
past-unfinished = Tables inachevées
past-unfinished-none = Il n’y en a aucune.
past-table = { $game }, table { $code }
past-under-way = En cours
past-not-started = Pas commencée
past-nobody-sat = aucun joueur

## The debrief

story-title = { $game } : bilan
story-scores = Scores si la partie s’était arrêtée là
story-line = { $name } de { $first } à { $last }
story-polluted = Qui a pollué
story-paid = Qui a payé
story-turning-points = Tournants
story-in-round = Manche { $round }. { $change }
story-nothing-turned = Ni la tête du jeu ni la planète n’ont changé.
story-planet-title = La planète
story-axis = { $rounds ->
    [yes] Manche
   *[no] Saisie
}
story-secrets = Les secrets
story-replay = Revoir : étape { $number } sur { $count }
story-slider = Étape de la partie
story-csv = Télécharger en CSV
story-record = Le relevé complet
story-higher-is-worse = Plus c’est haut, plus c’est grave.
story-ended-early = Cette partie a été arrêtée avant la fin, et comptée en l’état.
address-kind = { $kind ->
    [wifi] Wi-Fi
    [cable] câble
    [tunnel] VPN
   *[virtual] réseau virtuel
    }
address-others = Autre adresse
address-choose = Si les téléphones n’ouvrent pas le code, choisissez leur réseau.
address-lost = Toujours pas de réponse. Si le Wi-Fi fonctionne, l’arbitre a peut-être changé d’adresse : scannez à nouveau son code.
address-cannot-join = Connexion impossible ?
address-advice = Les téléphones doivent être sur le même Wi-Fi que cet ordinateur, et pas sur un réseau invité. Un pare-feu ou un VPN doit ici autoriser le réseau local. Le partage de connexion d’un téléphone suffit souvent.
