### Model-translated, and not reviewed by a native speaker.

## The fields that every card has

every-card-field-id = Identifiant
every-card-field-name = Nom
every-card-field-copies = Exemplaires

## Decks

deck-our-box = Notre boîte
deck-face-down = Face cachée
deck-game-has-none = { $game } n’a pas de jeux de cartes.
deck-unknown = Ce jeu de cartes n’existe pas.
deck-none-called = { $count ->
    [0] Aucun jeu de cartes ne s’appelle « { $name } ». Aucun n’est enregistré pour ce jeu.
   *[other] Aucun jeu de cartes ne s’appelle « { $name } ». Enregistrés pour ce jeu : { $decks }.
}
deck-name-length = Le nom d’un jeu de cartes tient sur une ligne de 1 à 60 caractères.
deck-name-taken = Ce jeu a déjà un jeu de cartes de ce nom.
deck-too-many = L’arbitre garde au plus { $most } jeux de cartes. Supprimez-en un d’abord.
deck-full = Un jeu de cartes compte au plus { $most } cartes différentes.
deck-game-full = Une partie compte au plus { $most } cartes différentes.
deck-count-differs = { $kind } : la boîte en contient { $box }, et ce jeu de cartes { $deck }.

## One card

deck-namesake = { $name } ({ $field } : { $value })
deck-namesake-numbered = { $name } ({ $number })
deck-kinds-are = { $game } a ces types de carte : { $kinds }.
deck-no-such-kind = Ce type de carte n’existe pas dans ce jeu.
deck-other-kind = Cette carte est d’un autre type.
deck-card-unnamed = Donnez un nom à la carte.
deck-name-one-line = Un nom tient sur une ligne, sans caractères de contrôle. Saisissez-le à nouveau.
deck-id-letters = Un identifiant ne contient que les lettres a à z, des chiffres et des tirets. Omettez-le pour une nouvelle carte.
deck-id-reserved = L’arbitre se réserve cet identifiant. Omettez-le, et la carte en recevra un.
deck-id-taken = Une autre carte a cet identifiant. Omettez-le, et celle-ci recevra le sien.
deck-card-not-counted = { $game } n’a pas cette carte : l’arbitre ne la compte donc pas.
deck-only-these-cards = { $game } n’a que ces cartes : { $cards }. Choisissez-en une dans le jeu de cartes.
deck-card-changed = La carte « { $card } » a été modifiée sur un autre téléphone. Fermez-la, puis rouvrez-la.

## The form for a card. `$field` is a label in quotation marks

deck-form-fill-in = Remplissez { $field }.
deck-form-add-one = Ajoutez au moins un élément sous { $field }.
deck-form-number = Pour { $field }, donnez un nombre entier de { $least } à { $most }.

## Teaching the camera what the cards look like

deck-photo-empty = Aucune carte trouvée. Espacez-les sur une table unie, et cadrez chacune en entier.
deck-photo-crowded = On dirait { $count } cartes, et une photo peut en contenir { $most }. Si elles sont sur une nappe à carreaux, posez-les sur une table unie.
deck-too-many-waiting = Nommez ou écartez d’abord les cartes en attente.
deck-camera-in-use = La table { $code } utilise la caméra. Libérez-la dans le réglage de la caméra, ou prenez celle de votre téléphone.
deck-picture-unknown = Cette image n’existe pas.
deck-picture-dealt-with = Cette image a déjà été traitée.
deck-picture-shape = { $file } fait { $width } × { $height } pixels : ce n’est pas l’image d’une carte.
deck-no-such-card = Le jeu de cartes n’a pas cette carte. Choisissez parmi celles qui sont proposées.
deck-backs-plain = Dans { $game }, le dos des cartes n’indique rien.
deck-side-length = Dites ce que montre ce côté, en 1 à { $most } lettres.
deck-side-is-a-card = L’arbitre prendrait « { $word } » pour une carte. Choisissez un autre mot pour ce côté.
deck-card-out-of-sight = Cette carte a quitté le champ de la caméra. Reposez-la.

## Reading the cards of a box

deck-spot-sentence = Son texte
deck-spot-item = { $list }, nº { $number }
deck-spot-part = { $list }, nº { $number } : { $part }
deck-spot-dealt-with = Cette question a déjà sa réponse.
deck-icon-unknown = Cette icône n’existe pas.
deck-icon-cannot-mean = { $field } : l’icône ne peut pas signifier cela. Choisissez parmi les propositions.
deck-value-none = Rien
deck-value-pair = { $first } : { $rest }
deck-worker-busy = L’arbitre est occupé par d’autres photos et fichiers. Réessayez dans un instant.
deck-worker-stopped = La lecture s’est interrompue ou a trop duré. Ce qui a été lu est conservé. Réessayez.

## A deck’s own file, and zips

