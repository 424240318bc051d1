### Model-translated, and not reviewed by a native speaker.

### Glossaire : train noir, train (part d’un joueur dans le réchauffement), camion (bonheur), baril, derrick,
### emplacement de forage, région, pétrole, plus gros pollueur, responsable, catastrophe, Veto, interdiction ; carte
### industrie, consommation, verte, rouge et bleue ; défausse. « Baril » ne désigne jamais une quantité de pétrole.

## The game on the home page, and its settings

global-warming-blurb = Brûlez du pétrole pour rendre votre peuple heureux. Ou dites-lui que vous l’aviez prévenu.
global-warming-pile-cards = Cartes
global-warming-pile-die = Le dé
global-warming-way-dealt-hint = L’arbitre distribue nos cartes maison et tient le plateau.
global-warming-way-box = Le vrai jeu
global-warming-way-box-hint = Une caméra lit chaque carte, ou vous en saisissez les nombres. L’arbitre dit quoi déplacer et surveille les barils.
global-warming-way-printed = Votre jeu de cartes imprimé ou saisi
global-warming-way-printed-hint = Jouez les cartes sous la caméra. Le plateau est à l’écran.
global-warming-field-drums-rearm = Un baril frappe de nouveau si un train recule puis revient
global-warming-field-drum-ties = En cas d’égalité au deuxième baril
global-warming-choice-drum-ties = { $value ->
    [larger] Perte la plus forte
   *[smaller] Perte la plus faible
}
global-warming-field-veto-seconds = Secondes pour contrer une carte rouge distribuée
global-warming-field-drilling-rigs = Derricks pouvant forer
global-warming-field-replace-event = Une carte bleue est remplacée par une autre pioche
global-warming-no-regions = Ce jeu de cartes n’a pas de régions pétrolières. Ajoutez-en, ou jouez avec le carnet de scores.
global-warming-too-few-cards = Il faut { $need } cartes pour distribuer, et le jeu en compte { $have }. Ajoutez-en.

## The buzzer and the thermometer

global-warming-call-drum = Baril
global-warming-call-disaster = Sinistre
global-warming-thermometer = Réchauffement

## Names that other messages take in. Drums count from 0

global-warming-the-drum = { $drum ->
    [0] le premier baril
    [1] le deuxième baril
   *[2] le troisième baril
}
global-warming-drum-name = { $drum ->
    [0] Premier baril
    [1] Deuxième baril
   *[2] Troisième baril
}
global-warming-a-card = { $colour ->
    [industry] une carte industrie
    [consumer] une carte consommation
    [green] une carte verte
    [action] une carte rouge
    [event] une carte bleue
   *[any] une carte
}
# The object of “may not play”.
global-warming-colour-cards = { $colour ->
    [industry] cartes industrie
    [consumer] cartes consommation
    [green] cartes vertes
   *[action] cartes rouges
}
global-warming-ban = L’interdiction des { global-warming-colour-cards }
# The object of “gains” or “loses”.
global-warming-amount = { $what ->
    [money] { $amount } $
    [oil] { $amount } de pétrole
    [happiness] { $amount } de bonheur
   *[contribution] { $amount } de contribution
}
global-warming-held = { $what ->
    [money] { $amount } $
    [oil] { $amount } de pétrole
   *[cards] { $amount ->
        [one] { $amount } carte
       *[other] { $amount } cartes
    }
}
global-warming-formula = { $operator ->
    [multiply] dé × { $number }
   *[add] { $number ->
        [0] dé
       *[other] dé + { $number }
    }
}
global-warming-nowhere = nulle part
global-warming-happiness = Bonheur

## What a player did, and is doing. Each is shown under their name, and is also what `acts` has them do

global-warming-acts = { $who } { $did }.
global-warming-did-pass = passe
global-warming-did-draw = pioche trois cartes
global-warming-did-place = place un derrick : { $region }
global-warming-did-move = déplace un derrick : { $source } → { $target }
global-warming-did-produce = produit { $count } de pétrole pour { $cost } $
global-warming-did-play = joue : { $card }
global-warming-doing = { $kind ->
    [discard] défausse
    [rearrange_rigs] replace tous ses derricks
    [move_drum] déplace un baril
    [lose_rig] abandonne un derrick pour de bon
    [lift_rig] retire un derrick du plateau
    [move_oil] déplace du pétrole entre deux régions
    [buy_down] rachète sa contribution
   *[fetch] cherche une carte
}

## What happens in a turn

global-warming-plays = { $who } joue : { $card }.
global-warming-plays-on = { $who } joue : { $card }. Cible : { $target }.
global-warming-plays-fetched = { $who } joue avec elle : { $card }.
global-warming-income = Elle brûle { $oil } de pétrole et rapporte { $income } $.
global-warming-ask-die = { $who } a lancé le dé. Quel résultat ?
global-warming-die-shows = Le dé indique { $die }, soit un réchauffement de { $warming }.
global-warming-black-to = Train noir sur { $at }.
global-warming-train-to = { $who } : train sur { $at }.
global-warming-truck-to = { $who } : camion sur { $at }.
global-warming-drum-to = { global-warming-drum-name } sur { $at }.
global-warming-gains = { $who } gagne { $amount }.
global-warming-loses = { $who } perd { $amount }.
global-warming-pays = { $who } paie { $cost } $.
global-warming-you-drew = Vous avez pioché : { $card }.
global-warming-draws-blue = { $who } pioche : { $card }. { $says }
global-warming-reshuffled = La défausse est mélangée pour former une nouvelle pioche.
global-warming-discards = { $who } défausse : { $cards }.
global-warming-loses-card = { $who } perd : { $card }.
global-warming-steals = { $who } prend une carte à { $victim }.
global-warming-stolen = Il s’agit de la carte : { $card }.
global-warming-takes = { $who } prend : { $card }.
global-warming-takes-unknown = { $who } prend une carte.
global-warming-takes-none = { $who } ne prend aucune carte.
global-warming-no-such-card-in-deck = La pioche ne contient aucune carte de ce type.
global-warming-rig-leaves = { $who } retire un derrick : { $region }.
global-warming-loses-spare-rig = { $who } perd un derrick de sa réserve.
global-warming-drills-in = { $who } fore désormais : { $regions }.
global-warming-oil-moved = { $source } → { $target } : { $amount } de pétrole.
global-warming-ask-manual = { $card } : { $text } L’hôte saisit le résultat comme une correction.
global-warming-vetoes = { $who } oppose son Veto : { $card }.
global-warming-cancelled = Carte annulée : { $card }.
global-warming-lifted = { $who } est de nouveau libre. Fin de l’effet : { $ban }.

## What a player can choose

