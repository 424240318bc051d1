call-read = Karte gelesen
call-illegal = Nicht erlaubt
call-ready = Bereit
call-game-over = Spielende
no-such-timer = Diese Uhr läuft nicht.
card-described = Dem Schiedsrichter wurde eine Karte beschrieben.
game-is-over = Das Spiel ist vorbei.
learns-no-cards = An diesem Tisch lassen sich keine Karten beschreiben.
winners = { $count ->
    [0] Niemand gewinnt.
    [1] { $winners } gewinnt.
   *[other] { $winners } teilen sich den Sieg.
}
namesake = { $name } ({ $mark })
no-such-seat = Dieser Tisch hat die Plätze 0 bis { $last }.
correction-line = Korrektur: { $reason }
correction-made = Korrektur: { $what } Grund: { $reason }
correction-gains = { $points ->
    [one] { $who } erhält { $points } Punkt.
   *[other] { $who } erhält { $points } Punkte.
}
correction-loses = { $points ->
    [one] { $who } verliert { $points } Punkt.
   *[other] { $who } verliert { $points } Punkte.
}
correction-turn = Am Zug ist { $after } statt { $before }.
way-no-cards = Keine Karten
way-no-cards-hint = Der Schiedsrichter gibt, und ihr spielt auf euren Handys.
no-score-pad = Für { $game } gibt es keinen Wertungsblock.
players-range = { $game } ist für { $least } bis { $most } Personen.
first-range = Wähle für „first“ einen Platz von 0 bis { $last }.
no-such-pile = { $count ->
    [0] In { $game } kann kein Stapel „real“ sein.
   *[other] Für „real“ hat { $game } nur { $piles }.
}
file-is-newer = { $file } stammt von einem neueren Tabletop Companion. Aktualisiere, um die Datei zu öffnen.
file-does-not-open = { $file } lässt sich nicht öffnen: { $cause }
storage-failed = Der Speicher des Schiedsrichters hat versagt ({ $cause }). Es wurde nichts geändert.
table-is-damaged = Der Spielstand dieses Tisches ist beschädigt. Andere Tische sind nicht betroffen.
table-was-deleted = Dieser Tisch wurde gelöscht.
undo-older-rules = Dieses Spiel begann mit älteren Regeln. Nutze stattdessen eine Korrektur.
undone = Zurückgenommen: { $what }
taken-back-by-newer-rules = Seit einer Aktualisierung kann der Schiedsrichter den letzten Zügen nicht folgen. Sie wurden zurückgenommen: Vergleicht den Bildschirm mit dem Tisch.
changed-meanwhile = Das wurde gerade geändert, vielleicht auf einem anderen Handy. Schau noch einmal hin, bevor du es einträgst.
needs-javascript = Tabletop Companion braucht JavaScript.
go-home = Zur Startseite
