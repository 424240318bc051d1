call-read = Carte lue
call-illegal = Interdit
call-ready = Prêt
call-game-over = Fin de partie
no-such-timer = Ce chronomètre ne tourne pas.
card-described = Une carte a été décrite à l’arbitre.
game-is-over = La partie est terminée.
learns-no-cards = Aucune carte ne peut être décrite à cette table.
winners = { $count ->
    [0] Personne ne gagne.
    [1] { $winners } gagne.
   *[other] { $winners } se partagent la victoire.
}
namesake = { $name } ({ $mark })
no-such-seat = Cette table a les places 0 à { $last }.
correction-line = Correction : { $reason }
correction-made = Correction : { $what } Motif : { $reason }
correction-gains = { $points ->
    [one] { $who } gagne { $points } point.
   *[other] { $who } gagne { $points } points.
}
correction-loses = { $points ->
    [one] { $who } perd { $points } point.
   *[other] { $who } perd { $points } points.
}
correction-turn = C’est { $after } qui joue, et non { $before }.
way-no-cards = Pas de cartes
way-no-cards-hint = L’arbitre distribue, et vous jouez sur vos téléphones.
no-score-pad = { $game } n’a pas de carnet de scores.
players-range = { $game } se joue de { $least } à { $most }.
first-range = Pour « first », choisissez une place de 0 à { $last }.
no-such-pile = { $count ->
    [0] Aucune pile de { $game } ne peut être « real ».
   *[other] Pour « real », { $game } n’a que { $piles }.
}
file-is-newer = { $file } vient d’une version plus récente de Tabletop Companion. Faites la mise à jour pour l’ouvrir.
file-does-not-open = Impossible d’ouvrir { $file } : { $cause }
storage-failed = Le stockage de l’arbitre a échoué ({ $cause }) : rien n’a changé.
table-is-damaged = La sauvegarde de cette table est endommagée. Les autres tables ne sont pas touchées.
table-was-deleted = Cette table a été supprimée.
undo-older-rules = Cette partie a commencé avec d’anciennes règles : faites plutôt une correction.
undone = Annulé : { $what }
taken-back-by-newer-rules = Depuis une mise à jour, l’arbitre ne peut plus suivre les derniers coups. Ils sont annulés : comparez l’écran avec la table.
changed-meanwhile = Cela vient d’être modifié, peut-être depuis un autre téléphone. Vérifiez avant de valider.
needs-javascript = Tabletop Companion a besoin de JavaScript.
go-home = Aller à l’accueil
