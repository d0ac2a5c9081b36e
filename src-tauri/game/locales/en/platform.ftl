# What the platforms show outside the game. After a change: node src-tauri/packaging/localise.js

app-summary = Peg solitaire with hints that are never wrong
app-description = Jump marbles until one is left. Nine boards, a daily puzzle, lessons and hints. Offline, with no account.
app-keywords = peg;marble;puzzle;board;
photo-library-purpose = The game opens only the file you choose, never your photos.
update-advice =
    An update is needed
    This device’s web view is too old.
    On Android, update Android System WebView and Chrome. Elsewhere, update the system.
start-failed = The download failed. Check your connection.
no-webassembly = The game needs WebAssembly. On an iPhone, turn off Lockdown Mode for this site.
no-javascript = The game needs JavaScript.
game-stopped = The game has stopped. Memory may be short.
saves-erased = The browser has erased your progress. Settings can import a backup.
other-tab = The game is open in another tab.
play-in-this-tab = Play here