global-warming-done = C’est fait
global-warming-no-card = Aucune
global-warming-spare-rig = Un derrick en réserve
global-warming-oil-route = { $source } → { $target }
global-warming-drum-move = { global-warming-drum-name } : de { $old } à { $new }
global-warming-trade-option = { $points ->
    [0] Rien
   *[other] { $points } pour { $cost } $
}

## The drums

global-warming-black-at-first = Le train noir atteint le premier baril ({ $at }) : chacun perd une carte, tirée au hasard par son voisin de gauche.
global-warming-black-at-second = { $count ->
    [0] Le train noir atteint le deuxième baril ({ $at }), et les plus gros pollueurs perdent du bonheur : personne, vu l’égalité.
   *[other] Le train noir atteint le deuxième baril ({ $at }), et les plus gros pollueurs perdent du bonheur : { $losses }.
}
global-warming-drum-costs = { $who } perd { $loss } de bonheur au deuxième baril.
global-warming-truck-loses = { $who } −{ $loss } (camion sur { $at })
global-warming-black-at-third = Le train noir atteint le troisième baril ({ $at }) : catastrophe ! { $who } l’a provoquée, et son train va sur { $train }. Le plus petit pollueur gagne.
global-warming-own-at-first = { $who } atteint le premier baril ({ $at }) avec son train, et perd un derrick pour de bon.
global-warming-own-at-second = { $who } atteint le deuxième baril ({ $at }) avec son train : sa prochaine carte doit être verte ou, à défaut, permettre d’en obtenir une.
global-warming-drum-leaves = Tout le monde l’a dépassé : { global-warming-the-drum } quitte la piste.

## Why a move is refused

global-warming-not-your-turn = C’est à { $who } de jouer. On joue dans le sens horaire, une action chacun.
global-warming-card-in-play = La dernière carte n’est pas encore résolue.
global-warming-discard-first = { $count ->
    [one] Défaussez d’abord { $count } carte de votre main.
   *[other] Défaussez d’abord { $count } cartes de votre main.
}
global-warming-other-discards-first = { $who } doit d’abord défausser.
global-warming-choose-first = { $own ->
    [yes] Faites d’abord le choix qu’attend l’arbitre.
   *[no] { $who } doit d’abord faire un choix.
}
global-warming-no-choice-awaited = L’arbitre n’attend aucun choix de votre part.
global-warming-not-a-choice = Cela ne fait pas partie de vos choix.
global-warming-discard-count = { $count ->
    [one] Défaussez { $count } carte. Une main en compte { $limit } au plus.
   *[other] Défaussez { $count } cartes. Une main en compte { $limit } au plus.
}
global-warming-not-in-hand = Cette carte n’est pas dans votre main.
global-warming-hand-is-empty = Cette main est vide.
global-warming-name-only-real = Vous ne pouvez nommer que les vraies cartes de votre main.
global-warming-lacks-oil = Cette carte brûle { $oil } de pétrole, et vous en avez { $held }.
global-warming-lacks-money = Cette carte coûte { $cost } $, et vous avez { $held } $.
global-warming-banned = { $ban } : vous ne pouvez pas jouer de { global-warming-colour-cards } avant un Veto.
global-warming-green-is-owed = Vous avez atteint le deuxième baril : jouez une carte verte, ou cherchez-en une si vous n’en avez pas.
global-warming-needs-target = { $card } : il faut viser un autre joueur.
global-warming-needs-no-target = { $card } : cette carte ne vise personne en particulier.
global-warming-blue-is-not-held = Une carte bleue se joue dès qu’elle est piochée.
global-warming-not-a-real-blue = Seule une vraie carte bleue se signale ainsi.
global-warming-blue-is-spent = { $card } : cette carte a déjà été jouée et a quitté la partie.
global-warming-blue-is-the-drawers = Une carte bleue est jouée par la personne qui vient de la piocher.
global-warming-unknown-region = Cette région n’existe pas sur le plateau.
global-warming-region-is-full = { $region } : tous les emplacements de forage sont pris.
global-warming-no-room = { $free ->
    [one] { $region } : { $who } peut y placer { $free } derrick.
   *[other] { $region } : { $who } peut y placer { $free } derricks.
}
global-warming-no-spare-rig = Tous vos derricks sont sur le plateau. Choisissez-en un à déplacer.
global-warming-spare-rig-first = Vous ne pouvez déplacer un derrick qu’une fois tous les vôtres placés.
global-warming-move-own-rig = Déplacez l’un de vos derricks vers une autre région.
global-warming-rigs-owned = { $count ->
    [one] Vous avez { $count } derrick.
   *[other] Vous avez { $count } derricks.
}
global-warming-produce-with-own = Produisez avec au moins un de vos derricks. Chacun donne 1 de pétrole.
global-warming-oil-left = { $region } : il reste { $oil } de pétrole.
global-warming-drilling-too-dear = Cela coûte { $cost } $, et vous avez { $held } $.
global-warming-veto-is-an-answer = Un Veto répond à une carte rouge, ou en lève une restée en jeu.
global-warming-veto-too-late = Trop tard : aucune carte rouge n’attend de Veto.
global-warming-veto-not-yours = Cette carte est la vôtre, ou vous l’avez laissée passer.
global-warming-no-window = Avec de vraies cartes, personne n’attend de Veto.
global-warming-nothing-to-lift = Entre deux actions, un Veto peut lever une carte posée devant un joueur.
global-warming-veto-while-green-is-owed = Votre prochaine carte doit être verte. Vous ne pouvez contrer qu’une carte qui vous en empêche.
global-warming-no-veto = Vous n’avez pas de Veto.
global-warming-unknown-card = L’arbitre ne connaît pas cette carte. Décrivez-la d’abord.
global-warming-unknown-kind = Global Warming n’a pas ce type de carte.
global-warming-another-colour = Cette carte est déjà connue, dans une autre couleur.
global-warming-too-many-cards = Une partie compte au plus { $most } cartes et régions différentes.

## The score pad: its questions, and its orders for the real board

global-warming-an-industry-card = une carte industrie ({ $formula })
global-warming-last-veto = le dernier Veto
global-warming-ask-drum = { $who } déplace un baril. Lequel ?
global-warming-ask-trade = { $who } achète des points à { $price } $ pièce. Combien ?
global-warming-ask-veto = Le Veto vise-t-il cette carte : { $card } ?
global-warming-veto-against-it = Oui
global-warming-veto-against-another = Non, une autre carte
global-warming-nothing-moves = Rien ne bouge.
global-warming-order-cancelled = Carte annulée : { $card }.
global-warming-order-lose-card = Chacun perd une carte.
global-warming-order-lose-happiness = Deuxième baril : les plus gros pollueurs perdent du bonheur.
global-warming-order-lose-rig = { $who } perd un derrick pour de bon.
global-warming-order-green = { $who } : la prochaine carte doit être verte.
global-warming-order-drum-leaves = { global-warming-drum-name } hors de la piste.
global-warming-order-catastrophe = Catastrophe.
global-warming-ending-called = { $ending ->
    [oil] Il n’y a plus de pétrole.
   *[passes] Tout le monde a passé.
}
global-warming-counted = Pour le départage, { $who } a { $held }.
global-warming-answer-first = Répondez d’abord à la question de l’arbitre.
global-warming-pad-green-is-owed = { $who } a atteint le deuxième baril : sa prochaine carte doit être verte.
global-warming-no-tie-needs-it = Aucun départage n’a besoin de ce nombre.
global-warming-no-tie-needed-it = Aucun départage n’a eu besoin de ce nombre.
global-warming-finish-the-count = La partie est finie. Terminez le décompte du départage.

