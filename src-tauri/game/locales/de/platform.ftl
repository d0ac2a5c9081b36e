# What the platforms show outside the game. After a change: node src-tauri/packaging/localise.js

app-summary = Das Brettspiel Solitär, mit Tipps, die immer stimmen
app-description = Spring mit einer Murmel über die andere, bis nur noch eine übrig ist. Das Brettspiel Solitär mit neun Brettern, Tagesrätsel, Lektionen und Tipps. Funktioniert offline und ohne Konto.
app-keywords = Solitär;Solitaire;Steckhalma;Solohalma;Murmel;Kugel;Rätsel;Brettspiel;
photo-library-purpose = Das Spiel greift nie auf deine Fotos zu. Es öffnet nur die Datei, die du zum Importieren auswählst.
update-advice =
    Ein Update ist nötig
    Die Web-Komponente dieses Geräts ist zu alt für Murmel-Solitär.
    Unter Android: Aktualisiere „Android System WebView“ und Chrome im Play Store. Installiere auf anderen Geräten die Systemupdates. Öffne das Spiel danach noch einmal.
start-failed = Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung.
no-webassembly = Das Spiel braucht WebAssembly, das in diesem Browser ausgeschaltet ist. Schalte auf dem iPhone den Blockierungsmodus für diese Website aus.
no-javascript = Das Spiel braucht JavaScript.
game-stopped = Das Spiel wurde angehalten. Vielleicht hat das Gerät zu wenig Speicher.
saves-erased = Der Browser hat die Daten dieser Website gelöscht, und damit deinen Spielstand. Ein Backup kannst du in den Einstellungen importieren.
other-tab = Das Spiel ist in einem anderen Tab geöffnet.
play-in-this-tab = Hier spielen
