### Model-translated, and not reviewed by a native speaker.

## Devices. A $cause is what the system or a library said, and is not translated. Nor are commands and settings.

device-camera = Caméra
device-buzzer = Buzzer
device-thermometer = Thermomètre
device-unit = Module de table
device-recording = Enregistrement
box-not-installed = Seul un boîtier installé peut être éteint d’ici. Arrêtez l’arbitre avec Ctrl-C.

## The buzzer and the thermometer

part-on-unit = { $part ->
    [buzzer] Le buzzer est sur le module de table.
   *[thermometer] Le thermomètre est sur le module de table.
}
part-switched-off = { $part ->
    [buzzer] Le buzzer est désactivé dans le fichier de configuration.
   *[thermometer] Le thermomètre est désactivé dans le fichier de configuration.
}
part-no-pins = { $part ->
    [buzzer] Cet ordinateur n’a pas de broches GPIO : l’écran de table remplace le buzzer.
   *[thermometer] Cet ordinateur n’a pas de broches GPIO : l’écran de table remplace le thermomètre.
}
part-set-up = { $part ->
    [buzzer] Le buzzer est configuré sur GPIO { $pins }.
   *[thermometer] Le thermomètre est configuré sur GPIO { $pins }.
}
part-failed = { $part ->
    [buzzer] Le buzzer sur GPIO { $pins } est en panne ({ $cause }). Arrêtez tout programme qui utilise ces broches, ou choisissez-en d’autres dans le fichier de configuration.
   *[thermometer] Le thermomètre sur GPIO { $pins } est en panne ({ $cause }). Arrêtez tout programme qui utilise ces broches, ou choisissez-en d’autres dans le fichier de configuration.
}
gpio-no-library = lgpio est absent. Lancez « sudo apt install python3-lgpio » et créez l’environnement virtuel avec --system-site-packages.
gpio-no-pipe = lgpio n’a pas pu créer son tube. Démarrez depuis un dossier où vous pouvez écrire.
gpio-not-opened = La puce GPIO ne s’ouvre pas ({ $cause }). Rejoignez le groupe gpio, ou réglez gpio.chip sur le numéro que gpiodetect affiche à côté de pinctrl.
gpio-factory-failed = Le pilote de broches { $factory } a échoué ({ $cause }). Supprimez la variable GPIOZERO_PIN_FACTORY.

## The table unit. A $port is a name such as /dev/ttyACM0.

unit-switched-off = Le module de table est désactivé dans le fichier de configuration.
unit-searching = Recherche d’un module de table.
unit-none = Aucun module de table n’est branché.
unit-answers = Le module de table répond sur { $port }.
unit-lost = Le module de table ne répond plus. Vérifiez son câble.
unit-no-firmware = Le Pico sur { $port } ne répond pas comme un module de table. Lancez « companion firmware ».
unit-other-version = Le module de table utilise la version { $theirs }, et cet arbitre la version { $ours }. Lancez « companion firmware ».
unit-port-forbidden = L’accès à { $port } est refusé. Lancez « sudo usermod -aG dialout $USER », puis rouvrez votre session.
unit-port-missing = { $port } n’existe pas. Branchez le module de table, ou réglez unit.port sur "auto".
unit-port-busy = { $port } est occupé. Arrêtez l’arbitre ou l’éditeur qui l’utilise.
unit-port-failed = { $port } est en panne ({ $cause }). Fermez tout programme qui l’utilise, puis rebranchez le module.

## Cameras. A $camera is one of the first two, and starts its sentence. A $size is in pixels, such as 640 × 360.

