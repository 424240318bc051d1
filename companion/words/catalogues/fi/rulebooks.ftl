### Model-translated, and not reviewed by a native speaker.

## Shared by the four games

rules-title = Säännöt

## Kyoto Protocol

rules-protocol-credit = Pelin on suunnitellut Petri Savola (Roll D6, 2015), ja se on 2–7 pelaajalle. Säännöt on kerrottu omin sanoin, ja avoimet kohdat olemme ratkaisseet itse. Kuvitus on Tabletop Companionin, ei julkaisijan.
rules-protocol-idea =
    Pelin idea
    Johdat energiayhtiötä kolmen kierroksen ajan. Jokainen pöytään pelaamasi kortti on piste. Saat kuitenkin sakkoja, jos tuotat liian vähän energiaa tai käytät jotakin lajia eniten.
rules-protocol-setup =
    Valmistelut
    Antakaa jokaiselle apukortti ja pankaa sakkomerkit ulottuville. Kenelläkään ei ole aluksi kortteja.
    Sekoittakaa 110 korttia. Kaksinpelissä poistakaa niistä 55 katsomatta. Jakakaa loput kolmeen suunnilleen yhtä suureen nostopakkaan, ja pankaa kunkin viereen kierrosmerkki.
    Kääntäkää ensimmäisestä pakasta kolme korttia. Ne ovat tarjonta.
    Viimeksi jonkin laitteen käynnistänyt ottaa tähden ja aloittaa.
rules-protocol-turn =
    Vuorosi
    Vuorot kiertävät myötäpäivään. Tee yksi näistä kolmesta. Saat ohittaa vain, jos mikään ei onnistu.
    Ota kortti: tarjonnasta, jonka sitten täydennät, tai sokkona pakasta. Jos koko tarjonta on samaa lajia, et saa nostaa sokkona. Kätesi on salainen, eikä sillä ole ylärajaa.
    Pelaa kortteja: laske kädestäsi alueellesi avoimina niin monta saman lajin korttia kuin haluat. Pidä kukin laji omassa sarakkeessaan. Isot sarjat säästävät vuoroja.
    Puhdista: käännä yksi tai kaksi alueesi korttia pysyvästi nurin. Niistä saa yhä pisteen, mutta ne eivät tuota energiaa eivätkä saastuta.
rules-protocol-round =
    Kierroksen loppu
    Pakan kortit saa aina laskea. Kun pakka loppuu, jokainen saa vielä yhden vuoron, viimeisenä pakan tyhjentäjä. Tarjontaa ei enää täydennetä.
    Jakakaa alla kuvatut sakot. Poistakaa sitten vanha tarjonta ja kääntäkää uusi seuraavasta pakasta. Kädet ja alueet säilyvät. Vuorossa seuraava aloittaa.
rules-protocol-goal =
    Sakot energiavajeesta
    Jokainen alueesi avoin kortti on yksi energia, myös aiemmilla kierroksilla pelatut. Ota –1 jokaisesta, joka puuttuu energiatavoitteesta. Tavoite riippuu pelaajamäärästä.
rules-protocol-pollution =
    Sakot saasteista
    Käykää kierroksilla 2 ja 3 läpi kaikki viisi lajia. Se, jolla on lajia eniten avoimena, saa sen sakon. Tasatilanteessa jokainen saa koko sakon. Jos lajia ei ole kenelläkään, kukaan ei maksa.
rules-protocol-example =
    Esimerkki
    Pelaajia on neljä, ja kierros 2 päättyy. Sinulla on avoimena 6 hiiltä ja 5 kaasua, eli tavoitteesta 12 puuttuu yksi. Kenelläkään ei ole enempää hiiltä, mutta jollakulla on 7 kaasua. Saat –1 energiasta ja –2 hiilestä.
rules-protocol-end =
    Kuka voittaa
    Laske kierroksen 3 sakkojen jälkeen kaikki alueesi kortit, myös nurin olevat, ja vähennä sakkosi. Käsikorteista ei saa mitään.
    Suurin pistemäärä voittaa. Tasapelin voittaa se, jonka ensimmäinen vuoro oli tähdestä laskien myöhemmin.
