### Model-translated, and not reviewed by a native speaker.

## The buzzer

call-read = Kortti luettu
call-illegal = Ei sallittu
call-ready = Valmis
call-game-over = Peli päättyi

## Every game

no-such-timer = Tuo kello ei ole käynnissä.
card-described = Tuomarille kuvailtiin kortti.
game-is-over = Peli on päättynyt.
learns-no-cards = Tässä pöydässä ei voi kuvailla kortteja.
winners = { $count ->
    [0] Kukaan ei voita.
    [1] { $winners } voittaa.
   *[other] { $winners } jakavat voiton.
}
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

## Opening a table

way-no-cards = Ei kortteja
way-no-cards-hint = Tuomari jakaa, ja te pelaatte puhelimilla.
no-score-pad = Pelissä { $game } ei ole pistelehtiötä.
players-range = { $game } on { $least }–{ $most } pelaajan peli.
first-range = Valitse kohtaan ”first” paikka väliltä 0–{ $last }.
no-such-pile = { $count ->
    [0] Pelissä { $game } mikään pino ei voi olla ”real”.
   *[other] Pelissä { $game } kohtaan ”real” käyvät vain { $piles }.
}

## Storage

file-is-newer = Tiedoston { $file } on kirjoittanut uudempi Tabletop Companion. Päivitä, niin voit avata sen.
file-does-not-open = Tiedostoa { $file } ei voi avata: { $cause }
storage-failed = Tuomarin tallennus epäonnistui ({ $cause }), joten mikään ei muuttunut.
table-is-damaged = Tämän pöydän tallennus on vioittunut. Muut pöydät ovat kunnossa.
table-was-deleted = Tuo pöytä on poistettu.

## Taking back

undo-older-rules = Peli alkoi vanhemmilla säännöillä, joten tee sen sijaan korjaus.
undone = Kumottu: { $what }
taken-back-by-newer-rules = Päivityksen jälkeen tuomari ei pysty seuraamaan pelin viimeisiä siirtoja. Ne on kumottu: verratkaa näyttöä pöytään.
changed-meanwhile = Tätä muutettiin juuri, ehkä toisella puhelimella. Katso uudelleen ennen kuin kirjaat.

## Pages that have no script

needs-javascript = Tabletop Companion tarvitsee JavaScriptin.
go-home = Siirry etusivulle

## Questions and moves

bad-shuffle = Sekoituksen jälkeen korttien on oltava samat.
answered-already = Kysymykseen on jo vastattu.
no-such-choice = Se ei ole vaihtoehtojen joukossa.
not-started = Peli ei ole vielä alkanut.
game-is-paused = Peli on tauolla.
read-by-camera = Kameran lukema.
who-starts = { $who } aloittaa.
bot-plays-for-you = Botti pelaa puolestasi. Ota ensin paikkasi takaisin.
describe-only-real = Tuomarille voi kuvailla vain tämän pelin oikean kortin.
reopening-after-rematch = Se jatkaisi tätä peliä, mutta uusintapeli on jo avattu.
reopening-after-debrief = Se jatkaisi peliä, mutta jälkipuinti on jo näyttänyt kaikkien kädet. Kumoa sen sijaan: siihen tarvitaan kaikkien suostumus.
no-game-under-way = Peli ei ole käynnissä.
pause-is-hosts = Vain isäntä voi keskeyttää pelin tai lopettaa isännän tauon.
onlooker = { $whole_table ->
    [yes] Omistaja on katsonut kameran kuvaa pöydästä.
   *[no] Omistaja on katsonut kameran kuvaa vyöhykkeistä.
}

## Undo

nothing-to-undo = Kumottavaa ei ole.
undo-moved-on = Peli on edennyt sillä välin. Katso uudelleen, mitä kumottaisiin.
undo-needs-the-connected = Ensin kaikkien yhteydessä olevien on suostuttava.
undone-without = { $count ->
    [one] { $names } oli poissa, eikä häneltä kysytty.
   *[other] { $names } olivat poissa, eikä heiltä kysytty.
}

## Seats

unknown-token = Tuo tunniste ei kuulu tälle pöydälle.
seat-is-free = Sillä paikalla ei istu kukaan.
pad-has-no-bots = Pistelehtiö ei seuraa vuoroja, joten siinä ei ole botteja.
every-seat-taken = Kaikki paikat on varattu.
bad-seat-order = Luettele kohdassa ”order” jokainen paikka 0–{ $last } kerran.
bad-place = Anna kohtaan ”place” kaksi kuvan osuutta, kumpikin väliltä 0–1.
place-is-taken = { $who } istuu siinä. Valitse kohta vierestä.
seats-still-free = Täyttäkää ensin kaikki paikat. Vapaana vielä { $count }.
real-cards-need-a-person = Oikeita kortteja siirtämään tarvitaan ainakin yksi ihminen.
game-has-started = Peli on alkanut.
seat-has-no-person = Sillä paikalla ei istu ihminen.
only-they-can-leave = { $name } on yhteydessä, joten vain hän voi antaa paikkansa botille.
bot-plays-on = { $who } lähti, ja botti jatkaa hänen paikallaan.
no-bot-plays-for-you = Botti ei pelaa puolestasi.
player-is-back = { $who } on palannut.
host-must-be-a-player = Valitse isännäksi joku pelaajista.
new-host = { $who } on nyt isäntä.

