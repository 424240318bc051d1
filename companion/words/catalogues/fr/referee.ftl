### Model-translated, and not reviewed by a native speaker.

## The buzzer

call-read = Carte lue
call-illegal = Interdit
call-ready = Prêt
call-game-over = Fin de partie

## Every game

no-such-timer = Ce chronomètre ne tourne pas.
card-described = Une carte a été décrite à l’arbitre.
game-is-over = La partie est terminée.
learns-no-cards = Aucune carte ne peut être décrite à cette table.
winners = { $count ->
    [0] Personne ne gagne.
    [1] { $winners } gagne.
   *[other] { $winners } se partagent la victoire.
}
no-such-seat = Cette table a les places 0 à { $last }.
correction-line = Correction : { $reason }
correction-made = Correction : { $what } Motif : { $reason }
correction-gains = { $points ->
    [one] { $who } gagne { $points } point.
   *[other] { $who } gagne { $points } points.
}
correction-loses = { $points ->
    [one] { $who } perd { $points } point.
   *[other] { $who } perd { $points } points.
}
correction-turn = C’est { $after } qui joue, et non { $before }.

## Opening a table

way-no-cards = Pas de cartes
way-no-cards-hint = L’arbitre distribue, et vous jouez sur vos téléphones.
no-score-pad = { $game } n’a pas de carnet de scores.
players-range = { $game } se joue de { $least } à { $most }.
first-range = Pour « first », choisissez une place de 0 à { $last }.
no-such-pile = { $count ->
    [0] Aucune pile de { $game } ne peut être « real ».
   *[other] Pour « real », { $game } n’a que { $piles }.
}

## Storage

file-is-newer = { $file } vient d’une version plus récente de Tabletop Companion. Faites la mise à jour pour l’ouvrir.
file-does-not-open = Impossible d’ouvrir { $file } : { $cause }
storage-failed = Le stockage de l’arbitre a échoué ({ $cause }) : rien n’a changé.
table-is-damaged = La sauvegarde de cette table est endommagée. Les autres tables ne sont pas touchées.
table-was-deleted = Cette table a été supprimée.

## Taking back

undo-older-rules = Cette partie a commencé avec d’anciennes règles : faites plutôt une correction.
undone = Annulé : { $what }
taken-back-by-newer-rules = Depuis une mise à jour, l’arbitre ne peut plus suivre les derniers coups. Ils sont annulés : comparez l’écran avec la table.
changed-meanwhile = Cela vient d’être modifié, peut-être depuis un autre téléphone. Vérifiez avant de valider.

## Pages that have no script

needs-javascript = Tabletop Companion a besoin de JavaScript.
go-home = Aller à l’accueil

## Questions and moves

bad-shuffle = Un mélange rend les mêmes cartes.
answered-already = Cette question a déjà reçu une réponse.
no-such-choice = Ce choix n’est pas proposé.
not-started = La partie n’a pas encore commencé.
game-is-paused = La partie est en pause.
read-by-camera = Lu par la caméra.
who-starts = { $who } commence.
bot-plays-for-you = Un bot joue pour vous. Reprenez d’abord votre place.
describe-only-real = Seule une vraie carte de ce jeu peut être décrite à l’arbitre.
reopening-after-rematch = Cela relancerait cette partie, dont la revanche est déjà ouverte.
reopening-after-debrief = Cela relancerait la partie, or le bilan a montré toutes les mains. Utilisez « Annuler », que tout le monde doit accepter.
no-game-under-way = Aucune partie n’est en cours.
pause-is-hosts = Seul l’hôte peut mettre la partie en pause, ou lever sa pause.
onlooker = { $whole_table ->
    [yes] Le propriétaire a regardé l’image de la table prise par la caméra.
   *[no] Le propriétaire a regardé l’image des zones prise par la caméra.
}

## Undo

nothing-to-undo = Il n’y a rien à annuler.
undo-moved-on = La partie a avancé entre-temps. Revoyez ce qui serait annulé.
undo-needs-the-connected = Il faut d’abord l’accord de tous ceux qui sont connectés.
undone-without = { $count ->
    [one] { $names } n’était pas là pour donner son avis.
   *[other] { $names } n’étaient pas là pour donner leur avis.
}

## Seats

