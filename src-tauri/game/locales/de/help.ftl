help-rules = Die Regeln
help-rules-text =
    Lass eine Murmel übrig, am besten im Ziel: dem Goldring.
    Eine Murmel springt über ihre Nachbarin ins leere Loch dahinter und entfernt sie. Sie folgt einer Reihe, Spalte oder den Schrägen eines Dreiecks. Die Partie endet, wenn keine mehr springen kann.
    Geritzte Linien erlauben Diagonalen. Mehrere Ringe wollen je eine Murmel.
diagram-jump = Jeder Sprung entfernt eine Murmel.
diagram-chain = Drei Sprünge einer Murmel: ein Zug.
help-controls = Die Bedienung
help-controls-text =
    Tippe auf eine Murmel und dann ein Loch, oder zieh sie. Erreicht nur eine Murmel ein Loch, genügt das Loch.
    „Rückgängig“ gilt auch für „Neustart“ und „Neu“. Tippe für eine Pause auf die Uhr.
    Tasten: Pfeile oder WASD bewegen, Leertaste oder Eingabe tippt, Esc legt ab. H Tipp, Z Rückgängig, Y Vorwärts, R Neustart, P Pause.
help-marks = Die Zeichen
help-marks-text =
    Ein Punkt im Ring zeigt, wo deine Murmel landen kann. Eine goldene Linie ist dein letzter Zug, ein goldener Pfeil ein Tipp, ein gepunkteter ein Tipp, der nicht gewinnt. Ein roter Ring lehnt einen Sprung ab.
    Die Einstellungen zeigen auf Wunsch die Namen der Löcher: ein Buchstabe für die Spalte, eine Zahl für die Reihe.
diagram-marks = Eine Murmel in der Hand und das Ziel.
help-levels = Bretter und Stufen
help-levels-text =
    Schwer ist das volle Brett ohne eine Murmel. Leicht und Mittel geben kleinere Rätsel. Jedes Brett und jede Stufe behält die eigene Partie.
help-puzzles = Serien und Sterne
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
    „Teilen“ fordert Freunde heraus. Antworten zählen nach Zügen, dann Zeit.
help-learning = Lernen
help-learning-text =
    „Rätsel“ lehrt eine Idee je Kapitel und hat Übungen. „Mein Brett“ löst ein echtes oder gezeichnetes Brett und lehrt die Lösung.
help-tips = Strategie
help-tips-text =
    Leere die Armenden früh: Sie haben wenige Auswege. Heb die Mitte bis zuletzt auf.
    Halte die Murmeln zusammen und achte darauf, was jeder Sprung zurücklässt. Nimm ruhig zurück.
    Wärm dich am Dreieck auf: Lerne seine 13 Sprünge, und leere zuerst die Ecken.
help-blocks = Dreierblöcke
help-blocks-text =
    Drei Murmeln in einer Linie lassen sich abräumen, ohne den Rest zu stören. An einem Ende brauchst du auf einer Seite eine vierte Murmel und auf der anderen ein leeres Loch.
diagram-three = Die vierte Murmel springt hin und zurück.
help-classes = Unmögliche Ergebnisse
help-classes-text =
    Beschrifte die Diagonalen reihum mit A, B, C und zähle die Murmeln je Buchstabe. Ein Sprung ändert alle drei Zahlen um eins: Sind sie anfangs alle gerade, bleiben sie alle gerade oder alle ungerade.
    Eine Murmel ergäbe 1, 0 und 0. Das französische Brett ist also von der Mitte aus nicht lösbar: Es beginnt darüber und endet ebenso weit darunter. Dieselbe Zählung lässt der letzten Murmel wenige Löcher; eines kann bleiben, wenn das Ziel verloren ist.
    Tipps stammen aus der eigenen Suche des Spiels. Sie nutzt Pagodenfunktionen: Gewichte der Löcher, deren Summe kein Sprung erhöht. Fällt die Summe unter das Gewicht des Ziels, ist es verloren.
diagram-classes = Das französische Brett: 12 Murmeln je Buchstabe.
help-history = Geschichte
help-history-text =
    Die ältesten Spuren stammen vom Hof Ludwigs XIV. 1697 stach Claude Auguste Berey Anne de Rohan-Chabot, Fürstin von Soubise, mit dem Spiel, und der Mercure galant vom August beschrieb Brett, Regeln und Aufgaben.
    Das war das französische Brett mit 37 Löchern. Das englische Kreuz mit 33 wurde Standard. Ernest Bergholt löste es 1912 in 18 Zügen; John Beasley bewies 1964, dass es nicht kürzer geht.
help-questions = Fragen
help-questions-text =
    Ist jedes Brett lösbar? Von jedem Start des Spiels aus ja, aber nicht nach jedem Sprung.
    Warum beginnt das französische Brett nicht in der Mitte? Von dort kann niemand gewinnen, wie oben gezeigt.
    Was ist ein Zug? Alle Sprünge, die eine Murmel nacheinander macht.
    Ist das das Kartenspiel? Nein, das heißt Klondike.
    Zählen Tipps? Eine Partie mit Hilfe zählt für deine Erfolgsquote, aber nicht für Rekorde, Ranglisten oder die Zahlen deiner Freunde.
