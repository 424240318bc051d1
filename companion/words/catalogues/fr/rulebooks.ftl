### Model-translated, and not reviewed by a native speaker.

## Shared by the four games

rules-title = Règles du jeu

## Kyoto Protocol

rules-protocol-credit = Un jeu de Petri Savola (Roll D6, 2015), pour 2 à 7 personnes. Ces règles sont rédigées par nous, qui tranchons là où l’original se tait. Les illustrations sont de Tabletop Companion, pas de l’éditeur.
rules-protocol-idea =
    Le principe
    Vous dirigez un producteur d’énergie pendant trois manches. Chaque carte posée vaut un point. Mais gare aux amendes si vous produisez trop peu, ou si vous utilisez un type plus que les autres.
rules-protocol-setup =
    Mise en place
    Donnez une aide de jeu à chacun, et gardez les jetons d’amende à portée. Personne n’a de carte au départ.
    Mélangez les 110 cartes. À deux, écartez-en 55 sans les voir. Faites trois pioches à peu près égales, chacune avec son jeton de manche.
    Révélez trois cartes de la première pioche. C’est l’Offre.
    La dernière personne à avoir allumé un appareil prend l’étoile et commence.
rules-protocol-turn =
    Votre tour
    On joue dans le sens horaire. Faites une de ces trois actions. Vous ne passez que si aucune n’est possible.
    Prendre une carte : dans l’Offre, que vous complétez ensuite, ou dans la pioche. Si toute l’Offre est du même type, vous ne pouvez pas piocher. Votre main est secrète et sans limite.
    Jouer des cartes : posez face visible dans votre aire autant de cartes d’un même type que vous voulez, une colonne par type. Les grandes séries font gagner des tours.
    Dépolluer : retournez pour de bon une ou deux cartes de votre aire. Elles valent toujours leur point, mais ne produisent ni ne polluent plus.
rules-protocol-round =
    La fin d’une manche
    Chacun peut compter la pioche. Quand elle est vide, chacun joue un dernier tour, en finissant par qui l’a vidée. L’Offre n’est plus complétée.
    Donnez les deux sortes d’amendes ci-dessous. Écartez ensuite l’Offre, et révélez-en une nouvelle avec la pioche suivante. Gardez votre main et votre aire. La personne suivante commence.
rules-protocol-goal =
    Amendes pour manque d’énergie
    Chaque carte face visible de votre aire vaut une énergie, même si elle date d’une autre manche. Prenez –1 par énergie qui manque à l’objectif. Celui-ci dépend du nombre de joueurs.
rules-protocol-pollution =
    Amendes pour pollution
    Aux manches 2 et 3, passez les cinq types en revue. Qui en a le plus face visible prend l’amende de ce type. À égalité, chacun la prend en entier. Si personne ne montre un type, personne ne paie.
rules-protocol-example =
    Un exemple
    Vous jouez à quatre, et la manche 2 finit. Vous montrez 6 Charbon et 5 Gaz, soit un de moins que 12. Personne n’a plus de Charbon, mais quelqu’un a 7 Gaz. Vous prenez –1 pour l’énergie et –2 pour le Charbon.
rules-protocol-end =
    Qui gagne
    Après les amendes de la manche 3, comptez toutes les cartes de votre aire, visibles ou cachées, et retirez vos amendes. Les cartes en main ne valent rien.
    Le meilleur score gagne. À égalité, c’est qui a joué son premier tour le plus tard, à partir de l’étoile.
aid-protocol-turn =
    À votre tour, une action
    Prendre une carte : dans l’Offre, ou dans la pioche si l’Offre n’est pas d’un seul type.
    Jouer : des cartes d’un même type.
    Dépolluer : retourner une ou deux cartes.
    Pioche vide : un dernier tour chacun. Puis –1 par carte visible qui manque à l’objectif, et une amende par type dont vous avez le plus.
    Score : cartes de votre aire, moins les amendes.
kit-protocol-goals = Objectif / joueurs
kit-protocol-fines = Amende, majorité
kit-protocol-cards = Cartes de l’aire
kit-protocol-round-fines = Amendes, manche { $round }

## Kyoto