## Endings, scores and the debrief

global-warming-stopped = La partie est écourtée.
global-warming-stopped-in-a-card = La partie est écourtée. Ce que demandait encore la dernière carte est ignoré.
global-warming-resumed = La partie n’est finalement pas terminée. Le jeu reprend.
global-warming-why-it-ended = { $ending ->
    [happiness] Le bout de la piste de bonheur est atteint.
    [oil] Il n’y a plus de pétrole : le peuple le plus heureux gagne.
    [passes] Tout le monde a passé : le peuple le plus heureux gagne.
   *[stopped] La partie a été écourtée : le peuple le plus heureux gagne.
}
global-warming-tie-break-remark = { $broken ->
    [yes] { $what ->
        [money] Le départage se fait à l’argent : { $compared }.
        [oil] Le départage se fait au pétrole : { $compared }.
       *[cards] Le départage se fait aux cartes : { $compared }.
    }
   *[no] { $what ->
        [money] Toujours à égalité après l’argent : { $compared }.
        [oil] Toujours à égalité après le pétrole : { $compared }.
       *[cards] Toujours à égalité après les cartes : { $compared }.
    }
}
global-warming-holder = { $who } { $held }
global-warming-told-you-so = { $alone ->
    [yes] Catastrophe. « Je vous l’avais bien dit », lance { $who }, qui a le moins réchauffé : { $least }.
   *[no] Catastrophe. { $who } sont à égalité au plus bas ({ $least }) : tout le monde perd.
}
global-warming-line-cards = { $colour ->
    [industry] Cartes industrie
    [consumer] Cartes consommation
   *[green] Cartes vertes
}
global-warming-line-other-cards = Autres cartes
global-warming-line-second-drum = Le deuxième baril
global-warming-line-culprit = A provoqué la catastrophe
global-warming-line-corrections = Corrections
global-warming-line-no-happiness = Aucun bonheur
global-warming-line-no-warming = Aucun réchauffement
global-warming-line-tie-break = Départage : { $held }
global-warming-warming-caused = Réchauffement causé
global-warming-tally-cooling = Refroidissement financé
global-warming-tally-paid = Dollars payés en cartes vertes et en quotas
global-warming-left-in-hand = { $count ->
    [0] Reste en main : rien.
   *[other] Reste en main : { $cards }.
}

## A position that a program sends to be scored

global-warming-unnamed = Joueur { $number }
global-warming-position-oil = Cela fait { $oil } de pétrole, mais le jeu n’en contient que { $box }.
global-warming-position-needs-culprit = position.culprit : le train noir a atteint le troisième baril. Indiquez qui a joué la carte, de 0 à { $last }.
global-warming-position-has-no-culprit = position.culprit : le train noir n’a pas atteint le troisième baril ({ $at }).

## What a correction changes, and why one is refused

global-warming-set-truck = { $who } : le bonheur passe de { $old } à { $new }.
global-warming-set-train = { $who } : le train passe de { $old } à { $new }.
global-warming-set-black = Le train noir passe de { $old } à { $new }.
global-warming-set-green = { $owes ->
    [yes] { $who } doit désormais une carte verte.
   *[no] { $who } ne doit plus de carte verte.
}
global-warming-set-drum = { $old ->
    [0] { global-warming-drum-name } : de retour sur la piste, sur { $new }.
   *[other] { global-warming-drum-name } : de { $old } à { $new }.
}
global-warming-set-black-struck = { $struck ->
    [yes] Le train noir a déclenché { global-warming-the-drum }.
   *[no] Le train noir n’a pas déclenché { global-warming-the-drum }.
}
global-warming-set-struck = { $struck ->
    [yes] { $who } a déclenché { global-warming-the-drum }.
   *[no] { $who } n’a pas déclenché { global-warming-the-drum }.
}
global-warming-drum-stands = Ce qu’a fait { global-warming-the-drum } reste acquis.
global-warming-set-culprit = C’est { $new } qui a provoqué la catastrophe, et non { $old }.
global-warming-set-stock = { $what ->
    [money] { $who } : l’argent passe de { $old } $ à { $new } $.
   *[oil] { $who } : le pétrole passe de { $old } à { $new }.
}
global-warming-rigs-and-spare = { $regions }, { $spare } en réserve
global-warming-set-rigs = { $who } : derricks avant : { $old }. Après : { $new }.
global-warming-set-ban = { $blocked ->
    [yes] { $who } ne peut plus jouer de { global-warming-colour-cards }.
   *[no] { $who } peut de nouveau jouer des { global-warming-colour-cards }.
}
global-warming-set-hand = { $new ->
    [one] { $who } : la main passe de { $old } à { $new } carte.
   *[other] { $who } : la main passe de { $old } à { $new } cartes.
}
global-warming-set-region-oil = { $region } : le pétrole passe de { $old } à { $new }.
global-warming-set-region-cost = { $region } : le coût passe de { $old } $ à { $new } $.
global-warming-set-passes = Les passes d’affilée vont de { $old } à { $new }.
global-warming-set-tie-break = Pour le départage, { $who } a { $new } au lieu de { $old }.
global-warming-changes-nothing = Cela ne change rien.
global-warming-no-culprit = Il n’y a de responsable qu’après une catastrophe.
# The third drum has no last space, which is then 0.
global-warming-drum-range = { $last ->
    [0] Il peut être sur { $first } ou au-delà.
   *[other] Il peut aller de { $first } à { $last }, et 0 le retire de la piste.
}
global-warming-drums-keep-order = Les barils gardent leur ordre, chacun sur sa case. { global-warming-drum-range }
global-warming-third-drum-stays = Le troisième baril ne quitte jamais la piste.
global-warming-third-drum-is-reached = Le troisième baril ne se déclenche que s’il est atteint. Corrigez plutôt le train noir.
global-warming-rigs-in-box = Le jeu contient { $count } derricks par joueur.
global-warming-hand-is-dealt = L’arbitre distribue les cartes : une main ne peut pas être mal comptée.
global-warming-too-many-passes = La partie s’arrête après { $count } passes d’affilée.

## The camera, and the strip that it reads

