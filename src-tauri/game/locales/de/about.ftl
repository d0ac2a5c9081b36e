# About, in Settings. Each line of a text is a paragraph.

# The site’s privacy page is made from these two, so they take no variable.
privacy = Datenschutz
privacy-text =
    Das Spiel sammelt keine Daten. Es gibt kein Konto, keine Werbung und kein Tracking.
    Deine Partien, Ergebnisse und Einstellungen sowie alle Namen, die du eingibst, bleiben auf deinem Gerät. Sie verlassen es nur, wenn du sie exportierst oder teilst oder wenn die Datensicherung des Geräts eingeschaltet ist.
    Ein Link, den du teilst, enthält das Rätsel, deine Sprünge, Zeit und Versuche, ob du Hilfe hattest, deinen Namen, falls angegeben, und eine zufällige Kennung, die in all deinen Links gleich ist. Er geht nur dorthin, wohin du ihn sendest, und nie an den Host der Website.
    Die installierte App greift nicht auf das Internet zu. Die Web-App lädt nur ihre eigenen Dateien von ihrer Website. Wie bei jeder Seite kann der Hosting-Anbieter dabei deine IP-Adresse protokollieren. Die Web-App setzt keine Cookies.
    Um alles zu löschen, lösche die Daten der App oder, im Browser, die Daten der Website.
credits = Dank
credits-text =
    Die Lösung des Kreuzes in 18 Zügen fand Ernest Bergholt 1912. John Beasley bewies 1964, dass es keine kürzere gibt.
    Die Berechnungen des Spiels sind mit Zahlen abgeglichen, die George Bell und die On-Line Encyclopedia of Integer Sequences veröffentlicht haben, sowie mit dem Spiel Pegs von Simon Tatham.
    Die klassischen Figuren der Sammlung sind überliefert.
licence = Lizenz
licence-text =
    © 2026 Die Autorinnen und Autoren von Marble Solitaire.
    Dies ist freie Software ohne Gewährleistung. Du darfst sie nutzen, ändern und weitergeben, wahlweise unter der MIT-Lizenz oder der Apache-Lizenz 2.0. Beide findest du in den Texten unten.
notices = Lizenztexte
notices-text =
    Das Spiel baut auf der folgenden freien Software auf. Nicht jede Version enthält alle Teile. Den Quellcode jeder Rust-Bibliothek findest du unter ihrem Namen im öffentlichen Paketverzeichnis von Rust. Die Lizenztexte sind auf Englisch.