aid-protocol-turn =
    Tee vuorollasi yksi
    Ota kortti: tarjonnasta tai sokkona, ellei koko tarjonta ole samaa lajia.
    Pelaa: saman lajin kortteja.
    Puhdista: käännä yksi tai kaksi korttia nurin.
    Pakka loppuu: vielä yksi vuoro kullekin. Sitten –1 jokaisesta tavoitteesta puuttuvasta avoimesta kortista ja sakko lajeista, joita sinulla on eniten.
    Pisteet: alueesi kortit miinus sakot.
kit-protocol-goals = Tavoite / pelaajat
kit-protocol-fines = Suurimman sakko
kit-protocol-cards = Alueen kortit
kit-protocol-round-fines = Sakot, kierros { $round }

## Kyoto

rules-kyoto-credit = Pelin ovat suunnitelleet Sabine Harrer ja Johannes Krenner (Deep Print Games, 2020), ja se on 3–6 pelaajalle. Säännöt on kerrottu omin sanoin, ja avoimet kohdat olemme ratkaisseet itse. Kortit ja kuvitus ovat Tabletop Companionin, eivät julkaisijan.
rules-kyoto-idea =
    Pelin idea
    Olette maita ilmastokokouksessa. Joka kierroksella jonkun on luovuttava ylellisyyksistä ja rahasta, tai maapallo kärsii. Se, minkä pidät, tuo pisteitä. Mutta jos maapallo romahtaa, eniten pisteitä kerännyt ei voi voittaa.
rules-kyoto-setup =
    Valmistelut
    Tarvitsette myös: 90 sekunnin ajastimen, kynän ja teippiä puhujapönttöön.
    Laatat: pankaa kaikkien nähtäville sivuun yksi satunnainen pilvi ja yksi lämpömittarin pala, joissa on punarenkainen symboli. Sekoittakaa kukin laji ja asettakaa se asteikolleen vahinkopuoli alaspäin, samoin viisi eläintä.
    Tutkimukset: sekoittakaa ne pakaksi. Viisinpelissä poistakaa neljä katsomatta. Pankaa rahastoon 3 miljoonaa.
    Maat: ottakaa lippu, sen näkösuoja ja apukortti. Jakakaa vaurauskortit ja rahat taulukon mukaan. Ne ovat salaisia, eikä kättä täydennetä. Katsokaa kukin kolme agendaa ja pitäkää salassa kaksi. Valitkaa ensimmäinen puheenjohtaja, joka ottaa pöntön.
rules-kyoto-study =
    Kierros alkaa tutkimuksella
    Puheenjohtaja ottaa rahastosta 2 miljoonaa tai sen, mitä on jäljellä, ja nostaa käteensä lippunsa alla olevat kortit.
    Hän nostaa kaksi tutkimusta, poistaa toisen näyttämättä ja panee toisen pönttöön. Vain hän tietää sen salaiset seuraukset.
    Hän lukee molemmat tavoitteet, esimerkiksi { $example }. Vähennystavoite on CO2-määrä tai kaksi korttia, joissa on tietty vahinkosymboli. Rahoitustavoite on miljoonia.
rules-kyoto-talks =
    Sitten 90 sekunnin neuvottelut
    Vuoroja ei ole. Jokainen saa tehdä mitä tahansa näistä.
    Anna kortteja: laske ne avoimina lippusi eteen, enintään kaksi kierroksessa pois vedetyt mukaan lukien. Jos tavoite on symboli, kortissa on oltava se.
    Anna rahaa: kuinka paljon tahansa, kaikkien nähden. Sitä ei saa ottaa takaisin.
    Lahjo: maksa toiselle maalle vähintään miljoona, jotta se antaa kortteja tai vetää niitä pois. Sopimukset sitovat. Kortin saa vetää pois vain lahjuksesta, ja se menee nurin omistajansa lipun alle.
    Saatte lopettaa aiemmin, jos molemmat tavoitteet täyttyvät ja kaikki suostuvat.
rules-kyoto-success =
    Jos molemmat tavoitteet täyttyvät
    Puheenjohtaja valitsee kortit, jotka täyttävät tavoitteen ja joista yksikään ei ole turha. Häntä saa lahjoa valinnassa. Kortit on nyt luovutettu, ja ne jäävät avoimina rahaston viereen lobbyittain.
    Hän maksaa rahastoon tasan rahoitustavoitteen, valitsee, kenen rahat käytetään, ja poistaa tutkimuksen näyttämättä sitä.
