goal = Fai saltare una biglia oltre la vicina, in un foro vuoto. { $aim }
aim-anywhere = Lascia una biglia, dove vuoi.
aim-target = Lascia una biglia, nell’anello dorato.
aim-pattern = Lascia solo una biglia per anello dorato.
marbles = { $count ->
    [one] { $count } biglia
   *[other] { $count } biglie
}
counter-marbles = { $count ->
    [one] biglia
   *[other] biglie
}
counter-moves = { $count ->
    [one] mossa
   *[other] mosse
}
begun = { $aim } «Annulla» recupera la precedente.
brought-back = Ecco la tua partita.
paused = In pausa
other-round-waits = Finché non salti, «Annulla» recupera l’altra partita.
spoken-jumped = Hai mosso da { $from } a { $to }, saltando { $over }. Biglie rimaste: { $marbles }.
spoken-undone = Annullato: da { $from } a { $to }. Rimaste: { $marbles }.
spoken-arrow = Muovi da { $from } a { $to }, saltando { $over }.

refusal-no-marble = Quel foro è vuoto.
refusal-occupied = Quel foro è occupato. Devi arrivare in un foro vuoto.
refusal-diagonal = Niente diagonali: salta in orizzontale o in verticale.
refusal-not-in-line = Quei fori non sono allineati.
refusal-gap = Una biglia non può saltare dove manca un foro.
refusal-too-short = Non basta spostare la biglia: deve saltarne un’altra.
refusal-too-far = Troppo lontano: fermati subito dopo la biglia saltata.
refusal-two-marbles = Salta una sola biglia alla volta.
refusal-nothing-to-jump = Non c’è una biglia da saltare.
refusal-round-over = La partita era già finita.

searching = Ricerca…
hint-target = Segui la freccia. Puoi ancora vincere.
hint-elsewhere = Il traguardo è perso, ma la freccia lascia ancora una sola biglia.
hint-lost = Da qui non puoi vincere. La strada a puntini finisce con { $marbles } biglie, il minimo.
hint-lost-found = Da qui non puoi vincere. La strada migliore trovata lascia { $marbles } biglie.
hint-never = Questo schema non ha soluzione.
hint-never-found = Questo schema non ha soluzione. La freccia lascia { $marbles } biglie.
hint-stuck = Non puoi più vincere.
hint-unknown = La ricerca non sa dire se puoi ancora vincere.
hint-unknown-found = La ricerca si è fermata senza trovare una vittoria. La sua strada migliore lascia { $marbles } biglie.
hint-one-found = La ricerca si è fermata prima del traguardo. Con la freccia resta una biglia.
rewind = { $jumps ->
    [one] Torna indietro di un salto
   *[other] Torna indietro di { $jumps } salti
}
rewound = Avevi fatto il salto tratteggiato. Provane un altro.

end-on-target = Una biglia, sul traguardo.
end-off-target = Una biglia, fuori dal traguardo.
end-one = Una sola biglia.
end-pattern = Figura riuscita.
end-pattern-missed = Biglie fuori dagli anelli: { $count }.
end-stuck = Nessuna biglia può saltare.
grade-perfect = Perfetto
grade-brilliant = Geniale
grade-excellent = Ottimo
grade-very-good = Molto bene
grade-good = Bene
pattern-missed = Figura mancata
too-many = { $count ->
    [one] Una biglia
   *[other] { $count } biglie
} di troppo
won-with-help = { $grade }, con aiuto
fact-moves = { $count ->
    [one] { $count } mossa
   *[other] { $count } mosse
}
fact-undone = Annullati: { $count }
fact-hints = Indizi: { $count }
fact-grade = Voto: { $grade }
fact-off-target = Fuori traguardo
fact-recorded = Registrato
fact-tries = Tentativi: { $count }
record-time = Miglior tempo! Era { $before }.
record-moves = Record di mosse! Era { $before }.
record-marbles = Record di biglie! Era { $before }.
record-run = Record: { $wins } vittorie di fila!
record-streak = { $days } giorni di fila!
record-look = { $stars } stelle! Nuovo stile nelle impostazioni.
fact-moves-and-par = { $moves } (par { $par })
par-fewest = Par raggiunto: meglio di così non si può.
par-matched = Par raggiunto: il gioco non sa fare di meglio.
par-beaten = Par battuto!
bergholts-feat = 18 mosse: l’imbattibile record di Bergholt!
next-named = Prova: { $name }
next-puzzle = Prossimo schema
next-lesson = Prossima lezione
next-chapter = Prossimo capitolo
yesterdays-puzzle = Schema di ieri
learn-to-play = Impara a giocare

progress-begun = In corso
progress-left = Restano { $count } biglie
wins = { $count ->
    [one] { $count } vittoria
   *[other] { $count } vittorie
}

rounds = { $count ->
    [one] { $count } partita
   *[other] { $count } partite
}
trend-caption = Successo nelle ultime { $rounds } partite.
trend-caption-so-far = Successo dopo ogni partita.
reset-question = Cancellare per sempre { rounds } di questo tavoliere e livello?

