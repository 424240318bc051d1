call-read = Kortti luettu
call-illegal = Ei sallittu
call-ready = Valmis
call-game-over = Peli päättyi
no-such-timer = Tuo kello ei ole käynnissä.
card-described = Tuomarille kuvailtiin kortti.
game-is-over = Peli on päättynyt.
learns-no-cards = Tässä pöydässä ei voi kuvailla kortteja.
winners = { $count ->
    [0] Kukaan ei voita.
    [1] { $winners } voittaa.
   *[other] { $winners } jakavat voiton.
}
namesake = { $name } ({ $mark })
no-such-seat = Tässä pöydässä on paikat 0–{ $last }.
correction-line = Korjaus: { $reason }
correction-made = Korjaus: { $what } Syy: { $reason }
correction-gains = { $points ->
    [one] { $who } saa { $points } pisteen.
   *[other] { $who } saa { $points } pistettä.
}
correction-loses = { $points ->
    [one] { $who } menettää { $points } pisteen.
   *[other] { $who } menettää { $points } pistettä.
}
correction-turn = Vuorossa on { $after } eikä { $before }.
way-no-cards = Ei kortteja
way-no-cards-hint = Tuomari jakaa, ja te pelaatte puhelimilla.
no-score-pad = Pelissä { $game } ei ole pistelehtiötä.
players-range = { $game } on { $least }–{ $most } pelaajan peli.
first-range = Valitse kohtaan ”first” paikka väliltä 0–{ $last }.
no-such-pile = { $count ->
    [0] Pelissä { $game } mikään pino ei voi olla ”real”.
   *[other] Pelissä { $game } kohtaan ”real” käyvät vain { $piles }.
}
file-is-newer = Tiedoston { $file } on kirjoittanut uudempi Tabletop Companion. Päivitä, niin voit avata sen.
file-does-not-open = Tiedostoa { $file } ei voi avata: { $cause }
storage-failed = Tuomarin tallennus epäonnistui ({ $cause }), joten mikään ei muuttunut.
table-is-damaged = Tämän pöydän tallennus on vioittunut. Muut pöydät ovat kunnossa.
table-was-deleted = Tuo pöytä on poistettu.
undo-older-rules = Peli alkoi vanhemmilla säännöillä, joten tee sen sijaan korjaus.
undone = Kumottu: { $what }
taken-back-by-newer-rules = Päivityksen jälkeen tuomari ei pysty seuraamaan pelin viimeisiä siirtoja. Ne on kumottu: verratkaa näyttöä pöytään.
changed-meanwhile = Tätä muutettiin juuri, ehkä toisella puhelimella. Katso uudelleen ennen kuin kirjaat.
needs-javascript = Tabletop Companion tarvitsee JavaScriptin.
go-home = Siirry etusivulle
