# About, in Settings. Each line of a text is a paragraph.

# The site’s privacy page is made from these two, so they take no variable.
privacy = Privacy
privacy-text =
    The game collects nothing. It has no account, no advertising and no tracking.
    Your rounds, results and settings, and any name that you enter, are kept on your device. They leave it only if you export or share them, or in your device’s own backup if that is switched on.
    A link that you share holds the puzzle, your jumps, time and tries, whether you had help, your name if you gave one, and a random id that is the same in all your links. It goes only where you send it, and never to the site’s host.
    The installed app does not use the network. The web app only downloads its own files from its site, whose host may log your IP address as for any page. It sets no cookie.
    To erase everything, delete the app’s data, or the site’s data in your browser.
credits = Credits
credits-text =
    The cross’s solution in 18 moves is Ernest Bergholt’s, of 1912. John Beasley proved it the shortest in 1964.
    The solver is checked against figures published by George Bell and in the On-Line Encyclopedia of Integer Sequences, and against Simon Tatham’s Pegs.
    The classic figures of the collection are traditional.
licence = Licence
licence-text =
    © 2026 The Marble Solitaire authors.
    This is free software, with no warranty. You may use, change and share it under the MIT licence or the Apache licence 2.0, as you prefer. Both are among the texts below.
notices = Licence texts
notices-text =
    The game is built with the free software below. Not every part is in every edition. The source of each Rust library is in Rust’s public registry, under its name.
