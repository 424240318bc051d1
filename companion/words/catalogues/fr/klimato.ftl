### Model-translated, and not reviewed by a native speaker.

### Glossary: city = ville; building = bâtiment; market = marché; resource = ressource; wood = bois;
### hydrocarbon = hydrocarbure; uranium = uranium; waste = déchet; forest = forêt; well = puits;
### mine = mine; pile = pioche; energy = énergie; weather = météo; disaster = catastrophe;
### sabotage = sabotage; mission = mission; tag = thème; used = utilisé; house deck = jeu maison.

## The game, and the ways to play it

klimato-blurb = Bâtissez votre ville sur le soleil, le vent ou la fumée du voisin.
klimato-way-dealt-hint = L’arbitre distribue notre jeu maison et calcule chaque paiement.
klimato-way-pad = Le vrai jeu
klimato-way-pad-hint = Jouez comme d’habitude. Une caméra suit les villes, ou vous les saisissez.
klimato-way-real = Vos cartes, imprimées ou saisies
klimato-way-real-hint = La caméra lit le marché et la météo. Les missions restent sur les téléphones.
klimato-pile-buildings = Bâtiments, villes et catastrophes
klimato-field-world-end-all-lose = Règle maison : à la fin du monde, tout le monde perd
klimato-field-missions = Missions
klimato-hint-missions = La règle conseille de faire d’abord quelques parties sans elles.
klimato-field-sixth-ends = Un sixième bâtiment termine la partie
klimato-choice-sixth-ends = { $value ->
    [immediate] Aussitôt
   *[full_round] Après un tour
}
klimato-field-no-needless-resources = Règle maison : ne dépenser que le nécessaire

## The buzzer

klimato-call-impact = Impact
klimato-call-disaster = Catastrophe
klimato-call-last-turns = Derniers tours

## Names for things

klimato-resources = Ressources
klimato-buildings = Bâtiments
klimato-cities = Villes
klimato-disasters = Catastrophes
klimato-missions = Missions
klimato-city = Ville
klimato-mission = Mission
klimato-market = Marché
klimato-weather = Météo
klimato-cost = Coût { $cost }
klimato-points = { $points } { $points ->
    [one] point
   *[other] points
}
klimato-co2-amount = { $co2 } CO2
# A resource, a weather, a kind of power or a tag, inside a sentence. An owner’s own word stays as it is.
klimato-word = { $word ->
    [wood] bois
    [hydrocarbon] hydrocarbure
    [uranium] uranium
    [waste] déchet
    [sun] soleil
    [wind] vent
    [rain] pluie
    [cloud] nuages
    [resource] ressource
    [weather] météo
    [autonomous] autonome
    [none] sans énergie
    [leisure] loisirs
    [civic] service public
    [business] affaires
   *[other] { $word }
}
# The same, and the piles, standing alone. $typed is the word itself with a capital.
klimato-label = { $word ->
    [wood] Bois
    [hydrocarbon] Hydrocarbure
    [uranium] Uranium
    [waste] Déchet
    [forest] Forêt
    [well] Puits
    [mine] Mine
    [sun] Soleil
    [wind] Vent
    [rain] Pluie
    [cloud] Nuages
    [disaster] Catastrophe
    [energy] Énergie
    [nature] Nature
    [leisure] Loisirs
    [civic] Service public
    [business] Affaires
   *[other] { $typed }
}
# So many cards of one resource.
klimato-amount = { $count ->
    [one] { $count } { klimato-word }
   *[other] { $count } { $word ->
        [hydrocarbon] hydrocarbures
        [uranium] uraniums
        [waste] déchets
       *[wood] bois
    }
}
klimato-the-pile = { $pile ->
    [forest] la forêt
    [well] le puits
   *[mine] la mine
}
klimato-from-pile = dans { klimato-the-pile }

## What a card says

klimato-sentence = { $text }.
klimato-named-card = { $card } : { $says }
klimato-says-wood = Donne 1 énergie même sans bâtiment, puis retourne sous la forêt.
klimato-says-kept = Reste dans la ville qui l’utilise : { $co2 ->
    [0] { $points }
   *[other] { $points } et { $co2 } CO2
}.
klimato-says-cost = Coûte { $cost }.
klimato-says-points = { klimato-points }.
klimato-says-burns = Énergie : { $energy }, avec { $fuels }.
klimato-says-weather = Énergie : { $yields }.
klimato-says-yield = { klimato-word } { $energy }
klimato-says-otherwise = sinon { $energy }
klimato-says-power = { $power ->
    [autonomous] Énergie : toujours { $energy }.
    [sabotage] Détruit un bâtiment au choix.
   *[none] Pas d’énergie.
}
# The total that a disaster reads.
klimato-total = { $count } { $reads ->
    [worst_co2] CO2 dans une ville
    [uranium] { $count ->
        [one] uranium utilisé
       *[other] uraniums utilisés
    }
    [waste] { $count ->
        [one] déchet utilisé
       *[other] déchets utilisés
    }
    [buildings] { $count ->
        [one] bâtiment
       *[other] bâtiments
    }
   *[co2] CO2
}
klimato-says-band = Dès { klimato-total } : { $effects }
klimato-says-end-world = C’est la fin du monde.
klimato-victim = { $victim ->
    [active] La ville qui vient d’acheter
    [most_co2] La ville qui a le plus de CO2
    [most_uranium] La ville qui a utilisé le plus d’uranium
    [most_waste] La ville qui a utilisé le plus de déchets
    [most_buildings] La ville qui a le plus de bâtiments
   *[all] Chaque ville
}
# Narrows the noun beside it to one sort, unless any will do. It brings its own space.
klimato-sort = { $word ->
    [any] { "" }
    [resource] { " " }à ressource
    [weather] { " " }météo
    [autonomous] { " " }de type autonome
    [none] { " " }sans énergie
    [nature] { " " }nature
    [leisure] { " " }de loisirs
    [civic] { " " }de service public
    [business] { " " }d’affaires
   *[other] { " " }« { klimato-word } »
}
klimato-says-discard = { klimato-victim } perd { $count } { $count ->
    [one] ressource
   *[other] ressources
} de sa main, au hasard.
klimato-says-destroy = { $pick ->
    [every] { klimato-victim } perd tous ses bâtiments{ klimato-sort }.
   *[other] { klimato-victim } perd { $count } { $count ->
        [one] bâtiment
       *[other] bâtiments
    }{ klimato-sort } { $pick ->
        [border] en bordure
        [highest_points] valant le plus de points
       *[owner_choice] de son choix
    }.
}
# One condition of a mission.
klimato-goal = { $bound ->
    [at_least] Au moins { $number }
    [at_most] { $number ->
        [0] Pas de
       *[other] Au plus { $number }
    }
    [most] Le plus de
   *[fewest] Le moins de
} { $where ->
    [all_cities] { klimato-goal-things }, toutes villes réunies
   *[own_city] { klimato-goal-things }
}
# What it counts. $single is yes where the number before it is 1.
klimato-goal-things = { $metric ->
    [co2] CO2
    [used] { $single ->
        [yes] carte
       *[no] cartes
    } { $word ->
        [any] ressource
       *[other] { klimato-word }
    } { $single ->
        [yes] utilisée
       *[no] utilisées
    }
    [hand] { $single ->
        [yes] carte
       *[no] cartes
    } { $word ->
        [any] ressource
       *[other] { klimato-word }
    } en main
    [kinds] { $single ->
        [yes] type de bâtiment
       *[no] types de bâtiments
    }
    [tags] { $single ->
        [yes] thème
       *[no] thèmes différents
    }
   *[buildings] { $single ->
        [yes] bâtiment
       *[no] bâtiments
    }{ klimato-sort }
}

