help-rules = Le regole
help-rules-text =
    Lascia una sola biglia, meglio se sul traguardo: l’anello dorato.
    Una biglia salta la vicina, che viene tolta, e arriva nel foro vuoto dopo. Segue una riga, una colonna o le oblique di un triangolo. La partita finisce quando nessuna può saltare.
    Le linee incise permettono le diagonali. Più anelli vogliono una biglia ciascuno.
diagram-jump = Ogni salto toglie una biglia.
diagram-chain = Tre salti di una biglia: una mossa.
help-controls = I comandi
help-controls-text =
    Tocca una biglia e poi un foro, o trascinala. Se una sola raggiunge un foro, basta toccarlo.
    «Annulla» vale anche per «Ricomincia» e «Nuovo». Tocca il cronometro per la pausa.
    Tasti: frecce o WASD muovono, Spazio o Invio tocca, Esc posa. H indizio, Z annulla, Y ripeti, R ricomincia, P pausa.
help-marks = I segni
help-marks-text =
    Un punto in un anello indica dove può arrivare la biglia. Una linea dorata è la tua ultima mossa, una freccia dorata un indizio, una a puntini un indizio che non vince. Un anello rosso rifiuta un salto.
    Nelle impostazioni puoi mostrare i nomi dei fori: una lettera per la colonna, un numero per la riga.
diagram-marks = Una biglia in mano e il traguardo.
help-levels = Tavolieri e livelli
help-levels-text =
    Sfida è il tavoliere pieno meno una biglia. Facile e Medio danno schemi più piccoli. Ogni tavoliere e livello conserva la sua partita.
help-puzzles = Serie e stelle
help-puzzles-text =
    Lo schema del giorno è uguale per tutti, e ogni giorno della settimana ha il suo tipo. La serie conta i giorni di fila risolti entro la fine del giorno dopo.
    Uno schema dà una stella per una sola biglia, due sul traguardo e tre nel par. Una stella resta vuota finché non la vinci senza aiuto.
help-results = Risultati e par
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
    Le statistiche confrontano lo stesso tavoliere e livello. Una biglia, ovunque, è una vittoria.
    «Condividi» sfida un amico. Le risposte sono ordinate per mosse, poi tempo.
help-learning = Imparare
help-learning-text =
    «Schemi» insegna un’idea per capitolo e ha esercizi. «Il mio tavoliere» risolve un tavoliere vero o disegnato e ne insegna la soluzione.
help-tips = Consigli
help-tips-text =
    Svuota presto le punte dei bracci: hanno poche uscite. Tieni il centro per ultimo.
    Tieni unite le biglie e guarda cosa lascia ogni salto. Annulla pure.
    Scaldati sul triangolo: impara i suoi 13 salti, e svuota prima gli angoli.
help-blocks = I blocchi da tre
help-blocks-text =
    Tre biglie in fila si tolgono senza disturbare il resto. A un’estremità servono una quarta biglia da un lato e un foro vuoto dall’altro.
diagram-three = La quarta biglia va e torna.
help-classes = Finali impossibili
help-classes-text =
    Segna a turno le diagonali con A, B, C e conta le biglie di ogni lettera. Un salto cambia di uno i tre conti: se partono tutti pari, restano tutti pari o tutti dispari.
    Una sola biglia darebbe 1, 0 e 0. Perciò il tavoliere francese non si vince dal centro: parte più in alto e finisce altrettanto più in basso. Lo stesso conto lascia pochi fori all’ultima biglia; può restarne uno quando il traguardo è perso.
    Gli indizi vengono dalla ricerca del gioco, che usa funzioni pagoda: pesi sui fori il cui totale nessun salto può aumentare. Se il totale scende sotto il peso del traguardo, il traguardo è perso.
diagram-classes = Il tavoliere francese: 12 biglie per lettera.
help-history = Storia
help-history-text =
    Le prime tracce vengono dalla corte di Luigi XIV. Nel 1697 Claude Auguste Berey incise Anne de Rohan-Chabot, principessa di Soubise, con il gioco, e il Mercure galant di agosto descrisse tavoliere, regole e problemi.
    Era il tavoliere francese, di 37 fori. La croce inglese, di 33, si impose. Ernest Bergholt la risolse in 18 mosse nel 1912, minimo dimostrato da John Beasley nel 1964.
help-questions = Domande
help-questions-text =
    Ogni tavoliere ha una soluzione? Da ogni partenza del gioco sì, ma non dopo qualsiasi salto.
    Perché il tavoliere francese non parte dal centro? Da lì nessuno può vincere, come spiegato sopra.
    Che cos’è una mossa? Tutti i salti di fila di una stessa biglia.
    È il gioco di carte? No, quello è il Klondike.
    Gli indizi contano? Una partita con aiuto conta nel tuo tasso di successo, ma non per record, classifiche o numeri degli amici.
