### Model-translated, and not reviewed by a native speaker.

## Shared by the four games

rules-title = Spielregeln

## Kyoto Protocol

rules-protocol-credit = Ein Spiel von Petri Savola (Roll D6, 2015) für 2 bis 7 Personen. Die Regeln stehen hier in unseren Worten. Offene Fragen haben wir entschieden. Die Bilder sind von Tabletop Companion, nicht vom Verlag.
rules-protocol-idea =
    Die Idee
    Du führst drei Runden lang einen Stromkonzern. Jede Karte, die du auslegst, ist ein Punkt. Doch du zahlst Strafe, wenn du zu wenig Energie lieferst oder von einer Sorte am meisten nutzt.
rules-protocol-setup =
    Aufbau
    Alle bekommen eine Spielhilfe. Legt die Strafmarken bereit. Niemand beginnt mit Karten.
    Mischt die 110 Karten. Zu zweit legt ihr 55 ungesehen weg. Teilt den Rest in drei etwa gleich große Stapel, und legt zu jedem eine Rundenmarke.
    Deckt drei Karten vom ersten Stapel auf. Sie sind die Auslage.
    Wer zuletzt ein Gerät eingeschaltet hat, nimmt den Stern und beginnt.
rules-protocol-turn =
    Dein Zug
    Es geht im Uhrzeigersinn. Tu eines von drei Dingen. Passen darfst du nur, wenn keines geht.
    Karte nehmen: aus der Auslage, die du dann auffüllst, oder blind vom Stapel. Zeigt die Auslage nur eine Sorte, darfst du nicht blind ziehen. Deine Hand ist geheim und unbegrenzt.
    Karten spielen: Lege beliebig viele einer Sorte offen in deinen Bereich, jede Sorte in ihre Spalte. Große Sätze sparen Züge.
    Bereinigen: Drehe eine oder zwei Karten in deinem Bereich für immer um. Sie zählen weiter Punkte, liefern aber weder Energie noch Schmutz.
rules-protocol-round =
    Das Ende einer Runde
    Alle dürfen den Stapel zählen. Ist er leer, haben alle noch einen Zug, zuletzt, wer ihn geleert hat. Die Auslage wird nicht mehr aufgefüllt.
    Verteilt die beiden folgenden Strafen. Legt dann die alte Auslage weg, und deckt vom nächsten Stapel eine neue auf. Hand und Bereich bleiben. Wer als Nächstes an der Reihe wäre, beginnt.
rules-protocol-goal =
    Strafe für zu wenig Energie
    Jede offene Karte in deinem Bereich ist eine Energie, auch die aus früheren Runden. Nimm –1 für jede, die dir zum Energieziel fehlt. Das Ziel hängt davon ab, wie viele mitspielen.
rules-protocol-pollution =
    Strafe für Verschmutzung
    Geht in Runde 2 und 3 die fünf Sorten durch. Wer von einer Sorte die meisten offen hat, nimmt ihre Strafe. Bei Gleichstand zahlen alle Beteiligten voll. Zeigt niemand eine Sorte, zahlt niemand dafür.
rules-protocol-example =
    Ein Beispiel
    Ihr spielt zu viert, und Runde 2 endet. Du zeigst 6 Kohle und 5 Gas, also eins weniger als 12. Niemand hat mehr Kohle, aber jemand hat 7 Gas. Du nimmst –1 für Energie und –2 für Kohle.
rules-protocol-end =
    Wer gewinnt
    Zähle nach den Strafen von Runde 3 alle Karten in deinem Bereich, offene und verdeckte, und ziehe deine Strafen ab. Handkarten zählen nichts.
    Die meisten Punkte gewinnen. Bei Gleichstand gewinnt, wer vom Stern aus später den ersten Zug hatte.
aid-protocol-turn =
    In deinem Zug, wähle eins
    Eine Karte nehmen: aus der Auslage oder blind, außer sie zeigt nur eine Sorte.
    Spielen: beliebig viele einer Sorte.
    Bereinigen: eine oder zwei Karten umdrehen.
    Stapel leer: noch je ein Zug. Dann –1 je offene Karte, die zum Ziel fehlt, und Strafe für jede Sorte, von der du die meisten zeigst.
    Punkte: Karten im Bereich minus Strafen.
