### Model-translated, and not reviewed by a native speaker.

## The box's own page. The box is the Raspberry Pi with its camera, buzzer and lights.

boxpage-title = Le boîtier
boxpage-parts = Ses éléments
boxpage-test = Tester les voyants, les boutons et le buzzer
boxpage-leds = LED du Pi
boxpage-pixels = Pixels du ruban
boxpage-seat-lights = Voyants des places
boxpage-tap-to-light = { $lights } : touchez un numéro pour l’allumer
boxpage-press-buttons = Appuyez sur le bouton de chaque place
boxpage-sound = Faire sonner le buzzer
boxpage-to-print = À imprimer
boxpage-tent-what = Un chevalet avec les codes qui mènent ici. Indiquez le Wi-Fi pour qu’il ait aussi son code.
boxpage-wifi-name = Nom du Wi-Fi
boxpage-wifi-password = Mot de passe du Wi-Fi
boxpage-tent = Chevalet
boxpage-scale = Graduation du thermomètre
boxpage-power-off = Éteindre
boxpage-power-off-title = Éteindre ?
boxpage-power-off-warning = Les parties en cours reprendront au prochain démarrage.
boxpage-power-off-confirm = Éteindre maintenant
boxpage-powering-off = Le boîtier s’éteint. Débranchez-le quand le voyant vert du Pi ne clignote plus. Toutes les parties sont enregistrées.

## The table that has the box

holder-spoken = La table qui a le boîtier
holder-title = La table { $code } a la caméra, le buzzer et les voyants
holder-not-started = { $count ->
    [0] { $game }, partie non commencée
   *[other] { $game }, partie non commencée : { $names }
}
holder-under-way = { $game }, partie en cours : { $names }
holder-free = Libérer la caméra
holder-free-warning = La partie de la table { $code } est conservée et continue sur les écrans. Son hôte peut reprendre le boîtier depuis le menu.
holder-open = Ouvrir cette table

## Camera set-up

camerapage-title = Réglage de la caméra
camerapage-starting = Démarrage de la caméra…
camerapage-picture = L’image de la caméra, où chaque zone et chaque carte est entourée
camerapage-masked = Une partie est en cours. Seules ses zones ouvertes sont montrées, et sa table est prévenue.
camerapage-good = La hauteur, la lumière et la netteté sont bonnes.
camerapage-zone-empty = vide
camerapage-zone-on-request = lue à la demande d’un carnet de scores
camerapage-zone-unseen = sa bande n’est pas dans le champ
camerapage-forget-phone = Oublier le téléphone

## Making a spare phone the camera. The code is a QR code.

pairing-title = Un téléphone comme caméra
pairing-scan = Scannez ce code avec un autre téléphone sur le même Wi-Fi.
pairing-feeding = ✓ Un téléphone sert maintenant de caméra.
pairing-qr = Le code pour l’autre téléphone
pairing-warning = Quiconque le scanne peut fournir l’image de la caméra : ne le montrez qu’à ce téléphone.
pairing-done = Terminé
pairing-this-device = Utiliser plutôt cet appareil

## Recording a game's pictures

recordings-title = Enregistrer une partie
recordings-what = Conserve jusqu’à { $megabytes } Mo d’images fixes de la caméra, avec ce qui y a été lu. La table est prévenue. Ces images peuvent montrer la main d’un joueur : vous recevez donc le fichier une fois la partie finie.
recordings-no-table = Aucune table n’a la caméra pour l’instant.
recordings-size = { $megabytes } Mo
recordings-start = Enregistrer cette partie
recordings-stop = Arrêter l’enregistrement
recordings-download = Télécharger
recordings-downloading = Téléchargement…
recordings-delete = Supprimer l’enregistrement de { $code }
recordings-delete-title = Supprimer cet enregistrement ?
recordings-delete-confirm = Le supprimer définitivement

## On the spare phone, before its browser warns of the connection. Quote each browser's own words in your language.

lent-title = Ce téléphone comme caméra
lent-no-code = Ouvrez « { camerapage-title } » sur un autre appareil, et scannez son code avec celui-ci.
lent-will-warn = Votre navigateur va signaler que la connexion n’est pas privée. C’est normal.
lent-why-it-warns = Il ne prête sa caméra qu’à une page chiffrée. L’arbitre se charge lui-même du chiffrement, et aucune société ne s’en porte garante. Les images ne vont qu’à l’arbitre.
lent-android = Sur Android
lent-android-first = Touchez « Paramètres avancés ».
lent-android-then = Touchez « Continuer vers le site { $host } (dangereux) ».
lent-iphone = Sur iPhone
lent-iphone-first = Touchez « Afficher les détails ».
lent-iphone-then = Touchez « visiter ce site web », puis « Visiter le site web ».
lent-go-on = Passer à l’avertissement
lent-no-way-on = S’il ne permet pas de continuer, ouvrez cette page dans Chrome ou Safari, et non dans l’appli de scan.

## On the spare phone, while it is the camera