rules-kyoto-failure =
    Jos tavoite jää täyttymättä
    Näyttäkää koko tutkimus. Kääntäkää jokaisesta seurauksesta, näkyvästä alkaen, sen asteikon seuraava laatta. Jos laatassa on punarenkainen symboli, sekin seuraus iskee heti. Asteikko päättyy viiteen laattaan.
rules-kyoto-next =
    Jokaisen kierroksen jälkeen
    Käyttämättömät rahat palaavat omistajilleen. Käyttämättömät kortit menevät nurin omistajansa lipun alle, kunnes tämä on puheenjohtaja. Pönttö siirtyy vasemmalle.
rules-kyoto-end =
    Pelin loppu
    Kokous epäonnistuu, jos jollakin asteikolla on kierroksen jälkeen viisi käännettyä laattaa. Muuten se onnistuu, kun tutkimukset loppuvat. Pisteet lasketaan aina.
    Kortit: 1 piste jokaisesta kädessä tai lipun alla olevasta.
    Agendat: tekstinsä mukaan. Niiden antama raha tulee rahaston ulkopuolelta ja lasketaan mukaan seuraavaksi.
    Raha: 4, 2 ja 1 pistettä kolmesta suurimmasta summasta. Tasatuloksessa kaikki saavat pisteet, eikä sijoja jätetä väliin.
    Jos kokous onnistui, eniten pisteitä saanut voittaa. Jos ei, kaikki eniten saaneet putoavat, ja muista paras voittaa. Tasapelissä voitto jaetaan.
aid-kyoto-round =
    Kierros
    Puheenjohtaja: ota 2 miljoonaa ja lippusi alla olevat kortit. Nosta kaksi tutkimusta ja pidä toinen.
    Neuvottelut: anna 90 sekunnissa enintään kaksi korttia ja vapaasti rahaa. Lahjo muita antamaan tai vetämään pois kortteja.
aid-kyoto-outcome =
    Kun aika loppuu
    Tavoitteet täyttyivät: puheenjohtaja valitsee juuri riittävät kortit ja maksaa rahastoon.
    Muuten: kääntäkää laatta jokaisesta seurauksesta, myös salaisista. Laatan symboli iskee sekin.
    Sitten: käyttämättömät rahat takaisin, kortit lipun alle ja pönttö vasemmalle.
    Loppu: viisi laattaa asteikolla, tai tutkimukset loppuvat.
aid-kyoto-count =
    Loppulaskenta
    Kortit: 1 piste kustakin, myös lipun alta.
    Agendat: tekstinsä mukaan.
    Raha: 4, 2 ja 1 pistettä rikkaimmille.
    Jos kokous epäonnistui, kärki putoaa.
kit-kyoto-board = Maapallo. Kääntäkää laatat vasemmalta oikealle
kit-kyoto-critical = Kokous epäonnistuu
kit-kyoto-screen = Taita ja piilota kassasi tänne
kit-kyoto-lectern = Puheenjohtajan pönttö
kit-kyoto-lectern-how = Taita kuvioitu kaistale tälle puolelle ja teippaa sen päät. Työnnä tutkimus taskun pohjaan, jolloin sen alin rivi peittyy.
kit-kyoto-fund = Rahasto
kit-kyoto-fund-how = Alussa siinä on 3 miljoonaa. Jokainen puheenjohtaja ottaa 2. Pankaa luovutetut kortit viereen lobbyittain.
kit-kyoto-money-points = Rahapisteet

## Klimato

rules-klimato-credit = Pelin on suunnitellut Yoann Brogol (Subverti), ja se on 2–5 pelaajalle. Säännöt on kerrottu omin sanoin, ja avoimet kohdat olemme ratkaisseet itse. Kortit ja kuvitus ovat Tabletop Companionin, eivät julkaisijan.
rules-klimato-idea =
    Pelin idea
    Rakenna kaupunki, josta saa eniten pisteitä. Rakennukset maksavat energiaa. Aurinko, tuuli ja sade ovat ilmaisia mutta oikukkaita. Polttoaine on tehokasta, mutta vie pisteitä ja tuo katastrofeja.
