### Model-translated, and not reviewed by a native speaker.

### Offer: l’Offre. Deck (pile): pioche. The box: le jeu. Type: type. Area: aire. Column: colonne.
### Face up, face down: face visible, face cachée. Take: prendre. Draw blind: piocher. Play: jouer. Cleanse: dépolluer.
### Turn: tour. Round: manche. Energy goal: objectif. Fine: amende. Keypad: clavier.

## The game and the ways to play it

kyoto-protocol-blurb = Produisez assez d’énergie. Ne soyez pas le pire pollueur.
kyoto-protocol-way-box = Le vrai jeu
kyoto-protocol-way-box-hint = Jouez comme d’habitude. Une caméra compte, ou vous répondez à quelques questions par manche.
kyoto-protocol-way-cards = Cartes, arbitrées coup par coup
kyoto-protocol-way-cards-hint = La caméra lit nos cartes imprimées. Avec d’autres, saisissez chaque coup.
kyoto-protocol-field-final-turn-pass = Règle maison : on peut passer à son dernier tour d’une manche
kyoto-protocol-field-deck-sizes = Cartes dans la pioche de chaque manche
kyoto-protocol-only-real-decks = « deck_sizes » : seules les vraies pioches sont à compter.
kyoto-protocol-decks-too-big = « deck_sizes » : à { $players }, on joue avec { $cards } cartes.

## The cards. Elsewhere, $name is one of these names, and $cards is an amount or a list of amounts

card-coal = Charbon
card-oil = Pétrole
card-gas = Gaz
card-wood = Bois
card-uranium = Uranium
kyoto-protocol-face-down = face cachée
kyoto-protocol-amount = { $count } × { $name }
kyoto-protocol-nothing = rien
kyoto-protocol-pile = Cartes Ressource
kyoto-protocol-card-says = Produit 1 énergie tant qu’elle est face visible.
kyoto-protocol-deck-differs = L’arbitre joue avec les cinq types et les quantités de la règle. Un jeu de cartes ne fournit que leurs images.

## Printed on the cards, where there is little room

kyoto-protocol-art-credit = Dessins de Tabletop Companion, non de l’éditeur
kyoto-protocol-art-in-deck = en tout
kyoto-protocol-art-fine = Amende pour la majorité visible
kyoto-protocol-art-round = M{ $round }

## The buzzer

kyoto-protocol-call-last-turns = Derniers tours
kyoto-protocol-call-fines = Amendes

## Turns

kyoto-protocol-round-begins = Manche { $round } : { $who } commence.
kyoto-protocol-acts = { $type ->
    [draw] { $who } pioche à l’aveugle.
    [take] { $who } prend une carte { $cards }.
    [play] { $who } joue { $cards }.
    [cleanse] { $who } dépollue { $cards }.
   *[pass] { $who } passe.
}
kyoto-protocol-last-turn = { $type ->
    [draw] pioche
    [take] prend : { $cards }
    [play] joue { $cards }
    [cleanse] dépollue { $cards }
   *[pass] passe
}
kyoto-protocol-you-drew = Vous avez pioché une carte { $name }.
kyoto-protocol-forced-pass = { $who } n’a rien à prendre, à jouer ni à dépolluer, et passe.
kyoto-protocol-refill = Une carte { $name } rejoint l’Offre.
kyoto-protocol-deck-is-empty = { $each ->
    [yes] La pioche est vide : un dernier tour chacun.
   *[no] { $turns ->
        [one] La pioche est vide : encore { $turns } tour.
       *[other] La pioche est vide : encore { $turns } tours.
    }
}
kyoto-protocol-stopped = La partie est arrêtée à la manche { $round }.

## Moves that are refused

kyoto-protocol-fill-offer-first = L’Offre est complétée avant le tour suivant. Indiquez la carte révélée.
kyoto-protocol-not-your-turn = { $who } doit jouer. On joue dans le sens horaire, une action chacun.
kyoto-protocol-must-act = À votre tour, vous devez agir : prendre une carte, en jouer ou dépolluer.
kyoto-protocol-no-draw-empty = La pioche est vide : on ne pioche pas pendant les derniers tours.
kyoto-protocol-no-draw-alike = Vous ne pouvez pas piocher tant que toutes les cartes de l’Offre sont du même type.
kyoto-protocol-not-in-offer = L’Offre n’a aucune carte { $name }. Vous ne pouvez prendre qu’une carte qui s’y trouve.
kyoto-protocol-play-at-least-one = Jouez au moins une carte : il est interdit de passer.
kyoto-protocol-box-holds = Le jeu ne contient que { $cards }, et cela en ferait plus.
kyoto-protocol-cannot-hold = Avec vos prises et vos pioches, vous ne pouvez pas avoir { $count } × { $name } en main.
kyoto-protocol-hold-only = Vous avez { $count } × { $name }. Vous ne pouvez jouer que les cartes de votre main.
kyoto-protocol-cleanse-limit = Dépolluer retourne une ou deux cartes, pas { $count }.
kyoto-protocol-show-only = Vous avez { $count } × { $name } face visible. Vous ne pouvez dépolluer que vos cartes visibles.