notice-newer-version = I tuoi salvataggi vengono da una versione più recente e restano intatti. Aggiorna l’app: fino ad allora le tue partite potrebbero non essere salvate.
notice-unreadable = Non è possibile leggere i tuoi salvataggi, che restano intatti. Il gioco continua a provare. Fino ad allora, le partite potrebbero non essere salvate.
notice-disk-full = Impossibile salvare: la memoria è piena. Continua pure: il gioco salverà appena ci sarà spazio.
notice-cannot-save = Ora è impossibile salvare. Il gioco riprova.
notice-partly-lost = Un salvataggio danneggiato è stato messo da parte. Tutto ciò che era leggibile è stato recuperato, ma potrebbe mancare qualcosa.
notice-recovered = Salvataggio danneggiato sostituito dall’ultima copia integra.
notice-no-backup = Partita salvata, ma senza seconda copia.
not-saved = Non è stato modificato nulla, perché al momento è impossibile salvare. Controlla che ci sia spazio sul dispositivo.

file-results = solitario-con-biglie-risultati
file-backup = solitario-con-biglie-backup
file-history = solitario-con-biglie-cronologia
file-saved = File salvato.
search-failed = La ricerca non è riuscita a finire. Forse il dispositivo ha poca memoria.
file-downloading = Se non si scarica, copia il testo.
file-not-read = Impossibile leggere quel file. Se è nel cloud, prima scaricalo.
file-not-saved = File non salvato. Libera spazio o cambia cartella.
not-copied = Copia negli appunti rifiutata. Riprova.
bring-nothing = Nessun progresso copiato. Dove giocavi, tocca «Trasferiscili» nelle impostazioni.
copied = Copiato, pronto da incollare.
bad-name = Al massimo { $limit } caratteri.
imported = Hai importato { $rounds ->
    [one] { $rounds } partita
   *[other] { $rounds } partite
} di { $name }.
restored = { $rounds ->
    [0] Backup importato.
    [one] Backup importato: { $rounds } nuova partita.
   *[other] Backup importato: { $rounds } nuove partite.
}
already-imported = Hai già tutto questo.
own-results = Questi risultati sono tuoi. Trasferiscili con un backup.
removed = Rimosso.
not-imported = Nulla è stato importato. { $cause }
import-too-large = Il limite è { $megabytes } MB.
import-too-much = Nessuno può aver giocato tanto.
import-check-failed = Verifica non riuscita. Chiudi altre app e riprova.
import-not-an-export = Non sono risultati né un backup come li salva il gioco, ed è troppo lungo per uno schema (oltre { $kilobytes } kB).
import-cut-short = Manca la fine. Ricopia tutto.
import-altered = Il contenuto è stato modificato per strada, come fa la posta. Usa «Salva un file» e invialo come allegato.
import-impossible = Partita { $number } impossibile. { $cause }
fault-unfinished = Resta ancora un salto.
fault-wrong-level = La sua posizione di partenza non corrisponde al livello.
fault-unknown-board = Tavoliere sconosciuto: { $word }.
fault-unknown-hole = Foro sconosciuto: { $word }.
fault-large-board = Un tavoliere ha al massimo { $holes } fori, su { $side } righe e { $side } colonne.
fault-bad-drawing = Le righe di questo tavoliere non sono allineate o non hanno fori.
fault-not-a-jump = «{ $word }» non è un salto come d2-d4.
fault-refused = Salto { $number } ({ $jump }) rifiutato. { $reason }
remove-person-question = Rimuovere per sempre { $name } e i suoi risultati?
erased = Cancellato.
version = Versione { $version }

csv-date = Data
csv-grade = Giudizio
csv-moves = Mosse
csv-seconds = Tempo (s)
csv-undone = Salti annullati
csv-hints = Indizi
csv-start = Partenza
csv-jumps = Salti
csv-yes = sì
csv-no = no

unnamed-friend = Un amico
import-results-of = Risultati di { $name }
import-backup-of = Backup di { $name }
import-holds = Partite concluse: { $count }
import-new-friend = Restano separate dalle tue.
import-whose = Di chi è questo backup?
import-adds = Aggiunge:
import-adds-if-own = Se è tuo, aggiunge:
import-adds-results = Risultati: { $count }
import-adds-rounds = Partite in corso: { $count }
import-left-out = Partite in corso escluse, poiché questo dispositivo ha le sue: { $count }
import-adds-solved = Schemi e lezioni risolti: { $count }
import-adds-drills = Progressi nell’Allenamento
import-adds-kept = Schemi salvati: { $count }
import-adds-friends = Amici: { $count }
import-adds-settings = Impostazioni non cambiate qui
import-confirm = Importa
import-as-own = È mio: importalo
import-as-friend = È di un amico

share-streak = 🔥 Serie: { $days }
share-code = Tocca a te! Incollalo nel gioco:
share-link = Tocca a te:
shared = Passato al menu di condivisione.
signed = I prossimi messaggi avranno il tuo nome.
to-beat = Da battere: { $name } · { $outcome }
link-breaks-rules = Questo risultato viola le regole.
link-day-to-come = Questo risultato viene dal futuro. Controlla la data.
link-too-many-friends = Al massimo { $limit } amici. Rimuovine uno.
paste-code-left-out = Un codice è escluso. { $cause }
import-more = Seguono altri risultati.