## What happens in a game

klimato-has-chosen = { $who } a choisi une mission.
klimato-passes = { $who } passe.
klimato-draws = { $who } pioche { klimato-from-pile }.
klimato-you-drew = Vous avez pioché : { $card }.
klimato-buys = { $free ->
    [yes] { $who } achète : { $card }.
   *[no] { $who } achète avec { $spent } : { $card }.
}
# These three stand under a player’s name, as what they did last.
klimato-last-pass = passe
klimato-last-draw = pioche { klimato-from-pile }
klimato-last-build = achète : { $card }
# $points is a whole sentence, such as “Ada loses 2 points.”
klimato-stays-under = { $card } garde { $word ->
    [waste] le déchet
   *[other] l’{ klimato-word }
} : { $points }
klimato-stays-in-city = L’hydrocarbure reste dans la ville : { $points }
klimato-total-is = CO2 total : { $co2 }.
klimato-has-six = { $ends ->
    [immediate] { $who } a six bâtiments.
   *[full_round] { $who } a six bâtiments. Si aucun ne tombe, les autres jouent un dernier tour.
}
klimato-joins-market = Nouveau au marché : { $card }.
klimato-weather-is = Météo : { klimato-word }.
klimato-strikes = Catastrophe : { $card }, à { klimato-total }. { $effects }
klimato-harmless = C’est trop peu pour faire des dégâts.
# $cause is a disaster’s name, or one of the next two.
klimato-destroys = { $cause } frappe, et { $who } perd un bâtiment : { $card }. Il { $buried ->
    [yes] va sous la pioche météo
   *[no] quitte le jeu
}.
klimato-destroys-dealt = { $cause } : { $who } perd { $card } et { klimato-points }.
klimato-the-sabotage = Le sabotage
klimato-loses-resource = { $who } perd une ressource.
klimato-you-lost = Vous avez perdu : { $card }.
klimato-why-it-ended = { $ending ->
    [six_buildings] Une ville a gardé six bâtiments.
    [no_resources] Les ressources sont épuisées.
    [world_end] Une catastrophe a provoqué la fin du monde.
   *[stopped] La table a arrêté la partie avant la fin.
}
klimato-ends = { klimato-why-it-ended } Les villes sont comptées en l’état.
klimato-everyone-loses = À cette table, tout le monde a donc perdu.

## What the referee asks

klimato-ask-city = { $who } a reçu une ville : laquelle ?
klimato-ask-market = Quel bâtiment arrive au marché ?
klimato-ask-weather = Quelle est la météo ? { $setting_up ->
    [yes] Si c’est une catastrophe, mettez-la sous la pioche.
   *[no] Si c’est une catastrophe, retournez-la.
}
klimato-ask-co2 = { $who } garde une carte dans sa ville : { klimato-word }. Combien de CO2 indique-t-elle ?
klimato-ask-manual = { $text } L’hôte le saisit par une correction.
klimato-ask-shared = Quelle est la mission commune ?
klimato-ask-secret = { $who } avait une mission secrète : laquelle ?
klimato-ask-fulfilled = Est-ce que { $who } a rempli la mission « { $card } » ? { $says }
klimato-done = C’est fait
klimato-yes = Oui
klimato-no = Non
klimato-no-mission = Aucune

## Why a move is refused

klimato-keep-one-of-two = Au début, gardez l’une des deux missions que vous avez reçues.
klimato-no-such-loss = La catastrophe ne vous laisse pas ce choix.
klimato-weather-not-asked = L’arbitre ne demande pas la météo pour l’instant.
klimato-turn-not-begun = Le tour commence quand la table a répondu et que tout le monde a choisi.
klimato-not-your-turn = { $who } doit jouer. On joue dans le sens horaire : construire ou piocher.
klimato-no-pass-can-draw = Vous ne pouvez passer que si les trois pioches de ressources sont vides.
klimato-no-pass-can-buy = Vous pouvez encore acheter une carte, donc vous ne pouvez pas passer.
klimato-pile-is-empty = { $pile ->
    [forest] La forêt
    [well] Le puits
   *[mine] La mine
} est vide.
klimato-not-in-market = Cette carte n’est pas au marché.
klimato-sabotage-needs-target = Un sabotage doit détruire un bâtiment. Choisissez-en un, dans n’importe quelle ville.
klimato-out-of-reach = Vous pouvez utiliser vos bâtiments et les deux qui bordent votre ville, chacun une fois par tour.
klimato-wrong-fuel = { $card } n’accepte pas cette ressource : { klimato-word }.
klimato-too-little-energy = { $card } coûte { $cost } en énergie, et cela n’en fait que { $energy }.
klimato-not-held = { $real ->
    [yes] Vous n’avez pas pu piocher { $needs }.
   *[no] Vous n’avez pas { $needs } en main.
}
klimato-needless-resource = À cette table, on ne dépense pas une ressource dont le paiement n’a pas besoin.
klimato-no-such-co2 = Aucun { klimato-word } de ce jeu ne produit { $co2 } CO2.
klimato-no-more-of-co2 = Vous n’avez plus de carte { klimato-word } à { $co2 } CO2.
klimato-type-a-weather = Saisissez le nom de la météo.
klimato-disaster-is-no-weather = C’est une catastrophe, pas une météo. Retournez-la et choisissez son nom.
klimato-no-such-weather = Cette météo n’existe pas dans cette partie.

