# About, in Settings. Each line of a text is a paragraph.

# The site’s privacy page is made from these two, so they take no variable.
privacy = Privacy
privacy-text =
    The game collects nothing, and has no account, advertising, tracking or cookies.
    Your data stays on your device, unless you export or share it, or the device backs it up. Erase it in Settings.
    A shared link holds the puzzle, your jumps, time, tries and help, any name you gave, and a random id common to all your links. The site’s host never receives it.
    The installed app uses no network. The web app only downloads its files, and its host may log your IP address.
credits = Credits
credits-text =
    The 18-move solution is Ernest Bergholt’s, proved shortest by John Beasley. The classic figures are traditional.
    The solver is checked against George Bell’s figures, the OEIS and Simon Tatham’s Pegs.
licence = Licence
licence-text =
    © 2026 The Marble Solitaire authors.
    Free software with no warranty, under the MIT or Apache 2.0 licence, as you prefer.
notices = Licence texts
notices-text =
    Some edition of the game uses each of these. The Rust libraries’ sources are in Rust’s public registry.