## Real cards

kyoto-protocol-ask-offer = Révélez l’Offre de la manche { $round }. Quelle est la carte { $card } sur { $of } ?
kyoto-protocol-ask-refill = Quelle carte complète l’Offre ?
kyoto-protocol-no-card = Aucune : la pioche est vide
kyoto-protocol-counts-deck = { $count ->
    [0] { $who } signale que la pioche est vide.
    [one] { $who } compte { $count } carte dans la pioche.
   *[other] { $who } compte { $count } cartes dans la pioche.
}
kyoto-protocol-cards-are-known = L’arbitre distribue cette partie : il connaît déjà les cartes.
kyoto-protocol-hold-blind = { $count ->
    [one] Vous avez { $count } carte piochée à l’aveugle.
   *[other] Vous avez { $count } cartes piochées à l’aveugle.
}
kyoto-protocol-decks-hold-only = { $count ->
    [one] Les pioches ne peuvent plus contenir que { $count } carte.
   *[other] Les pioches ne peuvent plus contenir que { $count } cartes.
}
kyoto-protocol-other-deck = C’est la manche { $round }, qui a sa propre pioche.
kyoto-protocol-known-empty = L’arbitre sait que la pioche est vide.

## Fines, the score and the debrief

kyoto-protocol-round-fined = { $spared ->
    [yes] Aucune aire n’a changé à la manche { $round } : pas d’amendes.
   *[no] Amendes de la manche { $round } : { $fines }.
}
kyoto-protocol-fined = { $who } { $fine }
kyoto-protocol-line-short = Objectif manqué de { $by } ({ $made } sur { $goal })
kyoto-protocol-line-most = { $tied ->
    [yes] Majorité partagée : { $name } ({ $count })
   *[no] Majorité : { $name } ({ $count })
}
kyoto-protocol-line-of-round = Manche { $round } – { $reason }
kyoto-protocol-line-earlier = Manches précédentes
kyoto-protocol-line-face-up = { $count ->
    [one] { $count } carte face visible
   *[other] { $count } cartes face visible
}
kyoto-protocol-line-face-down = { $count ->
    [one] { $count } carte face cachée
   *[other] { $count } cartes face cachée
}
kyoto-protocol-tie-goes-to = Égalité : { $who } l’emporte, car son premier tour est venu le plus tard.
kyoto-protocol-too-many-of = Cela fait { $cards }, mais le jeu n’en contient que { $most }.
kyoto-protocol-too-many = Cela fait { $count } cartes, mais le jeu n’en contient que { $most }.
kyoto-protocol-player-number = Joueur { $number }
kyoto-protocol-thermometer = Énergies fossiles visibles
kyoto-protocol-tally-fossil = Cartes fossiles visibles
kyoto-protocol-fines = Amendes
kyoto-protocol-left-in-hand = Reste en main : { $cards }.
kyoto-protocol-drawn-blind = { $count } à l’aveugle

## Corrections

kyoto-protocol-too-late-to-correct = La partie est finie. Corrigez une aire, une amende ou les points, ou annulez le dernier coup.
kyoto-protocol-dealt-cards-are-right = L’arbitre distribue cette partie : ses cartes sont justes. Annulez plutôt un coup.
kyoto-protocol-not-fined-yet = Les amendes de la manche { $round } n’ont pas été données.
kyoto-protocol-started = { $who } a joué le premier tour.
kyoto-protocol-started-instead = { $who } a joué le premier tour, et non { $other }.
kyoto-protocol-fine-goes = { $who } : l’amende de la manche { $round } passe de { $old } à { $new }.
kyoto-protocol-offer-goes = L’Offre était : { $old }. Elle devient : { $new }.
kyoto-protocol-deck-goes = { $old ->
    [uncounted] La pioche, non comptée, passe à { $new }.
   *[other] La pioche passe de { $old } à { $new }.
}
kyoto-protocol-hand-goes = { $who } : la main passe de { $old } à { $new }.
kyoto-protocol-column-goes = { $who }, { $name } : de { $old_up } à { $up } face visible, et de { $old_down } à { $down } face cachée.

