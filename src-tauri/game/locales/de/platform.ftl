app-summary = Das Brettspiel Solitär, mit Tipps, die immer stimmen
app-description = Spring, bis eine Murmel übrig ist. Neun Bretter, Tagesrätsel, Lektionen und Tipps. Offline und ohne Konto.
app-keywords = Solitär;Solitaire;Steckhalma;Solohalma;Murmel;Kugel;Rätsel;Brettspiel;
photo-library-purpose = Das Spiel öffnet nur die gewählte Datei, nie deine Fotos.
update-advice =
    Ein Update ist nötig
    Die Web-Komponente ist zu alt.
    Aktualisiere unter Android „Android System WebView“ und Chrome, sonst das System.
start-failed = Das Laden schlug fehl. Prüfe deine Verbindung.
no-webassembly = Das Spiel braucht WebAssembly. Schalte auf dem iPhone den Blockierungsmodus für diese Website aus.
no-javascript = Das Spiel braucht JavaScript.
game-stopped = Das Spiel hat angehalten. Vielleicht fehlt Arbeitsspeicher.
saves-erased = Der Browser hat deinen Spielstand gelöscht. Importiere ein Backup in den Einstellungen.
other-tab = Das Spiel ist in einem anderen Tab geöffnet.
play-in-this-tab = Hier spielen