## The score

klimato-total-co2 = CO2 total
klimato-co2-in-city = CO2 de la ville
klimato-points-lost = Points perdus à cause des ressources
klimato-line-used = { klimato-amount } { $count ->
    [one] utilisé
   *[other] utilisés
}
klimato-line-empty = Une ville vide
klimato-line-building = Bâtiment { $number }
klimato-line-mission = Mission : { $card }
klimato-unnamed-player = Joueur { $number }
klimato-beyond-pile = Cela ferait { klimato-amount }, mais { klimato-the-pile } n’a que { $size } cartes.
klimato-beyond-box = Cela ferait { $count } ressources, mais le jeu n’en a que { $size }.
klimato-no-house-building = Le jeu maison n’a pas de bâtiment « { $given } ». Indiquez plutôt ses points.

## The score pad

klimato-pad-burning = { $who } reçoit dans sa ville un hydrocarbure brûlé.
klimato-pad-counted = Ville comptée : { $who } a { klimato-points }.
klimato-pad-answer-first = Dites d’abord combien de CO2 le dernier hydrocarbure a produit.
klimato-pad-ending-first = Dites d’abord comment la partie s’est terminée.
klimato-pad-is-over = La partie est finie. L’hôte peut encore corriger une ville.
klimato-pad-not-counted = { $who } n’a pas encore de ville comptée.
klimato-pad-not-ended = La partie n’est pas terminée.
klimato-pad-plays-on = La partie n’est pas terminée, elle continue.

## What a correction does, or why it cannot be made

klimato-city-changes = { $who } : { $what ->
    [co2] CO2
    [hand] cartes en main
    [row] bâtiments
    [missions] missions
    [shared] mission commune
    [secret] mission secrète
    [uranium] uranium
    [waste] déchets
   *[hydrocarbon] hydrocarbures
}, { $after } au lieu de { $before }.
klimato-table-changes = { $what ->
    [forest] Forêt
    [well] Puits
    [mine] Mine
    [weather] Météo
   *[ending] Fin de partie
} : { $after } (avant : { $before }).
klimato-nothing-changes = Rien ne change.
klimato-co2-alone = Les points ne changent pas : la ville garde { $count } { $count ->
    [one] hydrocarbure
   *[other] hydrocarbures
}, et chacun coûte 2 points.
klimato-no-buildings = aucun
klimato-weather-unknown = inconnue
klimato-outcome = { $done ->
    [yes] réussie
   *[no] ratée
}
klimato-ending-name = { $ending ->
    [six_buildings] six bâtiments
    [no_resources] plus de ressources
    [world_end] fin du monde
   *[stopped] arrêt anticipé
}
klimato-missed-draw = { $who } a pioché { klimato-from-pile }, et sa main passe de { $before } à { $after }.
klimato-leaves-market = { $card } n’est pas au marché.
klimato-weather-renamed = La météo « { $before } » devient « { $after } » sur toutes les cartes.
klimato-the-table = La table
klimato-building-replaced = { $who } change de bâtiment : { $after } remplace { $before }.
klimato-building-added = { $who } reçoit un bâtiment : { $card }.
klimato-shared-named-again = La mission commune est à désigner de nouveau.
klimato-secret-named-again = { $who } désigne de nouveau sa mission secrète.
klimato-ending-undone = Cela annule la fin, et la partie continue.
klimato-answer-first = Répondez d’abord à l’arbitre.
klimato-no-longer-matters = La partie est terminée, cela ne compte plus.
klimato-dealt-cards-are-right = L’arbitre distribue ces cartes, elles ne peuvent pas être fausses. Annulez plutôt un coup.
klimato-not-drawn-so-many = { $who } n’en a pas pioché autant. Saisissez plutôt une pioche oubliée.
klimato-not-so-many-buildings = Cette ville n’a pas autant de bâtiments.
klimato-no-such-building = Ce bâtiment n’existe pas dans le jeu de cartes.
klimato-city-is-full = Cette ville a déjà six bâtiments.
klimato-no-further-turn = Cette ville a six bâtiments, elle ne joue donc plus.
klimato-judged-once-over = Les missions sont jugées une fois la partie finie.
klimato-has-no-mission = { $who } n’a pas de mission { $role ->
    [shared] commune
   *[secret] secrète
}.
klimato-no-missions = Cette partie se joue sans missions.
klimato-named-once-over = Les missions secrètes sont désignées une fois la partie finie.

## Under the camera

klimato-zone-market-hint = Six bâtiments, en deux rangées de trois
klimato-zone-weather-hint = La pioche météo. Retournez-y les catastrophes
klimato-zone-spend = Paiement
klimato-zone-spend-hint = Posez ici, face visible, les ressources dépensées
klimato-zone-city-hint = Pour le carnet de scores : posez une ville ici
klimato-camera-flip = Retournez la carte météo dans la place libre du marché.
klimato-camera-lay-market = Posez six bâtiments dans la zone Marché.
klimato-camera-turn-disaster = Une catastrophe ! Retournez-la sur la pioche.
klimato-camera-lay-weather = Posez la pioche météo dans la zone Météo.
klimato-camera-bury-disaster = Mettez la catastrophe sous la pioche.
klimato-camera-new-weather = Cette météo est inconnue. Touchez « Autre météo » pour la nommer.
klimato-camera-missing = La caméra ne voit plus au marché : { $cards }. On n’achète qu’une carte par tour.
klimato-camera-buying = { $who } achète : { $card }. { $then ->
    [take_back] C’est plus qu’il n’en faut : reprenez-en, ou payez sur le téléphone.
    [spend] Posez les ressources dans la zone Paiement.
   *[phone] Terminez sur le téléphone.
}
klimato-camera-too-little = { $card } coûte { $cost } en énergie. Cela ne suffit pas : { $spent }.
klimato-camera-fed = { $card } : { klimato-word }
klimato-camera-which-end = { $who } achète : { $count ->
    [0] { $card }
   *[other] { $card } ({ $fed })
}. De quel côté ?
klimato-at-my-end = { $end ->
    [left] À ma gauche
   *[right] À ma droite
}

