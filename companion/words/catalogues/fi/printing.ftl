### Model-translated, and not reviewed by a native speaker.

## On cards and zone strips, where there is little room

house-card-credit = Tabletop Companionin oma kortti, ei julkaisijan
print-strip-cards = Kortit
print-centimetres = { $length } cm

## A printout as a whole

print-title = { $game }: kortit ja vyöhykeliuskat
print-margin = { $game }. Tabletop Companionin oma kuvitus, ei julkaisijan. Tulosta todellisessa koossa.
print-paper-unknown = Paperin on oltava { $papers }.
print-nothing = Pelissä { $game } ei ole tulostettavaa.

## Its first page

print-contents = { $cards } korttia ja { $strips } vyöhykeliuskaa, paperikoko { $paper }. Tabletop Companionin oma kuvitus, ei julkaisijan.
print-check = Tulosta ensin tämä sivu
print-check-how = Valitse ”Todellinen koko” tai 100 %, älä koskaan ”Sovita sivulle”. Vertaa sitten alla olevia kuvioita viivaimeen tai pankkikorttiin. Niiden pitää täsmätä millimetrin tarkkuudella.
print-rest = Tulosta loput mattakartongille
print-two-sided = Tulosta kaksipuolisena, kääntö pitkältä sivulta. Tyhjät sivut pitävät jokaisen selkäpuolen oman etupuolensa takana.
print-one-sided = Tulosta yksipuolisena. Selkäpuolet jäävät tyhjiksi.
print-rest-how = { $sides } Käytä vähintään 200 g/m²:n kartonkia, jos tulostimesi sallii: kuvat näkyvät toimistopaperin läpi, ellet pane jokaista korttia suojataskuun ylimääräisen pelikortin eteen. Kiilto voi häikäistä kameran.
print-cut = Leikkaa harmaita viivoja pitkin
print-cut-how = Jätä valkoinen reunus jokaisen mustan neliön ympärille. Kamera erottaa kortit toisistaan neliön avulla, joten älä kirjoita sen päälle äläkä sekoita kahta tulostetta samaan pakkaan.
print-lay = Aseta liuskat kameran alle
print-lay-how = Aseta ne suoriksi kaikkien ulottuville, yksiväriselle ja kortteja tummemmalle alustalle. Kortit tulevat liuskan nuolten suuntaan, enintään siinä mainitun matkan päähän. Ne saavat olla limittäin, kunhan jokainen musta neliö näkyy valkoisine reunuksineen.
print-ruler-cm = cm
print-ruler-inches = tuumaa
print-bank-card = Pankkikortti sopii tähän kehykseen tarkalleen
print-bank-card-size = 85,6 × 54 mm

## The folded sign with QR codes that stands on the table

print-tent = Pöytäkyltti
print-tent-wifi = Liity ensin wifiin
print-tent-scan = Skannaa ja pelaa
print-tent-otherwise = Jos se ei vastaa

## The scale beside the thermometer’s LEDs

print-scale = Lämpömittarin asteikko
print-scale-how = Lämpömittarin asteikko. Tulosta todellisessa koossa, leikkaa irti ja rei’itä jokainen rengas.
print-scale-calm = Rauhallista
print-scale-warming = Lämpenee
print-scale-danger = Vaara
