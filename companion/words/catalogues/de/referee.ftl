### Model-translated, and not reviewed by a native speaker.

## The buzzer

call-read = Karte gelesen
call-illegal = Nicht erlaubt
call-ready = Bereit
call-game-over = Spielende

## Every game

no-such-timer = Diese Uhr läuft nicht.
card-described = Dem Schiedsrichter wurde eine Karte beschrieben.
game-is-over = Das Spiel ist vorbei.
learns-no-cards = An diesem Tisch lassen sich keine Karten beschreiben.
winners = { $count ->
    [0] Niemand gewinnt.
    [1] { $winners } gewinnt.
   *[other] { $winners } teilen sich den Sieg.
}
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

## Opening a table

way-no-cards = Keine Karten
way-no-cards-hint = Der Schiedsrichter gibt, und ihr spielt auf euren Handys.
no-score-pad = Für { $game } gibt es keinen Wertungsblock.
players-range = { $game } ist für { $least } bis { $most } Personen.
first-range = Wähle für „first“ einen Platz von 0 bis { $last }.
no-such-pile = { $count ->
    [0] In { $game } kann kein Stapel „real“ sein.
   *[other] Für „real“ hat { $game } nur { $piles }.
}

## Storage

file-is-newer = { $file } stammt von einem neueren Tabletop Companion. Aktualisiere, um die Datei zu öffnen.
file-does-not-open = { $file } lässt sich nicht öffnen: { $cause }
storage-failed = Der Speicher des Schiedsrichters hat versagt ({ $cause }). Es wurde nichts geändert.
table-is-damaged = Der Spielstand dieses Tisches ist beschädigt. Andere Tische sind nicht betroffen.
table-was-deleted = Dieser Tisch wurde gelöscht.

## Taking back

undo-older-rules = Dieses Spiel begann mit älteren Regeln. Nutze stattdessen eine Korrektur.
undone = Zurückgenommen: { $what }
taken-back-by-newer-rules = Seit einer Aktualisierung kann der Schiedsrichter den letzten Zügen nicht folgen. Sie wurden zurückgenommen: Vergleicht den Bildschirm mit dem Tisch.
changed-meanwhile = Das wurde gerade geändert, vielleicht auf einem anderen Handy. Schau noch einmal hin, bevor du es einträgst.

## Pages that have no script

needs-javascript = Tabletop Companion braucht JavaScript.
go-home = Zur Startseite

## Questions and moves

bad-shuffle = Beim Mischen bleiben es dieselben Karten.
answered-already = Diese Frage ist schon beantwortet.
no-such-choice = Das steht nicht zur Wahl.
not-started = Das Spiel hat noch nicht begonnen.
game-is-paused = Das Spiel ist angehalten.
read-by-camera = Von der Kamera gelesen.
who-starts = { $who } beginnt.
bot-plays-for-you = Ein Bot spielt für dich. Nimm erst deinen Platz wieder ein.
describe-only-real = Nur eine echte Karte dieses Spiels lässt sich dem Schiedsrichter beschreiben.
reopening-after-rematch = Damit ginge dieses Spiel weiter, aber die Revanche ist schon eröffnet.
reopening-after-debrief = Damit ginge das Spiel weiter, aber der Rückblick hat alle Hände gezeigt. Nutze „Zurücknehmen“, dem alle zustimmen müssen.
no-game-under-way = Es läuft kein Spiel.
pause-is-hosts = Nur der Gastgeber kann das Spiel anhalten oder seine Pause beenden.
onlooker = { $whole_table ->
    [yes] Der Besitzer hat sich das Kamerabild des Tisches angesehen.
   *[no] Der Besitzer hat sich das Kamerabild der Zonen angesehen.
}

## Undo

nothing-to-undo = Es gibt nichts zurückzunehmen.
undo-moved-on = Das Spiel ist inzwischen weiter. Schau noch einmal, was zurückgenommen würde.
undo-needs-the-connected = Erst müssen alle zustimmen, die verbunden sind.
undone-without = { $count ->
    [one] { $names } war nicht da und wurde nicht gefragt.
   *[other] { $names } waren nicht da und wurden nicht gefragt.
}

## Seats

unknown-token = Dieses Token gehört nicht zu diesem Tisch.
seat-is-free = Auf diesem Platz sitzt niemand.
pad-has-no-bots = Ein Wertungsblock verfolgt keine Züge und hat darum keine Bots.
every-seat-taken = Alle Plätze sind besetzt.
bad-seat-order = Nenne in „order“ jeden Platz von 0 bis { $last } genau einmal.
bad-place = Gib für „place“ zwei Anteile des Bildes an, jeweils von 0 bis 1.
place-is-taken = Dort sitzt { $who }. Wähle eine Stelle daneben.
seats-still-free = Besetzt erst alle Plätze. Noch frei: { $count }.
real-cards-need-a-person = Echte Karten brauchen mindestens einen Menschen, der sie bewegt.
game-has-started = Das Spiel hat begonnen.
seat-has-no-person = Auf diesem Platz sitzt kein Mensch.
only-they-can-leave = { $name } ist verbunden und kann den Platz darum nur selbst an einen Bot abgeben.
bot-plays-on = Ein Bot spielt für { $who } weiter.
no-bot-plays-for-you = Für dich spielt kein Bot.
player-is-back = { $who } ist zurück.
host-must-be-a-player = Wähle jemanden am Tisch als Gastgeber.
new-host = { $who } ist jetzt Gastgeber.

