### Model-translated, and not reviewed by a native speaker.

## The list of decks

decks-title = Vos jeux de cartes
decks-purpose = Saisissez les cartes de votre boîte, et apprenez à la caméra à les reconnaître.
decks-new = Nouveau jeu de cartes
decks-new-title = Nouveau jeu de cartes : { $game }
decks-name = Son nom
decks-first-name = Notre boîte
decks-start-from = Point de départ
decks-from-nothing = Aucune carte
decks-from-house = Le jeu maison
decks-create = Le créer
decks-open-file = Ouvrir un fichier de cartes

## One deck

decks-tabs = Section
decks-tab-teach = Apprendre
decks-tab-cards = Cartes
decks-tab-files = Fichiers
decks-saving = Enregistrement…
decks-reading = Lecture…
decks-progress = Avancement
decks-faces-taught = Faces apprises
decks-ways = Façons de jouer avec ces cartes
decks-ways-empty = Façons de jouer avec un jeu vide
decks-way-ready = { $way } : prêt.
decks-way-ready-for = { $way } : prêt jusqu’à { $most } joueurs.
decks-way-not-yet = { $way } : pas encore. { $why }

## Teach: photographs

decks-batch-how = Étalez un lot de cartes face visible, dont une de dos. Elles peuvent se toucher, si quelques-unes restent à part. Une vingtaine tient sur une photo.
decks-photo-batch = Photographier un lot
decks-use-camera = Utiliser la caméra du boîtier
decks-cutting = Découpe des cartes…
decks-found = { $cards } { $cards ->
    [one] carte trouvée
   *[other] cartes trouvées
}, dont { $faces } { $faces ->
    [one] nouvelle face
   *[other] nouvelles faces
}.
decks-pair-how = Des cartes à deux faces ? Retournez chacune sur place, et rephotographiez-les pour associer les côtés.
decks-photo-sides = Photographier l’autre côté
decks-batch-of-kind = Étalez jusqu’à vingt cartes d’un même type, face visible, avec de la table tout autour. Touchez ensuite leur type.
decks-photo-other = Dos et autres
decks-found-cards = { $cards ->
    [one] { $cards } carte trouvée.
   *[other] { $cards } cartes trouvées. S’il y en a plus, photographiez les manquantes à part.
}
decks-read-on = Reprendre la lecture
decks-faces-so-far = Cartes différentes avec image : { $taught }. Sans image : { $untaught }. Photographiées, pas encore enregistrées : { $unsaved }.

## Teach: pointing at what a card prints, and naming its icons

decks-pointing = Repérage
decks-pointing-left = { $kind } : encore { $count } au plus
decks-same-places = Les repères sont justes (d’après : { $kind })
decks-set-aside = C’est autre chose
pointing-tap = Touchez sur la carte : { $what }
pointing-card = La carte à toucher
pointing-not-here = Pas sur cette carte
pointing-on-none = Sur aucune
pointing-turn = Tourner
pointing-other-card = Carte { $number }
decks-icons = Icônes
decks-icons-left = Icônes à nommer : { $count }
icon-which = { $field } : qu’est-ce que c’est ?
icon-picture = L’icône
icon-nothing = Cela ne signifie rien
icon-other-word = Ou un autre mot
icon-name = Nommer

## Teach: looking over what was read

decks-review = Ce qui a été lu
decks-review-doubts = { $count ->
    [0] Aucun doute
    [one] { $count } carte est incertaine
   *[other] { $count } cartes sont incertaines
}
decks-second-thoughts = Modifier une réponse
decks-point-again = Refaire le repérage : { $kind }
decks-odd = Cela ne ressemble pas aux autres cartes de ce type : { $kind }.
decks-odd-is-one = C’en est une
decks-known = Le jeu contient cette carte, et reçoit son image.
decks-save-all = { $count ->
    [one] Enregistrer { $count } carte
   *[other] Enregistrer { $count } cartes
}
reading-doubt = { $field } : que faut-il lire ?
reading-other = Autre…
reading-edit = Modifier

## Teach: naming each picture. A “side” is the back of a two-sided card, which shows something to everyone

decks-say-each = Dites ce que montre chaque image.
decks-name-this = Nommer cette carte
decks-what-is-this = { $count ->
    [one] Qu’est-ce que c’est ? Encore { $count } carte
   *[other] Qu’est-ce que c’est ? Encore { $count } cartes
}
decks-card-to-name = La carte à nommer
decks-find = La chercher dans le jeu
decks-card-of-deck = Une carte du jeu
decks-plain-back = Un dos ordinaire
decks-not-a-card = Pas une carte
decks-is-front = C’est une face
decks-is-side = Un dos qui indique quelque chose
decks-side-shows = Ce qu’il indique
decks-side-other = Ou ce qu’il indique d’autre
decks-name-side = Nommer ce côté
decks-copies-found = { $count } exemplaires trouvés.
decks-or-new = Ou une nouvelle carte
decks-which-kind = Type
decks-save-card = Enregistrer cette carte
decks-saved-as = Enregistrée comme « { $name } ».
decks-thrown-out = Image écartée.
decks-undo = Annuler

## Teach: the check at the end

decks-check = Vérification
decks-check-title = Vérifiez
decks-check-how = Montrez n’importe quelle carte, et voyez son nom s’afficher.
decks-photo-card = Photographier une carte
decks-comparing = Comparaison des faces…
decks-look-alike = La caméra confond « { $one } » et « { $other } », et posera la question. Si ces cartes diffèrent, rephotographiez-les de plus près.
decks-none-alike = La caméra ne confond aucune de ces images.
decks-sees = L’arbitre voit
decks-sees-nothing = Aucune carte qu’il connaisse.
decks-unsure = { $name } (incertain)
decks-done = Terminé

## Cards

decks-differences = ⚠ Écarts avec la règle du jeu : { $count }
decks-kind = { $kind } ({ $count })
decks-backs = Dos ({ $count })
decks-add-card = Ajouter une carte
decks-new-card = Nouvelle carte : { $kind }
card-form-not-yet = Pas encore. { $why }
decks-save = Enregistrer
decks-remove = Retirer
decks-remove-card = Retirer la carte
decks-rename-picture = Renommer l’image
decks-forget-picture = Oublier l’image

## Files

decks-sheets = Feuilles de calcul
decks-sheets-how = Téléchargez, remplissez, puis renvoyez. Un fichier remplace les cartes des types qu’il contient. Les noms des colonnes restent en anglais.
decks-xlsx = Classeur Excel
decks-csv = Fichiers CSV
decks-upload = Envoyer une feuille de calcul
decks-file-is-in = { $file } est importé.
decks-share = Sauvegarder ou partager
decks-share-what = Un seul fichier, avec toutes les cartes et les images.
decks-download = Télécharger le fichier de cartes
decks-delete = Supprimer ce jeu de cartes
decks-delete-note = Les parties enregistrées gardent leurs propres cartes.
decks-delete-confirm = Le supprimer définitivement