## What is wrong or odd about a deck

klimato-burns-nothing = Un bâtiment à ressource doit avoir quelque chose sous « Combustible ».
klimato-weather-is-disaster = Une météo ne peut pas porter le nom d’une catastrophe. Renommez l’une des deux.
klimato-too-few-cards = Il manque des { $kind ->
    [cities] villes
    [resources] ressources
    [missions] missions
   *[buildings] bâtiments
} pour distribuer : le jeu en a { $have } sur { $need }. Ajoutez-en, ou jouez avec de vraies cartes.
klimato-odd-pile = Dans le vrai jeu, { klimato-the-pile } a { $size } cartes, et ici { $count }.
klimato-odd-no-waste = Selon la règle, chaque pioche contient des déchets, mais { klimato-the-pile } n’en a pas ici.
klimato-odd-no-end = Selon la règle, une catastrophe peut provoquer la fin du monde, mais aucune ne le fait ici.
klimato-odd-back = { $card } porte « { $weather } » au dos, mais aucun bâtiment ne fonctionne par cette météo.
klimato-odd-front = { $card } fonctionne par « { $weather } », mais aucune carte ne porte cette météo au dos.
klimato-odd-guess = Vouliez-vous dire « { $weather } » ?

## The form for a card

klimato-field-pile = Pioche
klimato-choice-pile = { $value ->
    [forest] Forêt
    [well] Puits
   *[mine] Mine
}
klimato-field-type = Type
klimato-choice-type = { $value ->
    [wood] Bois
    [hydrocarbon] Hydrocarbure
    [uranium] Uranium
   *[waste] Déchet
}
klimato-field-co2 = CO2 à l’utilisation
klimato-hint-co2 = Un hydrocarbure en produit au moins 1.
klimato-field-points = Points
klimato-field-power = Fonctionnement
klimato-choice-power = { $value ->
    [resource] Ressource
    [weather] Météo
    [autonomous] Autonome
    [sabotage] Sabotage
   *[none] Aucun
}
klimato-field-energy = Énergie
klimato-hint-energy = Pour un bâtiment météo : ce qu’il donne par toute autre météo.
klimato-field-burns = Combustible
klimato-hint-burns = Pour un bâtiment à ressource.
klimato-choice-burns = { klimato-choice-type }
klimato-field-weathers = Énergie selon la météo
klimato-field-weather = Météo
klimato-choice-weather = { klimato-choice-back }
klimato-field-yield = Énergie
klimato-field-tags = Thèmes
klimato-hint-tags = Des mots auxquels renvoient missions et catastrophes.
klimato-choice-tags = { klimato-choice-of }
klimato-field-cost = Coût en énergie
klimato-field-back = Météo au dos
klimato-choice-back = { $value ->
    [sun] soleil
    [wind] vent
    [rain] pluie
    [cloud] nuages
    [disaster] catastrophe
   *[other] { $value }
}
klimato-field-reads = Le total qui compte
klimato-hint-reads = Le pire CO2 est celui de la ville la plus polluante.
klimato-choice-reads = { $value ->
    [worst_co2] Pire CO2
    [uranium] Uranium
    [waste] Déchets
    [buildings] Bâtiments
   *[co2] CO2
}
klimato-field-effects = Effets
klimato-choice-effects = { $value ->
    [destroy] Détruire
    [discard] Défausser
    [end_world] Fin du monde
   *[manual] À la main
}
klimato-field-minimum = À partir de ce total
klimato-hint-minimum = Seul le plus haut seuil atteint s’applique.
klimato-field-who = Qui
klimato-choice-who = { $value ->
    [active] Qui joue
    [most_co2] Le plus de CO2
    [most_uranium] Le plus d’uranium
    [most_waste] Le plus de déchets
    [most_buildings] Le plus de bâtiments
   *[all] Tous
}
klimato-field-count = Nombre
klimato-field-targets = Quels bâtiments
klimato-hint-targets = { klimato-hint-of }
klimato-choice-targets = { klimato-choice-of }
klimato-field-pick = Choix
klimato-choice-pick = { $value ->
    [border] En bordure
    [highest_points] Le plus de points
    [every] Tous
   *[owner_choice] Au choix
}
klimato-field-text = Texte
klimato-field-conditions = Conditions
klimato-choice-conditions = { $value ->
    [at_least] Au moins
    [at_most] Au plus
    [most] Le plus
    [fewest] Le moins
   *[manual] À la main
}
klimato-field-metric = Ce qui est compté
klimato-hint-metric = Pour les types et les thèmes, on compte ceux qui diffèrent dans une ville.
klimato-choice-metric = { $value ->
    [co2] CO2
    [used] Ressources utilisées
    [kinds] Types
    [tags] Thèmes
    [hand] Main
   *[buildings] Bâtiments
}
klimato-field-of = Lesquels
# The owner types these words as they are stored, so they stay in English.
klimato-hint-of = « tous », un fonctionnement, une ressource, une météo ou un thème.
klimato-choice-of = { $value ->
    [any] tous
    [resource] ressource
    [weather] météo
    [autonomous] autonome
    [none] sans énergie
    [wood] bois
    [hydrocarbon] hydrocarbure
    [uranium] uranium
    [waste] déchet
    [nature] nature
    [leisure] loisirs
    [civic] service public
    [business] affaires
   *[other] { klimato-choice-back }
}
klimato-field-number = Nombre
klimato-field-where = Où
klimato-choice-where = { $value ->
    [all_cities] Toutes les villes
   *[own_city] Sa propre ville
}