camera-pi = La caméra Pi
camera-webcam = La webcam { $number }
camera-switched-off = La caméra est désactivée. Utilisez un téléphone en plus, ou démarrez avec --camera auto.
camera-none-found = Aucune caméra trouvée. Branchez-en une, utilisez un téléphone en plus, ou saisissez les cartes.
camera-untried = { $camera } sera essayée quand une partie en aura besoin.
camera-working = { $camera } fonctionne en { $size }.
camera-failed = { $camera } est en panne ({ $cause }). Vérifiez son câble.
camera-stopped = { $camera } s’est arrêtée et redémarre. Vérifiez son câble.
camera-hung = { $camera } ne répond plus et redémarre. Vérifiez son câble.
camera-not-started = { $camera } n’a pas pu démarrer ({ $cause }). Fermez d’autres programmes.
camera-no-picture = { $camera } ne donne pas d’image. Vérifiez son câble et fermez les programmes qui l’utilisent.
camera-webcam-not-opened = { $linux ->
    [yes] { $camera } ne s’ouvre pas. Branchez-la, fermez les programmes qui l’utilisent, ou rejoignez le groupe video.
   *[no] { $camera } ne s’ouvre pas. Branchez-la, fermez les programmes qui l’utilisent, ou autorisez l’accès à la caméra dans les réglages de confidentialité.
}
camera-pi-no-library = picamera2 est absent ({ $cause }). Lancez « sudo apt install python3-picamera2 » et créez l’environnement virtuel avec --system-site-packages.
camera-pi-wrong-numpy = picamera2 a été compilé pour un autre numpy. Lancez : pip install "numpy<2" "opencv-python-headless<4.12"
camera-pi-not-found = Aucune caméra Pi trouvée. Éteignez le Pi et rebranchez la nappe aux deux bouts.
camera-pi-not-opened = La caméra Pi ne s’ouvre pas ({ $cause }). Fermez les programmes qui l’utilisent.
video-playing = La vidéo { $file } remplace la caméra.
video-ended = La vidéo { $file } s’est arrêtée sur sa dernière image.

## A phone as the camera

phone-page-title = Téléphone caméra
phone-is-camera = Un téléphone sert de caméra.
phone-is-camera-at = Un téléphone sert de caméra, en { $size }.
phone-missing = Le téléphone qui sert de caméra n’envoie plus rien. Réveillez-le et rouvrez sa page de caméra.
phone-another = Un autre téléphone sert de caméra. Arrêtez-le, et celui-ci prendra le relais.
phone-not-paired = Ce téléphone n’est pas la caméra de l’arbitre. Scannez à nouveau le code dans « Réglage de la caméra ».
phone-wrong-port = Ce port ne sert que la page du téléphone caméra.
phone-no-port = Aucun port n’est libre sur { $host } pour la caméra d’un téléphone. Fermez d’autres programmes.
phone-key-not-stored = Impossible d’enregistrer la clé du téléphone : { $cause }.
phone-key-not-deleted = Impossible de supprimer la clé du téléphone : { $cause }.
phone-certificate-not-stored = Impossible d’enregistrer le certificat du téléphone caméra : { $cause }.
frame-too-large = Une image ne peut pas dépasser { $megapixels } mégapixels.
frame-not-jpeg = Une image doit être au format JPEG.
frame-too-small = Une image de { $size } pixels est trop petite ou trop étroite pour montrer une table.

## Photos. A $name is the first message here, or names a file. It starts its sentence.

picture-that-photo = Cette photo
picture-empty = { $name } est vide.
picture-heic = { $name } est au format HEIC. Enregistrez l’image en JPEG ou en PNG.
picture-too-large = { $name } dépasse la limite de { $megapixels } mégapixels. Prenez la photo à la taille normale de l’appareil.
picture-unknown-format = { $name } n’est pas au format JPEG, PNG, WebP ou BMP.
picture-damaged = { $name } est illisible : le fichier est endommagé ou incomplet.
picture-no-faces = Il n’y a aucune face de carte à chercher.

## What the camera tells a table. A $zone is a zone's name as printed on its strip, and $zones is a list of them.

