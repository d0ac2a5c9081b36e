## Each line of a text is a paragraph

help-rules = Die Regeln
help-rules-text =
    Am Ende soll nur eine einzige Murmel auf dem Brett bleiben, am besten im Ziel: Das ist das Loch mit dem Goldring.
    Eine Murmel springt über eine Nachbarmurmel in das leere Loch direkt dahinter. Die übersprungene Murmel kommt vom Brett.
    Gesprungen wird waagrecht oder senkrecht, nicht diagonal. Auf den Dreiecken und dem Sechseck springst du waagrecht oder schräg.
    Die Partie ist vorbei, wenn keine Murmel mehr springen kann.
    Zwei Arten von Rätseln ändern diese Regeln. Sind Linien ins Brett geschnitten, darfst du entlang jeder Linie springen, auch diagonal. Gibt es mehrere Goldringe, muss in jedem eine Murmel bleiben, und die Partie endet, sobald nur noch so viele übrig sind.
diagram-jump = Jeder Sprung entfernt eine Murmel.
diagram-chain = Springt dieselbe Murmel mehrmals hintereinander, zählt das als ein Zug.
help-controls = Die Bedienung
help-controls-text =
    Tippe auf eine Murmel und dann auf das Loch, in dem sie landen soll, oder zieh sie dorthin. Du kannst auch nur auf das leere Loch tippen: Kommt nur eine Murmel infrage, springt sie gleich hinein.
    „Rückgängig“ nimmt Sprung für Sprung zurück, bis zum Start. „Neustart“ beginnt dasselbe Rätsel von vorn, „Neu“ gibt dir ein anderes. Drückst du eines von beiden aus Versehen, holt „Rückgängig“ deine Partie zurück, solange du noch nicht wieder gesprungen bist.
    Die Uhr läuft ab deinem ersten Sprung. Sie hält an, wenn du sie zum Pausieren antippst, eine andere Ansicht öffnest oder die App verlässt.
    Auf der Tastatur bewegst du dich mit den Pfeiltasten oder mit W, A, S und D über das Brett. Leertaste und Eingabetaste wirken wie Antippen, Esc legt die Murmel wieder ab. Drück H für „Tipp“, Z, U oder die Rücktaste für „Rückgängig“, Y für „Vorwärts“, R für „Neustart“ und P für „Pause“.
help-marks = Die Zeichen auf dem Brett
help-marks-text =
    Die Murmel, die du aufgenommen hast, ist angehoben und von einem Ring umgeben. Jedes Loch, in das sie springen kann, zeigt einen Ring mit Punkt. Kann sie nicht springen, zeigen kleine Pfeile die Murmeln, die es können.
    Eine dünne goldene Linie zeigt deinen letzten Zug, ein goldener Pfeil einen Tipp. Ein dünner gepunkteter Pfeil ist ein Tipp, der nicht mehr gewinnt. Ein roter Ring mit Balken bedeutet, dass der Sprung nicht erlaubt ist. Den Grund liest du unter dem Brett.
    Die Löcher haben auch Namen. Du brauchst sie nur, um eine Lösung aufzuschreiben. Der Buchstabe steht für die Spalte, die Zahl für die Reihe, gezählt von links oben. Auf den Dreiecken und dem Sechseck steht der Buchstabe für den Platz in der Reihe. In den Einstellungen kannst du die Namen einblenden.
diagram-marks = Eine aufgenommene Murmel, die Löcher, in die sie springen kann, und das Ziel.
help-levels = Bretter und Stufen
help-levels-text =
    Jedes Brett hat drei Stufen. „Schwer“ ist das traditionelle Spiel: ein volles Brett mit nur einem leeren Loch.
    Bei „Leicht“ und „Mittel“ gibt es weniger Murmeln und so viele neue Rätsel, wie du magst. Jedes ist lösbar. Auf dem kleinen Dreieck haben diese beiden Stufen kein Ziel: Eine einzige Murmel ist dort immer „Perfekt“, egal wo sie liegt.
    Für jedes Brett und jede Stufe bleibt deine Partie gespeichert. Du kannst also wechseln und später weiterspielen.