## The score pad

kyoto-protocol-area-entered = { $who }, manche { $round } : aire saisie, { $count } face visible.
kyoto-protocol-area-unchanged = { $who }, manche { $round } : l’aire reste inchangée.
kyoto-protocol-area-corrected = { $who }, manche { $round } : aire corrigée ({ $changes }).
kyoto-protocol-change = { $name } de { $old } à { $new }
kyoto-protocol-count-corrected = { $who } : compte corrigé à { $cards }.
kyoto-protocol-deck-has-gone = La pioche est épuisée. Chacun a un dernier tour.
kyoto-protocol-deck-is-back = La pioche est revenue. Continuez.
kyoto-protocol-stopped-to-count = La partie est arrêtée à la manche { $round }. Comptez chaque aire telle quelle, pour les amendes et le score.
kyoto-protocol-stopped-at-tie = La partie est arrêtée. Il ne reste qu’à départager l’égalité.
kyoto-protocol-ask-starter = Égalité. Qui a joué le premier tour de la partie ?
kyoto-protocol-nobody-knows = Personne ne sait
kyoto-protocol-draw-stands = Personne ne sait qui a commencé. Le tirage de l’arbitre vaut donc : { $who }.
kyoto-protocol-being-ended = La partie est déjà arrêtée. Terminez le décompte.
kyoto-protocol-nothing-counted = La caméra n’a encore rien compté. Saisissez plutôt chaque aire.
kyoto-protocol-other-round = C’est la manche { $round }. Toutes les aires sont saisies avant la suivante.
kyoto-protocol-count-face-down = C’est la dernière manche : comptez aussi les cartes face cachée.
kyoto-protocol-area-for-each = Donnez une aire pour chacune des { $seats } places.
kyoto-protocol-fined-already = Les amendes de la manche { $round } sont données. Corrigez plutôt son aire.

## A camera that sees the whole table

kyoto-protocol-ended-unseen = Une pioche est de nouveau au centre. La manche { $round } a-t-elle fini en l’absence de la caméra ?
kyoto-protocol-end-the-round = Finir la manche
kyoto-protocol-unsure-cards = { $count ->
    [one] La caméra hésite sur { $count } carte. À vérifier : { $which }.
   *[other] La caméra hésite sur { $count } cartes. À vérifier : { $which }.
}
kyoto-protocol-doubted = { $count ->
    [0] { $who } (une carte non reconnue)
   *[other] { $who } ({ $columns })
}
kyoto-protocol-backs = cartes face cachée

## The zones' names and hints, which are printed on their strips

kyoto-protocol-offer = Offre
kyoto-protocol-offer-hint = Trois cartes, quatre emplacements. La nouvelle va sur celui qui était libre
kyoto-protocol-draw = Piocher
kyoto-protocol-draw-hint = Posez ici la carte piochée, face cachée
kyoto-protocol-play = Jouer
kyoto-protocol-play-hint = Posez un type ici, étalé ou en colonnes, puis glissez-le dans votre aire
kyoto-protocol-cleanse = Dépolluer
kyoto-protocol-cleanse-hint = Posez-en une ou deux face visible, puis reprenez-les face cachée
kyoto-protocol-area = Aire
kyoto-protocol-area-hint = Pour le carnet de scores : posez ici les colonnes d’un joueur

## What the camera says about the zones