global-warming-zone-play = Jeu
global-warming-zone-play-hint = Posez ici la carte jouée, face visible. Cartes bleues et Veto aussi
global-warming-two-new-cards = Deux nouvelles cartes sont dans la zone Jeu. Reprenez un instant la dernière.
global-warming-say-whose = { $card } : dites à qui elle est, et qui elle vise.
global-warming-was-it-played = { $card } : si la carte a été jouée, touchez qui l’a jouée.
global-warming-has-to-wait = { $card } : elle doit attendre.
global-warming-tap-veto = Mon Veto
global-warming-tap-free = Je libère { $who }
global-warming-tap-drew = Je l’ai piochée
global-warming-tap-on = Cible : { $target }
global-warming-tap-whose-on = { $who } → { $target }
global-warming-tap-play = La jouer

## What a card says. It is printed too, so keep it short

global-warming-headline = { $colour ->
    [action] Action
   *[event] Événement
}
global-warming-says-industry = Brûlez { $oil } de pétrole pour { $income } $. Réchauffement : { $formula }.
global-warming-says-buy = Payez { $cost } $ pour { $happiness } de bonheur.
global-warming-says-cools = Refroidit de { $cooling }.
global-warming-says-from-train = Dès le train noir sur { $train } : { $changes }
# A list of `says-change`.
global-warming-says-changes = { $changes }.
global-warming-says-change = { $what ->
    [oil] brûle { $new } de pétrole
    [income] rapporte { $new } $
    [formula] réchauffement { $new }
    [cost] coûte { $new } $
    [happiness] { $new } de bonheur
   *[cooling] refroidit de { $new }
}
global-warming-says-no-longer = Ne s’applique plus : { $says }
global-warming-says-removed = Puis elle quitte la partie.
global-warming-says-adjust = { $gains ->
    [yes] { $whom ->
        [self] Vous gagnez { $amount }.
        [chosen] Un joueur de votre choix gagne { $amount }.
        [others] Tous les autres gagnent { $amount }.
        [all] Chacun gagne { $amount }.
       *[worst_polluter] Le plus gros pollueur gagne { $amount }.
    }
   *[no] { $whom ->
        [self] Vous perdez { $amount }.
        [chosen] Un joueur de votre choix perd { $amount }.
        [others] Tous les autres perdent { $amount }.
        [all] Chacun perd { $amount }.
       *[worst_polluter] Le plus gros pollueur perd { $amount }.
    }
}
global-warming-random-cards = { $cards ->
    [one] { $cards } carte au hasard
   *[other] { $cards } cartes au hasard
}
global-warming-says-pull = { $then ->
    [keep] { $whom ->
        [self] Vous vous cédez { global-warming-random-cards }.
        [chosen] Un joueur de votre choix vous cède { global-warming-random-cards }.
        [others] Tous les autres vous cèdent { global-warming-random-cards }.
        [all] Chacun vous cède { global-warming-random-cards }.
       *[worst_polluter] Le plus gros pollueur vous cède { global-warming-random-cards }.
    }
   *[discard] { $whom ->
        [self] Vous perdez { global-warming-random-cards }.
        [chosen] Un joueur de votre choix perd { global-warming-random-cards }.
        [others] Tous les autres perdent { global-warming-random-cards }.
        [all] Chacun perd { global-warming-random-cards }.
       *[worst_polluter] Le plus gros pollueur perd { global-warming-random-cards }.
    }
}
global-warming-says-warm = { $forward ->
    [yes] Le train noir avance de { $amount }.
   *[no] Le train noir recule de { $amount }.
}
global-warming-says-move-drum = { $direction ->
    [up] { $steps ->
        [one] Avancez un baril d’une case.
        [two] Avancez un baril de 2 cases.
       *[either] Avancez un baril de 1 ou 2 cases.
    }
   *[down] { $steps ->
        [one] Reculez un baril d’une case.
        [two] Reculez un baril de 2 cases.
       *[either] Reculez un baril de 1 ou 2 cases.
    }
}
global-warming-out-of-area = { $area ->
    [america] d’Amérique
    [arabia] d’Arabie
    [europe] d’Europe
    [africa] d’Afrique
    [asia] d’Asie
    [oceania] d’Océanie
   *[anywhere] du plateau
}
global-warming-says-remove-rig = { $whom ->
    [self] Vous retirez un derrick { global-warming-out-of-area }.
    [chosen] Un joueur de votre choix retire un derrick { global-warming-out-of-area }.
    [others] Tous les autres retirent un derrick { global-warming-out-of-area }.
    [all] Chacun retire un derrick { global-warming-out-of-area }.
   *[worst_polluter] Le plus gros pollueur retire un derrick { global-warming-out-of-area }.
}
global-warming-says-rearrange = Placez ou déplacez tous vos derricks à votre gré.
global-warming-says-move-oil = Une région reçoit jusqu’à { $amount } de pétrole d’une autre.
global-warming-says-buy-down = Reculez votre train, pour { $price } $ le point.
global-warming-says-block = Un joueur de votre choix ne peut plus jouer de { global-warming-colour-cards } avant un Veto.
global-warming-says-veto = Annulez une carte rouge au moment où elle est jouée, ou restée en jeu.
global-warming-says-draw = { $cards ->
    [one] Piochez { $cards } carte.
   *[other] Piochez { $cards } cartes.
}
# The object of “take” or “play”.
global-warming-fetched = { $source ->
    [deck] { $colour ->
        [industry] la première carte industrie de la pioche
        [consumer] la première carte consommation de la pioche
        [green] la première carte verte de la pioche
       *[action] la première carte rouge de la pioche
    }
    [hand] { global-warming-a-card } de votre main
   *[discards] { global-warming-a-card } de la défausse
}
global-warming-says-fetch = { $then ->
    [keep] Prenez { global-warming-fetched }.
   *[play] Payez et jouez { global-warming-fetched }, malgré toute interdiction.
}
global-warming-says-region = { $oil } de pétrole à { $cost } $ l’unité.
global-warming-says-fields = { $same ->
    [yes] { $fields ->
        [one] { $fields } emplacement.
       *[other] { $fields } emplacements.
    }
   *[no] { $fields ->
        [one] { $fields } emplacement ({ $three } à trois joueurs).
       *[other] { $fields } emplacements ({ $three } à trois joueurs).
    }
}

## Entering a deck: its kinds of card, its warnings and the fields of a card

