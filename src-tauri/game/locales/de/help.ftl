## Each line of a text is a paragraph

help-rules = Die Regeln
help-rules-text =
    Lass eine Murmel übrig, am besten im Ziel: dem Doppelring.
    Eine Murmel springt über ihre Nachbarin in das leere Loch dahinter, und die Nachbarin wird entfernt. Sie folgt einer Reihe oder Spalte, auf Dreiecksbrettern einer Schräge. Die Partie endet, wenn keine mehr springen kann.
    Sind Linien ins Brett geritzt, zählen auch Diagonalen. Gibt es mehrere Goldringe, lass in jedem eine Murmel.
diagram-jump = Jeder Sprung entfernt eine Murmel.
diagram-chain = Drei Sprünge einer Murmel: ein Zug.
help-controls = Die Bedienung
help-controls-text =
    Tippe auf eine Murmel und dann auf ein Loch, oder zieh sie. Kann nur eine Murmel ein Loch erreichen, genügt das Loch.
    „Rückgängig“ nimmt einen Sprung zurück, auch ein versehentliches „Neustart“ oder „Neu“. Die Uhr läuft ab dem ersten Sprung; tippe sie für eine Pause an.
    Tastatur: Pfeile oder W, A, S, D bewegen, Leertaste oder Eingabe tippt, Esc legt ab. H: Tipp, Z: Rückgängig, Y: Vorwärts, R: Neustart, P: Pause.
help-marks = Die Zeichen auf dem Brett
help-marks-text =
    Ein Punkt im Ring zeigt, wo deine Murmel landen kann. Eine goldene Linie ist dein letzter Zug, ein goldener Pfeil ein Tipp, ein gepunkteter ein Tipp, der nicht gewinnt. Ein roter Ring lehnt einen Sprung ab.
    Die Einstellungen zeigen auf Wunsch die Namen der Löcher: ein Buchstabe für die Spalte, eine Zahl für die Reihe.
diagram-marks = Eine Murmel in der Hand und das Ziel.
help-levels = Bretter und Stufen
help-levels-text =
    Schwer ist das klassische Spiel: ein volles Brett mit einem leeren Loch. Leicht und Mittel geben neue Rätsel mit weniger Murmeln. Jedes Brett und jede Stufe behält die eigene Partie.
help-puzzles = Tagesrätsel und Sterne
help-puzzles-text =
    Das Tagesrätsel ist für alle gleich, und jeder Wochentag hat seine Art. Deine Serie zählt die Tage in Folge, die du bis zum Ende des nächsten Tages gelöst hast.
    Ein Rätsel gibt einen Stern für eine Murmel, zwei im Ziel und drei in Par. Ein Stern bleibt hohl, bis du ihn ohne Hilfe gewinnst.
help-results = Ergebnisse und Par
help-results-text =
    Eine Murmel im Ziel ist Perfekt, anderswo Brillant. Zwei sind Ausgezeichnet, drei Sehr gut, vier Gut. Diese Skala ist die der App. Par ist die Zahl der Züge der kürzesten bekannten Lösung.
    Ein Sieg wird sofort gespeichert, eine Niederlage, wenn du weitermachst. Eine Partie zählt einmal, mit ihrem besten Ergebnis. Zeiten sind keine Temporekorde: Bei Leicht und Mittel wechseln die Rätsel.
help-hints = Tipps, Coach und Analyse
help-hints-text =
    „Tipp“ zeigt einen Sprung, der gewinnt, sonst das beste verbleibende Ergebnis und den Weg zurück. Musste die Suche abbrechen, sagt er es.
    Der Coach, in den Einstellungen, bewertet jeden Sprung vorab. Nach einer Partie zeigt „Analyse“ den entscheidenden Fehler.
    Eine Partie gilt als „mit Hilfe“, wenn du Tipp oder Coach benutzt oder sie mitten in einer Analyse oder Lösung begonnen hast.
help-statistics = Statistik und Freunde
help-statistics-text =
    Die Statistik vergleicht Partien desselben Bretts und derselben Stufe. Eine Murmel, egal wo, ist ein Sieg.
    „Teilen“ sendet dein Ergebnis als Herausforderung. Wer antwortet, kommt in die Tabelle dieses Rätsels, nach Zügen und dann nach Zeit.
help-learning = Lernen und echte Bretter
help-learning-text =
    „Rätsel“ ist ein Weg aus Kapiteln mit je einer neuen Idee. Du hängst an einem echten Brett? Wähle oder zeichne es in „Mein Brett“, folge der Lösung und lerne sie in Etappen.
help-tips = Strategie
help-tips-text =
    Leere die Enden der Arme früh: Sie haben nur einen oder zwei Auswege. Heb die Mitte bis zuletzt auf.
    Halte die Murmeln zusammen und achte darauf, was jeder Sprung zurücklässt. Nimm ruhig zurück.
    Wärm dich am Dreieck auf. Seine 13 Sprünge lassen sich auswendig lernen, und zuerst die Ecken zu leeren hilft auch beim Kreuz.
help-blocks = Dreierblöcke
help-blocks-text =
    Drei Murmeln in einer Linie lassen sich abräumen, ohne den Rest zu stören. An einem Ende brauchst du auf einer Seite eine vierte Murmel und auf der anderen ein leeres Loch.
diagram-three = Die vierte Murmel springt hin und zurück.
help-classes = Warum manche Ergebnisse unmöglich sind
help-classes-text =
    Beschrifte die Diagonalen reihum mit A, B, C und zähle die Murmeln je Buchstabe. Ein Sprung ändert alle drei Zahlen um eins: Sind sie anfangs alle gerade, bleiben sie alle gerade oder alle ungerade.
    Eine Murmel ergäbe 1, 0 und 0. Das französische Brett ist also von der Mitte aus nicht lösbar: Es beginnt darüber und endet ebenso weit darunter. Dieselbe Zählung lässt der letzten Murmel wenige Löcher; eines kann bleiben, wenn das Ziel verloren ist.
    Tipps stammen aus der eigenen Suche des Spiels. Sie nutzt Pagodenfunktionen: Gewichte der Löcher, deren Summe kein Sprung erhöht. Fällt die Summe unter das Gewicht des Ziels, ist es verloren.
diagram-classes = Das französische Brett: 12 Murmeln je Buchstabe.
help-history = Geschichte
help-history-text =
    Die ältesten Spuren des Spiels führen an den Hof Ludwigs XIV. Ein Kupferstich von Claude Auguste Berey aus dem Jahr 1697 zeigt Anne de Rohan-Chabot, Prinzessin von Soubise, mit einem Brett. Im August desselben Jahres beschrieb die Zeitschrift Mercure galant das Brett, die Regeln und einige Rätsel.
    Das war das französische Brett mit 37 Löchern. Später setzte sich das englische Kreuz mit 33 Löchern durch.
    1912 löste Ernest Bergholt das englische Kreuz in 18 Zügen. 1964 bewies John Beasley, dass es mit weniger nicht geht.
help-questions = Fragen
help-questions-text =
    Ist jedes Brett lösbar? Von jedem Start des Spiels aus ja, aber nicht nach jedem Sprung.
    Warum beginnt das französische Brett nicht in der Mitte? Von dort kann niemand gewinnen, wie oben gezeigt.
    Was ist ein Zug? Alle Sprünge, die eine Murmel nacheinander macht.
    Ist das das Kartenspiel? Nein, das heißt Klondike.
    Zählen Tipps? Eine Partie mit Hilfe zählt für deine Erfolgsquote, aber nicht für Rekorde, Ranglisten oder die Zahlen deiner Freunde.