kyoto-protocol-one-type-only = On ne joue qu’un type par tour, et la zone « Jouer » contient : { $names }.
kyoto-protocol-offer-unread = Une carte de l’Offre est face cachée ou illisible. Dégagez son marqueur.
kyoto-protocol-draw-face-up = Une carte est face visible dans la zone « Piocher ». Si elle vient d’être piochée, retournez-la.
kyoto-protocol-play-unread = Une carte de la zone « Jouer » est face cachée ou illisible. Dégagez son marqueur.
kyoto-protocol-not-entered = Aucun nouveau coup n’a été saisi. { $type ->
    [draw] { $who } a pioché ? Confirmez-le.
    [play] { $who } a joué des cartes ? Confirmez-le.
    [cleanse] { $who } a dépollué ? Confirmez-le.
   *[take] { $who } a pris une carte ? Confirmez-le.
}
kyoto-protocol-two-moves = Deux coups ont été vus à la fois. Lequel a joué { $who } ?
kyoto-protocol-unsure-move = La caméra ne sait pas bien ce qu’a fait { $who }.
kyoto-protocol-hands-out = Retirez un instant vos mains des zones.
kyoto-protocol-is-laying = { $type ->
    [play] { $who } joue { $cards }. Glissez les cartes dans votre aire pour finir.
   *[cleanse] { $who } dépollue { $cards }. Reprenez les cartes face cachée pour finir.
}
kyoto-protocol-is-taking = { $who } prend { $cards }. { $refill ->
    [yes] Révélez la carte suivante.
   *[no] Ce sera compté dans un instant.
}
kyoto-protocol-take-it-out = { $who } a pris une carte { $name }. Retirez-la de l’Offre.
kyoto-protocol-turn-up = Révélez des cartes dans l’Offre jusqu’à en avoir { $count }.
kyoto-protocol-clear-offer = Retirez de l’Offre les cartes de la manche passée, puis révélez-en d’autres.
kyoto-protocol-refill-unseen = La caméra n’a pas vu de nouvelle carte arriver dans l’Offre. Indiquez laquelle c’est.
kyoto-protocol-offer-differs = Dans l’Offre : { $lying }. Selon l’arbitre : { $held }.
kyoto-protocol-tap = { $type ->
    [take] A pris : { $cards }
    [play] A joué { $cards }
    [cleanse] A dépollué { $cards }
   *[draw] A pioché
}

## Every page

kyoto-protocol-round = Manche
kyoto-protocol-round-number = Manche { $round }
kyoto-protocol-figure-round = manche
kyoto-protocol-figure-turns-left = { $count ->
    [one] encore { $count } tour
   *[other] encore { $count } tours
}
kyoto-protocol-figure-goal = objectif
kyoto-protocol-figure-fine = amende à ce stade
kyoto-protocol-if-it-ended = Si la manche finissait maintenant
kyoto-protocol-player = Joueur
kyoto-protocol-face-up-heading = Visibles
kyoto-protocol-face-down-heading = Face cachée
kyoto-protocol-fines-short = Am.
kyoto-protocol-how-many = Combien
kyoto-protocol-cancel = Annuler

## Pages: a round's fines

kyoto-protocol-round-fines = Amendes de la manche { $round }
kyoto-protocol-no-fine = Pas d’amende
kyoto-protocol-most = Majorité : { $name }

## Pages: the refereed game

kyoto-protocol-advice-last-turns = Derniers tours : jouez pour atteindre l’objectif, ou dépolluez pour perdre une majorité.
kyoto-protocol-advice-first-round = Réunissez des cartes d’un type, puis jouez-les en un tour. Il en faut { $goal } visibles à la fin de la pioche.
kyoto-protocol-advice-later-round = Ayez { $goal } cartes face visible quand la pioche sera vide. Qui montre le plus d’un type paie l’amende marquée en rouge.
kyoto-protocol-deck-and-offer = Pioche et Offre
kyoto-protocol-deck-card = Piocher : { $size } dans la pioche
kyoto-protocol-empty = Vide
kyoto-protocol-areas = Aires
kyoto-protocol-in-hand = { $count } en main
kyoto-protocol-corrected-by = correction { $points }
kyoto-protocol-own-area = Votre aire : touchez pour dépolluer
kyoto-protocol-own-column = Dépolluer { $name } : { $count } face visible
kyoto-protocol-your-hand = Votre main
kyoto-protocol-hand-card = Jouer { $name } : { $count } en main
kyoto-protocol-hold-none = Vous n’avez aucune carte { $name }.
kyoto-protocol-do = { $type ->
    [draw] Piocher
    [take] Prendre : { $cards }
    [play] Jouer { $cards }
    [cleanse] Dépolluer { $cards }
   *[pass] Passer
}
kyoto-protocol-your-turn = À vous : prenez, jouez ou dépolluez
kyoto-protocol-their-turn = { $who } joue
kyoto-protocol-ran-out = La pioche est vide
kyoto-protocol-how-many-played = { $name } : combien en avez-vous joué ?
kyoto-protocol-blind-cards = { $count } à l’aveugle : en nommer une
kyoto-protocol-naming-title = Qu’avez-vous pioché ?
kyoto-protocol-naming-why = Un simple aide-mémoire. L’arbitre n’a pas besoin de le savoir.
kyoto-protocol-naming-photo = La prendre en photo
kyoto-protocol-naming-forget = Oublier ce que j’ai nommé