rules-kyoto-credit = Un jeu de Sabine Harrer et Johannes Krenner (Deep Print Games, 2020), pour 3 à 6 personnes. Ces règles sont rédigées par nous, qui tranchons là où l’original se tait. Cartes et illustrations sont de Tabletop Companion, pas de l’éditeur.
rules-kyoto-idea =
    Le principe
    Vous êtes des pays à une conférence sur le climat. À chaque manche, il faut sacrifier du luxe et de l’argent, sinon la planète souffre. Ce que vous gardez rapporte des points. Mais si elle craque, le meilleur score ne peut pas gagner.
rules-kyoto-setup =
    Mise en place
    Il faut aussi : un minuteur de 90 secondes, un crayon et de l’adhésif pour le pupitre.
    Tuiles : écartez au hasard, à la vue de tous, un nuage et un degré portant un symbole cerclé de rouge. Mélangez chaque sorte et posez-la sur sa piste, côté dégâts caché. Faites de même avec les cinq animaux.
    Études : mélangez-les en une pioche. À cinq, écartez-en quatre sans les voir. Mettez 3 millions dans le fonds.
    Pays : prenez un drapeau, son paravent et une aide. Distribuez cartes de prospérité et argent selon le tableau. Ils restent secrets, et on ne repioche jamais. Regardez trois intérêts chacun et gardez-en deux en secret. Désignez la première présidence, qui prend le pupitre.
rules-kyoto-study =
    La manche commence par une étude
    La présidence prend 2 millions dans le fonds, ou ce qui reste, et reprend les cartes sous son drapeau.
    Elle pioche deux études, en écarte une sans la montrer et glisse l’autre dans le pupitre. Elle seule connaît ses impacts cachés.
    Elle lit les deux objectifs, par exemple { $example }. La réduction est une quantité de CO2, ou deux cartes avec un symbole de dégâts donné. Le financement est en millions.
rules-kyoto-talks =
    Puis 90 secondes de négociations
    Il n’y a pas de tours. Chacun peut tout faire.
    Apporter des cartes : posez-les face visible devant votre drapeau, deux au plus par manche, cartes retirées comprises. Si l’objectif est un symbole, elles doivent le porter.
    Apporter de l’argent : autant que vous voulez, bien en vue. Vous ne pouvez pas le reprendre.
    Verser un pot-de-vin : payez au moins 1 million à un pays pour qu’il apporte ou retire des cartes. Tout accord engage. Une carte ne se retire que contre un pot-de-vin, et va face cachée sous son drapeau.
    Vous pouvez arrêter plus tôt si les deux objectifs sont atteints et que tous sont d’accord.
rules-kyoto-success =
    Si les deux objectifs sont atteints
    La présidence choisit des cartes qui atteignent l’objectif, sans qu’aucune soit superflue. Chacun peut la soudoyer pour ce choix. Ces cartes sont sacrifiées, et restent visibles près du fonds, triées par lobby.
    Elle verse au fonds le montant exact, en choisissant à qui elle le prend, et écarte l’étude sans la montrer.
rules-kyoto-failure =
    Si un objectif est manqué
    Montrez toute l’étude. Pour chaque impact, le visible d’abord, retournez la tuile suivante de sa piste. Si elle porte un symbole cerclé de rouge, cet impact frappe aussitôt. Une piste s’arrête à cinq tuiles.
rules-kyoto-next =
    Après chaque manche
    Chacun reprend son argent inutilisé. Les cartes inutilisées vont face cachée sous leur drapeau, jusqu’à ce que ce pays préside. Le pupitre passe à gauche.
rules-kyoto-end =
    La fin
    La conférence échoue après une manche qui laisse cinq tuiles retournées sur une piste. Sinon, elle réussit quand les études sont épuisées. Dans les deux cas, comptez.
    Cartes : 1 point par carte en main ou sous votre drapeau.
    Intérêts : selon leur texte. L’argent qu’ils donnent ne vient pas du fonds, et compte à l’étape suivante.
    Argent : 4, 2 et 1 points pour les trois plus grosses sommes. À égalité, chacun marque, et aucune place n’est sautée.
    En cas de succès, le meilleur score gagne. En cas d’échec, tous les pays au meilleur score sont exclus, et le meilleur des autres gagne. À égalité, la victoire est partagée.
aid-kyoto-round =
    Une manche
    Présidence : prenez 2 millions et les cartes sous votre drapeau. Piochez deux études, gardez-en une.
    Négociations : en 90 secondes, apportez jusqu’à deux cartes et de l’argent. Payez les autres pour qu’ils apportent ou retirent des cartes.
