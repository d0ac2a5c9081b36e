app-summary = Il solitario della Bastiglia, con indizi sempre giusti
app-description = Salta le biglie finché ne resta una. Nove tavolieri, uno schema quotidiano, lezioni e indizi. Offline, senza account.
app-keywords = solitario;Bastiglia;biglie;pioli;rompicapo;tavoliere;dama cinese;
photo-library-purpose = Il gioco apre solo il file scelto, mai le foto.
update-advice =
    Serve un aggiornamento
    Il componente web è troppo vecchio.
    Su Android, aggiorna Android System WebView e Chrome. Altrove, il sistema.
start-failed = Download non riuscito. Controlla la connessione.
no-webassembly = Il gioco richiede WebAssembly. Su iPhone, disattiva la modalità di isolamento per questo sito.
no-javascript = Il gioco richiede JavaScript.
game-stopped = Il gioco si è fermato. Forse manca memoria.
saves-erased = Il browser ha cancellato i tuoi progressi. Importa un backup dalle impostazioni.
other-tab = Il gioco è aperto in un’altra scheda.
play-in-this-tab = Gioca qui