global-warming-kind = { $kind ->
    [industry] Cartes industrie (noires)
    [consumer] Cartes consommation (jaunes)
    [green] Cartes vertes
    [action] Cartes action (rouges)
    [event] Cartes événement (bleues)
   *[regions] Régions pétrolières
}
global-warming-warn-cards = Le jeu d’origine contient { $box } cartes en tout, et celui-ci { $cards }.
global-warming-warn-oil = Les régions commencent avec { $oil } de pétrole, mais le jeu contient { $box } jetons.
global-warming-warn-no-regions = Il n’y a pas de régions pétrolières. Le carnet de scores s’en passe, mais pas une partie arbitrée.
global-warming-warn-no-train = { $card } : la carte a des valeurs pour un symbole de train, mais pas de symbole.
global-warming-warn-idle-train = { $card } : le symbole de train ne change rien.
global-warming-warn-veto = { $card } : la carte n’est pas rouge, et ne peut donc pas servir de Veto.
global-warming-field-train = Symbole de train
global-warming-hint-train = La carte change dès que le train noir arrive ici.
global-warming-field-after-use = Après usage
global-warming-hint-after-use = Une carte qui bloque un joueur reste en jeu jusqu’à un Veto.
global-warming-choice-after-use = { $value ->
    [discard] Défausser
   *[remove] Retirer du jeu
}
global-warming-field-oil = Pétrole à payer
global-warming-field-income = Revenu
global-warming-hint-income = En dollars.
global-warming-field-operator = Dé
global-warming-hint-operator = Ajouter le nombre, ou multiplier par lui.
global-warming-choice-operator = { $value ->
    [add] Ajouter
   *[multiply] Multiplier
}
global-warming-field-number = Nombre à côté du dé
global-warming-field-cost = Coût
global-warming-hint-cost = { global-warming-hint-income }
global-warming-field-happiness = { global-warming-happiness }
global-warming-field-cooling = Refroidissement
global-warming-hint-cooling = De combien recule le train noir.
global-warming-hint-late-oil = Laissez vide si le symbole de train n’y change rien.
global-warming-field-late-oil = { global-warming-field-oil }, dès le train
global-warming-field-late-income = { global-warming-field-income }, dès le train
global-warming-hint-late-income = { global-warming-hint-late-oil }
global-warming-field-late-operator = { global-warming-field-operator }, dès le train
global-warming-hint-late-operator = { global-warming-hint-late-oil }
global-warming-field-late-number = { global-warming-field-number }, dès le train
global-warming-hint-late-number = { global-warming-hint-late-oil }
global-warming-field-late-cost = { global-warming-field-cost }, dès le train
global-warming-hint-late-cost = { global-warming-hint-late-oil }
global-warming-field-late-happiness = { global-warming-field-happiness }, dès le train
global-warming-hint-late-happiness = { global-warming-hint-late-oil }
global-warming-field-late-cooling = { global-warming-field-cooling }, dès le train
global-warming-hint-late-cooling = { global-warming-hint-late-oil }
global-warming-choice-late-operator = { global-warming-choice-operator }
global-warming-field-area = Partie du monde
global-warming-hint-area = La situe sur le plateau, et décide quelle Tornade la frappe.
global-warming-choice-area = { $value ->
    [anywhere] Partout
    [america] Amérique
    [north_america] Amérique du Nord
    [south_america] Amérique du Sud
    [europe] Europe
    [africa] Afrique
    [arabia] Arabie
    [asia] Asie
   *[oceania] Océanie
}
global-warming-field-reserves = Pétrole au départ
global-warming-field-drilling-cost = Coût d’une unité de pétrole
global-warming-hint-drilling-cost = { global-warming-hint-income }
global-warming-field-fields = Emplacements de forage
global-warming-field-fields-with-three = Emplacements à trois joueurs
global-warming-hint-fields-with-three = Laissez vide si c’est pareil.
global-warming-field-effects = Effets
global-warming-choice-effects = { $value ->
    [adjust] Gagner ou perdre
    [warm] Réchauffer
    [move_drum] Déplacer un baril
    [remove_rig] Retirer un derrick
    [rearrange_rigs] Replacer les derricks
    [move_oil] Déplacer du pétrole
    [buy_down] Racheter sa contribution
    [block] Interdire
    [veto] Veto
    [draw] Piocher
    [fetch] Chercher une carte
    [pull] Tirer au hasard
   *[manual] À la main
}
global-warming-field-when = Quand
global-warming-hint-when = Seulement pour une carte à symbole de train.
global-warming-choice-when = { $value ->
    [before_train] Avant le train
    [from_train] Dès le train
   *[always] Toujours
}
global-warming-field-who = Qui
global-warming-hint-who = « Soi » désigne qui joue ou pioche la carte.
global-warming-choice-who = { $value ->
    [self] Soi
    [chosen] Joueur choisi
    [others] Les autres
    [all] Tous
   *[worst_polluter] Plus gros pollueur
}
global-warming-field-what = Quoi
global-warming-choice-what = { $value ->
    [money] Argent
    [oil] Pétrole
    [happiness] Bonheur
   *[contribution] Contribution
}
global-warming-field-amount = Quantité
global-warming-hint-amount = Négative pour une perte.
global-warming-field-warming = { global-warming-field-amount }
global-warming-hint-warming = Négative pour le faire reculer.
global-warming-field-direction = Sens
global-warming-hint-direction = « En avant » éloigne du départ.
global-warming-choice-direction = { $value ->
    [up] En avant
   *[down] En arrière
}
global-warming-field-steps = Cases
global-warming-hint-steps = « Au choix » laisse le joueur décider.
global-warming-choice-steps = { $value ->
    [one] Une
    [two] Deux
   *[either] Au choix
}
global-warming-field-hit-area = Zone
global-warming-choice-hit-area = { global-warming-choice-area }
global-warming-field-oil-moved = Pétrole
global-warming-field-price = Dollars par point
global-warming-field-colour = Couleur
global-warming-choice-colour = { $value ->
    [industry] Industrie
    [consumer] Conso
    [green] Verte
    [action] Action
   *[event] Événement
}
global-warming-field-cards = Cartes
global-warming-field-source = Depuis
global-warming-choice-source = { $value ->
    [deck] Pioche
    [hand] Main
   *[discards] Défausse
}
global-warming-field-then = Ensuite
global-warming-hint-then = La jouer coûte le prix habituel, mais aucune interdiction ne l’empêche.
global-warming-choice-then = { $value ->
    [play] Jouer
    [discard] Défausser
   *[keep] Garder
}
global-warming-field-once-pulled = { global-warming-field-then }
global-warming-hint-once-pulled = « Garder » revient à les voler.
global-warming-choice-once-pulled = { global-warming-choice-then }
global-warming-field-text = Texte

## The house cards and regions, which are our own and not the publisher’s