aid-kyoto-outcome =
    À la fin du temps
    Objectifs atteints : la présidence choisit juste assez de cartes, et verse l’argent au fonds.
    Sinon : retournez une tuile par impact, même caché. Un symbole sur la tuile frappe aussi.
    Ensuite : reprenez l’argent inutilisé. Les cartes inutilisées vont sous le drapeau. Le pupitre passe à gauche.
    Fin : cinq tuiles sur une piste, ou plus d’études.
aid-kyoto-count =
    Le décompte final
    Cartes : 1 point chacune, même sous le drapeau.
    Intérêts : selon leur texte.
    Argent : 4, 2 et 1 points aux plus riches.
    En cas d’échec, le meilleur score est exclu.
kit-kyoto-board = La planète. Retournez ses tuiles de gauche à droite
kit-kyoto-critical = La conférence échoue
kit-kyoto-screen = Pliez, et cachez-y votre caisse
kit-kyoto-lectern = Le pupitre de la présidence
kit-kyoto-lectern-how = Rabattez la bande hachurée sur cette face, et scotchez ses deux bouts. Glissez l’étude au fond de la poche, qui cache sa dernière ligne.
kit-kyoto-fund = Le fonds
kit-kyoto-fund-how = Il commence avec 3 millions. Chaque présidence en prend 2. Posez à côté les cartes sacrifiées, triées par lobby.
kit-kyoto-money-points = Points d’argent

## Klimato

rules-klimato-credit = Un jeu de Yoann Brogol (Subverti), pour 2 à 5 personnes. Ces règles sont rédigées par nous, qui tranchons là où l’original se tait. Cartes et illustrations sont de Tabletop Companion, pas de l’éditeur.
rules-klimato-idea =
    Le principe
    Bâtissez la ville qui vaut le plus de points. Les bâtiments coûtent de l’énergie. Soleil, vent et pluie sont gratuits mais capricieux. Le combustible est puissant, mais coûte des points et attire les catastrophes.
rules-klimato-setup =
    Mise en place
    Mélangez les 39 bâtiments, et étalez-en six pour former le marché.
    Mélangez les quatre catastrophes au reste. C’est la pioche météo, côté météo visible. Sa première carte donne la météo du jour. Si c’est une catastrophe, passez-la dessous.
    Mélangez la forêt, le puits et la mine en trois pioches face cachée.
    Chacun reçoit une aide et une carte ville au hasard, son premier bâtiment. La dernière personne à avoir rendu service à la planète commence.
rules-klimato-turn =
    Votre tour
    On joue dans le sens horaire. Piochez ou construisez. Vous ne passez que si les deux sont impossibles.
    Piocher : prenez en main, en secret, la première ressource d’une pioche.
    Construire : produisez au moins le coût d’une carte du marché. Le surplus est perdu. Posez-la à un bout de votre ville, qui forme une rangée. Retournez ensuite la première carte météo dans la place libre du marché. La météo change donc.
    Sabotage : cette carte noire ne se construit pas. Elle détruit aussitôt un bâtiment de n’importe quelle ville. Les deux vont sous la pioche météo, et on complète le marché.
    Vous pouvez toujours regarder la météo suivante, mais jamais l’autre face d’une carte.
rules-klimato-energy =
    Produire de l’énergie
    Utilisez une fois chacun de vos bâtiments, et aussi, sans demander, le plus proche en bordure de chaque ville voisine. À deux, ce sont les deux bouts de l’autre ville.
    Bâtiments météo : bleus. Ils donnent le nombre de la météo du jour, s’ils la montrent, ou à défaut celui marqué « sinon ».
    Bâtiments autonomes : verts. Ils donnent toujours leur nombre.
    Bâtiments à ressource : bruns. Ils donnent leur nombre contre une ressource de votre main, d’un type qu’ils montrent.
    Les violets ne valent que des points. Chaque bois donne aussi 1 énergie sans bâtiment.
rules-klimato-resources =
    Ressources utilisées
    Les ressources ne servent qu’à acheter. Le bois retourne sous la forêt. Le reste se glisse sous le bâtiment qui l’a utilisé, même chez un voisin, et compte pour cette ville. Il y reste si le bâtiment est détruit.
    Un hydrocarbure vaut –2 points et 1 CO2, l’uranium –1 point, un déchet +1.