kit-protocol-goals = Ziel / Personen
kit-protocol-fines = Strafe für die meisten
kit-protocol-cards = Karten im Bereich
kit-protocol-round-fines = Strafen, Runde { $round }

## Kyoto

rules-kyoto-credit = Ein Spiel von Sabine Harrer und Johannes Krenner (Deep Print Games, 2020) für 3 bis 6 Personen. Die Regeln stehen hier in unseren Worten. Offene Fragen haben wir entschieden. Karten und Bilder sind von Tabletop Companion, nicht vom Verlag.
rules-kyoto-idea =
    Die Idee
    Ihr seid Länder auf einer Klimakonferenz. Jede Runde muss jemand auf Luxus und Geld verzichten, sonst leidet der Planet. Was du behältst, bringt Punkte. Doch kippt der Planet, kann nicht gewinnen, wer die meisten Punkte hat.
rules-kyoto-setup =
    Aufbau
    Ihr braucht außerdem: eine Uhr für 90 Sekunden, einen Stift und Klebeband für das Pult.
    Plättchen: Legt je eine zufällige Wolke und Thermometerstufe mit rot umringtem Symbol offen beiseite. Mischt jede Art und legt sie mit der Schadensseite nach unten auf ihre Leiste, ebenso die fünf Tiere.
    Studien: Mischt sie zu einem Stapel. Zu fünft legt ihr vier ungesehen weg. Legt 3 Millionen in den Fonds.
    Länder: Nehmt je eine Flagge, ihren Sichtschirm und eine Spielhilfe. Verteilt Wohlstandskarten und Geld nach der Tabelle. Beides ist geheim, nachgezogen wird nie. Seht je drei Agenden an und behaltet geheim zwei. Wählt den ersten Vorsitz, der das Pult nimmt.
rules-kyoto-study =
    Die Runde beginnt mit einer Studie
    Der Vorsitz nimmt 2 Millionen aus dem Fonds, oder den Rest, und alle Karten unter der eigenen Flagge auf die Hand.
    Er zieht zwei Studien, legt eine verdeckt weg und steckt die andere ins Pult. Nur er kennt ihre verborgenen Folgen.
    Er liest beide Ziele vor, etwa { $example }. Das Reduktionsziel ist eine Menge CO2 oder zwei Karten mit einem Schadenssymbol. Das Geldziel gilt in Millionen.
rules-kyoto-talks =
    Dann 90 Sekunden Verhandlung
    Es gibt keine Reihenfolge. Alle dürfen all dies tun.
    Karten beisteuern: Lege sie offen vor deine Flagge, höchstens zwei je Runde, zurückgezogene mitgezählt. Ist das Ziel ein Symbol, müssen sie es zeigen.
    Geld beisteuern: beliebig viel, gut sichtbar. Du kannst es nicht zurücknehmen.
    Bestechen: Zahle einem Land mindestens 1 Million, damit es Karten beisteuert oder zurückzieht. Absprachen gelten. Zurückziehen geht nur gegen Bestechung, und die Karte kommt verdeckt unter die eigene Flagge.
    Sind beide Ziele erreicht und alle einig, dürft ihr früher aufhören.
rules-kyoto-success =
    Wenn beide Ziele erreicht sind
    Der Vorsitz wählt Karten, die das Ziel erreichen und von denen keine entbehrlich ist. Alle dürfen ihn dabei bestechen. Diese Karten sind abgegeben und liegen offen neben dem Fonds, nach Lobbys sortiert.
    Er zahlt genau das Geldziel in den Fonds, wählt dabei, wessen Geld er nimmt, und legt die Studie verdeckt weg.
rules-kyoto-failure =
    Wenn ein Ziel verfehlt wird
    Zeigt die ganze Studie. Dreht für jede Folge, die sichtbare zuerst, das nächste Plättchen dieser Leiste um. Zeigt es ein rot umringtes Symbol, tritt sofort auch diese Folge ein. Mehr als fünf Schäden nimmt keine Leiste.