card-tractor-farm = Ferme mécanisée
card-plastics-plant = Usine de plastique
card-data-centre = Centre de données
card-shipyard = Chantier naval
card-car-factory = Usine automobile
card-steelworks = Aciérie
card-cement-kiln = Cimenterie
card-air-freight = Fret aérien
card-refinery = Raffinerie
card-power-station = Centrale électrique
card-ice-cream = Crème glacée
card-street-party = Fête de quartier
card-big-television = Grand téléviseur
card-ski-holiday = Séjour au ski
card-air-conditioning = Climatisation
card-dream-house = Maison de rêve
card-ocean-cruise = Croisière
card-world-cup = Coupe du monde
card-cycle-lanes = Pistes cyclables
card-new-forest = Nouvelle forêt
card-sea-wall = Digue
card-night-trains = Trains de nuit
card-solar-roofs = Toits solaires
card-wind-farm = Parc éolien
card-veto = Veto
card-public-apathy = Apathie générale
card-emissions-trade = Marché du carbone
card-oil-strike = Nouveau gisement
card-subsidies = Subventions
card-research-grant = Bourse de recherche
card-town-meeting = Réunion publique
card-tax-windfall = Manne fiscale
card-spy = Espion
card-scandal = Scandale
card-carbon-tax = Taxe carbone
card-climate-summit = Sommet du climat
card-tornado-america = Tornade : Amérique
card-tornado-arabia = Tornade : Arabie
card-ice-caps-melt = Fonte des glaces
card-canada = Canada
card-texas = Texas
card-venezuela = Venezuela
card-north-sea = Mer du Nord
card-nigeria = Nigeria
card-saudi-arabia = Arabie saoudite
card-kuwait = Koweït
card-siberia = Sibérie

## The pages: the board

global-warming-sign = { $sign ->
    [money] argent
    [oil] pétrole
    [happiness] bonheur
    [warming] réchauffement
    [cards] cartes
   *[drum] baril
}
global-warming-dollars = { $amount } $
global-warming-of-target = { $at } sur { $target }
global-warming-your-train = votre train
global-warming-rails = Le train noir est sur { $black }. Barils sur { $drums }.
global-warming-drum-does = { $drum ->
    [0] Train noir : chacun perd une carte. Le vôtre : un derrick en moins.
    [1] Train noir : les plus gros pollueurs perdent 5, 3 et 1 de bonheur. Le vôtre : jouez vert.
   *[2] Catastrophe : +5 au responsable, le plus petit pollueur gagne.
}
global-warming-player-list = Situation
global-warming-owes-green = doit une carte verte
global-warming-map = Carte du monde
global-warming-region = { $fields ->
    [one] { $rigs ->
        [0] { $region } : { $oil } de pétrole à { $cost } $, { $fields } emplacement. Derricks : aucun
       *[other] { $region } : { $oil } de pétrole à { $cost } $, { $fields } emplacement. Derricks : { $owners }
    }
   *[other] { $rigs ->
        [0] { $region } : { $oil } de pétrole à { $cost } $, { $fields } emplacements. Derricks : aucun
       *[other] { $region } : { $oil } de pétrole à { $cost } $, { $fields } emplacements. Derricks : { $owners }
    }
}
global-warming-tip-catastrophe = La catastrophe approche. Si elle survient, le joueur dont le train est le plus en arrière gagne.
global-warming-tip-rigs = Commencez par un ou deux derricks : touchez une région au pétrole bon marché.
global-warming-tip-chain = Produisez du pétrole, brûlez-le avec une carte noire, puis dépensez l’argent en cartes jaunes et vertes.

## The pages: a hand and a turn. Buttons stand three in a row on a phone

global-warming-your-hand = Votre main
global-warming-your-hand-is-empty = Votre main est vide.
global-warming-pick-your-card = Sans caméra ? Choisir la carte
global-warming-which-card = Quelle carte ?
global-warming-name-one = Nommer 1 sur { $unknown }
global-warming-only-a-reminder = Un simple pense-bête pour vous
global-warming-photo-of-hand = Photo de la main
global-warming-forget-these = Oublier
global-warming-your-turn = À vous. Touchez une carte, une région, ou :
global-warming-their-turn = À { $who } de jouer
global-warming-produce = Produire
global-warming-draw = Piocher
global-warming-pass = Passer
global-warming-cancel = Annuler
global-warming-draw-and-discard = Piocher 3, défausser 2
global-warming-tap-running-rigs = Touchez vos régions pour changer les derricks qui produisent.
global-warming-produce-for = Produire { $oil } pour { $cost } $
global-warming-spare-rigs = Derricks en réserve : { $spare }.
global-warming-place-rig = Placer un derrick : { $region }
global-warming-which-rig = Quel derrick déplacer ?
global-warming-move-rig = Le déplacer : { $region }
global-warming-would-reach = Le train noir irait entre { $least } et { $most }.
global-warming-on-whom = Sur qui ?
global-warming-play-card = Jouer : { $card }
global-warming-tap-discards = Vos nouvelles cartes sont à la fin. Touchez celles à défausser.
global-warming-discard-these = Défausser { $picked } sur { $count }
global-warming-tap-new-rigs = Touchez des régions pour placer vos derricks.
global-warming-drill-with = { $count ->
    [one] Forer avec { $count } derrick
   *[other] Forer avec { $count } derricks
}
global-warming-tap-oil-route = Touchez la région qui perd du pétrole, puis celle qui le reçoit.
global-warming-choices = Choix
global-warming-nothing-chosen = Choisissez d’abord
global-warming-red-card = { $vetoed ->
    [yes] { $card } (Veto opposé) : { $says }
   *[no] { $card } : { $says }
}
global-warming-veto = Veto
global-warming-any-veto = Un Veto ? { $seconds }
global-warming-let-it-pass = Laisser passer ({ $seconds })
global-warming-veto-card = Veto : { $card }
global-warming-veto-frees = Veto : libérer { $who }

## The pages: the score pad

global-warming-tip-pad = Ne saisissez que les cartes qui déplacent un train, un camion ou un baril. Argent, pétrole et derricks restent sur votre plateau.
global-warming-tip-camera = Posez la carte jouée face visible devant vous et retirez la main. Défaussez-la après le bip.
global-warming-rolling = { $who } : réchauffement de { $formula }.
global-warming-whose-card = À qui est la carte ?
global-warming-other = Rouge ou bleue
global-warming-more = Plus
global-warming-enter-it = Valider
global-warming-arrow = Flèche
global-warming-arrow-way = { $way ->
    [up] Baril +
    [down] Baril −
   *[none] Sans flèche
}
global-warming-number-beside-die = Le nombre à côté du dé
global-warming-another-number = Autre nombre
global-warming-add-or-multiply = Ajouter ou multiplier
global-warming-die-operator = { $operator ->
    [multiply] Dé ×
   *[add] Dé +
}
global-warming-cooling-next = { $happiness } de bonheur. Refroidissement
global-warming-red-or-blue = Une carte rouge ou bleue
global-warming-its-colour = Sa couleur
global-warming-other-colour = { $colour ->
    [action] Carte rouge
   *[event] Carte bleue
}
global-warming-whose-pieces = Quel camion et quel train bougent, et de combien
global-warming-black-train = Train noir
global-warming-their-truck = Son camion
global-warming-their-train = Son train
global-warming-pick-known-card = Choisir une carte connue
global-warming-game-has-ended = La partie est finie
global-warming-oil-is-gone = Plus de pétrole
global-warming-everyone-passed = Tous ont passé
global-warming-count-for-tie = { $what ->
    [money] Égalité de bonheur. { $who } compte son argent.
    [oil] Égalité de bonheur. { $who } compte son pétrole.
   *[cards] Égalité de bonheur. { $who } compte ses cartes.
}
global-warming-holding = { $what ->
    [money] Argent
    [oil] Pétrole
   *[cards] Cartes
}

