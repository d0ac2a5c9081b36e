# What the platforms show outside the game. After a change: node src-tauri/packaging/localise.js

app-summary = Peg solitaire with hints that are never wrong
app-description = Jump one marble over another until only one is left. Peg solitaire with nine boards, a daily puzzle, lessons and hints. It plays offline, with no account.
app-keywords = peg;marble;puzzle;board;
photo-library-purpose = The game never reads your photos. It opens only the file that you choose to import.
update-advice =
    An update is needed
    This device’s web view is too old for Marble Solitaire.
    On Android, update Android System WebView and Chrome in the Play Store. Elsewhere, install the system’s updates. Then open the game again.
start-failed = The game could not be downloaded. Check your connection.
no-webassembly = The game needs WebAssembly, which is off in this browser. On an iPhone, turn off Lockdown Mode for this site.
no-javascript = The game needs JavaScript.
game-stopped = The game has stopped. The device may be short of memory.
saves-erased = The browser has erased this site’s data, and your progress with it. If you have a backup, you can import it in Settings.
other-tab = The game is open in another tab.
play-in-this-tab = Play here
