## Each line of a text is a paragraph

help-rules = Le regole
help-rules-text =
    Lo scopo è lasciare una sola biglia sul tavoliere. L’ideale è lasciarla sul traguardo: il foro con il doppio anello.
    Una biglia salta quella vicina e arriva nel foro vuoto subito dopo. La biglia saltata viene tolta.
    Si salta in orizzontale o in verticale, non in diagonale. Sui triangoli e sull’esagono si salta in orizzontale o in obliquo.
    La partita finisce quando nessuna biglia può più saltare.
    Due tipi di schema cambiano queste regole. Se sul tavoliere sono incise delle linee, puoi saltare lungo tutte, anche in diagonale. Se ci sono più anelli dorati, devi lasciare una biglia in ognuno, e la partita finisce quando ne restano tante quanti sono gli anelli.
diagram-jump = Ogni salto toglie una biglia.
diagram-chain = Più salti di fila con la stessa biglia contano come una sola mossa.
help-controls = I comandi
help-controls-text =
    Tocca una biglia e poi il foro in cui deve arrivare, oppure trascinala fin lì. Puoi anche toccare solo il foro vuoto: se c’è un’unica biglia che può raggiungerlo, salta da sé.
    «Annulla» ti riporta indietro di un salto alla volta, fino all’inizio. «Ricomincia» fa ripartire lo stesso schema, «Nuovo» te ne propone un altro. Se premi uno dei due per sbaglio, «Annulla» ti restituisce la partita, purché nel frattempo tu non abbia fatto salti.
    Il cronometro parte al primo salto. Si ferma quando lo tocchi per fare una pausa, apri un’altra schermata o esci dall’app.
    Con la tastiera, spostati sul tavoliere con le frecce o con W, A, S e D. Spazio o Invio equivalgono a un tocco, Esc posa la biglia. Premi H per un indizio, Z, U o Backspace per annullare, Y per ripetere il salto annullato, R per ricominciare e P per la pausa.
help-marks = I segni sul tavoliere
help-marks-text =
    La biglia che hai preso è sollevata e cerchiata. In ogni foro in cui può saltare compare un anello con un punto. Se non può saltare, delle freccine indicano quelle che possono farlo.
    Una sottile linea dorata mostra la tua ultima mossa, una freccia dorata mostra un indizio. Una freccia sottile a puntini è un indizio che non vince. Un anello rosso barrato segnala un salto non consentito: il testo sotto il tavoliere spiega perché.
    I fori hanno anche un nome, che serve solo per annotare una soluzione. La lettera indica la colonna e il numero la riga, partendo in alto a sinistra. Sui triangoli e sull’esagono, la lettera indica il posto nella riga. Puoi far comparire i nomi dalle impostazioni.
diagram-marks = Una biglia in mano, i fori in cui può saltare e il traguardo.
help-levels = Tavolieri e livelli
help-levels-text =
    Ogni tavoliere ha tre livelli. Sfida è il gioco tradizionale: tavoliere pieno, con un solo foro vuoto.
    I livelli Facile e Medio hanno meno biglie e ti danno un nuovo schema ogni volta che vuoi. Tutti gli schemi hanno una soluzione. Sul triangolo piccolo questi due livelli non hanno traguardo: una sola biglia, ovunque sia, vale «Perfetto».
    Ogni livello di ogni tavoliere conserva la sua partita, così puoi passare a un altro e riprenderla più tardi.
help-puzzles = Schema del giorno e stelle
help-puzzles-text =
    Lo schema del giorno è uguale per tutti e cambia con il giorno della settimana. Lo risolvi lasciando una biglia o formando il suo disegno.
    La tua serie conta i giorni di fila di cui hai risolto lo schema entro il giorno dopo. Un giorno saltato si può quindi recuperare l’indomani. Puoi giocare anche i giorni precedenti, ma non allungano la serie.
    Gli schemi del giorno, quelli della raccolta e i tuoi valgono fino a tre stelle: una se lasci una sola biglia, due se è sul traguardo, tre se in più non superi il par. Una stella non si perde mai. Resta vuota finché non la ottieni senza aiuto. Un tentativo finisce ogni volta che non restano salti.
help-results = I risultati e il par
help-results-text =
    Una sola biglia vale «Perfetto» sul traguardo e «Geniale» in qualsiasi altro foro. Due biglie valgono «Ottimo», tre «Molto bene» e quattro «Bene». Sono giudizi di questa app, non una scala ufficiale.
    Una vittoria viene registrata subito. Una sconfitta, quando vai avanti con «Concludi», «Ricomincia» o «Nuovo». Ogni partita conta una volta sola, per il suo finale migliore: puoi sempre annullare e cercarne uno migliore. Lasciare un tavoliere su cui resta un salto non registra nulla.
    Il par, come nel golf, è il numero di mosse a cui puntare: quello della soluzione più breve che il gioco conosce. È indicato come minimo possibile solo quando è stato dimostrato.
    Un risultato dice com’è andata su quel tavoliere, niente di più. Non è un record di velocità: ai livelli Facile e Medio i tempi si riferiscono a schemi diversi.