rules-klimato-setup =
    Valmistelut
    Sekoittakaa 39 rakennusta ja asettakaa kuusi toriksi.
    Sekoittakaa loppuihin neljä katastrofia. Pinotkaa ne sääpinoksi sääpuoli ylöspäin. Päällimmäinen kortti on päivän sää. Jos se on katastrofi, siirtäkää se pohjalle.
    Sekoittakaa metsä, öljylähde ja kaivos kolmeksi pinoksi kuvapuoli alaspäin.
    Jokainen saa apukortin ja satunnaisen kaupunkikortin ensimmäiseksi rakennuksekseen. Viimeksi maapallolle palveluksen tehnyt aloittaa.
rules-klimato-turn =
    Vuorosi
    Vuorot kiertävät myötäpäivään. Nosta tai rakenna. Saat ohittaa vain, jos kumpikaan ei onnistu.
    Nosta: ota jonkin pinon päällimmäinen raaka-aine salaa käteesi.
    Rakenna: tuota vähintään torin kortin hinnan verran energiaa. Ylijäämä menetetään. Pane kortti kaupunkisi rivin jompaankumpaan päähän. Käännä sitten päällimmäinen sääkortti torin aukkoon. Näin sää vaihtuu.
    Sabotaasi: tätä mustaa korttia ei rakenneta. Se tuhoaa heti yhden rakennuksen mistä tahansa kaupungista. Molemmat menevät sääpinon alle, ja tori täydennetään.
    Seuraavaa säätä saa aina kurkistaa, mutta ei korttien toista puolta.
rules-klimato-energy =
    Energian tuottaminen
    Käytä jokaista rakennustasi kerran ja lisäksi lupaa kysymättä kummankin naapurin lähintä reunarakennusta. Kaksinpelissä ne ovat toisen kaupungin molemmat päät.
    Säärakennukset: sinisiä. Ne antavat päivän sään kohdalla olevan luvun tai sen puuttuessa luvun ”muuten”.
    Omavaraisrakennukset: vihreitä. Ne antavat lukunsa aina.
    Raaka-ainerakennukset: ruskeita. Ne antavat lukunsa yhdestä kätesi raaka-aineesta, jonka laji näkyy kortissa.
    Violeteista saa vain pisteitä. Jokainen puu antaa myös 1 energian ilman rakennusta.
rules-klimato-resources =
    Käytetyt raaka-aineet
    Raaka-aineita käytetään vain ostamiseen. Puu palaa metsän alle. Muut pannaan ne käyttäneen rakennuksen alle, myös naapurissa, ja ne lasketaan sille kaupungille. Ne jäävät sinne, vaikka rakennus tuhoutuisi.
    Öljy on –2 pistettä ja 1 CO2, uraani –1 piste ja jäte +1.
rules-klimato-disasters =
    Katastrofit
    Kun katastrofi tulee sääpinon päälle, kääntäkää se heti. Laskekaa sen mainitsema asia kaikista kaupungeista yhteensä, ellei toisin sanota. Vain korkein saavutettu porras toteutuu. Sitten kortti menee pinon alle.
    Selvittäkää ensin kaikki uhrit, myös tasoissa olevat. He valitsevat menetyksensä myötäpäivään vuorossa olevasta alkaen.
    Tuhottu rakennus menee sääpinon alle, ja rivi tiivistyy. Menetetty kaupunkikortti tai raaka-aine poistuu pelistä. Tyhjäkin kaupunki jatkaa peliä.
rules-klimato-end =
    Pelin loppu
    Peli päättyy, kun joku aloittaa vuoronsa kuudella rakennuksella, kaupunkikortti mukaan lukien. Se päättyy myös, kun kaikki ohittavat peräkkäin tai tulee maailmanloppu.
    Laske aina yhteen rakennuksesi, kaupunkisi käytetyt raaka-aineet ja tehtäväsi. Eniten pisteitä saanut voittaa. Tasapelissä voitto jaetaan.
rules-klimato-missions =
    Tehtävät, kun peli on tuttu
    Kääntäkää alussa yksi tehtävä, jonka kaikki voivat täyttää. Jokainen saa lisäksi kaksi ja pitää salassa toisen. Jokaisesta lopussa täyttyvästä saa { $reward }.
    Tasatulos riittää ehtoihin ”eniten” ja ”vähiten”. Rakennustyypit ovat neljä väriä. Teemat näkyvät violeteissa.