## Claims and votes

seat-is-being-claimed = Joku pyytää jo paikkaa, jolla { $who } istuu. Pöytä vastaa ensin siihen.
decided-already = Asia on jo päätetty.
claim-needs-another = Paikkaa pyydettiin tältä laitteelta, joten jonkun muun on suostuttava.
claim-needs-a-player = Vain pelaajat voivat suostua siihen.
seat-moves = { $shared ->
    [yes] { $old } jatkaa samalla laitteella kuin { $names }.
   *[no] { $old } jatkaa toisella puhelimella.
}
seat-taken-over = { $shared ->
    [yes] { $old } lähtee, ja { $new } jatkaa hänen paikallaan samalla laitteella kuin { $names }.
   *[no] { $old } lähtee, ja { $new } jatkaa hänen paikallaan toisella puhelimella.
}
claim-agreed = { $count ->
    [0] Kukaan muu ei ollut yhteydessä.
    [one] { $names } suostui.
   *[other] { $names } suostuivat.
}
host-says-no = { $to ->
    [undo] Isäntä ei suostu kumoamiseen.
    [seat] Isäntä ei suostu paikan vaihtoon.
    [host] Isäntä ei suostu isännän vaihtoon.
   *[end] Isäntä ei halua lopettaa peliä.
}
player-says-no = { $to ->
    [undo] { $name } ei suostu kumoamiseen.
    [seat] { $name } ei suostu paikan vaihtoon.
    [host] { $name } ei suostu isännän vaihtoon.
   *[end] { $name } ei halua lopettaa peliä.
}
finish-the-count = Peli on jo päättynyt. Laskekaa pisteet loppuun.
deciding-something-else = Pöytä päättää parhaillaan muusta. Vastaa ensin siihen.

## Tables

finish-before-rematch = Pelatkaa ensin tämä peli loppuun.
no-such-game = Sellaista peliä ei ole. Vaihtoehdot: { $games }.
no-such-table = Sillä koodilla ei ole pöytää.
end-before-deleting = Lopeta peli ennen kuin poistat sen.
game-is-newer = Pelin on tallentanut uudempi Tabletop Companion. Päivitä, niin voit avata sen.
box-was-taken = Omistaja otti kameran ja laitteen pois tämän pöydän käytöstä.
debrief-once-over = Jälkipuinti näyttää kaikki salaisuudet, joten se aukeaa vasta pelin päätyttyä.
record-once-over = Pöytäkirjassa on kaikki salaisuudet, joten sen saa vasta pelin päätyttyä.
no-such-frame = Tässä pelissä on ruudut 0–{ $last }.
csv-step = askel
csv-what-happened = mitä tapahtui
csv-warming = lämpeneminen
story-lead = { $alone ->
    [yes] { $for_good ->
        [yes] { $who } siirtyy johtoon lopullisesti.
       *[no] { $who } siirtyy johtoon.
    }
   *[no] { $who } jakavat johdon.
}
story-planet = { $label }: ennen { $before }, nyt { $after }.
demo-was-replaced = Tämä esittely on päättynyt.
game-has-no-camera = Kamera ei seuraa peliä { $game }.

## Classes

class-size = Tässä pelissä luokassa on { $least }–{ $most } oppilasta.
class-is-full = Paikkoja ei ole jäljellä, ei bottienkaan. Mene luokkakaverin viereen ja pelatkaa yhdessä hänen puhelimellaan.
class-no-room = Pöydässä { $number } ei ole tilaa.
class-no-teams = Peliä { $game } ei voi pelata joukkueina projektorilla.
class-evened-out = { $count ->
    [one] Yksi oppilas sai uuden pöydän, jottei kukaan jää yksin bottien kanssa. Katsokaa puhelimianne!
   *[other] { $count } oppilasta sai uuden pöydän, jottei kukaan jää yksin bottien kanssa. Katsokaa puhelimianne!
}
takes-bots-seat = { $who } jatkaa botin { $bot } tilalla.
teacher-gives-seat-to-bot = Opettaja antoi yhden paikan botille { $bot }.
no-such-class = Sillä koodilla ei ole luokkaa.
class-table-waits = Pöytä { $number } odottaa. { $why }
class-too-few = Pelaajia tarvitaan { $least }, ja heitä on { $count }: pistelehtiössä ei ole botteja.
teacher-only = Vain opettaja voi tehdä sen.
teacher-is-host = Luokassa isäntänä on opettaja.

## Who may ask