## Pages: the score pad's keypad

kyoto-protocol-pad-advice-keypad = Jouez comme d’habitude. En fin de manche, saisissez chaque aire. Touchez une saisie pour la corriger.
kyoto-protocol-pad-advice-stopped = La partie a été arrêtée. Chaque aire est comptée telle quelle, puis vient le score.
kyoto-protocol-round-short = M. { $round }
kyoto-protocol-entry-empty = Saisir
kyoto-protocol-entry-made = { $count } vis.
kyoto-protocol-entry = { $who }, manche { $round } : { $entry }
kyoto-protocol-waiting = En attente des autres. Touchez « Saisir » pour entrer une aire à leur place.
kyoto-protocol-keypad-asks = { $column ->
    [back] { $who }, manche { $round } : combien face cachée ?
   *[other] { $who }, manche { $round } : { $name }, combien de visibles ?
}
kyoto-protocol-keypad-review = { $who }, manche { $round } : { $count } face visible. Touchez une erreur.
kyoto-protocol-keypad-column = { $count ->
    [none] { $name } : à saisir
   *[other] { $name } : { $count }
}
kyoto-protocol-over = Plus de { $count }
kyoto-protocol-from-zero = Dès 0
kyoto-protocol-as-round = Idem manche { $round }
kyoto-protocol-photo = Photo
kyoto-protocol-save = Valider
kyoto-protocol-save-anyway = Valider ainsi
kyoto-protocol-earlier-had-more = La manche { $round } avait { $cards }. Une carte ne quitte jamais une aire.
kyoto-protocol-later-has-fewer = La manche { $round } n’a que { $cards }. Une carte ne quitte jamais une aire.
kyoto-protocol-mend-round = Corriger la manche { $round }

## Pages: the score pad while the camera counts

kyoto-protocol-pad-advice-camera = Jouez comme d’habitude, la caméra compte. Une manche finit quand vous posez l’Offre suivante, ou d’un appui.
kyoto-protocol-camera-missing = La caméra ne répond plus
kyoto-protocol-not-counting = La caméra ne compte pas encore.
kyoto-protocol-use-keypad = Au clavier
kyoto-protocol-back-to-camera = Revenir aux comptes de la caméra
kyoto-protocol-round-of = manche { $round } sur { $last }
kyoto-protocol-figure-fines = à ce stade
kyoto-protocol-count-is-wrong = Un compte est faux. { $why }
kyoto-protocol-area-of = Aire : { $who }
kyoto-protocol-made = { $made } sur { $goal }
kyoto-protocol-due-label = { $fine ->
    [0] rien
   *[other] en vue
}
kyoto-protocol-unclear = { $count ->
    [one] { $count } carte incertaine
   *[other] { $count } cartes incertaines
}
kyoto-protocol-column = { $who } : { $cards }{ $fine ->
    [0] {""}
   *[other] , majorité, amende de { $fine }
}{ $corrected ->
    [yes] , corrigé
   *[no] {""}
}
kyoto-protocol-count-title = { $name } : combien ?
kyoto-protocol-camera-sees = La caméra en voit { $count }. Les cartes jouées ensuite s’ajoutent à votre nombre.
kyoto-protocol-cameras-count = Revenir au compte de la caméra : { $count }
kyoto-protocol-found-or-played = { $who } : { $name }, combien à présent ?
kyoto-protocol-advice-counting = Jouez normalement. Touchez un compte faux.
kyoto-protocol-advice-check = Vérifiez d’abord les comptes.
kyoto-protocol-advice-after-last = Après les derniers tours :
kyoto-protocol-advice-next-offer = Ou posez l’Offre suivante.
kyoto-protocol-end = { $what ->
    [game] Faire le score
    [last] Finir la partie
   *[round] Finir la manche { $round }
}
kyoto-protocol-end-title = { $what ->
    [game] Faire le score ?
    [last] Finir la dernière manche ?
   *[round] Finir la manche { $round } ?
}
kyoto-protocol-end-in-question = Un compte reste incertain.
kyoto-protocol-end-deck-unseen = La caméra n’a pas vu la pioche s’épuiser.
kyoto-protocol-end-not-yet = Pas encore
kyoto-protocol-end-yes = Oui, avec ces amendes
kyoto-protocol-on-with = Place à la manche { $round }. L’objectif est de { $goal }.

## Pages: what the host can correct, and the fields of those forms