rules-kyoto-next =
    Nach jeder Runde
    Ungenutztes Geld geht zurück. Ungenutzte Karten kommen verdeckt unter die eigene Flagge, bis dieses Land den Vorsitz hat. Das Pult wandert nach links.
rules-kyoto-end =
    Das Ende
    Die Konferenz scheitert nach einer Runde, in der eine Leiste fünf Schäden erreicht. Sonst gelingt sie, wenn die Studien ausgehen. Gezählt wird so oder so.
    Karten: 1 Punkt für jede auf der Hand oder unter der Flagge.
    Agenden: wie aufgedruckt. Geld daraus kommt nicht aus dem Fonds und zählt im nächsten Schritt mit.
    Geld: 4, 2 und 1 Punkte für die drei höchsten Beträge. Bei Gleichstand punkten alle, und kein Platz entfällt.
    Bei Erfolg gewinnen die meisten Punkte. Beim Scheitern scheiden alle mit den meisten Punkten aus, und von den Übrigen gewinnt das beste Land. Bei Gleichstand wird der Sieg geteilt.
aid-kyoto-round =
    Eine Runde
    Vorsitz: Nimm 2 Millionen und die Karten unter deiner Flagge. Ziehe zwei Studien, behalte eine.
    Verhandlung: Steuere in 90 Sekunden bis zu zwei Karten und beliebig viel Geld bei. Bestich andere, Karten beizusteuern oder zurückzuziehen.
aid-kyoto-outcome =
    Wenn die Zeit um ist
    Beide Ziele erreicht: Der Vorsitz wählt gerade genug Karten und zahlt in den Fonds.
    Sonst: ein Plättchen je Folge umdrehen, auch für verborgene. Symbole darauf wirken ebenfalls.
    Danach: Ungenutztes Geld zurück, ungenutzte Karten unter die Flagge, das Pult nach links.
    Ende: fünf Schäden auf einer Leiste, oder keine Studien mehr.
aid-kyoto-count =
    Die Schlusszählung
    Karten: je 1 Punkt, auch unter der Flagge.
    Agenden: wie aufgedruckt.
    Geld: 4, 2 und 1 Punkte für das meiste.
    Scheitert die Konferenz, scheidet die Spitze aus.
kit-kyoto-board = Der Planet. Dreht die Plättchen von links nach rechts um
kit-kyoto-critical = Die Konferenz scheitert
kit-kyoto-screen = Falten, und die Kasse dahinter verstecken
kit-kyoto-lectern = Das Pult für den Vorsitz
kit-kyoto-lectern-how = Falte den gemusterten Streifen auf diese Seite hoch, und klebe seine Enden fest. Stecke die Studie ganz in die Tasche, die ihre letzte Zeile verbirgt.
kit-kyoto-fund = Der Fonds
kit-kyoto-fund-how = Er beginnt mit 3 Millionen. Jeder Vorsitz nimmt 2. Legt abgegebene Karten daneben, nach Lobbys sortiert.
kit-kyoto-money-points = Punkte für Geld

## Klimato

rules-klimato-credit = Ein Spiel von Yoann Brogol (Subverti) für 2 bis 5 Personen. Die Regeln stehen hier in unseren Worten. Offene Fragen haben wir entschieden. Karten und Bilder sind von Tabletop Companion, nicht vom Verlag.
rules-klimato-idea =
    Die Idee
    Baue die Stadt mit den meisten Punkten. Gebäude kosten Energie. Sonne, Wind und Regen sind gratis, aber launisch. Brennstoff ist stark, kostet aber Punkte und bringt Katastrophen.
rules-klimato-setup =
    Aufbau
    Mischt die 39 Gebäude, und legt sechs als Markt aus.
    Mischt die vier Katastrophen unter den Rest. Das ist der Wetterstapel, mit der Wetterseite nach oben. Seine oberste Karte ist das heutige Wetter. Ist sie eine Katastrophe, kommt sie nach unten.
    Mischt Wald, Quelle und Mine zu drei verdeckten Stapeln.
    Alle bekommen eine Spielhilfe und eine zufällige Stadtkarte als erstes Gebäude. Wer zuletzt dem Planeten etwas Gutes getan hat, beginnt.