## Our house cards. They are not the publisher’s, and their names may be adapted freely

card-plastic-waste = Déchets plastiques
card-hydrocarbon = Hydrocarbure
card-oil-lobbyist = Lobbyiste du pétrole
card-mining-lobbyist = Lobbyiste minier
card-diesel-generator = Groupe électrogène
card-gas-turbine = Turbine à gaz
card-oil-furnace = Chaudière à fioul
card-old-king-smokestack = Reine Cheminée
card-pocket-reactor = Réacteur de poche
card-twin-reactor = Double réacteur
card-tiled-stove = Poêle en faïence
card-sawmill = Scierie
card-recycling-yard = Déchetterie
card-incinerator = Incinérateur
card-anything-boiler = Brûle-tout
card-solar-balcony = Balcon solaire
card-solar-meadow = Prairie solaire
card-mirror-tower = Tour à miroirs
card-garden-windmill = Éolienne de jardin
card-ridge-turbines = Éoliennes de crête
card-offshore-wind = Éolien en mer
card-water-wheel = Roue à aubes
card-river-weir = Petit barrage
card-great-dam = Grand barrage
card-kite-farm = Ferme à cerfs-volants
card-pedal-gym = Salle de pédalage
card-biogas-dairy = Laiterie au biogaz
card-tide-mill = Moulin à marée
card-hot-springs = Sources chaudes
card-allotments = Jardins ouvriers
card-bee-orchard = Verger aux abeilles
card-wildlife-park = Parc animalier
card-corner-cafe = Café du coin
card-funfair = Fête foraine
card-stadium = Stade
card-library = Bibliothèque
card-tramway = Tramway
card-hospital = Hôpital
card-skyscraper = Gratte-ciel
card-spaceport = Spatioport
card-wrecking-crew = Démolisseurs
card-planning-objection = Recours en justice
card-trained-beavers = Castors dressés
card-sootham = Suieville
card-atomdale = Atomeval
card-timberton = Boisbourg
card-brightwell = Clairefont
card-gusterly = Rafalles
card-weirford = Pont-l’Écluse
card-heatwave = Canicule
card-flood = Inondation
card-hurricane = Ouragan
card-meltdown = Accident nucléaire
card-clean-sheet = Mains propres
card-oil-baron = Magnat du pétrole
card-atomic-age = Ère atomique
card-nothing-wasted = Rien ne se perd
card-weather-watcher = Œil sur le ciel
card-heavy-industry = Industrie lourde
card-good-life = La belle vie
card-a-bit-of-everything = Un peu de tout
card-off-the-grid = Hors réseau
card-garden-city = Cité-jardin
card-smoke-signals = Signaux de fumée

## A phone and the table screen

klimato-progress = { $text } (actuellement { $count })
klimato-mission-role = { $shared ->
    [yes] pour tous
   *[no] secrète
}
klimato-missions-heading = Missions : 8 points chacune
klimato-your-turn = À vous : { $may ->
    [draw] achetez ou piochez
    [build] achetez
   *[pass] passez
}
klimato-waiting-for = { $more ->
    [0] On attend { $name }
    [one] On attend { $name } et { $more } autre
   *[other] On attend { $name } et { $more } autres
}
klimato-draw = Piocher { klimato-from-pile }
klimato-left = reste { $count }
klimato-draw-left = { klimato-draw } : { klimato-left }
klimato-pass = Passer
klimato-your-hand = Votre main
klimato-on-the-table = { $count ->
    [0] vide
   *[other] { $count } sur la table
}
klimato-keep-one = Gardez une mission secrète
klimato-keep-it = La garder
klimato-which-loss = La catastrophe vous prend un bâtiment. Lequel ?
klimato-give-up = Sacrifier : { $card }
klimato-tap-a-building = Touchez un bâtiment
klimato-tip-last-round = Une ville a six bâtiments. Sauf sabotage ou catastrophe, c’est le dernier tour.
klimato-tip-market = Les cartes marquées ✓ sont à votre portée. Vos voisins peuvent utiliser les deux bouts de votre ville.
klimato-sabotage = Sabotage
klimato-city-of = Ville : { $name }
klimato-away = hors ligne
klimato-in-hand = { $count } en main
klimato-building-count = { $count } { $count ->
    [one] bâtiment
   *[other] bâtiments
}
klimato-the-disasters = Les catastrophes
klimato-sky-weather = météo
klimato-sky-next = ensuite
klimato-sky-free = énergie gratuite
klimato-empty-place = Vide
klimato-for-free = gratuit
klimato-another-weather = Autre météo
klimato-weather-shown = La météo indiquée
klimato-weather-said = Quelqu’un d’autre a déjà indiqué la météo.
klimato-that-weather = C’est bien la météo

## Buying a card

klimato-way = { $real ->
    [yes] Il faut { $needs }
   *[no] Payer { $needs }
}
klimato-way-free = Gratuit
klimato-you = Vous
klimato-adds-co2 = CO2 +{ $unsure ->
    [yes] { $least } à { $most }
   *[no] { $most }
}
klimato-no-side-effects = Sans conséquence
klimato-cancel = Annuler
klimato-adjust = Ajuster
klimato-choose-target = Choisir quoi détruire
klimato-destroy-what = Que détruisez-vous ?
klimato-destroy = Détruire : { $card }
klimato-pay-for = Payer : { $card }
klimato-burner = { $own ->
    [yes] { $card } (chez vous)
   *[no] { $card } (chez { $name })
} : énergie { $energy }
klimato-fuel-with-co2 = { $label }, { $co2 } CO2
klimato-off = Éteint
klimato-bare-wood = Bois sans bâtiment
klimato-energy-so-far = Énergie : { $energy } sur { $cost }, dont { $free } sans rien brûler

## The score pad’s pages