## Moments that the table looks up for, and the planet’s fate

global-warming-call-sabotage = Sabotage
global-warming-headline-roll = { $who } : réchauffement +{ $warming }
global-warming-headline-drum = { global-warming-drum-name } !
global-warming-headline-polluters = Deuxième baril : les pollueurs perdent du bonheur
global-warming-headline-veto = Veto !
global-warming-headline-last-call = La fin approche
global-warming-hits = { $who } frappe { $victims } avec { $card }.
global-warming-little-oil = Il ne reste que { $oil } de pétrole. Quand il sera épuisé, le peuple le plus heureux gagnera.
global-warming-last-pass = Si le prochain joueur passe, la partie s’arrête.
global-warming-fate = { $heat ->
    [lost] La planète s’effondre
    [hot] La planète survit, roussie
    [warm] La planète tient, un peu plus chaude
   *[cool] La planète reste au frais
}
global-warming-fate-lost = { $who } a poussé le train noir sur { $black }. Le bonheur ne compte plus.
global-warming-fate-held = Le train noir s’est arrêté sur { $black }, à { $short } de la catastrophe.

## The pages: what a tap explains, and the player aid

global-warming-drum-rule = { global-warming-drum-name }, sur { $at }. { global-warming-drum-does }
global-warming-about-happiness = Les cartes jaunes et vertes font avancer votre camion. Le premier à { $target } de bonheur gagne.
global-warming-about = { $what ->
    [money] L’argent paie le forage et les cartes jaunes et vertes. Les cartes noires en rapportent. On ne peut pas s’endetter.
    [oil] Vos derricks produisent du pétrole, que les cartes noires brûlent contre de l’argent.
    [cards] Piochez trois cartes, défaussez-en deux. Sept en main au plus. Une carte bleue frappe aussitôt.
   *[rigs] Un derrick occupe un emplacement libre. À chaque production, il donne un pétrole au prix de sa région.
}
global-warming-about-ban = Une interdiction empêche de jouer une couleur. Elle reste jusqu’à ce qu’un Veto la lève.
global-warming-about-pass = Vous ne faites rien. Si tous passent d’affilée, la partie s’arrête.
global-warming-no-oil-to-drill = { $rigs ->
    [0] Vous n’avez aucun derrick en place. Touchez une région.
   *[other] Plus de pétrole là où vous forez. Touchez une autre région.
}
global-warming-spare-rigs-title = Derricks en réserve
global-warming-at-stake = Au deuxième baril : { $loss } de bonheur
global-warming-aimed-at = Cible : { $who }
global-warming-aid-place = Placer un derrick
global-warming-aid-produce = Produire du pétrole
global-warming-aid-play = Jouer une carte

## The pages: the score pad’s keys

global-warming-keys = { $colour ->
    [industry] Carte noire : le nombre près du dé
    [consumer] Carte jaune : bonheur
   *[green] Carte verte : bonheur, puis refroidissement
}
global-warming-who-rolled = Réchauffement : { $formula }. Qui a obtenu quoi ?
global-warming-for-everyone = Je saisis aussi les cartes des autres
global-warming-referee-rolls = À cette table, c’est l’arbitre qui lance le dé.

## The pages: slides and tips

global-warming-slide-aim = Rendez votre peuple heureux
global-warming-slide-aim-text = Achetez du bonheur avec les cartes jaunes et vertes. Le premier camion au but gagne : 30 à deux, 25 à trois, 20 à quatre.
global-warming-slide-turn = Une action par tour
global-warming-slide-turn-text = Placez un derrick, payez un pétrole par derrick, jouez une carte, ou piochez-en trois et défaussez-en deux. D’abord, un derrick.
global-warming-slide-burn = Brûlez le pétrole
global-warming-slide-burn-text = Une carte noire rapporte gros, mais le dé réchauffe la planète. Le train noir et le vôtre avancent d’autant.
global-warming-slide-drums = Gare aux barils
global-warming-slide-drums-text = Train noir : une carte de moins sur 30, du bonheur perdu par les pollueurs sur 60. Le vôtre : un derrick sur 30, une carte verte imposée sur 60.
global-warming-slide-end-text = Sur 100, la planète s’effondre et le bonheur ne compte plus. Le responsable ajoute 5, le plus petit pollueur gagne. À égalité, tous perdent.
global-warming-slide-veto = Vite, un Veto
global-warming-slide-veto-text = { $real ->
    [yes] Les cartes rouges sont gratuites. Un Veto posé aussitôt, même hors tour, en annule une. Les bleues frappent dès la pioche.
   *[no] Les cartes rouges sont gratuites et attendent quelques secondes : le temps de toucher Veto. Les bleues frappent dès la pioche.
}
global-warming-tip-rig = Tout part du pétrole. Touchez { $region }, où il est bon marché, et placez un derrick.
global-warming-tip-produce = Touchez Produire : chaque derrick donne un pétrole, au prix de sa région. Deux derricks, le double.
global-warming-tip-burn = Jouez { $card } pour changer le pétrole en argent. Son dé avance le train noir, et le vôtre.
global-warming-tip-buy = { $card } apporte du bonheur, qui fait gagner. Gardez toujours quelques dollars pour forer.
global-warming-tip-draw = Aucune carte noire pour gagner de l’argent. Piochez-en trois, puis défaussez-en deux.
global-warming-tip-dry = Vos derricks sont à sec. Touchez { $region } pour y forer.
global-warming-tip-veto = { $real ->
    [yes] Un Veto annule une carte rouge, même hors tour. Posez-le avant l’action suivante.
   *[no] Une carte rouge n’attend que { $seconds } s. Si vous avez un Veto, touchez alors le bouton rouge en bas.
}
global-warming-tip-own-veto = Vous avez un Veto. Gardez-le pour une carte rouge qui vous nuirait.
global-warming-tip-blue = { $real ->
    [yes] Si vous piochez une carte bleue, jouez-la aussitôt. Elle peut coûter des derricks ou du bonheur.
   *[no] Des cartes bleues frappent dès qu’on les pioche. Elles peuvent coûter des derricks ou du bonheur.
}
global-warming-tip-symbol = { $card } change dès que le train noir atteint { $train }. Touchez-la pour voir.
global-warming-tip-cooling = Une carte verte fait reculer le train noir. Le vôtre ne bouge pas.
global-warming-tip-oil = Le pétrole s’épuise. Quand le dernier est produit, le peuple le plus heureux gagne.
global-warming-tip-drum = { $which ->
    [first] Quand le train noir atteint { $at }, chacun perd une carte au hasard. Jouez vos meilleures avant.
    [rig] Quand votre train atteint { $at }, vous perdez un derrick pour de bon.
    [second] Quand le train noir atteint { $at }, les plus gros pollueurs perdent 5, 3 et 1 de bonheur.
    [green] Quand votre train atteint { $at }, votre prochaine carte doit être verte. Gardez-en une.
   *[third] Sur { $at }, la planète s’effondre. +5 au responsable, le plus petit pollueur gagne. À égalité, personne.
}
global-warming-tip-begin = Placez d’abord un derrick sur du pétrole bon marché. Produisez, puis brûlez-le avec une carte noire.
global-warming-tip-keys = Quand vous jouez une carte, touchez son nombre dans sa couleur. Je dis quoi déplacer.
global-warming-tip-pad-veto = Un Veto annule une carte rouge, même hors tour. Une carte bleue se joue dès qu’elle est piochée.
global-warming-tip-arrow = Si une carte montre un baril fléché, touchez cette flèche avant son nombre.
global-warming-tip-pad-symbol = Une carte à symbole de train change dès que le train noir atteint ce nombre.
global-warming-tip-endings = La partie finit aussi au dernier pétrole, ou si tous passent. Dites-le sous « { global-warming-more } ».