aid-klimato-turn =
    Nosta tai rakenna vuorollasi
    Nosta: yksi raaka-aine mistä tahansa pinosta.
    Rakenna: maksa rakennuksillasi, kummankin naapurin lähimmällä ja puulla, 1 kustakin. Lisää kortti rivisi päähän. Täydennä tori sääpinosta.
    Raaka-aineet: puu palaa metsään. Muut jäävät ne käyttäneeseen kaupunkiin.
    Katastrofi päällä: käännä se heti.
aid-klimato-end =
    Pelin loppu
    Kuusi rakennusta vielä seuraavalla vuorollasi, kaikki ohittavat, tai tulee maailmanloppu.
    Pisteet: rakennukset, käytetyt raaka-aineet ja 8 tehtävää kohden.
kit-klimato-piles = Kortteja pinossa
kit-klimato-used = Kukin käytetty
kit-klimato-buildings = Rakennukset

## Global Warming

rules-warming-credit = Pelin on suunnitellut S. Deniz Bucak (Mücke Spiele), ja se on 2–4 pelaajalle. Säännöt on kerrottu omin sanoin, ja avoimet kohdat olemme ratkaisseet itse. Kortit, kartta ja kuvitus ovat Tabletop Companionin, eivät julkaisijan.
rules-warming-idea =
    Pelin idea
    Poraa öljyä, polta se rahaksi ja osta rahalla onnellisuutta. Ensimmäinen riittävän onnellinen maa voittaa. Polttaminen kuitenkin lämmittää maailmaa, ja jos se ylikuumenee, vähiten lämmittänyt voittaa.
rules-warming-setup =
    Valmistelut
    Tarvitsette myös: tavallisen nopan.
    Lauta: levittäkää sen kolme arkkia. Pinotkaa kullekin alueelle sen näyttämä määrä öljyä. Pankaa musta juna radan ruutuun 0 ja tynnyrit ruutuihin 30, 60 ja 100.
    Pelaajat: ottakaa apukortti ja yhden värin merkit. Junasi alkaa radan ja rekkasi tien ruudusta 0. Yksi torni näyttää rahasi pankin ruudussa 5 $. Muut neljä voivat porata.
    Kortit: erottakaa neljä sinistä. Sekoittakaa loput ja jakakaa viisi kullekin. Sekoittakaa yksi sininen katsomatta pakkaan ja jättäkää kolme sivuun.
    Viimeksi tankannut aloittaa.
rules-warming-turn =
    Vuorosi
    Vuorot kiertävät myötäpäivään. Tee yksi näistä.
    Nosta: ota kolme korttia ja poista sitten mitkä tahansa kaksi. Älä koskaan pidä yli seitsemää. Kun pakka loppuu, sekoittakaa poistopino.
    Aseta torni: vapaalle porauspaikalle. Kun kaikki ovat kartalla, siirrä yhtä.
    Tuota: jokainen valitsemasi torni ottaa alueeltaan yhden öljyn alueen hinnalla. Velkaa ei saa ottaa.
    Pelaa kortti: maksa yläreunan hinta, tee mitä kortti sanoo ja poista se. Käytetty öljy poistuu pelistä.
    Ohita: älä tee mitään.
rules-warming-cards =
    Kortit
    Teollisuus (musta): polta öljy ja ota rahat. Heitä noppaa ja lisää tai kerro kortin mukaan. Oma junasi ja musta juna etenevät sen verran.
    Kulutus (keltainen): maksa ja siirrä rekkaasi.
    Vihreä: samoin, ja musta juna peruuttaa. Omasi ei. Mikään ei laske alle nollan.
    Toiminta (punainen): ilmainen. Kuka tahansa saa vastata heti Veto-kortilla, myös toiseen Vetoon. Molemmat poistetaan, ja vuoro on käytetty. Yleinen apatia jää uhrin eteen, kunnes Veto kumoaa sen vuorojen välissä.
    Tapahtuma (sininen): toteutuu heti nostettaessa ja lasketaan nostoksi, eikä Veto estä sitä. Sitten se poistuu pelistä, ja yksi sivussa oleva sininen menee poistopinoon. Tornadon viemän tornin saa asettaa uudelleen.
    Junarivi: käytä viereistä lukua, jos musta juna oli jo saavuttanut mainitun ruudun.
    Tynnyrin siirto: valitse mikä tahansa. Eteenpäin on kohti suurempaa lukua. Järjestys säilyy.
    Pahin saastuttaja: se, jonka juna on pisimmällä, myös tasatilanteessa.