rules-klimato-disasters =
    Catastrophes
    Quand l’une d’elles arrive sur la pioche météo, retournez-la aussitôt. Comptez ce qu’elle indique, dans toutes les villes réunies sauf mention contraire. Seul le plus haut palier atteint s’applique. Elle va ensuite sous la pioche.
    Désignez d’abord toutes les victimes, égalités comprises. Elles choisissent leurs pertes dans le sens horaire, à partir de qui joue.
    Un bâtiment détruit va sous la pioche météo, et la rangée se resserre. Une carte ville ou une ressource perdue quitte le jeu. Une ville vide continue de jouer.
rules-klimato-end =
    La fin
    La partie finit quand quelqu’un commence son tour avec six bâtiments, carte ville comprise. Elle finit aussi si tous passent à la suite, ou si c’est la fin du monde.
    Dans tous les cas, additionnez vos bâtiments, les ressources utilisées de votre ville et vos missions. Le meilleur score gagne. À égalité, la victoire est partagée.
rules-klimato-missions =
    Les missions, quand vous connaissez le jeu
    À la mise en place, révélez une mission ouverte à tous. Chacun en reçoit deux autres et en garde une en secret. Chaque mission remplie à la fin rapporte { $reward }.
    Une égalité suffit pour « le plus » ou « le moins ». Les types de bâtiments sont les quatre couleurs. Les thèmes figurent sur les violets.
aid-klimato-turn =
    À votre tour, piochez ou construisez
    Piocher : une ressource au choix des pioches.
    Construire : payez avec vos bâtiments, le plus proche de chaque voisin, et du bois à 1 pièce. Posez la carte à un bout de votre rangée. Complétez le marché avec la pioche météo.
    Ressources : le bois retourne à la forêt. Le reste demeure dans la ville qui l’a utilisé.
    Catastrophe visible : retournez-la aussitôt.
aid-klimato-end =
    La fin
    Six bâtiments gardés jusqu’à votre tour suivant, tous passent, ou c’est la fin du monde.
    Score : bâtiments, ressources utilisées, et 8 par mission.
kit-klimato-piles = Cartes par pioche
kit-klimato-used = Par ressource
kit-klimato-buildings = Bâtiments

## Global Warming

rules-warming-credit = Un jeu de S. Deniz Bucak (Mücke Spiele), pour 2 à 4 personnes. Ces règles sont rédigées par nous, qui tranchons là où l’original se tait. Cartes, planisphère et illustrations sont de Tabletop Companion, pas de l’éditeur.
rules-warming-idea =
    Le principe
    Extrayez du pétrole, brûlez-le pour gagner de l’argent, et achetez du bonheur. Le premier pays assez heureux gagne. Mais le monde se réchauffe, et s’il surchauffe, c’est qui l’a le moins réchauffé qui gagne.
rules-warming-setup =
    Mise en place
    Il faut aussi : un dé à six faces.
    Plateau : étalez ses trois feuilles. Empilez sur chaque région le pétrole indiqué. Posez le train noir sur le 0 des rails, et les barils sur 30, 60 et 100.
    Pays : prenez une aide et les jetons d’une couleur. Votre train part du 0 des rails, votre camion du 0 de la route. Un derrick marque votre argent, sur le 5 $ de la banque. Les quatre autres peuvent forer.
    Cartes : sortez les quatre bleues. Mélangez le reste et donnez-en cinq à chacun. Mélangez une bleue à la pioche sans la voir, et gardez-en trois de côté.
    La dernière personne à avoir fait le plein commence.
rules-warming-turn =
    Votre tour
    On joue dans le sens horaire. Faites une action.
    Piocher : prenez trois cartes, puis défaussez-en deux au choix. N’en gardez jamais plus de sept. Si la pioche est vide, mélangez la défausse.
    Placer un derrick : sur un emplacement libre. S’ils sont tous posés, déplacez-en un.
    Produire : chaque derrick choisi prend un pétrole à sa région, au coût de celle-ci. Pas de dette.
    Jouer une carte : payez ce qui figure en haut, appliquez-la et défaussez-la. Le pétrole dépensé quitte le jeu.
    Passer : ne faites rien.