help-puzzles = Tagesrätsel und Sterne
help-puzzles-text =
    Das Tagesrätsel ist für alle gleich und hängt vom Wochentag ab. Du löst es, indem du eine Murmel übrig lässt oder sein Bild legst.
    Deine Serie zählt die Tage in Folge, deren Rätsel du spätestens am nächsten Tag gelöst hast. Einen verpassten Tag kannst du also morgen nachholen. Du kannst auch frühere Tage spielen, aber sie verlängern die Serie nicht.
    Bei Tagesrätseln, in der Sammlung und bei eigenen Rätseln gibt es drei Sterne: einen für eine einzige Murmel, zwei, wenn sie im Ziel liegt, und drei, wenn du auch das Par schaffst. Ein Stern geht nie verloren. Er bleibt umrandet, bis du ihn ohne Hilfe holst. Ein Versuch endet jedes Mal, wenn kein Sprung mehr möglich ist.
help-results = Ergebnisse und Par
help-results-text =
    Eine einzige Murmel ist im Ziel „Perfekt“ und anderswo „Brillant“. Zwei Murmeln sind „Ausgezeichnet“, drei „Sehr gut“ und vier „Gut“. Diese Noten gelten nur in dieser App und sind nicht offiziell.
    Ein Sieg wird sofort gewertet. Eine Niederlage wird gewertet, wenn du mit „Partie beenden“, „Neustart“ oder „Neu“ weitermachst. Jede Partie zählt einmal, mit ihrem besten Ende. Du kannst also immer zurückgehen und es besser machen. Verlässt du ein Brett, auf dem noch ein Sprung möglich ist, wird nichts gewertet.
    Das Par ist, ähnlich wie beim Golf, die Vorgabe: So viele Züge hat die kürzeste Lösung, die das Spiel kennt. Dass es nicht kürzer geht, steht nur dabei, wenn es bewiesen ist.
    Ein Ergebnis sagt nur, wie du auf diesem Brett abgeschnitten hast. Die Zeiten sind nur bedingt vergleichbar: Bei „Leicht“ und „Mittel“ stammen sie aus verschiedenen Rätseln.
help-hints = Tipps, Coach und Analyse
help-hints-text =
    „Tipp“ zeigt dir mit einem Pfeil einen guten Sprung. Solange die letzte Murmel noch ins Ziel kommen kann, führt dich der Tipp dorthin. Sonst zeigt er dir, wie du sie in ein anderes Loch bringst.
    Kommst du nicht mehr auf eine einzige Murmel, sagt dir der Tipp, wie viele bestenfalls übrig bleiben, und zeigt dir den Weg. Er bietet dir auch an, dorthin zurückzugehen, wo du noch gewinnen konntest.
    „Bestenfalls“ bedeutet: Besser geht es nicht. Auf Brettern mit vielen Löchern muss die Suche manchmal vorzeitig abbrechen. Dann zeigt sie den besten Weg, den sie gefunden hat, und weist darauf hin.
    Den Coach schaltest du in den Einstellungen ein. Er beurteilt jeden Sprung, bevor du ihn machst. Nimm eine Murmel auf, und jedes Loch, in das sie springen kann, bekommt ein Zeichen. Ein Stern bedeutet: Die letzte Murmel kann noch ins Ziel kommen. Ein Kreis bedeutet: Das geht nicht mehr, aber das nächstbeste Ergebnis bleibt möglich. Ein ✕ steht für ein schlechteres Ergebnis, und bei einem Fragezeichen kann der Coach es nicht sagen.
    Nach einer Partie zeigt dir die Analyse zuerst den Fehler mit den schwersten Folgen. Ihre Kurve fällt bei jedem Sprung, der dein bestmögliches Ergebnis verschlechtert hat. Tippe auf einen Punkt, um deinen Sprung mit einem besseren zu vergleichen, oder such den besseren selbst.
help-helped = Was als Hilfe zählt
help-helped-text =
    Eine Partie gilt als mit Hilfe gespielt, wenn du darin einen Tipp oder den Coach benutzt hast oder wenn sie mitten in einer Analyse oder Lösung begann. Sonst zählt nichts: Was du gelernt hast, gehört dir.
help-statistics = Die Statistik
help-statistics-text =
    Verglichen werden nur Partien auf demselben Brett und derselben Stufe. Bleibt eine einzige Murmel übrig, egal wo, ist das ein Sieg. Deine Erfolgsquote ist der Anteil der Partien, die du gewinnst.
    Eine Partie mit Hilfe zählt für deine Erfolgsquote. Sie bringt aber weder eine Bestzeit noch einen Rekord bei den Zügen, kommt in keine Rangliste und fehlt in den Ergebnissen, die du an Freunde schickst.
    Tagesrätsel, Sammlung, Lektionen und freies Spiel zählen hier nicht mit.