klimato-whose-hydrocarbon = Un hydrocarbure brûle. Dans quelle ville ?
klimato-stays-with = Un hydrocarbure reste chez { $name }
klimato-go-to-count = Passer au décompte final
klimato-how-did-it-end = Comment la partie a-t-elle fini ?
klimato-ending-choice = { $ending ->
    [six_buildings] Six bâtiments
    [no_resources] Personne ne peut jouer
    [world_end] Fin du monde
    [stopped] Arrêt anticipé
   *[none] Elle n’est pas finie
}
klimato-pad-total = CO2 total
klimato-tip-pad = Jouez comme d’habitude. Quand une catastrophe demande le CO2 total, il est ici.
klimato-tip-count = Comptez chaque ville.
klimato-waiting-for-counts = On attend les autres. Touchez un nom pour compter à sa place.
klimato-counted = { $counted ->
    [yes] ✓ Comptée
   *[no] À compter
}
klimato-tap-points = Touchez les points de chaque bâtiment
klimato-keypad = Points d’un bâtiment
klimato-take-back = Retirer le dernier bâtiment
klimato-another-number = Autre nombre
klimato-its-points = Points du bâtiment
klimato-add-it = Ajouter
klimato-used = { $fuel ->
    [uranium] Uranium utilisé
    [waste] Déchets utilisés
   *[hydrocarbon] Hydrocarbures utilisés
}
klimato-missions-fulfilled = Missions réussies
klimato-photo = Photo
klimato-count-city = Compter cette ville
klimato-count-empty = La compter vide

## The score pad under a camera

klimato-kept-in-city = 1 { klimato-word } reste dans la ville : { $points }
klimato-pad-using = { $who } reçoit 1 { klimato-word } dans sa ville.
klimato-pad-counted-already = La caméra a déjà compté 1 { klimato-word } pour { $who }. S’il y en a un autre, touchez encore.
klimato-pad-loses = { $who } perd un bâtiment : { $card }.
klimato-pad-scored = Les villes sont comptées telles que la caméra les a suivies.
klimato-pad-no-camera = Aucune caméra n’a vu cette table. Comptez chaque ville à la fin.
klimato-pad-every-city = Indiquez chacune des { $count } villes.
klimato-pad-no-such-card = Le jeu de cartes n’a pas de carte « { $given } » qui puisse se trouver là.
klimato-pad-no-more = Le jeu de cartes n’en a pas d’autre : { $card }.
klimato-pad-unread = { $who } a une carte sans nom. Touchez-la, ou comptez à la main.
klimato-pad-too-many = { $who } a { $count } bâtiments, et une ville en tient six. Touchez celui qui est en trop.
klimato-camera-lost-sight = La caméra ne voit plus : { $cards }. { $who } en perd les points.
klimato-camera-who-built = { $card } a quitté le marché, et la caméra ne voit cette carte dans aucune ville. Qui l’a construite ?
klimato-camera-no-city = La caméra ne voit pas de carte de ville pour { $names }. Reposez-la, ou ajoutez-la avec +.
klimato-camera-short-market = La caméra voit { $count } des six cartes du marché. Comblez le trou, ou espacez-les davantage.
klimato-camera-still-there = C’est toujours là
klimato-camera-lost = La caméra ne regarde plus. Voici la table telle qu’elle l’a vue en dernier.
klimato-tip-live = Jouez comme d’habitude. Touchez une ressource utilisée qui n’est pas comptée, ou un bâtiment erroné.
klimato-tip-check = Une ville est fausse ? Touchez le bâtiment, un + ou ses ressources.
klimato-unread = Une carte sans nom
klimato-out-of-sight = Hors de vue, mais compte encore : { $cards }
klimato-beyond-reach = Hors de portée pour l’instant
klimato-tucks = Une ressource cachée ? Touchez-la sous le bon nom.
klimato-tucked-with = { $name } garde 1 { klimato-word }
klimato-kept-in = Ressources utilisées : { $name }
klimato-missions-of = Missions réussies : { $name }
klimato-add-at = { $end ->
    [left] Ajouter à sa gauche : { $name }
   *[right] Ajouter à sa droite : { $name }
}
klimato-not-in-city = Il n’est pas dans cette ville
klimato-belongs-to = Il est chez { $name }
klimato-it-is-another = C’est un autre bâtiment :
klimato-end-now = { $ending ->
    [world_end] Fin du monde : compter
   *[six_buildings] Six gardés un tour : compter
}
klimato-final-score = Score final
klimato-by-hand = Compter à la main
klimato-back-to-camera = Revenir aux comptes de la caméra

## The forms for corrections

klimato-fix-used = Ressources utilisées
klimato-fix-with-hydrocarbons = Ajuster les hydrocarbures, à −2 points chacun
klimato-fix-building = Bâtiment
klimato-fix-place = Sa position, depuis la gauche
klimato-fix-cards = Cartes
klimato-fix-it-is = La bonne météo
klimato-fix-shared = La mission commune : { $card }
klimato-fix-city = Une ville comptée
klimato-fix-ending = La fin de partie
klimato-fix-how-it-ended = Comment elle a fini
klimato-fix-which = Votre choix
klimato-fix-destroy = Retirer un bâtiment
klimato-fix-add-building = Ajouter ou changer un bâtiment
klimato-fix-card = La carte
klimato-fix-instead = Elle remplace le bâtiment qui s’y trouve
klimato-fix-hand = Cartes en main
klimato-fix-drew = Une pioche oubliée
klimato-fix-from = D’où
klimato-fix-piles = Les pioches
klimato-fix-market = Une carte du marché
klimato-fix-which-card = Laquelle est fausse ?
klimato-fix-weather = La météo
klimato-fix-rename = Une météo mal écrite
klimato-fix-should-be = Il faut écrire
klimato-fix-secret = Sa mission secrète
klimato-fix-mission = Une carte mission
klimato-fix-whose = Laquelle est fausse ?
klimato-fix-the-shared = La commune
klimato-fix-turn = À qui de jouer

## The rules in brief