rules-warming-drums =
    Tynnyrit
    Katsokaa jokaisen kortin jälkeen, mitkä junat ovat saavuttaneet tynnyrin, musta ensin. Kukin juna laukaisee kunkin tynnyrin kerran. Tynnyri poistuu, kun kaikki pelaajat ovat laukaisseet sen.
    Musta juna tynnyrillä 1: jokainen poistaa satunnaisen kortin.
    Oma juna tynnyrillä 1: yksi valitsemasi poraava torni poistuu pelistä.
    Musta juna tynnyrillä 2: kolme pahinta saastuttajaa menettää 5, 3 ja 1 onnellisuutta. Tasatilanteessa pätee suurempi menetys.
    Oma juna tynnyrillä 2: ota puumerkkisi. Seuraavan pelaamasi kortin on oltava vihreä. Jos sallittua ei ole, saat pelata punaisen, joka hakee sellaisen, tai Veton kieltoasi vastaan.
rules-warming-end =
    Neljä loppua tässä järjestyksessä
    Katastrofi: musta juna saavuttaa tynnyrin 3. Syyllinen siirtää junaansa vielä 5. Viimeisenä oleva juna voittaa. Jos siitä on tasapeli, kaikki häviävät.
    Onnellisuus: rekka saavuttaa tavoitteen ja voittaa heti.
    Öljy tai siirrot loppuvat: kartta tyhjenee, tai kaikki ohittavat peräkkäin. Onnellisin voittaa. Tasapelin ratkaisee raha, sitten öljy ja sitten käsikortit.
aid-warming-turn =
    Tee vuorollasi yksi
    Nosta: kolme ja poista kaksi. Pidä enintään seitsemän.
    Aseta torni: tai siirrä, jos kaikki ovat kartalla.
    Tuota: yksi öljy tornia kohden alueen hinnalla.
    Pelaa kortti: teollisuus siirtää omaa ja mustaa junaa. Vihreä peruuttaa vain mustaa.
    Ohita: älä tee mitään.
aid-warming-end =
    Kuka voittaa
    Musta juna tynnyrillä 3: viimeinen juna, kun syyllinen on lisännyt 5.
    Muuten: ensimmäinen rekka tavoitteessa tai johtava rekka, kun öljy loppuu tai kaikki ohittavat.
kit-warming-target = Voittoon tarvitaan
kit-warming-map = Öljykartta. Pinotkaa öljy lukunsa päälle ja asettakaa tornit porauspaikoille
kit-warming-railway = Rata. Musta juna on kaikkien lämpeneminen ja oma junasi sinun osuutesi
kit-warming-road = Tie. Rekkasi näyttää onnellisuutesi
kit-warming-bank = Pankki. Yksi torni näyttää rahasi. Ruudun 49 $ jälkeen ota +50-merkki ja jatka alusta
kit-warming-dollars = { $amount } $
kit-warming-wins = { $players } pelaajaa
kit-warming-not-three = Ei 3:lla
kit-warming-area = { $area ->
    [america] Amerikka
   *[arabia] Arabia
}
kit-warming-drum = { $drum ->
    [1] Musta juna: kaikki poistavat kortin. Oma juna: menetät tornin.
    [2] Musta juna: saastuttajat menettävät 5, 3 ja 1 onnellisuutta. Oma juna: pelaa vihreä.
   *[3] Musta juna: katastrofi. Syylliselle +5, ja viimeinen juna voittaa.
}

## On aids, tables and score sheets

kit-aid = Apukortti
kit-scores = Pistelomake
kit-name = Nimi
kit-total = Yhteensä
kit-players = Pelaajia
kit-rounds = Kierroksia
kit-round = Kierros { $round }
kit-start = Alku
