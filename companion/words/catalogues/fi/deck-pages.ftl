### Model-translated, and not reviewed by a native speaker.

## The list of decks

decks-title = Omat pakat
decks-purpose = Syötä oman pelisi kortit ja opeta kamera tunnistamaan ne.
decks-new = Uusi pakka
decks-new-title = Uusi pakka: { $game }
decks-name = Pakan nimi
decks-first-name = Oma peli
decks-start-from = Pohjana
decks-from-nothing = Tyhjä pakka
decks-from-house = Talon pakka
decks-create = Luo pakka
decks-open-file = Avaa pakkatiedosto

## One deck

decks-tabs = Osio
decks-tab-teach = Opeta
decks-tab-cards = Kortit
decks-tab-files = Tiedostot
decks-saving = Tallennetaan…
decks-reading = Luetaan…
decks-progress = Edistyminen
decks-faces-taught = Opetetut kortit
decks-ways = Pelitavat tällä pakalla
decks-ways-empty = Pelitavat tyhjällä pakalla
decks-way-ready = { $way }: valmis.
decks-way-ready-for = { $way }: valmis enintään { $most } pelaajalle.
decks-way-not-yet = { $way }: ei vielä. { $why }

## Teach: photographs

decks-batch-how = Levitä erä kortteja kuvapuoli ylöspäin ja käännä yksi nurin. Kortit saavat koskettaa toisiaan, kunhan muutama on erillään. Yhteen kuvaan mahtuu parikymmentä.
decks-photo-batch = Kuvaa erä kortteja
decks-use-camera = Käytä laitteen kameraa
decks-cutting = Kortteja rajataan…
decks-found = Löytyi { $cards } { $cards ->
    [one] kortti
   *[other] korttia
} ja { $faces } { $faces ->
    [one] uusi kuva
   *[other] uutta kuvaa
}.
decks-pair-how = Ovatko kortit kaksipuolisia? Käännä jokainen paikallaan ja kuvaa ne uudelleen, niin puolet yhdistetään.
decks-photo-sides = Kuvaa toiset puolet
decks-batch-of-kind = Levitä enintään kaksikymmentä saman lajin korttia kuvapuoli ylöspäin niin, että pöytää näkyy joka puolella. Napauta sitten niiden lajia.
decks-photo-other = Selkäpuolet ja muut
decks-found-cards = { $cards ->
    [one] Löytyi { $cards } kortti.
   *[other] Löytyi { $cards } korttia. Jos niitä on enemmän, kuvaa puuttuvat erikseen.
}
decks-read-on = Jatka lukemista
decks-faces-so-far = Eri kortteja, joilla on kuva: { $taught }. Ilman kuvaa: { $untaught }. Kuvattu, ei vielä tallennettu: { $unsaved }.

## Teach: pointing at what a card prints, and naming its icons

decks-pointing = Osoittaminen
decks-pointing-left = { $kind }: enintään { $count } jäljellä
decks-same-places = Merkit ovat oikein (mallina: { $kind })
decks-set-aside = Tämä on jotain muuta
pointing-tap = Napauta kortista: { $what }
pointing-card = Osoitettava kortti
pointing-not-here = Ei tässä kortissa
pointing-on-none = Ei missään
pointing-turn = Käännä
pointing-other-card = Kortti { $number }
decks-icons = Kuvakkeet
decks-icons-left = Nimettäviä kuvakkeita: { $count }
icon-which = { $field }: mikä tämä on?
icon-picture = Kuvake
icon-nothing = Se ei tarkoita mitään
icon-other-word = Tai muu sana
icon-name = Nimeä

## Teach: looking over what was read

decks-review = Luetut kortit
decks-review-doubts = { $count ->
    [0] Mikään ei ole epävarmaa
    [one] { $count } kortti on epävarma
   *[other] { $count } korttia on epävarmoja
}
decks-second-thoughts = Muuta aiempaa vastausta
decks-point-again = Osoita uudelleen: { $kind }
decks-odd = Tämä ei näytä muilta lajinsa korteilta: { $kind }.
decks-odd-is-one = Se kuuluu niihin
decks-known = Kortti on jo pakassa ja saa tämän kuvan.
decks-save-all = { $count ->
    [one] Tallenna { $count } kortti
   *[other] Tallenna { $count } korttia
}
reading-doubt = { $field }: mikä on oikein?
reading-other = Muu…
reading-edit = Muokkaa

## Teach: naming each picture. A “side” is the back of a two-sided card, which shows something to everyone

decks-say-each = Kerro, mitä kussakin kuvassa on.
decks-name-this = Nimeä tämä kortti
decks-what-is-this = { $count ->
    [one] Mikä tämä on? { $count } kortti jäljellä
   *[other] Mikä tämä on? { $count } korttia jäljellä
}
decks-card-to-name = Nimettävä kortti
decks-find = Etsi pakasta
decks-card-of-deck = Pakan kortti
decks-plain-back = Tavallinen selkäpuoli
decks-not-a-card = Ei ole kortti
decks-is-front = Se on etupuoli
decks-is-side = Selkäpuoli, joka kertoo jotain
decks-side-shows = Mitä siinä näkyy
decks-side-other = Tai mitä muuta siinä näkyy
decks-name-side = Nimeä tämä puoli
decks-copies-found = Löytyi { $count } kappaletta.
decks-or-new = Tai uusi kortti
decks-which-kind = Laji
decks-save-card = Tallenna kortti
decks-saved-as = Tallennettu nimellä ”{ $name }”.
decks-thrown-out = Hylätty.
decks-undo = Kumoa

## Teach: the check at the end

decks-check = Tarkistus
decks-check-title = Tarkista
decks-check-how = Näytä mikä tahansa kortti ja katso, tunnistetaanko se.
decks-photo-card = Kuvaa kortti
decks-comparing = Kortteja verrataan…
decks-look-alike = Kamera ei erota kortteja ”{ $one }” ja ”{ $other }”, joten se kysyy. Jos ne ovat erilaiset, kuvaa ne uudelleen lähempää.
decks-none-alike = Mitkään kaksi kuvaa eivät näytä kameran mielestä samalta.
decks-sees = Tuomari näkee
decks-sees-nothing = Ei yhtään tuttua korttia.
decks-unsure = { $name } (epävarma)
decks-done = Valmis

## Cards

decks-differences = ⚠ Eroja sääntökirjaan: { $count }
decks-kind = { $kind } ({ $count })
decks-backs = Selkäpuolet ({ $count })
decks-add-card = Lisää kortti
decks-new-card = Uusi: { $kind }
card-form-not-yet = Ei vielä. { $why }
decks-save = Tallenna
decks-remove = Poista
decks-remove-card = Poista kortti
decks-rename-picture = Nimeä kuva uudelleen
decks-forget-picture = Unohda kuva

## Files

decks-sheets = Taulukot
decks-sheets-how = Lataa, täytä ja lähetä takaisin. Tiedosto korvaa niiden lajien kortit, joita siinä on. Sarakkeiden nimet pysyvät englanniksi.
decks-xlsx = Excel-työkirja
decks-csv = CSV-tiedostot
decks-upload = Lähetä taulukko
decks-file-is-in = { $file } on luettu.
decks-share = Varmuuskopioi tai jaa
decks-share-what = Yksi tiedosto, jossa on kaikki kortit ja kuvat.
decks-download = Lataa pakkatiedosto
decks-delete = Poista tämä pakka
decks-delete-note = Tallennetut pelit säilyttävät omat korttinsa.
decks-delete-confirm = Poista pysyvästi