camera-unknown-card = La caméra ne connaît pas une carte de la zone « { $zone } ».
camera-strange-cards = { $count ->
    [one] La caméra ne connaît pas encore une carte.
   *[other] La caméra ne connaît pas encore { $count } cartes.
}
camera-not-against-the-clock = Les cartes se nomment une fois le chrono arrêté.
camera-card-named-already = Quelqu’un vient de nommer cette carte.
camera-no-strips = La caméra ne voit aucune bande de zone. Posez-les à plat dessous, ou saisissez les coups.
camera-strips-hidden = { $count ->
    [one] La caméra ne voit pas la bande { $zones }. Dégagez-la, ou placez-la dans le champ.
   *[other] La caméra ne voit pas les bandes { $zones }. Dégagez-les, ou placez-les dans le champ.
}
camera-zones-covered = { $count ->
    [one] Quelque chose cache la zone { $zones } à la caméra.
   *[other] Quelque chose cache les zones { $zones } à la caméra.
}
camera-area-strip-hidden = La caméra ne voit pas la bande « { $zone } ». Posez-la au-dessus des cartes.
camera-reader-failed = La lecture des cartes a échoué et redémarre. La saisie fonctionne toujours.
camera-starting = La caméra démarre. Réessayez.
camera-not-for-that = Cette table ne peut pas utiliser la caméra pour cela. Prenez une photo avec votre téléphone.
camera-not-whole-table = Dans ce mode de jeu, la caméra ne surveille pas toute la table.
camera-deck-is-chosen-first = Pour { $game }, le jeu de cartes se choisit à l’ouverture de la table.
sightings-unknown-face = sightings : les faces sont { $faces }.
sightings-one-card-twice = sightings : une carte ne peut pas être deux faces.
sightings-card-gone = La carte pour « { $card } » a quitté le champ de la caméra. Reposez-la.

## Camera set-up

setup-no-cards = Aucune carte en vue. Posez-en quelques-unes, espacées, jusqu’à la place de chaque joueur.
setup-no-strips = Aucune bande n’est lisible. Posez les bandes à plat dans le champ, baissez la caméra, ou vérifiez la mise au point.
setup-dark = Il fait trop sombre. Allumez une lampe.
setup-glare = Il y a des reflets. Décalez la lampe, ou tamisez-la.
setup-too-small = Les cartes paraissent trop petites. Baissez la caméra à { $percent } % de sa hauteur.
setup-blurred = L’image est floue. Dans companion.toml, réglez camera.focus sur la hauteur de la caméra.
setup-zone-cut-off = La zone « { $zone } » sort de l’image. Déplacez sa bande, ou remontez la caméra.
setup-nothing-open = La table { $code } joue à { $game }, qui n’a aucune zone ouverte à montrer. Libérez la caméra pour voir son image.
seen-face-down = Face cachée
seen-withheld = Carte secrète
seen-unread = Carte non lue

## Recording a game's pictures

recording-runs = Le propriétaire enregistre les images de cette partie.
recording-started = Le propriétaire enregistre les images de la caméra. Elles peuvent montrer les cartes d’une main.
recording-game-over = Cette partie est finie : il n’y a plus rien à enregistrer.
recording-of-demo = Une démonstration n’a pas de vraie caméra à enregistrer.
recording-refused = { $full ->
    [limit] Impossible d’enregistrer cette partie : la limite est de { $megabytes } Mo ou { $pictures } images.
   *[disk] Impossible d’enregistrer cette partie : le disque est presque plein.
}
recording-not-started = L’enregistrement n’a pas pu démarrer.
recording-not-started-because = L’enregistrement n’a pas pu démarrer : { $cause }.
recording-stopped = L’enregistrement est arrêté.
recording-stopped-full = { $full ->
    [limit] L’enregistrement est arrêté : la limite est de { $megabytes } Mo ou { $pictures } images.
   *[disk] L’enregistrement est arrêté : le disque est presque plein.
}
recording-stopped-by-disk = L’enregistrement est arrêté : le disque l’a refusé ({ $cause }).
recording-not-deleted = Impossible de supprimer l’enregistrement : { $cause }.
recording-not-yet = Un enregistrement peut montrer les cartes d’une main : il n’est remis qu’à la fin de la partie.
recording-none = Rien n’a été enregistré de cette partie.
gpio-no-header = Aucune puce GPIO ne porte le nom du connecteur d’un Raspberry Pi. Réglez gpio.chip sur le numéro que gpiodetect affiche à côté de pinctrl.
picture-too-large-unless-jpeg = { $name } dépasse la limite de { $megapixels } mégapixels. Enregistrez l’image en JPEG ordinaire, qui peut en avoir { $jpeg }.
camera-and-libcamera = { $problem } libcamera indique : { $said }