## Claims and votes

seat-is-being-claimed = Um den Platz von { $who } bittet schon jemand. Darüber entscheidet der Tisch zuerst.
decided-already = Das ist schon entschieden.
claim-needs-another = Dieses Gerät hat um den Platz gebeten, also muss jemand anderes zustimmen.
claim-needs-a-player = Dem können nur die Mitspielenden zustimmen.
seat-moves = { $shared ->
    [yes] Der Platz von { $old } zieht auf das Gerät von { $names } um.
   *[no] Der Platz von { $old } zieht auf ein anderes Handy um.
}
seat-taken-over = { $shared ->
    [yes] { $new } übernimmt den Platz von { $old }, auf dem Gerät von { $names }.
   *[no] { $new } übernimmt den Platz von { $old }, auf einem anderen Handy.
}
claim-agreed = { $count ->
    [0] Sonst war niemand verbunden.
    [one] { $names } hat zugestimmt.
   *[other] { $names } haben zugestimmt.
}
host-says-no = { $to ->
    [undo] Der Gastgeber lehnt das Zurücknehmen ab.
    [seat] Der Gastgeber lehnt den Platzwechsel ab.
    [host] Der Gastgeber lehnt einen neuen Gastgeber ab.
   *[end] Der Gastgeber will das Spiel nicht beenden.
}
player-says-no = { $to ->
    [undo] { $name } lehnt das Zurücknehmen ab.
    [seat] { $name } lehnt den Platzwechsel ab.
    [host] { $name } lehnt einen neuen Gastgeber ab.
   *[end] { $name } will das Spiel nicht beenden.
}
finish-the-count = Das Spiel ist schon beendet. Zählt zu Ende.
deciding-something-else = Der Tisch entscheidet gerade etwas anderes. Antworte erst darauf.

## Tables

finish-before-rematch = Beendet erst dieses Spiel.
no-such-game = Dieses Spiel gibt es nicht. Zur Wahl stehen: { $games }.
no-such-table = Es gibt keinen Tisch mit diesem Code.
end-before-deleting = Beende das Spiel, bevor du es löschst.
game-is-newer = Dieses Spiel stammt von einem neueren Tabletop Companion. Aktualisiere, um es zu öffnen.
box-was-taken = Der Besitzer hat diesem Tisch die Kamera und die Box entzogen.
debrief-once-over = Der Rückblick zeigt alle Geheimnisse und öffnet sich darum erst nach dem Spiel.
record-once-over = Das Protokoll enthält alle Geheimnisse und wird darum erst nach dem Spiel herausgegeben.
no-such-frame = Dieses Spiel hat die Bilder 0 bis { $last }.
csv-step = Schritt
csv-what-happened = was geschah
csv-warming = Erwärmung
story-lead = { $alone ->
    [yes] { $for_good ->
        [yes] Endgültig in Führung: { $who }.
       *[no] Neu in Führung: { $who }.
    }
   *[no] { $who } teilen sich die Führung.
}
story-planet = { $label }: von { $before } auf { $after }.
demo-was-replaced = Diese Vorführung ist beendet.
game-has-no-camera = Bei { $game } schaut keine Kamera zu.

## Classes

class-size = Eine Klasse hat bei diesem Spiel { $least } bis { $most } Lernende.
class-is-full = Es ist kein Platz mehr frei, auch keiner eines Bots. Setz dich zu jemandem und spielt zusammen auf einem Handy.
class-no-room = An Tisch { $number } ist kein Platz.
class-no-teams = { $game } lässt sich nicht in Teams mit dem Beamer spielen.
class-evened-out = { $count ->
    [one] Eine Person hat einen neuen Tisch, damit niemand mit den Bots allein bleibt. Schaut auf eure Handys!
   *[other] { $count } Personen haben einen neuen Tisch, damit niemand mit den Bots allein bleibt. Schaut auf eure Handys!
}
takes-bots-seat = { $who } übernimmt vom Bot { $bot }.
teacher-gives-seat-to-bot = Die Lehrkraft hat einen Platz dem Bot { $bot } gegeben.
no-such-class = Es gibt keine Klasse mit diesem Code.
class-table-waits = Tisch { $number } wartet. { $why }
class-too-few = Er braucht { $least } Mitspielende und hat { $count }: Ein Wertungsblock hat keine Bots.
teacher-only = Das kann nur die Lehrkraft.
teacher-is-host = In einer Klasse ist die Lehrkraft Gastgeber.

## Who may ask