rules-klimato-turn =
    Dein Zug
    Es geht im Uhrzeigersinn. Ziehe oder baue. Passen darfst du nur, wenn beides nicht geht.
    Ziehen: Nimm den obersten Rohstoff eines Stapels geheim auf die Hand.
    Bauen: Erzeuge mindestens so viel Energie, wie eine Karte im Markt kostet. Der Rest verfällt. Lege sie an ein Ende deiner Stadt, die eine Reihe bildet. Drehe dann die oberste Wetterkarte um und fülle mit ihr den Markt. So wechselt das Wetter.
    Sabotage: Diese schwarze Karte wird nicht gebaut. Sie zerstört sofort ein Gebäude in einer beliebigen Stadt. Beide kommen unter den Wetterstapel, und der Markt wird aufgefüllt.
    Das nächste Wetter darfst du immer ansehen, aber nie die andere Seite einer Karte.
rules-klimato-energy =
    Energie erzeugen
    Nutze jedes deiner Gebäude einmal, dazu ungefragt das nächste Gebäude am Rand jeder Nachbarstadt. Zu zweit sind das beide Enden der anderen Stadt.
    Wettergebäude: blau. Sie liefern die Zahl beim heutigen Wetter, falls sie es zeigen, und andernfalls die Zahl für „sonst“.
    Autark-Gebäude: grün. Sie liefern ihre Zahl immer.
    Rohstoffgebäude: braun. Sie liefern ihre Zahl für einen Rohstoff von deiner Hand, dessen Sorte sie zeigen.
    Violette Gebäude bringen nur Punkte. Jedes Holz liefert auch ohne Gebäude 1 Energie.
rules-klimato-resources =
    Verbrauchte Rohstoffe
    Rohstoffe nutzt du nur zum Kaufen. Holz kommt zurück unter den Wald. Alles andere kommt unter das Gebäude, das es verbraucht hat, auch beim Nachbarn, und zählt für diese Stadt. Es bleibt dort, wenn das Gebäude zerstört wird.
    Erdöl zählt –2 Punkte und 1 CO2, Uran –1 Punkt und Müll +1.
rules-klimato-disasters =
    Katastrophen
    Kommt eine oben auf den Wetterstapel, dreht sie sofort um. Zählt, was sie nennt, in allen Städten zusammen, wenn nichts anderes dasteht. Nur die höchste erreichte Stufe tritt ein. Dann kommt sie unter den Stapel.
    Bestimmt zuerst alle Opfer, auch bei Gleichstand. Sie wählen ihre Verluste im Uhrzeigersinn, ab der Person am Zug.
    Ein zerstörtes Gebäude kommt unter den Wetterstapel, und die Reihe rückt zusammen. Verlorene Stadtkarten und Rohstoffe sind aus dem Spiel. Eine leere Stadt spielt weiter.
rules-klimato-end =
    Das Ende
    Das Spiel endet, wenn jemand den eigenen Zug mit sechs Gebäuden beginnt, Stadtkarte mitgezählt. Es endet auch, wenn alle nacheinander passen oder die Welt untergeht.
    Zähle in jedem Fall deine Gebäude, die verbrauchten Rohstoffe in deiner Stadt und deine Missionen. Die meisten Punkte gewinnen. Bei Gleichstand wird der Sieg geteilt.
rules-klimato-missions =
    Missionen, wenn ihr das Spiel kennt
    Deckt beim Aufbau eine Mission auf, die alle erfüllen können. Alle bekommen zwei weitere und behalten geheim eine. Jede, die du am Ende erfüllst, bringt { $reward }.
    Für „am meisten“ und „am wenigsten“ reicht ein Gleichstand. Gebäudearten sind die vier Farben. Merkmale stehen auf den violetten.