deck-that-file = Ce fichier
deck-file-wrong = Ce n’est pas un fichier de jeu de cartes : il lui faut un { $file } de 2 Mo au plus.
deck-file-damaged = { $file } est endommagé : { $cause }.
deck-file-newer = Ce jeu de cartes vient d’un Tabletop Companion plus récent. Faites la mise à jour pour l’ouvrir.
deck-file-other-game = Ces cartes sont pour un jeu que cet arbitre ne connaît pas.
deck-file-twice = { $file } a été fourni deux fois. N’en gardez qu’un.
deck-files-too-large = Une fois décompressés, ces fichiers dépassent { $size } Mo.
deck-zip-damaged = { $file } est endommagé, ou n’est pas ce que son nom indique.
deck-zip-locked = { $file } est endommagé, ou protégé par un mot de passe.
deck-zip-too-large = { $file } contient plus de { $size } Mo ou de { $files } fichiers.
deck-zip-path = { $file } contient un chemin qui sort de son dossier : { $path }.
deck-zip-method = { $file } est compressé de façon inhabituelle. Recompressez-le avec la méthode par défaut.

## Spreadsheets. Their columns, sheets and choices are the same in every language, and arrive untranslated

deck-not-a-sheet = { $file } n’est ni un fichier CSV, ni un classeur xlsx, ni un zip de fichiers CSV.
deck-not-csv = { $file } est illisible en tant que CSV.
deck-not-xlsx = { $file } n’est pas un classeur xlsx, ou est endommagé. Enregistrez-le à nouveau, ou en CSV.
deck-sheet-too-large = { $file } dépasse { $size } Mo.
deck-sheet-too-long = { $sheet } a plus de { $most } lignes.
deck-sheet-left-out = { $sheet } ne porte pas le nom d’un type de carte : son contenu est ignoré.
deck-sheet-misnamed = « { $name } » n’est pas le nom d’un type de carte de { $game }. { $advice }
deck-sheet-only-header = { $sheet } n’a qu’un en-tête.
deck-sheet-no-header = { $sheet } n’a pas d’en-tête. Sa première ligne doit nommer les colonnes : { $columns }.
deck-sheet-kind-twice = { $sheet } donne un type de carte une seconde fois : { $kind }. Gardez un seul fichier par type.
deck-sheets-empty = Aucune carte trouvée.
deck-sheets-advice = Mettez une ligne par carte sous l’en-tête, dans un fichier ou une feuille au nom de son type : { $kinds }.
deck-kinds-unread = Aucun fichier ne contenait ces types, qui restent donc inchangés : { $kinds }.
deck-columns-absent = { $kind } : faute de colonne pour { $columns }, les cartes gardent leurs valeurs.
deck-pictures-orphaned = Ces cartes avaient une image et ne sont dans aucune ligne : { $cards }. « Apprendre » demandera ce que montrent leurs images.

## A place in a spreadsheet, which the messages below take as `$where`

deck-at-sheet = { $file }, feuille « { $sheet } »
deck-at-row = { $sheet }, ligne { $row }
deck-at-column = { $row }, colonne « { $column } »
deck-at-card = carte « { $card } »

## What is wrong there

deck-column-twice = { $where } : elle figure deux fois. N’en gardez qu’une.
deck-column-unknown = { $where } : cette colonne n’existe pas. { $advice }
deck-column-left-out = { $where } : l’arbitre ne la connaît pas, et l’a ignorée.
deck-row-too-long = { $where }, colonne { $column } : cette ligne est plus longue que l’en-tête. Mettez entre guillemets un nom qui contient une virgule.
deck-cell-empty = { $where } : la cellule est vide. { $advice }
deck-cell-missing = { $where } : la colonne manque. { $advice }
deck-cell-will-not-do = { $where } : « { $text } » ne convient pas. { $advice }
deck-cell-unknown = { $where } : « { $text } » est inconnu. { $advice }
deck-cell-unused = { $where } : « { $type } » ne s’en sert pas. Videz la cellule, ou changez le type.
deck-cell-id-reserved = { $where } : l’arbitre se réserve cet identifiant. Videz la cellule.
deck-cell-id-taken = { $where } : cet identifiant est déjà pris ({ $holder }). Videz la cellule pour une autre carte, ou augmentez là-bas le nombre d’exemplaires.

## How to mend it, which the messages above take as `$advice`

deck-did-you-mean = Vouliez-vous dire « { $word } » ?
deck-use-one-of = Valeurs possibles : { $words }.
deck-wants-name = Chaque carte doit avoir un nom.
deck-wants-number = Donnez un nombre entier de { $least } à { $most }.
deck-wants-columns = Ajoutez les colonnes qui commencent par « { $start } », comme dans une feuille exportée.
deck-wants-text = Remplissez-la.
deck-sheet-too-wide = { $sheet } a plus de { $most } colonnes.
deck-too-many-sheets = L’arbitre lit au plus { $most } feuilles à la fois. Supprimez les feuilles sans cartes.
deck-workbook-too-full = { $file } contient plus de { $most } cellules, valeurs et styles. Copiez les cartes dans un nouveau classeur, ou enregistrez-les en CSV.