help-learning = Lernen und echte Bretter
help-learning-text =
    Rätsel ist ein Weg aus Kapiteln, jedes mit einer neuen Idee. Die ersten beiden enthalten die Lektionen, vom ersten Sprung bis zum ganzen Englischen Kreuz.
    Du kommst auf einem echten Brett nicht weiter? Öffne Mein Brett und wähle sein Bild, oder zeichne es. Folge der Lösung Sprung für Sprung und lerne sie dann in Etappen.
help-tips = Strategie
help-tips-text =
    Räum die Enden der Arme früh leer, denn dort hat eine Murmel nur einen oder zwei Auswege. Heb dir die Mitte bis zum Schluss auf.
    Halte deine Murmeln beisammen. Prüfe vor jedem Sprung, ob danach eine allein zurückbleibt. Nimm Sprünge zurück, sooft du willst.
    Wärm dich auf dem Dreieck auf. Die 13 Sprünge seiner Lösung kannst du dir merken. Leere die Ecken zuerst: Das hilft auch beim englischen Kreuz.
    Denk nicht in einzelnen Sprüngen, sondern räum die Murmeln in Dreierblöcken ab, wie im Bild.
diagram-three = Eine Murmel springt hin und zurück, und drei in einer Linie sind weg.
help-classes = Warum manche Ergebnisse unmöglich sind
help-classes-text =
    Beschrifte die Diagonalen des Bretts mit A, B, C, A, B, C und zähl die Murmeln je Buchstabe. Jeder Sprung betrifft genau ein Loch jedes Buchstabens: Zwei werden leer, das dritte wird besetzt. Alle drei Zahlen ändern sich also um eins. Waren alle gerade, sind danach alle ungerade, dann wieder alle gerade.
    Mit leerer Mitte hat das französische Brett 12 Murmeln je Buchstabe: drei gerade Zahlen. Eine einzige Murmel ergäbe 1, 0 und 0, und diese Zahlen sind weder alle gerade noch alle ungerade. Es kann also nicht aufgehen. Deshalb liegt bei diesem Brett das leere Loch am Start über der Mitte und das Ziel ebenso weit darunter.
    Zählt man auch entlang der anderen Diagonalen, bleiben nur wenige Löcher, in denen die letzte Murmel landen kann. Ist das Ziel nicht mehr erreichbar, klappt es also vielleicht noch in einem der anderen.
    Die Tipps berechnet das Spiel selbst. Seine Suche spart Zeit mit sogenannten Pagodenfunktionen: Jedes Loch bekommt ein Gewicht, und zwar so, dass kein Sprung das Gesamtgewicht der besetzten Löcher erhöhen kann. Sinkt diese Summe unter das Gewicht des Ziels, ist das Ziel nicht mehr erreichbar.
diagram-classes = Auf jeden Buchstaben kommen 12 Murmeln.
help-history = Geschichte
help-history-text =
    Die ältesten Spuren des Spiels führen an den Hof Ludwigs XIV. Ein Kupferstich von Claude Auguste Berey aus dem Jahr 1697 zeigt Anne de Rohan-Chabot, Prinzessin von Soubise, mit einem Brett. Im August desselben Jahres beschrieb die Zeitschrift Mercure galant das Brett, die Regeln und einige Rätsel.
    Das war das französische Brett mit 37 Löchern. Später setzte sich das englische Kreuz mit 33 Löchern durch.
    1912 löste Ernest Bergholt das englische Kreuz in 18 Zügen. 1964 bewies John Beasley, dass es mit weniger nicht geht.
help-questions = Fragen
help-questions-text =
    Ist jedes Brett lösbar? Ja, aus jeder Startstellung, die das Spiel dir vorgibt. Aber schon ein falscher Sprung kann die Lösung unmöglich machen.
    Warum beginnt das französische Brett nicht mit leerer Mitte? Weil dann immer mehr als eine Murmel übrig bleibt. Den Grund findest du unter „Warum manche Ergebnisse unmöglich sind“.
    Was ist ein Zug? Alle Sprünge, die eine Murmel hintereinander macht. Springst du mit einer anderen, beginnt ein neuer Zug.
    Ist das das Kartenspiel? Nein. Das Kartenspiel Solitär ist eine Patience. Hier spielst du das Brettspiel Solitär, auch Steckhalma genannt. Gemeinsam haben die beiden nur, dass man sie allein spielt.
    Schaden mir Tipps? Die Partie zählt trotzdem für deine Erfolgsquote, aber nicht für Bestzeiten, Ranglisten oder die Ergebnisse, die du an Freunde schickst.