unknown-token = Ce jeton n’est pas de cette table.
seat-is-free = Personne n’occupe cette place.
pad-has-no-bots = Un carnet de scores ne suit pas les tours : il n’a donc pas de bots.
every-seat-taken = Toutes les places sont prises.
bad-seat-order = Dans « order », citez une fois chaque place de 0 à { $last }.
bad-place = Pour « place », donnez deux fractions de l’image, chacune de 0 à 1.
place-is-taken = { $who } est déjà là. Choisissez un endroit à côté.
seats-still-free = Remplissez d’abord toutes les places. Encore libres : { $count }.
real-cards-need-a-person = Il faut au moins une personne pour déplacer de vraies cartes.
game-has-started = La partie a commencé.
seat-has-no-person = Aucune personne n’occupe cette place.
only-they-can-leave = { $name } est en ligne : personne d’autre ne peut céder sa place à un bot.
bot-plays-on = Un bot remplace { $who }.
no-bot-plays-for-you = Aucun bot ne joue pour vous.
player-is-back = { $who } est de retour.
host-must-be-a-player = Choisissez l’hôte parmi les joueurs.
new-host = { $who } est maintenant l’hôte.

## Claims and votes

seat-is-being-claimed = Quelqu’un demande déjà la place qu’occupe { $who }. La table répond d’abord.
decided-already = C’est déjà décidé.
claim-needs-another = Cet appareil a demandé la place : quelqu’un d’autre doit accepter.
claim-needs-a-player = Seuls les joueurs peuvent l’accepter.
seat-moves = { $shared ->
    [yes] { $old } passe sur le même appareil que { $names }.
   *[no] { $old } passe sur un autre téléphone.
}
seat-taken-over = { $shared ->
    [yes] { $new } remplace { $old }, sur le même appareil que { $names }.
   *[no] { $new } remplace { $old }, sur un autre téléphone.
}
claim-agreed = { $count ->
    [0] Personne d’autre n’était en ligne.
    [one] { $names } a accepté.
   *[other] { $names } ont accepté.
}
host-says-no = { $to ->
    [undo] L’hôte refuse l’annulation.
    [seat] L’hôte refuse le changement de place.
    [host] L’hôte refuse de changer d’hôte.
   *[end] L’hôte refuse d’arrêter la partie.
}
player-says-no = { $to ->
    [undo] { $name } refuse l’annulation.
    [seat] { $name } refuse le changement de place.
    [host] { $name } refuse de changer d’hôte.
   *[end] { $name } refuse d’arrêter la partie.
}
finish-the-count = La partie est déjà finie. Terminez le décompte.
deciding-something-else = La table décide d’autre chose. Répondez d’abord à cela.

## Tables

finish-before-rematch = Terminez d’abord cette partie.
no-such-game = Ce jeu n’existe pas. Au choix : { $games }.
no-such-table = Aucune table ne porte ce code.
end-before-deleting = Terminez cette partie avant de la supprimer.
game-is-newer = Cette partie vient d’une version plus récente de Tabletop Companion. Faites la mise à jour pour l’ouvrir.
box-was-taken = Le propriétaire a retiré la caméra et le boîtier à cette table.
debrief-once-over = Le bilan montre tous les secrets : il s’ouvre une fois la partie finie.
record-once-over = Le relevé contient tous les secrets : il n’est remis qu’une fois la partie finie.
no-such-frame = Cette partie a les images 0 à { $last }.
csv-step = étape
csv-what-happened = ce qui s’est passé
csv-warming = réchauffement
story-lead = { $alone ->
    [yes] { $for_good ->
        [yes] En tête pour de bon : { $who }.
       *[no] Désormais en tête : { $who }.
    }
   *[no] { $who } se partagent la tête.
}
story-planet = { $label } : de { $before } à { $after }.
demo-was-replaced = Cette démonstration est terminée.
game-has-no-camera = Aucune caméra ne suit { $game }.

## Classes

class-size = Pour ce jeu, une classe compte de { $least } à { $most } élèves.
class-is-full = Il ne reste aucune place, même de bot. Rejoignez un camarade et jouez ensemble sur son téléphone.
class-no-room = La table { $number } n’a plus de place.
class-no-teams = { $game } ne se joue pas en équipes au projecteur.
class-evened-out = { $count ->
    [one] Un élève change de table, pour que personne ne reste seul avec les bots. Regardez vos téléphones !
   *[other] { $count } élèves changent de table, pour que personne ne reste seul avec les bots. Regardez vos téléphones !
}
takes-bots-seat = { $who } remplace le bot { $bot }.
teacher-gives-seat-to-bot = Le professeur a confié une place au bot { $bot }.
no-such-class = Aucune classe ne porte ce code.
class-table-waits = La table { $number } attend. { $why }
class-too-few = Il lui faut { $least } joueurs et elle en a { $count } : un carnet de scores n’a pas de bots.
teacher-only = Seul le professeur peut le faire.
teacher-is-host = Dans une classe, l’hôte est le professeur.

## Who may ask

