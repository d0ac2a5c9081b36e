# What the platforms show outside the game. After a change: node src-tauri/packaging/localise.js

app-summary = Il solitario della Bastiglia, con indizi sempre giusti
app-description = Fai saltare le biglie una oltre l’altra finché ne resta una sola. È il solitario della Bastiglia, con nove tavolieri, uno schema al giorno, lezioni e indizi. Funziona offline, senza account.
app-keywords = solitario;Bastiglia;biglie;pioli;rompicapo;tavoliere;dama cinese;
photo-library-purpose = Il gioco non legge mai le tue foto. Apre solo il file che scegli di importare.
update-advice =
    Serve un aggiornamento
    Il componente web di questo dispositivo è troppo vecchio per Solitario con biglie.
    Su Android, aggiorna Android System WebView e Chrome dal Play Store. Sugli altri dispositivi, installa gli aggiornamenti di sistema. Poi riapri il gioco.
start-failed = Impossibile scaricare il gioco. Controlla la connessione.
no-webassembly = Il gioco richiede WebAssembly, che in questo browser è disattivato. Su iPhone, disattiva la modalità di isolamento per questo sito.
no-javascript = Il gioco richiede JavaScript.
game-stopped = Il gioco si è fermato. Forse il dispositivo ha poca memoria.
saves-erased = Il browser ha cancellato i dati di questo sito, e con essi i tuoi progressi. Se hai un backup, puoi importarlo dalle impostazioni.
other-tab = Il gioco è aperto in un’altra scheda.
play-in-this-tab = Gioca qui