help-hints = Indizi, coach e analisi
help-hints-text =
    «Indizio» mostra un buon salto con una freccia. Se puoi ancora finire sul traguardo, ti guida fin lì. Altrimenti ti mostra come lasciare una sola biglia in un altro foro.
    Se non puoi più finire con una sola biglia, «Indizio» ti dice quante ne resteranno come minimo e ti mostra la strada. Ti propone anche di tornare al punto in cui potevi ancora vincere.
    «Minimo» significa che un risultato migliore è impossibile. Su un tavoliere grande la ricerca può doversi fermare prima della fine: in quel caso mostra la strada migliore che ha trovato, e te lo dice («Minimo trovato»).
    Il coach, che si attiva nelle impostazioni, valuta ogni salto prima che tu lo faccia. Prendi una biglia: in ogni foro in cui può saltare compare un segno. La stella indica che puoi ancora finire sul traguardo. Il cerchio indica che non puoi, ma che ti resta il migliore degli altri finali. La X indica un finale peggiore, il punto interrogativo che il coach non sa dirlo.
    Dopo una partita, l’analisi si apre sull’errore che ha pesato di più. Il grafico scende a ogni salto che ti ha fatto perdere un finale migliore. Tocca un punto per confrontare il tuo salto con uno migliore, oppure prova a trovarlo tu.
help-helped = Che cosa conta come aiuto
help-helped-text =
    Una partita conta come giocata con aiuto se hai usato un indizio o il coach, o se è iniziata a metà di un’analisi o di una soluzione. Nient’altro conta: ciò che hai imparato è tuo.
help-statistics = Le statistiche
help-statistics-text =
    Le statistiche confrontano solo partite giocate sullo stesso tavoliere e allo stesso livello. Finire con una sola biglia, in qualsiasi foro, è una vittoria, e il tasso di successo è la percentuale di partite che vinci.
    Una partita con aiuto conta nel tasso di successo. Non vale però per i record di tempo e di mosse, non entra nelle classifiche ed è esclusa dai risultati che invii agli amici.
    Gli schemi del giorno, la raccolta, le lezioni e il gioco libero non rientrano in questi dati.
help-learning = Lezioni e tavoliere vero
help-learning-text =
    Schemi è un percorso a capitoli, ognuno con un’idea nuova. I primi due contengono le lezioni, dal primo salto all’intera croce inglese.
    Non riesci su un tavoliere vero? Apri Il mio tavoliere e scegli la sua immagine o disegnalo. Segui la soluzione un salto alla volta, poi imparala a tappe.
help-tips = Consigli
help-tips-text =
    Svuota presto le estremità dei bracci, perché lì una biglia ha solo una o due vie d’uscita. Lascia il centro per ultimo.
    Tieni le biglie unite. Prima di ogni salto, controlla che nessuna resti isolata. Annulla tutte le volte che vuoi.
    Scaldati con il triangolo. I suoi 13 salti si imparano a memoria, e l’abitudine di svuotare prima gli angoli torna utile anche sulla croce inglese.
    Togli le biglie a blocchi di tre, come nella figura, invece di ragionare un salto alla volta.
diagram-three = Una biglia va e torna, e tre biglie in fila spariscono.
help-classes = Perché certi finali sono impossibili
help-classes-text =
    Assegna alle diagonali del tavoliere le lettere A, B, C, A, B, C e conta le biglie su ogni lettera. Un salto coinvolge sempre un foro per lettera: ne svuota due e riempie il terzo. Quindi tutti e tre i totali cambiano di uno. Se erano tutti pari, diventano tutti dispari, e poi di nuovo tutti pari.
    Con il centro vuoto, il tavoliere francese ha 12 biglie su ogni lettera: tre numeri pari. Con una sola biglia i totali sarebbero 1, 0 e 0, cioè né tutti pari né tutti dispari. Dunque è impossibile. Ecco perché questo tavoliere parte con il foro vuoto sopra il centro, e ha il traguardo sotto, alla stessa distanza.
    Se conti anche lungo le altre diagonali, restano solo pochi fori in cui può finire l’ultima biglia. Perciò, quando il traguardo è irraggiungibile, a volte puoi ancora finire in uno degli altri.
    Gli indizi nascono da una ricerca fatta dal gioco, che risparmia tempo grazie alle cosiddette funzioni pagoda. A ogni foro si assegna un peso, in modo che nessun salto possa aumentare il peso totale delle biglie. Quando il totale scende sotto il peso del traguardo, il traguardo è irraggiungibile.
diagram-classes = Ci sono 12 biglie su ogni lettera.
help-history = Un po’ di storia
help-history-text =
    Le prime tracce del gioco risalgono alla corte di Luigi XIV. Un’incisione del 1697 di Claude Auguste Berey ritrae Anne de Rohan-Chabot, principessa di Soubise, con un tavoliere. Nell’agosto di quell’anno la rivista Mercure galant descrisse il tavoliere, le regole e alcuni schemi.
    Era il tavoliere francese, a 37 fori. In seguito si affermò la croce inglese, che ne ha 33.
    Nel 1912 Ernest Bergholt risolse la croce inglese in 18 mosse. Nel 1964 John Beasley dimostrò che con meno mosse non si può.
help-questions = Domande
help-questions-text =
    C’è sempre una soluzione? Sì, da ogni posizione di partenza che il gioco propone. Ma basta un salto sbagliato per comprometterla.
    Perché il tavoliere francese non parte con il centro vuoto? Perché così non si può mai finire con una sola biglia. Trovi la spiegazione in «Perché certi finali sono impossibili».
    Che cos’è una mossa? Tutti i salti che una biglia fa di fila. Quando salti con un’altra biglia, inizia una nuova mossa.
    È il solitario con le carte? No, quello è il Klondike, il classico solitario del computer. Questo è il solitario della Bastiglia, che molti chiamano dama cinese: con le carte ha in comune solo il fatto che si gioca da soli.
    Gli indizi mi penalizzano? La partita conta comunque nel tasso di successo, ma non per i migliori tempi, le classifiche o i risultati che invii agli amici.