kyoto-protocol-correct-fine = Une amende
kyoto-protocol-correct-total = Amende
kyoto-protocol-correct-starter = Qui a commencé
kyoto-protocol-correct-area = Une aire
kyoto-protocol-correct-type = Type
kyoto-protocol-correct-turn = À qui de jouer
kyoto-protocol-correct-hand = Une main
kyoto-protocol-correct-hand-cards = Cartes en main
kyoto-protocol-correct-offer = L’Offre
kyoto-protocol-correct-card = Carte
kyoto-protocol-correct-deck = La pioche
kyoto-protocol-correct-deck-cards = Cartes dans la pioche

## Pages: the rules in a minute, as headings and their text

kyoto-protocol-guide-aim = Le but
kyoto-protocol-guide-aim-text = Posez le plus de cartes et payez le moins d’amendes. Il y a trois manches.
kyoto-protocol-guide-turn = À votre tour, une seule action
kyoto-protocol-guide-turn-text = Prenez une carte de l’Offre, ou piochez à l’aveugle, sauf si l’Offre n’a qu’un seul type. Ou jouez autant de cartes d’un type que vous voulez. Ou dépolluez : retournez une ou deux de vos cartes jouées.
kyoto-protocol-guide-round = Fin d’une manche
kyoto-protocol-guide-round-text = Quand sa pioche est vide, chacun joue encore un tour, sans piocher. Les mains et les cartes jouées restent pour la manche suivante.
kyoto-protocol-guide-energy = Produisez assez d’énergie
kyoto-protocol-guide-energy-text = Chaque carte visible qui vous manque pour atteindre l’objectif de la manche coûte 1 d’amende.
kyoto-protocol-guide-polluter = Ne soyez pas le pire pollueur
kyoto-protocol-guide-polluter-text = Après les manches 2 et 3, qui montre le plus de cartes d’un type paie l’amende inscrite dessus. Tous les ex æquo paient.
kyoto-protocol-guide-score = Score
kyoto-protocol-guide-score-text = 1 point par carte jouée, visible ou cachée, moins vos amendes. Les cartes en main ne valent rien. En cas d’égalité, gagne qui a joué son premier tour en dernier.

## Pages: setting up real cards

kyoto-protocol-set-up-shuffle = { $players ->
    [2] Mélangez les 110 cartes et rangez-en 55 sans les regarder.
   *[other] Mélangez les 110 cartes.
}
kyoto-protocol-set-up-split = Faites-en trois pioches à peu près égales, une par manche.
kyoto-protocol-set-up-columns = Avec une caméra, faites une colonne par type devant vous, en laissant voir un doigt de chaque carte.
kyoto-protocol-set-up-strips = Avec une caméra, placez dessous les bandes Offre, Piocher, Jouer et Dépolluer.
kyoto-protocol-set-up-offer = Révélez trois cartes de la première pioche : c’est l’Offre.
kyoto-protocol-set-up-starter = Qui a utilisé un appareil électrique en dernier commence. Indiquez-le sous « Qui commence ? » : cela départage les égalités.

## A round's verdict

kyoto-protocol-verdict = { $fined ->
    [yes] Manche { $round } : les amendes
   *[no] Manche { $round } : aucune amende
}
kyoto-protocol-fined-for = { $who } paie { $fine } : { $reasons }.
kyoto-protocol-line-most-told = { $tied ->
    [yes] Majorité partagée : { $name }
   *[no] Majorité : { $name }
}
kyoto-protocol-line-played = { $count ->
    [one] { $count } carte jouée
   *[other] { $count } cartes jouées
}
kyoto-protocol-tally-pollution = Amendes de pollution
kyoto-protocol-short-at-most = L’objectif est de { $goal } : il ne peut pas en manquer plus.
kyoto-protocol-too-few-to-lead = { $who } n’en a que { $count } face visible : trop peu pour ces majorités.
kyoto-protocol-fewer-than-shown = { $who } en a au moins { $count } face visible, donc pas moins en tout. Vérifiez qui manque l’objectif.
kyoto-protocol-number-for-each = Donnez un nombre pour chacune des { $seats } places.
kyoto-protocol-no-verdict = La manche { $round } n’a pas de verdict à corriger. Corrigez plutôt une aire.
kyoto-protocol-only-stopped-is-spared = Seule la manche où la partie a été arrêtée peut rester sans amende.
kyoto-protocol-count-the-cards = C’est la dernière manche : comptez aussi les cartes de chacun.
kyoto-protocol-round-corrected = { $changed ->
    [yes] La manche { $round } est corrigée.
   *[no] La manche { $round } est inchangée.
}
kyoto-protocol-short-goes = { $who } manque l’objectif de { $new }, et non de { $old }.
kyoto-protocol-cards-go = { $who } : les cartes passent de { $old } à { $new }.
kyoto-protocol-most-goes = Majorité, { $name } : { $new } (avant : { $old }).
kyoto-protocol-nobody = personne