klimato-guide-aim = Le but
klimato-guide-aim-text = Bâtissez la ville qui vaut le plus de points.
klimato-guide-turn = À votre tour, une seule action
klimato-guide-turn-text = Piochez une ressource dans la forêt, le puits ou la mine. Ou achetez une carte du marché et posez-la à un bout de votre ville.
klimato-guide-pay = Payez en énergie
klimato-guide-pay-text = Additionnez vos bâtiments, le plus proche de chaque ville voisine, et 1 par bois. Certains bâtiments demandent une ressource, d’autres la bonne météo.
klimato-guide-burn = Ce que vous brûlez reste
klimato-guide-burn-text = Un hydrocarbure coûte 2 points et ajoute du CO2, l’uranium coûte 1. Un déchet rapporte 1. Ils restent dans la ville dont le bâtiment les a utilisés, même celle d’un voisin. Seul le bois retourne sous la forêt.
klimato-guide-sabotage = Sabotage
klimato-guide-sabotage-text = Achetez-en un, et détruisez aussitôt un bâtiment de n’importe quelle ville, même la vôtre. Cette ville garde les ressources qu’elle a utilisées.
klimato-guide-weather = Météo et catastrophes
klimato-guide-weather-text = Chaque achat change la météo. Plus il y a de CO2, plus une catastrophe frappe fort. Tout le monde peut voir la prévision : la météo de la carte suivante, mais pas son bâtiment.
klimato-guide-end = La fin
klimato-guide-end-text = Quand quelqu’un a encore six bâtiments au début de son tour suivant, qu’une catastrophe provoque la fin du monde, ou que les trois pioches sont vides et que personne ne peut acheter. On ne passe que si l’on ne peut ni piocher ni acheter.
klimato-guide-score = Le score
klimato-guide-score-text = Additionnez vos bâtiments, les ressources utilisées dans votre ville, et 8 par mission réussie. Les missions sont pour les experts : l’une est commune, l’autre est votre secret.
klimato-guide-cards = Nos cartes
klimato-guide-cards-text = Sans cartes, ou avec un jeu imprimé, vous jouez avec notre jeu maison. Ce n’est pas celui de l’éditeur.

## Setting the table

klimato-check-market = Mélangez les 39 bâtiments et posez-en six face visible : c’est le marché.
klimato-check-disasters = Mélangez les quatre catastrophes au reste. Cette pioche se pose côté météo.
klimato-check-resources = Mélangez la forêt, le puits et la mine, chacun face cachée.
klimato-check-cities = Donnez une carte ville à chacun des { $players } joueurs.
klimato-check-missions = Avec les missions : révélez-en une pour tous, puis donnez-en deux à chacun, qui en garde une.
klimato-check-rows = Avec une caméra, posez chaque ville en une rangée devant vous, et le marché au centre.
klimato-check-strips = Avec une caméra, posez dessous les bandes Marché, Météo et Paiement.

## In the spotlight, and at the end

klimato-lit-fallen = En ruine : { $card }
klimato-lit-sabotage = { $who } sabote !
klimato-lit-sixth = Six bâtiments !
klimato-lit-next-door = { $word ->
    [waste] { $who } recycle à côté
   *[other] { $who } pollue à côté
}
klimato-fate = { $sky ->
    [ended] C’est la fin du monde
    [brink] La planète tient de justesse
    [smoky] La planète survit, sous la fumée
   *[clear] Le ciel reste clair
}
klimato-fate-struck = { $card } a frappé, à { klimato-total }.
klimato-fate-co2 = { $stopped ->
    [yes] À l’arrêt du jeu, les villes avaient émis { $co2 } CO2.
   *[no] Les villes ont émis { $co2 } CO2 en tout.
}

## What a tap explains

klimato-about-power = { $power ->
    [resource] Il ne produit que si vous lui donnez une ressource de votre main.
    [weather] Son énergie est gratuite et dépend de la météo.
    [autonomous] Son énergie est gratuite à chaque tour.
    [sabotage] Il agit aussitôt, dans n’importe quelle ville, sans prendre de place dans la vôtre.
   *[none] Il ne donne que des points, et cache au voisin le bâtiment derrière lui.
}
klimato-about-fuel = { $word ->
    [wood] Le bois donne 1 énergie tout seul, ou plus dans un bâtiment qui le brûle. Il ne coûte aucun point et retourne sous la forêt.
    [hydrocarbon] Un hydrocarbure alimente un bâtiment qui le brûle. Il coûte 2 points et ajoute du CO2.
    [uranium] L’uranium alimente un réacteur. Il coûte 1 point.
   *[waste] Un déchet alimente un bâtiment qui l’accepte, et rapporte 1 point. Chaque pioche en contient.
}
klimato-about-pile = { $pile ->
    [forest] Surtout du bois : 1 énergie même sans bâtiment, et aucun dégât.
    [well] Surtout des hydrocarbures : il faut un bâtiment, 2 points perdus et du CO2.
   *[mine] Surtout de l’uranium : il faut un réacteur, et il coûte 1 point.
}
klimato-threat = Maintenant, à { klimato-total }, { $threat ->
    [end] ce serait la fin du monde.
    [harm] il y aurait des dégâts.
   *[none] rien ne se passerait.
}
klimato-about-border = Il est au bout de sa ville : le voisin de ce côté peut l’utiliser aussi.
klimato-about-neighbour = { $name } est de ce côté, et peut utiliser le bâtiment de ce bout.
klimato-about-kept = Une ressource utilisée reste dans la ville du bâtiment et y compte, peu importe qui l’a dépensée.
klimato-about-hand = Les ressources en main sont secrètes. Elles ne comptent qu’une fois utilisées.
klimato-about-weather = La météo fixe ce que donnent les bâtiments bleus. Chaque achat se paie avec la météo du jour, puis amène la suivante.
klimato-in-this-weather = Par ce temps :
klimato-gives = { $card } : { $energy } énergie
klimato-about-free = L’énergie gratuite ne demande aucune ressource. Elle revient à chaque tour et ne s’épargne pas.
klimato-about-reach = D’abord l’énergie gratuite, puis ce qu’ajouterait chaque ressource. ⇄ marque un bâtiment voisin.
klimato-about-co2 = Chaque hydrocarbure brûlé ajoute du CO2 pour de bon. Plus il y en a, plus une catastrophe frappe fort, jusqu’à la fin du monde.
klimato-disaster-next = Le prochain achat déclenche une catastrophe.
klimato-too-dear = Elle coûte { $cost }. Vous avez { $free } d’énergie gratuite, et vos ressources ne font pas le reste.

