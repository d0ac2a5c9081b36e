## Each line of a text is a paragraph

help-rules = Le regole
help-rules-text =
    Lascia una sola biglia, meglio se sul traguardo: il doppio anello.
    Una biglia salta la vicina e arriva nel foro vuoto subito dopo; la vicina viene tolta. Segue una riga o una colonna, o un’obliqua sui tavolieri triangolari. La partita finisce quando nessuna può saltare.
    Se il tavoliere ha linee incise, valgono anche le diagonali. Se ci sono più anelli dorati, lascia una biglia in ciascuno.
diagram-jump = Ogni salto toglie una biglia.
diagram-chain = Tre salti di una biglia: una mossa.
help-controls = I comandi
help-controls-text =
    Tocca una biglia e poi un foro, oppure trascinala. Se una sola biglia può raggiungere un foro, basta toccarlo.
    «Annulla» ritira un salto, o un «Ricomincia» o «Nuovo» involontario. Il cronometro parte al primo salto; toccalo per la pausa.
    Tastiera: frecce o W, A, S, D per muoverti, Spazio o Invio per toccare, Esc per posare. H: indizio, Z: annulla, Y: ripeti, R: ricomincia, P: pausa.
help-marks = I segni sul tavoliere
help-marks-text =
    Un punto in un anello indica dove può arrivare la biglia. Una linea dorata è la tua ultima mossa, una freccia dorata un indizio, una a puntini un indizio che non vince. Un anello rosso rifiuta un salto.
    Nelle impostazioni puoi mostrare i nomi dei fori: una lettera per la colonna, un numero per la riga.
diagram-marks = Una biglia in mano e il traguardo.
help-levels = Tavolieri e livelli
help-levels-text =
    Sfida è il gioco tradizionale: un tavoliere pieno con un foro vuoto. Facile e Medio danno schemi nuovi con meno biglie. Ogni tavoliere e livello conserva la sua partita.
help-puzzles = Schema del giorno e stelle
help-puzzles-text =
    Lo schema del giorno è uguale per tutti, e ogni giorno della settimana ha il suo tipo. La serie conta i giorni di fila risolti entro la fine del giorno dopo.
    Uno schema dà una stella per una sola biglia, due sul traguardo e tre nel par. Una stella resta vuota finché non la vinci senza aiuto.
help-results = I risultati e il par
help-results-text =
    Una biglia sul traguardo è Perfetto, altrove Geniale. Due sono Ottimo, tre Molto bene, quattro Bene. La scala è propria dell’app. Il par è il numero di mosse della soluzione più breve conosciuta.
    Una vittoria è registrata subito, una sconfitta quando passi oltre. Una partita conta una volta, con il suo finale migliore. I tempi non sono record di velocità: in Facile e Medio gli schemi cambiano.
help-hints = Indizi, coach e analisi
help-hints-text =
    «Indizio» mostra un salto vincente, altrimenti il miglior finale rimasto e fin dove tornare. Ti dice se la ricerca si è interrotta.
    Il coach, nelle impostazioni, valuta ogni salto prima che tu lo faccia. Dopo una partita, «Analisi» mostra l’errore decisivo.
    Una partita è «con aiuto» se hai usato un indizio o il coach, o l’hai iniziata a metà di un’analisi o di una soluzione.
help-statistics = Statistiche e amici
help-statistics-text =
    Le statistiche confrontano partite dello stesso tavoliere e livello. Una sola biglia, ovunque, è una vittoria.
    «Condividi» invia il tuo risultato come sfida. Chi risponde entra nella classifica di quello schema, per mosse e poi per tempo.
help-learning = Lezioni e tavoliere vero
help-learning-text =
    «Schemi» è un percorso a capitoli, ognuno con un’idea nuova. Un tavoliere vero ti resiste? Sceglilo o disegnalo in «Il mio tavoliere», segui la soluzione e imparala a tappe.
help-tips = Consigli
help-tips-text =
    Svuota presto le punte dei bracci: hanno solo una o due uscite. Tieni il centro per ultimo.
    Tieni unite le biglie e guarda che cosa lascia ogni salto. Annulla pure.
    Scaldati sul triangolo. I suoi 13 salti si imparano a memoria, e svuotare prima gli angoli aiuta anche sulla croce.
help-blocks = I blocchi da tre
help-blocks-text =
    Tre biglie in fila si tolgono senza disturbare il resto. A un’estremità servono una quarta biglia da un lato e un foro vuoto dall’altro.
diagram-three = La quarta biglia va e torna.
help-classes = Perché certi finali sono impossibili
help-classes-text =
    Segna a turno le diagonali con A, B, C e conta le biglie di ogni lettera. Un salto cambia di uno i tre conti: se partono tutti pari, restano tutti pari o tutti dispari.
    Una sola biglia darebbe 1, 0 e 0. Perciò il tavoliere francese non si vince dal centro: parte più in alto e finisce altrettanto più in basso. Lo stesso conto lascia pochi fori all’ultima biglia; può restarne uno quando il traguardo è perso.
    Gli indizi vengono dalla ricerca del gioco, che usa funzioni pagoda: pesi sui fori il cui totale nessun salto può aumentare. Se il totale scende sotto il peso del traguardo, il traguardo è perso.
diagram-classes = Il tavoliere francese: 12 biglie per lettera.
help-history = Un po’ di storia
help-history-text =
    Le prime tracce del gioco risalgono alla corte di Luigi XIV. Un’incisione del 1697 di Claude Auguste Berey ritrae Anne de Rohan-Chabot, principessa di Soubise, con un tavoliere. Nell’agosto di quell’anno la rivista Mercure galant descrisse il tavoliere, le regole e alcuni schemi.
    Era il tavoliere francese, a 37 fori. In seguito si affermò la croce inglese, che ne ha 33.
    Nel 1912 Ernest Bergholt risolse la croce inglese in 18 mosse. Nel 1964 John Beasley dimostrò che con meno mosse non si può.
help-questions = Domande
help-questions-text =
    Ogni tavoliere ha una soluzione? Da ogni partenza del gioco sì, ma non dopo qualsiasi salto.
    Perché il tavoliere francese non parte dal centro? Da lì nessuno può vincere, come spiegato sopra.
    Che cos’è una mossa? Tutti i salti di fila di una stessa biglia.
    È il gioco di carte? No, quello è il Klondike.
    Gli indizi contano? Una partita con aiuto conta nel tuo tasso di successo, ma non per record, classifiche o numeri degli amici.