lent-preview = Ce que voit la caméra
lent-starting = Démarrage de la caméra. Autorisez-la si le navigateur le demande.
lent-restarting = Redémarrage de la caméra…
lent-feeding = ✓ L’arbitre voit la table.
lent-no-answer = L’arbitre ne répond pas. Ce téléphone continue d’essayer. Si cela dure, vérifiez le Wi-Fi et scannez à nouveau le code.
lent-stop = Ne plus servir de caméra
lent-stopped = Ce téléphone ne sert plus de caméra.
lent-start-again = Recommencer
lent-not-allowed = Cette page n’a pas accès à la caméra. Autorisez-la dans les réglages du navigateur pour ce site, puis recommencez.
lent-no-camera = Cet appareil n’a pas de caméra.
lent-busy = La caméra est occupée. Fermez les autres applis qui l’utilisent.
lent-old-browser = Ce navigateur ne peut pas prêter sa caméra. Utilisez une version récente de Chrome ou de Safari.
lent-not-started = La caméra n’a pas démarré ({ $cause }).
lent-dark = Il fait trop sombre. Allumez une lampe, et vérifiez que rien ne couvre l’objectif.
lent-glare = Il y a des reflets. Décalez la lampe, ou tamisez-la.
lent-coarse = Cette caméra ne donne que { $size }. Placez-la bas, au-dessus d’une petite table.
lent-keep-awake = Touchez l’écran pour qu’il reste allumé. Si ce message persiste, désactivez le verrouillage automatique.
lent-tip-height = Calez le téléphone de 70 à 100 cm au-dessus de la table, objectif vers le bas. Une étagère ou un bras de lampe suffit.
lent-tip-framing = Cadrez les cartes de tous les joueurs, et presque rien d’autre. L’image s’affiche aussi dans « { camerapage-title } ».
lent-tip-light = Éclairez la table uniformément et de côté, pour qu’aucune carte ne brille.
lent-tip-power = Branchez le téléphone, bloquez la rotation de l’écran, et laissez cette page ouverte.

## Learning a real card during play

learning-another = C’est une autre carte
learning-describe = Décrivez la carte
learning-unnamed = Carte { $number }
learning-confirm = C’est bien cette carte
learning-title = Quelle est cette carte ?
learning-none = Aucune carte de ce genre n’est dans une zone pour l’instant.
learning-picture = Une carte de la zone « { $zone } »
learning-which = Quelle carte
learning-unread = Non lue
learning-new = Nouvelle carte : { $kind }
learning-back = Un simple dos de carte
learning-side = Elle montre : { $side }
learning-typed-side = Elle montre « { $side } »
learning-find = Ou cherchez-la par son nom
learning-find-or-type = Ou cherchez-la, ou saisissez ce qu’elle montre d’autre
learning-known = Une carte du jeu de cartes
learning-deck-name = { $game }, notre boîte
learning-save = { $count ->
    [one] Enregistrer { $count } carte apprise dans « { $deck } »
   *[other] Enregistrer { $count } cartes apprises dans « { $deck } »
}
learning-saved = Enregistré dans « { $deck } ».
strange-reading = Lecture d’une nouvelle carte…
strange-value = { $label } : { $value }
strange-right = C’est ça
strange-gone = Cette carte a été nommée, ou n’est plus visible.
strange-covered = Elle est en partie cachée. Posez-la seule et retirez la main.
strange-kind = Son type
strange-side = Ou c’est un dos qui montre
strange-other-side = Autre chose qu’il montre
strange-it-is = C’est : { $card }
strange-nothing = Ça ne compte pas : un dos, un billet…
strange-amiss = Elle a été lue aux mauvais endroits
strange-point-again = Montrer à nouveau ses valeurs

## Teaching the camera the cards of a family's own box. A $card is a card's name.

owncards-printed = Cartes : le jeu imprimé
owncards-deck = Cartes : { $deck }
owncards-taught = Cartes : apprises
owncards-unknown = Montrez vos cartes à la caméra
owncards-how = Une seule fois : posez sur la table, espacées, une carte de chaque type et une carte face cachée.
owncards-check = Touchez celle qui est fausse. Retirez ces cartes de la table avant de commencer.
owncards-teach = Faire apprendre les cartes
owncards-teach-own = Faire apprendre notre boîte
owncards-teach-again = Les faire réapprendre
owncards-teach-one = { $card } : la faire apprendre
owncards-teach-one-again = { $card } : la faire réapprendre
owncards-use-deck = Utiliser « { $deck } »
owncards-use-printed = Nous utilisons les cartes que nous avons imprimées
owncards-tap = Touchez cette carte : { $card }
owncards-tap-back = Touchez la carte face cachée
owncards-on-table = Carte { $number } sur la table
owncards-choose-again = { $card } : choisir à nouveau
owncards-lay-clear = Elle manque ici ? Déplacez-la un peu, à l’écart des autres cartes, et retirez votre main.
owncards-skip = Passer celle-ci
owncards-save = Les enregistrer
owncards-whole-deck = { $count ->
    [one] La caméra en connaît { $count } carte.
   *[other] La caméra en connaît { $count } cartes.
}
owncards-first-night = Jouez, simplement : une carte inconnue de la caméra est lue sur place, et vous la confirmez. Nos cartes imprimées n’ont besoin de rien.
owncards-photograph = Photographier d’abord toute la boîte
lent-by-name = Le chercher à l’adresse { $name }