aid-klimato-turn =
    In deinem Zug, ziehen oder bauen
    Ziehen: einen Rohstoff von einem Stapel.
    Bauen: Zahle mit deinen Gebäuden, dem nächsten jeder Nachbarstadt und Holz zu je 1. Lege die Karte an ein Ende deiner Reihe. Fülle den Markt vom Wetterstapel auf.
    Rohstoffe: Holz geht zurück in den Wald. Der Rest bleibt in der Stadt, die ihn verbraucht hat.
    Katastrophe oben: sofort umdrehen.
aid-klimato-end =
    Das Ende
    Sechs Gebäude bis zum nächsten eigenen Zug, alle passen, oder die Welt geht unter.
    Punkte: Gebäude, verbrauchte Rohstoffe und 8 je Mission.
kit-klimato-piles = Karten je Stapel
kit-klimato-used = Je verbraucht
kit-klimato-buildings = Gebäude

## Global Warming

rules-warming-credit = Ein Spiel von S. Deniz Bucak (Mücke Spiele) für 2 bis 4 Personen. Die Regeln stehen hier in unseren Worten. Offene Fragen haben wir entschieden. Karten, Weltkarte und Bilder sind von Tabletop Companion, nicht vom Verlag.
rules-warming-idea =
    Die Idee
    Fördere Öl, verbrenne es für Geld und kaufe damit Glück. Das erste Land, das glücklich genug ist, gewinnt. Doch Verbrennen erwärmt die Welt. Überhitzt sie, gewinnt stattdessen, wer sie am wenigsten erwärmt hat.
rules-warming-setup =
    Aufbau
    Ihr braucht außerdem: einen sechsseitigen Würfel.
    Spielplan: Legt die drei Bögen aus. Stapelt auf jeder Region so viel Öl, wie sie zeigt. Der schwarze Zug kommt auf die 0 der Gleise, die Fässer auf 30, 60 und 100.
    Länder: Nehmt je eine Spielhilfe und die Marken einer Farbe. Dein Zug beginnt auf der 0 der Gleise, dein Lkw auf der 0 der Straße. Ein Bohrturm zeigt dein Geld, auf 5 $ der Bank. Die anderen vier können bohren.
    Karten: Nehmt die vier blauen heraus. Mischt den Rest und gebt je fünf. Mischt eine blaue ungesehen in den Stapel, und legt drei beiseite.
    Wer zuletzt getankt hat, beginnt.
rules-warming-turn =
    Wenn du dran bist
    Es geht im Uhrzeigersinn. Wähle eine Aktion.
    Ziehen: Nimm drei Karten, und wirf dann zwei beliebige ab. Behalte nie mehr als sieben. Ist der Stapel leer, mischt den Ablagestapel.
    Bohrturm setzen: auf ein freies Bohrfeld. Stehen alle, versetze einen.
    Fördern: Jeder Bohrturm deiner Wahl holt ein Öl aus seiner Region, zu deren Kosten. Schulden gibt es nicht.
    Karte spielen: Zahle, was oben steht, führe sie aus und wirf sie ab. Verbrauchtes Öl ist aus dem Spiel.
    Passen: Tu nichts.
rules-warming-cards =
    Die Karten
    Industrie (schwarz): Verbrenne Öl und nimm das Geld. Würfle, und addiere oder multipliziere wie gezeigt. So weit fahren dein Zug und der schwarze.
    Konsum (gelb): Zahle, und ziehe deinen Lkw vor.
    Grün: ebenso, und der schwarze Zug fährt zurück. Deiner bleibt. Nichts fällt unter 0.
    Aktion (rot): gratis. Alle dürfen sofort mit einem Veto antworten, auch auf ein Veto. Beide Karten werden abgeworfen, die Aktion ist vertan. Apathie liegt vor ihrem Opfer, bis ein Veto sie zwischen zwei Aktionen aufhebt.
    Ereignis (blau): Es tritt beim Ziehen sofort ein, zählt als gezogene Karte und kennt kein Veto. Dann ist es aus dem Spiel, und eine übrige blaue Karte kommt auf den Ablagestapel. Ein Bohrturm, den ein Tornado nimmt, darf wieder gesetzt werden.
    Zeile mit Zug: Die Zahl daneben gilt stattdessen, wenn der schwarze Zug das genannte Feld schon erreicht hatte.
    Fass versetzen: Wähle eines. Vor heißt zur höheren Zahl. Die Reihenfolge bleibt.
    Größter Verschmutzer: wessen Zug vorn liegt, auch bei Gleichstand.