send-a-token = Sende ein Token, als `Authorization: Bearer TOKEN`.
host-has-no-seat = Das Token des Gastgebers hat keinen Platz und macht darum keine Züge.
host-only = Das kann nur der Gastgeber.
needs-the-pin = Dafür braucht es die PIN des Besitzers.
wrong-pin = Das ist nicht die PIN des Besitzers. Sie steht in der Datei „pin“ im Datenordner.
another-site = Die Seite einer anderen Website darf an diesem Tisch nichts tun.

## Requests

referee-failed = Daran ist der Schiedsrichter gescheitert. Sein Protokoll sagt, wo.
view-failed = Der Schiedsrichter kann diesen Tisch nicht anzeigen. Es ist nichts verloren.
too-many-streams = Der Schiedsrichter bedient höchstens { $most } Seiten zugleich.
too-many-uploads = Der Schiedsrichter nimmt { $most } Dateien oder { $size } MB auf einmal an. Versuch es noch einmal.
request-too-large = { $unit ->
    [mega] Das ist größer als { $size } MB, und mehr nimmt der Schiedsrichter nicht an. Schicke eine kleinere Datei.
   *[kilo] Diese Anfrage darf höchstens { $size } KB groß sein.
}
request-broke-off = Die Anfrage ist abgebrochen.
stopped-before-request = Der Schiedsrichter wurde beendet, bevor die Anfrage ankam.
request-too-slow = Die Anfrage brauchte länger als { $seconds } s.
body-is-not-json = Der Inhalt ist kein JSON: { $cause }.
no-such-picture = Dieses Bild gibt es nicht.
no-such-route = { $status ->
    [404] Unter dieser Adresse gibt es nichts.
    [405] Diese Adresse nimmt diese Methode nicht an.
   *[other] Diese Anfrage kann der Schiedsrichter nicht beantworten.
}
rate-limit = { $what ->
    [tokens] Mehr als { $most } falsche Tokens in einer Minute. Warte und versuch es dann noch einmal.
    [pins] Mehr als { $most } falsche PINs in einer Minute. Warte und versuch es dann noch einmal.
    [claims] Mehr als { $most } Bitten um einen Platz in einer Minute. Warte und versuch es dann noch einmal.
    [photos] Mehr als { $most } Fotos in einer Minute. Warte und versuch es dann noch einmal.
    [tables] Mehr als { $most } neue Tische in einer Minute. Warte und versuch es dann noch einmal.
    [frames] Mehr als { $most } Bilder in einer Minute. Warte und versuch es dann noch einmal.
    [heartbeats] Mehr als { $most } Lebenszeichen in einer Minute. Warte und versuch es dann noch einmal.
   *[requests] Mehr als { $most } Anfragen in einer Minute. Warte und versuch es dann noch einmal.
}

## The titles of the pages

page-title-class = Für eine Klasse
page-title-history = Frühere Spiele
page-title-decks = Deine Kartensätze
page-title-camera = Kamera einrichten
page-title-box = Box und Sicherung

## What is wrong with an input. `$field` is its name, as a program would send it

not-a-text-file = Das ist keine Textdatei.
one-line-only = Bleib bei einer Zeile, ohne Steuerzeichen.
fault = { $reason ->
    [missing] { $field } fehlt.
    [unknown] { $field } ist hier unbekannt. Prüfe die Schreibweise.
    [more_than] { $field } muss größer als { $limit } sein.
    [at_least] { $field } muss mindestens { $limit } sein.
    [less_than] { $field } muss kleiner als { $limit } sein.
    [at_most] { $field } darf höchstens { $limit } sein.
    [steps] { $field } geht nur in Schritten von { $limit }.
    [too_few] { $field } braucht mindestens { $limit }.
    [too_many] { $field } darf höchstens { $limit } enthalten.
    [empty] { $field } darf nicht leer sein.
    [too_long] { $field } darf höchstens { $limit } Zeichen haben.
    [letter] { $field } enthält ein Zeichen, das dort nicht erlaubt ist.
    [choice] { $field } muss { $limit } sein.
    [json] { $field } ist kein JSON.
    [whole] { $field } muss eine ganze Zahl sein.
    [number] { $field } muss eine Zahl sein.
    [switch] { $field } muss true oder false sein.
    [text] { $field } muss Text sein.
    [list] { $field } muss eine Liste sein.
    [fields] { $field } muss aus benannten Feldern bestehen.
   *[other] { $field } ist nicht erlaubt.
}
fault-explained = { $field }: { $why }
fault-within = In { $place }: { $fault }
fault-field = „{ $name }“
fault-item = { $list } Nr. { $number }
fault-input = { $what ->
    [move] Der Zug
    [correction] Die Korrektur
    [options] Der Block „options“
    [position] Die Stellung
    [card] Die Karte
    [deck] Der Kartensatz
    [body] Der Inhalt
   *[other] Die Eingabe
}

## The next game

next-game-chosen = Das nächste Spiel steht schon fest: { $game }.
class-keeps-its-game = Alle Tische einer Klasse spielen dasselbe Spiel. Für ein anderes eröffne eine neue Klasse.