send-a-token = Envoyez un jeton, sous la forme `Authorization: Bearer TOKEN`.
host-has-no-seat = Le jeton de l’hôte n’a pas de place : il ne joue donc aucun coup.
host-only = Seul l’hôte peut le faire.
needs-the-pin = Il faut le code PIN du propriétaire.
wrong-pin = Ce n’est pas le code PIN du propriétaire. Il se trouve dans le fichier « pin » du dossier de données.
another-site = La page d’un autre site ne peut pas agir à cette table.

## Requests

referee-failed = L’arbitre a échoué. Son journal indique où.
view-failed = L’arbitre ne peut pas afficher cette table. Rien n’est perdu.
too-many-streams = L’arbitre sert au plus { $most } pages à la fois.
too-many-uploads = L’arbitre accepte { $most } fichiers ou { $size } Mo à la fois. Réessayez.
request-too-large = { $unit ->
    [mega] Cela dépasse { $size } Mo, le maximum que l’arbitre accepte. Envoyez un fichier plus petit.
   *[kilo] Cette requête ne peut pas dépasser { $size } Ko.
}
request-broke-off = La requête a été interrompue.
stopped-before-request = L’arbitre s’est arrêté avant l’arrivée de la requête.
request-too-slow = La requête a mis plus de { $seconds } s à arriver.
body-is-not-json = Le corps n’est pas du JSON : { $cause }.
no-such-picture = Cette image n’existe pas.
no-such-route = { $status ->
    [404] Il n’y a rien à cette adresse.
    [405] Cette adresse n’accepte pas cette méthode.
   *[other] L’arbitre ne peut pas répondre à cette requête.
}
rate-limit = { $what ->
    [tokens] Plus de { $most } jetons erronés en une minute. Attendez, puis réessayez.
    [pins] Plus de { $most } codes PIN erronés en une minute. Attendez, puis réessayez.
    [claims] Plus de { $most } demandes de place en une minute. Attendez, puis réessayez.
    [photos] Plus de { $most } photos en une minute. Attendez, puis réessayez.
    [tables] Plus de { $most } nouvelles tables en une minute. Attendez, puis réessayez.
    [frames] Plus de { $most } images en une minute. Attendez, puis réessayez.
    [heartbeats] Plus de { $most } signaux de présence en une minute. Attendez, puis réessayez.
   *[requests] Plus de { $most } requêtes en une minute. Attendez, puis réessayez.
}

## The titles of the pages

page-title-class = Pour une classe
page-title-history = Parties passées
page-title-decks = Vos jeux de cartes
page-title-camera = Réglage de la caméra
page-title-box = Boîtier et sauvegardes

## What is wrong with an input. `$field` is its name, as a program would send it

not-a-text-file = Ce n’est pas un fichier texte.
one-line-only = Tenez-vous-en à une ligne, sans caractères de contrôle.
fault = { $reason ->
    [missing] { $field } : valeur manquante.
    [unknown] { $field } : nom inconnu ici. Vérifiez l’orthographe.
    [more_than] { $field } doit dépasser { $limit }.
    [at_least] { $field } doit valoir au moins { $limit }.
    [less_than] { $field } doit valoir moins de { $limit }.
    [at_most] { $field } doit valoir au plus { $limit }.
    [steps] { $field } doit aller de { $limit } en { $limit }.
    [too_few] { $field } : il en faut au moins { $limit }.
    [too_many] { $field } : il en faut au plus { $limit }.
    [empty] { $field } ne peut pas rester vide.
    [too_long] { $field } ne peut pas dépasser { $limit } caractères.
    [letter] { $field } contient un caractère interdit.
    [choice] { $field } doit valoir { $limit }.
    [json] { $field } n’est pas du JSON.
    [whole] { $field } doit être un nombre entier.
    [number] { $field } doit être un nombre.
    [switch] { $field } doit valoir true ou false.
    [text] { $field } doit être du texte.
    [list] { $field } doit être une liste.
    [fields] { $field } doit être un ensemble de champs nommés.
   *[other] { $field } : valeur interdite.
}
fault-explained = { $field } : { $why }
fault-within = Dans { $place } : { $fault }
fault-field = « { $name } »
fault-item = { $list } nº { $number }
fault-input = { $what ->
    [move] Le coup
    [correction] La correction
    [options] Le bloc « options »
    [position] La position
    [card] La carte
    [deck] Le jeu de cartes
    [body] Le corps
   *[other] La saisie
}

## The next game

next-game-chosen = Le prochain jeu est déjà choisi : { $game }.
class-keeps-its-game = Toutes les tables d’une classe jouent au même jeu. Ouvrez une autre classe pour en changer.