rules-warming-drums =
    Die Fässer
    Prüft nach jeder Karte, welche Züge ein Fass erreicht haben, den schwarzen zuerst. Jeder Zug löst jedes Fass einmal aus. Haben es alle farbigen Züge getan, kommt es weg.
    Schwarzer Zug an Fass 1: Alle werfen eine zufällige Karte ab.
    Dein Zug an Fass 1: Einer deiner Bohrtürme ist aus dem Spiel. Du wählst ihn, aber nicht den auf der Bank.
    Schwarzer Zug an Fass 2: Die drei größten Verschmutzer verlieren 5, 3 und 1 Glück. Bei Gleichstand gilt der größere Verlust.
    Dein Zug an Fass 2: Nimm deine Baummarke. Deine nächste Karte muss grün sein. Hast du keine erlaubte, geht auch eine rote, die eine holt, oder ein Veto gegen deine Sperre.
rules-warming-end =
    Vier Enden, in dieser Rangfolge
    Katastrophe: Der schwarze Zug erreicht Fass 3. Der Verursacher zieht den eigenen Zug 5 weiter. Der hinterste Zug gewinnt. Bei Gleichstand dort verlieren alle.
    Glück: Ein Lkw erreicht das Ziel und gewinnt sofort.
    Kein Öl oder Stillstand: Die Weltkarte ist leer, oder alle passen nacheinander. Das meiste Glück gewinnt. Bei Gleichstand zählt Geld, dann Öl, dann Handkarten.
aid-warming-turn =
    Wenn du dran bist, wähle eins
    Ziehen: drei, dann zwei abwerfen. Höchstens sieben behalten.
    Bohrturm setzen: oder versetzen, wenn alle stehen.
    Fördern: ein Öl je Bohrturm, zu den Kosten der Region.
    Karte spielen: Industrie bewegt deinen Zug und den schwarzen. Grün holt nur den schwarzen zurück.
    Passen: nichts tun.
aid-warming-end =
    Wer gewinnt
    Schwarzer Zug an Fass 3: der hinterste Zug, nach +5 für den Verursacher.
    Sonst: der erste Lkw im Ziel, oder der vorderste, wenn das Öl ausgeht oder alle passen.
kit-warming-target = Glück zum Sieg
kit-warming-map = Die Ölkarte. Stapelt das Öl auf seiner Zahl, und setzt Bohrtürme auf die Bohrfelder
kit-warming-railway = Die Gleise. Der schwarze Zug ist die Erwärmung durch alle, dein Zug dein Anteil
kit-warming-road = Die Straße. Dein Lkw zeigt dein Glück
kit-warming-bank = Die Bank. Ein Bohrturm zeigt dein Geld. Nach 49 $ nimm eine Marke +50 und beginne von vorn
kit-warming-dollars = { $amount } $
kit-warming-wins = { $players } Personen
kit-warming-not-three = Nicht zu dritt
kit-warming-area = { $area ->
    [america] Amerika
   *[arabia] Arabien
}
kit-warming-drum = { $drum ->
    [1] Schwarzer Zug: Alle werfen eine Karte ab. Dein Zug: ein Bohrturm weg.
    [2] Schwarzer Zug: Verschmutzer verlieren 5, 3 und 1 Glück. Dein Zug: als Nächstes Grün.
   *[3] Schwarzer Zug: Katastrophe. Verursacher +5, der hinterste Zug gewinnt.
}

## On aids, tables and score sheets

kit-aid = Spielhilfe
kit-scores = Wertungsblatt
kit-name = Name
kit-total = Summe
kit-players = Personen
kit-rounds = Runden
kit-round = Runde { $round }
kit-start = Start