send-a-token = Lähetä tunniste muodossa `Authorization: Bearer TOKEN`.
host-has-no-seat = Isännän tunnisteella ei ole paikkaa, joten sillä ei tehdä siirtoja.
host-only = Vain isäntä voi tehdä sen.
needs-the-pin = Siihen tarvitaan omistajan PIN-koodi.
wrong-pin = Se ei ole omistajan PIN-koodi. Koodi on datakansion tiedostossa ”pin”.
another-site = Toisen sivuston sivu ei voi toimia tässä pöydässä.

## Requests

referee-failed = Tuomari epäonnistui siinä. Loki kertoo, missä.
view-failed = Tuomari ei pysty näyttämään tätä pöytää. Mitään ei ole menetetty.
too-many-streams = Tuomari palvelee enintään { $most } sivua kerrallaan.
too-many-uploads = Tuomari ottaa vastaan { $most } tiedostoa tai { $size } Mt kerrallaan. Yritä uudelleen.
request-too-large = { $unit ->
    [mega] Tuomari ottaa vastaan enintään { $size } Mt. Lähetä pienempi tiedosto.
   *[kilo] Pyyntö saa olla enintään { $size } kt.
}
request-broke-off = Pyyntö katkesi.
stopped-before-request = Tuomari pysähtyi ennen kuin pyyntö ehti perille.
request-too-slow = Pyynnön saapuminen kesti yli { $seconds } s.
body-is-not-json = Sisältö ei ole JSON-muotoista: { $cause }.
no-such-picture = Sellaista kuvaa ei ole.
no-such-route = { $status ->
    [404] Tuossa osoitteessa ei ole mitään.
    [405] Tuo osoite ei hyväksy tuota metodia.
   *[other] Tuomari ei voi vastata tuohon pyyntöön.
}
rate-limit = { $what ->
    [tokens] Yli { $most } väärää tunnistetta minuutissa. Odota ja yritä sitten uudelleen.
    [pins] Yli { $most } väärää PIN-koodia minuutissa. Odota ja yritä sitten uudelleen.
    [claims] Yli { $most } paikkapyyntöä minuutissa. Odota ja yritä sitten uudelleen.
    [photos] Yli { $most } valokuvaa minuutissa. Odota ja yritä sitten uudelleen.
    [tables] Yli { $most } uutta pöytää minuutissa. Odota ja yritä sitten uudelleen.
    [frames] Yli { $most } kuvaa minuutissa. Odota ja yritä sitten uudelleen.
    [heartbeats] Yli { $most } elonmerkkiä minuutissa. Odota ja yritä sitten uudelleen.
   *[requests] Yli { $most } pyyntöä minuutissa. Odota ja yritä sitten uudelleen.
}

## The titles of the pages

page-title-class = Luokalle
page-title-history = Aiemmat pelit
page-title-decks = Omat pakat
page-title-camera = Kameran asetukset
page-title-box = Laite ja varmuuskopiot

## What is wrong with an input. `$field` is its name, as a program would send it

not-a-text-file = Se ei ole tekstitiedosto.
one-line-only = Kirjoita vain yksi rivi, ilman ohjausmerkkejä.
fault = { $reason ->
    [missing] { $field } puuttuu.
    [unknown] { $field } on tässä tuntematon. Tarkista kirjoitusasu.
    [more_than] { $field }: arvon on oltava yli { $limit }.
    [at_least] { $field }: arvon on oltava vähintään { $limit }.
    [less_than] { $field }: arvon on oltava alle { $limit }.
    [at_most] { $field }: arvo saa olla enintään { $limit }.
    [steps] { $field }: arvon on oltava jaollinen luvulla { $limit }.
    [too_few] { $field }: niitä tarvitaan vähintään { $limit }.
    [too_many] { $field }: niitä saa olla enintään { $limit }.
    [empty] { $field } ei saa olla tyhjä.
    [too_long] { $field } saa olla enintään { $limit } merkin mittainen.
    [letter] { $field } sisältää merkin, jota siinä ei saa olla.
    [choice] { $field }: arvon on oltava { $limit }.
    [json] { $field } ei ole JSON-muotoista.
    [whole] { $field }: arvon on oltava kokonaisluku.
    [number] { $field }: arvon on oltava luku.
    [switch] { $field }: arvon on oltava true tai false.
    [text] { $field }: arvon on oltava tekstiä.
    [list] { $field }: arvon on oltava luettelo.
    [fields] { $field }: arvon on koostuttava nimetyistä kentistä.
   *[other] { $field } ei ole sallittu.
}
fault-explained = { $field }: { $why }
fault-within = Kohdassa { $place }: { $fault }
fault-field = ”{ $name }”
fault-item = { $list } nro { $number }
fault-input = { $what ->
    [move] Siirto
    [correction] Korjaus
    [options] Kohta ”options”
    [position] Tilanne
    [card] Kortti
    [deck] Pakka
    [body] Sisältö
   *[other] Syöte
}

## The next game

next-game-chosen = Seuraava peli on jo valittu: { $game }.
class-keeps-its-game = Luokan kaikki pöydät pelaavat samaa peliä. Avaa toista peliä varten uusi luokka.