## The player aid, and the pad's count

klimato-aid-turn = Piochez, ou achetez une carte.
klimato-aid-draw = Piochez une ressource.
klimato-aid-buy = Ou achetez avec vos bâtiments, les plus proches des voisins et du bois. Puis retournez la météo dans le marché.
klimato-aid-end = Six bâtiments gardés un tour terminent la partie. Une catastrophe le peut aussi.
klimato-aid-wood = Le bois donne 1 énergie, et repart.
klimato-none-burnt = Rien de brûlé
klimato-over-when = Partie finie ? Touchez la raison.
klimato-then-the-sum = Enfin, le total des points des bâtiments
klimato-tens = Les dizaines
klimato-add-up = Additionner
klimato-give-the-sum = Donner le total

## The slides

klimato-slide-turn = Piocher ou bâtir
klimato-slide-turn-text = À votre tour, piochez une ressource, ou achetez une carte du marché pour votre ville. La ville qui a le plus de points ★ gagne.
klimato-slide-draw = Piocher
klimato-slide-build = ou bâtir
klimato-slide-our-cards = Nos cartes, pas celles de l’éditeur
klimato-slide-pay-text = Additionnez l’énergie de vos bâtiments, et 1 par bois. Certains veulent une ressource, d’autres la bonne météo. Le surplus est perdu.
klimato-slide-borders = Entre voisins
klimato-slide-borders-text = Une ville est une rangée, qui grandit par les bouts. Vous utilisez le bâtiment le plus proche de chaque voisin, et eux le vôtre.
klimato-slide-burn-text = Hydrocarbures, uranium et déchets restent dans la ville du bâtiment utilisé, et y comptent. Même si c’est un voisin qui les brûle !
klimato-slide-weather-text = Chaque achat change la météo, et peut amener une catastrophe. Avec plus de CO2, elle détruit des bâtiments, ou le monde.
klimato-slide-end = Six bâtiments, et c’est fini
klimato-slide-end-text = Gardez-en six pendant un tour, mais un sabotage peut en détruire un. { $missions ->
    [yes] Comptez bâtiments, ressources utilisées et 8 par mission.
   *[no] Comptez alors bâtiments et ressources utilisées.
}

## Tips for a first game

klimato-coach-buy = Piochez, ou achetez une carte. Un bon début, payé par votre énergie gratuite : { $card }. Touchez-la.
klimato-coach-draw = Les cartes coûtent de l’énergie. Piochez { klimato-from-pile } : { $card } vous en donnera { $energy }.
klimato-coach-wood = Les cartes coûtent de l’énergie, et vous en avez peu. Piochez dans la forêt : chaque bois en donne 1.
klimato-coach-market = Vous pouvez payer les cartes marquées ✓. L’énergie aide au début, les points comptent à la fin.
klimato-coach-burn = Un hydrocarbure coûte 2 points à la ville du bâtiment. Son CO2 aggrave les catastrophes, jusqu’à la fin du monde.
klimato-coach-uranium = L’uranium coûte 1 point à la ville du réacteur, et une catastrophe peut aussi le compter.
klimato-coach-ends = Bâtissez à un bout de votre ville. Le voisin de ce côté utilisera le nouveau bâtiment, et plus l’ancien.
klimato-coach-border = Un voisin peut alimenter { $card }, et vous perdez les points. Bâtissez à côté pour l’en empêcher.
klimato-coach-weather = Chaque achat change la météo, et votre énergie gratuite avec. Touchez la météo, ou autre chose, pour en savoir plus.
klimato-coach-co2 = La pioche météo cache des catastrophes, qui prennent ressources ou bâtiments. Touchez CO2 pour voir la menace.
klimato-coach-disaster = Une catastrophe arrive : tout achat la déclenche, pas une pioche. Touchez-la pour voir la menace.
klimato-coach-dire = Si { $card } frappe maintenant, c’est la fin du monde, et les villes comptent en l’état.
klimato-coach-sabotage = { $card } est un sabotage. Qui l’achète détruit un bâtiment au choix, peut-être votre meilleur.
klimato-coach-six = Six bâtiments dans une ville amènent la fin. Les ressources en main ne rapportent rien : dépensez-les à temps.
klimato-coach-mission = Une mission remplie à la fin vaut 8 points, et ne coûte rien sinon. Gardez celle qui va à votre ville.
klimato-coach-loss = Vous perdez ses points et son énergie. Les ressources utilisées restent dans votre ville.
klimato-coach-ask = L’arbitre doit connaître les vraies cartes. Tout le monde peut répondre.
klimato-coach-pad-first = Un bon premier tour : piochez la ressource que brûle votre ville ou une voisine. Sinon, piochez dans la forêt.
klimato-coach-pad-burn = Un hydrocarbure brûlé coûte 2 points à la ville du bâtiment et ajoute du CO2. Touchez cette ville-là.
klimato-coach-pad-co2 = Quand une catastrophe sort, retournez-la et lisez-la avec ce total. Trop de CO2 peut causer la fin du monde.

## The large view

klimato-plain-free = Vous avez { $free } d’énergie gratuite.
klimato-plain-next = Prochaine météo : { $weather }.
klimato-plain-market = En vente : { $cards }.
klimato-plain-city = { $name } a { klimato-points }. Bâtiments : { $cards }.
klimato-plain-used = { $name }, ressources utilisées : { $cards }.
klimato-plain-hand = Votre main : { $cards }.
klimato-plain-draw-kind = Piocher une ressource
klimato-plain-draw = { klimato-draw }. { klimato-about-pile }
klimato-plain-buy = Acheter : { $card }. { $says }
klimato-plain-purchase = { $card } : { $what }. { $price }.
klimato-plain-destroy = Détruire { $card } ({ $name }), { klimato-points }
klimato-plain-give-up = { klimato-give-up } : { klimato-points }
klimato-plain-keep = Garder la mission { $card } : { $says }