## The pages: the large view

global-warming-plain-player = { $who } a { $happiness } de bonheur sur { $target }, et son train sur { $train }.
global-warming-plain-holds = Argent : { $money } $. Pétrole : { $oil }. Cartes : { $cards }.
global-warming-plain-oil = Il reste { $oil } de pétrole sur le plateau.
global-warming-plain-own-rig = Vous forez ici : { $region }. { $says }
global-warming-plain-rig = Derrick : { $where }. { $says }
global-warming-plain-blue = J’ai pioché une carte bleue
global-warming-plain-drew = J’ai pioché { $card }
global-warming-plain-discard = Défausser : { $cards }
global-warming-plain-drill = Forer : { $regions }

## The pages: the forms for corrections

global-warming-truck-and-train = Camion et train
global-warming-green-card-owed = Doit une carte verte
global-warming-its-place = Sa case
global-warming-drum = Baril
global-warming-which-drum = Quel baril
global-warming-drum-ordinal = { $drum ->
    [0] Premier
    [1] Deuxième
   *[2] Troisième
}
global-warming-set-off-by = Déclenché par
global-warming-black-set-it-off = Le train noir l’a déclenché
global-warming-who-set-it-off = { $who } l’a déclenché
global-warming-culprit = Responsable
global-warming-money-and-oil = Argent et pétrole
global-warming-rigs = Derricks
global-warming-rig = Derrick
global-warming-spare = En réserve
global-warming-a-region = Région
global-warming-which-region = Quelle région
global-warming-oil-remaining = Pétrole restant
global-warming-bans = Interdictions
global-warming-blocked = Interdit
global-warming-colour-is-blocked = Les { global-warming-colour-cards } sont interdites
global-warming-turn = Tour
global-warming-passes-in-a-row = Passes d’affilée
global-warming-hand = Main
global-warming-cards-in-hand = Cartes en main
global-warming-tie-break = Départage
global-warming-they-have = Quantité

## The pages: the rules in brief, and setting up

global-warming-guide-aim = Le but
global-warming-guide-aim-text = Rendez votre peuple heureux avant les autres : 30 de bonheur à deux, 25 à trois, 20 à quatre.
global-warming-guide-turn = À votre tour, une seule action
global-warming-guide-turn-text = Placez un derrick. Ou produisez du pétrole avec vos derricks. Ou jouez une carte. Ou piochez trois cartes et défaussez-en deux. Ou passez. Une main compte sept cartes au plus.
global-warming-guide-chain = La chaîne
global-warming-guide-chain-text = Les derricks donnent du pétrole. Les cartes industrie, noires, le brûlent contre de l’argent et réchauffent la planète selon le dé. Les cartes consommation, jaunes, et les vertes changent l’argent en bonheur, et les vertes refroidissent.
global-warming-guide-trains = Les trains
global-warming-guide-trains-text = Le train noir est le réchauffement de tous, et votre train en est votre part.
global-warming-guide-first-drum = Le premier baril, sur 30
global-warming-guide-first-drum-text = Quand le train noir y arrive, chacun perd une carte. Quand c’est le vôtre, vous perdez un derrick.
global-warming-guide-second-drum = Le deuxième baril, sur 60
global-warming-guide-second-drum-text = Quand le train noir y arrive, les trois plus gros pollueurs perdent 5, 3 et 1 de bonheur. Quand c’est le vôtre, votre prochaine carte doit être verte ou, si vous n’en avez pas, permettre d’en obtenir une.
global-warming-guide-catastrophe = Je vous l’avais bien dit
global-warming-guide-catastrophe-text = Si le train noir atteint le dernier baril, le bonheur ne compte plus. Le responsable ajoute 5, et le plus petit pollueur gagne. En cas d’égalité, tout le monde perd.
global-warming-guide-endings = Autres fins
global-warming-guide-endings-text = La partie finit aussi quand il n’y a plus de pétrole sur le plateau, ou quand tous passent d’affilée. Le peuple le plus heureux gagne. On départage à l’argent, puis au pétrole, puis aux cartes.
global-warming-guide-red-and-blue = Rouge et bleu
global-warming-guide-red-and-blue-text = Les cartes rouges sont gratuites, et un Veto en annule une. Un événement bleu se joue dès qu’il est pioché.
global-warming-guide-house-cards = Nos cartes
global-warming-guide-house-cards-text = Sans cartes ou avec un jeu imprimé, vous jouez avec nos cartes et notre plateau maison. Ce ne sont pas ceux de l’éditeur.
global-warming-set-up-deal = Mettez de côté les quatre cartes bleues. Mélangez le reste et donnez-en cinq à chacun.
global-warming-set-up-blue = Mélangez une carte bleue dans la pioche. Chaque fois qu’une est piochée, mettez la suivante sur la défausse.
global-warming-set-up-strip = Avec une caméra, posez la bande Jeu dessous.
global-warming-set-up-oil = { $players ->
    [3] Empilez le pétrole sur les régions. L’Arabie saoudite n’a que trois emplacements.
   *[other] Empilez le pétrole sur les régions.
}
global-warming-set-up-tracks = Placez trains et camions sur 0, et les barils sur 30, 60 et 100.
global-warming-set-up-money = Chaque joueur marque 5 $ avec l’un de ses cinq derricks.