## Pages: the questions at a round's end

kyoto-protocol-pad-advice-verdict = Jouez comme d’habitude. En fin de manche, une personne répond pour tous. Touchez une case pour la corriger.
kyoto-protocol-ask-over = { $stopped ->
    [yes] Quelqu’un a-t-il moins de { $goal } cartes face visible ?
   *[no] À la fin de la manche { $round } : quelqu’un a-t-il moins de { $goal } cartes face visible ?
}
kyoto-protocol-nobody-short = Non, personne
kyoto-protocol-somebody-short = Oui, quelqu’un
kyoto-protocol-unchanged = Aucune aire n’a changé dans cette manche
kyoto-protocol-ask-short = Qui n’atteint pas { $goal }, et de combien ?
kyoto-protocol-ask-how-short = { $who } : combien en manque-t-il pour { $goal } ?
kyoto-protocol-or-more = { $count }+
kyoto-protocol-ask-most = Qui a le plus de chaque type face visible ? Touchez tous les ex æquo.
kyoto-protocol-nobody-has = { $count ->
    [one] { $names } : personne n’en a
   *[other] Personne n’a les { $count } types non cochés
}
kyoto-protocol-ask-cards = { $who } : combien de cartes jouées, visibles et cachées ensemble ?
kyoto-protocol-give-fines = Donner les amendes
kyoto-protocol-every-card = Tout compter, ou prendre une photo
kyoto-protocol-only-fines = Ne demander que l’essentiel
kyoto-protocol-choose-column = Tout est saisi. Pour changer un nombre, touchez d’abord son type.
kyoto-protocol-fill-first = Reste à saisir : { $name }.
kyoto-protocol-correct-verdict = Un verdict
kyoto-protocol-correct-cards = Cartes jouées
kyoto-protocol-correct-short = Objectif manqué de

## Pages: the player aid, and what explains itself

kyoto-protocol-aid-most = { $round ->
    [1] Dès la manche 2, la majorité paie
   *[other] La majorité d’un type paie
}
kyoto-protocol-aid-take = Prendre ou piocher une carte
kyoto-protocol-aid-play = Jouer des cartes d’un seul type
kyoto-protocol-aid-cleanse = En retourner une ou deux
kyoto-protocol-aid-end = Pioche vide ? Un dernier tour chacun, puis les amendes.
kyoto-protocol-most-pays = Majorité, { $name } : amende de { $fine }.
kyoto-protocol-short-by = manque { $by }
kyoto-protocol-paid = Amendes jusqu’ici : { $fines }
kyoto-protocol-about-type = Une fois jouée, la carte vaut 1 point, et 1 énergie tant qu’elle est face visible. Le jeu en a { $count }.
kyoto-protocol-about-most = { $name } : qui en montre le plus paie { $second } après la manche 2, et { $third } après la manche 3.
kyoto-protocol-about-cleanse = Dépolluer retourne une ou deux de vos cartes pour de bon. Elles marquent, mais sans énergie ni pollution.
kyoto-protocol-about-goals = Les objectifs des trois manches sont { $first }, { $second } et { $third }. Les cartes des manches passées comptent aussi.
kyoto-protocol-would-draw = La carte du dessus va dans votre main. Personne d’autre ne la voit.
kyoto-protocol-would-make = Votre énergie serait de { $made } sur { $goal }.
kyoto-protocol-would-cleanse = Les cartes cachées marquent quand même.
kyoto-protocol-would-lead = { $fine ->
    [0] { $name } : vous auriez la majorité, punie dès la manche 2.
   *[other] { $name } : vous auriez la majorité, qui coûte { $fine }.
}

## Pages: slides and tips

