# What the platforms show outside the game. After a change: node src-tauri/packaging/localise.js

app-summary = Peg solitaire with hints that are never wrong
app-description = Jump one marble over another until only one is left. Peg solitaire with nine boards, a daily puzzle, lessons and hints. It plays offline, with no account.
app-keywords = peg;marble;puzzle;board;
photo-library-purpose = The game never reads your photos. It opens only the file that you choose to import.
update-advice =
    An update is needed
    This device’s web view is too old for Marble Solitaire.
    On Android, update Android System WebView and Chrome in the Play Store. Elsewhere, install the system’s updates. Then open the game again.