rules-warming-cards =
    Les cartes
    Industrie (noire) : brûlez le pétrole et prenez l’argent. Lancez le dé, puis ajoutez ou multipliez. Votre train et le train noir avancent d’autant.
    Consommation (jaune) : payez, et avancez votre camion.
    Verte : de même, et le train noir recule. Pas le vôtre. Rien ne descend sous 0.
    Action (rouge) : gratuite. Chacun peut y répondre hors tour par un Veto, même à un Veto. Les deux sont défaussées, et le tour est perdu. Apathie générale reste devant sa victime jusqu’à un Veto, joué entre deux tours.
    Événement (bleue) : il a lieu dès qu’il est pioché, compte comme carte piochée et ignore le Veto. Il quitte ensuite le jeu, et une bleue en réserve va sur la défausse. Un derrick pris par une tornade peut être replacé.
    Ligne au train : le nombre voisin remplace l’autre si le train noir avait déjà atteint la case indiquée.
    Déplacer un baril : au choix. Avancer, c’est aller vers un nombre plus grand. Ils gardent leur ordre.
    Plus gros pollueur : le train le plus avancé, égalités comprises.
rules-warming-drums =
    Les barils
    Après chaque carte, voyez quels trains ont atteint un baril, le noir d’abord. Chaque train déclenche chaque baril une fois. Un baril part quand tous les joueurs l’ont déclenché.
    Train noir au baril 1 : chacun défausse une carte au hasard.
    Votre train au baril 1 : un de vos derricks de forage, au choix, quitte le jeu.
    Train noir au baril 2 : les trois plus gros pollueurs perdent 5, 3 et 1 de bonheur. À égalité, chacun subit la plus forte perte.
    Votre train au baril 2 : prenez votre jeton arbre. Votre prochaine carte doit être verte. Faute d’en avoir une permise, vous pouvez jouer une rouge qui en procure une, ou un Veto contre votre interdiction.
rules-warming-end =
    Quatre fins, dans cet ordre
    Catastrophe : le train noir atteint le baril 3. Le responsable avance encore son train de 5. Le train le moins avancé gagne. S’il y a égalité, tous perdent.
    Bonheur : un camion atteint l’objectif, et gagne aussitôt.
    Pénurie ou blocage : le plateau n’a plus de pétrole, ou tous passent à la suite. Le plus heureux gagne. On départage par l’argent, le pétrole, puis les cartes en main.
aid-warming-turn =
    À votre tour, une action
    Piocher : trois, puis en défausser deux. Sept au plus.
    Placer un derrick : ou en déplacer un, si tous sont posés.
    Produire : un pétrole par derrick, au coût de sa région.
    Jouer une carte : l’industrie avance votre train et le noir. Une verte ne fait reculer que le noir.
    Passer : ne rien faire.
aid-warming-end =
    Qui gagne
    Train noir au baril 3 : le dernier train, après +5 pour le responsable.
    Sinon : le premier camion à l’objectif, ou celui de tête si le pétrole manque ou si tous passent.
kit-warming-target = Bonheur à atteindre
kit-warming-map = La carte du pétrole. Empilez-le sur son nombre, et posez les derricks sur les emplacements
kit-warming-railway = Les rails. Le train noir est le réchauffement de tous, et votre train votre part
kit-warming-road = La route. Votre camion indique votre bonheur
kit-warming-bank = La banque. Un derrick indique votre argent. Après 49 $, prenez un jeton +50 et repartez de zéro
kit-warming-dollars = { $amount } $
kit-warming-wins = { $players } joueurs
kit-warming-not-three = Pas à 3
kit-warming-area = { $area ->
    [america] Amérique
   *[arabia] Arabie
}
kit-warming-drum = { $drum ->
    [1] Train noir : chacun défausse une carte. Le vôtre : perdez un derrick.
    [2] Train noir : les pollueurs perdent 5, 3 et 1 de bonheur. Le vôtre : jouez une verte.
   *[3] Train noir : catastrophe. +5 au responsable, et le dernier train gagne.
}

## On aids, tables and score sheets

kit-aid = Aide de jeu
kit-scores = Feuille de score
kit-name = Nom
kit-total = Total
kit-players = Joueurs
kit-rounds = Manches
kit-round = Manche { $round }
kit-start = Départ