kyoto-protocol-slide-take = Prenez une carte
kyoto-protocol-slide-take-text = Une seule action par tour. Le plus souvent, prenez une carte visible, ou piochez si les trois ne sont pas pareilles. Faites des séries.
kyoto-protocol-slide-play = Ou jouez une série
kyoto-protocol-slide-play-text = Posez en un tour autant de cartes d’un type que vous voulez. Chacune donne 1 énergie et 1 point.
kyoto-protocol-slide-goal-text = Quand la pioche est vide, chacun joue un dernier tour. Puis vous payez 1 par carte visible qui manque à l’objectif.
kyoto-protocol-slide-cleanse = Ou dépolluez votre image
kyoto-protocol-slide-score = Trois manches, puis le score
kyoto-protocol-slide-score-text = Chaque carte jouée vaut 1, moins vos amendes. La main ne vaut rien. { $pad ->
    [yes] L’arbitre calcule les amendes après chaque manche.
   *[no] À égalité, qui a commencé plus tard gagne.
}
kyoto-protocol-tip-take = Commencez une série. { $real ->
    [yes] Prenez « { $name } » dans l’Offre, et touchez-la ici.
   *[no] Touchez « { $name } » dans l’Offre, puis confirmez.
}
kyoto-protocol-tip-refill = Retournez une carte de la pioche et touchez son type. N’importe qui peut répondre.
kyoto-protocol-tip-must = On ne peut pas passer. Sans rien à prendre ni à jouer, vous devez retourner une carte.
kyoto-protocol-tip-last = La pioche est vide : un dernier tour chacun, puis les amendes. Il faut agir : jouez s’il vous manque de l’énergie.
kyoto-protocol-tip-short = La pioche s’épuise, et il vous manque { $short }. Chaque type prend un tour à jouer : commencez maintenant.
kyoto-protocol-tip-hand = Les cartes en main ne valent rien à la fin. Jouez-les avant la fin de la troisième pioche.
kyoto-protocol-tip-play = Vous avez { $count } { $name }. Touchez-les pour tout jouer en un tour. Seules les cartes jouées donnent de l’énergie.
kyoto-protocol-tip-goal = Ayez { $goal } cartes face visible en fin de manche, quand la pioche sera vide. Chaque carte manquante coûte un point.
kyoto-protocol-tip-most = Après les manches 2 et 3, qui montre le plus d’un type paie, ex æquo compris. Les cartes jouées restent : variez.
kyoto-protocol-tip-cleanse = { $name } : amende de { $fine } en vue. Touchez pour en retourner une ou deux : elles marquent, mais sans énergie.
kyoto-protocol-tip-draw = Rien pour vos séries ? Piochez. Le nombre sur la pioche dit combien de cartes il reste à cette manche.
kyoto-protocol-tip-ran-out = La taille de la pioche n’est qu’estimée. Signalez ici quand sa dernière carte est partie.
kyoto-protocol-tip-tie = À égalité, gagne qui a joué son premier tour le plus tard. { $who } a commencé.
kyoto-protocol-tip-begin = Prenez d’abord le type le plus présent dans l’Offre. Réunissez-en trois ou quatre, puis jouez-les en un tour.

## Pages: what became of the planet

kyoto-protocol-fate = { $sky ->
    [choked] La planète étouffe
    [hazy] La planète est dans la brume
    [paid] La planète a présenté la note
    [spared] La planète ne réclame rien
   *[clear] La planète respire encore
}
kyoto-protocol-fate-counted = { $stopped ->
    [yes] Vous avez arrêté plus tôt.
   *[no] Les trois manches sont finies.
} Charbon, pétrole et gaz qui brûlent encore : { $level } sur { $top }.
kyoto-protocol-fate-told = { $stopped ->
    [yes] Vous avez arrêté plus tôt.
   *[no] Les trois manches sont finies.
} Cartes jouées : { $cards }. Amendes de pollution : { $paid }.

## Pages: the large view

kyoto-protocol-plain-round = C’est la manche { $round }. L’objectif est de { $goal } cartes face visible.
kyoto-protocol-plain-offer = Dans l’Offre : { $cards }.
kyoto-protocol-plain-deck = { $known ->
    [yes] Cartes dans la pioche : { $count }.
   *[no] Cartes dans la pioche : environ { $count }.
}
kyoto-protocol-plain-area = { $who } montre : { $cards }, soit { $made } d’énergie. Amendes jusqu’ici : { $paid }. Si la manche finissait : { $due } de plus.
kyoto-protocol-plain-paid = { $who } a payé { $paid } en amendes.
kyoto-protocol-plain-hand = Dans votre main : { $cards }.
kyoto-protocol-plain-drew = J’ai pioché : { $name }
kyoto-protocol-plain-kind = { $type ->
    [play] Jouer des cartes
    [cleanse] Dépolluer : retourner des cartes
   *[take] Prendre une carte
}
